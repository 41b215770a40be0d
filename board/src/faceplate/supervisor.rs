//! Keeps one part going: opens its driver, steps it, and opens it afresh after any fault.

use std::time::Duration;

use super::controls::Controls;
use super::driver::{Driver, sleep};
use super::hardware::{Hardware, Result};
use super::oled::Oled;
use super::outputs::{Coil, Lamp};
use super::probes::Scanner;
use super::switches::Debouncer;
use super::{Event, Part};
use crate::config::BoardConfig;

const RETRY: Duration = Duration::from_millis(1500);
type Open = Box<dyn Fn(&dyn Hardware) -> Result<Box<dyn Driver>> + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Health {
    Untried,
    Working,
    Failed { retry_at: Duration },
}

pub struct Supervisor {
    part: Part,
    open: Open,
    driver: Option<Box<dyn Driver>>,
    health: Health,
}

impl Supervisor {
    pub fn for_each_part(config: &BoardConfig) -> Vec<Self> {
        let parts = [
            Self::new(Part::Handle, &config.handle, Debouncer::handle),
            Self::new(Part::Coil, &config.coil, Coil::open),
            Self::new(Part::Lamp, &config.lamp, Lamp::open),
            Self::new(Part::Probes, &config.probes, Scanner::open),
            Self::new(Part::Dial, &config.dial, Debouncer::dial),
            Self::new(Part::Buttons, &config.buttons, Debouncer::buttons),
            Self::new(Part::Oled, &config.oled, Oled::open),
        ];
        parts.into_iter().flatten().collect()
    }

    fn new<Wiring: Clone + Send + 'static, D: Driver + 'static>(
        part: Part,
        wiring: &Option<Wiring>,
        open: fn(&dyn Hardware, &Wiring) -> Result<D>,
    ) -> Option<Self> {
        let wiring = wiring.clone()?;
        let open: Open = Box::new(move |hardware| Ok(Box::new(open(hardware, &wiring)?)));
        Some(Self { part, open, driver: None, health: Health::Untried })
    }

    pub fn part(&self) -> Part {
        self.part
    }

    /// Gives what there is to report, and the time at which the next step is due.
    pub fn step(
        &mut self,
        now: Duration,
        hardware: &dyn Hardware,
        controls: &Controls,
    ) -> (Vec<Event>, Duration) {
        let mut events = Vec::new();
        if let Health::Failed { retry_at } = self.health
            && now < retry_at
        {
            return (events, retry_at);
        }
        let stepped = match &mut self.driver {
            Some(driver) => driver.step(now, controls, &mut events),
            None => (self.open)(hardware)
                .and_then(|driver| self.driver.insert(driver).step(now, controls, &mut events)),
        };
        match stepped {
            Ok(due) => {
                if self.health != Health::Working {
                    events.insert(0, Event::Working(self.part));
                }
                self.health = Health::Working;
                (events, due)
            }
            Err(fault) => {
                if let Some(mut driver) = self.driver.take() {
                    driver.withdraw(&mut events);
                }
                if !matches!(self.health, Health::Failed { .. }) {
                    events.push(Event::Failed(self.part, fault.0));
                }
                // The coil may have been left on, and opening its line turns it off.
                let is_urgent = self.part == Part::Coil && self.health == Health::Working;
                let retry_at = if is_urgent { now } else { now + RETRY };
                self.health = Health::Failed { retry_at };
                (events, retry_at)
            }
        }
    }

    pub fn wait(&mut self, limit: Duration) {
        match &mut self.driver {
            Some(driver) => driver.wait(limit),
            None => sleep(limit),
        }
    }
}
