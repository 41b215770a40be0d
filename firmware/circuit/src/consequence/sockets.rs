//! The places where a survey looks for power.

use alloc::vec::Vec;

use crate::settling::Hookup;
use crate::{Circuit, CircuitError, Load, Pin, Role};

/// The test load is a 100 W lamp, at either voltage.
const TEST_WATTS: f64 = 100.0;
/// What a lamp or fan is taken to be when the circuit does not say: 60 W.
const FIXTURE_OHMS: f64 = 240.0;

/// Two terminals that a load sits across, or could be plugged across.
#[derive(Clone, Copy)]
pub(super) struct Socket {
    pub load: Load,
    /// Hot, then return.
    pub pins: [Pin; 2],
    /// The nodes of those pins.
    pub ends: [usize; 2],
    pub rated_volts: f64,
    pub is_empty: bool,
}

impl Socket {
    /// The circuit with something in this socket.
    pub fn hookup<'a>(&self, circuit: &'a Circuit) -> Hookup<'a> {
        let ohms = self.rated_volts * self.rated_volts / TEST_WATTS;
        Hookup { circuit, test_load: self.is_empty.then_some((self.ends, ohms)) }
    }

    /// Whether its load should return by a neutral.
    pub fn uses_neutral(&self) -> bool {
        self.pins[1].is(Role::Neutral)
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
pub(super) fn sockets(blueprint: &Circuit) -> Vec<Socket> {
    let mut sockets = Vec::new();
    for (load, ohms) in blueprint.loads().filter(|(load, ohms)| load.part.takes_plug() || ohms.is_some()) {
        let mut add = |pins, rated_volts, is_empty| {
            sockets.push(Socket {
                load,
                pins,
                ends: blueprint.ends(load.device, pins),
                rated_volts,
                is_empty,
            });
        };
        add(load.part.across, load.part.rated_volts(), ohms.is_none());
        if let Some(neutral) = load.part.neutral
            && crate::role(blueprint, load.device.pin(neutral)) != Role::Unused
        {
            add([load.part.across[0], neutral], load.part.rated_volts() / 2.0, true);
        }
    }
    sockets
}
