//! What an instructor types, and what they are told when it is wrong.

use std::fs;
use std::path::Path;

use content::Pack;

use crate::{PACK, flow_of, item};

const ID: &str = "fix-easy-plumbing-trap-fault";

/// Reads the item's own file after `edit`, in a folder called `name`.
fn read(name: &str, edit: impl Fn(String) -> String) -> Result<Pack, String> {
    let file = format!("levels/{ID}.toml");
    let source = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content").join(&file));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(folder.join("levels")).unwrap();
    fs::write(folder.join(file), edit(source.unwrap())).unwrap();
    content::source::read_folder(&folder, &PACK.art).map_err(|error| error.to_string())
}

#[test]
fn case_spacing_and_fractions_are_free() {
    let pack = read("flow-spelling", |text| {
        text.replace("p-trap 1.5 left", "P-Trap  1-1/2, Left")
            .replace("pipe 1.5", "PIPE 1½")
            .replace(". .", "..")
    });
    assert_eq!(flow_of(&pack.unwrap().levels[0]).unwrap().answer(), item(ID).answer());
}

#[test]
fn every_item_survives_a_pack() {
    let levels = Vec::from_iter(PACK.levels.iter().filter(|level| flow_of(level).is_some()).cloned());
    let pack = Pack { levels, art: PACK.art.clone(), ..Pack::default() };
    assert!(Pack::from_bytes(&pack.to_bytes().unwrap()).unwrap().levels == pack.levels);
}

#[test]
fn a_slip_is_named_with_its_line() {
    for (right, wrong, message) in [
        ("s p p t", "s p ? t", ":17: `?` at E2 is not in the `key`"),
        ("s p p t", "s p t", ":17: row 2 has 7 squares, and row 1 has 8"),
        ("s p p x . .", "s p p x . #", ":24: `found` must match `map`"),
        ("floor = 3", "floor = 9", ":15: `floor` is 9; it must be from 1 to 5"),
        ("pipe 1.5 left", "pipe 1.75 left", ":36: `1.75` is not one of the sizes 1.25, 1.5, 2, 3, 4"),
        ("pipe 1.5 left", "pipe 1.5 up", ":36: `pipe 1½` must be followed by one of `right`, `left`, `down`"),
        ("pipe 1.5 left", "duct 6 left", ":36: `duct 6` belongs to the other trade"),
        ("\"laundry-tub\"", "\"bidet\"", ":33: `bidet` is not one of lavatory,"),
        ("\"laundry-tub\"", "\"pipe 2 down\"", ":17: a map needs fixtures"),
        ("\"s-trap 1.5\"", "\"reducer 8x10\"", ":16: `reducer` takes two sizes, larger first"),
    ] {
        let error = read("flow-slips", |text| text.replace(right, wrong)).unwrap_err();
        assert!(error.contains(&format!("{ID}.toml{message}")), "{error}");
    }
}
