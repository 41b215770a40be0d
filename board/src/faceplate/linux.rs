//! The faceplate's hardware through the kernel's GPIO, I²C and input devices.
//! Devices are looked for at every opening, since they may come late or be replugged.

mod gpio;
mod i2c;
mod key;

use super::hardware::{Drive, Hardware, I2cDevice, Input, Output, Result, Switches};
use crate::config::{Address, BoardConfig, I2cBus, Level, Line};

pub struct System {
    chip_label: Option<String>,
    bus: I2cBus,
}

impl System {
    pub fn new(config: &BoardConfig) -> Self {
        Self { chip_label: config.gpio_chip.clone(), bus: config.i2c_bus }
    }

    fn chip(&self) -> Result<gpio::Chip> {
        gpio::Chip::find(self.chip_label.as_deref())
    }
}

impl Hardware for System {
    fn switches(&self, lines: &[Line], active: Level) -> Result<Box<dyn Switches>> {
        Ok(Box::new(self.chip()?.switches(lines, active)?))
    }

    fn key(&self, device: &str, key: &str) -> Result<Box<dyn Switches>> {
        Ok(Box::new(key::Key::find(device, key)?))
    }

    fn input(&self, line: Line) -> Result<Box<dyn Input>> {
        Ok(Box::new(self.chip()?.input(line)?))
    }

    fn output(&self, line: Line, drive: Drive) -> Result<Box<dyn Output>> {
        Ok(Box::new(self.chip()?.output(line, drive)?))
    }

    fn i2c(&self, address: Address) -> Result<Box<dyn I2cDevice>> {
        Ok(Box::new(i2c::Device::open(self.bus, address)?))
    }
}

/// What is there instead, for a message about something that is not.
fn listed(mut names: Vec<String>) -> String {
    names.sort();
    names.dedup();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}
