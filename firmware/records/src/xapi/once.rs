//! What a command or an export asks of the store, and waits for.

use std::collections::HashSet;

use super::client::Client;
use super::exchange::{Depth, Exchange, Failure};
use super::{Config, LabReport, Progress, Report, SyncError};
use crate::{Roll, SavesHandle, StudentId, Term};

/// Shows that the address is a record store's, and that it lets the key read and write. It leaves
/// nothing in the store.
pub fn prove(config: &Config) -> Result<(), SyncError> {
    let client = Client::new(config.clone());
    client.probe()?;
    // A store may find fault with an empty batch, but only of someone who may write.
    client.post(&[]).map(drop)
}

/// Fetches the students of `term`, by default the one now running, and sends whatever the store
/// lacks of theirs. It also sends anyone else's attempts that are waiting.
pub fn sync_once(
    config: Config,
    saves: SavesHandle,
    term: Option<Term>,
    progress: impl FnMut(Progress),
) -> Report {
    sync(config, saves, Depth::News, |roll| vec![term.unwrap_or(roll.term())], progress)
}

/// Like [`sync_once`], for the students of every term. Whatever the store has lost is sent again.
pub fn sync_all_terms(config: Config, saves: SavesHandle, progress: impl FnMut(Progress)) -> Report {
    sync(config, saves, Depth::Everything, |roll| roll.terms().into_iter().rev().collect(), progress)
}

fn sync(
    config: Config,
    saves: SavesHandle,
    depth: Depth,
    terms: impl Fn(&Roll) -> Vec<Term>,
    progress: impl FnMut(Progress),
) -> Report {
    let mut exchange = Exchange::new(config, saves.clone(), progress);
    // This comes first, since it may bring the students whose attempts are to be fetched.
    let has_lab = exchange.find_lab();
    let shared = if has_lab {
        exchange.check_store().map_err(Failure::Everyone).and_then(|()| exchange.share(depth))
    } else {
        Ok(())
    };
    let lab = LabReport { sent: exchange.lab_sent, fetched: exchange.lab_fetched };
    let lab = (has_lab && shared.is_ok()).then_some(lab);
    let mut students: Vec<StudentId> = Vec::new();
    let terms = terms(&saves.roll());
    for term in terms {
        students.extend(saves.roll().class_in(term, None).iter().map(|student| student.id));
    }
    let mut unfetched: HashSet<_> = students.iter().copied().collect();
    students.extend(exchange.survey());
    let mut seen = HashSet::new();
    students.retain(|&student| seen.insert(student));

    let error = match shared {
        Err(Failure::Everyone(error)) => Some(error),
        Err(Failure::Student(error)) => {
            take_turns(&mut exchange, &students, &mut unfetched).err().or(Some(error))
        }
        Ok(()) => take_turns(&mut exchange, &students, &mut unfetched).err(),
    };
    students.retain(|student| unfetched.contains(student));
    Report {
        sent: exchange.sent,
        refused: exchange.refused.len(),
        fetched: exchange.fetched,
        voided: exchange.voided,
        lab,
        unfetched: students,
        error,
    }
}

fn take_turns(
    exchange: &mut Exchange<'_>,
    students: &[StudentId],
    unfetched: &mut HashSet<StudentId>,
) -> Result<(), SyncError> {
    exchange.announce(students.len().min(1), students.len());
    // This fails sooner than a student's turn would.
    exchange.check_store()?;
    let mut outcome = Ok(());
    for (index, student) in students.iter().enumerate() {
        exchange.announce(index + 1, students.len());
        let turn = exchange.take_turn(*student);
        if turn.is_fetched {
            unfetched.remove(student);
        }
        match turn.failure {
            Some(Failure::Everyone(error)) => return Err(error),
            Some(Failure::Student(error)) => outcome = outcome.and(Err(error)),
            None => {}
        }
    }
    outcome
}
