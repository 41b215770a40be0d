//! Lists the catalog's files, so that a new one needs no Rust.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=en");
    let mut names = Vec::new();
    for entry in fs::read_dir("en")? {
        if let Some(name) = entry?.file_name().to_string_lossy().strip_suffix(".ftl") {
            names.push(name.to_owned());
        }
    }
    names.sort();

    let mut list = format!("static FILES: [File; {}] = [\n", names.len());
    for name in names {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/en/{name}.ftl")"#);
        writeln!(list, "    File::new({name:?}, include_str!({path})),")?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), list + "];\n")?;
    Ok(())
}
