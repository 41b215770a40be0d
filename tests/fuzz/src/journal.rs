//! Everything made of envelopes: a journal, a backup, and the index of installed packs. Whatever opens is
//! then exported, since a strange record may do its harm only there.

use std::io::sink;

use board::flash::FakeFlash;
use jiff::tz::TimeZone;
use records::export::{self, ClassReport, Columns};
use records::shelf::Shelf;
use records::{Accept, Backup, Roll, Store, Timestamp};

const MARKER: &[u8] = b"\xF7TBJ";
const ENVELOPE_HEADER: usize = 20;
const BACKUP_HEADER: usize = 18;
const NOW: Timestamp = Timestamp { unix_ms: 1_800_014_400_000, trusted: true };

pub fn seeds() -> Vec<Vec<u8>> {
    let saves =
        ["version-1", "lab-1", "lab-2", "course-1", "preferences-1"].map(|it| format!("saves/{it}.journal"));
    let others = ["saves/version-1.backup", "shelf/version-1.shelf"].map(String::from);
    saves
        .into_iter()
        .chain(others)
        .map(|name| crate::file(&format!("firmware/records/tests/{name}")))
        .collect()
}

pub fn read(bytes: &[u8]) -> bool {
    let mut bytes = with_sound_envelopes(bytes);
    if bytes.starts_with(b"TBBACKUP") {
        if let Some((header, body)) = bytes.split_at_mut_checked(BACKUP_HEADER) {
            header[10..].copy_from_slice(&length_and_checksum(body));
        }
        let mut store = Store::open(FakeFlash::default());
        let is_merged = Backup::read(&bytes).is_ok_and(|backup| store.merge(&backup, Accept::ALL).is_ok());
        export_all(&store.roll());
        return is_merged;
    }
    let folder = |names: [&str; 2]| FakeFlash::with_files(names.map(|name| (name.into(), bytes.clone())));
    let has_keys = Shelf::new(folder(["shelf-a", "shelf-b"])).read().is_ok_and(|it| !it.keys.is_empty());
    let roll = Store::open(folder(["journal-a", "journal-b"])).roll();
    export_all(&roll);
    has_keys || roll.attempt_count() > 0 || !roll.class(None).is_empty()
}

fn length_and_checksum(body: &[u8]) -> Vec<u8> {
    [body.len() as u32, crc32fast::hash(body)].map(u32::to_le_bytes).concat()
}

/// Each envelope is made to reach to the next marker.
fn with_sound_envelopes(bytes: &[u8]) -> Vec<u8> {
    let mut starts = Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at..].starts_with(MARKER)));
    // A backup's files follow its journal, so the last envelope keeps its own length if that fits.
    let own_end = starts.last().and_then(|&last| {
        let length = u32::from_le_bytes(*bytes.get(last + 8..)?.first_chunk()?);
        Some(last + ENVELOPE_HEADER + length as usize)
    });
    starts.push(own_end.unwrap_or(usize::MAX).min(bytes.len()));
    let mut bytes = bytes.to_vec();
    for span in starts.windows(2) {
        if let Some((header, payload)) = bytes[span[0]..span[1]].split_at_mut_checked(ENVELOPE_HEADER) {
            header[8..16].copy_from_slice(&length_and_checksum(payload));
            let checksum = crc32fast::hash(&header[..16]);
            header[16..].copy_from_slice(&checksum.to_le_bytes());
        }
    }
    bytes
}

fn export_all(roll: &Roll) {
    let _ = export::attempts_csv(roll, &[], None, sink());
    let _ = export::attempts_json(roll, &[], None, sink());
    for term in roll.terms().into_iter().take(3) {
        let class = roll.class_in(term, None);
        let _ = export::hours_csv(roll, &class, sink());
        let _ = export::gradebooks(roll, Columns::Assignments(NOW), &class);
        let _ = export::gradebooks(roll, Columns::Levels(&[]), &class);
        ClassReport { roll, catalog: &[], class: &class, title: "", now: NOW, zone: &TimeZone::UTC }.page();
    }
}
