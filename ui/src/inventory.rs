//! Lists what is on the screen by walking Slint's item tree, for scripts and layout checks.

use i_slint_core::accessibility::AccessibleStringProperty as Property;
use i_slint_core::items::{AccessibleRole, ComplexText, ItemRc, TouchArea};
use i_slint_core::window::WindowInner;

use content::{TerminalName, WireColor};
use kurbo::Rect;

use crate::lettering::Lettering;

/// Every key that turns a text's pages has this id in Slint, so they are numbered here.
const PAGE_KEY: &str = "read-on";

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

/// What scripts know of the screen, and each of Slint's texts on it, a button's caption included.
pub(crate) fn take(window: &slint::Window, on_workspace: Vec<Item>) -> (Vec<Item>, Vec<Lettering>) {
    let window = WindowInner::from_pub(window);
    window.ensure_tree_instantiated();
    let mut walk = Walk { window, on_workspace, items: Vec::new(), lettering: Vec::new() };
    if let Some(tree) = window.try_component() {
        walk.visit(&ItemRc::new_root(tree), None);
    }
    let Walk { mut items, lettering, .. } = walk;
    for (index, item) in items.iter_mut().filter(|item| item.id.is_empty()).enumerate() {
        item.id = format!("text.{}", index + 1);
    }
    for (index, item) in items.iter_mut().filter(|item| item.id == PAGE_KEY).enumerate() {
        item.id = format!("{PAGE_KEY}.{}", index + 1);
    }
    (items, lettering)
}

struct Walk<'a> {
    window: &'a WindowInner,
    on_workspace: Vec<Item>,
    items: Vec<Item>,
    lettering: Vec<Lettering>,
}

impl Walk<'_> {
    /// `button` has the label and the area of the enclosing button, whose caption is not listed twice.
    fn visit(&mut self, node: &ItemRc, button: Option<(&str, Rect)>) {
        let role = if node.is_accessible() { node.accessible_role() } else { AccessibleRole::None };
        let property = |which| node.accessible_string_property(which).unwrap_or_default().to_string();
        let mut label = String::new();
        let (first_item, first_lettering) = (self.items.len(), self.lettering.len());
        if role != AccessibleRole::None {
            let (id, area) = (property(Property::Id), area_of(node));
            label = property(Property::Label);
            match role {
                // A group is opaque: it hides whatever was painted under it.
                AccessibleRole::Groupbox => {
                    self.items.retain(|item| !is_hidden_by(area, item));
                    self.lettering.retain(|text| area.intersect(text.area).area() <= 0.0);
                }
                AccessibleRole::Button if label.is_empty() && id.is_empty() => {}
                AccessibleRole::Button => self.items.push(Item {
                    enabled: property(Property::Enabled) == "true",
                    selected: property(Property::ItemSelected) == "true",
                    ..Item::new(id, &label, Role::Button, area)
                }),
                // It is listed below, once its letters have been found.
                AccessibleRole::Text => {}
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
        let button = if role == AccessibleRole::Button { Some((&*label, area_of(node))) } else { button };
        let mut child = node.first_child();
        while let Some(next) = child {
            if next.downcast::<ComplexText>().is_some() {
                self.lettering.extend(Lettering::of(self.window, &next, node, area_of(node)));
            }
            self.visit(&next, button);
            child = next.next_sibling();
        }
        if role == AccessibleRole::Text
            && let Some(&Lettering { area, size, clipped, .. }) = self.lettering.get(first_lettering)
        {
            let is_caption = button.is_some_and(|(caption, outline)| {
                caption == label && outline.inflate(1.0, 1.0).contains_rect(area)
            });
            if clipped || !is_caption {
                let text = Item::new(property(Property::Id), &label, Role::Text { size, clipped }, area);
                self.items.insert(first_item, text);
            }
        }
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
