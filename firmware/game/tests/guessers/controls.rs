//! Controls Lab, by joining screws or naming faults by habit. The player is given the lockout.

use content::{Screw, TerminalName};
use tradebench_game::controls::{Controls, ControlsAction, ControlsFault, ControlsPane};
use tradebench_game::live::CircuitAction;
use tradebench_game::{Action, Event};

use crate::habit::Habit;
use crate::player::Player;

const WIRES: usize = 20;
const READINGS: usize = 5;

fn controls(player: &Player) -> &Controls {
    player.run.play().controls().unwrap()
}

pub fn play(player: &mut Player) {
    if controls(player).is_trouble_call() { troubleshoot(player) } else { wire(player) }
}

fn any_two_screws(player: &mut Player) -> [TerminalName; 2] {
    let mut screws = Vec::new();
    for (name, device) in &controls(player).scheme().job.devices {
        let terminals = device.terminals().into_iter().filter(|it| it.screw != Screw::TestPoint);
        screws.extend(terminals.map(|it| (it.label, TerminalName::new(name, &it.name))));
    }
    [(); 2].map(|()| {
        // Nothing gives an order to the screws, so even the first is a matter of chance.
        player.random.shuffle(&mut screws);
        player.choose(&screws)
    })
}

fn wire(player: &mut Player) {
    if player.habit != Habit::DoNothing {
        while !matches!(
            player.run.next_move(),
            Some(Event::Play(Action::Circuit(CircuitAction::Connect(..))))
        ) {
            player.go_on();
        }
        for _ in 0..WIRES {
            let [from, to] = any_two_screws(player);
            player.act(CircuitAction::Connect(from, to));
        }
    }
    player.act(ControlsAction::CallInspector);
    player.act(ControlsAction::Finish);
}

/// With a lucky name it is given the repair too.
fn troubleshoot(player: &mut Player) {
    if player.habit == Habit::DoNothing {
        return player.act(ControlsAction::Finish);
    }
    player.act(CircuitAction::Flip);
    for _ in 0..READINGS {
        for screw in any_two_screws(player) {
            player.act(CircuitAction::Probe(screw));
        }
    }
    let mut names = Vec::new();
    for kind in ControlsFault::ALL {
        let places = controls(player).places_of(kind).into_iter().enumerate();
        names.extend(places.map(|(index, place)| (format!("{} {place}", kind.title()), (kind, index))));
    }
    while player.is_playing() && controls(player).can_name_fault() {
        let (kind, place) = player.choose(&names);
        names.retain(|(_, other)| *other != (kind, place));
        player.act(ControlsAction::Show(ControlsPane::Places(kind)));
        player.act(ControlsAction::Name(place));
    }
    while player.is_playing() {
        player.go_on();
    }
}
