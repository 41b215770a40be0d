//! What is seen: the display that Slint draws on, the art, and the canvases. It knows no rules.

mod art;
pub mod check_work;
pub mod controls;
mod display;
mod draw;
pub mod drawing;
pub mod fitting;
mod fonts;
pub mod frame_up;
mod framebuffer;
mod icons;
mod inventory;
mod lettering;
pub mod measure;
mod meter_face;
pub mod pipe_duct;
pub mod site;
mod surface;
pub mod text_size;
mod typeset;
pub mod wall;
pub mod workspace;

pub use art::{Request, check_picture};
pub use display::{Display, DisplayError, PixelSize};
pub use draw::font::has_glyph;
pub use draw::palette::{color_tag, spool_color};
pub use draw::proof;
pub use draw::style::{Look, Style};
pub use fonts::can_draw;
pub use framebuffer::Pixel;
pub use inventory::{Item, Role};
pub use kurbo::{Point, Rect, Size, Vec2};
pub use lettering::Lettering;
pub use meter_face::MeterFace;
pub use screens;
pub use surface::Surface;

use slint::{Model, ModelRc, VecModel};

/// A press that moves no further than this is a tap.
pub const TAP_SLOP: f64 = 12.0;

pub fn slint_area(area: Rect) -> screens::Area {
    let [x, y, width, height] = [area.x0, area.y0, area.width(), area.height()].map(|length| length as f32);
    screens::Area { x, y, width, height }
}

/// `current` holding `rows`. Rows change in place where they can, so that a control under a
/// finger survives an update and rows that are the same are not drawn again.
pub fn updated<T: Clone + PartialEq + 'static>(
    current: ModelRc<T>,
    rows: impl IntoIterator<Item = T>,
) -> ModelRc<T> {
    let rows: Vec<T> = rows.into_iter().collect();
    let Some(model) = current.as_any().downcast_ref::<VecModel<T>>() else {
        return ModelRc::new(VecModel::from(rows));
    };
    while model.row_count() > rows.len() {
        model.remove(model.row_count() - 1);
    }
    for (index, row) in rows.into_iter().enumerate() {
        match model.row_data(index) {
            Some(old) if old == row => {}
            Some(_) => model.set_row_data(index, row),
            None => model.push(row),
        }
    }
    current
}
