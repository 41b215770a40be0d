//! The built-in levels and art, as the screens will draw them.

use std::path::Path;

use content::{ArtLibrary, Pack};
use tradebench_ui::workspace::Canvas;
use tradebench_ui::{Size, check_picture, has_glyph};

fn sources() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../content"))
}

fn pack() -> Pack {
    content::source::read_folder(sources(), &ArtLibrary::default()).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn every_finished_job_is_tidy_on_both_touch_displays() {
    let mut flaws = Vec::new();
    for level in pack().levels {
        for width in [800.0, 1280.0 / 1.5] {
            let canvas = Canvas::new(level.challenge().unwrap(), Size::new(width, 352.0), 1.0, true);
            flaws
                .extend(canvas.flaws().into_iter().map(|flaw| format!("{} at {width:.0}: {flaw}", level.id)));
        }
    }
    assert!(flaws.is_empty(), "\n{}", flaws.join("\n"));
}

#[test]
fn a_device_put_on_another_is_a_flaw() {
    let mut challenge = pack().levels[0].challenge().unwrap().clone();
    challenge.devices[1].at = Some([100.0, 20.0]);
    let flaws = Canvas::new(&challenge, Size::new(800.0, 352.0), 1.0, false).flaws();
    assert!(flaws.contains(&"outlet overlaps panel".to_owned()), "{flaws:?}");
}

#[test]
fn every_picture_can_be_drawn() {
    let art = pack().art;
    assert!(art.names().count() > 100);
    for name in art.names() {
        assert_eq!(check_picture(&art, name), Ok(()));
    }
}

#[test]
fn the_font_has_every_character_of_every_level() {
    for file in std::fs::read_dir(sources().join("levels")).unwrap().map(|entry| entry.unwrap().path()) {
        let text = std::fs::read_to_string(&file).unwrap();
        let lacking: String = text.chars().filter(|&it| !it.is_control() && !has_glyph(it)).collect();
        assert_eq!(lacking, "", "{}", file.display());
    }
}
