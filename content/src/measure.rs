//! Measure & Cut: lengths to read from a drawing, mark on stock, cut and place.

use serde::{Deserialize, Serialize};

use crate::check::{Checker, first_repeat};
use crate::drawing::{DimensionName, Drawing, DrawingName, Length, Material, Part, PartName, distance};
use crate::stock::Stock;

const SHORTEST_CUT: Length = Length::from_sixteenths(2 * 16);
const LONGEST_STOCK: Length = Length::from_sixteenths(300 * 16);
const LEAST_WASTE: Length = Length::from_sixteenths(8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CutList {
    pub task: String,
    pub cuts: Vec<Cut>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cut {
    pub name: String,
    pub drawing: DrawingName,
    pub prompt: String,
    /// What `length` must agree with, unless there is a `dimension`, and where the piece goes.
    pub part: Option<PartName>,
    pub dimension: Option<DimensionName>,
    pub length: Length,
    pub choices: Vec<Choice>,
    pub stock: Blank,
    #[serde(default)]
    pub mark_only: bool,
    /// The parts whose places are offered for the piece.
    #[serde(default)]
    pub place: Vec<PartName>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub length: Length,
    pub why: String,
}

/// What is marked and cut.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blank {
    pub name: String,
    pub material: Material,
    pub length: Length,
}

impl CutList {
    pub(crate) fn check(&self, checker: &mut Checker, path: &str, stock: Stock<'_>) {
        checker.count(path, "cuts", self.cuts.len(), 1..=4);
        for (index, cut) in self.cuts.iter().enumerate().take(4) {
            let path = &format!("{path}/cuts/{index}");
            checker.text(path, "name", &cut.name, 24);
            checker.text(path, "prompt", &cut.prompt, 120);
            cut.check_choices(checker, path);
            cut.check_stock(checker, &format!("{path}/stock"));
            if let Some(drawing) = stock.drawing(checker, &format!("{path}/drawing"), &cut.drawing) {
                for (key, found) in
                    [("length", cut.agrees_with(drawing)), ("place", cut.has_a_place(drawing))]
                {
                    found.unwrap_or_else(|cause| checker.report(&format!("{path}/{key}"), cause));
                }
            }
        }
    }

    /// The answers, a line each, for `content show`.
    pub fn outline(&self) -> Vec<String> {
        let line = |Cut { name, length, stock, mark_only, part, place, .. }: &Cut| {
            let work = if *mark_only { "marked on" } else { "cut from" };
            let goes = match part {
                Some(part) if !place.is_empty() => format!(", placed as {part}"),
                Some(_) | None => String::new(),
            };
            format!("{name}: {length}, {work} {}{goes}", stock.name)
        };
        self.cuts.iter().map(line).collect()
    }

    /// What the reference packet adds.
    pub fn drawings(&self) -> Vec<&DrawingName> {
        let names: indexmap::IndexSet<_> = self.cuts.iter().map(|cut| &cut.drawing).collect();
        names.into_iter().collect()
    }
}

impl Cut {
    /// How long a piece the place of part `name` takes. A sheet may be cut to its shorter edge, and then
    /// every place is measured that way.
    pub fn gap(&self, drawing: &Drawing, name: &PartName) -> Result<Length, String> {
        let edge = |part: &Part, upright| {
            let [from, to] = part.edge(upright);
            Length::nearest(distance(from, to))
        };
        let (part, own) = (drawing.part(name)?, drawing.part(self.part.as_ref().unwrap_or(name))?);
        let crosswise = !own.is_upright();
        let is_crosswise = own.length() != self.length && edge(own, crosswise) == self.length;
        Ok(if is_crosswise { edge(part, crosswise) } else { part.length() })
    }

    fn check_choices(&self, checker: &mut Checker, path: &str) {
        checker.count(path, "choices", self.choices.len(), 2..=crate::quiz::MOST_CHOICES);
        let path = &format!("{path}/choices");
        let lengths: Vec<Length> = self.choices.iter().map(|choice| choice.length).collect();
        if !lengths.contains(&self.length) {
            checker.report(path, format!("the answer {} is not among the choices", self.length));
        }
        if let Some(length) = first_repeat(&lengths) {
            checker.report(path, format!("{length} is offered twice; change one"));
        }
        for (index, choice) in self.choices.iter().enumerate() {
            checker.text(&format!("{path}/{index}"), "why", &choice.why, 130);
        }
    }

    fn check_stock(&self, checker: &mut Checker, path: &str) {
        use Material::*;
        let Blank { name, material, length } = &self.stock;
        checker.text(path, "name", name, 24);
        if !matches!(material, Lumber | Plywood | Drywall | Pipe | Copper | Cable) {
            checker.report(path, "stock is lumber, plywood, drywall, pipe, copper or cable");
        }
        if self.length < SHORTEST_CUT || *length > LONGEST_STOCK {
            checker
                .report(path, format!("a cut is at least {SHORTEST_CUT}, and stock at most {LONGEST_STOCK}"));
        } else if *length < self.length + LEAST_WASTE {
            let least = self.length + LEAST_WASTE;
            checker.report(
                path,
                format!("the stock is too short: it is {length}, and must be at least {least}"),
            );
        }
    }

    fn agrees_with(&self, drawing: &Drawing) -> Result<(), String> {
        let part = self.part.as_ref().map(|name| drawing.part(name)).transpose()?;
        let (name, drawn) = match (&self.dimension, part) {
            (Some(name), _) => (name.as_str(), drawing.dimension(name)?.length),
            (None, Some(part)) => (part.name.as_str(), part.length()),
            (None, None) => return Err("a cut needs the `part` or the `dimension` that it is for".into()),
        };
        if drawn != self.length {
            return Err(format!("the cut is {}, but `{name}` is {drawn} in the drawing", self.length));
        }
        Ok(())
    }

    fn has_a_place(&self, drawing: &Drawing) -> Result<(), String> {
        if self.place.is_empty() {
            return Ok(());
        }
        let offered = (2..=4).contains(&self.place.len()) && first_repeat(&self.place).is_none();
        let Some(own) = self.part.as_ref().filter(|own| offered && self.place.contains(own)) else {
            return Err("`place` takes 2 to 4 different parts, among them the cut's own `part`".into());
        };
        for other in self.place.iter().filter(|other| *other != own) {
            if self.gap(drawing, other)? == self.gap(drawing, own)? {
                return Err(format!("`{other}` is as long as `{own}`, so the piece would fit there too"));
            }
        }
        Ok(())
    }
}
