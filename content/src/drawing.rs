//! Dimensioned drawings. Each is worked out once, as it is read, so that every printed length comes
//! from the parts that it spans.

mod length;
mod part;
mod resolve;
mod source;

use std::ops::Deref;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::check::Checker;
use crate::keyword::{identifier, keywords};
pub use length::Length;
pub use part::{Form, Material, Part, Spot, bounds, distance};
use source::Source;

identifier! {
    DrawingName
}

identifier! {
    PartName
}

identifier! {
    DimensionName
}

keywords! {
    /// Where a dimension stands, and so which way it measures.
    Side { Above = "above", Below = "below", Left = "left", Right = "right", Along = "along" }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "IndexMap<DrawingName, Source>", into = "IndexMap<DrawingName, Source>")]
pub struct Drawings {
    sources: IndexMap<DrawingName, Source>,
    drawings: IndexMap<DrawingName, Drawing>,
}

impl Drawings {
    pub fn is_empty(&self) -> bool {
        self.drawings.is_empty()
    }
}

impl Deref for Drawings {
    type Target = IndexMap<DrawingName, Drawing>;

    fn deref(&self) -> &Self::Target {
        &self.drawings
    }
}

impl From<IndexMap<DrawingName, Source>> for Drawings {
    fn from(sources: IndexMap<DrawingName, Source>) -> Self {
        let drawings =
            sources.iter().map(|(name, it)| (name.clone(), resolve::drawing(it, &sources))).collect();
        Self { sources, drawings }
    }
}

impl From<Drawings> for IndexMap<DrawingName, Source> {
    fn from(drawings: Drawings) -> Self {
        drawings.sources
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub title: String,
    pub note: String,
    /// Lengths are written in feet and inches.
    pub feet: bool,
    /// How many times heights are enlarged.
    pub stretch: u8,
    /// Back to front.
    pub parts: Vec<Part>,
    pub dimensions: Vec<Dimension>,
    pub labels: Vec<Label>,
    problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dimension {
    pub name: Option<DimensionName>,
    pub ends: [Spot; 2],
    pub side: Side,
    /// Drawn between its ends, not out in the margin.
    pub inside: bool,
    /// Only there to be cut to or checked.
    pub hidden: bool,
    pub length: Length,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub part: PartName,
    /// With none, any point of the part will do.
    pub spot: Option<Spot>,
    pub text: String,
    pub side: Option<Side>,
}

impl Drawing {
    pub fn part(&self, name: &PartName) -> Result<&Part, String> {
        self.parts.iter().find(|part| part.name == *name).ok_or_else(|| match self.count(name) {
            0 => format!("the drawing has no part `{name}`"),
            count => format!("`{name}` is repeated; name one, from `{name}-1` to `{name}-{count}`"),
        })
    }

    pub fn count(&self, family: &PartName) -> usize {
        self.parts.iter().filter(|part| part.answers_to(family)).count()
    }

    pub fn dimension(&self, name: &DimensionName) -> Result<&Dimension, String> {
        let found = self.dimensions.iter().find(|it| it.name.as_ref() == Some(name));
        found.ok_or_else(|| format!("the drawing has no dimension with the name `{name}`"))
    }

    /// As this drawing prints its lengths.
    pub fn written(&self, length: Length) -> String {
        if self.feet { length.in_feet() } else { length.to_string() }
    }

    pub(crate) fn check(&self, checker: &mut Checker, path: &str) {
        for it in &self.problems {
            checker.report(&format!("{path}/{}", it.path), &it.cause);
        }
    }
}
