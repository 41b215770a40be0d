//! Planted faults must be real and findable, and listed readings must be what the meter shows.

use circuit::{Outcome, Positions, judge};
use content::{Challenge, ListedReading, MeterFunction, Mode, Problem};

use super::IsSound;
use crate::{Netlist, NetlistError, meter_function};

/// The least change in a reading that a student would notice.
const TELLING: f64 = 0.5;

pub fn audit(challenge: &Challenge, blueprint_works: bool, is_sound: IsSound<'_>) -> Vec<Problem> {
    if challenge.one_fault {
        let mut problems = Vec::new();
        for index in 0..challenge.faults.len() {
            let alone = audit(&challenge.with_fault(index), blueprint_works, is_sound).into_iter();
            problems.extend(
                alone.map(|it| Problem::new(it.path.replacen("/0", &format!("/{index}"), 1), it.cause)),
            );
        }
        return problems;
    }
    // A blueprint that the solver refuses has been reported already.
    let Ok(blueprint) = Netlist::new(&challenge.devices, &challenge.wires) else { return Vec::new() };
    let run = || {
        let mut problems = contradictions(challenge, is_sound)?;
        for fault in 0..challenge.faults.len() {
            let alone = with_faults(challenge, |index| index == fault)?;
            let cause = if blueprint_works
                && judge(&blueprint.circuit, alone.circuit.wires()).outcome == Outcome::Works
            {
                "the circuit still passes with this fault; make it break a connection or add a wrong one"
            } else if challenge.mode == Mode::Diagnose && is_sound("readings") && !shows(challenge, fault)? {
                "no reading reveals this fault; add one to `readings` that differs with it and without it"
            } else {
                continue;
            };
            problems.push(Problem::new(format!("faults/{fault}"), cause));
        }
        Ok(problems)
    };
    run().unwrap_or_else(|cause: NetlistError| {
        vec![Problem::new("faults", format!("{cause}; simplify the faults"))]
    })
}

/// Of a challenge whose blueprint works.
pub(crate) fn faults_can_be_found(challenge: &Challenge) -> bool {
    audit(challenge, true, &|_| true).is_empty()
}

/// What the meter shows with every fault in place. None is OL.
pub(crate) fn listed_value(
    challenge: &Challenge,
    listed: &ListedReading,
) -> Result<Option<f64>, NetlistError> {
    take(listed, &with_faults(challenge, |_| true)?)
}

fn contradictions(challenge: &Challenge, is_sound: IsSound<'_>) -> Result<Vec<Problem>, NetlistError> {
    let (faulty, mut problems) = (with_faults(challenge, |_| true)?, Vec::new());
    for (index, listed) in challenge.readings.iter().enumerate() {
        let path = format!("readings/{index}");
        if !is_sound(&path) {
            continue;
        }
        let decimals = if matches!(listed.function, MeterFunction::Vac | MeterFunction::Loz) { 1 } else { 2 };
        let solved = take(listed, &faulty)?;
        if !within(listed.value, solved, 0.1_f64.powi(decimals as i32)) {
            let written = listed.value.map_or("OL".to_owned(), |value| value.to_string());
            let (shown, advice) = match solved {
                Some(value) => (format!("{value:.decimals$}"), format!("write value = {value:.decimals$}")),
                None => ("OL".to_owned(), "leave out `value`".to_owned()),
            };
            let ListedReading { red, black, .. } = listed;
            let cause = format!("the meter reads {shown} from {red} to {black}, not {written}; {advice}");
            problems.push(Problem::new(format!("{path}/value"), cause));
        }
    }
    Ok(problems)
}

fn shows(challenge: &Challenge, fault: usize) -> Result<bool, NetlistError> {
    let (with, without) =
        (with_faults(challenge, |_| true)?, with_faults(challenge, |index| index != fault)?);
    challenge.readings.iter().try_fold(false, |shown, listed| {
        Ok(shown || !within(take(listed, &with)?, take(listed, &without)?, TELLING))
    })
}

fn with_faults(challenge: &Challenge, keep: impl Fn(usize) -> bool) -> Result<Netlist, NetlistError> {
    let mut wires = challenge.wires.clone();
    for (_, fault) in challenge.faults.iter().enumerate().filter(|&(index, _)| keep(index)) {
        wires.retain(|wire| !fault.remove.iter().any(|ends| wire.joins(ends)));
        wires.extend(fault.add.iter().cloned());
    }
    Netlist::new(&challenge.devices, &wires)
}

fn take(listed: &ListedReading, netlist: &Netlist) -> Result<Option<f64>, NetlistError> {
    let mut positions = Positions::default();
    positions.set_main_breakers(&netlist.circuit, listed.function != MeterFunction::Ohms);
    circuit::settle(&netlist.circuit, &mut positions)?;
    let (red, black) = (netlist.terminal(&listed.red)?, netlist.terminal(&listed.black)?);
    Ok(circuit::read(&netlist.circuit, &positions, meter_function(listed.function), red, black)?.value())
}

fn within(a: Option<f64>, b: Option<f64>, tolerance: f64) -> bool {
    a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() <= tolerance)
}
