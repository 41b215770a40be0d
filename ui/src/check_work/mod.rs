//! The pictures of Check Your Work: the assembly, the tools, and what each shows close up.

mod close_up;
mod tools;

use content::check_work::{Observation, Tool};
use content::drawing::{Drawing, PartName};
use kurbo::{Affine, Circle, Point, Rect};
use slint::Image;
use words::finding;

use crate::draw::palette::{ACCENT, INK, IVORY, IVORY_INK, NIGHT};
use crate::draw::{Painter, font};
use crate::drawing::{self, Layout, Look};
use crate::measure::{Placed, columns, rows};
use crate::{Surface, text_size};

const AROUND_WORK: f64 = 20.0;
const TARGET: f64 = 56.0;

/// One check, as it is drawn.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub surface: Surface,
    pub plan: &'a Drawing,
    pub built: &'a Drawing,
    pub observation: &'a Observation,
    /// What is counted or looked for.
    pub sought: Option<&'a PartName>,
}

pub fn tool_name(tool: Tool) -> String {
    match tool {
        Tool::Tape => finding!("canvas-tool-tape"),
        Tool::Level => finding!("canvas-tool-level"),
        Tool::Square => finding!("canvas-tool-square"),
        Tool::Plan => finding!("canvas-tool-plan"),
    }
    .to_string()
}

impl Surface {
    /// The work, and beside it the tools or the close-up.
    pub fn halves(self) -> [Rect; 2] {
        let mut halves = columns(Rect { y1: self.verdict_area().y0 - 6.0, ..self.middle() }, 2);
        [(); 2].map(|()| halves.next().unwrap_or_default())
    }

    /// Keys, or an explanation of up to three lines, or four in large text.
    pub fn verdict_area(self) -> Rect {
        Rect { y0: self.size.height - if text_size::is_large() { 90.0 } else { 58.0 }, ..self.inner() }
    }

    pub fn tool_tiles(self) -> impl Iterator<Item = (Tool, Rect)> {
        Tool::ALL.iter().copied().zip(rows(self.halves()[1], 2).flat_map(|row| columns(row, 2)))
    }
}

impl Scene<'_> {
    fn layout(self) -> Layout {
        Layout::bare(self.built, self.surface.halves()[0], AROUND_WORK)
    }

    /// Where the tool is to be set.
    pub fn target(self) -> Rect {
        let layout = self.layout();
        let center = match *self.observation {
            Observation::Tape { ends: [from, to], .. }
            | Observation::Level { ends: [from, to], .. }
            | Observation::Diagonals { corners: [from, _, to, _], .. } => {
                layout.point(from).midpoint(layout.point(to))
            }
            Observation::Square { corner, .. } => layout.point(corner),
            Observation::Count { .. } | Observation::Locate(_) => layout.area.center(),
        };
        let room = layout.area.inflate(-TARGET / 2.0, -TARGET / 2.0);
        let center = Point::new(center.x.clamp(room.x0, room.x1), center.y.clamp(room.y0, room.y1));
        Rect::from_center_size(center, (TARGET, TARGET)).round()
    }

    /// The work and the tools; with one `in_hand`, also where it goes.
    pub fn choosing(self, in_hand: Option<Tool>) -> Image {
        self.surface.still(|painter| {
            drawing::paint(painter, self.built, &self.layout(), Look::Built);
            for (tool, tile) in self.surface.tool_tiles() {
                painter.fill(&tile.to_rounded_rect(10.0), IVORY);
                let zoom = (tile.width() / 150.0).min((tile.height() - 30.0) / 80.0);
                let middle =
                    Affine::translate((tile.center().x, tile.center().y - 11.0)) * Affine::scale(zoom);
                painter.within(middle, |painter| tools::paint(painter, tool));
                painter.text(
                    &tool_name(tool),
                    (tile.center().x, tile.y1 - 15.0),
                    text_size::legible(text_size::BODY),
                    IVORY_INK,
                );
                match in_hand {
                    Some(held) if held == tool => {
                        painter.stroke(&tile.inflate(-2.0, -2.0).to_rounded_rect(8.0), ACCENT, 5.0)
                    }
                    Some(_) => painter.fill(&tile.to_rounded_rect(10.0), NIGHT.with_alpha(0.7)),
                    None => {}
                }
            }
            if in_hand.is_some() {
                let ring = Circle::new(self.target().center(), TARGET / 2.0 - 5.0);
                painter.fill(&ring, ACCENT.with_alpha(0.3));
                painter.stroke(&ring, NIGHT, 7.0);
                painter.stroke(&ring, ACCENT, 4.0);
            }
        })
    }

    /// The tool under a finger, drawn around the canvas's origin.
    pub fn carried(self, tool: Tool) -> Placed {
        let area = Rect::from_center_size(Point::ZERO, (140.0, 84.0));
        self.surface.sprite(area, |painter| tools::paint(painter, tool))
    }

    /// The work with the tool on it.
    pub fn checking(self) -> Image {
        self.surface.still(|painter| {
            let layout = self.layout();
            drawing::paint(painter, self.built, &layout, Look::Built);
            tools::set_on(painter, self.observation, &layout);
        })
    }

    pub fn close_up(self, tolerance: content::drawing::Length, fractions: bool) -> Placed {
        let area = self.surface.halves()[1];
        self.surface.sprite(area, |painter| {
            painter.fill(&area.inflate(2.0, 2.0), drawing::SITE);
            match *self.observation {
                Observation::Tape { found, .. } => close_up::tape(painter, area, found, fractions),
                Observation::Diagonals { found, .. } => close_up::diagonals(painter, area, found, fractions),
                Observation::Level { upright, off, .. } => {
                    close_up::level(painter, area, upright, off, tolerance)
                }
                Observation::Square { arms, gap, around, material, .. } => {
                    close_up::square(painter, area, arms, gap, around, material)
                }
                Observation::Count { .. } | Observation::Locate(_) => self.paint_plan(painter, area),
            }
        })
    }

    fn paint_plan(self, painter: &mut Painter, area: Rect) {
        let layout = Layout::bare(self.plan, area, AROUND_WORK);
        drawing::paint(painter, self.plan, &layout, Look::Plan);
        let shapes = self.plan.parts.iter().zip(&layout.shapes);
        for (_, shape) in shapes.filter(|(part, _)| self.sought.is_some_and(|name| part.answers_to(name))) {
            if shape.width.is_none() {
                painter.fill(&shape.path, ACCENT.with_alpha(0.6));
            }
            painter.stroke(&shape.path, ACCENT, shape.width.unwrap_or(2.0));
        }
        let (title, size) = (tool_name(Tool::Plan).to_uppercase(), text_size::legible(text_size::TINY));
        painter.text(&title, (area.x0 + 8.0 + font::width(&title, size) / 2.0, area.y0 + 11.0), size, INK);
    }
}
