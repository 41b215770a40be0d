//! What the canvas shows besides the wall itself.

use std::time::Duration;

use content::kind::Purpose;
use content::wall::Picks;
use game::lab::{Lab, LabTool, Sensed};
use game::{Notice, Workbench};
use ui::wall::{BoxStatus, DeviceLook, Instrument, Look, Target};
use words::finding;

use crate::model::lab_canvas::{LabCanvas, site_target};
use crate::screens::{Context, controls};

/// The share of its volts at which a load is shown as on.
const POWERED: f64 = 0.5;

/// With any failure of the solver, which makes its lamps unreliable.
pub fn look(context: &Context<'_>, lab: &Lab) -> (Look, Option<Notice>) {
    let (wall, live) = (lab.wall(), lab.live());
    // With reduced motion, lamps hold steady instead of flickering.
    let states = live.devices(if context.is_calm() { Duration::ZERO } else { context.now });
    let failure = states.as_ref().err().map(|&cause| Notice::unsolved(cause, context.now));
    let mut look = Look {
        breaker: controls::breaker_look(live.breaker()),
        locked: live.is_locked(),
        flowing: lab.current_path(),
        probes: probes(lab),
        spool: (lab.picks > Picks::Nothing && !lab.has_passed()).then_some(lab.spool()),
        wiring: lab.tool() == LabTool::Wire,
        known_live: finding!("lab-known-live").to_string(),
        instrument: lab.trouble().and_then(|trouble| trouble.sensed()).map(instrument),
        ..Look::default()
    };
    for (name, state) in wall.devices.keys().zip(states.unwrap_or_else(|_| live.devices_without_power())) {
        // On a trouble call an empty socket does not give away that it has power.
        let has_heater = lab.heater() == Some(name);
        let shows = |load: &content::kind::Load| {
            load.purpose != Purpose::Receptacle
                || !lab.is_searching()
                || (has_heater && lab.sockets_work(name))
        };
        let loads = wall.devices[name].kind.loads.values().zip(state.supplies);
        let powered = loads.map(|(load, share)| share > POWERED && shows(load)).collect();
        let sounding = lab.sounding().contains(name);
        look.devices.insert(name.clone(), DeviceLook { state: state.state, powered, sounding, has_heater });
    }
    for place in wall.enclosures() {
        let status = match lab.circuit().loose_ends_in(&place) {
            _ if lab.tags().iter().any(|tag| tag.place == place) => BoxStatus::Tagged,
            _ if lab.trouble().is_some_and(|trouble| trouble.is_covered(&place)) => BoxStatus::Covered,
            _ if wall.cables_in(&place).next().is_none() => BoxStatus::Empty,
            // A tick would pass for a verdict on the box.
            0 if lab.trouble().is_some() && !lab.has_passed() => BoxStatus::Empty,
            0 => BoxStatus::MadeUp,
            count => BoxStatus::LooseEnds(count),
        };
        look.statuses.insert(place, status);
    }
    if let Some((place, ends)) = lab.hinted() {
        look.ringed.push(Target::Box(place.clone()));
        look.ringed.extend(ends.iter().cloned().map(Target::End));
    }
    (look, failure)
}

/// The known live outlet's neutral and the bar are one point to the meter.
fn probes(lab: &Lab) -> [Option<Target>; 2] {
    let names =
        lab.live().meter().probes.map(|probe| probe.map(|terminal| lab.live().netlist().name(terminal)));
    let known = lab.known_live();
    let is_at_the_outlet = names.contains(&known.first());
    names.map(|name| match name {
        Some(_) if is_at_the_outlet && name == known.get(1) => Some(Target::Slot(1)),
        Some(name) => LabCanvas::target_of(lab, name),
        None => None,
    })
}

fn instrument(sensed: &Sensed) -> (Target, Instrument) {
    match sensed {
        Sensed::Tester(place, sockets) => {
            let lamps = sockets.first().copied().unwrap_or_default();
            let lit = [lamps.neutral_ground, lamps.hot_neutral, lamps.hot_ground];
            (Target::Box(place.clone()), Instrument::Tester { lit })
        }
        Sensed::Pen { site, chirps } => (site_target(site), Instrument::Pen { chirps: *chirps }),
    }
}
