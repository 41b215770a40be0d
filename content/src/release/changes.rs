//! What an install or a rollback changes for the people who play.

use std::collections::BTreeSet;

use crate::{Level, Pack};

/// Levels are given by title.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub added: Vec<String>,
    pub changed: Vec<String>,
    pub hidden: Vec<String>,
    /// Built-in levels that come out of hiding.
    pub restored: Vec<String>,
    /// How many pictures are added, redrawn or dropped.
    pub pictures: usize,
    /// The tags of the languages whose translation is added, changed or dropped.
    pub languages: Vec<String>,
}

impl Changes {
    pub fn between(before: &Pack, after: &Pack, built_in: &Pack) -> Self {
        let mut changes = Self::default();
        for level in &after.levels {
            let list = match before.level(&level.id) {
                Some(old) if old == level => continue,
                Some(_) => &mut changes.changed,
                None if built_in.level(&level.id).is_some() => &mut changes.restored,
                None => &mut changes.added,
            };
            list.push(level.title.clone());
        }
        let gone = |level: &&Level| after.level(&level.id).is_none();
        changes.hidden = before.levels.iter().filter(gone).map(|level| level.title.clone()).collect();
        let names: BTreeSet<_> = before.art.names().chain(after.art.names()).collect();
        changes.pictures =
            names.into_iter().filter(|name| before.art.files.get(name) != after.art.files.get(name)).count();
        let tags: BTreeSet<_> = before.translations.keys().chain(after.translations.keys()).collect();
        let differs = |tag: &&String| before.translations.get(*tag) != after.translations.get(*tag);
        changes.languages = tags.into_iter().filter(differs).cloned().collect();
        changes
    }

    /// A line for each kind of change, such as "Added: Porch Light, Shop Fan".
    pub fn lines(&self) -> Vec<String> {
        let lists = [
            ("Added", &self.added),
            ("Changed", &self.changed),
            ("Hidden", &self.hidden),
            ("Restored", &self.restored),
            ("Translations changed", &self.languages),
        ];
        let mut lines: Vec<_> = lists
            .iter()
            .filter(|(_, titles)| !titles.is_empty())
            .map(|(kind, titles)| format!("{kind}: {}", titles.join(", ")))
            .collect();
        if self.pictures > 0 {
            lines.push(format!("Pictures changed: {}", self.pictures));
        }
        if lines.is_empty() {
            lines.push("No level or picture changes".into());
        }
        lines
    }
}
