//! What `content check` refuses and a student is told is what an electrician would say.

use std::fs;

use tempfile::TempDir;

use crate::kiosk::{Kiosk, json, level, quoted, refusal, run, text};

const MULTIWIRE: &str = include_str!("fixtures/multiwire-level.toml");
const TWO_WIRE: &str = include_str!("fixtures/two-wire-level.toml");

struct Folder(TempDir);

impl Folder {
    /// One level, with each `old` in its source changed to `new`.
    fn of(source: &str, changes: &[(&str, &str)]) -> Self {
        let mut source = source.to_owned();
        for (old, new) in changes {
            assert!(source.contains(old), "{old}");
            source = source.replace(old, new);
        }
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("levels")).unwrap();
        fs::write(folder.path().join("levels/level.toml"), source).unwrap();
        Self(folder)
    }

    fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    #[track_caller]
    fn assert_passes(&self) {
        let output = run(&["content", "check", self.path()]);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    #[track_caller]
    fn assert_refused(&self, words: &str) -> String {
        let (code, message) = refusal(&["content", "check", self.path()]);
        assert!(code == 1 && message.contains(words), "{message}");
        message
    }

    fn play(&self, id: &str) -> Kiosk {
        Kiosk::new(&format!("--content {} --level {id} --phase 1", self.path()))
    }
}

/// The trip's notice, once the multiwire level has this second hot and this color for its first neutral.
fn trip_with(folder: &Folder, breaker: &str, hot: &str, neutral: &str) -> String {
    let mut kiosk = folder.play("multiwire");
    kiosk.script(&format!(
        "tap tray.{hot}; drag panel.{breaker} south.hot; tap tray.green; drag panel.ground north.ground;\
         drag north.ground south.ground; tap tray.{neutral}; drag panel.neutral north.neutral"
    ));
    if neutral != "white" {
        kiosk.line("tap tray.white");
    }
    kiosk.script("drag north.neutral south.neutral; tap tray.black; drag panel.b1-a north.hot");
    kiosk.script("tap breaker; wait 2000");
    let notice = kiosk.item("notice");
    assert_ne!(notice["clipped"], true, "{notice}");
    text(&notice["label"]).to_owned()
}

#[test]
fn a_blueprint_may_share_a_neutral_only_between_opposite_legs() {
    Folder::of(MULTIWIRE, &[]).assert_passes();
    let same_leg = ("panel.b1-b", "panel.b2");
    // 120 V over 4.11 Ω.
    Folder::of(MULTIWIRE, &[same_leg])
        .assert_refused("one leg share, which carries 29 A and could reach 40 A");
    Folder::of(MULTIWIRE, &[same_leg, (", load_ohms = 8", "")]).assert_refused("which could reach 40 A");
}

#[test]
fn a_student_who_shares_a_neutral_on_one_leg_is_told_what_it_would_carry() {
    for (load, words) in [
        (", load_ohms = 8", "12 AWG neutral would carry about 29 A, unprotected"),
        (", load_ohms = 24", "neutral would carry about 10 A, and up to 40 A unprotected"),
        ("", "neutral could carry 40 A, unprotected"),
    ] {
        let notice = trip_with(&Folder::of(MULTIWIRE, &[(", load_ohms = 8", load)]), "b2", "red", "white");
        assert!(notice.contains(words), "{notice}");
    }
}

#[test]
fn only_a_color_that_the_code_forbids_fails_inspection() {
    let folder = Folder::of(MULTIWIRE, &[]);
    let blue_hot = trip_with(&folder, "b1-b", "blue", "white");
    assert!(
        blue_hot.contains("the code allows that color") && !blue_hot.contains("inspection"),
        "{blue_hot}"
    );
    let blue_neutral = trip_with(&folder, "b1-b", "blue", "blue");
    assert!(blue_neutral.contains("would not pass inspection"), "{blue_neutral}");
}

#[test]
fn a_gfci_stands_in_for_the_ground_only_on_an_existing_circuit() {
    let folder = Folder::of(TWO_WIRE, &[]);
    folder.assert_passes();
    let demo = json(&["demo", "two-wire", "--content", folder.path(), "--headless", "--json"]);
    assert_eq!((&demo["completed"], &demo["trips"]), (&true.into(), &0.into()));
    let mut kiosk = folder.play("two-wire");
    kiosk.line("tap Blueprint");
    assert!(kiosk.label("note").ends_with("“GFCI Protected” and “No Equipment Ground.”"));

    let new_work = Folder::of(TWO_WIRE, &[("existing = true", "")]).assert_refused("write existing = true");
    assert!(!new_work.contains("panel.ground"), "{new_work}");
    let unprotected = Folder::of(TWO_WIRE, &[("from = \"gfci.load-", "from = \"gfci.line-")]);
    unprotected
        .assert_refused("den.ground is not grounded; run a green wire to it from the panel, or protect");
    // The code forbids a ground wire that only joins the outlets to each other.
    let joined = "wires = [{ from = \"gfci.ground\", to = \"den.ground\", color = \"green\" },";
    Folder::of(TWO_WIRE, &[("wires = [", joined)]).assert_refused("is not properly grounded");
    let long_note = "An old 20 A circuit, with more to say about it than there is room for. ".repeat(2);
    Folder::of(TWO_WIRE, &[("An old 20 A circuit.", &long_note)]).assert_refused("the blueprint");
}

#[test]
fn a_weak_question_is_followed_by_the_better_one() {
    let mut kiosk = Kiosk::new("--level cb-17");
    kiosk.line("tap answer");
    let rounds = &level("cb-17")["call"]["rounds"];
    for (index, quality) in ["best", "poor", "decent"].into_iter().enumerate() {
        kiosk.line(&format!("tap {}", quoted(&rounds[index][quality]["ask"])));
        let verdict = kiosk.item("verdict");
        let names_the_best = text(&verdict["label"]).contains(text(&rounds[index]["best"]["ask"]));
        assert_eq!((names_the_best, &verdict["clipped"]), (quality != "best", &false.into()), "{verdict}");
        kiosk.line(if index < 2 { "tap next" } else { "tap head-to-job" });
    }
}
