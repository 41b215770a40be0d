//! The wiring of a circuit in play: the sound wiring, the faults in it, and the student's work.
//!
//! The three are kept apart, and every conductor keeps its id whatever is pulled or run around it.
//! So the same work can be laid over the real faults, over those that the student has been shown,
//! or over any that are only suspected. A change that the circuit cannot hold is refused whole.

use std::rc::Rc;

use circuit::{Circuit, CircuitError, Load, Terminal, Verdict, Wire};

use super::netlist::Netlist;

/// A 1,200 W heater.
pub(crate) const TEST_LOAD_OHMS: f64 = 12.0;

/// A mode's own number for a fault.
pub(crate) type FaultId = usize;

/// Names a conductor, wherever its ends have been landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ConductorId {
    /// By its index in the sound wiring.
    Drawn(usize),
    /// By its fault, and its index in [`Difference::added`].
    Planted(FaultId, usize),
    /// By its index in [`Work::added`].
    Added(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Conductor {
    pub id: ConductorId,
    pub wire: Wire,
}

/// A fault, as its difference from the sound wiring.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Difference {
    /// What has become of the sound wires at these indices. They keep their ids.
    pub changed: Vec<(usize, Wire)>,
    /// The ends of wires that are gone.
    pub removed: Vec<[Terminal; 2]>,
    /// Wires that should not be there.
    pub added: Vec<Wire>,
}

impl Difference {
    /// The conductors that make up the fault.
    pub fn conductors(&self, fault: FaultId) -> impl Iterator<Item = ConductorId> + '_ {
        let changed = self.changed.iter().map(|&(index, _)| ConductorId::Drawn(index));
        changed.chain((0..self.added.len()).map(move |index| ConductorId::Planted(fault, index)))
    }

    /// Whether both change the same sound wire.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.changed.iter().any(|(index, _)| other.changed.iter().any(|(same, _)| same == index))
    }

    fn plant(&self, fault: FaultId, conductors: &mut Vec<Conductor>) {
        for &(index, wire) in &self.changed {
            if let Some(drawn) = conductors.iter_mut().find(|it| it.id == ConductorId::Drawn(index)) {
                drawn.wire = wire;
            }
        }
        // An added wire takes the place of the first that is removed, so that order gives nothing away.
        let is_removed = |it: &Conductor| self.removed.iter().any(|&[a, b]| it.wire.connects(a, b));
        let place = conductors.iter().position(is_removed).unwrap_or(conductors.len());
        conductors.retain(|it| !is_removed(it));
        for (index, &wire) in self.added.iter().enumerate() {
            conductors.insert(place + index, Conductor { id: ConductorId::Planted(fault, index), wire });
        }
    }
}

/// What the student has done to the wiring.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Work {
    pub pulled: Vec<ConductorId>,
    pub added: Vec<Wire>,
    /// Off its screw and capped.
    pub lifted: Vec<ConductorId>,
    /// Where the test load is, in place of whatever was plugged in there.
    pub load: Option<Load>,
}

impl Work {
    /// Every conductor that is in place, lifted or not.
    pub fn conductors<'a>(
        &self,
        sound: &Circuit,
        faults: impl IntoIterator<Item = (FaultId, &'a Difference)>,
    ) -> Vec<Conductor> {
        let mut conductors = Vec::with_capacity(sound.wires().len() + self.added.len() + 1);
        for (index, &wire) in sound.wires().iter().enumerate() {
            conductors.push(Conductor { id: ConductorId::Drawn(index), wire });
        }
        for (fault, difference) in faults {
            difference.plant(fault, &mut conductors);
        }
        for (index, &wire) in self.added.iter().enumerate() {
            conductors.push(Conductor { id: ConductorId::Added(index), wire });
        }
        conductors.retain(|it| !self.pulled.contains(&it.id));
        conductors
    }

    /// The circuit that this work makes of `sound` with `faults` in it.
    pub fn over<'a>(
        &self,
        sound: &Circuit,
        faults: impl IntoIterator<Item = (FaultId, &'a Difference)>,
    ) -> Result<Wired, CircuitError> {
        let landed = self.conductors(sound, faults).into_iter().filter(|it| !self.lifted.contains(&it.id));
        let (ids, wires): (Vec<_>, Vec<_>) = landed.map(|it| (it.id, it.wire)).unzip();
        let mut circuit = sound.with_wires(&wires)?;
        if let Some(load) = self.load {
            circuit.set_load(load, Some(TEST_LOAD_OHMS))?;
        }
        Ok(Wired { circuit, ids })
    }
}

/// A circuit for the solver, with the id of each of its wires.
#[derive(Clone)]
pub(crate) struct Wired {
    pub circuit: Circuit,
    ids: Vec<ConductorId>,
}

impl Wired {
    /// None if the conductor is lifted or pulled.
    pub fn index_of(&self, id: ConductorId) -> Option<usize> {
        self.ids.iter().position(|&it| it == id)
    }
}

/// One move of the student's hands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    Run(Wire),
    Pull(ConductorId),
    Lift(ConductorId),
    Land(ConductorId),
    /// Moves the test load here, or takes it out.
    Plug(Option<Load>),
    /// Takes back the last wire that was run or pulled.
    Undo,
}

#[derive(Clone)]
pub(crate) struct Wiring {
    /// Holds the sound wiring.
    netlist: Rc<Netlist>,
    faults: Vec<(FaultId, Difference)>,
    /// The faults that the student can see, in the order that they were revealed.
    revealed: Vec<FaultId>,
    work: Work,
    /// The wires that were run and pulled, oldest first.
    history: Vec<Change>,
    actual: Wired,
    shown: Vec<Conductor>,
}

