//! The technician's pages. The system is the real helper on a machine that only writes down what it is told.

use std::fs;
use std::io;
use std::os::unix::net::UnixListener;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use board::system::{Machine, serve};

use super::{PIN, Room, files_in};
use crate::inspector::inspect;
use crate::kiosk::{Kiosk, command_with_input, text};

/// Its network takes one password, and it has no clock chip.
struct Notebook {
    deeds: Sender<String>,
    profile: String,
}

impl Machine for Notebook {
    fn run(&mut self, program: &str, arguments: &[&str]) -> io::Result<String> {
        let _ = self.deeds.send(format!("{program} {}", arguments.join(" ")));
        if arguments.contains(&"up") && !self.profile.contains("psk=\\sWire$nut~\n") {
            return Err(io::Error::other("Secrets were required, but not provided"));
        }
        Ok(" :70:WPA2:Shop: east\n :90:WPA2 802.1X:Campus\n".into())
    }

    fn set_clock(&mut self, time: jiff::Timestamp) -> io::Result<()> {
        self.deeds.send(time.to_string()).map_err(io::Error::other)
    }

    fn set_clock_chip(&mut self, _: jiff::Timestamp) -> io::Result<()> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn put_profile(&mut self, text: Option<&str>) -> io::Result<()> {
        self.profile = text.unwrap_or("no profile").into();
        self.deeds.send(self.profile.clone()).map_err(io::Error::other)
    }
}

fn system(room: &Room) -> Receiver<String> {
    let (listener, (deeds, heard)) = (UnixListener::bind(room.path("system")).unwrap(), mpsc::channel());
    let mut machine = Notebook { deeds, profile: String::new() };
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let _ = serve(&stream, &stream, &mut machine);
        }
    });
    heard
}

fn at_this_kiosk(room: &Room) -> Kiosk {
    let arguments = format!("--sticks {} --system-socket {}", room.path("sticks"), room.path("system"));
    let mut kiosk = Kiosk::with_data(room.path("data").as_ref(), &arguments);
    kiosk.inspector = Some(inspect);
    kiosk.script(&format!("wait 0; tap instructor; type {PIN}; tap kiosk"));
    kiosk
}

#[test]
fn the_clock_is_set_in_the_chosen_time_zone_and_a_missing_chip_is_told() {
    let room = Room::with_class();
    let deeds = system(&room);
    let mut kiosk = at_this_kiosk(&room);
    kiosk.script("tap time-zone; tap region.Indian; tap zone.Indian/Cocos; tap done; tap back; tap clock");
    let is_two_digits = |label: &&str| label.len() == 2 && label.parse::<u8>().is_ok();
    let items = kiosk.items("text");
    let shown = items.iter().map(|it| text(&it["label"])).filter(is_two_digits).collect::<Vec<_>>().join(":");
    kiosk.line("tap set-clock");
    assert!(kiosk.shows("The clock is set") && kiosk.shows("no clock chip"));
    // The Cocos Islands are six and a half hours ahead all year.
    let set: jiff::Timestamp = deeds.try_recv().unwrap().parse().unwrap();
    assert_eq!((set + Duration::from_mins(390)).strftime("%H:%M").to_string(), shown);
}

#[test]
fn wifi_is_joined_by_touch_kept_after_a_wrong_password_and_rejoined_at_the_start() {
    let room = Room::with_class();
    room.set_up("time_zone = Toronto").unwrap();
    let deeds = system(&room);
    let mut kiosk = at_this_kiosk(&room);
    kiosk.script("tap wifi; tap find");
    assert_eq!(deeds.try_recv().unwrap(), "iw reg set CA");
    assert_eq!(kiosk.item("network.1")["enabled"], false);
    kiosk.script("tap network.2; tap password; tap key.space; tap key.shift; tap key.w; tap key.i; tap done");
    assert!(kiosk.shows("8 to 63 characters"));
    kiosk.script("tap key.r; tap key.e; tap key.layer; tap key.layer; tap key.$; tap key.layer");
    kiosk.script("tap key.n; tap key.u; tap key.t; tap key.layer; tap key.layer; tap key.~; tap done");
    assert!(!kiosk.shows("Wire"));
    kiosk.line("tap join");
    assert!(kiosk.shows("has joined Shop: east"));

    kiosk.script("tap done; tap password; type \"a wrong one\"; tap join");
    assert!(kiosk.shows("did not take that password"));
    assert!(deeds.try_iter().filter(|deed| deed.contains("psk")).last().unwrap().contains("Wire$nut~"));

    drop(kiosk);
    let mut kiosk = at_this_kiosk(&room);
    assert!(deeds.recv_timeout(Duration::from_secs(60)).unwrap().contains("Wire$nut~"));
    kiosk.script("tap wifi; tap forget");
    assert!(
        deeds.try_iter().any(|deed| deed == "no profile")
            && !fs::exists(room.path("data/wifi.json")).unwrap()
    );
}

