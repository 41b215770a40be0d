//! What a pack carries of one language other than English.

use std::collections::BTreeMap;
use std::sync::Arc;

/// The languages that one pack may carry.
pub const MAX_LANGUAGES: usize = 16;

/// By the language's tag, such as `es`.
pub type Translations = BTreeMap<String, Translation>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Translation {
    /// The Fluent files of the screens and findings, each with its name. A later one adds to an earlier.
    pub messages: Vec<(String, String)>,
    /// Authors' texts by their English, with every set of a level's numbers filled in.
    pub phrases: Arc<BTreeMap<String, String>>,
}

/// For each language its tag, its messages and its phrases. Frozen.
pub(crate) type StoredTranslations = Vec<(String, Vec<(String, String)>, BTreeMap<String, String>)>;

impl Translation {
    pub(crate) fn overlay(&mut self, top: Self) {
        self.messages.extend(top.messages);
        Arc::make_mut(&mut self.phrases).extend(Arc::unwrap_or_clone(top.phrases));
    }

    /// Leaves out what `base` already has, word for word.
    pub(crate) fn subtract(&mut self, base: &Self) {
        self.messages.retain(|file| !base.messages.contains(file));
        Arc::make_mut(&mut self.phrases).retain(|english, own| base.phrases.get(english) != Some(own));
    }
}

/// Two or three letters and perhaps a region, as in `es` or `pt-br`. English is not a translation.
pub fn is_language_tag(tag: &str) -> bool {
    let is_part = |part: &str, longest| {
        (2..=longest).contains(&part.len())
            && part.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit())
    };
    let (language, region) = tag.split_once('-').unwrap_or((tag, "us"));
    language != "en" && is_part(language, 3) && is_part(region, 4)
}

pub(crate) fn store(translations: &Translations) -> StoredTranslations {
    let stored =
        |(tag, it): (&String, &Translation)| (tag.clone(), it.messages.clone(), (*it.phrases).clone());
    translations.iter().map(stored).collect()
}

/// None if there are too many, or a tag is not one.
pub(crate) fn restore(stored: StoredTranslations) -> Option<Translations> {
    if stored.len() > MAX_LANGUAGES || !stored.iter().all(|(tag, ..)| is_language_tag(tag)) {
        return None;
    }
    let restored = |(tag, messages, phrases)| (tag, Translation { messages, phrases: Arc::new(phrases) });
    Some(stored.into_iter().map(restored).collect())
}
