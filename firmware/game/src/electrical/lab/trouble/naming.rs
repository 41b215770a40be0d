//! Naming the fault, putting it right, and what that does to the result.

use content::wall::{BoxName, EndName, TroubleKind, Wall};
use words::{Finding, finding};

use super::{Knowledge, Trouble, search};
use crate::electrical::lab::{Lab, LabPane, Opened, Site, cabling, makeup};
use crate::electrical::wall::trouble::Defect;
use crate::electrical::wall::{Rule, Tag, end_title};
use crate::rules::Turn;
use crate::{Cap, Cue, Note, Voice};

const MOST_WRONG_NAMES: u32 = 3;
const WRONG_NAME: u32 = 100;
const NAMED_UNMEASURED: u32 = 200;

pub fn kind_title(kind: TroubleKind) -> Finding {
    finding!("fault-kind", kind = kind.keyword())
}

impl Trouble {
    pub(in crate::electrical::lab) fn points_lost(&self) -> u32 {
        WRONG_NAME * self.wrong_names + NAMED_UNMEASURED * u32::from(self.was_guessed())
    }

    fn was_guessed(&self) -> bool {
        self.knowledge == Knowledge::Named { on_evidence: false }
    }

    pub(in crate::electrical::lab) fn caps(&self) -> impl Iterator<Item = Cap> {
        let caps = [
            (Cap::RepairedUnmeasured, self.was_guessed()),
            (Cap::TooManyWrong, self.wrong_names > 1),
            (Cap::Coached, self.coached),
        ];
        caps.into_iter().filter(|&(_, applies)| applies).map(|(cap, _)| cap)
    }

    pub fn wrong_names_left(&self) -> u32 {
        MOST_WRONG_NAMES - self.wrong_names
    }

    /// Where this wall could have a fault of that kind. Nothing in the list depends on the real one.
    pub fn sites_for(&self, kind: TroubleKind) -> Vec<Site> {
        let mut sites: Vec<_> =
            self.possible.iter().filter(|it| it.kind == kind).map(|it| it.site.clone()).collect();
        sites.dedup();
        sites
    }

    /// Whether a cable or a device has been found faulty, and is still in the wall.
    pub fn needs_replacing(&self) -> bool {
        self.is_named() && self.defect.as_ref().is_some_and(|defect| !matches!(defect, Defect::Loose { .. }))
    }
}

impl Lab {
    /// What the customer says.
    pub fn complaint(&self) -> Vec<Finding> {
        self.trouble.iter().flat_map(|it| &it.symptoms).map(|symptom| symptom.in_words(&self.built)).collect()
    }

    pub fn site_title(&self, site: &Site) -> Finding {
        match site {
            Site::Box(place) => Finding::written(self.solution.title_of(place)),
            Site::Cable(name) => match self.solution.cables.get(name) {
                Some(it) => finding!(
                    "fault-span",
                    from = self.solution.title_of(&it.from),
                    to = self.solution.title_of(&it.to)
                ),
                None => Finding::written(name.as_str()),
            },
        }
    }

    pub(super) fn fault_title(&self, trouble: &Trouble) -> Finding {
        let (kind, site) = (trouble.fault.kind, self.site_title(&trouble.fault.site));
        finding!("trouble-fault", kind = kind_title(kind), site, cable = kind.is_in_a_cable())
    }

    pub(in crate::electrical::lab) fn name_fault(&mut self, kind: TroubleKind, site: &Site, turn: &mut Turn) {
        let Some(trouble) =
            self.trouble.as_ref().filter(|it| !it.is_named() && it.sites_for(kind).contains(site))
        else {
            return;
        };
        let mut named = trouble.possible.iter().filter(|it| it.kind == kind && it.site == *site);
        let is_right = named.any(|it| match (it.defect(), trouble.fault.defect()) {
            _ if (it.kind, &it.site) == (trouble.fault.kind, &trouble.fault.site) => true,
            (Some(named), Some(real)) => {
                search::is_alike(&self.solution, &trouble.symptoms, real, named).unwrap_or(false)
            }
            (None, _) | (_, None) => false,
        });
        let fault = self.fault_title(trouble);
        self.look_at(Opened::Wall);
        let Some(trouble) = &mut self.trouble else { return };
        if is_right {
            trouble.knowledge = Knowledge::Named { on_evidence: trouble.knowledge == Knowledge::Evidence };
            turn.play(Cue::Right);
            self.tell(Voice::Success, finding!("trouble-found", fault), turn.now);
        } else {
            trouble.wrong_names += 1;
            let left = trouble.wrong_names_left();
            turn.play(Cue::Wrong);
            turn.finished = left == 0;
            self.warn(finding!("trouble-wrong-name", left), turn.now);
        }
    }

