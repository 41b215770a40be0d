//! The lab's kiosks, and when each was last heard from.

use std::collections::BTreeMap;

use super::Roll;
use crate::record::Stamp;
use crate::{KioskId, Timestamp};

#[derive(Clone, Default)]
pub struct Kiosks(BTreeMap<KioskId, KioskFile>);

/// Each value comes with the sequence number of the record that gave it.
#[derive(Clone, Default)]
struct KioskFile {
    latest: Option<(u64, Timestamp)>,
    latest_trusted_ms: (u64, u64),
    name: (u64, String),
    retired_at: Option<u64>,
}

/// Another kiosk, whose records have reached this one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heard {
    pub kiosk: KioskId,
    pub name: String,
    /// Of its latest record that is here.
    pub time: Timestamp,
}

impl Kiosks {
    pub fn hear(&mut self, stamp: &Stamp) {
        // The record of a loss has no number and no date.
        if stamp.sequence == 0 {
            return;
        }
        let file = self.0.entry(stamp.kiosk).or_default();
        if file.latest.is_none_or(|(sequence, _)| sequence <= stamp.sequence) {
            file.latest = Some((stamp.sequence, stamp.time));
        }
        if stamp.time.trusted {
            file.latest_trusted_ms = file.latest_trusted_ms.max((stamp.sequence, stamp.time.unix_ms));
        }
    }

    pub fn name(&mut self, stamp: &Stamp, name: String) {
        let file = self.0.entry(stamp.kiosk).or_default();
        if file.name.0 <= stamp.sequence {
            file.name = (stamp.sequence, name);
        }
    }

    pub fn retire(&mut self, kiosk: KioskId, sequence: u64) {
        let file = self.0.entry(kiosk).or_default();
        file.retired_at = file.retired_at.max(Some(sequence));
    }

    pub fn latest(&self, kiosk: KioskId) -> Option<(u64, Timestamp)> {
        self.0.get(&kiosk)?.latest
    }

    pub fn name_of(&self, kiosk: KioskId) -> &str {
        self.0.get(&kiosk).map_or("", |file| &file.name.1)
    }

    /// Only each kiosk's last trusted date counts, so that a mistyped year is forgotten once it is corrected.
    pub fn latest_trusted_ms(&self) -> u64 {
        self.0.values().map(|file| file.latest_trusted_ms.1).max().unwrap_or(0)
    }
}

impl Roll {
    /// The longest silent first.
    pub fn other_kiosks(&self) -> Vec<Heard> {
        let mut heard = Vec::new();
        for (&kiosk, file) in self.kiosks.0.iter().filter(|(kiosk, _)| **kiosk != self.kiosk()) {
            let Some((_, time)) = file.latest.filter(|&(sequence, _)| file.retired_at < Some(sequence))
            else {
                continue;
            };
            let name = match file.name.1.as_str() {
                "" => format!("Kiosk {}", &kiosk.0.simple().to_string()[..4].to_uppercase()),
                name => name.to_owned(),
            };
            heard.push(Heard { kiosk, name, time });
        }
        heard.sort_by_key(|it| it.time.unix_ms);
        heard
    }
}
