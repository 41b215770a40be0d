//! A student's own settings: who sets them, how long they last, and where they go.

use super::Room;
use crate::kiosk::Kiosk;

fn is_on(kiosk: &mut Kiosk, aid: &str) -> bool {
    kiosk.line("tap my-settings");
    let on = kiosk.item(aid)["selected"] == true;
    kiosk.line("tap done");
    on
}

#[test]
fn what_is_chosen_at_sign_in_follows_the_student_and_nobody_else() {
    let (room, other) = (Room::with_class(), Room::with_class());
    let mut kiosk = room.kiosk();
    kiosk.script("tap Español; tap my-settings; tap longer-wait; tap done; tap \"José Núñez\"");
    assert_eq!(kiosk.label("play"), "Jugar");
    kiosk.line("type B-17");
    assert_eq!(kiosk.label("play"), "Play");
    assert!(!is_on(&mut kiosk, "longer-wait"));
    drop(kiosk);

    let backup = room.path("room.tbbackup");
    room.command(&["backup", &backup]);
    other.command(&["records", "merge", &backup]);
    let mut kiosk = other.kiosk();
    kiosk.line("tap \"José Núñez\"");
    assert_eq!(kiosk.label("play"), "Jugar");
    assert!(is_on(&mut kiosk, "longer-wait"));
}

#[test]
fn a_guest_has_them_for_the_visit() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    kiosk.script("tap guest; tap language.es");
    assert_eq!(kiosk.label("play"), "Jugar");
    kiosk.script("wait 130000; tap start; tap guest");
    assert_eq!(kiosk.label("play"), "Play");
}

#[test]
fn a_choice_left_on_the_sign_in_screen_does_not_overwrite_the_instructors() {
    let room = Room::with_class();
    let mut kiosk = room.at_desk();
    kiosk.script(
        "tap students; tap \"Ada Okafor\"; tap student-settings; tap language.en; tap reduced-motion",
    );
    drop(kiosk);
    let mut kiosk = room.kiosk();
    kiosk.script("tap language.es; tap \"Ada Okafor\"");
    assert_eq!(kiosk.label("play"), "Jugar");
    kiosk.script("tap sign-out; tap \"Ada Okafor\"");
    assert_eq!(kiosk.label("play"), "Play");
    assert!(is_on(&mut kiosk, "reduced-motion"));
}

#[test]
fn the_flag_is_for_whoever_has_not_chosen_and_never_for_the_instructor() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk_with("--language es");
    kiosk.script("tap \"Ada Okafor\"; tap my-settings; tap language.en; tap done");
    assert_eq!(kiosk.label("play"), "Play");
    kiosk.script("tap sign-out; tap \"José Núñez\"");
    assert_eq!(kiosk.label("play"), "Jugar");
    kiosk.script(&format!("tap instructor; type {}; tap students", super::PIN));
    assert_eq!(kiosk.label("back"), "Back");
}

#[test]
fn a_longer_wait_is_three_times_as_long() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    kiosk.script("tap \"Ada Okafor\"; tap my-settings; tap longer-wait; tap done; wait 359000");
    assert_eq!(kiosk.name(), "menu");
    kiosk.line("wait 60000");
    assert_eq!(kiosk.name(), "still-there");
}

#[test]
fn one_tap_shows_the_english_until_the_screen_changes() {
    let mut kiosk = Kiosk::new("--language es --level cb-01");
    assert!(!kiosk.shows("Dead Outlet"));
    kiosk.line("tap english");
    assert!(kiosk.shows("Dead Outlet") && kiosk.label("answer") == "Answer the Call");
    kiosk.line("tap answer");
    assert!(kiosk.shows("¿QUÉ PREGUNTAS?"));
}

#[test]
fn they_can_be_changed_in_a_pause_which_goes_on_holding_the_clock() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    let left = kiosk.time_left();
    kiosk.script("tap pause; tap my-settings; tap language.es");
    assert!(kiosk.shows("modelo"));
    kiosk.line("tap stamped-words");
    assert!(kiosk.shows("LINE") && kiosk.shows("Entrada"));
    kiosk.script("wait 5000; tap back; tap back; tap Resume");
    assert_eq!((kiosk.time_left(), kiosk.label("undo").as_str()), (left, "Deshacer"));
}
