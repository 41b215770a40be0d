//! A wall as a Wiring Lab job, and as a trouble call.

use content::kind::Worked;
use content::wall::{LabJob, Picks, Wall};
use content::{Activity, Game};
use words::finding;

use super::{Offer, Plantable, Reasons, TroubleOffer, because, job, proved};
use crate::lab::{findable_faults, wasteful_cables};
use crate::sandbox::SPOOLS;
use crate::wall::{inspect, with_observed_wants};

pub(super) fn offer(wall: &Wall) -> Result<Offer, Reasons> {
    let wall = with_observed_wants(&Wall { wanted: Default::default(), ..wall.clone() }).map_err(because)?;
    if wall.wanted.is_empty() {
        return Err(because("the wall has no light, receptacle or other load"));
    }
    let mut reasons = Vec::new();
    for tag in inspect(&wall).map_err(because)? {
        reasons
            .push(finding!("lab-note-tag", place = wall.title_of(&tag.place), tag = tag.fault).to_string());
    }
    for (name, device) in wall.devices.iter().filter(|(_, it)| it.kind.worked == Some(Worked::Toggle)) {
        if wall.wanted.values().all(|wanted| !wanted.switched_by.contains(name)) {
            reasons.push(format!("{} works nothing", device.title(name)));
        }
    }
    if !reasons.is_empty() {
        return Err(reasons);
    }
    // A student who copied a wasteful cable would lose points for it, so such cables come ready run.
    let is_lean =
        wasteful_cables(&wall).is_empty() && wall.cables.values().all(|it| SPOOLS.contains(&it.kind));
    let picks = if is_lean { Picks::Cables } else { Picks::Nothing };
    let build = LabJob { picks, walls: vec![wall.clone()], ..LabJob::default() };
    let build = job(Game::WiringLab, "scenes/lab-hall", &["Circuits"], Activity::Lab(build));
    Ok(Offer { build: proved(build), trouble: trouble(wall) })
}

fn trouble(wall: Wall) -> Result<TroubleOffer, Reasons> {
    let (mut kinds, mut faults) = (Vec::new(), Vec::new());
    for (kind, key, title) in findable_faults(&wall).map_err(because)? {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
        faults.push(Plantable { key, title, is_in_design: false });
    }
    let call = Activity::Lab(LabJob { faults: kinds, walls: vec![wall], ..LabJob::default() });
    TroubleOffer::new(job(Game::WiringLab, "scenes/lab-trouble-meter", &["Troubleshooting"], call), faults)
}
