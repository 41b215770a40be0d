//! Small turns of phrase, for screens and commands alike.

use records::{Refusal, SaveError};
use words::{Argument, Finding, as_phrase, finding};

pub fn capitalized(name: impl ToString) -> String {
    let name = name.to_string();
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An error and its causes, as one sentence for the screen.
pub fn sentence(error: impl std::fmt::Display) -> String {
    capitalized(format!("{error:#}."))
}

/// An error that a student may meet, as a phrase that can be translated.
pub fn explained(error: impl Into<anyhow::Error>) -> String {
    let error = error.into();
    let english = Argument::Verbatim(sentence(&error));
    as_phrase(match (error.downcast_ref::<Finding>(), error.downcast_ref::<SaveError>()) {
        (Some(finding), _) => finding.clone(),
        (None, Some(SaveError::Refused(Refusal::TooLong))) => finding!("refusal-too-long", english),
        (None, Some(SaveError::Refused(Refusal::NoTriesLeft))) => finding!("refusal-no-tries", english),
        (None, Some(SaveError::Refused(Refusal::ExamNotOpen))) => finding!("refusal-exam-shut", english),
        (None, _) => finding!("refusal-other", english),
    })
}

/// English that is meant for the instructor or the technician. Another language only says that it is there.
pub fn for_staff(english: impl Into<String>) -> Finding {
    finding!("refusal-for-staff", english = Argument::Verbatim(english.into()))
}

pub fn counted(count: impl TryInto<u32>, noun: &str) -> String {
    match count.try_into().unwrap_or(u32::MAX) {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        many => format!("{many} {noun}s"),
    }
}

pub fn file_name(file: &std::path::Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A question mark follows a date that the kiosk's clock could not vouch for.
pub fn date(time: records::Timestamp, zone: &jiff::tz::TimeZone) -> String {
    let local = zone.to_datetime(jiff::Timestamp::from_millisecond(time.unix_ms as i64).unwrap_or_default());
    format!("{}{}", local.strftime("%b %-d, %Y, %H:%M"), if time.trusted { "" } else { " (?)" })
}
