//! Where a device's screws really are, and what is stamped beside them. All of it follows from its kind.

use content::kind::{Key, Role, Terminal};
use content::{Device, Screw};
use kurbo::Vec2;

use super::devices::Shape;

const ROWS: [f64; 2] = [-38.0, 26.0];

pub(super) struct Placed {
    pub name: Key,
    pub screw: Screw,
    /// From the device's center.
    pub at: Vec2,
    pub stamp: Option<String>,
}

/// Silver goes on the left and brass on the right. A switch has only hots, which take both sides, unless there
/// are just two.
pub(super) fn of(device: &Device) -> Vec<Placed> {
    let (kind, side) = (&device.kind, Shape::of(device).half_width() + 9.0);
    let takes_wire = |terminal: &Terminal| !matches!(terminal.screw, Screw::TestPoint | Screw::WireNut);
    let (grounds, mut others): (Vec<_>, Vec<_>) =
        kind.terminals.iter().filter(|(_, it)| takes_wire(it)).partition(|(_, it)| it.role == Role::Ground);
    let has_neutral = others.iter().any(|(_, it)| it.role == Role::Neutral);
    let has_common = others.iter().filter(|(_, it)| it.screw == Screw::Dark).count() == 1;
    others.sort_by_key(|(_, it)| has_common && it.screw == Screw::Dark);
    let is_left = |index: usize| match others[index].1.role {
        Role::Neutral => true,
        Role::Hot | Role::Ground => !has_neutral && others.len() > 2 && index.is_multiple_of(2),
    };
    let mut placed = Vec::new();
    for (index, &(name, terminal)) in others.iter().enumerate() {
        let row = (0..index).filter(|&earlier| is_left(earlier) == is_left(index)).count();
        let at =
            Vec2::new(if is_left(index) { -side } else { side }, ROWS[0] + (ROWS[1] - ROWS[0]) * row as f64);
        let stamp = if has_common && terminal.screw == Screw::Dark {
            Some("COMMON".into())
        } else if others.iter().any(|&(other, it)| it.screw == terminal.screw && differ(device, name, other))
        {
            terminal.label.split(' ').next().map(String::from)
        } else {
            None
        };
        placed.push(Placed { name: name.clone(), screw: terminal.screw, at, stamp });
    }
    for (name, terminal) in grounds {
        placed.push(Placed {
            name: name.clone(),
            screw: terminal.screw,
            at: Vec2::new(-26.0, 84.0),
            stamp: None,
        });
    }
    placed
}

/// Whether it matters which of two like screws a wire goes under.
fn differ(device: &Device, a: &Key, b: &Key) -> bool {
    let swapped = device.kind.swaps.iter().flat_map(|swap| &swap.exchange);
    let mut alike = swapped.chain(device.kind.links.iter().map(|link| &link.joins));
    a != b && !alike.any(|pair| pair.contains(a) && pair.contains(b))
}
