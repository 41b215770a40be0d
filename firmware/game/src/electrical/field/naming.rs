//! Naming a fault and its place. Where no reading could tell two apart, either counts.

use words::finding;

use super::catalog::{FaultId, Name, Place};
use super::suspects::on_branch;
use super::titles::repair_title;
use super::trial::Search;
use super::{FaultKind, FieldJob, Location, Pane};
use crate::rules::Turn;
use crate::{Cue, Voice};

/// So that trying every name is no strategy, this many wrong ones send the job to inspection.
const MOST_WRONG_NAMES: usize = 3;

impl FieldJob {
    /// Where this circuit could have a fault of this kind.
    pub fn places(&self, kind: FaultKind) -> Vec<Location> {
        self.places_of(kind).into_iter().map(|place| self.premises().location(place)).collect()
    }

    pub(super) fn places_of(&self, kind: FaultKind) -> Vec<Place> {
        let names = self.premises().faults.iter().map(|fault| fault.name);
        let mut places: Vec<_> = names.filter(|name| name.kind == kind).map(|name| name.place).collect();
        places.dedup();
        places
    }

    pub(super) fn name_fault(&mut self, place: usize, turn: &mut Turn) {
        let Pane::Places(kind) = self.pane else { return };
        let Some(name) = self.places_of(kind).get(place).map(|&place| Name { kind, place }) else { return };
        let brief = self.brief.clone();
        let premises = &brief.premises;
        self.pane = Pane::Workspace;
        if self.found.iter().any(|&id| premises.faults[id].name == name) {
            return self.warn(finding!("outcome-found-already"), turn.now);
        }
        let unfound: Vec<_> = brief.planted.iter().copied().filter(|id| !self.found.contains(id)).collect();
        let exact = unfound.iter().copied().find(|&id| premises.faults[id].name == name);
        let right = exact.or_else(|| unfound.iter().copied().find(|&id| self.reads_like(id, name)));
        turn.play(if right.is_some() { Cue::Right } else { Cue::Wrong });
        self.rethink();
        let Some(id) = right else {
            let branch = premises.faults.iter().find(|fault| fault.name == name).map(|fault| fault.branch);
            let nearest = unfound.iter().min_by_key(|&&id| Some(premises.faults[id].branch) != branch);
            self.record.misnamed.extend(nearest.map(|&id| (premises.describe(name), id)));
            for theories in &mut self.suspects.theories {
                theories.retain(|theory| theory.iter().all(|&id| premises.faults[id].name != name));
            }
            let text = match MOST_WRONG_NAMES.saturating_sub(self.record.misnamed.len()) {
                0 => return self.finish(turn),
                1 => finding!("outcome-last-wrong-name"),
                _ => finding!("outcome-wrong-name"),
            };
            return self.tell(Voice::Warning, text, Some(premises.describe(name)), turn.now);
        };
        self.branch = premises.faults[id].branch;
        self.weigh_name(self.branch, name);
        self.found.push(id);
        self.live.reveal(id);
        self.suspects.theories[self.branch].retain(|theory| theory.contains(&id));
        let name = premises.faults[id].name;
        let text = finding!("outcome-named", exact = exact.is_some(), fault = premises.describe(name));
        let advice = finding!(
            "outcome-repair-next",
            proved = self.checklist().live_again,
            repair = repair_title(name.kind)
        );
        self.tell(Voice::Success, text, (!self.is_exam()).then_some(advice), turn.now);
        self.stand_back(turn.now);
    }

    /// Whether `name`, in place of the planted fault `id`, would give the same complaint and readings.
    fn reads_like(&self, id: FaultId, name: Name) -> bool {
        let premises = self.premises();
        let branch = premises.faults[id].branch;
        let truth = on_branch(premises, &self.brief.planted, branch);
        let search = Search { taken: Vec::new(), ..self.search(branch) };
        let stands_in = |theory: &&Vec<FaultId>| {
            theory.iter().zip(&truth).all(|(&other, &planted)| match planted {
                _ if planted == id => premises.faults[other].name == name,
                _ => other == planted || !self.found.contains(&planted),
            })
        };
        // A fault that has been wired over reads like anything else that has.
        premises.conductors_of(id).all(|it| !self.work().pulled.contains(&it))
            && (self.brief.suspects.theories[branch].iter().filter(stands_in))
                .any(|theory| search.best(&[&truth, theory]) == Ok(None))
    }
}
