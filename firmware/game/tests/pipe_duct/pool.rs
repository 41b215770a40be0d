//! Every item of the pool, played to the end.

use content::pipe_duct::{Cell, PipeJob, System};
use content::{Level, Tier};
use tradebench_game::pipe_duct::{PipeDuctAction, Rule, audit, judge};
use tradebench_game::{Allowance, Setup};

use crate::{PACK, Student, flow_of, item};

fn items() -> impl Iterator<Item = (&'static Level, &'static PipeJob)> {
    PACK.levels.iter().filter_map(|level| Some((level, flow_of(level)?)))
}

#[test]
fn every_run_has_three_items_and_both_trades() {
    for (mode, &tier) in
        ["diagnosis", "regular"].into_iter().flat_map(|it| Tier::ALL.iter().map(move |tier| (it, tier)))
    {
        let run = format!("fif-{mode}-{tier}").into();
        let pool = Vec::from_iter(items().filter(|(level, _)| level.pools.contains(&run)));
        let drains =
            pool.iter().filter(|(_, pipe_duct)| pipe_duct.answer().system() == System::Drain).count();
        assert!(pool.len() >= 3 && (1..pool.len()).contains(&drains), "{run}");
        assert!(pool.iter().all(
            |(level, pipe_duct)| level.tier == tier && pipe_duct.found.is_some() == (mode == "diagnosis")
        ));
    }
}

#[test]
fn every_item_passes_its_audit_and_is_solved_within_par_at_three_seconds_a_move() {
    let problems = Vec::from_iter(
        items().map(|(it, pipe_duct)| (&it.id, audit(pipe_duct, it.tier))).filter(|it| !it.1.is_empty()),
    );
    assert_eq!(problems, []);
    for ((level, _), seed) in items().flat_map(|item| (0..4).map(move |seed| (item, seed))) {
        let mut student = Student::new(level.id.as_str(), seed);
        student.finish(3.0);
        let result = &student.run.results()[0];
        assert!(!result.timed_out && result.tally.penalties == 0, "{}: {result:?}", level.id);
    }
}

#[test]
fn each_diagnosis_has_the_faults_that_its_story_tells() {
    use Rule::*;
    let stories: [(&str, &[Rule]); 12] = [
        ("easy-plumbing-trap-fault", &[NoTrap]),
        ("easy-plumbing-narrow-pipe", &[Reduced]),
        ("easy-hvac-undersized-elbow", &[Undersized]),
        ("medium-plumbing-uphill-drain", &[BackPitch, BackPitch]),
        ("medium-hvac-reducer-backwards", &[ReducerBackward, Undersized]),
        ("medium-hvac-choked-return", &[Undersized, Undersized]),
        ("hard-plumbing-s-trap", &[STrap, Reduced]),
        ("hard-plumbing-toilet", &[BackPitch, DoubleTrap, TeeOnItsBack]),
        ("hard-hvac-attic-patchwork", &[Undersized, Undersized, SizeMismatch]),
        ("expert-plumbing-failed-inspection", &[VentBelowWeir, Reduced, TeeOnItsBack, TightTurn]),
        ("expert-plumbing-weekend-bathroom", &[BackPitch, VentTooFar, BackwardFitting, TightTurn]),
        ("expert-hvac-whole-house", &[ReducerBackward, Undersized, Undersized, SizeMismatch]),
    ];
    for (name, rules) in stories {
        let pipe_duct = item(&format!("fix-{name}"));
        let faults = judge(&pipe_duct.start()).faults;
        assert_eq!(Vec::from_iter(faults.iter().map(|fault| fault.rule)), rules, "{name}");
        assert!(
            faults.iter().all(|it| pipe_duct.start().at(it.cell) != pipe_duct.answer().at(it.cell)),
            "{name}"
        );
    }
}

#[test]
fn the_next_move_leads_out_of_any_mess() {
    let mut random = fastrand::Rng::with_seed(8);
    for (level, pipe_duct) in items() {
        // Or the sound pieces that it pulls would run the clock out.
        let mut student =
            Student::with(level.id.as_str(), Setup { allowance: Allowance::Untimed, ..Setup::default() });
        for _ in 0..150 {
            let [cell, other] = [(); 2].map(|()| Cell { column: random.i8(0..10), row: random.i8(0..6) });
            let slot = random.usize(..student.game().tray.len());
            student.act(match random.u8(..8) {
                0 => PipeDuctAction::Hold(slot),
                1 | 2 => PipeDuctAction::Tap(cell),
                3 => PipeDuctAction::Turn,
                4 => PipeDuctAction::Move { from: cell, to: Some(other) },
                _ => PipeDuctAction::Place { slot, cell },
            });
            let tally = student.run.play().tally();
            assert!(tally.correct <= tally.required);
        }
        student.finish(0.0);
        let result = &student.run.results()[0];
        assert!(result.notes.last().is_some_and(|praise| praise.is_right()), "{}", level.id);
        assert!(pipe_duct.found.is_some() || result.score == 1000, "{}", level.id);
    }
}

#[test]
fn the_audit_finds_an_answer_that_fails_and_a_diagnosis_with_nothing_wrong() {
    let sound = item("fix-easy-plumbing-trap-fault");
    let swapped =
        PipeJob { map: sound.found.clone().unwrap(), found: Some(sound.map.clone()), ..sound.clone() };
    let problems = audit(&swapped, Tier::Easy);
    assert_eq!(Vec::from_iter(problems.iter().map(|it| it.path.as_str())), ["map", "found"]);
    assert!(problems[0].cause.starts_with("the map fails at F2: There is no trap"));
}
