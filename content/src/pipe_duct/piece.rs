//! Fittings: their kinds and sizes, the ways that they can lie, and how they are written.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Side::{self, Down, Left, Right, Up};
use crate::keyword::keywords;

keywords! {
    Kind {
        Pipe = "pipe",
        PTrap = "p-trap",
        STrap = "s-trap",
        QuarterBend = "quarter-bend",
        LongSweep = "long-sweep",
        SanitaryTee = "sanitary-tee",
        Combination = "combination",
        Duct = "duct",
        Elbow = "elbow",
        Takeoff = "takeoff",
        Reducer = "reducer",
    }
}

/// How a piece lies. A tee also opens opposite its outlet, and its `inlet` is its branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// Where a pipe falls to, where a trap or a tee empties, or a reducer's small end.
    pub outlet: Side,
    pub inlet: Side,
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Pipe => "Pipe",
            Self::PTrap => "P-trap",
            Self::STrap => "S-trap",
            Self::QuarterBend => "Quarter bend",
            Self::LongSweep => "Long sweep",
            Self::SanitaryTee => "Sanitary tee",
            Self::Combination => "Combination",
            Self::Duct => "Duct",
            Self::Elbow => "Elbow",
            Self::Takeoff => "Takeoff",
            Self::Reducer => "Reducer",
        }
    }

    pub fn is_duct(self) -> bool {
        matches!(self, Self::Duct | Self::Elbow | Self::Takeoff | Self::Reducer)
    }

    pub fn is_trap(self) -> bool {
        matches!(self, Self::PTrap | Self::STrap)
    }

    pub fn is_bend(self) -> bool {
        matches!(self, Self::QuarterBend | Self::LongSweep | Self::Elbow)
    }

    pub fn is_tee(self) -> bool {
        matches!(self, Self::SanitaryTee | Self::Combination | Self::Takeoff)
    }

    /// Every way that it can lie. The first is how it lies in the tray.
    pub fn poses(self) -> Vec<Pose> {
        let sides: &[(Side, Side)] = match self {
            Self::Pipe => &[(Right, Left), (Left, Right), (Down, Up)],
            Self::Duct => &[(Right, Left), (Down, Up)],
            Self::PTrap => &[(Right, Up), (Left, Up)],
            Self::STrap => &[(Down, Up)],
            Self::QuarterBend | Self::LongSweep | Self::Elbow => {
                &[(Right, Up), (Down, Right), (Down, Left), (Left, Up)]
            }
            Self::SanitaryTee | Self::Combination => {
                &[(Down, Left), (Down, Right), (Right, Up), (Left, Up), (Up, Left), (Up, Right)]
            }
            Self::Takeoff => &[(Right, Up), (Right, Down), (Down, Left), (Down, Right)],
            Self::Reducer => &[(Right, Left), (Left, Right), (Down, Up), (Up, Down)],
        };
        sides.iter().map(|&(outlet, inlet)| Pose { outlet, inlet }).collect()
    }

    fn has_two_sizes(self) -> bool {
        matches!(self, Self::Takeoff | Self::Reducer)
    }
}

/// A nominal diameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Inches {
    quarters: u8,
}

impl Inches {
    pub(super) const PIPES: &[Self] =
        &[Self::of(1.25), Self::of(1.5), Self::of(2.0), Self::of(3.0), Self::of(4.0)];
    pub(super) const DUCTS: &[Self] = &[Self::of(6.0), Self::of(8.0), Self::of(10.0), Self::of(12.0)];

    pub const fn of(inches: f64) -> Self {
        Self { quarters: (inches * 4.0) as u8 }
    }

    pub fn value(self) -> f64 {
        f64::from(self.quarters) / 4.0
    }

    /// Takes 1.5, 1-1/2 or 1½.
    pub(super) fn read(word: &str, sizes: &[Self]) -> Result<Self, String> {
        let decimal = word.trim_end_matches('"').replace("-1/2", ".5").replace("-1/4", ".25");
        let number = decimal.replace('½', ".5").replace('¼', ".25").parse::<f64>().ok();
        sizes.iter().copied().find(|size| Some(size.value()) == number).ok_or_else(|| {
            let sizes = Vec::from_iter(sizes.iter().map(|size| size.value().to_string()));
            format!("`{word}` is not one of the sizes {}", sizes.join(", "))
        })
    }
}

impl fmt::Display for Inches {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.quarters / 4, ["", "¼", "½", "¾"][usize::from(self.quarters % 4)])
    }
}

/// A fitting as the tray holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Part {
    pub kind: Kind,
    pub size: Inches,
    /// A takeoff's branch or a reducer's small end. For other parts it is `size`.
    pub minor: Inches,
}

