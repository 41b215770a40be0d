//! A language other than English, and which language a thread speaks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::catalog::{self, Bundle};
use crate::entries::entries;
use crate::{finding, generated};

/// The tag of the language that everything is written in.
pub const ENGLISH: &str = "en";

thread_local! {
    static IN_USE: RefCell<Option<Arc<Language>>> = const { RefCell::new(None) };
}

pub struct Language {
    tag: String,
    files: BTreeMap<String, File>,
    phrases: Arc<BTreeMap<String, String>>,
}

#[derive(Default)]
struct File {
    /// A later message takes the place of an earlier one with its code.
    source: String,
    parsed: OnceLock<Bundle>,
}

impl Language {
    /// `messages` are Fluent files by name, and `phrases` are authors' texts by their English.
    pub fn new(tag: &str, messages: &[(String, String)], phrases: Arc<BTreeMap<String, String>>) -> Self {
        let mut files = BTreeMap::<_, File>::new();
        for (name, source) in messages {
            files.entry(name.clone()).or_default().source.extend([source, "\n\n"]);
        }
        Self { tag: tag.to_owned(), files, phrases }
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// What it calls itself, or else its tag.
    pub fn name(&self) -> String {
        let code = finding!("language-name").code;
        let name = self.bundle("language").and_then(|it| catalog::written(it, code, &Default::default()));
        name.map_or_else(|| self.tag.clone(), |(name, _)| name)
    }

    /// A stale message is left out, because the English may have been corrected since.
    pub(crate) fn bundle(&self, name: &str) -> Option<&Bundle> {
        let file = self.files.get(name)?;
        Some(file.parsed.get_or_init(|| {
            let english = entries(catalog::english_file(name));
            let mut source = String::new();
            for entry in entries(&file.source) {
                if !english.iter().any(|it| it.code == entry.code && entry.is_stale_against(it)) {
                    source.extend([entry.text, "\n"]);
                }
            }
            catalog::bundle(&self.tag, source)
        }))
    }

    fn phrase(&self, english: &str) -> Option<String> {
        if let Some(phrase) = self.phrases.get(english) {
            return Some(phrase.clone());
        }
        // A name that starts with a capital on its tag loses it inside a sentence.
        let (first, rest) = english.split_at_checked(1)?;
        if let Some(phrase) = self.phrases.get(&(first.to_uppercase() + rest)) {
            return Some(without_capital(phrase));
        }
        // A terminal is called by its device and then by what is stamped beside it, which is not translated.
        let (name, stamp) =
            english.rsplit_once(' ').filter(|(_, last)| !last.contains(char::is_lowercase))?;
        Some(format!("{} {stamp}", self.phrase(name)?))
    }
}

/// An abbreviation such as GFCI keeps its capitals.
fn without_capital(phrase: &str) -> String {
    let mut letters = phrase.chars();
    match letters.next() {
        Some(first) if !letters.as_str().starts_with(char::is_uppercase) => {
            first.to_lowercase().chain(letters).collect()
        }
        _ => phrase.to_owned(),
    }
}

pub(crate) fn in_use() -> Option<Arc<Language>> {
    IN_USE.with_borrow(Clone::clone)
}

/// From now on this thread's findings read in `language`, or with None in English. Returns the last one.
pub fn use_language(language: Option<Arc<Language>>) -> Option<Arc<Language>> {
    IN_USE.replace(language)
}

/// Runs `work` in `language`, or with None in English.
pub fn in_language<T>(language: Option<Arc<Language>>, work: impl FnOnce() -> T) -> T {
    let before = use_language(language);
    let result = work();
    use_language(before);
    result
}

/// For whatever is stored or judged, which must not depend on the language.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    in_language(None, work)
}

/// The tag of the language in use.
pub fn language_tag() -> String {
    in_use().map_or(ENGLISH.into(), |language| language.tag.clone())
}

pub(crate) fn translation_of(english: &str) -> Option<String> {
    in_use()?.phrase(english).or_else(|| generated::reworded(english))
}

/// An author's text in the language in use, or as it is if it has no translation.
pub fn translated(english: impl AsRef<str>) -> String {
    translation_of(english.as_ref()).unwrap_or_else(|| english.as_ref().to_owned())
}
