//! Work on a thread of its own, which may never end: a stick can hang for as long as it likes.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use records::SavesHandle;

/// How long work may be silent before the screen says so.
const PATIENCE: Duration = Duration::from_secs(15);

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
        Self { news, last_heard: now, progress: None, result: None }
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
        while self.result.is_none() {
            match self.news.recv_timeout(PATIENCE * 4) {
                Ok(news) => self.take(news),
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => return,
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
