//! The order of choices, cards and trays.

/// Gives the same order on every platform, so that a seed names one attempt.
pub(crate) fn shuffle<T>(items: &mut [T], random: &mut fastrand::Rng) {
    for last in 1..items.len() {
        items.swap(last, random.u32(..=last as u32) as usize);
    }
}
