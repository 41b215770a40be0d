//! One Controls Lab job in play. This file holds its state, and routes each action to the part that owns it.

use std::rc::Rc;
use std::time::Duration;

use circuit::{Circuit, Terminal, Timers};
use content::controls::{ControlsJob, Task};
use content::{Challenge, DeviceName, MeterFunction, TerminalName};
use words::Finding;

use super::build::Build;
use super::nets::ends_of;
use super::trouble::Trouble;
use super::{ControlsAction, ControlsPane, ControlsTool, ControlsView, Scheme, ShownWire, Standing};
use crate::electrical::live::{Breaker, CircuitAction, LiveCircuit, Policy, TouchProbes, TripsOn};
use crate::electrical::lockout::Lockout;
use crate::electrical::wiring::Wiring;
use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::{Action, Cap, Netlist, NetlistError, Note, Notice, Voice, Workbench};

const POLICY: Policy = Policy { trips_on: TripsOn::AnyBreaker, touch_probes: TouchProbes::ComeOff };

pub(super) enum Work {
    Build(Build),
    Trouble(Box<Trouble>),
}

pub struct Controls {
    pub is_guided: bool,
    pub is_exam: bool,
    pub(super) scheme: Rc<Scheme>,
    pub(super) live: LiveCircuit,
    /// Its devices, with no blueprint.
    pub(super) challenge: Challenge,
    pub(super) work: Work,
    pub(super) wires: Vec<ShownWire>,
    pub(super) pane: ControlsPane,
    pub(super) filling: Option<ControlsView>,
    pub(super) tool: ControlsTool,
    pub(super) is_latching: bool,
    pub(super) standing: Standing,
    pub(super) timers: Timers,
    /// When what is overloaded will trip.
    pub(super) trips_at: Option<Duration>,
    /// When a hum, a buzz or a horn is next heard.
    pub(super) sounds_at: Option<Duration>,
    /// The finished job has been run.
    pub(super) is_tried: bool,
    pub(super) lockout: Lockout,
    pub(super) closed_on_short: u32,
    pub(super) notice: Option<Notice>,
    /// What the notice points to.
    pub(super) pointed: Vec<Terminal>,
}

/// The job's devices, with this circuit behind them.
pub(super) fn wiring_of(scheme: &Scheme, circuit: Circuit) -> Result<Wiring, NetlistError> {
    let mut netlist = Netlist::new(&scheme.job.devices, &[])?;
    netlist.circuit = circuit;
    Ok(Wiring::with_faults(Rc::new(netlist), Vec::new())?)
}

impl Controls {
    pub(crate) fn new(
        job: &ControlsJob,
        is_exam: bool,
        random: &mut fastrand::Rng,
    ) -> Result<Self, NetlistError> {
        let scheme = Rc::new(Scheme::new(job)?);
        let sound = scheme.sound();
        let (work, circuit, opened, wires) = if job.task == Task::Troubleshoot {
            let trouble = Trouble::deal(&scheme, random)
                .ok_or(NetlistError::Name("the job has no fault that can be found".into()))?;
            let (circuit, opened) = (trouble.fault().circuit.clone(), trouble.fault().opened);
            (Work::Trouble(trouble.into()), circuit, opened, scheme.dress(sound.wires(), true))
        } else {
            let wires = &sound.wires()[..scheme.already_wired];
            (Work::Build(Build::default()), sound.with_wires(wires)?, None, scheme.dress(wires, false))
        };
        let wiring = wiring_of(&scheme, circuit)?;
        let mut controls = Self::with_work(scheme, wiring, work, wires);
        if let Some(opened) = opened {
            controls.live.open(circuit::Protector::Thermal(opened));
        }
        controls.is_guided = job.guided && !is_exam;
        controls.is_exam = is_exam;
        controls.standing = controls.as_seen(Duration::ZERO);
        Ok(controls)
    }

