//! What a player needs of a kiosk: to see its screen and to touch it.

use std::path::Path;

use anyhow::Result;
use board::touch::Touch;
use content::Level;
use ui::screens::Screen;
use ui::{Display, Item};

use crate::model::folds::Folds;
use crate::model::job::Job;

pub trait Playable {
    fn display(&self) -> &Display;

    fn save_png(&mut self, file: &Path) -> Result<()>;

    fn screen(&self) -> Screen;

    /// As scripts know it.
    fn screen_name(&self) -> &'static str;

    fn job(&self) -> Option<&Job>;

    fn items(&self) -> Vec<Item>;

    fn folds(&self) -> &Folds;

    /// Waits for the wires' proper shapes, so that what is played does not depend on a thread's speed.
    fn finish_routing(&mut self);

    /// No time passes.
    fn touch(&mut self, touch: Touch);

    /// For a level that is on no list, and so cannot be tapped.
    fn start(&mut self, level: Level) -> Result<()>;
}
