//! The numbers that change with difficulty.

use std::time::Duration;

use content::{Activity, Tier};

pub(crate) struct TierRules {
    prep_seconds: u64,
    circuit_seconds: u64,
    /// The most wires that `circuit_seconds` allows for.
    most_wires: u64,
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
        penalty: Duration::from_secs(penalty),
        star_floors,
        grade_floors,
    }
}

/// A circuit with more wires than its tier allows for gets time in proportion.
pub fn time_limit(tier: Tier, activity: &Activity) -> Duration {
    let TierRules { prep_seconds, circuit_seconds, most_wires, .. } = rules(tier);
    Duration::from_secs(match activity {
        Activity::Circuit(challenge) => {
            (circuit_seconds * most_wires.max(challenge.wires.len() as u64)).div_ceil(most_wires)
        }
        Activity::GearUp(_) | Activity::ToolMatch(_) | Activity::SafetyScan(_) => prep_seconds,
    })
}
