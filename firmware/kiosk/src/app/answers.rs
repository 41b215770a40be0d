//! Asks for a line of text, and acts on the answer.

use records::{Edit, Passphrase, Pin, PinCheck, PinHolder, Student};

use super::{Desk, DeskIntent, Kiosk};
use crate::instructor::errands::Errand;
use crate::model::entry::{Entry, Keystroke, Question};
use crate::model::lobby::{Lobby, Page};

impl Kiosk {
    pub(super) fn ask(&mut self, question: Question) {
        if question == Question::Pin(PinHolder::Instructor) && !self.has_pin() {
            self.lobby = Lobby::NoPin;
        } else if self.would_change_issued_pin(&question) {
            self.flash = Some(("Only your instructor can change this PIN.".into(), self.now));
        } else if self.desk.is_some() || !question.needs_instructor() {
            self.entry = Some(Entry::new(question));
        }
    }

    /// A student who is already in is asked for their PIN only before changing it.
    fn would_change_issued_pin(&self, question: &Question) -> bool {
        matches!(*question, Question::Pin(PinHolder::Student(id))
            if self.student == Student::Id(id) && self.parts.saves.lab().has_issued_pin(id))
    }

    pub(super) fn strike(&mut self, key: Keystroke) {
        let Some(mut entry) = self.entry.take_if(|entry| entry.checking.is_none()) else { return };
        entry.strike(key);
        if key != Keystroke::Enter {
            self.entry = Some(entry);
        } else if let Err(problem) = self.answer(&mut entry) {
            if entry.question.is_secret() {
                entry.text.clear();
            }
            entry.problem = problem;
            self.entry = Some(entry);
        } else if entry.checking.is_some() {
            self.entry = Some(entry);
        }
    }

    fn answer(&mut self, entry: &mut Entry) -> Result<(), String> {
        let (text, saves) = (entry.text.trim().to_owned(), self.parts.saves.handle());
        let edit = |edit| saves.edit(edit).map(drop).map_err(|cause| cause.to_string());
        match entry.question.clone() {
            Question::Search => {
                let found =
                    saves.lab().by_badge(&text).map_or_else(|| saves.lab().search(&text), |it| vec![it]);
                match &found[..] {
                    [] => return Err("Nobody has that name.".into()),
                    [profile] => self.sign_in(profile.student()),
                    // A message would take the place of the names to tap.
                    _ => return Err(String::new()),
                }
            }
            Question::Pin(holder) | Question::ExamPin(holder, _) if text.parse::<Pin>().is_ok() => {
                entry.checking = Some(saves.check_pin(holder, &text, self.now))
            }
            Question::Pin(_) | Question::ExamPin(..) => return Err("A PIN has at least four digits.".into()),
            Question::NewPin { first } => {
                let pin: Pin = text.parse().map_err(|_| "A PIN has 4 to 12 digits.")?;
                match (first, self.student) {
                    (None, _) => self.ask(Question::NewPin { first: Some(pin) }),
                    (Some(first), Student::Id(id)) if first == pin => {
                        edit(Edit::Pin(PinHolder::Student(id), Some(pin)))?
                    }
                    _ => {
                        entry.question = Question::NewPin { first: None };
                        return Err("The two did not match. Start again.".into());
                    }
                }
            }
            Question::GivenName | Question::TermName if text.is_empty() => {
                return Err("Type a name first.".into());
            }
            Question::GivenName => self.ask(Question::FamilyName { given: text }),
            Question::FamilyName { given } => {
                let name = format!("{given} {text}").trim().to_lowercase();
                if saves.lab().class(None).iter().any(|other| other.name().to_lowercase() == name) {
                    return Err("That name is already on the list. Pick it there, or add an initial.".into());
                }
                let (id, _) = saves.add_student(&given, &text, None).map_err(|cause| cause.to_string())?;
                self.sign_in(Student::Id(id));
            }
            Question::Badge(id) => match saves.lab().by_badge(&text).filter(|other| other.id != id) {
                Some(other) => return Err(format!("That code signs in {}.", other.name())),
                None => edit(Edit::Badge(id, text))?,
            },
            Question::Section { roster: file } => {
                let section = Some(text).filter(|text| !text.is_empty());
                self.act_at_desk(DeskIntent::Errand(Errand::ImportRoster { file, section }));
            }
            Question::JobCode | Question::ExamJobCode => {
                let code =
                    text.parse().map_err(|_| "A code has five digits, and starts with 1, 2, 3 or 4.")?;
                let take = if entry.question == Question::JobCode {
                    Self::take_call_by_code
                } else {
                    Self::add_exam_job
                };
                take(self, code).map_err(|cause| crate::words::capitalized(format!("{cause:#}.")))?;
            }
            Question::NewPassphrase => {
                self.act_at_desk(DeskIntent::Errand(Errand::ChoosePassphrase(passphrase(&text)?)));
            }
            Question::Passphrase { backup: file } => {
                let passphrase = Some(passphrase(&text)?);
                self.act_at_desk(DeskIntent::Errand(Errand::OpenBackup { file, passphrase }));
            }
            Question::TermName => {
                edit(Edit::EndTerm { name: text })?;
                (self.desk, self.lobby) = (Some(Desk::default()), Lobby::Desk(Page::Home));
            }
        }
        Ok(())
    }

    pub(super) fn hear_pin_verdict(&mut self) {
        let Some(entry) = &mut self.entry else { return };
        let Some(verdict) = entry.checking.as_ref().and_then(records::Pending::poll) else { return };
        (entry.checking, entry.text) = (None, String::new());
        match (verdict, entry.question.clone()) {
            (Ok(PinCheck::Right | PinCheck::NotSet), Question::Pin(PinHolder::Student(id))) => {
                // A student who is already in is asked only before changing it.
                match self.student == Student::Id(id) {
                    true => self.ask(Question::NewPin { first: None }),
                    false => self.become_student(Student::Id(id)),
                }
            }
            (Ok(PinCheck::Right), Question::Pin(PinHolder::Instructor)) => {
                self.become_student(Student::Guest);
                (self.desk, self.lobby) = (Some(Desk::default()), Lobby::Desk(Page::Home));
            }
            (Ok(PinCheck::Right), Question::ExamPin(holder, sitting)) => {
                self.entry = None;
                // A merge may have cleared the issued PIN while it was being typed.
                let lab = self.parts.saves.lab();
                if !matches!(holder, PinHolder::Student(id) if !lab.has_issued_pin(id)) {
                    self.sit_exam(sitting);
                }
            }
            (Ok(PinCheck::Wait(_)), _) => {}
            (Ok(_), _) => entry.problem = "That is not the PIN.".into(),
            (Err(cause), _) => entry.problem = cause.to_string(),
        }
    }
}

fn passphrase(text: &str) -> Result<Passphrase, String> {
    text.parse().map_err(|cause| crate::words::capitalized(format!("{cause}.")))
}
