//! The desktop window: it feeds the step function from the mouse or a touchscreen, on the real
//! clock, and copies out the frames. It sleeps while nothing is due.

use std::num::NonZeroU32;
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use board::touch::{Contact, Touch};
use ui::PixelSize;
use ui::workspace::Cursor;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{Key, NamedKey};
use winit::window::{CursorIcon, Window, WindowId};

use super::chores::Chores;
use crate::app::{Input, Kiosk};
use crate::model::entry::Keystroke;
use crate::player::Player;

pub const DEFAULT_SIZE: PixelSize = PixelSize { width: 1280, height: 720 };
const MOUSE: u64 = u64::MAX;
/// How long a demo leaves its report up.
const LAST_LOOK: Duration = Duration::from_secs(4);

pub struct Desktop(EventLoop<Input>);

impl Desktop {
    pub fn connect() -> Result<Self> {
        let no_display = |cause: &str| {
            anyhow!(
                "there is no display to open a window on{cause}.\nTo see it play without one: tradebench demo cb-01 --headless --shots shots"
            )
        };
        // Without this library the window system panics.
        #[cfg(target_os = "linux")]
        if std::env::var_os("DISPLAY").is_some()
            && std::env::var_os("WAYLAND_DISPLAY").is_none()
            && xkbcommon_dl::x11::xkbcommon_x11_option().is_none()
        {
            return Err(no_display(" (X11 needs libxkbcommon-x11, which is not installed)"));
        }
        EventLoop::with_user_event().build().map(Self).map_err(|_| no_display(""))
    }

    /// Lets other threads give the kiosk input.
    pub fn inbox(&self) -> impl Fn(Input) + Clone + Send + Sync + 'static {
        let proxy = Arc::new(Mutex::new(self.0.create_proxy()));
        move |input| {
            if let Ok(proxy) = proxy.lock() {
                // It fails only once the window has closed.
                let _ = proxy.send_event(input);
            }
        }
    }

    /// Runs until the window is closed or the player has finished. A player has the screen to itself.
    pub fn run(self, kiosk: &mut Kiosk, player: Option<Player>) -> Result<()> {
        let demo = player.map(|player| Demo { player, due: Duration::ZERO, finished: false });
        let mut host = Host {
            kiosk,
            demo,
            surface: None,
            began: Instant::now(),
            mouse: (0.0, 0.0),
            held: false,
            failure: None,
            chores: Chores::default(),
        };
        self.0.run_app(&mut host)?;
        host.failure.map_or(Ok(()), Err)
    }
}

struct Demo {
    player: Player,
    due: Duration,
    finished: bool,
}

struct Host<'a> {
    kiosk: &'a mut Kiosk,
    demo: Option<Demo>,
    surface: Option<softbuffer::Surface<Rc<Window>, Rc<Window>>>,
    began: Instant,
    mouse: (f64, f64),
    held: bool,
    failure: Option<anyhow::Error>,
    chores: Chores,
}

fn surface_error(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("the window cannot be drawn: {error}")
}

