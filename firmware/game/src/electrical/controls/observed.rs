//! Takes what is wanted from a circuit that works: it is put through every state that it can reach, and the
//! fewest rules that fit what it did are written down.

use std::collections::HashMap;

use circuit::{DeviceId, Positions};
use content::controls::{Rule, Wanted};
use content::kind::Key;
use words::{Finding, finding};

use super::bench::{Bench, Move, Tester};
use super::flaw::Press;
use super::{Doing, Scheme};

#[derive(Clone, Copy)]
enum Condition {
    Was(DeviceId, u8),
    WasDoing(usize, Doing),
    Is(DeviceId, u8),
}

/// A change, as far as a rule can tell it from others, with all that one output has been seen to do after it.
struct Case<'a> {
    seen: &'a Move,
    results: Vec<Doing>,
}

impl Move {
    fn meets(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| match *condition {
            Condition::Was(input, state) => self.before.positions.state(input) == state,
            Condition::WasDoing(output, doing) => self.before.doing[output] == doing,
            Condition::Is(input, state) => self.after.positions.state(input) == state,
        })
    }

    fn is_a_wait(&self) -> bool {
        self.press == Press::Wait
    }
}

impl Scheme {
    fn moves(&self) -> Vec<Move> {
        Bench::new(self, self.sound(), Tester::Inspector).moves(Positions::default())
    }

    fn inputs(&self) -> Vec<DeviceId> {
        self.switches().chain(self.overloads()).map(|(id, _)| id).collect()
    }

    /// What the inspector can say of a circuit with no work order.
    pub(crate) fn hazards_and_idle_loads(&self) -> Vec<Finding> {
        let tags = self.tags(self.sound());
        if !tags.is_empty() {
            return tags.iter().map(|tag| tag.account()).collect();
        }
        let (moves, mut findings) = (self.moves(), Vec::new());
        for (index, output) in self.outputs.iter().enumerate().filter(|(_, it)| !it.is_open_in(self.sound()))
        {
            let doings = || moves.iter().map(|it| it.after.doing[index]);
            let load = self.netlist.title(output.device);
            if let Some(doing) = doings().find(|doing| matches!(doing, Doing::Humming | Doing::Weak)) {
                findings.push(finding!("sandbox-tag-starved", load, humming = doing == Doing::Humming));
            } else if !doings().any(Doing::is_working) {
                findings.push(finding!("sandbox-tag-never-on", load));
            }
        }
        findings.dedup();
        findings
    }

    /// For each of its motors and loads, in the order of the job's.
    pub(crate) fn observed_wants(&self) -> Vec<Wanted> {
        let moves = self.moves();
        (0..self.outputs.len()).map(|output| self.wanted_of(output, &moves)).collect()
    }

    fn wanted_of(&self, output: usize, moves: &[Move]) -> Wanted {
        let mut stops = self.inputs();
        stops.retain(|&input| {
            let kind = &self.source(input).kind;
            let mut held = moves.iter().filter(|it| it.after.positions.state(input) != 0);
            (kind.momentary || kind.is_overload()) && held.all(|it| !it.after.doing[output].is_working())
        });
        let free = moves.iter().filter(|it| stops.iter().all(|&stop| it.after.positions.state(stop) == 0));
        let (mut cases, mut rules) = (self.cases(output, free), Vec::new());
        while let Some(changed) = cases.iter().position(|it| it.results != [it.seen.before.doing[output]]) {
            // A rule that does not ask for a wait fits one too, so a wait that is otherwise the same goes first.
            let (all, results) = (self.conditions_of(cases[changed].seen), &cases[changed].results);
            let twin = cases
                .iter()
                .position(|it| it.seen.is_a_wait() && it.seen.meets(&all) && it.results != *results);
            let Case { seen, results } = &cases[twin.unwrap_or(changed)];
            let (waited, results) = (seen.is_a_wait(), results.clone());
            let fits = |case: &Case<'_>, conditions: &[Condition]| {
                (case.seen.is_a_wait() || !waited) && case.seen.meets(conditions)
            };
            let mut conditions = self.conditions_of(seen);
            let mut next = 0;
            while next < conditions.len() {
                let left_out = conditions.remove(next);
                if cases.iter().any(|case| case.results != results && fits(case, &conditions)) {
                    conditions.insert(next, left_out);
                    next += 1;
                }
            }
            cases.retain(|case| !fits(case, &conditions));
            rules.push(self.rule(&conditions, waited, &results));
        }
        Wanted { stopped_by: stops.into_iter().map(|id| self.device_name(id)).collect(), rules }
    }

    fn cases<'a>(&self, output: usize, moves: impl Iterator<Item = &'a Move>) -> Vec<Case<'a>> {
        let (inputs, mut places, mut cases) = (self.inputs(), HashMap::new(), Vec::new());
        for seen in moves {
            let states =
                inputs.iter().map(|&id| [&seen.before, &seen.after].map(|it| it.positions.state(id)));
            let key = (Vec::from_iter(states), &seen.before.doing, seen.is_a_wait());
            let place = *places.entry(key).or_insert(cases.len());
            if place == cases.len() {
                cases.push(Case { seen, results: Vec::new() });
            }
            let results = &mut cases[place].results;
            results.push(seen.after.doing[output]);
            results.sort_by_key(|&doing| doing as u8);
            results.dedup();
        }
        cases
    }

    /// All that a rule could say of a move, with what it would rather not say first.
    fn conditions_of(&self, seen: &Move) -> Vec<Condition> {
        let inputs = self.inputs();
        let was = inputs.iter().map(|&id| Condition::Was(id, seen.before.positions.state(id)));
        let was_doing =
            seen.before.doing.iter().enumerate().map(|(output, &it)| Condition::WasDoing(output, it));
        let is = inputs.iter().map(|&id| Condition::Is(id, seen.after.positions.state(id)));
        was.chain(was_doing).chain(is).collect()
    }

    fn rule(&self, conditions: &[Condition], waited: bool, results: &[Doing]) -> Rule {
        let is = results.iter().map(|doing| Key::from(doing.keyword())).collect();
        let mut rule = Rule { when: Default::default(), was: Default::default(), waited, is };
        let named = |input: DeviceId, state: u8| {
            let state = self.source(input).kind.states.keys()[usize::from(state)].clone();
            (Key::from(self.device_name(input).as_str()), state)
        };
        for &condition in conditions {
            match condition {
                Condition::Was(input, state) => rule.was.extend([named(input, state)]),
                Condition::Is(input, state) => rule.when.extend([named(input, state)]),
                Condition::WasDoing(output, doing) => {
                    rule.was.insert(self.job.wanted.keys()[output].clone(), doing.keyword().into());
                }
            }
        }
        rule
    }
}
