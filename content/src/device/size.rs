//! How much of the workspace a device takes.

use super::{Device, Facing};
use crate::kind::Takes;
use crate::kind::face::{Body, PITCH, Row};

/// For a kind whose file has no face.
const PLAIN_ROW: Row = Row { width: 130.0, gutter: 52.0 };

/// Which way a device is drawn.
pub enum Build<'a> {
    Panel,
    JunctionBox,
    Fixed(&'a Body),
    OneSided(Row),
}

impl Device {
    pub fn build(&self) -> Build<'_> {
        let face = &self.kind.face;
        match (&face.body, face.row) {
            _ if self.kind.takes(Takes::Breakers) => Build::Panel,
            _ if self.kind.takes(Takes::Splices) => Build::JunctionBox,
            (Some(body), None) => Build::Fixed(body),
            (Some(body), Some(_)) if self.facing == Facing::Both => Build::Fixed(body),
            (_, row) => Build::OneSided(row.unwrap_or(PLAIN_ROW)),
        }
    }

    /// Of its body, in the workspace's units.
    pub fn size(&self) -> [f64; 2] {
        let rows: usize = self.breakers.iter().map(|breaker| breaker.screws()).sum();
        let count = (self.kind.terminals.len() + self.splices.len()) as f64;
        match (self.build(), self.facing) {
            (Build::Panel, _) if self.kind.supply.is_some() => [160.0, 44.0 + PITCH * (rows + 2) as f64],
            (Build::Panel, _) => [200.0, 74.0 + PITCH * rows.max(2) as f64],
            (Build::JunctionBox, _) => [110.0, 16.0 + PITCH * count.max(1.0)],
            (Build::Fixed(body), _) => body.size,
            (Build::OneSided(row), Facing::Left | Facing::Right | Facing::Both) => [row.width, PITCH * count],
            (Build::OneSided(row), Facing::Up | Facing::Down) => [row.across() * count, 100.0 + 10.0 * count],
        }
    }
}
