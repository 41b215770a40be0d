//! The checks of a kind's motor, its fuse or overload, its spring return and its choice of supply.

use super::{Checker, MOST_ENTRIES, first_repeat};
use crate::kind::{Description, Motor, Overcurrent, Takes, Worked};

impl Checker {
    pub(super) fn motor_control(&mut self, kind: &Description) {
        if kind.momentary && (kind.worked != Some(Worked::Toggle) || kind.states.len() != 2) {
            self.report("momentary", "`momentary` is for a toggle with two `states`; take it out");
        }
        if kind.takes(Takes::Supply) && kind.supply.is_none() {
            self.report("parameters/supply", "only a main panel has a choice of supply; take this out");
        }
        if let Some(motor) = &kind.motor {
            self.motor(kind, motor);
        }
        if let Some(overcurrent) = &kind.overcurrent {
            self.overcurrent(kind, overcurrent);
        }
    }

    fn motor(&mut self, kind: &Description, motor: &Motor) {
        for lead in &motor.leads {
            self.role_of("motor/leads", kind, lead);
        }
        if let Some(lead) = first_repeat(&motor.leads) {
            self.report("motor/leads", format!("`leads` has `{lead}` twice; name three terminals"));
        }
        self.quantity("motor", "volts", kind, &motor.volts, Takes::Volts);
        self.quantity("motor", "amps", kind, &motor.amps, Takes::Amps);
        self.quantity("motor", "winding_ohms", kind, &motor.winding_ohms, Takes::Ohms);
        if kind.states.len() != 3 {
            self.report("motor", "a motor needs three `states`: stopped, forward, and then reverse");
        } else if is_moved_otherwise(kind) || kind.overcurrent.is_some() {
            self.report("motor", "only its motor moves this device; take out whatever else does");
        }
    }

    fn overcurrent(&mut self, kind: &Description, overcurrent: &Overcurrent) {
        self.quantity("overcurrent", "amps", kind, &overcurrent.amps, Takes::Amps);
        self.count("overcurrent", "senses", overcurrent.senses.len(), 1..=MOST_ENTRIES);
        if kind.states.len() != 2 {
            return self.report("overcurrent", "this needs two `states`: before it trips, and then after");
        }
        if is_moved_otherwise(kind) {
            self.report("overcurrent", "only current moves this device; take out whatever else does");
        }
        for (index, pair @ [a, b]) in overcurrent.senses.iter().enumerate().take(MOST_ENTRIES) {
            let path = &format!("overcurrent/senses/{index}");
            let is_link = kind.links.iter().any(|link| link.joins.contains(a) && link.joins.contains(b));
            if self.pair(path, kind, pair).is_some()
                && !is_link
                && !kind.is_closed(0, [a.as_str(), b.as_str()])
            {
                self.report(
                    path,
                    format!("nothing joins `{a}` to `{b}`; name a link, or a contact of the first state"),
                );
            }
        }
    }
}

fn is_moved_otherwise(kind: &Description) -> bool {
    kind.worked.is_some() || kind.coil.is_some() || kind.ground_fault.is_some()
}
