//! Translations: the format that carries them, and a level's numbers filled into them.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use tradebench_content::release::{Release, SecretKey};
use tradebench_content::source::read_folder;
use tradebench_content::{ArtLibrary, Manifest, Pack, PackError, Translation};

const FORMAT_4: &[u8] = include_bytes!("format-4.pack");
/// The name, the version and no hidden levels; no levels, art or kinds; then one language.
const BODY: &[u8] =
    b"\x03Lab\x01\0\0\0\0\x01\x02fr\x01\x03key\x11key-back = Retour\x01\x03Fan\x0bVentilateur";

fn key() -> SecretKey {
    SecretKey::from_seed(&[7; 32])
}

fn french() -> Release {
    let translation = Translation {
        messages: vec![("key".into(), "key-back = Retour".into())],
        phrases: Arc::new([("Fan".into(), "Ventilateur".into())].into()),
    };
    let pack = Pack { translations: [("fr".into(), translation)].into(), ..Pack::default() };
    Release::new(Manifest { name: "Lab".into(), version: 1, hide: Vec::new() }, pack, &Pack::default())
}

#[test]
fn a_format_4_pack_opens_whole() {
    assert_eq!((&FORMAT_4[..6], &FORMAT_4[46..FORMAT_4.len() - 64]), (&b"TBPK\x04\0"[..], BODY));
    assert_eq!(Release::open(FORMAT_4, &[key().public()]), Ok(french()));
    assert_eq!(french().sign(&key()).unwrap(), FORMAT_4);
}

#[test]
fn a_signature_does_not_excuse_a_bad_tag_or_bytes_left_over() {
    let bad_tag = [&BODY[..11], b"..", &BODY[13..]].concat();
    for body in [bad_tag, [BODY, b"\0"].concat()] {
        assert_eq!(
            Release::open(&key().seal_as(4, &body).unwrap(), &[key().public()]),
            Err(PackError::Damaged)
        );
    }
}

#[test]
fn what_is_built_in_is_left_out_of_a_pack() {
    let Release { manifest, pack } = french();
    assert_eq!(Release::new(manifest, pack.clone(), &pack).pack.translations, BTreeMap::new());
}

#[test]
fn every_set_of_numbers_is_filled_into_the_spanish() {
    let pack = read_folder(Path::new(env!("CARGO_MANIFEST_DIR")), &ArtLibrary::default()).unwrap();
    let phrases = &pack.translations["es"].phrases;
    // The label is "Out: {wires_out}", and the words of that list have translations of their own.
    assert!(phrases["Out: black, white, bare"].ends_with(": negro, blanco, desnudo"));
    assert!(phrases["Out: black, red, white, bare"].ends_with(": negro, rojo, blanco, desnudo"));
}
