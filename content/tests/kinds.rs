//! Kinds of device: their files' mistakes, a pack that adds one, and the reference in the docs.

use std::fs;
use std::path::Path;

use tempfile::TempDir;
use tradebench_content::kind::reference;
use tradebench_content::release::{Release, SecretKey};
use tradebench_content::source::{SourceError, Sources, read_circuit, read_sources};
use tradebench_content::{ArtLibrary, Kind, Manifest, Pack, PackError};

const FORMAT_3: &[u8] = include_bytes!("format-3.pack");
const BODY: std::ops::Range<usize> = 46..FORMAT_3.len() - 64;
const KIND: &str = include_str!("with-kind/devices/speed-switch.toml");
const LEVEL: &str = include_str!("with-kind/levels/speeds.toml");
const PICTURE: &str = include_str!("with-kind/art/devices/speed-switch.svg");

fn read(files: &[(&str, &str)]) -> Result<Sources, SourceError> {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    read_sources(folder.path(), &ArtLibrary::default())
}

fn with_kind(kind: &str, level: &str) -> Result<Sources, SourceError> {
    let picture = ("art/devices/speed-switch.svg", PICTURE);
    read(&[("devices/speed-switch.toml", kind), ("levels/speeds.toml", level), picture])
}

fn release() -> Release {
    let manifest = Manifest { name: "Speeds".into(), version: 1, hide: Vec::new() };
    Release::new(manifest, with_kind(KIND, LEVEL).unwrap().pack, &Pack::default())
}

fn key() -> SecretKey {
    SecretKey::from_seed(&[3; 32])
}

fn open(bytes: &[u8]) -> Result<Release, PackError> {
    Release::open(bytes, &[key().public()])
}

/// With `old` changed to `new`, `text` has one problem, on the first line that holds `marker`.
#[track_caller]
fn assert_problem(text: &str, [old, new, marker, words]: [&str; 4]) {
    assert!(text.contains(old), "{old}");
    let text = text.replacen(old, new, 1);
    let error = read(&[("devices/mine.toml", &text), ("art/devices/mine.svg", PICTURE)]).unwrap_err();
    let line = text.lines().position(|line| line.contains(marker)).unwrap() + 1;
    assert!(
        error.0.len() == 1 && error.to_string().contains(&format!("mine.toml:{line}: {words}")),
        "{line}: {error}"
    );
}

/// A built-in kind's file, without its face.
fn built_in(name: &str) -> &'static str {
    let text = Kind::built_in().iter().find(|kind| kind.name() == name).unwrap().text().unwrap();
    text.split("\n[face").next().unwrap()
}

#[test]
fn every_file_in_the_folder_is_built_in() {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("devices")).unwrap();
    assert_eq!(Kind::built_in().len(), files.count());
}

#[test]
fn the_docs_hold_the_reference() {
    let (docs, table) = (include_str!("../../docs/devices.md"), reference(Kind::built_in()));
    assert!(docs.replace('\r', "").contains(&table), "put this in docs/devices.md:\n{table}");
}

#[test]
fn a_mistake_in_a_kind_has_its_file_and_line() {
    let swap = "off = {}\n[[swaps]]\nexchange = [[\"line\", \"ground\"]]";
    for case in [
        ["\"toggle\"", "\"toggel\"", "toggel", "`worked` cannot be `toggel`; did you mean `toggle`?"],
        ["screw = \"dark\"", "scerw = \"dark\"", "scerw", "unknown key `scerw`; did you mean `screw`?"],
        [
            "\"line\", \"high\"",
            "\"line\", \"hihg\"",
            "hihg",
            "there is no terminal `hihg`; did you mean `high`?",
        ],
        ["\"line\", \"high\"", "\"line\", \"line\"", "high = { c", "this pair has `line` twice"],
        ["\"HIGH\"", "\"LOW\"", "[terminals]", "two terminals are labelled `LOW`"],
        ["ground = {", "\"g.1\" = {", "g.1", "`g.1` cannot be a name"],
        ["knob =", "lable =", "lable", "`lable` is too like `label`"],
        ["[\"round\", \"lever\"]", "[]", "knob", "`words` has 0 entries"],
        ["\"toggle\"", "\"test-and-reset\"", "worked", "`test-and-reset` and `[ground_fault]` go together"],
        ["off = {}", swap, "exchange", "this swap changes the device's roles or sides"],
    ] {
        assert_problem(KIND, case);
    }
    for (kind, case) in [
        (
            "three-way",
            [
                "[[\"traveler-1\", \"tr",
                "[[\"common\", \"tr",
                "exchange",
                "this swap changes the device's contacts",
            ],
        ),
        (
            "light",
            ["[\"hot\", \"neutral\"]", "[\"neutral\", \"hot\"]", "across", "a load is across a hot and"],
        ),
        ("light", ["ohms = \"load_ohms\"", "ohms = \"watts\"", "watts", "there is no parameter `watts`"]),
        ("gfci", ["[states.tripped]", "", "[ground_fault]", "this needs two `states`"]),
        (
            "panel",
            [
                "leg = \"b\"",
                "leg = \"b\" }\nc = { label = \"C\", screw = \"brass\", role = \"hot\", side = \"bus\", leg = \"b\"",
                "[terminals]",
                "a kind with a supply or breakers needs exactly one bus on leg b",
            ],
        ),
    ] {
        assert_problem(built_in(kind), case);
    }
}

