//! What a check finds, worked out from the plan and the work as built.

use super::Check;
use crate::drawing::{
    DimensionName, Drawing, Length, Material, Part, PartName, Side, Spot, bounds, distance,
};

/// In inches: the arm of a framing square at whose tip a gap is seen.
pub const SQUARE_TONGUE: f64 = 16.0;
const USUAL_TOLERANCE: Length = Length::from_sixteenths(2);
const SQUARE_TOLERANCE: Length = Length::from_sixteenths(1);
/// The share of a drawing's size by which a part must move to be seen to have moved.
const PLAIN_MOVE: f64 = 0.06;

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub observation: Observation,
    pub tolerance: Length,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Observation {
    /// Limits stand in place of the plan and its tolerance.
    Tape {
        ends: [Spot; 2],
        planned: Length,
        found: Length,
        at_least: Option<Length>,
        at_most: Option<Length>,
    },
    /// From the bottom left corner, and from the bottom right.
    Diagonals {
        corners: [Spot; 4],
        found: [Length; 2],
    },
    /// `off` is how much higher its right end is than planned, or how much farther right its top.
    Level {
        ends: [Spot; 2],
        upright: bool,
        sloped: bool,
        off: Length,
    },
    /// `arms` says which way the square points, across and up. A `gap` above zero is at its tip, and one
    /// below zero at its heel. It goes `around` a single part, and into the corner between two.
    Square {
        corner: Spot,
        arms: Spot,
        gap: Length,
        around: bool,
        material: Material,
    },
    Count {
        planned: usize,
        found: usize,
    },
    Locate(Whereabouts),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    AsDrawn,
    Elsewhere,
    Missing,
}

impl Assessment {
    pub fn passes(&self) -> bool {
        let within = |error: Length| error.abs() <= self.tolerance;
        match self.observation {
            Observation::Tape { planned, found, at_least: None, at_most: None, .. } => {
                within(found - planned)
            }
            Observation::Tape { found, at_least, at_most, .. } => {
                at_least.is_none_or(|least| found >= least) && at_most.is_none_or(|most| found <= most)
            }
            Observation::Diagonals { found: [first, second], .. } => within(first - second),
            Observation::Level { off: error, .. } | Observation::Square { gap: error, .. } => within(error),
            Observation::Count { planned, found } => planned == found,
            Observation::Locate(whereabouts) => whereabouts == Whereabouts::AsDrawn,
        }
    }
}

impl Check {
    pub fn assessment(&self, plan: &Drawing, built: &Drawing) -> Result<Assessment, String> {
        let usual = if self.square.is_some() { SQUARE_TOLERANCE } else { USUAL_TOLERANCE };
        let tolerance = self.tolerance.unwrap_or(usual);
        if !(1..=32).contains(&tolerance.sixteenths()) {
            return Err("`tolerance` must be from 1/16 to 2 inches".into());
        }
        if self.tape.is_none() && (self.at_least.is_some() || self.at_most.is_some()) {
            return Err("`at_least` and `at_most` go only with `tape`".into());
        }
        let observations = [
            self.tape.as_ref().map(|name| self.taped(name, plan, built)),
            self.diagonals.as_ref().map(|name| diagonals(built.part(name)?)),
            self.level.as_ref().map(|name| Ok(leveled(plan.part(name)?, built.part(name)?))),
            self.square.as_ref().map(|[upright, flat]| Ok(squared(built.part(upright)?, built.part(flat)?))),
            self.count.as_ref().map(|name| counted(name, plan, built)),
            self.locate.as_ref().map(|name| located(name, plan, built, tolerance)),
        ];
        let mut observations = observations.into_iter().flatten();
        match (observations.next(), observations.next()) {
            (Some(observation), None) => Ok(Assessment { observation: observation?, tolerance }),
            _ => Err("a check needs exactly one of tape, diagonals, level, square, count, locate".into()),
        }
    }

