//! Reads the screen and the meter aloud, and holds the job's clock meanwhile. Anything that the student does
//! ends the speech first, so nothing is ever done on stopped time.

use std::collections::HashSet;
use std::time::Duration;

use board::speech::{Silence, Utterance};
use board::touch::{Contact, Touch};
use game::Event;
use records::Aid;
use words::{Finding, finding};

use super::{Input, Kiosk};
use crate::model::narration;
use crate::screens::Shown;

/// How often the kiosk looks at whether the engine has finished.
const GLANCE: Duration = Duration::from_millis(100);
/// On virtual time. It is about the engine's pace.
const TIME_A_LETTER: Duration = Duration::from_millis(70);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Screen,
    Meter,
    SwitchedOn,
}

enum Voice {
    Engine(Utterance),
    Imagined { text: String, until: Duration },
}

struct Saying {
    topic: Topic,
    voice: Voice,
    on: Shown,
    holds_clock: bool,
}

#[derive(Default)]
pub struct Narrator {
    saying: Option<Saying>,
    asked_for: Option<Topic>,
    /// The latest press ended a reading of the screen, so if it is on the key it starts no other.
    press_stopped_it: bool,
    /// When the last reading that was noticed came to rest.
    settled_at: Option<Duration>,
    /// In this job.
    heard: HashSet<String>,
    /// Until the student asks again, the meter is not read.
    has_failed: bool,
}

impl Narrator {
    pub fn ask_for(&mut self, topic: Topic) {
        if topic != Topic::Screen || !self.press_stopped_it {
            self.asked_for = Some(topic);
        }
    }

    pub fn is_reading_screen(&self) -> bool {
        self.saying.as_ref().is_some_and(|saying| saying.topic == Topic::Screen)
    }

    pub fn begin_job(&mut self) {
        self.heard.clear();
    }

    /// Says whether any of these lines is new. A clock or a score that has moved does not make a screen new.
    fn note_heard(&mut self, topic: Topic, lines: &[String]) -> bool {
        let before = self.heard.len();
        for line in lines {
            self.heard.insert(if topic == Topic::Meter {
                line.clone()
            } else {
                line.replace(char::is_numeric, "")
            });
        }
        self.heard.len() > before
    }
}

impl Kiosk {
    /// What is being said on virtual time.
    pub fn speaking(&self) -> Option<&str> {
        match &self.narrator.saying.as_ref()?.voice {
            Voice::Imagined { text, .. } => Some(text),
            Voice::Engine(_) => None,
        }
    }

    pub(super) fn speech_deadline(&self) -> Option<Duration> {
        self.narrator.saying.as_ref().map(|_| self.now + GLANCE)
    }

    /// At the start of a step, ends speech that has finished or that `input` interrupts.
    pub(super) fn follow_speech(&mut self, input: &Input) {
        if let Some(saying) = &self.narrator.saying {
            let (heard_until, outcome) = match &saying.voice {
                Voice::Engine(utterance) => (self.now, utterance.outcome()),
                &Voice::Imagined { until, .. } => {
                    (until.min(self.now), (until <= self.now).then_some(Ok(())))
                }
            };
            // Somebody who is listening has not walked away.
            self.presence.notice_someone(heard_until);
            if let Some(Err(silence)) = outcome {
                self.give_up(saying.topic, reason_for(silence));
            }
            if outcome.is_some() {
                self.end_speech(heard_until);
            }
        }
        if matches!(input, Input::Touch(Touch { contact: Contact::Down, .. })) {
            self.narrator.press_stopped_it = self.narrator.is_reading_screen();
        }
        if input.is_someone() || matches!(input, Input::Wheel { .. }) {
            self.end_speech(self.now);
        }
    }

    /// Once the screen has been filled, begins any speech that is due. Says whether the screen must change.
    pub(super) fn narrate(&mut self) -> bool {
        let mut has_changed = false;
        if self.narrator.saying.as_ref().is_some_and(|saying| saying.on != self.navigation.shown()) {
            self.end_speech(self.now);
            has_changed = true;
        }
        if self.is_out_of_listening_time()
            && let Some(saying) = self.narrator.saying.as_mut().filter(|saying| saying.holds_clock)
        {
            saying.holds_clock = false;
            if saying.topic == Topic::Screen {
                self.navigation.refuse(finding!("aloud-clock-runs"), self.now);
            }
            has_changed = true;
        }
        let (topic, lines) = match (self.narrator.asked_for.take(), self.newly_settled_reading()) {
            (Some(Topic::Screen), _) => (Topic::Screen, self.lines_on_screen()),
            (Some(topic), _) => (topic, vec![finding!("aloud-is-on").to_string()]),
            (None, Some(reading)) => (Topic::Meter, vec![reading]),
            (None, None) => return has_changed,
        };
        self.say(topic, lines);
        true
    }

