//! Badge and barcode readers, which act as USB keyboards with a US layout, and keyboards themselves.

use std::io;
use std::path::{Path, PathBuf};
use std::thread;

use evdev::{Device, EventSummary, KeyCode};

use super::{INPUT_DEVICES, entries};
use crate::stick::Watch;

const PRESSED: i32 = 1;
const RELEASED: i32 = 0;
/// Runs of keys by their first code, without and with Shift.
const ROWS: [(u16, &str, &str); 6] = [
    (2, "1234567890-=", "!@#$%^&*()_+"),
    (16, "qwertyuiop[]", "QWERTYUIOP{}"),
    (30, "asdfghjkl;'`", "ASDFGHJKL:\"~"),
    (43, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
    (57, " ", " "),
    (71, "789-456+1230.", "789-456+1230."),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Character(char),
    Backspace,
    Enter,
}

fn typed(key: KeyCode, shifted: bool) -> Option<Typed> {
    match key {
        // Some readers end a code with Tab.
        KeyCode::KEY_ENTER | KeyCode::KEY_KPENTER | KeyCode::KEY_TAB => Some(Typed::Enter),
        KeyCode::KEY_BACKSPACE => Some(Typed::Backspace),
        _ => ROWS.iter().find_map(|&(first, plain, upper)| {
            let row = if shifted { upper } else { plain };
            row.chars().nth(key.code().checked_sub(first)?.into()).map(Typed::Character)
        }),
    }
}

fn read(mut device: Device, report: impl Fn(Typed)) {
    let mut shifted = false;
    while let Ok(events) = device.fetch_events() {
        for event in events {
            match event.destructure() {
                EventSummary::Key(_, KeyCode::KEY_LEFTSHIFT | KeyCode::KEY_RIGHTSHIFT, value) => {
                    shifted = value != RELEASED
                }
                EventSummary::Key(_, key, PRESSED) => {
                    if let Some(character) = typed(key, shifted) {
                        report(character);
                    }
                }
                _ => {}
            }
        }
    }
}

/// Reads every keyboard that is or will be plugged in, each on a thread that ends when it is pulled.
pub fn watch_keyboards(report: impl Fn(Typed) + Clone + Send + 'static) -> io::Result<Watch> {
    let mut readers: Vec<(PathBuf, thread::JoinHandle<()>)> = Vec::new();
    Watch::start(vec![INPUT_DEVICES.into()], move || {
        readers.retain(|(_, reader)| !reader.is_finished());
        for path in entries(Path::new(INPUT_DEVICES), "event") {
            if readers.iter().any(|(known, _)| *known == path) {
                continue;
            }
            let has_digits = |device: &Device| {
                device
                    .supported_keys()
                    .is_some_and(|keys| keys.contains(KeyCode::KEY_1) && keys.contains(KeyCode::KEY_ENTER))
            };
            // One that cannot be opened yet is tried again when udev has set its permissions.
            if let Some(device) = Device::open(&path).ok().filter(has_digits) {
                let report = report.clone();
                readers.push((path, thread::spawn(move || read(device, report))));
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_spell_what_is_printed_on_them() {
        use KeyCode as K;
        let keys = [
            K::KEY_1,
            K::KEY_0,
            K::KEY_MINUS,
            K::KEY_Q,
            K::KEY_L,
            K::KEY_Z,
            K::KEY_M,
            K::KEY_SLASH,
            K::KEY_KP7,
            K::KEY_KP0,
        ];
        let spelled = |shifted| keys.map(|key| typed(key, shifted));
        assert_eq!(
            spelled(false),
            ['1', '0', '-', 'q', 'l', 'z', 'm', '/', '7', '0'].map(|it| Some(Typed::Character(it)))
        );
        assert_eq!(
            spelled(true),
            ['!', ')', '_', 'Q', 'L', 'Z', 'M', '?', '7', '0'].map(|it| Some(Typed::Character(it)))
        );
        assert_eq!([K::KEY_KPENTER, K::KEY_F1].map(|key| typed(key, false)), [Some(Typed::Enter), None]);
    }
}
