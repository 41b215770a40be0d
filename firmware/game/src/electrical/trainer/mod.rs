//! The circuit mini-game, in its three modes: a policy over a [`LiveCircuit`] whose breaker trips on
//! any miswire. This file routes each action to the part that owns it.

mod breaker;
mod credit;
mod evidence;
mod explain;
mod hands;
mod math;
mod plan;
mod tray;
pub(crate) mod truth;

use std::rc::Rc;
use std::time::Duration;

use content::{Challenge, Mode, Tier};
use words::finding;

use self::evidence::Evidence;
pub use self::math::{MathDeck, Posed};
pub use self::tray::{Spool, Tray};
use super::live::{Breaker, CircuitAction, LiveCircuit, Policy, Settled, TouchProbes, TripsOn};
use super::wiring::ConductorId;
pub use crate::action::{DiagnoseStep, TrainerAction};
use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::{Action, Cap, Cue, Netlist, NetlistError, Note, Notice, Workbench};

const POLICY: Policy = Policy { trips_on: TripsOn::Overcurrent, touch_probes: TouchProbes::Stay };

pub struct Trainer {
    challenge: Challenge,
    tier: Tier,
    /// Nothing then points to a wire that is wrong or missing.
    is_exam: bool,
    live: LiveCircuit,
    pub tray: Tray,
    pub math: MathDeck,
    /// The meter is in hand, and the breaker behaves as a real one.
    probing: bool,
    trips: u32,
    /// The wires that the last trip found wrong.
    wrong: Vec<ConductorId>,
    notice: Option<Notice>,
    notes: Vec<Note>,
    evidence: Evidence,
}

impl Trainer {
    pub(crate) fn new(
        challenge: &Challenge,
        tier: Tier,
        is_exam: bool,
        random: &mut fastrand::Rng,
    ) -> Result<Self, NetlistError> {
        let netlist = Rc::new(Netlist::new(&challenge.devices, &challenge.wires)?);
        Ok(Self {
            live: LiveCircuit::new(hands::as_found(challenge, netlist)?, POLICY),
            tray: Tray::new(challenge, random)?,
            math: MathDeck::new(&challenge.math, random),
            challenge: challenge.clone(),
            tier,
            is_exam,
            probing: challenge.mode == Mode::Diagnose,
            trips: 0,
            wrong: Vec::new(),
            notice: None,
            notes: Vec::new(),
            evidence: Evidence::default(),
        })
    }

    pub fn mode(&self) -> Mode {
        self.challenge.mode
    }

    pub fn trips(&self) -> u32 {
        self.trips
    }

    pub fn step(&self) -> DiagnoseStep {
        match self.live.breaker() {
            _ if self.probing => DiagnoseStep::Probe,
            Breaker::Off | Breaker::FoundOn => DiagnoseStep::Fix,
            Breaker::HeldOff | Breaker::On { .. } | Breaker::Tripped { .. } => DiagnoseStep::Test,
        }
    }

    pub fn can_wire(&self) -> bool {
        self.live.breaker() == Breaker::Off && !self.probing
    }

    /// In Diagnose, the circuit is locked out and proved dead for as long as its wires can be touched.
    pub fn is_locked_out(&self) -> bool {
        self.mode() == Mode::Diagnose && self.can_wire()
    }

    pub fn can_undo(&self) -> bool {
        self.can_wire() && self.live.wiring().can_undo()
    }

    /// Each logged reading makes one more card available.
    pub fn math_cards_waiting(&self) -> usize {
        self.math.waiting(self.live.meter().log.len())
    }

    fn trainer_action(&mut self, action: &TrainerAction, turn: &mut Turn) {
        match *action {
            TrainerAction::AnswerMath(place) => self.math.answer(place, turn),
            TrainerAction::CloseMath => self.math.close(),
            _ if self.math.open_card().is_some() => {}
            TrainerAction::OpenMath if self.math_cards_waiting() > 0 => self.open_math(),
            TrainerAction::ChooseSpool(place) => self.tray.choose(place),
            TrainerAction::GoTo(step) if self.mode() == Mode::Diagnose => self.go_to(step, turn),
            TrainerAction::CompleteJob => turn.finished = self.working_since().is_some(),
            TrainerAction::Undo if self.can_wire() => self.undo(turn),
            TrainerAction::OpenMath | TrainerAction::GoTo(_) | TrainerAction::Undo => {}
        }
    }

