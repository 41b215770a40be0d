use game::{Event, Route, Run};
use slint::ComponentHandle;
use ui::screens::{App, Glyph, Intro, IntroView};
use words::finding;

use super::{Context, Control, clock, fact, phase_title, shown, titles};
use crate::model::intent::{Intent, Outbox};
use crate::model::overlay::Overlay;

pub fn connect(app: &App, outbox: &Outbox) {
    app.global::<Intro>().on_back(outbox.sends(Event::Quit));
}

pub fn show(context: &mut Context<'_>, run: &Run) {
    let (level, screen, is_race) = (run.level(), context.app.global::<Intro>(), run.route() == Route::Race);
    let Some(story) = &level.story else { return };
    let timed = run.play().is_timed();
    let mut facts = vec![
        titles::game(level.game).to_string(),
        words::translated(&level.badge),
        titles::tier(level.tier).to_string(),
    ];
    facts.dedup();
    if is_race {
        if timed {
            facts.push(finding!("intro-clock", time = clock(run.full_clock())).to_string());
        }
        let multiplier = game::score::race_multiplier(level.tier).to_string();
        facts.push(finding!("intro-multiplier", multiplier).to_string());
    }
    screen.set_view(IntroView {
        title: shown(&level.title),
        subtitle: facts.join(" · ").into(),
        art: story.art.as_str().into(),
        text: shown(&story.intro),
    });
    let phase = |(index, limit)| {
        let time =
            if is_race { finding!("intro-par", time = clock(limit)).to_string() } else { clock(limit) };
        fact(phase_title(run, index), if timed { time } else { String::new() })
    };
    screen.set_phases(ui::updated(screen.get_phases(), run.limits().enumerate().map(phase)));
    screen.set_skills(ui::updated(screen.get_skills(), level.skills.iter().map(shown)));
    let keys = [
        Control::new("how-to-play", finding!("key-how-to-play"), Intent::Show(Overlay::HowToPlay))
            .glyph(Glyph::Help),
        Control::new(
            "start",
            if is_race { finding!("intro-start-race") } else { finding!("intro-start") },
            Event::AcceptJob,
        )
        .primary(true),
    ];
    screen.set_keys(context.keys(screen.get_keys(), keys));
}
