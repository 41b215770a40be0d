//! Which terminal each numbered post of the faceplate stands for.

use content::{Device, DeviceName, Devices, TerminalName};

/// The terminals on posts 1, 2, and so on. With no faceplate every terminal has a number.
///
/// Where there are too few posts, the main panel keeps the first ones. The rest go to the selected
/// device, then to as many of the devices after it as fit whole.
pub fn assign(devices: &Devices, posts: Option<usize>, selected: Option<&DeviceName>) -> Vec<TerminalName> {
    let terminals = |(name, device): (&DeviceName, &Device)| -> Vec<TerminalName> {
        device.terminals().iter().map(|spec| TerminalName::new(name, &spec.name)).collect()
    };
    let all: Vec<_> = devices.iter().flat_map(terminals).collect();
    let Some(posts) = posts.filter(|&posts| posts < all.len()) else { return all };
    let (panels, mut others): (Vec<_>, Vec<_>) = devices.iter().partition(|(_, it)| it.kind.supply.is_some());
    let first = others.iter().position(|&(name, _)| Some(name) == selected).unwrap_or(0);
    others.rotate_left(first);
    let mut assigned: Vec<_> =
        panels.into_iter().chain(others.first().copied()).flat_map(terminals).collect();
    for more in others.into_iter().skip(1).map(terminals) {
        if assigned.len() + more.len() > posts {
            break;
        }
        assigned.extend(more);
    }
    assigned.truncate(posts);
    assigned
}
