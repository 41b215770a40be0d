//! The kiosk's handle on updates. Only `settle` waits: sticks and flash are the worker's business.

use std::sync::mpsc::{self, Sender};
use std::thread;

use board::stick::{Stick, Watch};
use semver::Version;

use super::status::{Setup, Shared, Status};
use super::worker::{Request, Worker};
use super::{Loaded, Offer};
use crate::programs;

pub struct Updater {
    shared: Shared,
    requests: Sender<Request>,
    _watch: Option<Watch>,
}

impl Updater {
    /// `wake` is called from another thread whenever there is something new to show.
    pub fn start(setup: Setup, loaded: &Loaded, wake: impl Fn() + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (shared, looks) = (Shared::default(), requests.clone());
        let folders = vec![setup.sticks.clone(), setup.data.clone()];
        let worker = Worker::new(setup, loaded.revision.clone(), shared.clone(), Box::new(wake));
        thread::spawn(move || worker.run(&inbox));
        let watch = Watch::start(folders, move || drop(looks.send(Request::Look(None))))
            .inspect_err(|error| eprintln!("tradebench: sticks will not be noticed: {error}"));
        Self { shared, requests, _watch: watch.ok() }
    }

    pub fn status(&self) -> Status {
        self.shared.lock().foremost()
    }

    /// The best pack on the sticks, even if it was dismissed or is not put forward.
    pub fn offer(&self) -> Option<Offer> {
        self.shared.lock().offer.clone()
    }

    pub fn sticks(&self) -> Vec<Stick> {
        self.shared.lock().sticks.clone()
    }

    /// The content to play from now on, if it has changed.
    pub fn take_loaded(&self) -> Option<Loaded> {
        self.shared.lock().loaded.take()
    }

    /// Installs `offer`. Asking for the instructor, where its standing needs one, is up to the caller.
    pub fn install(&self) {
        if let Some(offer) = self.offer() {
            self.begin(Request::Install(Box::new(offer)));
        }
    }

    pub fn roll_back(&self) {
        self.begin(Request::RollBack);
    }

    /// The version of the program update that a rollback would remove.
    pub fn installed_program(&self) -> Option<Version> {
        self.shared.lock().installed_program.clone()
    }

    /// Installs the program that is on offer.
    pub fn install_program(&self) {
        let mut state = self.shared.lock();
        if let Some(programs::Status::Offered { new, .. }) = &state.program
            && self.requests.send(Request::InstallProgram(new.clone())).is_ok()
        {
            state.program = Some(programs::Status::Installing { percent: 0 });
        }
    }

    pub fn roll_back_program(&self) {
        let mut state = self.shared.lock();
        if state.installed_program.take().is_some() {
            let _ = self.requests.send(Request::RollBackProgram);
        }
    }

    /// Puts away an offer, refusal or outcome. The same stick is not brought up until it is put in again.
    pub fn dismiss(&self) {
        let mut state = self.shared.lock();
        match state.foremost() {
            Status::Idle | Status::Installing { .. } => {}
            Status::Offered(_) | Status::Refused { .. } | Status::Finished(_) => state.status = Status::Idle,
            Status::Program(program) if program.is_busy() => {}
            Status::Program(_) => {
                state.program = None;
                let _ = self.requests.send(Request::Acknowledge);
            }
            Status::UnusableStick(_) => state.unusable = None,
        }
    }

    /// Looks at the sticks and the data folder, and returns once all work is done.
    pub fn settle(&self) {
        let (done, finished) = mpsc::channel();
        if self.requests.send(Request::Look(Some(done))).is_ok() {
            let _ = finished.recv();
        }
    }

    fn begin(&self, request: Request) {
        let mut state = self.shared.lock();
        if !matches!(state.status, Status::Installing { .. }) && self.requests.send(request).is_ok() {
            state.status = Status::Installing { percent: 0 };
        }
    }
}
