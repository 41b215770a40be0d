//! The column beside a close-up: all that is worked by hand or watched, with none of its screws.

use content::Device;
use content::kind::Purpose;
use content::kind::face::LadderSymbol;
use kurbo::{Affine, Point, Rect};

use super::{ControlsCanvas, Job, Look, paint_board};
use crate::draw::Painter;
use crate::draw::palette::{ENCLOSURE, ENCLOSURE_INSIDE, GALVANIZED_EDGE, INK, NIGHT};
use crate::text_size::TINY;
use crate::workspace::face::{Picture, Showing};

pub(super) const WIDTH: f64 = 134.0;
const PADDING: f64 = 4.0;
const TALLEST_ROW: f64 = 80.0;
const NAME_HEIGHT: f64 = 16.0;
const LARGEST_SCALE: f64 = 0.85;

pub(super) struct Station {
    /// The box that holds all but the panel and the motors.
    enclosure: Rect,
    pub tiles: Vec<Tile>,
}

pub(super) struct Tile {
    pub device: usize,
    pub area: Rect,
    /// Where the middle of its picture goes.
    pub center: Point,
    pub scale: f64,
}

fn is_motor(device: &Device) -> bool {
    device.kind.motor.is_some() || device.kind.loads.values().any(|load| load.purpose == Purpose::Motor)
}

/// Its picture is round, and needs no plate behind it.
fn is_pilot_device(device: &Device) -> bool {
    matches!(device.kind.face.ladder, LadderSymbol::PushButton | LadderSymbol::Lamp)
}

/// Two to a row. The panel, a motor and whatever has words on it take a row each.
fn rows(job: &Job) -> Vec<Vec<usize>> {
    let (mut narrow, mut wide, mut motors) = (Vec::new(), Vec::new(), Vec::new());
    for (index, device) in job.devices.values().enumerate() {
        let kind = &device.kind;
        let is_in_the_starter =
            kind.coil.is_some() || kind.overcurrent.is_some() || !kind.windings.is_empty();
        if is_motor(device) {
            motors.push(vec![index]);
        } else if is_in_the_starter && job.is_on_ladder(index) {
            continue;
        } else if kind.supply.is_some() {
            wide.insert(0, vec![index]);
        } else if !kind.face.words.is_empty() {
            wide.push(vec![index]);
        } else {
            narrow.push(index);
        }
    }
    wide.into_iter().chain(narrow.chunks(2).map(<[usize]>::to_vec)).chain(motors).collect()
}

impl Station {
    pub fn new(job: &Job, pictures: &[Picture], area: Rect) -> Self {
        let (rows, inside) = (rows(job), area.inflate(-PADDING, -PADDING));
        // The panel is only a handle, and takes less.
        let share = |row: &Vec<usize>| if job.devices[row[0]].kind.supply.is_some() { 0.75 } else { 1.0 };
        let unit = (inside.height() / rows.iter().map(share).sum::<f64>()).min(TALLEST_ROW);
        let mut y = inside.center().y - unit * rows.iter().map(share).sum::<f64>() / 2.0;
        let mut station = Self { enclosure: Rect { y0: y, y1: y, ..inside }, tiles: Vec::new() };
        for row in &rows {
            let (width, height) = (inside.width() / row.len() as f64, unit * share(row));
            for (column, &device) in row.iter().enumerate() {
                let area = Rect::from_origin_size((inside.x0 + width * column as f64, y), (width, height));
                station.tiles.push(Tile::new(job, device, &pictures[device], area));
            }
            y += height;
            if job.devices[row[0]].kind.supply.is_some() {
                station.enclosure.y0 = y;
                station.enclosure.y1 = y;
            } else if !is_motor(&job.devices[row[0]]) {
                station.enclosure.y1 = y;
            }
        }
        station
    }

    pub fn paint(&self, painter: &mut Painter, canvas: &ControlsCanvas, look: &Look) {
        painter.outlined(&self.enclosure.to_rounded_rect(8.0), paint_board::STATION, GALVANIZED_EDGE);
        for tile in &self.tiles {
            let Some((name, device)) = canvas.job.devices.get_index(tile.device) else { continue };
            let (title, room) = (words::translated(device.title(name)), tile.room(device));
            if device.kind.supply.is_some() {
                let plate = Rect { y1: tile.area.y1 - 4.0, ..tile.area };
                let band = Rect { y0: plate.y0 + NAME_HEIGHT + 1.0, ..plate }.inflate(-4.0, -2.5);
                painter.outlined(&plate.to_rounded_rect(6.0), ENCLOSURE, ENCLOSURE_INSIDE);
                painter.text(&title, (plate.center().x, plate.y0 + NAME_HEIGHT / 2.0 + 2.0), TINY, INK);
                paint_board::breaker(painter, device, band, look);
                continue;
            }
            if let Some(look) = look.devices.get(tile.device) {
                if !is_motor(device) && !is_pilot_device(device) {
                    painter.fill(&room.to_rounded_rect(5.0), ENCLOSURE);
                }
                let showing = Showing { picture: &canvas.pictures[tile.device], device, look };
                let place = Affine::translate(tile.center.to_vec2()) * Affine::scale(tile.scale);
                painter.within(place, |painter| showing.draw_still(painter));
            }
            if is_motor(device) {
                paint_board::nameplate(painter, &canvas.job, tile.device, tile.center, tile.scale, look);
            } else {
                let at = (room.center().x, room.y1 + NAME_HEIGHT / 2.0 - 0.5);
                painter.text_within(&title, at, TINY, tile.area.width() - 2.0, NIGHT);
            }
        }
    }
}

impl Tile {
    fn new(job: &Job, device: usize, picture: &Picture, area: Rect) -> Self {
        let mut tile = Self { device, area, center: area.center(), scale: 1.0 };
        let source = &job.devices[device];
        let (room, drawn) = (tile.room(source), picture.bounds(&source.kind));
        tile.scale = (room.width() / drawn.width()).min(room.height() / drawn.height()).min(LARGEST_SCALE);
        tile.center = room.center() - drawn.center().to_vec2() * tile.scale;
        tile
    }

    /// For the picture. A motor has its name on it, and anything else below.
    fn room(&self, device: &Device) -> Rect {
        let room = self.area.inflate(-3.0, -2.0);
        if is_motor(device) {
            room
        } else {
            Rect { y0: room.y0 + 2.0, y1: room.y1 - NAME_HEIGHT + 1.0, ..room }
        }
    }
}
