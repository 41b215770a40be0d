//! What each element of a picture refers to and costs. Anything with no bound on its cost is refused.

use std::collections::HashMap;

use roxmltree::Node;

use super::is_name_character;
use super::markup::{self, Refusal};
use super::numbers::{enlargement, extent, length, path_span, points_span, view_size};

const SVG: &str = "http://www.w3.org/2000/svg";
const MOST_DASH_LENGTHS: usize = 16;
/// About this much of an element's attributes costs as much to draw as one plain shape.
const BYTES_PER_SHAPE: f64 = 100.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Group,
    Shape,
    Use,
    /// Drawn only where something refers to it.
    Definition,
    Pattern,
}

/// What an element hands down to the shapes in it.
#[derive(Clone, Default)]
pub struct Inherited<'a> {
    /// The ids of gradients and patterns.
    pub paints: Vec<&'a str>,
    pub dashes_per_unit: f64,
}

#[derive(Default)]
pub struct Element {
    pub offset: usize,
    pub kind: Kind,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub weight: f64,
    /// The ids of what it uses, and of its clip and mask.
    pub links: Vec<String>,
    pub paints: Vec<String>,
    pub dashes_per_unit: f64,
    /// A generous guess at the length of its edge.
    pub reach: f64,
    /// It is drawn on a sheet of its own and then blended in.
    pub is_layer: bool,
    /// The most that its transform enlarges by. Infinite where that cannot be told.
    pub zoom: f64,
    /// Likewise for its `viewBox`.
    pub inner_zoom: f64,
    pub size: Option<[f64; 2]>,
}

/// The root is the first element.
#[derive(Default)]
pub struct Outline {
    pub elements: Vec<Element>,
    pub ids: HashMap<String, Vec<usize>>,
}

impl Outline {
    pub fn of(svg: &str) -> Result<Self, Vec<Refusal>> {
        let document = markup::open(svg).map_err(|refusal| vec![refusal])?;
        let (mut outline, mut refusals) = (Self::default(), Vec::new());
        outline.add(document.root_element(), None, &mut refusals);
        if refusals.is_empty() { Ok(outline) } else { Err(refusals) }
    }

    fn add(&mut self, node: Node<'_, '_>, parent: Option<usize>, refusals: &mut Vec<Refusal>) -> usize {
        let (index, offset) = (self.elements.len(), node.range().start);
        let element = match element(node) {
            Ok(element) => element,
            Err(cause) => {
                refusals.push((offset, cause));
                return index;
            }
        };
        self.elements.push(Element { offset, parent, ..element });
        for id in node.attributes().filter(|attribute| attribute.name() == "id") {
            self.ids.entry(id.value().to_owned()).or_default().push(index);
        }
        let children = node.children().filter(Node::is_element);
        self.elements[index].children =
            children.map(|child| self.add(child, Some(index), refusals)).collect();
        index
    }
}

fn kind(node: Node<'_, '_>) -> Result<Kind, String> {
    let name = node.tag_name().name();
    let advice = match name {
        "style" => "save the picture with presentation attributes in place of a style sheet",
        // The notes that drawing programs leave for themselves.
        _ if node.tag_name().namespace().is_some_and(|it| it != SVG && !it.is_empty()) => {
            return Ok(Kind::Definition);
        }
        "svg" | "g" | "stop" | "title" | "desc" => return Ok(Kind::Group),
        "path" | "rect" | "circle" | "ellipse" | "line" | "polyline" | "polygon" => return Ok(Kind::Shape),
        "defs" | "metadata" | "symbol" | "clipPath" | "mask" | "linearGradient" | "radialGradient" => {
            return Ok(Kind::Definition);
        }
        "use" => return Ok(Kind::Use),
        "pattern" if node.attribute("patternUnits") == Some("userSpaceOnUse") => return Ok(Kind::Pattern),
        "pattern" => "give it patternUnits=\"userSpaceOnUse\", a width and a height",
        "text" | "marker" => "convert it to paths",
        "image" => "art reads no files or bitmaps, so draw it with shapes",
        _ => "take it out, and draw with plain shapes",
    };
    Err(format!("art may not hold this <{name}>; {advice}"))
}

