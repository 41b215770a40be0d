//! What the inspector calls the things on a wall.

use content::wall::{BoxName, CableName, End, Wall};
use words::{Finding, finding};

/// As it is seen from inside `place`.
pub(crate) fn cable(wall: &Wall, place: &BoxName, name: &CableName) -> Finding {
    let cable = &wall.cables[name];
    finding!("wall-cable", size = cable.kind.keyword(), other = wall.title_of(cable.other_end(place)))
}

/// As it is seen from inside `place`.
pub(crate) fn end(wall: &Wall, place: &BoxName, end: &End) -> Finding {
    match end {
        End::Cable(name, color) => {
            let color = finding!("wall-color", color = color.keyword());
            finding!("wall-conductor", color, cable = cable(wall, place, name))
        }
        End::Pigtail(_, color) => {
            finding!("wall-pigtail", color = finding!("wall-color", color = color.keyword()))
        }
        End::Lead(lead) => {
            finding!(
                "wall-lead",
                color = &lead.terminal,
                device = wall.devices[&lead.device].title(&lead.device)
            )
        }
    }
}
