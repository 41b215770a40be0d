//! The structural checks of a Controls Lab job. Whether its own answer behaves is for the judge.

use indexmap::IndexMap;

use super::Checker;
use crate::controls::{ControlsJob, Ladder, Subject, Task, Wanted};
use crate::kind::{Key, Takes};
use crate::{Device, DeviceName, Screw, TerminalName};

/// What fits on the smallest screen.
const MOST_DEVICES: usize = 13;
const LONGEST_LABEL: usize = 7;
const LONGEST_MOTOR_LABEL: usize = 9;
/// The judge tries every setting of the switches, buttons and overloads, and every coil can remember.
const MOST_SETTINGS: usize = 256;
const MOST_COILS: usize = 4;
const MOST_ENTRIES: usize = 24;
const LONGEST_RUNG: usize = 400;

impl Checker {
    pub fn controls(&mut self, path: &str, job: &ControlsJob) {
        let before = self.problems.len();
        self.count(path, "order", job.order.len(), 1..=4);
        self.count(path, "devices", job.devices.len(), 2..=MOST_DEVICES);
        self.count(path, "rungs", job.rungs.len(), 1..=6);
        for (index, rung) in job.rungs.iter().enumerate() {
            self.text(&format!("{path}/rungs/{index}"), "rung", rung, LONGEST_RUNG);
        }
        if let Some(call) = &job.trouble_call {
            let path = &format!("{path}/trouble_call");
            if job.task == Task::Troubleshoot {
                self.report(path, "this level is itself a trouble call; take out `trouble_call`");
            } else if call.id.as_str().is_empty() || call.title.trim().is_empty() {
                self.report(path, "a trouble call needs an `id` and a `title`, and neither may be empty");
            }
        }
        self.circuit(path, &job.devices, &[]);
        // The rest name the devices, and would only repeat their mistakes.
        if self.problems.len() > before {
            return;
        }
        self.equipment(&format!("{path}/devices"), job);
        self.screws(&format!("{path}/rails"), job, &job.rails);
        for (key, chains) in [("wired", &job.wired), ("to_wire", &job.to_wire)] {
            self.count(path, key, chains.len(), 0..=MOST_ENTRIES);
            for (index, chain) in chains.iter().enumerate().take(MOST_ENTRIES) {
                self.count(&format!("{path}/{key}/{index}"), key, chain.len(), 2..=6);
                self.screws(&format!("{path}/{key}/{index}"), job, chain);
            }
        }
        if let Err(problem) = Ladder::of(job) {
            self.report(&format!("{path}/{}", problem.path), problem.cause);
        }
        for name in job.interlocked.as_flattened() {
            if job.devices.get(name).is_none_or(|device| device.kind.coil.is_none()) {
                self.report(
                    &format!("{path}/interlocked"),
                    format!("`{name}` is not a device with a coil; name a contactor"),
                );
            }
        }
        for (name, subject) in job.subjects() {
            if !matches!(subject, Subject::Input(_)) && !job.wanted.contains_key(&name) {
                self.report(
                    &format!("{path}/wanted"),
                    format!("nothing says what `{name}` must do; add it to `wanted`"),
                );
            }
        }
        for (name, wanted) in &job.wanted {
            self.behavior_wanted(&format!("{path}/wanted/{name}"), job, name, wanted);
        }
    }

    fn equipment(&mut self, path: &str, job: &ControlsJob) {
        let count =
            |is_counted: fn(&Device) -> bool| job.devices.values().filter(|it| is_counted(it)).count();
        let breakers: usize = job.devices.values().map(|device| device.breakers.len()).sum();
        let inputs = job.devices.values().filter(|device| device.kind.is_input());
        let settings: usize = inputs.map(|device| device.kind.states.len()).product();
        if count(|it| it.kind.supply.is_some()) != 1
            || count(|it| it.kind.takes(Takes::Breakers)) != 1
            || breakers != 1
        {
            self.report(path, "a job has one device of kind panel, with one breaker");
        }
        if settings > MOST_SETTINGS {
            self.report(path, format!("the switches, buttons and overloads have {settings} settings; the limit is {MOST_SETTINGS}"));
        }
        if count(|it| it.kind.coil.is_some()) > MOST_COILS {
            self.report(path, format!("a job has at most {MOST_COILS} coils; take some out"));
        }
        if count(|it| it.kind.coil.as_ref().is_some_and(|coil| coil.seconds.is_some())) > 1 {
            self.report(path, "a job has at most one timer; take the others out");
        }
        for (name, device) in &job.devices {
            let (path, kind) = (&format!("{path}/{name}"), &device.kind);
            let has_room = kind.motor.is_some() || kind.supply.is_some();
            self.text(
                path,
                "label",
                &device.title(name),
                if has_room { LONGEST_MOTOR_LABEL } else { LONGEST_LABEL },
            );
            if kind.ground_fault.is_some()
                || kind.takes(Takes::Splices)
                || device.breakers.iter().any(|it| it.gfci)
            {
                self.report(
                    path,
                    format!("a job has no GFCI and no junction box; take `{name}` out, or change it"),
                );
            }
            if kind.loads.values().any(|load| device.ohms(load).is_none()) {
                self.report(path, format!("`{name}` has a load with no resistance; give it its ohms"));
            }
        }
    }

    fn screws(&mut self, path: &str, job: &ControlsJob, names: &[TerminalName]) {
        for name in names.iter().take(MOST_ENTRIES) {
            match name.find_in(&job.devices) {
                Ok(spec) if spec.screw == Screw::TestPoint => {
                    self.report(path, format!("{name} takes a probe but no wire; use a screw terminal"))
                }
                Ok(_) => {}
                Err(cause) => self.report(path, cause),
            }
        }
    }

    fn behavior_wanted(&mut self, path: &str, job: &ControlsJob, name: &Key, wanted: &Wanted) {
        let subject = match job.subject(name) {
            Ok(Subject::Input(_)) => {
                return self.report(path, format!("`{name}` is worked by hand; name a motor or a load"));
            }
            Ok(subject) => subject,
            Err(cause) => return self.report(path, cause),
        };
        let is_input =
            |name: &&DeviceName| job.devices.get(*name).is_some_and(|device| device.kind.is_input());
        for stop in wanted.stopped_by.iter().filter(|name| !is_input(name)) {
            self.report(
                &format!("{path}/stopped_by"),
                format!("`{stop}` is not a button, a switch or an overload; name one"),
            );
        }
        self.count(path, "rules", wanted.rules.len(), 1..=MOST_ENTRIES);
        for (index, rule) in wanted.rules.iter().enumerate().take(MOST_ENTRIES) {
            let path = &format!("{path}/rules/{index}");
            self.conditions(&format!("{path}/when"), job, &rule.when);
            self.conditions(&format!("{path}/was"), job, &rule.was);
            self.count(path, "is", rule.is.len(), 1..=3);
            for cause in rule.is.iter().filter_map(|state| job.state(subject, state).err()) {
                self.report(&format!("{path}/is"), cause);
            }
        }
    }

    fn conditions(&mut self, path: &str, job: &ControlsJob, conditions: &IndexMap<Key, Key>) {
        for (name, state) in conditions {
            if let Err(cause) = job.subject(name).and_then(|subject| job.state(subject, state)) {
                self.report(&format!("{path}/{name}"), cause);
            }
        }
    }
}
