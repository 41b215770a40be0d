//! Controls Lab's canvas: the ladder and the equipment, side by side or one at a time.
//!
//! Both lay themselves out from the job's data. Where all of the equipment would be too small beside the ladder,
//! two short rows of it are shown close up, with a station of the buttons, lights and motors. The canvas says what was touched,
//! and leaves what that means to the rules.

mod board;
mod close_up;
mod markers;
mod motion;
mod paint_board;
mod paint_ladder;
mod paint_wires;
mod routes;
mod sheet;
mod station;
mod symbols;
mod targets;

use std::time::Duration;

use content::controls::Ladder;
use content::{ArtLibrary, DeviceName, Devices, TerminalName, WireColor};
use kurbo::{Affine, Point, Rect, Size};
use slint::Image;

use self::board::Board;
use self::close_up::CloseUp;
pub use self::motion::Drive;
use self::motion::{Motion, Seat};
use self::routes::Dressed;
use self::sheet::Sheet;
use self::station::{Station, Tile};
pub use self::targets::Target;
use crate::draw::palette::{BLUEPRINT, BOARD};
use crate::draw::{Easel, Painter};
use crate::screens::{BreakerLook, Disc, PointerPhase};
use crate::workspace::DeviceLook;
use crate::workspace::face::Picture;
use crate::{Style, Surface, TAP_SLOP};

/// The screen's remark lies over this much of the canvas's foot.
const REMARK_HEIGHT: f64 = 46.0;
/// The least scale at which all of the equipment goes beside the ladder. Wiring gains more from seeing it all
/// than a trouble call does, which is worked mostly on the ladder.
const SMALLEST_TO_WIRE: f64 = 0.6;
const SMALLEST_TO_TROUBLESHOOT: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Both,
    Ladder,
    Equipment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Touch {
    Tap(Option<Target>),
    Drag(TerminalName, TerminalName),
}

#[derive(Clone, Debug, PartialEq)]
pub struct WireLook {
    pub ends: [TerminalName; 2],
    pub color: WireColor,
    pub is_control: bool,
    /// It is drawn pale or put in a duct, so that the wires that are being worked on stand out.
    pub is_background: bool,
    pub number: Option<usize>,
}

/// All that changes while the wiring does not. A number is a device's place in the job.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub devices: Vec<DeviceLook>,
    /// What each motor is doing, in a word.
    pub statuses: Vec<(usize, String)>,
    /// By part and by net of the ladder.
    pub lit_parts: Vec<bool>,
    pub lit_nets: Vec<bool>,
    pub breaker: BreakerLook,
    pub locked: bool,
    /// Everything that is wired to it glows.
    pub selected: Option<TerminalName>,
    /// What a hint or the guide points to.
    pub ringed: Vec<TerminalName>,
    pub ringed_device: Option<DeviceName>,
    /// Red, then black.
    pub probes: [Option<TerminalName>; 2],
    /// From post 1.
    pub posts: Vec<TerminalName>,
    /// Whether a drag from a screw runs a wire.
    pub wiring: bool,
}

/// What a job's two views are drawn from.
pub struct Job {
    pub devices: Devices,
    pub ladder: Ladder,
    /// Whether the ladder's right rail is.
    pub is_grounded: bool,
    pub is_trouble_call: bool,
}

impl Job {
    fn is_on_ladder(&self, device: usize) -> bool {
        let mut feed = self.ladder.rails.iter().chain(self.ladder.fuse.iter().flatten());
        self.ladder.parts.iter().any(|part| part.device == device)
            || feed.any(|end| self.devices.get_index_of(&end.device) == Some(device))
    }
}

/// A finger that is down.
#[derive(Clone, PartialEq)]
struct Press {
    on: Option<Target>,
    from: Point,
    at: Point,
}

pub struct ControlsCanvas {
    surface: Surface,
    style: Style,
    job: Job,
    pictures: Vec<Picture>,
    view: View,
    sheet: Option<Sheet>,
    board: Option<Board>,
    station: Option<Station>,
    close_up: CloseUp,
    wires: Vec<WireLook>,
    dressed: Vec<Dressed>,
    motion: Motion,
    press: Option<Press>,
    easel: Easel,
    drawn: Option<(Look, Option<Press>, Image)>,
}

impl ControlsCanvas {
    pub fn new(surface: Surface, job: Job, art: &ArtLibrary) -> Self {
        let pictures = job.devices.values().map(|device| Picture::of(&device.kind, art)).collect();
        let mut canvas = Self {
            surface,
            style: Style::in_force(),
            close_up: CloseUp::of(&job.devices),
            station: None,
            job,
            pictures,
            view: View::Both,
            sheet: None,
            board: None,
            wires: Vec::new(),
            dressed: Vec::new(),
            motion: Motion::default(),
            press: None,
            easel: Easel::default(),
            drawn: None,
        };
        canvas.lay_out();
        canvas
    }

    /// Draws afresh if the scale or the style has changed.
    pub fn draw_at(&mut self, scale: f64) {
        if scale != self.surface.scale || self.style != Style::in_force() {
            self.surface.scale = scale;
            self.style = Style::in_force();
            self.drawn = None;
        }
    }

    /// Lays things out again, if the view or the wiring has changed.
    pub fn follow(&mut self, view: View, wires: Vec<WireLook>) {
        if (view, &wires) != (self.view, &self.wires) {
            self.view = view;
            self.wires = wires;
            self.lay_out();
        }
    }

