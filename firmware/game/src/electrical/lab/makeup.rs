//! What each move of the hands does to a box. Nothing here stops a student from doing it wrong.
//!
//! A pigtail always has a screw at one end, and a splice or another screw at the other.

use content::TerminalName;
use content::wall::{End, EndName, Insulation, Makeup};

use super::Spot;

/// As the checks of a wall allow.
const MOST_PIGTAILS: usize = 16;

/// Where an end is: for a pigtail, its last screw. A loose end is its own spot.
pub fn spot_holding(made: &Makeup, end: &EndName) -> Spot {
    if let Some((screw, _)) = made.screws.iter().rfind(|(_, held)| held.contains(end)) {
        return Spot::Screw(screw.clone());
    }
    made.splices.iter().position(|held| held.contains(end)).map_or(Spot::End(end.clone()), Spot::Connector)
}

/// A pigtail goes altogether, and so does one that is left with nothing to splice to.
pub(crate) fn take_off(made: &mut Makeup, end: &EndName) {
    remove(made, end);
    let is_pigtail = |end: &EndName| made.pigtails.contains_key(end);
    let stranded: Vec<_> =
        made.splices.iter().filter(|held| held.iter().all(is_pigtail)).flatten().cloned().collect();
    for pigtail in &stranded {
        remove(made, pigtail);
    }
    made.splices.retain(|held| !held.is_empty());
    made.screws.retain(|_, held| !held.is_empty());
}

fn remove(made: &mut Makeup, end: &EndName) {
    for held in made.screws.values_mut().chain(&mut made.splices) {
        held.retain(|it| it != end);
    }
    if made.pigtails.shift_remove(end).is_some() {
        made.taped.retain(|it| it != end);
    }
}

pub(super) fn cap(made: &mut Makeup, end: &EndName) {
    if matches!(spot_holding(made, end), Spot::End(_)) {
        made.splices.push(vec![end.clone()]);
    }
}

/// Why two spots cannot be joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    LeadOnScrew,
    PigtailNeedsScrew,
    TooManyPigtails,
}

/// `ends` are all those in the box, and `suited_to` gives the color that belongs on a screw.
pub(super) fn join(
    made: &mut Makeup,
    ends: &[End],
    [from, to]: [&Spot; 2],
    suited_to: impl Fn(&TerminalName) -> Insulation,
) -> Result<(), Refusal> {
    let to = match to {
        Spot::End(end) => spot_holding(made, end),
        Spot::Screw(_) | Spot::Connector(_) => to.clone(),
    };
    match (from, &to) {
        _ if *from == to => Ok(()),
        (Spot::End(end), _) => move_end(made, ends, end, &to),
        (_, Spot::End(end)) => move_end(made, ends, end, from),
        (&Spot::Connector(index), Spot::Screw(screw)) | (Spot::Screw(screw), &Spot::Connector(index)) => {
            let name = add_pigtail(made, ends, &made.splices[index].clone(), screw, suited_to(screw))?;
            made.splices[index].push(name);
            Ok(())
        }
        (Spot::Screw(first), Spot::Screw(second)) => {
            let name = add_pigtail(made, ends, &[], first, suited_to(first))?;
            made.screws.entry(second.clone()).or_default().push(name);
            Ok(())
        }
        (&Spot::Connector(merged), &Spot::Connector(kept)) => {
            let held = std::mem::take(&mut made.splices[merged]);
            made.splices[kept].extend(held);
            made.splices.remove(merged);
            Ok(())
        }
    }
}

fn move_end(made: &mut Makeup, ends: &[End], end: &EndName, to: &Spot) -> Result<(), Refusal> {
    let was = spot_holding(made, end);
    if was == *to {
        return Ok(());
    }
    match (ends.iter().find(|it| it.name() == *end), to) {
        (Some(End::Lead(_)), Spot::Screw(_)) => return Err(Refusal::LeadOnScrew),
        (Some(End::Pigtail(..)), Spot::Screw(screw)) => {
            if let Spot::Screw(old) = was {
                let held = made.screws.entry(old).or_default();
                held.retain(|it| it != end);
            }
            made.screws.entry(screw.clone()).or_default().push(end.clone());
            made.screws.retain(|_, held| !held.is_empty());
            return Ok(());
        }
        (Some(End::Pigtail(..)), Spot::End(_) | Spot::Connector(_)) => {
            return Err(Refusal::PigtailNeedsScrew);
        }
        (Some(End::Cable(..) | End::Lead(_)) | None, _) => {}
    }
    // Taking the end off may empty a splice, so the one that it goes to is found again by a wire in it.
    let companion = match to {
        &Spot::Connector(index) => {
            made.splices[index].iter().find(|it| !made.pigtails.contains_key(*it)).cloned()
        }
        Spot::End(_) | Spot::Screw(_) => None,
    };
    take_off(made, end);
    match to {
        Spot::Screw(screw) => made.screws.entry(screw.clone()).or_default().push(end.clone()),
        Spot::End(other) => made.splices.push(vec![other.clone(), end.clone()]),
        Spot::Connector(_) => {
            let has_companion =
                |held: &&mut Vec<EndName>| companion.as_ref().is_some_and(|it| held.contains(it));
            if let Some(held) = made.splices.iter_mut().find(has_companion) {
                held.push(end.clone());
            }
        }
    }
    Ok(())
}

/// It takes the color of the wires that it extends: those in its splice. With none it is `suited`.
fn add_pigtail(
    made: &mut Makeup,
    ends: &[End],
    spliced: &[EndName],
    screw: &TerminalName,
    suited: Insulation,
) -> Result<EndName, Refusal> {
    let mut unused = (1..=MOST_PIGTAILS).map(|number| EndName::from(format!("p{number}")));
    let name = unused.find(|name| !made.pigtails.contains_key(name)).ok_or(Refusal::TooManyPigtails)?;
    let color_of = |end: &End| match end {
        _ if made.taped.contains(&end.name()) => Insulation::Black,
        End::Cable(_, color) | End::Pigtail(_, color) => *color,
        End::Lead(lead) => lead.terminal.parse().unwrap_or(Insulation::Black),
    };
    let extended = ends.iter().filter(|end| spliced.contains(&end.name())).map(color_of).min();
    made.pigtails.insert(name.clone(), extended.unwrap_or(suited));
    made.screws.entry(screw.clone()).or_default().push(name.clone());
    Ok(name)
}
