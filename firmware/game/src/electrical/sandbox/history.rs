//! Every design since the circuit was opened, for undo and redo. Each shares with the one before it whatever
//! did not change, so there is no need to forget the oldest.

use std::rc::Rc;

use content::sandbox::Design;
use content::wall::{BoxName, Cable, CableName, LoadName, Makeup, Wall, WallBox, Wanted};
use content::{CircuitFile, Device, DeviceName, Wire};

struct Shared<T>(Box<[Rc<T>]>);

impl<T> Default for Shared<T> {
    fn default() -> Self {
        Self(Box::default())
    }
}

impl<T: Clone + PartialEq> Shared<T> {
    fn followed_by(&self, items: impl IntoIterator<Item = T>) -> Self {
        let mut shared = Vec::new();
        for (index, item) in items.into_iter().enumerate() {
            // Most are where they were.
            let mut earlier = self.0.iter().skip(index).chain(self.0.iter().take(index).rev());
            shared.push(earlier.find(|it| ***it == item).cloned().unwrap_or_else(|| Rc::new(item)));
        }
        Self(shared.into())
    }

    fn items<C: FromIterator<T>>(&self) -> C {
        self.0.iter().map(|item| T::clone(item)).collect()
    }
}

#[derive(Default)]
pub(super) struct Snapshot {
    is_wall: bool,
    existing: bool,
    devices: Shared<(DeviceName, Device)>,
    wires: Shared<Wire>,
    boxes: Shared<(BoxName, WallBox)>,
    cables: Shared<(CableName, Cable)>,
    wanted: Shared<(LoadName, Wanted)>,
    makeup: Shared<(BoxName, Makeup)>,
}

impl Snapshot {
    fn followed_by(&self, design: &Design) -> Self {
        match design.clone() {
            Design::Loose(circuit) => Self {
                devices: self.devices.followed_by(circuit.devices),
                wires: self.wires.followed_by(circuit.wires),
                ..Self::default()
            },
            Design::Wall(wall) => Self {
                is_wall: true,
                existing: wall.existing,
                devices: self.devices.followed_by(wall.devices),
                wires: Shared::default(),
                boxes: self.boxes.followed_by(wall.boxes),
                cables: self.cables.followed_by(wall.cables),
                wanted: self.wanted.followed_by(wall.wanted),
                makeup: self.makeup.followed_by(wall.makeup),
            },
        }
    }

    pub fn design(&self) -> Design {
        if !self.is_wall {
            return Design::Loose(CircuitFile { devices: self.devices.items(), wires: self.wires.items() });
        }
        Design::Wall(Wall {
            existing: self.existing,
            devices: self.devices.items(),
            boxes: self.boxes.items(),
            cables: self.cables.items(),
            wanted: self.wanted.items(),
            makeup: self.makeup.items(),
        })
    }
}

pub(super) struct History {
    /// Oldest first. There is always one.
    snapshots: Vec<Snapshot>,
    present: usize,
}

impl History {
    pub fn new(design: &Design) -> Self {
        Self { snapshots: vec![Snapshot::default().followed_by(design)], present: 0 }
    }

    /// Whatever had been undone can no longer be redone.
    pub fn push(&mut self, design: &Design) {
        self.snapshots.truncate(self.present + 1);
        self.snapshots.push(self.snapshots[self.present].followed_by(design));
        self.present += 1;
    }

    pub fn earlier(&self) -> Option<&Snapshot> {
        self.snapshots.get(self.present.checked_sub(1)?)
    }

    pub fn later(&self) -> Option<&Snapshot> {
        self.snapshots.get(self.present + 1)
    }

    pub fn go_back(&mut self) {
        self.present -= 1;
    }

    pub fn go_forward(&mut self) {
        self.present += 1;
    }
}
