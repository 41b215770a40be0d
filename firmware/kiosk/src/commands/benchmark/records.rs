//! A kiosk that has served a large school for years: starting it, signing in, and the class's screens.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use records::{
    AttemptBody, Change, ClockReading, Draft, Edit, MeterReading, Mistake, PhaseResult, PinHolder, RosterRow,
    Student, StudentId, Wire, WireCondition,
};

use super::table::{Limit, Row, ms};
use super::timed::TimedKiosk;
use super::timing::Samples;
use super::{Setup, start};
use crate::commands::memory::Memory;
use crate::instructor::errands;
use crate::packs;

const STUDENTS: usize = 300;
pub const PIN: &str = "2580";
const FEW: usize = 10_000;
pub const MANY: usize = 100_000;
const BATCH: usize = 500;
const ROUNDS: usize = 5;
const MOST_EXPORT_MEGABYTES: f64 = 100.0;
const NAMES: [&str; 3] = ["Start", "Sign-in", "Class view"];

pub fn measure(setup: Setup) -> Result<Vec<Row>> {
    let [few, many] = [FEW, MANY].map(|attempts| super::on_new_thread(move || with(attempts, setup)));
    let ((few, _), (many, export_peak)) = (few?, many?);
    let mut rows = Vec::new();
    for ((name, few), many) in NAMES.into_iter().zip(few).zip(many) {
        let [before, after] = [&few, &many].map(|samples| samples.percentile(50).unwrap_or_default());
        let (growth, most) = (after.div_duration_f64(before), MANY / FEW);
        rows.extend([
            Row::timed(format!("{name} with 100,000 attempts"), &many, &[Limit::Median(ms(500))]),
            Row::timed("  with 10,000", &few, &[]),
            Row::figure(
                "  growth",
                format!("{growth:.1} times"),
                &format!("{most} times"),
                Some(growth <= most as f64),
            ),
        ]);
    }
    rows.push(Row::figure(
        "Export with 100,000 attempts, peak memory",
        export_peak.map_or("not known".into(), |peak| format!("{peak:.0} MB")),
        &format!("{MOST_EXPORT_MEGABYTES} MB"),
        export_peak.map(|peak| peak <= MOST_EXPORT_MEGABYTES),
    ));
    Ok(rows)
}

/// The most memory that `records export --to` is seen to have taken, in megabytes.
fn export_peak(data: &Path) -> Result<Option<f64>> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["records", "export", "--data"]).arg(data).arg("--to").arg(folder.path().join("export"));
    let (mut child, mut peak) = (command.stdout(Stdio::null()).spawn().context("starting an export")?, None);
    loop {
        peak = Memory::Peak.megabytes_of(child.id()).or(peak);
        if let Some(status) = child.try_wait()? {
            ensure!(status.success(), "the export failed");
            return Ok(peak);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn with(attempts: usize, setup: Setup) -> Result<([Samples; 3], Option<f64>)> {
    let data = tempfile::tempdir()?;
    fill(data.path(), attempts)?;
    let starts = start::time_starts(setup, data.path())?;
    let (mut timed, mut sign_ins, mut views) =
        (TimedKiosk::new(setup, data.path(), false)?, Samples::default(), Samples::default());
    let tap = |timed: &mut TimedKiosk, id: &str| {
        Ok::<_, anyhow::Error>(timed.tap(id)?.context("nothing was drawn")?.time)
    };
    for round in 0..ROUNDS {
        let mut names = timed.kiosk.items().into_iter().filter(|item| item.id.starts_with("student."));
        let name = names.nth(round).context("no student is listed")?;
        sign_ins.add(tap(&mut timed, &name.id)?, name.label);
        timed.tap("sign-out")?;
    }
    timed.give_pin(PIN)?;
    for _ in 0..ROUNDS {
        let mut all = Duration::ZERO;
        for page in ["grid", "skills", "mistakes"] {
            all += tap(&mut timed, page)?;
            timed.tap("back")?;
        }
        views.add(all, "grid, skills and mistakes");
    }
    Ok(([starts, sign_ins, views], export_peak(data.path())?))
}

pub fn fill(data: &Path, attempts: usize) -> Result<()> {
    let (pack, mut store, clock) = (packs::built_in()?, errands::open_store(data), ClockReading::now());
    let levels = Vec::from_iter(pack.levels.iter().filter(|level| level.is_listed()));
    let row = |number: usize| RosterRow {
        given: "Student".into(),
        family: number.to_string(),
        school_id: number.to_string(),
        ..RosterRow::default()
    };
    store.enroll(&Vec::from_iter((0..STUDENTS).map(row)), Some("AM"))?;
    store.edit(Edit::Pin(PinHolder::Instructor, Some(PIN.parse()?)))?;
    let draft =
        |number| Draft::new(attempt(number, levels[number / STUDENTS % levels.len()].id.as_str()), clock);
    for first in (0..attempts).step_by(BATCH) {
        store.write(&Vec::from_iter((first..first + BATCH).map(draft)))?;
    }
    Ok(())
}

/// As long as a real one on a hard level.
fn attempt(number: usize, level: &str) -> Change {
    let [from, to] = ["panel.breaker-1", "outlet.hot"].map(String::from);
    let (red, black) = (from.clone(), to.clone());
    let reading =
        MeterReading { function: "vac".into(), red, black, value: Some(120.0), display: "120.0 V".into() };
    let wire = Wire { from, to, color: "black".into(), awg: 14, condition: WireCondition::Sound };
    let text = "The neutral was left off the silver screw.".into();
    let body = AttemptBody {
        level: level.into(),
        score: (number % 2000) as u32,
        phases: vec![PhaseResult { kind: "circuit".into(), ..PhaseResult::default() }; 2],
        mistakes: vec![Mistake { phase: 1, code: format!("mistake-{}", number % 47), text }; 2],
        wiring: vec![wire; 15],
        meter_log: vec![reading; 6],
        ..AttemptBody::default()
    };
    Change::Attempt(Student::Id(StudentId::from_school_id(&(number % STUDENTS).to_string())), body)
}
