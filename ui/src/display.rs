//! The one Slint platform. It renders to memory and nothing on it moves by Slint's own clock, so a window, a
//! script and a test all see the same frames.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;
use std::rc::Rc;
use std::str::FromStr;

use content::ArtLibrary;
use content::drawing::Drawings;
use kurbo::{Point, Size};
use screens::{App, PointerPhase};
use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
use slint::platform::{Platform, PointerEventButton, WindowAdapter, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, PhysicalSize, PlatformError};

use crate::art::{Gallery, Request};
use crate::draw::style::{self, Look, Style};
use crate::fitting::Face;
use crate::framebuffer::{Framebuffer, Pixel};
use crate::inventory::{self, Item};
use crate::lettering::Lettering;

#[derive(Debug, thiserror::Error)]
#[error("the screens could not be set up: {0}")]
pub struct DisplayError(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelSize {
    pub width: u32,
    pub height: u32,
}

impl PixelSize {
    /// The first Raspberry Pi Touch Display, which every screen is laid out for.
    pub const SMALLEST: Self = Self { width: 800, height: 480 };
    pub const LARGEST: Self = Self { width: 4096, height: 4096 };

    /// Device pixels per logical pixel. Small panels are filled; a monitor gets more room instead.
    pub fn scale(self) -> f64 {
        let fill = (f64::from(self.width) / 800.0).min(f64::from(self.height) / 480.0);
        fill.min((fill / 1.5).max(1.5))
    }
}

impl FromStr for PixelSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (Self { width: least_width, height: least_height }, most) = (Self::SMALLEST, Self::LARGEST);
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| {
                Some(Self { width: width.trim().parse().ok()?, height: height.trim().parse().ok()? })
            })
            .filter(|size| {
                (least_width..=most.width).contains(&size.width)
                    && (least_height..=most.height).contains(&size.height)
            })
            .ok_or_else(|| {
                format!(
                    "give WIDTHxHEIGHT, from {least_width}x{least_height} to {}x{}",
                    most.width, most.height
                )
            })
    }
}

struct MemoryPlatform {
    window: Rc<MinimalSoftwareWindow>,
}

impl Platform for MemoryPlatform {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.window.clone())
    }
}

/// One per thread.
pub struct Display {
    app: App,
    window: Rc<MinimalSoftwareWindow>,
    scale: Rc<Cell<f64>>,
    gallery: Rc<RefCell<Gallery>>,
    frame: Framebuffer,
}

