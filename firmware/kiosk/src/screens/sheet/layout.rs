//! Measures a sheet's words, and places its rows on pages. The lengths are those of `sheet.slint`.

use ui::fitting::Face;
use ui::screens::Glyph;

use super::{Row, Sheet};
use crate::screens::Context;
use crate::screens::folding::Spacing;

const GAP: f64 = 6.0;
const MARGIN: f64 = 16.0;
const ART_SHARE: f64 = 0.34;
const LEAD_HEIGHT: f64 = 64.0;
const REMARK_HEIGHT: f64 = 52.0;
/// Above and below the words of whatever has had to grow.
const PADDING: f64 = 10.0;

#[derive(Clone, Copy)]
pub struct Place {
    pub page: usize,
    pub column: usize,
    pub span: usize,
    pub y: f64,
    pub height: f64,
}

pub struct Layout {
    pub has_art: bool,
    pub columns: usize,
    pub lead_height: f64,
    pub remark_height: f64,
    /// One for each row.
    pub places: Vec<Place>,
    splits_a_word: bool,
}

impl Layout {
    /// As the sheet asks. Where words are large or long, its picture or a column gives way if that saves a page.
    pub fn of(sheet: &Sheet, context: &Context<'_>) -> Self {
        let mut best = Self::with(sheet, context, !sheet.art.is_empty(), sheet.columns);
        let has_grown = best.places.iter().any(|place| place.height > sheet.row_height);
        let is_strained = best.splits_a_word || has_grown || best.lead_height > LEAD_HEIGHT;
        if !context.is_wordy() || !is_strained {
            return best;
        }
        for columns in (1..=sheet.columns).rev() {
            let other = Self::with(sheet, context, false, columns);
            if (other.splits_a_word, other.pages()) < (best.splits_a_word, best.pages()) {
                best = other;
            }
        }
        best
    }

    pub fn pages(&self) -> usize {
        self.places.last().map_or(1, |place| place.page + 1)
    }

    fn with(sheet: &Sheet, context: &Context<'_>, has_art: bool, columns: usize) -> Self {
        let (theme, screen) = (context.theme(), context.geometry.screen);
        let width =
            screen.width - 2.0 * MARGIN - if has_art { screen.width * ART_SHARE + MARGIN } else { 0.0 };
        let lead = Face::new(theme.get_lead(), 500).height(&sheet.lead, width);
        let remark = sheet.remark.as_ref().map_or("", |remark| &remark.text);
        let remark = Face::new(theme.get_body(), 500).height(remark, width - 50.0) + 8.0;
        let mut layout = Self {
            has_art,
            columns,
            lead_height: lead.clamp(LEAD_HEIGHT, screen.height * 0.3),
            remark_height: remark.clamp(REMARK_HEIGHT, screen.height * 0.2),
            places: Vec::new(),
            splits_a_word: false,
        };
        let mut column = 0;
        for row in &sheet.rows {
            let span = row.span.clamp(1, columns);
            if column + span > columns {
                column = 0;
            }
            let row_width = span as f64 * (width + GAP) / columns as f64 - GAP;
            let words = layout.measure(row, context, row_width);
            let height = if words > sheet.row_height { words + PADDING } else { sheet.row_height };
            layout.places.push(Place { page: 0, column, span, y: 0.0, height });
            column += span;
        }
        let room = screen.height - layout.taken(sheet);
        let bar = f64::from(theme.get_remark_bar_height());
        let has_bar = !sheet.keys.is_empty()
            || layout.lines().map(|line| tallest(line) + GAP).sum::<f64>() > room + GAP;
        layout.stack(if has_bar { room - bar } else { room });
        layout
    }

    /// The height of the row's words.
    fn measure(&mut self, row: &Row, context: &Context<'_>, row_width: f64) -> f64 {
        const BETWEEN: f64 = 10.0;
        let theme = context.theme();
        let bold = Face::new(theme.get_body(), 700);
        let note = Face::new(if row.title.is_empty() { theme.get_body() } else { theme.get_small() }, 500);
        let mut width = row_width - if row.keys.is_empty() { 24.0 } else { 16.0 };
        width -= Spacing { gap: BETWEEN, ..Spacing::KEY_ROW }.total(context, &row.keys);
        if row.glyph != Glyph::None {
            width -= 20.0 + BETWEEN;
        }
        if row.gauge.is_some() {
            width -= row_width * 0.2 + BETWEEN + bold.width(&row.value).max(48.0) + BETWEEN;
        } else if !row.value.is_empty() {
            width -= bold.width(&row.value) + BETWEEN;
        }
        if context.is_wordy() {
            self.splits_a_word |= bold.widest_word(&row.title).max(note.widest_word(&row.note)) > width;
        }
        bold.height(&row.title, width) + note.height(&row.note, width)
    }

    /// The height of all but the rows and the bar of keys.
    fn taken(&self, sheet: &Sheet) -> f64 {
        let parts = [
            (true, 56.0),
            (!sheet.tabs.is_empty(), 44.0),
            (!sheet.lead.is_empty(), self.lead_height),
            (sheet.gauge.is_some(), 8.0),
            (sheet.remark.is_some(), self.remark_height),
        ];
        parts.iter().filter(|part| part.0).map(|part| part.1 + 8.0).sum()
    }

    fn lines(&self) -> impl Iterator<Item = &[Place]> {
        self.places.chunk_by(|_, next| next.column > 0)
    }

    /// Puts each line of rows under the last, or on a new page.
    fn stack(&mut self, room: f64) {
        let (mut page, mut y) = (0, 0.0);
        for line in self.places.chunk_by_mut(|_, next| next.column > 0) {
            let height = tallest(line).min(room);
            if y + height > room {
                page += 1;
                y = 0.0;
            }
            for place in line {
                *place = Place { page, y, height, ..*place };
            }
            y += height + GAP;
        }
    }
}

fn tallest(line: &[Place]) -> f64 {
    line.iter().map(|place| place.height).fold(0.0, f64::max)
}
