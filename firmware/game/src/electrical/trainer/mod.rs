//! The circuit mini-game, in its three modes. This file routes each action to the part that owns
//! it: the wiring, the breaker, the meter or the math cards.

mod breaker;
mod explain;
mod math;
mod meter;
mod plan;
pub(crate) mod power;
mod tray;
pub(crate) mod truth;
mod wiring;

use std::time::Duration;

use circuit::Positions;
use content::{Challenge, Mode, Tier};

pub use self::breaker::{Breaker, Notice};
pub use self::math::{MathDeck, Posed};
pub(crate) use self::meter::CLAMP_HELP;
pub use self::meter::{LoggedReading, Meter};
pub use self::power::DeviceState;
pub use self::tray::{Spool, Tray};
use self::wiring::Wiring;
pub(crate) use self::wiring::is_bad;
pub use crate::action::{Control, DiagnoseStep, Lead, TrainerAction};
use crate::rules::{Handled, Rules, Turn};
use crate::score::Tally;
use crate::{Action, Cue, Netlist, NetlistError, Note};

/// What the canvas and the faceplate need of any circuit in play.
pub trait Workbench {
    fn challenge(&self) -> &Challenge;

    fn netlist(&self) -> &Netlist;

    fn breaker(&self) -> Breaker;

    fn meter(&self) -> &Meter;

    fn can_probe(&self) -> bool;

    /// What the meter shows this instant.
    fn reading(&self, now: Duration) -> Option<circuit::Reading>;

    fn devices(&self, now: Duration) -> Vec<DeviceState>;
}

impl Workbench for Trainer {
    fn challenge(&self) -> &Challenge {
        self.challenge()
    }

    fn netlist(&self) -> &Netlist {
        &self.netlist
    }

    fn breaker(&self) -> Breaker {
        self.breaker()
    }

    fn meter(&self) -> &Meter {
        &self.meter
    }

    fn can_probe(&self) -> bool {
        self.can_probe()
    }

    fn reading(&self, now: Duration) -> Option<circuit::Reading> {
        self.reading(now)
    }

    fn devices(&self, now: Duration) -> Vec<DeviceState> {
        self.devices(now)
    }
}

pub struct Trainer {
    challenge: Challenge,
    tier: Tier,
    /// Holds the blueprint.
    pub netlist: Netlist,
    wiring: Wiring,
    pub tray: Tray,
    pub meter: Meter,
    pub math: MathDeck,
    positions: Positions,
    breaker: Breaker,
    handle_on: bool,
    probing: bool,
    trips: u32,
    /// The wires that the last trip found wrong.
    wrong: Vec<circuit::Wire>,
    notice: Option<Notice>,
    notes: Vec<Note>,
}

impl Trainer {
    pub(crate) fn new(
        challenge: &Challenge,
        tier: Tier,
        random: &mut fastrand::Rng,
    ) -> Result<Self, NetlistError> {
        let netlist = Netlist::new(&challenge.devices, &challenge.wires)?;
        Ok(Self {
            wiring: Wiring::new(challenge, &netlist)?,
            tray: Tray::new(challenge, random)?,
            math: MathDeck::new(&challenge.math, random),
            meter: Meter::default(),
            challenge: challenge.clone(),
            tier,
            netlist,
            positions: Positions::default(),
            breaker: Breaker::Off,
            handle_on: false,
            probing: challenge.mode == Mode::Diagnose,
            trips: 0,
            wrong: Vec::new(),
            notice: None,
            notes: Vec::new(),
        })
    }

    pub fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    pub fn mode(&self) -> Mode {
        self.challenge.mode
    }

    pub fn trips(&self) -> u32 {
        self.trips
    }

    pub fn wires(&self) -> Vec<content::Wire> {
        self.wiring.wires().iter().map(|wire| self.netlist.named_wire(wire)).collect()
    }

    pub fn step(&self) -> DiagnoseStep {
        match self.breaker {
            _ if self.probing => DiagnoseStep::Probe,
            Breaker::Off | Breaker::FoundOn => DiagnoseStep::Fix,
            _ => DiagnoseStep::Test,
        }
    }

    pub fn can_wire(&self) -> bool {
        self.breaker == Breaker::Off && !self.probing
    }

    pub fn can_probe(&self) -> bool {
        self.probing && !self.stops_clock()
    }

    pub fn can_undo(&self) -> bool {
        self.can_wire() && self.wiring.can_undo()
    }

    /// Each logged reading makes one more card available.
    pub fn math_cards_waiting(&self) -> usize {
        self.math.waiting(self.meter.log.len())
    }

