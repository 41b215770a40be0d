//! The parts of a picture that have to be drawn again.

use std::ops::Range;

use kurbo::Rect;

use super::mark::{Mark, Pixels};

/// They are tracked in squares of this many pixels.
const CELL: usize = 16;

pub(super) struct Damage {
    width: usize,
    height: usize,
    cells: Vec<bool>,
}

impl Damage {
    pub fn new([width, height]: [u32; 2]) -> Self {
        let (width, height) = (width as usize, height as usize);
        Self { width, height, cells: vec![false; width.div_ceil(CELL) * height.div_ceil(CELL)] }
    }

    pub fn is_empty(&self) -> bool {
        !self.cells.contains(&true)
    }

    /// The cells under `area`, a row at a time.
    fn under(&self, area: Rect) -> impl Iterator<Item = Range<usize>> + use<> {
        let span = |from: f64, to: f64, side: usize| {
            let end = (to as usize).min(side).div_ceil(CELL);
            (from as usize / CELL).min(end)..end
        };
        let (columns, stride) = (span(area.x0, area.x1, self.width), self.width.div_ceil(CELL));
        span(area.y0, area.y1, self.height)
            .map(move |row| row * stride + columns.start..row * stride + columns.end)
    }

    pub fn add(&mut self, area: Rect) {
        self.under(area).for_each(|cells| self.cells[cells].fill(true));
    }

    pub fn touches(&self, mark: &Mark) -> bool {
        let touches = |&area: &Rect| self.under(area).any(|cells| self.cells[cells].contains(&true));
        touches(&mark.bounds) && mark.areas().iter().any(touches)
    }

    /// Fills in what is not damaged from the picture before.
    pub fn copy_the_rest(&self, from: &Pixels, to: &mut Pixels) {
        let (from, to) = (from.as_slice(), to.make_mut_slice());
        for (row, cells) in self.cells.chunks(self.width.div_ceil(CELL)).enumerate() {
            let mut left = 0;
            for run in cells.chunk_by(|a, b| a == b) {
                let length = (run.len() * CELL).min(self.width - left);
                for y in (row * CELL..self.height).take(if run[0] { 0 } else { CELL }) {
                    let start = y * self.width + left;
                    to[start..][..length].copy_from_slice(&from[start..][..length]);
                }
                left += length;
            }
        }
    }
}
