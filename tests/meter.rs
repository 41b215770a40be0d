//! `tradebench meter`. The numbers are ngspice's, or plain arithmetic.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::kiosk::{json, refusal};

const LOOSE: &str = include_str!("fixtures/loose-neutral.toml");
const SWITCHES: &str = include_str!("fixtures/every-switch.toml");

fn with_file<T>(circuit: impl AsRef<[u8]>, arguments: &str, run: fn(&[&str]) -> T) -> T {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("circuit.toml");
    std::fs::write(&file, circuit).unwrap();
    run(&["meter", file.to_str().unwrap(), "--json"]
        .into_iter()
        .chain(arguments.split(' '))
        .collect::<Vec<_>>())
}

fn read(circuit: impl AsRef<[u8]>, arguments: &str) -> Value {
    with_file(circuit, arguments, json)
}

#[test]
fn each_function_reads_the_circuit() {
    let cases = [
        ("vac outlet.hot outlet.neutral", "108.8 V"),
        ("vac outlet.neutral outlet.ground", "9.9 V"),
        ("clamp outlet.hot panel.b1", "9.07 A"),
        ("loz panel.bus-a panel.bus-b --set panel.b1=off", "240.0 V"),
        ("ohms outlet.neutral outlet.ground --set panel.b1=off", "1.19 Ω"),
    ];
    for (arguments, display) in cases {
        assert_eq!(read(LOOSE, arguments)["display"], display, "{arguments}");
    }
}

#[test]
fn ol_and_ohms_on_a_live_circuit_have_no_value() {
    let open = read(
        LOOSE.replace("joint_ohms = 1.0", "broken = true"),
        "ohms outlet.neutral outlet.ground --set panel.b1=off",
    );
    assert_eq!(open, json!({ "value": null, "unit": "Ω", "display": "OL", "tripped": [] }));
    assert!(read(LOOSE, "ohms outlet.hot outlet.neutral")["value"].is_null());
}

#[test]
fn trips_are_applied_first_unless_told_not_to() {
    let shorted = LOOSE.replace(", load_ohms = 12", "")
        + "[[wires]]\nfrom = \"outlet.hot\"\nto = \"outlet.ground\"\nfeet = 0\n";
    let after = read(&shorted, "clamp panel.b1 outlet.hot");
    assert_eq!([&after["display"], &after["tripped"]], [&json!("0.00 A"), &json!(["panel.b1"])]);
    assert_eq!(read(&shorted, "clamp panel.b1 outlet.hot --no-trip")["display"], "515 A");
}

#[test]
fn a_leak_past_a_gfci_shows_as_imbalance_and_trips_it() {
    let leaking = SWITCHES.replace("gfci.load-neutral", "panel.ground");
    // 120 V over the light's 14,400 Ω.
    assert_eq!(read(&leaking, "imbalance gfci.line-hot gfci.line-neutral --no-trip")["display"], "8.3 mA");
    assert_eq!(read(&leaking, "vac gfci.face-hot gfci.face-neutral")["tripped"], json!(["gfci"]));
}

#[test]
fn every_kind_of_switch_can_be_set() {
    let light =
        ("fan.light-hot fan.neutral", "120.0 V", ["panel.b1=off", "gfci=tripped", "switch=off", "stairs=2"]);
    let leg_b =
        ("box.hot panel.bus-a", "240.0 V", ["sub.b1=off", "shutoff=off", "panel.b2=off", "Shutoff=OFF"]);
    for (probes, live, settings) in [light, leg_b] {
        assert_eq!(read(SWITCHES, &format!("loz {probes}"))["display"], live);
        for setting in settings {
            assert_eq!(
                read(SWITCHES, &format!("loz {probes} --set {setting}"))["display"],
                "0.0 V",
                "{setting}"
            );
        }
    }
}

