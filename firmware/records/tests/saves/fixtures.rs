//! Records and folders that the tests share. An attempt is told from the others by its seed.

use board::flash::FakeFlash;

use crate::records::*;

pub const A: &str = "journal-a";
pub const B: &str = "journal-b";
pub const ADA_ID: StudentId = StudentId(uuid::Uuid::from_bytes([0xAD; 16]));
pub const ADA: Student = Student::Id(ADA_ID);
pub const NOON: ClockReading = ClockReading { unix_ms: 1_800_014_400_000, evidence: Evidence::Synchronized };

pub fn body(level: &str, score: u32, seed: u64) -> AttemptBody {
    AttemptBody { level: level.into(), score, seed, ..AttemptBody::default() }
}

/// An attempt with a mistake of `padding` letters.
pub fn attempt(student: Student, seed: u64, padding: usize) -> Draft {
    let mut body = body("cb-01", 1000, seed);
    body.mistakes.push(Mistake { phase: 0, code: "padding".into(), text: "x".repeat(padding) });
    draft(Change::Attempt(student, body))
}

pub fn draft(change: Change) -> Draft {
    Draft::new(change, NOON)
}

pub fn seeds(attempts: impl Iterator<Item = Attempt>) -> Vec<u64> {
    attempts.map(|attempt| attempt.body.seed).collect()
}

pub fn seeds_after_restart(disk: &FakeFlash) -> Vec<u64> {
    seeds(Store::open(disk.clone()).attempts())
}

/// A folder of the guest's attempts, with seeds from 0.
pub fn folder(attempts: u64, padding: usize) -> FakeFlash {
    let disk = FakeFlash::default();
    let drafts: Vec<_> = (0..attempts).map(|seed| attempt(Student::Guest, seed, padding)).collect();
    Store::open(disk.clone()).write(&drafts).unwrap();
    disk
}

pub fn folder_of(a: &[u8], b: &[u8]) -> FakeFlash {
    FakeFlash::with_files([(A.into(), a.to_vec()), (B.into(), b.to_vec())])
}

pub fn journal(disk: &FakeFlash) -> Vec<u8> {
    disk.files().remove(A).unwrap()
}

pub fn contains(haystack: &[u8], needle: &[u8]) -> bool {
    haystack.windows(needle.len()).any(|it| it == needle)
}

/// A frame as `docs/saves.md` describes it.
pub fn frame(kind: u16, version: u16, payload: &[u8]) -> Vec<u8> {
    let mut bytes = b"\xF7TBJ".to_vec();
    bytes.extend(kind.to_le_bytes());
    bytes.extend(version.to_le_bytes());
    bytes.extend((payload.len() as u32).to_le_bytes());
    bytes.extend(crc32fast::hash(payload).to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes.extend(payload);
    bytes
}

/// A record as a later version might write it, with a UUID of 16 `id` bytes.
pub fn future_record(kind: u16, version: u16, id: u8, owner: Option<Student>) -> Vec<u8> {
    let uuid = uuid::Uuid::from_bytes([id; 16]);
    let stamp = (uuid, uuid, 1_u64, (0_u64, false), owner);
    let payload = postcard::to_stdvec(&(stamp, 99_u8, "from the future")).unwrap();
    frame(kind, version, &payload)
}
