//! The terms: what they are called, and in which one a record was made.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use crate::ids::Order;
use crate::record::Stamp;
use crate::{KioskId, Term, Timestamp};

#[derive(Clone, Default)]
pub struct Calendar {
    ended: BTreeMap<Term, Ended>,
    /// The highest sequence number that has come from each kiosk.
    heard: HashMap<KioskId, u64>,
}

/// Several kiosks may each have ended the same term.
#[derive(Clone, Default)]
struct Ended {
    ends: BTreeMap<Order, End>,
}

#[derive(Clone)]
struct End {
    name: String,
    by: Origin,
    /// `None` in a record from before this was stored.
    seen: Option<Vec<(KioskId, u64)>>,
}

/// Where and when a record was made.
#[derive(Clone, Copy)]
pub struct Origin {
    pub kiosk: KioskId,
    pub sequence: u64,
    pub time: Timestamp,
}

impl From<&Stamp> for Origin {
    fn from(stamp: &Stamp) -> Self {
        Self { kiosk: stamp.kiosk, sequence: stamp.sequence, time: stamp.time }
    }
}

impl End {
    /// Whether the term was ended with this record in hand. No clock can overrule that.
    fn follows(&self, record: Origin) -> bool {
        match &self.seen {
            _ if record.kiosk == self.by.kiosk => true,
            Some(seen) => seen.iter().any(|&(kiosk, last)| kiosk == record.kiosk && record.sequence <= last),
            // It may have been in hand, and only two good clocks can show that it was not.
            None => record.sequence < self.by.sequence && !(record.time.trusted && self.by.time.trusted),
        }
    }
}

impl Ended {
    fn came_before(&self, record: Origin) -> bool {
        let is_earlier = |end: &End| end.by.time.is_plausible() && end.by.time.unix_ms < record.time.unix_ms;
        self.ends.values().any(is_earlier) && !self.ends.values().any(|end| end.follows(record))
    }
}

impl Calendar {
    pub fn hear(&mut self, stamp: &Stamp) {
        let last = self.heard.entry(stamp.kiosk).or_default();
        *last = stamp.sequence.max(*last);
    }

    pub fn heard(&self) -> Vec<(KioskId, u64)> {
        let mut heard: Vec<_> = self.heard.iter().map(|(&kiosk, &last)| (kiosk, last)).collect();
        heard.sort();
        heard
    }

    pub fn end(
        &mut self,
        term: Term,
        name: String,
        order: Order,
        by: Origin,
        seen: Option<Vec<(KioskId, u64)>>,
    ) {
        let ended = self.ended.entry(term).or_default();
        // A record that was shown comes again once it is written.
        ended.ends.retain(|known, _| known.uuid != order.uuid);
        ended.ends.insert(order, End { name, by, seen });
    }

    pub fn ended_terms(&self) -> impl Iterator<Item = &Term> {
        self.ended.keys()
    }

    /// The first that it was given, so that ending it again elsewhere renames nothing.
    pub fn name(&self, term: Term) -> String {
        let ends = self.ended.get(&term).into_iter().flat_map(|ended| &ended.ends);
        let first = ends.min_by_key(|(order, _)| (order.rank, Reverse(**order))).map(|(_, end)| &end.name);
        first.filter(|name| !name.is_empty()).cloned().unwrap_or_else(|| format!("Term {}", term.0))
    }

    /// Whether the term had already ended when this end was made, which can then take nothing from it.
    pub fn had_ended(&self, term: Term, order: Order, time: Timestamp) -> bool {
        let mut ends = self.ended.get(&term).into_iter().flat_map(|ended| &ended.ends);
        ends.any(|(known, end)| {
            known.rank < order.rank && end.by.time.is_plausible() && end.by.time.unix_ms <= time.unix_ms
        })
    }

    /// The term of a record whose kiosk thought that `stamped` was running.
    pub fn term_of(&self, stamped: Term, record: Origin) -> Term {
        let mut term = stamped;
        while term.0 < u32::MAX && self.ended.get(&term).is_some_and(|ended| ended.came_before(record)) {
            term.0 += 1;
        }
        term
    }
}
