//! Frame Up: four planks make a rectangle. Two run its full size, and two fit between them.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::check::Checker;
use crate::drawing::Length;
use crate::keyword::keywords;

const PLANK_INCHES: std::ops::RangeInclusive<f64> = 1.0..=240.0;
/// How far an attempt may change each outside size.
pub const MOST_CHANGE: Length = Length::from_sixteenths(3 * 16);

keywords! {
    Side { Top = "top", Bottom = "bottom", Left = "left", Right = "right" }
}

impl Side {
    pub fn pair(self) -> Pair {
        if matches!(self, Self::Top | Self::Bottom) { Pair::TopAndBottom } else { Pair::Sides }
    }

    /// Clockwise.
    pub fn next(self) -> Self {
        match self {
            Self::Top => Self::Right,
            Self::Right => Self::Bottom,
            Self::Bottom => Self::Left,
            Self::Left => Self::Top,
        }
    }
}

keywords! {
    #[derive(Default)]
    Pair { #[default] TopAndBottom = "top-and-bottom", Sides = "sides" }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frame {
    pub task: String,
    /// Outside.
    pub width: Length,
    pub height: Length,
    pub thickness: Length,
    /// The pair that runs the full outside size.
    #[serde(default)]
    pub through: Pair,
    /// The tray. With none, each attempt has its own sizes and tray.
    #[serde(default)]
    pub planks: Vec<Length>,
    /// For diagnosis: the frame is built, and these sides are wrong.
    #[serde(default)]
    pub faults: IndexMap<Side, Miscut>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Miscut {
    pub length: Length,
    /// How it came about.
    pub reason: String,
}

impl Frame {
    /// The outside size along a pair.
    pub fn outside(&self, pair: Pair) -> Length {
        if pair == Pair::TopAndBottom { self.width } else { self.height }
    }

    pub fn cut_length(&self, pair: Pair) -> Length {
        self.outside(pair) - if pair == self.through { Length::ZERO } else { self.thickness + self.thickness }
    }

    /// The sides that are the student's to get right: the faulty ones or, in a build, all four.
    pub fn work(&self) -> impl Iterator<Item = Side> {
        Side::ALL.iter().copied().filter(|side| self.faults.is_empty() || self.faults.contains_key(side))
    }

    /// Corner to corner outside, once it is square.
    pub fn diagonal(&self) -> Length {
        Length::nearest(self.width.inches().hypot(self.height.inches()))
    }

    pub(crate) fn check(&self, checker: &mut Checker, path: &str) {
        let mut least = 8.0;
        if self.planks.is_empty() {
            // So that the shortest decoy of the smallest attempt is still a plank.
            least += 3.0 * self.thickness.inches().clamp(0.0, 3.5);
        } else {
            checker.count(path, "planks", self.planks.len(), 2..=8);
        }
        checker.number(path, "width", self.width.inches(), least..=240.0);
        checker.number(path, "height", self.height.inches(), least..=240.0);
        checker.number(path, "thickness", self.thickness.inches(), 0.25..=3.5);
        for length in &self.planks {
            checker.number(path, "planks", length.inches(), PLANK_INCHES);
        }
        for (side, fault) in &self.faults {
            checker.number(&format!("{path}/faults/{side}"), "length", fault.length.inches(), PLANK_INCHES);
        }
    }

    /// The answers, a line each, for `content show`.
    pub fn outline(&self) -> Vec<String> {
        let line = |&side: &Side| {
            let fault = self.faults.get(&side).map(|it| format!(", in place of {}", it.length));
            format!("{:<7} {}{}", side.keyword(), self.cut_length(side.pair()), fault.unwrap_or_default())
        };
        let mut lines = Vec::from_iter(Side::ALL.iter().map(line));
        if self.planks.is_empty() {
            lines.push(format!(
                "An attempt changes each size by up to {MOST_CHANGE}, and may turn the joints."
            ));
        }
        lines
    }
}
