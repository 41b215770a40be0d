//! Whether a level can be played: its circuits are put through the judge and the solver, and its
//! other puzzles through their own rules.

mod blueprint;
mod controls;
mod faults;
mod grounds;
mod lab;
mod pools;
mod safety;

use content::{Activity, Level, Phase, Problem, Tier};

pub(crate) use blueprint::miscolored_end;
pub(crate) use faults::{faults_can_be_found, listed_value};
pub use pools::pools;
pub use safety::hazards;

const LONGEST_ID: usize = 40;

/// Says whether what is at a path has passed the structural checks. The rest is left alone.
pub type IsSound<'a> = &'a dyn Fn(&str) -> bool;

pub fn level(level: &Level, is_sound: IsSound<'_>) -> Vec<Problem> {
    let mut problems = Vec::from_iter(unusable(level.id.as_str()).map(|cause| Problem::new("id", cause)));
    for (index, each) in level.phases.iter().enumerate() {
        let table = format!("phases/{index}/{}", each.activity.keyword());
        let found = phase(each, level.tier, &|path| is_sound(&format!("{table}/{path}")));
        problems.extend(found.into_iter().map(|it| Problem::new(format!("{table}/{}", it.path), it.cause)));
    }
    problems
}

/// An id is typed in commands and scripts, and shares the saves with those of Field Calls.
fn unusable(id: &str) -> Option<String> {
    let is_plain = |it: char| it.is_ascii_alphanumeric() || it == '-' || it == '_';
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    if id.strip_prefix("field-").is_some_and(is_number) {
        Some(format!("the id `{id}` is reserved for a Field Call; start it with another word"))
    } else if !id.chars().all(is_plain) || id.starts_with('-') || id.len() > LONGEST_ID {
        let advice = format!("use up to {LONGEST_ID} letters, digits and hyphens, such as shop-01");
        Some(format!("the id `{id}` cannot be used in commands and scripts; {advice}"))
    } else {
        None
    }
}

fn phase(phase: &Phase, tier: Tier, is_sound: IsSound<'_>) -> Vec<Problem> {
    match &phase.activity {
        Activity::Circuit(challenge) => {
            let mut problems = blueprint::audit(challenge, is_sound);
            if ["devices", "wires", "faults"].into_iter().all(is_sound) {
                problems.extend(faults::audit(challenge, problems.is_empty(), is_sound));
            }
            problems
        }
        Activity::Lab(job) if is_sound("") => lab::audit(job),
        Activity::Controls(job) if is_sound("") => controls::audit(job),
        Activity::FrameUp(frame) if is_sound("") => crate::frame_up::audit(frame),
        Activity::PipeDuct(flow) if is_sound("") => crate::pipe_duct::audit(flow, tier),
        _ => Vec::new(),
    }
}
