//! Reasons to doubt the marks. Each stays, on the screen and with every export, until it is dismissed.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt;
use std::sync::Arc;

use uuid::Uuid;

use super::Roll;
use crate::{KioskId, Student};

#[derive(Clone, Default)]
pub struct Troubles {
    /// Each record of a loss, with the kiosk that had it.
    pub losses: BTreeMap<Uuid, KioskId>,
    /// Records of no student's that this version cannot read.
    pub unreadable: Arc<BTreeSet<Uuid>>,
    pub dismissed: Arc<HashSet<Uuid>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Alert {
    trouble: Trouble,
    /// What [`crate::Edit::Dismiss`] takes.
    pub records: Vec<Uuid>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Trouble {
    LostHere,
    LostElsewhere,
    /// With the student's name, if they are a student's.
    Unreadable(Option<String>),
    Voided(String),
}

impl Roll {
    pub fn alerts(&self) -> Vec<Alert> {
        let losses = |here: bool| {
            let losses = self.troubles.losses.iter();
            losses.filter(move |(_, kiosk)| (**kiosk == self.identity.label) == here).map(|(uuid, _)| uuid)
        };
        let mut alerts = vec![
            self.alert(Trouble::LostHere, losses(true)),
            self.alert(Trouble::LostElsewhere, losses(false)),
            self.alert(Trouble::Unreadable(None), self.troubles.unreadable.iter()),
        ];
        for (&student, dossier) in &self.students {
            if !dossier.unreadable.is_empty() {
                alerts
                    .push(self.alert(Trouble::Unreadable(Some(self.name_of(student))), &dossier.unreadable));
            }
            if !dossier.voided_attempts.is_empty() {
                alerts.push(self.alert(Trouble::Voided(self.name_of(student)), &dossier.voided_attempts));
            }
        }
        alerts.retain(|alert| !alert.records.is_empty());
        alerts.sort();
        alerts
    }

    /// For the instructor, with the school's id to tell namesakes apart.
    pub(crate) fn name_of(&self, student: Student) -> String {
        let Student::Id(id) = student else { return "the guest".into() };
        match self.profile(id) {
            None => "a student who is on no roster here".into(),
            Some(profile) if profile.school_id.is_empty() => profile.name(),
            Some(profile) => format!("{} ({})", profile.name(), profile.school_id).trim().into(),
        }
    }

    pub(crate) fn add_unreadable(&mut self, record: Uuid) {
        Arc::make_mut(&mut self.troubles.unreadable).insert(record);
    }

    pub(crate) fn is_dismissed(&self, record: &Uuid) -> bool {
        self.troubles.dismissed.contains(record)
    }

    fn alert<'a>(&self, trouble: Trouble, records: impl IntoIterator<Item = &'a Uuid>) -> Alert {
        Alert { trouble, records: records.into_iter().filter(|it| !self.is_dismissed(it)).copied().collect() }
    }
}

impl fmt::Display for Alert {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.records.len();
        let counted = |noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        match &self.trouble {
            Trouble::LostHere => formatter.write_str(
                "Records were lost: this kiosk's journals were found damaged, cut short or empty. \
                 Marks may be missing or too low. Merge or restore the latest backup.",
            ),
            Trouble::LostElsewhere => formatter.write_str(
                "Records were lost on another kiosk, whose journals were found damaged, cut short or empty. \
                 Marks may be missing or too low. Merge an earlier backup of it.",
            ),
            Trouble::Unreadable(student) => write!(
                formatter,
                "{}{} cannot be read: from a newer Tradebench, or damaged. Marks may be missing or too low.",
                counted("record"),
                student.as_ref().map(|name| format!(" of {name}")).unwrap_or_default(),
            ),
            Trouble::Voided(name) => {
                write!(
                    formatter,
                    "The record store voided {} of {name}, which may lower a mark.",
                    counted("attempt")
                )
            }
        }
    }
}
