//! Opens, names, copies and puts away the Sandbox's circuits.

use content::sandbox::{Design, job_id};
use content::source::parse_design;
use game::sandbox::{self, Sandbox};
use records::{AttemptBody, CircuitId, Edit, Owner};
use words::{Finding, finding};

use super::Kiosk;
use super::jobs::Order;
use crate::model::job::{Origin, Purpose};
use crate::model::lobby::{Lobby, Page};
use crate::model::sandbox::past::{self, Embargo};
use crate::model::sandbox::{LONGEST_NAME, OpenCircuit, SandboxIntent, SandboxPage, refusal, shelf_is_full};
use crate::model::{attempt, library};
use crate::screens::names::cut;

impl Kiosk {
    pub(super) fn act_in_sandbox(&mut self, intent: SandboxIntent) {
        if self.session.is_in_an_exam() {
            return;
        }
        if let Err(reason) = self.carry_out(intent) {
            self.navigation.refuse(reason, self.now);
        }
    }

    fn carry_out(&mut self, intent: SandboxIntent) -> Result<(), Finding> {
        let (owner, roll) = (self.session.owner(), self.parts.saves.roll());
        match intent {
            SandboxIntent::Resume => {
                match roll.circuits(owner).first().and_then(|it| self.kept(it.id).ok()) {
                    Some((circuit, design)) => self.open_circuit(circuit, design)?,
                    // From there a circuit that cannot be read can be deleted.
                    None if !roll.circuits(owner).is_empty() => {
                        self.navigation.open(Lobby::Sandbox(SandboxPage::Circuits))
                    }
                    None => self.open_circuit(self.new_circuit(None)?, sandbox::empty_board())?,
                }
            }
            SandboxIntent::New { in_a_wall } => {
                let design = if in_a_wall { sandbox::empty_wall() } else { sandbox::empty_board() };
                self.open_circuit(self.new_circuit(None)?, design)?;
            }
            SandboxIntent::Open(id) => {
                let (circuit, design) = self.kept(id)?;
                self.open_circuit(circuit, design)?;
            }
            SandboxIntent::Copy(id) => {
                let (circuit, design) = self.kept(id)?;
                self.keep_and_open(&circuit.name, design)?;
            }
            SandboxIntent::Rename(id, name) => {
                let text = roll.circuit_text(owner, id).ok_or(finding!("sandbox-is-gone"))?;
                self.parts.saves.edit(Edit::SaveCircuit { owner, id, name, text }).map_err(refusal)?;
            }
            SandboxIntent::Delete(id) => {
                self.parts.saves.edit(Edit::DeleteCircuit(owner, id)).map_err(refusal)?;
                self.navigation.open(Lobby::Sandbox(SandboxPage::Circuits));
            }
            SandboxIntent::Label(label) => {
                if let Some(edit) = self.sandbox().and_then(|sandbox| sandbox.labelling(&label)) {
                    self.session.update(game::Event::Play(edit.into()), &self.parts, self.now);
                }
            }
            SandboxIntent::OpenReported => {
                let Some(job) = self.job().filter(|job| job.is_over()) else { return Ok(()) };
                let body = attempt::finished(&job.run);
                Embargo::new(&roll, self.session.student(), self.parts.saves.now())
                    .on_level(&body.level)
                    .map_or(Ok(()), Err)?;
                self.open_attempt(&body)?;
            }
            SandboxIntent::OpenAttempt(place) => {
                let student = self.session.student();
                let summary = roll.history(student).nth(place).ok_or(finding!("sandbox-is-gone"))?;
                Embargo::new(&roll, student, self.parts.saves.now())
                    .on_attempt(summary)
                    .map_or(Ok(()), Err)?;
                self.open_attempt(&roll.attempt(summary).ok_or(finding!("sandbox-is-gone"))?.body)?;
            }
            SandboxIntent::Import(file) => self.session.stick.import(file, &self.parts, self.now),
            SandboxIntent::Export(id) => {
                let (circuit, _) = self.kept(id)?;
                let text = roll.circuit_text(owner, id).unwrap_or_default();
                self.session.stick.export(circuit.name, text, &self.parts, self.now);
            }
            SandboxIntent::Leave(lobby) => {
                self.session.leave_job(&self.parts);
                self.parts.nudge_sync();
                self.navigation.open(lobby);
            }
            SandboxIntent::Try(checksum) if owner == Owner::Instructor => {
                let level = library::find(&self.parts.pack, &job_id(checksum).into()).map_err(cannot_open)?;
                let order =
                    Order { purpose: Purpose::Preview, origin: Origin::Sandbox, ..Order::new(level, None) };
                self.begin(order).map_err(cannot_open)?;
            }
            SandboxIntent::Try(_) => {}
        }
        Ok(())
    }

