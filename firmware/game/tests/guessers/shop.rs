//! The carpenter's and the pipe fitter's mini-games, by trial and error.

use content::check_work::Tool;
use content::frame_up::Side;
use tradebench_game::check_work::{self, CheckAction};
use tradebench_game::frame_up::FrameAction;
use tradebench_game::measure::{self, Blade, MeasureAction};
use tradebench_game::pipe_duct::PipeDuctAction;
use tradebench_game::{Action, MiniGame};

use crate::player::Player;

/// It is given the marking, which only takes finding on the tape a length that the screen shows.
pub fn measure(player: &mut Player) {
    while let (true, MiniGame::Measure(bench)) = (player.is_playing(), player.game()) {
        let cut = &bench.piece().cut;
        let offers: Vec<_> = match bench.position().1 {
            _ if !bench.takes_moves() => Vec::new(),
            measure::Step::Mark => Vec::new(),
            measure::Step::Read => {
                let choices = cut.choices.iter().enumerate();
                choices.map(|(place, it)| (it.length.to_string(), MeasureAction::Read(place))).collect()
            }
            measure::Step::Cut => [Blade::Left, Blade::OnTheLine, Blade::Right]
                .map(|it| (String::new(), MeasureAction::Cut(it)))
                .into(),
            measure::Step::Place => {
                (0..cut.place.len()).map(|it| (String::new(), MeasureAction::Place(it))).collect()
            }
        };
        let untried = offers.into_iter().filter(|(_, action)| !bench.tried.contains(action));
        let offers: Vec<_> = untried.map(|(label, action)| (label, Action::Measure(action))).collect();
        if offers.is_empty() {
            player.go_on();
        } else {
            player.pick(offers);
        }
    }
}

pub fn check_work(player: &mut Player) {
    while let (true, MiniGame::CheckWork(work)) = (player.is_playing(), player.game()) {
        let offers: Vec<_> = match work.step {
            _ if work.explanation.is_some() => Vec::new(),
            check_work::Step::Set => Vec::new(),
            check_work::Step::Tool => {
                Tool::ALL.iter().map(|&it| (it.to_string(), CheckAction::Take(it))).collect()
            }
            check_work::Step::Read => {
                let readings = work.inspection().readings.iter().enumerate();
                readings.map(|(place, it)| (it.to_string(), CheckAction::Read(place))).collect()
            }
            check_work::Step::Judge => {
                [true, false].map(|passes| (String::new(), CheckAction::Judge { passes })).into()
            }
        };
        if offers.is_empty() {
            player.go_on();
        } else {
            player.pick(offers.into_iter().map(|(label, action)| (label, Action::Check(action))).collect());
        }
    }
}

/// Tries to pull each plank that is there, and then tries planks in each gap.
pub fn frame_up(player: &mut Player) {
    let mut sides: Vec<_> = Side::ALL.iter().map(|&side| (String::new(), side)).collect();
    while player.is_playing() && player.run.clock_is_running() && !sides.is_empty() {
        let side = player.choose(&sides);
        sides.retain(|&(_, other)| other != side);
        player.act(Action::Frame(FrameAction::Inspect(side)));
        player.act(Action::Frame(FrameAction::Remove));
        let mut tried = Vec::new();
        while let (true, MiniGame::FrameUp(bench)) = (player.is_playing(), player.game()) {
            let planks = bench.frame.planks.iter().enumerate();
            let offers =
                planks.map(|(plank, it)| (it.to_string(), Action::Frame(FrameAction::Place { plank, side })));
            let offers: Vec<_> = offers.filter(|(_, action)| !tried.contains(action)).collect();
            if bench.fitted(side).is_some() || offers.is_empty() {
                break;
            }
            tried.push(player.pick(offers));
        }
    }
}

/// Lays a part from the tray over each piece that is there or, with none, in open squares. It tests after each.
pub fn pipe_duct(player: &mut Player) {
    let MiniGame::PipeDuct(job) = player.game() else { return };
    let is_wanted = |&cell: &_| {
        if job.is_diagnosis() { job.layout.loose_at(cell).is_some() } else { job.layout.takes_piece(cell) }
    };
    let mut cells: Vec<_> = job.layout.cells().filter(is_wanted).map(|cell| (String::new(), cell)).collect();
    let slots: Vec<_> = (0..job.tray.len()).map(|slot| (String::new(), slot)).collect();
    while player.is_playing() && !cells.is_empty() {
        let (cell, slot) = (player.choose(&cells), player.choose(&slots));
        cells.retain(|&(_, other)| other != cell);
        player.act(Action::PipeDuct(PipeDuctAction::Place { slot, cell }));
        player.act(Action::PipeDuct(PipeDuctAction::Test));
        while player.is_playing() && !player.run.clock_is_running() {
            player.send(tradebench_game::Event::Tick);
        }
    }
}
