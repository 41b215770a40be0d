//! Setting a section's quick test of Field Calls; and for any exam, issuing PINs and voiding a try.

use content::Tier;
use game::field::Code;
use records::{Edit, Exam, JobCode, PinHolder, Profile, Standing, Student, StudentId};
use ui::screens::{Glyph, Tone};

use super::{class_of, date, name_of, section_rows, section_title, sheet};
use crate::instructor::state::Instructor;
use crate::model::entry::Question;
use crate::model::errand::Errand;
use crate::model::intent::{InstructorIntent, Intent};
use crate::model::lobby::{Lobby, Page};
use crate::screens::names::{cut, legible};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, counted};

const TRIES: [u8; 4] = [1, 2, 3, 5];
const NEW_SECTION: &str = "Class";

pub fn show(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let Some(section) = &instructor.section else { return choose_section(context, instructor) };
    let exam = context.roll.exam(section);
    let set = |exam: Exam| {
        InstructorIntent::Edit(Edit::Exam {
            section: section.clone(),
            exam: Some(exam).filter(|it| !it.jobs.is_empty()),
        })
    };
    let mut sheet = Sheet {
        columns: 2,
        ..sheet(format!("Quick test: {section}"), "The same Field Calls for all, open at once")
    };
    let add = |&tier: &Tier| {
        Control::new(format!("add.{tier}"), tier.title(), InstructorIntent::AddExamJob(tier))
            .glyph(Glyph::Plus)
    };
    sheet.keys = Tier::ALL.iter().map(add).collect();
    sheet
        .keys
        .push(Control::new("add.code", "By Code", Intent::Ask(Question::ExamJobCode)).glyph(Glyph::Plus));
    sheet.header_keys = vec![
        Control::new("pins", "PINs", Lobby::Instructor(Page::Pins)),
        Control::new("results", "Results", Lobby::Instructor(Page::ExamResults)).primary(true),
    ];
    let Some(exam) = exam else {
        return Sheet {
            art: "help/field-call".into(),
            lead: "No test is set. Add a job of any tier, or one whose code you know.".into(),
            ..sheet
        };
    };
    let limit = |tries: u8| {
        let label = if tries == 1 { "1 try each".into() } else { format!("{tries} tries each") };
        Control::new(format!("tries.{tries}"), label, set(Exam { tries, ..exam.clone() }))
            .selected(tries == exam.tries)
    };
    sheet.tabs = TRIES.map(limit).into();
    let row = |&job: &JobCode| {
        let rest =
            Exam { jobs: exam.jobs.iter().copied().filter(|&other| other != job).collect(), ..exam.clone() };
        let tier = job.to_string().parse().map_or("", |code: Code| code.tier().title());
        let number = context.roll.exam_job(context.roll.term(), section, job).number;
        let remove =
            Control::new(format!("remove.{job}"), format!("Remove {job}"), set(rest)).icon(Glyph::Trash);
        Row { keys: vec![remove], ..Row::new(format!("Job {job}"), format!("{tier} · Exam job {number}")) }
    };
    sheet.rows = exam.jobs.iter().map(row).collect();
    sheet
}

fn choose_section(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let mut rows: Vec<_> = section_rows(context, instructor).into_iter().skip(1).collect();
    let loose = context.roll.class(None).iter().filter(|student| student.sections.is_empty()).count();
    rows.extend((loose > 0).then(|| {
        let row = Row::new(
            format!("Make a section, {NEW_SECTION}"),
            format!("For {} in none", counted(loose, "student")),
        );
        row.marked(Glyph::Plus, Tone::Plain).opens("gather", InstructorIntent::Gather(NEW_SECTION.into()))
    }));
    let lead = if rows.is_empty() {
        "A quick test is set for a section. Import a roster first."
    } else {
        "Which section is the test for? For a sitting with dates and a name, use Exams."
    };
    Sheet { rows, lead: lead.into(), columns: 2, ..sheet("Quick test", "") }
}

pub fn pins(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let (roll, class) = (&context.roll, class_of(context, instructor));
    let row = |student: &Profile| {
        let (note, glyph, tone) =
            match (roll.has_issued_pin(student.id), roll.has_pin(PinHolder::Student(student.id))) {
                (true, _) => ("Issued", Glyph::Check, Tone::Good),
                (false, true) => ("Only a PIN of their own", Glyph::Dash, Tone::Caution),
                (false, false) => ("No PIN", Glyph::Dash, Tone::Caution),
            };
        Row::new(name_of(context, student.student()), note).marked(glyph, tone)
    };
    let lacking: Vec<_> =
        class.iter().map(|student| student.id).filter(|&id| !roll.has_issued_pin(id)).collect();
    let (label, is_needed) = (format!("Issue {}", counted(lacking.len(), "PIN")), !lacking.is_empty());
    let issue = Control::new("issue-pins", label, InstructorIntent::Errand(Errand::IssuePins(lacking)));
    Sheet {
        columns: 2,
        lead: "A student begins an exam with a PIN that you issued, or with yours. An issued PIN also \
               signs them in, in place of any that they chose."
            .into(),
        rows: class.iter().map(row).collect(),
        keys: vec![issue.primary(true).enabled(is_needed)],
        ..sheet("Exam PINs", section_title(instructor))
    }
}

pub fn tries(context: &Context<'_>, student: StudentId) -> Sheet {
    let (roll, mut tries) = (&context.roll, Vec::new());
    let result = |percent: Option<u8>| percent.map_or("Not finished".into(), |percent| format!("{percent}%"));
    for it in roll.exam_tries(student, roll.term()) {
        tries.push((
            format!("Job {}: {}", it.job.code, result(it.score.map(|_| it.percent))),
            it.id,
            it.time,
            it.standing,
        ));
    }
    for it in roll.seats(student).into_iter().filter(|it| roll.assignment(it.exam).is_some()) {
        let title = format!(
            "{}, job {}: {}",
            cut(&legible(&it.name), 40),
            it.job + 1,
            result(it.attempt.map(|_| it.percent))
        );
        tries.push((title, it.id, it.time, it.standing));
    }
    let mut rows = Vec::new();
    for ((title, id, time, standing), number) in tries.into_iter().zip(1..) {
        let voided = standing != Standing::Voided;
        let (standing, glyph, tone) = match standing {
            Standing::Marked | Standing::Abandoned => ("Counts", Glyph::Check, Tone::Good),
            Standing::OverLimit => ("Over the limit: not marked", Glyph::Alert, Tone::Caution),
            Standing::Voided => ("Voided", Glyph::Cross, Tone::Plain),
        };
        let edit = InstructorIntent::Edit(Edit::VoidTry { student, id, voided });
        let (id, label) = if voided { ("void", "Void") } else { ("count", "Count") };
        let row = Row::new(title, format!("{} · {standing}", date(context, time))).marked(glyph, tone);
        rows.push(Row { keys: vec![Control::new(format!("{id}.{number}"), label, edit)], ..row });
    }
    let lead = if rows.is_empty() { "No exam tries yet this term." } else { "" }.into();
    let title = format!("Exam tries: {}", name_of(context, Student::Id(student)));
    Sheet { rows, lead, ..sheet(title, "A voided try is not marked, and can be sat again") }
}
