//! The thread that searches sticks, installs from them and keeps their logs.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::io;
use std::sync::mpsc::{Receiver, Sender};

use anyhow::{Result, anyhow, ensure};
use board::flash::Cause;
use board::stick::{self, LOG_FILE, Stick, StickFile, Unusable};
use content::Manifest;
use records::shelf::Revision;
use semver::Version;

use super::status::{Shared, State};
use super::{Offer, Outcome, PackStore, Setup, Standing, Status, describe, load, read_pack};
use crate::programs::{self, Installer};
use crate::words::{capitalized, file_name};

pub const PACK_EXTENSIONS: &[&str] = &["pack", "tbpack"];
const MAX_PACKS_PER_STICK: usize = 32;
/// Reading the stick is this much of an install; checking and writing are the rest.
const COPY_PERCENT: u16 = 70;
const CHECKED_PERCENT: u8 = 85;

pub enum Request {
    /// The sender is told when the look is over.
    Look(Option<Sender<()>>),
    Install(Box<Offer>),
    RollBack,
    InstallProgram(Version),
    RollBackProgram,
    /// What was said about a program has been seen.
    Acknowledge,
}

pub struct Worker {
    setup: Setup,
    store: PackStore,
    shared: Shared,
    wake: Box<dyn Fn() + Send>,
    revision: Option<Revision>,
    candidates: Vec<StickFile>,
    /// Those that were brought up on the screen, and in the log, since their stick went in.
    announced: Vec<StickFile>,
    logged: Vec<StickFile>,
    programs: Installer,
    /// The last that was said of the programs on the sticks, so that it is said once.
    program_verdict: Option<programs::Status>,
    unusable: Vec<Unusable>,
}

impl Worker {
    pub fn new(setup: Setup, revision: Option<Revision>, shared: Shared, wake: Box<dyn Fn() + Send>) -> Self {
        let store = PackStore::new(&setup.data);
        let [candidates, announced, logged] = Default::default();
        let programs = Installer::new(&setup.data, &setup.kiosk);
        Self {
            setup,
            store,
            shared,
            wake,
            revision,
            candidates,
            announced,
            logged,
            programs,
            program_verdict: None,
            unusable: Vec::new(),
        }
    }

    pub fn run(mut self, requests: &Receiver<Request>) {
        self.report_on_program(self.programs.news_at_start());
        for request in requests {
            match request {
                Request::Look(done) => {
                    self.look();
                    drop(done);
                }
                Request::Install(offer) => {
                    let outcome = self.install(&offer);
                    self.finish(outcome);
                }
                Request::RollBack => {
                    let result = self.store.roll_back();
                    self.finish(self.outcome(result, None));
                }
                Request::InstallProgram(version) => self.install_program(&version),
                Request::RollBackProgram => {
                    let status = self.programs.roll_back();
                    self.report_on_program(Some(status));
                }
                Request::Acknowledge => self.programs.acknowledge(),
            }
        }
    }

    fn finish(&mut self, outcome: Outcome) {
        self.look();
        self.publish(|state| state.status = Status::Finished(outcome));
    }

