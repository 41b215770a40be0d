//! One address on `/dev/i2c-N`. Each has a file of its own; the kernel takes their transfers in turn.

use embedded_hal::i2c::I2c;
use linux_embedded_hal::{I2CError, I2cdev};

use crate::config::{Address, I2cBus};
use crate::faceplate::hardware::{Fault, I2cDevice, Result};

pub struct Device {
    file: I2cdev,
    bus: I2cBus,
    address: Address,
}

impl Device {
    pub fn open(bus: I2cBus, address: Address) -> Result<Self> {
        let path = format!("/dev/i2c-{}", bus.0);
        let file = I2cdev::new(&path).map_err(|cause| Fault(format!("cannot open {path}: {cause}")))?;
        Ok(Self { file, bus, address })
    }

    fn fault(&self, cause: I2CError) -> Fault {
        Fault(format!("no answer from {} on I²C bus {}: {cause}", self.address, self.bus.0))
    }
}

impl I2cDevice for Device {
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write(self.address.0, bytes).map_err(|cause| self.fault(cause))
    }

    fn read_registers(&mut self, first: u8, into: &mut [u8]) -> Result<()> {
        self.file.write_read(self.address.0, &[first], into).map_err(|cause| self.fault(cause))
    }
}
