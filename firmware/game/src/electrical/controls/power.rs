//! The breaker, the buttons and switches, and what time does to timers and to an overloaded motor.

use std::time::Duration;

use circuit::{DeviceId, Protector, Trip, TripCause};
use content::DeviceName;
use words::finding;

use super::job::Work;
use super::{Controls, Standing};
use crate::electrical::live::Throw;
use crate::rules::{Handled, Turn};
use crate::trainer::truth;
use crate::{Cue, Notice, Voice};

/// Of every delayed trip. A Class 10 overload takes up to this long on a locked rotor.
const TRIP_DELAY: Duration = Duration::from_secs(10);
/// As long as each of the sounds that repeat.
const DRONE: Duration = Duration::from_millis(800);

impl Handled for Controls {
    fn find_handle(&mut self, on: bool) {
        self.live.find_handle(on);
        // That can only take the power away, which starts nothing that has to be heard or timed.
        if !self.live.is_energized() {
            self.follow(None, &mut Turn::default());
        }
    }

    fn move_handle(&mut self, on: bool, turn: &mut Turn) {
        let throw = self.live.move_handle(on, turn);
        self.answer(throw, turn);
    }
}

impl Controls {
    pub(super) fn flip(&mut self, turn: &mut Turn) {
        let throw = self.live.flip(turn);
        self.answer(throw, turn);
    }

    fn answer(&mut self, throw: Throw, turn: &mut Turn) {
        let trip = if throw == Throw::Closing { self.live.close(turn) } else { None };
        self.follow(trip, turn);
        if throw == Throw::Locked {
            self.warn(finding!("onsite-lock-holds-breaker"), turn.now);
        }
    }

    fn button(&self, name: &DeviceName) -> Option<DeviceId> {
        self.scheme.netlist.device(name).filter(|(_, device)| device.kind.momentary).map(|(id, _)| id)
    }

    pub(super) fn press(&mut self, name: &DeviceName, turn: &mut Turn) {
        if let Some(id) = self.button(name) {
            let lets_go = self.is_latching && self.live.positions().state(id) != 0;
            self.set_state(id, u8::from(!lets_go), turn);
        }
    }

    pub(super) fn release(&mut self, name: &DeviceName, turn: &mut Turn) {
        if !self.is_latching
            && let Some(id) = self.button(name)
        {
            self.set_state(id, 0, turn);
        }
    }

    pub(super) fn toggle_latch(&mut self, turn: &mut Turn) {
        self.is_latching = !self.is_latching;
        let scheme = self.scheme.clone();
        for name in scheme.job.devices.keys() {
            self.release(name, turn);
        }
    }

    /// A tap on a switch, or on an overload's button.
    pub(super) fn operate(&mut self, name: &DeviceName, turn: &mut Turn) {
        let scheme = self.scheme.clone();
        let Some((id, device)) =
            scheme.netlist.device(name).filter(|(_, it)| it.kind.is_input() && !it.kind.momentary)
        else {
            return;
        };
        if let Work::Trouble(trouble) = &self.work
            && device.kind.is_overload()
            && !trouble.is_repaired
            && self.standing.devices[id.index()].state == 0
        {
            // The answer is the same whether or not it is the fault.
            return if trouble.is_found && trouble.fault().opened == Some(id) {
                self.make_sound(turn)
            } else {
                self.warn(finding!("controls-leave-overload"), turn.now)
            };
        }
        let mut moved = *self.live.positions();
        moved.flip(scheme.sound(), id);
        self.set_state(id, moved.state(id), turn);
    }

    pub(super) fn set_state(&mut self, id: DeviceId, state: u8, turn: &mut Turn) {
        if self.live.positions().state(id) != state {
            turn.play(Cue::WireClick);
            self.is_tried |= self.is_done() && self.live.is_energized();
            let trip = self.live.set_state(id, state, &mut self.timers, turn);
            self.follow(trip, turn);
        }
    }

    pub(super) fn let_time_act(&mut self, turn: &mut Turn) {
        if self.timers.next_due().is_some_and(|due| due <= turn.now) {
            let trip = self.live.expire(&mut self.timers, turn);
            self.follow(trip, turn);
        }
        if self.trips_at.take_if(|&mut due| due <= turn.now).is_some() {
            let first = self.live.delayed_trip();
            let trip = self.live.finish_delay(turn);
            self.follow(trip, turn);
            if let Some(Trip { protector: Protector::Thermal(id), amps, .. }) = first
                && self.scheme.source(id).kind.is_overload()
            {
                let text = finding!(
                    "controls-overload-tripped",
                    name = self.scheme.netlist.title(id),
                    amps = truth::about(amps)
                );
                self.tell(Voice::Trip, text, turn.now);
            }
        }
        if self.sounds_at.take_if(|&mut due| due <= turn.now).is_some() {
            self.sound_drone(turn);
        }
    }

    /// Takes in whatever a change has done. `trip` is what tripped the breaker.
    pub(super) fn follow(&mut self, trip: Option<Trip>, turn: &mut Turn) {
        let standing = self.as_seen(turn.now);
        let before = std::mem::replace(&mut self.standing, standing);
        for cue in self.standing.sounds_since(&before, &self.scheme) {
            turn.play(cue);
        }
        if self.sounds_at.is_none() || self.standing.drone(&self.scheme) != before.drone(&self.scheme) {
            self.sound_drone(turn);
        }
        self.timers.follow(&self.live.wiring().actual().circuit, self.live.positions(), turn.now);
        self.weigh_behavior();
        self.trips_at = self.live.delayed_trip().map(|_| self.trips_at.unwrap_or(turn.now + TRIP_DELAY));
        let has_blown =
            |fuse: &DeviceId| before.devices[fuse.index()].state < self.standing.devices[fuse.index()].state;
        if let Some(trip) = trip {
            self.tripped(trip, turn.now);
        } else if let Some(fuse) = self.scheme.fuse.filter(has_blown) {
            self.closed_on_short += 1;
            turn.play(Cue::BreakerSnap);
            self.tell(
                Voice::Trip,
                finding!("controls-fuse-blew", name = self.scheme.netlist.title(fuse)),
                turn.now,
            );
        }
    }

    /// A trouble call shows no live rungs, and not what was found open.
    pub(super) fn as_seen(&self, now: Duration) -> Standing {
        let mut standing = Standing::of(&self.scheme, &self.live, now);
        if let Work::Trouble(trouble) = &self.work
            && !trouble.is_repaired
        {
            standing.lit_nets.fill(false);
            standing.lit_parts.fill(false);
            if let Some(opened) = trouble.fault().opened {
                standing.devices[opened.index()].state = 0;
            }
        }
        standing
    }

    fn sound_drone(&mut self, turn: &mut Turn) {
        let drone = self.standing.drone(&self.scheme);
        self.sounds_at = drone.map(|_| turn.now + DRONE);
        if let Some(cue) = drone {
            turn.play(cue);
        }
    }

    fn tripped(&mut self, trip: Trip, now: Duration) {
        let amps = truth::about(trip.amps);
        let text = if trip.cause == TripCause::ShortCircuit {
            self.closed_on_short += 1;
            finding!("onsite-tripped-at-once", amps)
        } else {
            finding!("onsite-tripped-after-delay", amps)
        };
        self.notice = Some(Notice::real_trip(text, now));
    }
}
