//! Makes the job that a code stands for, and picks a code that suits a student.

use std::collections::BTreeMap;

use circuit::CircuitError;
use content::field::PlantedFault;
use content::{Activity, Challenge, Game, Level, Scene, Tier};
use words::{as_phrase, finding};

use super::catalog::{FaultId, first_tier, lesson};
use super::code::Dice;
use super::complaint;
use super::premises::Premises;
use super::stock::{Choice, Stock};
use super::suspects::{MOST_WIRES_FOR_TWO, on_branch, reports};
use super::symptoms::Norm;
use super::{Code, FaultKind, FieldCall, JobError};
use crate::NetlistError;
use crate::electrical::made_level::one_phase;

/// By tier. A small circuit takes as many as fit.
const FAULTS: [usize; 4] = [1, 1, 2, 3];
/// A kind of fault comes up more often for each time that the student missed it, up to this many.
const MOST_MISSES: u32 = 5;
const MISS_WEIGHT: u32 = 3;
const MOST_TRIES: usize = 100;

struct Draw {
    stock: &'static Stock,
    choice: &'static Choice,
    challenge: &'static Challenge,
    premises: Premises,
    faults: Vec<FaultId>,
    /// The code's dice, after they have chosen the circuit and the faults.
    dice: Dice,
}

/// The same for the same code on any machine, whatever content it has.
pub fn job(code: Code) -> Result<Level, JobError> {
    let Draw { stock, choice, challenge, premises, faults, mut dice } = draw(code)?;
    let caller = choice.caller.unwrap_or_else(|| dice.below(stock.callers.len()));
    let caller = stock.callers.get(caller).ok_or_else(|| lacking("a caller"))?;
    let setting =
        if choice.caller.is_some() { caller.setting.clone() } else { as_phrase(finding!("calls-setting")) };
    let planted = |&number: &FaultId| {
        let name = premises.faults[number].name;
        PlantedFault { kind: name.kind, place: as_phrase(premises.location(name.place).title()), number }
    };
    let call = FieldCall {
        code: code.number(),
        customer: caller.customer.clone(),
        setting,
        portrait: caller.portrait.clone(),
        backdrop: caller.backdrop.clone(),
        complaint: as_phrase(complaint::words(&premises, &reports(&premises, &faults)?, &mut dice)),
        faults: faults.iter().map(planted).collect(),
        challenge: challenge.clone(),
    };
    let title = as_phrase(finding!("calls-job-title", code = code.to_string()));
    let scene = Scene { heading: title.clone(), text: call.complaint.clone(), art: call.backdrop.clone() };
    Ok(Level {
        title,
        tier: code.tier(),
        badge: code.to_string(),
        skills: vec!["Troubleshooting".into(), "Lockout".into()],
        teaches: as_phrase(lesson(call.faults.first().ok_or_else(|| lacking("a fault"))?.kind)),
        ..one_phase(code.level_id(), Game::CircuitBreaker, scene, Activity::FieldCall(call.into()))
    })
}

/// A job of this tier. `mistakes` counts a student's mistakes by code: the more often a kind of
/// fault was missed, the likelier the job is to have one.
pub fn pick_code(tier: Tier, mistakes: &BTreeMap<String, u32>, seed: u64) -> Result<Code, JobError> {
    let mut dice = Dice(seed);
    let tickets = |kind: FaultKind| {
        let misses = mistakes.get(&kind.missed_code()).map_or(0, |&count| count.min(MOST_MISSES));
        std::iter::once(None).chain((0..misses * MISS_WEIGHT).map(move |_| Some(kind)))
    };
    let kinds = FaultKind::ALL.iter().copied().filter(|&kind| first_tier(kind) <= tier);
    let wanted = dice.pick(&kinds.flat_map(tickets).collect::<Vec<_>>()).flatten();
    let mut code = Code::new(tier, 0);
    for _ in 0..MOST_TRIES {
        code = Code::new(tier, dice.below(10_000) as u32);
        let Draw { premises, faults, .. } = draw(code)?;
        if wanted.is_none_or(|kind| faults.iter().any(|&id| premises.faults[id].name.kind == kind)) {
            break;
        }
    }
    Ok(code)
}

/// As many as a job of this tier has, unless its circuit is too small for them.
pub fn most_faults(tier: Tier) -> usize {
    FAULTS[tier as usize]
}

/// The circuit that a code stands for, by the id of the level that it was first taken from.
pub fn circuit_name(code: Code) -> Result<&'static str, JobError> {
    let (choice, _) = choose(Stock::of(code.generator())?, code)?;
    Ok(&choice.circuit)
}

/// The first throw of a code's dice.
fn choose(stock: &Stock, code: Code) -> Result<(&Choice, Dice), JobError> {
    let mut dice = Dice(code.number().into());
    let choice = dice.pick(&stock.choices(code.tier())).ok_or_else(|| lacking("a tier"))?;
    Ok((choice, dice))
}

fn draw(code: Code) -> Result<Draw, JobError> {
    let stock = Stock::of(code.generator())?;
    let (choice, mut dice) = choose(stock, code)?;
    let challenge = stock.circuits.get(&choice.circuit).ok_or_else(|| lacking(&choice.circuit))?;
    let premises = Premises::new(challenge, code.tier()).map_err(|cause| match cause {
        NetlistError::Name(cause) => JobError::BadStock(cause),
        NetlistError::Circuit(cause) => JobError::Unsolved(cause),
    })?;
    let faults = plant(&premises, &mut dice)?;
    Ok(Draw { stock, choice, challenge, premises, faults, dice })
}

fn lacking(what: &str) -> JobError {
    JobError::BadStock(format!("it lacks {what}"))
}

/// One fault to a branch while branches last, then pairs in which one hides behind the other.
fn plant(premises: &Premises, dice: &mut Dice) -> Result<Vec<FaultId>, CircuitError> {
    let mut planted: Vec<FaultId> = Vec::new();
    let mut passed_over = Vec::new();
    while planted.len() < FAULTS[premises.tier as usize] {
        let beside = |id: FaultId| on_branch(premises, &planted, premises.faults[id].branch);
        // The two, with the one that the customer notices first.
        let pair = |id: FaultId| {
            let [other] = beside(id)[..] else { return None };
            let is_small = premises.branches[premises.faults[id].branch].wires.len() <= MOST_WIRES_FOR_TWO;
            let hides = |&[first, second]: &[FaultId; 2]| {
                is_small && premises.faults[first].can_hide(&premises.faults[second])
            };
            [[other, id], [id, other]].into_iter().find(hides)
        };
        let mut open: Vec<_> = (0..premises.faults.len()).filter(|&id| beside(id).is_empty()).collect();
        if open.is_empty() {
            open = (0..premises.faults.len())
                .filter(|&id| pair(id).is_some() && !passed_over.contains(&id))
                .collect();
        }
        // By kind first, so that the many places for an open wire do not crowd out the rest.
        let mut kinds: Vec<_> = open.iter().map(|&id| premises.faults[id].name.kind).collect();
        kinds.sort();
        kinds.dedup();
        let kind = dice.pick(&kinds);
        open.retain(|&id| Some(premises.faults[id].name.kind) == kind);
        let Some(id) = dice.pick(&open) else { break };
        match pair(id) {
            Some([first, _])
                if Norm::new(premises, premises.faults[id].branch)?.symptoms_of(&[first])?.is_empty() =>
            {
                passed_over.push(id)
            }
            Some([first, _]) if first == id => planted.insert(0, id),
            _ => planted.push(id),
        }
    }
    Ok(planted)
}
