use super::Room;
use crate::kiosk::{Kiosk, level};

fn first_two(kiosk: &mut Kiosk) -> [String; 2] {
    kiosk.line("tap play");
    let cards = ["cb-01.best", "cb-02.best"].map(|id| kiosk.label(id));
    kiosk.line("tap back");
    cards
}

#[test]
fn one_student_never_sees_or_changes_the_progress_of_another() {
    let room = Room::with_class();
    let mut kiosk = room.ada_plays();
    kiosk.script("tap sign-out; tap guest");
    assert_eq!(first_two(&mut kiosk), ["New job", "Locked"]);
    kiosk.script("tap sign-in; tap search; tap key.n; tap key.u; tap \"José Núñez\"");
    assert_eq!(first_two(&mut kiosk), ["New job", "Locked"]);
    kiosk.script("tap play; tap cb-01");
    kiosk.take_call(&level("cb-01"), ["poor"; 3]);
    kiosk.script("tap Continue; wait 40000; tap Continue; tap Continue; wait 3000");
    assert_eq!(kiosk.name(), "walkthrough", "Ada's having seen it is hers alone");
    kiosk.line("type B-17");
    assert_eq!(kiosk.name(), "walkthrough", "a badge takes over no job");
    kiosk.script("tap skip; wait 90000; tap Continue; tap Exit; tap back; type b-17");
    assert_eq!(first_two(&mut kiosk), ["Best 1783", "New job"]);
    kiosk.line("type 72");
    assert_eq!(first_two(&mut kiosk), ["Best 0", "New job"]);
}

#[test]
fn students_who_share_a_name_are_told_apart_and_a_strange_badge_is_refused() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    assert!(
        kiosk.shows("Sam Lee (…073)") && kiosk.shows("Sam Lee (…074)") && kiosk.find("add-name").is_none()
    );
    kiosk.line("type 999");
    assert!(kiosk.name() == "sign-in" && kiosk.shows("not on the roster"));
}

#[test]
fn a_students_pin_guards_their_name_and_their_badge() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    kiosk.script("tap \"Ada Okafor\"; tap account; tap set-pin; type 1234; type 1235");
    assert!(kiosk.shows("did not match"));
    kiosk.script("type 1234; type 1234; tap back; tap sign-out; type B-17");
    assert_eq!(kiosk.name(), "pin");
    kiosk.script("type 4821; tap back");
    assert_eq!(kiosk.name(), "sign-in");
    kiosk.script("tap \"Ada Okafor\"; tap key.1; tap key.2; tap key.3; tap key.4; tap done");
    assert_eq!(kiosk.label("account"), "Ada Okafor");
    kiosk.script("tap account; tap set-pin; type 9999");
    assert!(kiosk.shows("That is not the PIN"), "changing it takes the old one");
    kiosk.script("type 1234; type 5678; type 5678; tap back; tap sign-out; type B-17; type 5678");
    assert_eq!(kiosk.label("account"), "Ada Okafor");
}

#[test]
fn every_name_can_be_read_and_told_from_the_others() {
    let room = Room::empty();
    let roster = "id,first name,last name\nA1001,Sam,Lee\nB2001,Sam,Lee\n3,민준,김\n4,Maria de los Angeles Guadalupe,Fernandez\n";
    std::fs::write(room.path("class.csv"), roster).unwrap();
    room.command(&["roster", "import", &room.path("class.csv")]);
    let mut kiosk = room.kiosk();
    for name in ["Sam Lee (…1001)", "Sam Lee (…2001)", "Fernandez"] {
        assert!(kiosk.shows(name), "{name}: {}", kiosk.screen());
    }
    // Whether there is a font for Korean depends on the machine.
    assert!(kiosk.shows("민준 김") || kiosk.shows("ID 3"), "{}", kiosk.screen());
    kiosk.script("tap search; type sam");
    assert!(kiosk.name() == "keyboard" && kiosk.shows("(…2001)"));
}

