//! A faceplate made of variables. It models the wiring, so leads pull posts low and chips keep
//! their registers, and a test can unplug anything.

mod chips;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::hardware::{Contacts, Drive, Fault, Hardware, I2cDevice, Input, Output, Result, Switches};
use crate::config::{Address, Level, Line, PostPin};
pub use chips::{Mcp23017, Ssd1306};

pub const OLED: Address = Address(0x3C);
/// Stands for the key of an input device.
pub const KEY: Line = Line(1000);

#[derive(Default)]
pub struct Wires {
    /// Inputs that are high; a line that is not listed takes its pull.
    pub high: BTreeMap<Line, bool>,
    pub edges: BTreeSet<Line>,
    pub outputs_on: BTreeSet<Line>,
    /// Which lead's line touches which post.
    pub touches: Vec<(Line, PostPin)>,
    pub grounded: Vec<PostPin>,
    pub expanders: BTreeMap<Address, Mcp23017>,
    pub oled: Option<Ssd1306>,
    pub broken_lines: BTreeSet<Line>,
    /// How many of the next changes to an output fail.
    pub failing_sets: usize,
    pub transfers: usize,
    pub failing_transfer: Option<usize>,
    claimed: BTreeSet<Line>,
    open_drain: BTreeSet<Line>,
}

impl Wires {
    pub fn move_line(&mut self, line: Line, high: bool) {
        self.high.insert(line, high);
        self.edges.insert(line);
    }

    fn is_low(&self, post: PostPin) -> bool {
        let pulls = |lead| self.open_drain.contains(lead) && self.outputs_on.contains(lead);
        self.grounded.contains(&post)
            || self.touches.iter().any(|(lead, touched)| *touched == post && pulls(lead))
    }

    fn transfer(&mut self) -> Result<()> {
        self.transfers += 1;
        if self.failing_transfer == Some(self.transfers) { Err(Fault("bus error".into())) } else { Ok(()) }
    }
}

#[derive(Clone, Default)]
pub struct Fake {
    wires: Arc<Mutex<Wires>>,
    /// While a test holds this, writes to the display hang.
    pub oled_gate: Arc<Mutex<()>>,
}

impl Fake {
    pub fn wires(&self) -> MutexGuard<'_, Wires> {
        self.wires.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn claim(&self, lines: &[Line], active: Level) -> Result<Box<Claim>> {
        if lines.iter().any(|line| !self.wires().claimed.insert(*line)) {
            return Err(Fault("line in use".into()));
        }
        let claim = Box::new(Claim { fake: self.clone(), lines: lines.to_vec(), active });
        drop(claim.wires()?);
        Ok(claim)
    }
}

impl Hardware for Fake {
    fn switches(&self, lines: &[Line], active: Level) -> Result<Box<dyn Switches>> {
        Ok(self.claim(lines, active)?)
    }

    fn key(&self, _: &str, _: &str) -> Result<Box<dyn Switches>> {
        self.switches(&[KEY], Level::High)
    }

    fn input(&self, line: Line) -> Result<Box<dyn Input>> {
        Ok(self.claim(&[line], Level::Low)?)
    }

    fn output(&self, line: Line, drive: Drive) -> Result<Box<dyn Output>> {
        let claim = self.claim(&[line], Level::High)?;
        let mut wires = self.wires();
        wires.outputs_on.remove(&line);
        if drive == Drive::OpenDrain {
            wires.open_drain.insert(line);
        }
        Ok(claim)
    }

    fn i2c(&self, address: Address) -> Result<Box<dyn I2cDevice>> {
        Ok(Box::new(BusDevice { fake: self.clone(), address }))
    }
}

/// Like a real line, it keeps its level when it is freed.
struct Claim {
    fake: Fake,
    lines: Vec<Line>,
    active: Level,
}

impl Claim {
    fn wires(&self) -> Result<MutexGuard<'_, Wires>> {
        let wires = self.fake.wires();
        let is_broken = self.lines.iter().any(|line| wires.broken_lines.contains(line));
        if is_broken { Err(Fault("line gone".into())) } else { Ok(wires) }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.fake.wires().claimed.retain(|line| !self.lines.contains(line));
    }
}

impl Switches for Claim {
    fn read(&mut self) -> Result<Contacts> {
        let mut wires = self.wires()?;
        let mut contacts = Contacts { closed: 0, moved: false };
        for (bit, line) in self.lines.iter().enumerate() {
            contacts.closed |= u8::from(wires.high.get(line) == Some(&(self.active == Level::High))) << bit;
            contacts.moved |= wires.edges.remove(line);
        }
        Ok(contacts)
    }

    fn wait_for_edge(&mut self, limit: Duration) {
        thread::park_timeout(limit);
    }
}

impl Input for Claim {
    fn is_low(&mut self) -> Result<bool> {
        Ok(self.wires()?.is_low(PostPin::Line(self.lines[0])))
    }
}

impl Output for Claim {
    fn set(&mut self, on: bool) -> Result<()> {
        let mut wires = self.wires()?;
        if wires.failing_sets > 0 {
            wires.failing_sets -= 1;
            return Err(Fault("write refused".into()));
        }
        if on {
            wires.outputs_on.insert(self.lines[0]);
        } else {
            wires.outputs_on.remove(&self.lines[0]);
        }
        Ok(())
    }
}

struct BusDevice {
    fake: Fake,
    address: Address,
}

fn no_answer() -> Fault {
    Fault("no answer".into())
}

impl I2cDevice for BusDevice {
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let gate = (self.address == OLED).then(|| self.fake.oled_gate.lock());
        let mut wires = self.fake.wires();
        wires.transfer()?;
        match gate {
            Some(_) => wires.oled.as_mut().ok_or_else(no_answer)?.write(bytes),
            None => wires.expanders.get_mut(&self.address).ok_or_else(no_answer)?.write(bytes),
        }
        Ok(())
    }

    fn read_registers(&mut self, first: u8, into: &mut [u8]) -> Result<()> {
        let mut wires = self.fake.wires();
        // What a failed read leaves behind looks like a touch.
        into.fill(0xFE);
        wires.transfer()?;
        let expander = wires.expanders.get(&self.address).ok_or_else(no_answer)?;
        for (register, byte) in (first..).zip(into) {
            *byte =
                expander.read(register, |bit| wires.is_low(PostPin::Expander { address: self.address, bit }));
        }
        Ok(())
    }
}
