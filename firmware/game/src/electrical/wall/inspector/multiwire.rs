//! Neutrals that serve more than one hot.

use std::collections::BTreeSet;

use circuit::{Load, Terminal};
use words::finding;

use super::trial::leg_of;
use super::{Inspection, Rule};
use crate::electrical::wall::nets::{Closed, Nets};

/// A load that has a neutral, and the breakers' screws that can feed it.
struct User {
    load: Load,
    neutral: Terminal,
    hots: BTreeSet<Terminal>,
}

impl Inspection<'_> {
    pub(super) fn check_multiwire(&mut self) {
        let users: Vec<_> = self.loads().filter_map(|load| self.user(load)).collect();
        for (index, user) in users.iter().enumerate() {
            let sharing = users[..=index]
                .iter()
                .filter(|other| self.nets.of(other.neutral) == self.nets.of(user.neutral));
            let hots: BTreeSet<_> = sharing.flat_map(|other| &other.hots).copied().collect();
            let legs: BTreeSet<_> = hots.iter().map(|&hot| leg_of(self.built, hot)).collect();
            let handles: BTreeSet<_> = hots.iter().map(|hot| hot.pin.slot()).collect();
            if let Some(hot) = hots.first()
                && handles.len() > 1
            {
                let fault = finding!("wall-shared-neutral", one_leg = legs.len() < hots.len());
                self.tag_device(Rule::SharedNeutral, hot.device, fault);
            }
        }
        let devices: BTreeSet<_> = users.iter().map(|user| user.load.device).collect();
        for device in devices {
            let without = Nets::new(self.built, Closed::Without(device));
            let (own, others): (Vec<_>, Vec<_>) = users.iter().partition(|user| user.load.device == device);
            let cut_off: Vec<_> =
                others.into_iter().filter(|user| !without.feed_at(user.neutral).returns()).collect();
            // Beyond the last splice of a multiwire circuit, a run on one hot may pass through its devices.
            let hots: BTreeSet<_> = own.iter().chain(&cut_off).flat_map(|user| &user.hots).collect();
            if !cut_off.is_empty() && hots.len() > 1 {
                let fault = finding!("wall-neutral-through", device = self.built.netlist.title(device));
                self.tag_device(Rule::NeutralThroughDevice, device, fault);
            }
        }
    }

    fn user(&self, load: Load) -> Option<User> {
        let neutral =
            if load.part.uses_neutral() { load.terminals()[1] } else { load.device.pin(load.part.neutral?) };
        let mut hots = BTreeSet::new();
        for trial in self.sound_trials() {
            hots.extend(load.terminals().iter().flat_map(|&end| &trial.nets.feed_at(end).hots));
        }
        self.nets.feed_at(neutral).returns().then_some(User { load, neutral, hots })
    }
}
