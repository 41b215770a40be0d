//! The structural checks of a wall: that its names fit together. Whether it is wired well is the inspector's.

use std::ops::RangeInclusive;

use super::Checker;
use crate::kind::{Takes, Worked};
use crate::wall::{BOX_KEY, BoxName, End, EndName, Insulation, MOST_SWITCHES, Makeup, Wall, Wanted};
use crate::{Device, DeviceName, suggest};

const DEVICES: RangeInclusive<usize> = 1..=24;
const BOXES: RangeInclusive<usize> = 1..=16;
const CABLES: RangeInclusive<usize> = 0..=24;
const PIGTAILS: RangeInclusive<usize> = 0..=16;

impl Checker {
    pub fn wall(&mut self, path: &str, wall: &Wall) {
        self.wall_with_boxes(path, wall, BOXES);
    }

    pub fn wall_with_boxes(&mut self, path: &str, wall: &Wall, boxes: RangeInclusive<usize>) {
        let before = self.problems.len();
        self.count(path, "devices", wall.devices.len(), DEVICES);
        self.count(path, "boxes", wall.boxes.len(), boxes);
        self.count(path, "cables", wall.cables.len(), CABLES);
        if self.problems.len() > before {
            return;
        }
        self.wall_devices(path, wall);
        self.boxes_and_cables(path, wall);
        // The rest name these, and would only repeat their mistakes.
        if self.problems.len() > before {
            return;
        }
        for (name, wanted) in &wall.wanted {
            let path = &format!("{path}/wanted/{name}");
            if let Err(cause) = wall.loads_named(name) {
                self.report(path, cause);
            }
            self.wanted(path, wall, wanted);
        }
        for (place, makeup) in &wall.makeup {
            let path = &format!("{path}/makeup/{place}");
            if self.enclosure(path, wall, place) {
                self.makeup(path, wall, place, makeup);
            }
        }
    }

    fn wall_devices(&mut self, path: &str, wall: &Wall) {
        let mut unboxed = wall.devices.clone();
        for device in unboxed.values_mut() {
            device.values.remove(BOX_KEY);
        }
        self.circuit(path, &unboxed, &[]);
        self.no_three_phase(path, &unboxed);
        let count =
            |is_counted: fn(&Device) -> bool| wall.devices.values().filter(|it| is_counted(it)).count();
        let panels = count(|device| device.kind.supply.is_some());
        if panels != 1 {
            self.report(
                &format!("{path}/devices"),
                format!("a wall has one device of kind panel, not {panels}"),
            );
        }
        let switches = count(|device| device.kind.worked == Some(Worked::Toggle));
        if switches > MOST_SWITCHES {
            let cause = format!("the wall has {switches} switches; the limit is {MOST_SWITCHES}");
            self.report(&format!("{path}/devices"), cause);
        }
        for (name, device) in wall.devices.iter().filter(|(_, device)| device.kind.supply.is_none()) {
            let (path, kind) = (&format!("{path}/devices/{name}"), &device.kind);
            match wall.box_of(name) {
                _ if kind.takes(Takes::Breakers) || kind.takes(Takes::Splices) => {
                    self.report(
                        path,
                        format!("a {kind} does not go in a box; take `{name}` out of the wall"),
                    );
                }
                None => self.report(path, format!("`{name}` is in no box; add box = \"NAME\"")),
                Some(place) if !wall.boxes.contains_key(&place) => {
                    let advice = suggest(place.as_str(), wall.boxes.keys().map(BoxName::as_str));
                    self.report(&format!("{path}/{BOX_KEY}"), format!("there is no box `{place}`; {advice}"));
                }
                Some(_) => {}
            }
        }
    }

    fn boxes_and_cables(&mut self, path: &str, wall: &Wall) {
        for (name, it) in &wall.boxes {
            let path = &format!("{path}/boxes/{name}");
            self.plain_name(path, name.as_str());
            self.number(path, "cubic_inches", it.cubic_inches, 1.0..=1000.0);
            let namesake = wall.devices.get(&DeviceName::from(name.as_str()));
            if namesake.is_some_and(|device| it.metal || device.kind.supply.is_some()) {
                self.report(path, format!("`{name}` names both a device and a box; rename one"));
            }
        }
        for (name, cable) in &wall.cables {
            let path = &format!("{path}/cables/{name}");
            self.plain_name(path, name.as_str());
            self.number(path, "feet", cable.feet, 1.0..=1000.0);
            self.enclosure(&format!("{path}/from"), wall, &cable.from);
            self.enclosure(&format!("{path}/to"), wall, &cable.to);
            if cable.from == cable.to {
                self.report(
                    path,
                    format!("both ends of `{name}` are in `{}`; run it to another box", cable.to),
                );
            }
        }
    }

