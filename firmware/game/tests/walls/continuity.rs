//! A second opinion on a wall, by continuity alone. It shares nothing with the inspector or the solver, and
//! takes each GFCI to be reset.

use std::collections::HashMap;

use content::DeviceName;
use content::kind::{Key, Role, Worked};
use content::wall::{End, EndName, Wall};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opinion {
    Short,
    Misbehaves,
    /// It does what was ordered, but a load is reversed or has no ground.
    Unsafe,
    Works,
}

/// Points by name, each leading to another that it is joined to.
#[derive(Clone, Default)]
struct Metal(HashMap<String, String>);

impl Metal {
    fn root(&self, name: &str) -> String {
        self.0.get(name).map_or(name.to_owned(), |next| self.root(next))
    }

    fn join(&mut self, a: &str, b: &str) {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            self.0.insert(a, b);
        }
    }

    fn together(&self, a: &str, b: &str) -> bool {
        self.root(a) == self.root(b)
    }
}

/// With the switches left out.
fn fixed_metal(wall: &Wall) -> Metal {
    let mut metal = Metal::default();
    for (place, made) in &wall.makeup {
        let ends = wall.ends_in(place);
        let point = |name: &EndName| match ends.iter().find(|end| end.name() == *name).unwrap() {
            End::Pigtail(..) => format!("{place}/{name}"),
            End::Cable(..) | End::Lead(_) => name.to_string(),
        };
        for (screw, held) in &made.screws {
            for end in held {
                metal.join(&screw.to_string(), &point(end));
            }
        }
        for pair in made.splices.iter().flat_map(|held| held.windows(2)) {
            metal.join(&point(&pair[0]), &point(&pair[1]));
        }
    }
    for (name, device) in &wall.devices {
        for [a, b] in device.links().map(|link| &link.joins) {
            metal.join(&format!("{name}.{a}"), &format!("{name}.{b}"));
        }
    }
    metal.join("panel.neutral", "panel.ground");
    for breaker in wall.panel().unwrap().1.breakers.iter().filter(|breaker| breaker.gfci) {
        metal.join(&format!("panel.{}-neutral", breaker.id), "panel.neutral");
    }
    metal
}

/// Each breaker's screw, with its volts to ground. The second leg's are negative.
fn hots(wall: &Wall) -> Vec<(String, i32)> {
    let mut hots = Vec::new();
    for breaker in &wall.panel().unwrap().1.breakers {
        let id = &breaker.id;
        match (breaker.poles, breaker.leg.keyword()) {
            (2, _) => hots.extend([(format!("panel.{id}-a"), 120), (format!("panel.{id}-b"), -120)]),
            (_, leg) => hots.push((format!("panel.{id}"), if leg == "a" { 120 } else { -120 })),
        }
    }
    hots
}

pub fn opinion(wall: &Wall) -> Opinion {
    let (fixed, mut sources) = (fixed_metal(wall), hots(wall));
    sources.push(("panel.neutral".into(), 0));
    let switches: Vec<_> =
        wall.devices.keys().filter(|&name| wall.devices[name].kind.worked == Some(Worked::Toggle)).collect();
    let in_position = |position: usize| {
        let mut metal = fixed.clone();
        for (name, device) in &wall.devices {
            let state = switches.iter().position(|&it| it == name).map_or(0, |bit| position >> bit & 1);
            for [a, b] in device.kind.states.values().nth(state).into_iter().flat_map(|it| &it.closed) {
                metal.join(&format!("{name}.{a}"), &format!("{name}.{b}"));
            }
        }
        metal
    };
    let positions: Vec<_> = (0..1 << switches.len()).map(in_position).collect();
    let volts_at =
        |metal: &Metal, point: &str| sources.iter().find(|it| metal.together(&it.0, point)).map(|it| it.1);
    if positions
        .iter()
        .any(|metal| sources.iter().any(|(point, volts)| volts_at(metal, point) != Some(*volts)))
    {
        return Opinion::Short;
    }
    let mut verdict = Opinion::Works;
    for (name, wanted) in &wall.wanted {
        let (device, parts) = wall.loads_named(name).unwrap();
        let kind = &wall.devices[&device].kind;
        let point = |key: &Key| format!("{device}.{key}");
        for load in parts.into_iter().map(|part| &kind.loads[part]) {
            let ends = |metal| load.across.each_ref().map(|key| volts_at(metal, &point(key)));
            let is_on =
                |metal| matches!(ends(metal), [Some(a), Some(b)] if (a - b).abs() == i32::from(load.volts));
            let on: Vec<_> = positions.iter().map(is_on).collect();
            let obeys = |(bit, switch): (usize, &&DeviceName)| {
                (0..on.len()).all(|position| {
                    (on[position] != on[position ^ 1 << bit]) == wanted.switched_by.contains(switch)
                })
            };
            if !on.contains(&true) || !switches.iter().enumerate().all(obeys) {
                return Opinion::Misbehaves;
            }
            let is_reversed = positions.iter().any(|metal| is_on(metal) && ends(metal)[0] == Some(0));
            let mut grounds = kind.terminals.iter().filter(|(_, it)| it.role == Role::Ground);
            if is_reversed || grounds.any(|(key, _)| !fixed.together(&point(key), "panel.ground")) {
                verdict = Opinion::Unsafe;
            }
        }
    }
    verdict
}