#[test]
fn a_student_with_no_name_or_none_that_can_be_drawn_is_known_by_id() {
    let room = Room::empty();
    // Ideographs so rare that no ordinary font has them.
    for roster in ["id,name\nS1001,\u{31340}\u{31341}\n", "Student ID\nS1002\n"] {
        std::fs::write(room.path("class.csv"), roster).unwrap();
        room.command(&["roster", "import", &room.path("class.csv")]);
    }
    let mut kiosk = room.kiosk();
    assert!(kiosk.shows("ID S1001") && kiosk.shows("S1002"), "{}", kiosk.screen());
    kiosk.script("tap search; type s1001");
    assert_eq!(kiosk.label("account"), "ID S1001");
}

#[test]
fn an_import_counts_what_it_leaves_out_and_takes_the_section_from_the_course() {
    let room = Room::empty();
    let roster = "Course Title,Motors 2\n\nName,ID,Role,Status,Class\nAl Poe,101,Student,Registered,Senior\n\
                  Bo Fox,102,Student,Withdrawn,Junior\nCy Orr,103,Teacher,,\nDi Wu,104,Student,Dropped,Junior\n";
    std::fs::write(room.path("class.csv"), roster).unwrap();
    let expected = "Added 1, updated 0, unchanged 0.\nLeft out 1 row (not a student): row 6.\n\
                    Left out 2 rows (withdrawn or not enrolled): row 5; row 7.\n\
                    Left out 1 row (a title, a note or a total): row 1.\n";
    assert_eq!(room.command(&["roster", "import", &room.path("class.csv")]), expected);
    assert!(room.command(&["roster", "list", "--section", "MOTORS 2"]).contains("Al Poe"));
}

#[test]
fn the_next_student_takes_over_from_a_report_or_a_warning() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    let give_up = "tap field-calls; tap call.easy; tap start; tap skip; tap finish; tap finish; tap continue";
    kiosk.script(&format!("type B-17; {give_up}"));
    assert!(kiosk.shows("Played by Ada Okafor"));
    kiosk.line("type 0072");
    assert_eq!(kiosk.label("account"), "José Núñez");
    kiosk.script(&format!("{give_up}; wait 120000"));
    assert_eq!(kiosk.name(), "still-there");
    kiosk.line("type B-17");
    assert_eq!(kiosk.label("account"), "Ada Okafor");
}

#[test]
fn with_no_roster_a_student_plays_in_one_tap_or_adds_a_name() {
    let room = Room::empty();
    let mut kiosk = room.kiosk();
    assert_eq!(first_two(&mut kiosk), ["New job", "Locked"]);
    kiosk.script("tap sign-in; tap add-name; tap key.z; tap key.o; tap key.layer; tap key.layer; tap key.ë; tap done; tap key.b; tap done");
    assert_eq!(kiosk.label("account"), "Zoë B");
    drop(kiosk);
    let mut kiosk = room.kiosk();
    kiosk.script("tap add-name; type zoë; type b");
    assert!(kiosk.shows("already on the list"));
}

#[test]
fn left_alone_the_kiosk_warns_signs_out_plays_by_itself_and_saves_nothing() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    kiosk.script("tap \"Ada Okafor\"; wait 119999");
    assert_eq!(kiosk.name(), "menu");
    kiosk.line("wait 1");
    assert_eq!(kiosk.name(), "still-there");
    kiosk.script("wait 19000; tap stay; wait 119000");
    assert_eq!(kiosk.label("account"), "Ada Okafor");
    kiosk.line("wait 21000");
    let mut pictures = std::collections::HashSet::new();
    for step in 0..400 {
        assert_eq!(kiosk.name(), "attract");
        if step % 100 == 0 {
            pictures.insert(kiosk.pixels());
        }
        kiosk.line("wait 500");
    }
    assert_eq!(pictures.len(), 4);
    // The waking touch lands where a name will be, and must not pick it.
    kiosk.line("tap 100,90");
    assert_eq!((kiosk.name().as_str(), room.attempts().len()), ("sign-in", 0));
}

#[test]
fn a_job_left_in_the_middle_is_given_up_for_the_next_student() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    kiosk.script("tap \"Ada Okafor\"; tap play; tap cb-01; tap answer; wait 600000");
    assert_eq!(kiosk.name(), "still-there");
    kiosk.line("tap stay");
    assert_eq!(kiosk.name(), "call");
    kiosk.script("wait 620000; tap start");
    assert_eq!(kiosk.name(), "sign-in");
}
