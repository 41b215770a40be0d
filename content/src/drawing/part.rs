//! One part of a drawing, and the points on it that can be named.

use super::{Length, PartName};
use crate::keyword::keywords;

/// Inches to the right, and up.
pub type Spot = [f64; 2];

keywords! {
    Material {
        Lumber = "lumber", LumberEnd = "lumber-end", Plywood = "plywood", Drywall = "drywall",
        Concrete = "concrete", Soil = "soil", Gravel = "gravel", Metal = "metal", Screw = "screw",
        Pipe = "pipe", Copper = "copper", Cable = "cable", Line = "line",
        Box = "box", Switch = "switch", Receptacle = "receptacle", Gfci = "gfci", Light = "light",
        Cabinet = "cabinet", Counter = "counter", Sink = "sink", Door = "door", Wall = "wall",
        Opening = "opening", Space = "space",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Four corners, counterclockwise from the bottom left.
    Block,
    Path {
        width: Length,
    },
    Outline,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub name: PartName,
    /// The name that it shares with its repeats.
    pub family: PartName,
    pub material: Material,
    pub form: Form,
    pub points: Vec<Spot>,
}

pub fn distance(from: Spot, to: Spot) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

fn midway(from: Spot, to: Spot) -> Spot {
    [from[0].midpoint(to[0]), from[1].midpoint(to[1])]
}

/// The bottom left and top right of the box around `points`.
pub fn bounds<'a>(points: impl IntoIterator<Item = &'a Spot>) -> [Spot; 2] {
    let around = |[low, high]: [Spot; 2], &[x, y]: &Spot| {
        [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
    };
    let mut points = points.into_iter();
    let first = points.next().copied().unwrap_or_default();
    points.fold([first; 2], around)
}

impl Part {
    pub fn answers_to(&self, name: &PartName) -> bool {
        self.name == *name || self.family == *name
    }

    pub fn corners(&self) -> Option<[Spot; 4]> {
        if self.form == Form::Block { self.points[..].try_into().ok() } else { None }
    }

    /// For a path, the middle of its longest run.
    pub fn center(&self) -> Spot {
        let longest =
            self.points.windows(2).max_by(|a, b| distance(a[0], a[1]).total_cmp(&distance(b[0], b[1])));
        let [from, to] = match longest {
            Some(run) if matches!(self.form, Form::Path { .. }) => [run[0], run[1]],
            Some(_) | None => bounds(&self.points),
        };
        midway(from, to)
    }

    /// A block's bottom edge or left edge; the two ends of any other part.
    pub fn edge(&self, upright: bool) -> [Spot; 2] {
        match (self.corners(), self.form) {
            (Some([corner, right, _, top]), _) => [corner, if upright { top } else { right }],
            (None, Form::Outline) => {
                let [low, high] = bounds(&self.points);
                [low, if upright { [low[0], high[1]] } else { [high[0], low[1]] }]
            }
            _ => [self.points.first(), self.points.last()].map(|end| end.copied().unwrap_or_default()),
        }
    }

    pub fn is_upright(&self) -> bool {
        let [low, high] = bounds(&self.points);
        high[1] - low[1] > high[0] - low[0]
    }

    /// Along its longer edge, or all the way along a path.
    pub fn length(&self) -> Length {
        Length::nearest(match self.form {
            Form::Path { .. } => self.points.windows(2).map(|run| distance(run[0], run[1])).sum(),
            _ => {
                let [from, to] = self.edge(self.is_upright());
                distance(from, to)
            }
        })
    }

    /// Its fall in a foot of run.
    pub fn slope(&self) -> Length {
        let [from, to] = self.edge(false);
        Length::nearest(12.0 * (to[1] - from[1]).abs() / (to[0] - from[0]).abs().max(1.0))
    }

    pub(super) fn spot(&self, word: &str) -> Result<Spot, String> {
        const WORDS: [&str; 8] =
            ["bottom-left", "bottom-right", "top-right", "top-left", "bottom", "right", "top", "left"];
        let place = WORDS.iter().position(|known| *known == word);
        let found = match (word, self.corners(), place) {
            ("center", ..) => Some(self.center()),
            (_, Some(corners), Some(corner @ 0..4)) => Some(corners[corner]),
            (_, Some(corners), Some(edge)) => Some(midway(corners[edge % 4], corners[(edge + 1) % 4])),
            (_, Some(_), None) => None,
            (_, None, Some(edge @ 4..)) => Some(self.farthest(edge % 4)),
            ("start", ..) => self.points.first().copied(),
            ("end", ..) => self.points.last().copied(),
            _ => word.parse().ok().and_then(|number: usize| self.points.get(number.checked_sub(1)?).copied()),
        };
        found.ok_or_else(|| {
            let known = match self.form {
                Form::Block => WORDS.join(", "),
                _ => format!("start, end, 1 to {}, {}", self.points.len(), WORDS[4..].join(", ")),
            };
            format!("`{}` has no point `{word}`; it has center, {known}", self.name)
        })
    }

    /// Down, right, up or left, by `quarter`.
    fn farthest(&self, quarter: usize) -> Spot {
        let reach = |&[x, y]: &Spot| [-y, x, y, -x][quarter];
        self.points.iter().copied().max_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap_or_default()
    }
}