impl Display {
    pub fn new(size: PixelSize, art: ArtLibrary) -> Result<Self, DisplayError> {
        let fail = |cause: &dyn std::fmt::Display| DisplayError(cause.to_string());
        let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
        let platform = MemoryPlatform { window: window.clone() };
        slint::platform::set_platform(Box::new(platform)).map_err(|cause| fail(&cause))?;
        crate::fonts::register();
        let app = App::new().map_err(|cause| fail(&cause))?;
        app.global::<screens::Typesetter>().on_typeset(|text| crate::typeset::typeset(&text).into());
        app.global::<screens::Typesetter>()
            .on_width(|text, size, weight| Face::new(size, weight as u16).width(&text) as f32);
        app.global::<screens::Words>().on_look_up(|code, count, of, _| {
            words::sentence(&code, &[("count", count.into()), ("of", of.into())]).into()
        });
        let scale = Rc::new(Cell::new(size.scale()));
        let gallery = Rc::new(RefCell::new(Gallery::default()));
        crate::art::serve(&app, Rc::clone(&gallery), Rc::clone(&scale));
        let frame = Framebuffer::new(PixelSize { width: 0, height: 0 });
        let mut display = Self { app, window, scale, gallery, frame };
        display.set_art(art);
        display.resize(size);
        display.app.show().map_err(|cause| fail(&cause))?;
        Ok(display)
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Also brings the screens' own words into the language in use.
    pub fn set_look(&self, look: Look) {
        let theme = self.app.global::<screens::Theme>();
        theme.set_large_text(look.large_text);
        theme.set_high_contrast(look.high_contrast);
        self.app.global::<screens::Words>().set_language(words::language_tag().into());
        style::set_look(look);
        if self.gallery.borrow_mut().set_style(Style::in_force()) {
            let art = self.app.global::<screens::Art>();
            art.set_edition(art.get_edition().wrapping_add(1));
        }
    }

    /// Takes effect from the next screen.
    pub fn set_art(&self, art: ArtLibrary) {
        self.gallery.borrow_mut().set_library(art);
    }

    /// What `plan:` and `built:` pictures show from the next screen.
    pub fn set_drawings(&self, drawings: &Drawings) {
        self.gallery.borrow_mut().set_drawings(drawings);
    }

    /// The pictures that the screens have asked for since the last call.
    pub fn take_requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.gallery.borrow_mut().requests)
    }

    /// Puts them in the cache.
    pub fn draw_ahead(&self, requests: &[Request]) {
        for request in requests {
            self.gallery.borrow_mut().picture(request, self.scale());
        }
    }

    /// Lets go of the large pictures in the cache, but for this many of the latest.
    pub fn forget_backdrops(&self, kept: usize) {
        self.gallery.borrow_mut().forget_large(kept);
    }

    /// Empties the cache. Slint keeps the pictures that are on the screen.
    pub fn forget_pictures(&self) {
        self.gallery.borrow_mut().forget_all();
    }

    /// Lets go of the last job's large pictures, which Slint would hold until the next job's came.
    pub fn clear_canvases(&self) {
        let layers = self.app.global::<screens::Layers>();
        layers.set_still(Default::default());
        layers.set_sprites(Default::default());
        self.app.global::<screens::Blueprint>().set_drawing(Default::default());
        self.app.global::<screens::Viewer>().set_drawing(Default::default());
        self.app.global::<screens::Exhibit>().set_drawing(Default::default());
        crate::draw::forget_scratch();
    }

    pub fn resize(&mut self, size: PixelSize) {
        // Slint redraws only what changes, so a frame of the same size must keep its pixels.
        if size == self.size() {
            return;
        }
        self.scale.set(size.scale());
        style::set_display_scale(size.scale());
        self.frame = Framebuffer::new(size);
        self.gallery.borrow_mut().set_frame(size);
        self.window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor: size.scale() as f32 });
        self.window.set_size(PhysicalSize::new(size.width, size.height));
        self.app.global::<screens::Art>().set_scale(size.scale() as f32);
        self.window.request_redraw();
    }

    pub fn size(&self) -> PixelSize {
        self.frame.size
    }

    pub fn scale(&self) -> f64 {
        self.scale.get()
    }

    pub fn logical_size(&self) -> Size {
        Size::new(self.size().width.into(), self.size().height.into()) / self.scale()
    }

    /// `at` is in logical pixels.
    pub fn pointer(&self, phase: PointerPhase, at: Point) {
        let (position, button) = (LogicalPosition::new(at.x as f32, at.y as f32), PointerEventButton::Left);
        self.window.dispatch_event(match phase {
            PointerPhase::Press => WindowEvent::PointerPressed { position, button },
            PointerPhase::Move => WindowEvent::PointerMoved { position },
            PointerPhase::Release => WindowEvent::PointerReleased { position, button },
            PointerPhase::Cancel => WindowEvent::PointerExited,
        });
    }

    /// What can be seen, in painting order. `on_workspace` are the canvas's own items.
    pub fn items(&self, on_workspace: Vec<Item>) -> Vec<Item> {
        inventory::take(self.window.window(), on_workspace).0
    }

    /// Every text that Slint draws. Those on canvases are not among them.
    pub fn lettering(&self) -> Vec<Lettering> {
        inventory::take(self.window.window(), Vec::new()).1
    }

    /// WCAG's ratio, measured in the frame as it was last rendered.
    pub fn contrast(&self, text: &Lettering) -> f64 {
        text.contrast(self.frame(), self.size().width as usize, self.scale())
    }

    /// Brings the frame up to date. Returns the x, y, width and height of each part that changed.
    pub fn render(&mut self) -> Vec<[u32; 4]> {
        let mut changed = Vec::new();
        self.window.draw_if_needed(|renderer| {
            let region = renderer.render_into_buffer(&mut self.frame);
            self.frame.finish();
            changed
                .extend(region.iter().map(|(at, size)| [at.x as u32, at.y as u32, size.width, size.height]));
        });
        changed
    }

    /// Row by row.
    pub fn frame(&self) -> &[Pixel] {
        &self.frame.pixels
    }

    pub fn save_png(&mut self, file: &Path) -> io::Result<()> {
        self.render();
        let mut encoder =
            png::Encoder::new(BufWriter::new(File::create(file)?), self.size().width, self.size().height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer
            .write_image_data(Vec::from_iter(self.frame().iter().map(|pixel| pixel.rgb())).as_flattened())?;
        Ok(writer.finish()?)
    }
}