    /// Its `standing` has yet to be taken.
    pub(super) fn with_work(scheme: Rc<Scheme>, wiring: Wiring, work: Work, wires: Vec<ShownWire>) -> Self {
        let mut live = LiveCircuit::new(wiring, POLICY);
        live.hold_delayed_trips();
        Self {
            is_guided: false,
            is_exam: false,
            standing: Standing::default(),
            challenge: Challenge::unwired(scheme.job.devices.clone()),
            tool: if scheme.job.task == Task::Troubleshoot {
                ControlsTool::Meter
            } else {
                ControlsTool::Wire
            },
            scheme,
            live,
            work,
            wires,
            pane: ControlsPane::Work,
            filling: None,
            is_latching: false,
            timers: Timers::default(),
            trips_at: None,
            sounds_at: None,
            is_tried: false,
            lockout: Lockout::default(),
            closed_on_short: 0,
            notice: None,
            pointed: Vec::new(),
        }
    }

    pub fn scheme(&self) -> &Scheme {
        &self.scheme
    }

    /// Those that were already wired come first.
    pub fn wires(&self) -> &[ShownWire] {
        &self.wires
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn pane(&self) -> ControlsPane {
        self.pane
    }

    pub fn tool(&self) -> ControlsTool {
        self.tool
    }

    pub fn is_latching(&self) -> bool {
        self.is_latching
    }

    pub fn is_trouble_call(&self) -> bool {
        matches!(self.work, Work::Trouble(_))
    }

    /// It has passed, or has been repaired.
    pub fn is_done(&self) -> bool {
        match &self.work {
            Work::Build(build) => build.passed,
            Work::Trouble(trouble) => trouble.is_repaired,
        }
    }

    /// A job that is wired from a description shows its ladder only once it has passed.
    pub fn has_ladder(&self) -> bool {
        self.scheme.job.task != Task::Description || self.is_done()
    }

    /// The view that has the screen to itself.
    pub fn filling(&self) -> Option<ControlsView> {
        if self.has_ladder() { self.filling } else { Some(ControlsView::Equipment) }
    }

    pub fn tools(&self) -> Vec<ControlsTool> {
        match &self.work {
            Work::Build(_) => vec![ControlsTool::Wire, ControlsTool::Meter],
            Work::Trouble(trouble) if trouble.is_found => vec![ControlsTool::Repair, ControlsTool::Meter],
            Work::Trouble(_) => vec![ControlsTool::Meter],
        }
    }

    /// What a hint points to, and where a fault that has been named is.
    pub fn marked(&self) -> Vec<TerminalName> {
        let terminals = match &self.work {
            Work::Trouble(trouble) if trouble.is_found && !trouble.is_repaired => &trouble.fault().at,
            Work::Build(_) | Work::Trouble(_) => &self.pointed,
        };
        terminals.iter().map(|&it| self.scheme.netlist.name(it).clone()).collect()
    }

    /// The terminals on the faceplate's posts. With too few for all, they are those of one device, at first
    /// the panel, and then the right rail and the ground bar.
    pub fn posts(&self, count: Option<usize>, device: Option<&DeviceName>) -> Vec<TerminalName> {
        let (netlist, all) = (&self.scheme.netlist, self.scheme.sound().terminals());
        let mut terminals = all.to_vec();
        if let Some(count) = count.filter(|&count| count < all.len()) {
            let chosen =
                device.and_then(|name| netlist.device(name)).map_or(self.scheme.ground.device, |it| it.0);
            terminals.retain(|it| it.device == chosen);
            terminals.extend(
                [self.scheme.rails[1], self.scheme.ground].into_iter().filter(|it| it.device != chosen),
            );
            terminals.truncate(count);
        }
        terminals.into_iter().map(|it| netlist.name(it).clone()).collect()
    }

    pub(super) fn circuit(&self) -> &Circuit {
        &self.live.wiring().actual().circuit
    }

    pub(super) fn tell(&mut self, voice: Voice, text: Finding, now: Duration) {
        self.notice = Some(Notice { voice, text, advice: None, since: now });
    }

    pub(super) fn warn(&mut self, text: Finding, now: Duration) {
        self.tell(Voice::Warning, text, now);
    }

    fn controls_action(&mut self, action: &ControlsAction, turn: &mut Turn) {
        match action {
            &ControlsAction::Show(pane) => self.pane = pane,
            &ControlsAction::Fill(view) => self.filling = view,
            &ControlsAction::Take(tool) if self.tools().contains(&tool) => {
                self.tool = tool;
                self.live.lift_touch_probes();
            }
            ControlsAction::Take(_) => {}
            ControlsAction::Press(button) => self.press(button, turn),
            ControlsAction::Release(button) => self.release(button, turn),
            ControlsAction::Latch => self.toggle_latch(turn),
            ControlsAction::Lock => self.locking().turn_lock(turn),
            ControlsAction::Undo => self.undo(turn),
            ControlsAction::CallInspector => self.call_inspector(turn),
            ControlsAction::Hint if self.is_exam || self.is_done() => {}
            ControlsAction::Hint if self.is_trouble_call() => self.coach(turn),
            ControlsAction::Hint => self.hint_at_wiring(turn),
            &ControlsAction::Name(place) => self.name_fault(place, turn),
            ControlsAction::Repair(device) => self.repair(device, turn),
            ControlsAction::Finish => {
                turn.finished = self.is_done() || self.is_trouble_call() || self.failed_inspections() > 0
            }
        }
    }

    fn circuit_action(&mut self, action: &CircuitAction, turn: &mut Turn) {
        match action {
            CircuitAction::Flip => self.flip(turn),
            CircuitAction::Connect(from, to) => self.connect([from, to], turn),
            CircuitAction::Operate(device, _) => self.operate(device, turn),
            &CircuitAction::Dial(function) => {
                self.live.turn_dial(function, turn.now);
            }
            CircuitAction::Probe(screw)
                if self.can_probe() && self.live.meter().function == MeterFunction::Clamp =>
            {
                self.clamp_at(screw, turn)
            }
            CircuitAction::TapWire(index) if *index >= self.wires.len() => {}
            _ if self.can_probe() || matches!(action, CircuitAction::PlaceLead(_, None)) => {
                self.live.move_probes(action, turn.now);
            }
            _ => {}
        }
    }

    /// Wires lie too close to pick out, so the clamp goes round one at its screw. Another tap takes the next.
    fn clamp_at(&mut self, screw: &TerminalName, turn: &mut Turn) {
        let Ok(screw) = self.scheme.netlist.terminal(screw) else { return };
        let wires = &self.circuit().wires()[..self.wires.len()];
        let mut landed = (0..wires.len()).filter(|&index| ends_of(&wires[index]).contains(&screw));
        let first = landed.clone().next();
        landed.find(|&index| ends_of(&wires[index]).map(Some) == self.live.meter().probes);
        match landed.next().or(first) {
            Some(index) => {
                self.live.move_probes(&CircuitAction::TapWire(index), turn.now);
            }
            None => self.warn(words::finding!("controls-nothing-to-clamp"), turn.now),
        }
    }
}

impl Workbench for Controls {
    fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    fn live(&self) -> &LiveCircuit {
        &self.live
    }

