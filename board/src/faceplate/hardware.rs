//! The seam between the drivers and the machine. Any call may fail; dropping a thing frees it.

use std::time::Duration;

use crate::config::{Address, Coil, Level, Line};

/// What went wrong, in words for a technician.
#[derive(Debug)]
pub struct Fault(pub String);

pub type Result<T> = std::result::Result<T, Fault>;

pub trait Hardware: Send + Sync {
    /// Contacts that are closed at `active`, and pulled the other way.
    fn switches(&self, lines: &[Line], active: Level) -> Result<Box<dyn Switches>>;
    /// One contact, closed while the key is held.
    fn key(&self, device: &str, key: &str) -> Result<Box<dyn Switches>>;
    /// A pulled-up input that is only ever polled.
    fn input(&self, line: Line) -> Result<Box<dyn Input>>;
    /// The output starts off.
    fn output(&self, line: Line, drive: Drive) -> Result<Box<dyn Output>>;
    /// An output that need not stay on for longer than the coil's pulse. It starts off.
    fn coil(&self, coil: &Coil) -> Result<Box<dyn Output>> {
        self.output(coil.line, Drive::PushPull)
    }
    /// May succeed with nothing at `address`; the first transfer tells.
    fn i2c(&self, address: Address) -> Result<Box<dyn I2cDevice>>;
}

pub struct Contacts {
    /// Bit 0 is the first contact.
    pub closed: u8,
    /// Whether there has been an edge since the last read. Edges can be lost.
    pub moved: bool,
}

pub trait Switches: Send {
    fn read(&mut self) -> Result<Contacts>;
    /// Returns at an edge, after `limit`, or sooner. Any failure is left for `read` to find.
    fn wait_for_edge(&mut self, limit: Duration);
}

pub trait Input: Send {
    fn is_low(&mut self) -> Result<bool>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drive {
    /// High when on, low when off.
    PushPull,
    /// Low when on, let go when off.
    OpenDrain,
}

pub trait Output: Send {
    fn set(&mut self, on: bool) -> Result<()>;
}

/// Each call is one transfer.
pub trait I2cDevice: Send {
    fn write(&mut self, bytes: &[u8]) -> Result<()>;
    fn read_registers(&mut self, first: u8, into: &mut [u8]) -> Result<()>;
}