impl Part {
    pub(super) fn read(kind: &str, sizes: Option<&str>) -> Result<Self, String> {
        let kind: Kind = kind.parse().map_err(|unknown| format!("{unknown}"))?;
        let known = if kind.is_duct() { Inches::DUCTS } else { Inches::PIPES };
        let written = sizes.into_iter().flat_map(|sizes| sizes.split(['x', '×']));
        let sizes = written.map(|size| Inches::read(size, known)).collect::<Result<Vec<_>, _>>()?;
        match sizes[..] {
            [size] if !kind.has_two_sizes() => Ok(Self { kind, size, minor: size }),
            [size, minor] if kind.has_two_sizes() && minor < size => Ok(Self { kind, size, minor }),
            [size, minor] if kind == Kind::Takeoff && minor == size => Ok(Self { kind, size, minor }),
            _ if kind.has_two_sizes() => Err(format!("`{kind}` takes two sizes, larger first: {kind} 10x8")),
            _ => Err(format!("`{kind}` takes one size: {kind} {}", known[2])),
        }
    }

    /// 1½, or 10×8.
    pub fn sizes(self) -> String {
        if self.kind.has_two_sizes() {
            format!("{}×{}", self.size, self.minor)
        } else {
            self.size.to_string()
        }
    }

    /// As it is called in a sentence.
    pub fn name(self) -> String {
        let title = self.kind.title();
        format!(
            "{} in {}",
            self.sizes(),
            if self.kind.is_trap() { title.into() } else { title.to_lowercase() }
        )
    }
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.kind, self.sizes())
    }
}

impl TryFrom<String> for Part {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = text.to_lowercase();
        match Vec::from_iter(text.split_whitespace())[..] {
            [kind, sizes] => Self::read(kind, Some(sizes)),
            _ => Err(format!("`{text}` must be a kind and a size, such as `pipe 1.5`")),
        }
    }
}

impl From<Part> for String {
    fn from(part: Part) -> Self {
        part.to_string()
    }
}

/// A part as it lies on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub part: Part,
    pub pose: Pose,
}

impl Piece {
    pub(super) fn read(part: Part, sides: &[Side]) -> Result<Self, String> {
        let pieces = Vec::from_iter(part.kind.poses().into_iter().map(|pose| Self { part, pose }));
        let is_meant = |piece: &&Self| match part.kind {
            // These are the same from either end.
            kind if kind.is_bend() || kind == Kind::Duct => sides.iter().all(|it| piece.ports().contains(it)),
            Kind::STrap => true,
            _ => piece.sides() == sides,
        };
        match Vec::from_iter(pieces.iter().filter(is_meant))[..] {
            [&piece] => Ok(piece),
            _ => {
                let ways = Vec::from_iter(pieces.iter().map(|piece| format!("`{}`", piece.lie())));
                Err(format!("`{part}` must be followed by one of {}", ways.join(", ")))
            }
        }
    }

    /// The sides that say how it lies.
    fn sides(self) -> Vec<Side> {
        let Pose { outlet, inlet } = self.pose;
        match self.part.kind {
            Kind::Takeoff => vec![inlet],
            kind if kind.is_bend() => vec![inlet, outlet],
            kind if kind.is_tee() => vec![outlet, inlet],
            _ => vec![outlet],
        }
    }

    pub(super) fn lie(self) -> String {
        Vec::from_iter(self.sides().into_iter().map(Side::keyword)).join(" ")
    }

    pub fn ports(self) -> Vec<Side> {
        let Pose { outlet, inlet } = self.pose;
        if self.part.kind.is_tee() { vec![outlet, inlet, outlet.opposite()] } else { vec![outlet, inlet] }
    }

    pub fn size_at(self, side: Side) -> Inches {
        let minor = if self.part.kind == Kind::Reducer { self.pose.outlet } else { self.pose.inlet };
        if side == minor { self.part.minor } else { self.part.size }
    }

    /// What it is and how it lies, in words.
    pub fn description(self) -> String {
        let Pose { outlet, inlet } = self.pose;
        let lie = match self.part.kind {
            Kind::Pipe | Kind::Duct if outlet == Down => "upright".to_owned(),
            Kind::Pipe => format!("falling to the {outlet}"),
            Kind::Duct => "level".to_owned(),
            Kind::PTrap | Kind::STrap => format!("outlet {outlet}"),
            Kind::QuarterBend | Kind::LongSweep | Kind::Elbow => format!("open {inlet} and {outlet}"),
            Kind::SanitaryTee | Kind::Combination => format!("branch {inlet}, outlet {outlet}"),
            Kind::Takeoff => format!("branch {inlet}"),
            Kind::Reducer => format!("small end {outlet}"),
        };
        format!("{}, {lie}", self.part.name())
    }
}
