//! Where loose parts may lie on the board.

use content::sandbox::Design;
use content::{Device, DeviceName, Devices};

/// How far the parts may spread, across and down.
const BOARD: [f64; 2] = [1900.0, 1100.0];
/// As the checks of a device allow.
const FARTHEST: f64 = 2000.0;
/// Room for wires and name tags: what a new part is given, and the least that a moved one must leave.
const ROOMY: [f64; 2] = [90.0, 90.0];
const TIGHT: [f64; 2] = [40.0, 44.0];
/// The canvas's width over its height.
const ASPECT: f64 = 2.6;
const GRID: f64 = 10.0;

#[derive(Clone, Copy)]
struct Area {
    from: [f64; 2],
    to: [f64; 2],
}

impl Area {
    fn new(from: [f64; 2], size: [f64; 2]) -> Self {
        Self { from, to: [from[0] + size[0], from[1] + size[1]] }
    }

    fn union(self, other: Self) -> Self {
        Self {
            from: [0, 1].map(|axis| self.from[axis].min(other.from[axis])),
            to: [0, 1].map(|axis| self.to[axis].max(other.to[axis])),
        }
    }

    fn length(self, axis: usize) -> f64 {
        self.to[axis] - self.from[axis]
    }

    fn is_clear_of(self, other: Self, gap: [f64; 2]) -> bool {
        (0..2).any(|axis| {
            self.from[axis] >= other.to[axis] + gap[axis] || other.from[axis] >= self.to[axis] + gap[axis]
        })
    }

    fn is_on_the_board(self) -> bool {
        (0..2).all(|axis| {
            self.length(axis) <= BOARD[axis] && self.from[axis] >= -FARTHEST && self.to[axis] <= FARTHEST
        })
    }
}

/// The parts that have a place, but for one.
pub(super) struct Others(Vec<Area>);

impl Others {
    pub fn than(name: &DeviceName, devices: &Devices) -> Self {
        let others = devices.iter().filter(|(other, _)| *other != name);
        Self(others.filter_map(|(_, device)| Some(Area::new(device.at?, device.size()))).collect())
    }

    fn with(&self, area: Area) -> Area {
        self.0.iter().fold(area, |all, &other| all.union(other))
    }

    fn leave_room(&self, area: Area, gap: [f64; 2]) -> bool {
        self.0.iter().all(|&other| area.is_clear_of(other, gap)) && self.with(area).is_on_the_board()
    }

    pub fn have_room(&self, device: &Device, at: [f64; 2]) -> bool {
        self.leave_room(Area::new(at, device.size()), TIGHT)
    }

    /// Beside or below another part, wherever the whole board is then seen largest.
    pub fn free_spot(&self, device: &Device) -> Option<[f64; 2]> {
        let Some(&first) = self.0.first() else { return Some([0.0, 0.0]) };
        let (size, corner) = (device.size(), self.with(first).from);
        for gap in [ROOMY, TIGHT] {
            let [lefts, tops] = [0, 1].map(|axis| {
                Vec::from_iter(
                    [corner[axis]].into_iter().chain(self.0.iter().map(|it| it.to[axis] + gap[axis])),
                )
            });
            let spots = tops.iter().flat_map(|&y| lefts.iter().map(move |&x| [x, y]));
            let cost = |at: &[f64; 2]| {
                let all = self.with(Area::new(*at, size));
                ((all.length(0) / ASPECT).max(all.length(1) + gap[1]) as i64, at[1] as i64, at[0] as i64)
            };
            if let Some(best) = spots.filter(|&at| self.leave_room(Area::new(at, size), gap)).min_by_key(cost)
            {
                return Some(best);
            }
        }
        None
    }
}

pub(super) fn on_the_grid(at: [f64; 2]) -> [f64; 2] {
    at.map(|length| (length / GRID).round() * GRID + 0.0)
}

/// With a place for every loose part. Those that come spread wider than the board are all placed afresh.
pub(super) fn placed(mut design: Design) -> Design {
    let Design::Loose(circuit) = &mut design else { return design };
    let areas = circuit.devices.values().filter_map(|device| Some(Area::new(device.at?, device.size())));
    if areas.reduce(Area::union).is_some_and(|all| !all.is_on_the_board()) {
        for device in circuit.devices.values_mut() {
            device.at = None;
        }
    }
    for name in Vec::from_iter(circuit.devices.keys().cloned()) {
        if circuit.devices[&name].at.is_none() {
            let spot = Others::than(&name, &circuit.devices).free_spot(&circuit.devices[&name]);
            circuit.devices[&name].at = Some(spot.unwrap_or_default());
        }
    }
    design
}
