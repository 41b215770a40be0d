//! The one line that says what a real circuit would have done with the student's own wiring.

use circuit::{Authority, Circuit, Consequence, Protector, Purpose, Reason, TripCause, Wire};
use words::{Finding, finding};

use crate::Netlist;

/// To two figures, which is all that a fault current deserves.
pub(crate) fn about(amps: f64) -> Finding {
    let unit = 10f64.powf(amps.max(10.0).log10().floor() - 1.0);
    finding!("truth-about", amps = ((amps / unit).round() * unit).round() as u64)
}

pub(crate) fn line(netlist: &Netlist, wires: &[Wire]) -> Finding {
    use Consequence::*;
    let Ok(consequence) = circuit::consequence(&netlist.circuit, wires) else {
        return finding!("truth-unknown");
    };
    let title = consequence.device().map(|device| netlist.title(device));
    let device = title.map_or(Finding::written(""), |title| finding!("truth-device", title));
    let loaded = consequence.under_load();
    match consequence {
        DeadShort { breaker: None, amps, .. } => finding!("truth-unprotected-short", amps = about(amps)),
        DeadShort { amps, at_once, .. } => finding!("truth-short", amps = about(amps), at_once),
        Overload { amps, .. } => finding!("truth-overload", amps = about(amps), loaded),
        GfciTrips { cause: TripCause::FedThroughLoad, .. } => finding!("truth-fed-through-load", device),
        GfciTrips { gfci: Protector::Thermal(_), .. } => finding!("truth-fuse-opens", device),
        GfciTrips { gfci: Protector::Breaker { .. }, cause, .. } => {
            finding!("truth-gfci-breaker-trips", loaded, ground_loop = cause == TripCause::NeutralGroundLoop)
        }
        GfciTrips { gfci: Protector::GroundFault(_), cause, .. } => {
            finding!("truth-gfci-trips", device, loaded, ground_loop = cause == TripCause::NeutralGroundLoop)
        }
        MetalLive { volts, .. } => {
            finding!("truth-metal-live", device, volts = format!("{volts:.0}"), loaded)
        }
        StrayCurrent { amps, .. } => finding!("truth-stray-current", amps = format!("{amps:.1}")),
        WrongVoltage { volts, rated_volts, .. } => finding!(
            "truth-wrong-voltage",
            device,
            volts = format!("{volts:.0}"),
            rated_volts = format!("{rated_volts:.0}"),
            loaded
        ),
        LampShellLive { .. } => finding!("truth-lamp-shell-live"),
        ReversedPolarity { .. } => finding!("truth-reversed-polarity", device),
        HotOnNeutral { .. } => finding!("truth-hot-on-neutral", device),
        SwitchedNeutral { .. } => finding!("truth-switched-neutral", device),
        OpenNeutral { .. } => finding!("truth-open-neutral", device, loaded),
        LoadsInSeries { .. } => finding!("truth-loads-in-series", device),
        CurrentOnGround { amps, .. } => {
            finding!("truth-current-on-ground", amps = format!("{amps:.1}"), device, loaded)
        }
        BootlegGround { .. } => finding!("truth-bootleg-ground", device),
        OpenGround { .. } => finding!("truth-open-ground", device),
        NoBreaker { .. } => finding!("truth-no-breaker", device),
        SharedNeutral { wire, amps, most_amps, .. } => shared_neutral(&wires[wire], amps, most_amps),
        ThinWire { breaker_amps, .. } => finding!("truth-thin-wire", breaker_amps, device),
        ThinGround { .. } => finding!("truth-thin-ground", device),
        OversizedBreaker { breaker_amps, .. } => finding!("truth-oversized-breaker", breaker_amps, device),
        FedTwice { .. } => finding!("truth-fed-twice", device),
        NoGfciProtection { .. } => finding!("truth-no-gfci-protection", device),
        BorrowedNeutral { .. } => finding!("truth-borrowed-neutral", device),
        NeutralAtWrongPanel { .. } => finding!("truth-neutral-at-wrong-panel", device),
        LooseJoint { .. } => finding!("truth-loose-joint", device),
        SwitchDoesNothing { .. } => finding!("truth-switch-does-nothing", device),
        SwitchWorksSometimes { .. } => finding!("truth-switch-works-sometimes", device),
        WrongSwitch { .. } => finding!("truth-wrong-switch", device),
        LoadDead { load }
            if load.part.purpose == Purpose::Lamp
                && netlist.circuit.device(load.device).is_some_and(|it| it.loads.len() > 1) =>
        {
            finding!("truth-light-dead", device)
        }
        LoadDead { .. } => finding!("truth-load-dead", device),
        RunsNormally => runs_normally(&netlist.circuit, wires),
    }
}

fn shared_neutral(neutral: &Wire, amps: f64, most_amps: u16) -> Finding {
    if amps > f64::from(neutral.awg.largest_breaker()) {
        finding!("truth-shared-neutral-overloaded", amps = about(amps), awg = neutral.awg.number())
    } else if amps >= 1.0 {
        finding!("truth-shared-neutral-loaded", amps = about(amps), most_amps)
    } else {
        finding!("truth-shared-neutral", most_amps)
    }
}

/// Only what the code forbids is said to fail inspection.
fn runs_normally(blueprint: &Circuit, wires: &[Wire]) -> Finding {
    let verdict = circuit::judge(blueprint, wires);
    let breaks_code = |reason| match reason {
        Reason::WrongColor { forbidden_by, .. } => forbidden_by == Authority::Code,
        Reason::BorrowedNeutral | Reason::TooThin { .. } | Reason::ThinGroundPath { .. } => true,
        Reason::Bridges { .. } | Reason::LineLoadReversed { .. } | Reason::NoSuchTerminal(_) => false,
    };
    let reasons: Vec<Reason> = verdict.wrong_wires().map(|(_, reason)| reason).collect();
    if reasons.iter().copied().any(breaks_code) {
        finding!("truth-runs-normally")
    } else if !reasons.is_empty() && reasons.iter().all(|it| matches!(it, Reason::WrongColor { .. })) {
        finding!("truth-color-not-as-drawn")
    } else {
        finding!("truth-not-as-drawn")
    }
}
