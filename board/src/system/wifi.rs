//! Wi-Fi networks, and how NetworkManager writes them.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Refusal;

pub(super) const PROFILE_ID: &str = "8f1d6c0e-52b7-4c39-a6e4-7b0a9d3f41c5";
/// The name comes last, so that nothing in it needs escaping.
pub(super) const LISTING: [&str; 10] = [
    "--terse",
    "--escape",
    "no",
    "--fields",
    "IN-USE,SIGNAL,SECURITY,SSID",
    "device",
    "wifi",
    "list",
    "--rescan",
    "yes",
];
const MAX_NAME_BYTES: usize = 32;

/// Two capital letters, as in ISO 3166. It decides which channels the radio may use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Country(String);

impl Country {
    pub fn code(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Country {
    type Error = Refusal;

    fn try_from(code: String) -> Result<Self, Refusal> {
        if code.len() == 2 && code.bytes().all(|it| it.is_ascii_alphabetic()) {
            Ok(Self(code.to_ascii_uppercase()))
        } else {
            Err(Refusal::new("a country is two letters, such as US or CA"))
        }
    }
}

/// A network to join.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wifi {
    pub name: String,
    /// Empty for an open network.
    pub password: String,
    pub country: Country,
}

impl fmt::Debug for Wifi {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Wifi").field("name", &self.name).finish_non_exhaustive()
    }
}

impl Wifi {
    pub fn check_name(name: &str) -> Result<(), Refusal> {
        if (1..=MAX_NAME_BYTES).contains(&name.len()) {
            Ok(())
        } else {
            Err(Refusal(format!("a network's name has 1 to {MAX_NAME_BYTES} characters")))
        }
    }

    pub fn check_password(password: &str) -> Result<(), Refusal> {
        let is_valid = match password.len() {
            0 => true,
            8..=63 => !password.contains(char::is_control),
            64 => password.bytes().all(|it| it.is_ascii_hexdigit()),
            _ => false,
        };
        if is_valid { Ok(()) } else { Err(Refusal::new("a Wi-Fi password has 8 to 63 characters")) }
    }

    /// In NetworkManager's keyfile format. Being marked hidden only makes the kiosk ask for it by name.
    pub(super) fn profile(&self) -> Result<String, Refusal> {
        Self::check_name(&self.name)?;
        Self::check_password(&self.password)?;
        let name: String = self.name.bytes().map(|byte| format!("{byte};")).collect();
        let mut text = format!(
            "[connection]\nid=tradebench\nuuid={PROFILE_ID}\ntype=wifi\nautoconnect-retries=0\n\n\
             [wifi]\nssid={name}\nhidden=true\n"
        );
        if !self.password.is_empty() {
            let password = self.password.replace('\\', "\\\\").replace(' ', "\\s");
            text += &format!("\n[wifi-security]\nkey-mgmt=wpa-psk\npsk={password}\n");
        }
        Ok(text)
    }
}

/// A network in range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Network {
    pub name: String,
    pub signal_percent: u8,
    pub security: Security,
    pub is_joined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Security {
    Open,
    Password,
    /// It asks for a user name (802.1X), or uses WEP.
    Unsupported,
}

/// Reads what [`LISTING`] prints. A network with several access points is given once.
pub(super) fn networks(listing: &str) -> Vec<Network> {
    let mut networks: Vec<_> = listing.lines().filter_map(network).collect();
    networks.sort_by_key(|network| Reverse((network.is_joined, network.signal_percent)));
    let mut seen = HashSet::new();
    networks.retain(|network| !network.name.is_empty() && seen.insert(network.name.clone()));
    networks
}

fn network(line: &str) -> Option<Network> {
    let mut fields = line.splitn(4, ':');
    let (in_use, signal, security, name) = (fields.next()?, fields.next()?, fields.next()?, fields.next()?);
    let security = if security.contains("802.1X") || security.contains("WEP") {
        Security::Unsupported
    } else if security.contains("WPA") {
        Security::Password
    } else {
        Security::Open
    };
    Some(Network {
        name: name.into(),
        signal_percent: signal.parse().ok()?,
        security,
        is_joined: in_use == "*",
    })
}

/// The usual reasons for a failure to join, more plainly than `nmcli` gives them.
pub(super) fn explain(Refusal(cause): Refusal) -> Refusal {
    if cause.contains("Secrets were required") {
        Refusal::new("the network did not take that password")
    } else if cause.contains("could not be found") {
        Refusal::new("no network of that name is in range")
    } else {
        Refusal(cause)
    }
}
