//! Puts a job's symptoms into a customer's words.

use circuit::{Device, DeviceId, Load, Purpose};
use words::{Finding, all_of, finding, in_turn, one_of};

use super::code::Dice;
use super::premises::Premises;
use super::symptoms::{Symptom, Trouble};

/// What is known of one branch before any reading.
#[derive(Clone, Default)]
pub(super) struct Report {
    pub symptoms: Vec<Symptom>,
    /// A home inspector failed it, for a fault that has no symptom.
    pub flagged: bool,
}

pub(super) fn words(premises: &Premises, reports: &[Report], dice: &mut Dice) -> Finding {
    let mut speaker = Speaker { premises, dice, sentences: Vec::new() };
    let troubled = reports.iter().any(|report| !report.symptoms.is_empty());
    if troubled {
        speaker.say(5, |wording| finding!("complaint-opening", wording));
    }
    let mut flagged = Vec::new();
    for (branch, report) in reports.iter().enumerate() {
        speaker.symptoms(branch, &report.symptoms);
        if report.flagged {
            flagged.push(speaker.circuit(branch));
        }
    }
    if !flagged.is_empty() {
        let circuits = all_of(flagged);
        if troubled {
            speaker.say(2, |wording| finding!("complaint-also-flagged", wording, circuits));
        } else {
            speaker.say(3, |wording| finding!("complaint-only-flagged", wording, circuits));
        }
    }
    in_turn(speaker.sentences)
}

/// A label as it reads inside a sentence: "hall light", but "TV outlet" and "Tyler's outlet".
fn lowered(title: &str) -> String {
    let word = title.split(' ').next().unwrap_or_default();
    let is_name = word.chars().skip(1).any(char::is_uppercase) || word.contains('\'');
    if is_name { title.to_owned() } else { word.to_lowercase() + &title[word.len()..] }
}

struct Speaker<'a> {
    premises: &'a Premises,
    dice: &'a mut Dice,
    sentences: Vec<Finding>,
}

impl Speaker<'_> {
    /// Adds a sentence, in whichever of its `wordings` the dice pick.
    fn say(&mut self, wordings: usize, sentence: impl FnOnce(usize) -> Finding) {
        self.sentences.push(sentence(self.dice.below(wordings)));
    }

    fn the(&self, device: DeviceId) -> Finding {
        let title = self.premises.netlist.title(device);
        let (label, owned) = (lowered(&title), title.contains('\''));
        match self.premises.netlist.source(device).and_then(|it| it.kind.noun.as_deref()) {
            Some(noun) if !title.to_lowercase().contains(noun.trim_end_matches('s')) => {
                finding!("complaint-device-and-noun", label, owned, noun)
            }
            Some(_) | None => finding!("complaint-device", label, owned),
        }
    }

    fn load(&self, load: Load) -> Finding {
        match self.premises.netlist.load(load).and_then(|it| it.called.as_ref()) {
            Some(called) => Finding::written(called),
            None => self.the(load.device),
        }
    }

    fn circuit(&self, branch: usize) -> Finding {
        let devices = &self.premises.branches[branch].devices;
        let is_feeder = |id: &&DeviceId| self.premises.blueprint().device(**id).is_some_and(Device::is_panel);
        match (devices.iter().find(is_feeder), self.premises.loads_on(branch).last()) {
            (Some(&panel), _) => finding!("complaint-feeder", panel = self.the(panel)),
            (None, Some(load)) => finding!("complaint-circuit", device = self.the(load.device)),
            (None, None) => finding!("complaint-wiring"),
        }
    }

    fn symptoms(&mut self, branch: usize, symptoms: &[Symptom]) {
        for &symptom in symptoms {
            let circuit = self.circuit(branch);
            match symptom {
                Symptom::BreakerTrips { always: true } => {
                    self.say(2, |wording| finding!("complaint-breaker-always-trips", wording, circuit))
                }
                Symptom::BreakerTrips { always: false } => {
                    self.say(2, |wording| finding!("complaint-breaker-trips", wording, circuit))
                }
                Symptom::GfciBreakerTrips => {
                    self.say(2, |wording| finding!("complaint-gfci-breaker-trips", wording, circuit))
                }
                Symptom::GfciStaysOpen(gfci) => {
                    let gfci = self.the(gfci);
                    self.say(2, |wording| finding!("complaint-gfci-stays-open", wording, gfci));
                }
                Symptom::Tingle(_) | Symptom::Load(..) => {}
            }
        }
        self.loads(symptoms);
        let tingles = symptoms.iter().filter_map(|symptom| match *symptom {
            Symptom::Tingle(device) => Some(self.the(device)),
            _ => None,
        });
        let tingles: Vec<_> = tingles.collect();
        if !tingles.is_empty() {
            let places = all_of(tingles);
            self.say(2, |wording| finding!("complaint-tingle", wording, places));
        }
    }

    fn loads(&mut self, symptoms: &[Symptom]) {
        for wanted in [Trouble::Dead, Trouble::Weak, Trouble::Bright, Trouble::Erratic] {
            let loads = symptoms.iter().filter_map(|symptom| match *symptom {
                Symptom::Load(load, trouble) if trouble == wanted => Some(load),
                _ => None,
            });
            let loads: Vec<_> = loads.collect();
            if loads.is_empty() {
                continue;
            }
            let names = loads.iter().map(|&load| self.load(load));
            let names = if wanted == Trouble::Dead { one_of(names) } else { all_of(names) };
            let plugs = loads.iter().all(|load| load.part.takes_plug());
            let lamps = loads.iter().all(|load| load.part.purpose == Purpose::Lamp);
            match wanted {
                Trouble::Dead if plugs => {
                    self.say(3, |wording| finding!("complaint-dead-outlets", wording, names))
                }
                Trouble::Dead if lamps => {
                    self.say(2, |wording| finding!("complaint-dead-lamps", wording, names))
                }
                Trouble::Dead => self.say(2, |wording| finding!("complaint-dead", wording, names)),
                Trouble::Weak if plugs => {
                    self.say(2, |wording| finding!("complaint-weak-outlets", wording, names))
                }
                Trouble::Weak if lamps => {
                    self.say(2, |wording| finding!("complaint-weak-lamps", wording, names))
                }
                Trouble::Weak => self.say(2, |wording| finding!("complaint-weak", wording, names)),
                Trouble::Bright if plugs => {
                    self.say(2, |wording| finding!("complaint-bright-outlets", wording, names))
                }
                Trouble::Bright => self.say(2, |wording| finding!("complaint-bright", wording, names)),
                Trouble::Erratic if plugs => self.say(1, |_| finding!("complaint-erratic-outlets", names)),
                Trouble::Erratic => self.say(2, |wording| finding!("complaint-erratic", wording, names)),
            }
        }
    }
}
