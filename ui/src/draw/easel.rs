//! Keeps a picture and the marks that made it, so that the next one redraws only where they differ.

use kurbo::{Point, Rect, Vec2};
use slint::Image;

use super::damage::Damage;
use super::mark::{Mark, Pixels, rasterize};

#[derive(Default)]
pub struct Easel {
    /// None while the picture is a stand-in.
    marks: Option<Vec<Mark>>,
    /// How many of a stand-in's rows, from the top, have been drawn properly.
    sharp_rows: f64,
    shown: Option<Pixels>,
    /// The picture before, which Slint has let go of by now.
    spare: Option<Pixels>,
}

fn fitting(pixels: Option<Pixels>, size: [u32; 2]) -> Option<Pixels> {
    pixels.filter(|pixels| [pixels.width(), pixels.height()] == size)
}

fn frame([width, height]: [u32; 2]) -> Rect {
    Rect::new(0.0, 0.0, width.into(), height.into())
}

impl Easel {
    pub(super) fn show(&mut self, size: [u32; 2], marks: Vec<Mark>) -> Image {
        let mut damage = Damage::new(size);
        match self.marks.take() {
            Some(old) => changes(&old, &marks).flat_map(Mark::areas).for_each(|&area| damage.add(area)),
            None => damage.add(frame(size)),
        }
        let image = self.repair(size, &marks, damage);
        self.marks = Some(marks);
        image
    }

    pub(super) fn slide(&mut self, size: [u32; 2], marks: Vec<Mark>, slide: [isize; 2]) -> Image {
        let all = frame(size);
        let kept = all + Vec2::new(slide[0] as f64, slide[1] as f64);
        let uncovered = [
            Rect { x1: kept.x0, ..all },
            Rect { y1: kept.y0, ..all },
            Rect { x0: kept.x1, ..all },
            Rect { y0: kept.y1, ..all },
        ];
        let image = self.patch(size, &marks, &uncovered, slide);
        self.marks = Some(marks);
        image
    }

    pub fn is_blank(&self) -> bool {
        self.shown.is_none()
    }

    /// Makes both pictures its own now. Otherwise the frame that next draws on a shared one pays for the copy.
    pub fn take_own_pixels(&mut self) {
        let Some(shown) = &mut self.shown else { return };
        shown.make_mut_slice();
        self.spare.get_or_insert_with(|| shown.clone()).make_mut_slice();
    }

    /// Shows whatever `fill` makes, until marks replace it.
    pub fn stand_in(&mut self, size: [u32; 2], fill: impl FnOnce(&mut Pixels)) -> Image {
        self.marks = None;
        self.sharp_rows = 0.0;
        self.turn(size, |pixels, _| fill(pixels))
    }

    pub(super) fn sharpen(&mut self, size: [u32; 2], marks: Vec<Mark>, share: f64) -> Image {
        let y1 = (f64::from(size[1]) * share).round();
        let band = Rect { y0: std::mem::replace(&mut self.sharp_rows, y1), y1, ..frame(size) };
        let image = self.patch(size, &marks, &[band], [0; 2]);
        self.marks = (share >= 1.0).then_some(marks);
        image
    }

    /// With nothing changed it gives the very same image, which Slint does not draw again.
    fn repair(&mut self, size: [u32; 2], marks: &[Mark], damage: Damage) -> Image {
        if damage.is_empty()
            && let Some(same) = fitting(self.shown.clone(), size)
        {
            return Image::from_rgba8_premultiplied(same);
        }
        self.turn(size, |pixels, before| {
            // They are drawn whole and in place, as a fresh picture's are, so that no pixel differs.
            let needed = marks.iter().filter(|mark| before.is_none() || damage.touches(mark));
            rasterize(pixels, |context| needed.for_each(|mark| mark.draw_from(Point::ZERO, context)));
            if let Some(before) = before {
                damage.copy_the_rest(before, pixels);
            }
        })
    }

