//! The MCP23017, as fourteen pulled-up inputs. Bit 0 is GPA0 and bit 8 is GPB0.

use super::hardware::{Fault, Hardware, I2cDevice, Result};
use crate::config::Address;

// Port A's registers in the power-on layout, where port B's follow each.
const IODIR: u8 = 0x00;
const IPOL: u8 = 0x02;
const GPPU: u8 = 0x0C;
const GPIO: u8 = 0x12;
/// Pin 7 of each port is made an output: as an input it can corrupt the bus.
const INPUTS: u8 = 0x7F;

pub struct Expander {
    pub address: Address,
    device: Box<dyn I2cDevice>,
}

impl Expander {
    pub fn open(hardware: &dyn Hardware, address: Address) -> Result<Self> {
        let mut device = hardware.i2c(address)?;
        for (register, value) in [(IODIR, INPUTS), (IPOL, 0), (GPPU, INPUTS)] {
            device.write(&[register, value, value])?;
        }
        Ok(Self { address, device })
    }

    pub fn low_pins(&mut self) -> Result<u16> {
        self.read(GPIO).map(|ports| !u16::from_le_bytes(ports))
    }

    /// After a dip in its supply the chip still answers, but with floating inputs.
    pub fn check_pull_ups(&mut self) -> Result<()> {
        if self.read(GPPU)? == [INPUTS; 2] {
            return Ok(());
        }
        Err(Fault(format!("the expander at {} lost its settings; check its power and RESET", self.address)))
    }

    fn read(&mut self, register: u8) -> Result<[u8; 2]> {
        let mut ports = [0; 2];
        self.device.read_registers(register, &mut ports)?;
        Ok(ports)
    }
}
