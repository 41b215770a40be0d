//! Frame Up: what an attempt is dealt, and scores worked by hand.

use std::collections::BTreeSet;

use content::drawing::Length;
use content::frame_up::Side;
use tradebench_game::frame_up::FrameAction;
use tradebench_game::{Action, Cap, NoteKind};

use crate::tells::PACK;
use crate::{Student, assert_refused, read};

/// 30 by 22 in, with both sides cut 22 in long in place of 19.
const DOOR: &str = include_str!("../../../../content/levels/fix-medium-frame-crawl-door.toml");
const PLAIN_ART: (&str, &str) = ("scenes/fif-frame", "scenes/menu");
const OWN_TRAY: (&str, &str) = ("faults.right", "planks = [19, 19, 22, 27]\nfaults.right");

fn at_the_door() -> Student {
    Student::new(read(DOOR, &[PLAIN_ART, OWN_TRAY]).unwrap(), 0, 1)
}

impl Student {
    /// Returns what the student is told.
    fn work(&mut self, action: FrameAction) -> (NoteKind, String) {
        self.act(Action::Frame(action));
        let note = self.frame().latest.clone().unwrap();
        (note.kind, note.finding.to_string())
    }
}

#[test]
fn every_attempt_has_its_own_sizes_and_its_faults_keep_their_reasons() {
    let level = PACK.level(&"fix-medium-frame-crawl-door".into()).unwrap();
    let (mut sizes, mut faulty) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..60 {
        let mut student = Student::new(level.clone(), 0, seed);
        let frame = student.frame().frame.clone();
        assert!(
            (27.0..=33.0).contains(&frame.width.inches()) && (19.0..=25.0).contains(&frame.height.inches())
        );
        for (side, fault) in &frame.faults {
            assert!(side.pair() != frame.through && fault.length == frame.outside(side.pair()), "{frame:?}");
            faulty.insert(side.keyword());
        }
        sizes.insert((frame.width, frame.height));
        assert_eq!(student.score(), 1000);
    }
    assert!(sizes.len() > 40 && faulty.len() == 4, "{sizes:?} {faulty:?}");
}

#[test]
fn an_authors_tray_keeps_the_sizes_and_shows_each_length_once() {
    let mut frame = at_the_door().frame().frame.clone();
    frame.planks.sort();
    assert_eq!((frame.width.inches(), frame.planks), (30.0, [19.0, 22.0, 27.0].map(Length::nearest).into()));
}

#[test]
fn measuring_gives_a_length_and_no_verdict() {
    let mut student = at_the_door();
    for (side, inches) in [(Side::Top, 30), (Side::Left, 22)] {
        let told = format!("The {side} plank measures {inches}\". What does the drawing call for?");
        assert_eq!(student.work(FrameAction::Inspect(side)), (NoteKind::Remark, told));
    }
    assert!(student.work(FrameAction::Remove).1.starts_with("It was cut to the outside size"));
}

#[test]
fn from_medium_up_a_second_wrong_move_caps_the_job() {
    // 200 + 500 × 2/3 + 300 × 39/45, and 200 + 500 × 2/4 + 300 × 33/45.
    for (pulled, score, caps) in [(1, 793, vec![]), (2, 670, vec![Cap::TooManyWrong])] {
        let mut student = at_the_door();
        for &side in &[Side::Top, Side::Bottom][..pulled] {
            student.work(FrameAction::Inspect(side));
            student.work(FrameAction::Remove);
        }
        assert_eq!((student.score(), &student.run.results()[0].caps), (score, &caps));
    }
}

#[test]
fn a_frame_too_small_to_vary_is_refused() {
    // 8 + 3 × 1 1/2.
    assert_refused(&DOOR.replace(PLAIN_ART.0, PLAIN_ART.1), &[("height = 22", "height = 12", "12.5")]);
}
