//! The checks of what a kind does: its states, links, loads, sensor and miswirings.

use super::{Checker, LONGEST_NAME, first_repeat};
use crate::kind::{Description, GroundFault, Key, Link, Load, Role, Takes, Worked};
use text::suggest::suggest;

impl Checker {
    pub(super) fn behavior(&mut self, kind: &Description) {
        self.states(kind);
        for (index, link) in kind.links.iter().enumerate() {
            self.link(&format!("links/{index}"), kind, link);
        }
        for (name, load) in &kind.loads {
            self.load(&format!("loads/{name}"), kind, load);
        }
        let places = Vec::from_iter(kind.loads.values().map(|load| &load.across));
        if let Some([a, b]) = first_repeat(&places) {
            self.report("loads", format!("two loads are across `{a}` and `{b}`; keep one"));
        }
        if let Some(sensor) = &kind.ground_fault {
            self.ground_fault(kind, sensor);
        }
        if let Some(lead) = kind.interconnect.as_ref().filter(|&lead| !kind.terminals.contains_key(lead)) {
            let advice = suggest(lead.as_str(), kind.terminals.keys().map(Key::as_str));
            self.report("interconnect", format!("there is no terminal `{lead}`; {advice}"));
        }
        for (index, miswiring) in kind.miswirings.iter().enumerate() {
            let (path, fault) = (&format!("miswirings/{index}"), miswiring.fault);
            if fault.is_exchange() {
                self.exchange(path, kind, &miswiring.exchange);
            } else if !miswiring.exchange.is_empty() {
                self.report(&format!("{path}/exchange"), format!("{fault} exchanges nothing; take this out"));
            }
        }
    }

    fn states(&mut self, kind: &Description) {
        for (name, state) in &kind.states {
            let path = &format!("states/{name}");
            self.name(path, name);
            if let Some(called) = &state.called {
                self.text(path, "called", called, LONGEST_NAME);
            }
            for (index, contact) in state.closed.iter().enumerate() {
                self.pair(&format!("{path}/closed/{index}"), kind, contact);
            }
        }
        match (kind.worked, &kind.ground_fault) {
            (Some(Worked::Toggle), None) if kind.states.len() < 2 => {
                self.report("worked", "a toggle needs two `states` or more; add them");
            }
            (Some(Worked::Toggle), Some(_)) | (Some(Worked::TestAndReset), None) => {
                self.report(
                    "worked",
                    "`test-and-reset` and `[ground_fault]` go together; have both or neither",
                );
            }
            (Some(Worked::Toggle), None) | (Some(Worked::TestAndReset), Some(_)) | (None, _) => {}
        }
    }

    fn link(&mut self, path: &str, kind: &Description, link: &Link) {
        let joins = &format!("{path}/joins");
        if let Some([a, b]) = self.pair(joins, kind, &link.joins)
            && a != b
        {
            self.report(joins, format!("this joins a {a} to a {b}; link terminals of one role"));
        }
        for (key, word) in &link.unless {
            let words = kind.parameters.get(key).map_or(&[][..], |parameter| &parameter.words);
            let cause = if words.is_empty() {
                format!("there is no parameter `{key}` with `words`; add it to [parameters]")
            } else if !words.contains(word) {
                format!(
                    "`{key}` cannot be `{word}`; {}",
                    suggest(word.as_str(), words.iter().map(Key::as_str))
                )
            } else {
                continue;
            };
            self.report(&format!("{path}/unless/{key}"), cause);
        }
    }

    fn load(&mut self, path: &str, kind: &Description, load: &Load) {
        let across = &format!("{path}/across");
        let roles = self.pair(across, kind, &load.across);
        if roles.is_some_and(|[first, second]| first != Role::Hot || second == Role::Ground) {
            self.report(across, "a load is across a hot and then a neutral, or across two hots");
        }
        self.number(path, "volts", load.volts.into(), 1.0..=600.0);
        if let Some(called) = &load.called {
            self.text(path, "called", called, LONGEST_NAME);
        }
        if let Some(key) = &load.ohms {
            self.parameter_taking(&format!("{path}/ohms"), kind, key, Takes::Ohms);
        }
        if let Some(name) = &load.neutral {
            let path = &format!("{path}/neutral");
            let role = self.role_of(path, kind, name);
            if roles.zip(role).is_some_and(|found| found != ([Role::Hot; 2], Role::Neutral)) {
                self.report(path, "`neutral` names a neutral, for a load that is across two hots");
            }
        }
    }

    fn ground_fault(&mut self, kind: &Description, sensor: &GroundFault) {
        let before = self.problems.len();
        for (key, pair) in [("line", &sensor.line), ("load", &sensor.load)] {
            let path = &format!("ground_fault/{key}");
            if self.pair(path, kind, pair).is_some_and(|roles| roles != [Role::Hot, Role::Neutral]) {
                self.report(path, format!("`{key}` is a hot and then a neutral"));
            }
        }
        if self.problems.len() > before {
            return;
        }
        if sensor.line.iter().any(|name| sensor.load.contains(name)) {
            self.report("ground_fault/load", "`line` and `load` share a terminal; give each its own");
        }
        let on_line = kind.states.values().map(|state| {
            sensor.line.iter().filter(|name| state.closed.as_flattened().contains(name)).count()
        });
        if !on_line.eq([2, 0]) {
            let cause = "this needs two `states`: the first closes a contact on each `line` terminal, and the \
                         second on neither";
            self.report("ground_fault", cause);
        }
    }
}
