//! What a technician writes, and what a record store answers.

use std::path::Path;

use board::config::BoardConfig;
use board::setup_file::SetupFile;
use records::xapi::{Answer, CONFIG_FILE, Config};

const SETUP: &str =
    "name = “Bench 2”\npin = 4821\ntime_zone = America/Denver\ntrust = [\"a.pub\", 'b.pub']\n";
const STORE: &str = r#"{"endpoint": "https://lrs.school.example/xapi", "key": "k", "secret": "s"}"#;
const ANSWER: &str = r#"{"statements": [{"id": "10101010-1010-1010-1010-101010101010",
    "stored": "2027-01-15T09:00:00Z", "object": {"objectType": "StatementRef"}}], "more": "/xapi/next"}"#;

pub fn seeds() -> Vec<Vec<u8>> {
    [SETUP, STORE, ANSWER].map(Vec::from).into_iter().chain([crate::file("board/reference.toml")]).collect()
}

pub fn read(bytes: &[u8]) -> bool {
    let folder = crate::folder_with(CONFIG_FILE, bytes);
    let setup = SetupFile::find(&folder.path().join(CONFIG_FILE));
    setup.is_ok_and(|file| file.is_some_and(|file| file.problems.is_empty()))
        | BoardConfig::parse(Path::new("board.toml"), &String::from_utf8_lossy(bytes)).is_ok()
        | Config::load(folder.path()).is_ok()
        | Answer::parse(bytes).is_ok()
}