    fn lay_out(&mut self) {
        let Size { width, height } = self.surface.size;
        let split = match self.view {
            View::Both => Sheet::width_wanted(&self.job.ladder, width),
            View::Ladder => width,
            View::Equipment => 0.0,
        };
        let [left, right] =
            [(0.0, split), (split, width)].map(|(x0, x1)| Rect::new(x0, 0.0, x1, height - REMARK_HEIGHT));
        self.sheet = (self.view != View::Equipment).then(|| Sheet::new(&self.job, left));
        self.board = (self.view != View::Ladder).then(|| Board::whole(&self.job.devices, right));
        self.station = None;
        let smallest = if self.job.is_trouble_call { SMALLEST_TO_TROUBLESHOOT } else { SMALLEST_TO_WIRE };
        if self.view == View::Both && self.board.as_ref().is_some_and(|board| board.scale < smallest) {
            let edge = right.x1 - station::WIDTH;
            self.board =
                Some(Board::close_up(&self.job.devices, self.close_up.shown(), Rect { x1: edge, ..right }));
            self.station = Some(Station::new(&self.job, &self.pictures, Rect { x0: edge, ..right }));
        }
        self.dressed = self.board.as_ref().map(|board| routes::dress(board, &self.wires)).unwrap_or_default();
        self.drawn = None;
    }

    /// Whether only some devices have their screws on the screen.
    pub fn is_close_up(&self) -> bool {
        self.station.is_some()
    }

    pub fn bring_up(&mut self, name: &DeviceName) {
        let has_moved =
            self.job.devices.get_index_of(name).is_some_and(|device| self.close_up.bring_up(device));
        if has_moved && self.is_close_up() {
            self.lay_out();
        }
    }

    /// Takes the close-up back to the contactors, which are what there is to watch.
    pub fn bring_up_starter(&mut self) {
        self.close_up = CloseUp::of(&self.job.devices);
        self.lay_out();
    }

    fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.station.iter().flat_map(|station| &station.tiles)
    }

    pub fn pointer(&mut self, phase: PointerPhase, at: Point) -> Option<Touch> {
        match phase {
            PointerPhase::Press => self.press = Some(Press { on: self.target_at(at), from: at, at }),
            PointerPhase::Move => self.press.as_mut()?.at = at,
            PointerPhase::Cancel => self.press = None,
            PointerPhase::Release => {
                let press = self.press.take()?;
                return match (press.on, self.target_at(at)) {
                    (on, _) if press.from.distance(at) <= TAP_SLOP => Some(Touch::Tap(on)),
                    (Some(Target::Screw(from)), Some(Target::Screw(to))) if from != to => {
                        Some(Touch::Drag(from, to))
                    }
                    (Some(on), Some(off)) if on == off => Some(Touch::Tap(Some(on))),
                    (_, _) => None,
                };
            }
        }
        None
    }

    /// Each wire that can be seen, with its place among them all and a spot on it.
    pub fn wires(&self) -> impl Iterator<Item = (usize, &WireLook, Point)> {
        self.wires.iter().zip(&self.dressed).enumerate().filter_map(|(index, (wire, dressed))| {
            let screw = wire.ends.iter().find_map(|end| self.board.as_ref()?.screw(end))?;
            match &dressed.route {
                Some(route) if !dressed.is_in_duct => Some((index, wire, route.middle())),
                Some(_) | None => Some((index, wire, screw.at)),
            }
        })
    }

    pub fn picture(&mut self, look: Look) -> Image {
        let press = self.press.clone().filter(|press| matches!(press.on, Some(Target::Screw(_))));
        if let Some((.., image)) = self.drawn.as_ref().filter(|drawn| (&drawn.0, &drawn.1) == (&look, &press))
        {
            return image.clone();
        }
        let whole = self.surface.size.to_rect().inflate(2.0, 2.0);
        let (mut painter, _) = Painter::over(self.surface.size.to_rect(), self.surface.scale);
        painter.set_least_size(crate::text_size::TINY);
        painter.fill(&whole, BOARD);
        if let Some(sheet) = &self.sheet {
            painter.fill(&Rect { x1: sheet.area.x1, ..whole }, BLUEPRINT);
            painter.within(Affine::scale(sheet.zoom), |painter| {
                paint_ladder::paint(painter, &self.job, sheet, &look)
            });
            if self.board.is_none() {
                paint_ladder::statuses(&mut painter, &self.job, sheet, &look);
            }
            markers::on_ladder(&mut painter, sheet, &look);
        }
        if let Some(station) = &self.station {
            station.paint(&mut painter, self, &look);
        }
        if let Some(board) = &self.board {
            paint_board::paint(&mut painter, self, board, &look);
            markers::on_board(&mut painter, &self.job.devices, board, &look);
            if let Some(Press { on: Some(Target::Screw(from)), at, .. }) = &press {
                let over =
                    if let Some(Target::Screw(over)) = self.target_at(*at) { Some(over) } else { None };
                // The name of the screw under the finger lies over whatever is there.
                painter.keep_no_proof();
                markers::in_hand(
                    &mut painter,
                    &self.job.devices,
                    board,
                    look.wiring.then_some(from),
                    over.as_ref(),
                    *at,
                );
            }
        }
        let image = painter.finish_on(&mut self.easel);
        self.drawn = Some((look, press, image.clone()));
        image
    }

    /// What moves over the picture, and whether another frame is due. While `is_calm`, nothing does.
    pub fn discs(&mut self, drives: &[(usize, Drive)], now: Duration, is_calm: bool) -> (Vec<Disc>, bool) {
        let is_moving = self.motion.advance(drives, now, is_calm);
        let placed = self.board.iter().flat_map(|board| board.devices.iter().map(|it| (it, board.scale)));
        let seats = placed
            .map(|(it, scale)| Seat { device: it.device, center: it.center, scale, face: it.face })
            .chain(self.tiles().map(|it| Seat {
                device: it.device,
                center: it.center,
                scale: it.scale,
                face: it.area,
            }));
        (self.motion.discs(seats), is_moving && self.board.is_some())
    }
}
