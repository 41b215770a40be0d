//! Every released job code against the job that Tradebench 0.1.0 gave for it.
//!
//! Exams and saved attempts hold these codes, so `released.txt` and the checksums are never made
//! again. If a test here fails, mend the program, or the way that this file reads a job from it.

use std::fmt::Write;
use std::time::Duration;

use content::{Challenge, Level, Tier, Wire};
use tradebench_game::field::{self, Code, FieldCall};
use tradebench_game::{Setup, Workbench};

use crate::Student;

const TABLE: &str = include_str!("released.txt");

fn job(code: Code) -> Level {
    field::job(code).unwrap()
}

/// FNV-1a, of 64 bits.
fn checksum(text: &str) -> String {
    let mut sum: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in text.bytes() {
        sum = (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    format!("{sum:016x}")
}

fn wire(wire: &Wire) -> String {
    let mut text =
        format!("{} to {}, {}, {} AWG, {} ft", wire.from, wire.to, wire.color, wire.awg, wire.feet);
    if wire.broken {
        text += ", broken";
    }
    if wire.joint_ohms > 0.0 {
        write!(text, ", joint of {} ohms", wire.joint_ohms).unwrap();
    }
    text
}

/// Its devices by name, and a checksum of its note, devices, breakers, loads and wires.
fn circuit(challenge: &Challenge) -> String {
    let mut text = format!("{}\n", challenge.note);
    for (name, device) in &challenge.devices {
        writeln!(text, "{name} {} {}", device.kind, device.title(name)).unwrap();
        for it in &device.breakers {
            let sensing = if it.gfci { "gfci" } else { "plain" };
            writeln!(text, "{} {} A {} poles leg {} {sensing}", it.id, it.amps, it.poles, it.leg).unwrap();
        }
        for ohms in device.kind.loads.values().filter_map(|load| device.ohms(load)) {
            writeln!(text, "{ohms} ohms").unwrap();
        }
    }
    for drawn in &challenge.wires {
        writeln!(text, "{}", wire(drawn)).unwrap();
    }
    let names: Vec<_> = challenge.devices.keys().map(|name| name.as_str()).collect();
    format!("{} ({})", names.join(" "), checksum(&text))
}

/// What is known of a job without playing it.
fn summary(call: &FieldCall) -> String {
    let mut text = format!("{}\n", call.code);
    writeln!(text, "circuit   {}", circuit(&call.challenge)).unwrap();
    writeln!(text, "customer  {}; {}; {}; {}", call.customer, call.setting, call.portrait, call.backdrop)
        .unwrap();
    writeln!(text, "complaint {}", call.complaint).unwrap();
    for fault in &call.faults {
        writeln!(text, "fault     {}: {}", fault.kind, fault.place).unwrap();
    }
    text
}

/// The summary, how the student finds the switches, and each wire that is not as drawn.
fn entry(code: Code) -> String {
    let level = job(code);
    let call = field::call(&level).unwrap().clone();
    let mut student = Student::new(level, Setup::default());
    let mut text = summary(&call);
    let states = student.job().live().devices(Duration::ZERO).unwrap();
    for ((name, device), state) in call.challenge.devices.iter().zip(states) {
        let [usual, thrown] = match device.kind.name() {
            "switch" | "disconnect" => ["on", "off"],
            "three-way" => ["on traveler-1", "on traveler-2"],
            "gfci" => ["set", "tripped"],
            _ => continue,
        };
        writeln!(text, "switch    {name} {}", if state.state != 0 { thrown } else { usual }).unwrap();
    }
    for fault in &call.faults {
        student.name(fault.kind, &fault.place);
    }
    assert!(student.job().all_found(), "{code}");
    for (index, actual) in student.job().live().wires().iter().enumerate() {
        if call.challenge.wires.get(index) != Some(actual) {
            writeln!(text, "wire      {}", wire(actual)).unwrap();
        }
    }
    text
}

/// The table has each circuit and each kind of fault at each of its tiers, and each kind on each circuit.
#[test]
fn each_code_in_the_table_gives_its_job() {
    let entries: Vec<_> = TABLE.split("\n\n").collect();
    assert_eq!(entries.len(), 266);
    for released in entries {
        let code = released.lines().next().unwrap().parse().unwrap();
        assert_eq!(entry(code).trim_end(), released.trim_end());
    }
}

#[test]
fn every_code_gives_its_job() {
    let released = ["291ed47794d069cd", "950736502c2f89e3", "328a0ee6e965ee31", "fe2831893017447c"];
    for (&tier, expected) in Tier::ALL.iter().zip(released) {
        let mut summaries = String::new();
        for serial in 0..10_000 {
            summaries += &summary(field::call(&job(Code::new(tier, serial))).unwrap());
        }
        assert_eq!(checksum(&summaries), expected, "{tier}");
    }
}
