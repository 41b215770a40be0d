//! Works a written drawing out: its repeats, the changes from the one that it is like, and its lengths.

use indexmap::IndexMap;

use super::source::{Change, DimensionSource, LabelSource, Pair, PartSource, Source};
use super::{Dimension, Drawing, DrawingName, Form, Label, Length, Material, Part, Side, Spot};
use super::{bounds, distance};
use crate::check::Checker;

const MOST_PARTS: usize = 300;
const MOST_DIMENSIONS: usize = 16;
const MOST_LABELS: usize = 10;
const MOST_POINTS: usize = 24;
const MOST_ANCESTORS: usize = 4;

pub fn drawing(source: &Source, all: &IndexMap<DrawingName, Source>) -> Drawing {
    let (mut drawing, mut checker) = (Drawing { stretch: 1, ..Drawing::default() }, Checker::default());
    match ancestors(source, all) {
        Ok(ancestors) => {
            // What is wrong with an ancestor is reported there; its lettering goes with parts left out.
            let unheard = &mut Checker::default();
            for ancestor in &ancestors {
                drawing.build(ancestor, unheard);
            }
            drawing.build(source, &mut checker);
            let inherited = ancestors.iter().rposition(|ancestor| ancestor.bare).unwrap_or(0);
            if !source.bare {
                for ancestor in &ancestors[inherited..] {
                    drawing.letter(ancestor, unheard);
                }
            }
            drawing.letter(source, &mut checker);
            checker.text("", "title", &drawing.title, 40);
            checker.count("", "parts", drawing.parts.len(), 1..=MOST_PARTS);
            checker.number("", "stretch", drawing.stretch.into(), 1.0..=8.0);
        }
        Err(cause) => checker.report("like", cause),
    }
    Drawing { problems: checker.problems, ..drawing }
}

/// Oldest first.
fn ancestors<'a>(
    source: &'a Source,
    all: &'a IndexMap<DrawingName, Source>,
) -> Result<Vec<&'a Source>, String> {
    let mut line: Vec<&Source> = Vec::new();
    while let Some(name) = &line.first().unwrap_or(&source).like {
        if line.len() == MOST_ANCESTORS {
            return Err(format!("`like` goes in a circle, or through more than {MOST_ANCESTORS} drawings"));
        }
        line.insert(0, all.get(name).ok_or_else(|| format!("there is no drawing `{name}` to be like"))?);
    }
    Ok(line)
}

fn each<T>(checker: &mut Checker, key: &str, entries: &[T], mut apply: impl FnMut(&T) -> Result<(), String>) {
    for (index, entry) in entries.iter().enumerate().take(MOST_PARTS + 1) {
        if let Err(cause) = apply(entry) {
            checker.report(&format!("{key}/{index}"), cause);
        }
    }
}

impl Drawing {
    fn build(&mut self, source: &Source, checker: &mut Checker) {
        if let Some(title) = &source.title {
            self.title.clone_from(title);
        }
        if let Some(note) = &source.note {
            self.note.clone_from(note);
        }
        self.feet = source.feet.unwrap_or(self.feet);
        self.stretch = source.stretch.unwrap_or(self.stretch);
        each(checker, "without", &source.without, |name| {
            let before = self.parts.len();
            self.parts.retain(|part| !part.answers_to(name));
            if self.parts.len() < before { Ok(()) } else { self.part(name).map(drop) }
        });
        each(checker, "parts", &source.parts, |part| self.add(part));
        checker.count("", "changes", source.changes.len(), 0..=MOST_PARTS);
        each(checker, "changes", &source.changes, |change| {
            if self.count(&change.part) == 0 {
                self.part(&change.part)?;
            }
            self.parts
                .iter_mut()
                .filter(|part| part.answers_to(&change.part))
                .try_for_each(|it| it.change(change))
        });
        if let Some(rack) = source.rack {
            let [low, high] = bounds(self.parts.iter().flat_map(|part| &part.points));
            for [x, y] in self.parts.iter_mut().flat_map(|part| &mut part.points) {
                *x += rack.inches() * (*y - low[1]) / (high[1] - low[1]).max(1.0);
            }
        }
    }

