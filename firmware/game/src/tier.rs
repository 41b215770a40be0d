//! The numbers that change with difficulty.

use std::time::Duration;

use content::{Activity, Game, Level, Tier};

use crate::race::Station;

pub(crate) struct TierRules {
    prep_seconds: u64,
    circuit_seconds: u64,
    /// The most wires that `circuit_seconds` allows for.
    most_wires: u64,
    /// For each station of a race.
    pub par_seconds: [u64; 3],
    /// What a trip or a wrong pick costs.
    pub penalty: Duration,
    /// Percent of the maximum for two stars and for three.
    pub star_floors: [u32; 2],
    /// Score out of 2,000 and accuracy for S, A, B and C.
    pub grade_floors: [(u32, u8); 4],
}

pub(crate) const fn rules(tier: Tier) -> TierRules {
    let (prep_seconds, circuit_seconds, most_wires, penalty, star_floors, grade_floors) = match tier {
        Tier::Easy => (30, 90, 6, 5, [65, 90], [(1800, 95), (1500, 80), (1100, 65), (700, 40)]),
        Tier::Medium => (30, 120, 7, 6, [60, 85], [(1750, 90), (1450, 75), (1050, 60), (650, 35)]),
        Tier::Hard => (25, 150, 9, 8, [55, 80], [(1650, 85), (1350, 70), (950, 50), (600, 25)]),
        Tier::Expert => (20, 180, 14, 10, [50, 75], [(1500, 75), (1200, 60), (850, 40), (500, 15)]),
    };
    TierRules {
        prep_seconds,
        circuit_seconds,
        most_wires,
        par_seconds: [[45, 90, 60], [45, 120, 75], [60, 150, 90], [60, 180, 120]][tier as usize],
        penalty: Duration::from_secs(penalty),
        star_floors,
        grade_floors,
    }
}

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
        Activity::FieldCall(_) => circuit_seconds,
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
