//! Multiple-choice questions, asked one at a time.

use serde::{Deserialize, Serialize};

use crate::Figure;
use crate::check::{Checker, first_repeat};
use crate::stock::Stock;

/// An attempt is offered four of them.
pub(crate) const MOST_CHOICES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quiz {
    pub task: String,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub prompt: String,
    pub picture: Option<Figure>,
    pub choices: Vec<String>,
    /// One of the choices, word for word.
    pub answer: String,
    pub why: String,
}

impl Quiz {
    pub(crate) fn check(&self, checker: &mut Checker, path: &str, stock: Stock<'_>) {
        checker.count(path, "questions", self.questions.len(), 1..=10);
        for (index, Question { picture, choices, answer, .. }) in self.questions.iter().enumerate() {
            let path = &format!("{path}/questions/{index}");
            checker.count(path, "choices", choices.len(), 2..=MOST_CHOICES);
            if let Some(picture) = picture {
                picture.check(checker, &format!("{path}/picture"), stock);
            }
            if !choices.contains(answer) {
                checker.report(
                    &format!("{path}/answer"),
                    format!("the answer `{answer}` is not among the choices; copy one of them exactly"),
                );
            }
            if let Some(choice) = first_repeat(choices) {
                checker
                    .report(&format!("{path}/choices"), format!("`{choice}` is offered twice; change one"));
            }
        }
    }
}
