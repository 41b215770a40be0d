//! What to do next, and each move on the way there. It reads the suspects, never the planted faults.

use circuit::{CircuitError, Terminal};
use content::{DeviceName, MeterFunction};

use super::catalog::Name;
use super::evidence::Conclusion;
use super::symptoms::Symptom;
use super::trial::{Arrangement, Search, Trial};
use super::{FieldAction, FieldJob, Pane, Tool};
use crate::Action;
use crate::electrical::live::{Aim, Breaker, CircuitAction, Control};
use crate::electrical::wiring::{ConductorId, is_bad};

#[derive(Clone)]
pub(super) enum Advice {
    Read {
        branch: usize,
        trial: Box<Trial>,
    },
    /// A reading that would show `name`, which none has yet.
    Confirm {
        name: Name,
        branch: usize,
        trial: Box<Trial>,
    },
    /// Unless `certain`, others fit too, and no reading tells them apart.
    Name {
        name: Name,
        branch: usize,
        certain: bool,
    },
    Pull(ConductorId),
    Run([Terminal; 2]),
    Finish,
}

/// What a move is for, which is what a hint speaks of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Goal {
    /// The advice itself.
    Advice,
    SwitchOff,
    LockOut,
    ProveMeter {
        again: bool,
        ends: [Terminal; 2],
    },
    ProveDead([Terminal; 2]),
    Land(ConductorId),
}

pub(super) struct Step {
    pub action: Action,
    pub goal: Goal,
}

/// A chain of checks that stops at the first move to make.
type Moves = Result<(), Box<Step>>;

fn on_circuit(done: bool, goal: Goal, action: CircuitAction) -> Moves {
    if done { Ok(()) } else { Err(Step { action: Action::Circuit(action), goal }.into()) }
}

fn field(done: bool, goal: Goal, action: FieldAction) -> Moves {
    if done { Ok(()) } else { Err(Step { action: Action::Field(action), goal }.into()) }
}

impl FieldJob {
    pub(super) fn advice(&self) -> Result<&Advice, CircuitError> {
        let advise = || self.advise_repair().map_or_else(|| self.advise_search(), Ok);
        self.advice.get_or_init(advise).as_ref().map_err(|&cause| cause)
    }

    fn advise_repair(&self) -> Option<Advice> {
        self.found.first()?;
        let verdict = self.wiring().verdict();
        let bad = verdict
            .findings
            .iter()
            .position(is_bad)
            .map(|index| Advice::Pull(self.wiring().shown()[index].id));
        bad.or_else(|| verdict.missing.first().map(|wire| Advice::Run([wire.from, wire.to])))
    }

    /// Whether the customer's account of a branch means that its breaker must stay off.
    pub(super) fn still_trips(&self, branch: usize) -> bool {
        self.brief.reports[branch].symptoms.iter().any(Symptom::opens_a_breaker)
            && !self.found.iter().any(|&id| self.premises().faults[id].branch == branch)
    }

