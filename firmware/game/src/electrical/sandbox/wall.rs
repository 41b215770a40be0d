//! What each edit does to a wall's boxes, devices and cables. Making up a box is the Wiring Lab's.

use content::kind::{Takes, Worked};
use content::sandbox::goes_in_a_box;
use content::wall::{
    BoxName, Cable, CableName, CableType, End, MOST_BOXES, MOST_DEVICES_IN_A_BOX, MOST_SWITCHES, Wall,
    WallBox,
};
use content::{Device, DeviceName, Kind};
use words::{Finding, finding};

use super::loose::{Edited, new_part, take_out};
use super::{Edit, Piece, kind_title};
use crate::lab::{cable_refusal, take_off};

/// The cables that a student can run.
pub const SPOOLS: [CableType; 5] = [
    CableType::FourteenTwo,
    CableType::FourteenThree,
    CableType::TwelveTwo,
    CableType::TwelveThree,
    CableType::TenThree,
];
/// Cubic inches, for a box with one device or none, and for one with two.
const ONE_GANG: f64 = 22.5;
const TWO_GANG: f64 = 35.0;

/// A new device goes into the box that is `selected`, or else into a new one.
pub(super) fn edit(wall: &mut Wall, edit: &Edit, selected: Option<&Piece>) -> Edited {
    match edit {
        Edit::Add(kind) => add(wall, kind, selected)?,
        Edit::Delete(Piece::Device(name)) => take_out(&mut wall.devices, name)?,
        Edit::Delete(Piece::Box(place)) => {
            for name in Vec::from_iter(wall.devices_in(place).map(|(name, _)| name.clone())) {
                take_out(&mut wall.devices, &name)?;
            }
            wall.cables.retain(|_, cable| cable.from != *place && cable.to != *place);
            wall.boxes.shift_remove(place);
        }
        Edit::Delete(Piece::Cable(name)) => drop(wall.cables.shift_remove(name)),
        Edit::Replace(name, new) => {
            if let Some(old) = wall.devices.get_mut(name).filter(|old| old.kind.name() == new.kind.name()) {
                let label = new.label.clone();
                *old = old.with_model(new);
                relabel(wall, name, label);
            }
        }
        &Edit::Shift(ref place, to) => {
            if let (Some(from), true) = (wall.boxes.get_index_of(place), to < wall.boxes.len()) {
                wall.boxes.move_index(from, to);
            }
        }
        Edit::Rebox(place, new) => {
            // A metal box's screw is named after it, and must not be taken for a device's.
            let has_namesake = wall.devices.contains_key(&DeviceName::from(place.as_str()));
            if let Some(old) = wall.boxes.get_mut(place) {
                *old = WallBox { metal: new.metal && !has_namesake, ..new.clone() };
            }
        }
        Edit::RunCable(from, to, kind) => run_cable(wall, from, to, *kind)?,
        Edit::Recable(name, new) => {
            if let Some(old) = wall.cables.get_mut(name) {
                old.kind = new.kind;
                old.feet = new.feet;
            }
        }
        Edit::Delete(Piece::Wire(_)) | Edit::Move(..) | Edit::Connect(..) | Edit::Recut(..) => {}
    }
    drop_what_is_stranded(wall);
    Ok(None)
}

fn is_taken(wall: &Wall, name: &str) -> bool {
    wall.devices.contains_key(&DeviceName::from(name)) || wall.boxes.contains_key(&BoxName::from(name))
}

