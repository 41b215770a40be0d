//! What a command or an export asks of the store, and waits for.

use std::collections::HashSet;

use super::client::Client;
use super::exchange::{Exchange, Failure};
use super::{Config, Progress, Report, SyncError};
use crate::{SavesHandle, StudentId, Term};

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
    let term = term.unwrap_or_else(|| saves.roll().term());
    sync(config, saves, &[term], progress)
}

/// Like [`sync_once`], for the students of every term.
pub fn sync_all_terms(config: Config, saves: SavesHandle, progress: impl FnMut(Progress)) -> Report {
    let mut terms = saves.roll().terms();
    terms.reverse();
    sync(config, saves, &terms, progress)
}

fn sync(config: Config, saves: SavesHandle, terms: &[Term], progress: impl FnMut(Progress)) -> Report {
    let mut students: Vec<StudentId> = Vec::new();
    for &term in terms {
        students.extend(saves.roll().class_in(term, None).iter().map(|student| student.id));
    }
    let mut unfetched: HashSet<_> = students.iter().copied().collect();
    let mut exchange = Exchange::new(config, saves, progress);
    students.extend(exchange.survey());
    let mut seen = HashSet::new();
    students.retain(|&student| seen.insert(student));

    let error = take_turns(&mut exchange, &students, &mut unfetched).err();
    students.retain(|student| unfetched.contains(student));
    Report {
        sent: exchange.sent,
        refused: exchange.refused.len(),
        fetched: exchange.fetched,
        voided: exchange.voided,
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
