//! What the instructor can set for one student.

use content::Game;
use records::{Edit, PinHolder, Student, StudentId, Timing};
use ui::screens::{Glyph, Tone};

use super::{hours, link, name_of, sheet};
use crate::model::campaign::Campaign;
use crate::model::course_page::CoursePage;
use crate::model::entry::Question;
use crate::model::errand::Errand;
use crate::model::intent::{InstructorIntent, Intent};
use crate::model::lobby::{Lobby, Page};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, counted, remark};

const TIMINGS: [(Timing, &str, &str); 5] = [
    (Timing::Standard, "standard", "Standard time"),
    (Timing::ExtraPercent(25), "extra-25", "25% more"),
    (Timing::ExtraPercent(50), "extra-50", "50% more"),
    (Timing::ExtraPercent(100), "extra-100", "Double time"),
    (Timing::Untimed, "untimed", "Untimed"),
];

pub fn overview(context: &Context<'_>, student: Student) -> Sheet {
    let settings = context.roll.student_settings(student);
    let mut sheet = Sheet {
        columns: 2,
        row_height: 55.0,
        ..sheet(name_of(context, student), "Whoever has not signed in")
    };
    let timing = |(timing, id, label)| {
        Control::new(format!("time.{id}"), label, InstructorIntent::Edit(Edit::Timing(student, timing)))
            .selected(settings.timing == timing)
    };
    sheet.tabs = TIMINGS.map(timing).into();
    let unlocked = if settings.all_unlocked {
        "All are open".into()
    } else {
        format!("Opened early: {}", settings.unlocked.len())
    };
    sheet.rows = vec![
        link(
            "attempts",
            "Attempts",
            counted(context.roll.history(student).count(), "attempt"),
            Glyph::Book,
            Page::Attempts(student),
        ),
        link("unlocks", "Unlock Levels", unlocked, Glyph::Lock, Page::Unlocks(student)),
    ];
    let Student::Id(id) = student else { return sheet };
    let Some(profile) = context.roll.profile(id) else { return sheet };
    let facts = [
        profile.school_id.clone(),
        profile.sections.join(", "),
        format!("{} in the lab", hours(context, &profile)),
    ];
    sheet.subtitle = facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ");
    let clear =
        Control::new("clear-pin", "", InstructorIntent::Edit(Edit::Pin(PinHolder::Student(id), None)));
    let badge = if profile.badge.is_empty() { "None; the school's id also works" } else { "Set" };
    let withdraw = InstructorIntent::Edits(vec![Edit::Withdraw(id, true)], Some(Page::Withdrawn));
    sheet.rows.extend([
        link(
            "assignments",
            "Assignments",
            "Marks, extensions and excusals",
            Glyph::Clock,
            Page::Course(CoursePage::Student(id)),
        ),
        link(
            "student-settings",
            "Settings",
            "Language, large text, read-aloud",
            Glyph::Access,
            Page::Preferences(id),
        ),
        link("sections", "Sections", "Move to another", Glyph::Next, Page::StudentSections(id)),
        link("skills", "Skills", "What this student has mastered", Glyph::Chart, Page::Skills(Some(student))),
        Row::new("Badge", badge)
            .marked(Glyph::Person, Tone::Plain)
            .opens("badge", Intent::Ask(Question::Badge(id))),
        link("exam-tries", "Exam Tries", "See them, or void one", Glyph::Phone, Page::Tries(id)),
        Row::new(
            "Issue a PIN",
            if context.roll.has_issued_pin(id) { "Replaces the one issued" } else { "For exams" },
        )
        .marked(Glyph::Lock, Tone::Plain)
        .opens("issue-pin", InstructorIntent::Errand(Errand::IssuePins(vec![id]))),
        Row {
            tap: Some(clear.enabled(settings.has_pin)),
            ..Row::new(
                "Clear PIN",
                if settings.has_pin { "For a PIN that is forgotten" } else { "None is set" },
            )
            .marked(Glyph::Replay, Tone::Plain)
        },
        Row::new("Withdraw", "Keeps the records, and can be undone")
            .marked(Glyph::Minus, Tone::Plain)
            .opens("withdraw", withdraw),
        Row {
            tone: Tone::Bad,
            ..link("remove", "Remove", "Erases this student's records", Glyph::Trash, Page::Remove(id))
        },
    ]);
    sheet
}

pub fn preferences(context: &Context<'_>, id: StudentId) -> Sheet {
    let sheet = sheet(name_of(context, Student::Id(id)), "The student can change these too");
    let chosen = context.roll.preferences(Student::Id(id));
    let choose = |preference| InstructorIntent::Edit(Edit::Prefer(id, preference)).into();
    crate::screens::preferences::choices(context, sheet, &chosen, choose)
}

pub fn unlocks(context: &Context<'_>, student: Student) -> Sheet {
    let (settings, progress) = (context.roll.student_settings(student), context.roll.progress(student));
    let mut sheet = Sheet {
        columns: 2,
        ..sheet(format!("Unlock levels: {}", name_of(context, student)), "Tap a level to open it early")
    };
    let all = InstructorIntent::Edit(Edit::UnlockAll(student, !settings.all_unlocked));
    sheet.keys = vec![
        Control::new("unlock-all", "Open Everything", all)
            .glyph(if settings.all_unlocked { Glyph::Check } else { Glyph::Lock })
            .selected(settings.all_unlocked),
    ];
    for &game in Game::ALL {
        let earned = Campaign::new(context.pack, game, &progress, Default::default());
        for (index, level) in earned.levels.iter().enumerate().filter(|(_, level)| level.race.is_none()) {
            let (id, is_earned) = (level.id.to_string(), earned.is_open(index));
            let granted = settings.unlocks(&id);
            let (glyph, tone, state) = match (is_earned, granted) {
                (true, _) => (Glyph::Check, Tone::Plain, "Earned"),
                (false, true) => (Glyph::Check, Tone::Good, "Opened"),
                (false, false) => (Glyph::Lock, Tone::Plain, "Locked"),
            };
            let edit =
                InstructorIntent::Edit(Edit::Unlock { student, level: id.clone(), unlocked: !granted });
            let tap = Some(Control::new(id, "", edit).enabled(!is_earned && !settings.all_unlocked));
            let note = format!("{} · {}", game.title(), level.badge);
            sheet.rows.push(Row { tap, ..Row::new(&level.title, note).marked(glyph, tone).valued(state) });
        }
    }
    sheet
}

pub fn remove(context: &Context<'_>, id: StudentId) -> Sheet {
    let name = name_of(context, Student::Id(id));
    let mut sheet = Sheet { row_height: 60.0, ..sheet("Remove a student", &name) };
    sheet.lead = format!("Erase {name}, with every attempt and setting from every term?");
    sheet.rows = [
        "The lab's other kiosks erase the student too when they sync. One that merges a backup asks first.",
        "Nothing brings the records back. A roster can enroll the student again, with a clean record.",
        "Exports and backups already made, and the school's record store, are not changed. Delete those yourself.",
    ]
    .map(|text| Row::new("", text).marked(Glyph::Dash, Tone::Plain))
    .into();
    sheet.remark = Some(remark(Tone::Bad, "This cannot be undone."));
    sheet.keys = vec![
        Control::new("erase", "Erase for Good", InstructorIntent::Edit(Edit::Erase(id))).glyph(Glyph::Trash),
        Control::new("keep", "Keep", Lobby::Instructor(Page::Student(Student::Id(id)))).primary(true),
    ];
    sheet
}
