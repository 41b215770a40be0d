//! `translations/LANGUAGE`: Fluent files for the screens, and TOML files for the texts of levels and kinds.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::text::{self, has_extension, stem};
use super::{Diagnostic, Prose, SourceFile};
use crate::{Problem, Translation};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PhraseFile {
    #[serde(default)]
    pub texts: Vec<Phrase>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    pub english: String,
    /// Empty until it has been translated.
    #[serde(default)]
    pub translation: String,
}

/// One language's files, as far as they could be read.
pub struct LanguageFolder {
    pub tag: String,
    pub path: PathBuf,
    /// Each with its text.
    pub message_files: Vec<(PathBuf, String)>,
    pub phrase_files: Vec<SourceFile<PhraseFile>>,
}

impl LanguageFolder {
    /// Other files, such as a glossary, are the translator's own.
    pub(super) fn read(
        tag: String,
        path: PathBuf,
        files: &[PathBuf],
        problems: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut folder = Self { tag, path, message_files: Vec::new(), phrase_files: Vec::new() };
        for file in files {
            if has_extension(file, "ftl") {
                let source = text::read(file).map_err(|problem| problems.push(problem));
                folder.message_files.extend(source.map(|source| (file.clone(), source)));
            } else if has_extension(file, "toml") {
                folder.phrase_files.extend(SourceFile::read(file, problems, |_, _| {}));
            }
        }
        problems.extend(folder.faults());
        folder
    }

    /// Every entry that has a translation, with a way to point at it.
    pub fn phrases(&self) -> impl Iterator<Item = (&Phrase, impl Fn(String) -> Option<Diagnostic>)> {
        let all = self.phrase_files.iter().flat_map(|file| {
            file.value.texts.iter().enumerate().map(move |(index, phrase)| {
                (phrase, move |cause: String| file.locate(Problem::new(format!("texts/{index}"), cause)))
            })
        });
        all.filter(|(phrase, _)| !phrase.translation.trim().is_empty())
    }

    fn faults(&self) -> Vec<Diagnostic> {
        let (mut faults, mut seen) = (Vec::new(), BTreeMap::new());
        for (Phrase { english, translation }, locate) in self.phrases() {
            if formulas(english) != formulas(translation) {
                faults.extend(locate(
                    "the translation's {formulas} are not those of the English; copy them".into(),
                ));
            }
            if let Some(other) = seen.insert(english, translation).filter(|&other| other != translation) {
                faults.extend(locate(format!(
                    "this English is also translated as `{other}`; keep one of the two"
                )));
            }
        }
        faults
    }

    /// The entries whose English is nowhere in `prose`, nor known to the content that this is laid over.
    pub fn stale(&self, prose: &[Prose], is_known: impl Fn(&str) -> bool) -> Vec<Diagnostic> {
        let texts = BTreeSet::from_iter(prose.iter().flat_map(|it| &it.texts).map(|(_, text)| text));
        let stale = self.phrases().filter(|(it, _)| !texts.contains(&it.english) && !is_known(&it.english));
        let advice = "no level has this English any more; translate the new wording, and take this out";
        stale.filter_map(|(_, locate)| locate(format!("stale in `{}`: {advice}", self.tag))).collect()
    }

    /// The translations as they are written, by their English.
    pub fn written(&self) -> BTreeMap<String, String> {
        self.phrases().map(|(phrase, _)| (phrase.english.clone(), phrase.translation.clone())).collect()
    }

    pub(super) fn finish(self, prose: &[Prose]) -> Translation {
        let written = self.written();
        let mut phrases = written.clone();
        for prose in prose {
            prose.translate(&written, &mut phrases);
        }
        let named = |(file, source): (PathBuf, String)| (message_file_name(&file), source);
        Translation {
            messages: self.message_files.into_iter().map(named).collect(),
            phrases: Arc::new(phrases),
        }
    }
}

/// The first word of the codes in it.
pub fn message_file_name(file: &Path) -> String {
    stem(file).to_lowercase()
}

fn formulas(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

impl PhraseFile {
    pub fn to_toml(&self) -> Result<String, toml::ser::Error> {
        toml::to_string(self)
    }
}
