//! The sound effects, each a short table of notes. The tuneful ones are in C, as the music is.

use super::synth::Note;
use super::synth::Wave::{Buzz, Noise, Sine, Warm};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Tap,
    WireClick,
    WirePull,
    BreakerSnap,
    Trip,
    PowerOn,
    ContinuityBeep,
    CountdownTick,
    CountdownGo,
    Right,
    Wrong,
    PhoneRing,
    JobDone,
    TimeUp,
    PullIn,
    DropOut,
    SpinUp,
    Coast,
    Hum,
    Chatter,
    DingDong,
    Ding,
    Horn,
}

impl Cue {
    pub const ALL: [Self; 23] = [
        Self::Tap,
        Self::WireClick,
        Self::WirePull,
        Self::BreakerSnap,
        Self::Trip,
        Self::PowerOn,
        Self::ContinuityBeep,
        Self::CountdownTick,
        Self::CountdownGo,
        Self::Right,
        Self::Wrong,
        Self::PhoneRing,
        Self::JobDone,
        Self::TimeUp,
        Self::PullIn,
        Self::DropOut,
        Self::SpinUp,
        Self::Coast,
        Self::Hum,
        Self::Chatter,
        Self::DingDong,
        Self::Ding,
        Self::Horn,
    ];

    pub(super) fn notes(self) -> &'static [Note] {
        match self {
            Self::Tap => TAP,
            Self::WireClick => WIRE_CLICK,
            Self::WirePull => WIRE_PULL,
            Self::BreakerSnap => BREAKER_SNAP,
            Self::Trip => TRIP,
            Self::PowerOn => POWER_ON,
            Self::ContinuityBeep => CONTINUITY_BEEP,
            Self::CountdownTick => COUNTDOWN_TICK,
            Self::CountdownGo => COUNTDOWN_GO,
            Self::Right => RIGHT,
            Self::Wrong => WRONG,
            Self::PhoneRing => PHONE_RING,
            Self::JobDone => JOB_DONE,
            Self::TimeUp => TIME_UP,
            Self::PullIn => PULL_IN,
            Self::DropOut => DROP_OUT,
            Self::SpinUp => SPIN_UP,
            Self::Coast => COAST,
            Self::Hum => HUM,
            Self::Chatter => CHATTER,
            Self::DingDong => DING_DONG,
            Self::Ding => DING,
            Self::Horn => HORN,
        }
    }
}

const A3: f32 = 220.0;
const C4: f32 = 261.63;
const E4: f32 = 329.63;
const G4: f32 = 392.0;
const A4: f32 = 440.0;
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const C6: f32 = 1046.5;
const E6: f32 = 1318.51;
const G6: f32 = 1567.98;

/// Iron on 60 Hz mains hums at twice that, and an arc strikes twice a cycle.
const MAINS_HUM: f32 = 120.0;

const TAP: &[Note] = &[Note::struck(Sine, 900.0, 0.06, 0.28).gliding_to(700.0)];

/// The conductor meets the terminal, then seats.
const WIRE_CLICK: &[Note] = &[
    Note::struck(Noise, 9000.0, 0.02, 0.3),
    Note::struck(Sine, 2100.0, 0.05, 0.28).at(0.03),
    Note::struck(Sine, 620.0, 0.07, 0.25).at(0.03),
];

const WIRE_PULL: &[Note] = &[
    Note::held(Noise, 7000.0, 0.09, 0.14).gliding_to(2500.0).fading(0.03, 0.04),
    Note::struck(Sine, 640.0, 0.11, 0.32).gliding_to(280.0).at(0.06),
];

/// The spring loads, then throws the contacts over.
const BREAKER_SNAP: &[Note] = &[
    Note::struck(Noise, 5000.0, 0.02, 0.15),
    Note::struck(Noise, 8000.0, 0.06, 0.42).at(0.025),
    Note::struck(Sine, 1350.0, 0.05, 0.16).at(0.025),
    Note::struck(Warm, 230.0, 0.13, 0.4).gliding_to(130.0).at(0.025),
];

/// The arc, the pop of the breaker letting go, and the last sparks.
const TRIP: &[Note] = &[
    Note::held(Buzz, MAINS_HUM, 0.2, 0.42),
    Note::held(Buzz, 2600.0, 0.18, 0.2).gliding_to(300.0),
    Note::held(Noise, 14_000.0, 0.2, 0.3),
    Note::struck(Noise, 6000.0, 0.3, 0.7).gliding_to(900.0).at(0.21),
    Note::struck(Warm, 260.0, 0.35, 0.6).gliding_to(50.0).at(0.21),
    Note::struck(Noise, 12_000.0, 0.03, 0.3).at(0.41),
    Note::struck(Noise, 10_000.0, 0.02, 0.2).at(0.5),
    Note::struck(Noise, 13_000.0, 0.02, 0.12).at(0.64),
];

const POWER_ON: &[Note] = &[
    Note::held(Warm, MAINS_HUM, 0.8, 0.2).fading(0.02, 0.5),
    Note::held(Sine, 3.0 * MAINS_HUM, 0.6, 0.04).fading(0.08, 0.4),
    Note::struck(Warm, C5, 0.9, 0.24).at(0.22),
    Note::struck(Warm, E5, 0.9, 0.24).at(0.34),
    Note::struck(Warm, G5, 1.0, 0.24).at(0.46),
    Note::struck(Warm, C6, 1.4, 0.28).at(0.58),
    Note::struck(Sine, E6, 1.2, 0.1).at(0.7),
    Note::struck(Sine, G6, 1.2, 0.07).at(0.76),
];

