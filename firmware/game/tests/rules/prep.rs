use tradebench_game::score::Tally;
use tradebench_game::{Action, Event, MiniGame, Stage};

use crate::Student;

impl Student {
    fn places(&self, needed: bool) -> Vec<usize> {
        let MiniGame::Picks(picks) = &self.run.play().game else { panic!("not a grid") };
        (0..picks.items.len()).filter(|&place| picks.items[place].0.needed == needed).collect()
    }

    fn act(&mut self, action: Action) {
        self.send(Event::Play(action));
    }

    fn misjudge(&mut self) {
        let Some(Event::Play(Action::Judge { hazard })) = self.run.next_move() else { panic!("no card") };
        self.act(Action::Judge { hazard: !hazard });
    }
}

#[test]
fn a_wrong_pick_costs_a_penalty_and_time_once() {
    let mut student = Student::in_prep("cb-01");
    student.wait(6.0);
    for place in
        [student.places(false)[0], student.places(false)[0], student.places(true)[0], student.places(true)[1]]
    {
        student.act(Action::Pick(place));
    }
    // 200 + 500 × 2/3 + 300 × 19/30
    assert_eq!(student.run.results()[0].score, 723);
    assert_eq!(student.run.results()[0].notes.iter().filter(|note| !note.is_right()).count(), 1);
}

#[test]
fn a_wrong_pick_costs_more_by_tier() {
    for (id, left) in [("cb-04", 25.0), ("cb-07", 24.0), ("cb-13", 17.0), ("cb-16", 10.0)] {
        let mut student = Student::in_prep(id);
        student.act(Action::Pick(student.places(false)[0]));
        assert_eq!(student.seconds_left(), left, "{id}");
    }
}

#[test]
fn what_is_left_out_at_a_time_out_is_a_penalty() {
    let mut student = Student::in_prep("cb-01");
    student.act(Action::Pick(student.places(true)[0]));
    student.wait(30.0);
    // 200 × 1/2 + 500 × 1/2
    assert_eq!((student.run.results()[0].score, student.run.results()[0].timed_out), (350, true));
}

#[test]
fn tool_match_judges_only_what_is_submitted() {
    let mut student = Student::in_prep("cb-20");
    let (needed, decoys) = (student.places(true), student.places(false));
    student.act(Action::Submit);
    for &place in needed[1..].iter().chain([&decoys[0], &decoys[1], &decoys[1]]) {
        student.act(Action::Pick(place));
    }
    assert_eq!(student.seconds_left(), 20.0);
    student.act(Action::Submit);
    // 200 × 5/6 + 500 × 5/7 + 300 × 10/20
    assert_eq!(student.run.results()[0].tally, Tally { correct: 5, required: 6, penalties: 2 });
    assert_eq!(student.run.results()[0].score, 674);
}

#[test]
fn a_misjudged_card_stops_the_clock_while_it_is_explained() {
    let mut student = Student::in_prep("cb-03");
    student.misjudge();
    student.wait(600.0);
    assert_eq!((student.run.stage(), student.seconds_left()), (Stage::PhaseActive, 25.0));
    student.play_until(|run| run.stage() == Stage::PhaseComplete);
    // 200 × 4/5 + 500 × 4/5 + 300 × 25/30
    assert_eq!(student.run.results()[0].score, 810);
}
