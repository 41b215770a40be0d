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

/// An envelope as `docs/stored-formats.md` describes it.
pub fn envelope(kind: u16, version: u16, payload: &[u8]) -> Vec<u8> {
    let mut bytes = b"\xF7TBJ".to_vec();
    bytes.extend(kind.to_le_bytes());
    bytes.extend(version.to_le_bytes());
    bytes.extend((payload.len() as u32).to_le_bytes());
    bytes.extend(crc32fast::hash(payload).to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes.extend(payload);
    bytes
}

/// The kind, version and payload of each envelope.
pub fn envelopes_of(mut rest: &[u8]) -> Vec<(u16, u16, Vec<u8>)> {
    let mut envelopes = Vec::new();
    while let Some((header, after)) = rest.split_first_chunk::<20>() {
        let [kind, version, len] = [4, 6, 8].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
        envelopes.push((kind, version, after[..len.into()].to_vec()));
        rest = &after[len.into()..];
    }
    envelopes
}

/// A record as a later version might write it, with a UUID of 16 `id` bytes.
pub fn future_record(kind: u16, version: u16, id: u8, owner: Option<Student>) -> Vec<u8> {
    let uuid = uuid::Uuid::from_bytes([id; 16]);
    let stamp = (uuid, uuid, 1_u64, (0_u64, false), owner);
    let payload = postcard::to_stdvec(&(stamp, 99_u8, "from the future")).unwrap();
    envelope(kind, version, &payload)
}

pub fn open(disk: &FakeFlash) -> Saves {
    Saves::start(store(disk), || {})
}

pub fn store(disk: &FakeFlash) -> Store {
    Store::open(disk.clone()).with_clock(|| NOON)
}

/// A row of a roster whose one identity column is the id.
pub fn row(given: &str, family: &str, school_id: &str) -> RosterRow {
    let columns = vec![("ID".into(), school_id.into())];
    let [given, family, school_id] = [given, family, school_id].map(String::from);
    RosterRow { given, family, school_id, columns, ..RosterRow::default() }
}

pub fn id(school_id: &str) -> StudentId {
    StudentId::from_school_id(school_id)
}

pub fn pupil(school_id: &str) -> Student {
    Student::Id(id(school_id))
}

/// A kiosk with José Núñez (id 1) and Bea O'Brien (id 2) in the section AM.
pub fn classroom() -> (FakeFlash, Store) {
    let disk = FakeFlash::default();
    let mut store = store(&disk);
    store.enroll(&[row("José", "Núñez", "1"), row("Bea", "O'Brien", "2")], Some("AM")).unwrap();
    (disk, store)
}

pub fn play(store: &mut Store, student: Student, body: AttemptBody) {
    store.write(&[draft(Change::Attempt(student, body))]).unwrap();
}

/// A kiosk whose clock reads this many minutes after noon.
pub fn store_at(disk: &FakeFlash, minutes: i64) -> Store {
    Store::open(disk.clone()).with_clock(move || after_noon(minutes))
}

pub fn after_noon(minutes: i64) -> ClockReading {
    ClockReading { unix_ms: NOON.unix_ms.saturating_add_signed(minutes * 60_000), evidence: Evidence::None }
}

/// Merges a journal as if it came in a backup whose erasures and term ends the instructor accepts.
pub fn merge(store: &mut Store, journal: &[u8]) -> Result<Changes, SaveError> {
    let body = postcard::to_stdvec(&((0_u64, false), uuid::Uuid::nil(), journal, 0_usize)).unwrap();
    store.merge(&Backup::read(&backup_file(&body))?, Accept::ALL)
}

pub fn merge_from(store: &mut Store, other: &mut Store, accept: Accept) -> Changes {
    store.merge(&Backup::read(&other.backup(&[]).unwrap()).unwrap(), accept).unwrap()
}

pub fn alerts(roll: &Roll) -> Vec<String> {
    roll.alerts().iter().map(Alert::to_string).collect()
}

pub fn dismiss(store: &mut Store) {
    let records = store.roll().alerts().into_iter().flat_map(|alert| alert.records).collect();
    store.edit(Edit::Dismiss(records)).unwrap();
}

pub fn names(profiles: Vec<Profile>) -> Vec<String> {
    profiles.iter().map(Profile::name).collect()
}

pub fn set_pin(holder: PinHolder, digits: &str) -> Edit {
    Edit::Pin(holder, Some(digits.parse().unwrap()))
}

pub fn job(code: &str) -> JobCode {
    code.parse().unwrap()
}

pub fn set_exam(codes: &[&str], tries: u8) -> Edit {
    let jobs = codes.iter().map(|code| job(code)).collect();
    Edit::Exam { section: "AM".into(), exam: Some(Exam { jobs, tries }) }
}

pub fn end_term(name: &str) -> Edit {
    Edit::EndTerm { name: name.into() }
}

pub fn refusal<T: std::fmt::Debug>(result: Result<T, SaveError>) -> Refusal {
    match result {
        Err(SaveError::Refused(refusal)) => refusal,
        other => panic!("{other:?}"),
    }
}

pub fn any_file_holds(disk: &FakeFlash, text: &str) -> bool {
    disk.files().values().any(|bytes| contains(bytes, text.as_bytes()))
}

/// All that kiosks with the same records must agree on, and that any export is made from.
pub fn shared_view(roll: &Roll) -> String {
    let mut view = format!("{:?}\n{:?}\n", roll.term(), Vec::from_iter(roll.attempts()));
    for term in roll.terms() {
        let class = roll.class_in(term, None);
        view += &format!("{} {class:?} {:?}\n", roll.term_name(term), roll.common_mistakes(&class));
        for it in class {
            let (progress, settings) = (roll.progress(it.student()), roll.student_settings(it.student()));
            view += &format!("{progress:?} {settings:?} {:?}\n", roll.exam_standing(it.id, "AM"));
            view += &format!("{:?} {:?}\n", roll.exam_tries(it.id, term), roll.exam_marks(&it));
        }
    }
    view + &format!("{:?} {:?}", roll.exam("AM"), roll.progress(Student::Guest))
}

/// A backup file around a body, as `docs/stored-formats.md` describes it.
pub fn backup_file(body: &[u8]) -> Vec<u8> {
    let [len, checksum] = [body.len() as u32, crc32fast::hash(body)].map(u32::to_le_bytes);
    [b"TBBACKUP\x01\x00", &len[..], &checksum, body].concat()
}
