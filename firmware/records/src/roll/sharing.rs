//! Which records go to the lab's other kiosks through a record store, and which of them it has.

use std::collections::HashSet;

use uuid::Uuid;

use super::Roll;
use crate::fact::{Fact, Remote};
use crate::ids::Place;
use crate::journal::Reader;
use crate::record::{Content, Record};
use crate::{Ending, Student};

/// What one store holds of one lab's.
#[derive(Clone, Default)]
pub struct Feed {
    pub held: HashSet<Uuid>,
    /// By the store's own clock.
    pub read_to_ms: Option<u64>,
}

impl Record<'_> {
    /// No PIN does, and nor does a record that this version cannot read, since it may be one. A finished
    /// attempt goes as a statement of its own.
    pub fn is_shared(&self) -> bool {
        match &self.content {
            _ if self.stamp.student == Some(Student::Guest) => false,
            Content::Fact(Fact::Pin(_) | Fact::IssuedPin(_)) => false,
            Content::Fact(_) | Content::Erasure(_) | Content::Seen(_) => true,
            Content::Attempt(context, ..) => {
                context.marking.as_ref().is_some_and(|it| it.ending == Ending::Abandoned)
            }
            Content::Setting(_) | Content::Local(_) | Content::Unknown => false,
        }
    }

    /// What a newer kiosk of the lab has shared is kept unread, so that the instructor is told.
    pub fn may_be_shared(&self) -> bool {
        self.is_shared() || matches!(self.content, Content::Unknown)
    }
}

impl Roll {
    pub(crate) fn feed_read_to(&self, feed: Remote) -> Option<u64> {
        self.feeds.get(&feed)?.read_to_ms
    }

    pub(crate) fn feed_holds(&self, feed: Remote, record: &Uuid) -> bool {
        self.feeds.get(&feed).is_some_and(|feed| feed.held.contains(record))
    }

    /// The envelopes of the saved records that the store lacks, oldest first, in runs of about `size` bytes.
    /// What it holds is `listed`, or else as on record.
    pub(crate) fn unshared(&self, feed: Remote, listed: Option<&HashSet<Uuid>>, size: usize) -> Vec<Vec<u8>> {
        let is_held =
            |uuid: &Uuid| listed.map_or_else(|| self.feed_holds(feed, uuid), |it| it.contains(uuid));
        let all = self.students.values().flat_map(|dossier| &dossier.shared).chain(self.shared.iter());
        let mut lacking: Vec<_> = all.filter(|(uuid, _)| !is_held(uuid)).collect();
        lacking.sort_by_key(|(_, place)| match place {
            Place::Journal { offset, .. } => *offset,
            Place::Waiting(_) => u32::MAX,
        });
        let (mut reader, mut bundles) = (Reader::new(self.flash.clone()), Vec::<Vec<u8>>::new());
        for envelope in lacking.into_iter().filter_map(|(uuid, place)| reader.envelope(*uuid, place)) {
            match bundles.last_mut().filter(|last| last.len() + envelope.len() <= size) {
                Some(last) => last.extend(envelope),
                None => bundles.push(envelope),
            }
        }
        bundles
    }
}
