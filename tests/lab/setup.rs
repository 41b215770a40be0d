//! `setup FILE`: a first-boot file as technicians save it, get it wrong, and leave it on the card.

use std::fs;

use super::{PIN, Room, files_in};
use crate::kiosk::{command_with_input, run};

const TEMPLATE: &str = include_str!("../../deploy/package/usr/share/tradebench/tradebench.txt");
const PASSPHRASE: &str = "the lab's copper wire";

impl Room {
    fn on_card(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path("boot")).unwrap();
        fs::write(self.path(&format!("boot/{name}")), bytes).unwrap();
    }

    fn set_up_with(&self, flags: &[&str]) -> Result<String, String> {
        let output =
            run(&[&["setup", &self.path("boot/tradebench.txt"), "--data", &self.path("data")], flags]
                .concat());
        match output.status.code() {
            Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
            Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
            other => panic!("{other:?}"),
        }
    }

    pub(super) fn set_up(&self, text: impl AsRef<[u8]>) -> Result<String, String> {
        self.on_card("tradebench.txt", text);
        self.set_up_with(&[])
    }

    fn setup_file(&self) -> Vec<u8> {
        fs::read(self.path("boot/tradebench.txt")).unwrap()
    }

    pub(super) fn opens_with(&self, pin: &str) -> bool {
        let mut kiosk = self.kiosk();
        kiosk.script(&format!("tap instructor; type {pin}"));
        kiosk.name() == "instructor"
    }

    /// Another kiosk's backup, with Ada's attempt, and a key.
    fn with_backup_and_key() -> Self {
        let (room, old) = (Self::empty(), Self::with_class());
        drop(old.ada_plays());
        room.on_card("board.toml", "[lamp]\nline = 22\n");
        command_with_input(&["passphrase", "--data", &old.path("data")], PASSPHRASE);
        old.command(&["backup", &room.path("boot/Bench-1.tbbackup")]);
        room.command(&["content", "keygen", &room.path("boot/school")]);
        room
    }

    fn data(&self) -> Vec<Vec<u8>> {
        let mut files = files_in(self.path("data"));
        files.retain(|file| !file.ends_with("setup-problems.txt"));
        files.iter().map(|file| fs::read(file).unwrap()).collect()
    }
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

#[test]
fn one_file_sets_a_blank_kiosk_up_and_is_never_obeyed_twice() {
    let room = Room::with_backup_and_key();
    let mut text = TEMPLATE.replace("trust = []", "trust = [\"school.pub\"]");
    for (key, value) in [
        ("pin", "004821"),
        ("name", "Bench 3"),
        ("time_zone", "America/Denver"),
        ("rotation", "180"),
        ("passphrase", &PASSPHRASE.replace('\'', "’")),
        ("restore", "bench-1.tbbackup"),
        ("board", "board.toml"),
    ] {
        text = text.replace(&format!("{key} = \"\""), &format!("{key} = \"{value}\""));
    }
    room.set_up(&text).unwrap();
    let left = String::from_utf8(room.setup_file()).unwrap();
    assert!(
        !left.contains("4821") && !left.contains("copper") && left.contains("name = \"Bench 3\""),
        "{left}"
    );
    assert_eq!(room.attempts().len(), 1);
    assert!(room.command(&["content", "status"]).contains("(school)"));
    assert_eq!(fs::read_to_string(room.path("data/backup-passphrases")).unwrap(), format!("{PASSPHRASE}\n"));
    assert_eq!(fs::read_to_string(room.path("data/board.toml")).unwrap(), "[lamp]\nline = 22\n");
    assert_eq!(room.command(&["records", "notices"]), "There are no notices.\n");
    assert!(!room.opens_with(PIN), "the file's PIN wins over the backup's");

    let mut kiosk = room.kiosk();
    kiosk.script("tap instructor; type 004821; tap kiosk");
    assert!(kiosk.shows("Bench 3") && kiosk.shows("America/Denver") && kiosk.shows("180 degrees"));
    kiosk.script("tap time-zone; tap zone.America/Chicago; tap done; tap rotation; tap turn-over");
    drop(kiosk);
    room.command(&["content", "distrust", "school"]);
    let before = room.data();
    assert_eq!(room.set_up_with(&[]).unwrap(), "There is nothing new to apply.\n");
    fs::remove_file(room.path("boot/Bench-1.tbbackup")).unwrap();
    assert_eq!(room.set_up_with(&[]).unwrap(), "There is nothing new to apply.\n");
    assert!(room.data() == before);

    let report = room.set_up(left.replace("Denver\"\n", "Boise\"\n")).unwrap();
    assert_eq!(report, "Set the time zone to America/Boise.\nRestart the kiosk if it is running.\n");
}

#[test]
fn it_is_read_however_an_editor_saved_it_and_only_the_secrets_change() {
    let text = "pin = \"0042\"\nname = \"Zoë’s bench\"\ntime_zone = \"America/New_York\"\n";
    let loose = " PIN=0042 # mine\nName = Zoë’s bench\nTime Zone = new york";
    let curly = "pin = ‘0042’\nname = “Zoë’s bench”\ntime_zone = \"america/new_york”\ntrust = [“”]\n";
    let windows_1252 =
        b"pin = 0042\r\nname = \x93Zo\xEB\x92s bench\x94\r\ntime_zone = 'America/New_York'\r\n";
    let files: [Vec<u8>; 8] = [
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        text.replace('\n', "\r").into(),
        utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        format!("{TEMPLATE}{text}").into(),
        loose.into(),
        curly.into(),
        windows_1252.into(),
    ];
    for bytes in files {
        let room = Room::empty();
        let report = room.set_up(&bytes).unwrap();
        let deeds = "Set the instructor's PIN.\nNamed the kiosk Zoë’s bench.\nSet the time zone to America/New_York.\n";
        assert!(report.starts_with(deeds), "{report}");
        let left = room.setup_file();
        let fours = |file: &[u8]| file.iter().filter(|&&byte| byte == b'4').count();
        assert_eq!((left.len(), fours(&left)), (bytes.len(), fours(&bytes) - 1));
        assert_eq!(room.set_up_with(&[]).unwrap(), "There is nothing new to apply.\n");
        assert!(room.opens_with("0042"));
    }
}

