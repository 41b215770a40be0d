//! The checks of a kind's `[face]` table. A face that passes them shows every terminal.

use std::ops::RangeInclusive;

use text::suggest::suggest;

use crate::check::Checker;
use crate::kind::face::{Body, Edge, Layer, SYMBOL_LAYER};
use crate::kind::{Description, Key};

const SIZES: RangeInclusive<f64> = 40.0..=600.0;
const LETTER_SIZES: RangeInclusive<f64> = 4.0..=40.0;
const LONGEST_WORD: usize = 20;
/// Of layers, words, screws and lettering.
const MOST_ITEMS: usize = 48;

impl Checker {
    pub(super) fn face(&mut self, kind: &Description) {
        let face = &kind.face;
        self.count("face", "layers", face.layers.len(), 0..=MOST_ITEMS);
        self.count("face", "words", face.words.len(), 0..=MOST_ITEMS);
        if !face.symbol.is_empty() {
            self.text("face", "symbol", &face.symbol, LONGEST_WORD);
        }
        for distance in face.name_at {
            self.length("face/name_at", "each number", distance, -*SIZES.end()..=*SIZES.end());
        }
        if let Some(row) = face.row {
            self.length("face/row", "`width`", row.width, SIZES);
            self.length("face/row", "`gutter`", row.gutter, *SIZES.start()..=row.width);
        }
        if let Some(body) = &face.body {
            self.face_body(kind, body);
        }
        for (name, layer) in face.layers.iter().take(MOST_ITEMS) {
            self.face_layer(kind, name, layer);
        }
        for (index, word) in face.words.iter().enumerate().take(MOST_ITEMS) {
            let path = &format!("face/words/{index}");
            self.text(path, "text", &word.text, LONGEST_WORD);
            self.length(path, "`size`", word.size, LETTER_SIZES);
            for distance in word.at {
                self.length(path, "each number of `at`", distance, -*SIZES.end()..=*SIZES.end());
            }
            self.among(path, "layer", word.layer.as_ref(), face.layers.keys());
        }
    }

    fn face_body(&mut self, kind: &Description, body: &Body) {
        for side in body.size {
            self.length("face/body/size", "each side", side, SIZES);
        }
        self.within("face/body/center", body, body.center);
        self.count("face/body", "screws", body.screws.len(), 1..=MOST_ITEMS);
        self.count("face/body", "lettering", body.lettering.len(), 0..=MOST_ITEMS);
        for (index, screw) in body.screws.iter().enumerate().take(MOST_ITEMS) {
            let path = &format!("face/body/screws/{index}");
            self.role_of(path, kind, &screw.terminal);
            match (screw.edge, screw.at) {
                (Some(Edge::Left | Edge::Right), None) => self.within(path, body, [0.0, screw.along]),
                (Some(Edge::Top | Edge::Bottom), None) => self.within(path, body, [screw.along, 0.0]),
                (None, Some(at)) => self.within(path, body, at),
                (Some(_), Some(_)) | (None, None) => {
                    self.report(path, "give a screw an `edge` or an `at`, not both")
                }
            }
            if let Some(label) = &screw.label {
                self.text(path, "label", label, LONGEST_WORD);
            }
        }
        for name in kind.terminals.keys() {
            if !body.screws.iter().any(|screw| screw.terminal == *name) {
                self.report("face/body/screws", format!("`{name}` has no screw; give it a place"));
            }
        }
        for (index, lettering) in body.lettering.iter().enumerate().take(MOST_ITEMS) {
            let path = &format!("face/body/lettering/{index}");
            self.text(path, "text", &lettering.text, LONGEST_WORD);
            self.within(path, body, lettering.at);
        }
    }

    fn face_layer(&mut self, kind: &Description, name: &Key, layer: &Layer) {
        let path = &format!("face/layers/{name}");
        if name.as_str() == SYMBOL_LAYER {
            self.report(path, format!("`{name}` is the blueprint's layer, which takes no conditions"));
        }
        self.among(path, "state", layer.state.as_ref(), kind.states.keys());
        for load in [&layer.plugged, &layer.lit, &layer.turns] {
            self.among(path, "load", load.as_ref(), kind.loads.keys());
        }
        for (key, word) in layer.with.iter().chain(&layer.unless) {
            match kind.parameters.get(key) {
                Some(parameter) => self.among(path, "word", Some(word), parameter.words.iter()),
                None => self.among(path, "parameter", Some(key), kind.parameters.keys()),
            }
        }
    }

    fn among<'a>(
        &mut self,
        path: &str,
        what: &str,
        name: Option<&Key>,
        known: impl Iterator<Item = &'a Key> + Clone,
    ) {
        if let Some(name) = name.filter(|name| !known.clone().any(|it| it == *name)) {
            let advice = suggest(name.as_str(), known.map(Key::as_str));
            self.report(path, format!("there is no {what} `{name}`; {advice}"));
        }
    }

    fn within(&mut self, path: &str, body: &Body, [x, y]: [f64; 2]) {
        if !(0.0..=body.size[0]).contains(&x) || !(0.0..=body.size[1]).contains(&y) {
            self.report(path, "this place is outside the body's `size`; move it in");
        }
    }

    fn length(&mut self, path: &str, what: &str, value: f64, allowed: RangeInclusive<f64>) {
        if !allowed.contains(&value) {
            self.report(path, format!("{what} must be from {} to {}", allowed.start(), allowed.end()));
        }
    }
}
