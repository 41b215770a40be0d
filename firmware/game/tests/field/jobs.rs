//! What a code generates, and which code a student is given.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use content::{ArtLibrary, Tier};
use tradebench_game::field::{self, Code, FaultKind};

use crate::job_on;

#[test]
fn a_code_is_five_digits_led_by_its_tier() {
    let code: Code = " 40007 ".parse().unwrap();
    assert_eq!((code.tier(), code.level_id()), (Tier::Expert, "field-40007".into()));
    for text in ["", "9999", "09999", "50000", "100000", "+1000", "1e4", "１２３４５"] {
        assert!(text.parse::<Code>().is_err(), "{text}");
    }
    assert_eq!(Code::of_level(&"cb-01".into()), None);
}

#[test]
fn every_caller_has_pictures_in_the_built_in_content() {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content");
    let art = content::source::read_folder(&sources, &ArtLibrary::default()).unwrap().art;
    let mut pictures = BTreeSet::new();
    for code in Tier::ALL.iter().flat_map(|&tier| (0..100).map(move |serial| Code::new(tier, serial))) {
        let call = field::call(&field::job(code).unwrap()).unwrap().clone();
        pictures.insert([call.portrait, call.backdrop]);
    }
    assert_eq!(pictures.len(), 21);
    for picture in pictures.iter().flatten() {
        assert!(art.names().any(|name| name == picture), "{picture}");
    }
}

#[test]
fn the_complaint_is_what_the_circuit_does() {
    let cases = [
        ("cb-05", FaultKind::OpenHot, "to Jordan", &["Jordan's outlet"][..], "Tyler"),
        ("cb-05", FaultKind::OpenHot, "to Tyler", &["Tyler's outlet or Jordan's outlet"], "inspect"),
        ("cb-02", FaultKind::ShortToGround, "Pantry light", &["switch", "breaker"], "inspect"),
        ("cb-02", FaultKind::SwitchedNeutral, "", &["inspector", "pantry light"], "breaker"),
        ("cb-06", FaultKind::LineLoadSwapped, "", &["RESET", "sink GFCI", "counter outlet"], "breaker"),
        ("cb-19", FaultKind::LostSharedNeutral, "", &["ulbs", "at the ceiling light"], "breaker"),
    ];
    for (source, kind, place, said, unsaid) in cases {
        let complaint = field::call(&job_on(source, kind, place)).unwrap().complaint.clone();
        assert!(
            said.iter().all(|words| complaint.contains(words)) && !complaint.contains(unsaid),
            "{complaint}"
        );
    }
}

#[test]
fn new_jobs_lean_toward_what_a_student_misses() {
    let with_bootlegs = |mistakes: &BTreeMap<String, u32>| {
        let codes = (0..100).map(|seed| field::pick_code(Tier::Medium, mistakes, seed).unwrap());
        let kind = |code| field::call(&field::job(code).unwrap()).unwrap().faults[0].kind;
        codes.filter(|&code| kind(code) == FaultKind::BootlegGround).count()
    };
    assert!(with_bootlegs(&BTreeMap::new()) < 20);
    // Twelve tickets beside the eleven blank ones of this tier's kinds.
    let leaning = with_bootlegs(&[("missed:bootleg-ground".into(), 4), ("wrong-color".into(), 9)].into());
    assert!((40..75).contains(&leaning), "{leaning}");
}

#[test]
fn students_and_authors_have_the_same_name_for_each_kind_of_fault() {
    for &kind in content::field::FaultKind::ALL {
        assert_eq!(tradebench_game::field::kind_title(kind).to_string(), kind.title());
    }
}
