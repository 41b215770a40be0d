//! Which sound card to play on. A Pi numbers its cards differently from one boot to the next, so
//! they are told apart by name.

use std::fs;
use std::path::Path;

/// The best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Usb,
    Hdmi,
    Jack,
    Other,
}

/// ALSA's name for the card. `root` holds `proc`, `sys` and `dev`.
pub fn best(root: &Path) -> Option<String> {
    let list = fs::read_to_string(root.join("proc/asound/cards")).ok()?;
    let (_, name) = list.lines().filter_map(|line| playable(root, line)).min()?;
    Some(name.to_owned())
}

/// A card's line is like ` 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0`.
fn playable<'a>(root: &Path, line: &'a str) -> Option<(Kind, &'a str)> {
    let (number, rest) = line.split_once('[')?;
    let (name, driver) = rest.split_once("]:")?;
    let (number, name) = (number.trim().parse::<u8>().ok()?, name.trim());
    // A webcam or a microphone is a card too.
    if !root.join(format!("dev/snd/pcmC{number}D0p")).exists() {
        return None;
    }
    let kind = match name.strip_prefix("vc4hdmi") {
        Some(port) if is_connected(root, port.parse().unwrap_or(0)) => Kind::Hdmi,
        Some(_) => return None,
        None if driver.trim_start().starts_with("USB-Audio") => Kind::Usb,
        None if name == "Headphones" => Kind::Jack,
        None => Kind::Other,
    };
    Some((kind, name))
}

/// Sound counts the ports from 0, and the display from 1.
fn is_connected(root: &Path, port: u8) -> bool {
    let ending = format!("-HDMI-A-{}", u32::from(port) + 1);
    let connectors = root.join("sys/class/drm").read_dir().into_iter().flatten().flatten();
    connectors.filter(|connector| connector.file_name().to_string_lossy().ends_with(&ending)).any(
        |connector| {
            fs::read_to_string(connector.path().join("status")).is_ok_and(|it| it.trim() == "connected")
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const PI_4: &str = "\
 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
 2 [vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1
                      vc4-hdmi-1
 3 [Camera         ]: USB-Audio - USB Camera
                      USB Camera at usb-0000:01:00.0-1.2, high speed
 4 [Device         ]: USB-Audio - USB Audio Device
                      USB Audio Device [rev 2] at usb-0000:01:00.0-1.3, full speed
";

    #[test]
    fn usb_comes_before_the_connected_hdmi_port_and_that_before_the_jack() {
        let root = tempfile::tempdir().unwrap();
        let after_writing = |file: &str, text: &str| {
            let path = root.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
            best(root.path())
        };
        assert_eq!(after_writing("proc/asound/cards", PI_4), None);
        for device in ["C1D0p", "C2D0p", "C3D0c"] {
            assert_eq!(after_writing(&format!("dev/snd/pcm{device}"), ""), None);
        }
        assert_eq!(after_writing("dev/snd/pcmC0D0p", "").unwrap(), "Headphones");
        assert_eq!(
            after_writing("sys/class/drm/card1-HDMI-A-1/status", "disconnected\n").unwrap(),
            "Headphones"
        );
        assert_eq!(after_writing("sys/class/drm/card1-HDMI-A-2/status", "connected\n").unwrap(), "vc4hdmi1");
        assert_eq!(after_writing("dev/snd/pcmC4D0p", "").unwrap(), "Device");
    }
}
