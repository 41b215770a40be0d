//! Reads the answer to a question, and says what follows from it.

use std::time::Duration;

use anyhow::Context;
use content::Level;
use records::{Edit, Passphrase, Pin, PinCheck, PinHolder, Student};
use words::{Argument, as_phrase, finding};

use super::desk_answers;
use super::session::Session;
use crate::model::entry::{Entry, Question, Sitting};
use crate::model::errand::Errand;
use crate::model::field_calls;
use crate::model::form::Field;
use crate::model::intent::InstructorIntent;
use crate::model::parts::Parts;
use crate::model::sandbox::SandboxIntent;
use crate::words::{explained, sentence};

pub enum Next {
    Nothing,
    Ask(Question),
    /// The student may still be asked for a PIN.
    SignIn(Student),
    /// The student has given their PIN.
    Admit(Student),
    AdmitInstructor,
    Send(Errand),
    Fill(Field, String),
    Instruct(InstructorIntent),
    /// A Field Call whose code was typed.
    Start(Box<Level>),
    SitExam(Sitting),
    Sandbox(SandboxIntent),
}

/// An error says why the answer was not taken. A PIN is only sent off here; [`hear_pin_verdict`] follows.
pub fn submit(entry: &mut Entry, session: &Session, parts: &Parts, now: Duration) -> Result<Next, String> {
    let (text, saves) = (entry.text.trim().to_owned(), &parts.saves);
    let edit = |edit| saves.edit(edit).map_err(explained);
    Ok(match entry.question.clone() {
        Question::Search => {
            let found =
                saves.roll().by_badge(&text).map_or_else(|| saves.roll().search(&text), |it| vec![it]);
            match &found[..] {
                [] => return Err(as_phrase(finding!("account-nobody"))),
                [profile] => Next::SignIn(profile.student()),
                // A message would take the place of the names to tap.
                _ => return Err(String::new()),
            }
        }
        Question::Pin(holder) | Question::ExamPin(holder, _) if text.parse::<Pin>().is_ok() => {
            entry.checking = Some(saves.check_pin(holder, &text, now));
            Next::Nothing
        }
        Question::Pin(_) | Question::ExamPin(..) => return Err(as_phrase(finding!("account-pin-too-short"))),
        Question::NewPin { first } => {
            let pin: Pin = text.parse().map_err(|_| as_phrase(finding!("account-pin-length")))?;
            match (first, session.student()) {
                (None, _) => Next::Ask(Question::NewPin { first: Some(pin) }),
                (Some(first), Student::Id(id)) if first == pin => {
                    edit(Edit::Pin(PinHolder::Student(id), Some(pin)))?;
                    Next::Nothing
                }
                _ => {
                    entry.question = Question::NewPin { first: None };
                    return Err(as_phrase(finding!("account-pins-differ")));
                }
            }
        }
        Question::GivenName | Question::TermName | Question::CircuitName(_) | Question::PartName
            if text.is_empty() =>
        {
            return Err(as_phrase(finding!("account-no-name")));
        }
        Question::CircuitName(id) => Next::Sandbox(SandboxIntent::Rename(id, text)),
        Question::PartName => Next::Sandbox(SandboxIntent::Label(text)),
        Question::GivenName => Next::Ask(Question::FamilyName { given: text }),
        Question::FamilyName { given } => {
            let name = format!("{given} {text}").trim().to_lowercase();
            if saves.roll().class(None).iter().any(|other| other.name().to_lowercase() == name) {
                return Err(as_phrase(finding!("account-name-taken")));
            }
            let (id, _) = saves.add_student(&given, &text, None).map_err(explained)?;
            Next::SignIn(Student::Id(id))
        }
        Question::Badge(id) => {
            if let Some(other) = saves.roll().by_badge(&text).filter(|other| other.id != id) {
                return Err(as_phrase(finding!(
                    "account-badge-taken",
                    name = Argument::Verbatim(other.name())
                )));
            }
            edit(Edit::Badge(id, text))?;
            Next::Nothing
        }
        Question::Section { roster: file } => {
            Next::Send(Errand::ImportRoster { file, section: (!text.is_empty()).then_some(text) })
        }
        Question::JobCode => {
            Next::Start(field_calls::level_for_practice(parts, job_code(&text)?).map_err(explained)?.into())
        }
        Question::ExamJobCode => {
            let code = job_code(&text)?;
            let instructor = session.instructor().context("only the instructor can set an exam");
            instructor.and_then(|it| it.add_exam_job(parts, code)).map_err(sentence)?;
            Next::Nothing
        }
        Question::NewPassphrase => Next::Send(Errand::ChoosePassphrase(passphrase(&text)?)),
        Question::Passphrase { backup: file, intake } => {
            Next::Send(Errand::OpenBackup { file, intake, passphrase: Some(passphrase(&text)?) })
        }
        Question::Field(field) => Next::Fill(field, field.accept(&entry.text).map_err(sentence)?),
        Question::Desk(question) => match session.instructor() {
            Some(instructor) => desk_answers::submit(question, text, instructor, parts)?,
            None => Next::Nothing,
        },
        Question::TermName => {
            edit(Edit::EndTerm { name: text })?;
            // The section chosen belongs to the term that has ended.
            Next::AdmitInstructor
        }
    })
}

/// None while the PIN is being checked, and when it was wrong. Otherwise the entry is finished with.
pub fn hear_pin_verdict(entry: &mut Entry, student: Student, parts: &Parts) -> Option<Next> {
    let verdict = entry.checking.as_ref()?.poll()?;
    entry.checking = None;
    entry.text.clear();
    match (verdict, entry.question.clone()) {
        (Ok(PinCheck::Right | PinCheck::NotSet), Question::Pin(PinHolder::Student(id))) => {
            // A student who is already in is asked only before changing it.
            if student == Student::Id(id) {
                Some(Next::Ask(Question::NewPin { first: None }))
            } else {
                Some(Next::Admit(Student::Id(id)))
            }
        }
        (Ok(PinCheck::Right), Question::Pin(PinHolder::Instructor)) => Some(Next::AdmitInstructor),
        (Ok(PinCheck::Right), Question::ExamPin(holder, sitting)) => match holder {
            // A merge may have cleared the issued PIN while it was being typed.
            PinHolder::Student(id) if !parts.saves.roll().has_issued_pin(id) => Some(Next::Nothing),
            PinHolder::Student(_) | PinHolder::Instructor => Some(Next::SitExam(sitting)),
        },
        (Ok(PinCheck::Wait(_)), _) => None,
        (Ok(_), _) => {
            entry.problem = as_phrase(finding!("account-wrong-pin"));
            None
        }
        (Err(cause), _) => {
            entry.problem = explained(cause);
            None
        }
    }
}

fn job_code(text: &str) -> Result<records::JobCode, String> {
    text.parse().map_err(|_| as_phrase(finding!("refusal-job-code")))
}

fn passphrase(text: &str) -> Result<Passphrase, String> {
    text.parse().map_err(sentence)
}