    fn work(&mut self, action: &TrainerAction, turn: &mut Turn) {
        match *action {
            TrainerAction::AnswerMath(place) => self.math.answer(place, turn),
            TrainerAction::CloseMath => self.math.close(),
            TrainerAction::PlaceLead(_, None) => self.move_probes(action, turn.now),
            _ if self.math.open_card().is_some() => {}
            TrainerAction::OpenMath if self.math_cards_waiting() > 0 => self.math.open(),
            TrainerAction::ChooseSpool(place) => self.tray.choose(place),
            TrainerAction::Dial(function) => self.meter.turn_dial(function, turn.now),
            TrainerAction::DismissNotice => self.notice = None,
            TrainerAction::Flip => self.flip(turn),
            TrainerAction::Operate(ref device, control) => self.operate(device, control, turn),
            TrainerAction::GoTo(step) if self.mode() == Mode::Diagnose => self.go_to(step, turn),
            TrainerAction::CompleteJob => turn.finished = matches!(self.breaker, Breaker::Working { .. }),
            _ if self.can_wire() => self.rewire(action, turn),
            _ if self.can_probe() => self.move_probes(action, turn.now),
            _ => {}
        }
    }

    fn go_to(&mut self, step: DiagnoseStep, turn: &mut Turn) {
        let probing = step == DiagnoseStep::Probe;
        if probing != self.probing {
            (self.probing, self.notice) = (probing, None);
            self.meter.lift_probes();
            if self.breaker.is_on() {
                self.breaker = Breaker::FoundOn;
            }
        }
        if step == DiagnoseStep::Test && self.breaker == Breaker::Off {
            self.flip(turn);
        }
    }

    fn rewire(&mut self, action: &TrainerAction, turn: &mut Turn) {
        let before = self.wiring.clone();
        match action {
            TrainerAction::Connect(from, to) => {
                if let (Ok(from), Ok(to)) = (self.netlist.terminal(from), self.netlist.terminal(to)) {
                    let blueprint = &self.netlist.circuit;
                    self.wiring.connect(self.tray.cut(blueprint, &self.wiring.verdict(blueprint), from, to));
                }
            }
            &TrainerAction::TapWire(index) => self.wiring.pull(index),
            TrainerAction::Undo => self.wiring.undo(),
            _ => {}
        }
        let pulled = before.wires().iter().position(|wire| !self.wiring.wires().contains(wire));
        if let Some(index) = pulled {
            turn.play(Cue::WirePull);
            if self.mode() == Mode::Diagnose && !before.is_faulty(index, &self.netlist.circuit) {
                turn.penalties += 1;
                let wire = explain::wire(&self.netlist, &before.wires()[index]);
                self.note(Note::mistake(
                    "pulled-sound-wire",
                    format!("{wire} was sound. Measure before you pull."),
                ));
            }
        } else if before.wires().len() < self.wiring.wires().len() {
            turn.play(Cue::WireClick);
        }
        self.notice = None;
        self.wrong.retain(|wire| self.wiring.wires().contains(wire));
    }

    fn note(&mut self, note: Note) {
        const MOST_NOTES: usize = 40;
        if !self.notes.contains(&note) && self.notes.len() < MOST_NOTES {
            self.notes.push(note);
        }
    }
}

impl Rules for Trainer {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        if let Action::Trainer(action) = action {
            self.work(action, turn);
        }
    }

    fn stops_clock(&self) -> bool {
        self.breaker == Breaker::FoundOn || self.math.open_card().is_some()
    }

    fn next_deadline(&self) -> Option<Duration> {
        self.breaker.trip_clears_at(self.handle_on).into_iter().chain(self.meter.settles_at()).min()
    }

    fn tick(&mut self, turn: &mut Turn) {
        if self.breaker.trip_clears_at(self.handle_on).is_some_and(|at| at <= turn.now) {
            self.switch_off();
        }
        self.log_if_settled(turn);
    }

    fn next_move(&self) -> Option<Action> {
        self.next_step().map(Action::Trainer)
    }

    fn tally(&self) -> Tally {
        self.wiring.tally(&self.wiring.verdict(&self.netlist.circuit))
    }

    fn notes(&self) -> Vec<Note> {
        let verdict = self.wiring.verdict(&self.netlist.circuit);
        let mut notes = self.notes.clone();
        let left_wrong = verdict.wrong_wires().filter(|&(index, _)| !self.wiring.is_planted(index));
        let explained = left_wrong
            .map(|(index, reason)| explain::mistake(&self.netlist, &self.wiring.wires()[index], reason));
        notes.extend(explained.filter(|note| !self.notes.contains(note)));
        for (fault, repaired) in self.challenge.faults.iter().zip(self.wiring.repairs(&verdict)) {
            notes.push(match repaired {
                true => Note::right(format!("Repaired. {}", fault.text)),
                false => Note::mistake("fault-left", format!("Not repaired. {}", fault.text)),
            });
        }
        if self.mode() == Mode::Build {
            let missing = verdict.missing.iter().map(|wire| explain::wire(&self.netlist, wire));
            notes.extend(
                missing.map(|wire| Note::mistake("missing-wire", format!("{wire} was still missing."))),
            );
        }
        notes.extend(self.math.notes());
        if matches!(self.breaker, Breaker::Working { .. }) && self.trips == 0 {
            notes.push(Note::right("The circuit passed its test without a single trip.".to_string()));
        }
        notes
    }
}
