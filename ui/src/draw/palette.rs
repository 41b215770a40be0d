//! The colors of things on the canvases. The interface's own are in the Slint theme.

use content::WireColor;
pub use vello_cpu::peniko::Color;

pub const fn rgb(hex: u32) -> Color {
    Color::from_rgb8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const BOARD: Color = rgb(0x66788C);
pub const BACKPLATE: Color = rgb(0xD5DAE0);
pub const BOARD_DOT: Color = rgb(0x566779);
pub const BLUEPRINT: Color = rgb(0x17498F);
pub const BLUEPRINT_GRID: Color = rgb(0x22589F);
pub const SKY: Color = rgb(0xA8D5FF);
pub const SHADOW: Color = Color::from_rgba8(0, 0, 0, 56);
pub const NIGHT: Color = rgb(0x0B0E12);
pub const SLATE: Color = rgb(0x222B36);
pub const INK: Color = rgb(0xF3F5F7);
pub const ACCENT: Color = rgb(0xFFC531);
pub const LIVE: Color = rgb(0x3DD68C);
pub const ALARM: Color = rgb(0xFF4538);
pub const RED: Color = rgb(0xC8372D);

pub const IVORY: Color = rgb(0xECE6D6);
pub const IVORY_EDGE: Color = rgb(0xB5AC93);
pub const IVORY_INK: Color = rgb(0x4B4534);
pub const NYLON: Color = rgb(0xFBF8F0);
pub const ENCLOSURE: Color = rgb(0x39424D);
pub const ENCLOSURE_INSIDE: Color = rgb(0x262D35);
pub const GALVANIZED: Color = rgb(0xB9C1C9);
pub const GALVANIZED_EDGE: Color = rgb(0x7D868F);
pub const SILVER: Color = rgb(0xD9DEE3);
pub const BRASS: Color = rgb(0xE0B352);
pub const COPPER: Color = rgb(0xD98E4A);
pub const GREEN_SCREW: Color = rgb(0x3FB56F);
pub const WOOD: Color = rgb(0x9A6234);

pub fn insulation(color: WireColor) -> Color {
    rgb(match color {
        WireColor::Black => 0x17191C,
        WireColor::White => 0xF4F1E8,
        WireColor::Green => 0x1FA355,
        WireColor::Red => 0xD9382F,
        WireColor::Blue => 0x2F86F0,
    })
}

/// Three letters that tell a wire's color to those who cannot see it.
pub fn color_tag(color: WireColor) -> String {
    words::finding!("canvas-color-tag", color = color.keyword()).to_string()
}

pub fn spool_color(color: WireColor) -> slint::Color {
    to_slint(insulation(color))
}

/// `color` moved toward `other` by `share`.
pub fn blend(color: Color, other: Color, share: f64) -> Color {
    color.lerp_rect(other, share.clamp(0.0, 1.0) as f32)
}

pub fn from_slint(color: slint::Color) -> Color {
    Color::from_rgba8(color.red(), color.green(), color.blue(), color.alpha())
}

pub fn to_slint(color: Color) -> slint::Color {
    let color = color.to_rgba8();
    slint::Color::from_argb_u8(color.a, color.r, color.g, color.b)
}
