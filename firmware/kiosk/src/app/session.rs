//! Who is at the kiosk: signing in and out.

use std::time::Duration;

use records::{Edit, PinHolder, Student};

use super::Kiosk;
use super::idle::Presence;
use crate::model::campaign::Campaign;
use crate::model::entry::{Keystroke, Question};
use crate::model::job::Job;
use crate::model::lobby::Lobby;

/// A badge reader types faster than this, so what came before a longer gap was something else.
const BADGE_GAP: Duration = Duration::from_secs(1);
const LONGEST_BADGE: usize = 200;

impl Kiosk {
    pub(super) fn has_pin(&self) -> bool {
        self.parts.saves.lab().has_pin(PinHolder::Instructor)
    }

    pub(super) fn has_class(&self) -> bool {
        !self.parts.demonstrating && !self.parts.saves.lab().class(None).is_empty()
    }

    /// Leaves nothing of whoever was here.
    pub(super) fn sign_out(&mut self) {
        self.become_student(Student::Guest);
        self.lobby = if self.has_class() { Lobby::SignIn } else { Lobby::Menu };
    }

    pub(super) fn become_student(&mut self, student: Student) {
        (self.student, self.lobby, self.game) = (student, Lobby::Menu, content::Game::CircuitBreaker);
        (self.job, self.sealed, self.entry, self.desk) = (None, None, None, None);
        self.dealt.clear();
        if student != Student::Guest {
            self.keep_levels_open();
        }
        self.parts.sync.iter().filter(|_| student != Student::Guest).for_each(|sync| sync.fetch(student));
    }

    /// A pack's order of play is forgotten two updates later, and what it opened must not be.
    pub(super) fn keep_levels_open(&self) {
        if self.parts.edition.installed.is_none() {
            return;
        }
        let (progress, mut levels) = (self.parts.saves.progress(self.student), Vec::new());
        for &game in content::Game::ALL {
            levels.extend(Campaign::new(&self.parts.pack, game, &progress, Default::default()).frontier());
        }
        // It is refused only for a student who has just been erased.
        let _ = self.parts.saves.edit(Edit::Reached(self.student, levels));
    }

    pub(super) fn sign_in(&mut self, student: Student) {
        (self.presence, self.flash) = (Presence::Here { last_seen: self.now }, None);
        match student {
            Student::Id(id) if self.parts.saves.lab().has_pin(PinHolder::Student(id)) => {
                self.sign_out();
                self.ask(Question::Pin(PinHolder::Student(id)));
            }
            _ => self.become_student(student),
        }
    }

    pub(super) fn go_back(&mut self) {
        if self.entry.take().is_none() {
            match self.lobby.parent(self.desk.is_some(), self.has_pin()) {
                Some(parent) => self.lobby = parent,
                None => self.sign_out(),
            }
        }
    }

    /// The one gate to the instructor's screens. It also signs out a student who has left the roster.
    pub(super) fn keep_the_door(&mut self) {
        let needs_instructor = self.lobby.needs_instructor(self.has_pin());
        self.desk.take_if(|_| !needs_instructor && self.lobby != Lobby::About);
        let is_gone = matches!(self.student, Student::Id(id) if !self.parts.saves.lab().is_enrolled(id));
        if self.job.is_none() && (is_gone || (needs_instructor && self.desk.is_none())) {
            self.sign_out();
        }
    }

    /// A key of a keyboard or a badge reader.
    pub(super) fn hear_key(&mut self, key: Keystroke) {
        if self.entry.is_some() {
            return self.strike(key);
        }
        let (typed, last_at) = &mut self.badge;
        if self.now > std::mem::replace(last_at, self.now) + BADGE_GAP {
            typed.clear();
        }
        match key {
            Keystroke::Letter(letter) if typed.len() < LONGEST_BADGE => typed.push(letter),
            Keystroke::Enter
                if !typed.is_empty() && self.job.as_ref().is_none_or(Job::is_over) && self.desk.is_none() =>
            {
                match self.parts.saves.lab().by_badge(&std::mem::take(typed)) {
                    Some(profile) => self.sign_in(profile.student()),
                    None => self.flash = Some(("That badge is not on the roster.".into(), self.now)),
                }
            }
            _ => {}
        }
    }
}
