//! Wiring Lab, by putting each end somewhere. The player is given the lockout and the cables.

use tradebench_game::lab::{Lab, LabAction, LabTool, Spot};
use tradebench_game::{Action, Event};

use crate::habit::Habit;
use crate::player::Player;

fn lab(player: &Player) -> &Lab {
    player.run.play().lab().unwrap()
}

pub fn play(player: &mut Player) {
    if player.habit != Habit::DoNothing {
        let is_wiring = |event: Option<Event>| {
            matches!(
                event,
                Some(Event::Play(Action::Lab(LabAction::Join(..) | LabAction::Tape(_) | LabAction::Cap(_))))
            )
        };
        while !is_wiring(player.run.next_move()) {
            player.go_on();
        }
        player.act(LabAction::Take(LabTool::Wire));
        let wall = lab(player).wall().clone();
        for place in wall.enclosures() {
            player.act(LabAction::OpenBox(place.clone()));
            let mut spots: Vec<_> =
                wall.screws_in(&place).into_iter().map(|it| (it.to_string(), Spot::Screw(it))).collect();
            let mut ends: Vec<_> =
                wall.ends_in(&place).iter().map(|end| (end.name().to_string(), end.name())).collect();
            while !ends.is_empty() {
                let end = player.choose(&ends);
                ends.retain(|(_, other)| *other != end);
                if spots.is_empty() {
                    player.act(LabAction::Cap(end.clone()));
                    spots.push((end.to_string(), Spot::End(end)));
                    continue;
                }
                // The drawing gives no order to the screws, so even the first is a matter of chance.
                player.random.shuffle(&mut spots);
                let spot = player.choose(&spots);
                spots.retain(|(_, other)| *other != spot);
                player.act(LabAction::Join(Spot::End(end), spot));
            }
        }
    }
    player.act(LabAction::CallInspector);
    player.act(LabAction::Finish);
}
