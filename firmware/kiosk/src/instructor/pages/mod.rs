//! The instructor's pages. Only an [`Instructor`] shows them, and only a right PIN makes one.

mod attempt_lookup;
mod attempts;
mod boxes;
mod class;
mod common;
mod course;
mod enrollment;
mod exam;
mod grid;
mod home;
mod keys;
mod kiosk;
mod kiosks;
mod made_jobs;
mod network;
mod notices;
mod outcome;
mod overview;
mod record_store;
mod sticks;
mod student;
mod upkeep;

use ui::screens::Screen;

use self::common::{class_of, date, hours, link, name_of, section_rows, section_title, sheet};
use crate::instructor::state::Instructor;
use crate::model::lobby::Page;
use crate::screens::Presenter;

pub fn presenter(instructor: &Instructor, page: Page) -> Presenter<'_> {
    match page {
        Page::Home => Presenter::sheet("instructor", |it| home::show(it, instructor)),
        Page::Sections => Presenter::sheet("sections", |it| home::sections(it, instructor)),
        Page::Behind => Presenter::sheet("behind", |it| overview::behind(it, instructor)),
        Page::Stuck => Presenter::sheet("stuck", |it| overview::stuck(it, instructor)),
        Page::Reteach => Presenter::sheet("reteach", |it| overview::reteach(it, instructor)),
        Page::Lesson(place) => {
            Presenter::sheet("examples", move |it| overview::lesson(it, instructor, place))
        }
        Page::Course(page) => course::presenter(instructor, page),
        Page::Grid(game) => {
            Presenter::new(Screen::Grid, "class-grid", move |it| grid::show_game(it, instructor, game))
        }
        Page::Exam => Presenter::sheet("exam", |it| exam::show(it, instructor)),
        Page::ExamResults => {
            Presenter::new(Screen::Grid, "exam-results", |it| grid::show_exam(it, instructor))
        }
        Page::Pins => Presenter::sheet("pins", |it| exam::pins(it, instructor)),
        Page::Tries(id) => Presenter::sheet("exam-tries", move |it| exam::tries(it, id)),
        Page::Skills(student) => Presenter::sheet("skills", move |it| class::skills(it, instructor, student)),
        Page::Mistakes => Presenter::sheet("mistakes", |it| class::mistakes(it, instructor)),
        Page::Students => Presenter::sheet("students", |it| class::students(it, instructor)),
        Page::Student(student) => Presenter::sheet("student", move |it| student::overview(it, student)),
        Page::Attempts(student) => Presenter::sheet("attempts", move |it| attempts::list(it, student)),
        Page::Attempt(student, number, tab) => {
            Presenter::sheet("attempt", move |it| attempts::detail(it, student, number, tab))
        }
        Page::Boxes(student, number, page) => {
            Presenter::new(Screen::Exhibit, "attempt-boxes", move |it| boxes::show(it, student, number, page))
        }
        Page::Unlocks(student) => Presenter::sheet("unlocks", move |it| student::unlocks(it, student)),
        Page::Preferences(id) => Presenter::sheet("student-settings", move |it| student::preferences(it, id)),
        Page::Remove(id) => Presenter::sheet("remove-student", move |it| student::remove(it, id)),
        Page::StudentSections(id) => {
            Presenter::sheet("student-sections", move |it| enrollment::sections(it, id))
        }
        Page::Withdrawn => Presenter::sheet("withdrawn", |it| enrollment::withdrawn(it)),
        Page::Kiosks => Presenter::sheet("kiosks", |it| kiosks::show(it)),
        Page::BeforeExport => Presenter::sheet("before-export", |it| kiosks::before_export(it)),
        Page::Rosters => Presenter::sheet("rosters", |it| sticks::rosters(it, instructor)),
        Page::Backups => Presenter::sheet("backups", |it| sticks::backups(it, instructor)),
        Page::PastTerms => Presenter::sheet("past-terms", |it| sticks::past_terms(it)),
        Page::Content => Presenter::sheet("content", |it| upkeep::content(it, instructor)),
        Page::Clock => Presenter::sheet("clock", |it| upkeep::clock(it, instructor)),
        Page::ThisKiosk => Presenter::sheet("this-kiosk", |it| kiosk::show(it)),
        Page::TimeZone(region) => Presenter::sheet("time-zone", move |it| kiosk::time_zone(it, region)),
        Page::Rotation => Presenter::sheet("rotation", |it| kiosk::rotation(it)),
        Page::Power => Presenter::sheet("power", |_| kiosk::power()),
        Page::Keys => Presenter::sheet("keys", |it| keys::on_stick(it, instructor)),
        Page::Wifi => Presenter::sheet("wifi", |it| network::wifi(it, instructor)),
        Page::RecordStore => Presenter::sheet("record-store", |it| network::record_store(it, instructor)),
        Page::Certificates => Presenter::sheet("certificates", |it| network::certificates(it, instructor)),
        Page::EndTerm => Presenter::sheet("end-term", |it| upkeep::end_term(it)),
        Page::Notices => Presenter::sheet("notices", |it| notices::show(it)),
        Page::MakeJob(id) => Presenter::sheet("make-job", move |it| made_jobs::make(it, instructor, id)),
        Page::JobFaults(_) => Presenter::sheet("pick-faults", |_| made_jobs::faults(instructor)),
        Page::MadeJobs => Presenter::sheet("made-jobs", |it| made_jobs::list(it)),
        Page::MadeJob(checksum) => {
            Presenter::sheet("made-job", move |it| made_jobs::one(it, instructor, checksum))
        }
        Page::Outcome => Presenter::sheet("outcome", |it| outcome::show(it, instructor)),
    }
}
