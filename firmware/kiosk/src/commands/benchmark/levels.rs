//! One sitting at the kiosk: every level in turn, from its menu to its report.

use anyhow::{Context, Result};
use game::MiniGame;
use ui::screens::Screen;

use super::Setup;
use super::table::{FRAME, Limit, Row, ms};
use super::timed::{Frame, TimedKiosk};
use super::timing::Samples;
use crate::app::Kiosk;
use crate::commands::memory::Memory;
use crate::player::{Pace, Player};

const MOST_MEGABYTES: f64 = 60.0;

pub fn measure(setup: Setup) -> Result<Vec<Row>> {
    let data = tempfile::tempdir()?;
    let mut timed = TimedKiosk::new(setup, data.path(), true)?;
    let [mut changes, mut walk, mut pipe_duct, mut rest] = <[Samples; 4]>::default();
    let listed = timed.kiosk.parts.pack.levels.iter().filter(|level| level.is_listed());
    let ids = Vec::from_iter(listed.map(|level| level.id.clone()));
    for id in &ids {
        let mut note = |kiosk: &Kiosk, Frame { time, is_new }| {
            let samples = match (kiosk.screen(), kiosk.run().map(|run| &run.play().game)) {
                _ if is_new => &mut changes,
                (Screen::Walk, _) => &mut walk,
                (Screen::Playfield, Some(MiniGame::PipeDuct(game))) if game.is_busy() => &mut pipe_duct,
                _ => &mut rest,
            };
            samples.add(time, format_args!("{id} {}", kiosk.screen_name()));
        };
        let level = timed.kiosk.parts.pack.level(id).cloned().context("a level is missing")?;
        let mut player = Player::new(level, Pace::Brisk, None);
        while timed.play(&mut player, &mut note).with_context(|| id.to_string())? {}
        for key in ["exit", "back"] {
            if let Some(frame) = timed.tap(key).with_context(|| id.to_string())? {
                note(&timed.kiosk, frame);
            }
        }
    }
    let memory = |name: String, kind: Memory, target: &str| {
        let used = kind.megabytes();
        let figure = used.map_or("not known here".into(), |used| format!("{used:.1} MB"));
        let met = if target.is_empty() { None } else { used.map(|it| it <= MOST_MEGABYTES) };
        Row::figure(name, figure, target, met)
    };
    Ok(vec![
        Row::timed("Changing screen, art included", &changes, &[Limit::P99(ms(20))]),
        Row::timed("Site walk", &walk, FRAME),
        Row::timed("Water and air flow", &pipe_duct, FRAME),
        Row::timed("Every other frame of every level", &rest, FRAME),
        memory(
            format!("Memory after playing {} levels", ids.len()),
            Memory::Resident,
            &format!("{MOST_MEGABYTES} MB"),
        ),
        memory("  of which the program's own file".into(), Memory::Mapped, ""),
        memory("  at its highest".into(), Memory::Peak, ""),
    ])
}
