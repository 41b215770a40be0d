//! The score of a lab job, and the notes for its report.

use content::wall::{CableName, CableType, End, Wall};
use words::{Finding, finding};

use super::{Lab, Trouble, cabling};
use crate::electrical::wall::passes;
use crate::rules::Rules;
use crate::{Cap, Note, PhaseResult};

const FAILED_INSPECTION: u32 = 100;
const HINT: u32 = 25;
const LEAST_FOR_A_PASS: u32 = 200;
/// For each time that the breaker is closed on a short, and once for ohms before proving dead.
const LAPSE: u32 = 100;
const WASTEFUL_CABLE: u32 = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub inspection: u32,
    pub safety: u32,
    pub material: u32,
}

impl Marks {
    pub const FULL: Self = Self { inspection: 600, safety: 300, material: 100 };
}

impl Lab {
    /// A wall that has not passed earns nothing, nor does unsafe work.
    pub fn marks(&self) -> Marks {
        let (record, full) = (&self.record, Marks::FULL);
        if !record.passed || self.lockout.violation.is_some() {
            return Marks::default();
        }
        let help = FAILED_INSPECTION * record.failed_inspections
            + HINT * record.hints
            + self.trouble.as_ref().map_or(0, Trouble::points_lost);
        Marks {
            inspection: full.inspection.saturating_sub(help).max(LEAST_FOR_A_PASS),
            safety: full.safety.saturating_sub(self.safety_lost()),
            material: full.material.saturating_sub(WASTEFUL_CABLE * record.wasteful_cables.len() as u32),
        }
    }

    fn safety_lost(&self) -> u32 {
        LAPSE * (self.record.closed_on_short + u32::from(self.lockout.ohms_unproved))
    }

    pub(super) fn safety_caps(&self) -> Vec<Cap> {
        if self.lockout.violation.is_some() || self.safety_lost() >= Marks::FULL.safety {
            vec![Cap::Unsafe]
        } else if self.safety_lost() > 0 {
            vec![Cap::SafetyDeduction]
        } else {
            Vec::new()
        }
    }

    pub(super) fn findings(&self) -> Vec<Note> {
        let (record, mut notes) = (&self.record, self.trouble_notes());
        if let Some(violation) = self.lockout.violation {
            notes.push(Note::mistake(violation.code(), finding!("lab-unsafe", violation = violation.code())));
        }
        if record.passed {
            notes.push(Note::right(finding!("lab-note-passed", failed = record.failed_inspections)));
        }
        for tag in &record.tags {
            let finding =
                finding!("lab-note-tag", place = self.wall.title_of(&tag.place), tag = tag.account());
            notes.push(Note::mistake(tag.rule.code(), finding));
        }
        if record.closed_on_short > 0 {
            notes.push(Note::mistake("closed-on-short", finding!("lab-note-closed-on-short")));
        }
        if self.lockout.ohms_unproved {
            notes.push(Note::mistake("ohms-unproved", finding!("lab-note-ohms-unproved")));
        }
        notes.extend(record.wasteful_cables.iter().map(|waste| Note::mistake("wasted-cable", waste.clone())));
        if record.hints > 0 {
            notes.push(Note::remark(finding!("lab-note-hints", points = HINT * record.hints)));
        }
        notes
    }

    pub(crate) fn result(&self) -> PhaseResult {
        let Marks { inspection, safety, material } = self.marks();
        let mut walls: Vec<_> = self.record.first_failed.iter().chain([&self.wall]).cloned().collect();
        walls.dedup();
        PhaseResult {
            score: inspection + safety + material,
            tally: self.tally(),
            failed: !self.record.passed || self.lockout.violation.is_some(),
            trips: self.record.closed_on_short,
            notes: self.findings(),
            walls,
            meter_log: self.live.meter().log.clone(),
            ..PhaseResult::default()
        }
    }
}

/// Of a wall that passes: each cable that it would pass without, or with a lighter one in its place.
pub(crate) fn wasteful_cables(wall: &Wall) -> Vec<Finding> {
    let (mut wasteful, mut leaner) = (Vec::new(), wall.clone());
    for (name, cable) in &wall.cables {
        let (size, from, to) = (cable.kind.keyword(), wall.title_of(&cable.from), wall.title_of(&cable.to));
        let without = cabling::without_cable(&leaner, name);
        if passes(&without) {
            leaner = without;
            wasteful.push(finding!("lab-note-needless", size, from, to));
        } else if let Some(lighter) =
            CableType::ALL.iter().find(|&&it| with_lighter(&leaner, name, it).is_some_and(|it| passes(&it)))
        {
            wasteful.push(finding!("lab-note-heavy", size, from, to, lighter = lighter.keyword()));
        }
    }
    wasteful
}

/// None unless `kind` is lighter, and any conductor that it lacks is only capped.
fn with_lighter(wall: &Wall, name: &CableName, kind: CableType) -> Option<Wall> {
    let mut wall = wall.clone();
    let cable = wall.cables.get_mut(name)?;
    let old = std::mem::replace(&mut cable.kind, kind);
    if kind == old || kind.awg() < old.awg() || kind.conductors().len() > old.conductors().len() {
        return None;
    }
    for &color in old.conductors().iter().filter(|color| !kind.conductors().contains(color)) {
        let end = End::Cable(name.clone(), color).name();
        for made in wall.makeup.values_mut() {
            made.splices.retain(|held| *held != [end.clone()]);
            if made.screws.values().chain(&made.splices).any(|held| held.contains(&end)) {
                return None;
            }
        }
    }
    Some(wall)
}
