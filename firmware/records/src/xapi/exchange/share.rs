//! The lab's own turn: rosters, assignments, exams and erasures, to and from the other kiosks.

use std::collections::HashSet;

use uuid::Uuid;

use super::{Exchange, Failure};
use crate::fact::Remote;
use crate::record::Stamp;
use crate::xapi::SyncError;
use crate::xapi::client::Reply;
use crate::xapi::lab::LabKey;
use crate::{Edit, envelope};

/// Small enough that a page of them fits in one answer.
const BUNDLE_BYTES: usize = 64 << 10;
const MAX_PAGES: usize = 10_000;
/// A store may show a statement a while after the time at which it says that it stored it.
const OVERLAP_MS: u64 = 3600 * 1000;
/// An idle kiosk says this often that it is there.
const CHECK_IN_MS: u64 = 20 * 3600 * 1000;

/// How much of what the store holds is listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// What it has stored since the last time.
    News,
    /// All of it, so that whatever the store has lost is sent again.
    Everything,
}

impl Exchange<'_> {
    /// Whether the kiosk has the lab's passphrase, without which only attempts are shared.
    pub fn find_lab(&mut self) -> bool {
        let lab = self.client.config.lab();
        if lab.as_ref().map(|it| &it.passphrase) != self.lab.as_ref().map(|(it, _)| &it.passphrase) {
            self.lab = lab.and_then(|lab| Some((lab.clone(), LabKey::new(&lab.passphrase)?)));
        } else if let (Some(lab), Some((known, _))) = (lab, &mut self.lab) {
            known.kiosk = lab.kiosk;
        }
        self.lab.is_some()
    }

    /// It follows a [`Self::find_lab`], and does nothing if that found none.
    pub fn share(&mut self, depth: Depth) -> Result<(), Failure> {
        let Some((lab, key)) = self.lab.clone() else { return Ok(()) };
        let shared = self.fetch_bundles(&key, depth).and_then(|listed| {
            self.check_in(lab.kiosk)?;
            self.send_bundles(&key, (depth == Depth::Everything).then_some(listed))
        });
        shared.map_err(|error| self.judge(error))
    }

    fn feed(&self, key: &LabKey) -> Remote {
        Remote::named(&format!("{} {}", self.remote, key.registration()))
    }

    /// Returns the records that the store listed.
    fn fetch_bundles(&mut self, key: &LabKey, depth: Depth) -> Result<HashSet<Uuid>, SyncError> {
        let feed = self.feed(key);
        let known_ms = self.saves.roll().feed_read_to(feed);
        let since_ms =
            if depth == Depth::News { known_ms.map(|ms| ms.saturating_sub(OVERLAP_MS)) } else { None };
        let mut url = self.client.lab_page(key.registration(), since_ms);
        let (mut visited, mut listed, mut stored_ms) = (HashSet::new(), HashSet::new(), None);
        loop {
            if visited.len() == MAX_PAGES || !visited.insert(url.clone()) {
                return Err(SyncError::EndlessPages);
            }
            let page = self.ask(|client| client.page(&url))?;
            let mut envelopes = Vec::new();
            for statement in page.statements {
                let opened = statement.id.zip(statement.record).and_then(|(id, sealed)| key.open(id, sealed));
                if let Some(bundle) = opened.filter(|bundle| envelope::is_sound(bundle)) {
                    stored_ms = stored_ms.max(statement.stored_ms);
                    envelopes.extend(bundle);
                }
            }
            listed.extend(envelope::walk(&envelopes).filter_map(Stamp::of).map(|stamp| stamp.uuid));
            let read_to = if page.more.is_empty() { stored_ms } else { None };
            self.lab_fetched +=
                self.saves.run(move |store| store.absorb_shared(feed, &envelopes, read_to)).wait()?;
            if page.more.is_empty() {
                return Ok(listed);
            }
            url = self.client.config.endpoint.follow(&page.more).ok_or(SyncError::ForeignLink)?;
        }
    }

    fn check_in(&self, name: String) -> Result<(), SyncError> {
        let (roll, now) = (self.saves.roll(), self.saves.now());
        let is_recent =
            roll.last_check_in.is_some_and(|last| last.unix_ms.abs_diff(now.unix_ms) < CHECK_IN_MS);
        let is_due = !is_recent || roll.kiosks.name_of(roll.kiosk()) != name;
        // Writing would otherwise copy it.
        drop(roll);
        if is_due {
            self.saves.run(move |store| store.edit(Edit::CheckIn(name))).wait()?;
        }
        Ok(())
    }

    /// Sends what is not among `listed`, or else what the store is not on record as holding.
    fn send_bundles(&mut self, key: &LabKey, listed: Option<HashSet<Uuid>>) -> Result<(), SyncError> {
        let feed = self.feed(key);
        for bundle in self.saves.roll().unshared(feed, listed.as_ref(), BUNDLE_BYTES) {
            let Some((id, sealed)) = key.seal(&bundle) else { continue };
            let statement = [key.statement(id, &sealed, self.client.config.home_page())];
            let reply = self.ask(|client| client.post(&statement))?;
            let shown = self.ask(|client| client.statement(id))?;
            if shown.and_then(|statement| statement.record) != Some(sealed) {
                return Err(if reply == Reply::Accepted {
                    SyncError::NotShown
                } else {
                    SyncError::BundleRefused
                });
            }
            self.lab_sent += envelope::walk(&bundle).count();
            self.saves.run(move |store| store.absorb_shared(feed, &bundle, None)).wait()?;
        }
        Ok(())
    }
}