    /// Moves the last picture by `slide`, and draws `areas` afresh. Each is drawn as a small picture of its own,
    /// which is quicker than [`Self::repair`], and may differ from a fresh picture by rounding.
    fn patch(&mut self, size: [u32; 2], marks: &[Mark], areas: &[Rect], slide: [isize; 2]) -> Image {
        let all = frame(size);
        self.turn(size, |pixels, before| {
            let Some(before) = before else { return draw_area(pixels, marks, all) };
            lay(before, slide, pixels);
            for area in areas.iter().filter(|area| area.x0 < area.x1 && area.y0 < area.y1) {
                draw_area(pixels, marks, area.intersect(all));
            }
        })
    }

    /// Has `fill` make the next picture, given the last if it is of the same size.
    fn turn(&mut self, size: [u32; 2], fill: impl FnOnce(&mut Pixels, Option<&Pixels>)) -> Image {
        let mut pixels = fitting(self.spare.take(), size).unwrap_or_else(|| Pixels::new(size[0], size[1]));
        self.spare = fitting(self.shown.take(), size);
        fill(&mut pixels, self.spare.as_ref());
        Image::from_rgba8_premultiplied(self.shown.insert(pixels).clone())
    }
}

/// `area` is of whole pixels, within the picture.
fn draw_area(pixels: &mut Pixels, marks: &[Mark], area: Rect) {
    if area.is_zero_area() {
        return;
    }
    let mut part = Pixels::new(area.width() as u32, area.height() as u32);
    let needed = marks.iter().filter(|mark| mark.areas().iter().any(|it| it.overlaps(area)));
    rasterize(&mut part, |context| needed.for_each(|mark| mark.draw_from(area.origin(), context)));
    lay(&part, [area.x0 as isize, area.y0 as isize], pixels);
}

/// Copies `source` onto `target`, with its corner at `[x, y]`. What falls outside is left out.
fn lay(source: &Pixels, [x, y]: [isize; 2], target: &mut Pixels) {
    let (width, stride) = (source.width() as usize, target.width() as usize);
    let [(skipped, left), (skipped_rows, top)] =
        [x, y].map(|at| (at.min(0).unsigned_abs(), at.max(0) as usize));
    let length = width.saturating_sub(skipped).min(stride.saturating_sub(left));
    if length > 0 {
        let rows = target.make_mut_slice().chunks_mut(stride).skip(top);
        for (to, from) in rows.zip(source.as_slice().chunks(width).skip(skipped_rows)) {
            to[left..][..length].copy_from_slice(&from[skipped..][..length]);
        }
    }
}

/// What is left of both lists once the marks that they share, in the same order, are taken out.
fn changes<'a>(mut old: &'a [Mark], new: &'a [Mark]) -> impl Iterator<Item = &'a Mark> {
    /// A mark is looked for this far ahead, so that two unlike pictures are quickly compared.
    const REACH: usize = 200;
    let mut changed = Vec::new();
    for mark in new {
        match old.iter().take(REACH).position(|other| other == mark) {
            Some(place) => {
                changed.extend(&old[..place]);
                old = &old[place + 1..];
            }
            None => changed.push(mark),
        }
    }
    changed.into_iter().chain(old)
}

#[cfg(test)]
mod tests {
    use kurbo::{Affine, Line};

    use super::*;
    use crate::draw::Painter;
    use crate::draw::palette::rgb;

    fn bytes(image: &Image) -> Vec<u8> {
        image.to_rgba8_premultiplied().unwrap().as_bytes().to_vec()
    }

    fn is_alike(one: &[u8], other: &[u8]) -> bool {
        one.len() == other.len() && one.iter().zip(other).all(|(one, other)| one.abs_diff(*other) <= 4)
    }

    fn sketch(seeds: &[u64]) -> Painter {
        sketch_at(seeds, [0; 2])
    }

