//! Puts a finding into words: those of the language in use if it has them, and otherwise the English.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::Argument;
use crate::language::{self, translation_of};

include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub(crate) type Bundle = FluentBundle<FluentResource>;

/// It is parsed when the first of its messages is needed.
struct File {
    name: &'static str,
    source: &'static str,
    parsed: OnceLock<Bundle>,
}

impl File {
    const fn new(name: &'static str, source: &'static str) -> Self {
        Self { name, source, parsed: OnceLock::new() }
    }
}

/// The name and the text of each English file.
pub fn english_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.iter().map(|file| (file.name, file.source))
}

pub(crate) fn english_file(name: &str) -> &'static str {
    FILES.iter().find(|file| file.name == name).map_or("", |file| file.source)
}

pub(crate) fn bundle(tag: &str, source: String) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // The font has no glyphs for the marks that would set off each argument.
    bundle.set_use_isolating(false);
    // An author's words are translated as they are printed, so a key still selects its variant.
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::String(text) => translation_of(text),
        _ => None,
    }));
    let resource = FluentResource::try_new(source);
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    bundle
}

/// Text that is printed just as it is.
#[derive(Clone, Debug, PartialEq)]
struct Finished(String);

impl FluentType for Finished {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.0.clone().into()
    }

    fn as_string_threadsafe(&self, _: &intl_memoizer::concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.0.clone().into()
    }
}

/// The message with this code. For a code that is not written in Rust, such as a screen's or a stored one.
pub fn sentence(code: &str, arguments: &[(&str, Argument)]) -> String {
    let finished = |text| FluentValue::Custom(Box::new(Finished(text)));
    let mut values = FluentArgs::with_capacity(arguments.len());
    for (name, argument) in arguments {
        match argument {
            Argument::Number(number) => values.set(*name, *number),
            Argument::Text(text) => values.set(*name, text.as_str()),
            Argument::Verbatim(text) => values.set(*name, finished(text.clone())),
            Argument::Finding(inner) => values.set(*name, finished(sentence(inner.code, &inner.arguments))),
        }
    }
    let file_name = code.split_once('-').map_or("", |(name, _)| name);
    let translated = language::in_use().and_then(|it| written(it.bundle(file_name)?, code, &values));
    if let Some((text, Soundness::Whole)) = translated {
        return text;
    }
    let file = FILES.iter().find(|file| file.name == file_name);
    let english = file.map(|file| file.parsed.get_or_init(|| bundle("en-US", file.source.into())));
    english.and_then(|bundle| written(bundle, code, &values)).map_or_else(|| code.into(), |(text, _)| text)
}

/// The sentence for a code and its [`crate::Finding::flat_arguments`], as a record keeps them.
pub fn stored_sentence(code: &str, flat: &[(String, String)]) -> String {
    let mut arguments = Vec::new();
    for (name, value) in flat.iter().filter(|(name, _)| !name.contains('.')) {
        arguments.push(match name.split_once(':') {
            Some((name, "finding")) => {
                let own = |(key, value): &(String, String)| {
                    Some((key.strip_prefix(name)?.strip_prefix('.')?.to_owned(), value.clone()))
                };
                let inner = Vec::from_iter(flat.iter().filter_map(own));
                (name, Argument::Verbatim(stored_sentence(value, &inner)))
            }
            Some((name, _)) => (name, Argument::Number(value.parse().unwrap_or_default())),
            None => (name.as_str(), Argument::from(value)),
        });
    }
    sentence(code, &arguments)
}

pub(crate) enum Soundness {
    Whole,
    /// It asks for an argument or another message that is not there.
    Gapped,
}

pub(crate) fn written(bundle: &Bundle, code: &str, values: &FluentArgs<'_>) -> Option<(String, Soundness)> {
    let (mut text, mut errors) = (String::new(), Vec::new());
    bundle.write_pattern(&mut text, bundle.get_message(code)?.value()?, Some(values), &mut errors).ok()?;
    Some((text, if errors.is_empty() { Soundness::Whole } else { Soundness::Gapped }))
}
