//! The tester, the pen and the heater, and what any reading counts for.

use circuit::{Circuit, CircuitError, Load, Positions, Reading, Unit};
use content::DeviceName;
use content::wall::BoxName;
use words::{Finding, finding};

use super::Trouble;
use super::search::{Probe, SHORT_OHMS, VOLTS_APART};
use crate::electrical::lab::{Lab, LabTool, Opened, Site};
use crate::electrical::live::{Aim, contacts};
use crate::electrical::wall::trouble::{circuit_with, pen_chirps, plug_in_tester, sockets_in};
use crate::electrical::wall::{Lamps, WallCircuit};
use crate::rules::Turn;
use crate::{Cue, Notice, Voice, meter_function};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sensed {
    /// For each of the receptacle's sockets.
    Tester(BoxName, Vec<Lamps>),
    Pen {
        site: Site,
        chirps: bool,
    },
}

impl Sensed {
    fn in_words(&self) -> Finding {
        match self {
            Self::Tester(_, sockets) => match sockets[..] {
                [top, bottom] if top != bottom => {
                    finding!("trouble-tester-halves", top = top.legend(), bottom = bottom.legend())
                }
                _ => {
                    finding!("trouble-tester", legend = sockets.first().copied().unwrap_or_default().legend())
                }
            },
            &Self::Pen { chirps, .. } => finding!("trouble-pen", chirps),
        }
    }
}

impl Trouble {
    /// The circuit that the current really flows in.
    pub(in crate::electrical::lab) fn circuit(&self, built: &WallCircuit) -> Result<Circuit, CircuitError> {
        circuit_with(built, self.defect.as_ref(), self.heater)
    }
}

impl Lab {
    /// The receptacle that it is plugged into.
    pub fn heater(&self) -> Option<&DeviceName> {
        Some(self.wall.devices.get_index(self.trouble.as_ref()?.heater?.device.index())?.0)
    }

    /// Whether a receptacle's slots are joined to its screws.
    pub fn sockets_work(&self, name: &DeviceName) -> bool {
        let defect = self.trouble.as_ref().and_then(|trouble| trouble.defect.as_ref());
        !defect
            .zip(self.built.netlist.device(name))
            .is_some_and(|(it, (id, _))| it.kills_sockets_of(&self.built, id))
    }

    fn contacts(&self) -> Positions {
        contacts(&self.built.netlist.circuit, *self.live.positions(), self.live.is_energized())
    }

    pub(in crate::electrical::lab) fn use_tool(&mut self, site: &Site, turn: &mut Turn) {
        let socket = match site {
            Site::Box(place) => sockets_in(&self.wall, &self.built, place).first().copied(),
            Site::Cable(_) => None,
        };
        match (self.tool, socket) {
            _ if self.trouble.is_none() || !self.sites().contains(site) => {}
            (LabTool::Tester | LabTool::Heater, None) => self.warn(finding!("trouble-no-socket"), turn.now),
            (LabTool::Heater, Some(socket)) => self.move_heater(socket, turn),
            (LabTool::Tester | LabTool::Pen, _) => {
                if let Err(cause) = self.sense(site, turn) {
                    self.notice = Some(Notice::unsolved(cause, turn.now));
                }
            }
            (LabTool::Wire | LabTool::Tape | LabTool::Meter, _) => {}
        }
    }

    fn sites(&self) -> Vec<Site> {
        self.wall
            .enclosures()
            .map(Site::Box)
            .chain(self.wall.cables.keys().cloned().map(Site::Cable))
            .collect()
    }

    fn move_heater(&mut self, socket: Load, turn: &mut Turn) {
        let Some(trouble) = &mut self.trouble else { return };
        trouble.heater = if trouble.heater == Some(socket) { None } else { Some(socket) };
        turn.play(Cue::WireClick);
        self.rebuild_under_power(turn);
    }