impl Wiring {
    /// Wired as drawn but for `faults`, which stay hidden until they are revealed.
    pub fn with_faults(
        netlist: Rc<Netlist>,
        faults: Vec<(FaultId, Difference)>,
    ) -> Result<Self, CircuitError> {
        Self::new(netlist, faults, Work::default())
    }

    /// The devices, with none of the drawn wires in place.
    pub fn unwired(netlist: Rc<Netlist>) -> Result<Self, CircuitError> {
        let pulled = (0..netlist.circuit.wires().len()).map(ConductorId::Drawn).collect();
        Self::new(netlist, Vec::new(), Work { pulled, ..Work::default() })
    }

    fn new(
        netlist: Rc<Netlist>,
        faults: Vec<(FaultId, Difference)>,
        work: Work,
    ) -> Result<Self, CircuitError> {
        let actual = work.over(&netlist.circuit, faults.iter().map(|(id, fault)| (*id, fault)))?;
        let shown = work.conductors(&netlist.circuit, []);
        Ok(Self { netlist, faults, revealed: Vec::new(), work, history: Vec::new(), actual, shown })
    }

    pub fn netlist(&self) -> &Netlist {
        &self.netlist
    }

    pub fn faults(&self) -> impl Iterator<Item = (FaultId, &Difference)> {
        self.faults.iter().map(|(id, fault)| (*id, fault))
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    /// What the current flows in: the work, over every fault.
    pub fn actual(&self) -> &Wired {
        &self.actual
    }

    /// The actual circuit, with the customer's own loads plugged in.
    pub fn without_test_load(&self) -> Circuit {
        let circuit = &self.actual.circuit;
        // These wires already fit the same devices.
        self.netlist.circuit.with_wires(circuit.wires()).unwrap_or_else(|_| circuit.clone())
    }

    /// What the student sees: the work, over the faults that are revealed.
    pub fn shown(&self) -> &[Conductor] {
        &self.shown
    }

    /// The shown conductor between two terminals.
    pub fn between(&self, [a, b]: [Terminal; 2]) -> Option<ConductorId> {
        self.shown.iter().find(|it| it.wire.connects(a, b)).map(|it| it.id)
    }

    /// The places in [`Self::shown`] of those of `ids` that are there.
    pub fn indices_of(&self, ids: &[ConductorId]) -> Vec<usize> {
        (0..self.shown.len()).filter(|&index| ids.contains(&self.shown[index].id)).collect()
    }

    /// The place in [`Self::shown`] of the conductor that a change would take out.
    pub fn taken_out_by(&self, change: Change) -> Option<usize> {
        let id = match (change, self.history.last()) {
            (Change::Pull(id), _) => id,
            (Change::Undo, Some(Change::Run(_))) => ConductorId::Added(self.work.added.len() - 1),
            _ => return None,
        };
        self.shown.iter().position(|it| it.id == id)
    }

    /// Where a conductor is shown or, if it has been pulled, where it was drawn, planted or run.
    pub fn ends(&self, id: ConductorId) -> Option<[Terminal; 2]> {
        let wire = match (self.shown.iter().find(|it| it.id == id), id) {
            (Some(shown), _) => &shown.wire,
            (None, ConductorId::Drawn(index)) => self.netlist.circuit.wires().get(index)?,
            (None, ConductorId::Planted(fault, index)) => self.fault(fault)?.added.get(index)?,
            (None, ConductorId::Added(index)) => self.work.added.get(index)?,
        };
        Some([wire.from, wire.to])
    }

    /// Judges what is shown, so it gives no hidden fault away. Its findings are in that order.
    pub fn verdict(&self) -> Verdict {
        let wires: Vec<_> = self.shown.iter().map(|it| it.wire).collect();
        circuit::judge(&self.netlist.circuit, &wires)
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn reveal(&mut self, fault: FaultId) {
        if !self.revealed.contains(&fault) {
            self.revealed.push(fault);
            self.show();
        }
    }

    /// After a refusal the wiring is as it was.
    pub fn change(&mut self, change: Change) -> Result<(), CircuitError> {
        let mut work = self.work.clone();
        match change {
            Change::Run(wire) => work.added.push(wire),
            Change::Pull(id) => {
                work.lifted.retain(|&it| it != id);
                work.pulled.push(id);
            }
            Change::Lift(id) => work.lifted.push(id),
            Change::Land(id) => work.lifted.retain(|&it| it != id),
            Change::Plug(load) => work.load = load,
            Change::Undo => match self.history.last() {
                Some(Change::Run(_)) => drop(work.added.pop()),
                Some(_) => drop(work.pulled.pop()),
                None => {}
            },
        }
        self.actual = work.over(&self.netlist.circuit, self.faults())?;
        self.work = work;
        match change {
            Change::Run(_) | Change::Pull(_) => self.history.push(change),
            Change::Undo => drop(self.history.pop()),
            Change::Lift(_) | Change::Land(_) | Change::Plug(_) => {}
        }
        self.show();
        Ok(())
    }

    fn fault(&self, id: FaultId) -> Option<&Difference> {
        self.faults().find(|&(other, _)| other == id).map(|(_, fault)| fault)
    }

    fn show(&mut self) {
        let revealed = self.revealed.iter().filter_map(|&id| Some((id, self.fault(id)?)));
        self.shown = self.work.conductors(&self.netlist.circuit, revealed);
    }
}

/// Whether the judge wants this wire pulled.
pub(crate) fn is_bad(finding: &circuit::Finding) -> bool {
    matches!(finding, circuit::Finding::Wrong(_) | circuit::Finding::Unsound)
}
