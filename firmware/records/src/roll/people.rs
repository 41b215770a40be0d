//! Who is on the roster, and finding them.

use std::collections::{BTreeSet, HashSet};

use super::{Roll, TermFile};
use crate::fact::Person;
use crate::student::{fold, full_name, id_key, section_key};
use crate::{Preference, Preferences, Profile, Student, StudentId, StudentSettings, Term};

impl Roll {
    /// From the latest term in which the student was on the roster.
    pub fn profile(&self, id: StudentId) -> Option<Profile> {
        let terms = self.students.get(&Student::Id(id))?.terms.keys();
        terms.rev().find_map(|&term| self.profile_in(id, term))
    }

    pub fn profile_in(&self, id: StudentId, term: Term) -> Option<Profile> {
        let file = self.term_file(Student::Id(id), term)?;
        let Person { given, family, school_id, badge, columns } = file.person.get()?.clone();
        let sections = file.sections().cloned().collect();
        Some(Profile { id, term, given, family, school_id, badge, sections, columns })
    }

    /// Whether the student is on this term's roster.
    pub fn is_enrolled(&self, id: StudentId) -> bool {
        self.person(id, self.term).is_some() && !self.is_withdrawn(id)
    }

    pub fn is_withdrawn(&self, id: StudentId) -> bool {
        self.term_file(Student::Id(id), self.term).is_some_and(|file| file.withdrawn.is_on())
    }

    /// This term's, by family name. No other list has them.
    pub fn withdrawn(&self) -> Vec<Profile> {
        self.select_any(self.term, |file, _| file.withdrawn.is_on())
    }

    pub fn is_erased(&self, id: StudentId) -> bool {
        self.erased.contains(&id)
    }

    pub fn student_settings(&self, student: Student) -> StudentSettings {
        let Some(dossier) = self.students.get(&student) else {
            return StudentSettings::default();
        };
        let unlocked = dossier.unlocked.iter().filter(|(_, unlocked)| unlocked.is_on());
        StudentSettings {
            has_pin: dossier.pin().is_some(),
            timing: dossier.timing.get().copied().unwrap_or_default(),
            all_unlocked: dossier.all_unlocked.is_on(),
            unlocked: unlocked.map(|(level, _)| level.clone()).collect(),
        }
    }

    pub fn preferences(&self, student: Student) -> Preferences {
        let Some(dossier) = self.students.get(&student) else { return Preferences::default() };
        let aids = dossier.aids.iter().map(|(&aid, on)| Preference::Aid(aid, on.is_on()));
        dossier.language.get().cloned().map(Preference::Language).into_iter().chain(aids).collect()
    }

    /// This term's sections, by name. Of those that differ only in letter case, the first stands for all.
    pub fn sections(&self) -> Vec<String> {
        self.sections_in(self.term)
    }

    pub fn sections_in(&self, term: Term) -> Vec<String> {
        let files = self.students.values().filter_map(|dossier| dossier.terms.get(&term));
        let sections: BTreeSet<_> =
            files.filter(|file| !file.withdrawn.is_on()).flat_map(TermFile::sections).collect();
        let mut seen = HashSet::new();
        sections.into_iter().filter(|section| seen.insert(section_key(section))).cloned().collect()
    }

    /// This term's students, of one section or of all, by family name.
    pub fn class(&self, section: Option<&str>) -> Vec<Profile> {
        self.class_in(self.term, section)
    }

    /// In the order of their rosters, except that a student who has since been changed comes later.
    pub fn class_as_entered(&self, section: Option<&str>) -> Vec<Profile> {
        let mut class = self.class(section);
        class.sort_by_key(|it| self.term_file(it.student(), it.term).and_then(|file| file.person.order()));
        class
    }

    pub fn class_in(&self, term: Term, section: Option<&str>) -> Vec<Profile> {
        self.select(term, |file, _| section.is_none_or(|section| file.is_in(section)))
    }

    /// For a gradebook: the class, and then anyone who played in the term without being on its roster,
    /// as happens on a kiosk that missed the end of the term before.
    pub fn marked_class(&self, term: Term, section: Option<&str>) -> Vec<Profile> {
        let has_strayed = |profile: &Profile| {
            let file = self.term_file(profile.student(), term);
            let has_played = file.is_some_and(|it| !it.attempts.is_empty())
                || !self.exam_tries(profile.id, term).is_empty();
            has_played
                && self.person(profile.id, term).is_none()
                && section.is_none_or(|it| profile.is_in(it))
        };
        let mut strays: Vec<_> =
            self.everyone().filter(has_strayed).map(|it| Profile { term, ..it }).collect();
        strays.sort_by_key(|it| (it.name(), it.id));
        [self.class_in(term, section), strays].concat()
    }

    /// This term's students whose name holds every word, whatever its case and accents, or whose
    /// school id begins with what was typed.
    pub fn search(&self, typed: &str) -> Vec<Profile> {
        let (words, id) = (fold(typed), id_key(typed));
        self.select(self.term, |_, person| {
            let name = fold(&full_name(&person.given, &person.family));
            words.split_whitespace().all(|word| name.contains(word))
                || id_key(&person.school_id).starts_with(&id)
        })
    }

    /// The one student with this badge code, or else with this school id. A code that two share
    /// signs in neither.
    pub fn by_badge(&self, code: &str) -> Option<Profile> {
        let mut holders = self.badge_holders(code);
        if holders.len() == 1 { holders.pop() } else { None }
    }

    pub(crate) fn badge_holders(&self, code: &str) -> Vec<Profile> {
        let key = id_key(code);
        let is_key = |code: &str| !code.is_empty() && id_key(code) == key;
        let holders = self.select(self.term, |_, person| is_key(&person.badge));
        if holders.is_empty() {
            self.select(self.term, |_, person| is_key(&person.school_id))
        } else {
            holders
        }
    }

    /// Each student of any term, as in their latest, and in no order.
    pub(crate) fn everyone(&self) -> impl Iterator<Item = Profile> {
        self.students.keys().filter_map(|student| match student {
            Student::Id(id) => self.profile(*id),
            Student::Guest => None,
        })
    }

    pub(crate) fn person(&self, id: StudentId, term: Term) -> Option<&Person> {
        self.term_file(Student::Id(id), term)?.person.get()
    }

    fn select(&self, term: Term, wanted: impl Fn(&TermFile, &Person) -> bool) -> Vec<Profile> {
        self.select_any(term, |file, person| !file.withdrawn.is_on() && wanted(file, person))
    }

    fn select_any(&self, term: Term, wanted: impl Fn(&TermFile, &Person) -> bool) -> Vec<Profile> {
        let mut profiles = Vec::new();
        for (student, dossier) in &self.students {
            if let (Student::Id(id), Some(file)) = (student, dossier.terms.get(&term))
                && file.person.get().is_some_and(|person| wanted(file, person))
            {
                profiles.extend(self.profile_in(*id, term));
            }
        }
        profiles.sort_by_cached_key(|it| {
            let surname = if it.family.is_empty() { &it.given } else { &it.family };
            (fold(surname), fold(&it.given), it.school_id.clone(), it.id)
        });
        profiles
    }
}
