//! The campaign's circuits, played with no meter and no understanding.

use content::{Mode, TerminalName};
use tradebench_game::Workbench;
use tradebench_game::live::{Breaker, CircuitAction};
use tradebench_game::trainer::{DiagnoseStep, Trainer, TrainerAction};

use crate::habit::Habit;
use crate::player::Player;

fn trainer(player: &Player) -> &Trainer {
    player.run.play().trainer().unwrap()
}

pub fn play(player: &mut Player) {
    let mode = trainer(player).mode();
    player.act(TrainerAction::GoTo(DiagnoseStep::Fix));
    match (player.habit, mode) {
        (Habit::RewireAll, Mode::Diagnose) => copy_the_blueprint(player),
        (_, Mode::Build) => run_wires(player),
        (_, Mode::Diagnose | Mode::MatchFix) => replace_wires(player),
    }
}

/// Pulls everything, and wires it afresh without a slip.
fn copy_the_blueprint(player: &mut Player) {
    for _ in trainer(player).live().wires() {
        player.act(CircuitAction::TapWire(0));
    }
    for _ in 0..200 {
        if player.is_playing() {
            player.go_on();
        }
    }
}

/// Runs as many as the header asks for, between terminals that have none.
fn run_wires(player: &mut Player) {
    let mut free: Vec<(String, TerminalName)> = Vec::new();
    for (name, device) in &trainer(player).challenge().devices {
        for terminal in device.terminals() {
            free.push((terminal.label.to_string(), format!("{name}.{}", terminal.name).parse().unwrap()));
        }
    }
    for _ in 0..trainer(player).challenge().wires.len() {
        let from = player.choose(&free);
        free.retain(|(_, it)| *it != from);
        let others: Vec<_> = free.iter().filter(|(_, it)| it.device != from.device).cloned().collect();
        if others.is_empty() {
            break;
        }
        let to = player.choose(&others);
        free.retain(|(_, it)| *it != to);
        player.act(CircuitAction::Connect(from, to));
        if free.is_empty() {
            break;
        }
    }
    test(player);
}

/// Puts a new wire just where an old one was, one after another, until the circuit works.
fn replace_wires(player: &mut Player) {
    let found = trainer(player).live().wires();
    let mut left: Vec<_> =
        found.into_iter().map(|wire| (format!("{} {}", wire.from, wire.to), wire)).collect();
    while player.is_playing() && !left.is_empty() {
        let wire = player.choose(&left);
        left.retain(|(_, other)| *other != wire);
        let place = trainer(player).live().wires().iter().position(|it| *it == wire).unwrap();
        player.act(CircuitAction::TapWire(place));
        let is_alike =
            |spool: &tradebench_game::trainer::Spool| spool.color == wire.color && spool.thin.is_none();
        if let Some(spool) = trainer(player).tray.spools.iter().position(is_alike) {
            player.act(TrainerAction::ChooseSpool(spool));
        }
        player.act(CircuitAction::Connect(wire.from, wire.to));
        if player.habit != Habit::RewireAll || left.is_empty() {
            test(player);
        }
    }
}

fn test(player: &mut Player) {
    player.act(CircuitAction::Flip);
    player.act(TrainerAction::CompleteJob);
    if trainer(player).live().breaker() != Breaker::Off {
        player.act(CircuitAction::Flip);
    }
}
