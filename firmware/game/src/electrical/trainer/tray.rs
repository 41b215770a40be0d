//! The spools to choose from, and the wire that comes off the chosen one.

use circuit::{Awg, Circuit, Color, Role, Terminal, Verdict, Wire};
use content::{Challenge, WireColor};

use crate::NetlistError;
use crate::electrical::netlist::solver_color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spool {
    pub color: WireColor,
    /// Set on the decoy. Other spools are whatever size the job calls for.
    pub thin: Option<Awg>,
}

#[derive(Default)]
pub struct Tray {
    /// Shuffled. Empty where color is automatic.
    pub spools: Vec<Spool>,
    pub chosen: usize,
}

impl Tray {
    pub(super) fn new(challenge: &Challenge, random: &mut fastrand::Rng) -> Result<Self, NetlistError> {
        let mut spools: Vec<_> = challenge.colors.iter().map(|&color| Spool { color, thin: None }).collect();
        if let Some(awg) = challenge.thin_awg.filter(|_| !spools.is_empty()) {
            spools.push(Spool { color: WireColor::Black, thin: Some(Awg::try_from(awg)?) });
        }
        crate::shuffle::shuffle(&mut spools, random);
        let chosen = spools
            .iter()
            .position(|&spool| spool == Spool { color: WireColor::Black, thin: None })
            .unwrap_or(0);
        Ok(Self { spools, chosen })
    }

    pub fn spool(&self) -> Option<Spool> {
        self.spools.get(self.chosen).copied()
    }

    pub(super) fn choose(&mut self, place: usize) {
        if place < self.spools.len() {
            self.chosen = place;
        }
    }

    /// Size and length come from the blueprint's wire that is most like this one.
    pub(crate) fn cut(&self, blueprint: &Circuit, verdict: &Verdict, from: Terminal, to: Terminal) -> Wire {
        let by_role = match from.pin.role() {
            Some(Role::Neutral) => Color::White,
            Some(Role::Ground) => Color::Green,
            _ => Color::Black,
        };
        let color =
            self.spool().map_or(verdict.color_at(from).unwrap_or(by_role), |spool| solver_color(spool.color));
        let likeness = |wire: &&Wire| {
            let shares = |end: Terminal| wire.from == end || wire.to == end;
            let reaches = |end: Terminal| wire.from.device == end.device || wire.to.device == end.device;
            (wire.connects(from, to), shares(from) || shares(to), reaches(from) && reaches(to))
        };
        let model = blueprint.wires().iter().max_by_key(likeness);
        let feet = model.map_or(content::Wire::default_feet(), |wire| wire.feet);
        // Off the drawn route, a wire may come to carry any circuit, so it is as thick as any of its kind.
        let thickest = blueprint
            .wires()
            .iter()
            .filter(|wire| wire.color.role() == color.role())
            .map(|wire| wire.awg)
            .max();
        let drawn =
            model.filter(|wire| likeness(wire).2 && wire.color.role() == color.role()).map(|wire| wire.awg);
        let awg = self.spool().and_then(|spool| spool.thin).or(drawn).or(thickest).unwrap_or(Awg::ALL[3]);
        Wire::new(from, to, color, awg, feet)
    }
}
