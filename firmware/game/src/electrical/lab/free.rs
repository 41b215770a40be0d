//! A wall with no job behind it, for the Sandbox, which makes each change itself and hands the result here.

use std::rc::Rc;

use content::Challenge;
use content::wall::{LabJob, Picks, Wall};
use words::{Finding, finding};

use super::work::wiring_of;
use super::{Lab, LabAction, Opened};
use crate::NetlistError;
use crate::electrical::wall::{Tag, WallCircuit};

impl Lab {
    pub(crate) fn free(wall: &Wall) -> Result<Self, NetlistError> {
        // A guide stops what is unsafe, where a job would end.
        let job = LabJob { picks: Picks::Cables, guided: true, ..LabJob::default() };
        let mut lab = Self::on_wall(&job, wall.clone(), None, false)?;
        lab.refit(wall)?;
        Ok(lab)
    }

    /// With the power off. After an error it is as it was.
    pub(crate) fn refit(&mut self, wall: &Wall) -> Result<(), NetlistError> {
        let built = WallCircuit::new(wall)?;
        self.live.replace_devices(wiring_of(&built, None)?);
        self.built = Rc::new(built);
        self.challenge = Challenge::unwired(wall.devices.clone());
        self.wall = wall.clone();
        self.tags.clear();
        if matches!(&self.opened, Opened::Box(open) if wall.enclosures().all(|place| place != *open)) {
            self.look_at(Opened::Wall);
        }
        Ok(())
    }

    /// The wall as a move of the hands in the open box would leave it, or why the move is refused.
    pub(crate) fn made_up(&self, action: &LabAction) -> Result<Wall, Finding> {
        let mut wall = self.wall.clone();
        if let Opened::Box(place) = &self.opened {
            self.edit(&mut wall, place, action)?;
        }
        Ok(wall)
    }

    /// Returns what each says.
    pub(crate) fn hang_tags(&mut self, tags: Vec<Tag>) -> Vec<Finding> {
        self.tags = tags;
        let text =
            |tag: &Tag| finding!("lab-note-tag", place = self.wall.title_of(&tag.place), tag = tag.account());
        self.tags.iter().map(text).collect()
    }
}
