//! The next move toward the job's own solution, from wherever the student has got to.

use content::wall::{BoxName, Cable, EndName, Makeup, Wall};
use content::{MeterFunction, TerminalName};

use super::cabling::joins;
use super::{Lab, LabAction, LabPane, LabTool, Opened, Spot, spot_holding};
use crate::Action;
use crate::electrical::live::{Breaker, CircuitAction};
use crate::electrical::wall::inspect;

impl Lab {
    /// None while the meter settles.
    pub(super) fn next_step(&self) -> Option<Action> {
        if let Some(trouble) = self.trouble.as_ref().filter(|trouble| !trouble.is_named()) {
            return self.next_in_search(trouble);
        }
        if self.pane != LabPane::Work {
            return Some(LabAction::Show(LabPane::Work).into());
        }
        if self.has_passed() {
            return Some(match self.live.breaker() {
                _ if self.live.is_locked() => LabAction::Lock.into(),
                Breaker::On { .. } => LabAction::Finish.into(),
                Breaker::Off | Breaker::FoundOn | Breaker::HeldOff | Breaker::Tripped { .. } => {
                    CircuitAction::Flip.into()
                }
            });
        }
        let is_made_up = self.wall.enclosures().all(|place| self.built.loose_ends_in(&place) == 0);
        let repair = self.next_in_repair();
        if repair.is_none()
            && is_made_up
            && !self.wall.cables.is_empty()
            && inspect(&self.wall).is_ok_and(|tags| tags.is_empty())
        {
            return Some(LabAction::CallInspector.into());
        }
        if !self.checklist().live_again {
            return self.next_in_lockout();
        }
        if let Some(action) = self.next_cable() {
            return Some(if self.opened == Opened::Wall { action } else { LabAction::CloseBox }.into());
        }
        Some(repair.or_else(|| self.next_change(&self.solution)).unwrap_or(LabAction::CallInspector).into())
    }

    /// None once every box is made up as in `goal`.
    pub(super) fn next_change(&self, goal: &Wall) -> Option<LabAction> {
        let mut to_do =
            self.wall.enclosures().filter_map(|place| Some((self.next_in_box(&place, goal)?, place)));
        let (action, place) = to_do.next()?;
        let tool = if matches!(action, LabAction::Tape(_)) { LabTool::Tape } else { LabTool::Wire };
        Some(self.to_reach(place, tool).unwrap_or(action))
    }

    /// None once the box is open, and the tool in hand.
    pub(super) fn to_reach(&self, place: BoxName, tool: LabTool) -> Option<LabAction> {
        match &self.opened {
            Opened::Wall if self.tool.is_for_the_wall() => Some(LabAction::Take(LabTool::Meter)),
            Opened::Wall => Some(LabAction::OpenBox(place)),
            Opened::Box(open) if *open != place => Some(LabAction::CloseBox),
            Opened::Box(_) => (self.tool != tool).then_some(LabAction::Take(tool)),
        }
    }

    pub(super) fn next_in_lockout(&self) -> Option<Action> {
        let checklist = self.checklist();
        if !checklist.off {
            return Some(CircuitAction::Flip.into());
        }
        if !checklist.locked {
            return Some(LabAction::Lock.into());
        }
        if let Some(action) = self.to_reach(self.wall.enclosures().next()?, LabTool::Meter) {
            return Some(action.into());
        }
        let [mut red, black] = <[TerminalName; 2]>::try_from(self.known_live()).ok()?;
        if let (Some(screw), true) = (self.next_to_prove(), checklist.live) {
            red = self.built.netlist.name(screw).clone();
        }
        self.next_in_reading(MeterFunction::Vac, [red, black])
    }

    /// None while the meter settles.
    pub(super) fn next_in_reading(
        &self,
        function: MeterFunction,
        [red, black]: [TerminalName; 2],
    ) -> Option<Action> {
        let meter = self.live.meter();
        if meter.function != function {
            return Some(CircuitAction::Dial(function).into());
        }
        match meter.probes.map(|probe| probe.map(|terminal| self.built.netlist.name(terminal))) {
            [Some(first), Some(second)]
                if (first, second) == (&red, &black) && meter.settles_at().is_some() =>
            {
                None
            }
            [Some(first), None] if *first == red => Some(CircuitAction::Probe(black).into()),
            _ => Some(CircuitAction::Probe(red).into()),
        }
    }

