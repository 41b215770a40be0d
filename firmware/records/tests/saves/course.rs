//! Assignments and exam sittings: their marks, by hand. Days count from Friday, January 15, 2027.

use board::flash::FakeFlash;
use jiff::ToSpan;
use jiff::civil::date;
use jiff::tz::TimeZone;

use crate::fixtures::*;
use crate::records::course::*;
use crate::records::*;

const EASY: Task = Task::FieldCall(CallTier::Easy);

/// Noon.
fn day(number: i64) -> ClockReading {
    ClockReading { evidence: Evidence::Synchronized, ..after_noon(number * 24 * 60) }
}

fn on(disk: &FakeFlash, number: i64) -> Store {
    Store::open(disk.clone()).with_clock(move || day(number))
}

fn end_of(number: i64) -> Moment {
    Moment::end_of(date(2027, 1, 15) + number.days(), &TimeZone::UTC)
}

fn level(id: &str) -> Task {
    Task::Level(id.into())
}

fn assignment(name: &str, due: i64, jobs: &[Task]) -> Assignment {
    Assignment { name: name.into(), jobs: jobs.into(), ..Assignment::new(None, end_of(due)) }
}

fn assign(store: &mut Store, assignment: Assignment) -> AssignmentId {
    store.edit(Edit::Assign(vec![assignment.clone()])).unwrap();
    let roll = store.roll();
    let all = roll.assignments(roll.term());
    all.iter().find(|it| (&it.name, &it.section) == (&assignment.name, &assignment.section)).unwrap().id
}

/// Speed earns it 20 less than `percent`.
fn marked(level: &str, percent: u32) -> AttemptBody {
    let marks = Marks { earned: percent.saturating_sub(20), possible: 100 };
    let marking = Marking { marks, unhurried: Some(percent), elapsed_ms: 600_000, ..Marking::default() };
    AttemptBody { finished_in_time: true, marking: Some(marking.into()), ..body(level, 0, 0) }
}

fn work(store: &mut Store, student: &str, body: AttemptBody, clock: ClockReading) {
    store.write(&[Draft::new(Change::Attempt(pupil(student), body), clock)]).unwrap();
}

fn standing_at(store: &Store, student: &str, now: Timestamp) -> Vec<String> {
    let roll = store.roll();
    let all = roll.course(roll.term(), now).work_of(id(student));
    all.iter().map(|it| format!("{} {:?} {:?}", it.assignment.name, it.state, it.mark)).collect()
}

fn noon(number: i64) -> Timestamp {
    Timestamp { unix_ms: day(number).unix_ms, trusted: true }
}

fn standing(store: &Store, student: &str, number: i64) -> Vec<String> {
    standing_at(store, student, noon(number))
}

fn strict() -> Edit {
    Edit::LatePolicy(LatePolicy { percent_a_day: 10, most_percent: 30 })
}

#[test]
fn a_mark_is_the_mean_of_each_jobs_best_and_has_speed_only_if_asked() {
    let (_, mut store) = classroom();
    let week = assignment("Week", 3, &[level("cb-01"), level("cb-02")]);
    let week = Assignment { id: assign(&mut store, week.clone()), ..week };
    assert_eq!(standing(&store, "1", 0), ["Week Open Blank"]);
    for (level, percent) in [("cb-01", 90), ("cb-01", 70), ("cb-02", 59), ("cb-03", 100)] {
        work(&mut store, "1", marked(level, percent), day(1));
    }
    assert_eq!(standing(&store, "1", 1), ["Week Open Percent(75)"]);
    work(&mut store, "1", marked("cb-02", 60), day(2));
    assert_eq!(standing(&store, "1", 9), ["Week Done Percent(75)"]);
    assert_eq!(standing(&store, "2", 4), ["Week Overdue Percent(0)"]);
    assign(&mut store, Assignment { counts_speed: true, ..week });
    assert_eq!(standing(&store, "1", 9), ["Week Done Percent(55)"]);
}