    /// Says whether there is one of this name.
    fn enclosure(&mut self, path: &str, wall: &Wall, place: &BoxName) -> bool {
        let known: Vec<_> = wall.enclosures().collect();
        if !known.contains(place) {
            let advice = suggest(place.as_str(), known.iter().map(BoxName::as_str));
            self.report(path, format!("there is no box `{place}`; {advice}"));
        }
        known.contains(place)
    }

    fn wanted(&mut self, path: &str, wall: &Wall, wanted: &Wanted) {
        let is_switch = |device: &Device| device.kind.worked == Some(Worked::Toggle);
        self.devices_of_sort(
            &format!("{path}/switched_by"),
            "a switch",
            &wanted.switched_by,
            wall,
            is_switch,
        );
        let is_alarm = |device: &Device| device.kind.interconnect.is_some();
        self.devices_of_sort(
            &format!("{path}/interconnect"),
            "an alarm",
            &wanted.interconnect,
            wall,
            is_alarm,
        );
        if wanted.volts.is_some_and(|volts| volts != 120 && volts != 240) {
            self.report(&format!("{path}/volts"), "`volts` is 120 or 240");
        }
        if let Some(Err(cause)) = wanted.circuit.as_ref().map(|circuit| wall.breaker_named(circuit)) {
            self.report(&format!("{path}/circuit"), cause);
        }
    }

    fn devices_of_sort(
        &mut self,
        path: &str,
        sort: &str,
        names: &[DeviceName],
        wall: &Wall,
        is_one: fn(&Device) -> bool,
    ) {
        let known: Vec<_> = wall.devices.iter().filter(|(_, it)| is_one(it)).map(|(name, _)| name).collect();
        for name in names.iter().filter(|name| !known.contains(name)) {
            let cause = if known.is_empty() {
                format!("`{name}` is not {sort}, and the wall has none")
            } else {
                format!(
                    "`{name}` is not {sort}; {}",
                    suggest(name.as_str(), known.iter().map(|it| it.as_str()))
                )
            };
            self.report(path, cause);
        }
    }

    fn makeup(&mut self, path: &str, wall: &Wall, place: &BoxName, makeup: &Makeup) {
        self.count(path, "pigtails", makeup.pigtails.len(), PIGTAILS);
        for name in makeup.pigtails.keys() {
            self.plain_name(&format!("{path}/pigtails/{name}"), name.as_str());
        }
        let (ends, screws) = (wall.ends_in(place), wall.screws_in(place));
        let mut joints = Vec::new();
        for (screw, held) in &makeup.screws {
            let path = format!("{path}/screws/{screw}");
            if !screws.contains(screw) {
                let known: Vec<_> = screws.iter().map(ToString::to_string).collect();
                let advice = if known.is_empty() {
                    "it has none".into()
                } else {
                    suggest(&screw.to_string(), known.iter().map(String::as_str))
                };
                self.report(&path, format!("there is no screw `{screw}` in `{place}`; {advice}"));
            }
            joints.push((path, held));
        }
        joints.extend(
            makeup.splices.iter().zip(0..).map(|(held, index)| (format!("{path}/splices/{index}"), held)),
        );
        let mut used = Vec::new();
        for (path, held) in joints {
            for name in held {
                let Some(end) = self.end(&path, name, &ends, place) else { continue };
                used.push(name);
                if used.iter().filter(|&&it| it == name).count() == end.tips() + 1 {
                    let cause = match end {
                        End::Pigtail(..) => {
                            format!("the pigtail `{name}` has only two ends; add another pigtail")
                        }
                        End::Cable(..) | End::Lead(_) => {
                            format!("`{name}` is in two places; take it from one")
                        }
                    };
                    self.report(&path, cause);
                }
            }
        }
        let path = &format!("{path}/taped");
        for name in &makeup.taped {
            match self.end(path, name, &ends, place) {
                Some(End::Cable(_, Insulation::White) | End::Pigtail(_, Insulation::White)) | None => {}
                Some(_) => self.report(path, format!("`{name}` is not white; tape re-marks only a white")),
            }
        }
    }

    fn end<'a>(&mut self, path: &str, name: &EndName, ends: &'a [End], place: &BoxName) -> Option<&'a End> {
        let found = ends.iter().find(|end| end.name() == *name);
        if found.is_none() {
            let known: Vec<_> = ends.iter().map(End::name).collect();
            let advice = if known.is_empty() {
                "no cable enters it".into()
            } else {
                suggest(name.as_str(), known.iter().map(EndName::as_str))
            };
            self.report(path, format!("there is no wire `{name}` in `{place}`; {advice}"));
        }
        found
    }
}
