//! An attempt as an xAPI statement, and back.
//!
//! A statement holds nothing that can change later, such as a name or a level's title. So every
//! kiosk makes the same bytes of an attempt, every time.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;
use uuid::Uuid;

use crate::export::utc;
use crate::progress::shows_mastery;
use crate::record::{ATTEMPT, Content, Record};
use crate::{Attempt, Marks, Student, StudentId, envelope};

const COMPLETED: &str = "http://adlnet.gov/expapi/verbs/completed";
const SIMULATION: &str = "http://adlnet.gov/expapi/activities/simulation";
/// The journal's own envelope, in Base64.
pub const RECORD: &str = "urn:tradebench:record";
/// No play has this many phases and mistakes, and each costs memory for as long as it is kept.
const MAX_PARTS: usize = 2_000;

/// Whose attempt it is, as the store knows them.
pub struct Actor<'a> {
    pub student: StudentId,
    /// Empty if they have none.
    pub school_id: &'a str,
    pub home_page: &'a str,
}

pub fn encode(attempt: &Attempt, record: &[u8], actor: &Actor<'_>) -> String {
    let (body, StudentId(student)) = (&attempt.body, actor.student);
    let account = if actor.school_id.is_empty() { student.to_string() } else { actor.school_id.to_owned() };
    let Marks { earned, possible } = body.marking().marks;
    // xAPI wants a maximum above the minimum, and a score between them.
    let possible = possible.max(1);
    let earned = earned.min(possible);
    let centiseconds = body.played_ms() / 10;
    // An exam's level is named by its job code, and a school's system shows students their statements.
    let (activity, name) = match attempt.exam {
        Some(_) => ("exam".to_owned(), "exam"),
        None => (format!("level:{}", escaped(&body.level)), body.level.as_str()),
    };
    let mut statement = json!({
        "id": attempt.uuid,
        "actor": { "objectType": "Agent", "account": { "homePage": actor.home_page, "name": account } },
        "verb": { "id": COMPLETED, "display": { "en-US": "completed" } },
        "object": {
            "objectType": "Activity",
            "id": format!("urn:tradebench:{activity}"),
            "definition": { "type": SIMULATION, "name": { "en-US": format!("Tradebench {name}") } },
        },
        "result": {
            "score": {
                "scaled": (f64::from(earned) / f64::from(possible) * 1e4).round() / 1e4,
                "raw": earned,
                "min": 0,
                "max": possible,
            },
            "success": shows_mastery(body.finished_in_time, body.stars),
            "completion": true,
            "duration": format!("PT{}.{:02}S", centiseconds / 100, centiseconds % 100),
            "extensions": {
                "urn:tradebench:stars": body.stars,
                "urn:tradebench:grade": body.grade,
                "urn:tradebench:accuracy": body.accuracy,
                "urn:tradebench:trips": body.trips,
                "urn:tradebench:exam": attempt.exam.is_some(),
            },
        },
        "context": {
            "registration": student,
            "platform": "Tradebench",
            "extensions": { RECORD: STANDARD.encode(record) },
        },
    });
    // A mistake's code may give away an exam's job, or its answer.
    if attempt.exam.is_none() {
        let codes: Vec<_> = body.mistakes.iter().map(|mistake| mistake.code.as_str()).collect();
        statement["result"]["extensions"]["urn:tradebench:mistakes"] = codes.into();
    }
    // With none, the store takes the time of arrival, which beats a date from a reset clock.
    if attempt.time.trusted
        && let Some(time) = utc(attempt.time)
    {
        statement["timestamp"] = time.into();
    }
    statement.to_string()
}

/// Whether a statement's record is that very attempt, and this student's. Whoever else can write to
/// the store must not be able to slip in a PIN or an erasure.
pub fn is_attempt(record: &[u8], id: Uuid, student: StudentId) -> bool {
    let envelope = envelope::envelopes(record).next().filter(|envelope| envelope.bytes.len() == record.len());
    let Some(envelope) = envelope.filter(|envelope| envelope.kind == ATTEMPT) else { return false };
    let Some(Record { stamp, content, .. }) = Record::decode(envelope) else { return false };
    if let Content::Attempt(_, outline, _) = content
        && outline.phases.len() + outline.mistakes.len() > MAX_PARTS
    {
        return false;
    }
    // A newer version's attempt is taken in unread, so that the instructor is told of a missing mark.
    stamp.uuid == id && stamp.student == Some(Student::Id(student))
}

fn escaped(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_' | b'.' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(escape).collect()
}
