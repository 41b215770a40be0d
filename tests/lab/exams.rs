use super::{PIN, Room};
use crate::kiosk::{Kiosk, level, text};

/// Hands the job in untouched, which scores 0.
fn give_up(kiosk: &mut Kiosk) {
    kiosk.script("tap finish; tap finish; tap continue");
    assert_eq!((kiosk.score(), kiosk.label("saved").as_str()), (0, "Saved"));
}

#[test]
fn an_exam_has_no_hints_limits_the_tries_and_reaches_the_instructor_and_the_exports() {
    let room = Room::with_class();
    let mut kiosk = room.at_desk();
    kiosk.script("tap exam; tap Morning; tap add.code; type 51734");
    assert!(kiosk.shows("starts with 1, 2, 3 or 4"));
    kiosk.script("tap back; tap add.code; type 11734; tap add.hard; tap tries.2; tap back; tap lock");
    kiosk.script("tap \"Sam Lee (…073)\"; tap field-calls");
    assert!(kiosk.find("exam.1").is_none(), "another section's");
    kiosk.script("tap code; type 11734");
    assert!(kiosk.shows("cannot be rehearsed"));
    kiosk.script("tap back; tap back; type B-17; tap field-calls; tap exam.1; tap not-yet");
    assert!(kiosk.shows("Tries left: 2"), "a stray tap uses none");
    kiosk.script(&format!("tap exam.1; tap begin; type {PIN}"));
    assert!(kiosk.shows("Exam Job 1") && !kiosk.shows("11734"));
    kiosk.line("tap back");
    assert!(kiosk.shows("Tries left: 1"), "leaving uses a try");
    kiosk.script(&format!("tap exam.1; tap begin; type {PIN}; tap start; tap skip"));
    assert!(kiosk.name() == "field-call" && kiosk.find("hint").is_none() && !kiosk.shows("11734"));
    kiosk.line("tap pause");
    assert!(kiosk.find("restart").is_none());
    kiosk.line("tap resume");
    give_up(&mut kiosk);
    assert!(kiosk.find("replay").is_none() && !kiosk.shows("11734"));
    kiosk.line("tap exit");
    assert_eq!((kiosk.name().as_str(), &kiosk.item("exam.1")["enabled"]), ("field-calls", &false.into()));
    kiosk.script(&format!("tap back; tap instructor; type {PIN}; tap exam; tap Morning; tap results"));
    let cells: Vec<_> =
        kiosk.items("text").into_iter().filter(|it| text(&it["id"]).starts_with("student.")).collect();
    assert!(cells.len() == 1 && cells[0]["label"] == "0 (2)", "{cells:?}");
    let gradebook = room.command(&["records", "export", "--gradebook"]);
    assert!(gradebook.contains("Exam job 1 Morning") && !gradebook.contains("11734"), "{gradebook}");
    let attempts = room.attempts();
    assert!(attempts.len() == 1 && attempts[0]["exam"] == "Morning", "{attempts:?}");
}

#[test]
fn an_exams_job_is_refused_under_another_code() {
    let work = |code: u32| {
        let call = &level(&format!("field-{code}"))["phases"][0]["field-call"];
        assert!(call["faults"].is_array());
        (call["challenge"].clone(), call["faults"].clone())
    };
    let mut seen = Vec::new();
    let (first, twin) = (10_000..)
        .find_map(|code| {
            seen.push(work(code));
            let first = 10_000 + seen.iter().position(|other| Some(other) == seen.last())? as u32;
            (first != code).then_some((first, code))
        })
        .unwrap();
    let room = Room::with_class();
    let mut kiosk = room.at_desk();
    kiosk.script(&format!("tap exam; tap Morning; tap add.code; type {first}; tap back; tap lock"));
    kiosk.script(&format!("tap guest; tap field-calls; tap code; type {twin}"));
    assert!(kiosk.shows("cannot be rehearsed"));
}

#[test]
fn outside_an_exam_a_call_has_hints_and_leads_to_another() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    kiosk.script("tap guest; tap field-calls; tap call.medium; tap start; tap skip");
    assert!(kiosk.find("hint").is_some());
    give_up(&mut kiosk);
    kiosk.script("tap next; tap start");
    assert_eq!(kiosk.name(), "field-call", "the walkthrough comes once");
    give_up(&mut kiosk);
    let levels: Vec<_> = room.attempts().iter().map(|attempt| text(&attempt["level"]).to_owned()).collect();
    assert!(levels.iter().all(|id| id.starts_with("field-2")) && levels[0] != levels[1], "{levels:?}");
}

fn room_with_exam() -> Room {
    let room = Room::with_class();
    room.at_desk().script("tap exam; tap Morning; tap add.code; type 11734");
    room
}

#[test]
fn neither_a_typed_id_nor_a_pin_of_ones_own_begins_an_exam() {
    let room = room_with_exam();
    let mut kiosk = room.kiosk();
    kiosk.script("type 0071; tap account; tap set-pin; type 5555; type 5555; tap back");
    kiosk.script("tap field-calls; tap exam.1; tap begin; type 5555");
    assert!(kiosk.name() == "pin" && kiosk.shows("That is not the PIN") && kiosk.shows("Ada Okafor"));
    kiosk.line("tap back");
    assert!(kiosk.shows("Tries left: 1"));
}

#[test]
fn an_issued_pin_begins_the_exam_and_a_voided_try_is_given_back() {
    let room = room_with_exam();
    let mut kiosk = room.at_desk();
    kiosk.script("tap exam; tap Morning; tap pins; tap issue-pins");
    let labels = kiosk.items("text").into_iter().map(|it| text(&it["label"]).to_owned());
    let pins: Vec<_> = labels.filter(|it| it.len() == 6 && it.parse::<u32>().is_ok()).collect();
    let [_jose, ada] = &pins[..] else { panic!("{}", kiosk.screen()) };
    kiosk.line("tap done");
    assert_eq!(kiosk.item("issue-pins")["enabled"], false);

    let mut kiosk = room.kiosk();
    kiosk.script(&format!("type 0071; type {ada}; tap account; tap set-pin"));
    assert!(kiosk.shows("Only your instructor"));
    kiosk.script(&format!("tap back; tap field-calls; tap exam.1; tap begin; type {ada}; tap start"));
    // The plug is pulled.
    drop(kiosk);
    assert!(room.command(&["records", "export", "--gradebook"]).contains("Okafor,Ada,Morning,0"));
    let mut kiosk = room.at_desk();
    kiosk.script("tap students; tap \"Ada Okafor\"; tap exam-tries; tap void.1");
    assert!(kiosk.shows("Voided"));
    assert!(!room.command(&["records", "export", "--gradebook"]).contains("Exam job"));
    let mut kiosk = room.kiosk();
    kiosk.script(&format!("type 0071; type {ada}; tap field-calls; tap exam.1; tap vouch; type {PIN}"));
    assert!(kiosk.find("start").is_some());
}
