//! Lists `devices/*.toml`, so that a new built-in kind of device needs no Rust.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=devices");
    let mut names = Vec::new();
    for entry in fs::read_dir("devices")? {
        let file = entry?.file_name();
        if let Some(name) = file.to_string_lossy().strip_suffix(".toml")
            && !name.starts_with('.')
        {
            names.push(name.to_owned());
        }
    }
    names.sort();
    let mut list = String::new();
    for name in names {
        let file = format!("/devices/{name}.toml");
        writeln!(list, "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {file:?}))),")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("kinds.rs"), format!("&[{list}]"))?)
}