#[test]
fn shutting_down_asks_the_system_and_a_script_has_none_by_default() {
    let room = Room::with_class();
    let deeds = system(&room);
    at_this_kiosk(&room)
        .script("tap power; tap cancel; tap power; tap restart; tap done; tap power; tap shut-down");
    assert_eq!(
        Vec::from_iter(deeds.try_iter()),
        ["systemctl --no-block reboot", "systemctl --no-block poweroff"]
    );

    let mut kiosk = room.at_desk();
    kiosk.script("tap kiosk; tap power; tap shut-down");
    assert!(kiosk.shows("only an installed kiosk"));
}

#[test]
fn the_rotation_and_the_name_last_and_the_name_is_on_a_backup() {
    let room = Room::with_class();
    room.set_up("name = Bénch 3\nrotation = 90").unwrap();
    at_this_kiosk(&room).script("tap rotation; tap turn-over; tap done");
    let mut kiosk = at_this_kiosk(&room);
    assert!(kiosk.shows("270 degrees"));
    kiosk.script("tap rotation; tap automatic; tap done");
    assert!(kiosk.shows("Now 0 degrees"));
    kiosk.script("tap back; tap backups; tap back-up");
    assert!(
        files_in(room.path("sticks/sda1"))[0].file_name().unwrap().to_str().unwrap().starts_with("bench-3-")
    );
}

#[test]
fn a_key_from_a_stick_is_shown_before_it_is_trusted_and_can_be_withdrawn() {
    let room = Room::with_class();
    let made = room.command(&["content", "keygen", &room.path("sticks/sda1/school")]);
    fs::write(room.path("sticks/sda1/a flyer.pub"), "not a key").unwrap();
    let mut kiosk = at_this_kiosk(&room);
    kiosk.script("tap keys; tap file.1");
    assert!(kiosk.shows("not a Tradebench key"));
    kiosk.script("tap done; tap file.2");
    assert!(kiosk.shows(&made["Made key ".len()..][..16]));
    assert!(room.command(&["content", "status"]).contains("Trusts: no key"));
    kiosk.line("tap trust");
    assert!(room.command(&["content", "status"]).contains("(school)"));
    kiosk.script("tap done; tap trusted; tap withdraw.1");
    assert!(room.command(&["content", "status"]).contains("Trusts: no key"));
}

#[test]
fn a_backup_is_restored_on_the_screen_with_its_pin() {
    let (old, room) = (Room::with_class(), Room::empty());
    drop(old.ada_plays());
    command_with_input(&["passphrase", "--data", &old.path("data")], "a restored bench");
    old.command(&["backup", &room.path("sticks/sda1/old.tbbackup")]);
    room.set_up("pin = 2468").unwrap();
    let mut kiosk = room.kiosk();
    kiosk.script("tap instructor; type 2468; tap kiosk; tap backups; tap restore.1");
    kiosk.script("tap passphrase; type \"a restored bench\"");
    assert!(kiosk.shows("PIN becomes the backup's") && room.attempts().is_empty());
    assert!(kiosk.find("accept-erasures").is_none(), "an empty kiosk has nothing to hold back");
    kiosk.line("tap restore");
    assert!(room.attempts().len() == 1 && room.opens_with(PIN));
}
