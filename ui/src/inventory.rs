//! Lists what is on the screen by walking Slint's item tree, for scripts and layout checks.

use i_slint_core::accessibility::AccessibleStringProperty as Property;
use i_slint_core::items::{
    AccessibleRole, ComplexText, ItemRc, TextHorizontalAlignment, TextVerticalAlignment, TextWrap, TouchArea,
};
use i_slint_core::lengths::LogicalLength;
use i_slint_core::window::WindowInner;

use content::{TerminalName, WireColor};
use kurbo::{Point, Rect, Size};

const WIDEST_SPACE: f64 = 7.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// `clipped` if it needs more room than it has.
    Text {
        size: f64,
        clipped: bool,
    },
    Button,
    Image,
    Terminal,
    Wire {
        from: TerminalName,
        to: TerminalName,
        color: WireColor,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: String,
    pub label: String,
    pub role: Role,
    /// In logical pixels; for text, the space that its letters take.
    pub area: Rect,
    pub enabled: bool,
    pub selected: bool,
}

impl Item {
    pub fn new(id: impl ToString, label: impl ToString, role: Role, area: Rect) -> Self {
        Self { id: id.to_string(), label: label.to_string(), role, area, enabled: true, selected: false }
    }
}

pub(crate) fn take(window: &slint::Window, on_workspace: Vec<Item>) -> Vec<Item> {
    let window = WindowInner::from_pub(window);
    window.ensure_tree_instantiated();
    let mut walk = Walk { window, on_workspace, items: Vec::new() };
    if let Some(tree) = window.try_component() {
        walk.visit(&ItemRc::new_root(tree), "");
    }
    let mut items = walk.items;
    for (index, item) in items.iter_mut().filter(|item| item.id.is_empty()).enumerate() {
        item.id = format!("text.{}", index + 1);
    }
    items
}

struct Walk<'a> {
    window: &'a WindowInner,
    on_workspace: Vec<Item>,
    items: Vec<Item>,
}

impl Walk<'_> {
    /// `button_label` is that of the enclosing button, whose caption is not listed twice.
    fn visit(&mut self, node: &ItemRc, button_label: &str) {
        let role = if node.is_accessible() { node.accessible_role() } else { AccessibleRole::None };
        let property = |which| node.accessible_string_property(which).unwrap_or_default().to_string();
        let mut label = String::new();
        if role != AccessibleRole::None {
            let (id, area) = (property(Property::Id), area_of(node));
            label = property(Property::Label);
            match role {
                // A group is opaque: it hides whatever was painted under it.
                AccessibleRole::Groupbox => self.items.retain(|item| !is_hidden_by(area, item)),
                AccessibleRole::Button if label.is_empty() && id.is_empty() => {}
                AccessibleRole::Button => self.items.push(Item {
                    enabled: property(Property::Enabled) == "true",
                    selected: property(Property::ItemSelected) == "true",
                    ..Item::new(id, &label, Role::Button, area)
                }),
                AccessibleRole::Text if label.is_empty() => {}
                AccessibleRole::Text => {
                    let text = self.measure(node, area).map(|(role, area)| Item::new(id, &label, role, area));
                    let is_caption = |text: &Item| {
                        text.label == button_label && matches!(text.role, Role::Text { clipped: false, .. })
                    };
                    self.items.extend(text.filter(|text| !is_caption(text)));
                }
                _ if node.downcast::<TouchArea>().is_some() => {
                    let placed = self
                        .on_workspace
                        .drain(..)
                        .map(|item| Item { area: item.area + area.origin().to_vec2(), ..item });
                    self.items.extend(placed);
                }
                _ if label.is_empty() => {}
                _ => self.items.push(Item::new(id, &label, Role::Image, area)),
            }
        }
        let button_label = if role == AccessibleRole::Button { &label } else { button_label };
        let mut child = node.first_child();
        while let Some(next) = child {
            self.visit(&next, button_label);
            child = next.next_sibling();
        }
    }

    fn measure(&self, label: &ItemRc, room: Rect) -> Option<(Role, Rect)> {
        // A label is a frame around its text.
        let node = std::iter::successors(Some(label.clone()), ItemRc::first_child).last()?;
        let text = node.downcast::<ComplexText>()?;
        let text = text.as_pin_ref();
        let limit = (text.wrap() != TextWrap::NoWrap).then(|| LogicalLength::new(room.width() as f32));
        let size = self.window.window_adapter().renderer().text_size(text, &node, limit, text.wrap());
        // The space that a line wraps at is counted, though it hangs unseen past the edge.
        let hangs = limit.is_some() && f64::from(size.width) - room.width() < WIDEST_SPACE;
        let width = if hangs { room.width().min(size.width.into()) } else { size.width.into() };
        let needed = Size::new(width, size.height.into());
        let spare = room.size() - needed;
        let x = match text.horizontal_alignment() {
            TextHorizontalAlignment::Center => spare.width / 2.0,
            TextHorizontalAlignment::Right => spare.width,
            _ => 0.0,
        };
        let y = match text.vertical_alignment() {
            TextVerticalAlignment::Center => spare.height / 2.0,
            TextVerticalAlignment::Bottom => spare.height,
            _ => 0.0,
        };
        let role = Role::Text { size: text.font_size().get().into(), clipped: spare.min_side() < -1.0 };
        Some((role, Rect::from_origin_size(Point::new(room.x0 + x, room.y0 + y), needed)))
    }
}

fn is_hidden_by(cover: Rect, item: &Item) -> bool {
    match item.role {
        Role::Text { .. } => cover.intersect(item.area).area() > 0.0,
        _ => cover.contains(item.area.center()),
    }
}

fn area_of(node: &ItemRc) -> Rect {
    let geometry = node.geometry();
    let origin = node.map_to_window(geometry.origin);
    Rect::from_origin_size((origin.x, origin.y), (geometry.width().into(), geometry.height().into()))
}
