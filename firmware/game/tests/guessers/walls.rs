//! Wiring Lab, by putting each end somewhere. The player is given the lockout and the cables, except in
//! the guided job, where taking what the screen gives is the whole lesson.

use content::wall::TroubleKind;
use tradebench_game::lab::{Lab, LabAction, LabTool, Spot, kind_title};
use tradebench_game::{Action, Event};

use crate::habit::Habit;
use crate::player::Player;

fn lab(player: &Player) -> &Lab {
    player.run.play().lab().unwrap()
}

/// It opens every box, and then takes what the lists offer.
fn name_faults(player: &mut Player) {
    let (wall, mut names) = (lab(player).wall().clone(), Vec::new());
    for place in wall.enclosures() {
        player.act(LabAction::OpenBox(place));
    }
    for &kind in TroubleKind::ALL {
        let sites = lab(player).trouble().unwrap().sites_for(kind);
        let title = |site| format!("{} {}", kind_title(kind), lab(player).site_title(site));
        names.extend(sites.iter().map(|site| (title(site), LabAction::Name(kind, site.clone()))));
    }
    while player.habit != Habit::DoNothing && player.is_playing() && lab(player).is_searching() {
        let name = player.choose(&names);
        names.retain(|(_, other)| *other != name);
        player.act(name);
    }
}

pub fn play(player: &mut Player) {
    if lab(player).trouble().is_some() {
        name_faults(player);
    }
    if player.habit != Habit::DoNothing && player.is_playing() && !lab(player).is_searching() {
        let is_wiring = |event: Option<Event>| {
            matches!(
                event,
                Some(Event::Play(Action::Lab(
                    LabAction::Join(..)
                        | LabAction::Tape(_)
                        | LabAction::Cap(_)
                        | LabAction::Tab(..)
                        | LabAction::TakeOff(_)
                )))
            )
        };
        while !lab(player).is_guided && player.is_playing() && !is_wiring(player.run.next_move()) {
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
    // Whatever is left behind must open for the instructor.
    let wall = lab(player).wall();
    assert_eq!(content::source::parse_wall(&wall.to_toml().unwrap(), &[]).as_ref(), Some(wall));
    player.act(LabAction::CallInspector);
    player.act(LabAction::Finish);
}
