//! What fills a picture's place: a piece of art, or one of the level's own drawings.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ArtName;
use crate::check::Checker;
use crate::drawing::DrawingName;
use crate::stock::Stock;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Figure {
    Art(ArtName),
    /// `plan:NAME`, as a blueprint.
    Plan(DrawingName),
    /// `built:NAME`, as the work looks on site.
    Built(DrawingName),
    /// `done:NAME`, a scene as it looks when its job is finished.
    Done(ArtName),
}

impl Figure {
    pub(crate) fn check(&self, checker: &mut Checker, path: &str, stock: Stock<'_>) {
        match self {
            Self::Art(name) | Self::Done(name) => checker.art(path, name, stock.art),
            Self::Plan(name) | Self::Built(name) => drop(stock.drawing(checker, path, name)),
        }
    }
}

impl From<&str> for Figure {
    fn from(name: &str) -> Self {
        match name.trim().to_lowercase().split_once(':') {
            Some(("plan", drawing)) => Self::Plan(drawing.into()),
            Some(("built", drawing)) => Self::Built(drawing.into()),
            Some(("done", scene)) => Self::Done(scene.into()),
            _ => Self::Art(name.into()),
        }
    }
}

impl From<String> for Figure {
    fn from(name: String) -> Self {
        name.as_str().into()
    }
}

impl From<Figure> for String {
    fn from(figure: Figure) -> Self {
        figure.to_string()
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Art(name) => write!(out, "{name}"),
            Self::Plan(name) => write!(out, "plan:{name}"),
            Self::Built(name) => write!(out, "built:{name}"),
            Self::Done(name) => write!(out, "done:{name}"),
        }
    }
}

/// A page of the reference packet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    pub title: String,
    pub picture: Figure,
    pub caption: String,
}

pub(crate) fn check_pages(pages: &[Page], checker: &mut Checker, path: &str, stock: Stock<'_>) {
    checker.count(path, "reference", pages.len(), 0..=8);
    for (index, page) in pages.iter().enumerate() {
        page.picture.check(checker, &format!("{path}/reference/{index}/picture"), stock);
    }
}
