//! Draws the ladder. A relay's contacts stay as they are with no power, and what a hand works is drawn as it stands.

use content::controls::{Ladder, Part, Role};
use content::kind::face::LadderSymbol;
use kurbo::{Affine, Line, Point};
use words::translated;

use super::sheet::Sheet;
use super::symbols::{Pen, Throw, weight};
use super::{Job, Look, markers};
use crate::draw::palette::{ACCENT, Color, INK, LIVE, NIGHT, SKY};
use crate::draw::{Painter, font};
use crate::text_size::{SMALL, TINY};

pub(super) fn paint(painter: &mut Painter, job: &Job, sheet: &Sheet, look: &Look) {
    let ladder = &job.ladder;
    let ink_of = |net: usize| ink(look.lit_nets.get(net) == Some(&true));
    feed(painter, job, sheet, [Ladder::LEFT, Ladder::RIGHT].map(ink_of));
    for line in &ladder.lines {
        let (from, to) = (sheet.at(line.from), sheet.at(line.to));
        painter.stroke(&Line::new(from, to), ink_of(line.net), weight(ink_of(line.net)));
        if line.from[0] == line.to[0] {
            painter.dot(from, 3.4, ink_of(line.net));
        }
    }
    for (index, part) in ladder.parts.iter().enumerate() {
        let (center, reach) = (sheet.center(part), sheet.reach(part));
        for (side, net) in [-1.0, 1.0].into_iter().zip(part.nets) {
            let lead = Line::new(center + (side * reach, 0.0), center + (side * sheet.pitch.0 / 2.0, 0.0));
            painter.stroke(&lead, ink_of(net), weight(ink_of(net)));
        }
        painter.within(Affine::translate(center.to_vec2()), |painter| {
            symbol(
                &mut Pen { painter, ink: ink(look.lit_parts.get(index) == Some(&true)), reach },
                job,
                part,
                look,
                sheet.pitch.0 - 2.0,
            )
        });
    }
    numbers(painter, ladder, sheet);
}

/// What each motor is doing, for a ladder with no equipment beside it.
pub(super) fn statuses(painter: &mut Painter, job: &Job, sheet: &Sheet, look: &Look) {
    for (row, (device, status)) in look.statuses.iter().enumerate() {
        let Some((name, device)) = job.devices.get_index(*device) else { continue };
        let text = format!("{}: {status}", translated(device.title(name)));
        let at = Point::new(sheet.area.x1 - 16.0 - font::width(&text, SMALL) / 2.0, 14.0 + 24.0 * row as f64);
        markers::pill(painter, &text, at, NIGHT, ACCENT);
    }
}

fn ink(is_lit: bool) -> Color {
    if is_lit { LIVE } else { INK }
}

/// The rails, and what feeds them.
fn feed(painter: &mut Painter, job: &Job, sheet: &Sheet, inks: [Color; 2]) {
    let ladder = &job.ladder;
    let tops = [sheet.corner, Point::new(sheet.right_rail, sheet.corner.y)];
    for side in [Ladder::LEFT, Ladder::RIGHT] {
        painter.stroke(
            &Line::new(tops[side], (tops[side].x, sheet.foot)),
            inks[side],
            weight(inks[side]) + 1.0,
        );
        painter.stroke(&Line::new(tops[side], sheet.source[side]), inks[side], weight(inks[side]));
        painter.dot(sheet.source[side], 3.4, inks[side]);
        let label = ladder.rails[side].find_in(&job.devices).map(|spec| spec.label).unwrap_or_default();
        let outward = if sheet.has_winding { [-6.0, 6.0][side] } else { 0.0 };
        painter.text(&label, sheet.source[side] + (outward, -14.0), SMALL, INK);
    }
    let mut draw_at = |at: Point, ink: Color, reach: f64, draw: fn(&mut Pen<'_>)| {
        painter.within(Affine::translate(at.to_vec2()), |painter| draw(&mut Pen { painter, ink, reach }));
    };
    let middle = sheet.source[0].midpoint(sheet.source[1]);
    if sheet.has_winding {
        draw_at(middle, inks[0], middle.x - sheet.source[0].x, |pen| pen.winding());
    }
    if job.is_grounded {
        draw_at(sheet.source[1].lerp(tops[1], 0.45), inks[1], 0.0, |pen| pen.ground());
    }
    if let Some(([line, load], [name, _])) = sheet.fuse.zip(ladder.fuse.as_ref()) {
        draw_at(line.midpoint(load), inks[0], (line.x - load.x) / 2.0, |pen| pen.fuse());
        painter.text(
            &translated(job.devices[&name.device].title(&name.device)),
            line.midpoint(load) - (0.0, 16.0),
            TINY,
            INK,
        );
    }
    if let Some(volts) = ladder.parts.iter().find_map(|part| rated_volts(job, part)) {
        painter.text(
            &format!("{volts} V"),
            middle + (0.0, if sheet.has_winding { 12.0 } else { -14.0 }),
            TINY,
            SKY,
        );
    }
}

fn rated_volts(job: &Job, part: &Part) -> Option<f64> {
    let device = &job.devices[part.device];
    match part.role {
        Role::Coil => device.quantity(&device.kind.coil.as_ref()?.volts),
        Role::Load(load) => Some(device.kind.loads.get_index(load)?.1.volts.into()),
        Role::Contact => None,
    }
}

fn symbol(pen: &mut Pen<'_>, job: &Job, part: &Part, look: &Look, room: f64) {
    let caption = translated(&part.caption);
    let device = &job.devices[part.device];
    let shape = device.kind.face.ladder;
    let mut caption_ink = INK;
    match part.role {
        Role::Coil => {
            pen.coil();
            if font::width(&caption, SMALL) < 24.0 {
                return pen.painter.text(&caption, Point::ZERO, SMALL, pen.ink);
            }
        }
        Role::Load(_) => {
            pen.load(shape);
            let lens = ["red", "green", "amber"].into_iter().find(|color| device.has_word("color", color));
            if shape == LadderSymbol::Lamp
                && let Some(lens) = lens
            {
                pen.painter.text(&lens[..1].to_uppercase(), Point::ZERO, TINY, pen.ink);
            }
        }
        Role::Contact => {
            let state = if device.kind.is_input() {
                look.devices.get(part.device).map_or(0, |it| it.state)
            } else {
                0
            };
            let throw = Throw {
                is_normally_closed: part.is_closed(device, 0),
                is_closed: part.is_closed(device, state),
            };
            pen.contact(shape, throw);
            if throw.is_closed != throw.is_normally_closed {
                caption_ink = ACCENT;
            }
        }
    }
    pen.painter.text_within(&caption, (0.0, -24.0), TINY, room, caption_ink);
}

/// Each goes just after the first part that feeds its wire.
fn numbers(painter: &mut Painter, ladder: &Ladder, sheet: &Sheet) {
    for net in 0..ladder.net_count() {
        let Some(number) = Ladder::number(net) else { continue };
        let at = match ladder.parts.iter().find(|part| part.nets[1] == net) {
            Some(part) => sheet.at([part.column + 1, part.row]) - (0.0, 11.0),
            None => sheet.at([0, 0]) - (11.0, 11.0),
        };
        painter.text(&number.to_string(), at, TINY, SKY);
    }
}