    fn next_cable(&self) -> Option<LabAction> {
        let is_wanted = |name, kind| self.solution.cables.get(name).is_some_and(|it: &Cable| it.kind == kind);
        if let Some((name, _)) = self.wall.cables.iter().find(|&(name, cable)| !is_wanted(name, cable.kind)) {
            return Some(LabAction::PullCable(name.clone()));
        }
        let is_run = |cable: &&Cable| self.wall.cables.values().any(|it| joins(it, &cable.from, &cable.to));
        let cable = self.solution.cables.values().find(|cable| !is_run(cable))?;
        Some(if self.spool == cable.kind {
            LabAction::RunCable(cable.from.clone(), cable.to.clone())
        } else {
            LabAction::ChooseSpool(cable.kind)
        })
    }

    fn next_in_box(&self, place: &BoxName, goal: &Wall) -> Option<LabAction> {
        if self.wall.boxes.get(place) != goal.boxes.get(place) {
            return Some(LabAction::NextBoxSize);
        }
        for (name, device) in self.wall.devices_in(place) {
            let (broken, wanted) = (device.broken_tabs(), goal.devices[name].broken_tabs());
            if let Some(tab) =
                device.tabs().into_iter().find(|tab| broken.contains(tab) != wanted.contains(tab))
            {
                return Some(LabAction::Tab(name.clone(), tab));
            }
        }
        let made_of = |wall: &Wall| wall.makeup.get(place).cloned().unwrap_or_default();
        let (made, wanted) = (made_of(&self.wall), made_of(goal));
        // Tape goes on first, so that a pigtail from a re-marked white is black.
        next_tape(&made, &wanted)
            .or_else(|| next_splice(&made, &wanted))
            .or_else(|| next_landing(&made, &wanted))
            .or_else(|| next_pigtail(&made, &wanted))
    }
}

/// Those of cables and devices, which keep their names from one make-up to another.
fn own_ends<'a>(made: &'a Makeup, held: &'a [EndName]) -> impl Iterator<Item = &'a EndName> {
    held.iter().filter(|&end| !made.pigtails.contains_key(end))
}

fn next_splice(made: &Makeup, wanted: &Makeup) -> Option<LabAction> {
    for splice in &wanted.splices {
        let ends: Vec<_> = own_ends(wanted, splice).collect();
        let Some(&first) = ends.first() else { continue };
        let (target, held) = match spot_holding(made, first) {
            Spot::Screw(_) => return Some(LabAction::TakeOff(first.clone())),
            Spot::End(_) if ends.len() == 1 => return Some(LabAction::Cap(first.clone())),
            loose @ Spot::End(_) => (loose, std::slice::from_ref(first)),
            Spot::Connector(index) => (Spot::Connector(index), &made.splices[index][..]),
        };
        if let Some(stranger) = own_ends(made, held).find(|end| !ends.contains(end)) {
            return Some(LabAction::TakeOff(stranger.clone()));
        }
        if let Some(&missing) = ends.iter().find(|end| !held.contains(end)) {
            return Some(LabAction::Join(Spot::End(missing.clone()), target));
        }
    }
    None
}

fn next_landing(made: &Makeup, wanted: &Makeup) -> Option<LabAction> {
    for (screw, held) in &wanted.screws {
        let target = Spot::Screw(screw.clone());
        if let Some(end) = own_ends(wanted, held).find(|end| spot_holding(made, end) != target) {
            return Some(LabAction::Join(Spot::End(end.clone()), target));
        }
    }
    None
}

/// A pigtail's two ends, as spots of `made`. Its splice there is the one with the same first wire.
fn pigtail_spots(made: &Makeup, owner: &Makeup, pigtail: &EndName) -> Vec<Spot> {
    let splices = owner.splices.iter().filter(|held| held.contains(pigtail));
    let mut spots: Vec<_> =
        splices.filter_map(|held| Some(spot_holding(made, own_ends(owner, held).next()?))).collect();
    let mut screws: Vec<_> =
        owner.screws.iter().filter(|(_, held)| held.contains(pigtail)).map(|it| it.0).collect();
    screws.sort();
    spots.extend(screws.into_iter().cloned().map(Spot::Screw));
    spots
}

fn next_pigtail(made: &Makeup, wanted: &Makeup) -> Option<LabAction> {
    let mut missing: Vec<_> = wanted.pigtails.keys().map(|name| pigtail_spots(made, wanted, name)).collect();
    for name in made.pigtails.keys() {
        match missing.iter().position(|spots| *spots == pigtail_spots(made, made, name)) {
            Some(index) => missing.remove(index),
            None => return Some(LabAction::TakeOff(name.clone())),
        };
    }
    let [from, to] = <[Spot; 2]>::try_from(missing.into_iter().next()?).ok()?;
    Some(LabAction::Join(from, to))
}

fn next_tape(made: &Makeup, wanted: &Makeup) -> Option<LabAction> {
    let mut either = own_ends(made, &made.taped).chain(own_ends(wanted, &wanted.taped));
    either.find(|end| made.taped.contains(end) != wanted.taped.contains(end)).cloned().map(LabAction::Tape)
}
