//! The circuit canvas. It owns the geometry, the camera and hit-testing: it is told what to show
//! as a [`Scene`], and reports what the student did as an [`Act`].

mod blueprint;
mod board;
mod camera;
mod devices;
pub(crate) mod face;
mod field;
mod flaws;
mod free;
mod glance;
mod hand;
mod harness;
mod hit;
mod landing;
mod layout;
mod overlay;
mod panning;
mod plan;
mod rewiring;
mod route;
mod router;
mod scene;
mod shape;
mod spectacle;
mod still;

use std::cell::LazyCell;
use std::panic::resume_unwind;
use std::thread::JoinHandle;
use std::time::Duration;

use content::{ArtLibrary, Challenge, Mode, TerminalName};
use kurbo::{Insets, Point, Rect, Size, Vec2};
use screens::{PointerPhase, Sprite};
use slint::Image;

use self::camera::{Camera, LARGEST_LETTERING, READABLE_ZOOM};
use self::glance::Glance;
use self::hand::Hand;
use self::harness::Harness;
pub use self::hit::wire_id;
use self::hit::{Hit, Targets};
use self::layout::{Layout, Terminal};
pub use self::overlay::Overlay;
use self::router::Router;
pub use self::scene::{Act, Chosen, Control, DeviceLook, Scene, Spectacle, Tool, WireLook, Wiring};
use self::spectacle::Stage;
pub use self::spectacle::{POWER_ON_LENGTH, TRIP_LENGTH};
use self::still::Still;
use crate::draw::Easel;
use crate::draw::palette::{ACCENT, SKY};
use crate::{Item, Role, Style};

/// Below a device, for the pigtail and connector on its ground screw.
const CONNECTOR_ROOM: f64 = 41.0;
/// The height of a notice of four lines.
const NOTICE_ROOM: f64 = 84.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cursor {
    #[default]
    Arrow,
    Pointer,
    Forbidden,
}

/// A free board cannot be drawn ahead. So its screen answers first, and the board follows one frame later.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    NotYetShown,
    BarsOnly,
    Done,
}

pub struct Canvas {
    layout: Layout,
    /// Planned on a thread of its own, and waited for when it is first needed.
    router: LazyCell<Router, Box<dyn FnOnce() -> Router>>,
    harness: Harness,
    /// The harness that will take its place.
    routing: Option<JoinHandle<Harness>>,
    scene: Scene,
    /// The view that the student chose.
    camera: Camera,
    zoomable: bool,
    glance: Option<Glance>,
    hand: Hand,
    /// The screws tapped last, so that a probe shows on the one of a pair that was meant.
    probed: [Option<usize>; 2],
    scale: f64,
    style: Style,
    now: Duration,
    still: Still,
    opening: Opening,
    /// Fingers have zoomed the view since the last picture.
    pinched: bool,
    /// Since the scene before.
    breaker_moved: bool,
    sprite_easels: Vec<Easel>,
    /// Power-on's glow, and the view that it was drawn for.
    glow: Option<(Camera, Sprite)>,
    mini_map: Option<Rect>,
    /// What the last overlay showed.
    shown: Option<(Scene, Hand, Camera)>,
}

impl Canvas {
    pub fn new(challenge: &Challenge, viewport: Size, scale: f64, zoomable: bool) -> Self {
        let layout = Layout::new(&challenge.devices, challenge.mode == Mode::Diagnose);
        let camera = Camera::fitting(board_bounds(&layout, challenge.wires.len(), viewport), viewport);
        let (devices, wires) = (layout.clone(), Vec::from_iter(challenge.wires.iter().map(WireLook::from)));
        let planner = std::thread::spawn(move || Router::new(&devices, camera.world, &wires));
        let router = Box::new(|| planner.join().unwrap_or_else(|panic| resume_unwind(panic)));
        Self::of(layout, router, camera, scale, zoomable)
    }

    fn of(
        layout: Layout,
        router: Box<dyn FnOnce() -> Router>,
        camera: Camera,
        scale: f64,
        zoomable: bool,
    ) -> Self {
        Self {
            router: LazyCell::new(router),
            layout,
            harness: Harness::default(),
            routing: None,
            scene: Scene::default(),
            camera,
            zoomable,
            glance: None,
            hand: Hand::default(),
            probed: [None; 2],
            scale,
            style: Style::in_force(),
            now: Duration::ZERO,
            still: Still::new(scale),
            opening: Opening::Done,
            pinched: false,
            breaker_moved: false,
            sprite_easels: Vec::new(),
            glow: None,
            mini_map: None,
            shown: None,
        }
    }

