//! The English messages. Each file is parsed when the first of its messages is needed.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::{Argument, Finding};

include!(concat!(env!("OUT_DIR"), "/files.rs"));

struct File {
    name: &'static str,
    source: &'static str,
    parsed: OnceLock<FluentBundle<FluentResource>>,
}

impl File {
    const fn new(name: &'static str, source: &'static str) -> Self {
        Self { name, source, parsed: OnceLock::new() }
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.parsed.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec!["en-US".parse().unwrap_or_default()]);
            // The font has no glyphs for the marks that would set off each argument.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}

pub(crate) fn sentence(finding: &Finding) -> String {
    look_up(finding).unwrap_or_else(|| finding.code.into())
}

fn look_up(finding: &Finding) -> Option<String> {
    let (file_name, _) = finding.code.split_once('-')?;
    let bundle = FILES.iter().find(|file| file.name == file_name)?.bundle();
    let pattern = bundle.get_message(finding.code)?.value()?;
    let mut arguments = FluentArgs::with_capacity(finding.arguments.len());
    for (name, argument) in &finding.arguments {
        match argument {
            Argument::Number(number) => arguments.set(*name, *number),
            Argument::Text(text) => arguments.set(*name, text.as_str()),
            Argument::Finding(inner) => arguments.set(*name, sentence(inner)),
        }
    }
    Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
}
