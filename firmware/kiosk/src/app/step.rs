//! The step function. A finger, a mouse, the breaker handle and a script all arrive here as an [`Input`]
//! with the time; the rules answer, effects are carried out, and the screen is updated.

use std::time::Duration;

use board::speaker::Cue;
use board::touch::{Contact, Gesture};
use game::Event;
use ui::screens::{PointerPhase, Screen};
use ui::{Point, Vec2};
use words::finding;

use super::jobs::Order;
use super::last_press::LastPress;
use super::presence::{DEMONSTRATED, Due};
use super::{Input, Kiosk, faceplate};
use crate::model::entry::Keystroke;
use crate::model::geometry::Geometry;
use crate::model::intent::Intent;
use crate::model::job::Purpose;
use crate::player::{Pace, Player};

impl Kiosk {
    pub fn step(&mut self, now: Duration, input: Input) {
        self.now = now;
        self.follow_speech(&input);
        self.session.tick(&self.parts, now);
        if let Some(order) = self.session.unseal_exam(&self.parts.saves) {
            let started = order.and_then(|order| self.begin(order));
            self.report(started);
        }
        self.parts.hardware.handle_ignored = self.parts.saves.settings().screen_breaker;
        let input = if self.presence.is_playing() { input } else { self.note_presence(input) };
        let input = if self.holds_button(&input) { Input::Tick } else { input };
        match input {
            Input::Tick => {}
            Input::Key(key) => self.hear_key(key),
            Input::Touch(touch) if self.last_press.drops(touch, self.display.scale(), now) => {}
            Input::Touch(touch) => {
                for gesture in self.gestures.feed(now, touch) {
                    self.gesture(gesture);
                }
                if touch.contact == Contact::Down
                    && self.gestures.can_pinch()
                    && let Some(canvas) = self.circuit_canvas()
                {
                    canvas.expect_pinch();
                }
            }
            Input::FingerLost(finger) => {
                self.last_press = LastPress::default();
                if let Some(gesture) = self.gestures.lose(finger) {
                    self.gesture(gesture);
                }
            }
            Input::Hover(at) => self.gesture(Gesture::Pointer(Contact::Move, at)),
            Input::Wheel { at, factor } => {
                self.gesture(Gesture::Pinch { center: at, factor, slide: (0.0, 0.0) })
            }
            Input::Resize(size) => self.display.resize(size),
            Input::Board(event) => faceplate::hear(&event, &mut self.session, &mut self.parts, now),
        }
        if !self.presence.is_attracting() {
            self.faceplate.sync(&mut self.session, self.navigation.lobby(), &self.parts, now);
        }
        self.present();
        if self.narrate() {
            self.present();
        }
    }

    /// Notes that somebody is here. The touch that stops a demonstration does nothing else.
    fn note_presence(&mut self, input: Input) -> Input {
        self.check_idle();
        let stops_it = input.is_someone() && self.presence.is_attracting();
        if input.is_someone() {
            self.presence.notice_someone(self.now);
        }
        if stops_it {
            self.clear_the_screen();
        }
        match input {
            Input::Touch(touch) if self.presence.swallows(touch, stops_it) => Input::Tick,
            Input::Hover(_) | Input::Wheel { .. } if self.presence.is_attracting() => Input::Tick,
            input => input,
        }
    }

    /// A finger on a push button is no part of any gesture, so that several can be held,
    /// and another finger can work the meter meanwhile. Says whether this input was such a finger's.
    fn holds_button(&mut self, input: &Input) -> bool {
        let (finger, contact, at) = match *input {
            Input::Touch(touch) => (touch.finger, touch.contact, touch.at),
            Input::FingerLost(finger) => (finger, Contact::Up, (0.0, 0.0)),
            _ => return false,
        };
        let is_in_reach = self.screen() == Screen::Lab;
        let Some(job) = self.session.job_mut() else { return false };
        let Geometry { canvas, scale, .. } = Geometry::of(&self.display);
        let at = Point::new(at.0 / scale, at.1 / scale - canvas.y0);
        let was_holding = job.is_holding(finger);
        let action = match contact {
            Contact::Down if is_in_reach && !was_holding && self.magnifier.shows(at) => {
                job.hold(finger, self.magnifier.to_canvas(at), canvas.height())
            }
            Contact::Up => job.let_go(finger),
            Contact::Down | Contact::Move => None,
        };
        let is_holding = was_holding || job.is_holding(finger);
        if let Some(action) = action {
            self.session.update(Event::Play(action.into()), &self.parts, self.now);
        }
        is_holding
    }

