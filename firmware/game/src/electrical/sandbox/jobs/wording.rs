//! The sentences of a made job. All of them follow from its data, so they are written afresh, and can be translated.

use content::controls::{ControlsJob, Task, Wanted};
use content::kind::Key;
use content::{Activity, DeviceName, Devices, Level, Mode, Wire};
use words::{Finding, all_of, as_phrase, finding, one_of};

use crate::sandbox::titles::wire_title;

/// As the checks of a job allow.
const MOST_ORDER_LINES: usize = 4;

pub fn put_in_words(level: &mut Level) {
    let Some(phase) = level.phases.first_mut() else { return };
    let (text, is_trouble) = match &mut phase.activity {
        Activity::Lab(job) => (finding!("sandbox-job-wall"), job.is_trouble_call()),
        Activity::Controls(job) => {
            job.order = order(job);
            (finding!("sandbox-job-controls"), job.task == Task::Troubleshoot)
        }
        Activity::Circuit(challenge) => {
            for fault in &mut challenge.faults {
                if let Some(wire) = fault.add.first() {
                    fault.text = as_phrase(finding!(
                        "sandbox-job-fault-was",
                        fault = fault_title(&challenge.devices, wire)
                    ));
                }
            }
            let is_trouble = challenge.mode != Mode::Build;
            let note = finding!("sandbox-job-blueprint", trouble = is_trouble);
            challenge.note = as_phrase(note.clone());
            (note, is_trouble)
        }
        _ => return,
    };
    phase.scene.heading.clone_from(&level.title);
    phase.scene.text = as_phrase(text);
    level.teaches = as_phrase(finding!("sandbox-job-teaches", trouble = is_trouble));
}

pub(super) fn fault_title(devices: &Devices, wire: &Wire) -> Finding {
    finding!("sandbox-job-fault", broken = wire.broken, wire = wire_title(devices, wire))
}

/// A line for each motor and load that there is room for. The ladder says the rest.
fn order(job: &ControlsJob) -> Vec<String> {
    let lines =
        job.wanted.iter().take(MOST_ORDER_LINES - 1).map(|(load, wanted)| order_line(job, load, wanted));
    lines.chain([finding!("sandbox-job-as-the-ladder")]).map(as_phrase).collect()
}

fn order_line(job: &ControlsJob, load: &Key, wanted: &Wanted) -> Finding {
    let title =
        |name: &DeviceName| job.devices.get(name).map(|device| device.title(name)).unwrap_or_default();
    let is_named = |name: &&DeviceName| wanted.rules.iter().any(|rule| rule.when.contains_key(name.as_str()));
    let inputs = Vec::from_iter(job.devices.keys().filter(is_named).map(title));
    let load = match load.as_str().split_once('.') {
        Some((device, part)) => finding!("wall-part", device = title(&device.into()), part),
        None => Finding::written(title(&load.as_str().into())),
    };
    let worked = finding!("sandbox-job-worked-by", load, count = inputs.len(), inputs = all_of(inputs));
    if wanted.stopped_by.is_empty() {
        return worked;
    }
    finding!("sandbox-job-stopped-by", worked, stops = one_of(wanted.stopped_by.iter().map(title)))
}
