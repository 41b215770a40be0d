//! The keys whose updates a kiosk accepts.

use std::path::Path;

use anyhow::Result;
use content::release::PublicKey;
use records::shelf::TrustedKey;

pub const EXTENSIONS: &[&str] = &["pub"];

/// It is named after its file.
pub fn read(file: &Path) -> Result<TrustedKey> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy().replace(char::is_control, " ");
    Ok(TrustedKey { key: PublicKey::read(file)?.0, name })
}

pub fn id(trusted: &TrustedKey) -> String {
    PublicKey(trusted.key).id()
}

pub fn label(trusted: &TrustedKey) -> String {
    format!("{} ({})", id(trusted), trusted.name)
}
