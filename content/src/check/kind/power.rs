//! The checks of a kind's sources, windings, coil and service neutral.

use super::Checker;
use crate::check::device::range_of;
use crate::kind::{Description, Key, Quantity, Takes};

impl Checker {
    pub(super) fn power(&mut self, kind: &Description) {
        for (table, emfs) in [("sources", &kind.sources), ("windings", &kind.windings)] {
            for (index, emf) in emfs.iter().enumerate() {
                let path = &format!("{table}/{index}");
                self.pair(&format!("{path}/across"), kind, &emf.across);
                self.volts_and_ohms(path, kind, [&emf.volts, &emf.ohms]);
                self.number(path, "degrees", emf.degrees, -360.0..=360.0);
            }
        }
        if kind.windings.len() == 1 {
            self.report("windings/0", "a winding needs another to couple with; add one, or make it a load");
        }
        if let Some(ohms) = &kind.core_ohms {
            self.quantity("", "core_ohms", kind, ohms, Takes::Ohms);
            if kind.windings.is_empty() {
                self.report("core_ohms", "there are no `windings`, so there is no core; take this out");
            }
        }
        if let Some(coil) = &kind.coil {
            self.pair("coil/across", kind, &coil.across);
            self.volts_and_ohms("coil", kind, [&coil.volts, &coil.ohms]);
            if let Some(seconds) = &coil.seconds {
                self.quantity("coil", "seconds", kind, seconds, Takes::Seconds);
            }
            if coil.seconds.is_some() && kind.states.len() != 3 {
                self.report("coil", "a timer needs three `states`: dropped out, timing, and then done");
            } else if coil.seconds.is_none() && kind.states.len() != 2 {
                self.report("coil", "a coil needs two `states`: dropped out, and then pulled in");
            } else if kind.worked.is_some() || kind.ground_fault.is_some() {
                self.report(
                    "coil",
                    "only its coil moves this device; take out `worked` and `[ground_fault]`",
                );
            }
        }
        if let Some(key) = &kind.lost_neutral_ohms {
            self.parameter_taking("lost_neutral_ohms", kind, key, Takes::Ohms);
            if kind.supply.is_none() {
                self.report("lost_neutral_ohms", "only a `supply` has a service neutral; take this out");
            }
        }
    }

    fn volts_and_ohms(&mut self, path: &str, kind: &Description, [volts, ohms]: [&Quantity; 2]) {
        self.quantity(path, "volts", kind, volts, Takes::Volts);
        self.quantity(path, "ohms", kind, ohms, Takes::Ohms);
    }

    pub(super) fn quantity(
        &mut self,
        path: &str,
        key: &str,
        kind: &Description,
        quantity: &Quantity,
        takes: Takes,
    ) {
        match quantity {
            &Quantity::Fixed(value) => {
                if let Some(allowed) = range_of(takes) {
                    self.number(path, key, value, allowed);
                }
            }
            Quantity::Parameter(name) => self.parameter_taking(&format!("{path}/{key}"), kind, name, takes),
        }
    }

    pub(super) fn parameter_taking(&mut self, path: &str, kind: &Description, key: &Key, takes: Takes) {
        if kind.parameters.get(key).is_none_or(|parameter| parameter.takes != takes) {
            self.report(
                path,
                format!("there is no parameter `{key}` that takes {takes}; add it to [parameters]"),
            );
        }
    }
}
