//! A trouble call: a finished wall with one fault in it, to be found, named and put right.

mod naming;
mod search;
mod steps;
#[cfg(test)]
mod tests;
mod tools;

use std::cell::OnceCell;

use circuit::Load;
use content::wall::{BoxName, TroubleKind, Wall};
use words::Finding;

pub use self::naming::kind_title;
use self::search::Check;
pub use self::tools::Sensed;
use crate::NetlistError;
use crate::electrical::wall::WallCircuit;
use crate::electrical::wall::trouble::{Cause, Complaints, Defect, Fault, Symptom, possible_faults};

/// How much the student has to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Knowledge {
    Complaint,
    /// A reading has shown the trouble or was taken beside it, or its miswired box has been opened.
    Evidence,
    Named {
        on_evidence: bool,
    },
}

pub struct Trouble {
    fault: Fault,
    symptoms: Vec<Symptom>,
    /// Every fault that the wall could have, this one included.
    possible: Vec<Fault>,
    /// Until it is put right.
    defect: Option<Defect>,
    knowledge: Knowledge,
    wrong_names: u32,
    /// A hint said where it is.
    coached: bool,
    uncovered: Vec<BoxName>,
    heater: Option<Load>,
    /// What the tester or the pen has just shown.
    sensed: Option<Sensed>,
    /// The coach's readings, worked out when they are first wanted, and how many have been taken.
    checks: OnceCell<Vec<Check>>,
    checks_taken: usize,
    hinted_check: Option<usize>,
}

/// The kind, the key and the title of each fault that would show and can be found, kind by kind.
pub(crate) fn findable_faults(wall: &Wall) -> Result<Vec<(TroubleKind, String, Finding)>, NetlistError> {
    let built = WallCircuit::new(wall)?;
    let (complaints, mut found) =
        (Complaints::new(wall, &built)?, Vec::<(TroubleKind, String, Finding)>::new());
    for fault in possible_faults(wall, &built) {
        let is_new = found.iter().all(|(_, key, _)| *key != fault.key());
        if is_new && search::is_findable(wall, &fault, &complaints.symptoms(&fault)?)? {
            let title = words::finding!(
                "sandbox-job-fault-at",
                kind = kind_title(fault.kind),
                place = fault.place(wall)
            );
            found.push((fault.kind, fault.key(), title));
        }
    }
    found.sort_by_key(|&(kind, ..)| kind);
    Ok(found)
}

impl Trouble {
    /// Each kind is as likely as any other that this wall can have. None if it can have none of them.
    /// If any faults are `planted`, it is one of those.
    pub(crate) fn deal(
        wall: &Wall,
        kinds: &[TroubleKind],
        planted: &[String],
        random: &mut fastrand::Rng,
    ) -> Result<Option<Self>, NetlistError> {
        let built = WallCircuit::new(wall)?;
        let (mut possible, mut kinds) = (possible_faults(wall, &built), kinds.to_vec());
        random.shuffle(&mut kinds);
        let mut order: Vec<_> =
            (0..possible.len()).filter(|&index| kinds.contains(&possible[index].kind)).collect();
        order.retain(|&index| planted.is_empty() || planted.contains(&possible[index].key()));
        random.shuffle(&mut order);
        order.sort_by_key(|&index| kinds.iter().position(|&kind| kind == possible[index].kind));
        let complaints = Complaints::new(wall, &built)?;
        for index in order {
            let symptoms = complaints.symptoms(&possible[index])?;
            if search::is_findable(wall, &possible[index], &symptoms)? {
                return Ok(Some(Self::new(possible[index].clone(), symptoms, std::mem::take(&mut possible))));
            }
        }
        Ok(None)
    }

    fn new(fault: Fault, symptoms: Vec<Symptom>, possible: Vec<Fault>) -> Self {
        Self {
            defect: fault.defect().cloned(),
            fault,
            symptoms,
            possible,
            knowledge: Knowledge::Complaint,
            wrong_names: 0,
            coached: false,
            uncovered: Vec::new(),
            heater: None,
            sensed: None,
            checks: OnceCell::new(),
            checks_taken: 0,
            hinted_check: None,
        }
    }

    pub(super) fn wall_as_found(&self, sound: &Wall) -> Wall {
        match &self.fault.cause {
            Cause::Hidden(_) => sound.clone(),
            Cause::Miswired(wall) => Wall::clone(wall),
        }
    }

    pub(super) fn kind_and_site(&self) -> (TroubleKind, &super::Site) {
        (self.fault.kind, &self.fault.site)
    }

    pub fn is_named(&self) -> bool {
        matches!(self.knowledge, Knowledge::Named { .. })
    }

    pub fn is_covered(&self, place: &BoxName) -> bool {
        !self.uncovered.contains(place)
    }

    pub fn sensed(&self) -> Option<&Sensed> {
        self.sensed.as_ref()
    }

    pub(super) fn has_begun(&self) -> bool {
        !self.uncovered.is_empty() || self.knowledge != Knowledge::Complaint || self.wrong_names > 0
    }

    pub(super) fn put_tools_down(&mut self) {
        self.sensed = None;
    }

    pub(super) fn uncover(&mut self, place: &BoxName) {
        if self.is_covered(place) {
            self.uncovered.push(place.clone());
        }
        if self.fault.defect().is_none() && self.fault.site == super::Site::Box(place.clone()) {
            self.note_evidence();
        }
    }

    fn note_evidence(&mut self) {
        if self.knowledge == Knowledge::Complaint {
            self.knowledge = Knowledge::Evidence;
        }
    }
}
