//! Every fault that a wall could be given. Some of them would never show, and the dealer passes those over.

use circuit::{Positions, Role, Settings};
use content::kind::{MiswiringKind, Purpose, Worked};
use content::wall::{BoxName, End, EndName, Insulation, Makeup, TroubleKind, Wall};
use content::{Device, DeviceName, Screw, TerminalName};
use words::{Finding, finding};

use super::{Defect, Grip};
use crate::action::Site;
use crate::electrical::wall::nets::{Closed, Nets};
use crate::electrical::wall::{WallCircuit, end_title};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub kind: TroubleKind,
    pub site: Site,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    Hidden(Defect),
    /// The wall as somebody wired it. The mistake can be seen once its box is open.
    Miswired(Box<Wall>),
}

impl Fault {
    /// Its kind and its place, as a level's `planted` has them. Faults that differ only in degree share one.
    pub fn key(&self) -> String {
        let place = match (self.defect(), &self.site) {
            (Some(Defect::Broken(cable, color) | Defect::Touching(cable, [color, _])), _) => {
                format!("{cable}.{color}")
            }
            (Some(Defect::Loose { place, end, .. }), _) => format!("{place}.{end}"),
            (Some(Defect::BurntContact(device, _) | Defect::DeadSockets(device)), _) => device.to_string(),
            (None, Site::Box(place)) => place.to_string(),
            (None, Site::Cable(cable)) => cable.to_string(),
        };
        format!("{} {place}", self.kind)
    }

    /// The same place, in words.
    pub fn place(&self, wall: &Wall) -> Finding {
        let wire = |place: &BoxName, name: &EndName| {
            let end = wall.ends_in(place).into_iter().find(|end| end.name() == *name);
            let wire = end.map_or(Finding::written(name.as_str()), |end| end_title(wall, place, &end));
            finding!("sandbox-job-wire-in", place = wall.title_of(place), wire)
        };
        match (self.defect(), &self.site) {
            (Some(Defect::Broken(cable, color) | Defect::Touching(cable, [color, _])), _) => {
                wire(&wall.cables[cable].from, &End::Cable(cable.clone(), *color).name())
            }
            (Some(Defect::Loose { place, end, .. }), _) => wire(place, end),
            (Some(Defect::BurntContact(device, _) | Defect::DeadSockets(device)), _) => {
                Finding::written(wall.devices[device].title(device))
            }
            (None, Site::Box(place)) => Finding::written(wall.title_of(place)),
            (None, Site::Cable(cable)) => Finding::written(cable.as_str()),
        }
    }

    pub fn defect(&self) -> Option<&Defect> {
        match &self.cause {
            Cause::Hidden(defect) => Some(defect),
            Cause::Miswired(_) => None,
        }
    }
}

/// `built` is the circuit of `wall`, which passes inspection.
pub(crate) fn possible_faults(wall: &Wall, built: &WallCircuit) -> Vec<Fault> {
    let mut faults = in_cables(built);
    for place in wall.boxes.keys() {
        let mut found = loose_connectors(wall, place);
        for (name, device) in wall.devices_in(place) {
            found.extend(failures(name, device));
            found.extend(miswirings(wall, place, name));
        }
        let site = Site::Box(place.clone());
        faults.extend(found.into_iter().map(|(kind, cause)| Fault { kind, site: site.clone(), cause }));
    }
    faults
}

fn in_cables(built: &WallCircuit) -> Vec<Fault> {
    let settings = Settings::of(&built.netlist.circuit);
    let all_nets: Vec<_> =
        settings.over(Positions::default()).map(|it| Nets::new(built, Closed::As(it))).collect();
    // By what it does, since a white may be a hot. A spare that is capped does nothing.
    let role_of = |index: usize| {
        let feeds = || all_nets.iter().map(|nets| nets.feed(nets.of_wire(index)));
        if feeds().any(|feed| feed.is_hot()) {
            Some(Role::Hot)
        } else if feeds().any(|feed| feed.is_neutral) {
            Some(Role::Neutral)
        } else {
            feeds().any(|feed| feed.is_ground).then_some(Role::Ground)
        }
    };
    let mut conductors = Vec::new();
    for (index, conductor) in built.conductors.iter().enumerate() {
        if let (End::Cable(cable, color), Some(role)) = (&conductor.end, role_of(index)) {
            conductors.push((cable, *color, role));
        }
    }
    let mut faults = Vec::new();
    for &(cable, color, role) in &conductors {
        let mut add = |kind, defect| {
            faults.push(Fault { kind, site: Site::Cable(cable.clone()), cause: Cause::Hidden(defect) })
        };
        let open = match role {
            Role::Hot => TroubleKind::OpenHot,
            Role::Neutral => TroubleKind::OpenNeutral,
            Role::Ground | Role::Unused => TroubleKind::OpenGround,
        };
        add(open, Defect::Broken(cable.clone(), color));
        for &(_, other_color, other_role) in conductors.iter().filter(|other| other.0 == cable) {
            let short = match (role, other_role) {
                (Role::Hot, Role::Neutral) => TroubleKind::ShortToNeutral,
                (Role::Hot, Role::Ground) => TroubleKind::ShortToGround,
                (Role::Neutral, Role::Ground) => TroubleKind::NeutralOnGround,
                _ => continue,
            };
            add(short, Defect::Touching(cable.clone(), [color, other_color]));
        }
    }
    faults
}

