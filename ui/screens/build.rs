//! Compiles `slint/app.slint`, after listing the screens for it, so that a new screen needs only its own file.
//!
//! Each `export component NameScreen` in `slint/screens` becomes `Screen.name`, and is mounted while that is the
//! current screen. Each `export global` there is exported to Rust.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs, io};

const SCREENS: &str = "slint/screens";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SCREENS}");
    let (source, out) = (PathBuf::from(env::var("CARGO_MANIFEST_DIR")?), PathBuf::from(env::var("OUT_DIR")?));
    let (screens, globals) = list_screens(&source.join(SCREENS))?;
    write_backdated(&out.join("all-screens.slint"), &screens)?;
    write_backdated(&out.join("all-globals.slint"), &globals)?;
    let config = slint_build::CompilerConfiguration::new().with_include_paths(vec![out, source]);
    Ok(slint_build::compile_with_config("slint/app.slint", config)?)
}

/// Slint has Cargo watch the file, so it is dated long ago: a fresh date would start a second build.
fn write_backdated(path: &Path, text: &str) -> io::Result<()> {
    let mut file = fs::File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000))
}

/// The Slint that mounts the screens, and the Slint that exports their globals.
fn list_screens(folder: &Path) -> io::Result<(String, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".slint") && !name.starts_with('.') {
            files.push(name);
        }
    }
    files.sort();
    let (mut imports, mut names, mut mounts) = (String::new(), Vec::new(), String::new());
    let mut globals = String::new();
    for file in files {
        let text = fs::read_to_string(folder.join(&file))?;
        for global in declared(&text, "export global ") {
            globals += &format!("export {{ {global} }} from \"{SCREENS}/{file}\";\n");
        }
        for component in declared(&text, "export component ") {
            let Some(name) = component.strip_suffix("Screen").map(kebab_case) else { continue };
            imports += &format!("import {{ {component} }} from \"{SCREENS}/{file}\";\n");
            mounts +=
                &format!("    if screen == Screen.{name}: {component} {{ width: 100%; height: 100%; }}\n");
            names.push(name);
        }
    }
    let names = names.join(", ");
    let screens = format!(
        "{imports}export enum Screen {{ {names} }}\n\
         export component AllScreens {{\n    in property <Screen> screen;\n{mounts}}}\n"
    );
    Ok((screens, globals))
}

/// The name after `keywords`, on each line that starts with them.
fn declared<'a>(text: &'a str, keywords: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(move |line| line.strip_prefix(keywords)?.split([' ', '{']).next())
}

fn kebab_case(name: &str) -> String {
    let mut kebab = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !kebab.is_empty() {
            kebab.push('-');
        }
        kebab.push(letter.to_ascii_lowercase());
    }
    kebab
}
