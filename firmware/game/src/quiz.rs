//! Multiple-choice questions, one at a time.

use content::Question;
use words::finding;

use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::{Action, Note};

pub struct Quiz {
    pub task: String,
    /// In the order written, since one may build on another. Their choices are shuffled.
    pub questions: Vec<Question>,
    /// The place of each answer given so far.
    given: Vec<usize>,
    explaining: bool,
}

impl Quiz {
    pub(crate) fn new(quiz: &content::Quiz, random: &mut fastrand::Rng) -> Self {
        let mut questions = quiz.questions.clone();
        for question in &mut questions {
            crate::shuffle::shuffle(&mut question.choices, random);
        }
        Self { task: quiz.task.clone(), questions, given: Vec::new(), explaining: false }
    }

    pub fn place(&self) -> usize {
        (self.given.len() - usize::from(self.explaining)).min(self.questions.len().saturating_sub(1))
    }

    /// The choice just made, and whether it was right. Its question stays up, with the clock stopped, until it
    /// is dismissed.
    pub fn explained(&self) -> Option<(usize, bool)> {
        if self.explaining {
            self.given.last().copied().zip(self.answered().last().map(|it| it.1))
        } else {
            None
        }
    }

    /// Each question answered so far, and whether rightly.
    pub fn answered(&self) -> impl Iterator<Item = (&Question, bool)> {
        self.questions.iter().zip(&self.given).map(|(it, &place)| (it, it.choices[place] == it.answer))
    }

    fn waiting(&self) -> Option<&Question> {
        if self.explaining { None } else { self.questions.get(self.given.len()) }
    }
}

impl Rules for Quiz {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        match (action, self.waiting()) {
            (&Action::Pick(place), Some(question)) if place < question.choices.len() => {
                turn.judged(question.choices[place] == question.answer);
                self.given.push(place);
                self.explaining = true;
            }
            (Action::Dismiss, _) => self.explaining = false,
            _ => {}
        }
        turn.finished = !self.explaining && self.given.len() == self.questions.len();
    }

    fn stops_clock(&self) -> bool {
        self.explaining
    }

    fn tally(&self) -> Tally {
        Tally::one_try_each(self.answered().filter(|&(_, right)| right).count(), self.questions.len())
    }

    fn notes(&self) -> Vec<Note> {
        let mut verdicts = self.answered().map(|(_, right)| right);
        let note = |Question { prompt, answer, why, .. }: &Question| {
            let answer = answer.trim_end_matches('.');
            match verdicts.next() {
                Some(true) => Note::right(finding!("quiz-right", answer, why)),
                Some(false) => Note::mistake(
                    format!("wrong-answer:{prompt}"),
                    finding!("quiz-wrong", prompt, answer, why),
                ),
                None => Note::mistake(
                    format!("left-out:{prompt}"),
                    finding!("quiz-not-reached", prompt, answer, why),
                ),
            }
        };
        let mut notes: Vec<Note> = self.questions.iter().map(note).collect();
        notes.sort_by_key(Note::is_right);
        notes
    }

    fn next_move(&self) -> Option<Action> {
        let right = self.waiting().and_then(|it| it.choices.iter().position(|choice| *choice == it.answer));
        Some(right.map_or(Action::Dismiss, Action::Pick))
    }
}
