//! Puts a job's symptoms into a customer's words.

use circuit::{Device, DeviceId, Load, Purpose};

use super::code::Dice;
use super::site::Site;
use super::symptoms::{Symptom, Trouble};

/// What is known of one branch before any reading.
#[derive(Clone, Default)]
pub(super) struct Report {
    pub symptoms: Vec<Symptom>,
    /// A home inspector failed it, for a fault that has no symptom.
    pub flagged: bool,
}

pub(super) fn words(site: &Site, reports: &[Report], dice: &mut Dice) -> String {
    let mut speaker = Speaker { site, dice, sentences: Vec::new() };
    let troubled = reports.iter().any(|report| !report.symptoms.is_empty());
    if troubled {
        speaker.say(
            "",
            &[
                "Thanks for coming out.",
                "This started a few days ago.",
                "I hope you can sort this out.",
                "Somebody else worked on this last.",
                "We have put up with this all week.",
            ],
        );
    }
    reports.iter().enumerate().for_each(|(branch, report)| speaker.symptoms(branch, &report.symptoms));
    let flagged = (0..reports.len()).filter(|&branch| reports[branch].flagged);
    let circuits = listed(&flagged.map(|branch| speaker.circuit(branch)).collect::<Vec<_>>(), "and");
    if troubled && !circuits.is_empty() {
        speaker.say(
            &circuits,
            &[
                "An inspector also wrote up {}, without saying why.",
                "On top of that, our inspection report says to have {} checked.",
            ],
        );
    } else if !circuits.is_empty() {
        speaker.say(&circuits, &[
            "Everything works, but an inspector wrote up {}. The report only says to call an electrician.",
            "We are selling, and the buyer's inspector wrote up {}. I have never had any trouble with it.",
            "The insurance company sent an inspector, who flagged {}. It all seems fine to me.",
        ]);
    }
    speaker.sentences.join(" ")
}

/// Such as "a, b and c".
pub(super) fn listed(items: &[String], last_link: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} {last_link} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A title as it reads inside a sentence: "open hot", but "LINE and LOAD swapped" and "TV outlet".
pub(super) fn lowered(title: &str) -> String {
    let word = title.split(' ').next().unwrap_or_default();
    let is_name = word.chars().skip(1).any(char::is_uppercase) || word.contains('\'');
    if is_name { title.to_owned() } else { word.to_lowercase() + &title[word.len()..] }
}

struct Speaker<'a> {
    site: &'a Site,
    dice: &'a mut Dice,
    sentences: Vec<String>,
}

