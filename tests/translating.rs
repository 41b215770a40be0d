//! `content translate`, what `content check` says of translations, and a third language.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::kiosk::{Kiosk, refusal, run};
use crate::packs::Lab;

/// The starter pack, with these files added.
fn starter(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    said(&["new", path(&folder)]);
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    folder
}

fn path(folder: &TempDir) -> &str {
    folder.path().to_str().unwrap()
}

/// The messages of a `content` command that succeeds.
fn said(arguments: &[&str]) -> String {
    let output = run(&[&["content"], arguments].concat());
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{messages}");
    messages
}

fn entry(english: &str, translation: &str) -> String {
    format!("[[texts]]\nenglish = \"{english}\"\ntranslation = \"{translation}\"\n")
}

#[test]
fn check_lists_what_is_missing_or_stale() {
    assert!(said(&["check", path(&starter(&[]))]).contains("missing in `es`: "));
    let folder = starter(&[("translations/es/cb-00.toml", &entry("Workshop Lamp", "Luz del taller"))]);
    let messages = said(&["check", path(&folder)]);
    assert!(messages.contains("cb-00.toml:9: warning: missing in `es`: Workshop Light"), "{messages}");
    assert!(messages.contains("cb-00.toml:1: warning: stale in `es`"), "{messages}");
}

#[test]
fn a_translation_that_could_mislead_is_refused() {
    let twice = entry("Workshop Light", "Luz") + &entry("Workshop Light", "Foco");
    for (file, text, cause) in [
        ("a.toml", twice, "a.toml:4: this English is also translated as `Luz`"),
        ("a.toml", entry("{volts} V", "{amps} V"), "a.toml:1: the translation's {formulas}"),
        ("a.toml", entry("Workshop Light", "灯"), "a.toml:1: the font has no glyph"),
        ("key.ftl", "\nkey-back = { $name }".into(), "key.ftl:2: `key-back` is given no `$name`"),
    ] {
        let folder = starter(&[(&format!("translations/es/{file}"), &text)]);
        let (code, messages) = refusal(&["content", "check", path(&folder)]);
        assert!(code == 1 && messages.contains(cause), "{messages}");
    }
}

#[test]
fn a_third_language_takes_files_alone_and_travels_in_a_pack() {
    let (folder, lab) = (starter(&[]), Lab::new());
    let french = folder.path().join("translations/fr");
    let fill_in = |file: &str, blank: &str, filled: &str| {
        let text = fs::read_to_string(french.join(file)).unwrap();
        assert_eq!(text.matches(blank).count(), 1, "{text}");
        fs::write(french.join(file), text.replace(blank, filled)).unwrap();
    };
    said(&["translate", path(&folder), "FR"]);
    fill_in("cb-00.toml", &entry("Workshop Light", ""), &entry("Workshop Light", "Lampe d'atelier"));
    fill_in("language.ftl", "name = English\n", "name = English\nlanguage-name = Français\n");
    fill_in("menu.ftl", "# menu-play = Play\n", "# menu-play = Play\nmenu-play = Jouer\n");
    let texts = |folder: &Path| ["cb-00.toml", "menu.ftl"].map(|file| fs::read(folder.join(file)).unwrap());
    let before = texts(&french);
    said(&["translate", path(&folder), "fr"]);
    assert_eq!(texts(&french), before);

    lab.content(&["build", path(&folder), "--key", &lab.path("lab.key"), "-o", &lab.path("fr.pack")]);
    lab.content(&["install", &lab.path("fr.pack")]);
    let mut kiosk = Kiosk::with_data(Path::new(&lab.path("data")), "");
    kiosk.script("tap my-settings; tap Français; tap done");
    assert_eq!([kiosk.label("play"), kiosk.label("how-to-play")], ["Jouer", "How to Play"]);
    kiosk.line("tap play");
    assert!(kiosk.shows("Lampe d'atelier") && kiosk.shows("Dead Outlet"));
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    let data = TempDir::new().unwrap();
    let (code, message) = refusal(&["drive", "--language", "xx", "--data", path(&data)]);
    assert!(code == 1 && message.contains("no language `xx`; this kiosk has en, es"), "{message}");
    assert_eq!(Kiosk::new("--language es_MX").label("play"), "Jugar");
}