#[test]
fn a_hidden_second_ending_is_found_and_rich_text_is_explained() {
    let room = Room::empty();
    assert!(room.set_up_with(&[]).unwrap_err().contains("there is no such file"));
    assert!(room.set_up_with(&["--if-present"]).is_ok() && room.set_up(TEMPLATE).is_ok());
    assert!(!fs::exists(room.path("data")).unwrap());

    room.on_card("TRADEBENCH.TXT.TXT", "pin = 2468\nname = One");
    assert!(room.set_up_with(&[]).is_ok() && room.opens_with("2468"));
    assert!(room.set_up("name = Two").unwrap_err().contains("TRADEBENCH.TXT.TXT has settings too"));
    room.on_card("tradebench.rtf", r"{\rtf1\ansi pin = 1357}");
    assert!(room.set_up(TEMPLATE).unwrap_err().contains("Format > Make Plain Text"));
}

#[test]
fn every_mistake_is_on_the_screen_with_its_line_and_nothing_is_applied() {
    let room = Room::with_backup_and_key();
    command_with_input(&["pin", "--data", &room.path("data")], PIN);
    room.on_card("unsafe.toml", "[coil]\nline = 4");
    let before = room.data();
    for (line, cause) in [
        ("time_zone = America/Chicgo", "did you mean \"America/Chicago\"?"),
        ("time_zone = EST", "name a region and a city"),
        ("rotation = 45", "must be 0, 90, 180 or 270, not 45"),
        ("timezone = UTC", "did you mean `time_zone`?"),
        ("pin = 97531", "take one of the two out"),
        ("97531", "write a setting as"),
        ("passphrase = 97531", "10 to 200 characters"),
        ("passphrase = \"97531 copper wire", "quotes"),
        ("name = Bench #3", "put the value in \"quotes\""),
        ("name = [\"a\"]", "takes one value"),
        ("trust = [\"school.pub\", \"lost.pub\"]", "there is no file lost.pub next to tradebench.txt"),
        ("trust = school", "school: this is the secret key"),
        ("restore = school.pub", "not a Tradebench backup"),
        ("restore = Bench-1.tbbackup", "give its passphrase"),
        ("restore = Bench-1.tbbackup\npassphrase = 97531 97531", "the passphrase on line 4 does not open"),
        ("board = unsafe.toml", "unsafe.toml:2: GPIO 4 is pulled high"),
    ] {
        let text = format!("pin = 86420\n\n{line}\n");
        let message = room.set_up(&text).unwrap_err();
        assert!(message.contains("tradebench.txt:3: ") && message.contains(cause), "{line}: {message}");
        assert!(!message.contains("86420") && !message.contains("97531"), "{message}");
        assert!(room.data() == before && room.setup_file() == text.as_bytes(), "{line}");
    }
    assert!(room.set_up([b' '; 65_537]).unwrap_err().contains("limit of 64 KiB"));

    room.set_up("pin = 12\nrotation = sideways").unwrap_err();
    let mut kiosk = room.kiosk();
    assert_eq!(kiosk.name(), "setup-problems");
    assert!(kiosk.shows("Line 1: a PIN is 4 to 12 digits") && kiosk.shows("Line 2: `rotation`"));
    kiosk.line("tap continue");
    assert!(kiosk.name() == "menu" && kiosk.shows("tradebench.txt was not applied"));
    room.set_up(TEMPLATE).unwrap();
    assert!(room.opens_with(PIN));
}

#[test]
fn a_forgotten_pin_is_reset_with_no_record_lost_and_the_instructor_is_told() {
    let room = Room::with_class();
    drop(room.ada_plays());
    room.kiosk().script("tap instructor; type 1111; type 2222; type 3333");
    room.set_up("pin = 2468").unwrap();
    assert_eq!(room.attempts().len(), 1);
    assert!(room.command(&["records", "notices"]).contains("a setup file reset the instructor's PIN"));

    let mut kiosk = room.kiosk();
    kiosk.script("tap instructor; type 2468");
    assert!(kiosk.shows("A setup file changed this kiosk"));
    kiosk.script("tap notices; tap seen; tap done");
    assert!(!kiosk.shows("A setup file changed this kiosk"));
    kiosk.line("tap notices");
    assert!(kiosk.shows("a setup file reset the instructor's PIN"), "it cannot be hidden");
}

/// As when the power goes between applying the file and writing to it.
#[test]
fn a_file_that_still_holds_its_secrets_is_not_applied_again() {
    let room = Room::with_class();
    room.on_card("tradebench.txt", "pin = 2468\n");
    room.set_up_with(&["--keep-secrets"]).unwrap();
    command_with_input(&["pin", "--data", &room.path("data")], "1357");
    assert_eq!(room.set_up_with(&["--keep-secrets"]).unwrap(), "There is nothing new to apply.\n");
    assert!(room.opens_with("1357"));

    room.set_up_with(&["--only-remove-secrets"]).unwrap();
    assert_eq!(room.setup_file(), b"pin = \"\"  \n");
    room.set_up_with(&[]).unwrap();
    room.set_up("pin = 2468\n").unwrap();
    assert!(room.opens_with("2468"), "the same PIN, written again, is a new request");
}
