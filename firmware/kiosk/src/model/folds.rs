//! The keys that do not fit their bars, and wait in a drawer behind a More key.

use ui::screens::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    Top,
    Tabs,
    Bottom,
}

impl Bar {
    /// The id of its More key.
    pub fn opener(self) -> &'static str {
        match self {
            Self::Top => "more-keys",
            Self::Tabs => "more-tabs",
            Self::Bottom => "more-tools",
        }
    }
}

#[derive(Default)]
pub struct Folds {
    /// The bar whose drawer is showing.
    pub open: Option<Bar>,
    pub hidden: Vec<(Bar, Key)>,
}

impl Folds {
    /// The key with this id or label, if it is out of sight in a drawer.
    pub fn find(&self, name: &str) -> Option<&(Bar, Key)> {
        let is_named = |key: &Key| key.id.eq_ignore_ascii_case(name) || key.label.eq_ignore_ascii_case(name);
        self.hidden.iter().find(|(_, key)| self.open.is_none() && is_named(key))
    }
}