    fn publish(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.shared.lock());
        (self.wake)();
    }

    /// When nothing has changed, this reads the shelf's index and lists the sticks, and wakes no one.
    fn look(&mut self) {
        let reloaded = self.reload();
        let sticks = stick::sticks(&self.setup.sticks);
        // First, so that a stick that hangs in the search is still known to be in.
        if sticks != self.shared.lock().sticks {
            self.publish(|state| {
                if sticks.is_empty()
                    && let Status::Finished(outcome) = &mut state.status
                {
                    outcome.stick = None;
                }
                state.sticks.clone_from(&sticks);
            });
        }
        self.look_for_unusable_sticks();
        let packs_on = |stick: &Stick| stick.stamped_files(PACK_EXTENSIONS, MAX_PACKS_PER_STICK);
        let candidates: Vec<_> = sticks.iter().flat_map(packs_on).collect();
        if self.programs.list(&sticks) || reloaded {
            self.judge_programs(!candidates.is_empty());
        }
        if reloaded || candidates != self.candidates {
            self.announced.retain(|seen| candidates.contains(seen));
            self.logged.retain(|seen| candidates.contains(seen));
            self.candidates = candidates;
            self.scan();
        }
    }

    fn look_for_unusable_sticks(&mut self) {
        let unusable = stick::unusable(&self.setup.sticks);
        if unusable != self.unusable {
            let fresh = unusable.iter().find(|why| !self.unusable.contains(why)).cloned();
            self.publish(|state| state.unusable = fresh);
            self.unusable = unusable;
        }
    }

    fn judge_programs(&mut self, has_packs: bool) {
        use programs::Status::{NotNewer, Tried};
        // A stick that is carried round for its pack may hold the program for the rest of the term.
        let verdict =
            self.programs.judge().filter(|verdict| !(has_packs && matches!(verdict, NotNewer { .. })));
        if verdict == self.program_verdict {
            return;
        }
        self.program_verdict.clone_from(&verdict);
        self.publish(|state| match (&state.program, verdict) {
            (Some(shown), _) if shown.is_busy() => {}
            // What came of an update says more than this does about the stick that it came from.
            (Some(shown), None | Some(NotNewer { .. } | Tried(_))) if !shown.is_about_a_stick() => {}
            (_, verdict) => state.program = verdict,
        });
    }

    fn install_program(&mut self, version: &Version) {
        let (shared, wake) = (&self.shared, &self.wake);
        let status = self.programs.install(version, |percent| {
            shared.lock().program = Some(programs::Status::Installing { percent });
            wake();
        });
        self.report_on_program(Some(status));
    }

    fn report_on_program(&self, status: Option<programs::Status>) {
        let (installed, must_restart) =
            (self.programs.installed(), status == Some(programs::Status::Restarting));
        if status.is_some() || installed.is_some() {
            self.publish(|state| {
                state.program = status;
                state.installed_program = installed;
            });
        }
        if must_restart {
            self.programs.restart();
        }
    }

    fn reload(&mut self) -> bool {
        let revision = self.store.shelf.revision().ok();
        if revision.is_none() || revision == self.revision {
            return false;
        }
        self.revision = revision;
        match load(&self.setup.data, self.setup.sources.as_deref()) {
            Ok(loaded) => {
                self.revision.clone_from(&loaded.revision);
                self.publish(|state| state.loaded = Some(loaded));
            }
            Err(error) => eprintln!("tradebench: {error:#}"),
        }
        true
    }

    fn scan(&mut self) {
        let (mut offers, mut refusals) = (Vec::new(), Vec::new());
        let judge = LazyCell::new(|| self.store.judge());
        for candidate in &self.candidates {
            let judged = read_pack(&candidate.path, drop).and_then(|bytes| match &*judge {
                Ok(judge) => Ok(judge.offer(&candidate.path, &bytes)?),
                Err(error) => Err(anyhow!("{error:#}")),
            });
            match judged {
                Ok(offer) => offers.push((candidate.clone(), offer)),
                Err(_) if !candidate.stick.is_present() => {}
                Err(error) => refusals.push((candidate.clone(), format!("{error:#}"))),
            }
        }
        for (candidate, cause) in &refusals {
            if !self.logged.contains(candidate) {
                let installed = judge.as_ref().ok().and_then(|judge| judge.installed());
                let line = self.note(installed, &file_name(&candidate.path), &format!("refused: {cause}"));
                let _ = candidate.stick.append_line(LOG_FILE, &line);
                self.logged.push(candidate.clone());
            }
        }
        let best =
            offers.into_iter().min_by_key(|(_, offer)| (offer.standing, Reverse(offer.manifest.version)));
        // A refused pack may be the update that someone came to install, so only a newer one outranks it.
        let news = match (&best, refusals.into_iter().next()) {
            (Some((candidate, offer)), refusal)
                if offer.standing == Standing::Newer
                    || refusal.is_none() && offer.standing != Standing::RolledBack =>
            {
                Some((candidate.clone(), Status::Offered(offer.clone())))
            }
            (_, refusal) => refusal.map(|(candidate, cause)| {
                let file = file_name(&candidate.path);
                (candidate, Status::Refused { file, cause })
            }),
        };
        self.announce(news, best.map(|(_, offer)| offer));
    }

    fn announce(&mut self, news: Option<(StickFile, Status)>, offer: Option<Offer>) {
        let is_fresh = news.as_ref().is_some_and(|(candidate, _)| !self.announced.contains(candidate));
        let status = news.map_or(Status::Idle, |(_, status)| status);
        // A refused pack is news again if its key comes to be trusted.
        let now_trusted = self.shared.lock().offer.is_none() && matches!(status, Status::Offered(_));
        self.announced.clone_from(&self.candidates);
        self.publish(|state| {
            state.offer = offer;
            match state.status {
                Status::Installing { .. } => {}
                Status::Idle | Status::Finished(_) if !is_fresh && !now_trusted => {}
                _ => state.status = status,
            }
        });
    }

    fn install(&mut self, offer: &Offer) -> Outcome {
        let source = self.candidates.iter().find(|candidate| candidate.path == offer.file);
        let stick = source.map(|candidate| candidate.stick.clone());
        let is_in = || stick.as_ref().is_some_and(Stick::is_present);
        let (shared, wake) = (&self.shared, &self.wake);
        let show = |percent| {
            shared.lock().status = Status::Installing { percent };
            wake();
        };
        let copied = read_pack(&offer.file, |percent| show((u16::from(percent) * COPY_PERCENT / 100) as u8));
        // Reads fail some time before the system unmounts a pulled stick.
        let fault = copied.as_ref().err().and_then(|error| error.downcast_ref::<io::Error>());
        let loss = match fault {
            _ if !is_in() => Some(anyhow!("the stick was pulled out too soon")),
            Some(cause) => Some(anyhow!("the stick was pulled out too soon, or is faulty: {cause}")),
            None => None,
        };
        let is_lost = loss.is_some();
        let copied = loss.map_or(copied, Err);
        let result = copied.and_then(|bytes| {
            self.store.install(&offer.file, &bytes, |found| {
                // Whoever agreed to the offer agreed to that pack, over what was installed then.
                ensure!(found.print == offer.print, "the pack on the stick has changed");
                ensure!(found.installed == offer.installed, "another pack was installed meanwhile");
                show(CHECKED_PERCENT);
                Ok(())
            })
        });
        let pack = describe(Some(&offer.manifest));
        let entry = result.as_ref().map_or_else(|error| format!("failed: {error:#}"), |_| "installed".into());
        let line = self.note(offer.installed.as_ref(), &pack, &entry);
        let logged = stick.filter(Stick::is_present).map(|stick| stick.append_line(LOG_FILE, &line));
        let advice = if is_lost { None } else { logged.map(pulling_advice) };
        self.outcome(result.map(|_| format!("Installed {pack}.")), advice)
    }

    /// Puts a line in the kiosk's own log, and returns it for the stick's.
    fn note(&self, before: Option<&Manifest>, pack: &str, result: &str) -> String {
        let (kiosk, program) = (&self.setup.kiosk, programs::version());
        let line =
            format!("Kiosk {kiosk} | Tradebench {program} | had {} | {pack} | {result}", describe(before));
        eprintln!("tradebench: {line}");
        line
    }

    fn outcome(&self, result: Result<String>, stick: Option<String>) -> Outcome {
        let succeeded = result.is_ok();
        let message = result.unwrap_or_else(|error| match self.store.judge() {
            Ok(judge) => capitalized(format!("{error:#}. The kiosk has {}.", describe(judge.installed()))),
            Err(_) => capitalized(format!("{error:#}.")),
        });
        Outcome { succeeded, message, stick }
    }
}

fn pulling_advice(logged: io::Result<()>) -> String {
    let cause = match logged.map_err(Cause::from) {
        Ok(()) => return "You can pull the stick.".into(),
        Err(Cause::Full) => ": it is full",
        Err(Cause::ReadOnly | Cause::Denied) => ": it is read-only",
        Err(_) => "",
    };
    format!("You can pull the stick. Its log could not be written{cause}.")
}
