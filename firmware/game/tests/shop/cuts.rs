use content::drawing::Length;
use tradebench_game::measure::{Blade, Measure, MeasureAction, Step};
use tradebench_game::{Action, MiniGame};

use crate::{Student, TRADES, WALL, assert_refused, read};

impl Student {
    fn measure(&self) -> &Measure {
        let MiniGame::Measure(measure) = &self.run.play().game else { panic!("another game") };
        measure
    }

    fn at(step: Step, tier: &str, seed: u64) -> Self {
        let mut student = Self::new(read(WALL, &[("easy", tier)]).unwrap(), 0, seed);
        student.play_until(|student| {
            student.measure().position() == (0, step) && student.measure().takes_moves()
        });
        student
    }

    /// Returns the explanation, if it was wrong.
    fn attempt(&mut self, action: MeasureAction) -> Option<String> {
        self.act(Action::Measure(action));
        self.measure().explanation.as_ref().map(ToString::to_string)
    }
}

#[test]
fn tolerance_tightens_by_tier() {
    for (tier, allowed) in [("easy", 2), ("medium", 2), ("hard", 1), ("expert", 0)] {
        for error in -3..=3 {
            let mut student = Student::at(Step::Mark, tier, 1);
            student.attempt(MeasureAction::MovePencil(Length::from_sixteenths(41 * 16 + error)));
            assert_eq!(
                student.attempt(MeasureAction::Mark).is_none(),
                error.abs() <= allowed,
                "{tier} {error}"
            );
        }
    }
}

#[test]
fn the_pencil_stays_on_the_stock_and_must_move_before_it_marks() {
    let mut student = Student::at(Step::Mark, "easy", 1);
    assert_eq!((student.attempt(MeasureAction::Mark), student.measure().position()), (None, (0, Step::Mark)));
    for (by, inches) in [(-900.0, 0.0), (900.0, 48.0)] {
        student.attempt(MeasureAction::Nudge(Length::nearest(by)));
        assert_eq!(student.measure().pencil.inches(), inches);
    }
}

#[test]
fn only_the_waste_side_is_right_and_it_varies() {
    let sides = (0..12).map(|seed| {
        let mut student = Student::at(Step::Cut, "easy", seed);
        let waste = student.measure().piece().waste_side;
        let kept = if waste == Blade::Left { Blade::Right } else { Blade::Left };
        for (blade, why) in [(Blade::OnTheLine, "1/16\" short"), (kept, "out of your piece")] {
            assert!(student.attempt(MeasureAction::Cut(blade)).unwrap().contains(why));
            student.act(Action::Dismiss);
            assert_eq!(student.attempt(MeasureAction::Cut(blade)), None, "it is charged once");
        }
        // 200 + 500 × 6/8 + 300 × 195/205.
        assert_eq!(student.score(), 860);
        waste
    });
    let sides: Vec<Blade> = sides.collect();
    assert!(sides.contains(&Blade::Left) && sides.contains(&Blade::Right));
}

#[test]
fn a_wrong_place_is_explained_with_the_clock_stopped() {
    let mut student = Student::at(Step::Place, "easy", 3);
    let jack = student.measure().piece().cut.place.iter().position(|part| part.as_str() == "jack-1").unwrap();
    let why = student.attempt(MeasureAction::Place(jack));
    assert_eq!(why.unwrap(), "That place takes a piece 81\" long, and this one is 41\".");
    student.wait(500);
    assert_eq!(student.run.play().time_left.as_secs(), 200);
}

#[test]
fn a_knife_or_a_cutter_is_not_scored() {
    let mut student = Student::new(read(TRADES, &[]).unwrap(), 0, 1);
    assert_eq!(student.score(), 1000);
    // The sheet is read, marked and placed; the pipe read, marked and sawn; the cable read and marked.
    assert_eq!(student.run.results()[0].tally.required, 8);
}

#[test]
fn a_cut_that_cannot_be_made_is_refused() {
    assert_refused(
        WALL,
        &[
            ("size = [41,", "size = [40,", "the cut is 41\", but `header` is 40\" in the drawing"),
            ("\"44 1/4\"", "\"44 1/2\"", "the cut is 48\", but `box` is 48 1/4\""),
            ("{ length = 41,", "{ length = 42,", "the answer 41\" is not among the choices"),
            ("{ length = 44,", "{ length = 38,", "38\" is offered twice"),
            ("\"lumber\", length = 48", "\"lumber\", length = 41", "the stock is too short"),
            ("\"lumber\", length = 48", "\"soil\", length = 48", "stock is lumber"),
            ("place = [\"header\", ", "place = [", "among them the cut's own"),
            ("size = [\"1 1/2\", 81]", "size = [\"1 1/2\", 41]", "would fit there too"),
            ("dimension = \"box\"", "", "needs the `part` or the `dimension`"),
        ],
    );
}
