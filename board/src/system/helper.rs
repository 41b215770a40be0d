//! The helper: it reads one request, checks it, and carries it out on a [`Machine`].
//! Nothing that a user typed is ever put on a command line, except a country's two letters.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::ops::Range;

use jiff::Timestamp;

use super::wifi::{self, PROFILE_ID};
use super::{Answer, Country, Refusal, Request, Wifi};

const MAX_REQUEST_BYTES: u64 = 4096;
const RADIO_PATIENCE_S: u32 = 10;
/// From 2002 to 2095.
const UNIX_SECONDS: Range<i64> = 1_009_843_200..3_976_214_400;

/// All that the helper can do to the system.
pub trait Machine {
    /// Gives what the program printed. No shell is involved.
    fn run(&mut self, program: &str, arguments: &[&str]) -> io::Result<String>;
    fn set_clock(&mut self, time: Timestamp) -> io::Result<()>;
    /// Fails with [`ErrorKind::NotFound`] if there is none.
    fn set_clock_chip(&mut self, time: Timestamp) -> io::Result<()>;
    /// Gives NetworkManager the kiosk's one profile, or takes it away.
    fn put_profile(&mut self, text: Option<&str>) -> io::Result<()>;
}

pub fn serve(input: impl Read, mut output: impl Write, machine: &mut impl Machine) -> io::Result<()> {
    let mut line = Vec::new();
    BufReader::new(input.take(MAX_REQUEST_BYTES)).read_until(b'\n', &mut line)?;
    let answer = match serde_json::from_slice(&line) {
        Ok(request) => carry_out(request, machine),
        // The parser's own words could quote a password.
        Err(_) => Err(Refusal::new("the system does not know that request")),
    };
    writeln!(output, "{}", serde_json::to_string(&answer)?)
}

fn carry_out(request: Request, machine: &mut impl Machine) -> Result<Answer, Refusal> {
    match request {
        Request::SetClock { unix_s } => return set_clock(unix_s, machine),
        Request::FindNetworks(country) => {
            turn_radio_on(&country, machine)?;
            wait_for_radio(machine)?;
            return Ok(Answer::Networks(wifi::networks(&run(machine, "nmcli", &wifi::LISTING)?)));
        }
        Request::JoinWifi(wifi) => {
            keep(&wifi, machine)?;
            wait_for_radio(machine)?;
            let joined = run(machine, "nmcli", &["--wait", "40", "connection", "up", "uuid", PROFILE_ID]);
            joined.map_err(wifi::explain)?;
        }
        Request::KeepWifi(wifi) => keep(&wifi, machine)?,
        Request::LeaveWifi => put_profile(None, machine)?,
        Request::Restart => drop(run(machine, "systemctl", &["--no-block", "reboot"])?),
        Request::PowerOff => drop(run(machine, "systemctl", &["--no-block", "poweroff"])?),
    }
    Ok(Answer::Done)
}

fn set_clock(unix_s: i64, machine: &mut impl Machine) -> Result<Answer, Refusal> {
    if !UNIX_SECONDS.contains(&unix_s) {
        return Err(Refusal::new("the date must be from 2002 to 2095"));
    }
    let time = Timestamp::from_second(unix_s).map_err(Refusal::new)?;
    machine.set_clock(time).map_err(|cause| Refusal(format!("the clock was not set: {cause}")))?;
    let trouble = match machine.set_clock_chip(time) {
        Ok(()) => return Ok(Answer::Done),
        Err(cause) if cause.kind() == ErrorKind::NotFound => "This kiosk has no clock chip".into(),
        Err(cause) => format!("The clock chip was not set ({cause})"),
    };
    Ok(Answer::DoneInPart(format!("{trouble}, so the time is lost when the power goes.")))
}

fn keep(wifi: &Wifi, machine: &mut impl Machine) -> Result<(), Refusal> {
    put_profile(Some(&wifi.profile()?), machine)?;
    turn_radio_on(&wifi.country, machine)
}

fn put_profile(text: Option<&str>, machine: &mut impl Machine) -> Result<(), Refusal> {
    machine.put_profile(text).map_err(|cause| Refusal(format!("NetworkManager's settings: {cause}")))?;
    run(machine, "nmcli", &["connection", "reload"]).map(drop)
}

/// A Pi keeps its radio off until it knows whose rules to follow.
fn turn_radio_on(country: &Country, machine: &mut impl Machine) -> Result<(), Refusal> {
    run(machine, "iw", &["reg", "set", country.code()])?;
    run(machine, "nmcli", &["radio", "wifi", "on"]).map(drop)
}

/// A radio that has just been turned on can neither scan nor join for a few seconds.
fn wait_for_radio(machine: &mut impl Machine) -> Result<(), Refusal> {
    for _ in 0..RADIO_PATIENCE_S {
        let devices = run(machine, "nmcli", &["--terse", "--fields", "TYPE,STATE", "device"])?;
        if !devices.lines().any(|line| line == "wifi:unavailable") {
            return Ok(());
        }
        run(machine, "sleep", &["1"])?;
    }
    Err(Refusal::new("the Wi-Fi radio did not start"))
}

fn run(machine: &mut impl Machine, program: &str, arguments: &[&str]) -> Result<String, Refusal> {
    machine.run(program, arguments).map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => Refusal(format!("the program {program} is not installed")),
        _ => Refusal(format!("{program}: {cause}")),
    })
}