    pub(super) fn search(&self, branch: usize) -> Search<'_> {
        let taken = self.taken.iter().map(|it| (&it.arrangement, &it.aim)).collect();
        let (premises, dead_only) = (self.premises(), self.still_trips(branch));
        Search { premises, branch, now: self.arrangement(), dead_only, shown: self.wiring().shown(), taken }
    }

    /// A branch that trips comes first, since no other can be measured live until it holds.
    fn advise_search(&self) -> Result<Advice, CircuitError> {
        let Some(branch) = self.open_branches().min_by_key(|&it| !self.still_trips(it)) else {
            return Ok(Advice::Finish);
        };
        let (name, certain) = match self.conclusion(branch)? {
            Conclusion::Open(trial) => return Ok(Advice::Read { branch, trial }),
            Conclusion::Certain(name) => (name, true),
            Conclusion::Alike(name) => (name, false),
        };
        Ok(match self.confirmation(branch, name)? {
            Some(trial) => Advice::Confirm { name, branch, trial: trial.into() },
            None => Advice::Name { name, branch, certain },
        })
    }

    /// A reading that shows `name` to be there, unless one already has.
    fn confirmation(&self, branch: usize, name: Name) -> Result<Option<Trial>, CircuitError> {
        let mut theories = self.suspects.theories[branch].iter();
        match theories.find(|theory| self.holds(theory, name) && !self.has_shown(branch, theory, name)) {
            Some(theory) => self.search(branch).best(&[theory, &self.without(theory, name)]),
            None => Ok(None),
        }
    }

    /// None while the meter settles, and if the suspects cannot be solved.
    pub(super) fn next_step(&self) -> Option<Step> {
        if self.live.meter().settles_at().is_some() {
            return None;
        }
        self.follow(self.advice().ok()?).err().map(|step| *step)
    }

    fn follow(&self, advice: &Advice) -> Moves {
        let goal = Goal::Advice;
        on_circuit(self.live.breaker() != Breaker::FoundOn, Goal::SwitchOff, CircuitAction::Flip)?;
        let pane_serves = matches!(
            (advice, self.pane),
            (Advice::Name { .. }, Pane::Kinds | Pane::Places(_)) | (Advice::Finish, Pane::GiveUp)
        );
        if !pane_serves {
            field(self.pane == Pane::Workspace, goal, FieldAction::Open(Pane::Workspace))?;
        }
        match *advice {
            Advice::Read { branch, ref trial } | Advice::Confirm { branch, ref trial, .. } => {
                self.set_up(branch, &trial.arrangement, trial.aim.ends)?;
                self.take_reading(&trial.aim, goal)
            }
            Advice::Name { name: Name { kind, place }, .. } => {
                let chosen = self.pane == Pane::Places(kind);
                field(chosen || self.pane == Pane::Kinds, goal, FieldAction::Open(Pane::Kinds))?;
                field(chosen, goal, FieldAction::Open(Pane::Places(kind)))?;
                let place = self.places_of(kind).iter().position(|&it| it == place).unwrap_or(0);
                field(false, goal, FieldAction::Name(place))
            }
            Advice::Pull(slot) => self.tap_wire(slot, Tool::Repair, goal),
            Advice::Run(ends) => {
                self.make_safe(ends)?;
                field(self.tool == Tool::Repair, goal, FieldAction::Take(Tool::Repair))?;
                let [from, to] = ends.map(|end| self.premises().netlist.name(end).clone());
                on_circuit(false, goal, CircuitAction::Connect(from, to))
            }
            Advice::Finish => {
                self.land_all_but(&[])?;
                self.move_load(None)?;
                self.energize()?;
                (0..self.premises().branches.len()).try_for_each(|branch| self.reset_gfcis(branch))?;
                field(false, goal, FieldAction::Finish)
            }
        }
    }

    fn set_up(&self, branch: usize, arrangement: &Arrangement, ends: [Terminal; 2]) -> Moves {
        self.land_all_but(&arrangement.work.lifted)?;
        for &slot in arrangement.work.lifted.iter().filter(|slot| !self.work().lifted.contains(slot)) {
            self.tap_wire(slot, Tool::Lift, Goal::Advice)?;
        }
        self.move_load(arrangement.work.load)?;
        if !arrangement.live {
            self.make_safe(ends)?;
        }
        for &switch in &self.premises().branches[branch].switches {
            if self.live.positions().state(switch) != arrangement.positions.state(switch) {
                // Probes that stayed on would take a reading that nobody asked for.
                field(self.live.meter().probes[1].is_none(), Goal::Advice, FieldAction::Take(Tool::Meter))?;
                on_circuit(
                    false,
                    Goal::Advice,
                    CircuitAction::Operate(self.device_name(switch), Control::Toggle),
                )?;
            }
        }
        if arrangement.live {
            self.energize()?;
            self.reset_gfcis(branch)?;
        }
        Ok(())
    }

    fn device_name(&self, id: circuit::DeviceId) -> DeviceName {
        self.call().challenge.devices.get_index(id.index()).map_or("".into(), |(name, _)| name.clone())
    }

    fn move_load(&self, wanted: Option<circuit::Load>) -> Moves {
        if wanted == self.work().load {
            return Ok(());
        }
        let Some(load) = wanted.or(self.work().load) else { return Ok(()) };
        field(self.tool == Tool::Load, Goal::Advice, FieldAction::Take(Tool::Load))?;
        field(false, Goal::Advice, FieldAction::Plug(self.device_name(load.device)))
    }

    fn land_all_but(&self, kept: &[ConductorId]) -> Moves {
        let mut lifted = self.work().lifted.iter().filter(|slot| !kept.contains(slot));
        lifted.try_for_each(|&slot| self.tap_wire(slot, Tool::Lift, Goal::Land(slot)))
    }

    fn energize(&self) -> Moves {
        field(!self.is_locked(), Goal::Advice, FieldAction::Lock)?;
        on_circuit(self.is_live(), Goal::Advice, CircuitAction::Flip)
    }

    fn reset_gfcis(&self, branch: usize) -> Moves {
        let is_gfci = |id: &&_| self.premises().is_gfci(**id);
        for &id in self.premises().branches[branch].devices.iter().filter(is_gfci) {
            if !self.live.positions().is_on(id) && !self.reset.contains(&id) {
                field(self.live.meter().probes[1].is_none(), Goal::Advice, FieldAction::Take(Tool::Meter))?;
                on_circuit(
                    false,
                    Goal::Advice,
                    CircuitAction::Operate(self.device_name(id), Control::Reset),
                )?;
            }
        }
        Ok(())
    }

    fn tap_wire(&self, slot: ConductorId, tool: Tool, goal: Goal) -> Moves {
        let shown = self.wiring().shown();
        let Some(index) = shown.iter().position(|it| it.id == slot) else { return Ok(()) };
        if tool != Tool::Meter {
            self.make_safe([shown[index].wire.from, shown[index].wire.to])?;
        }
        field(self.tool == tool, goal, FieldAction::Take(tool))?;
        on_circuit(false, goal, CircuitAction::TapWire(index))
    }

    fn make_safe(&self, ends: [Terminal; 2]) -> Moves {
        let premises = self.premises();
        on_circuit(self.live.breaker() == Breaker::Off, Goal::SwitchOff, CircuitAction::Flip)?;
        field(self.is_locked(), Goal::LockOut, FieldAction::Lock)?;
        if self.is_proved(ends) {
            return Ok(());
        }
        let mut branches = ends.into_iter().filter_map(|end| premises.branch_at(end));
        let branch = branches.find(|branch| !self.proof.proved.contains(branch)).unwrap_or(0);
        let near = ends.into_iter().rfind(|end| end.device != premises.panel);
        let source = [premises.bus, premises.ground_bar];
        let (ends, goal) = match self.proof.to_test(premises, branch, near).0.first() {
            Some(&pair) if self.proof.meter_proved => (pair, Goal::ProveDead(pair)),
            _ => (source, Goal::ProveMeter { again: self.proof.meter_proved, ends: source }),
        };
        self.take_reading(&Aim { function: MeterFunction::Vac, ends, wire: None }, goal)
    }

    fn take_reading(&self, aim: &Aim, goal: Goal) -> Moves {
        field(self.tool == Tool::Meter, goal, FieldAction::Take(Tool::Meter))?;
        on_circuit(self.live.meter().function == aim.function, goal, CircuitAction::Dial(aim.function))?;
        if let Some(slot) = aim.wire {
            return self.tap_wire(slot, Tool::Meter, goal);
        }
        let next = match self.live.meter().probes {
            [Some(red), None] if red == aim.ends[0] => aim.ends[1],
            [Some(red), None] if red == aim.ends[1] => aim.ends[0],
            // A second tap takes it off again.
            [Some(red), None] => red,
            _ => aim.ends[0],
        };
        on_circuit(false, goal, CircuitAction::Probe(self.premises().netlist.name(next).clone()))
    }
}