const CONTINUITY_BEEP: &[Note] = &[Note::held(Sine, 2000.0, 0.3, 0.2)];

const COUNTDOWN_TICK: &[Note] = &[Note::struck(Warm, G4, 0.3, 0.45)];

const COUNTDOWN_GO: &[Note] = &[Note::struck(Warm, C5, 0.7, 0.3), Note::struck(Warm, G5, 0.7, 0.3)];

const RIGHT: &[Note] = &[Note::struck(Warm, G5, 0.25, 0.3), Note::struck(Warm, C6, 0.45, 0.3).at(0.08)];

/// Low and soft: a student will hear it often, with classmates listening.
const WRONG: &[Note] = &[
    Note::held(Warm, C4, 0.11, 0.26).fading(0.008, 0.04),
    Note::held(Warm, A3, 0.22, 0.26).fading(0.008, 0.15).at(0.12),
];

/// Two bursts of a desk phone's warble.
const PHONE_RING: &[Note] = &{
    const CHIRP: f32 = 0.055;
    let mut notes = [Note::held(Warm, C6, CHIRP, 0.2); 14];
    let mut index = 0;
    while index < notes.len() {
        let hz = if index % 2 == 0 { C6 } else { E6 };
        let pause = if index < notes.len() / 2 { 0.0 } else { 0.22 };
        notes[index] = Note::held(Warm, hz, CHIRP, 0.2).at(index as f32 * CHIRP + pause);
        index += 1;
    }
    notes
};

const JOB_DONE: &[Note] = &[
    Note::struck(Warm, G4, 0.35, 0.3),
    Note::struck(Warm, C5, 0.35, 0.3).at(0.13),
    Note::struck(Warm, E5, 0.35, 0.3).at(0.26),
    Note::struck(Warm, G5, 0.5, 0.3).at(0.39),
    Note::struck(Warm, E5, 0.3, 0.24).at(0.65),
    Note::struck(Warm, C4, 1.4, 0.16).at(0.78),
    Note::struck(Warm, E5, 1.4, 0.14).at(0.78),
    Note::struck(Warm, G5, 1.4, 0.14).at(0.78),
    Note::struck(Warm, C6, 1.4, 0.22).at(0.78),
];

const TIME_UP: &[Note] = &[
    Note::held(Warm, A4, 0.18, 0.3).fading(0.006, 0.05),
    Note::held(Warm, E4, 0.18, 0.3).fading(0.006, 0.05).at(0.22),
    Note::held(Warm, A3, 0.6, 0.34).fading(0.006, 0.45).at(0.44),
];

/// A contactor's armature slams home, and its contacts bounce.
const PULL_IN: &[Note] = &[
    Note::struck(Noise, 4000.0, 0.05, 0.36),
    Note::struck(Warm, 170.0, 0.16, 0.42).gliding_to(90.0),
    Note::struck(Noise, 7000.0, 0.02, 0.16).at(0.035),
];

/// Its springs throw it back, which is lighter.
const DROP_OUT: &[Note] =
    &[Note::struck(Noise, 6000.0, 0.04, 0.28), Note::struck(Warm, 300.0, 0.1, 0.34).gliding_to(210.0)];

const SPIN_UP: &[Note] = &[
    Note::held(Warm, MAINS_HUM, 0.5, 0.16).fading(0.01, 0.4),
    Note::held(Warm, 70.0, 0.7, 0.14).gliding_to(360.0).fading(0.05, 0.03),
    Note::held(Warm, 360.0, 1.1, 0.14).fading(0.03, 1.0).at(0.67),
    Note::held(Noise, 500.0, 1.7, 0.06).gliding_to(2500.0).fading(0.5, 1.0),
];

const COAST: &[Note] = &[
    Note::held(Warm, 360.0, 1.9, 0.18).gliding_to(60.0).fading(0.01, 1.6),
    Note::held(Noise, 2500.0, 1.5, 0.05).gliding_to(400.0).fading(0.01, 1.3),
];

/// This and the next two are played again every 0.8 s, for as long as their cause lasts.
const HUM: &[Note] = &[
    Note::held(Warm, MAINS_HUM, 0.83, 0.2).fading(0.015, 0.03),
    Note::held(Buzz, MAINS_HUM, 0.83, 0.08).fading(0.015, 0.03),
];

const CHATTER: &[Note] = &[Note::held(Buzz, 25.0, 0.81, 0.28), Note::held(Buzz, 4.0 * MAINS_HUM, 0.81, 0.04)];

const HORN: &[Note] = &[Note::held(Buzz, 350.0, 0.81, 0.16), Note::held(Buzz, A4, 0.81, 0.12)];

const DING: &[Note] = &[Note::struck(Warm, E5, 1.2, 0.34)];

const DING_DONG: &[Note] = &[Note::struck(Warm, E5, 1.0, 0.34), Note::struck(Warm, C5, 1.5, 0.34).at(0.4)];