    fn sense(&mut self, site: &Site, turn: &mut Turn) -> Result<(), CircuitError> {
        let Some(trouble) = &self.trouble else { return Ok(()) };
        let sound = self.sensed_in(&circuit_with(&self.built, None, trouble.heater)?, site)?;
        let mut sensed = self.sensed_in(&trouble.circuit(&self.built)?, site)?;
        if let Sensed::Tester(place, sockets) = &mut sensed
            && self.wall.devices_in(place).any(|(name, _)| !self.sockets_work(name))
        {
            sockets.fill(Lamps::default());
        }
        let is_the_coachs = self.is_set_for_next_check().is_some_and(|check| {
            check.probe == Probe::Tester
                && matches!(&sensed, Sensed::Tester(place, _) if *place == check.place)
        });
        turn.play(if matches!(sensed, Sensed::Pen { chirps: true, .. }) {
            Cue::ContinuityBeep
        } else {
            Cue::WireClick
        });
        self.tell(Voice::Hint, sensed.in_words(), turn.now);
        if let Some(trouble) = &mut self.trouble {
            if sensed != sound {
                trouble.note_evidence();
            }
            trouble.checks_taken += usize::from(is_the_coachs);
            trouble.sensed = Some(sensed);
        }
        Ok(())
    }

    fn sensed_in(&self, circuit: &Circuit, site: &Site) -> Result<Sensed, CircuitError> {
        let contacts = self.contacts();
        if let (LabTool::Tester, Site::Box(place)) = (self.tool, site) {
            let sockets = sockets_in(&self.wall, &self.built, place).into_iter();
            let lamps = sockets.map(|socket| plug_in_tester(circuit, &contacts, socket));
            return Ok(Sensed::Tester(place.clone(), lamps.collect::<Result<_, _>>()?));
        }
        Ok(Sensed::Pen {
            site: site.clone(),
            chirps: pen_chirps(&self.wall, &self.built, circuit, &contacts, site)?,
        })
    }

    /// Counts a meter reading toward the diagnosis.
    pub(in crate::electrical::lab) fn weigh(&mut self, aim: &Aim) {
        let is_the_coachs = self.is_set_for_next_check().is_some_and(|check| self.is_aimed_at(check, aim));
        let is_telling = self.is_beside_the_fault() || self.shows_the_defect(aim).unwrap_or(false);
        let Some(trouble) = &mut self.trouble else { return };
        trouble.checks_taken += usize::from(is_the_coachs);
        if is_telling {
            trouble.note_evidence();
        }
    }

    /// Good readings under power also close in on a fault.
    fn is_beside_the_fault(&self) -> bool {
        let (Some(trouble), Opened::Box(open), true) =
            (&self.trouble, &self.opened, self.live.is_energized())
        else {
            return false;
        };
        match &trouble.fault.site {
            Site::Box(place) => place == open,
            Site::Cable(name) => self.wall.cables_in(open).any(|(other, _)| other == name),
        }
    }

    fn shows_the_defect(&self, aim: &Aim) -> Result<bool, CircuitError> {
        let Some(trouble) = &self.trouble else { return Ok(false) };
        let read = |circuit: Circuit| {
            circuit::read(&circuit, &self.contacts(), meter_function(aim.function), aim.ends[0], aim.ends[1])
        };
        let sound = read(circuit_with(&self.built, None, trouble.heater)?)?;
        Ok(match (sound, read(trouble.circuit(&self.built)?)?) {
            (Reading::Value(a, Unit::Volts), Reading::Value(b, _)) => (a - b).abs() > VOLTS_APART,
            (Reading::Value(a, Unit::Ohms), Reading::Value(b, _)) => {
                (a - b).abs() > SHORT_OHMS + 0.1 * a.min(b)
            }
            (Reading::Value(a, Unit::Amps | Unit::Milliamps), Reading::Value(b, _)) => {
                (a - b).abs() > 0.2 + 0.2 * a.min(b)
            }
            (sound, real) => sound != real,
        })
    }
}
