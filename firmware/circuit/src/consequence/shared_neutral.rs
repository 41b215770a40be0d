//! A neutral that serves two breakers on one leg. It carries the sum of their currents, where
//! opposite legs would leave it the difference, and neither breaker sees that sum.

use alloc::vec::Vec;

use super::Consequence;
use super::feeds::Feeds;
use crate::sets::Groups;
use crate::solver::{Part, Solved};
use crate::{Circuit, Role, Side};

/// Two live hots with less than this between them are on one leg.
const SAME_LEG_VOLTS: f64 = 60.0;

/// A hot, and the neutral by which its current goes home.
#[derive(Clone, Copy)]
struct Pair {
    hot: usize,
    neutral: usize,
}

pub(super) fn report(solved: &Solved, feeds: &Feeds, worst: &mut Consequence) {
    let circuit = solved.network.circuit;
    let conductors =
        solved.network.branches.iter().filter(|it| !matches!(it.part, Part::Load | Part::Service));
    let links = conductors.map(|branch| branch.ends());
    let afield = Groups::of(links.clone().filter(|ends| !ends.iter().any(|&end| circuit.is_bar(end))));
    let mut pairs = pairs(circuit);
    pairs.retain(|pair| feeds.at(pair.hot).is_some_and(|feed| feed.breaker.is_some()));
    for pair in &pairs {
        let is_on_it = |node: usize| afield.together(node, pair.neutral);
        // One hot for each breaker pole on this leg whose current the neutral takes home.
        let mut hots: Vec<usize> = Vec::new();
        for other in pairs.iter().filter(|other| is_on_it(other.neutral)) {
            let is_same_leg = solved.volts_across([pair.hot, other.hot]) < SAME_LEG_VOLTS;
            if is_same_leg && !hots.iter().any(|&known| feeds.is_one_run(known, other.hot)) {
                hots.push(other.hot);
            }
        }
        // Neutrals that touch, but each have a wire home, are borrowed and not overloaded.
        let lands = |&[a, b]: &[usize; 2]| is_on_it(a) != is_on_it(b);
        let ways_home = if circuit.is_bar(pair.neutral) { 1 } else { links.clone().filter(lands).count() };
        if ways_home == 0 || ways_home >= hots.len() {
            continue;
        }
        let wires = solved.currents().filter_map(|(branch, amps)| match branch.part {
            Part::Wire(wire) if branch.ends().into_iter().any(is_on_it) => Some((usize::from(wire), amps)),
            _ => None,
        });
        if let Some((wire, amps)) = wires.max_by(|a, b| a.1.total_cmp(&b.1)) {
            let ratings = hots.iter().filter_map(|&hot| feeds.at(hot)).map(|feed| feed.amps);
            let most_amps = ratings.fold(0, u16::saturating_add);
            let device = circuit.owner(pair.neutral);
            worst.worsen(Consequence::SharedNeutral { device, wire, amps, most_amps });
        }
    }
}

/// Those of each load, and each sub-panel's buses with its neutral bar.
fn pairs(circuit: &Circuit) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (load, _) in circuit.loads() {
        let [first, second] = load.part.across;
        let Some(neutral) = load.part.neutral.or(second.is(Role::Neutral).then_some(second)) else {
            continue;
        };
        for hot in [first, second].into_iter().filter(|&pin| pin != neutral) {
            let [hot, neutral] = circuit.ends(load.device, [hot, neutral]);
            pairs.push(Pair { hot, neutral });
        }
    }
    for (id, device) in circuit.devices().filter(|(_, device)| device.supply.is_none()) {
        for neutral in circuit.nodes_at(id, device.bar(Role::Neutral)) {
            let buses = circuit.nodes_of(id).filter(|&node| circuit.pin_at(node).side() == Side::Bus);
            pairs.extend(buses.map(|hot| Pair { hot, neutral }));
        }
    }
    pairs
}
