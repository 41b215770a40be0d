//! A Sandbox circuit on its way to being a job.

use std::time::Duration;

use anyhow::{Context, Result};
use content::Level;
use content::sandbox::job_id;
use content::source::{parse_design, parse_job};
use game::sandbox::jobs::{self, Offer};
use records::{CircuitId, Edit, MadeJob, Owner};

use super::task::Task;
use crate::model::intent::JobChoice;
use crate::model::parts::Parts;

pub struct JobMaker {
    circuit: CircuitId,
    /// None while the jobs are being proved.
    pub offer: Option<Offer>,
    /// Places among the offer's faults.
    pub picked: Vec<usize>,
    proof: Task<Offer>,
}

impl JobMaker {
    pub fn start(circuit: CircuitId, parts: &Parts, now: Duration) -> Self {
        let (text, kinds) =
            (parts.saves.roll().circuit_text(Owner::Instructor, circuit), parts.pack.kinds.clone());
        let prove = move |_| match text.and_then(|text| parse_design("".as_ref(), &text, &kinds).ok()) {
            Some(design) => jobs::offer(&design),
            None => {
                let reasons = vec!["nothing has been built yet".to_owned()];
                Offer { build: Err(reasons.clone()), trouble: Err(reasons) }
            }
        };
        Self {
            circuit,
            offer: None,
            picked: Vec::new(),
            proof: Task::start(parts.saves.handle(), now, prove),
        }
    }

    pub fn poll(&mut self, now: Duration) {
        let Some(offer) = self.proof.poll(now) else { return };
        if let Ok(trouble) = &offer.trouble {
            let planted = (0..trouble.faults.len()).filter(|&place| trouble.faults[place].is_in_design);
            self.picked = planted.take(trouble.most_picks()).collect();
        }
        self.offer = Some(offer);
    }

    pub fn settle(&mut self) {
        if self.offer.is_none() {
            self.proof.settle();
        }
    }

    pub fn pick(&mut self, fault: usize) {
        match self.picked.binary_search(&fault) {
            Ok(place) => drop(self.picked.remove(place)),
            Err(place) => self.picked.insert(place, fault),
        }
    }

    fn level(&self, choice: JobChoice) -> Option<Level> {
        let offer = self.offer.as_ref()?;
        let trouble = offer.trouble.as_ref().ok();
        match choice {
            JobChoice::Build => offer.build.clone().ok(),
            JobChoice::AnyFault => trouble.map(|it| it.with(&Vec::from_iter(0..it.faults.len()))),
            JobChoice::PickedFaults => {
                trouble.filter(|_| !self.picked.is_empty()).map(|it| it.with(&self.picked))
            }
        }
    }

    /// Returns the job's checksum. Asking for the same job again finds the one that was made.
    pub fn make(&self, choice: JobChoice, parts: &Parts) -> Result<u32> {
        let (mut level, roll) = (self.level(choice).context("that job cannot be made")?, parts.saves.roll());
        let circuits = roll.circuits(Owner::Instructor);
        let name =
            &circuits.iter().find(|it| it.id == self.circuit).context("the circuit has been deleted")?.name;
        let mut checksum =
            crc32fast::hash(format!("{} {name} {}", self.circuit.0, level.to_toml()?).as_bytes());
        while let Some(made) = roll.made_jobs().find(|job| job.level == job_id(checksum)) {
            if made.circuit == self.circuit && roll.offered_jobs().contains(&made) {
                return Ok(checksum);
            }
            checksum = checksum.wrapping_add(1);
        }
        let mut titles = [name.clone()].into_iter().chain((2..).map(|version| format!("{name} ({version})")));
        level.title =
            titles.find(|title| roll.made_jobs().all(|job| job.title != *title)).unwrap_or_default();
        level.id = job_id(checksum).into();
        jobs::put_in_words(&mut level);
        let source = level.to_toml()?;
        parse_job(&source, &parts.pack.kinds)
            .context("the job cannot be kept under this name; rename the circuit")?;
        let job = MadeJob { level: job_id(checksum), circuit: self.circuit, title: level.title, source };
        parts.saves.edit(Edit::MakeJob(job))?;
        Ok(checksum)
    }
}
