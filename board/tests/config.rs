//! `board.toml` as technicians write it, and get it wrong.

use std::fs;
use std::path::Path;
use std::time::Duration;

use tradebench_board::config::*;

fn parse(text: &str) -> BoardConfig {
    BoardConfig::parse(Path::new("board.toml"), text).unwrap()
}

fn read(bytes: &[u8]) -> Result<BoardConfig, ConfigError> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.toml");
    fs::write(&file, bytes).unwrap();
    BoardConfig::read(&file)
}

#[track_caller]
fn refused(text: &str, line: usize, cause: &str) {
    let message = BoardConfig::parse(Path::new("board.toml"), text).unwrap_err().to_string();
    let is_right = message.starts_with(&format!("board.toml:{line}: ")) && message.contains(cause);
    assert!(is_right && message.lines().count() == 1, "{message}");
}

fn with_posts(groups: &str) -> String {
    format!("[probes]\nred = 23\nblack = 24\n[[probes.posts]]\n{groups}")
}

#[test]
fn the_reference_faceplate_is_as_the_guide_describes() {
    let bits = (0..=6).chain(8..=14);
    let posts = bits.map(|bit| PostPin::Expander { address: Address(0x20), bit }).collect();
    let expected = BoardConfig {
        handle: Some(Handle::Line { line: Line(17), active: Level::Low }),
        coil: Some(Coil { line: Line(27), pulse: Duration::from_millis(80) }),
        lamp: Some(Line(22)),
        probes: Some(Probes { red: Line(23), black: Line(24), posts }),
        dial: Some(Dial { vac: Line(5), loz: Line(6), ohms: Line(13), clamp: Line(19) }),
        buttons: None,
        oled: Some(Address(0x3C)),
        ..BoardConfig::default()
    };
    assert_eq!(parse(BoardConfig::REFERENCE), expected);
    assert_eq!((expected.post_count(), expected.has_handle()), (14, true));
}

#[test]
fn an_empty_file_is_no_faceplate() {
    let config = parse("");
    assert_eq!(config, BoardConfig::default());
    assert_eq!((config.post_count(), config.has_handle()), (0, false));
    assert_eq!(config.display, Display { rotation: None, dim_after: Some(Duration::from_secs(300)) });
}

#[test]
fn the_settings_that_the_reference_leaves_out() {
    let config = parse(
        "display = { rotation = 270, dim_after_s = 0 }\ngpio.chip = 'other'\ni2c.bus = 3\nlamp.line = 100\n\
         handle = { device = ' Encoder ', key = 'btn_trigger' }",
    );
    assert_eq!(config.display, Display { rotation: Some(Rotation::Deg270), dim_after: None });
    assert_eq!(
        (config.gpio_chip.as_deref(), config.i2c_bus, config.lamp),
        (Some("other"), I2cBus(3), Some(Line(100)))
    );
    assert_eq!(config.handle, Some(Handle::Key { device: "Encoder".into(), key: "BTN_TRIGGER".into() }));
}