#[test]
fn files_as_windows_saves_them_read_the_same() {
    let utf16: Vec<u8> = format!("\u{feff}{LOOSE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ansi = [b"# 75\xb0C\r\n", LOOSE.replace('Ω', "ohm").as_bytes()].concat();
    let shouted = LOOSE
        .replace("\"outlet", "\"OUTLET")
        .replace("black", "Black")
        .replace("awg", "AWG")
        .replace("[devices]", "[Devices]");
    for file in [
        format!("\u{feff}{}", LOOSE.replace('\n', "\r\n")).into_bytes(),
        utf16,
        ansi,
        LOOSE.replace(' ', "\u{a0}").into_bytes(),
        shouted.into_bytes(),
    ] {
        assert_eq!(read(file, "VAC Outlet.Hot outlet.neutral")["display"], "108.8 V");
    }
}

#[test]
fn a_bad_file_or_probe_is_refused_with_its_place_and_cause() {
    let probes = "vac outlet.hot outlet.neutral";
    let cases = [
        (LOOSE.replace("\"outlet\"", "\"toaster\""), probes, "circuit.toml:4: `kind` cannot be `toaster`"),
        (LOOSE.replace("joint_ohms", "joint"), probes, "circuit.toml:19: unknown key `joint`"),
        (LOOSE.replace("1.0", "nan"), probes, "circuit.toml:19: `joint_ohms` cannot be `nan`"),
        (LOOSE.replace("= 12 }", "= -1 }"), probes, "circuit.toml:4: `load_ohms` is -1"),
        (LOOSE.replace("awg = 12", "awg = 13"), probes, "circuit.toml:10: `awg` is 13"),
        (
            LOOSE.replace("\nfeet = 50\njoint", "\nfeet = 50\nFeet = 9\njoint"),
            probes,
            "circuit.toml:19: `feet` is given twice",
        ),
        (LOOSE.replace("panel.b1", "panel.b7"), probes, "circuit.toml:7: `panel` has no terminal `b7`"),
        (LOOSE.repeat(2000), probes, "over the limit of 256 KiB"),
        (String::new(), probes, "`devices` is missing"),
        (LOOSE.into(), "vac lamp.hot outlet.hot", "there is no device `lamp`"),
        (LOOSE.into(), "clamp outlet.hot outlet.ground", "no wire runs"),
        (LOOSE.into(), "vac outlet.hot outlet.ground --set outlet=off", "nothing to set"),
    ];
    for (circuit, arguments, expected) in cases {
        let (code, message) = with_file(circuit, arguments, refusal);
        assert!(code == 1 && message.contains(expected), "{expected}: {message}");
    }
}

#[test]
fn a_packs_kind_can_be_set_and_is_in_the_reference() {
    let sources = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/tests/with-kind");
    let circuit = r#"
        devices.panel = { kind = "panel", breakers = [{ id = "b1", amps = 20 }] }
        devices.knob = { kind = "speed-switch" }
        wires = [{ from = "panel.b1", to = "knob.line" }]
    "#;
    let probe = |state| format!("loz knob.high panel.neutral --content {sources} --set knob={state}");
    for (state, display) in [("low", "0.0 V"), ("high", "120.0 V"), ("off", "0.0 V")] {
        assert_eq!(read(circuit, &probe(state))["display"], display, "{state}");
    }
    let (code, message) = with_file(circuit, &probe("fast"), refusal);
    assert!(code == 1 && message.contains("use low or high or off"), "{message}");
    let reference = crate::kiosk::run(&["content", "kinds", "--content", sources]).stdout;
    assert!(String::from_utf8_lossy(&reference).contains("| `speed-switch` | Feeds one of two taps"));
}

#[test]
fn a_lost_service_neutral_raises_the_lightly_loaded_leg() {
    let manual = include_str!("../docs/electrical-model.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    assert_eq!(read(example, "vac lamp.hot lamp.neutral")["display"], "190.3 V");
}

#[test]
fn a_circuit_at_the_limits_is_read_and_one_past_them_is_refused() {
    let circuit = |boxes: usize, splices: usize, wires: usize| {
        let wire = "{ from = \"panel.b1\", to = \"j0.s0\" },".repeat(wires);
        let mut text = format!("wires = [{wire}]\n[devices]\n");
        text += "panel = { kind = \"panel\", breakers = [{ id = \"b1\", amps = 20 }] }\n";
        for index in 0..boxes {
            let count = match index {
                0 => splices,
                1..30 => 8,
                _ => 1,
            };
            let splices = json!(Vec::from_iter((0..count).map(|it| format!("s{it}"))));
            text += &format!("j{index} = {{ kind = \"junction-box\", splices = {splices} }}\n");
        }
        text
    };
    // The panel's 5 terminals, 29 boxes of 8, 17 boxes of 1, and the first box's 2 make 256.
    let probes = "vac j0.s0 panel.neutral";
    assert_eq!(read(circuit(47, 2, 256), probes)["display"], "120.0 V");
    for (past, words) in [
        (circuit(48, 1, 256), "has 49 entries; it takes 1 to 48"),
        (circuit(47, 3, 256), "at most 256 terminals"),
        (circuit(47, 2, 257), "has 257 entries; it takes 0 to 256"),
    ] {
        let (_, refused) = with_file(past, probes, refusal);
        assert!(refused.contains(words), "{refused}");
    }
}
