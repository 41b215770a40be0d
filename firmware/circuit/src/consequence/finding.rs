//! What a real circuit can do about a wiring, and which of two such things is worse.

use crate::{DeviceId, Load, Protector, TripCause};

/// What a real circuit would have done, worst first.
///
/// Each holds in at least one position of the switches, and promises only what its own line says:
/// other loads may be dead or worse. `under_load` means that it shows only once something is
/// plugged into a receptacle that the circuit leaves empty. `wire` indexes the wires given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Consequence {
    /// Fault current flows through no load. With no `breaker`, none of the panel's clears it;
    /// otherwise that one opens, at once or after a delay.
    DeadShort { panel: DeviceId, breaker: Option<u8>, amps: f64, at_once: bool },
    /// The loads draw enough to open the breaker after a delay.
    Overload { panel: DeviceId, breaker: u8, amps: f64, under_load: bool },
    /// A GFCI opens. With [`TripCause::FedThroughLoad`], it will not reset in the first place.
    GfciTrips { gfci: Protector, cause: TripCause, under_load: bool },
    /// The ground screw, and the metal that it bonds, is live.
    MetalLive { device: DeviceId, volts: f64, under_load: bool },
    /// A fault too resistive to open any breaker draws current through no load.
    StrayCurrent { panel: DeviceId, amps: f64 },
    /// The load gets power, but over 10% away from `rated_volts`. That is 120 when it is about
    /// hot to neutral in a 240 V receptacle.
    WrongVoltage { load: Load, rated_volts: f64, volts: f64, under_load: bool },
    /// The lamp lights, with hot and neutral exchanged, so that its screw shell is live.
    LampShellLive { device: DeviceId },
    /// The receptacle or fan works, with hot and neutral exchanged.
    ReversedPolarity { device: DeviceId },
    /// A hot reaches the neutral terminal directly, and runs no load from there.
    HotOnNeutral { device: DeviceId },
    /// The load works, but a switch opens its return, so it is live while it is off.
    SwitchedNeutral { device: DeviceId },
    /// The neutral terminal has no way home, and is live through the load, as is any wire on it.
    OpenNeutral { device: DeviceId, under_load: bool },
    /// The neutral has no way home, and the load runs only because another balances it.
    LoadsInSeries { device: DeviceId },
    /// Load current flows on a ground wire at this device.
    CurrentOnGround { device: DeviceId, amps: f64, under_load: bool },
    /// The device has power, and its ground is tied to a neutral away from the main bond.
    BootlegGround { device: DeviceId },
    /// It works, with no ground.
    OpenGround { device: DeviceId },
    /// It is fed straight from a bus, so no branch breaker protects it or turns it off.
    NoBreaker { device: DeviceId },
    /// Its neutral serves two or more breakers on one leg. The busiest `wire` of that neutral carries
    /// `amps` with the loads that are there, and the breakers together would hold `most_amps`.
    SharedNeutral { device: DeviceId, wire: usize, amps: f64, most_amps: u16 },
    /// A hot or neutral of a live circuit is too thin for the breaker to protect it.
    ThinWire { device: DeviceId, wire: usize, breaker_amps: u16 },
    /// The device has power, and its only ground is too thin for the breaker.
    ThinGround { device: DeviceId, wire: usize, breaker_amps: u16 },
    /// It works, on a breaker larger than the blueprint's and over 20 A.
    OversizedBreaker { device: DeviceId, breaker_amps: u16 },
    /// Two breakers feed it, so turning off either one leaves it live.
    FedTwice { device: DeviceId },
    /// It works, without the GFCI protection that the blueprint gives it.
    NoGfciProtection { device: DeviceId },
    /// It shares a neutral with another circuit.
    BorrowedNeutral { device: DeviceId },
    /// It is fed from a sub-panel, and its neutral goes past that panel to the main one.
    NeutralAtWrongPanel { device: DeviceId },
    /// Load current passes through a bad joint, which heats.
    LooseJoint { device: DeviceId, wire: usize },
    /// The load runs, and this switch, which should control it, never does.
    SwitchDoesNothing { switch: DeviceId, load: Load },
    /// The switch controls its load only when the other switches happen to stand right.
    SwitchWorksSometimes { switch: DeviceId, load: Load },
    /// The switch controls a load, or does so in a position, that it should not.
    WrongSwitch { switch: DeviceId, load: Load },
    /// The load gets no power in any position of the switches.
    LoadDead { load: Load },
    /// Every load runs and switches as drawn. Color or workmanship may still fail inspection.
    RunsNormally,
}

