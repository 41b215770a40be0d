//! The faceplate's hardware on any system but Linux: all of it is missing.

use super::hardware::{Drive, Fault, Hardware, I2cDevice, Input, Output, Result, Switches};
use crate::config::{Address, BoardConfig, Level, Line};

pub struct System;

impl System {
    pub fn new(_: &BoardConfig) -> Self {
        Self
    }
}

fn missing<T>() -> Result<T> {
    Err(Fault("faceplate parts work only on Linux".into()))
}

impl Hardware for System {
    fn switches(&self, _: &[Line], _: Level) -> Result<Box<dyn Switches>> {
        missing()
    }

    fn key(&self, _: &str, _: &str) -> Result<Box<dyn Switches>> {
        missing()
    }

    fn input(&self, _: Line) -> Result<Box<dyn Input>> {
        missing()
    }

    fn output(&self, _: Line, _: Drive) -> Result<Box<dyn Output>> {
        missing()
    }

    fn i2c(&self, _: Address) -> Result<Box<dyn I2cDevice>> {
        missing()
    }
}
