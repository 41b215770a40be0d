//! The Sandbox at its size limit: dragging a wire and a part, and an edit with the solution that follows it.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use board::touch::Contact::{Down, Move};
use content::sandbox::{Design, MOST_PARTS, MOST_WIRES};
use content::source::parse_design;
use game::live::CircuitAction;
use game::sandbox::{Edit, Piece, Reveal, SandboxAction};
use game::{Action, Event, Run, Workbench};
use records::{CircuitId, Owner, Student};

use super::Setup;
use super::table::{Limit, Row, SMOOTH, ms};
use super::timed::{REPORT, TimedKiosk};
use super::timing::Samples;
use crate::app::Input;
use crate::player::target;

const STEPS: u32 = 30;
const ROOMS: usize = 5;

/// A switch, a light and a loaded outlet in each room, and spare grounds to make up the number of wires.
fn fullest() -> String {
    let mut devices = vec![r#"panel = { kind = "panel", breakers = [{ id = "b1", amps = 20 }] }"#.to_owned()];
    let (mut wires, mut grounds) = (Vec::new(), vec!["panel.ground".to_owned()]);
    let mut join = |from: &str, to: &str, color: &str| {
        wires.push(format!(r#"{{ from = "{from}", to = "{to}", color = "{color}" }}"#));
    };
    let (mut hot, mut neutral) = ("panel.b1".to_owned(), "panel.neutral".to_owned());
    for room in 1..=ROOMS {
        devices.push(format!(r#"r{room} = {{ kind = "outlet", load_ohms = 144 }}"#));
        devices.push(format!(r#"s{room} = {{ kind = "switch" }}"#));
        devices.push(format!(r#"lt{room} = {{ kind = "light", load_ohms = 240 }}"#));
        let (outlet_hot, outlet_neutral) = (format!("r{room}.hot"), format!("r{room}.neutral"));
        join(&hot, &outlet_hot, "black");
        join(&neutral, &outlet_neutral, "white");
        join(&outlet_hot, &format!("s{room}.common"), "black");
        join(&format!("s{room}.switched"), &format!("lt{room}.hot"), "black");
        join(&outlet_neutral, &format!("lt{room}.neutral"), "white");
        grounds.extend(["r", "s", "lt"].map(|tag| format!("{tag}{room}.ground")));
        (hot, neutral) = (outlet_hot, outlet_neutral);
    }
    let pairs = (1..).flat_map(|apart| grounds.iter().zip(&grounds[apart..]));
    for (from, to) in pairs.take(MOST_WIRES - 5 * ROOMS) {
        join(from, to, "green");
    }
    format!("wires = [{}]\n[devices]\n{}\n", wires.join(",\n"), devices.join("\n"))
}

/// As the guest's, so that the Sandbox opens on it.
pub fn save_the_fullest(timed: &TimedKiosk) -> Result<()> {
    let (owner, id, name) = (Owner::Student(Student::Guest), CircuitId::random(), "Fullest".into());
    timed.kiosk.parts.saves.edit(records::Edit::SaveCircuit { owner, id, name, text: fullest() })?;
    Ok(())
}

pub fn measure(setup: Setup) -> Result<Vec<Row>> {
    let design = parse_design("the fullest board".as_ref(), &fullest(), &[])?;
    let Design::Loose(circuit) = &design else { anyhow::bail!("the fullest board is a wall") };
    ensure!(
        (circuit.devices.len(), circuit.wires.len()) == (MOST_PARTS, MOST_WIRES),
        "the board is not full"
    );

    let data = tempfile::tempdir()?;
    let mut timed = TimedKiosk::new(setup, data.path(), false)?;
    save_the_fullest(&timed)?;
    let [mut opening, mut drags, mut carries, mut frames] = [(); 4].map(|()| Samples::default());
    opening.add(timed.tap("sandbox")?.context("the Sandbox did not open")?.time, "open");
    settle(&mut timed, &mut frames);
    for (first, last) in circuit.wires.iter().zip(circuit.wires.iter().rev()).step_by(4) {
        drag(&mut timed, [&first.from.to_string(), &last.to.to_string()], &mut drags)?;
    }
    timed.tap("tool.move")?;
    for (from, to) in circuit.devices.keys().zip(circuit.devices.keys().rev()) {
        drag(&mut timed, [&format!("device.{from}"), &format!("device.{to}")], &mut carries)?;
    }
    for wire in circuit.wires.iter().step_by(4) {
        // From afar, a wire in a crowd has no spot of its own to tap.
        if timed.tap(&ui::workspace::wire_id(&wire.from, &wire.to)).is_ok() {
            for key in ["delete", "undo"] {
                frames.add(
                    timed.tap(key)?.context("nothing changed")?.time,
                    format_args!("{key} {}", wire.from),
                );
                settle(&mut timed, &mut frames);
            }
        }
    }
    Ok(vec![
        Row::timed("Dragging a wire, at the size limit", &drags, &[Limit::Median(ms(2)), SMOOTH]),
        Row::timed("Dragging a part", &carries, &[Limit::Median(ms(2)), SMOOTH]),
        Row::timed("An edit and its new solution", &edits(setup, design)?, &[Limit::Worst(ms(8))]),
        Row::timed("Drawing that board after an edit", &frames, &[Limit::Worst(ms(20))]),
        Row::timed("Opening the fullest board", &opening, &[]),
    ])
}

/// Waits for the wires' proper shapes, and times the frames that show them.
fn settle(timed: &mut TimedKiosk, samples: &mut Samples) {
    if let Some(frame) = timed.settle() {
        samples.add(frame.time, "routed");
    }
    timed.wait(ms(200), |_, frame| samples.add(frame.time, "drawn in bands"));
}

/// It is dropped short of being let go, so nothing changes.
fn drag(timed: &mut TimedKiosk, ends: [&str; 2], samples: &mut Samples) -> Result<()> {
    let (from, to) = (target::locate(&timed.kiosk, ends[0])?, target::locate(&timed.kiosk, ends[1])?);
    timed.touch(REPORT, 0, Down, from);
    for at in target::glide(from, to, STEPS) {
        if let Some(frame) = timed.touch(REPORT, 0, Move, at) {
            samples.add(frame.time, ends.join(" to "));
        }
    }
    timed.step(REPORT, Input::FingerLost(0));
    Ok(())
}

/// Each wire is pulled, the power goes on, and every wire's current is found.
fn edits(setup: Setup, design: Design) -> Result<Samples> {
    let in_play = game::Setup { start_in: Some(0), ..Default::default() };
    let (mut run, mut samples) =
        (Run::new(game::sandbox::level(design), in_play, Duration::ZERO)?, Samples::default());
    let act = |run: &mut Run, action: Action| drop(run.update(Duration::ZERO, Event::Play(action)));
    act(&mut run, SandboxAction::Reveal(Reveal::Current).into());
    for index in 0..MOST_WIRES {
        let (is_solved, time) = setup.clock.time(|| {
            act(&mut run, Edit::Delete(Piece::Wire(index)).into());
            act(&mut run, CircuitAction::Flip.into());
            run.play().sandbox().is_some_and(|it| it.live().is_energized() && it.revealed().is_ok())
        });
        ensure!(is_solved, "the board has no solution without wire {index}");
        samples.add(time, format_args!("wire {index}"));
        act(&mut run, CircuitAction::Flip.into());
        act(&mut run, SandboxAction::Undo.into());
    }
    Ok(samples)
}
