//! The one line that says what a real circuit would have done with the student's own wiring.

use circuit::{Consequence, Protector, Purpose, TripCause, Wire};

use crate::Netlist;

/// To two figures, which is all that a fault current deserves.
pub(crate) fn about(amps: f64) -> String {
    let unit = 10f64.powf(amps.max(10.0).log10().floor() - 1.0);
    format!("about {:.0} A", (amps / unit).round() * unit)
}

pub(super) fn line(netlist: &Netlist, wires: &[Wire]) -> String {
    use Consequence::*;
    let Ok(consequence) = circuit::consequence(&netlist.circuit, wires) else {
        return "The trainer could not work out what a real circuit would have done.".into();
    };
    let it = consequence.device().map(|device| format!("“{}”", netlist.title(device))).unwrap_or_default();
    let when = if consequence.under_load() { " under load" } else { "" };
    let outcome = match consequence {
        DeadShort { breaker: None, amps, .. } => {
            return format!("Dead short, {}, with no branch breaker to clear it.", about(amps));
        }
        DeadShort { amps, at_once, .. } => {
            let speed = if at_once { "at once" } else { "after a delay" };
            return format!("Dead short, {}. A real breaker would have tripped {speed}.", about(amps));
        }
        Overload { amps, .. } => {
            return format!(
                "Overload{when}, {}. A real breaker would have tripped after a delay.",
                about(amps)
            );
        }
        GfciTrips { cause: TripCause::FedThroughLoad, .. } => {
            format!("but {it}, fed through LOAD, would not reset")
        }
        GfciTrips { gfci, cause, .. } => {
            let why = if cause == TripCause::NeutralGroundLoop {
                "its neutral touches ground"
            } else {
                "current returns outside it"
            };
            match gfci {
                Protector::Breaker { .. } => {
                    return format!("A real GFCI breaker would have tripped{when}: {why}.");
                }
                Protector::GroundFault(_) => format!("but {it} would trip{when}: {why}"),
            }
        }
        MetalLive { volts, .. } => format!("and left the metal of {it} live at {volts:.0} V{when}"),
        StrayCurrent { amps, .. } => format!("while {amps:.1} A leaked through a fault"),
        WrongVoltage { volts, rated_volts, .. } => {
            format!("and given {it} {volts:.0} V instead of {rated_volts:.0} V{when}")
        }
        LampShellLive { .. } => "and left the lamp shell live".into(),
        ReversedPolarity { .. } => format!("and run {it} with hot and neutral reversed"),
        HotOnNeutral { .. } => format!("and left the neutral terminal of {it} live"),
        SwitchedNeutral { .. } => format!("and left {it} live even when switched off"),
        OpenNeutral { .. } => format!("and left the neutral of {it} live{when}"),
        LoadsInSeries { .. } => format!("with {it} in series with another load"),
        CurrentOnGround { amps, .. } => format!("with {amps:.1} A on the ground at {it}{when}"),
        BootlegGround { .. } => format!("with neutral and ground tied together at {it}"),
        OpenGround { .. } => format!("and left {it} powered with no ground to clear a fault"),
        NoBreaker { .. } => format!("but none protects {it}"),
        ThinWire { breaker_amps, .. } => format!("and let {breaker_amps} A overheat the thin wire to {it}"),
        ThinGround { .. } => format!("with the ground of {it} too thin for a fault"),
        OversizedBreaker { breaker_amps, .. } => {
            format!("but {breaker_amps} A is too large a breaker for {it}")
        }
        FedTwice { .. } => format!("with {it} fed by two breakers at once"),
        NoGfciProtection { .. } => format!("and run {it} with no GFCI protection"),
        BorrowedNeutral { .. } => format!("with {it} sharing a neutral with another circuit"),
        NeutralAtWrongPanel { .. } => format!("with the neutral of {it} at the wrong panel"),
        LooseJoint { .. } => format!("while a loose joint heated up on the way to {it}"),
        SwitchDoesNothing { .. } => format!("but {it} would not control its load"),
        SwitchWorksSometimes { .. } => format!("but {it} would work only some of the time"),
        WrongSwitch { .. } => format!("but {it} would not switch as drawn"),
        LoadDead { load }
            if load.part.purpose == Purpose::Lamp
                && netlist.circuit.device(load.device).is_some_and(|it| it.loads.len() > 1) =>
        {
            format!("and the light of {it} would never come on")
        }
        LoadDead { .. } => format!("and {it} would not work"),
        RunsNormally => "and the circuit would run, but the job would not pass inspection".into(),
    };
    format!("A real breaker would have held, {outcome}.")
}