#[test]
fn only_the_late_job_loses_and_a_late_try_never_lowers_a_mark() {
    for (late_day, expected) in [(0, 85), (1, 80), (2, 75), (3, 70), (40, 70)] {
        let (_, mut store) = classroom();
        assign(&mut store, assignment("Week", 0, &[level("cb-01"), level("cb-02")]));
        store.edit(strict()).unwrap();
        work(&mut store, "1", marked("cb-01", 70), day(0));
        work(&mut store, "1", marked("cb-01", 70), day(late_day));
        work(&mut store, "1", marked("cb-02", 100), day(late_day));
        assert_eq!(standing(&store, "1", 50), [format!("Week Done Percent({expected})")]);
    }
}

#[test]
fn a_date_that_cannot_be_trusted_makes_nothing_late_and_gives_no_zero() {
    let (_, mut store) = classroom();
    assign(&mut store, assignment("Week", 1, &[level("cb-01")]));
    store.edit(strict()).unwrap();
    work(&mut store, "1", marked("cb-01", 100), ClockReading { evidence: Evidence::None, ..day(400) });
    let unsure = Timestamp { trusted: false, ..noon(400) };
    assert_eq!(standing_at(&store, "1", unsure), ["Week Done Percent(100)"]);
    assert_eq!(standing_at(&store, "2", unsure), ["Week Overdue Blank"]);
    assert_eq!(standing(&store, "1", 5), ["Week Done Percent(100)"]);
}

#[test]
fn arrangements_reach_one_student_travel_with_a_merge_and_can_be_undone() {
    let (_, mut store) = classroom();
    let week = assign(&mut store, assignment("Week", 0, &[level("cb-01")]));
    store.edit(strict()).unwrap();
    for student in ["1", "2"] {
        work(&mut store, student, marked("cb-01", 100), day(3));
    }
    let by_hand = |note: &str| Arrangement::Override(Some(Override { percent: 65, note: note.into() }));
    let mut other = on(&FakeFlash::default(), 9);
    for (arrangement, expected) in [
        (Arrangement::Extension(Some(end_of(2))), "Done Percent(90)"),
        (by_hand("On paper"), "Done Percent(65)"),
        (Arrangement::Excused(true), "Excused Excused"),
        (Arrangement::Excused(false), "Done Percent(65)"),
        (Arrangement::Override(None), "Done Percent(90)"),
        (Arrangement::Extension(None), "Done Percent(70)"),
    ] {
        store.edit(Edit::Arrange(id("1"), week, arrangement)).unwrap();
        merge_from(&mut other, &mut store, Accept::default());
        assert_eq!(standing(&other, "1", 9), [format!("Week {expected}")]);
        assert_eq!(standing(&other, "2", 9), ["Week Done Percent(70)"]);
    }
    assert_eq!(refusal(store.edit(Edit::Arrange(id("1"), week, by_hand(" ")))), Refusal::NoNote);
    let early = Edit::Arrange(id("1"), week, Arrangement::Extension(Some(end_of(-1))));
    assert_eq!(refusal(store.edit(early)), Refusal::EarlyExtension);
}

#[test]
fn a_field_call_counts_once_and_not_if_its_code_was_typed() {
    let (_, mut store) = classroom();
    assign(&mut store, assignment("One", 3, &[EASY, EASY]));
    assign(&mut store, assignment("Two", 6, &[EASY]));
    let mut typed = marked("field-10003", 100);
    typed.marking.as_mut().unwrap().is_by_code = true;
    for body in [marked("field-10001", 80), marked("field-10001", 90), marked("field-20002", 100), typed] {
        work(&mut store, "1", body, day(1));
    }
    assert_eq!(standing(&store, "1", 1), ["One Open Percent(45)", "Two Open Blank"]);
    work(&mut store, "1", marked("field-10004", 70), day(2));
    work(&mut store, "1", marked("field-10005", 100), day(3));
    assert_eq!(standing(&store, "1", 3), ["One Done Percent(80)", "Two Done Percent(100)"]);
}

