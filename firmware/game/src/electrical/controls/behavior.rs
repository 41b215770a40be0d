//! What each motor and load is doing, and what the job wants it to be doing.

use circuit::{Circuit, DeviceId, Motor, Positions, Solution};
use content::controls::{ControlsJob, Subject};
use content::kind::Key;
use content::kind::face::LadderSymbol;
use words::{Finding, finding};

use super::nets::Ends;

/// Shares of a load's rated volts.
const ON_FROM: f64 = 0.7;
const OFF_BELOW: f64 = 0.2;
/// A motor whose lowest volts are less than this share of its highest has lost a phase.
const BALANCED: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Doing {
    Stopped,
    Forward,
    Reverse,
    /// A motor with power that is stalled, or turning on two phases.
    Humming,
    Off,
    On,
    /// A load with too little voltage to work.
    Weak,
}

impl Doing {
    fn in_state(subject: Subject, state: u8) -> Self {
        match (subject, state) {
            (Subject::Load(..), 0) => Self::Off,
            (Subject::Load(..), _) => Self::On,
            (_, Motor::FORWARD) => Self::Forward,
            (_, Motor::REVERSE) => Self::Reverse,
            (_, _) => Self::Stopped,
        }
    }

    pub fn is_working(self) -> bool {
        matches!(self, Self::Forward | Self::Reverse | Self::On)
    }

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Stopped => "stopped",
            Self::Forward => "forward",
            Self::Reverse => "reverse",
            Self::Humming => "humming",
            Self::Off => "off",
            Self::On => "on",
            Self::Weak => "weak",
        }
    }
}

/// A circuit at rest, as far as the rules look at it.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub positions: &'a Positions,
    /// By output.
    pub doing: &'a [Doing],
}

enum Condition {
    Input(DeviceId, u8),
    Output(usize, Doing),
}

struct Rule {
    when: Vec<Condition>,
    was: Vec<Condition>,
    waited: bool,
    is: Vec<Doing>,
}

/// A motor or a load.
pub(super) struct Output {
    pub subject: Subject,
    pub device: DeviceId,
    pub title: Finding,
    /// A load's two terminals, or each two of a motor's leads.
    pub across: Vec<Ends>,
    rated_volts: f64,
    stopped_by: Vec<DeviceId>,
    rules: Vec<Rule>,
}

impl Output {
    pub fn all(job: &ControlsJob, circuit: &Circuit) -> Result<Vec<Self>, String> {
        let subjects = job.wanted.keys().map(|name| job.subject(name)).collect::<Result<Vec<_>, _>>()?;
        let condition = |(name, state): (&Key, &Key)| {
            let subject = job.subject(name)?;
            let state = job.state(subject, state)?;
            Ok::<_, String>(match subjects.iter().position(|&output| output == subject) {
                Some(output) => Condition::Output(output, Doing::in_state(subject, state)),
                None => Condition::Input(DeviceId(subject.device() as u8), state),
            })
        };
        let mut outputs = Vec::new();
        for (&subject, wanted) in subjects.iter().zip(job.wanted.values()) {
            let mut output = Self::of(job, circuit, subject).ok_or("only a motor or a load can be wanted")?;
            output.stopped_by.extend(
                wanted
                    .stopped_by
                    .iter()
                    .filter_map(|name| Some(DeviceId(job.devices.get_index_of(name)? as u8))),
            );
            for rule in &wanted.rules {
                let doing = |state| job.state(subject, state).map(|state| Doing::in_state(subject, state));
                output.rules.push(Rule {
                    when: rule.when.iter().map(condition).collect::<Result<_, _>>()?,
                    was: rule.was.iter().map(condition).collect::<Result<_, _>>()?,
                    waited: rule.waited,
                    is: rule.is.iter().map(doing).collect::<Result<_, _>>()?,
                });
            }
            outputs.push(output);
        }
        Ok(outputs)
    }

    /// With no rules yet.
    fn of(job: &ControlsJob, circuit: &Circuit, subject: Subject) -> Option<Self> {
        let id = DeviceId(subject.device() as u8);
        let ((name, source), device) = (job.devices.get_index(id.index())?, circuit.device(id)?);
        let (pairs, rated_volts, called) = match subject {
            Subject::Motor(_) => (device.motor?.lead_pairs().to_vec(), device.motor?.volts, None),
            Subject::Load(_, place) => {
                let load = device.loads.get(place)?;
                (vec![load.across], load.rated_volts(), source.kind.loads.get_index(place)?.1.called.as_ref())
            }
            Subject::Input(_) => return None,
        };
        let title = match called {
            Some(called) => Finding::written(called),
            None if device.motor.is_some() => finding!("controls-load-motor", name = source.title(name)),
            None => finding!(
                "controls-load",
                name = source.title(name),
                lamp = source.kind.face.ladder == LadderSymbol::Lamp
            ),
        };
        let across = pairs.into_iter().map(|pair| pair.map(|pin| id.pin(pin))).collect();
        Some(Self {
            subject,
            device: id,
            title,
            across,
            rated_volts,
            stopped_by: Vec::new(),
            rules: Vec::new(),
        })
    }

    /// With no power.
    pub fn idle(&self) -> Doing {
        Doing::in_state(self.subject, 0)
    }

    /// A load that is open does nothing, whatever its volts.
    pub fn is_open_in(&self, circuit: &Circuit) -> bool {
        circuit.loads().any(|(load, ohms)| ohms.is_none() && self.across.contains(&load.terminals()))
    }

    pub fn doing(&self, circuit: &Circuit, solution: &Solution<'_>, positions: &Positions) -> Doing {
        let shares =
            self.across.iter().map(|&ends| solution.volts_across(ends).unwrap_or(0.0) / self.rated_volts);
        let (least, most) = shares.fold((f64::MAX, 0.0), |(least, most), it| (it.min(least), it.max(most)));
        match (self.subject, positions.state(self.device)) {
            _ if most < OFF_BELOW || self.is_open_in(circuit) => self.idle(),
            (Subject::Load(..), _) if most >= ON_FROM => Doing::On,
            (Subject::Load(..), _) => Doing::Weak,
            (_, state) if state == Motor::STOPPED || least < BALANCED * most => Doing::Humming,
            (_, state) => Doing::in_state(self.subject, state),
        }
    }

    /// The button or overload that ought to be holding it off.
    pub fn held_off_by(&self, positions: &Positions) -> Option<DeviceId> {
        self.stopped_by.iter().copied().find(|&stop| positions.state(stop) != 0)
    }

    /// What it may be doing after a change. None if it is to stay as it was.
    pub fn allowed(&self, before: Moment<'_>, after: Moment<'_>, waited: bool) -> Option<&[Doing]> {
        let holds = |conditions: &[Condition], moment: Moment<'_>| {
            conditions.iter().all(|condition| match *condition {
                Condition::Input(device, state) => moment.positions.state(device) == state,
                Condition::Output(output, doing) => moment.doing[output] == doing,
            })
        };
        let fits =
            |rule: &&Rule| (waited || !rule.waited) && holds(&rule.was, before) && holds(&rule.when, after);
        self.rules.iter().find(fits).map(|rule| &rule.is[..])
    }
}
