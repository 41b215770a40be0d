//! The technician's errands: the clock, the picture, keys, the network and the power.

use anyhow::{Context, Result, bail};
use board::system::{Answer, Request, Wifi};
use records::xapi::{self, CertificateFault, SyncError};

use super::{Line, Outcome, Runner, for_lab, keys};
use crate::installation::{KioskSettings, Saved, files};
use crate::model::errand::KioskErrand;
use crate::model::form::{Field, Form};
use crate::packs::PackStore;

pub fn run(errand: KioskErrand, runner: &Runner) -> Result<Outcome> {
    let shelf = || PackStore::new(&runner.data).shelf;
    let done = match errand {
        KioskErrand::SetClock(time) => {
            let mut lines = vec![Line::done("The clock is set.")];
            if let Answer::DoneInPart(rest) =
                runner.link.ask(&Request::SetClock { unix_s: time.as_second() })?
            {
                lines.push(Line::warning(rest));
            }
            return Ok(Outcome::Done(lines));
        }
        KioskErrand::SetTimeZone(zone) => {
            change(runner, |settings| settings.time_zone = Some(zone.clone()))?;
            format!("The time zone is {zone}.")
        }
        KioskErrand::Rotate(rotation) => {
            change(runner, |settings| settings.rotation = rotation)?;
            "The rotation is set, for both picture and touch.".into()
        }
        KioskErrand::MarkNoticesSeen => {
            change(runner, KioskSettings::mark_notices_seen)?;
            "It stays on the Notices page. If you did not ask for it, tell the technician, and check the exams.".into()
        }
        KioskErrand::ReadKey(file) => return Ok(Outcome::Key(keys::read(&file)?)),
        KioskErrand::ListKeys => return Ok(Outcome::Keys(shelf().read()?.keys)),
        KioskErrand::Trust(key) => {
            shelf().trust(key.clone())?;
            format!("This kiosk now accepts updates signed with the key {}.", keys::label(&key))
        }
        KioskErrand::Withdraw(key) => {
            shelf().withdraw(&key.key)?;
            format!("The key {} is no longer trusted, and its updates are no longer used.", keys::label(&key))
        }
        KioskErrand::FindNetworks(country) => match runner.link.ask(&Request::FindNetworks(country))? {
            Answer::Networks(networks) => return Ok(Outcome::Networks(networks)),
            Answer::Done | Answer::DoneInPart(_) => bail!("the system did not list the networks"),
        },
        KioskErrand::JoinWifi(wifi) => join(runner, wifi)?,
        KioskErrand::ForgetWifi => {
            files::write_wifi(&runner.data, None)?;
            runner.link.tell(Saved::Wifi(None));
            runner
                .link
                .ask(&Request::LeaveWifi)
                .context("the network is forgotten only from the next start")?;
            "The network and its password are forgotten.".into()
        }
        KioskErrand::ConnectStore(form) => connect(runner, &form)?,
        KioskErrand::DisconnectStore => {
            xapi::Config::remove(&runner.data)?;
            runner.link.tell(Saved::RecordStore(None));
            "Nothing more is sent to the record store, and its key is forgotten.".into()
        }
        KioskErrand::Restart => {
            stop(runner, &Request::Restart)?;
            "The kiosk is restarting.".into()
        }
        KioskErrand::PowerOff => {
            stop(runner, &Request::PowerOff)?;
            "The kiosk is shutting down. Wait ten seconds before you switch it off.".into()
        }
    };
    Ok(Outcome::Done(vec![Line::Done(done)]))
}

fn change(runner: &Runner, change: impl FnOnce(&mut KioskSettings)) -> Result<()> {
    runner.link.tell(Saved::Settings(KioskSettings::change(&runner.data, change)?.into()));
    Ok(())
}

/// After a failure the kiosk goes back to the network that it had.
fn join(runner: &Runner, wifi: Wifi) -> Result<String> {
    let joined = runner.link.ask(&Request::JoinWifi(wifi.clone())).map_err(anyhow::Error::from);
    if let Err(cause) = joined.and_then(|_| files::write_wifi(&runner.data, Some(&wifi))) {
        let _ =
            runner.link.ask(&files::read_wifi(&runner.data).map_or(Request::LeaveWifi, Request::KeepWifi));
        return Err(cause);
    }
    let done = format!("This kiosk has joined {}, and will join it at each start.", wifi.name);
    runner.link.tell(Saved::Wifi(Some(wifi)));
    Ok(done)
}

fn connect(runner: &Runner, form: &Form) -> Result<String> {
    let optional = |field| Some(form.get(field).to_owned()).filter(|text| !text.is_empty());
    let config = xapi::Config::new(xapi::Setup {
        endpoint: form.get(Field::Address).into(),
        key: form.get(Field::Key).into(),
        secret: form.get(Field::Secret).into(),
        ca_file: optional(Field::Certificate).map(Into::into),
        home_page: optional(Field::HomePage),
    })?;
    match xapi::prove(&config) {
        // Its own words name a flag of the command line.
        Err(SyncError::Certificate(CertificateFault::Untrusted)) => {
            bail!(
                "the record store's certificate is not trusted; put it on a stick, and choose it under Certificate"
            )
        }
        proved => proved?,
    }
    config.save(&runner.data)?;
    let done = format!("{} accepts the key, and attempts now go there.", config.endpoint());
    runner.link.tell(Saved::RecordStore(Some(for_lab(config, &runner.data).into())));
    Ok(done)
}

/// Results that exist only in memory would be lost.
fn stop(runner: &Runner, request: &Request) -> Result<()> {
    runner.saves.retry();
    runner.saves.flush();
    if let Some(cause) = runner.saves.failure() {
        bail!("some results are not saved ({cause}); make a backup, and then switch off at the wall");
    }
    Ok(runner.link.ask(request).map(drop)?)
}
