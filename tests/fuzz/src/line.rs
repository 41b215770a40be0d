//! What comes a line at a time: typed secrets and codes, text to be read aloud, and a request to the system helper.

use std::io;

use board::system::{Machine, serve};
use jiff::Timestamp;
use records::{JobCode, Passphrase, Pin};
use words::Pronouncer;

const SEEDS: [&str; 6] = [
    "4821",
    "correct horse battery staple",
    "Run 14/2 NM-B 1 1/4\" back, at 120 V and 0.5 Ω, 2'-6 3/16\" from the #12 AWG",
    r#"{"set-clock": {"unix_s": 1800000000}}"#,
    r#"{"find-networks": "US"}"#,
    r#"{"join-wifi": {"name": "Shop", "password": "long enough", "country": "US"}}"#,
];

/// It does nothing, and every program prints the input, so the readers of their output get it too.
struct Echo<'a>(&'a str);

impl Machine for Echo<'_> {
    fn run(&mut self, _: &str, _: &[&str]) -> io::Result<String> {
        Ok(self.0.to_owned())
    }

    fn set_clock(&mut self, _: Timestamp) -> io::Result<()> {
        Ok(())
    }

    fn set_clock_chip(&mut self, _: Timestamp) -> io::Result<()> {
        Ok(())
    }

    fn put_profile(&mut self, _: Option<&str>) -> io::Result<()> {
        Ok(())
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    SEEDS.map(Vec::from).into()
}

pub fn read(bytes: &[u8]) -> bool {
    let (text, mut answer) = (String::from_utf8_lossy(bytes), Vec::new());
    serve(bytes, &mut answer, &mut Echo(&text)).expect("an answer");
    answer.starts_with(br#"{"Ok""#)
        | text.parse::<Pin>().is_ok()
        | text.parse::<JobCode>().is_ok()
        | text.parse::<Passphrase>().is_ok()
        | (Pronouncer::in_use().spoken(&text) != text)
}