fn element(node: Node<'_, '_>) -> Result<Element, String> {
    let mut element =
        Element { kind: kind(node)?, weight: 1.0, zoom: 1.0, inner_zoom: 1.0, ..Element::default() };
    for attribute in node.attributes() {
        let (name, value) = (attribute.name(), attribute.value());
        element.weight += value.len() as f64 / BYTES_PER_SHAPE;
        match attribute.namespace() {
            Some(space) if !space.starts_with("http://www.w3.org/") => {}
            Some(_) if matches!(name, "width" | "height" | "viewBox" | "patternUnits") => {
                return Err(format!("`{name}` may not have a prefix; take the prefix off"));
            }
            _ if name == "style" && value.contains(['\\', '*', '!']) => {
                return Err("a `style` may hold only plain values; take out comments and `!important`".into());
            }
            _ if name == "style" => {
                let mut properties = value.split(';').map(|it| it.split_once(':').unwrap_or((it, "")));
                properties.try_for_each(|(name, value)| element.note(name.trim(), value.trim()))?;
            }
            _ => element.note(name, value.trim())?,
        }
    }
    let name = node.tag_name().name();
    if matches!(name, "svg" | "pattern" | "symbol") {
        let view = node.attribute("viewBox").and_then(view_size);
        let [width, height] = ["width", "height"].map(|side| node.attribute(side).and_then(length));
        element.size = width.zip(height).map(<[f64; 2]>::from);
        if node.parent_element().is_none() && width.or(height).is_none() {
            element.size = view;
        }
        element.inner_zoom *= match (element.size, view) {
            (Some(size), Some(view)) => (size[0] / view[0]).abs().max((size[1] / view[1]).abs()),
            (None, Some(_)) => f64::INFINITY,
            (_, None) => 1.0,
        };
    } else if name == "use" && (node.has_attribute("width") || node.has_attribute("height")) {
        element.zoom = f64::INFINITY;
    }
    Ok(element)
}

impl Element {
    fn note(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name {
            "d" => self.reach += 4.0 * path_span(value),
            "points" => self.reach += 4.0 * points_span(value),
            "x1" | "y1" | "x2" | "y2" | "width" | "height" => self.reach += 2.0 * extent(value),
            "r" | "rx" | "ry" => self.reach += 7.0 * extent(value),
            "transform" | "patternTransform" => self.zoom *= enlargement(value),
            "patternContentUnits" | "maskContentUnits" | "clipPathUnits" if value != "userSpaceOnUse" => {
                self.inner_zoom = f64::INFINITY;
            }
            "href" if self.kind == Kind::Pattern => {
                return Err("a pattern may not borrow from another; give it shapes of its own".to_owned());
            }
            "href" => self.links.push(link(value)?),
            _ if value == "none" => {}
            "fill" | "stroke" if value.contains("url(") => self.paints.push(url(value)?),
            "fill" | "stroke" if !value.contains("context-") => {}
            "clip-path" | "mask" => {
                self.links.push(url(value)?);
                self.is_layer = true;
            }
            "opacity" | "mix-blend-mode" | "isolation" => {
                self.is_layer |= !matches!(value, "1" | "normal" | "auto")
            }
            "stroke-dasharray" => self.dashes_per_unit = self.dashes_per_unit.max(dashes_per_unit(value)?),
            _ if matches!(name, "filter" | "fill" | "stroke") || value.contains("url(") => {
                return Err(format!(
                    "art may not use this `{name}`; take it out, and draw with plain shapes"
                ));
            }
            _ => {}
        }
        Ok(())
    }
}

fn link(value: &str) -> Result<String, String> {
    let id = value.strip_prefix('#').filter(|id| id.chars().all(is_name_character));
    let advice = "art reads no files or data, so link only to an #id or a #part-NAME";
    id.map(str::to_owned).ok_or_else(|| format!("this refers to something outside the picture; {advice}"))
}

fn url(value: &str) -> Result<String, String> {
    let inner = value.strip_prefix("url(").and_then(|rest| rest.split_once(')'));
    let inner = inner.filter(|(_, fallback)| !fallback.contains("url(")).map_or("", |(inner, _)| inner);
    link(inner.trim().trim_matches(['"', '\'']))
}

fn dashes_per_unit(value: &str) -> Result<f64, String> {
    let lengths = value.split([' ', ',']).filter(|it| !it.is_empty()).map(length).collect::<Option<Vec<_>>>();
    let lengths = lengths.filter(|it| it.len() <= MOST_DASH_LENGTHS).ok_or_else(|| {
        format!("`stroke-dasharray` is too long or not plain; give it up to {MOST_DASH_LENGTHS} numbers")
    })?;
    let period: f64 = lengths.iter().sum();
    Ok(if period > 0.0 { lengths.len() as f64 / period } else { 0.0 })
}
