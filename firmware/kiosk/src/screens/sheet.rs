//! Fills the sheet screen, and pages rows that do not fit.

use slint::ComponentHandle;
use ui::screens::{self, Glyph, Remark, SheetRow, SheetView, Tone};
use words::finding;

use super::keys::pager;
use super::{Context, Control};
use crate::model::intent::Intent;

const GAP: f64 = 6.0;
const NO_GAUGE: f32 = -1.0;

#[derive(Default)]
pub struct Row {
    pub title: String,
    /// Small print under the title. With no title it is the row's text, and may wrap.
    pub note: String,
    pub value: String,
    pub glyph: Glyph,
    pub tone: Tone,
    pub gauge: Option<f32>,
    /// Makes the whole row a button. Its label is not used.
    pub tap: Option<Control>,
    /// At most two, and none with `tap`.
    pub keys: Vec<Control>,
    /// How many columns it takes, if more than one.
    pub span: usize,
}

impl Row {
    pub fn new(title: impl ToString, note: impl ToString) -> Self {
        Self { title: title.to_string(), note: note.to_string(), ..Self::default() }
    }

    pub fn marked(self, glyph: Glyph, tone: Tone) -> Self {
        Self { glyph, tone, ..self }
    }

    pub fn valued(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub fn opens(self, id: impl AsRef<str>, intent: impl Into<Intent>) -> Self {
        Self { tap: Some(Control::new(id, "", intent)), ..self }
    }
}

pub struct Sheet {
    pub title: String,
    pub subtitle: String,
    pub back: Option<Intent>,
    pub header_keys: Vec<Control>,
    /// A picture down the left third.
    pub art: String,
    pub tabs: Vec<Control>,
    /// Up to three lines above the rows.
    pub lead: String,
    pub gauge: Option<f32>,
    pub rows: Vec<Row>,
    pub columns: usize,
    pub row_height: f64,
    /// Two lines below the rows.
    pub remark: Option<Remark>,
    pub keys: Vec<Control>,
}

impl Sheet {
    pub fn new(title: impl ToString, subtitle: impl ToString) -> Self {
        Self {
            title: title.to_string(),
            subtitle: subtitle.to_string(),
            back: None,
            header_keys: Vec::new(),
            art: String::new(),
            tabs: Vec::new(),
            lead: String::new(),
            gauge: None,
            rows: Vec::new(),
            columns: 1,
            row_height: 52.0,
            remark: None,
            keys: Vec::new(),
        }
    }

    /// How many rows fit, with or without the bar of buttons. The heights are those of `sheet.slint`.
    fn capacity(&self, screen_height: f64, has_bar: bool) -> usize {
        let parts = [
            (true, 64.0),
            (!self.tabs.is_empty(), 52.0),
            (!self.lead.is_empty(), 72.0),
            (self.gauge.is_some(), 16.0),
            (self.remark.is_some(), 60.0),
            (has_bar, 60.0),
        ];
        let taken: f64 = parts.iter().filter(|part| part.0).map(|part| part.1).sum();
        (((screen_height - taken + GAP) / (self.row_height + GAP)) as usize).max(1) * self.columns
    }

    /// Where each row starts, counted along each line in turn, and where the last one ends.
    fn slots(&self) -> (Vec<usize>, usize) {
        let (mut slots, mut next) = (Vec::new(), 0_usize);
        for span in self.rows.iter().map(|row| row.span.max(1)) {
            if next % self.columns + span > self.columns {
                next = next.next_multiple_of(self.columns);
            }
            slots.push(next);
            next += span;
        }
        (slots, next)
    }

    pub fn show(self, context: &mut Context<'_>) {
        let (screen, height) = (context.app.global::<screens::Sheet>(), context.geometry.screen.height);
        let (slots, taken) = self.slots();
        let has_bar = !self.keys.is_empty() || taken > self.capacity(height, false);
        let capacity = self.capacity(height, has_bar);
        let pages = taken.div_ceil(capacity).max(1);
        context.page = context.page.min(pages - 1);
        let subtitle = match (pages, self.subtitle.is_empty()) {
            (1, _) => self.subtitle,
            (_, true) => finding!("sheet-page", page = context.page + 1, pages).to_string(),
            (_, false) => {
                finding!("sheet-subtitle-and-page", subtitle = self.subtitle, page = context.page + 1, pages)
                    .to_string()
            }
        };
        screen.set_view(SheetView {
            title: self.title.into(),
            subtitle: subtitle.into(),
            back: self
                .back
                .map(|back| context.key(Control::new("back", finding!("key-back"), back)))
                .unwrap_or_default(),
            art: self.art.into(),
            lead: self.lead.into(),
            remark: self.remark.unwrap_or_default(),
            gauge: self.gauge.unwrap_or(NO_GAUGE),
            columns: self.columns as i32,
            row_height: self.row_height as f32,
        });
        screen.set_header_keys(context.keys(screen.get_header_keys(), self.header_keys));
        screen.set_tabs(context.keys(screen.get_tabs(), self.tabs));
        screen.set_keys(context.keys(screen.get_keys(), self.keys));
        let turners = if pages > 1 { pager(context.page, pages).into() } else { Vec::new() };
        screen.set_left_keys(context.keys(screen.get_left_keys(), turners));
        let page = context.page;
        let shown = self.rows.into_iter().zip(slots).filter(|(_, slot)| slot / capacity == page);
        screen.set_rows(ui::updated(
            screen.get_rows(),
            shown.map(|(row, slot)| line(context, row, slot % capacity)),
        ));
    }
}

fn line(context: &mut Context<'_>, row: Row, slot: usize) -> SheetRow {
    let mut keys = row.keys.into_iter();
    let [tap, first, second] = [row.tap, keys.next(), keys.next()]
        .map(|control| control.map(|it| context.key(it)).unwrap_or_default());
    SheetRow {
        tap,
        first,
        second,
        slot: slot as i32,
        span: row.span.max(1) as i32,
        title: row.title.into(),
        note: row.note.into(),
        value: row.value.into(),
        glyph: row.glyph,
        tone: row.tone,
        gauge: row.gauge.unwrap_or(NO_GAUGE),
    }
}
