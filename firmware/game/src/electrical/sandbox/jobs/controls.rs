//! Loose motor control as a Controls Lab job, and as a trouble call.

use content::controls::{ControlsJob, Task};
use content::{Activity, CircuitFile, Game, Wire};

use super::{Offer, Plantable, Reasons, TroubleOffer, because, job, ladder, mended, proved};
use crate::controls::{Scheme, plantable_faults};
use crate::sandbox::inspection;

const ART: &str = "scenes/mc-mixer";

pub(super) fn offer(as_designed: &CircuitFile) -> Result<Offer, Reasons> {
    let circuit = mended(as_designed);
    let scheme = Scheme::of_circuit(&circuit).map_err(because)?;
    let tags = inspection::of_loose_parts(&scheme).map_err(because)?;
    if !tags.is_empty() {
        return Err(tags.iter().map(ToString::to_string).collect());
    }
    let mut controls = ladder::job_of(&circuit).ok_or_else(|| {
        because(
            "its controls cannot be drawn as one ladder; feed every coil from one pair of rails, \
             through contacts in series and in parallel",
        )
    })?;
    if controls.wanted.is_empty() {
        return Err(because("the circuit has no motor, light or other load"));
    }
    for (wanted, observed) in controls.wanted.values_mut().zip(scheme.observed_wants()) {
        *wanted = observed;
    }
    for device in controls.devices.values_mut() {
        device.at = None;
    }
    let build = job(Game::ControlsLab, ART, &["Motor Control"], Activity::Controls(controls.clone().into()));
    Ok(Offer { build: Ok(proved(build)?), trouble: trouble(controls, &as_designed.wires) })
}

fn trouble(controls: ControlsJob, as_designed: &[Wire]) -> Result<TroubleOffer, Reasons> {
    let is_broken = |key: &str| {
        let broken = as_designed.iter().filter(|wire| wire.broken);
        let mut places =
            broken.flat_map(|it| [format!("{} {}", it.from, it.to), format!("{} {}", it.to, it.from)]);
        places.any(|place| key == format!("open-wire {place}") || key == format!("lost-phase {place}"))
    };
    let call = ControlsJob { task: Task::Troubleshoot, ..controls };
    let faults = plantable_faults(&Scheme::new(&call).map_err(because)?)
        .map(|(key, title)| Plantable { is_in_design: is_broken(&key), key, title })
        .collect();
    let skills = ["Motor Control", "Troubleshooting"];
    TroubleOffer::new(job(Game::ControlsLab, ART, &skills, Activity::Controls(call.into())), faults)
}
