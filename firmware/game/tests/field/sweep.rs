//! Every job has a complaint, fails as found, is solved by the coach's hints alone, and then passes.

use std::collections::{BTreeMap, BTreeSet};

use content::Tier;
use tradebench_game::field::{self, Code, Ending, FaultKind};
use tradebench_game::{Cap, Setup};

use crate::Student;

/// Three lines of the debrief's bar hold about this many characters.
const LONGEST_EFFECT: usize = 230;

#[derive(Default)]
struct Totals {
    distinct: BTreeSet<String>,
    kinds: BTreeMap<FaultKind, u32>,
    /// By how many faults a job has: jobs, and the coach's readings.
    sizes: BTreeMap<usize, (usize, usize)>,
    most_readings: usize,
    longest_complaint: usize,
}

fn sweep(per_tier: u32) -> Totals {
    let mut totals = Totals::default();
    for code in Tier::ALL.iter().flat_map(|&tier| (0..per_tier).map(move |serial| Code::new(tier, serial))) {
        let level = field::job(code).unwrap();
        let call = field::call(&level).unwrap().clone();
        let context = format!("{code}: {:?}: {}", call.faults, call.complaint);
        let mut student = Student::new(level, Setup::default());
        assert_ne!(student.job().inspection().0, Ending::Passed, "{context}");
        student.follow_hints();
        let (job, result) = (student.job(), &student.run.results()[0]);
        assert_eq!(job.ending(), Some(Ending::Passed), "{context} {:?}", result.notes);
        assert!(student.mistakes().is_empty(), "{context} {:?}", result.notes);
        assert_eq!(job.faults_found(), call.faults.len(), "{context}");
        // A hint named each fault, and nothing else held the job down.
        assert_eq!(result.caps, [Cap::Coached], "{context}");
        let coachs = &job.debrief().unwrap().coachs;
        assert!(coachs.iter().any(|it| it.was_useful), "{context}");
        let longest = coachs.iter().map(|it| it.effect.to_string().len()).max().unwrap();
        assert!(longest <= LONGEST_EFFECT, "{context}: {longest}");
        let size = totals.sizes.entry(call.faults.len()).or_default();
        *size = (size.0 + 1, size.1 + job.readings_taken());
        totals.most_readings = totals.most_readings.max(job.readings_taken());
        totals.longest_complaint = totals.longest_complaint.max(call.complaint.len());
        for fault in call.faults.iter() {
            *totals.kinds.entry(fault.kind).or_default() += 1;
        }
        let faults: BTreeSet<_> = call.faults.iter().map(|fault| (fault.kind, &fault.place)).collect();
        totals.distinct.insert(format!("{:?} {faults:?}", call.challenge.wires));
    }
    totals
}

#[test]
fn the_coach_solves_a_sample_of_every_tier() {
    let totals = sweep(60);
    assert_eq!(totals.sizes.keys().copied().collect::<Vec<_>>(), [1, 2, 3]);
    assert!(totals.distinct.len() > 150);
}

#[test]
#[ignore = "takes most of a minute"]
fn the_coach_solves_ten_thousand_jobs() {
    let Totals { distinct, kinds, sizes, most_readings, longest_complaint } = sweep(2500);
    println!("{} distinct\n{kinds:?}\nby faults, jobs and readings: {sizes:?}", distinct.len());
    println!("at most {most_readings} readings; the longest complaint has {longest_complaint} characters");
    assert!(distinct.len() >= 1000);
    assert_eq!(kinds.len(), FaultKind::ALL.len());
}
