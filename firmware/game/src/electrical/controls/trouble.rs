//! A trouble call: dealing its fault, weighing readings, the coach's hints, naming and the repair.

use std::cell::OnceCell;

use content::{DeviceName, MeterFunction};
use words::{Finding, finding, listed};

use super::coach::{Advice, Case, Knowledge, Proved, next_change, prove};
use super::faults::{self, Fault};
use super::job::{Work, wiring_of};
use super::{Controls, ControlsFault, ControlsPane, ControlsTool, Scheme};
use crate::electrical::live::Aim;
use crate::rules::Turn;
use crate::shuffle::shuffle;
use crate::{Cue, Voice};

/// The last ends the job.
const MOST_WRONG_NAMES: usize = 3;

pub(super) struct Trouble {
    pub faults: Vec<Fault>,
    pub planted: usize,
    pub proved: Proved,
    pub known: Knowledge,
    /// Worked out when it is first asked for, and kept until it has been followed or overtaken.
    advice: OnceCell<Option<Advice>>,
    /// The present advice has been paid for.
    is_advised: bool,
    /// Each place once, however the buttons were worked while the probes were there.
    pub readings: Vec<Aim>,
    pub hints: u32,
    /// A hint named the fault.
    pub is_coached: bool,
    pub misnamed: Vec<usize>,
    pub is_found: bool,
    pub wasted_parts: Vec<DeviceName>,
    pub is_repaired: bool,
}

impl Trouble {
    /// Each kind of fault that the equipment can have is as likely as any other.
    pub fn deal(scheme: &Scheme, random: &mut fastrand::Rng) -> Option<Self> {
        let faults = faults::all(scheme);
        let (mut kinds, mut order) = (ControlsFault::ALL, Vec::from_iter(0..faults.len()));
        shuffle(&mut kinds, random);
        shuffle(&mut order, random);
        order.sort_by_key(|&index| kinds.iter().position(|&kind| kind == faults[index].kind));
        let (planted, proved) =
            order.into_iter().find_map(|index| Some((index, prove(scheme, &faults, index)?)))?;
        Some(Self {
            faults,
            planted,
            known: proved.at_first.clone(),
            proved,
            advice: OnceCell::new(),
            is_advised: false,
            readings: Vec::new(),
            hints: 0,
            is_coached: false,
            misnamed: Vec::new(),
            is_found: false,
            wasted_parts: Vec::new(),
            is_repaired: false,
        })
    }

    pub fn fault(&self) -> &Fault {
        &self.faults[self.planted]
    }

    fn case<'a>(&'a self, scheme: &'a Scheme) -> Case<'a> {
        Case { scheme, faults: &self.faults, planted: self.planted, complaint: &self.proved.complaint }
    }

    /// By their indices.
    pub fn of_kind(&self, kind: ControlsFault) -> impl Iterator<Item = usize> {
        (0..self.faults.len()).filter(move |&index| self.faults[index].kind == kind)
    }

    fn rethink(&mut self) {
        self.advice.take();
        self.is_advised = false;
    }
}

impl Controls {
    pub(super) fn trouble(&self) -> Option<&Trouble> {
        match &self.work {
            Work::Trouble(trouble) => Some(trouble),
            Work::Build(_) => None,
        }
    }

    /// What the customer did, and what happened.
    pub fn complaint(&self) -> Option<Finding> {
        Some(self.scheme.complaint(&self.trouble()?.proved.complaint))
    }

    /// The same text for two calls on one job that have the same fault.
    pub fn fingerprint(&self) -> String {
        format!("{:?}", self.trouble().map(|trouble| trouble.planted))
    }

    pub fn can_name_fault(&self) -> bool {
        self.trouble().is_some_and(|trouble| !trouble.is_found)
    }

    /// Where this equipment could have a fault of this kind.
    pub fn places_of(&self, kind: ControlsFault) -> Vec<Finding> {
        let Some(trouble) = self.trouble() else { return Vec::new() };
        trouble.of_kind(kind).map(|index| trouble.faults[index].place.clone()).collect()
    }

    /// None once the readings single the fault out.
    pub(super) fn advice(&self) -> Option<&Advice> {
        let trouble = self.trouble().filter(|trouble| !trouble.known.is_certain())?;
        let advise =
            || trouble.case(&self.scheme).advise(&trouble.known, self.live.contacts(), self.live.is_locked());
        trouble.advice.get_or_init(advise).as_ref()
    }

    /// A hint takes several moves to carry out, so it stays up until its reading is taken.
    pub(super) fn is_following_coach(&self) -> bool {
        self.trouble().is_some_and(|trouble| trouble.is_advised)
            && self.notice.as_ref().is_some_and(|it| it.voice == Voice::Hint)
    }

    /// Whether the readings, and what the equipment has been seen to do, leave only one fault.
    pub fn is_singled_out(&self) -> bool {
        self.trouble().is_some_and(|trouble| trouble.known.is_certain())
    }

    pub(super) fn weigh_behavior(&mut self) {
        let Work::Trouble(trouble) = &mut self.work else { return };
        if !trouble.is_found && self.live.is_energized() {
            let mut known = trouble.known.clone();
            trouble.case(&self.scheme).watch(&mut known, self.live.contacts());
            trouble.known = known;
        }
    }

