//! The bytes of a course, its arrangements and its exam seats, for ever.

use crate::fixtures::*;
use crate::records::course::*;
use crate::records::*;

/// Assembled from the format's description, not by this crate. Never regenerate it.
const JOURNAL: &[u8] = include_bytes!("course-1.journal");

#[test]
fn every_fact_of_a_course_is_still_read() {
    let roll = store(&folder_of(JOURNAL, JOURNAL)).roll();
    let now = Timestamp { unix_ms: NOON.unix_ms, trusted: true };
    let [week, exam] = &roll.course(Term(1), now).work_of(id("42"))[..] else { panic!() };
    let Assignment { name, section, opens, due, jobs, counts_speed, .. } = week.assignment;
    assert_eq!((name.as_str(), section.as_deref(), *counts_speed), ("Week 1", Some("AM"), true));
    assert_eq!(*jobs, [Task::Level("cb-01".into()), Task::FieldCall(CallTier::Hard)]);
    let days = [opens.unwrap(), *due, week.due()].map(|it| it.local().to_string());
    assert_eq!(days, ["2027-01-11T06:00:00", "2027-01-16T06:00:00", "2027-01-18T06:00:00"]);
    assert_eq!(week.overridden, Some(Override { percent: 75, note: "On paper".into() }));
    assert_eq!(exam.assignment.exam, Some(ExamRules { tries: 1, stage: ExamStage::Closed }));
    assert_eq!((exam.mark, roll.dealt_in(exam.assignment.id)), (Mark::Percent(70), [300].into()));
    assert_eq!(roll.late_policy(Term(1)), LatePolicy { percent_a_day: 10, most_percent: 50 });
    assert_eq!(roll.lab_time(&roll.class(None)[0]).as_secs(), 120);
    assert_eq!(Vec::from_iter(roll.other_kiosks().into_iter().map(|it| it.name)), ["Bench 2"]);
    assert_eq!(alerts(&roll), [""; 0]);
}
