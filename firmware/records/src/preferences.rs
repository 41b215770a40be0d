//! How a student wants to be shown things. These follow the student to every kiosk, and from term to term.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Frozen: add variants only at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Aid {
    LargeText,
    HighContrast,
    ReducedMotion,
    ReadAloud,
    /// Before an idle kiosk signs out.
    LongerWait,
}

/// One choice. Frozen: add variants only at the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Preference {
    /// By its tag, such as `es`.
    Language(String),
    Aid(Aid, bool),
}

/// The choices that have been made. What has not been chosen is left to the kiosk.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    language: Option<String>,
    aids: BTreeMap<Aid, bool>,
}

impl Aid {
    pub const ALL: [Self; 5] =
        [Self::LargeText, Self::HighContrast, Self::ReducedMotion, Self::ReadAloud, Self::LongerWait];

    /// Its name in scripts.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::LargeText => "large-text",
            Self::HighContrast => "high-contrast",
            Self::ReducedMotion => "reduced-motion",
            Self::ReadAloud => "read-aloud",
            Self::LongerWait => "longer-wait",
        }
    }
}

impl Preferences {
    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()
    }

    pub fn has(&self, aid: Aid) -> bool {
        self.aids.get(&aid) == Some(&true)
    }

    /// Whether the same thing has been chosen, either way.
    pub fn has_settled(&self, preference: &Preference) -> bool {
        match preference {
            Preference::Language(_) => self.language.is_some(),
            Preference::Aid(aid, _) => self.aids.contains_key(aid),
        }
    }

    pub fn choices(&self) -> impl Iterator<Item = Preference> {
        let aids = self.aids.iter().map(|(&aid, &on)| Preference::Aid(aid, on));
        self.language.clone().map(Preference::Language).into_iter().chain(aids)
    }

    pub fn set(&mut self, preference: Preference) {
        match preference {
            Preference::Language(tag) => self.language = Some(tag),
            Preference::Aid(aid, on) => drop(self.aids.insert(aid, on)),
        }
    }
}

/// A later choice takes the place of an earlier one.
impl FromIterator<Preference> for Preferences {
    fn from_iter<T: IntoIterator<Item = Preference>>(choices: T) -> Self {
        let mut preferences = Self::default();
        for preference in choices {
            preferences.set(preference);
        }
        preferences
    }
}