    fn can_probe(&self) -> bool {
        self.tool == ControlsTool::Meter
            && self.pane == ControlsPane::Work
            && self.live.breaker() != Breaker::FoundOn
    }

    fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }
}

impl Rules for Controls {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        if !action.is_passive() && !self.is_following_coach() {
            self.notice = None;
            self.pointed.clear();
        }
        match action {
            Action::Controls(action) => self.controls_action(action, turn),
            Action::Circuit(action) => self.circuit_action(action, turn),
            _ => {}
        }
    }

    fn next_deadline(&self) -> Option<Duration> {
        [self.live.next_deadline(), self.timers.next_due(), self.trips_at, self.sounds_at]
            .into_iter()
            .flatten()
            .min()
    }

    fn tick(&mut self, turn: &mut Turn) {
        self.live.reset_trip_if_due(turn.now);
        self.let_time_act(turn);
        self.read_if_settled(turn);
    }

    fn next_move(&self) -> Option<Action> {
        self.next_step()
    }

    fn has_begun(&self) -> bool {
        match &self.work {
            Work::Build(build) => self.live.wiring().can_undo() || build.hints > 0,
            Work::Trouble(trouble) => {
                !trouble.readings.is_empty()
                    || !trouble.misnamed.is_empty()
                    || trouble.hints > 0
                    || trouble.is_found
            }
        }
    }

    fn tally(&self) -> Tally {
        let penalties = match &self.work {
            Work::Build(build) => build.failed_inspections,
            Work::Trouble(trouble) => trouble.misnamed.len() as u32,
        };
        Tally { correct: self.is_done().into(), required: 1, penalties }
    }

    fn caps(&self) -> Vec<Cap> {
        self.caps_so_far()
    }

    fn notes(&self) -> Vec<Note> {
        self.findings()
    }
}
