//! What is said of a wrong move, and of a finished piece.

use content::drawing::Length;
use words::{Finding, finding};

use super::{Blade, Measure, MeasureAction, Piece};

pub fn lesson(Piece { cut, drawing, .. }: &Piece) -> Finding {
    let why = cut.choices.iter().find(|choice| choice.length == cut.length).map_or("", |choice| &choice.why);
    finding!("measure-lesson", name = &cut.name, length = drawing.written(cut.length), why)
}

/// The mistake's code, and what was wrong.
pub fn mistake(measure: &Measure, action: &MeasureAction) -> (String, Finding) {
    let Piece { cut, drawing, .. } = measure.piece();
    let (kind, finding) = match *action {
        MeasureAction::Read(place) => {
            let choice = &cut.choices[place];
            let length = drawing.written(choice.length);
            ("misread-plan", finding!("measure-misread", length, why = &choice.why))
        }
        MeasureAction::Cut(Blade::OnTheLine) => ("kerf", finding!("measure-cut-on-the-line")),
        MeasureAction::Cut(Blade::Left | Blade::Right) => ("kerf", finding!("measure-cut-on-the-wrong-side")),
        MeasureAction::Place(place) => {
            let gap = cut.gap(drawing, &cut.place[place]).unwrap_or_default();
            let [gap, length] = [gap, cut.length].map(|length| drawing.written(length));
            ("misplaced", finding!("measure-misplaced", gap, length))
        }
        MeasureAction::Mark | MeasureAction::MovePencil(_) | MeasureAction::Nudge(_) => {
            let finding = finding!(
                "measure-mismarked",
                mark = measure.pencil.to_string(),
                wanted = cut.length.to_string(),
                error = (measure.pencil - cut.length).abs().to_string(),
                short = measure.pencil < cut.length,
                exact = measure.tolerance == Length::ZERO,
                tolerance = measure.tolerance.to_string(),
            );
            ("mismarked", finding)
        }
    };
    (format!("{kind}:{}", cut.name), finding)
}
