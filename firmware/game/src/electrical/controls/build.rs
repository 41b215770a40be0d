//! Wiring a job: running and pulling wires, calling the inspector, and the hints.

use content::TerminalName;
use words::finding;

use super::answer::Correction;
use super::job::Work;
use super::nets::Ends;
use super::scheme::wires_on;
use super::{Controls, ControlsPane, ControlsTool, Scheme, Tag};
use crate::electrical::wiring::{Change, ConductorId};
use crate::rules::Turn;
use crate::{Cue, Notice, Voice};

/// As many as it takes to lose every point for material.
const MOST_NEEDLESS: usize = 4;

#[derive(Default)]
pub(super) struct Build {
    pub passed: bool,
    pub failed_inspections: u32,
    /// Of the last inspection.
    tags: Vec<Tag>,
    /// The first of each sort, from every inspection.
    pub all_tags: Vec<Tag>,
    pub needless: Vec<Ends>,
    pub hints: u32,
    /// The failure that a hint last showed, and the wire that it then named.
    hinted: Option<(Tag, Option<Correction>)>,
}

impl Controls {
    fn build(&mut self) -> Option<&mut Build> {
        match &mut self.work {
            Work::Build(build) => Some(build),
            Work::Trouble(_) => None,
        }
    }

    pub fn tags(&self) -> &[Tag] {
        match &self.work {
            Work::Build(build) => &build.tags,
            Work::Trouble(_) => &[],
        }
    }

    pub fn failed_inspections(&self) -> u32 {
        match &self.work {
            Work::Build(build) => build.failed_inspections,
            Work::Trouble(_) => 0,
        }
    }

    pub fn can_undo(&self) -> bool {
        self.live.wiring().can_undo() && !self.is_done()
    }

    /// Runs a wire, or takes off the one that is there.
    pub(super) fn connect(&mut self, names: [&TerminalName; 2], turn: &mut Turn) {
        let [Ok(a), Ok(b)] = names.map(|name| self.scheme.netlist.terminal(name)) else { return };
        if self.tool != ControlsTool::Wire || a == b {
            return;
        }
        if self.is_done() {
            return self.warn(finding!("controls-already-passed"), turn.now);
        }
        if !self.locking().may_touch_wires(turn) {
            return;
        }
        let full =
            [a, b].into_iter().find(|&end| wires_on(self.circuit().wires(), end) >= Scheme::room_on(end));
        match (self.live.wiring().between([a, b]), full) {
            (Some(id @ ConductorId::Added(_)), _) => self.rewire(Change::Pull(id), turn),
            (Some(_), _) => self.warn(finding!("controls-already-wired"), turn.now),
            (None, Some(end)) => {
                let text = finding!(
                    "controls-screw-is-full",
                    screw = self.scheme.netlist.label(end),
                    room = Scheme::room_on(end)
                );
                self.warn(text, turn.now);
            }
            (None, None) => self.rewire(Change::Run(self.scheme.cut([a, b])), turn),
        }
    }

    pub(super) fn undo(&mut self, turn: &mut Turn) {
        if self.can_undo() && self.locking().may_touch_wires(turn) {
            self.rewire(Change::Undo, turn);
        }
    }

    fn rewire(&mut self, change: Change, turn: &mut Turn) {
        if let Err(cause) = self.live.rewire(change) {
            self.notice = Some(Notice::refused(cause, turn.now));
            return;
        }
        turn.play(if matches!(change, Change::Run(_)) { Cue::WireClick } else { Cue::WirePull });
        self.wires = self.scheme.dress(self.circuit().wires(), false);
    }

    pub(super) fn call_inspector(&mut self, turn: &mut Turn) {
        if self.is_done() || self.is_trouble_call() {
            return;
        }
        let tags = self.scheme.tags(self.circuit());
        let needless =
            if tags.is_empty() { self.scheme.needless(self.circuit(), MOST_NEEDLESS) } else { Vec::new() };
        let Some(build) = self.build() else { return };
        for tag in &tags {
            if build.all_tags.iter().all(|earlier| earlier.code != tag.code) {
                build.all_tags.push(tag.clone());
            }
        }
        build.passed = tags.is_empty();
        build.tags = tags;
        build.needless = needless;
        let has_passed = build.passed;
        build.failed_inspections += u32::from(!has_passed);
        // An exam's one inspection ends the job, and no sound says how it went.
        if self.is_exam {
            turn.finished = true;
        } else if has_passed {
            turn.play(Cue::JobDone);
        } else {
            turn.play(Cue::Wrong);
            self.pane = ControlsPane::Tags;
        }
    }

    /// The first hint at a failure shows it, and each further one names a wire. Only news costs points.
    pub(super) fn hint_at_wiring(&mut self, turn: &mut Turn) {
        let scheme = self.scheme.clone();
        let (tags, correction) =
            (scheme.tags(self.circuit()), scheme.next_correction(self.circuit().wires()));
        let Some(build) = self.build() else { return };
        let Some(tag) = tags.into_iter().next() else {
            build.hints += 1;
            return self.tell(Voice::Success, finding!("controls-hint-ready"), turn.now);
        };
        let is_known = build.hinted.as_ref().is_some_and(|(known, _)| *known == tag);
        let correction = if is_known { correction } else { None };
        let hint = Some((tag.clone(), correction));
        build.hints += u32::from(build.hinted != hint);
        build.hinted = hint;
        let Some(correction) = correction else {
            return self.tell(Voice::Hint, tag.fault, turn.now);
        };
        let [from, to] = correction.ends().map(|end| scheme.netlist.label(end));
        self.tell(
            Voice::Hint,
            finding!("controls-hint-wire", from, to, run = matches!(correction, Correction::Run(_))),
            turn.now,
        );
        self.pointed = correction.ends().into();
    }
}