impl Speaker<'_> {
    /// No wording makes `subject` agree with a verb, since a label may be a plural.
    fn say(&mut self, subject: &str, wordings: &[&str]) {
        self.sentences.extend(self.dice.pick(wordings).map(|wording| wording.replace("{}", subject)));
    }

    fn the(&self, device: DeviceId) -> String {
        let title = self.site.netlist.title(device);
        let noun = match self.site.netlist.source(device).and_then(|it| it.kind.noun.as_deref()) {
            Some(noun) if !title.to_lowercase().contains(noun.trim_end_matches('s')) => format!(" {noun}"),
            Some(_) | None => String::new(),
        };
        format!("{}{}{noun}", if title.contains('\'') { "" } else { "the " }, lowered(&title))
    }

    fn load(&self, load: Load) -> String {
        self.site.netlist.load(load).and_then(|it| it.called.clone()).unwrap_or_else(|| self.the(load.device))
    }

    fn circuit(&self, branch: usize) -> String {
        let devices = &self.site.branches[branch].devices;
        let is_feeder = |id: &&DeviceId| self.site.blueprint().device(**id).is_some_and(Device::is_panel);
        match (devices.iter().find(is_feeder), self.site.loads_on(branch).last()) {
            (Some(&panel), _) => format!("the wiring from {}", self.the(panel)),
            (None, Some(load)) => format!("the circuit for {}", self.the(load.device)),
            (None, None) => "the wiring".into(),
        }
    }

    fn symptoms(&mut self, branch: usize, symptoms: &[Symptom]) {
        let circuit = self.circuit(branch);
        for &symptom in symptoms {
            match symptom {
                Symptom::BreakerTrips { always: true } => self.say(
                    &circuit,
                    &[
                        "A breaker on {} trips with a bang as soon as I reset it.",
                        "A breaker on {} trips again every time I reset it.",
                    ],
                ),
                Symptom::BreakerTrips { always: false } => self.say(
                    &circuit,
                    &[
                        "A breaker on {} holds until I work a switch, and then it trips.",
                        "Flipping a switch on {} pops the breaker.",
                    ],
                ),
                Symptom::GfciBreakerTrips => self.say(
                    &circuit,
                    &[
                        "The GFCI breaker on {} clicks off as soon as I reset it.",
                        "The breaker with the test button, on {}, will not stay on.",
                    ],
                ),
                Symptom::GfciStaysOpen(gfci) => self.say(
                    &self.the(gfci),
                    &[
                        "The RESET button on {} will not stay in.",
                        "I keep pressing RESET on {}, and it does no good.",
                    ],
                ),
                Symptom::Tingle(_) | Symptom::Load(..) => {}
            }
        }
        self.loads(symptoms);
        let tingles = symptoms.iter().filter_map(|symptom| match *symptom {
            Symptom::Tingle(device) => Some(self.the(device)),
            _ => None,
        });
        let places = listed(&tingles.collect::<Vec<_>>(), "and");
        if !places.is_empty() {
            self.say(
                &places,
                &["I got a shock from the metal at {}.", "The metal tingles at {}, so be careful."],
            );
        }
    }

    fn loads(&mut self, symptoms: &[Symptom]) {
        for wanted in [Trouble::Dead, Trouble::Weak, Trouble::Bright, Trouble::Erratic] {
            let loads = symptoms.iter().filter_map(|symptom| match *symptom {
                Symptom::Load(load, trouble) if trouble == wanted => Some(load),
                _ => None,
            });
            let loads: Vec<_> = loads.collect();
            let names: Vec<_> = loads.iter().map(|&load| self.load(load)).collect();
            let plugs = loads.iter().all(|load| load.part.takes_plug());
            let lamps = loads.iter().all(|load| load.part.purpose == Purpose::Lamp);
            let wordings: &[&str] = match wanted {
                _ if loads.is_empty() => continue,
                Trouble::Dead if plugs => &[
                    "Nothing works when I plug it into {}.",
                    "There is no power at {}.",
                    "I get nothing from {}.",
                ],
                Trouble::Dead if lamps => {
                    &["I cannot get {} to come on, even with new bulbs.", "There is not a flicker from {}."]
                }
                Trouble::Dead => &["I get nothing from {}.", "I cannot get {} to work."],
                Trouble::Weak if plugs => {
                    &["Appliances seem short of power at {}.", "Whatever is plugged into {} struggles."]
                }
                Trouble::Weak if lamps => {
                    &["I keep seeing {} dim and flicker.", "It is dimmer under {} than it was."]
                }
                Trouble::Weak => &["The power seems weak at {}.", "I notice {} fading in and out."],
                Trouble::Bright if plugs => {
                    &["Things race and run hot on {}.", "A lamp plugged into {} flares up bright."]
                }
                Trouble::Bright => {
                    &["Bulbs burn far too bright at {}.", "Something is cooking the bulbs at {}."]
                }
                Trouble::Erratic if plugs => &["The power at {} comes and goes as I work the switches."],
                Trouble::Erratic => &[
                    "Whether I can turn on {} depends on how the other switch was left.",
                    "The switches for {} work only some of the time.",
                ],
            };
            self.say(&listed(&names, if wanted == Trouble::Dead { "or" } else { "and" }), wordings);
        }
    }
}
