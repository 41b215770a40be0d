//! A student's attempt as a design for the Sandbox, and whether it may be opened yet.

use std::time::Duration;

use content::sandbox::Design;
use content::source::{parse_design, parse_wall};
use content::{Activity, CircuitFile, Level, LevelId, Pack, Wire};
use game::field::Code;
use game::{Run, Setup};
use records::course::{Task, Work, WorkState};
use records::{AttemptBody, AttemptSummary, Roll, Student, Timestamp, WireCondition};
use words::{Finding, finding};

use crate::model::{attempt, library};

/// A record says that a joint is loose, and not how loose.
const LOOSE_JOINT_OHMS: f64 = 6.0;

/// What of a student's graded work is still open. The Sandbox would let them try answers to it for free.
pub struct Embargo<'a> {
    roll: &'a Roll,
    student: Student,
    work: Vec<Work<'a>>,
    now_ms: u64,
}

impl<'a> Embargo<'a> {
    pub fn new(roll: &'a Roll, student: Student, now: Timestamp) -> Self {
        let course = roll.course(roll.term(), now);
        let work = if let Student::Id(id) = student { course.work_of(id) } else { Vec::new() };
        Self { roll, student, work, now_ms: course.now_ms() }
    }

    /// Why no attempt at this level may be opened, if none may.
    pub fn on_level(&self, level: &str) -> Option<Finding> {
        let mut work = self.work.iter().filter(|work| work.state != WorkState::Excused);
        // Holding back only an exam's own jobs would tell which they are.
        let is_sitting = |work: &Work<'_>| {
            work.assignment.exam.is_some() && !work.is_closed && work.state != WorkState::Upcoming
        };
        if work.clone().any(is_sitting) {
            return Some(finding!("sandbox-waits-for-exam"));
        }
        let can_be_bettered = |work: &Work<'_>| {
            let is_due = !work.due().has_passed_by(self.now_ms);
            let jobs = work.assignment.jobs.iter().zip(&work.jobs);
            let mut jobs = jobs.filter(|(task, _)| matches!(task, Task::Level(id) if id == level));
            work.assignment.exam.is_none()
                && jobs.any(|(_, job)| !job.is_done || (is_due && job.percent() < Some(100)))
        };
        work.any(can_be_bettered).then(|| finding!("sandbox-waits-for-assignment"))
    }

    pub fn on_attempt(&self, attempt: &AttemptSummary) -> Option<Finding> {
        if attempt.exam && !self.is_of_a_closed_exam(attempt) {
            return Some(finding!("sandbox-is-an-exam"));
        }
        self.on_level(&attempt.level)
    }

    /// A quick test never closes.
    fn is_of_a_closed_exam(&self, attempt: &AttemptSummary) -> bool {
        let Student::Id(id) = self.student else { return false };
        let seat = self.roll.seats(id).into_iter().find(|seat| seat.attempt == Some(attempt.uuid));
        seat.is_some_and(|seat| {
            self.work.iter().any(|work| work.assignment.id == seat.exam && work.is_closed)
        })
    }
}

pub fn may_have_a_circuit(pack: &Pack, level: &LevelId) -> bool {
    let is_electrical =
        |level: &Level| level.race.is_some() || !answers(level).is_empty() || is_a_wall(level);
    pack.level(level).map_or(Code::of_level(level).is_some(), is_electrical)
}

fn is_a_wall(level: &Level) -> bool {
    level.phases.iter().any(|phase| matches!(phase.activity, Activity::Lab(_)))
}

/// The wall or the wires, as the student left them.
pub fn design_of(body: &AttemptBody, pack: &Pack) -> Option<Design> {
    let design = match body.marking().work.last() {
        Some(text) => {
            Design::Wall(content::wall::Wall { wanted: Default::default(), ..parse_wall(text, &pack.kinds)? })
        }
        None => Design::Loose(circuit_of(body, pack)?),
    };
    parse_design("".as_ref(), &design.to_toml().ok()?, &pack.kinds).ok()
}

/// Of a race's several circuits, the one with the most wires.
fn circuit_of(body: &AttemptBody, pack: &Pack) -> Option<CircuitFile> {
    let level = library::find(pack, &body.level.as_str().into()).ok()?;
    let answers = if level.race.is_some() {
        attempt::items_of(body).iter().filter_map(|item| pack.level(item)).flat_map(answers).collect()
    } else {
        answers(Run::new(level, Setup { seed: body.seed, ..Setup::default() }, Duration::ZERO).ok()?.level())
    };
    let as_left = |answer: CircuitFile| CircuitFile {
        wires: body.wiring.iter().filter_map(|wire| wire_on(&answer, wire)).collect(),
        devices: answer.devices,
    };
    answers.into_iter().map(as_left).max_by_key(|circuit| circuit.wires.len())
}

fn answers(level: &Level) -> Vec<CircuitFile> {
    let answer = |activity: &Activity| {
        let (devices, wires) = match activity {
            Activity::Circuit(challenge) => (&challenge.devices, challenge.wires.clone()),
            Activity::FieldCall(call) => (&call.challenge.devices, call.challenge.wires.clone()),
            Activity::Controls(job) => (&job.devices, Vec::new()),
            _ => return None,
        };
        Some(CircuitFile { devices: devices.clone(), wires })
    };
    level.phases.iter().filter_map(|phase| answer(&phase.activity)).collect()
}

/// A record has no lengths, so a wire takes that of its like in the answer.
fn wire_on(answer: &CircuitFile, stored: &records::Wire) -> Option<Wire> {
    let end = |name: &str| {
        name.parse::<content::TerminalName>().ok().filter(|end| end.find_in(&answer.devices).is_ok())
    };
    let (from, to) = (end(&stored.from)?, end(&stored.to)?);
    let like = answer.wires.iter().find(|it| [(&from, &to), (&to, &from)].contains(&(&it.from, &it.to)));
    let loose_ohms = like.map(|it| it.joint_ohms).filter(|&ohms| ohms > 0.0).unwrap_or(LOOSE_JOINT_OHMS);
    Some(Wire {
        color: content::WireColor::ALL.iter().copied().find(|it| it.keyword() == stored.color)?,
        awg: stored.awg,
        feet: like.map_or(Wire::default_feet(), |it| it.feet),
        joint_ohms: if stored.condition == WireCondition::Loose { loose_ohms } else { 0.0 },
        broken: stored.condition == WireCondition::Broken,
        from,
        to,
    })
}
