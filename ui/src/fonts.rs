//! The screens' typeface, and the machine's own fonts for the scripts that it lacks.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use skrifa::{FontRef, MetadataProvider};
use slint::fontique_011::fontique::{Blob, Collection, FamilyId, GenericFamily};
use slint::fontique_011::shared_collection;

use crate::has_glyph;

/// Where to look on a Linux machine that has fonts but no fontconfig to list them.
const FONT_FOLDERS: [&str; 2] = ["/usr/share/fonts", "/usr/local/share/fonts"];

/// The machine's fonts are not opened until a text needs one.
#[derive(Default)]
struct Fallbacks {
    /// The machine's families, the most suitable first.
    families: Option<Vec<FamilyId>>,
    /// Those that Slint has been told to use, in the order in which it tries them.
    in_use: Vec<FamilyId>,
    covered: HashMap<char, bool>,
}

thread_local! {
    static FALLBACKS: RefCell<Fallbacks> = RefCell::default();
}

/// Inter also answers for every generic family, so a machine with no fonts still draws text.
pub(crate) fn register() {
    let mut collection = shared_collection();
    let families =
        collection.register_fonts(Blob::new(Arc::new(damascene_fonts_inter::INTER_VARIABLE)), None);
    for &generic in GenericFamily::all() {
        collection.set_generic_families(generic, families.iter().map(|&(family, _)| family));
    }
}

/// Whether the screens can draw this letter, with a font of the machine's if need be. That font is
/// then in use. It takes a [`crate::Display`] on this thread.
pub fn can_draw(letter: char) -> bool {
    // Joiners and variation selectors shape their neighbors, and need no glyph.
    let is_shaping =
        matches!(letter, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}');
    letter.is_ascii() || is_shaping || has_glyph(letter) || FALLBACKS.with_borrow_mut(|it| it.cover(letter))
}

impl Fallbacks {
    fn cover(&mut self, letter: char) -> bool {
        if let Some(&known) = self.covered.get(&letter) {
            return known;
        }
        let mut collection = shared_collection();
        let families = self.families.get_or_insert_with(|| machine_families(&mut collection));
        let found =
            self.in_use.iter().chain(families.iter()).copied().find(|&it| draws(&mut collection, it, letter));
        if let Some(family) = found.filter(|family| !self.in_use.contains(family)) {
            // Slint falls back on this generic family for whatever the font that it was asked for lacks.
            collection.append_generic_families(GenericFamily::SansSerif, [family].into_iter());
            self.in_use.push(family);
        }
        self.covered.insert(letter, found.is_some());
        found.is_some()
    }
}

fn machine_families(collection: &mut Collection) -> Vec<FamilyId> {
    let has_only_inter = collection.family_names().count() <= 1;
    if has_only_inter {
        collection.load_fonts_from_paths(FONT_FOLDERS);
    }
    let mut names: Vec<_> = collection.family_names().map(str::to_owned).collect();
    // A sans-serif face sits best beside Inter.
    names.sort_by_cached_key(|name| (name.contains("Mono"), !name.contains("Sans"), name.clone()));
    names.iter().filter_map(|name| collection.family_id(name)).collect()
}

/// The renderer takes outlines only, so a font of bitmaps does not count.
fn draws(collection: &mut Collection, family: FamilyId, letter: char) -> bool {
    let Some(info) = collection.family(family).and_then(|family| family.default_font().cloned()) else {
        return false;
    };
    let Some(bytes) = info.load(None) else { return false };
    let Ok(font) = FontRef::from_index(bytes.as_ref(), info.index()) else { return false };
    font.charmap().map(letter).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
}