    fn circuit_action(&mut self, action: &CircuitAction, turn: &mut Turn) {
        match *action {
            CircuitAction::PlaceLead(_, None) => self.move_probes(action, turn.now),
            _ if self.math.open_card().is_some() => {}
            CircuitAction::Dial(function) => drop(self.live.turn_dial(function, turn.now)),
            CircuitAction::DismissNotice => self.notice = None,
            CircuitAction::Flip => self.flip(turn),
            CircuitAction::Operate(ref device, control) => self.operate(device, control, turn),
            CircuitAction::Connect(..) | CircuitAction::DropWire if self.probing => {
                self.refuse(finding!("wiring-while-probing"), turn.now)
            }
            _ if self.can_probe() => self.move_probes(action, turn.now),
            CircuitAction::Connect(..) | CircuitAction::DropWire | CircuitAction::TapWire(_)
                if !self.can_wire() =>
            {
                self.refuse_for_the_breaker(turn.now)
            }
            _ if !self.can_wire() => {}
            CircuitAction::Connect(ref from, ref to) => self.connect([from, to], turn),
            CircuitAction::DropWire => self.refuse(finding!("wiring-dropped"), turn.now),
            CircuitAction::TapWire(index) => self.pull(index, turn),
            CircuitAction::Probe(_) | CircuitAction::PlaceLead(..) => self.notice = None,
        }
    }

    fn open_math(&mut self) {
        self.math.open();
        if let Some((index, _)) = self.math.open_card() {
            self.evidence.math_opened = index + 1;
        }
    }

    fn go_to(&mut self, step: DiagnoseStep, turn: &mut Turn) {
        let probing = step == DiagnoseStep::Probe;
        if probing != self.probing {
            self.probing = probing;
            self.notice = None;
            self.live.lift_probes();
            self.live.require_off();
        }
        if step == DiagnoseStep::Test && self.live.breaker() == Breaker::Off {
            self.flip(turn);
        }
    }

    fn move_probes(&mut self, action: &CircuitAction, now: Duration) {
        if self.live.move_probes(action, now) {
            self.notice = None;
        }
    }

    fn read_if_settled(&mut self, turn: &mut Turn) {
        match self.live.read_if_settled(turn) {
            Some(Settled::NothingInClamp) => self.notice = Some(Notice::nothing_in_clamp(turn.now)),
            Some(Settled::OhmsOnLive(entry)) => {
                self.notice = Some(Notice::warning(finding!("trainer-never-ohms-on-live"), turn.now));
                self.note(Note::mistake("ohms-on-live", finding!("trainer-tried-ohms-on-live")));
                self.live.log(entry, turn.now);
                turn.play(Cue::Wrong);
            }
            Some(Settled::Logged(..)) | None => {}
        }
    }

    fn note(&mut self, note: Note) {
        const MOST_NOTES: usize = 40;
        if !self.notes.contains(&note) && self.notes.len() < MOST_NOTES {
            self.notes.push(note);
        }
    }
}

impl Workbench for Trainer {
    fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    fn live(&self) -> &LiveCircuit {
        &self.live
    }

    fn can_probe(&self) -> bool {
        self.probing && !self.stops_clock()
    }

    fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }
}

impl Rules for Trainer {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        match action {
            Action::Circuit(action) => self.circuit_action(action, turn),
            Action::Trainer(action) => self.trainer_action(action, turn),
            _ => {}
        }
    }

    fn stops_clock(&self) -> bool {
        self.live.breaker() == Breaker::FoundOn || self.math.open_card().is_some()
    }

    fn next_deadline(&self) -> Option<Duration> {
        self.live.next_deadline()
    }

    fn tick(&mut self, turn: &mut Turn) {
        if self.live.reset_trip_if_due(turn.now) {
            self.switched_off();
        }
        self.read_if_settled(turn);
    }

    fn next_move(&self) -> Option<Action> {
        self.next_step()
    }

    fn tally(&self) -> Tally {
        self.credit()
    }

    fn caps(&self) -> Vec<Cap> {
        self.earned_caps()
    }

    fn notes(&self) -> Vec<Note> {
        self.report_notes()
    }
}
