//! Trade notation as it is said. The engine says the digits that are left: "14 2" is "fourteen two".

use std::fs;
use std::sync::Arc;

use tradebench_words::{Language, Pronouncer, in_language, voice};

fn language(tag: &str, say: String) -> Option<Arc<Language>> {
    Some(Arc::new(Language::new(tag, &[("say".into(), say)], Arc::default())))
}

fn spanish() -> Option<Arc<Language>> {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/translations/es/say.ftl");
    language("es", fs::read_to_string(file).unwrap())
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let pronouncer = Pronouncer::in_use();
    let said = cases.iter().map(|&(written, wanted)| (pronouncer.spoken(written), wanted));
    let wrong = Vec::from_iter(said.filter(|(said, wanted)| said != wanted));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn english_is_said_as_on_a_job_site() {
    assert_eq!(voice(), "en-us");
    check(&[
        ("Run 14/2, not 12-3.", "Run 14 2, not 12 3."),
        ("1 1/4 in", "1 and a quarter inches"),
        ("1¼\"", "1 and a quarter inches"),
        ("92-5/8 in.", "92 and 5 eighths inches."),
        ("1/2 in or 3/16\"", "half an inch or 3 sixteenths of an inch"),
        ("32 by 82 1/2 in", "32 by 82 and a half inches"),
        ("two 2x4s and a 2 x 6", "two 2 by 4s and a 2 by 6"),
        ("6' 8\", 6'-10 1/2\" or 3'-0\"", "6 feet 8 inches, 6 feet 10 and a half inches or 3 feet"),
        ("1 ft and 1 A", "1 foot and 1 amp"),
        ("A 20 A breaker carries 20 A.", "A 20 amp breaker carries 20 amps."),
        ("120/240 V", "1 20 2 40 volts"),
        ("120/208 V", "1 20 2 oh 8 volts"),
        ("12 AWG to the GFCI's LOAD", "12 gauge to the G-F-C-I's LOAD"),
        ("GFCIs, OL1 and T12", "G-F-C-Is, O-L 1 and T12"),
        ("OL", "O-L"),
        ("10.94 Ω", "10 point 9 4 ohms"),
        ("1.5 MΩ on Ω", "1 point 5 megohms on ohms"),
        ("118.2–120.0 V", "118 point 2 to 120 point 0 volts"),
        ("Allow 2 1/4 cu in", "Allow 2 and a quarter cubic inches"),
        ("NEMA 14-50", "NEMA 14 50"),
        ("(NEC 210.11(C)(3)).", "(N-E-C 2 10 point 11, C, 3)."),
        ("NEC 300.5 and 250.122", "N-E-C 300 point 5 and 2 50 point 1 22"),
        ("2:30, 1:05, 0:30 or 2:00", "2 30, 1 oh 5, 30 seconds or 2 minutes"),
        ("Due Jan 12, 08:00", "Due Jan 12, 8 o'clock"),
        ("I = 1,440 W ÷ 120 V", "I equals 1440 watts divided by 120 volts"),
        ("12 x 8 - 6 = 90 sq ft", "12 times 8 minus 6 equals 90 square feet"),
        ("16 in O.C. · 16d · 80%", "16 inches on center, 16 penny, 80 percent"),
        ("3 / 72", "3 of 72"),
        ("Room 101's 3-way says \"set to 5\"", "Room 101's 3-way says set to 5"),
        ("It shows 3 in the top half", "It shows 3 in the top half"),
    ]);
}

#[test]
fn so_is_spanish() {
    in_language(spanish(), || {
        assert_eq!(voice(), "es-419");
        check(&[
            ("Cable 14/2", "Cable 14, 2"),
            ("1 1/4 pulg", "una pulgada y un cuarto"),
            ("2 1/2 pulg", "2 pulgadas y media"),
            ("1/2 pulg o 3/8\"", "media pulgada o 3 octavos de pulgada"),
            ("un 2x4", "un 2 por 4"),
            ("6' 8\"", "6 pies con 8 pulgadas"),
            ("breaker de 20 A y 1 A", "bréiker de 20 amperios y un amperio"),
            ("120/240 V", "120, 240 voltios"),
            ("alambre 12 AWG", "alambre calibre 12"),
            ("LINE del GFCI", "lain del G-F-C-I"),
            ("0.77 Ω, OL", "0 punto 7 7 ohmios, O-L"),
            ("1,080 W", "1080 watts"),
            ("18 pulg³", "18 pulgadas cúbicas"),
            ("Toma 14-50", "Toma 14, 50"),
            ("NEC 250.148(B)", "N-E-C 250 punto 148, B"),
            ("0:01, 1:00 o 6:50", "un segundo, un minuto o 6, 50"),
            ("codo de 90°", "codo de 90 grados"),
        ]);
    });
}

#[test]
fn a_third_language_needs_only_its_messages() {
    let say = "say-units =\n    po | pouce | pouces | un pouce\nsay-by = { $first } par { $second }";
    in_language(language("fr", say.into()), || {
        assert_eq!(voice(), "fr");
        check(&[("un 2x4 de 96 po", "un 2 par 4 de 96 pouces")]);
    });
}

#[test]
fn no_mix_of_signs_and_digits_breaks_it() {
    let pieces = ["", "1", "0", "99999999999", "210", "/", "'", "\"", ".", ":", "(", "½", " x ", "Ω", "ñ"];
    let pronouncer = Pronouncer::in_use();
    for [a, b, c] in pieces.iter().flat_map(|a| pieces.iter().flat_map(move |b| pieces.map(|c| [*a, *b, c])))
    {
        assert!(!pronouncer.spoken(&[a, b, c, b, a].concat()).contains('{'), "{a}{b}{c}{b}{a}");
    }
}
