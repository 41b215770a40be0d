//! Turns a run, finished or abandoned, into the record that is saved.

use content::{LevelId, Mode, Phase};
use game::score::Grade;
use game::score::PHASE_MAXIMUM;
use game::{Cap, Ceiling, NoteKind, PhaseResult, Route, Run};
use records::{
    AttemptBody, Ending, JobKind, Marking, Marks, MeterReading, Mistake, Walkthrough, WireCondition,
};
use words::Finding;

pub fn walkthrough_for(mode: Mode) -> Walkthrough {
    match mode {
        Mode::Build => Walkthrough::Build,
        Mode::MatchFix => Walkthrough::MatchFix,
        Mode::Diagnose => Walkthrough::Diagnose,
    }
}

/// The mini-game and, in a race, the pool item after a colon.
fn phase_kind(phase: &Phase) -> String {
    let keyword = phase.activity.keyword();
    phase.drawn_from.as_ref().map_or(keyword.into(), |item| format!("{keyword}:{item}"))
}

/// The pool items that a race drew.
pub fn items_of(attempt: &AttemptBody) -> Vec<LevelId> {
    attempt.phases.iter().filter_map(|phase| Some(phase.kind.split_once(':')?.1.into())).collect()
}

/// The phase, the code and the finding of every mistake, in order.
fn mistakes(results: &[PhaseResult]) -> impl Iterator<Item = (usize, &str, &Finding)> {
    results.iter().flat_map(|result| {
        result.notes.iter().filter_map(|note| match &note.kind {
            NoteKind::Mistake { code } => Some((result.phase, code.as_str(), &note.finding)),
            NoteKind::Right | NoteKind::Remark => None,
        })
    })
}

fn stored(finding: &Finding) -> records::Finding {
    records::Finding { code: finding.code.into(), arguments: finding.flat_arguments() }
}

fn stored_grade(grade: Grade) -> records::Grade {
    match grade {
        Grade::S => records::Grade::S,
        Grade::A => records::Grade::A,
        Grade::B => records::Grade::B,
        Grade::C => records::Grade::C,
        Grade::D => records::Grade::D,
    }
}

fn stored_cap(cap: Cap) -> records::Cap {
    let Ceiling { stars, grade, percent } = cap.ceiling();
    records::Cap { reason: stored(&cap.reason()), stars, grade: stored_grade(grade), percent }
}

/// With nothing earned yet.
fn marking(run: &Run, results: &[PhaseResult]) -> Marking {
    let job = match run.route() {
        Route::Race => JobKind::Race,
        Route::Field => JobKind::FieldCall,
        Route::Call | Route::Walk | Route::Lab | Route::Drill => JobKind::Level,
    };
    let marks = Marks { earned: 0, possible: PHASE_MAXIMUM * run.level().phases.len() as u32 };
    let findings = mistakes(results).map(|(_, _, finding)| stored(finding)).collect();
    let work =
        results.iter().flat_map(|result| &result.walls).filter_map(|wall| wall.to_toml().ok()).collect();
    let elapsed_ms = u32::try_from(run.time_spent().as_millis()).unwrap_or(u32::MAX);
    Marking { job, title: run.level().title.clone(), marks, findings, work, elapsed_ms, ..Marking::default() }
}

/// A race is marked by its stations, without the time bonus and multiplier of its score.
pub fn finished(run: &Run) -> AttemptBody {
    let report = run.report();
    let mut marking = marking(run, run.results());
    marking.marks.earned = run.results().iter().map(|result| result.score).sum();
    marking.unhurried = Some(run.results().iter().map(|it| it.unhurried.unwrap_or(it.score)).sum());
    marking.caps = report.caps.into_iter().map(stored_cap).collect();
    AttemptBody {
        finished_in_time: report.in_time,
        score: report.score,
        stars: report.stars,
        accuracy: report.accuracy,
        grade: stored_grade(report.grade),
        ..work_done(run, run.results(), marking)
    }
}

pub fn abandoned(run: &Run) -> AttemptBody {
    let results = run.results_so_far();
    work_done(run, &results, Marking { ending: Ending::Abandoned, ..marking(run, &results) })
}

/// With no score, star or grade.
fn work_done(run: &Run, results: &[PhaseResult], marking: Marking) -> AttemptBody {
    let level = run.level();
    let mut body = AttemptBody {
        level: level.id.to_string(),
        trips: results.iter().map(|result| result.trips).sum(),
        seed: run.seed(),
        hint_tier: level.call.as_ref().map(|_| run.conversation().hint_tier() as u8),
        marking: Some(marking.into()),
        ..AttemptBody::default()
    };
    for (phase, code, finding) in mistakes(results) {
        body.mistakes.push(Mistake {
            phase: phase as u32,
            code: code.into(),
            text: words::in_english(|| finding.to_string()),
        });
    }
    for result in results {
        body.phases.push(records::PhaseResult {
            kind: phase_kind(&level.phases[result.phase]),
            score: result.score,
            correct: result.tally.correct,
            required: result.tally.required,
            penalties: result.tally.penalties,
            time_used_ms: result.spent.as_millis() as u32,
            time_limit_ms: result.limit.as_millis() as u32,
            timed_out: result.timed_out,
        });
        body.wiring.extend(result.wiring.iter().map(|wire| records::Wire {
            from: wire.from.to_string(),
            to: wire.to.to_string(),
            color: wire.color.to_string(),
            awg: wire.awg,
            condition: match wire {
                _ if wire.broken => WireCondition::Broken,
                _ if wire.joint_ohms > 0.0 => WireCondition::Loose,
                _ => WireCondition::Sound,
            },
        }));
        body.meter_log.extend(result.meter_log.iter().map(|entry| MeterReading {
            function: entry.function.to_string(),
            red: entry.red.to_string(),
            black: entry.black.to_string(),
            value: entry.reading.value(),
            display: words::in_english(|| entry.display()),
        }));
    }
    body
}
