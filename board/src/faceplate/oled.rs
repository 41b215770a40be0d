//! The SSD1306 meter display. Only the pages that changed are sent, each in a transfer of its own,
//! so that the probes get their turns on the bus.

use std::time::Duration;

use super::controls::Controls;
use super::driver::{Driver, WHEN_ASKED};
use super::hardware::{Hardware, I2cDevice, Result};
use super::{Event, MeterBitmap};
use crate::config::Address;

const COMMANDS: u8 = 0x00;
const DATA: u8 = 0x40;
const SET_COLUMNS: u8 = 0x21;
const SET_PAGES: u8 = 0x22;
const DISPLAY_OFF: u8 = 0xAE;
const DISPLAY_ON: u8 = 0xAF;

/// None of these disturbs a picture that is already showing.
const SET_UP: [&[u8]; 14] = [
    &[0xD5, 0x80], // clock
    &[0xA8, 63],   // 64 rows
    &[0xD3, 0],    // no vertical offset
    &[0x40],       // start at row 0
    &[0x8D, 0x14], // charge pump on
    &[0x20, 0],    // horizontal addressing
    &[0xA1],       // column 0 at the left of the usual module
    &[0xC8],       // and row 0 at its top
    &[0xDA, 0x12], // row wiring of a 128 × 64 panel
    &[0x81, 0x7F], // contrast
    &[0xD9, 0xF1], // precharge
    &[0xDB, 0x20], // deselect level
    &[0xA4],       // show the memory
    &[0xA6],       // not inverted
];

/// A display that was replugged between two bitmaps takes the next without complaint and stays
/// dark. So a new bitmap brings the set-up and every page with it, if they are older than this.
const REFRESH: Duration = Duration::from_secs(2);

pub struct Oled {
    device: Box<dyn I2cDevice>,
    shown: Option<MeterBitmap>,
    refresh_at: Duration,
}

impl Oled {
    pub fn open(hardware: &dyn Hardware, address: &Address) -> Result<Self> {
        Ok(Self { device: hardware.i2c(*address)?, shown: None, refresh_at: Duration::ZERO })
    }

    fn send(&mut self, kind: u8, bytes: &[u8]) -> Result<()> {
        self.device.write(&[&[kind], bytes].concat())
    }

    fn send_pages(&mut self, bitmap: &MeterBitmap, before: Option<&MeterBitmap>) -> Result<()> {
        for (number, page) in (0..).zip(&bitmap.pages) {
            if before.is_none_or(|before| before.pages[usize::from(number)] != *page) {
                self.send(
                    COMMANDS,
                    &[SET_COLUMNS, 0, MeterBitmap::WIDTH as u8 - 1, SET_PAGES, number, number],
                )?;
                self.send(DATA, page)?;
            }
        }
        Ok(())
    }
}

impl Driver for Oled {
    fn step(&mut self, now: Duration, controls: &Controls, _: &mut Vec<Event>) -> Result<Duration> {
        let bitmap = controls.bitmap();
        match self.shown.take() {
            Some(shown) if shown == bitmap || now < self.refresh_at => {
                self.send_pages(&bitmap, Some(&shown))?
            }
            _ => {
                self.send(COMMANDS, &SET_UP.concat())?;
                self.send_pages(&bitmap, None)?;
                self.send(COMMANDS, &[DISPLAY_ON])?;
                self.refresh_at = now + REFRESH;
            }
        }
        self.shown = Some(bitmap);
        Ok(WHEN_ASKED)
    }
}

impl Drop for Oled {
    /// A reading must not outlive the kiosk that made it.
    fn drop(&mut self) {
        let _ = self.send(COMMANDS, &[DISPLAY_OFF]);
    }
}
