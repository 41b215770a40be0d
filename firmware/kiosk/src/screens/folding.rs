//! Fits a bar's keys to its width, by putting those that are left over in a drawer.

use slint::{ComponentHandle, Model, ModelRc};
use ui::fitting::Face;
use ui::screens::{Access, Drawer, Glyph, Key};
use words::finding;

use super::{Context, Control};
use crate::model::folds::Bar;
use crate::model::intent::Intent;

const TOUCH: f64 = 44.0;
const ICON: f64 = 20.0;
const BESIDE_ICON: f64 = 8.0;
/// With its gap.
const ACCESS_KEY: f64 = 50.0;
const METER_FACE: f64 = 130.0;
const BREAKER: f64 = 128.0;
/// A longer word gives way to the padlock alone.
const WIDEST_LOCK_LABEL: f64 = 76.0;
const NEVER_FOLDED: [&str; 4] = ["pause", "previous", "next", "parts"];

/// How a row of keys is spaced in Slint.
#[derive(Clone, Copy)]
pub struct Spacing {
    pub inset: f64,
    pub primary_inset: f64,
    pub icon_inset: f64,
    pub gap: f64,
}

impl Spacing {
    pub const KEY_ROW: Self = Self { inset: 14.0, primary_inset: 22.0, icon_inset: 14.0, gap: 8.0 };

    /// In the bars above and below a circuit.
    pub const fn tight(inset: f64, gap: f64) -> Self {
        Self { inset, primary_inset: inset, icon_inset: 0.0, gap }
    }

    /// With the gap after it.
    pub fn width(self, context: &Context<'_>, key: &Key) -> f64 {
        let theme = context.theme();
        let (face, inset) = if key.primary {
            (Face::new(theme.get_lead(), 700), self.primary_inset)
        } else {
            (Face::new(theme.get_body(), 600), self.inset)
        };
        let width = match key.glyph {
            _ if key.icon_only => ICON + 2.0 * self.icon_inset,
            Glyph::None => face.width(&key.label) + 2.0 * inset,
            _ => ICON + BESIDE_ICON + face.width(&key.label) + 2.0 * inset,
        };
        width.max(TOUCH) + self.gap
    }

    pub fn total(self, context: &Context<'_>, controls: &[Control]) -> f64 {
        controls.iter().map(|control| self.width(context, &control.key)).sum()
    }
}

/// What the top bar has for its keys, once its title and the access keys have theirs.
pub fn top_room(context: &Context<'_>) -> f64 {
    let title = if context.theme().get_large_text() { 330.0 } else { 286.0 };
    context.geometry.screen.width - title - access_keys(context) as f64 * ACCESS_KEY
}

fn access_keys(context: &Context<'_>) -> usize {
    context.app.global::<Access>().get_keys().row_count()
}

/// The key of the lock, for the bar below a circuit.
pub fn lock_key(context: &Context<'_>, is_locked: bool, intent: impl Into<Intent>) -> Control {
    let mut lock = Control::new("lock", lock_label(is_locked), intent).selected(is_locked);
    lock.key.icon_only = lock_label_width(context) > WIDEST_LOCK_LABEL;
    lock
}

fn lock_label(is_locked: bool) -> String {
    if is_locked { finding!("workspace-unlock") } else { finding!("workspace-lock") }.to_string()
}

/// Of the longer of its two words.
fn lock_label_width(context: &Context<'_>) -> f64 {
    let face = Face::new(context.theme().get_tiny(), 700);
    face.width(&lock_label(true)).max(face.width(&lock_label(false)))
}

/// What the bar below a circuit has for its tools, beside the lock, the breaker and any meter.
pub fn bottom_room(context: &Context<'_>, has_meter: bool) -> f64 {
    const MARGINS_AND_GAPS: f64 = 32.0;
    let label = lock_label_width(context);
    let lock = if label > WIDEST_LOCK_LABEL { TOUCH } else { (label + 10.0).max(56.0) };
    let position = |function| {
        let key = Key { label: super::controls::dial_label(function).into(), ..Key::default() };
        Spacing::tight(5.0, 2.0).width(context, &key)
    };
    let meter = if has_meter {
        METER_FACE + 10.0 + content::MeterFunction::DIAL.map(position).iter().sum::<f64>()
    } else {
        0.0
    };
    context.geometry.screen.width - MARGINS_AND_GAPS - BREAKER - lock - meter
}

/// Those of `controls` that fit in `room`, with a More key if there are others. Pause, the arrows, Parts,
/// whatever is in use and whatever is due always stay. After them, the first listed stay.
pub fn keys(
    context: &mut Context<'_>,
    current: ModelRc<Key>,
    controls: Vec<Control>,
    (bar, spacing, room): (Bar, Spacing, f64),
) -> ModelRc<Key> {
    // The screens were drawn to hold their English.
    let may_be_crowded = context.is_wordy() || access_keys(context) > 0 || bar == Bar::Tabs;
    if !may_be_crowded || spacing.total(context, &controls) - spacing.gap <= room {
        return context.keys(current, controls);
    }
    let more = Control::new(bar.opener(), finding!("key-more"), Intent::Unfold(Some(bar))).icon(Glyph::More);
    let must_stay = |key: &Key| key.primary || key.selected || NEVER_FOLDED.contains(&key.id.as_str());
    let mut left = room + spacing.gap - spacing.width(context, &more.key);
    for control in controls.iter().filter(|control| must_stay(&control.key)) {
        left -= spacing.width(context, &control.key);
    }
    let mut shown = Vec::new();
    for control in controls {
        let width = if must_stay(&control.key) { 0.0 } else { spacing.width(context, &control.key) };
        if width <= left.max(0.0) {
            left -= width;
            shown.push(control);
        } else {
            let key = context.key(control);
            context.folds.hidden.push((bar, key));
        }
    }
    let pause = shown.iter().position(|control| control.key.id == "pause");
    shown.insert(pause.unwrap_or(shown.len()), more);
    context.keys(current, shown)
}

/// After the screen's own presenter.
pub fn show_drawer(context: &mut Context<'_>) {
    let (drawer, open) = (context.app.global::<Drawer>(), context.folds.open);
    let inside = context.folds.hidden.iter().filter(|&&(bar, _)| Some(bar) == open);
    let keys = Vec::from_iter(inside.map(|(_, key)| key.clone()));
    if keys.is_empty() {
        context.folds.open = None;
    } else {
        let close = Control::new("close-drawer", finding!("key-close"), Intent::Unfold(None));
        drawer.set_close(context.key(close.glyph(Glyph::Cross)));
        drawer.set_from_bottom(open == Some(Bar::Bottom));
    }
    drawer.set_keys(ui::updated(drawer.get_keys(), keys));
}
