//! Faults of the built-in trouble calls, each played from its complaint to a pass by following the coach.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use content::wall::TroubleKind;
use content::{ArtLibrary, Game};

use super::{Trouble, search};
use crate::electrical::wall::WallCircuit;
use crate::electrical::wall::trouble::{Complaints, possible_faults};
use crate::lab::Lab;
use crate::rules::{Rules, Turn};

/// Plays one in `every` of each kind's faults, and returns how many that was.
fn sweep(every: usize) -> usize {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content");
    let pack = content::source::read_folder(&sources, &ArtLibrary::default()).unwrap();
    let (mut seen, mut played, mut walls_done) = (Vec::new(), BTreeSet::new(), Vec::new());
    for level in pack.campaign(Game::WiringLab).into_iter().filter(|level| level.is_trouble_call()) {
        let job = level.lab().unwrap();
        for (number, wall) in job.walls.iter().enumerate() {
            let built = WallCircuit::new(wall).unwrap();
            let (possible, complaints) =
                (possible_faults(wall, &built), Complaints::new(wall, &built).unwrap());
            for (index, fault) in possible.iter().enumerate().filter(|(_, it)| job.faults.contains(&it.kind))
            {
                if walls_done.contains(&(wall, index)) {
                    continue;
                }
                walls_done.push((wall, index));
                let is_its_turn = seen.iter().filter(|&&kind| kind == fault.kind).count() % every == 0;
                seen.push(fault.kind);
                if !is_its_turn && played.iter().any(|&(kind, _)| kind == fault.kind) {
                    continue;
                }
                let symptoms = complaints.symptoms(fault).unwrap();
                if search::is_findable(wall, fault, &symptoms).unwrap() {
                    let trouble = Trouble::new(fault.clone(), symptoms, possible.clone());
                    let lab = solved(Lab::on_wall(job, wall.clone(), Some(trouble), false).unwrap());
                    let case = format!(
                        "{}, wall {number}: {} at {:?}, {:?}",
                        level.id,
                        fault.kind,
                        fault.site,
                        fault.defect()
                    );
                    assert_eq!(
                        (lab.result().score, lab.caps()),
                        (1000, Vec::new()),
                        "{case}: {:?}",
                        lab.notes()
                    );
                    played.insert((fault.kind, seen.len()));
                }
            }
        }
    }
    let kinds: BTreeSet<_> = played.iter().map(|&(kind, _)| kind).collect();
    assert_eq!(Vec::from_iter(kinds), TroubleKind::ALL);
    played.len()
}

fn solved(mut lab: Lab) -> Lab {
    let mut turn = Turn::default();
    for _ in 0..400 {
        if lab.has_passed() || turn.finished {
            break;
        }
        turn.now += Duration::from_secs(1);
        match lab.next_move() {
            Some(action) => lab.act(&action, &mut turn),
            None => lab.tick(&mut turn),
        }
    }
    lab
}

#[test]
fn faults_of_every_kind_are_found_and_put_right() {
    assert!(sweep(25) >= 40);
}

#[test]
#[ignore = "takes a minute or two"]
fn every_fault_is_found_and_put_right() {
    let played = sweep(1);
    println!("{played} faults");
    assert!(played >= 400);
}
