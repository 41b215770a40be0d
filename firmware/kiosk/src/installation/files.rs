//! The Wi-Fi network, and what was wrong with the last setup file. A power cut leaves each old or new.

use std::fs;
use std::path::Path;

use anyhow::Result;
use board::flash::{Directory, Flash};
use board::system::Wifi;

const WIFI: &str = "wifi.json";
const SETUP_PROBLEMS: &str = "setup-problems.txt";

pub fn read_wifi(data: &Path) -> Option<Wifi> {
    serde_json::from_slice(&fs::read(data.join(WIFI)).ok()?).ok()
}

pub fn write_wifi(data: &Path, wifi: Option<&Wifi>) -> Result<()> {
    put(data, WIFI, wifi.map(serde_json::to_vec_pretty).transpose()?)?;
    keep_private(&data.join(WIFI));
    Ok(())
}

pub fn read_setup_problems(data: &Path) -> Vec<String> {
    let text = fs::read_to_string(data.join(SETUP_PROBLEMS)).unwrap_or_default();
    text.lines().map(str::to_owned).collect()
}

/// It writes only if they have changed, since it is called at every start.
pub fn write_setup_problems(data: &Path, lines: &[String]) -> Result<()> {
    if read_setup_problems(data) == lines {
        return Ok(());
    }
    put(data, SETUP_PROBLEMS, (!lines.is_empty()).then(|| lines.join("\n").into_bytes()))
}

/// For a file that holds a secret, if it is there.
pub fn keep_private(_file: &Path) {
    #[cfg(unix)]
    let _ = fs::set_permissions(_file, std::os::unix::fs::PermissionsExt::from_mode(0o600));
}

fn put(data: &Path, name: &str, bytes: Option<Vec<u8>>) -> Result<()> {
    locked(data, |folder| match bytes {
        Some(bytes) => Ok(folder.replace(name, &bytes)?),
        None => Ok(folder.remove(name).and_then(|()| folder.sync_folder())?),
    })
}

pub(super) fn locked<T>(data: &Path, change: impl FnOnce(&mut Directory) -> Result<T>) -> Result<T> {
    let mut folder = Directory::new(data);
    folder.lock()?;
    let result = change(&mut folder);
    folder.unlock();
    result
}
