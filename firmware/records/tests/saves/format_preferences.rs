//! The bytes of a student's own settings, for ever.

use crate::fixtures::*;
use crate::records::*;

/// Spanish, each aid turned on, and then high contrast turned off. It was assembled from the format's
/// description, not by this crate. Never regenerate it.
const JOURNAL: &[u8] = include_bytes!("preferences-1.journal");

#[test]
fn every_preference_is_still_read() {
    let roll = store(&folder_of(JOURNAL, JOURNAL)).roll();
    let chosen = roll.preferences(pupil("42"));
    assert_eq!(chosen.language(), Some("es"));
    let aids = [Aid::LargeText, Aid::HighContrast, Aid::ReducedMotion, Aid::ReadAloud, Aid::LongerWait];
    assert_eq!(aids.map(|aid| chosen.has(aid)), [true, false, true, true, true]);
    assert_eq!(alerts(&roll), [""; 0]);
}
