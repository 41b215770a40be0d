//! An attempt as an xAPI statement, and back.
//!
//! A statement holds nothing that can change later, such as a name or a level's title. So every
//! kiosk makes the same bytes of an attempt, every time.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::export::{played_ms, utc};
use crate::progress::shows_mastery;
use crate::record::{Content, Record};
use crate::{Attempt, Marks, Student, StudentId, frame};

const COMPLETED: &str = "http://adlnet.gov/expapi/verbs/completed";
const SIMULATION: &str = "http://adlnet.gov/expapi/activities/simulation";
/// The journal's own frame, in Base64.
const RECORD: &str = "urn:tradebench:record";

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
    let centiseconds = played_ms(body) / 10;
    let mut statement = json!({
        "id": attempt.uuid,
        "actor": { "objectType": "Agent", "account": { "homePage": actor.home_page, "name": account } },
        "verb": { "id": COMPLETED, "display": { "en-US": "completed" } },
        "object": {
            "objectType": "Activity",
            "id": format!("urn:tradebench:level:{}", escaped(&body.level)),
            "definition": { "type": SIMULATION, "name": { "en-US": format!("Tradebench {}", body.level) } },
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
                "urn:tradebench:mistakes": body.mistakes.iter().map(|it| &it.code).collect::<Vec<_>>(),
            },
        },
        "context": {
            "registration": student,
            "platform": "Tradebench",
            "extensions": { RECORD: STANDARD.encode(record) },
        },
    });
    // With none, the store takes the time of arrival, which beats a date from a reset clock.
    if let Some(time) = utc(attempt.time).filter(|_| attempt.time.trusted) {
        statement["timestamp"] = time.into();
    }
    statement.to_string()
}

/// The record in a statement, if it is that very attempt and this student's. Whoever else can write
/// to the store must not be able to slip in a PIN or an erasure.
pub fn decode(statement: &Value, student: StudentId) -> Option<Vec<u8>> {
    let id = Uuid::parse_str(statement["id"].as_str()?).ok()?;
    let bytes = STANDARD.decode(statement["context"]["extensions"][RECORD].as_str()?).ok()?;
    let frame = frame::frames(&bytes).next().filter(|frame| frame.bytes.len() == bytes.len())?;
    let Record { stamp, content, .. } = Record::decode(frame)?;
    let is_attempt = matches!(content, Content::Attempt(..));
    (is_attempt && stamp.uuid == id && stamp.student == Some(Student::Id(student))).then_some(bytes)
}

fn escaped(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_' | b'.' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(escape).collect()
}