#[test]
fn encoding_line_ends_and_letter_case_do_not_matter() {
    let text = BoardConfig::REFERENCE;
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect();
    let files: [Vec<u8>; 9] = [
        text.replace(" = ", "\u{A0}=\u{A0}").into(),
        format!("\u{FEFF}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [b"# I\xB2C\n", text.as_bytes()].concat(),
        text.to_uppercase().into(),
        text.to_lowercase().into(),
    ];
    for bytes in files {
        assert_eq!(read(&bytes).unwrap(), parse(text));
    }
}

#[test]
fn mistakes_of_form_are_refused() {
    refused("[lamp]\nline = 22\n[lamp", 3, "");
    refused("\n[handel]\nline = 17", 2, "unknown key `handel`; expected display, gpio, i2c, handle,");
    refused("[coil]\nline = 27\npulse = 80", 3, "unknown key `coil.pulse`; expected line, pulse_ms");
    refused("[lamp]\nline = 22\nLINE = 21", 3, "`line` is given twice");
    refused("\n\n[lamp]", 3, "[lamp] needs `line`");
    refused("[lamp]\nline = '22'", 2, "without quotes, not '22'");
    refused("lamp = 22", 1, "`lamp` must be a table, not 22");
    refused("[dial]\nvac = 5\nloz = 6\nohms = 13", 1, "[dial] needs `clamp`");
    refused("[buttons]\nstart = 20", 1, "[buttons] needs `stop`");
    refused("[buttons]\nstart = 20\nstop = 20", 3, "GPIO 20 is used twice");
    refused("[buttons]\nstart = 20\nstop = 21\nstop_contact = 'shut'", 4, r#""nc" or "no""#);
    refused("\n[handle]\nline = 17\nkey = 'KEY_B'", 2, "either `line`");
    refused("[handle]\ndevice = 'Encoder'", 1, "`device` and `key`");
    refused("[probes]\nred = 23\nblack = 24", 1, "[probes] needs `posts`");
    refused(&with_posts("expander = 0x20"), 4, "`expander` and `pins`");
    refused(&with_posts("lines = []"), 5, "is empty");
}

#[test]
fn values_out_of_range_are_refused() {
    refused("[display]\nrotation = 45", 2, "`display.rotation` must be 0, 90, 180 or 270, not 45");
    refused("[display]\ndim_after_s = -1", 2, "from 0 to 86400, not -1");
    refused("[coil]\nline = 27\npulse_ms = 251", 3, "from 10 to 250, not 251");
    refused("[coil]\nline = 27\npulse_ms = 0.5", 3, "not 0.5");
    refused("[lamp]\nline = 29", 2, "a BCM GPIO number from 0 to 27, not 29");
    refused("[lamp]\nline = 99999999999999999999", 2, "not 99999999999999999999");
    refused("[i2c]\nbus = 256", 2, "from 0 to 255");
    refused("[gpio]\nchip = ''", 2, "a name in quotes");
    refused("[oled]\naddress = 0x78", 2, "from 0x3C to 0x3D, not 0x78");
    refused("[handle]\nline = 17\nactive = 'up'", 3, r#""low" or "high", not 'up'"#);
    refused("[handle]\ndevice = 'Encoder'\nkey = 'space bar'", 3, "a Linux key name");
    refused(&with_posts("expander = 20\npins = ['GPA0']"), 5, "from 0x20 to 0x27, not 20");
    refused(&with_posts("expander = 0x20\npins = ['GPC0']"), 6, "not 'GPC0'");
    let many =
        format!("gpio.chip = 'other'\n{}", with_posts(&format!("lines = {:?}", Vec::from_iter(100..165))));
    refused(&many, 5, "there are 65 posts; the limit is 64");
}

#[test]
fn impossible_wiring_is_refused() {
    refused("[lamp]\nline = 17\n[handle]\nline = 17", 4, "GPIO 17 is used twice: `lamp.line` on line 2");
    refused(&with_posts("lines = [\n5,\n23]"), 7, "GPIO 23 is used twice: `probes.red` on line 2");
    refused("[lamp]\nline = 2\n[oled]", 2, "GPIO 2 carries I²C, which `oled` on line 3 needs");
    refused(&with_posts("expander = 0x20\npins = ['GPA0']\n[lamp]\nline = 3"), 8, "GPIO 3 carries I²C");
    let twice = "expander = 0x20\npins = ['GPA0']\n[[probes.posts]]\nexpander = 32\npins = ['GPA1']";
    refused(&with_posts(twice), 8, "address 0x20 is used twice");
    refused(&with_posts("expander = 0x20\npins = ['GPA0',\n'gpa0']"), 7, "GPA0 is used twice");
    refused(&with_posts("expander = 0x20\npins = ['GPA7']"), 6, "GPA7 of an MCP23017 is an output only");
    refused(&with_posts("expander = 0x20\npins = ['GPB7']"), 6, "GPB7 of an MCP23017 is an output only");
}

#[test]
fn a_line_that_is_unsafe_for_its_job_is_refused() {
    for line in 0..=27 {
        let text = format!("[coil]\nline = {line}");
        match line {
            0..=8 => refused(&text, 2, "is pulled high while the Pi starts, and would hold the coil on"),
            14 | 15 => refused(&text, 2, "serial port"),
            _ => assert!(parse(&text).coil.is_some()),
        }
    }
    refused("[handle]\nline = 14", 2, "a closed switch would short; move `handle.line`");
    refused("[dial]\nvac = 5\nloz = 14\nohms = 13\nclamp = 19", 3, "move `dial.loz`");
    refused("[handle]\nline = 3\nactive = 'high'", 2, "would always read ON");
    assert!(parse("gpio.chip = 'other'\ncoil.line = 4\nhandle.line = 14").coil.is_some());
}

#[test]
fn only_a_portrait_panel_is_turned_by_default() {
    assert_eq!(Rotation::to_landscape((720, 1280)), Rotation::Deg90);
    assert_eq!(Rotation::to_landscape((800, 480)), Rotation::Deg0);
    assert_eq!(Rotation::to_landscape((720, 720)), Rotation::Deg0);
}

#[test]
fn lines_2_and_3_are_free_when_their_bus_is_not_used() {
    assert_eq!(parse("lamp.line = 2").lamp, Some(Line(2)));
    assert_eq!(parse("lamp.line = 3\ni2c.bus = 4\n[oled]").lamp, Some(Line(3)));
}

#[test]
fn every_problem_is_listed_in_the_order_of_the_file() {
    let error = read(b"[oled]\r\naddress = 1\r\n[lamp]\r\nline = 40\r\ncolor = 1\r\n").unwrap_err();
    assert_eq!(
        Vec::from_iter(error.problems.iter().map(|problem| problem.line)),
        [Some(2), Some(4), Some(5)]
    );
}

#[test]
fn a_missing_or_huge_file_is_named() {
    assert!(read(&[b'\n'; 64 * 1024]).is_ok());
    let huge = read(&[b'\n'; 64 * 1024 + 1]).unwrap_err().to_string();
    assert!(huge.ends_with("board.toml: the file is over the limit of 64 KiB"), "{huge}");
    let missing = BoardConfig::read(Path::new("no-such-board.toml")).unwrap_err().to_string();
    assert!(missing.starts_with("no-such-board.toml: "), "{missing}");
}

#[test]
fn damage_anywhere_is_read_or_refused_with_a_line() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..1000 {
        let mut bytes = BoardConfig::REFERENCE.as_bytes().to_vec();
        for _ in 0..4 {
            let at = random.usize(..bytes.len());
            bytes[at] = random.choice(*b"[]{}=\",.#\n 019xX-\xC3").unwrap();
        }
        if let Err(error) = BoardConfig::parse(Path::new("board.toml"), &String::from_utf8_lossy(&bytes)) {
            assert!(
                !error.problems.is_empty() && error.problems.iter().all(|problem| problem.line.is_some())
            );
        }
    }
}
