//! A level: who it is for, and its list of phases. Each phase is data for one mini-game.

use serde::{Deserialize, Serialize};

use crate::keyword::{identifier, keywords};
use crate::{ArtName, Call, CardDeck, Challenge, ItemGrid};

identifier! {
    /// Names a level for good: saves refer to it.
    LevelId
}

keywords! {
    Game { CircuitBreaker = "circuit-breaker" }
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
    pub phases: Vec<Phase>,
}

impl Level {
    /// The level's first circuit.
    pub fn challenge(&self) -> Option<&Challenge> {
        self.phases.iter().find_map(|phase| match &phase.activity {
            Activity::Circuit(challenge) => Some(challenge),
            _ => None,
        })
    }
}

/// One scored phase, and the scene card that leads into it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "PhaseTable", into = "PhaseTable")]
pub struct Phase {
    pub scene: Scene,
    pub activity: Activity,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub heading: String,
    pub text: String,
    pub art: ArtName,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    GearUp(ItemGrid),
    ToolMatch(ItemGrid),
    SafetyScan(CardDeck),
    Circuit(Challenge),
}

impl Activity {
    /// Its table's name in a level file, and its name in saves.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::GearUp(_) => "gear-up",
            Self::ToolMatch(_) => "tool-match",
            Self::SafetyScan(_) => "safety-scan",
            Self::Circuit(_) => "circuit",
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::GearUp(_) => "Gear Up",
            Self::ToolMatch(_) => "Tool Match",
            Self::SafetyScan(_) => "Safety Scan",
            Self::Circuit(_) => "Circuit Challenge",
        }
    }
}

/// A phase as it is written. Named tables, unlike a tagged enum, keep line numbers in errors.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct PhaseTable {
    scene: Scene,
    #[serde(skip_serializing_if = "Option::is_none")]
    gear_up: Option<ItemGrid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_match: Option<ItemGrid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    safety_scan: Option<CardDeck>,
    #[serde(skip_serializing_if = "Option::is_none")]
    circuit: Option<Challenge>,
}

impl TryFrom<PhaseTable> for Phase {
    type Error = &'static str;

    fn try_from(table: PhaseTable) -> Result<Self, Self::Error> {
        let written = [
            table.gear_up.map(Activity::GearUp),
            table.tool_match.map(Activity::ToolMatch),
            table.safety_scan.map(Activity::SafetyScan),
            table.circuit.map(Activity::Circuit),
        ];
        let mut activities = written.into_iter().flatten();
        match (activities.next(), activities.next()) {
            (Some(activity), None) => Ok(Self { scene: table.scene, activity }),
            _ => Err("a phase needs exactly one of gear-up, tool-match, safety-scan and circuit"),
        }
    }
}

impl From<Phase> for PhaseTable {
    fn from(Phase { scene, activity }: Phase) -> Self {
        let mut table = Self { scene, gear_up: None, tool_match: None, safety_scan: None, circuit: None };
        match activity {
            Activity::GearUp(grid) => table.gear_up = Some(grid),
            Activity::ToolMatch(grid) => table.tool_match = Some(grid),
            Activity::SafetyScan(deck) => table.safety_scan = Some(deck),
            Activity::Circuit(challenge) => table.circuit = Some(challenge),
        }
        table
    }
}
