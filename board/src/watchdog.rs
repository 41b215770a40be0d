//! Tells systemd that the kiosk has started and that its loop still turns. Inert when nothing listens.
//!
//! A message that cannot be sent is not an error here: systemd notices the silence and restarts us.

use std::time::Duration;

use sd_notify::NotifyState;

pub struct Watchdog {
    interval: Option<Duration>,
}

impl Watchdog {
    pub fn from_environment() -> Self {
        let limit = sd_notify::watchdog_enabled().filter(|limit| !limit.is_zero());
        Self { interval: limit.map(|limit| limit / 2) }
    }

    pub fn ready(&self) {
        let _ = sd_notify::notify(&[NotifyState::Ready]);
    }

    /// How often to [`feed`](Self::feed), if at all: half the time after which systemd gives up.
    pub fn interval(&self) -> Option<Duration> {
        self.interval
    }

    pub fn feed(&self) {
        if self.interval.is_some() {
            let _ = sd_notify::notify(&[NotifyState::Watchdog]);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::net::UnixDatagram;
    use std::process::Command;

    use super::*;

    const IS_CHILD: &str = "TRADEBENCH_WATCHDOG_CHILD";

    /// The environment belongs to a process, so the test runs itself again for each case.
    #[test]
    fn it_is_fed_only_when_this_process_is_watched() {
        if std::env::var_os(IS_CHILD).is_some() {
            let watchdog = Watchdog::from_environment();
            assert!(watchdog.interval().is_none_or(|interval| interval == Duration::from_secs(15)));
            watchdog.ready();
            return watchdog.feed();
        }
        let folder = tempfile::tempdir().unwrap();
        let socket = folder.path().join("notify");
        let listener = UnixDatagram::bind(&socket).unwrap();
        listener.set_nonblocking(true).unwrap();
        let heard = |variables: &[(&str, &str)]| {
            let mut child = Command::new(std::env::current_exe().unwrap());
            child.arg("watchdog::tests").env_remove("WATCHDOG_USEC").env_remove("WATCHDOG_PID");
            child.env(IS_CHILD, "1").env("NOTIFY_SOCKET", &socket).envs(variables.iter().copied());
            assert!(child.output().unwrap().status.success());
            let (mut bytes, mut heard) = ([0; 64], String::new());
            while let Ok(length) = listener.recv(&mut bytes) {
                heard.push_str(&String::from_utf8_lossy(&bytes[..length]));
            }
            heard
        };
        assert_eq!(heard(&[("WATCHDOG_USEC", "30000000")]), "READY=1\nWATCHDOG=1\n");
        assert_eq!(heard(&[]), "READY=1\n");
        assert_eq!(heard(&[("WATCHDOG_USEC", "0")]), "READY=1\n");
        assert_eq!(heard(&[("WATCHDOG_USEC", "30000000"), ("WATCHDOG_PID", "1")]), "READY=1\n");
    }
}