    pub(super) fn weigh_reading(&mut self, aim: Aim) {
        let was_following = self.is_following_coach();
        let Work::Trouble(trouble) = &mut self.work else { return };
        if trouble.is_found {
            return;
        }
        if !trouble.readings.iter().any(|earlier| earlier.is_same(&aim)) {
            trouble.readings.push(aim);
        }
        let (contacts, mut known) = (self.live.contacts(), trouble.known.clone());
        trouble.case(&self.scheme).take_in(&mut known, contacts, aim.function, aim.ends);
        let is_followed = |advice: &Advice| {
            aim.is_same(&Aim { function: advice.function, ends: advice.ends, wire: None })
                && next_change(&self.scheme, &advice.setup, &contacts).is_none()
                && self.timers.next_due().is_none()
        };
        if known != trouble.known
            || trouble.advice.get().is_some_and(|it| it.as_ref().is_none_or(is_followed))
        {
            trouble.known = known;
            trouble.rethink();
            if was_following {
                self.notice = None;
                self.pointed.clear();
            }
        }
    }

    pub(super) fn coach(&mut self, turn: &mut Turn) {
        let advice = self.advice().cloned();
        let Work::Trouble(trouble) = &mut self.work else { return };
        if trouble.is_found {
            return;
        }
        let Some(advice) = advice else {
            trouble.hints += u32::from(!std::mem::replace(&mut trouble.is_coached, true));
            let text = finding!("controls-hint-fault", fault = trouble.fault().title());
            return self.tell(Voice::Hint, text, turn.now);
        };
        trouble.hints += u32::from(!std::mem::replace(&mut trouble.is_advised, true));
        let text = finding!(
            "controls-hint-reading",
            suspects = trouble.known.suspects.len(),
            reading = self.advice_in_words(&advice)
        );
        self.tell(Voice::Hint, text, turn.now);
        self.pointed = advice.ends.into();
    }

    fn advice_in_words(&self, advice: &Advice) -> Finding {
        let scheme = &self.scheme;
        let is_live = advice.function != MeterFunction::Ohms;
        let mut steps = vec![finding!("controls-do-prepare", live = is_live)];
        steps.extend(advice.setup.iter().map(|&(id, state)| {
            if scheme.source(id).kind.momentary {
                finding!("controls-do-hold", name = scheme.netlist.title(id))
            } else {
                scheme.setting_in_words(id, state)
            }
        }));
        if is_live && !advice.setup.is_empty() {
            steps.extend(scheme.timer().map(|_| finding!("controls-do-wait")));
        }
        let [from, to] = advice.ends.map(|end| scheme.netlist.label(end));
        finding!("controls-do-read", steps = listed(steps), function = advice.function.symbol(), from, to)
    }

    pub(super) fn name_fault(&mut self, place: usize, turn: &mut Turn) {
        let (ControlsPane::Places(kind), Work::Trouble(trouble)) = (self.pane, &mut self.work) else {
            return;
        };
        if trouble.is_found {
            return;
        }
        let Some(named) = trouble.of_kind(kind).nth(place) else { return };
        self.pane = ControlsPane::Work;
        self.pointed.clear();
        trouble.rethink();
        let fault = trouble.faults[named].title();
        if named == trouble.planted {
            trouble.is_found = true;
            turn.play(Cue::Right);
            return self.tell(Voice::Success, finding!("controls-found", fault), turn.now);
        }
        turn.play(Cue::Wrong);
        trouble.misnamed.push(named);
        // What is left by guessing has still to be shown by a reading.
        if trouble.known.suspects.contains(&named) {
            trouble.known.suspects.retain(|&suspect| suspect != named);
            trouble.known.is_measured = false;
        }
        let left = MOST_WRONG_NAMES.saturating_sub(trouble.misnamed.len());
        turn.finished = left == 0;
        self.warn(finding!("controls-wrong-name", fault, left), turn.now);
    }

    pub(super) fn repair(&mut self, name: &DeviceName, turn: &mut Turn) {
        let Some((id, _)) = self.scheme.netlist.device(name) else { return };
        if self.tool != ControlsTool::Repair || self.is_done() || !self.locking().may_touch_wires(turn) {
            return;
        }
        let Work::Trouble(trouble) = &mut self.work else { return };
        if trouble.fault().at.iter().any(|end| end.device == id) {
            return self.make_sound(turn);
        }
        if !trouble.wasted_parts.contains(name) {
            trouble.wasted_parts.push(name.clone());
        }
        turn.play(Cue::Wrong);
        self.warn(finding!("controls-part-was-sound", name = self.scheme.netlist.title(id)), turn.now);
    }

    /// Takes the fault out, and closes whatever it had opened.
    pub(super) fn make_sound(&mut self, turn: &mut Turn) {
        let (Ok(wiring), Work::Trouble(trouble)) =
            (wiring_of(&self.scheme, self.scheme.sound().clone()), &mut self.work)
        else {
            return;
        };
        trouble.is_repaired = true;
        let (kind, opened) = (trouble.fault().kind, trouble.fault().opened);
        self.live.replace_wiring(wiring);
        let trip = opened.and_then(|opened| self.live.set_state(opened, 0, &mut self.timers, turn));
        self.follow(trip, turn);
        turn.play(Cue::JobDone);
        self.tell(Voice::Success, finding!("controls-repaired", kind = kind.keyword()), turn.now);
    }
}