    pub fn lines_on_screen(&self) -> Vec<String> {
        let mut on_canvas = self.job().and_then(|job| job.canvas_items(self.screen())).unwrap_or_default();
        on_canvas.retain(narration::is_lettered);
        let on_drawings =
            self.job().map(|job| narration::on_drawings(job, self.screen(), self.navigation.page()));
        narration::lines(&self.display.items(on_canvas), on_drawings.unwrap_or_default(), self.is_typing())
    }

    fn newly_settled_reading(&mut self) -> Option<String> {
        let live = self.session.job()?.run.play().workbench()?.live();
        let (meter, narrator) = (live.meter(), &mut self.narrator);
        let is_new = std::mem::replace(&mut narrator.settled_at, meter.settled_at) != meter.settled_at;
        let is_free = !narrator.has_failed && !narrator.is_reading_screen() && !self.presence.is_attracting();
        if !(is_new && is_free && self.run()?.clock_is_running() && self.preferences().has(Aid::ReadAloud)) {
            return None;
        }
        // The log has both ends of a reading that wanders.
        match meter.log.last() {
            Some(entry) if meter.logged_at == Some(meter.settled_at?) => Some(entry.display()),
            Some(_) | None => Some(live.reading(self.now).ok()??.to_string()),
        }
    }

    fn is_on_the_clock(&self) -> bool {
        self.run().is_some_and(|run| run.clock_is_running() && run.play().is_timed())
    }

    fn is_out_of_listening_time(&self) -> bool {
        self.is_on_the_clock() && self.run().is_some_and(|run| run.play().listening_left().is_zero())
    }

    fn say(&mut self, topic: Topic, mut lines: Vec<String>) {
        self.end_speech(self.now);
        let settings = self.parts.saves.settings();
        if settings.muted || settings.volume == 0 {
            return self.give_up(topic, finding!("aloud-muted"));
        }
        if self.parts.speech.is_some() && !board::speaker::Speaker::HAS_SOUND {
            return self.give_up(topic, reason_for(Silence::NoSpeaker));
        }
        self.narrator.has_failed = false;
        let is_exam = self.is_on_the_clock() && self.job().is_some_and(|job| job.sitting.is_some());
        let warning = if self.is_out_of_listening_time() {
            Some(finding!("aloud-clock-runs"))
        } else if is_exam && !self.narrator.note_heard(topic, &lines) {
            Some(finding!("aloud-heard-before"))
        } else {
            None
        };
        if let (Some(warning), Topic::Screen) = (&warning, topic) {
            lines.retain(|line| *line != warning.to_string());
            lines.insert(0, warning.to_string());
            self.navigation.refuse(warning.clone(), self.now);
        }
        let language = self.parts.languages.find(&words::language_tag());
        let write = move || words::in_language(language, || narration::script(&lines));
        let voice = match &self.parts.speech {
            Some(speech) => Voice::Engine(speech.say(write)),
            None => {
                let text = write().text;
                Voice::Imagined { until: self.now + TIME_A_LETTER * text.chars().count() as u32, text }
            }
        };
        let holds_clock = warning.is_none();
        self.session.update(Event::Listen { on: holds_clock }, &self.parts, self.now);
        self.narrator.saying = Some(Saying { topic, voice, on: self.navigation.shown(), holds_clock });
    }

    /// A reading was not asked for, so its failure interrupts nobody.
    fn give_up(&mut self, topic: Topic, reason: Finding) {
        self.narrator.has_failed = reason != finding!("aloud-muted");
        if topic != Topic::Meter {
            self.navigation.refuse(reason, self.now);
        }
    }

    fn end_speech(&mut self, at: Duration) {
        if self.narrator.saying.take().is_some() {
            self.session.update(Event::Listen { on: false }, &self.parts, at);
        }
    }
}

fn reason_for(silence: Silence) -> Finding {
    match silence {
        Silence::NoEngine => finding!("aloud-no-engine"),
        Silence::EngineFailed => finding!("aloud-engine-failed"),
        Silence::NoSpeaker => finding!("aloud-no-speaker"),
    }
}
