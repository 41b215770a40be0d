//! The pictures of the site, back to front, each layer sliding at its own rate.

use kurbo::{Rect, Size};
use screens::{Glyph, Prop, Signpost};

use super::{GATE, HEIGHT, STATION_PITCH, Site};
use crate::{Request, slint_area};

/// The line that the worker's feet are on.
pub(super) const PATH: f64 = 384.0;
pub(super) const SIGN_TOP: f64 = 92.0;
const HORIZON: f64 = 284.0;
const WORKER: Size = Size::new(100.0, 160.0);
const WALK_FRAMES: u64 = 6;
/// How far the worker goes on one picture of the walk.
const FRAME_LENGTH: f64 = 30.0;
const PROPS: u64 = 10;

/// A picture that repeats along the site.
struct Band {
    art: &'static str,
    size: Size,
    pitch: f64,
    bottom: f64,
    parallax: f64,
}

const BANDS: [Band; 4] = [
    Band { art: "site/cloud", size: Size::new(150.0, 60.0), pitch: 370.0, bottom: 84.0, parallax: 0.08 },
    Band {
        art: "site/far",
        size: Size::new(800.0, 130.0),
        pitch: 800.0,
        bottom: HORIZON - 50.0,
        parallax: 0.22,
    },
    Band { art: "site/near", size: Size::new(900.0, 150.0), pitch: 900.0, bottom: HORIZON, parallax: 0.55 },
    Band {
        art: "site/ground",
        size: Size::new(480.0, HEIGHT - HORIZON),
        pitch: 480.0,
        bottom: HEIGHT,
        parallax: 1.0,
    },
];

fn standing(middle: f64, bottom: f64, size: Size) -> Rect {
    Rect::from_origin_size((middle - size.width / 2.0, bottom - size.height), size)
}

impl Site {
    pub(super) fn worker_area(&self) -> Rect {
        standing(self.worker - self.camera(), PATH, WORKER)
    }

    /// All but the worker, whether in view or not.
    fn scenery(&self) -> Vec<(String, Rect)> {
        let (camera, mut pictures) = (self.camera(), Vec::new());
        for band in &BANDS {
            let first = -(camera * band.parallax).rem_euclid(band.pitch);
            let lefts = (0..).map(|tile| first + band.pitch * f64::from(tile)).take_while(|&x| x < self.view);
            // A little over, so that rounding to pixels leaves no seam.
            let size = band.size + Size::new(1.0, 1.0);
            let top = band.bottom - band.size.height;
            pictures.extend(lefts.map(|x| (band.art.to_owned(), Rect::from_origin_size((x, top), size))));
        }
        pictures.push(("site/gate".into(), standing(GATE - 100.0 - camera, 340.0, Size::new(260.0, 230.0))));
        for (index, station) in self.stations.iter().enumerate() {
            let x = Self::station_x(index) - camera;
            for (slot, (back, bottom)) in [(0.63, 322.0), (0.36, 332.0)].into_iter().enumerate() {
                let kind = (self.seed % PROPS + 3 * (2 * index + slot) as u64) % PROPS + 1;
                let area = standing(x - STATION_PITCH * back, bottom, Size::new(160.0, 130.0));
                pictures.push((format!("site/prop-{kind}"), area));
            }
            pictures.push((station.art.clone(), standing(x, 344.0, Size::new(220.0, 200.0))));
        }
        pictures
    }

    fn worker_in(&self, pose: u64) -> (String, Rect) {
        let side = if self.facing_left { "left" } else { "right" };
        (format!("site/worker-{side}-{pose}"), self.worker_area())
    }

    /// Each picture that comes into view from here to the goal. `scale` is the display's.
    pub fn pictures(&self, scale: f64) -> Vec<Request> {
        let furthest = self.view + self.finish() - self.worker;
        let passed = self.scenery().into_iter().filter(|(_, area)| area.x1 > 0.0 && area.x0 < furthest);
        let request = |(art, area): (String, Rect)| {
            let area = slint_area(area.scale_from_origin(self.zoom));
            Request::covering(
                art.as_str().into(),
                Size::new(area.width.into(), area.height.into()),
                0.0,
                scale,
            )
        };
        passed.chain((0..=WALK_FRAMES).map(|pose| self.worker_in(pose))).map(request).collect()
    }

    pub fn props(&self) -> Vec<Prop> {
        let mut pictures = self.scenery();
        let pose = if self.is_moving() { (self.worker / FRAME_LENGTH) as u64 % WALK_FRAMES + 1 } else { 0 };
        pictures.push(self.worker_in(pose));
        let in_view = pictures.into_iter().filter(|(_, area)| area.x1 > 0.0 && area.x0 < self.view);
        in_view
            .map(|(art, area)| Prop { art: art.into(), area: slint_area(area.scale_from_origin(self.zoom)) })
            .collect()
    }

    pub fn signs(&self) -> Vec<Signpost> {
        let sign = |(index, station): (usize, &super::Station)| {
            let (across, glyph) = match self.goal_sign() {
                (across, true) if index == self.goal => (across, Glyph::Next),
                (across, false) if index == self.goal => (across, Glyph::Down),
                _ => (
                    Self::station_x(index) - self.camera(),
                    if index < self.goal { Glyph::Check } else { Glyph::Lock },
                ),
            };
            let (x, y) = ((across * self.zoom) as f32, (SIGN_TOP * self.zoom) as f32);
            let text = station.title.to_string().into();
            (-120.0..self.view + 120.0).contains(&across).then(|| Signpost {
                text,
                x,
                y,
                glyph,
                current: index == self.goal,
            })
        };
        self.stations.iter().enumerate().filter_map(sign).collect()
    }
}