#[test]
fn work_done_ahead_counts_but_a_level_that_is_assigned_again_is_done_again() {
    let (_, mut store) = classroom();
    for (name, due) in [("One", 3), ("Review", 9)] {
        assign(
            &mut store,
            Assignment { opens: Some(end_of(due - 2)), ..assignment(name, due, &[level("cb-01")]) },
        );
    }
    work(&mut store, "1", marked("cb-01", 80), day(0));
    assert_eq!(standing(&store, "1", 2), ["One Done Percent(80)", "Review Upcoming Blank"]);
    assert_eq!(standing(&store, "1", 8)[1], "Review Open Blank");
}

#[test]
fn a_student_who_moves_keeps_what_was_due_and_takes_up_the_new_sections_work() {
    let (disk, mut store) = classroom();
    for (name, section, due, job) in
        [("One", "AM", 2, "cb-01"), ("Two", "AM", 20, "cb-02"), ("Three", "PM", 21, "cb-03")]
    {
        assign(
            &mut store,
            Assignment { section: Some(section.into()), ..assignment(name, due, &[level(job)]) },
        );
    }
    work(&mut store, "1", marked("cb-01", 80), day(1));
    drop(store);
    let mut store = on(&disk, 5);
    store.edit(Edit::Transfer(id("1"), "pm".into())).unwrap();
    assert_eq!(standing(&store, "1", 6), ["One Done Percent(80)", "Three Open Blank"]);
}

#[test]
fn a_withdrawn_student_is_off_the_lists_and_comes_back_with_every_mark() {
    let (_, mut store) = classroom();
    assign(&mut store, assignment("Week", 3, &[level("cb-01")]));
    work(&mut store, "2", marked("cb-01", 80), day(0));
    let enroll = |store: &mut Store, rows: &[RosterRow], section| store.enroll(rows, Some(section)).unwrap();
    assert_eq!(enroll(&mut store, &[row("Cy", "Poe", "3")], "PM").missing, []);
    let [bea] = &enroll(&mut store, &[row("José", "Núñez", "1")], "AM").missing[..] else { panic!() };
    assert_eq!((store.roll().class(None).len(), &bea.edits[..]), (3, &[Edit::Withdraw(id("2"), true)][..]));
    store.edit(bea.edits[0].clone()).unwrap();
    assert_eq!(names(store.roll().marked_class(Term::FIRST, Some("AM"))), ["José Núñez"]);
    assert_eq!(store.attempts().count(), 1);
    let both = [row("José", "Núñez", "1"), row("Bea", "O'Brien", "2")];
    assert_eq!(enroll(&mut store, &both, "AM").reinstated.len(), 1);
    assert_eq!(standing(&store, "2", 1), ["Week Done Percent(80)"]);
}

#[test]
fn kiosks_that_assign_the_same_thing_apart_have_one_assignment() {
    let [(_, mut one), (_, mut other)] = [classroom(), classroom()];
    assign(&mut one, assignment("Week", 3, &[level("cb-01")]));
    assign(&mut other, assignment("WEEK", 3, &[level("cb-01")]));
    merge_from(&mut one, &mut other, Accept::default());
    assert_eq!(one.roll().assignments(Term::FIRST).len(), 1);
    let again = Edit::Assign(vec![assignment("week", 5, &[EASY])]);
    assert_eq!(refusal(one.edit(again)), Refusal::NameTaken("week".into()));
}

