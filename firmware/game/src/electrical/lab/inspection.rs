//! Calling the inspector, and the hints that lead to what the inspector would tag.

use content::wall::{BoxName, EndName};
use words::finding;

use super::{Lab, LabPane, Opened, marks};
use crate::electrical::wall::{Tag, inspect};
use crate::rules::Turn;
use crate::{Cue, Voice};

/// The first hint at a fault names its box, and the second its wires.
pub(super) struct Hint {
    tag: Tag,
    names_wires: bool,
}

impl Lab {
    /// The box that a hint points to, and any of its wires.
    pub fn hinted(&self) -> Option<(&BoxName, &[EndName])> {
        if self.notice.as_ref()?.voice != Voice::Hint {
            return None;
        }
        let hint = self.hint.as_ref()?;
        Some((&hint.tag.place, if hint.names_wires { &hint.tag.ends } else { &[] }))
    }

    pub fn failed_inspections(&self) -> u32 {
        self.record.failed_inspections
    }

    /// None if it cannot be inspected, which the student is then told.
    fn inspected(&mut self, turn: &Turn) -> Option<Vec<Tag>> {
        let tags = inspect(&self.wall);
        if let Err(cause) = &tags {
            self.warn(finding!("lab-too-much", cause = cause.to_string()), turn.now);
        }
        Some(self.tag_for_defect().into_iter().chain(tags.ok()?).collect())
    }

    pub(super) fn call_inspector(&mut self, turn: &mut Turn) {
        if self.has_passed() || self.must_name_first() {
            return;
        }
        let Some(tags) = self.inspected(turn) else { return };
        self.tags = tags;
        self.look_at(Opened::Wall);
        // An exam's one inspection ends the job, and no sound says how it went.
        if self.is_exam {
            turn.finished = true;
        } else {
            turn.play(if self.tags.is_empty() { Cue::JobDone } else { Cue::Wrong });
        }
        if self.tags.is_empty() {
            return self.pass();
        }
        self.record.failed_inspections += 1;
        self.record.first_failed.get_or_insert_with(|| self.wall.clone());
        for tag in &self.tags {
            if !self
                .record
                .tags
                .iter()
                .any(|earlier| (earlier.rule, &earlier.place) == (tag.rule, &tag.place))
            {
                self.record.tags.push(tag.clone());
            }
        }
        self.pane = LabPane::Tags;
    }

    fn pass(&mut self) {
        self.record.passed = true;
        if self.picks > content::wall::Picks::Nothing {
            self.record.wasteful_cables = marks::wasteful_cables(&self.wall);
        }
    }

    /// Only news costs points.
    pub(super) fn give_hint(&mut self, turn: &mut Turn) {
        if self.is_exam {
            return;
        }
        if self.is_searching() {
            return self.hint_at_fault(turn);
        }
        let Some(tags) = self.inspected(turn) else { return };
        let earlier = self.hint.take().filter(|hint| tags.contains(&hint.tag));
        // An unfinished box explains whatever else is wrong.
        let first = tags.iter().find(|tag| tag.rule == crate::wall::Rule::LooseEnd).or(tags.first());
        let hint = match (earlier, first) {
            (Some(Hint { tag, names_wires }), _) => {
                self.record.hints += u32::from(!names_wires);
                Hint { tag, names_wires: true }
            }
            (None, Some(tag)) => {
                self.record.hints += 1;
                Hint { tag: tag.clone(), names_wires: false }
            }
            (None, None) => {
                self.record.hints += u32::from(!self.has_passed());
                return self.tell(Voice::Success, finding!("lab-hint-ready"), turn.now);
            }
        };
        let text = if hint.names_wires {
            self.look_at(Opened::Box(hint.tag.place.clone()));
            hint.tag.fault.clone()
        } else {
            self.look_at(Opened::Wall);
            finding!("lab-hint-box", place = self.wall.title_of(&hint.tag.place))
        };
        self.tell(Voice::Hint, text, turn.now);
        self.hint = Some(hint);
    }
}
