//! The color, size and length of a wire that the student runs.

use circuit::{Awg, Circuit, Color, Role, Terminal, Verdict, Wire};

/// The color that suits the terminal that a wire starts from.
pub(super) fn automatic_color(verdict: &Verdict, from: Terminal) -> Color {
    let by_role = match from.pin.role() {
        Some(Role::Neutral) => Color::White,
        Some(Role::Ground) => Color::Green,
        Some(Role::Hot | Role::Unused) | None => Color::Black,
    };
    verdict.color_at(from).unwrap_or(by_role)
}

/// Size and length come from the blueprint's wire that is most like this one.
pub(super) fn cut(blueprint: &Circuit, [from, to]: [Terminal; 2], color: Color) -> Wire {
    let likeness = |wire: &&Wire| {
        let shares = |end: Terminal| wire.from == end || wire.to == end;
        let reaches = |end: Terminal| wire.from.device == end.device || wire.to.device == end.device;
        (wire.connects(from, to), shares(from) || shares(to), reaches(from) && reaches(to))
    };
    let is_same_kind = |wire: &&Wire| wire.color.role() == color.role();
    let model = blueprint.wires().iter().max_by_key(likeness);
    let feet = model.map_or(content::Wire::default_feet(), |wire| wire.feet);
    let awg = match model {
        Some(model) if likeness(&model).2 && is_same_kind(&model) => model.awg,
        // Off the drawn route, a wire may come to carry any circuit, so it is as thick as any of its kind.
        _ => blueprint.wires().iter().filter(is_same_kind).map(|wire| wire.awg).max().unwrap_or(Awg::No12),
    };
    Wire::new(from, to, color, awg, feet)
}
