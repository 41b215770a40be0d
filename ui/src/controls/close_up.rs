//! Which of the equipment a close-up shows.

use std::ops::Range;

use content::Devices;

use super::board::Board;

pub(super) struct CloseUp {
    /// Each is a run of the job's devices.
    rows: Vec<Range<usize>>,
    /// The upper row, and the lower.
    shown: [usize; 2],
    /// Which of the two was asked for last.
    latest: usize,
}

impl CloseUp {
    /// On the first two of its coils and overloads.
    pub fn of(devices: &Devices) -> Self {
        let rows = Board::close_up_rows(devices);
        let coils = (0..devices.len()).filter(|&device| devices[device].kind.coil.is_some());
        let overloads = (0..devices.len()).filter(|&device| devices[device].kind.is_overload());
        let mut wanted = coils
            .chain(overloads)
            .chain(0..devices.len())
            .filter_map(|device| rows.iter().position(|row| row.contains(&device)));
        let upper = wanted.next().unwrap_or(0);
        let lower = wanted.find(|&row| row != upper).unwrap_or(upper);
        Self { rows, shown: [upper, lower], latest: 0 }
    }

    pub fn shown(&self) -> [Range<usize>; 2] {
        self.shown.map(|row| self.rows[row].clone())
    }

    /// The device's row takes the place of the one that was asked for longer ago. Says whether anything moved.
    pub fn bring_up(&mut self, device: usize) -> bool {
        let Some(row) = self.rows.iter().position(|row| row.contains(&device)) else { return false };
        if let Some(place) = self.shown.iter().position(|&shown| shown == row) {
            self.latest = place;
            return false;
        }
        self.latest = 1 - self.latest;
        self.shown[self.latest] = row;
        true
    }
}