#[test]
fn a_sitting_opens_closes_limits_tries_across_kiosks_and_cannot_lose_its_marks() {
    let (disk, mut store) = classroom();
    let staged = |id, stage| Assignment {
        id,
        opens: Some(end_of(0)),
        exam: Some(ExamRules { tries: 1, stage }),
        ..assignment("Midterm", 1, &[level("lab-01"), EASY])
    };
    let exam = assign(&mut store, staged(AssignmentId::default(), ExamStage::Draft));
    assert_eq!(standing(&store, "1", 1), [""; 0]);
    assign(&mut store, staged(exam, ExamStage::Published));
    work(&mut store, "1", marked("lab-01", 100), day(0));
    let other = FakeFlash::default();
    merge_from(&mut on(&other, 0), &mut store, Accept::default());
    drop(store);
    let sit = |disk, minutes, student, percent| {
        let clock = move || ClockReading { evidence: Evidence::Synchronized, ..after_noon(minutes) };
        let saves = Saves::start(Store::open(FakeFlash::clone(disk)).with_clock(clock), || {});
        let (seat, _) = saves.take_seat(id(student), exam, 0, percent)?;
        saves.save_exam_attempt(&seat, marked("lab-01", percent));
        saves.run(|_| Ok(())).wait()
    };
    assert_eq!(refusal(sit(&disk, 0, "1", 90)), Refusal::ExamNotOpen);
    sit(&disk, 1440, "1", 70).unwrap();
    assert_eq!(refusal(sit(&disk, 1441, "1", 90)), Refusal::NoTriesLeft);
    sit(&other, 1450, "1", 100).unwrap();
    assert_eq!(refusal(sit(&disk, 2880, "2", 90)), Refusal::ExamNotOpen);

    let mut store = on(&disk, 2);
    merge_from(&mut store, &mut on(&other, 2), Accept::default());
    assert_eq!(standing(&store, "1", 2), ["Midterm Done Percent(35)"]);
    assert_eq!(standing(&store, "2", 2), ["Midterm Overdue Percent(0)"]);
    for edit in [Edit::DeleteAssignment(exam), Edit::Assign(vec![staged(exam, ExamStage::Draft)])] {
        assert_eq!(refusal(store.edit(edit)), Refusal::ExamHasBeenSat("Midterm".into()));
    }
    store.edit(Edit::Arrange(id("2"), exam, Arrangement::Extension(Some(end_of(2))))).unwrap();
    drop(store);
    sit(&disk, 2890, "2", 90).unwrap();
    assert_eq!(standing(&on(&disk, 3), "2", 3), ["Midterm Done Percent(45)"]);
}

#[test]
fn the_overview_names_who_is_behind_who_is_stuck_and_the_mistake_that_most_students_made() {
    let (_, mut store) = classroom();
    assign(&mut store, assignment("Week", 10, &[level("cb-01")]));
    let mut erring = |student, level, percent, codes: &[&str], number| {
        let mistake = |code: &&str| Mistake { phase: 0, code: (*code).into(), text: format!("<{code}>") };
        let mistakes = codes.iter().map(mistake).collect();
        work(&mut store, student, AttemptBody { mistakes, ..marked(level, percent) }, day(number));
    };
    erring("1", "cb-09", 90, &["old", "old"], 0);
    erring("2", "cb-09", 90, &["old"], 0);
    for number in 8..11 {
        erring("1", "cb-01", 30, &["polarity", "polarity"], number);
    }
    erring("1", "cb-02", 90, &["ground"], 10);
    erring("2", "cb-01", 90, &["ground"], 10);
    let (roll, class) = (store.roll(), store.roll().class(None));
    let Overview { behind, stuck, lessons, .. } = roll.course(Term::FIRST, noon(11)).overview(&class);
    assert_eq!(Vec::from_iter(behind.iter().map(|it| it.student.name())), ["José Núñez"]);
    let stuck = stuck.iter().map(|it| (it.student.id, it.task.to_string(), it.tries, it.mistake.as_deref()));
    assert_eq!(Vec::from_iter(stuck), [(id("1"), "cb-01".into(), 3, Some("<polarity>"))]);
    let lessons = lessons.iter().map(|it| (it.code.as_str(), it.examples.len(), it.count));
    assert_eq!(Vec::from_iter(lessons), [("ground", 2, 2), ("polarity", 1, 6)]);

    let (now, zone) = (noon(11), &TimeZone::UTC);
    let page =
        export::ClassReport { roll: &roll, catalog: &[], class: &class, title: "AM", now, zone }.page();
    for part in [
        "<b>1</b>behind",
        "<b>cb-01</b>, 3 tries. &lt;polarity&gt;",
        "<b>2 of 2</b>",
        "1 of 2 · 60%",
        "0.8 h · 30%",
    ] {
        assert!(page.contains(part), "{part} in {page}");
    }
    assert!(!["<script", "src=", "href=", "url("].iter().any(|it| page.contains(it)));
}
