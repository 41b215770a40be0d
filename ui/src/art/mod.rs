//! Rasterises pictures, icons and rings for Slint, each once per size, into a cache bounded in bytes.

pub(crate) mod svg;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use content::drawing::Drawings;
use content::{ArtLibrary, ArtName, Figure};
use kurbo::Size;
use resvg::{tiny_skia, usvg};
use screens::{App, Art, Fit, Glyph};
use slint::{Color, ComponentHandle, Image};

use crate::draw::Pixels;
use crate::drawing::{self, Look};
use crate::{PixelSize, Style, icons};

/// The scratch memory that one picture may take, in multiples of its own.
const MOST_LAYERS: f32 = 16.0;
/// The caches' bounds are in frames, taken to be of at least and at most this many bytes.
const FRAME_BYTES: [usize; 2] = [3 << 20, 16 << 20];
/// Small pictures are slow for their size, so they have a cache that backdrops cannot empty. Each of
/// these is in eighths of a frame.
const SMALL_PICTURE: usize = 1;
const SMALL_CACHE: usize = 8;
const LARGE_CACHE: usize = 16;
const ICON_CACHE_BYTES: usize = 1 << 20;
/// More than any screen shows.
const MOST_REQUESTS: usize = 32;
/// A scene marks its trouble `before`, and holds the finished work, hidden, as `after`.
const WHEN_DONE: &str = ".before { display: none } .after { display: inline }";

/// A picture as a screen asked for it, in pixels.
#[derive(Clone, PartialEq)]
pub struct Request {
    figure: Figure,
    size: [u32; 2],
    fit: Fit,
    radius: f32,
    /// How much a drawing is magnified.
    zoom: f32,
}

impl Request {
    /// For a picture that fills this room. The size and the corners' radius are in logical pixels.
    pub fn covering(art: ArtName, size: Size, radius: f64, scale: f64) -> Self {
        let size = [size.width, size.height].map(|side| (side * scale).round() as u32);
        Self {
            figure: Figure::Art(art),
            size,
            fit: Fit::Cover,
            radius: (radius * scale).round() as f32,
            zoom: 1.0,
        }
    }

    pub fn with_fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }
}

#[derive(PartialEq)]
enum Key {
    Picture(Request),
    Icon { glyph: Glyph, size: u32, tint: Color },
}

impl Key {
    /// The most that its picture can take.
    fn bytes(&self) -> usize {
        let [width, height] = match *self {
            Self::Picture(Request { size, .. }) => size,
            Self::Icon { size, .. } => [size; 2],
        };
        width as usize * height as usize * 4
    }
}

/// Most recently used last.
#[derive(Default)]
struct Cache(VecDeque<(Key, Image)>);

impl Cache {
    fn get(&mut self, key: Key, most_bytes: usize, draw: impl FnOnce() -> Image) -> Image {
        let known =
            self.0.iter().rposition(|(other, _)| *other == key).and_then(|index| self.0.remove(index));
        // Room is made first, so that the old pictures and the new are never held together.
        let room = most_bytes.saturating_sub(key.bytes());
        while self.0.iter().map(|(other, _)| other.bytes()).sum::<usize>() > room {
            self.0.pop_front();
        }
        let image = known.map_or_else(draw, |(_, image)| image);
        self.0.push_back((key, image.clone()));
        image
    }
}

/// What a picture's name can stand for: the pack's art, and the drawings of the level in play.
#[derive(Default)]
pub(crate) struct Gallery {
    library: ArtLibrary,
    drawings: Drawings,
    style: Style,
    small: Cache,
    large: Cache,
    frame_bytes: usize,
    /// Since they were last taken.
    pub requests: Vec<Request>,
}

impl Gallery {
    pub fn set_library(&mut self, library: ArtLibrary) {
        *self = Self { library, frame_bytes: self.frame_bytes, style: self.style.clone(), ..Self::default() };
    }

    pub fn forget_large(&mut self, kept: usize) {
        self.large.0.drain(..self.large.0.len().saturating_sub(kept));
    }

    pub fn forget_all(&mut self) {
        (self.small, self.large) = Default::default();
    }

    pub fn set_frame(&mut self, size: PixelSize) {
        self.frame_bytes = size.width as usize * size.height as usize * 4;
    }

