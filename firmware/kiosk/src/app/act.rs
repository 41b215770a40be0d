//! Carries out what was asked for on the screen, by handing it to whichever part owns the state.

use anyhow::{Context, Result};
use content::{Level, Tier};
use game::Event;
use records::course::{AssignmentId, Task};
use records::{Aid, PinHolder, Preference, Student};
use ui::Point;
use ui::screens::{PointerPhase, Screen};
use ui::workspace::Canvas;
use words::{Finding, finding};

use super::answers::{self, Next};
use super::jobs::Order;
use super::read_aloud::Topic;
use super::session::{Deal, Session};
use super::{Kiosk, faceplate};
use crate::model::campaign::Campaign;
use crate::model::desk_question::DeskQuestion;
use crate::model::entry::{Entry, Keystroke, Question};
use crate::model::intent::{InstructorIntent, Intent, SettingChange, UpdateIntent};
use crate::model::job::{Job, Origin};
use crate::model::lobby::{Lobby, Page};
use crate::model::overlay::Overlay;
use crate::model::{course, drills, field_calls, library};
use crate::packs::Standing;
use crate::words::explained;

impl Kiosk {
    pub(super) fn act(&mut self, intent: Intent) {
        self.navigation.clear_refusal();
        self.navigation.folds.open = None;
        self.last_press.note_intent(&intent);
        if !matches!(intent, Intent::Canvas(..)) {
            self.magnifier.touched = None;
        }
        match intent {
            Intent::Game(event) if self.presence.is_playing() => self.update(event),
            Intent::Game(event) => {
                if let Some(event) = faceplate::unless_physical(event, &self.parts.hardware) {
                    self.update(event);
                }
            }
            Intent::Pressed(place) => {
                if let Some(intent) = self.navigation.offer(place) {
                    self.act(intent);
                }
            }
            Intent::Open(lobby) => self.navigation.open(lobby),
            Intent::Back => self.go_back(),
            Intent::ChooseGame(game) => self.navigation.choose_game(game),
            Intent::ChooseTab(tab) => self.navigation.choose_tab(tab),
            Intent::Turn(by) => self.navigation.turn(by),
            Intent::SignIn(student) => self.sign_in(student),
            Intent::SignOut => {
                self.presence.confirm_someone(self.now);
                self.sign_out();
            }
            Intent::Stay => self.presence.confirm_someone(self.now),
            Intent::Ask(question) => self.ask(question),
            Intent::Type(key) => self.strike(key),
            Intent::Instructor(intent) => self.act_for_instructor(intent),
            Intent::Sandbox(intent) => self.act_in_sandbox(intent),
            Intent::Start(id) => self.start_by_id(&id),
            Intent::TakeCall(tier) => {
                let taken = self.take_call(tier, Origin::Chosen);
                self.report(taken);
            }
            Intent::StartAssigned(assignment, job) => {
                let started = self.start_assigned(assignment, job);
                self.report(started);
            }
            Intent::NextJob => self.start_next_job(),
            Intent::Show(overlay) => self.with_job(|job| job.show_overlay(overlay)),
            Intent::ResumeInPacket => {
                self.update(Event::Resume);
                self.with_job(|job| job.show_overlay(Overlay::Packet));
            }
            Intent::CloseGuide if self.job().is_some() => {
                self.with_job(|job| job.show_overlay(Overlay::None));
                self.update(Event::CloseWalkthrough);
            }
            Intent::CloseGuide => self.navigation.go_to(Lobby::Menu),
            Intent::ToggleBlueprint => self.with_job(Job::toggle_blueprint),
            Intent::ToggleLog => self.with_job(Job::toggle_log),
            Intent::Canvas(phase, at) => self.touch_canvas(phase, at),
            Intent::Magnifier(intent) => self.magnifier.act(intent),
            Intent::Zoom(steps) => {
                if let Some(canvas) = self.circuit_canvas() {
                    canvas.zoom(steps);
                }
            }
            Intent::Change(change) => self.change_setting(change),
            Intent::OpenPane(pane) => self.navigation.pane = Some(pane),
            Intent::Prefer(preference) => {
                if preference == Preference::Aid(Aid::ReadAloud, true) {
                    self.narrator.ask_for(Topic::SwitchedOn);
                }
                let saved = self.prefer(preference);
                self.report(saved);
            }
            Intent::ToggleEnglish => self.navigation.shows_english = !self.navigation.shows_english,
            Intent::ReadAloud => self.narrator.ask_for(Topic::Screen),
            Intent::Unfold(bar) => self.navigation.folds.open = bar,
            Intent::Update(intent) => self.act_on_update(intent),
            Intent::PulseCoil => self.parts.hardware.faceplate.kick_coil(),
        }
    }

    /// `at` is in the view, which the magnifier may have enlarged.
    fn touch_canvas(&mut self, phase: PointerPhase, at: Point) {
        let screen = self.screen();
        let Some(job) = self.session.job_mut() else { return };
        if phase == PointerPhase::Press && self.magnifier.lens.is_some() {
            self.magnifier.note_touch(at, job.canvas_items(screen).unwrap_or_default(), self.now);
        }
        if let Some(event) = job.touch_canvas(screen, phase, self.magnifier.to_canvas(at)) {
            self.update(event);
        }
    }

