//! A failure, as the customer who met it would tell it.

use circuit::Protector;
use words::{Finding, all_of, finding};

use super::Scheme;
use super::flaw::{Failure, Flaw, Press};

impl Scheme {
    pub(super) fn complaint(&self, failure: &Failure) -> Finding {
        if let (
            [Press::PowerOn, Press::Set(button, 1), Press::Set(released, 0)],
            Flaw::Wrong { output, is, wanted },
        ) = (&failure.presses[..], failure.flaw)
            && button == released
            && self.source(*button).kind.momentary
            && wanted.is_working()
            && is == self.outputs[output].idle()
        {
            let (load, name) = (&self.outputs[output].title, self.netlist.title(*button));
            return finding!("controls-complaint-no-seal-in", load, name);
        }
        // Switching on goes without saying, unless it is all that was done.
        let presses = match &failure.presses[..] {
            [] | [_] => finding!("controls-complaint-switch-on"),
            [_, rest @ ..] => all_of(rest.iter().map(|&press| self.press_in_words(press))),
        };
        finding!("controls-complaint", presses, symptom = self.symptom(failure.flaw))
    }

    fn symptom(&self, flaw: Flaw) -> Finding {
        let load = |output: usize| &self.outputs[output].title;
        match flaw {
            Flaw::Wrong { output, is, .. } => {
                let doing = finding!("controls-doing", doing = is.keyword());
                finding!("controls-symptom-wrong", load = load(output), is = is.keyword(), doing)
            }
            Flaw::StopFails { output, .. } | Flaw::OverloadFails { output, .. } => {
                finding!("controls-symptom-keeps-running", load = load(output))
            }
            Flaw::Restarts { output } => finding!("controls-symptom-restarts", load = load(output)),
            Flaw::Trips(Protector::Breaker { .. }) | Flaw::BothCoils(_) => {
                finding!("controls-symptom-breaker")
            }
            Flaw::Chatter(_) | Flaw::Unsolved => finding!("controls-symptom-chatter"),
            // Only a fuse comes to a customer's notice. The rest are the inspector's to find.
            Flaw::Trips(Protector::Thermal(_) | Protector::GroundFault(_))
            | Flaw::UngroundedFrame(_)
            | Flaw::UngroundedSecondary(_)
            | Flaw::GroundAsConductor(_)
            | Flaw::WindingsJoined(_)
            | Flaw::ShortedSecondary(_)
            | Flaw::Overvoltage { .. }
            | Flaw::GroundedSide(_)
            | Flaw::Unfused(_)
            | Flaw::OverloadBypassed { .. } => finding!("controls-symptom-dead"),
        }
    }
}
