//! Tells systemd that the kiosk has started and that its loop still turns. Inert when nothing listens.
//!
//! A message that cannot be sent is not an error here: systemd notices the silence and restarts us.

use std::ffi::OsStr;
use std::time::Duration;

pub struct Watchdog {
    manager: Option<manager::Manager>,
    interval: Option<Duration>,
}

impl Watchdog {
    pub fn from_environment() -> Self {
        let text = |name| std::env::var(name).ok();
        let socket = std::env::var_os("NOTIFY_SOCKET");
        Self::new(socket.as_deref(), text("WATCHDOG_USEC").as_deref(), text("WATCHDOG_PID").as_deref())
    }

    fn new(socket: Option<&OsStr>, microseconds: Option<&str>, watched_process: Option<&str>) -> Self {
        let manager = socket.and_then(manager::Manager::at);
        let is_watched =
            manager.is_some() && watched_process.is_none_or(|id| id.parse() == Ok(std::process::id()));
        let limit = microseconds.and_then(|text| text.parse().ok()).filter(|&limit| is_watched && limit > 0);
        Self { manager, interval: limit.map(|limit| Duration::from_micros(limit) / 2) }
    }

    pub fn ready(&self) {
        self.send("READY=1");
    }

    /// How often to [`feed`](Self::feed), if at all: half the time after which systemd gives up.
    pub fn interval(&self) -> Option<Duration> {
        self.interval
    }

    pub fn feed(&self) {
        if self.interval.is_some() {
            self.send("WATCHDOG=1");
        }
    }

    fn send(&self, message: &str) {
        if let Some(manager) = &self.manager {
            manager.send(message);
        }
    }
}

#[cfg(target_os = "linux")]
mod manager {
    use std::ffi::OsStr;
    use std::os::linux::net::SocketAddrExt;
    use std::os::unix::net::{SocketAddr, UnixDatagram};
    use std::time::Duration;

    /// A busy systemd is waited for, but not so long that the screen freezes.
    const PATIENCE: Duration = Duration::from_millis(500);

    pub struct Manager {
        socket: UnixDatagram,
        address: SocketAddr,
    }

    impl Manager {
        pub fn at(name: &OsStr) -> Option<Self> {
            let address = match name.as_encoded_bytes() {
                [b'@', name @ ..] => SocketAddr::from_abstract_name(name).ok()?,
                [b'/', ..] => SocketAddr::from_pathname(name).ok()?,
                _ => return None,
            };
            // Left unconnected, so that it outlasts systemd restarting itself.
            let socket = UnixDatagram::unbound().ok()?;
            socket.set_write_timeout(Some(PATIENCE)).ok()?;
            Some(Self { socket, address })
        }

        pub fn send(&self, message: &str) {
            let _ = self.socket.send_to_addr(message.as_bytes(), &self.address);
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod manager {
    /// Only Linux has systemd.
    pub enum Manager {}

    impl Manager {
        pub fn at(_name: &std::ffi::OsStr) -> Option<Self> {
            None
        }

        pub fn send(&self, _message: &str) {
            match *self {}
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::linux::net::SocketAddrExt;
    use std::os::unix::net::{SocketAddr, UnixDatagram};

    use super::*;

    /// What the listener hears when the watchdog is made ready and fed.
    fn heard(listener: &UnixDatagram, watchdog: &Watchdog) -> Vec<String> {
        watchdog.ready();
        watchdog.feed();
        listener.set_nonblocking(true).unwrap();
        let mut bytes = [0; 64];
        let next =
            || listener.recv(&mut bytes).ok().map(|length| String::from_utf8_lossy(&bytes[..length]).into());
        std::iter::from_fn(next).collect()
    }

    #[test]
    fn it_is_fed_only_when_this_process_is_watched() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("notify");
        let listener = UnixDatagram::bind(&path).unwrap();
        let [us, another] = [0, 1].map(|offset| (std::process::id() + offset).to_string());
        for process in [None, Some(us.as_str())] {
            let watchdog = Watchdog::new(Some(path.as_os_str()), Some("30000000"), process);
            assert_eq!(watchdog.interval(), Some(Duration::from_secs(15)));
            assert_eq!(heard(&listener, &watchdog), ["READY=1", "WATCHDOG=1"]);
        }
        for (limit, process) in
            [(None, &us), (Some("0"), &us), (Some("soon"), &us), (Some("30000000"), &another)]
        {
            let watchdog = Watchdog::new(Some(path.as_os_str()), limit, Some(process));
            assert_eq!(watchdog.interval(), None);
            assert_eq!(heard(&listener, &watchdog), ["READY=1"]);
        }
    }

    #[test]
    fn an_at_sign_names_an_abstract_socket() {
        let name = format!("tradebench-watchdog-test-{}", std::process::id());
        let listener = UnixDatagram::bind_addr(&SocketAddr::from_abstract_name(&name).unwrap()).unwrap();
        let watchdog = Watchdog::new(Some(OsStr::new(&format!("@{name}"))), Some("2"), None);
        assert_eq!(heard(&listener, &watchdog), ["READY=1", "WATCHDOG=1"]);
    }

    #[test]
    fn with_nobody_listening_it_does_nothing() {
        assert_eq!(Watchdog::new(None, Some("30000000"), None).interval(), None);
        let folder = tempfile::tempdir().unwrap();
        let watchdog = Watchdog::new(Some(folder.path().join("gone").as_os_str()), Some("2"), None);
        watchdog.ready();
        watchdog.feed();
    }
}
