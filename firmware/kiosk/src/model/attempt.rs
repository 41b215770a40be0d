//! Turns a finished run into the record that is saved.

use content::{LevelId, Mode, Phase};
use game::score::Grade;
use game::score::PHASE_MAXIMUM;
use game::{NoteKind, Route, Run};
use records::{AttemptBody, JobKind, Marking, Marks, MeterReading, Mistake, Walkthrough, WireCondition};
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
fn mistakes(run: &Run) -> impl Iterator<Item = (usize, &str, &Finding)> {
    run.results().iter().flat_map(|result| {
        result.notes.iter().filter_map(|note| match &note.kind {
            NoteKind::Mistake { code } => Some((result.phase, code.as_str(), &note.finding)),
            NoteKind::Right | NoteKind::Remark => None,
        })
    })
}

fn stored(finding: &Finding) -> records::Finding {
    records::Finding { code: finding.code.into(), arguments: finding.flat_arguments() }
}

/// A race is marked by its stations, without the time bonus and multiplier of its score.
fn marking(run: &Run) -> Marking {
    let level = run.level();
    let (job, earned) = match run.route() {
        Route::Race => (JobKind::Race, run.results().iter().map(|result| result.score).sum()),
        Route::Field => (JobKind::FieldCall, run.report().score),
        _ => (JobKind::Level, run.report().score),
    };
    let marks = Marks { earned, possible: PHASE_MAXIMUM * level.phases.len() as u32 };
    let findings = mistakes(run).map(|(_, _, finding)| stored(finding)).collect();
    Marking { job, title: level.title.clone(), marks, findings, ..Marking::default() }
}

pub fn record(run: &Run) -> AttemptBody {
    let (level, report) = (run.level(), run.report());
    let mut body = AttemptBody {
        level: level.id.to_string(),
        finished_in_time: report.in_time,
        score: report.score,
        stars: report.stars,
        accuracy: report.accuracy,
        trips: report.trips,
        grade: match report.grade {
            Grade::S => records::Grade::S,
            Grade::A => records::Grade::A,
            Grade::B => records::Grade::B,
            Grade::C => records::Grade::C,
            Grade::D => records::Grade::D,
        },
        seed: run.seed(),
        hint_tier: level.call.as_ref().map(|_| run.conversation().hint_tier() as u8),
        marking: Some(marking(run).into()),
        ..AttemptBody::default()
    };
    for (phase, code, finding) in mistakes(run) {
        body.mistakes.push(Mistake { phase: phase as u32, code: code.into(), text: finding.to_string() });
    }
    for result in run.results() {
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
            display: entry.display(),
        }));
    }
    body
}
