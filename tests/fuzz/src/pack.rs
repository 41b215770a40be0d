//! What is signed: a pack in any format with the checks of its install, a program update, and a key's file.

use content::Pack;
use content::release::program::Program;
use content::release::{PublicKey, Release, SecretKey};

const PACK_HEADER: usize = 46;
const SIGNATURE: usize = 64;

fn key() -> SecretKey {
    SecretKey::from_seed(&[1; 32])
}

/// A pack's seed is its format in one byte, and then its body.
pub fn seeds() -> Vec<Vec<u8>> {
    let body = |format: u8| {
        let pack = crate::file(&format!("content/tests/format-{format}.pack"));
        [&[format], &pack[PACK_HEADER..pack.len() - SIGNATURE]].concat()
    };
    let program = Program { version: "1.2.3", executable: b"program" }.sign(&key()).expect("a small program");
    vec![body(2), body(3), body(4), program, format!("tradebench-public-key-1 {}", key().public()).into()]
}

pub fn read(bytes: &[u8]) -> bool {
    let trusted = [key().public()];
    match bytes {
        [format @ 2..=4, body @ ..] => {
            let signed = key().seal_as((*format).into(), body).unwrap_or_default();
            Release::open(&signed, &trusted).and_then(|release| release.over(&Pack::default())).is_ok()
        }
        _ => {
            let is_key = PublicKey::read(&crate::folder_with("key", bytes).path().join("key")).is_ok();
            is_key | Program::open(bytes, &trusted).is_ok() | Release::open(bytes, &trusted).is_ok()
        }
    }
}
