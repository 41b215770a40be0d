//! The keeper: a process that holds the trip coil's line, so that a pulse ends on time even if the
//! kiosk freezes or is killed. If the keeper itself is held up in mid-pulse, a timer in the kernel
//! kills it, which frees the line.
//!
//! Its standard input is a socket. It is sent `on` and `off`, a line each, and answers each with `ok` or
//! a fault, as it does its own start. It ends when the socket closes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{SigEvent, SigSet, SigevNotify, Signal};
use nix::sys::timer::{Expiration, Timer, TimerSetTimeFlags};
use nix::time::ClockId;

use crate::faceplate::hardware::{Fault, Output, Result};
use crate::faceplate::outputs::OffOnDrop;

const OK: &str = "ok";
const PATIENCE: Duration = Duration::from_secs(10);

/// The kiosk's end.
pub struct Keeper {
    process: Child,
    link: BufReader<UnixStream>,
}

impl Keeper {
    /// `command` must call [`keep`].
    pub fn start(mut command: Command) -> Result<Self> {
        let (ours, theirs) = UnixStream::pair().map_err(fault)?;
        ours.set_read_timeout(Some(PATIENCE)).map_err(fault)?;
        command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).stderr(Stdio::null());
        let process = command.spawn().map_err(fault)?;
        // It holds the keeper's end, whose closing is how a keeper's death is noticed.
        drop(command);
        let mut keeper = Self { process, link: BufReader::new(ours) };
        keeper.hear()?;
        Ok(keeper)
    }

    fn hear(&mut self) -> Result<()> {
        let mut answer = String::new();
        self.link.read_line(&mut answer).map_err(fault)?;
        match answer.trim_end() {
            OK => Ok(()),
            "" => Err(fault("it has ended")),
            cause => Err(Fault(cause.into())),
        }
    }
}

impl Output for Keeper {
    fn set(&mut self, on: bool) -> Result<()> {
        self.link.get_mut().write_all(if on { b"on\n" } else { b"off\n" }).map_err(fault)?;
        self.hear()
    }
}

impl Drop for Keeper {
    /// The line is free once this returns.
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The keeper's end. Each `on` is one whole `pulse`, and the process is killed if that runs over by `grace`.
pub fn keep(open: impl FnOnce() -> Result<Box<dyn Output>>, pulse: Duration, grace: Duration) -> Result<()> {
    let link = File::from(io::stdin().as_fd().try_clone_to_owned().map_err(fault)?);
    let served = serve(&link, open, pulse, grace);
    if let Err(Fault(cause)) = &served {
        answer(&link, cause);
    }
    served
}

fn serve(
    link: &File,
    open: impl FnOnce() -> Result<Box<dyn Output>>,
    pulse: Duration,
    grace: Duration,
) -> Result<()> {
    // These reach the kiosk too, and the keeper follows it out once the coil is off.
    let shared =
        [Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP, Signal::SIGQUIT, Signal::SIGTSTP, Signal::SIGABRT];
    SigSet::from_iter(shared).thread_block().map_err(fault)?;
    let mut coil = OffOnDrop(open()?);
    answer(link, OK);
    for order in BufReader::new(link).lines().map_while(io::Result::ok) {
        if order == "on" {
            let _backstop = kill_after(pulse + grace).map_err(fault)?;
            coil.set(true)?;
            let end = Instant::now() + pulse;
            answer(link, OK);
            thread::sleep(end.saturating_duration_since(Instant::now()));
            coil.set(false)?;
        } else {
            answer(link, OK);
        }
    }
    Ok(())
}

/// Dropping the timer calls it off.
fn kill_after(limit: Duration) -> nix::Result<Timer> {
    let kill = SigEvent::new(SigevNotify::SigevSignal { signal: Signal::SIGKILL, si_value: 0 });
    let mut timer = Timer::new(ClockId::CLOCK_MONOTONIC, kill)?;
    timer.set(Expiration::OneShot(limit.into()), TimerSetTimeFlags::empty())?;
    Ok(timer)
}

/// A kiosk that has died is noticed at the next read.
fn answer(mut link: &File, text: &str) {
    let _ = link.write_all(format!("{text}\n").as_bytes());
}

fn fault(cause: impl std::fmt::Display) -> Fault {
    Fault(format!("the process that holds its line: {cause}"))
}

#[cfg(test)]
mod tests {
    use std::os::unix::process::ExitStatusExt;
    use std::path::{Path, PathBuf};

    use super::*;

    const LOG: &str = "TRADEBENCH_TEST_COIL_LOG";
    const PULSE: Duration = Duration::from_millis(80);

    /// Writes each change of level to a file.
    struct LoggedLine {
        log: PathBuf,
        freezes: bool,
    }

    impl Output for LoggedLine {
        fn set(&mut self, on: bool) -> Result<()> {
            let mut log = File::options().create(true).append(true).open(&self.log).unwrap();
            log.write_all(if on { b"1" } else { b"0" }).unwrap();
            if on && self.freezes {
                nix::sys::signal::raise(Signal::SIGSTOP).unwrap();
            }
            Ok(())
        }
    }

    /// Runs the calling test again in a process of its own, where this call becomes the keeper.
    fn keeper(log: &Path, freezes: bool, grace: Duration) -> Keeper {
        if let Some(log) = std::env::var_os(LOG) {
            keep(|| Ok(Box::new(LoggedLine { log: log.into(), freezes })), PULSE, grace).unwrap();
            std::process::exit(0);
        }
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["--exact", thread::current().name().unwrap()]).env(LOG, log);
        Keeper::start(command).unwrap()
    }

    fn log() -> PathBuf {
        std::env::temp_dir().join(format!("tradebench-coil-{}-{}", std::process::id(), fastrand::u64(..)))
    }

    fn levels(log: &Path) -> String {
        std::fs::read_to_string(log).unwrap()
    }

    #[test]
    fn a_pulse_ends_though_the_kiosk_freezes_and_the_keeper_leaves_when_the_kiosk_dies() {
        let (log, began) = (log(), Instant::now());
        let mut keeper = keeper(&log, false, Duration::from_secs(60));
        keeper.set(true).unwrap();
        while levels(&log) != "10" {
            assert!(began.elapsed() < Duration::from_secs(60));
            thread::sleep(Duration::from_millis(5));
        }
        assert!(began.elapsed() >= PULSE);

        keeper.set(true).unwrap();
        keeper.link.get_ref().shutdown(std::net::Shutdown::Both).unwrap();
        assert!(keeper.process.wait().unwrap().success());
        assert_eq!(levels(&log), "10100");
        std::fs::remove_file(log).unwrap();
    }

    #[test]
    fn a_keeper_that_freezes_in_mid_pulse_is_killed() {
        let log = log();
        let mut keeper = keeper(&log, true, Duration::from_secs(1));
        assert!(keeper.set(true).unwrap_err().0.ends_with("it has ended"));
        assert_eq!(keeper.process.wait().unwrap().signal(), Some(Signal::SIGKILL as i32));
        assert_eq!(levels(&log), "1");
        std::fs::remove_file(log).unwrap();
    }
}