#[test]
fn a_kind_needs_its_picture_and_a_name_of_its_own() {
    let problems = |files: &[_]| read(files).unwrap_err().to_string();
    let bare = problems(&[("devices/mine.toml", KIND)]);
    assert!(bare.ends_with("mine.toml:1: this kind has no picture; add art/devices/mine.svg"), "{bare}");
    let taken = problems(&[("devices/Switch.toml", KIND), ("art/devices/switch.svg", PICTURE)]);
    assert!(
        taken.contains("Switch.toml:1: `switch` is a built-in kind, which a pack may not replace"),
        "{taken}"
    );
}

#[test]
fn a_level_is_held_to_its_packs_kinds() {
    for (old, new, words) in [
        (
            "kind = \"speed-switch\"",
            "kind = \"speed-swich\"",
            "26: `kind` cannot be `speed-swich`; did you mean `speed-switch`?",
        ),
        ("[280, 0]", "[280, 0], knob = \"levr\"", "26: `knob` cannot be `levr`; did you mean `lever`?"),
        ("[280, 0]", "[280, 0], knbo = \"lever\"", "26: unknown key `knbo`; did you mean `knob`?"),
        ("[280, 0]", "[280, 0], fan_ohms = 1", "26: a device of kind speed-switch takes no `fan_ohms`"),
        ("fan_ohms = 120", "fan_ohms = \"12 ohms\"", "27: `fan_ohms` cannot be `12 ohms`; write a number"),
        ("breakers =", "braekers =", "25: unknown key `braekers`; did you mean `breakers`?"),
        ("knob.low", "knob.slow", "17: `knob` has no terminal `slow`; did you mean `low`?"),
    ] {
        let error = with_kind(KIND, &LEVEL.replace(old, new)).unwrap_err();
        assert!(error.0.len() == 1 && error.to_string().contains(&format!("speeds.toml:{words}")), "{error}");
    }
    let error = with_kind(&KIND.replace("\"dark\"", "\"pink\""), LEVEL).unwrap_err();
    assert!(
        error.0.len() == 2 && error.0[1].cause.ends_with("correct devices/speed-switch.toml first"),
        "{error}"
    );
}

#[test]
fn a_circuit_file_may_use_a_packs_kinds() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("circuit.toml");
    fs::write(&file, "devices.knob = { kind = \"Speed-Switch\" }").unwrap();
    assert!(read_circuit(&file, &[]).is_err());
    let circuit = read_circuit(&file, &release().pack.kinds).unwrap();
    assert!(circuit.devices[0].has_word("knob", "round") && circuit.devices[0].terminals().len() == 4);
}

#[test]
fn a_format_3_pack_opens_whole() {
    assert_eq!(FORMAT_3[..6], *b"TBPK\x03\0");
    assert!(FORMAT_3[BODY].ends_with(KIND.as_bytes()));
    let opened = open(FORMAT_3).unwrap();
    assert_eq!(opened, release());
    assert_eq!(opened.sign(&key()).unwrap(), FORMAT_3);
    let whole = opened.over(&Pack::default()).unwrap();
    let knob = &whole.levels[0].challenge().unwrap().devices[1];
    assert_eq!(Vec::from_iter(knob.kind.states.keys().map(|it| it.as_str())), ["low", "high", "off"]);
    assert_eq!(whole.kinds, std::slice::from_ref(&knob.kind));
}