    fn gesture(&mut self, gesture: Gesture) {
        let scale = self.display.scale();
        let logical = |(x, y): (f64, f64)| Point::new(x / scale, y / scale);
        match gesture {
            Gesture::Pointer(Contact::Down, at) => self.display.pointer(PointerPhase::Press, logical(at)),
            Gesture::Pointer(Contact::Move, at) => self.display.pointer(PointerPhase::Move, logical(at)),
            Gesture::Pointer(Contact::Up, at) => self.display.pointer(PointerPhase::Release, logical(at)),
            Gesture::Cancel => self.display.pointer(PointerPhase::Cancel, Point::ZERO),
            Gesture::Pinch { center, factor, slide } => {
                let (mut area, center) = (Geometry::of(&self.display).canvas, logical(center));
                if self.screen() == Screen::Lab {
                    area.x0 = 0.0;
                }
                if area.contains(center)
                    && let Some(canvas) = self.circuit_canvas()
                {
                    canvas.pinch(center - area.origin().to_vec2(), factor, Vec2::from(slide) / scale);
                }
            }
        }
        while let Ok(intent) = self.intents.try_recv() {
            if !matches!(intent, Intent::Canvas(..)) {
                self.parts.speaker.play(Cue::Tap);
            }
            self.act(intent);
        }
    }

    /// A key of a keyboard or a badge reader.
    fn hear_key(&mut self, key: Keystroke) {
        if self.navigation.entry().is_some() {
            return self.strike(key);
        }
        let letter = if let Keystroke::Letter(letter) = key { Some(letter) } else { None };
        self.badge_reader.hear(letter, self.now);
        if key == Keystroke::Enter
            && self.session.may_be_replaced()
            && let Some(code) = self.badge_reader.take_code()
        {
            match self.parts.saves.roll().by_badge(&code) {
                Some(profile) => self.sign_in(profile.student()),
                None => self.navigation.refuse(finding!("account-unknown-badge"), self.now),
            }
        }
    }

    pub(super) fn idle_deadline(&self) -> Option<Duration> {
        if self.parts.demonstrating { None } else { self.presence.deadline(self.session.patience()) }
    }

    fn check_idle(&mut self) {
        while let Some(deadline) = self.idle_deadline().filter(|&deadline| deadline <= self.now) {
            match self.presence.expire(deadline, self.session.has_something_to_lose()) {
                Due::Warning => self.session.update(Event::Pause, &self.parts, self.now),
                Due::Demonstration { game } => self.demonstrate(game),
                Due::Move { game, mut player } => {
                    let wait = player.play(self).ok().flatten();
                    self.presence.played(game, player, wait, self.now);
                }
            }
        }
    }

    /// Before and after a demonstration: lifts any finger, and signs out.
    fn clear_the_screen(&mut self) {
        self.gestures = Default::default();
        self.display.pointer(PointerPhase::Cancel, Point::ZERO);
        self.sign_out();
        self.set_volume();
    }

    fn demonstrate(&mut self, game: usize) {
        self.clear_the_screen();
        let Some(&chosen) = DEMONSTRATED.get(game) else { return };
        // A technician may be coming back to the update on the screen.
        if self.update_status().is_some() {
            return;
        }
        self.presence.attract(game, None, self.now);
        self.set_volume();
        let levels = self.parts.pack.campaign(chosen).into_iter().filter(|level| !level.tutorial);
        let Some(level) = levels.min_by_key(|level| level.tier).cloned() else { return };
        let player = Box::new(Player::new(level.clone(), Pace::Brisk, None));
        if self.begin(Order { purpose: Purpose::Preview, ..Order::new(level, None) }).is_ok() {
            self.presence.attract(game, Some(player), self.now);
        }
    }
}
