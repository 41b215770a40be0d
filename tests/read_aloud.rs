//! Read-aloud, on virtual time.

use crate::inspector::inspected;
use crate::kiosk::{Kiosk, center, level, text};

fn listening(arguments: &str) -> Kiosk {
    let mut kiosk = inspected(arguments);
    kiosk.line("default read-aloud on");
    kiosk
}

fn speaking(kiosk: &mut Kiosk) -> Option<String> {
    kiosk.screen().get("speaking").map(|said| text(said).to_owned())
}

#[track_caller]
fn read(kiosk: &mut Kiosk) -> String {
    kiosk.line("tap read-aloud-now");
    speaking(kiosk).unwrap()
}

#[track_caller]
fn assert_in_order(said: &str, parts: &[&str]) {
    let mut rest = said;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in its place in: {said}")).1;
    }
}

#[test]
fn turning_it_on_says_so_and_brings_the_key() {
    let mut kiosk = inspected("");
    assert!(kiosk.find("read-aloud-now").is_none());
    kiosk.script("tap my-settings; tap read-aloud");
    assert_eq!(speaking(&mut kiosk).unwrap(), "Read aloud is on. Tap the speaker to hear any screen.");
    kiosk.line("tap done");
    assert_eq!(speaking(&mut kiosk), None);
    assert_in_order(
        &read(&mut kiosk),
        &["Circuit Breaker.", "Play.", "Practice Mode.", "Wiring Lab, 0 of 72."],
    );
    kiosk.line("tap read-aloud-now");
    assert_eq!(speaking(&mut kiosk), None, "a second tap stops it");
}

#[test]
fn a_question_is_read_before_its_choices_in_the_language_shown() {
    let mut kiosk = listening("--level tbo-07 --phase 2 --language es");
    let said = read(&mut kiosk);
    assert_in_order(
        &said,
        &["Tiempo: 3, 15.", "¿", "A: 32 por 82 pulgadas y media.", "B: ", "C: ", "D: ", "Pausa."],
    );
    kiosk.line("tap english");
    let said = read(&mut kiosk);
    assert_in_order(
        &said,
        &["Read the Plan.", "What size", "A: 32 by 82 and a half inches.", "D: ", "Pause."],
    );
    assert_in_order(&said, &["D: ", "6 feet 8 inches.", "The rough opening is 2 inches wider"]);
}

#[test]
fn every_screen_of_a_job_but_the_countdown_has_the_key() {
    let (mut kiosk, level) = (listening("--level cb-01"), level("cb-01"));
    kiosk.inspector = Some(|screen| {
        assert!(screen["screen"] == "countdown" || screen.to_string().contains("read-aloud-now"), "{screen}")
    });
    kiosk.take_call(&level, ["best"; 3]);
    kiosk.count_down();
    kiosk.prepare(&level);
    kiosk.line("tap Continue");
    kiosk.count_down();
    kiosk.script("tap skip; tap blueprint; tap blueprint; tap pause; tap resume");
    kiosk.finish_wiring(&level);
    kiosk.script("tap breaker; tap complete-job; tap Continue");
    assert_in_order(&read(&mut kiosk), &["Job Report", "Accuracy", "100 percent"]);
}

#[test]
fn the_clock_stands_until_the_speech_ends_or_the_student_does_anything() {
    let mut kiosk = listening("--level cb-12 --phase 2");
    let (x, y) = center(&kiosk.item("outlet.hot"));
    let presses = format!("touch 1 down {x},{y}");
    for act in [&presses, "breaker on", "probe red 1", "dial ohms", "type 1"] {
        let left = kiosk.time_left();
        read(&mut kiosk);
        kiosk.line("wait 3000");
        assert_eq!(kiosk.time_left(), left);
        kiosk.script(&format!("{act}; wait 1000; touch 1 up {x},{y}"));
        assert_eq!((speaking(&mut kiosk), kiosk.time_left()), (None, left - 1000), "{act}");
    }
    let mut kiosk = listening("--level cb-01 --phase 1");
    let length = 70 * read(&mut kiosk).chars().count();
    kiosk.line(&format!("wait {}", length + 4000));
    assert_eq!((speaking(&mut kiosk), kiosk.time_left()), (None, 26_000));
}

#[test]
fn listening_again_and_again_gains_two_minutes_on_a_short_clock_and_no_more() {
    let mut kiosk = listening("--level cb-01 --phase 1");
    for _ in 0..13 {
        kiosk.script("tap read-aloud-now; wait 9500; tap read-aloud-now");
    }
    assert_eq!(kiosk.time_left(), 30_000 + 120_000 - 13 * 9500);
    assert!(read(&mut kiosk).starts_with("The clock is running"));
    kiosk.line("wait 2000");
    assert!(kiosk.time_left() == 24_500 && kiosk.shows("listening time is used up"));
}

#[test]
fn a_reading_is_said_once_it_has_settled() {
    for (language, said) in [("en", "120 point 0 volts."), ("es", "120 punto 0 voltios.")] {
        let mut kiosk = listening(&format!("--level cb-12 --phase 2 --language {language}"));
        // The second time it is not logged, but it is still said.
        for _ in 0..2 {
            kiosk.script("tap panel.bus-a; tap panel.neutral; wait 300");
            assert_eq!(speaking(&mut kiosk), None);
            kiosk.line("wait 100");
            assert_eq!(speaking(&mut kiosk).unwrap(), said);
        }
        kiosk.script("default read-aloud off; tap panel.bus-a; tap panel.ground; wait 400");
        assert_eq!(speaking(&mut kiosk), None);
    }
}

#[test]
fn with_the_sound_off_it_says_so() {
    let mut kiosk = listening("");
    kiosk.script("tap settings; tap mute; tap back; tap read-aloud-now");
    assert!(speaking(&mut kiosk).is_none() && kiosk.shows("The sound is off"));
}
