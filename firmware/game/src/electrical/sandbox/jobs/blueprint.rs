//! Loose house wiring as a circuit to wire from its blueprint, and as one to diagnose.

use content::{Activity, Challenge, CircuitFile, Fault, Game, ListedReading, MeterFunction, Mode, Wire};

use super::wording::fault_title;
use super::{Offer, Plantable, Reasons, TroubleOffer, because, job, mended, proved};
use crate::audit;

const ART: &str = "scenes/fif-circuit";

pub(super) fn offer(circuit: &CircuitFile) -> Result<Offer, Reasons> {
    let CircuitFile { devices, wires } = mended(circuit);
    if devices.values().all(|device| device.kind.loads.is_empty()) {
        return Err(because("the circuit has no light, receptacle or other load"));
    }
    let blueprint = Challenge { wires, ..Challenge::unwired(devices) };
    let build = proved(job(Game::CircuitBreaker, ART, &["Circuits"], Activity::Circuit(blueprint.clone())))?;
    Ok(Offer { build: Ok(build), trouble: trouble(blueprint, &circuit.wires) })
}

/// Any wire may be broken, and one that the design has loose may be that too.
fn trouble(blueprint: Challenge, as_designed: &[Wire]) -> Result<TroubleOffer, Reasons> {
    let mut challenge = Challenge { mode: Mode::Diagnose, one_fault: true, ..blueprint.clone() };
    let broken = blueprint.wires.iter().map(|wire| Wire { broken: true, ..wire.clone() });
    let loose = as_designed.iter().filter(|wire| !wire.broken && wire.joint_ohms > 0.0).cloned();
    let mut faults = Vec::new();
    for wire in broken.chain(loose) {
        let (red, black) = (wire.from.clone(), wire.to.clone());
        let fault = Fault {
            text: String::new(),
            remove: vec![[red.clone(), black.clone()]],
            add: vec![wire.clone()],
        };
        let mut alone = Challenge { mode: Mode::Diagnose, faults: vec![fault.clone()], ..blueprint.clone() };
        let mut reading = ListedReading { function: MeterFunction::Ohms, red, black, value: None };
        reading.value = audit::listed_value(&alone, &reading).map_err(because)?;
        alone.readings.push(reading.clone());
        if !audit::faults_can_be_found(&alone) {
            continue;
        }
        faults.push(Plantable {
            key: format!(
                "{} {} {}",
                if wire.broken { "open-wire" } else { "loose-joint" },
                wire.from,
                wire.to
            ),
            title: fault_title(&blueprint.devices, &wire),
            is_in_design: as_designed.contains(&wire),
        });
        challenge.faults.push(fault);
        challenge.readings.push(reading);
    }
    TroubleOffer::new(
        job(Game::CircuitBreaker, ART, &["Troubleshooting"], Activity::Circuit(challenge)),
        faults,
    )
}
