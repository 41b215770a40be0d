//! Where a scripted finger goes: the spot that an id or a label names, and the way there.

use anyhow::{Result, bail};
use ui::{Item, Point, Role};

use crate::player::Playable;

/// In the display's pixels.
pub fn locate(kiosk: &impl Playable, name: &str) -> Result<(f64, f64)> {
    Ok((find(kiosk, name)?.area.center().to_vec2() * kiosk.display().scale()).into())
}

/// The More key to tap first, if `name` is in its drawer.
pub fn opener(kiosk: &impl Playable, name: &str) -> Option<&'static str> {
    let (bar, _) = kiosk.folds().find(name)?;
    Some(bar.opener())
}

/// An id wins over a label, and a control over plain text.
pub fn find(kiosk: &impl Playable, name: &str) -> Result<Item> {
    let items = kiosk.items();
    let is_control = |item: &Item| !matches!(item.role, Role::Text { .. } | Role::Image);
    let ways: [&dyn Fn(&Item) -> bool; 4] = [
        &|item| item.id == name,
        &|item| item.label == name && is_control(item),
        &|item| item.label == name,
        &|item| {
            item.id.eq_ignore_ascii_case(name) || (item.label.eq_ignore_ascii_case(name) && is_control(item))
        },
    ];
    for way in ways {
        match &items.iter().filter(|item| way(item)).collect::<Vec<_>>()[..] {
            [] => {}
            [item] => return Ok((*item).clone()),
            several => {
                let ids: Vec<_> = several.iter().map(|item| item.id.as_str()).collect();
                bail!("`{name}` is ambiguous; it could be {}", ids.join(", "));
            }
        }
    }
    bail!("nothing on this screen is called `{name}`")
}

/// The evenly spaced spots that a drag passes through after `from`, ending on `to`.
pub fn glide(from: (f64, f64), to: (f64, f64), steps: u32) -> impl Iterator<Item = (f64, f64)> {
    (1..=steps).map(move |step| Point::from(from).lerp(to.into(), f64::from(step) / f64::from(steps)).into())
}
