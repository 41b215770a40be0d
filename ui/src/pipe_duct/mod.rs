//! The Pipe & Duct canvas: a side view of the site on a grid, with the tray beside it.

mod air;
mod blueprint;
mod building;
mod equipment;
mod fittings;
mod grid;
mod installation;
mod layers;
mod scene;
mod show;
mod water;

use std::time::Duration;

use content::pipe_duct::{Layout, Part, System};
use kurbo::{Point, Rect, Size};
use screens::{PointerPhase, Sprite};
use slint::Image;

use crate::draw::Easel;
use crate::draw::palette::{ACCENT, ALARM, INK};
use crate::{Item, Role};
use grid::Grid;
use layers::{sprite, sprite_on};
use show::{Progress, Show};

pub use blueprint::blueprint;
pub use layers::Layers;
pub use scene::{Act, Installation, Route, Spot, Symptom, Trial, Trouble};

struct Grip {
    spot: Spot,
    landed: Point,
    at: Point,
}

pub struct Canvas {
    grid: Grid,
    scale: f64,
    installation: Installation,
    /// None until the installation is drawn.
    still: Option<Image>,
    easel: Easel,
    show: Option<Show>,
    grip: Option<Grip>,
}

impl Canvas {
    pub fn new(layout: &Layout, size: Size, scale: f64) -> Self {
        let grid = Grid::new(layout, size);
        Self {
            grid,
            scale,
            installation: Installation::default(),
            still: None,
            easel: Easel::default(),
            show: None,
            grip: None,
        }
    }

    pub fn still(&mut self, installation: Installation) -> Image {
        self.still.take_if(|_| installation != self.installation);
        self.installation = installation;
        let draw = || {
            let area = self.grid.site.union(self.grid.panel);
            let picture = sprite_on(&mut self.easel, area, self.scale, |painter| {
                // Opaque to the last pixel, so that it can be copied.
                painter.fill(&area.inflate(2.0, 2.0), INK);
                installation::draw(painter, &self.grid, &self.installation);
            });
            picture.image
        };
        self.still.get_or_insert_with(draw).clone()
    }

    /// Forgets what has been drawn.
    pub fn draw_at(&mut self, scale: f64) {
        self.scale = scale;
        self.still = None;
        self.show = None;
    }

    /// `trial` comes with how long it has been going.
    pub fn layers(&mut self, trial: Option<(Trial, Duration)>) -> Layers {
        let (mut layers, layout) = (Layers::default(), &self.installation.layout);
        let kept = self.show.take();
        if let Some((trial, elapsed)) = trial {
            let progress = Progress::of(&trial, elapsed);
            let kept = kept.filter(|show| show.trial == trial);
            let show = kept.unwrap_or_else(|| {
                let sprites = |route| water::sprites(&self.grid, layout, route, self.scale);
                let water = trial.routes.iter().map(sprites).collect();
                Show::new(trial, self.grid, layout, self.scale, water)
            });
            match layout.system() {
                System::Drain => water::draw(&mut layers, &show, layout, progress),
                System::Supply | System::Return => air::draw(&mut layers, &show, layout, progress),
            }
            for mark in &show.marks {
                layers.show(mark, progress.between(0.0, 0.08));
            }
            if progress.after > 0.0 {
                layers.discs.retain(|disc| !show.tag.contains(Point::new(disc.x.into(), disc.y.into())));
            }
            self.show = Some(show);
        }
        layers.sprites.extend(self.grip.iter().flat_map(|grip| self.in_hand(grip)));
        layers
    }

    /// What is pressed or aimed at, and the part that is being carried.
    fn in_hand(&self, grip: &Grip) -> Vec<Sprite> {
        let outline =
            |area: Rect, color| sprite(area, self.scale, |painter| installation::frame(painter, area, color));
        let part = match self.part_at(grip.spot) {
            Some(part) if grip.at.distance(grip.landed) > crate::TAP_SLOP => part,
            Some(_) | None => return vec![outline(self.area(grip.spot), INK)],
        };
        let aim = self.grid.cell_at(grip.at).map(|cell| {
            let square = self.grid.square(cell);
            if self.installation.layout.takes_piece(cell) {
                return outline(square, ACCENT);
            }
            sprite(square, self.scale, |painter| {
                installation::frame(painter, square, ALARM);
                painter.badge(square.origin() + (11.0, 11.0), 9.0, false);
            })
        });
        let area = Rect::from_center_size(grip.at, (self.grid.side + 8.0, self.grid.side + 8.0));
        let carried = sprite(area, self.scale, |painter| {
            installation::draw_part(painter, part, grip.at, self.grid.side)
        });
        aim.into_iter().chain([carried]).collect()
    }

    fn part_at(&self, spot: Spot) -> Option<Part> {
        match spot {
            Spot::Tray(slot) => self.installation.tray.get(slot).copied(),
            Spot::Square(cell) => Some(self.installation.layout.loose_at(cell)?.part),
        }
    }

    fn area(&self, spot: Spot) -> Rect {
        match spot {
            Spot::Tray(slot) => self.grid.tile(slot, self.installation.tray.len()),
            Spot::Square(cell) => self.grid.square(cell),
        }
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        self.installation
            .layout
            .cells()
            .map(Spot::Square)
            .chain((0..self.installation.tray.len()).map(Spot::Tray))
    }

    pub fn pointer(&mut self, phase: PointerPhase, at: Point) -> Option<Act> {
        match phase {
            PointerPhase::Press => {
                let spot = self.spots().find(|&spot| self.area(spot).contains(at));
                self.grip = spot.map(|spot| Grip { spot, landed: at, at });
            }
            PointerPhase::Move => self.grip.as_mut()?.at = at,
            PointerPhase::Cancel => self.grip = None,
            PointerPhase::Release => {
                let Grip { spot, landed, .. } = self.grip.take()?;
                if at.distance(landed) <= crate::TAP_SLOP || self.area(spot).contains(at) {
                    return Some(Act::Tap(spot));
                }
                return self.part_at(spot).map(|_| Act::Drag(spot, self.grid.cell_at(at)));
            }
        }
        None
    }

    pub fn items(&self, label: impl Fn(Spot) -> String) -> Vec<Item> {
        let item = |spot: Spot| {
            let selected = match spot {
                Spot::Tray(slot) => self.installation.held == Some(slot),
                Spot::Square(cell) => self.installation.selected == Some(cell),
            };
            Item { selected, ..Item::new(spot.id(), label(spot), Role::Button, self.area(spot)) }
        };
        self.spots().map(item).collect()
    }
}
