//! The languages of the content in force, besides English.

use std::sync::Arc;

use anyhow::{Context, Result};
use content::Pack;
use words::{ENGLISH, Language, finding};

#[derive(Default)]
pub struct Languages(Vec<Arc<Language>>);

impl Languages {
    pub fn of(pack: &Pack) -> Self {
        let all = pack.translations.iter();
        Self(all.map(|(tag, it)| Arc::new(Language::new(tag, &it.messages, it.phrases.clone()))).collect())
    }

    /// None for English, and for a language that this kiosk lacks.
    pub fn find(&self, tag: &str) -> Option<Arc<Language>> {
        self.0.iter().find(|language| language.tag() == tag).cloned()
    }

    pub fn all(&self) -> &[Arc<Language>] {
        &self.0
    }

    /// The tag and the name of each, English first.
    pub fn named(&self) -> Vec<(String, String)> {
        let english = words::in_english(|| finding!("language-name").to_string());
        let others = self.0.iter().map(|language| (language.tag().to_owned(), language.name()));
        [(ENGLISH.to_owned(), english)].into_iter().chain(others).collect()
    }

    /// The tag that somebody means by `es`, `ES`, `es_MX` or `Español`.
    pub fn understand(&self, written: &str) -> Result<String> {
        let (named, wanted) = (self.named(), written.to_lowercase().replace('_', "-"));
        let without_region = wanted.split('-').next().unwrap_or_default();
        let exact = named.iter().find(|(tag, name)| *tag == wanted || name.to_lowercase() == wanted);
        let found = exact.or_else(|| named.iter().find(|(tag, _)| tag == without_region));
        found.map(|(tag, _)| tag.clone()).with_context(|| {
            let tags = Vec::from_iter(named.iter().map(|(tag, _)| tag.as_str()));
            format!("there is no language `{written}`; this kiosk has {}", tags.join(", "))
        })
    }
}