    fn add(&mut self, source: &PartSource) -> Result<(), String> {
        let PartSource { name, material, repeat, step, rows, row_step, .. } = source;
        if name.as_str().is_empty() || name.as_str().contains('.') {
            return Err("a part needs a name, with no dot in it".into());
        }
        if repeat.is_some() != step.is_some() || rows.is_some() != row_step.is_some() {
            return Err("`repeat` goes with `step`, and `rows` with `row_step`".into());
        }
        let (across, up) = (usize::from(repeat.unwrap_or(1)), usize::from(rows.unwrap_or(1)));
        if across * up == 0 || self.parts.len() + across * up > MOST_PARTS {
            return Err(format!("a drawing takes 1 to {MOST_PARTS} parts, counting repeats"));
        }
        let (form, points) = shape(source)?;
        let (step, row_step) = (spot(step.unwrap_or_default()), row_step.unwrap_or_default().inches());
        for index in 0..across * up {
            let numbered = repeat.is_some() || rows.is_some();
            let own = if numbered { format!("{name}-{}", index + 1).into() } else { name.clone() };
            if self.part(&own).is_ok() {
                return Err(format!("two parts are named `{own}`"));
            }
            let mut part =
                Part { name: own, family: name.clone(), material: *material, form, points: points.clone() };
            let (column, row) = ((index % across) as f64, (index / across) as f64);
            part.shift([step[0] * column, step[1] * column + row_step * row]);
            self.parts.push(part);
        }
        Ok(())
    }

    fn letter(&mut self, source: &Source, checker: &mut Checker) {
        each(checker, "dimensions", &source.dimensions, |source| {
            let dimension = self.measure(source)?;
            if let Some(name) = source.name.as_ref().filter(|name| self.dimension(name).is_ok()) {
                return Err(format!("two dimensions are named `{name}`"));
            }
            self.dimensions.push(dimension);
            Ok(())
        });
        each(checker, "labels", &source.labels, |source| self.label(source).map(|it| self.labels.push(it)));
        checker.count("", "dimensions", self.dimensions.len(), 0..=MOST_DIMENSIONS);
        checker.count("", "labels", self.labels.len(), 0..=MOST_LABELS);
    }

    /// `part`, or `part.point`.
    fn find(&self, written: &str) -> Result<(&Part, Option<Spot>), String> {
        let written = written.to_lowercase();
        let (name, word) = written.split_once('.').map_or((&*written, None), |(name, it)| (name, Some(it)));
        let part = self.part(&name.into())?;
        Ok((part, word.map(|word| part.spot(word.trim())).transpose()?))
    }

    fn measure(&self, source: &DimensionSource) -> Result<Dimension, String> {
        let &DimensionSource { side, inside, hidden, .. } = source;
        let end = |written: &str| {
            self.find(written)?.1.ok_or_else(|| format!("say where on `{written}`, as in `{written}.left`"))
        };
        let ends = match (&source.of, &source.from, &source.to) {
            (Some(name), None, None) => extent(self.part(name)?, side, inside || hidden),
            (None, Some(from), Some(to)) => [end(from)?, end(to)?],
            _ => return Err("a dimension takes either `of`, or `from` and `to`".into()),
        };
        let length = Length::nearest(match side {
            Side::Above | Side::Below => (ends[1][0] - ends[0][0]).abs(),
            Side::Left | Side::Right => (ends[1][1] - ends[0][1]).abs(),
            Side::Along => distance(ends[0], ends[1]),
        });
        if length == Length::ZERO {
            return Err(
                "the dimension is zero; above and below measure across, left and right measure up".into()
            );
        }
        let pattern = source.text.as_deref().unwrap_or("{}");
        if !pattern.contains("{}") && pattern.contains(|it: char| it.is_ascii_digit()) {
            return Err("a dimension works out its own length; write {} in `text` where it goes".into());
        }
        let text = short(pattern.replace("{}", &self.written(length)))?;
        Ok(Dimension { name: source.name.clone(), ends, side, inside, hidden, length, text })
    }

    fn label(&self, source: &LabelSource) -> Result<Label, String> {
        let (part, spot) = self.find(&source.part)?;
        let text = source.text.replace("{slope}", &part.slope().to_string());
        let text = short(text.replace("{}", &self.written(part.length())))?;
        Ok(Label { part: part.name.clone(), spot, text, side: source.side })
    }
}

