//! The real machine, as root.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use nix::sys::time::TimeSpec;
use nix::time::ClockId;
use rustix::ioctl::{Opcode, Setter, ioctl, opcode};

use super::Machine;

/// In memory, since the root is read-only.
const PROFILES: &str = "/run/NetworkManager/system-connections";

pub struct ThisMachine;

impl Machine for ThisMachine {
    fn run(&mut self, program: &str, arguments: &[&str]) -> io::Result<String> {
        let output =
            Command::new(program).args(arguments).env("LC_ALL", "C.UTF-8").stdin(Stdio::null()).output()?;
        if output.status.success() {
            return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
        }
        let complaint = String::from_utf8_lossy(&output.stderr);
        let cause =
            complaint.lines().find_map(|line| line.strip_prefix("Error: ")).or(complaint.lines().next());
        Err(io::Error::other(cause.map_or(output.status.to_string(), |it| it.trim_end_matches('.').into())))
    }

    fn set_clock(&mut self, time: Timestamp) -> io::Result<()> {
        Ok(ClockId::CLOCK_REALTIME.set_time(TimeSpec::from_duration(time.as_duration().unsigned_abs()))?)
    }

    #[allow(unsafe_code, reason = "no crate here wraps RTC_SET_TIME, and trixie has no hwclock")]
    fn set_clock_chip(&mut self, time: Timestamp) -> io::Result<()> {
        const RTC_SET_TIME: Opcode = opcode::write::<RtcTime>(b'p', 0x0A);
        let chip = File::open("/dev/rtc0")?;
        // SAFETY: this is the kernel's layout, and the kernel only reads it.
        Ok(unsafe { ioctl(&chip, Setter::<RTC_SET_TIME, RtcTime>::new(rtc_time(time))) }?)
    }

    fn put_profile(&mut self, text: Option<&str>) -> io::Result<()> {
        let file = Path::new(PROFILES).join("tradebench.nmconnection");
        let Some(text) = text else {
            return match fs::remove_file(file) {
                Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
                removed => removed,
            };
        };
        fs::create_dir_all(PROFILES)?;
        // NetworkManager ignores a profile that others can read.
        File::options()
            .write(true)
            .create(true)
            .truncate(true)
            .mode(0o600)
            .open(file)?
            .write_all(text.as_bytes())
    }
}

/// Second, minute, hour, day, month from 0, year from 1900, and three that the kernel does not use.
type RtcTime = [i32; 9];

fn rtc_time(time: Timestamp) -> RtcTime {
    let utc = TimeZone::UTC.to_datetime(time);
    let [second, minute, hour, day, month] =
        [utc.second(), utc.minute(), utc.hour(), utc.day(), utc.month()].map(i32::from);
    [second, minute, hour, day, month - 1, i32::from(utc.year()) - 1900, 0, 0, 0]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_chip_is_given_utc_in_the_kernels_terms() {
        assert_eq!(opcode::write::<RtcTime>(b'p', 0x0A), 0x4024_700A);
        assert_eq!(rtc_time("2027-01-31T20:15:09-06:00".parse().unwrap()), [9, 15, 2, 1, 1, 127, 0, 0, 0]);
    }
}