    fn taped(&self, name: &DimensionName, plan: &Drawing, built: &Drawing) -> Result<Observation, String> {
        let (planned, dimension) = (plan.dimension(name)?.length, built.dimension(name)?);
        let [from, to] = dimension.ends;
        // The tape runs square across or straight up, to the second end.
        let from = match dimension.side {
            Side::Above | Side::Below => [from[0], to[1]],
            Side::Left | Side::Right => [to[0], from[1]],
            Side::Along => from,
        };
        let Self { at_least, at_most, .. } = *self;
        Ok(Observation::Tape { ends: [from, to], planned, found: dimension.length, at_least, at_most })
    }
}

fn diagonals(part: &Part) -> Result<Observation, String> {
    let corners = part.corners().ok_or("`diagonals` takes a part with `at` and `size`")?;
    let found = [0, 1].map(|from| Length::nearest(distance(corners[from], corners[from + 2])));
    Ok(Observation::Diagonals { corners, found })
}

/// A part's edge from its left or lower end, and how far it strays from level or plumb in each inch.
fn tilt(part: &Part, upright: bool) -> ([Spot; 2], f64) {
    let (along, mut ends) = (usize::from(upright), part.edge(upright));
    ends.sort_by(|a, b| a[along].total_cmp(&b[along]));
    let [from, to] = ends;
    (ends, (to[1 - along] - from[1 - along]) / (to[along] - from[along]).max(1.0 / 16.0))
}

fn leveled(planned: &Part, built: &Part) -> Observation {
    let upright = planned.is_upright();
    let ((_, wanted), (edge, found)) = (tilt(planned, upright), tilt(built, upright));
    let run = edge[1][usize::from(upright)] - edge[0][usize::from(upright)];
    let ends = match built.corners() {
        Some([.., right, left]) if !upright => [left, right],
        Some(_) | None => edge,
    };
    Observation::Level { ends, upright, sloped: wanted != 0.0, off: Length::nearest((found - wanted) * run) }
}

fn squared(upright: &Part, flat: &Part) -> Observation {
    let ([post_low, post_high], [low, high]) = (bounds(&upright.points), bounds(&flat.points));
    let (post, rail) = (upright.center(), flat.center());
    let around = upright.name == flat.name;
    let (corner, arms) = if around {
        (low, [1.0, 1.0])
    } else {
        let (rightward, upward) = (rail[0] >= post[0], post[1] >= rail[1]);
        let corner =
            [if rightward { post_high[0] } else { post_low[0] }, if upward { high[1] } else { low[1] }];
        (corner, [rightward, upward].map(|onward| if onward { 1.0 } else { -1.0 }))
    };
    let closing = (tilt(upright, true).1 + tilt(flat, false).1) * arms[0] * arms[1];
    let gap = Length::nearest(if around { closing } else { -closing } * SQUARE_TONGUE);
    Observation::Square { corner, arms, gap, around, material: upright.material }
}

fn counted(name: &PartName, plan: &Drawing, built: &Drawing) -> Result<Observation, String> {
    match plan.count(name) {
        0 => Err(format!("the plan has no part `{name}`")),
        planned => Ok(Observation::Count { planned, found: built.count(name) }),
    }
}

fn located(
    name: &PartName,
    plan: &Drawing,
    built: &Drawing,
    tolerance: Length,
) -> Result<Observation, String> {
    let planned = plan.part(name)?.center();
    let [low, high] = bounds(plan.parts.iter().flat_map(|part| &part.points));
    let plain = Length::nearest(PLAIN_MOVE * (high[0] - low[0]).max(high[1] - low[1]));
    let moved = built.part(name).ok().map(|part| Length::nearest(distance(planned, part.center())));
    Ok(Observation::Locate(match moved {
        None => Whereabouts::Missing,
        Some(moved) if moved <= tolerance => Whereabouts::AsDrawn,
        Some(moved) if moved >= plain => Whereabouts::Elsewhere,
        Some(moved) => {
            return Err(format!("`{name}` is {moved} out, too little to see; move it {plain} or use `tape`"));
        }
    }))
}
