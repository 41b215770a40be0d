//! A dimension's or a label's words, in the language in use.

use content::drawing::{Dimension, Drawing, Label, Part};
use words::translated;

pub fn of_dimension(drawing: &Drawing, dimension: &Dimension) -> String {
    refilled(&dimension.text, "{}", &drawing.written(dimension.length), |text| translated(text))
}

pub fn of_label(drawing: &Drawing, label: &Label, part: &Part) -> String {
    let with_slope =
        |text: &str| refilled(text, "{slope}", &part.slope().to_string(), |text| translated(text));
    refilled(&label.text, "{}", &drawing.written(part.length()), with_slope)
}

/// What is translated is the text as its author wrote it, with `blank` where the drawing has put `value`.
fn refilled(text: &str, blank: &str, value: &str, translate: impl Fn(&str) -> String) -> String {
    let written = text.replace(value, blank);
    let translation = translate(&written);
    if translation == written { translate(text) } else { translation.replace(blank, value) }
}
