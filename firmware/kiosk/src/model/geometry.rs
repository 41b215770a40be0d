//! Where the canvases lie on the screen.

use slint::ComponentHandle;
use ui::screens::{Magnifier, Theme};
use ui::{Display, Rect, Size};

/// From this logical width the blueprint stays beside the workspace.
const SIDEBAR_FROM: f64 = 1200.0;

/// In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub screen: Size,
    /// The circuit's.
    pub canvas: Rect,
    pub playfield: Rect,
    pub site: Rect,
    /// The width of the magnifier's keys, beside a canvas that has them.
    pub rail: f64,
    pub scale: f64,
}

impl Geometry {
    pub fn of(display: &Display) -> Self {
        let (screen, theme) = (display.logical_size(), display.app().global::<Theme>());
        let left = if screen.width >= SIDEBAR_FROM { theme.get_sidebar_width().into() } else { 0.0 };
        let rail = f64::from(display.app().global::<Magnifier>().get_rail_width());
        let canvas = Rect::new(
            left,
            theme.get_header_height().into(),
            screen.width - rail,
            screen.height - f64::from(theme.get_bar_height()),
        );
        let site = Rect { x0: 0.0, x1: screen.width, y1: screen.height, ..canvas };
        let playfield =
            Rect { y1: site.y1 - f64::from(theme.get_remark_bar_height() + theme.get_gap()), ..site };
        Self { screen, canvas, playfield, site, rail, scale: display.scale() }
    }

    pub fn has_sidebar(&self) -> bool {
        self.canvas.x0 > 0.0
    }
}