    /// Gives the devices their pictures, which a canvas that is only measured does without.
    pub fn with_art(mut self, art: &ArtLibrary) -> Self {
        self.layout.read_pictures(art, &[]);
        self
    }

    /// Draws afresh if the scale or the style has changed. The view, the hand and the wires stay as they are.
    pub fn draw_at(&mut self, scale: f64) {
        let style = Style::in_force();
        if scale == self.scale && style == self.style {
            return;
        }
        self.scale = scale;
        self.style = style;
        self.finish_routing();
        self.harness =
            Harness::new(&self.layout, std::mem::take(&mut self.harness.routes), &self.camera.whole());
        self.still = Still::new(scale);
        self.glow = None;
        self.shown = None;
    }

    /// In logical pixels, before any magnifying.
    pub fn smallest_lettering(&self) -> f64 {
        let size = if self.camera.is_far() {
            self.camera.far_lettering_size()
        } else {
            self.camera.lettering_size()
        };
        (size * self.camera.zoom).min(crate::text_size::TINY)
    }

    pub fn show(&mut self, scene: Scene, now: Duration) {
        self.now = now;
        if self.routing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_routing();
        }
        if scene.wiring.wires != self.scene.wiring.wires {
            self.rewire(&scene.wiring.wires);
        }
        self.opening = if self.opening == Opening::NotYetShown { Opening::BarsOnly } else { Opening::Done };
        if !matches!(scene.spectacle, Some((Spectacle::PowerOn, _))) {
            self.glow = None;
        }
        if !matches!(scene.tool, Tool::Wire(_)) {
            self.hand.armed = None;
        }
        let before = std::mem::replace(&mut self.scene, scene);
        let mut devices = before.wiring.devices.iter().zip(&self.scene.wiring.devices);
        self.breaker_moved = devices.any(|(was, is)| was.breakers != is.breakers);
        if before.probes != self.scene.probes {
            let close_up = self
                .probe_points()
                .map(|[a, b]| self.camera.framing(Rect::from_points(a, b).inflate(110.0, 90.0)));
            self.glance = close_up
                .filter(|_| self.zoomable && !self.scene.reduced_motion && !self.scene.skips_close_ups)
                .map(|close_up| Glance { close_up, since: now });
        }
        self.glance.take_if(|glance| glance.is_over(now));
    }

    /// The camera as it is this instant.
    fn view(&self) -> Camera {
        self.glance.map_or(self.camera, |glance| glance.view(self.camera, self.now))
    }

    fn targets(&self) -> Targets<'_> {
        Targets { layout: &self.layout, harness: &self.harness, scene: &self.scene, camera: self.view() }
    }

    fn probed_screw(&self, name: &TerminalName) -> Option<&Terminal> {
        let mut tapped = self.probed.into_iter().flatten().map(|index| &self.layout.terminals[index]);
        tapped.find(|screw| screw.name == *name).or_else(|| self.layout.terminal(name))
    }

    fn pointed(&self) -> impl Iterator<Item = Point> {
        self.scene.pointed.iter().filter_map(|name| Some(self.layout.terminal(name)?.at))
    }

    /// Whether the terminals that a hint speaks of leave more room below them than above.
    pub fn points_high(&self) -> bool {
        let heights = || self.pointed().map(|at| self.camera.to_screen(at).y);
        let (top, bottom) = (heights().reduce(f64::min), heights().reduce(f64::max));
        top.zip(bottom).is_some_and(|(top, bottom)| top < self.camera.viewport.height - bottom)
    }

    /// The part of the canvas that no notice covers.
    fn uncovered(&self) -> Rect {
        let all = self.camera.viewport.to_rect();
        match (self.scene.has_notice, self.points_high()) {
            (false, _) => all,
            (true, true) => Rect { y1: all.y1 - NOTICE_ROOM, ..all },
            (true, false) => Rect { y0: NOTICE_ROOM, ..all },
        }
    }

    fn probe_points(&self) -> Option<[Point; 2]> {
        let [red, black] =
            self.scene.probes.each_ref().map(|name| Some(self.probed_screw(name.as_ref()?)?.at));
        Some([red?, black?])
    }

    pub fn pointer(&mut self, phase: PointerPhase, at: Point) -> Option<Act> {
        if phase == PointerPhase::Release && self.pan_by_tap(at) {
            return None;
        }
        let (mut hand, mut act) = (self.hand, None);
        match phase {
            PointerPhase::Press => hand.press(&self.targets(), at),
            PointerPhase::Move => self.move_view(at, 1.0, hand.move_to(self.scene.tool, at)),
            PointerPhase::Release => act = hand.release(&self.targets(), at),
            PointerPhase::Cancel => hand.cancel(),
        }
        if matches!(act, Some(Act::Probe(_))) {
            self.probed = [self.targets().terminal_near(at, |_| true), self.probed[0]];
        }
        self.hand = hand;
        act
    }

    pub fn cursor(&self) -> Cursor {
        match (self.hand.at.and_then(|at| self.targets().under(at)), self.scene.tool) {
            (None, _) => Cursor::Arrow,
            (Some(Hit::Terminal(_) | Hit::Wire(_)), Tool::Locked) => Cursor::Forbidden,
            (Some(_), _) => Cursor::Pointer,
        }
    }

    pub fn is_animating(&self) -> bool {
        let mut devices = self.layout.parts.iter().zip(&self.scene.wiring.devices);
        let rings_pulse = self.hand.origin(self.scene.tool).is_some() && !self.scene.reduced_motion;
        self.scene.spectacle.is_some()
            || self.glance.is_some()
            || self.routing.is_some()
            || self.breaker_moved
            || self.opening == Opening::BarsOnly
            || self.still.is_unfinished()
            || rings_pulse
            || (!self.scene.reduced_motion && devices.any(|(part, look)| part.showing(look).is_turning()))
    }

    pub fn still(&mut self) -> Image {
        if self.opening == Opening::BarsOnly {
            self.still.opened_at = Some(self.now);
            return Image::default();
        }
        // This frame does without the board, so that it answers the handle at once.
        if self.breaker_moved
            && let Some(last) = self.still.last()
        {
            return last;
        }
        let (view, wiring) = (self.view(), &self.scene.wiring);
        let is_glancing = self.glance.is_some_and(|glance| glance.is_moving(self.now));
        let is_zooming = std::mem::take(&mut self.pinched) || is_glancing;
        let paint =
            |wiring: &Wiring| board::workspace(&self.layout, &self.harness, wiring, &view, self.scale);
        self.still.show((wiring, view), is_zooming, self.now, paint)
    }

    /// None if the last one still holds.
    pub fn overlay(&mut self) -> Option<Overlay> {
        let state = Some((self.scene.clone(), self.hand, self.view()));
        if std::mem::replace(&mut self.shown, state) == self.shown && !self.is_animating() {
            return None;
        }
        let mut overlay = Overlay::new(self.view(), self.scale, std::mem::take(&mut self.sprite_easels));
        overlay.rotors(
            &self.layout,
            &self.scene.wiring.devices,
            (!self.scene.reduced_motion).then_some(self.now),
        );
        self.draw_chosen(&mut overlay);
        self.draw_hand(&mut overlay);
        for at in self.pointed() {
            overlay.ring(at, 15.0, 4.0, ACCENT);
        }
        self.draw_probes(&mut overlay);
        self.mini_map = self.place_mini_map();
        if let Some((text, area)) = self.floating_reading() {
            overlay.reading(text, area);
        }
        if let Some(frame) = self.mini_map {
            overlay.mini_map(&self.layout, frame);
        }
        if let Some((spectacle, age)) = &self.scene.spectacle
            && *age >= spectacle::WAIT
        {
            let (layout, harness, calm) = (&self.layout, &self.harness, self.scene.reduced_motion);
            let stage = Stage { overlay: &mut overlay, layout, harness, seconds: age.as_secs_f64(), calm };
            match spectacle {
                Spectacle::PowerOn => stage.power_on(&mut self.glow),
                Spectacle::Trip { wires } => stage.trip(wires),
            }
        }
        self.sprite_easels = overlay.take_easels();
        Some(overlay)
    }

    fn draw_hand(&self, overlay: &mut Overlay) {
        let (targets, terminals, tool) = (self.targets(), &self.layout.terminals, self.scene.tool);
        if let Some(route) = self.hand.held_wire().and_then(|index| self.harness.routes.get(index)) {
            let halo = overlay.halo(&self.layout, &self.harness, &[route], ACCENT);
            return overlay.sprites.extend(halo);
        }
        let Some(from) = self.hand.origin(tool) else {
            let hovered = self
                .hand
                .at
                .filter(|_| tool != Tool::Locked)
                .and_then(|at| targets.terminal_near(at, |_| true));
            return hovered
                .into_iter()
                .for_each(|index| overlay.ring(terminals[index].at, 17.0, 2.5, ACCENT));
        };
        let pulse = if self.scene.reduced_motion { 0.0 } else { (self.now.as_secs_f64() * 7.0).sin() };
        for to in (0..terminals.len()).filter(|&to| hand::can_join(&targets, from, to)) {
            overlay.ring(terminals[to].at, 17.0 + 1.5 * pulse, 2.5, SKY);
        }
        overlay.ring(terminals[from].at, layout::SCREW_RADIUS * 1.25 + 3.0, 5.0, ACCENT);
        if let (Some(_), Some(at), Tool::Wire(color)) = (self.hand.dragging(tool), self.hand.at, tool) {
            let landing = hand::snap(&targets, from, at).map(|to| terminals[to].at);
            overlay.lead(
                terminals[from].at,
                terminals[from].outward,
                landing.unwrap_or(targets.camera.to_world(at)),
                color,
            );
            if let Some(to) = landing {
                overlay.ring(to, 22.0, 3.5, ACCENT);
            }
        }
    }

    /// Each leans out from its device and away from the other.
    fn draw_probes(&self, overlay: &mut Overlay) {
        let red_is_first = self.probe_points().is_none_or(|[red, black]| red.x + red.y <= black.x + black.y);
        for (name, is_red) in self.scene.probes.iter().zip([true, false]) {
            let Some(terminal) = name.as_ref().and_then(|name| self.probed_screw(name)) else { continue };
            let outward =
                if terminal.outward == Vec2::ZERO { Vec2::new(0.0, -1.0) } else { terminal.outward };
            let aside = Vec2::new(outward.y.abs(), outward.x.abs())
                * if is_red == red_is_first { -0.55 } else { 0.55 };
            overlay.probe(terminal.at, outward + aside, is_red);
        }
    }

    /// It shows only in a close view, and keeps a finger's width from every terminal.
    fn place_mini_map(&self) -> Option<Rect> {
        let view = self.view();
        if !view.is_zoomed_in() {
            return None;
        }
        let reach = (2.0 * hit::TERMINAL_REACH, 2.0 * hit::TERMINAL_REACH);
        let screws =
            self.layout.terminals.iter().map(|it| Rect::from_center_size(view.to_screen(it.at), reach));
        overlay::mini_map_area(&view, self.mini_map, &Vec::from_iter(screws))
    }

    fn floating_reading(&self) -> Option<(&str, Rect)> {
        let (text, view) = (self.scene.reading.as_deref()?, self.view());
        let screws = self
            .layout
            .terminals
            .iter()
            .map(|it| Rect::from_center_size(view.to_screen(it.at), (26.0, 26.0)));
        let keep_clear: Vec<Rect> = self
            .targets()
            .letterings()
            .into_iter()
            .map(|item| item.area)
            .chain(screws)
            .chain(self.mini_map)
            .collect();
        Some((
            text,
            overlay::reading_area(
                text,
                self.probe_points()?.map(|at| view.to_screen(at)),
                &keep_clear,
                self.uncovered(),
            ),
        ))
    }

    pub fn items(&self) -> Vec<Item> {
        let mut items = self.targets().items(self.hand.armed);
        let role = Role::Text { size: overlay::READING_SIZE, clipped: false };
        items.extend(self.floating_reading().map(|(text, area)| Item::new("reading", text, role, area)));
        items.extend(
            self.mini_map
                .map(|area| Item::new("mini-map", words::finding!("canvas-mini-map"), Role::Image, area)),
        );
        items
    }
}

/// The devices, with lanes round them for wires: more for more wires, while the view stays readable.
fn board_bounds(layout: &Layout, wires: usize, viewport: Size) -> Rect {
    let devices = layout.bounds(LARGEST_LETTERING) + Insets::new(20.0, 0.0, 20.0, 0.0);
    let spare = viewport.height / READABLE_ZOOM - devices.height();
    let above = (spare - CONNECTOR_ROOM).clamp(1.0, 6.0);
    let below = (CONNECTOR_ROOM + 3.0 * wires as f64).min(spare - above).max(28.0);
    devices + Insets::new(0.0, above, 0.0, below)
}