fn short(text: String) -> Result<String, String> {
    match text.trim().chars().count() {
        1..=40 => Ok(text),
        found => Err(format!("`text` has {found} characters; it takes 1 to 40")),
    }
}

/// The edge of `part` that faces `side`, or the line through its middle.
fn extent(part: &Part, side: Side, through: bool) -> [Spot; 2] {
    let words = match side {
        Side::Along => return part.edge(part.is_upright()),
        Side::Above | Side::Below if through || part.form != Form::Block => ["left", "right"],
        _ if through || part.form != Form::Block => ["bottom", "top"],
        Side::Above => ["top-left", "top-right"],
        Side::Below => ["bottom-left", "bottom-right"],
        Side::Left => ["bottom-left", "top-left"],
        Side::Right => ["bottom-right", "top-right"],
    };
    words.map(|word| part.spot(word).unwrap_or_default())
}

fn spot(pair: Pair) -> Spot {
    pair.map(Length::inches)
}

fn spots(pairs: &[Pair], least: usize) -> Result<Vec<Spot>, String> {
    if !(least..=MOST_POINTS).contains(&pairs.len()) {
        return Err(format!("there are {} points; it takes {least} to {MOST_POINTS}", pairs.len()));
    }
    Ok(pairs.iter().copied().map(spot).collect())
}

fn block([x, y]: Spot, [width, height]: Spot, lean: f64, rise: f64) -> Result<Vec<Spot>, String> {
    if width <= 0.0 || height <= 0.0 {
        return Err("both numbers of `size` must be more than zero".into());
    }
    Ok(vec![[x, y], [x + width, y + rise], [x + width + lean, y + height + rise], [x + lean, y + height]])
}

fn path(width: Length) -> Result<Form, String> {
    if width > Length::ZERO { Ok(Form::Path { width }) } else { Err("`width` must be more than zero".into()) }
}

fn shape(source: &PartSource) -> Result<(Form, Vec<Spot>), String> {
    let &PartSource { at, size, lean, rise, width, material, .. } = source;
    let tilted = lean.is_some() || rise.is_some();
    let [lean, rise] = [lean, rise].map(|tilt| tilt.unwrap_or_default().inches());
    let usual_width = Length::from_sixteenths(match material {
        Material::Cable | Material::Copper => 8,
        Material::Line => 1,
        _ => 24,
    });
    match (at, size, &source.path, &source.outline) {
        (Some(at), Some(size), None, None) if width.is_none() => {
            Ok((Form::Block, block(spot(at), spot(size), lean, rise)?))
        }
        (None, None, Some(points), None) if !tilted => {
            Ok((path(width.unwrap_or(usual_width))?, spots(points, 2)?))
        }
        (None, None, None, Some(points)) if !tilted && width.is_none() => {
            Ok((Form::Outline, spots(points, 3)?))
        }
        _ => {
            Err("a part takes `at` and `size` (with `lean`, `rise`), or `path` (with `width`), or `outline`"
                .into())
        }
    }
}

impl Part {
    fn shift(&mut self, by: Spot) {
        self.points.iter_mut().for_each(|point| *point = [point[0] + by[0], point[1] + by[1]]);
    }

    fn change(&mut self, change: &Change) -> Result<(), String> {
        let &Change { shift, size, lean, rise, width, material, .. } = change;
        let reshaped = size.is_some() || lean.is_some() || rise.is_some();
        let rerouted = change.path.is_some() || width.is_some();
        match (self.corners(), self.form) {
            (Some([at, right, _, top]), _) if !rerouted => {
                let size = size.map_or([right[0] - at[0], top[1] - at[1]], spot);
                let lean = lean.map_or(top[0] - at[0], Length::inches);
                self.points = block(at, size, lean, rise.map_or(right[1] - at[1], Length::inches))?;
            }
            (_, Form::Path { width: before }) if !reshaped => {
                self.form = path(width.unwrap_or(before))?;
                if let Some(points) = &change.path {
                    self.points = spots(points, 2)?;
                }
            }
            _ if reshaped || rerouted => {
                return Err(
                    "`size`, `lean` and `rise` change a block; `path` and `width` change a path".into()
                );
            }
            _ => {}
        }
        self.material = material.unwrap_or(self.material);
        self.shift(spot(shift.unwrap_or_default()));
        Ok(())
    }
}