impl Host<'_> {
    fn check(&mut self, events: &ActiveEventLoop, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.failure = Some(error);
            events.exit();
        }
    }

    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let pixels = |size: PixelSize| PhysicalSize::new(size.width, size.height);
        let attributes = Window::default_attributes()
            .with_title("Tradebench")
            .with_inner_size(pixels(self.kiosk.display.size()))
            .with_min_inner_size(pixels(PixelSize::SMALLEST));
        let window = Rc::new(events.create_window(attributes)?);
        let context = softbuffer::Context::new(window.clone()).map_err(surface_error)?;
        self.surface = Some(softbuffer::Surface::new(&context, window).map_err(surface_error)?);
        Ok(())
    }

    fn paint(&mut self) -> Result<()> {
        self.kiosk.display.render();
        let PixelSize { width, height } = self.kiosk.display.size();
        let size = NonZeroU32::new(width).zip(NonZeroU32::new(height));
        let (Some(surface), Some((width, height))) = (&mut self.surface, size) else { return Ok(()) };
        surface.resize(width, height).map_err(surface_error)?;
        let mut buffer = surface.buffer_mut().map_err(surface_error)?;
        for (to, from) in buffer.iter_mut().zip(self.kiosk.display.frame()) {
            *to = from.xrgb();
        }
        buffer.present().map_err(surface_error)
    }

    fn input_for(&mut self, event: WindowEvent) -> Option<Input> {
        let touch = |finger, contact, at| Input::Touch(Touch { finger, contact, at });
        Some(match event {
            WindowEvent::Resized(PhysicalSize { width, height }) if width > 0 && height > 0 => {
                Input::Resize(PixelSize { width, height })
            }
            _ if self.demo.is_some() => return None,
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = position.into();
                if self.held { touch(MOUSE, Contact::Move, self.mouse) } else { Input::Hover(self.mouse) }
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                self.held = state == ElementState::Pressed;
                touch(MOUSE, if self.held { Contact::Down } else { Contact::Up }, self.mouse)
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let notches = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / 50.0,
                };
                Input::Wheel { at: self.mouse, factor: 1.15f64.powf(notches) }
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() && !event.repeat =>
            {
                let on = match event.logical_key {
                    Key::Character(text) => {
                        return text.chars().next().map(Keystroke::Letter).map(Input::Key);
                    }
                    Key::Named(NamedKey::Enter) => return Some(Input::Key(Keystroke::Enter)),
                    Key::Named(NamedKey::Backspace) => return Some(Input::Key(Keystroke::Backspace)),
                    Key::Named(NamedKey::Space) if self.kiosk.is_typing() => {
                        return Some(Input::Key(Keystroke::Letter(' ')));
                    }
                    Key::Named(NamedKey::Space) => !self.kiosk.parts.hardware.handle_is_on(),
                    Key::Named(NamedKey::ArrowUp) => true,
                    Key::Named(NamedKey::ArrowDown) => false,
                    _ => return None,
                };
                Input::Board(board::faceplate::Event::Handle { on })
            }
            WindowEvent::Touch(finger) => {
                let contact = match finger.phase {
                    TouchPhase::Started => Contact::Down,
                    TouchPhase::Moved => Contact::Move,
                    TouchPhase::Ended => Contact::Up,
                    TouchPhase::Cancelled => return Some(Input::FingerLost(finger.id)),
                };
                touch(finger.id, contact, finger.location.into())
            }
            _ => return None,
        })
    }

    fn do_what_is_due(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let now = self.began.elapsed();
        let demo_is_due = self.demo.as_ref().is_some_and(|demo| demo.due <= now);
        if demo_is_due || self.kiosk.next_deadline().is_some_and(|deadline| deadline <= now) {
            self.kiosk.step(now, Input::Tick);
        }
        match &mut self.demo {
            _ if !demo_is_due => {}
            Some(demo) if demo.finished => events.exit(),
            Some(demo) => {
                let wait = demo.player.play(self.kiosk)?;
                demo.due = now + wait.unwrap_or(LAST_LOOK);
                demo.finished = wait.is_none();
            }
            None => {}
        }
        Ok(())
    }
}

impl ApplicationHandler<Input> for Host<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.surface.is_none() {
            let opened = self.open(events);
            self.check(events, opened);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, input: Input) {
        self.kiosk.step(self.began.elapsed(), input);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => {
                let painted = self.paint();
                self.chores.after_frame(self.kiosk);
                self.check(events, painted);
            }
            other => {
                if let Some(input) = self.input_for(other) {
                    self.kiosk.step(self.began.elapsed(), input);
                }
            }
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let done = self.do_what_is_due(events);
        self.check(events, done);
        if let Some(window) = self.surface.as_ref().map(|surface| surface.window()) {
            window.set_cursor(match self.kiosk.cursor() {
                Cursor::Arrow => CursorIcon::Default,
                Cursor::Pointer => CursorIcon::Pointer,
                Cursor::Forbidden => CursorIcon::NotAllowed,
            });
            if !self.kiosk.display.render().is_empty() {
                window.request_redraw();
            }
        }
        let due = self.kiosk.next_deadline().into_iter().chain(self.demo.as_ref().map(|demo| demo.due)).min();
        events
            .set_control_flow(due.map_or(ControlFlow::Wait, |due| ControlFlow::WaitUntil(self.began + due)));
    }
}
