//! The wall that a Wiring Lab attempt left behind, and each of its boxes as the student made it up.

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

pub struct MadeWall {
    wall: Wall,
    tags: Vec<Tag>,
    /// Each has a page. None is the whole wall.
    views: Vec<Option<BoxName>>,
}

impl MadeWall {
    /// None unless the attempt holds a wall whose kinds of device this kiosk has.
    pub fn of(context: &Context<'_>, attempt: &AttemptBody) -> Option<Self> {
        let wall = content::source::parse_wall(attempt.marking().work.as_ref()?, &context.pack.kinds)?;
        let views = [None].into_iter().chain(wall.enclosures().map(Some)).collect();
        Some(Self { tags: inspect(&wall).ok()?, wall, views })
    }

    fn title(&self, view: Option<&BoxName>) -> String {
        view.map_or("The wall".into(), |place| self.wall.title_of(place))
    }

    fn tags_in(&self, view: Option<&BoxName>) -> Vec<&Tag> {
        self.tags.iter().filter(|tag| view.is_none_or(|place| tag.place == *place)).collect()
    }

    pub fn rows(&self, student: Student, number: usize) -> Vec<Row> {
        let mut rows = Vec::new();
        for (page, view) in self.views.iter().enumerate() {
            let id = view.as_ref().map_or("wall".into(), |place| format!("box.{place}"));
            let open = Lobby::Instructor(Page::Boxes(student, number, page));
            let row = Row::new(self.title(view.as_ref()), "").opens(id, open);
            rows.push(match self.tags_in(view.as_ref()).len() {
                0 => row,
                count => row.marked(Glyph::Cross, Tone::Bad).valued(counted(count, "tag")),
            });
        }
        rows
    }

    fn caption(&self, view: Option<&BoxName>) -> String {
        match (&self.tags_in(view)[..], view) {
            ([], _) => "As it was when the job ended. The inspector finds nothing to tag here.".into(),
            (tags, None) => format!("As it was when the job ended, with {}.", counted(tags.len(), "tag")),
            ([tag], Some(_)) => tag.fault.to_string(),
            ([tag, more @ ..], Some(_)) => format!("{} ({} more)", tag.fault, more.len()),
        }
    }
}

pub fn show(context: &mut Context<'_>, student: Student, number: usize, page: usize) {
    let screen = context.app.global::<Exhibit>();
    let back = context.key(Control::new("back", "Back", Intent::Back));
    let found = find(context, student, number);
    let made = found.as_ref().and_then(|(_, attempt)| MadeWall::of(context, &attempt.body));
    let (Some((summary, _)), Some(made)) = (found, made) else {
        screen.set_view(ExhibitView { title: "It could not be read".into(), back, ..ExhibitView::default() });
        screen.set_drawing(slint::Image::default());
        screen.set_pager(context.keys(screen.get_pager(), []));
        return;
    };
    let view = made.views.get(page).and_then(Option::as_ref);
    screen.set_view(ExhibitView {
        title: made.title(view).into(),
        subtitle: heading(context, student, &summary).into(),
        caption: made.caption(view).into(),
        back,
    });

    let size = Size::new(context.geometry.screen.width, context.geometry.canvas.height());
    let statuses = made.tags.iter().map(|tag| (tag.place.clone(), BoxStatus::Tagged)).collect();
    let mut canvas = WallCanvas::new(Surface { size, scale: context.geometry.scale }, &made.wall, view);
    let look = Look { statuses, known_live: finding!("lab-known-live").to_string(), ..Look::default() };
    screen.set_drawing(canvas.picture(look));

    let turn = |page| Lobby::Instructor(Page::Boxes(student, number, page));
    let previous = Control::new("previous", "Previous", turn(page.saturating_sub(1))).icon(Glyph::Back);
    let next = Control::new("next", "Next", turn(page + 1)).icon(Glyph::Next);
    let pager = [previous.enabled(page > 0), next.enabled(page + 1 < made.views.len())];
    screen.set_pager(context.keys(screen.get_pager(), pager));
}
