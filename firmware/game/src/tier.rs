//! The numbers that change with difficulty.

use std::time::Duration;

use content::Tier;

pub(crate) struct TierRules {
    pub prep_seconds: u64,
    pub circuit_seconds: u64,
    /// The most wires that `circuit_seconds` allows for.
    pub most_wires: u64,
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