    pub fn set_drawings(&mut self, drawings: &Drawings) {
        if self.drawings != *drawings {
            self.drawings.clone_from(drawings);
            self.forget_drawings();
        }
    }

    /// Says whether it has changed.
    pub fn set_style(&mut self, style: Style) -> bool {
        let has_changed = self.style != style;
        if has_changed {
            self.style = style;
            self.forget_drawings();
        }
        has_changed
    }

    fn forget_drawings(&mut self) {
        for cache in [&mut self.small, &mut self.large] {
            cache.0.retain(|(key, _)| matches!(key, Key::Picture(Request { figure: Figure::Art(_), .. })));
        }
    }

    pub fn picture(&mut self, request: &Request, scale: f64) -> Image {
        let Request { ref figure, size, fit, radius, zoom } = *request;
        let scale = scale * f64::from(zoom);
        let logical = Size::new(size[0].into(), size[1].into()) / scale;
        let eighth = self.frame_bytes.clamp(FRAME_BYTES[0], FRAME_BYTES[1]) / 8;
        let key = Key::Picture(request.clone());
        let (cache, most_bytes) = match key.bytes() <= SMALL_PICTURE * eighth {
            true => (&mut self.small, SMALL_CACHE * eighth),
            false => (&mut self.large, LARGE_CACHE * eighth),
        };
        cache.get(key, most_bytes, || match figure {
            Figure::Art(name) => {
                parse(&self.library, name).map(|tree| rasterise(&tree, size, fit, radius)).unwrap_or_default()
            }
            Figure::Done(name) => parse_styled(&self.library, name, Some(WHEN_DONE))
                .map(|tree| rasterise(&tree, size, fit, radius))
                .unwrap_or_default(),
            Figure::Plan(name) => drawing::render(&self.drawings, name, Look::Plan, logical, scale),
            Figure::Built(name) => drawing::render(&self.drawings, name, Look::Built, logical, scale),
        })
    }
}

pub(crate) fn serve(app: &App, gallery: Rc<RefCell<Gallery>>, scale: Rc<Cell<f64>>) {
    let pixels = move |length: f32| (f64::from(length) * scale.get()).round().clamp(1.0, 8192.0) as u32;
    let art = app.global::<Art>();
    let to_pixels = pixels.clone();
    art.on_picture(move |name, width, height, fit, radius, zoom, scale, _| {
        if name.is_empty() {
            return Image::default();
        }
        let radius = if radius > 0.0 { to_pixels(radius) as f32 } else { 0.0 };
        let size = [to_pixels(width), to_pixels(height)];
        let (request, mut gallery) =
            (Request { figure: name.as_str().into(), size, fit, radius, zoom }, gallery.borrow_mut());
        if gallery.requests.len() < MOST_REQUESTS {
            gallery.requests.push(request.clone());
        }
        gallery.picture(&request, scale.into())
    });
    let (cache, to_pixels) = (RefCell::new(Cache::default()), pixels.clone());
    art.on_icon(move |glyph, size, tint, _| {
        let size = to_pixels(size);
        cache
            .borrow_mut()
            .get(Key::Icon { glyph, size, tint }, ICON_CACHE_BYTES, || icons::icon(glyph, size, tint))
    });
    art.on_ring(move |fraction, size, tint, track, _| {
        icons::ring(fraction.into(), pixels(size), tint, track)
    });
}

/// Says why a picture cannot be drawn, if it cannot.
pub fn check_picture(library: &ArtLibrary, name: &ArtName) -> Result<(), String> {
    parse(library, name).map(drop)
}

pub(crate) fn parse(library: &ArtLibrary, name: &ArtName) -> Result<usvg::Tree, String> {
    parse_styled(library, name, None)
}

fn parse_styled(library: &ArtLibrary, name: &ArtName, style: Option<&str>) -> Result<usvg::Tree, String> {
    // Art never reads files or embeds bitmaps.
    let image_href_resolver = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    let style_sheet = style.map(str::to_owned);
    let options = usvg::Options { image_href_resolver, style_sheet, ..Default::default() };
    let tree = usvg::Tree::from_str(&library.compose(name)?, &options)
        .map_err(|cause| format!("art/{name}.svg: {cause}"))?;
    if layered_area(tree.root()) > MOST_LAYERS * tree.size().width() * tree.size().height() {
        return Err(format!(
            "art/{name}.svg: its translucent or clipped groups reach far outside it; trim them"
        ));
    }
    Ok(tree)
}

