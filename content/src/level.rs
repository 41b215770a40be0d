//! A level: who it is for, and its list of phases. Each phase is data for one mini-game.

use serde::{Deserialize, Serialize};

use crate::check::Checker;
use crate::controls::Task;
use crate::drawing::Drawings;
use crate::keyword::{identifier, keywords};
use crate::stock::Stock;
use crate::wall::LabJob;
use crate::{Activity, ArtLibrary, ArtName, Call, Challenge, Page, Phase, Variation};

identifier! {
    /// Names a level for good: saves refer to it.
    LevelId
}

keywords! {
    Game {
        CircuitBreaker = "circuit-breaker",
        TradesBuildOff = "trades-build-off",
        FixItFirst = "fix-it-first",
        WiringLab = "wiring-lab",
        ControlsLab = "controls-lab",
    }
}

impl Game {
    pub fn title(self) -> &'static str {
        match self {
            Self::CircuitBreaker => "Circuit Breaker",
            Self::TradesBuildOff => "Trades Build Off",
            Self::FixItFirst => "Fix-It-First",
            Self::WiringLab => "Wiring Lab",
            Self::ControlsLab => "Controls Lab",
        }
    }
}

keywords! {
    RaceMode { Diagnosis = "diagnosis", Regular = "regular" }
}

impl RaceMode {
    pub fn title(self) -> &'static str {
        match self {
            Self::Diagnosis => "Diagnosis",
            Self::Regular => "Build & Install",
        }
    }
}

keywords! {
    Tier { Easy = "easy", Medium = "medium", Hard = "hard", Expert = "expert" }
}

impl Tier {
    pub fn title(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub id: LevelId,
    pub game: Game,
    pub title: String,
    pub tier: Tier,
    pub badge: String,
    /// Its dispatch board explains the whole game first.
    #[serde(default)]
    pub tutorial: bool,
    /// Opens only when every other level of its game is complete.
    #[serde(default)]
    pub bonus: bool,
    /// Offered in practice mode instead of the campaign.
    #[serde(default)]
    pub practice: bool,
    pub skills: Vec<String>,
    /// The lesson that the report ends on.
    pub teaches: String,
    pub call: Option<Call>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub story: Option<Story>,
    /// Makes it a Fix-It-First run, whose stations are drawn from the pools.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(rename = "relay")]
    pub race: Option<RaceMode>,
    /// The runs that may draw its frame, circuit or pipework.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pools: Vec<LevelId>,
    #[serde(default, skip_serializing_if = "Drawings::is_empty")]
    pub drawings: Drawings,
    /// The reference packet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reference: Vec<Page>,
    #[serde(default)]
    pub phases: Vec<Phase>,
    /// Its second and later sets of numbers. The rest of the level holds the first.
    #[serde(default, rename = "numbers", skip_serializing_if = "Vec::is_empty")]
    pub variations: Vec<Variation>,
}

/// How a level with no customer call opens and closes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub intro: String,
    pub art: ArtName,
    #[serde(default)]
    pub completion_title: String,
    #[serde(default)]
    pub summary: String,
    #[serde(default)]
    pub outcomes: Vec<String>,
}

impl Level {
    /// Whether it is on its game's level list: not for practice, and not just an item in a pool.
    pub fn is_listed(&self) -> bool {
        !self.practice && (self.game != Game::FixItFirst || self.race.is_some())
    }

    /// Gives its devices the kinds that their pack adds.
    pub(crate) fn bind_kinds(&mut self, kinds: &[crate::Kind]) {
        for phase in &mut self.phases {
            if let Activity::Circuit(challenge) = &mut phase.activity {
                crate::wiring::bind_kinds(&mut challenge.devices, kinds);
            }
            if let Activity::Controls(job) = &mut phase.activity {
                crate::wiring::bind_kinds(&mut job.devices, kinds);
            }
            if let Activity::Lab(job) = &mut phase.activity {
                for wall in &mut job.walls {
                    crate::wiring::bind_kinds(&mut wall.devices, kinds);
                }
            }
        }
    }

    /// Whether it is one Wiring Lab job.
    pub fn is_lab(&self) -> bool {
        self.lab().is_some()
    }

    pub fn lab(&self) -> Option<&LabJob> {
        self.phases.iter().find_map(|phase| match &phase.activity {
            Activity::Lab(job) => Some(job),
            _ => None,
        })
    }

    pub fn is_trouble_call(&self) -> bool {
        self.lab().is_some_and(LabJob::is_trouble_call)
            || self.controls().is_some_and(|job| job.task == Task::Troubleshoot)
    }

    /// The level's first circuit.
    pub fn challenge(&self) -> Option<&Challenge> {
        self.phases.iter().find_map(|phase| match &phase.activity {
            Activity::Circuit(challenge) => Some(challenge),
            _ => None,
        })
    }
}

impl Checker {
    pub fn level(&mut self, level: &Level, art: &ArtLibrary) {
        let stock = Stock { art, drawings: &level.drawings };
        for (key, _) in
            [("id", level.id.as_str()), ("title", level.title.trim())].iter().filter(|it| it.1.is_empty())
        {
            self.report(key, format!("`{key}` is empty"));
        }
        // A race draws its phases from the pools.
        self.count("", "phases", level.phases.len(), if level.race.is_some() { 0..=0 } else { 1..=10 });
        self.count("", "skills", level.skills.len(), 1..=5);
        self.opening(level);
        if let Some(call) = &level.call {
            self.art("call/portrait", &call.portrait, art);
            self.art("call/backdrop", &call.backdrop, art);
        }
        if let Some(story) = &level.story {
            self.art("story/art", &story.art, art);
            self.count("story", "outcomes", story.outcomes.len(), 0..=4);
        }
        self.count("", "drawings", level.drawings.len(), 0..=24);
        for (name, drawing) in level.drawings.iter() {
            drawing.check(self, &format!("drawings/{name}"));
        }
        crate::figure::check_pages(&level.reference, self, "", stock);
        for (index, phase) in level.phases.iter().enumerate() {
            phase.check(self, &format!("phases/{index}"), stock);
        }
    }

    fn opening(&mut self, level: &Level) {
        if level.race.is_some() && (level.game != Game::FixItFirst || level.practice) {
            self.report(
                "relay",
                "only a fix-it-first run takes `relay`, and never for practice; take it out",
            );
        }
        if level.is_lab() != (level.game == Game::WiringLab) || (level.is_lab() && level.phases.len() > 1) {
            self.report(
                "game",
                "a wiring-lab level has one phase, with a `lab` table, and no other game has one",
            );
        }
        let has_controls = level.phases.iter().any(|phase| matches!(phase.activity, Activity::Controls(_)));
        if has_controls != (level.game == Game::ControlsLab) || (has_controls && level.phases.len() > 1) {
            self.report(
                "game",
                "a controls-lab level has one phase, with a `controls` table, and no other game has one",
            );
        }
        match level.game {
            _ if !level.is_listed() || level.is_made() => {}
            Game::CircuitBreaker if level.call.is_none() => {
                self.report("", "a level needs a [call] table unless it is for practice")
            }
            Game::TradesBuildOff | Game::FixItFirst if level.story.is_none() => {
                self.report("", "a level of this game needs a [story] table unless it is for practice")
            }
            _ => {}
        }
    }
}
