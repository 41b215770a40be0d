//! What a square of the map holds, and how the key spells it.

use serde::{Deserialize, Serialize};

use super::{Inches, Kind, Part, Piece, Side};
use crate::keyword::keywords;

const CFM: std::ops::RangeInclusive<u16> = 10..=680;

keywords! {
    Fixture {
        Lavatory = "lavatory",
        KitchenSink = "kitchen-sink",
        LaundryTub = "laundry-tub",
        Shower = "shower",
        Toilet = "toilet",
    }
}

impl Fixture {
    pub fn name(self) -> String {
        self.keyword().replace('-', " ")
    }

    pub fn outlet(self) -> Inches {
        Inches::of(match self {
            Self::Lavatory => 1.25,
            Self::KitchenSink | Self::LaundryTub => 1.5,
            Self::Shower => 2.0,
            Self::Toilet => 3.0,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Joist,
    Beam,
    Masonry,
    /// Another trade's pipe, seen end on.
    Crossing,
    /// The body of the air handler.
    Cabinet,
}

impl Obstacle {
    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        let symbols = [('!', Self::Joist), ('=', Self::Beam), ('#', Self::Masonry), ('@', Self::Crossing)];
        symbols.into_iter().find(|&(known, _)| known == symbol).map(|(_, obstacle)| obstacle)
    }

    pub fn name(self) -> &'static str {
        ["joist", "steel beam", "block wall", "heating pipes", "air handler"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Square {
    Obstacle(Obstacle),
    Fixture(Fixture),
    AirHandler {
        size: Inches,
        collar: Side,
    },
    Register {
        size: Inches,
        collar: Side,
        cfm: u16,
    },
    Grille {
        size: Inches,
        collar: Side,
        cfm: u16,
    },
    /// Part of the building, which stays as it is.
    Fixed(Piece),
    Loose(Piece),
}

impl Square {
    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Fixed(piece) | Self::Loose(piece) => Some(piece),
            _ => None,
        }
    }

    pub fn ports(self) -> Vec<Side> {
        match self {
            Self::Obstacle(_) => Vec::new(),
            Self::Fixture(_) => vec![Side::Down],
            Self::AirHandler { collar, .. } | Self::Register { collar, .. } | Self::Grille { collar, .. } => {
                vec![collar]
            }
            Self::Fixed(piece) | Self::Loose(piece) => piece.ports(),
        }
    }

    pub fn size_at(self, side: Side) -> Option<Inches> {
        match self {
            Self::Obstacle(_) => None,
            Self::Fixture(fixture) => Some(fixture.outlet()),
            Self::AirHandler { size, .. } | Self::Register { size, .. } | Self::Grille { size, .. } => {
                Some(size)
            }
            Self::Fixed(piece) | Self::Loose(piece) => Some(piece.size_at(side)),
        }
    }

    /// The air that a register or grille must move.
    pub fn cfm(self) -> Option<u16> {
        match self {
            Self::Register { cfm, .. } | Self::Grille { cfm, .. } => Some(cfm),
            _ => None,
        }
    }

    pub fn description(self) -> String {
        match self {
            Self::Obstacle(obstacle) => obstacle.name().to_owned(),
            Self::Fixture(fixture) => format!("{}, {} in outlet", fixture.name(), fixture.outlet()),
            Self::AirHandler { size, .. } => format!("air handler, {size} in collar"),
            Self::Register { size, cfm, .. } => format!("{cfm} CFM register, {size} in collar"),
            Self::Grille { size, cfm, .. } => format!("{cfm} CFM return grille, {size} in collar"),
            Self::Fixed(piece) => format!("existing {}", piece.description()),
            Self::Loose(piece) => piece.description(),
        }
    }
}

fn read_side(word: &str) -> Result<Side, String> {
    word.parse().map_err(|unknown| format!("{unknown}"))
}

fn read_cfm(word: &str) -> Result<u16, String> {
    let cfm = word.trim_end_matches("cfm").parse().ok().filter(|cfm| CFM.contains(cfm));
    cfm.ok_or_else(|| format!("`{word}` must be an airflow from {} to {} CFM", CFM.start(), CFM.end()))
}

fn read_piece(kind: &str, rest: &[&str]) -> Result<Piece, String> {
    let part = Part::read(kind, rest.first().copied())?;
    Piece::read(part, &rest.iter().skip(1).map(|word| read_side(word)).collect::<Result<Vec<_>, _>>()?)
}

impl TryFrom<String> for Square {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = text.to_lowercase();
        let words = Vec::from_iter(text.split([' ', '\t', ',']).filter(|word| !word.is_empty()));
        let duct = |size| Inches::read(size, Inches::DUCTS);
        match words[..] {
            ["air-handler", size, side] => {
                Ok(Self::AirHandler { size: duct(size)?, collar: read_side(side)? })
            }
            ["air-handler", ..] => Err("write the collar's size and side: air-handler 10 right".into()),
            [kind @ ("register" | "grille"), size, side, cfm] => {
                let (size, collar, cfm) = (duct(size)?, read_side(side)?, read_cfm(cfm)?);
                Ok(match kind {
                    "register" => Self::Register { size, collar, cfm },
                    _ => Self::Grille { size, collar, cfm },
                })
            }
            [kind @ ("register" | "grille"), ..] => {
                Err(format!("write the collar's size and side, then the airflow: {kind} 6 down 100cfm"))
            }
            ["fixed", kind, ref rest @ ..] => read_piece(kind, rest).map(Self::Fixed),
            [kind, ref rest @ ..] if kind.parse::<Kind>().is_ok() => read_piece(kind, rest).map(Self::Loose),
            _ => text.parse().map(Self::Fixture).map_err(|unknown| {
                let kinds = Vec::from_iter(Kind::ALL.iter().map(|kind| kind.keyword()));
                format!(
                    "{unknown}, and starts with none of air-handler, register, grille, {}",
                    kinds.join(", ")
                )
            }),
        }
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        match square {
            Square::Obstacle(obstacle) => obstacle.name().to_owned(),
            Square::Fixture(fixture) => fixture.to_string(),
            Square::AirHandler { size, collar } => format!("air-handler {size} {collar}"),
            Square::Register { size, collar, cfm } => format!("register {size} {collar} {cfm}cfm"),
            Square::Grille { size, collar, cfm } => format!("grille {size} {collar} {cfm}cfm"),
            Square::Fixed(piece) => format!("fixed {} {}", piece.part, piece.lie()),
            Square::Loose(piece) => format!("{} {}", piece.part, piece.lie()),
        }
    }
}
