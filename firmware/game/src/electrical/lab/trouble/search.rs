//! The coach's search. It keeps every hidden fault that would draw the same complaint, and each time takes the
//! reading that tells the most of them apart. It knows the real fault only through what that reading shows.

use std::cmp::Reverse;

use circuit::{Load, Positions, Settings, Survey, Terminal};
use content::TerminalName;
use content::wall::{BoxName, End, EndName, Wall};

use crate::NetlistError;
use crate::electrical::lab::makeup;
use crate::electrical::live::contacts;
use crate::electrical::wall::WallCircuit;
use crate::electrical::wall::trouble::{Complaints, Defect, Fault, Symptom, circuit_with, sockets_in};

/// Two voltages differ if they are farther apart than this.
pub(super) const VOLTS_APART: f64 = 5.0;
/// Less than any load, and more than any short.
pub(super) const SHORT_OHMS: f64 = 4.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Check {
    pub place: BoxName,
    pub setup: Setup,
    pub probe: Probe,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Setup {
    /// Volts, on LoZ.
    Live { positions: Positions, heater: Option<Load> },
    /// Ohms, with the insulated ends of one cable taken off and capped.
    Dead { lifted: Vec<EndName> },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Probe {
    /// Each is a screw, or a cable's end as `BOX.CABLE.COLOR`.
    Meter([TerminalName; 2]),
    Tester,
}

/// A check, and what it shows for each case: volts or, for ohms, a number that tells a short from none.
struct Row {
    check: Check,
    results: Vec<f64>,
}

impl Row {
    fn tells_apart(&self, a: usize, b: usize) -> bool {
        (self.results[a] - self.results[b]).abs() > VOLTS_APART
    }
}

/// Somebody would call about it, and it can be seen or some reading differs from a sound wall's.
pub(super) fn is_findable(wall: &Wall, fault: &Fault, symptoms: &[Symptom]) -> Result<bool, NetlistError> {
    match fault.defect() {
        _ if symptoms.is_empty() => Ok(false),
        Some(defect) => {
            Ok(table(wall, symptoms, &[Some(defect), None])?.iter().any(|row| row.tells_apart(0, 1)))
        }
        None => Ok(true),
    }
}

/// Whether no reading tells `other` from `real`.
pub(super) fn is_alike(
    wall: &Wall,
    symptoms: &[Symptom],
    real: &Defect,
    other: &Defect,
) -> Result<bool, NetlistError> {
    Ok(!table(wall, symptoms, &[Some(real), Some(other)])?.iter().any(|row| row.tells_apart(0, 1)))
}

pub(super) fn checks_for(
    wall: &Wall,
    real: &Defect,
    symptoms: &[Symptom],
    possible: &[Fault],
) -> Result<Vec<Check>, NetlistError> {
    let built = WallCircuit::new(wall)?;
    let (complaints, mut cases) = (Complaints::new(wall, &built)?, vec![Some(real), None]);
    for fault in possible {
        let Some(defect) = fault.defect().filter(|&defect| defect != real) else { continue };
        let would_trip = matches!(defect, Defect::Touching(..));
        if would_trip == trips(symptoms) && complaints.symptoms(fault)? == symptoms {
            cases.push(Some(defect));
        }
    }
    let (rows, mut left, mut checks) =
        (table(wall, symptoms, &cases)?, Vec::from_iter(0..cases.len()), Vec::new());
    loop {
        let pairs_told_apart = |row: &Row| {
            left.iter()
                .map(|&a| left.iter().filter(|&&b| a < b && row.tells_apart(a, b)).count())
                .sum::<usize>()
        };
        // A reading that would rule nothing out, as it turns out, would be offered for ever.
        let useful = rows.iter().filter(|row| left.iter().any(|&case| row.tells_apart(0, case)));
        let best = useful.map(|row| (row, pairs_told_apart(row))).min_by_key(|&(_, pairs)| Reverse(pairs));
        let Some((best, 1..)) = best else { return Ok(checks) };
        left.retain(|&case| !best.tells_apart(0, case));
        checks.push(best.check.clone());
    }
}

fn trips(symptoms: &[Symptom]) -> bool {
    symptoms.iter().any(|symptom| symptom.is_a_trip())
}

/// A circuit that trips is never put under power.
fn table(wall: &Wall, symptoms: &[Symptom], cases: &[Option<&Defect>]) -> Result<Vec<Row>, NetlistError> {
    if trips(symptoms) {
        return dead_table(wall, cases);
    }
    let heater = symptoms.iter().find_map(|symptom| match symptom {
        &Symptom::WeakUnderLoad(socket) => Some(socket),
        _ => None,
    });
    live_table(wall, cases, heater)
}

fn live_table(
    wall: &Wall,
    cases: &[Option<&Defect>],
    heater: Option<Load>,
) -> Result<Vec<Row>, NetlistError> {
    let built = WallCircuit::new(wall)?;
    let circuits: Vec<_> =
        cases.iter().map(|&defect| circuit_with(&built, defect, heater)).collect::<Result<_, _>>()?;
    let boxes: Vec<_> = wall
        .boxes
        .keys()
        .map(|place| Ok((place, points_in(wall, &built, place)?)))
        .collect::<Result<_, NetlistError>>()?;
    let mut rows = Vec::new();
    for positions in Settings::of(&built.netlist.circuit).over(Positions::default()) {
        let surveys: Vec<_> =
            circuits.iter().map(|it| Survey::of(it, &positions)).collect::<Result<_, _>>()?;
        for (place, points) in &boxes {
            let mut add = |probe, results: Vec<f64>| {
                if results.iter().any(|result| (result - results[0]).abs() > VOLTS_APART) {
                    let setup = Setup::Live { positions, heater };
                    rows.push(Row { check: Check { place: (*place).clone(), setup, probe }, results });
                }
            };
            for (index, (red, a)) in points.iter().enumerate() {
                for (black, b) in &points[index + 1..] {
                    let results = surveys.iter().map(|survey| survey.volts([*a, *b])).collect();
                    add(Probe::Meter([red.clone(), black.clone()]), results);
                }
            }
            if let Some(socket) = sockets_in(wall, &built, place).first() {
                let is_dead = |defect: &Option<&Defect>| {
                    defect.is_some_and(|it| it.kills_sockets_of(&built, socket.device))
                };
                let volts = |(survey, defect): (&Survey, _)| {
                    // The tester has lamps, and no scale.
                    if is_dead(defect) || survey.volts(socket.terminals()) < 60.0 { 0.0 } else { 120.0 }
                };
                add(Probe::Tester, surveys.iter().zip(cases).map(volts).collect());
            }
        }
    }
    Ok(rows)
}

/// The screws that hold a wire, and the cables' ends that are not under one.
fn points_in(
    wall: &Wall,
    built: &WallCircuit,
    place: &BoxName,
) -> Result<Vec<(TerminalName, Terminal)>, NetlistError> {
    let screws = wall.makeup.get(place).into_iter().flat_map(|made| made.screws.keys().cloned());
    let ends = wall.ends_in(place).into_iter().filter(|end| matches!(end, End::Cable(..)));
    let mut points = Vec::new();
    for name in screws.chain(ends.map(|end| end_point(place, &end))) {
        let terminal = built.terminal(&name)?;
        if points.iter().all(|&(_, other)| other != terminal) {
            points.push((name, terminal));
        }
    }
    Ok(points)
}

fn end_point(place: &BoxName, end: &End) -> TerminalName {
    TerminalName::new(&place.as_str().into(), end.name().as_str())
}

/// Each cable is lifted at the end nearer the panel, and each of its conductors is read to the others.
fn dead_table(wall: &Wall, cases: &[Option<&Defect>]) -> Result<Vec<Row>, NetlistError> {
    let (outward, mut rows) = (wall.outward(), Vec::new());
    for (name, cable) in &wall.cables {
        let Some(place) = outward.iter().find(|&place| *place == cable.from || *place == cable.to) else {
            continue;
        };
        let (colors, end) = (cable.kind.conductors(), |&color| End::Cable(name.clone(), color));
        let lifted: Vec<_> =
            colors.iter().filter(|color| !color.is_ground()).map(|color| end(color).name()).collect();
        let built = WallCircuit::new(&with_ends_lifted(wall, place, &lifted))?;
        let off = contacts(&built.netlist.circuit, Positions::default(), false);
        let circuits: Vec<_> =
            cases.iter().map(|&defect| circuit_with(&built, defect, None)).collect::<Result<_, _>>()?;
        let surveys: Vec<_> = circuits.iter().map(|it| Survey::of(it, &off)).collect::<Result<_, _>>()?;
        for (index, red) in colors.iter().enumerate() {
            for black in &colors[index + 1..] {
                let points = [red, black].map(|color| end_point(place, &end(color)));
                let probes = [built.terminal(&points[0])?, built.terminal(&points[1])?];
                let mut results = Vec::new();
                for survey in &surveys {
                    let is_short = survey.ohms(probes)?.is_some_and(|ohms| ohms < SHORT_OHMS);
                    results.push(if is_short { 0.0 } else { 100.0 });
                }
                let setup = Setup::Dead { lifted: lifted.clone() };
                rows.push(Row {
                    check: Check { place: place.clone(), setup, probe: Probe::Meter(points) },
                    results,
                });
            }
        }
    }
    Ok(rows)
}

pub(super) fn with_ends_lifted(wall: &Wall, place: &BoxName, ends: &[EndName]) -> Wall {
    let mut wall = wall.clone();
    let made = wall.makeup.entry(place.clone()).or_default();
    for end in ends {
        makeup::take_off(made, end);
        makeup::cap(made, end);
    }
    wall
}