/// The most area that drawing this group holds in scratch pictures at one time.
fn layered_area(group: &usvg::Group) -> f32 {
    let below = group.children().iter().map(|node| match node {
        usvg::Node::Group(inner) => layered_area(inner),
        _ => 0.0,
    });
    let bounds = group.abs_layer_bounding_box();
    below.fold(0.0, f32::max) + if group.should_isolate() { bounds.width() * bounds.height() } else { 0.0 }
}

fn rasterise(tree: &usvg::Tree, [width, height]: [u32; 2], fit: Fit, radius: f32) -> Image {
    let (room_x, room_y, own) = (width as f32, height as f32, tree.size());
    let (by_width, by_height) = (room_x / own.width(), room_y / own.height());
    let zoom = match fit {
        Fit::Cover | Fit::Bottom => {
            by_width.max(by_height).min(if fit == Fit::Bottom { by_width * 1.1 } else { f32::MAX })
        }
        Fit::Contain => by_width.min(by_height),
    };
    let spare_y = room_y - own.height() * zoom;
    let top = if fit == Fit::Bottom && spare_y > 0.0 { spare_y } else { spare_y / 2.0 };
    let left = (room_x - own.width() * zoom) / 2.0;
    let transform = tiny_skia::Transform::from_row(zoom, 0.0, 0.0, zoom, left, top);
    let mut pixels = svg::draw(tree, transform, [width, height]);
    if fit == Fit::Contain {
        clear_margins(&mut pixels, left as usize, top as usize);
    }
    round_corners(&mut pixels, radius);
    Image::from_rgba8_premultiplied(pixels)
}

/// A picture may draw past its own edges.
fn clear_margins(pixels: &mut Pixels, across: usize, down: usize) {
    let (width, height) = (pixels.width() as usize, pixels.height() as usize);
    for (y, row) in pixels.make_mut_slice().chunks_mut(width).enumerate() {
        let margin = if y < down || y + down >= height { width } else { across };
        row[..margin].fill(Default::default());
        row[width - margin..].fill(Default::default());
    }
}

/// The software renderer cannot clip to a rounded rectangle.
fn round_corners(pixels: &mut Pixels, radius: f32) {
    let (width, height) = (pixels.width() as usize, pixels.height() as usize);
    let reach = (radius as usize).min(width / 2).min(height / 2);
    let bytes = pixels.make_mut_bytes();
    for (x, y) in (0..reach).flat_map(|y| (0..reach).map(move |x| (x, y))) {
        let coverage =
            (radius + 0.5 - (radius - x as f32 - 0.5).hypot(radius - y as f32 - 0.5)).clamp(0.0, 1.0);
        for (x, y) in [(x, y), (width - 1 - x, y), (x, height - 1 - y), (width - 1 - x, height - 1 - y)] {
            for channel in &mut bytes[(y * width + x) * 4..][..4] {
                *channel = (f32::from(*channel) * coverage) as u8;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_lets_go_of_what_was_used_longest_ago() {
        let (mut cache, mut drawn) = (Cache::default(), Vec::new());
        // They take 400, 484 and 576 bytes, so there is room for any two.
        for side in [10, 11, 10, 12, 10, 11] {
            let key = Key::Picture(Request::covering("a".into(), Size::new(1.0, 1.0), 0.0, side.into()));
            cache.get(key, 1060, || {
                drawn.push(side);
                Image::default()
            });
        }
        assert_eq!(drawn, [10, 11, 12, 11]);
    }

    #[test]
    fn a_contained_picture_stops_at_its_own_edges() {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">
            <rect x="-5" y="-5" width="11" height="11"/></svg>"#;
        let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).unwrap();
        for size in [[3, 1], [1, 3]] {
            let pixels = rasterise(&tree, size, Fit::Contain, 0.0).to_rgba8_premultiplied().unwrap();
            assert_eq!(Vec::from_iter(pixels.as_slice().iter().map(|pixel| pixel.a)), [0, 255, 0]);
        }
    }
}
