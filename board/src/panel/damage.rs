//! Which parts of the picture each of two alternating buffers has yet to be given.

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Region {
    pub fn whole((width, height): (u32, u32)) -> Self {
        Self { x: 0, y: 0, width, height }
    }

    pub(super) fn right(self) -> u32 {
        self.x.saturating_add(self.width)
    }

    pub(super) fn bottom(self) -> u32 {
        self.y.saturating_add(self.height)
    }

    fn clipped(self, size: (u32, u32)) -> Option<Self> {
        let width = self.right().min(size.0).saturating_sub(self.x);
        let height = self.bottom().min(size.1).saturating_sub(self.y);
        (width > 0 && height > 0).then_some(Self { width, height, ..self })
    }

    fn covers(self, other: Self) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && self.right() >= other.right()
            && self.bottom() >= other.bottom()
    }
}

pub(super) struct Damage {
    size: (u32, u32),
    front: Vec<Region>,
    back: Vec<Region>,
}

impl Damage {
    /// New buffers lack everything.
    pub fn new(size: (u32, u32)) -> Self {
        Self { size, front: vec![Region::whole(size)], back: vec![Region::whole(size)] }
    }

    /// Notes that the picture changed here. Whatever lies outside it is ignored.
    pub fn add(&mut self, dirty: &[Region]) {
        for region in dirty.iter().filter_map(|region| region.clipped(self.size)) {
            for stale in [&mut self.front, &mut self.back] {
                if !stale.iter().any(|known| known.covers(region)) {
                    stale.retain(|&known| !region.covers(known));
                    stale.push(region);
                }
            }
        }
    }

    /// What to copy to the back buffer before showing it, or `None` if the front one is up to date.
    pub fn to_copy(&self) -> Option<&[Region]> {
        (!self.front.is_empty()).then_some(&self.back)
    }

    /// The back buffer was brought up to date and is now the front one.
    pub fn flipped(&mut self) {
        self.back = std::mem::take(&mut self.front);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::panel::orientation::Orientation;
    use crate::panel::orientation::tests::ROTATIONS;

    #[test]
    fn a_buffer_gets_what_changed_and_what_it_missed() {
        let [a, b] = [0, 50].map(|x| Region { x, y: 0, width: 10, height: 10 });
        let whole = Region::whole((100, 100));
        let mut damage = Damage::new((100, 100));
        for (dirty, copied) in [(&[][..], &[whole][..]), (&[a], &[whole]), (&[b], &[a, b]), (&[b], &[b])] {
            damage.add(dirty);
            assert_eq!(damage.to_copy(), Some(copied));
            damage.flipped();
        }
        damage.add(&[Region { x: 100, y: u32::MAX, width: u32::MAX, height: 5 }]);
        assert_eq!(damage.to_copy(), None);
    }

    #[test]
    fn partial_copies_show_the_same_as_whole_ones() {
        const PANEL: (u32, u32) = (75, 133);
        const PITCH: usize = 75 * 4 + 20;
        const UNTOUCHED: u8 = 0xA5;
        let blank = || vec![UNTOUCHED; PITCH * PANEL.1 as usize];
        let mut random = fastrand::Rng::with_seed(5);
        for rotation in ROTATIONS {
            let orientation = Orientation::new(PANEL, rotation);
            let size @ (width, height) = orientation.picture_size();
            let mut picture = vec![0; (width * height) as usize];
            let (mut front, mut back) = (blank(), blank());
            let mut damage = Damage::new(size);
            for frame in 0..60 {
                // Some are empty, and some hang over the edge or miss the picture.
                let dirty: Vec<_> = (0..random.u32(0..4))
                    .map(|_| Region {
                        x: random.u32(0..width + 5),
                        y: random.u32(0..height + 5),
                        width: random.u32(0..90),
                        height: random.u32(0..90),
                    })
                    .collect();
                for region in &dirty {
                    for y in region.y..region.bottom().min(height) {
                        for x in region.x..region.right().min(width) {
                            picture[(y * width + x) as usize] = random.u32(..);
                        }
                    }
                }
                damage.add(&dirty);
                if let Some(regions) = damage.to_copy() {
                    for &region in regions.iter() {
                        orientation.copy(&picture, |it| it, region, &mut back, PITCH);
                    }
                    std::mem::swap(&mut front, &mut back);
                    damage.flipped();
                }
                let mut whole = blank();
                orientation.copy(&picture, |it| it, Region::whole(size), &mut whole, PITCH);
                assert!(front == whole, "{rotation:?}, frame {frame}");
                assert!(front.chunks(PITCH).all(|row| row[75 * 4..] == [UNTOUCHED; 20]));
            }
        }
    }
}
