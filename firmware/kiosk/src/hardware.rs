//! The faceplate as the kiosk knows it: which parts work, and where their controls stand.

use std::collections::BTreeMap;
use std::time::Duration;

use board::config::{BoardConfig, Rotation};
use board::faceplate::{DialPosition, Event, Faceplate, Lead, MeterBitmap, Part, Post};
use content::MeterFunction;
use ui::MeterFace;

pub const DIAL: [(DialPosition, MeterFunction); 4] = [
    (DialPosition::Vac, MeterFunction::Vac),
    (DialPosition::LoZ, MeterFunction::Loz),
    (DialPosition::Ohms, MeterFunction::Ohms),
    (DialPosition::Clamp, MeterFunction::Clamp),
];

/// One line of the board check.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub part: Part,
    /// What it reads, or why it has failed.
    pub state: Result<String, String>,
}

pub struct Hardware {
    pub config: BoardConfig,
    pub faceplate: Faceplate,
    health: BTreeMap<Part, Result<(), String>>,
    /// The part that failed last, and when.
    pub failure: Option<(Part, Duration)>,
    /// None until the handle has reported where it stands.
    pub handle_on: Option<bool>,
    /// An instructor has given the breaker back to the screen.
    pub handle_ignored: bool,
    /// Red, then black.
    pub leads: [Option<Post>; 2],
    pub dial: Option<MeterFunction>,
    /// Whether START is held, and whether STOP is.
    pub buttons: [bool; 2],
    /// How the picture is turned on the panel.
    pub rotation: Rotation,
}

impl Hardware {
    pub fn open(config: BoardConfig, report: impl Fn(Event) + Send + Sync + 'static) -> Self {
        let faceplate = Faceplate::open(&config, report);
        let handle_on = (!config.has_handle()).then_some(false);
        Self { faceplate, handle_on, health: BTreeMap::new(), ..Self::imagined(config) }
    }

    /// Every part of `config` works, and a script moves the controls.
    pub fn imagined(config: BoardConfig) -> Self {
        Self {
            health: Part::fitted(&config).into_iter().map(|part| (part, Ok(()))).collect(),
            rotation: config.display.rotation.unwrap_or_default(),
            config,
            faceplate: Faceplate::none(),
            failure: None,
            handle_on: Some(false),
            handle_ignored: false,
            leads: [None; 2],
            dial: None,
            buttons: [false; 2],
        }
    }

    pub fn note(&mut self, event: &Event, now: Duration) {
        match *event {
            Event::Handle { on } => self.handle_on = Some(on),
            Event::Lead(lead, post) => self.leads[usize::from(lead == Lead::Black)] = post,
            Event::Dial(position) => self.dial = DIAL.iter().find(|it| it.0 == position).map(|it| it.1),
            Event::Buttons { start, stop } => self.buttons = [start, stop],
            Event::Working(part) => {
                self.health.insert(part, Ok(()));
                self.failure.take_if(|failure| failure.0 == part);
            }
            Event::Failed(part, ref cause) => {
                self.health.insert(part, Err(cause.clone()));
                self.failure = Some((part, now));
                if part == Part::Handle {
                    self.handle_on = None;
                }
            }
        }
    }

    pub fn works(&self, part: Part) -> bool {
        self.health.get(&part) == Some(&Ok(()))
    }

    pub fn failed(&self) -> impl Iterator<Item = Part> {
        self.health.iter().filter(|(_, health)| health.is_err()).map(|(&part, _)| part)
    }

    /// Whether the on-screen breaker only mirrors the handle.
    pub fn handle_rules(&self) -> bool {
        self.works(Part::Handle) && !self.handle_ignored
    }

    pub fn handle_is_on(&self) -> bool {
        self.handle_on == Some(true) && !self.handle_ignored
    }

    /// How many posts the faceplate has, if it has any.
    pub fn posts(&self) -> Option<usize> {
        Some(self.config.post_count()).filter(|&count| count > 0)
    }

    /// With no face, the display is dark.
    pub fn show_meter(&self, face: Option<&MeterFace>) {
        if self.config.oled.is_some() {
            let mut bitmap = MeterBitmap::default();
            let Ok(()) = face.map_or(Ok(()), |face| face.draw(&mut bitmap));
            self.faceplate.show_meter(&bitmap);
        }
    }

    pub fn findings(&self) -> Vec<Finding> {
        let post =
            |lead: Option<Post>| lead.map_or("lifted".to_owned(), |Post(number)| format!("on post {number}"));
        let reads = |part| match part {
            Part::Handle => self.handle_on.map_or("settling", |on| if on { "ON" } else { "OFF" }).to_owned(),
            Part::Probes => format!("red {}, black {}", post(self.leads[0]), post(self.leads[1])),
            Part::Dial => self.dial.map_or("between positions", MeterFunction::symbol).to_owned(),
            Part::Buttons => {
                let [start, stop] = self.buttons.map(|is_held| if is_held { "pressed" } else { "released" });
                format!("START {start}, STOP {stop}")
            }
            Part::Oled => "should show 8888 inside a border".to_owned(),
            Part::Lamp => "should follow the handle, or stay lit without one".to_owned(),
            Part::Coil => "ready".to_owned(),
        };
        self.health
            .iter()
            .map(|(&part, health)| Finding { part, state: health.clone().map(|()| reads(part)) })
            .collect()
    }

    /// Exercises every part for the board check.
    pub fn exercise(&self) {
        self.faceplate.scan_probes(true);
        self.faceplate.set_lamp(self.handle_on == Some(true) || !self.config.has_handle());
        let mut bitmap = MeterBitmap::default();
        let Ok(()) = MeterFace::draw_test_pattern(&mut bitmap);
        self.faceplate.show_meter(&bitmap);
    }
}