    fn sketch_at(seeds: &[u64], [x, y]: [isize; 2]) -> Painter {
        let mut painter =
            Painter::new([150, 90], Affine::translate((x as f64, y as f64)) * Affine::scale(1.5));
        for &seed in seeds {
            let mut random = fastrand::Rng::with_seed(seed);
            let color = rgb(random.u32(..)).with_alpha(0.7);
            let [from, to] = [(); 2].map(|()| (random.f64() * 120.0 - 10.0, random.f64() * 80.0 - 10.0));
            match seed % 4 {
                0 => painter.dot(from, 6.0, color),
                1 => painter.glow(from, 12.0, color),
                2 => {
                    let points =
                        (0..=40).map(|step| Point::from(from).lerp(to.into(), f64::from(step) / 40.0));
                    painter.ribbon(&Vec::from_iter(points), color, 4.0)
                }
                _ => painter.stroke(&Line::new(from, to), color, 5.0),
            }
        }
        painter
    }

    #[test]
    fn redrawing_the_changes_gives_the_same_pixels_as_drawing_afresh() {
        let (mut easel, mut seeds) = (Easel::default(), Vec::from_iter(0..30));
        let mut random = fastrand::Rng::with_seed(1);
        for step in 0..90 {
            let (place, other) = (random.usize(..seeds.len()), random.usize(..seeds.len()));
            match step % 3 {
                0 => seeds.insert(place, 100 + step),
                1 => seeds.swap(place, other),
                _ => drop(seeds.remove(place)),
            }
            assert!(
                bytes(&sketch(&seeds).finish_on(&mut easel)) == bytes(&sketch(&seeds).finish()),
                "{step}"
            );
        }
    }

    #[test]
    fn a_slid_picture_matches_a_fresh_one_but_for_rounding() {
        let (mut easel, seeds, mut at) = (Easel::default(), Vec::from_iter(0..30), [0; 2]);
        sketch(&seeds).finish_on(&mut easel);
        for slide in [[1, 0], [0, -1], [-17, 16], [33, -40], [0, 0], [200, 0], [-200, 5], [0, -95], [0, 95]] {
            at = [at[0] + slide[0], at[1] + slide[1]];
            let slid = bytes(&sketch_at(&seeds, at).slide_on(&mut easel, slide));
            let fresh = bytes(&sketch_at(&seeds, at).finish());
            assert!(is_alike(&slid, &fresh), "{slide:?}");
        }
    }

    #[test]
    fn a_stand_in_is_replaced_from_the_top() {
        let (mut easel, seeds, row) = (Easel::default(), Vec::from_iter(0..30), 150 * 4);
        let fresh = bytes(&sketch(&seeds).finish());
        easel.stand_in([150, 90], |pixels| pixels.make_mut_bytes().fill(7));
        let half = bytes(&sketch(&seeds).sharpen_on(&mut easel, 0.5));
        assert!(is_alike(&half[..45 * row], &fresh[..45 * row]));
        assert!(half[45 * row..].iter().all(|&byte| byte == 7));
        assert!(is_alike(&bytes(&sketch(&seeds).sharpen_on(&mut easel, 1.2)), &fresh));
    }

    #[test]
    fn once_it_has_its_own_pixels_stand_ins_need_no_new_memory() {
        let mut easel = Easel::default();
        let kept = sketch(&[1, 2]).finish_on(&mut easel);
        easel.take_own_pixels();
        let ready = [&easel.spare, &easel.shown].map(|it| it.as_ref().unwrap().as_bytes().as_ptr());
        for memory in ready {
            easel.stand_in([150, 90], |pixels| {
                pixels.make_mut_bytes().fill(7);
                assert_eq!(pixels.as_bytes().as_ptr(), memory);
            });
        }
        assert!(bytes(&kept) == bytes(&sketch(&[1, 2]).finish()));
    }

    #[test]
    fn the_same_marks_give_the_same_image_and_a_new_one_leaves_it_alone() {
        let mut easel = Easel::default();
        let first = sketch(&[1, 2]).finish_on(&mut easel);
        assert_eq!(sketch(&[1, 2]).finish_on(&mut easel), first);
        assert_ne!(sketch(&[1, 2, 5]).finish_on(&mut easel), first);
        sketch(&[8]).finish_on(&mut easel);
        assert!(bytes(&first) == bytes(&sketch(&[1, 2]).finish()));
    }
}
