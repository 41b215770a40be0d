//! A level that the program makes, where an author wrote none.

use content::{Activity, Game, Level, LevelId, Phase, Scene, Tier};

/// With no title yet.
pub fn one_phase(id: LevelId, game: Game, scene: Scene, activity: Activity) -> Level {
    Level {
        id,
        game,
        title: String::new(),
        tier: Tier::Medium,
        badge: String::new(),
        tutorial: false,
        bonus: false,
        practice: false,
        skills: Vec::new(),
        teaches: String::new(),
        call: None,
        story: None,
        race: None,
        pools: Vec::new(),
        drawings: Default::default(),
        reference: Vec::new(),
        phases: vec![Phase::new(scene, activity)],
        variations: Vec::new(),
    }
}
