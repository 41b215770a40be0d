//! Every job's solution, changed in every way that one wire can be.

use content::wall::{BoxName, End, EndName, Insulation, Makeup, Wall};
use content::{Game, Level, TerminalName};

use crate::continuity::{Opinion, opinion};
use crate::{PACK, codes};

fn jobs() -> Vec<&'static Level> {
    let jobs: Vec<_> =
        PACK.campaign(Game::WiringLab).into_iter().filter(|level| !level.is_trouble_call()).collect();
    assert_eq!(jobs.len(), 16);
    jobs
}

fn holders(made: &mut Makeup) -> Vec<&mut Vec<EndName>> {
    made.screws.values_mut().chain(&mut made.splices).collect()
}

/// Each end taken from where it is, and left loose, capped, or put on each other screw and in each other splice.
fn changes_in(wall: &Wall, place: &BoxName) -> Vec<(String, Wall)> {
    let mut roomy = wall.makeup[place].clone();
    for screw in wall.screws_in(place) {
        roomy.screws.entry(screw).or_default();
    }
    roomy.splices.push(Vec::new());
    let (count, screws) = (holders(&mut roomy).len(), roomy.screws.len());
    let mut changes = Vec::new();
    for from in 0..count {
        for end in holders(&mut roomy)[from].clone() {
            let is_lead = wall.leads_in(place).iter().any(|lead| End::Lead(lead.clone()).name() == end);
            for to in (0..=count).filter(|&to| to != from && !(is_lead && to < screws)) {
                let mut made = roomy.clone();
                holders(&mut made)[from].retain(|it| *it != end);
                if to < count {
                    holders(&mut made)[to].push(end.clone());
                }
                made.screws.retain(|_, held| !held.is_empty());
                made.splices.retain(|held| !held.is_empty());
                let mut changed = wall.clone();
                changed.makeup.insert(place.clone(), made);
                changes.push((format!("{end} in {place}"), changed));
            }
        }
    }
    changes
}

fn check_changes(jobs: &[&Level]) {
    let (mut random, mut tally) = (fastrand::Rng::with_seed(20), [0; 4]);
    for level in jobs {
        let (_, solution) = random.choice(level.lab().unwrap().variants()).unwrap();
        assert_eq!(opinion(&solution), Opinion::Works, "{}", level.id);
        // Continuity does not know when a GFCI trips, which breaker was ordered, or what alarms tell each other.
        let is_plain =
            solution.wanted.values().all(|it| !it.gfci && it.circuit.is_none() && it.interconnect.is_empty());
        for (change, wall) in solution.enclosures().flat_map(|place| changes_in(&solution, &place)) {
            let (codes, opinion) = (codes(&wall), opinion(&wall));
            let has = |code| codes.contains(&code);
            let agrees = match opinion {
                Opinion::Short => has("short") || (!is_plain && has("wrong-behavior")),
                Opinion::Misbehaves => has("wrong-behavior") && !(is_plain && has("short")),
                Opinion::Unsafe => {
                    has("open-ground") || has("reversed-polarity") || (!is_plain && has("wrong-behavior"))
                }
                Opinion::Works => !is_plain || !(has("short") || has("wrong-behavior")),
            };
            assert!(agrees, "{}, {change}: {opinion:?}, but {codes:?}: {:?}", level.id, wall.makeup);
            tally[opinion as usize] += 1;
        }
    }
    println!("short, misbehaves, unsafe, works: {tally:?}");
    assert!(tally.iter().all(|&count| count > 50), "{tally:?}");
}

#[test]
fn every_single_wire_change_to_the_first_twelve_jobs_is_judged_as_continuity_judges_it() {
    check_changes(&jobs()[..12]);
}

#[test]
fn every_single_wire_change_to_the_last_four_jobs_is_judged_as_continuity_judges_it() {
    check_changes(&jobs()[12..]);
}

/// The first wire that is under a screw goes to it by a pigtail instead.
fn with_a_pigtail(solution: &Wall) -> Wall {
    let mut wall = solution.clone();
    let made = wall
        .makeup
        .values_mut()
        .rev()
        .find(|made| made.screws.values().flatten().any(|end| end.as_str().ends_with(".black")))
        .unwrap();
    let held = made.screws.values_mut().find(|held| held[0].as_str().ends_with(".black")).unwrap();
    let wire = std::mem::replace(&mut held[0], "extra".into());
    made.splices.push(vec![wire, "extra".into()]);
    made.pigtails.insert("extra".into(), Insulation::Black);
    wall
}

/// Each switch with its like screws exchanged.
fn with_switches_turned(solution: &Wall) -> Vec<Wall> {
    let mut walls = Vec::new();
    for (name, device) in solution.devices.iter().filter(|(_, device)| device.kind.loads.is_empty()) {
        for swap in &device.kind.swaps {
            let mut wall = solution.clone();
            let screws = &mut wall.makeup[&solution.box_of(name).unwrap()].screws;
            for pair in &swap.exchange {
                let [a, b] = pair.each_ref().map(|key| TerminalName::new(name, key.as_str()));
                let (Some(under_a), Some(under_b)) = (screws.get(&a).cloned(), screws.get(&b).cloned())
                else {
                    continue;
                };
                screws.extend([(a, under_b), (b, under_a)]);
            }
            walls.push(wall);
        }
    }
    walls
}

#[test]
fn other_sound_wirings_pass_in_every_job() {
    for level in jobs() {
        for solution in &level.lab().unwrap().walls {
            let others: Vec<_> =
                with_switches_turned(solution).into_iter().chain([with_a_pigtail(solution)]).collect();
            assert!(others.iter().any(|wall| wall.makeup != solution.makeup));
            for wall in others {
                assert_eq!(codes(&wall), [""; 0], "{}\n{}", level.id, wall.to_toml().unwrap());
            }
        }
    }
}
