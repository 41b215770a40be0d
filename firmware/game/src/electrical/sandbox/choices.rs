//! What can be changed about the part, wire, box or cable that is selected.

use content::sandbox::{Design, models};
use content::wall::{BoxName, Cable, CableName, Wall, WallBox};
use content::{Device, DeviceName, Facing, Wire, WireColor};
use words::{Finding, finding};

use super::titles::{model_title, wire_title};
use super::{Edit, Piece, SPOOLS, Sandbox, kind_title};

/// It takes a third of a heater's voltage, and next to none of a lamp's.
const LOOSE_JOINT_OHMS: f64 = 6.0;
const GAUGES: [u8; 5] = [16, 14, 12, 10, 6];
const FEET: [u16; 5] = [10, 25, 50, 100, 200];
const CUBIC_INCHES: [f64; 6] = [14.0, 18.0, 20.3, 22.5, 32.0, 35.0];

pub struct Choice {
    /// For scripts.
    pub id: String,
    pub title: Finding,
    pub is_current: bool,
    pub edit: Edit,
}

impl Sandbox {
    pub fn title_of(&self, piece: &Piece) -> Finding {
        let devices = self.design().devices();
        match (piece, self.design()) {
            (Piece::Device(name), _) => {
                let device = &devices[name];
                finding!("sandbox-part", label = device.title(name), kind = kind_title(&device.kind))
            }
            (&Piece::Wire(index), Design::Loose(circuit)) => wire_title(devices, &circuit.wires[index]),
            (Piece::Box(place), Design::Wall(wall)) => Finding::written(wall.title_of(place)),
            (Piece::Cable(name), Design::Wall(wall)) => {
                let cable = &wall.cables[name];
                finding!("fault-span", from = wall.title_of(&cable.from), to = wall.title_of(&cable.to))
            }
            (Piece::Wire(_), Design::Wall(_)) | (Piece::Box(_) | Piece::Cable(_), Design::Loose(_)) => {
                Finding::written("")
            }
        }
    }

    /// The edit that gives the selected part or box this name, if it takes one.
    pub fn labelling(&self, label: &str) -> Option<Edit> {
        let label = Some(label.to_owned());
        match (self.selected()?, self.design()) {
            (Piece::Device(name), design) => {
                let mut device = design.devices()[name].clone();
                device.label = label;
                Some(Edit::Replace(name.clone(), device.into()))
            }
            (Piece::Box(place), Design::Wall(wall)) => {
                Some(Edit::Rebox(place.clone(), WallBox { label, ..wall.boxes.get(place)?.clone() }))
            }
            (Piece::Box(_) | Piece::Wire(_) | Piece::Cable(_), _) => None,
        }
    }

    pub fn choices(&self) -> Vec<Choice> {
        match (self.selected(), self.design()) {
            (Some(Piece::Device(name)), Design::Loose(circuit)) => {
                let device = &circuit.devices[name];
                of_models(name, device, |_| true).into_iter().chain(of_facings(name, device)).collect()
            }
            (Some(&Piece::Wire(index)), Design::Loose(circuit)) => of_wire(index, &circuit.wires[index]),
            (Some(Piece::Box(place)), Design::Wall(wall)) => of_box(wall, place),
            (Some(Piece::Cable(name)), Design::Wall(wall)) => of_cable(name, &wall.cables[name]),
            (Some(_) | None, _) => Vec::new(),
        }
    }
}

fn of_models(name: &DeviceName, device: &Device, is_offered: fn(&Device) -> bool) -> Vec<Choice> {
    let models = Vec::from_iter(models(&device.kind).into_iter().filter(is_offered));
    let choice = |(model, number): (&Device, usize)| {
        let changed = device.with_model(model);
        Choice {
            id: format!("model.{name}.{number}"),
            title: model_title(model),
            is_current: changed == *device,
            edit: Edit::Replace(name.clone(), changed.into()),
        }
    };
    if models.len() > 1 { models.iter().zip(1..).map(choice).collect() } else { Vec::new() }
}

fn of_facings(name: &DeviceName, device: &Device) -> [Choice; 2] {
    [Facing::Left, Facing::Right].map(|facing| {
        let mut turned = device.clone();
        turned.facing = facing;
        Choice {
            id: format!("facing.{facing}"),
            title: finding!("sandbox-facing", mirrored = facing == Facing::Right),
            is_current: device.facing == facing,
            edit: Edit::Replace(name.clone(), turned.into()),
        }
    })
}

fn of_wire(index: usize, wire: &Wire) -> Vec<Choice> {
    let mut choices = Vec::new();
    let mut add = |id: String, title: Finding, changed: Wire| {
        choices.push(Choice { id, title, is_current: changed == *wire, edit: Edit::Recut(index, changed) });
    };
    for &color in WireColor::ALL {
        let title = finding!("sandbox-word", word = color.keyword());
        add(format!("color.{color}"), title, Wire { color, ..wire.clone() });
    }
    for awg in GAUGES {
        add(format!("awg.{awg}"), finding!("sandbox-gauge", awg), Wire { awg, ..wire.clone() });
    }
    for feet in FEET {
        add(
            format!("feet.{feet}"),
            finding!("sandbox-length", feet),
            Wire { feet: feet.into(), ..wire.clone() },
        );
    }
    for (condition, broken, joint_ohms) in
        [("sound", false, 0.0), ("broken", true, 0.0), ("loose", false, LOOSE_JOINT_OHMS)]
    {
        let title = finding!("sandbox-condition", condition);
        add(format!("condition.{condition}"), title, Wire { broken, joint_ohms, ..wire.clone() });
    }
    choices
}

fn of_cable(name: &CableName, cable: &Cable) -> Vec<Choice> {
    let choice = |id, title, changed: Cable| Choice {
        id,
        title,
        is_current: changed == *cable,
        edit: Edit::Recable(name.clone(), changed),
    };
    let kinds = SPOOLS.map(|kind| {
        choice(format!("type.{kind}"), Finding::written(kind.keyword()), Cable { kind, ..cable.clone() })
    });
    let lengths = FEET.map(|feet| {
        choice(
            format!("feet.{feet}"),
            finding!("sandbox-length", feet),
            Cable { feet: feet.into(), ..cable.clone() },
        )
    });
    kinds.into_iter().chain(lengths).collect()
}

fn of_box(wall: &Wall, place: &BoxName) -> Vec<Choice> {
    let mut choices = Vec::new();
    if let Some(it) = wall.boxes.get(place) {
        let mut add = |id: String, title: Finding, changed: WallBox| {
            choices.push(Choice {
                id,
                title,
                is_current: changed == *it,
                edit: Edit::Rebox(place.clone(), changed),
            });
        };
        for cubic_inches in CUBIC_INCHES {
            let title = finding!("sandbox-box-size", size = cubic_inches.to_string());
            add(format!("size.{cubic_inches}"), title, WallBox { cubic_inches, ..it.clone() });
        }
        for (id, metal) in [("plastic", false), ("metal", true)] {
            add(id.into(), finding!("sandbox-box-material", metal), WallBox { metal, ..it.clone() });
        }
    }
    for (name, device) in wall.devices_in(place) {
        let label = device.title(name);
        for choice in of_models(name, device, |model| model.wye().is_none()) {
            let title = finding!("sandbox-part", label = &label, kind = choice.title);
            choices.push(Choice { title, ..choice });
        }
        if device.kind.supply.is_none() {
            choices.push(Choice {
                id: format!("take-out.{name}"),
                title: finding!("sandbox-take-out", label),
                is_current: false,
                edit: Edit::Delete(Piece::Device(name.clone())),
            });
        }
    }
    choices
}
