//! The pack format, against its golden file.

use std::path::Path;

use tradebench_content::source::read_folder;
use tradebench_content::{ArtLibrary, Pack, PackError};

const FORMAT_1: &[u8] = include_bytes!("format-1.pack");

fn read(folder: &str) -> Pack {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    read_folder(&folder, &ArtLibrary::default()).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn a_format_1_pack_opens_whole() {
    let pack = Pack::from_bytes(FORMAT_1).unwrap();
    assert_eq!(pack, read("tests/sample"));
    let challenge = pack.levels[0].challenge().unwrap();
    assert_eq!((challenge.wires[0].feet, challenge.faults[0].add[0].joint_ohms), (12.5, 1.5));
    assert_eq!(
        challenge.devices.keys().map(|name| name.as_str()).collect::<Vec<_>>(),
        ["panel", "box", "fan"]
    );
}

#[test]
fn the_built_in_content_survives_packing() {
    let sources = read(".");
    assert_eq!(Pack::from_bytes(&sources.to_bytes().unwrap()), Ok(sources));
}

#[test]
fn a_damaged_or_newer_pack_is_refused() {
    for index in 0..FORMAT_1.len() {
        let mut flipped = FORMAT_1.to_vec();
        flipped[index] ^= 0x10;
        assert!(
            Pack::from_bytes(&flipped).is_err() && Pack::from_bytes(&FORMAT_1[..index]).is_err(),
            "byte {index}"
        );
    }
    assert_eq!(Pack::from_bytes(b"TBPK\x05\0\0\0\0\0"), Err(PackError::Newer(5)));
    assert_eq!(Pack::from_bytes(b"PK\x03\x04"), Err(PackError::NotAPack));
}

#[test]
fn a_picture_carries_the_parts_that_it_draws() {
    let svg = read("tests/sample").art.compose(&"help/dot".into()).unwrap();
    assert!(svg.contains("<g id=\"part-dot\"><svg") && svg.contains("<circle"), "{svg}");
}
