//! What the things on the grid are called.

use content::pipe_duct::{Fixture, Kind, Obstacle, Part, Piece, Pose, Side, Square};
use words::{Finding, finding};

pub(super) fn fixture(fixture: Fixture) -> Finding {
    match fixture {
        Fixture::Lavatory => finding!("pipe-lavatory"),
        Fixture::KitchenSink => finding!("pipe-kitchen-sink"),
        Fixture::LaundryTub => finding!("pipe-laundry-tub"),
        Fixture::Shower => finding!("pipe-shower"),
        Fixture::Toilet => finding!("pipe-toilet"),
    }
}

pub fn kind(kind: Kind) -> Finding {
    match kind {
        Kind::Pipe => finding!("pipe-pipe"),
        Kind::PTrap => finding!("pipe-p-trap"),
        Kind::STrap => finding!("pipe-s-trap"),
        Kind::QuarterBend => finding!("pipe-quarter-bend"),
        Kind::LongSweep => finding!("pipe-long-sweep"),
        Kind::SanitaryTee => finding!("pipe-sanitary-tee"),
        Kind::Combination => finding!("pipe-combination"),
        Kind::Duct => finding!("pipe-duct"),
        Kind::Elbow => finding!("pipe-elbow"),
        Kind::Takeoff => finding!("pipe-takeoff"),
        Kind::Reducer => finding!("pipe-reducer"),
    }
}

pub fn part(part: Part) -> Finding {
    finding!("pipe-part", size = part.sizes(), kind = kind(part.kind))
}

/// What it is and how it lies.
fn piece(piece: Piece) -> Finding {
    let Pose { outlet, inlet } = piece.pose;
    let is_upright = outlet == Side::Down;
    let (part, outlet, inlet) = (part(piece.part), outlet.keyword(), inlet.keyword());
    match piece.part.kind {
        Kind::Pipe | Kind::Duct if is_upright => finding!("pipe-lies-upright", part),
        Kind::Pipe => finding!("pipe-lies-falling", part, outlet),
        Kind::Duct => finding!("pipe-lies-level", part),
        Kind::PTrap | Kind::STrap => finding!("pipe-lies-trap", part, outlet),
        Kind::QuarterBend | Kind::LongSweep | Kind::Elbow => finding!("pipe-lies-bend", part, inlet, outlet),
        Kind::SanitaryTee | Kind::Combination => finding!("pipe-lies-tee", part, inlet, outlet),
        Kind::Takeoff => finding!("pipe-lies-takeoff", part, inlet),
        Kind::Reducer => finding!("pipe-lies-reducer", part, outlet),
    }
}

/// As it begins a sentence.
pub fn square(square: Square) -> Finding {
    match square {
        Square::Obstacle(Obstacle::Joist) => finding!("pipe-square-joist"),
        Square::Obstacle(Obstacle::Beam) => finding!("pipe-square-beam"),
        Square::Obstacle(Obstacle::Masonry) => finding!("pipe-square-masonry"),
        Square::Obstacle(Obstacle::Crossing) => finding!("pipe-square-crossing"),
        Square::Obstacle(Obstacle::Cabinet) => finding!("pipe-square-cabinet"),
        Square::Fixture(fixture) => {
            finding!("pipe-square-fixture", fixture = fixture.keyword(), size = fixture.outlet().to_string())
        }
        Square::AirHandler { size, .. } => finding!("pipe-square-air-handler", size = size.to_string()),
        Square::Register { size, cfm, .. } => finding!("pipe-square-register", size = size.to_string(), cfm),
        Square::Grille { size, cfm, .. } => finding!("pipe-square-grille", size = size.to_string(), cfm),
        Square::Fixed(fixed) => finding!("pipe-square-existing", piece = piece(fixed)),
        Square::Loose(loose) => piece(loose),
    }
}
