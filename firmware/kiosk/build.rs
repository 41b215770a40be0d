//! Compiles the built-in levels and art into the pack that the binary carries, and lists the shipped courses.

use std::error::Error;
use std::path::Path;
use std::{env, fs, process};

fn compile() -> Result<(), Box<dyn Error>> {
    let sources = Path::new("../../content");
    for folder in ["levels", "devices", "art", "translations", "courses"] {
        println!("cargo::rerun-if-changed={}", sources.join(folder).display());
    }
    let pack = content::source::read_folder(sources, &content::ArtLibrary::default())?;
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("courses.rs"), list_courses(&sources.join("courses"))?)?;
    let deflated = miniz_oxide::deflate::compress_to_vec(&pack.to_bytes()?, 3);
    Ok(fs::write(Path::new(&out).join("built-in.pack.deflated"), deflated)?)
}

/// A slice of each file's name and bytes, as Rust.
fn list_courses(folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "csv") {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            entries.push(format!("({name:?}, &{:?}),\n", fs::read(&path)?));
        }
    }
    entries.sort();
    Ok(format!("&[\n{}]\n", entries.concat()))
}

fn main() {
    if let Err(error) = compile() {
        eprintln!("{error}");
        process::exit(1);
    }
}
