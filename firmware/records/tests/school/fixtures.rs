//! Kiosks, classes and attempts that the tests share. An attempt is told from the others by its seed.

use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use board::flash::FakeFlash;

use crate::records::xapi::{Config, Report, Setup, Status, Sync, sync_once};
use crate::records::*;

/// January 15, 2027, at noon in UTC.
pub const NOON: ClockReading = ClockReading { unix_ms: 1_800_014_400_000, evidence: Evidence::Synchronized };
pub const RESET_CLOCK: ClockReading = ClockReading { unix_ms: 86_400_000, evidence: Evidence::None };
pub const CLASS: &str = "id,name\nT20,Zoë Brandt\n0042,Tomás Vega\n";
pub const KEY: &str = "kiosk";
pub const SECRET: &str = "open-sesame";

pub fn store(roster: &str) -> Store {
    let mut store = Store::open(FakeFlash::default());
    enroll(&mut store, roster);
    store
}

pub fn enroll(store: &mut Store, roster: &str) {
    store.enroll(&roster::read("class.csv", roster.as_bytes()).unwrap().students, None).unwrap();
}

pub fn id(roll: &Roll, given: &str) -> StudentId {
    roll.class(None).iter().find(|student| student.given == given).unwrap().id
}

/// With a phase of 30.25 s for each score.
pub fn body(level: &str, scores: &[u32], seed: u64) -> AttemptBody {
    let phase = |&score| PhaseResult { score, time_used_ms: 30_250, ..PhaseResult::default() };
    AttemptBody {
        level: level.into(),
        finished_in_time: true,
        score: scores.iter().sum(),
        stars: 2,
        accuracy: 85,
        grade: Grade::B,
        seed,
        phases: scores.iter().map(phase).collect(),
        ..AttemptBody::default()
    }
}

pub fn play(store: &mut Store, given: &str, body: AttemptBody, clock: ClockReading) {
    let student = Student::Id(id(&store.roll(), given));
    store.write(&[Draft::new(Change::Attempt(student, body), clock)]).unwrap();
}

pub fn setup(endpoint: &str) -> Setup {
    Setup { endpoint: endpoint.into(), key: KEY.into(), secret: SECRET.into(), ..Setup::default() }
}

/// A kiosk that has [`CLASS`], and a record store to use.
pub struct Kiosk {
    pub saves: Saves,
    pub config: Config,
    pub disk: FakeFlash,
}

pub struct Worker {
    pub sync: Sync,
    pub woken: Receiver<()>,
}

impl Kiosk {
    pub fn new(endpoint: &str) -> Self {
        let disk = FakeFlash::default();
        let mut store = Store::open(disk.clone());
        enroll(&mut store, CLASS);
        Self { saves: Saves::start(store, || {}), config: Config::new(setup(endpoint)).unwrap(), disk }
    }

    pub fn restart(self) -> Self {
        drop(self.saves);
        Self { saves: Saves::start(Store::open(self.disk.clone()), || {}), ..self }
    }

    pub fn student(&self, given: &str) -> Student {
        Student::Id(id(&self.saves.roll(), given))
    }

    pub fn play(&self, given: &str, seeds: impl IntoIterator<Item = u64>, clock: ClockReading) {
        let student = self.student(given);
        let draft = |seed| Draft::new(Change::Attempt(student, body("cb-01", &[900, 600], seed)), clock);
        let drafts: Vec<_> = seeds.into_iter().map(draft).collect();
        self.saves.run(move |store| store.write(&drafts)).wait().unwrap();
    }

    pub fn attempts(&self) -> Vec<Attempt> {
        self.saves.roll().attempts().collect()
    }

    pub fn sync(&self) -> Report {
        sync_once(self.config.clone(), self.saves.handle(), None, |_| {})
    }

    pub fn worker(&self) -> Worker {
        let (wake, woken) = mpsc::channel();
        let wake = move || wake.send(()).unwrap_or_default();
        Worker { sync: Sync::start(self.config.clone(), self.saves.handle(), wake), woken }
    }
}

impl Worker {
    /// Waits until all that was asked has worked or failed. The limit is only so as not to hang.
    pub fn settled(&self) -> Status {
        while self.sync.status().busy {
            self.woken.recv_timeout(Duration::from_secs(120)).unwrap();
        }
        self.sync.status()
    }
}

pub fn done(sent: usize, fetched: usize) -> Report {
    Report { sent, fetched, ..Report::default() }
}

/// An outside program, which ends with the test.
pub struct Server(pub Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
