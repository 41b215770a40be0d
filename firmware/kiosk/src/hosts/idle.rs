//! Dimming an unused panel, and keeping the touch that wakes it from doing anything else.

use std::time::Duration;

use board::touch::Contact;

pub struct Idle {
    dim_after: Option<Duration>,
    last_used: Duration,
    /// Fingers that landed on a dim screen and have not lifted.
    waking: Vec<u64>,
}

impl Idle {
    pub fn new(dim_after: Option<Duration>) -> Self {
        Self { dim_after, last_used: Duration::ZERO, waking: Vec::new() }
    }

    pub fn is_dim(&self, now: Duration) -> bool {
        self.dim_after.is_some_and(|after| now >= self.last_used + after)
    }

    pub fn wake(&mut self, now: Duration) {
        self.last_used = now;
    }

    /// Whether this touch should reach the game.
    pub fn admits(&mut self, now: Duration, finger: u64, contact: Contact) -> bool {
        if contact == Contact::Down && (self.is_dim(now) || !self.waking.is_empty()) {
            self.waking.push(finger);
        }
        self.wake(now);
        let admitted = !self.waking.contains(&finger);
        if contact == Contact::Up {
            self.forget(finger);
        }
        admitted
    }

    pub fn forget(&mut self, finger: u64) {
        self.waking.retain(|&other| other != finger);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tap_that_wakes_the_screen_does_nothing_else() {
        let (mut idle, at) = (Idle::new(Some(Duration::from_secs(300))), Duration::from_secs);
        assert!(!idle.is_dim(at(299)) && idle.is_dim(at(300)));
        let tap = |idle: &mut Idle, finger| {
            [Contact::Down, Contact::Move, Contact::Up].map(|contact| idle.admits(at(400), finger, contact))
        };
        assert_eq!([tap(&mut idle, 1), tap(&mut idle, 2)], [[false; 3], [true; 3]]);
        assert!(!idle.is_dim(at(699)) && !Idle::new(None).is_dim(at(99_999)));
    }
}
