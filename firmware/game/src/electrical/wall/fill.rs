//! Box fill, by NEC 314.16(B).

use content::Device;
use content::kind::{Purpose, Worked};
use content::wall::{BoxName, End, Wall};

/// Each ground past these takes a quarter of an allowance.
const GROUNDS_AS_ONE: usize = 4;

/// In cubic inches. Pigtails, connectors and lampholders add nothing.
pub fn box_fill(wall: &Wall, place: &BoxName) -> f64 {
    let cables: Vec<_> = wall.cables_in(place).map(|(_, cable)| cable.kind).collect();
    let Some(heaviest) = cables.iter().map(|cable| cable.awg()).min() else { return 0.0 };
    let mut fill = 0.0;
    for cable in &cables {
        let insulated = cable.conductors().iter().filter(|color| !color.is_ground()).count();
        fill += insulated as f64 * allowance(cable.awg());
    }
    fill += (1.0 + cables.len().saturating_sub(GROUNDS_AS_ONE) as f64 / 4.0) * allowance(heaviest);
    if wall.boxes.get(place).is_some_and(|it| it.clamps) {
        fill += allowance(heaviest);
    }
    let ends = wall.ends_in(place);
    for (name, _) in wall.devices_in(place).filter(|(_, device)| has_yoke(device)) {
        let screws = wall.makeup.get(place).into_iter().flat_map(|makeup| &makeup.screws);
        let landed: Vec<_> =
            screws.filter(|(screw, _)| screw.device == *name).flat_map(|(_, held)| held).collect();
        let gauges = ends.iter().filter(|end| landed.contains(&&end.name())).map(|end| match end {
            End::Cable(cable, _) => wall.cables[cable].kind.awg(),
            End::Pigtail(..) | End::Lead(_) => heaviest,
        });
        fill += 2.0 * allowance(gauges.min().unwrap_or(heaviest));
    }
    fill
}

/// A switch or a receptacle.
fn has_yoke(device: &Device) -> bool {
    device.kind.worked == Some(Worked::Toggle)
        || device.kind.loads.values().any(|it| it.purpose == Purpose::Receptacle)
}

fn allowance(awg: u8) -> f64 {
    match awg {
        14.. => 2.0,
        11..=13 => 2.25,
        ..=10 => 2.5,
    }
}
