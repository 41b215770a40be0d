//! How long each phase is given.

use std::time::Duration;

use content::{Activity, Game, Level};

use crate::race::Station;
use crate::tier::{TierRules, rules};

/// How long a phase of this level is given. In Fix-It-First this is its par.
pub fn time_limit(level: &Level, activity: &Activity) -> Duration {
    let tier = level.tier;
    let TierRules { prep_seconds, circuit_seconds, most_wires, .. } = rules(tier);
    let each = |count: usize, seconds: [u64; 4]| count as u64 * seconds[tier as usize];
    Duration::from_secs(match activity {
        Activity::FrameUp(_) => Station::Frame.par_seconds(tier),
        Activity::PipeDuct(_) => Station::PipeJob.par_seconds(tier),
        Activity::Circuit(_) if level.game == Game::FixItFirst => Station::Circuit.par_seconds(tier),
        // A circuit with more wires than its tier allows for gets time in proportion.
        Activity::Circuit(challenge) => {
            (circuit_seconds * most_wires.max(challenge.wires.len() as u64)).div_ceil(most_wires)
        }
        Activity::FieldCall(_) | Activity::Lab(_) | Activity::Controls(_) | Activity::Sandbox(_) => {
            circuit_seconds
        }
        Activity::GearUp(_) if level.game == Game::TradesBuildOff => each(1, [60, 55, 50, 45]),
        Activity::GearUp(_) | Activity::ToolMatch(_) | Activity::SafetyScan(_) => prep_seconds,
        Activity::ToolCheck(_) => each(1, [90, 80, 70, 60]),
        Activity::SpotTheProblem(deck) => each(deck.cards.len(), [30, 27, 24, 20]),
        Activity::SafetyBriefing(quiz) | Activity::KnowYourTools(quiz) => {
            each(quiz.questions.len(), [30, 27, 24, 20])
        }
        Activity::ReadThePlan(quiz) => each(quiz.questions.len(), [45, 42, 39, 36]),
        Activity::BuildOrder(sequence) => each(sequence.steps.len(), [20, 18, 16, 14]),
        Activity::MeasureCut(cuts) => crate::measure::seconds_allowed(cuts, tier),
        Activity::CheckWork(checks) => crate::check_work::seconds_allowed(checks, tier),
    })
}