#[test]
fn a_pack_without_kinds_is_written_as_format_2() {
    let mut plain = release();
    plain.pack = Pack::default();
    assert_eq!(plain.sign(&key()).unwrap()[..6], *b"TBPK\x02\0");
    assert_eq!(open(&key().seal(&FORMAT_3[BODY]).unwrap()), Err(PackError::Damaged));
}

#[test]
fn a_signature_does_not_excuse_a_bad_kind() {
    let body = &FORMAT_3[BODY];
    let refusal = |old: &str, new: &str| {
        let at = body.windows(old.len()).rposition(|bytes| bytes == old.as_bytes()).unwrap();
        let body = [&body[..at], new.as_bytes(), &body[at + old.len()..]].concat();
        open(&key().seal_as(3, &body).unwrap())
            .and_then(|it| it.over(&Pack::default()))
            .unwrap_err()
            .to_string()
    };
    assert!(refusal("\"high\"]", "\"hihg\"]").contains("devices/speed-switch.toml:17: there is no terminal"));
    assert!(refusal("\x0cspeed-switch", "\x06switch").contains("may not replace"));
    assert!(refusal("devices/speed-switch", "devices/speed-swatch").contains("no picture"));
}

#[test]
fn a_mangled_kind_never_panics() {
    let mut random = fastrand::Rng::with_seed(17);
    for kind in Kind::built_in() {
        for _ in 0..20 {
            let mut words = Vec::from_iter(kind.text().unwrap().split('"'));
            let [from, to] = [(); 2].map(|()| random.usize(..words.len() / 2) * 2 + 1);
            words[to] = words[from];
            let _ = read(&[("devices/mine.toml", &words.join("\"")), ("art/devices/mine.svg", PICTURE)]);
        }
    }
}

#[test]
fn a_mistake_in_a_face_is_reported_at_its_line() {
    let gfci = include_str!("../devices/gfci.toml");
    for case in [
        ["{ state = \"tripped\" }", "{ state = \"triped\" }", "triped", "there is no state `triped`"],
        ["{ lit = \"receptacle\" }", "{ lit = \"lamp\" }", "pilot =", "there is no load `lamp`"],
        ["along = 90", "along = 900", "along = 900", "this place is outside"],
        ["size = 9.5", "size = 950", "size = 950", "`size` must be from 4 to 40"],
        ["{ terminal = \"face-hot\", at = [98, 31] },", "", "screws = [", "`face-hot` has no screw"],
    ] {
        assert_problem(gfci, case);
    }
}

#[test]
fn a_mistake_in_a_coil_or_a_winding_has_its_file_and_line() {
    let relay = include_str!("../../firmware/game/tests/rules/power/devices/transformer-relay.toml");
    let swap = "ohms = 16\n[[swaps]]\nexchange = [[\"h1\", \"a1\"]]";
    let second = "[[windings]]\nacross = [\"x1\", \"x2\"]\nvolts = \"secondary_volts\"\nohms = 1\n";
    for case in [
        ["ohms = 80", "ohms = 0", "ohms = 0", "`ohms` is 0; it must be from 0.001"],
        ["volts = 16", "volts = \"rated\"", "rated", "there is no parameter `rated` that takes volts"],
        ["[\"a1\", \"x2\"]", "[\"a1\", \"a1\"]", "\"a1\", \"a1\"", "this pair has `a1` twice"],
        ["[states]", "[states]\nstuck = {}", "[coil]", "a coil needs two `states`"],
        ["about =", "worked = \"toggle\"\nabout =", "[coil]", "only its coil moves this device"],
        [second, "", "[[windings]]", "a winding needs another"],
        ["ohms = 16", swap, "exchange", "this swap changes the device's coil"],
    ] {
        assert_problem(relay, case);
    }
    let picture = ("art/devices/fan-center.svg", PICTURE);
    let kinds = read(&[("devices/fan-center.toml", relay), picture]).unwrap().pack.kinds;
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("circuit.toml");
    fs::write(&file, "wires = []\n[devices]\nbox = { kind = \"fan-center\" }").unwrap();
    let error = read_circuit(&file, &kinds).unwrap_err().to_string();
    assert!(error.contains("circuit.toml:3: a device of kind fan-center needs `secondary_volts`"), "{error}");
}
