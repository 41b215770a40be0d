//! The coach on a trouble call: its hints, and the moves that carry them out.

use circuit::Positions;
use content::wall::Wall;
use content::{DeviceName, MeterFunction};
use words::{Finding, finding};

use super::Trouble;
use super::search::{self, Check, Probe, Setup};
use crate::electrical::lab::{Lab, LabAction, LabPane, LabTool, Opened, Site, Spot};
use crate::electrical::live::{Aim, CircuitAction, Control};
use crate::electrical::wall::cable_title;
use crate::electrical::wall::trouble::Defect;
use crate::rules::Turn;
use crate::{Action, Voice};

impl Check {
    fn function(&self) -> MeterFunction {
        match self.setup {
            Setup::Live { .. } => MeterFunction::Loz,
            Setup::Dead { .. } => MeterFunction::Ohms,
        }
    }
}

impl Lab {
    /// None once the fault is singled out, or has been put right by chance.
    fn next_check<'a>(&self, trouble: &'a Trouble) -> Option<&'a Check> {
        let real = trouble.defect.as_ref()?;
        // Each of these circuits was solved when the fault was dealt, or differs from one by a wire.
        let plan = || {
            search::checks_for(&self.solution, real, &trouble.symptoms, &trouble.possible).unwrap_or_default()
        };
        trouble.checks.get_or_init(plan).get(trouble.checks_taken)
    }

    /// The check that the coach has asked for, if the wall now stands as that needs.
    pub(super) fn is_set_for_next_check(&self) -> Option<&Check> {
        let trouble = self.trouble.as_ref()?;
        let check = trouble.checks.get()?.get(trouble.checks_taken)?;
        let is_set = match &check.setup {
            Setup::Live { positions, heater } => {
                self.live.is_energized()
                    && trouble.heater == *heater
                    && self.switch_to_move(positions).is_none()
            }
            Setup::Dead { .. } => self.next_change(&self.wall_for(check)).is_none(),
        };
        is_set.then_some(check)
    }

    pub(super) fn is_aimed_at(&self, check: &Check, aim: &Aim) -> bool {
        let Probe::Meter(points) = &check.probe else { return false };
        let is_ohms = |function| function == MeterFunction::Ohms;
        is_ohms(aim.function) == is_ohms(check.function())
            && points.iter().all(|point| self.built.terminal(point).is_ok_and(|it| aim.ends.contains(&it)))
    }

    fn wall_for(&self, check: &Check) -> Wall {
        match &check.setup {
            Setup::Live { .. } => self.solution.clone(),
            Setup::Dead { lifted } => search::with_ends_lifted(&self.solution, &check.place, lifted),
        }
    }

    fn switch_to_move(&self, wanted: &Positions) -> Option<DeviceName> {
        let mut switches = self.built.netlist.circuit.devices().filter(|(_, device)| device.is_switch());
        let (id, _) = switches.find(|&(id, _)| self.live.positions().state(id) != wanted.state(id))?;
        Some(self.wall.devices.get_index(id.index())?.0.clone())
    }

    /// Until the fault is named. None while the meter settles.
    pub(in crate::electrical::lab) fn next_in_search(&self, trouble: &Trouble) -> Option<Action> {
        let fault = &trouble.fault;
        let (check, to_open) = match &fault.site {
            Site::Box(place) if fault.defect().is_none() && trouble.is_covered(place) => (None, Some(place)),
            Site::Box(_) | Site::Cable(_) => (self.next_check(trouble), None),
        };
        let action = match (self.pane, check, to_open) {
            (LabPane::Places(kind), None, None) if kind == fault.kind => {
                LabAction::Name(kind, fault.site.clone())
            }
            (LabPane::Kinds, None, None) => LabAction::Show(LabPane::Places(fault.kind)),
            (LabPane::Work, Some(check), _) => return self.next_toward(trouble, check),
            (LabPane::Work, None, Some(place)) => self.to_reach(place.clone(), LabTool::Meter)?,
            (LabPane::Work, None, None) if self.opened != Opened::Wall => LabAction::CloseBox,
            (LabPane::Work, None, None) => LabAction::Show(LabPane::Kinds),
            (LabPane::Order | LabPane::Tags | LabPane::HandIn | LabPane::Kinds | LabPane::Places(_), ..) => {
                LabAction::Show(LabPane::Work)
            }
        };
        Some(action.into())
    }

    fn next_toward(&self, trouble: &Trouble, check: &Check) -> Option<Action> {
        let change = self.next_change(&self.wall_for(check));
        let is_dead_work = change.is_some() || matches!(check.setup, Setup::Dead { .. });
        if is_dead_work && !self.checklist().live_again {
            return self.next_in_lockout();
        }
        if let Some(change) = change {
            return Some(change.into());
        }
        if let Setup::Live { positions, heater } = &check.setup {
            if self.live.is_locked() {
                return Some(LabAction::Lock.into());
            }
            if !self.live.is_energized() {
                return Some(CircuitAction::Flip.into());
            }
            if let Some(switch) = self.switch_to_move(positions) {
                let toggle = CircuitAction::Operate(switch, Control::Toggle).into();
                return Some(if self.opened == Opened::Wall { toggle } else { LabAction::CloseBox.into() });
            }
            if let (Some(socket), true) = (heater.or(trouble.heater), *heater != trouble.heater) {
                let place = self.wall.box_of(self.wall.devices.get_index(socket.device.index())?.0)?;
                return Some(self.to_use(LabTool::Heater, Site::Box(place)).into());
            }
        }
        let Probe::Meter(points) = &check.probe else {
            return Some(self.to_use(LabTool::Tester, Site::Box(check.place.clone())).into());
        };
        if let Some(action) = self.to_reach(check.place.clone(), LabTool::Meter) {
            return Some(action.into());
        }
        let [red, black] = points.each_ref().map(|point| self.built.terminal(point).ok());
        self.next_in_reading(check.function(), [red?, black?].map(|it| self.built.netlist.name(it).clone()))
    }

    fn to_use(&self, tool: LabTool, site: Site) -> LabAction {
        if self.opened != Opened::Wall {
            LabAction::CloseBox
        } else if self.tool != tool {
            LabAction::Take(tool)
        } else {
            LabAction::Use(site)
        }
    }

    /// With the circuit proved dead. None once the hidden fault is out of the wall.
    pub(in crate::electrical::lab) fn next_in_repair(&self) -> Option<LabAction> {
        Some(match self.trouble.as_ref()?.defect.as_ref()? {
            Defect::Loose { place, end, .. } => {
                self.to_reach(place.clone(), LabTool::Wire).unwrap_or(LabAction::TakeOff(end.clone()))
            }
            _ if self.opened != Opened::Wall => LabAction::CloseBox,
            _ => LabAction::Replace,
        })
    }

    /// Each of the coach's readings in turn, and then the answer. Only news costs points.
    pub(in crate::electrical::lab) fn hint_at_fault(&mut self, turn: &Turn) {
        let Some(trouble) = &self.trouble else { return };
        let (taken, check) = (trouble.checks_taken, self.next_check(trouble));
        let is_repeat = trouble.hinted_check == Some(taken);
        let gives_it_away = is_repeat && check.is_none();
        let text = match check {
            Some(check) => self.check_in_words(check),
            None if gives_it_away => finding!("trouble-hint-answer", fault = self.fault_title(trouble)),
            None => finding!("trouble-hint-last", miswired = trouble.fault.defect().is_none()),
        };
        self.record.hints += u32::from(!is_repeat || (gives_it_away && !trouble.coached));
        self.tell(Voice::Hint, text, turn.now);
        if let Some(trouble) = &mut self.trouble {
            trouble.hinted_check = Some(taken);
            trouble.coached |= gives_it_away;
        }
    }

    fn check_in_words(&self, check: &Check) -> Finding {
        let place = self.wall.title_of(&check.place);
        let title = |point: &content::TerminalName| {
            let is_an_end = point.terminal.contains('.');
            let spot = if is_an_end {
                Spot::End(point.terminal.as_str().into())
            } else {
                Spot::Screw(point.clone())
            };
            self.spot_title(&check.place, &spot)
        };
        if let Setup::Live { positions, .. } = &check.setup
            && let Some(name) = self.switch_to_move(positions)
        {
            return finding!("trouble-hint-switch", switch = self.wall.devices[&name].title(&name));
        }
        match (&check.setup, &check.probe) {
            (Setup::Live { .. }, _) if !self.live.is_energized() => finding!("trouble-hint-power"),
            (Setup::Live { heater: Some(socket), .. }, _) if self.is_set_for_next_check().is_none() => {
                finding!("trouble-hint-heater", device = self.built.netlist.title(socket.device))
            }
            (_, Probe::Tester) => finding!("trouble-hint-tester", place),
            (Setup::Live { .. }, Probe::Meter([red, black])) => {
                finding!("trouble-hint-volts", place, red = title(red), black = title(black))
            }
            (Setup::Dead { .. }, Probe::Meter(points)) => {
                let [(name, red), (_, black)] =
                    points.each_ref().map(|it| it.terminal.rsplit_once('.').unwrap_or_default());
                let [red, black] = [red, black].map(|color| finding!("wall-color", color));
                finding!(
                    "trouble-hint-ohms",
                    place,
                    cable = cable_title(&self.wall, &check.place, &name.into()),
                    red,
                    black
                )
            }
        }
    }
}
