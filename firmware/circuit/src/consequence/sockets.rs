//! The places where a survey looks for power, and the switch positions that it tries.

use heapless::Vec;

use crate::trips::Bench;
use crate::{Circuit, CircuitError, DeviceId, Load, LoadPart, MAX_DEVICES, MAX_LOADS, Pin, Positions, Role};

/// The test load is a 100 W lamp, at either voltage.
const TEST_WATTS: f64 = 100.0;
/// What a lamp or fan is taken to be when the circuit does not say: 60 W.
const FIXTURE_OHMS: f64 = 240.0;

/// Two terminals that a load sits across, or could be plugged across.
#[derive(Clone, Copy)]
pub(super) struct Socket {
    pub load: Load,
    /// Hot, then return.
    pub ends: [usize; 2],
    pub rated_volts: f64,
    pub is_empty: bool,
}

pub(super) type Sockets = Vec<Socket, MAX_LOADS>;

impl Socket {
    /// The circuit with something in this socket.
    pub fn bench<'a>(&self, circuit: &'a Circuit) -> Bench<'a> {
        let ohms = self.rated_volts * self.rated_volts / TEST_WATTS;
        Bench { circuit, test_load: self.is_empty.then_some((self.ends, ohms)) }
    }

    /// Whether its load should return by a neutral.
    pub fn uses_neutral(&self) -> bool {
        self.rated_volts < LoadPart::Receptacle240.rated_volts()
    }

    pub fn runs_at(&self, volts: f64) -> bool {
        volts >= self.rated_volts / 2.0
    }
}

/// The blueprint with a lamp or motor in each fixture that it gives power to and leaves empty.
pub(super) fn with_fixtures(blueprint: &Circuit) -> Result<Circuit, CircuitError> {
    let mut fitted = blueprint.clone();
    for (load, ohms) in blueprint.loads() {
        let [hot, _] = load.terminals();
        if ohms.is_none() && !load.part.takes_plug() && crate::role(blueprint, hot) != Role::Unused {
            fitted.set_load(load, Some(FIXTURE_OHMS))?;
        }
    }
    Ok(fitted)
}

/// Every load, and the 120 V half of each 240 V receptacle that is drawn with a neutral.
pub(super) fn sockets(blueprint: &Circuit) -> Result<Sockets, CircuitError> {
    let mut sockets = Sockets::new();
    for (load, ohms) in blueprint.loads().filter(|(load, ohms)| load.part.takes_plug() || ohms.is_some()) {
        let ends = blueprint.node_pair(load.terminals())?;
        let rated_volts = load.part.rated_volts();
        sockets.extend([Socket { load, ends, rated_volts, is_empty: ohms.is_none() }]);
        let neutral = load.device.pin(Pin::Neutral);
        if load.part == LoadPart::Receptacle240 && crate::role(blueprint, neutral) != Role::Unused {
            let ends = [ends[0], blueprint.node(neutral)?];
            sockets.extend([Socket { load, ends, rated_volts: rated_volts / 2.0, is_empty: true }]);
        }
    }
    Ok(sockets)
}

/// A circuit's switches. A *setting* has a bit for each, set if it is flipped from its default.
pub(super) struct Switches(pub Vec<DeviceId, MAX_DEVICES>);

impl Switches {
    pub fn of(circuit: &Circuit) -> Self {
        let switches = circuit.devices().filter(|(_, device)| device.is_switch());
        Self(switches.map(|(id, _)| id).collect())
    }

    pub fn settings(&self) -> core::ops::Range<usize> {
        0..1 << self.0.len()
    }

    pub fn positions(&self, setting: usize) -> Positions {
        let mut positions = Positions::default();
        for (place, &switch) in self.0.iter().enumerate() {
            positions.set_on(switch, setting >> place & 1 == 0);
        }
        positions
    }
}
