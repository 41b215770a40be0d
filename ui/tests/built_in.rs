//! The built-in levels and art, as the screens will draw them.

use std::path::Path;

use content::drawing::{DrawingName, Drawings};
use content::{Activity, ArtLibrary, Pack};
use tradebench_ui::proof::{self, Pictures};
use tradebench_ui::workspace::Canvas;
use tradebench_ui::{Size, drawing, fitting};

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
        for phase in &level.phases {
            let Activity::Circuit(challenge) = &phase.activity else { continue };
            for width in [800.0, 1280.0 / 1.5] {
                let found = Canvas::new(challenge, Size::new(width, 352.0), 1.0, true).flaws();
                flaws.extend(found.into_iter().map(|flaw| format!("{} at {width:.0}: {flaw}", level.id)));
            }
        }
    }
    assert!(flaws.is_empty(), "\n{}", flaws.join("\n"));
}

/// Each line of it, as it is shown beside a question.
fn lettering(drawings: &Drawings, name: &DrawingName) -> Vec<String> {
    proof::start(Pictures::LeftBlank);
    drawing::render(drawings, name, drawing::Look::Plan, Size::new(430.0, 330.0), 1.0);
    proof::take().into_iter().flat_map(|it| it.lines).map(|line| line.text).collect()
}

#[test]
fn every_drawing_holds_its_lettering_in_every_translation() {
    let (pack, mut flaws) = (pack(), Vec::new());
    for (tag, translation) in &pack.translations {
        words::use_language(Some(
            words::Language::new(tag, &translation.messages, translation.phrases.clone()).into(),
        ));
        for level in &pack.levels {
            let mut seen = Vec::new();
            let sets =
                Vec::from_iter((0..level.variation_count()).filter_map(|index| level.variation(index)));
            let all = sets.iter().chain([level]).map(|it| &it.drawings);
            for (drawings, (name, drawing)) in all.flat_map(|it| it.iter().map(move |each| (it, each))) {
                if !seen.contains(&drawing) {
                    let found = drawing::flaws(drawing);
                    flaws.extend(found.iter().map(|flaw| format!("{} {name} in {tag}: {flaw}", level.id)));
                    let english = words::in_english(|| lettering(drawings, name));
                    let has_words = |line: &String| {
                        line.split(' ')
                            .any(|word| word.len() > 3 && word.chars().all(|it| it.is_ascii_lowercase()))
                    };
                    let same = lettering(drawings, name)
                        .into_iter()
                        .filter(|line| has_words(line) && english.contains(line));
                    let left =
                        same.filter(|line| !translation.phrases.values().any(|phrase| phrase.contains(line)));
                    flaws.extend(left.map(|line| format!("{} {name}: `{line}` is not in {tag}", level.id)));
                    seen.push(drawing);
                }
            }
        }
    }
    assert!(flaws.is_empty(), "\n{}", flaws.join("\n"));
}

#[test]
fn a_device_put_on_another_is_a_flaw() {
    let mut challenge = pack().level(&"cb-01".into()).unwrap().challenge().unwrap().clone();
    challenge.devices[1].at = Some([100.0, 20.0]);
    let flaws = Canvas::new(&challenge, Size::new(800.0, 352.0), 1.0, false).flaws();
    assert!(flaws[0].starts_with("`outlet` overlaps `panel`"), "{flaws:?}");
}

#[test]
fn an_untidy_wire_is_reported_at_its_own_line() {
    let mut challenge = pack().level(&"cb-16".into()).unwrap().challenge().unwrap().clone();
    for (device, place) in challenge.devices.values_mut().zip(0u8..) {
        device.at = Some([f64::from(place) * 70.0, 0.0]);
    }
    let mut blemishes = Canvas::new(&challenge, Size::new(800.0, 352.0), 1.0, false).blemishes();
    blemishes.retain(|it| it.path.starts_with("wires/"));
    assert!(!blemishes.is_empty());
    for blemish in blemishes {
        let wire = &challenge.wires[blemish.path[6..].parse::<usize>().unwrap()];
        assert!(
            blemish.cause.starts_with(&format!("the wire from {} to {} ", wire.from, wire.to)),
            "{blemish:?}"
        );
    }
}

#[test]
fn text_is_measured_by_its_letters_and_not_by_their_count() {
    let fits = |title: String| fitting::problems(&[("title".to_owned(), title)].into()).is_empty();
    assert!(fits("ill ".repeat(9)) && !fits("WMW ".repeat(9)));
    assert!(!fits("Two\nlines".to_owned()));
}