    /// Lists a stick for the page that wants it, and opens what has been read from one.
    pub(super) fn follow_stick(&mut self) {
        let lobby = self.job().is_none().then(|| self.navigation.lobby());
        if let Some((name, design)) = self.session.stick.refresh(lobby, &self.parts, self.now)
            && let Err(reason) = self.keep_and_open(&name, design)
        {
            self.navigation.refuse(reason, self.now);
        }
    }

    fn sandbox(&self) -> Option<&Sandbox> {
        self.run()?.play().sandbox()
    }

    fn circuit_name(&self, id: CircuitId) -> Option<String> {
        let circuits = self.parts.saves.roll().circuits(self.session.owner());
        circuits.into_iter().find(|it| it.id == id).map(|it| it.name)
    }

    fn kept(&self, id: CircuitId) -> Result<(OpenCircuit, Design), Finding> {
        let owner = self.session.owner();
        let found = self.circuit_name(id).zip(self.parts.saves.roll().circuit_text(owner, id));
        let (name, text) = found.ok_or(finding!("sandbox-is-gone"))?;
        let design = parse_design("".as_ref(), &text, &self.parts.pack.kinds);
        let design = design.map_err(|problems| cannot_open(problems.0.first().map_or("", |it| &it.cause)))?;
        Ok((OpenCircuit { owner, id, name, trouble: None }, design))
    }

    /// With a name that no other has. It is not kept until it is saved.
    fn new_circuit(&self, wanted: Option<&str>) -> Result<OpenCircuit, Finding> {
        let owner = self.session.owner();
        let others = self.parts.saves.roll().circuits(owner);
        if others.len() >= records::MAX_CIRCUITS {
            return Err(shelf_is_full());
        }
        let numbered = |number: usize| match (wanted.map(str::trim).filter(|it| !it.is_empty()), number) {
            (None, _) => finding!("sandbox-new-name", number).to_string(),
            (Some(name), 1) => cut(name, LONGEST_NAME),
            (Some(name), _) => format!("{} {number}", cut(name, LONGEST_NAME - 3)),
        };
        let name = (1..).map(numbered).find(|name| others.iter().all(|other| other.name != *name));
        Ok(OpenCircuit { owner, id: CircuitId::random(), name: name.unwrap_or_default(), trouble: None })
    }

    fn keep_and_open(&mut self, name: &str, design: Design) -> Result<(), Finding> {
        let circuit = self.new_circuit(Some(name))?;
        self.open_circuit(circuit, design.clone())?;
        let circuit = self.job().and_then(|job| job.circuit.as_ref());
        circuit.map_or(Ok(()), |circuit| circuit.save(&design, &self.parts.saves))
    }

    fn open_attempt(&mut self, body: &AttemptBody) -> Result<(), Finding> {
        let design = past::design_of(body, &self.parts.pack).ok_or(finding!("sandbox-has-no-circuit"))?;
        let title = Finding::written(&body.marking().title).to_string();
        self.open_circuit(self.new_circuit(Some(&title))?, design)
    }

    fn open_circuit(&mut self, circuit: OpenCircuit, design: Design) -> Result<(), Finding> {
        let home =
            if circuit.owner == Owner::Instructor { Lobby::Instructor(Page::Home) } else { Lobby::Menu };
        let order = Order { origin: Origin::Sandbox, ..Order::new(sandbox::level(design), Some(0)) };
        let handle_on = self.parts.hardware.handle_is_on();
        self.session.start(order, handle_on, &mut self.parts, self.now).map_err(cannot_open)?;
        if let Some(job) = self.session.job_mut() {
            job.circuit = Some(circuit);
        }
        self.navigation.open(home);
        Ok(())
    }
}

fn cannot_open(cause: impl std::fmt::Display) -> Finding {
    finding!("sandbox-cannot-open", cause = format!("{cause:#}"))
}
