//! The wall of a Wiring Lab attempt, and each of its boxes as the student made it up.

use std::rc::Rc;

use content::source::parse_wall;
use content::wall::{BoxName, Wall};
use game::wall::{Tag, inspect};
use records::{AttemptBody, Student};
use slint::ComponentHandle;
use ui::screens::{Exhibit, ExhibitView, Glyph, Tone};
use ui::wall::{BoxStatus, Look, WallCanvas};
use ui::{Size, Surface};
use words::finding;

use super::attempt_lookup::{find, heading};
use crate::model::intent::Intent;
use crate::model::lobby::{Lobby, Page};
use crate::screens::sheet::Row;
use crate::screens::{Context, Control, counted};

/// One page: the whole wall, or one box.
struct View {
    wall: Rc<Wall>,
    place: Option<BoxName>,
    moment: Moment,
    tags: Vec<Tag>,
}

#[derive(Clone, Copy)]
enum Moment {
    FirstInspection,
    End,
}

/// A wall with a kind of device that this kiosk lacks has none.
fn views(context: &Context<'_>, attempt: &AttemptBody) -> Vec<View> {
    let (marking, mut views) = (attempt.marking(), Vec::new());
    for (text, count) in marking.work.iter().zip(1..) {
        let Some(wall) = parse_wall(text, &context.pack.kinds).map(Rc::new) else { continue };
        let Ok(tags) = inspect(&wall) else { continue };
        let moment = if count == marking.work.len() { Moment::End } else { Moment::FirstInspection };
        views.push(View { wall: wall.clone(), place: None, moment, tags: tags.clone() });
        for place in wall.enclosures() {
            let tags = tags.iter().filter(|tag| tag.place == place).cloned().collect();
            views.push(View { wall: wall.clone(), place: Some(place), moment, tags });
        }
    }
    views
}

impl View {
    fn id(&self) -> String {
        let id = self.place.as_ref().map_or("wall".into(), |place| format!("box.{place}"));
        match self.moment {
            Moment::FirstInspection => format!("first.{id}"),
            Moment::End => id,
        }
    }

    fn title(&self) -> String {
        let place = self.place.as_ref().map_or("The wall".into(), |place| self.wall.title_of(place));
        match self.moment {
            Moment::FirstInspection => format!("{place}, at the first inspection"),
            Moment::End => format!("{place}, at the end"),
        }
    }

    fn caption(&self) -> String {
        match &self.tags[..] {
            [] => "The inspector finds nothing to tag in this wiring.".into(),
            [tag] => tag.fault.to_string(),
            [tag, more @ ..] => format!("{} ({} more)", tag.fault, more.len()),
        }
    }
}

pub fn rows(context: &Context<'_>, attempt: &AttemptBody, student: Student, number: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for (page, view) in views(context, attempt).iter().enumerate() {
        let open = Lobby::Instructor(Page::Boxes(student, number, page));
        let row = Row::new(view.title(), "").opens(view.id(), open);
        rows.push(match view.tags.len() {
            0 => row,
            count => row.marked(Glyph::Cross, Tone::Bad).valued(counted(count, "tag")),
        });
    }
    rows
}

pub fn show(context: &mut Context<'_>, student: Student, number: usize, page: usize) {
    let screen = context.app.global::<Exhibit>();
    let back = context.key(Control::new("back", "Back", Intent::Back));
    let found = find(context, student, number);
    let views = found.as_ref().map(|(_, attempt)| views(context, &attempt.body)).unwrap_or_default();
    let (Some((summary, _)), Some(view)) = (found, views.get(page)) else {
        screen.set_view(ExhibitView { title: "It could not be read".into(), back, ..ExhibitView::default() });
        screen.set_drawing(slint::Image::default());
        screen.set_pager(context.keys(screen.get_pager(), []));
        return;
    };
    screen.set_view(ExhibitView {
        title: view.title().into(),
        subtitle: heading(context, student, &summary).into(),
        caption: view.caption().into(),
        back,
    });

    let size = Size::new(context.geometry.screen.width, context.geometry.canvas.height());
    let statuses = view.tags.iter().map(|tag| (tag.place.clone(), BoxStatus::Tagged)).collect();
    let mut canvas =
        WallCanvas::new(Surface { size, scale: context.geometry.scale }, &view.wall, view.place.as_ref());
    let look = Look { statuses, known_live: finding!("lab-known-live").to_string(), ..Look::default() };
    screen.set_drawing(canvas.picture(look));

    let turn = |page| Lobby::Instructor(Page::Boxes(student, number, page));
    let previous = Control::new("previous", "Previous", turn(page.saturating_sub(1))).icon(Glyph::Back);
    let next = Control::new("next", "Next", turn(page + 1)).icon(Glyph::Next);
    let pager = [previous.enabled(page > 0), next.enabled(page + 1 < views.len())];
    screen.set_pager(context.keys(screen.get_pager(), pager));
}
