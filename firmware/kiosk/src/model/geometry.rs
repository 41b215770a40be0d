//! Where the canvases lie on the screen.

use slint::ComponentHandle;
use ui::screens::Theme;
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
    pub scale: f64,
}

impl Geometry {
    pub fn of(display: &Display) -> Self {
        let (screen, theme) = (display.logical_size(), display.app().global::<Theme>());
        let left = if screen.width >= SIDEBAR_FROM { theme.get_sidebar_width().into() } else { 0.0 };
        let canvas = Rect::new(
            left,
            theme.get_header_height().into(),
            screen.width,
            screen.height - f64::from(theme.get_bar_height()),
        );
        let site = Rect { x0: 0.0, y1: screen.height, ..canvas };
        let playfield =
            Rect { y1: site.y1 - f64::from(theme.get_remark_bar_height() + theme.get_gap()), ..site };
        Self { screen, canvas, playfield, site, scale: display.scale() }
    }

    pub fn has_sidebar(&self) -> bool {
        self.canvas.x0 > 0.0
    }
}
