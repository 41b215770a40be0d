//! The checks of a kind's file. A kind that passes them can be built, solved and judged.

mod behavior;
mod face;
mod motor_control;
mod power;
mod swaps;

use super::{Checker, first_repeat};
use crate::device::COMMON_KEYS;
use crate::kind::{Description, Key, Leg, Pair, Parameter, Role, Side, Takes};
use text::suggest::{nearest, suggest};

const LONGEST_NAME: usize = 40;
const LONGEST_LABEL: usize = 12;
const LONGEST_ABOUT: usize = 200;
const MOST_TERMINALS: usize = 24;
/// Of parameters, words, states, links, loads, sources, windings and miswirings.
const MOST_ENTRIES: usize = 8;

impl Checker {
    pub fn kind(&mut self, name: &Key, kind: &Description) {
        self.name("", name);
        self.text("", "title", &kind.title, LONGEST_NAME);
        self.text("", "about", &kind.about, LONGEST_ABOUT);
        if let Some(noun) = &kind.noun {
            self.text("", "noun", noun, LONGEST_NAME);
        }
        if !self.sizes(kind) {
            return;
        }
        self.kind_terminals(kind);
        for (key, parameter) in &kind.parameters {
            self.parameter(key, parameter);
        }
        if kind.supply.is_some() || kind.takes(Takes::Breakers) {
            self.buses_and_bars(kind);
        }
        self.behavior(kind);
        self.power(kind);
        self.motor_control(kind);
        self.swaps(kind);
        self.face(kind);
    }

    /// Whether every table is small enough for the other checks to go through it.
    fn sizes(&mut self, kind: &Description) -> bool {
        let before = self.problems.len();
        let least = usize::from(!kind.takes(Takes::Splices));
        self.count("", "terminals", kind.terminals.len(), least..=MOST_TERMINALS);
        for (key, count) in [
            ("parameters", kind.parameters.len()),
            ("states", kind.states.len()),
            ("links", kind.links.len()),
            ("loads", kind.loads.len()),
            ("sources", kind.sources.len()),
            ("windings", kind.windings.len()),
            ("miswirings", kind.miswirings.len()),
        ] {
            self.count("", key, count, 0..=MOST_ENTRIES);
        }
        self.count("", "swaps", kind.swaps.len(), 0..=swaps::MOST_SWAPS);
        for (name, state) in &kind.states {
            self.count(&format!("states/{name}"), "closed", state.closed.len(), 0..=MOST_TERMINALS);
        }
        self.problems.len() == before
    }

    /// Names are typed in commands and joined with dots and slashes, so they are kept plain.
    fn name(&mut self, path: &str, name: &Key) {
        let is_plain = name.as_str().chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
        if !is_plain || !(1..=LONGEST_NAME).contains(&name.as_str().len()) {
            let advice = format!("use up to {LONGEST_NAME} letters, digits and hyphens");
            self.report(path, format!("`{name}` cannot be a name; {advice}"));
        }
    }

    fn kind_terminals(&mut self, kind: &Description) {
        for (name, terminal) in &kind.terminals {
            let path = &format!("terminals/{name}");
            self.name(path, name);
            self.text(path, "label", &terminal.label, LONGEST_LABEL);
            let is_hot = terminal.role == Role::Hot;
            if terminal.leg.is_some() && !is_hot {
                self.report(path, format!("`{name}` is no hot, so it has no `leg`; take it out"));
            }
            let is_misplaced = match terminal.side {
                Side::Line | Side::Load => false,
                Side::Bus => terminal.leg.is_none(),
                Side::Bar => is_hot,
            };
            if is_misplaced {
                self.report(path, "a bus is a hot with a `leg`, and a bar is a neutral or a ground");
            }
        }
        let labels = Vec::from_iter(kind.terminals.values().map(|terminal| &terminal.label));
        if let Some(label) = first_repeat(&labels) {
            self.report("terminals", format!("two terminals are labelled `{label}`; change one"));
        }
    }

    fn parameter(&mut self, key: &Key, parameter: &Parameter) {
        let path = &format!("parameters/{key}");
        self.name(path, key);
        self.text(path, "about", &parameter.about, LONGEST_ABOUT);
        let (takes, words) = (parameter.takes, &parameter.words);
        let allowed_words = match takes {
            Takes::OneOf | Takes::AnyOf => 1..=MOST_ENTRIES,
            Takes::Ohms
            | Takes::Volts
            | Takes::Amps
            | Takes::Seconds
            | Takes::Breakers
            | Takes::Splices
            | Takes::Supply => 0..=0,
        };
        self.count(path, "words", words.len(), allowed_words);
        for word in words {
            self.name(path, word);
            if takes == Takes::OneOf && word.as_str().parse::<f64>().is_ok() {
                self.report(path, format!("`{word}` would be read as a number; use a word"));
            }
        }
        if matches!(takes, Takes::Breakers | Takes::Splices | Takes::Supply) {
            if key.as_str() != takes.keyword() {
                self.report(path, format!("a parameter that takes {takes} must be named `{takes}`"));
            }
        } else if let Some(common) = nearest(key.as_str(), COMMON_KEYS.iter().copied()) {
            self.report(path, format!("`{key}` is too like `{common}`, which every device has; rename it"));
        }
    }

    fn buses_and_bars(&mut self, kind: &Description) {
        let needed = [
            (Side::Bus, Role::Hot, Some(Leg::A), "bus on leg a"),
            (Side::Bus, Role::Hot, Some(Leg::B), "bus on leg b"),
            (Side::Bar, Role::Neutral, None, "neutral bar"),
            (Side::Bar, Role::Ground, None, "ground bar"),
        ];
        for (side, role, leg, what) in needed {
            let found = kind.terminals.values().filter(|it| (it.side, it.role, it.leg) == (side, role, leg));
            if found.count() != 1 {
                self.report(
                    "terminals",
                    format!("a kind with a supply or breakers needs exactly one {what}"),
                );
            }
        }
    }

    /// The role of a terminal, which is reported if the kind lacks it.
    fn role_of(&mut self, path: &str, kind: &Description, name: &Key) -> Option<Role> {
        let role = kind.terminals.get(name).map(|terminal| terminal.role);
        if role.is_none() {
            let advice = suggest(name.as_str(), kind.terminals.keys().map(Key::as_str));
            self.report(path, format!("there is no terminal `{name}`; {advice}"));
        }
        role
    }

    /// The roles of two different terminals. Anything else is reported.
    fn pair(&mut self, path: &str, kind: &Description, [a, b]: &Pair) -> Option<[Role; 2]> {
        if a == b {
            self.report(path, format!("this pair has `{a}` twice; name two terminals"));
            return None;
        }
        let [a, b] = [a, b].map(|name| self.role_of(path, kind, name));
        Some([a?, b?])
    }

    /// Whether `pairs` can all be exchanged at once. If not, it is reported.
    fn exchange(&mut self, path: &str, kind: &Description, pairs: &[Pair]) -> bool {
        let before = self.problems.len();
        self.count(path, "exchange", pairs.len(), 1..=MOST_TERMINALS / 2);
        if self.problems.len() > before {
            return false;
        }
        for (index, pair) in pairs.iter().enumerate() {
            self.pair(&format!("{path}/exchange/{index}"), kind, pair);
        }
        if self.problems.len() == before
            && let Some(name) = first_repeat(pairs.as_flattened())
        {
            self.report(&format!("{path}/exchange"), format!("`{name}` is in two pairs; keep it in one"));
        }
        self.problems.len() == before
    }
}
