//! The structural checks of a circuit: its devices and wires, and a challenge's faults and readings.

use std::ops::RangeInclusive;

use super::Checker;
use crate::{Challenge, Devices, Mode, Screw, TerminalName, Wire};

const DEVICES: RangeInclusive<usize> = 1..=48;
const WIRES: RangeInclusive<usize> = 0..=256;
const FAULTS: RangeInclusive<usize> = 0..=16;
const READINGS: RangeInclusive<usize> = 0..=32;
const WRONG_ANSWERS: RangeInclusive<usize> = 1..=crate::quiz::MOST_CHOICES - 1;

impl Checker {
    pub fn challenge(&mut self, path: &str, challenge: &Challenge) {
        let Challenge { devices, wires, .. } = challenge;
        self.circuit(path, devices, wires);
        self.no_three_phase(path, devices);
        if let Some(awg) = challenge.thin_awg {
            self.gauge(path, "thin_awg", awg);
        }
        self.count(path, "faults", challenge.faults.len(), FAULTS);
        self.count(path, "readings", challenge.readings.len(), READINGS);
        if challenge.one_fault && challenge.readings.len() != challenge.faults.len() {
            self.report(
                &format!("{path}/one_fault"),
                "`one_fault` needs one reading for each fault, in order",
            );
        }
        if wires.is_empty() {
            self.report(&format!("{path}/wires"), "the blueprint has no wires; add them to `wires`");
        }
        for (name, _) in devices.iter().filter(|(_, device)| device.at.is_none()) {
            self.report(&format!("{path}/devices/{name}"), format!("`{name}` has no place; add at = [x, y]"));
        }
        for (index, wire) in wires.iter().enumerate() {
            let path = &format!("{path}/wires/{index}");
            self.ends_take_wire(path, wire, devices);
            if wire.from.device == wire.to.device {
                self.report(path, "both ends of this wire are on one device; join two different ones");
            }
            if !challenge.colors.is_empty() && !challenge.colors.contains(&wire.color) {
                self.report(path, format!("{} is not among the tray's `colors`; add it there", wire.color));
            }
        }
        if (challenge.mode == Mode::Build) != challenge.faults.is_empty() {
            self.report(
                &format!("{path}/mode"),
                "match-fix and diagnose need `faults`, and build takes none; change one or the other",
            );
        }
        for (index, fault) in challenge.faults.iter().enumerate() {
            let path = &format!("{path}/faults/{index}");
            if fault.remove.is_empty() && fault.add.is_empty() {
                self.report(path, "this fault changes nothing; have it `remove` or `add` a wire");
            }
            for [a, b] in fault.remove.iter().filter(|ends| !wires.iter().any(|wire| wire.joins(ends))) {
                self.report(
                    &format!("{path}/remove"),
                    format!(
                        "the blueprint has no wire from {a} to {b}; name the two ends of one of its `wires`"
                    ),
                );
            }
            for (index, wire) in fault.add.iter().enumerate() {
                let path = &format!("{path}/add/{index}");
                self.wire(path, wire, devices);
                self.ends_take_wire(path, wire, devices);
            }
        }
        for (index, reading) in challenge.readings.iter().enumerate() {
            self.terminal(&format!("{path}/readings/{index}/red"), &reading.red, devices);
            self.terminal(&format!("{path}/readings/{index}/black"), &reading.black, devices);
        }
        for (index, card) in challenge.math.iter().enumerate() {
            self.count(&format!("{path}/math/{index}"), "wrong", card.wrong.len(), WRONG_ANSWERS);
            if card.wrong.contains(&card.answer) {
                let cause = format!("`{}` is both the answer and a wrong one; change one", card.answer);
                self.report(&format!("{path}/math/{index}/wrong"), cause);
            }
        }
    }

    fn ends_take_wire(&mut self, path: &str, wire: &Wire, devices: &Devices) {
        for end in [&wire.from, &wire.to] {
            if end.find_in(devices).is_ok_and(|spec| spec.screw == Screw::TestPoint) {
                self.report(path, format!("{end} takes a probe but no wire; use a screw terminal"));
            }
        }
    }

    pub fn circuit(&mut self, path: &str, devices: &Devices, wires: &[Wire]) {
        self.count(path, "devices", devices.len(), DEVICES);
        self.count(path, "wires", wires.len(), WIRES);
        if devices.len() > *DEVICES.end() || wires.len() > *WIRES.end() {
            return;
        }
        for (name, device) in devices {
            let path = &format!("{path}/devices/{name}");
            self.plain_name(path, name.as_str());
            self.device(path, device);
        }
        for (index, wire) in wires.iter().enumerate() {
            self.wire(&format!("{path}/wires/{index}"), wire, devices);
        }
    }

    fn wire(&mut self, path: &str, wire: &Wire, devices: &Devices) {
        self.terminal(&format!("{path}/from"), &wire.from, devices);
        self.terminal(&format!("{path}/to"), &wire.to, devices);
        self.number(path, "feet", wire.feet, 0.0..=100_000.0);
        self.number(path, "joint_ohms", wire.joint_ohms, 0.0..=1e9);
        self.gauge(path, "awg", wire.awg);
    }

    fn gauge(&mut self, path: &str, key: &str, awg: u8) {
        if !Wire::SIZES.contains(&awg) {
            self.report(
                &format!("{path}/{key}"),
                format!("`{key}` is {awg}; the sizes are {:?}", Wire::SIZES),
            );
        }
    }

    fn terminal(&mut self, path: &str, name: &TerminalName, devices: &Devices) {
        // A device of no known kind has been reported, and nothing can be said of its terminals.
        if devices.get(&name.device).is_some_and(|device| device.kind.text().is_none()) {
            return;
        }
        if let Err(cause) = name.find_in(devices) {
            self.report(path, cause);
        }
    }
}
