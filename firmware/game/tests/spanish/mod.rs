//! For tests that read the content as a student would see it.

use std::sync::Arc;

use content::Pack;
use words::Language;

pub fn language(pack: &Pack) -> Option<Arc<Language>> {
    let spanish = &pack.translations["es"];
    Some(Arc::new(Language::new("es", &spanish.messages, spanish.phrases.clone())))
}

/// Of an author's text, in the language in use.
pub fn shown_length(english: &str) -> usize {
    words::translated(english).chars().count()
}
