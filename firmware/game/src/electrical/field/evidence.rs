//! What the readings so far establish, and so whether a name is a diagnosis or a guess.

use circuit::CircuitError;

use super::FieldJob;
use super::catalog::{FaultId, Name};
use super::readings::Taken;
use super::suspects::{Theory, misfit};
use super::trial::Trial;

/// What the suspects of one branch come to.
pub(super) enum Conclusion {
    /// This reading would narrow them.
    Open(Box<Trial>),
    /// Every theory that is left holds this fault.
    Certain(Name),
    /// Others fit too, but no reading tells them apart.
    Alike(Name),
}

impl FieldJob {
    /// Whether the readings single out a fault that has not been named. It does not say which.
    pub fn is_ready_to_name(&self) -> bool {
        let is_ready = |branch| self.has_bearing(branch) && self.is_decided(branch);
        *self.ready_to_name.get_or_init(|| self.open_branches().any(is_ready))
    }

    /// The branches that have a fault still to find.
    pub(super) fn open_branches(&self) -> impl Iterator<Item = usize> + '_ {
        let theories = &self.suspects.theories;
        (0..theories.len()).filter(|&it| theories[it].iter().flatten().any(|id| !self.found.contains(id)))
    }

    /// `branch` must be open.
    pub(super) fn conclusion(&self, branch: usize) -> Result<Conclusion, CircuitError> {
        let names = self.suspects.names(self.premises(), branch, &self.found);
        let theories = &self.suspects.theories[branch];
        // The fault that the customer noticed comes before one that hides behind it.
        let unfound = theories[0].iter().filter(|id| !self.found.contains(id));
        let mut likely = unfound.map(|&id| self.premises().faults[id].name);
        if let Some(name) = likely.clone().find(|&name| self.is_certain(branch, name)) {
            return Ok(Conclusion::Certain(name));
        }
        let theories: Vec<_> = theories.iter().map(Vec::as_slice).collect();
        Ok(match self.search(branch).best(&theories)? {
            Some(trial) => Conclusion::Open(trial.into()),
            None => Conclusion::Alike(likely.next().unwrap_or(names[0])),
        })
    }

    /// Whether a fault of this branch is left to name, and needs no further reading.
    pub(super) fn is_decided(&self, branch: usize) -> bool {
        self.open_branches().any(|it| it == branch)
            && matches!(self.conclusion(branch), Ok(Conclusion::Certain(_) | Conclusion::Alike(_)))
    }

    /// Records what the student had to go on, in naming a fault rightly.
    pub(super) fn weigh_name(&mut self, branch: usize, name: Name) {
        let theories: Vec<_> = self.suspects.theories[branch].iter().map(Vec::as_slice).collect();
        let could_be_another =
            !self.is_certain(branch, name) && matches!(self.search(branch).best(&theories), Ok(Some(_)));
        let mut probed = self.taken.iter().flat_map(|it| it.aim.ends);
        let was_probed = probed.any(|end| self.premises().branch_at(end) == Some(branch));
        let has_bearing = self.has_bearing(branch);
        self.record.guesses += u32::from(could_be_another && !was_probed);
        self.record.unmeasured |= !has_bearing;
        self.record.named_early |= could_be_another && has_bearing;
        self.record.coached |= self.given_away.contains(&branch);
    }

    /// Whether any reading bears on a fault that is still to find.
    pub fn has_telling_reading(&self) -> bool {
        self.open_branches().any(|branch| self.has_bearing(branch))
    }

    /// Whether any reading on the branch has shown trouble, or ruled a suspect out.
    pub(super) fn has_bearing(&self, branch: usize) -> bool {
        self.taken_on(branch).any(|it| it.showed_fault || !it.ruled_out.is_empty())
    }

    pub(super) fn is_certain(&self, branch: usize, name: Name) -> bool {
        self.suspects.theories[branch].iter().all(|theory| self.holds(theory, name))
    }

    /// Whether a reading has plainly differed from what `theory` would give without `name`.
    pub(super) fn has_shown(&self, branch: usize, theory: &[FaultId], name: Name) -> bool {
        let without = self.without(theory, name);
        self.taken_on(branch).any(|it| {
            misfit(self.premises(), &without, &it.arrangement, &it.aim, it.entry.reading)
                .is_ok_and(|margins| margins > 1.0)
        })
    }

    pub(super) fn holds(&self, theory: &[FaultId], name: Name) -> bool {
        theory.iter().any(|&id| self.premises().faults[id].name == name)
    }

    pub(super) fn without(&self, theory: &[FaultId], name: Name) -> Theory {
        theory.iter().copied().filter(|&id| self.premises().faults[id].name != name).collect()
    }

    fn taken_on(&self, branch: usize) -> impl Iterator<Item = &Taken> {
        self.taken.iter().filter(move |it| it.branch == Some(branch))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use content::Tier;

    use super::*;
    use crate::field::suspects::on_branch;
    use crate::field::{self, Code};
    use crate::rules::{Rules, Turn};

    #[test]
    fn the_coach_names_a_fault_only_after_a_reading_that_shows_it() {
        for code in Tier::ALL.iter().flat_map(|&tier| (0..60).map(move |serial| Code::new(tier, serial))) {
            let level = field::job(code).unwrap();
            let mut job = FieldJob::new(field::call(&level).unwrap(), code.tier(), false).unwrap();
            let mut turn = Turn::default();
            while !job.all_found() {
                turn.now += Duration::from_secs(1);
                job.tick(&mut turn);
                let found = job.found.len();
                job.act(&job.next_move().unwrap(), &mut turn);
                if let Some(&id) = job.found.get(found) {
                    let fault = &job.premises().faults[id];
                    let truth = on_branch(job.premises(), &job.brief.planted, fault.branch);
                    assert!(job.has_shown(fault.branch, &truth, fault.name), "{code}: {:?}", fault.name);
                }
            }
        }
    }
}