    /// Puts any failure on the screen.
    pub(super) fn report(&mut self, outcome: Result<()>) {
        if let Err(cause) = outcome {
            self.navigation.refuse(Finding::written(explained(cause)), self.now);
        }
    }

    fn go_back(&mut self) {
        if self.navigation.pane.take().is_some() || self.navigation.close_entry().is_some() {
            return;
        }
        let is_instructor = self.session.instructor().is_some();
        match self.navigation.lobby().parent(is_instructor, self.parts.has_instructor_pin()) {
            Some(parent) => self.navigation.go_to(parent),
            None => self.sign_out(),
        }
    }

    pub(super) fn sign_in(&mut self, student: Student) {
        self.presence.confirm_someone(self.now);
        self.navigation.clear_refusal();
        match student {
            Student::Id(id) if self.parts.saves.roll().has_pin(PinHolder::Student(id)) => {
                let visit = self.take_unclaimed_choices();
                self.sign_out();
                self.session.visit = visit;
                self.ask(Question::Pin(PinHolder::Student(id)));
            }
            Student::Id(_) | Student::Guest => self.admit(student),
        }
    }

    fn admit(&mut self, student: Student) {
        self.session.leave_job(&self.parts);
        let visit = self.take_unclaimed_choices();
        self.session = Session::of_student(student, &self.parts);
        self.navigation.start_over(Lobby::Menu);
        let saved = self.carry_over(visit);
        self.report(saved);
    }

    pub(super) fn sign_out(&mut self) {
        self.session.leave_job(&self.parts);
        self.session = Session::guest();
        self.parts.nudge_sync();
        self.navigation.start_over(if self.parts.has_class() { Lobby::SignIn } else { Lobby::Menu });
    }

    fn ask(&mut self, question: Question) {
        match question {
            Question::Pin(PinHolder::Instructor) if !self.parts.has_instructor_pin() => {
                self.navigation.go_to(Lobby::NoPin)
            }
            // A student who is already in is asked for their PIN only before changing it.
            Question::Pin(PinHolder::Student(id))
                if self.session.student() == Student::Id(id)
                    && self.parts.saves.roll().has_issued_pin(id) =>
            {
                self.navigation.refuse(finding!("account-pin-is-issued"), self.now)
            }
            _ if question.needs_instructor() && self.session.instructor().is_none() => {}
            // What was typed before is there to be corrected, but a secret is never shown again.
            Question::Field(field) if !field.is_secret() => {
                let mut entry = Entry::new(question);
                entry.text = self.session.instructor().map_or("", |it| it.form.get(field)).into();
                self.navigation.open_entry(entry);
            }
            Question::Desk(DeskQuestion::AssignmentName) => {
                let draft = self.session.instructor().and_then(|it| it.draft.as_ref());
                let mut entry = Entry::new(question);
                entry.text = draft.map(|draft| draft.name.clone()).unwrap_or_default();
                self.navigation.open_entry(entry);
            }
            _ => self.navigation.open_entry(Entry::new(question)),
        }
    }

    pub(super) fn strike(&mut self, key: Keystroke) {
        let Some(entry) = self.navigation.entry_mut().filter(|entry| entry.checking.is_none()) else {
            return;
        };
        entry.strike(key);
        if key == Keystroke::Enter
            && let Some(mut entry) = self.navigation.close_entry()
        {
            let next = answers::submit(&mut entry, &self.session, &self.parts, self.now);
            match next.and_then(|next| self.follow(next).map_err(explained)) {
                Ok(()) if entry.checking.is_none() => return,
                Ok(()) => {}
                Err(problem) => entry.reject(problem),
            }
            self.navigation.open_entry(entry);
        }
    }

    pub(super) fn follow(&mut self, next: Next) -> Result<()> {
        match next {
            Next::Nothing => {}
            Next::Ask(question) => self.ask(question),
            Next::SignIn(student) => self.sign_in(student),
            Next::Admit(student) => self.admit(student),
            Next::AdmitInstructor => {
                self.session = Session::of_instructor(&self.parts);
                self.navigation.start_over(Lobby::Instructor(Page::Home));
            }
            Next::Send(errand) => self.act_for_instructor(InstructorIntent::Errand(errand)),
            Next::Fill(field, text) => self.act_for_instructor(InstructorIntent::Fill(field, text)),
            Next::Instruct(intent) => self.act_for_instructor(intent),
            Next::Sandbox(intent) => self.act_in_sandbox(intent),
            Next::Start(level) => self.start_from(Origin::ByCode, *level)?,
            Next::SitExam(sitting) => self.session.sit_exam(sitting, &self.parts)?,
        }
        Ok(())
    }

