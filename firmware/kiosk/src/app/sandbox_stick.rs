//! Circuits to and from a stick, on a thread of their own, since a stick can hang.

use std::path::{Path, PathBuf};
use std::time::Duration;

use board::stick::Stick;
use content::Kind;
use content::sandbox::Design;
use words::{Argument, Finding, finding};

use crate::instructor::errands::write_new_file;
use crate::instructor::task::Task;
use crate::model::lobby::Lobby;
use crate::model::parts::Parts;
use crate::model::sandbox::{SandboxPage, StickView};
use crate::words::file_name;

const EXTENSION: &str = "toml";

enum Done {
    Listed(Vec<PathBuf>),
    Read(String, Box<Design>),
    Said(Result<Finding, Finding>),
}

#[derive(Default)]
pub struct StickWork {
    pub view: StickView,
    task: Option<Task<Done>>,
    /// The Sandbox's page and the sticks, as they last were.
    seen: Option<(SandboxPage, Vec<Stick>)>,
}

impl StickWork {
    pub fn import(&mut self, file: PathBuf, parts: &Parts, now: Duration) {
        let kinds = parts.pack.kinds.clone();
        self.start(parts, now, move || read(&file, &kinds));
    }

    pub fn export(&mut self, name: String, text: String, parts: &Parts, now: Duration) {
        let Some(stick) = sticks(parts).into_iter().next() else { return };
        self.start(parts, now, move || {
            Done::Said(match write_new_file(&stick, &name, EXTENSION, text.as_bytes()) {
                Ok(file) => Ok(finding!("sandbox-written", file = Argument::Verbatim(file_name(&file)))),
                Err(cause) => Err(finding!("sandbox-not-written", cause = cause.root_cause().to_string())),
            })
        });
    }

    fn start(&mut self, parts: &Parts, now: Duration, work: impl FnOnce() -> Done + Send + 'static) {
        self.task = Some(Task::start(parts.saves.handle(), now, |_| work()));
        (self.view.is_busy, self.view.outcome) = (true, None);
    }

    /// Returns a design that has been read, with its name. Work is forgotten when its page is left.
    pub fn refresh(
        &mut self,
        lobby: Option<Lobby>,
        parts: &Parts,
        now: Duration,
    ) -> Option<(String, Design)> {
        let seen = if let Some(Lobby::Sandbox(page)) = lobby { Some((page, sticks(parts))) } else { None };
        if self.seen != seen {
            *self = Self { seen: seen.clone(), ..Self::default() };
            if let Some((SandboxPage::Files, sticks)) = seen {
                let files = move || sticks.iter().flat_map(|stick| stick.files(&[EXTENSION]).files).collect();
                self.start(parts, now, move || Done::Listed(files()));
            }
        }
        let done = self.task.as_mut()?.poll(now)?;
        (self.task, self.view.is_busy) = (None, false);
        match done {
            Done::Listed(files) => self.view.files = files,
            Done::Read(name, design) => return Some((name, *design)),
            Done::Said(outcome) => self.view.outcome = Some(outcome),
        }
        None
    }

    pub fn settle(&mut self) {
        if let Some(task) = &mut self.task {
            task.settle();
        }
    }
}

fn sticks(parts: &Parts) -> Vec<Stick> {
    parts.updater.as_ref().map(|updater| updater.sticks()).unwrap_or_default()
}

fn read(file: &Path, kinds: &[Kind]) -> Done {
    match content::source::read_design(file, kinds) {
        Ok(design) => {
            Done::Read(file.file_stem().unwrap_or_default().to_string_lossy().into_owned(), design.into())
        }
        Err(problems) => {
            let (line, cause) =
                problems.0.first().map(|it| (it.line.unwrap_or(1), it.cause.clone())).unwrap_or_default();
            Done::Said(Err(finding!(
                "sandbox-bad-file",
                line,
                cause = Argument::Verbatim(crate::screens::names::cut(&cause, 110))
            )))
        }
    }
}
