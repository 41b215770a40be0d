//! How a run moves from one stage to the next, on each route.

use words::finding;

use super::{Run, Setup};
use crate::machine::Step;
use crate::rules::Turn;
use crate::{Cap, Cue, Effect, Note, PhaseResult, Route, Stage};

impl Run {
    pub(super) fn start_over(&mut self, step: Step, turn: &mut Turn) {
        let seed = fastrand::Rng::with_seed(self.setup.seed).u32(..).into();
        let has_seen_faults = self.route() == Route::Field && self.has_scored_move();
        let setup = Setup { seed, seen_before: self.setup.seen_before || has_seen_faults, ..self.setup };
        if self.stage.after(step).is_some()
            && let Ok(fresh) = Self::new(self.undealt.clone(), setup, self.now)
        {
            *self = fresh;
            if self.is_ringing() {
                turn.play(Cue::PhoneRing);
            }
        }
    }

    pub(super) fn accept(&mut self, turn: &mut Turn) {
        match self.route() {
            _ if self.stage != Stage::LevelIntro => {}
            Route::Walk => drop(self.take(Step::Walk)),
            Route::Race => self.count_down(Step::StartRace, turn),
            Route::Field | Route::Lab => self.begin_phase(Step::StartWork),
            Route::Call | Route::Drill => drop(self.take(Step::AcceptJob)),
        }
    }

    fn count_down(&mut self, step: Step, turn: &mut Turn) {
        self.take(step);
        turn.play(Cue::CountdownTick);
    }

    pub(super) fn proceed(&mut self, turn: &mut Turn) {
        match self.stage {
            Stage::Dispatch if self.conversation.proceed() => drop(self.take(Step::HeadToJob)),
            Stage::PhaseIntro if self.route() == Route::Race => self.begin_phase(Step::BeginStation),
            Stage::PhaseIntro => self.count_down(Step::BeginCountdown, turn),
            Stage::PhaseComplete => self.advance(turn),
            _ => {}
        }
    }

    /// Whether the phase that has just ended was the last to be played.
    fn is_over(&self) -> bool {
        self.phase + 1 == self.plays.len() || (self.route() == Route::Race && self.play().time_left.is_zero())
    }

    fn advance(&mut self, turn: &mut Turn) {
        if self.is_over() {
            self.take(Step::Advance { more_phases: false });
            return turn.play(Cue::JobDone);
        }
        let (route, clock) = (self.route(), self.play().time_left);
        self.take(if route == Route::Walk { Step::Walk } else { Step::Advance { more_phases: true } });
        self.phase += 1;
        if route == Route::Race {
            self.plays[self.phase].time_left = clock;
        }
    }

    /// As if the phase in play ended now.
    pub(super) fn phase_result(&self) -> PhaseResult {
        let mut result = self.play().result(self.phase);
        if self.setup.seen_before {
            result.caps.push(Cap::SeenBefore);
        }
        result
    }

    fn write_off_unreached(&mut self) {
        for (phase, play) in self.plays.iter().enumerate().skip(self.phase + 1) {
            let notes = vec![Note::remark(finding!("race-not-reached", number = phase + 1))];
            let base = PhaseResult { phase, limit: play.limit, timed_out: true, notes, ..Default::default() };
            self.results.push(PhaseResult { tally: play.tally(), caps: vec![Cap::ScoredNothing], ..base });
        }
    }

    pub(super) fn begin_phase(&mut self, step: Step) {
        self.take(step);
        if let Some(mode) = self.plays[self.phase].handled() {
            mode.find_handle(self.setup.handle_on);
            self.in_walkthrough = self.setup.offer_walkthrough;
        }
    }

    /// Charges penalties, and ends the phase if it is done or out of time.
    pub(super) fn settle(&mut self, turn: &mut Turn) {
        let play = &mut self.plays[self.phase];
        play.charge(turn);
        let out_of_time = play.time_left.is_zero();
        if (std::mem::take(&mut turn.finished) || out_of_time) && self.take(Step::Complete) {
            self.results.push(self.phase_result());
            if out_of_time {
                turn.play(Cue::TimeUp);
            }
            // Neither walking away from the last card nor a power cut there may undo the run.
            if self.is_over() {
                self.write_off_unreached();
                turn.effects.push(Effect::Save);
            }
        }
    }
}