    fn act_for_instructor(&mut self, intent: InstructorIntent) {
        let Some(instructor) = self.session.instructor_mut() else { return };
        let reply = instructor.act(intent, self.navigation.lobby(), &mut self.parts, self.now);
        if let Some(page) = reply.page {
            self.navigation.go_to(Lobby::Instructor(page));
        }
        if let Some(reason) = reply.refusal {
            self.navigation.refuse(Finding::written(reason), self.now);
        }
    }

    pub fn start(&mut self, level: Level, start_in: Option<usize>) -> Result<()> {
        self.begin(Order::new(level, start_in))
    }

    fn start_from(&mut self, origin: Origin, level: Level) -> Result<()> {
        self.begin(Order { origin, ..Order::new(level, None) })
    }

    fn start_assigned(&mut self, id: AssignmentId, job: usize) -> Result<()> {
        let task = self.parts.saves.roll().assignment(id).and_then(|it| it.jobs.get(job).cloned());
        match task.context(finding!("refusal-not-assigned"))? {
            Task::Level(level) => {
                self.start_from(Origin::Assigned(id), library::find(&self.parts.pack, &level.into())?)
            }
            Task::FieldCall(tier) => self.take_call(course::tier(tier), Origin::Assigned(id)),
        }
    }

    pub(super) fn begin(&mut self, order: Order) -> Result<()> {
        let handle_on = self.parts.hardware.handle_is_on() && !self.presence.is_attracting();
        let job = self.session.start(order, handle_on, &mut self.parts, self.now)?;
        self.navigation.enter(job);
        self.magnifier = Default::default();
        self.narrator.begin_job();
        self.present();
        Ok(())
    }

    fn start_by_id(&mut self, id: &str) {
        let level = match drills::all(&self.parts.pack).into_iter().find(|drill| drill.id == id) {
            Some(drill) => Ok(drill.level(self.parts.seed)),
            None => library::find(&self.parts.pack, &id.into()),
        };
        if let Err(error) = level.and_then(|level| self.start(level, None)) {
            self.parts.notice = format!("{error:#}");
            self.navigation.go_to(Lobby::Menu);
            self.session.leave_job(&self.parts);
        }
    }

    /// The one after the job on the screen, if it is open.
    pub(super) fn next_job(&self) -> Option<&content::Level> {
        let student = self.session.student();
        let (progress, settings) = (self.parts.saves.progress(student), self.parts.student_settings(student));
        let settings =
            course::with_assigned(settings, &self.parts.saves.roll(), student, self.parts.saves.now());
        let campaign = Campaign::new(&self.parts.pack, self.navigation.game(), &progress, settings);
        self.parts.pack.level(&campaign.after(self.run()?.level())?.id)
    }

    fn start_next_job(&mut self) {
        if let Some(next) = self.next_job() {
            self.start_by_id(&next.id.to_string());
        }
    }

    fn take_call(&mut self, tier: Tier, origin: Origin) -> Result<()> {
        let code = field_calls::pick_code(&mut self.parts, Some(self.session.student()), tier)?;
        self.start_from(origin, field_calls::level(&self.parts, code)?)
    }

    fn update(&mut self, event: Event) {
        self.last_press.note_event(&event);
        let Some(deal) = self.session.deal_for(&event) else {
            return self.session.update(event, &self.parts, self.now);
        };
        let origin = match self.job().map(|job| job.origin) {
            Some(assigned @ Origin::Assigned(_)) => assigned,
            _ => Origin::Chosen,
        };
        let dealt = match deal {
            Deal::Race(id) => {
                library::find(&self.parts.pack, &id).and_then(|race| self.start_from(origin, race))
            }
            Deal::FieldCall(tier) => self.take_call(tier, origin),
        };
        self.report(dealt);
    }

    fn with_job(&mut self, change: impl FnOnce(&mut Job)) {
        if let Some(job) = self.session.job_mut() {
            change(job);
        }
    }

    /// Only while it is on the screen.
    pub(super) fn circuit_canvas(&mut self) -> Option<&mut Canvas> {
        match self.screen() {
            Screen::Circuit => Some(&mut self.session.job_mut()?.workspace.as_mut()?.canvas),
            Screen::Lab => self.session.job_mut()?.stagecraft.board.as_mut(),
            _ => None,
        }
    }

    fn change_setting(&mut self, change: SettingChange) {
        let settings = change.applied_to(self.parts.saves.settings());
        self.parts.saves.set_settings(settings);
        self.parts.hardware.handle_ignored = settings.screen_breaker;
        self.set_volume();
    }

    pub(super) fn set_volume(&self) {
        let settings = self.parts.saves.settings();
        let is_muted = settings.muted || self.presence.is_attracting();
        self.parts.speaker.set_levels(settings.volume, is_muted, settings.music);
    }

    fn act_on_update(&self, intent: UpdateIntent) {
        let Some(updater) = &self.parts.updater else { return };
        match intent {
            // The stick may have been swapped since the offer was drawn.
            UpdateIntent::Install if updater.offer().is_some_and(|it| it.standing == Standing::Newer) => {
                updater.install()
            }
            UpdateIntent::Install => {}
            UpdateIntent::InstallProgram => updater.install_program(),
            UpdateIntent::Dismiss => updater.dismiss(),
        }
    }
}
