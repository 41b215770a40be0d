//! Fills the sheet screen, and pages rows that do not fit.

mod layout;

use slint::ComponentHandle;
use ui::screens::{self, Glyph, Remark, SheetRow, SheetView, Tone};
use words::finding;

use self::layout::{Layout, Place};
use super::folding::{self, Spacing};
use super::keys::pager;
use super::{Context, Control};
use crate::model::folds::Bar;
use crate::model::intent::Intent;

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
    /// Above the rows.
    pub lead: String,
    pub gauge: Option<f32>,
    pub rows: Vec<Row>,
    pub columns: usize,
    /// A row grows from this to hold its words.
    pub row_height: f64,
    /// Below the rows.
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

    pub fn show(self, context: &mut Context<'_>) {
        let (screen, layout) = (context.app.global::<screens::Sheet>(), Layout::of(&self, context));
        let pages = layout.pages();
        context.page = context.page.min(pages - 1);
        let subtitle = match (pages, self.subtitle.is_empty()) {
            (1, _) => self.subtitle,
            (_, true) => finding!("sheet-page", page = context.page + 1, pages).to_string(),
            (_, false) => finding!(
                "sheet-subtitle-and-page",
                subtitle = words::Argument::Verbatim(self.subtitle),
                page = context.page + 1,
                pages
            )
            .to_string(),
        };
        screen.set_view(SheetView {
            title: self.title.into(),
            subtitle: subtitle.into(),
            back: self
                .back
                .map(|back| context.key(Control::new("back", finding!("key-back"), back)))
                .unwrap_or_default(),
            art: if layout.has_art { self.art.into() } else { "".into() },
            lead: self.lead.into(),
            remark: self.remark.unwrap_or_default(),
            gauge: self.gauge.unwrap_or(NO_GAUGE),
            columns: layout.columns as i32,
            lead_height: layout.lead_height as f32,
            remark_height: layout.remark_height as f32,
        });
        let turners = if pages > 1 { pager(context.page, pages).into() } else { Vec::new() };
        let width = context.geometry.screen.width - 32.0;
        let top = (Bar::Top, Spacing::KEY_ROW, folding::top_room(context));
        let tabs = (Bar::Tabs, Spacing::KEY_ROW, width);
        let bottom = (Bar::Bottom, Spacing::KEY_ROW, width - Spacing::KEY_ROW.total(context, &turners));
        screen.set_header_keys(folding::keys(context, screen.get_header_keys(), self.header_keys, top));
        screen.set_tabs(folding::keys(context, screen.get_tabs(), self.tabs, tabs));
        screen.set_keys(folding::keys(context, screen.get_keys(), self.keys, bottom));
        screen.set_left_keys(context.keys(screen.get_left_keys(), turners));
        let page = context.page;
        let shown = self.rows.into_iter().zip(layout.places).filter(|(_, place)| place.page == page);
        screen.set_rows(ui::updated(screen.get_rows(), shown.map(|(row, place)| line(context, row, place))));
    }
}

fn line(context: &mut Context<'_>, row: Row, place: Place) -> SheetRow {
    let mut keys = row.keys.into_iter();
    let [tap, first, second] = [row.tap, keys.next(), keys.next()]
        .map(|control| control.map(|it| context.key(it)).unwrap_or_default());
    SheetRow {
        tap,
        first,
        second,
        column: place.column as i32,
        span: place.span as i32,
        y: place.y as f32,
        height: place.height as f32,
        title: row.title.into(),
        note: row.note.into(),
        value: row.value.into(),
        glyph: row.glyph,
        tone: row.tone,
        gauge: row.gauge.unwrap_or(NO_GAUGE),
    }
}
