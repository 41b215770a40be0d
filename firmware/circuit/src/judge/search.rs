//! Finds the cheapest set of swaps, exactly. Each wire's cost depends on a few swaps only, so the
//! search splits into independent parts as it goes, and drops any branch that is already too dear.

use alloc::vec::Vec;

use crate::sets::{bit, members};

/// The cost of one wire under every setting of the swaps that bear on it.
pub(super) struct Costs {
    swaps: u128,
    by_setting: Vec<u32>,
}

impl Costs {
    /// Tabulates `cost` over `swaps`, which are few. None if they make no difference.
    pub fn tabulate(swaps: u128, cost: impl Fn(u128) -> u32) -> Option<Self> {
        if swaps == 0 {
            return None;
        }
        let mut by_setting = Vec::with_capacity(1 << swaps.count_ones());
        for setting in 0..1_usize << swaps.count_ones() {
            let made = members(swaps).enumerate().filter(|(place, _)| setting >> place & 1 == 1);
            by_setting.push(cost(made.map(|(_, swap)| bit(swap)).sum()));
        }
        let least = *by_setting.iter().min()?;
        for entry in &mut by_setting {
            *entry -= least;
        }
        by_setting.iter().any(|&entry| entry > 0).then_some(Self { swaps, by_setting })
    }

    fn under(&self, made: u128) -> u32 {
        let places = members(self.swaps).enumerate().filter(|&(_, swap)| made & bit(swap) != 0);
        self.by_setting[places.map(|(place, _)| 1 << place).sum::<usize>()]
    }
}

#[derive(Clone, Copy)]
struct Choice {
    made: u128,
    cost: u32,
}

/// The swaps that make the wires' total cost least. Each swap made adds 1, to settle ties.
pub(super) fn cheapest(wires: &[Costs]) -> u128 {
    let open = wires.iter().fold(0, |open, wire| open | wire.swaps);
    decide_all(wires, open, 0, u32::MAX).map_or(0, |choice| choice.made)
}

/// Decides the `open` swaps given those already `made`, if that can cost less than `budget`.
fn decide_all(wires: &[Costs], mut open: u128, made: u128, budget: u32) -> Option<Choice> {
    let mut total = Choice { made, cost: 0 };
    while open != 0 {
        let part = first_part(wires, open);
        let choice = decide_part(wires, part, total.made, budget - total.cost)?;
        total = Choice { made: choice.made, cost: total.cost + choice.cost };
        open &= !part;
    }
    Some(total)
}

/// The lowest open swap, and every open swap that wires tie to it.
fn first_part(wires: &[Costs], open: u128) -> u128 {
    let mut part = bit(open.trailing_zeros() as usize);
    loop {
        let before = part;
        for wire in wires {
            if wire.swaps & part != 0 {
                part |= wire.swaps & open;
            }
        }
        if part == before {
            return part;
        }
    }
}

fn decide_part(wires: &[Costs], part: u128, made: u128, mut budget: u32) -> Option<Choice> {
    let swap = bit(busiest(wires, part)?);
    let settled = |made| -> u32 {
        let wires = wires.iter().filter(|wire| wire.swaps & part == swap);
        wires.map(|wire| wire.under(made)).sum()
    };
    let mut options =
        [Choice { made, cost: settled(made) }, Choice { made: made | swap, cost: settled(made | swap) + 1 }];
    options.sort_unstable_by_key(|option| (option.cost, option.made));
    let mut best = None;
    for option in options {
        if option.cost < budget
            && let Some(rest) = decide_all(wires, part & !swap, option.made, budget - option.cost)
        {
            budget = option.cost + rest.cost;
            best = Some(Choice { made: rest.made, cost: budget });
        }
    }
    best
}

/// The swap tied to the most others, which is the likeliest to split the part. Of equals, the
/// middle one, which halves a chain.
fn busiest(wires: &[Costs], part: u128) -> Option<usize> {
    let middle = part.count_ones() as usize / 2;
    let ties = |swap| {
        let wires = wires.iter().filter(|wire| wire.swaps & bit(swap) != 0);
        wires.fold(0, |tied, wire| tied | wire.swaps & part).count_ones()
    };
    let ranked = members(part).enumerate();
    let best = ranked.max_by_key(|&(place, swap)| (ties(swap), usize::MAX - place.abs_diff(middle)));
    best.map(|(_, swap)| swap)
}
