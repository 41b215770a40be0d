//! Compiles the built-in levels and art into the pack that the binary carries.

use std::error::Error;
use std::path::Path;
use std::{env, fs, process};

fn compile() -> Result<(), Box<dyn Error>> {
    let sources = Path::new("../../content");
    for folder in ["levels", "devices", "art"] {
        println!("cargo::rerun-if-changed={}", sources.join(folder).display());
    }
    let pack = content::source::read_folder(sources, &content::ArtLibrary::default())?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("built-in.pack"), pack.to_bytes()?)?)
}

fn main() {
    if let Err(error) = compile() {
        eprintln!("{error}");
        process::exit(1);
    }
}
