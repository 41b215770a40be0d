//! A line of text being typed, and the question that it answers.

use std::path::PathBuf;

use records::course::AssignmentId;
use records::{CircuitId, JobCode, Pending, Pin, PinCheck, PinHolder, StudentId};

use super::desk_question::DeskQuestion;
use super::errand::Intake;
use super::form::Field;

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Search,
    GivenName,
    FamilyName {
        given: String,
    },
    Pin(PinHolder),
    /// The signed-in student's own, typed twice.
    NewPin {
        first: Option<Pin>,
    },
    Badge(StudentId),
    /// For the students of this roster that it puts in none.
    Section {
        roster: PathBuf,
    },
    TermName,
    JobCode,
    ExamJobCode,
    /// Proof of who is about to sit an exam: the PIN that they were issued, or the instructor's.
    ExamPin(PinHolder, Sitting),
    NewPassphrase,
    /// The one that opens this backup.
    Passphrase {
        backup: PathBuf,
        intake: Intake,
    },
    Field(Field),
    Desk(DeskQuestion),
    CircuitName(CircuitId),
    /// Of the part or the box that is selected in the Sandbox.
    PartName,
}

/// One job of an exam, as the student asked to begin it.
#[derive(Clone, Debug, PartialEq)]
pub enum Sitting {
    QuickTest { section: String, code: JobCode, title: String },
    Seat { exam: AssignmentId, job: usize },
}

/// From the screen, a keyboard or a badge reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    Letter(char),
    Backspace,
    Enter,
    Shift,
    /// Swaps the letters for digits and marks, then for accented letters or the other marks.
    Layer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Letters,
    Digits,
    Accents,
    Marks,
}

pub struct Entry {
    pub question: Question,
    pub text: String,
    pub layer: Layer,
    shifted: bool,
    /// Why the last answer was not taken.
    pub problem: String,
    pub checking: Option<Pending<PinCheck>>,
}

impl Question {
    pub fn is_secret(&self) -> bool {
        matches!(self, Self::Pin(_) | Self::ExamPin(..) | Self::NewPin { .. })
    }

    pub fn is_numeric(&self) -> bool {
        self.is_secret()
            || matches!(self, Self::JobCode | Self::ExamJobCode | Self::Desk(DeskQuestion::Mark(..)))
    }

    /// An address or a password, which gets no capitals of the keyboard's own and may need any mark.
    pub fn is_verbatim(&self) -> bool {
        matches!(self, Self::Field(_))
    }

    pub fn needs_instructor(&self) -> bool {
        matches!(
            self,
            Self::Badge(_)
                | Self::Section { .. }
                | Self::TermName
                | Self::ExamJobCode
                | Self::NewPassphrase
                | Self::Passphrase { .. }
                | Self::Field(_)
                | Self::Desk(_)
        )
    }

    fn most_characters(&self) -> usize {
        match self {
            Self::Pin(_) | Self::ExamPin(..) | Self::NewPin { .. } => 12,
            Self::NewPassphrase | Self::Passphrase { .. } | Self::Field(_) => 200,
            Self::JobCode | Self::ExamJobCode => 5,
            Self::GivenName | Self::FamilyName { .. } => 20,
            Self::Section { .. } | Self::TermName => 30,
            Self::Search | Self::Badge(_) => 64,
            Self::Desk(question) => question.most_characters(),
            Self::CircuitName(_) => super::sandbox::LONGEST_NAME,
            Self::PartName => content::wall::LONGEST_LABEL,
        }
    }
}

impl Entry {
    pub fn new(question: Question) -> Self {
        Self {
            question,
            text: String::new(),
            layer: Layer::Letters,
            shifted: false,
            problem: String::new(),
            checking: None,
        }
    }

    /// Each word starts with a capital, unless Shift says otherwise.
    pub fn is_upper_case(&self) -> bool {
        let starts_word = self.text.chars().last().is_none_or(|last| matches!(last, ' ' | '-'));
        (starts_word && !self.question.is_verbatim()) != self.shifted
    }

    /// A wrong PIN is not left to be corrected.
    pub fn reject(&mut self, problem: String) {
        if self.question.is_secret() {
            self.text.clear();
        }
        self.problem = problem;
    }

    pub fn strike(&mut self, key: Keystroke) {
        match key {
            Keystroke::Letter(letter) => {
                let fits = self.text.chars().count() < self.question.most_characters();
                let is_wanted =
                    if self.question.is_numeric() { letter.is_ascii_digit() } else { !letter.is_control() };
                if fits && is_wanted {
                    self.text.push(letter);
                }
                self.shifted = false;
            }
            Keystroke::Backspace => {
                self.text.pop();
            }
            Keystroke::Shift => self.shifted = !self.shifted,
            Keystroke::Layer => {
                self.layer = match self.layer {
                    Layer::Letters => Layer::Digits,
                    Layer::Digits if self.question.is_verbatim() => Layer::Marks,
                    Layer::Digits => Layer::Accents,
                    Layer::Accents | Layer::Marks => Layer::Letters,
                }
            }
            Keystroke::Enter => return,
        }
        self.problem.clear();
    }
}
