//! The helper on a machine that only writes down what it is told.

use std::io::{self, ErrorKind};

use jiff::Timestamp;

use super::*;

#[derive(Default)]
struct Notebook {
    deeds: Vec<String>,
    profile: Option<String>,
    listing: &'static str,
    /// A deed that holds these words fails so.
    failure: Option<(&'static str, ErrorKind, &'static str)>,
}

impl Notebook {
    fn note(&mut self, deed: String) -> io::Result<()> {
        let failure = self.failure.filter(|failure| deed.contains(failure.0));
        self.deeds.push(deed);
        failure.map_or(Ok(()), |(_, kind, cause)| Err(io::Error::new(kind, cause)))
    }

    fn hear(&mut self, line: &[u8]) -> Result<Answer, String> {
        let mut output = Vec::new();
        serve(line, &mut output, self).unwrap();
        serde_json::from_slice::<Result<Answer, Refusal>>(&output).unwrap().map_err(|refusal| refusal.0)
    }

    fn ask(&mut self, request: Request) -> Result<Answer, String> {
        self.hear(&serde_json::to_vec(&request).unwrap())
    }
}

impl Machine for Notebook {
    fn run(&mut self, program: &str, arguments: &[&str]) -> io::Result<String> {
        self.note(format!("{program} {}", arguments.join(" "))).map(|()| self.listing.into())
    }

    fn set_clock(&mut self, time: Timestamp) -> io::Result<()> {
        self.note(format!("clock {time}"))
    }

    fn set_clock_chip(&mut self, time: Timestamp) -> io::Result<()> {
        self.note(format!("chip {time}"))
    }

    fn put_profile(&mut self, text: Option<&str>) -> io::Result<()> {
        self.profile = text.map(str::to_owned);
        Ok(())
    }
}

fn failing(deed: &'static str, kind: ErrorKind, cause: &'static str) -> Notebook {
    Notebook { failure: Some((deed, kind, cause)), ..Notebook::default() }
}

fn canada() -> Country {
    "ca".to_owned().try_into().unwrap()
}

fn join(name: &str, password: &str) -> Request {
    Request::JoinWifi(Wifi { name: name.into(), password: password.into(), country: canada() })
}

#[test]
fn the_clock_and_its_chip_are_set_and_a_failure_of_either_is_told() {
    let request = || Request::SetClock { unix_s: 1_800_000_000 };
    let mut machine = Notebook::default();
    assert_eq!(machine.ask(request()), Ok(Answer::Done));
    assert_eq!(machine.deeds, ["clock 2027-01-15T08:00:00Z", "chip 2027-01-15T08:00:00Z"]);

    let in_part = |why| Ok(Answer::DoneInPart(format!("{why}, so the time is lost when the power goes.")));
    assert_eq!(
        failing("chip", ErrorKind::NotFound, "").ask(request()),
        in_part("This kiosk has no clock chip")
    );
    assert_eq!(
        failing("chip", ErrorKind::Other, "busy").ask(request()),
        in_part("The clock chip was not set (busy)")
    );
    assert_eq!(
        failing("clock", ErrorKind::Other, "no").ask(request()),
        Err("the clock was not set: no".into())
    );
}

#[test]
fn a_request_that_is_unknown_or_out_of_range_does_nothing() {
    let mut machine = Notebook::default();
    for unix_s in [i64::MIN, 0, 1_009_843_199, 3_976_214_400, i64::MAX] {
        assert!(machine.ask(Request::SetClock { unix_s }).unwrap_err().contains("2002 to 2095"));
    }
    let (long_name, long_password) = ("n".repeat(33), "p".repeat(64));
    for (name, password) in
        [("", ""), (&long_name, ""), ("Lab", "short"), ("Lab", &long_password), ("Lab", "two\nlines")]
    {
        assert!(machine.ask(join(name, password)).is_err(), "{name} {password}");
    }
    let padded = format!("{}\"power-off\"", " ".repeat(4096));
    for line in
        [b"", &b"1800000000"[..], b"\"suspend\"", br#"{"find-networks":"USA"}"#, b"\xFF", padded.as_bytes()]
    {
        assert_eq!(machine.hear(line), Err("the system does not know that request".into()));
    }
    assert_eq!((machine.deeds, machine.profile), (vec![], None));
}

#[test]
fn a_name_and_a_password_stay_text_and_off_every_command_line() {
    let mut machine = Notebook::default();
    assert_eq!(machine.ask(join("-é;\n[", r" $(a) \n;#' ")), Ok(Answer::Done));
    let profile = machine.profile.clone().unwrap();
    assert!(profile.contains("\nssid=45;195;169;59;10;91;\n"), "{profile}");
    assert!(profile.ends_with(concat!("key-mgmt=wpa-psk\n", r"psk=\s$(a)\s\\n;#'\s", "\n")), "{profile}");
    let up = format!("nmcli --wait 40 connection up uuid {}", wifi::PROFILE_ID);
    assert_eq!(
        machine.deeds,
        [
            "nmcli connection reload",
            "iw reg set CA",
            "nmcli radio wifi on",
            "nmcli --terse --fields TYPE,STATE device",
            &up
        ]
    );

    machine.ask(join("Guest", "")).unwrap();
    assert!(!machine.profile.clone().unwrap().contains("security"));
    machine.ask(Request::LeaveWifi).unwrap();
    assert_eq!(machine.profile, None);
}

#[test]
fn a_failure_to_join_says_why() {
    let refusal = |mut machine: Notebook| machine.ask(join("Lab", "wrong one")).unwrap_err();
    let secrets = "Connection activation failed: Secrets were required, but not provided";
    assert_eq!(refusal(failing(" up ", ErrorKind::Other, secrets)), "the network did not take that password");
    let starting = Notebook { listing: "ethernet:connected\nwifi:unavailable\n", ..Notebook::default() };
    assert_eq!(refusal(starting), "the Wi-Fi radio did not start");
    assert_eq!(refusal(failing("iw", ErrorKind::NotFound, "")), "the program iw is not installed");
}

#[test]
fn networks_are_listed_once_each_with_the_joined_one_first() {
    let listing = " :40:WPA2:Shop: east\n :90:WPA2 802.1X:Campus\n*:55:WPA2 WPA3:Lab\n :70:WPA2:Lab\n :99:WPA2:\n :60::Guest\n";
    let found = Notebook { listing, ..Notebook::default() }.ask(Request::FindNetworks(canada()));
    let Ok(Answer::Networks(found)) = found else { panic!("{found:?}") };
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| (
            it.name.as_str(),
            it.signal_percent,
            it.security,
            it.is_joined
        ))),
        [
            ("Lab", 55, Security::Password, true),
            ("Campus", 90, Security::Unsupported, false),
            ("Guest", 60, Security::Open, false),
            ("Shop: east", 40, Security::Password, false),
        ]
    );
}
