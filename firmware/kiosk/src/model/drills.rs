//! Practice mode: one phase at a time, with nothing saved.

use content::{Activity, Game, Level, Pack, Phase};

pub struct Drill<'a> {
    pub id: String,
    pub game: Game,

    /// An attempt takes one by its seed.
    pub variants: Vec<(&'a Level, &'a Phase)>,
}

impl Drill<'_> {
    pub fn level(&self, seed: u64) -> Level {
        let count = self.variants.len() as u64;
        let (level, phase) = self.variants[(seed % count) as usize];
        if level.practice {
            return level.clone();
        }
        // Dealt while it is whole, since its other numbers go by the places of its phases.
        let dealt = game::deal(level, seed / count);
        let phases = level.phases.iter().zip(dealt.phases).filter(|(it, _)| std::ptr::eq(*it, phase));
        Level { practice: true, call: None, story: None, phases: phases.map(|it| it.1).collect(), ..dealt }
    }
}

/// Game by game: a drill for each kind of phase but circuits and walls, then the practice levels.
pub fn all(pack: &Pack) -> Vec<Drill<'_>> {
    let mut drills: Vec<Drill<'_>> = Vec::new();
    for &game in Game::ALL {
        let levels = || pack.levels.iter().filter(move |level| level.game == game);
        let phases =
            levels().filter(|it| !it.practice).flat_map(|it| it.phases.iter().map(move |phase| (it, phase)));
        for (level, phase) in phases.filter(|(_, phase)| {
            !matches!(phase.activity, Activity::Circuit(_) | Activity::Lab(_) | Activity::Controls(_))
        }) {
            let (kind, variant) = (phase.activity.keyword(), (level, phase));
            let is_of_kind = |drill: &Drill<'_>| {
                drill
                    .variants
                    .iter()
                    .any(|(level, phase)| !level.practice && phase.activity.keyword() == kind)
            };
            if let Some(drill) = drills.iter_mut().find(|drill| drill.game == game && is_of_kind(drill)) {
                drill.variants.push(variant);
                continue;
            }
            // Only the first game with a kind of phase has it under the plain name.
            let is_shared = drills.iter().any(is_of_kind);
            let suffix = if is_shared { format!("-{game}") } else { String::new() };
            let id = format!("practice-{kind}{suffix}");
            drills.push(Drill { id, game, variants: vec![variant] });
        }
        drills.extend(levels().filter(|level| level.practice).map(|level| Drill {
            id: level.id.to_string(),
            game,

            variants: vec![(level, &level.phases[0])],
        }));
    }
    drills
}
