//! What authors write. The first byte chooses which file of a pack the rest is.

use std::sync::Arc;

use content::ArtLibrary;
use content::source::{Folder, parse_job, parse_wall, read_circuit, read_design, read_wall};

/// Each name in a pack, and a sound file of that kind.
const FILES: [(&str, &str); 15] = [
    ("levels/a.toml", "content/levels/cb-15.toml"),
    ("levels/a.toml", "content/levels/tbo-04.toml"),
    ("levels/a.toml", "content/levels/lab-08.toml"),
    ("levels/a.toml", "content/levels/lab-t1.toml"),
    ("levels/a.toml", "content/levels/mc-07.toml"),
    ("levels/a.toml", "content/levels/fix-hard-plumbing-s-trap.toml"),
    ("levels/a.toml", "content/levels/frame-hard-bookcase.toml"),
    ("devices/a.toml", "content/devices/gfci.toml"),
    ("devices/a.toml", "content/devices/contactor.toml"),
    ("art/scenes/a.svg", "content/art/devices/gfci.svg"),
    ("pack.toml", "content/starter/pack.toml"),
    ("translations/es/a.toml", "content/translations/es/mc-01.toml"),
    ("translations/es/count.ftl", "content/translations/es/count.ftl"),
    ("alone.toml", "tests/fixtures/walls/four-way.toml"),
    ("alone.toml", "tests/fixtures/motor.toml"),
];

pub fn seeds() -> Vec<Vec<u8>> {
    FILES.iter().zip(0..).map(|((_, sound), place)| [vec![place], crate::file(sound)].concat()).collect()
}

pub fn read(bytes: &[u8]) -> bool {
    let Some((&choice, bytes)) = bytes.split_first() else { return false };
    let (name, _) = FILES[usize::from(choice) % FILES.len()];
    let scratch = crate::folder_with(name, bytes);
    if name == "alone.toml" {
        let file = scratch.path().join(name);
        // The last two read what another kiosk has stored.
        let text = String::from_utf8_lossy(bytes);
        return read_wall(&file, &[]).is_ok()
            | read_circuit(&file, &[]).is_ok()
            | read_design(&file, &[]).is_ok()
            | parse_wall(&text, &[]).is_some()
            | parse_job(&text, &[]).is_some();
    }
    let folder = Folder::read(scratch.path(), &ArtLibrary::default());
    for (_, source) in folder.languages.iter().flat_map(|language| &language.message_files) {
        words::review("count", source);
        let language = words::Language::new("es", &[("count".into(), source.clone())], Arc::default());
        words::in_language(Some(language.into()), || words::sentence("count-wires", &[("count", 2.into())]));
    }
    // With no built-in art, a level is never sound, but it has been through every check.
    let is_understood = !folder.levels.is_empty() || !folder.prose.is_empty();
    folder.finish().is_ok() || is_understood
}