impl Consequence {
    /// The device that it is about.
    pub const fn device(&self) -> Option<DeviceId> {
        Some(match *self {
            Self::DeadShort { panel, .. }
            | Self::Overload { panel, .. }
            | Self::StrayCurrent { panel, .. } => panel,
            Self::GfciTrips { gfci, .. } => gfci.device(),
            Self::WrongVoltage { load, .. } | Self::LoadDead { load } => load.device,
            Self::SwitchDoesNothing { switch, .. }
            | Self::SwitchWorksSometimes { switch, .. }
            | Self::WrongSwitch { switch, .. } => switch,
            Self::MetalLive { device, .. }
            | Self::LampShellLive { device }
            | Self::ReversedPolarity { device }
            | Self::HotOnNeutral { device }
            | Self::SwitchedNeutral { device }
            | Self::OpenNeutral { device, .. }
            | Self::LoadsInSeries { device }
            | Self::CurrentOnGround { device, .. }
            | Self::BootlegGround { device }
            | Self::OpenGround { device }
            | Self::NoBreaker { device }
            | Self::SharedNeutral { device, .. }
            | Self::ThinWire { device, .. }
            | Self::ThinGround { device, .. }
            | Self::OversizedBreaker { device, .. }
            | Self::FedTwice { device }
            | Self::NoGfciProtection { device }
            | Self::BorrowedNeutral { device }
            | Self::NeutralAtWrongPanel { device }
            | Self::LooseJoint { device, .. } => device,
            Self::RunsNormally => return None,
        })
    }

    /// Whether it shows only once something is plugged into an empty receptacle.
    pub const fn under_load(&self) -> bool {
        match *self {
            Self::Overload { under_load, .. }
            | Self::GfciTrips { under_load, .. }
            | Self::MetalLive { under_load, .. }
            | Self::WrongVoltage { under_load, .. }
            | Self::OpenNeutral { under_load, .. }
            | Self::CurrentOnGround { under_load, .. } => under_load,
            _ => false,
        }
    }

    /// Keeps the worse of the two.
    pub(super) fn worsen(&mut self, other: Self) {
        if other.is_worse_than(self) {
            *self = other;
        }
    }

    /// Within a kind, what shows without a test load comes first, and then the higher voltage on a load
    /// or current on a neutral.
    pub(super) fn is_worse_than(&self, other: &Self) -> bool {
        let key = |found: &Self| {
            let size = match *found {
                Self::WrongVoltage { volts, .. } => volts as i32,
                Self::SharedNeutral { amps, .. } => (amps * 10.0) as i32,
                _ => 0,
            };
            (found.rank(), found.under_load(), -size)
        };
        key(self) < key(other)
    }

    const fn rank(&self) -> u8 {
        match self {
            Self::DeadShort { .. } => 0,
            Self::Overload { .. } => 1,
            Self::GfciTrips { .. } => 2,
            Self::MetalLive { .. } => 3,
            Self::StrayCurrent { .. } => 4,
            Self::WrongVoltage { .. } => 5,
            Self::LampShellLive { .. } => 6,
            Self::ReversedPolarity { .. } => 7,
            Self::HotOnNeutral { .. } => 8,
            Self::SwitchedNeutral { .. } => 9,
            Self::OpenNeutral { .. } => 10,
            Self::LoadsInSeries { .. } => 11,
            Self::CurrentOnGround { .. } => 12,
            Self::BootlegGround { .. } => 13,
            Self::OpenGround { .. } => 14,
            Self::NoBreaker { .. } => 15,
            Self::SharedNeutral { .. } => 16,
            Self::ThinWire { .. } => 17,
            Self::ThinGround { .. } => 18,
            Self::OversizedBreaker { .. } => 19,
            Self::FedTwice { .. } => 20,
            Self::NoGfciProtection { .. } => 21,
            Self::BorrowedNeutral { .. } => 22,
            Self::NeutralAtWrongPanel { .. } => 23,
            Self::LooseJoint { .. } => 24,
            Self::SwitchDoesNothing { .. } => 25,
            Self::SwitchWorksSometimes { .. } => 26,
            Self::WrongSwitch { .. } => 27,
            Self::LoadDead { .. } => 28,
            Self::RunsNormally => 29,
        }
    }
}
