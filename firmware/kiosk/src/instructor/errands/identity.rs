//! Which kiosk this is, even when its card was cloned from another.

use std::path::Path;

use board::flash::Directory;
use records::Store;
use records::xapi::{Config, ConfigError, Lab};

use super::Passphrases;
use crate::installation::KioskSettings;

/// A Raspberry Pi's serial number, which is on its board and not on its card.
fn serial() -> String {
    let serial = std::fs::read_to_string("/sys/firmware/devicetree/base/serial-number").unwrap_or_default();
    serial.chars().filter(char::is_ascii_alphanumeric).collect()
}

/// A copy of the folder, here or on another Pi, takes an id of its own.
pub fn open_store(data: &Path) -> Store {
    let place = std::path::absolute(data).unwrap_or_else(|_| data.into());
    Store::open(Directory::new(data)).on_hardware(&format!(
        "{} {}",
        serial(),
        place.components().as_path().display()
    ))
}

/// The technician's, or else the host name with the end of the serial number, since cloned cards share a host name.
pub fn kiosk_name(data: &Path) -> String {
    if let Some(name) = KioskSettings::load_or_default(data).name {
        return name;
    }
    let (host, serial) = (gethostname::gethostname(), serial());
    let tail = serial[serial.len().saturating_sub(4)..].to_uppercase();
    format!("{} {tail}", host.to_string_lossy()).trim().into()
}

/// Has the record store carry the lab's rosters and course too, whenever this kiosk has the lab's passphrase.
pub fn for_lab(config: Config, data: &Path) -> Config {
    let data = data.to_owned();
    config.with_lab(move || {
        Some(Lab { passphrase: Passphrases::of_kiosk(&data).current().ok()??, kiosk: kiosk_name(&data) })
    })
}

/// `None` if this kiosk has none.
pub fn record_store(data: &Path) -> Result<Option<Config>, ConfigError> {
    Ok(Config::load(data)?.map(|config| for_lab(config, data)))
}

/// Safe in a file's name on any stick.
pub(super) fn plain(text: &str) -> String {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(30).collect()
}

pub(super) fn file_label(data: &Path) -> String {
    let now = jiff::Timestamp::now().to_zoned_datetime(KioskSettings::load_or_default(data).zone());
    let name = plain(&deunicode::deunicode(&kiosk_name(data)));
    format!("{name}-{}", now.strftime("%Y-%m-%d-%H%M"))
}