fn add(wall: &mut Wall, kind: &Kind, selected: Option<&Piece>) -> Result<(), Finding> {
    if kind.takes(Takes::Splices) {
        return add_box(wall, None).map(drop);
    }
    let (name, mut device) = new_part(kind, |name| is_taken(wall, name))?;
    if !goes_in_a_box(kind) {
        return Err(finding!("sandbox-not-for-a-box", part = kind_title(kind)));
    }
    let is_switch = |device: &&Device| device.kind.worked == Some(Worked::Toggle);
    if is_switch(&&device) && wall.devices.values().filter(is_switch).count() >= MOST_SWITCHES {
        return Err(finding!("sandbox-too-many-switches", most = MOST_SWITCHES));
    }
    let place = match selected {
        Some(Piece::Box(place)) if wall.boxes.contains_key(place) => place.clone(),
        Some(_) | None => add_box(wall, device.label.clone())?,
    };
    let count = wall.devices_in(&place).count();
    if count >= MOST_DEVICES_IN_A_BOX {
        return Err(finding!("sandbox-box-is-full", most = MOST_DEVICES_IN_A_BOX));
    }
    if count > 0 {
        wall.boxes[&place].cubic_inches = wall.boxes[&place].cubic_inches.max(TWO_GANG);
    }
    device.put_in(&place);
    wall.devices.insert(name, device);
    Ok(())
}

fn add_box(wall: &mut Wall, label: Option<String>) -> Result<BoxName, Finding> {
    if wall.boxes.len() >= MOST_BOXES {
        return Err(finding!("sandbox-too-many-boxes", most = MOST_BOXES));
    }
    let mut number = 1;
    while is_taken(wall, &format!("j{number}")) {
        number += 1;
    }
    let (place, label) = (BoxName::from(format!("j{number}")), label.or(Some(format!("J{number}"))));
    wall.boxes.insert(place.clone(), WallBox { cubic_inches: ONE_GANG, metal: false, clamps: false, label });
    Ok(place)
}

/// A box that went by its device's label takes the new one too.
fn relabel(wall: &mut Wall, name: &DeviceName, label: Option<String>) {
    let old = std::mem::replace(&mut wall.devices[name].label, label.clone());
    let own_box = wall.box_of(name).and_then(|place| wall.boxes.get_mut(&place));
    if let Some(it) = own_box.filter(|it| it.label == old) {
        it.label = label;
    }
}

fn run_cable(wall: &mut Wall, from: &BoxName, to: &BoxName, kind: CableType) -> Result<(), Finding> {
    if from == to || [from, to].iter().any(|&end| wall.enclosures().all(|place| place != *end)) {
        return Ok(());
    }
    if let Some(refusal) = cable_refusal(wall, from, to) {
        return Err(refusal);
    }
    let mut number = 1;
    while wall.cables.contains_key(&CableName::from(format!("c{number}"))) {
        number += 1;
    }
    let cable = Cable { kind, from: from.clone(), to: to.clone(), feet: content::Wire::default_feet() };
    wall.cables.insert(format!("c{number}").into(), cable);
    Ok(())
}

/// Takes off each wire whose cable, device or screw has gone, and forgets what was wanted of a device that has.
fn drop_what_is_stranded(wall: &mut Wall) {
    let places = Vec::from_iter(wall.enclosures());
    wall.makeup.retain(|place, _| places.contains(place));
    for place in &places {
        let (ends, screws) =
            (Vec::from_iter(wall.ends_in(place).iter().map(End::name)), wall.screws_in(place));
        let Some(made) = wall.makeup.get_mut(place) else { continue };
        let mut stranded =
            Vec::from_iter(made.splices.iter().flatten().filter(|&end| !ends.contains(end)).cloned());
        for (screw, held) in &made.screws {
            stranded
                .extend(held.iter().filter(|&end| !screws.contains(screw) || !ends.contains(end)).cloned());
        }
        for end in &stranded {
            take_off(made, end);
        }
        made.screws.retain(|screw, _| screws.contains(screw));
        made.taped.retain(|end| ends.contains(end));
    }
    let mut wanted = std::mem::take(&mut wall.wanted);
    wanted.retain(|load, it| {
        wall.loads_named(load).is_ok()
            && it.switched_by.iter().chain(&it.interconnect).all(|name| wall.devices.contains_key(name))
            && it.circuit.as_ref().is_none_or(|circuit| wall.breaker_named(circuit).is_ok())
    });
    wall.wanted = wanted;
}