fn loose_connectors(wall: &Wall, place: &BoxName) -> Vec<(TroubleKind, Cause)> {
    let splices = wall.makeup.get(place).into_iter().flat_map(|made| &made.splices);
    let mut found = Vec::new();
    for end in splices.filter(|held| held.len() > 1).flatten() {
        for grip in [Grip::None, Grip::Poor] {
            let defect = Defect::Loose { place: place.clone(), end: end.clone(), grip };
            found.push((TroubleKind::LooseConnector, Cause::Hidden(defect)));
        }
    }
    found
}

fn failures(name: &DeviceName, device: &Device) -> Vec<(TroubleKind, Cause)> {
    let mut found = Vec::new();
    if device.kind.worked == Some(Worked::Toggle) {
        for (_, number) in device.kind.states.values().zip(0..).filter(|(state, _)| !state.closed.is_empty())
        {
            found
                .push((TroubleKind::FailedSwitch, Cause::Hidden(Defect::BurntContact(name.clone(), number))));
        }
    }
    if device.kind.loads.values().any(|load| load.purpose == Purpose::Receptacle && load.volts == 120) {
        found.push((TroubleKind::FailedReceptacle, Cause::Hidden(Defect::DeadSockets(name.clone()))));
    }
    found
}

/// Those that its kind's file lists, and a tab that should have come off.
fn miswirings(wall: &Wall, place: &BoxName, name: &DeviceName) -> Vec<(TroubleKind, Cause)> {
    let (device, mut found) = (&wall.devices[name], Vec::new());
    let Some(made) = wall.makeup.get(place) else { return found };
    let screw = |key: &content::kind::Key| TerminalName::new(name, key.as_str());
    for miswiring in &device.kind.miswirings {
        let exchanged = || exchanged(made, miswiring.exchange.iter().map(|pair| pair.each_ref().map(screw)));
        let has_four_travelers = device.kind.states.values().any(|state| state.closed.len() > 1);
        let (kind, remade) = match miswiring.fault {
            MiswiringKind::ReversedPolarity => (TroubleKind::ReversedPolarity, Some(exchanged())),
            MiswiringKind::LineLoadSwapped => (TroubleKind::LineLoadSwapped, Some(exchanged())),
            MiswiringKind::MiswiredThreeWay if has_four_travelers => {
                (TroubleKind::MiswiredFourWay, Some(exchanged()))
            }
            MiswiringKind::MiswiredThreeWay => (TroubleKind::MiswiredThreeWay, Some(exchanged())),
            MiswiringKind::BootlegGround => (TroubleKind::BootlegGround, bootlegged(made, name, device)),
            MiswiringKind::SwitchedNeutral => {
                (TroubleKind::SwitchedNeutral, with_feed_reversed(wall, place, made))
            }
            MiswiringKind::BondedSubPanel => continue,
        };
        if let Some(remade) = remade {
            let mut miswired = wall.clone();
            miswired.makeup.insert(place.clone(), remade);
            found.push((kind, Cause::Miswired(miswired.into())));
        }
    }
    for tab in device.broken_tabs() {
        let mut miswired = wall.clone();
        miswired.devices[name].set_tab(&tab, false);
        found.push((TroubleKind::TabLeftOn, Cause::Miswired(miswired.into())));
    }
    found
}

fn exchanged(made: &Makeup, pairs: impl Iterator<Item = [TerminalName; 2]>) -> Makeup {
    let mut remade = made.clone();
    for [a, b] in pairs {
        let [under_a, under_b] = [&a, &b].map(|screw| remade.screws.shift_remove(screw));
        remade.screws.extend(under_a.map(|held| (b, held)));
        remade.screws.extend(under_b.map(|held| (a, held)));
    }
    remade
}

/// The ground comes off its screw, and a jumper from a spare silver screw takes its place.
fn bootlegged(made: &Makeup, name: &DeviceName, device: &Device) -> Option<Makeup> {
    let screws = |color: Screw| {
        let own = device.terminals().into_iter().filter(move |spec| spec.screw == color);
        own.map(|spec| TerminalName::new(name, &spec.name))
    };
    let (ground, spare) =
        (screws(Screw::Green).next()?, screws(Screw::Silver).find(|it| !made.screws.contains_key(it))?);
    let (mut remade, jumper) = (made.clone(), EndName::from("jumper"));
    for end in remade.screws.shift_remove(&ground)? {
        if remade.pigtails.shift_remove(&end).is_some() {
            for held in &mut remade.splices {
                held.retain(|it| *it != end);
            }
        } else {
            remade.splices.push(vec![end]);
        }
    }
    remade.pigtails.insert(jumper.clone(), Insulation::Bare);
    remade.screws.extend([ground, spare].map(|screw| (screw, vec![jumper.clone()])));
    Some(remade)
}

/// The black and the white that come from the panel's side have changed places.
fn with_feed_reversed(wall: &Wall, place: &BoxName, made: &Makeup) -> Option<Makeup> {
    let outward = wall.outward();
    let (feed, _) = wall
        .cables_in(place)
        .min_by_key(|(_, it)| outward.iter().position(|other| other == it.other_end(place)))?;
    let [black, white] =
        [Insulation::Black, Insulation::White].map(|color| End::Cable(feed.clone(), color).name());
    let is_neutral =
        |held: &Vec<EndName>| held.len() > 1 && held.contains(&white) && !made.taped.contains(&white);
    if !made.splices.iter().any(is_neutral) {
        return None;
    }
    let mut remade = made.clone();
    for end in remade.screws.values_mut().chain(&mut remade.splices).flatten() {
        if *end == black {
            *end = white.clone();
        } else if *end == white {
            *end = black.clone();
        }
    }
    Some(remade)
}
