//! The faceplate's hardware through the kernel's GPIO, I²C and input devices.
//! Devices are looked for at every opening, since they may come late or be replugged.

mod gpio;
mod i2c;
mod keeper;
mod key;

use std::process::Command;
use std::time::Duration;

use super::hardware::{Drive, Fault, Hardware, I2cDevice, Input, Output, Result, Switches};
use crate::config::{Address, BoardConfig, Coil, I2cBus, Level, Line, MAX_COIL_PULSE};

/// How late the end of a pulse may be before the kernel kills the coil's keeper.
const COIL_GRACE: Duration = Duration::from_millis(100);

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

    fn coil(&self, coil: &Coil) -> Result<Box<dyn Output>> {
        // No process is started again and again for a chip that is not there.
        self.chip()?;
        // This name works even after an upgrade has replaced the program's file.
        let mut command = Command::new("/proc/self/exe");
        command.args(["board", "coil", &coil.line.0.to_string(), &coil.pulse.as_millis().to_string()]);
        command.args(self.chip_label.iter().map(|label| format!("--chip={label}")));
        Ok(Box::new(keeper::Keeper::start(command)?))
    }

    fn i2c(&self, address: Address) -> Result<Box<dyn I2cDevice>> {
        Ok(Box::new(i2c::Device::open(self.bus, address)?))
    }
}

/// The whole work of `tradebench board coil`, the process that holds the coil's line for a faceplate.
pub fn keep_coil(chip_label: Option<&str>, coil: Coil) -> std::result::Result<(), String> {
    let open = || -> Result<Box<dyn Output>> {
        Ok(Box::new(gpio::Chip::find(chip_label)?.output(coil.line, Drive::PushPull)?))
    };
    keeper::keep(open, coil.pulse.min(MAX_COIL_PULSE), COIL_GRACE).map_err(|Fault(cause)| cause)
}

/// What is there instead, for a message about something that is not.
fn listed(mut names: Vec<String>) -> String {
    names.sort();
    names.dedup();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}
