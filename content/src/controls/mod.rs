//! A Controls Lab job: equipment, the ladder that one sound answer follows, and how it must behave.

mod ladder;
mod rung;
mod wanted;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

pub use self::ladder::{Ladder, Line, Part, Role, parts_of};
pub use self::wanted::{Rule, Subject, Wanted};
use crate::keyword::keywords;
use crate::kind::Key;
use crate::{Activity, DeviceName, Devices, Level, LevelId, TerminalName};

const TROUBLE_SKILL: &str = "Troubleshooting";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ControlsJob {
    #[serde(default)]
    pub task: Task,
    /// The screen names each next step, and stops any that is unsafe.
    #[serde(default)]
    pub guided: bool,
    /// The work order's lines, which say all that is wanted.
    pub order: Vec<String>,
    pub devices: Devices,
    /// Where the ladder's left and right rails are fed from.
    pub rails: [TerminalName; 2],
    /// Between the left rail and its source.
    pub fuse: Option<DeviceName>,
    pub rungs: Vec<String>,
    /// Already in place. A wire runs from each terminal of a list to the next.
    #[serde(default)]
    pub wired: Vec<Vec<TerminalName>>,
    /// The same, for what is the student's to wire besides the ladder.
    #[serde(default)]
    pub to_wire: Vec<Vec<TerminalName>>,
    /// Contactors that must never be in together.
    #[serde(default)]
    pub interlocked: Vec<[DeviceName; 2]>,
    /// By motor or load.
    pub wanted: IndexMap<Key, Wanted>,
    /// With any, a trouble call's fault is one of just these, each a kind and its terminals.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub planted: Vec<String>,
    /// Reading the folder makes a second level of this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trouble_call: Option<TroubleCall>,
    /// The job whose ladder this one would give away.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opens_after: Option<LevelId>,
}

/// A level in which a job's equipment is already wired, and has a fault.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TroubleCall {
    pub id: LevelId,
    pub title: String,
}

keywords! {
    #[derive(Default)]
    Task {
        /// Wire it from the ladder.
        #[default]
        Ladder = "ladder",
        /// Wire it from the work order alone.
        Description = "description",
        /// It is wired, and has a fault.
        Troubleshoot = "troubleshoot",
    }
}

/// The two ends of each wire in these lists.
pub fn wires_of(chains: &[Vec<TerminalName>]) -> impl Iterator<Item = [TerminalName; 2]> {
    chains.iter().flat_map(|chain| chain.windows(2)).map(|ends| [ends[0].clone(), ends[1].clone()])
}

impl ControlsJob {
    /// Equipment with no ladder, of whose motors and loads nothing is wanted yet.
    pub fn bare(devices: Devices, rails: [TerminalName; 2]) -> Self {
        let mut job = Self {
            task: Task::default(),
            guided: false,
            order: Vec::new(),
            devices,
            rails,
            fuse: None,
            rungs: Vec::new(),
            wired: Vec::new(),
            to_wire: Vec::new(),
            interlocked: Vec::new(),
            wanted: IndexMap::new(),
            planted: Vec::new(),
            trouble_call: None,
            opens_after: None,
        };
        for (name, subject) in job.subjects() {
            if !matches!(subject, Subject::Input(_)) {
                job.wanted.insert(name, Wanted { stopped_by: Vec::new(), rules: Vec::new() });
            }
        }
        job
    }

    /// Its lines in `content show`.
    pub fn outline(&self) -> Vec<String> {
        let order = self.order.iter().map(|line| format!("{:<7} {line}", "order"));
        let rungs = self.rungs.iter().map(|rung| format!("{:<7} {rung}", "rung"));
        [format!("{:<7} {}", "task", self.task)].into_iter().chain(order).chain(rungs).collect()
    }
}

impl Level {
    pub fn controls(&self) -> Option<&ControlsJob> {
        match &self.phases.first()?.activity {
            Activity::Controls(job) => Some(job),
            _ => None,
        }
    }

    /// The level that a controls job's `trouble_call` asks for.
    pub(crate) fn trouble_call(&self) -> Option<Self> {
        let mut job = self.controls()?.clone();
        let TroubleCall { id, title } = job.trouble_call.take()?;
        job.task = Task::Troubleshoot;
        job.opens_after = Some(self.id.clone());
        let skills = self.skills.iter().take(1).cloned().chain([TROUBLE_SKILL.to_owned()]).collect();
        let mut level = Self { id, title, skills, variations: Vec::new(), ..self.clone() };
        level.phases[0].activity = Activity::Controls(Box::new(job));
        Some(level)
    }
}