    /// What is still to do about a fault that has been named.
    pub(in crate::electrical::lab) fn repair_in_words(&self, trouble: &Trouble) -> Finding {
        let fault = self.fault_title(trouble);
        match &trouble.defect {
            Some(Defect::Loose { place, end, .. }) => {
                match self.wall.ends_in(place).iter().find(|it| it.name() == *end) {
                    Some(end) => finding!(
                        "trouble-remake",
                        place = self.wall.title_of(place),
                        wire = end_title(&self.wall, place, end)
                    ),
                    None => fault,
                }
            }
            Some(_) => finding!("trouble-replace", fault),
            None => finding!("trouble-make-good", fault),
        }
    }

    /// The new part comes with nothing on it, and a new receptacle with its tabs whole.
    pub(in crate::electrical::lab) fn replace(&mut self, turn: &mut Turn) {
        let Some(defect) =
            self.trouble.as_ref().filter(|it| it.needs_replacing()).and_then(|it| it.defect.clone())
        else {
            return;
        };
        if !self.locking().may_touch_wires(turn) {
            return;
        }
        let mut wall = self.wall.clone();
        match &defect {
            Defect::Broken(name, _) | Defect::Touching(name, _) => {
                wall.makeup = cabling::without_cable(&wall, name).makeup;
            }
            Defect::BurntContact(name, _) | Defect::DeadSockets(name) => {
                for made in wall.makeup.values_mut() {
                    let own = made.screws.iter().filter(|(screw, _)| screw.device == *name);
                    for end in own.flat_map(|(_, held)| held.clone()).collect::<Vec<_>>() {
                        makeup::take_off(made, &end);
                    }
                }
                for tab in wall.devices[name].broken_tabs() {
                    wall.devices[name].set_tab(&tab, false);
                }
            }
            Defect::Loose { .. } => {}
        }
        if let Some(trouble) = &mut self.trouble {
            trouble.defect = None;
        }
        self.change(wall, Cue::WirePull, turn);
        self.rebuild_under_power(turn);
        // Undo must not make the new part up for nothing.
        self.history.clear();
        self.tell(Voice::Success, finding!("trouble-replaced"), turn.now);
    }

    /// A loose connector is found, and is no longer loose, as soon as anyone takes it off.
    pub(in crate::electrical::lab) fn notice_loose_connector(&mut self, changed: &Wall, turn: &Turn) {
        let Some(trouble) = &mut self.trouble else { return };
        let Some(Defect::Loose { place, end, .. }) = &trouble.defect else { return };
        if splice_with(&self.wall, place, end) != splice_with(changed, place, end) {
            trouble.defect = None;
            if !trouble.is_named() {
                self.tell(Voice::Hint, finding!("trouble-fell-out"), turn.now);
            }
        }
    }

    /// The inspector comes only once the fault is named, or the tags would name it.
    pub(in crate::electrical::lab) fn must_name_first(&mut self) -> bool {
        let must = self.trouble.as_ref().is_some_and(|trouble| !trouble.is_named());
        if must {
            self.pane = LabPane::Kinds;
        }
        must
    }

    pub(in crate::electrical::lab) fn tag_for_defect(&self) -> Option<Tag> {
        let trouble = self.trouble.as_ref().filter(|trouble| trouble.defect.is_some())?;
        let place = match &trouble.fault.site {
            Site::Box(place) => place.clone(),
            Site::Cable(name) => self.wall.cables.get(name)?.to.clone(),
        };
        let fault = finding!("trouble-still-there", fault = self.fault_title(trouble));
        Some(Tag { rule: Rule::WrongBehavior, place, fault, ends: Vec::new() })
    }

    pub(in crate::electrical::lab) fn trouble_notes(&self) -> Vec<Note> {
        let Some(trouble) = &self.trouble else { return Vec::new() };
        let (fault, missed) = (self.fault_title(trouble), format!("missed:{}", trouble.fault.kind));
        if !trouble.is_named() {
            return vec![Note::mistake(missed, finding!("trouble-note-missed", fault))];
        }
        let mut notes = vec![Note::right(finding!("trouble-found", fault))];
        if trouble.wrong_names > 0 {
            notes.push(Note::mistake(
                missed,
                finding!("trouble-note-wrong-names", count = trouble.wrong_names),
            ));
        }
        if trouble.was_guessed() {
            notes.push(Note::mistake("guessed", finding!("trouble-note-guessed")));
        }
        notes
    }
}

fn splice_with<'a>(wall: &'a Wall, place: &BoxName, end: &EndName) -> Option<&'a Vec<EndName>> {
    wall.makeup.get(place)?.splices.iter().find(|held| held.contains(end))
}
