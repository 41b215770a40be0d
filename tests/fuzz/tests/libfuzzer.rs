//! The harness that `HARNESS` names, under libFuzzer. `tests/fuzz/run` builds and starts it.
#![no_main]
#![allow(unsafe_code, reason = "libFuzzer's entry points are exported by name")]

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use tradebench_fuzz::{HARNESSES, Harness};

static HARNESS: LazyLock<&Harness> = LazyLock::new(|| {
    let name = env::var("HARNESS").unwrap_or_default();
    let names = HARNESSES.map(|it| it.name).join(", ");
    HARNESSES.iter().find(|it| it.name == name).unwrap_or_else(|| panic!("the harnesses are {names}"))
});

fn write_seeds() {
    let corpus = env::var("CORPUS").expect("CORPUS names a folder");
    for (number, seed) in (HARNESS.seeds)().into_iter().enumerate() {
        fs::write(Path::new(&corpus).join(format!("seed-{number}")), seed)
            .expect("the corpus can be written");
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |bytes: &[u8]| {
    (HARNESS.read)(bytes);
});
