//! A right answer stays up beside its explanation. A script need not read that, and may go straight on.

use game::MiniGame;
use ui::Role;

use crate::app::Kiosk;

/// What a script has done since it last tapped.
#[derive(Default)]
pub struct LastTap {
    name: String,
    has_looked: bool,
}

impl LastTap {
    pub fn look(&mut self) {
        self.has_looked = true;
    }

    /// The taps to make, in turn, for a script that asks for `name`.
    pub fn taps_for(&mut self, name: &str, kiosk: &Kiosk) -> Vec<String> {
        let last = std::mem::replace(self, Self { name: name.to_owned(), has_looked: false });
        if !explains_right_answer(kiosk) || !offers(kiosk, "got-it") || offers(kiosk, name) {
            vec![name.to_owned()]
        } else if last.has_looked && last.name == name {
            // It has read the same question again, so this answer is not meant for the next.
            vec!["got-it".to_owned()]
        } else {
            vec!["got-it".to_owned(), name.to_owned()]
        }
    }
}

fn explains_right_answer(kiosk: &Kiosk) -> bool {
    match kiosk.job().map(|job| &job.run.play().game) {
        Some(MiniGame::Quiz(quiz)) => quiz.explained().is_some_and(|(_, right)| right),
        Some(MiniGame::Cards(cards)) => cards.explained() == Some(true),
        _ => false,
    }
}

fn offers(kiosk: &Kiosk, name: &str) -> bool {
    kiosk.items().iter().any(|item| {
        let is_control = item.enabled && !matches!(item.role, Role::Text { .. } | Role::Image);
        is_control && (item.id.eq_ignore_ascii_case(name) || item.label.eq_ignore_ascii_case(name))
    })
}
