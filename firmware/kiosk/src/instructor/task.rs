//! Work on a thread of its own, which may never end: a stick can hang for as long as it likes.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use records::SavesHandle;

/// How long work may be silent before the screen says so.
const PATIENCE: Duration = Duration::from_secs(15);
/// In real time. It outlasts one request to a record store.
const SCRIPT_PATIENCE: Duration = Duration::from_secs(45);

enum News<T> {
    Progress(String),
    Done(T),
}

/// Dropping it leaves the work to finish unheard.
pub struct Task<T> {
    news: Receiver<News<T>>,
    last_heard: Duration,
    pub progress: Option<String>,
    result: Option<T>,
    /// A script has waited for it in vain, and does not wait again.
    is_given_up: bool,
}

impl<T: Send + 'static> Task<T> {
    /// `work` is given a way to tell its progress. The kiosk is woken through `saves`.
    pub fn start(
        saves: SavesHandle,
        now: Duration,
        work: impl FnOnce(Box<dyn Fn(String) + Send>) -> T + Send + 'static,
    ) -> Self {
        let (sender, news) = mpsc::channel();
        let tell = move |news| {
            let _ = sender.send(news);
            saves.wake();
        };
        thread::spawn(move || {
            let tell_progress = tell.clone();
            tell(News::Done(work(Box::new(move |text| tell_progress(News::Progress(text))))));
        });
        Self { news, last_heard: now, progress: None, result: None, is_given_up: false }
    }

    /// The result, once.
    pub fn poll(&mut self, now: Duration) -> Option<T> {
        while let Ok(news) = self.news.try_recv() {
            self.last_heard = now;
            self.take(news);
        }
        self.result.take()
    }

    /// When the work starts to look stuck.
    pub fn overdue_at(&self) -> Duration {
        self.last_heard + PATIENCE
    }

    /// Blocks until the work is done or looks stuck, so that a script does not race it.
    pub fn settle(&mut self) {
        while self.result.is_none() && !self.is_given_up {
            match self.news.recv_timeout(SCRIPT_PATIENCE) {
                Ok(news) => self.take(news),
                Err(_) => self.is_given_up = true,
            }
        }
    }

    fn take(&mut self, news: News<T>) {
        match news {
            News::Progress(text) => self.progress = Some(text),
            News::Done(result) => self.result = Some(result),
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use board::flash::Memory;
    use records::{AttemptBody, SaveStatus, Saves, Student};
    use rustix::fs::{CWD, Mode, mkfifoat};

    use super::*;
    use crate::instructor::errands::{Outcome, Runner};
    use crate::model::errand::Errand;

    #[test]
    fn a_stick_that_hangs_delays_no_save() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("class.csv");
        mkfifoat(CWD, &file, Mode::RWXU).unwrap();
        let saves = Saves::open(Memory::default(), || {});
        let (data, handle) = (folder.path().to_owned(), saves.handle());
        let errand = Errand::ImportRoster { file: file.clone(), section: None };
        let work = move |progress| {
            errand.run(
                &Runner { data, saves: handle, sync: None, link: Default::default(), progress },
                Vec::new(),
                crate::model::languages::Languages::default(),
            )
        };
        let mut task = Task::start(saves.handle(), Duration::ZERO, work);
        // This returns once the errand has the file open, and its read then hangs.
        let mut stick = std::fs::File::create(&file).unwrap();

        let ticket = saves.save_attempt(Student::Guest, AttemptBody::default());
        saves.flush();
        assert_eq!(saves.status(ticket), SaveStatus::Saved);
        assert!(task.poll(Duration::from_secs(14)).is_none());
        assert_eq!(task.overdue_at(), Duration::from_secs(15));

        std::io::Write::write_all(&mut stick, b"Ada Okafor").unwrap();
        drop(stick);
        task.settle();
        assert!(matches!(task.poll(Duration::from_secs(20)), Some(Outcome::Enrolled { .. })));
    }
}
