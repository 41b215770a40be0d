//! Field Calls, by guessing at the list of faults. A player whose guesses are right is then given the lockout,
//! the repair and the test without a slip, which is more than it could do by itself.

use content::field::FaultKind;
use tradebench_game::field::{self, FieldAction, FieldJob, Pane};
use tradebench_game::{Action, Event, Stage};

use crate::habit::Habit;
use crate::player::Player;

type Guess = (FaultKind, usize);

fn job(player: &Player) -> &FieldJob {
    player.run.play().field().unwrap()
}

pub fn play(player: &mut Player) {
    let (mut tried, mut right) = (Vec::new(), Vec::new());
    while player.habit != Habit::DoNothing && player.run.stage() == Stage::PhaseActive {
        if job(player).all_found() {
            return repair(player);
        }
        let Some(guess) = choose(player, &tried) else { break };
        tried.push(guess);
        if is_right(player, guess) {
            right.push(guess);
        } else if player.habit == Habit::GuessAndRestart && tried.len() < 12 {
            player.restart();
            player.send(Event::AcceptJob);
            for &known in &right {
                is_right(player, known);
            }
        }
    }
    while player.run.stage() == Stage::PhaseActive {
        player.act(Action::Field(FieldAction::Finish));
    }
}

fn choose(player: &mut Player, tried: &[Guess]) -> Option<Guess> {
    let untried = |player: &Player, kind| {
        let places = job(player).places(kind).into_iter().enumerate();
        let offers = places.map(|(place, it)| (it.title().to_string(), (kind, place)));
        offers.filter(|(_, guess)| !tried.contains(guess)).collect::<Vec<_>>()
    };
    let kinds = FaultKind::ALL.iter().filter(|&&kind| !untried(player, kind).is_empty());
    let kinds: Vec<_> = kinds.map(|&kind| (field::kind_title(kind).to_string(), kind)).collect();
    if kinds.is_empty() {
        return None;
    }
    let kind = player.choose(&kinds);
    Some(player.choose(&untried(player, kind)))
}

fn is_right(player: &mut Player, (kind, place): Guess) -> bool {
    let before = job(player).faults_found();
    player.act(Action::Field(FieldAction::Open(Pane::Places(kind))));
    player.act(Action::Field(FieldAction::Name(place)));
    job(player).faults_found() > before
}

fn repair(player: &mut Player) {
    for _ in 0..500 {
        if player.run.stage() != Stage::PhaseActive {
            return;
        }
        player.go_on();
    }
    panic!("{} cannot be finished", player.run.level().id);
}
