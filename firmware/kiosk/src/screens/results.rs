use game::field::FieldJob;
use game::score::PHASE_MAXIMUM;
use game::{Ceiling, Event, PhaseResult, Route};
use records::SaveStatus;
use slint::{ComponentHandle, ToSharedString};
use ui::fitting::Face;
use ui::screens::{App, Fact, Glyph, Remark, Results, ResultsView, Tone};
use words::finding;

use super::{
    Context, Control, assignments, clock, fact, names, note_remark, phase_title, remark, shown, titles,
};
use crate::model::intent::{Intent, Outbox};
use crate::model::job::{Job, Origin, Purpose};
use crate::model::sandbox::SandboxIntent;
use crate::model::sandbox::past::Embargo;

/// What a screen has for its facts and for its notes, in logical pixels. It follows `results.slint`.
struct Heights {
    facts: f64,
    notes: f64,
}

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Results>();
    screen.on_turn_page(outbox.sends(Intent::Turn(1)));
    screen.on_proceed(outbox.sends(Event::Proceed));
    screen.on_reset(outbox.sends(Event::Restart));
    screen.on_replay(outbox.sends(Event::Replay));
    screen.on_next(outbox.sends(Intent::NextJob));
    screen.on_exit(outbox.sends(Event::Quit));
}

/// The customer's place with the trouble gone, once their circuit has been made to work.
fn finished_scene(run: &game::Run) -> Option<slint::SharedString> {
    let (phases, last) = (&run.level().phases, run.results().last()?);
    let is_done = run.play().workbench().is_some() && !last.timed_out && !last.failed;
    let has_customer = matches!(run.route(), Route::Call | Route::Field);
    (is_done && has_customer).then(|| content::Figure::Done(phases[0].scene.art.clone()).to_shared_string())
}

pub fn show_phase(context: &mut Context<'_>, job: &Job) {
    let Some(result) = job.run.results().iter().find(|result| result.phase == job.run.phase()) else {
        return;
    };
    let PhaseResult { tally, score, timed_out, .. } = *result;
    let phase = phase_title(&job.run, result.phase);
    let (done, cost) = match job.run.play().trainer() {
        Some(trainer) if trainer.mode() == content::Mode::Build => {
            (finding!("report-connections"), fact(finding!("report-trips"), result.trips))
        }
        Some(_) => (finding!("report-repaired"), fact(finding!("report-trips"), result.trips)),
        None => (finding!("report-correct"), fact(finding!("report-penalties"), tally.penalties)),
    };
    let view = ResultsView {
        title: finding!("report-phase-title", phase, timed_out).to_shared_string(),
        subtitle: shown(&job.run.level().title),
        score: score.to_string().into(),
        out_of: finding!("report-out-of", maximum = PHASE_MAXIMUM).to_shared_string(),
        fraction: score as f32 / PHASE_MAXIMUM as f32,
        art: finished_scene(&job.run)
            .unwrap_or_else(|| job.run.level().phases[result.phase].scene.art.as_str().into()),
        practice: job.purpose == Purpose::Practice,
        ..ResultsView::default()
    };
    let mut breakdown =
        vec![fact(done, finding!("count-of", count = tally.correct, of = tally.required)), cost];
    if let Some(lab) = job.run.play().lab() {
        breakdown = super::lab::marks(lab);
    }
    if let Some(controls) = job.run.play().controls() {
        breakdown = super::controls_lab::marks(controls);
    }
    match job.run.route() {
        _ if !job.run.play().is_timed() => {}
        Route::Race => breakdown.extend([
            fact(finding!("report-under-par"), clock(result.time_left)),
            fact(finding!("report-on-the-clock"), clock(job.run.play().time_left)),
        ]),
        _ => breakdown.push(fact(finding!("report-time-left"), clock(result.time_left))),
    }
    breakdown.extend(
        (job.run.route() == Route::Walk).then(|| fact(finding!("report-run-so-far"), job.run.report().score)),
    );
    let cap = if job.purpose == Purpose::Practice { None } else { job.run.caps().first().copied() };
    let mut notes = Vec::from_iter(cap.map(|cap| remark(Tone::Caution, cap.account())));
    notes.extend(result.notes.iter().map(note_remark));
    let restart = (cap.is_some() && job.sitting.is_none())
        .then(|| Control::new("restart", finding!("hud-restart"), Event::Restart));
    let screen = context.app.global::<Results>();
    screen.set_keys(context.keys(screen.get_keys(), restart));
    let height = context.geometry.screen.height;
    fill(context, view, breakdown, notes, Heights { facts: height - 300.0, notes: height - 132.0 });
}

pub fn show_report(context: &mut Context<'_>, job: &Job) {
    let (level, results, report) = (job.run.level(), job.run.results(), job.run.report());
    let (mut notes, field) = (Vec::new(), job.run.play().field());
    let ticket = if context.demonstrating { None } else { job.ticket };
    let saved = match ticket.map(|ticket| context.saves.status(ticket)) {
        Some(SaveStatus::Saved) => remark(Tone::Good, finding!("report-saved")),
        Some(SaveStatus::Saving) => remark(Tone::Plain, finding!("report-saving")),
        Some(SaveStatus::Failed(cause)) => {
            notes.push(remark(
                Tone::Bad,
                finding!("report-save-failed", cause = crate::words::for_staff(cause.to_string())),
            ));
            remark(Tone::Bad, finding!("report-not-saved"))
        }
        None => remark(Tone::Plain, finding!("report-not-recorded")),
    };
    notes.extend(report.caps.iter().map(|cap| remark(Tone::Caution, cap.account())));
    let story = level.story.as_ref();
    let went_well = Ceiling::under(&report.caps).stars > 1;
    let summary = story.map(|story| story.summary.as_str()).filter(|text| went_well && !text.is_empty());
    let outcomes = story.map_or(&[][..], |story| &story.outcomes);
    notes.extend(outcomes.iter().map(|outcome| remark(Tone::Plain, shown(outcome))));
    // The last phase comes first: the others' lessons were on their own cards.
    let all = results.iter().rev().flat_map(|result| &result.notes);
    notes.extend(all.filter(|note| !note.is_right()).map(note_remark));
    if outcomes.is_empty()
        && let Some(last) = results.last()
    {
        notes.extend(last.notes.iter().filter(|note| note.is_right()).map(note_remark));
    }
    let progress = context.saves.progress(context.student);
    let is_on_call = field.is_some() && job.sitting.is_none();
    let assignment = if let Origin::Assigned(id) = job.origin { Some(id) } else { None };
    let next_call = match assignment {
        Some(_) => assignments::next_key(context, "next", finding!("report-next-assigned"), assignment),
        None => is_on_call.then(|| {
            Control::new("next", finding!("report-next-call"), Intent::TakeCall(level.tier)).primary(true)
        }),
    };
    let place = match (&level.call, field.map(FieldJob::call)) {
        (Some(call), _) => format!("{} · {}", shown(&call.customer), shown(&call.setting)),
        (_, Some(call)) => format!("{} · {}", shown(&call.customer), shown(&call.setting)),
        _ => format!("{} · {}", titles::game(level.game), shown(&level.title)),
    };
    let subtitle = match context.profile() {
        Some(profile) => finding!(
            "report-played-by",
            name = words::Argument::Verbatim(names::shortened(&names::name(&profile), 20)),
            place
        )
        .to_string(),
        None => place,
    };
    let view = ResultsView {
        title: match story.map(|story| &story.completion_title) {
            Some(title) if went_well && !title.is_empty() => shown(title),
            _ => finding!("report-title", level = &level.title).to_shared_string(),
        },
        subtitle: subtitle.into(),
        score: report.score.to_string().into(),
        out_of: finding!("report-out-of", maximum = report.maximum).to_shared_string(),
        grade: report.grade.letter().into(),
        stars: report.stars.into(),
        lesson_heading: if summary.is_some() {
            finding!("report-summary-heading")
        } else {
            finding!("report-lesson-heading")
        }
        .to_shared_string(),
        lesson: shown(summary.unwrap_or(&level.teaches)),
        art: finished_scene(&job.run)
            .unwrap_or_else(|| story.map_or(&level.phases[0].scene.art, |story| &story.art).as_str().into()),
        saved,
        is_exam: job.sitting.is_some(),
        has_next: assignment.is_none() && context.campaign(level.game, &progress).after(level).is_some(),
        ..ResultsView::default()
    };
    let mut breakdown: Vec<_> =
        results.iter().map(|result| fact(phase_title(&job.run, result.phase), result.score)).collect();
    match job.run.route() {
        Route::Race => breakdown.extend([
            fact(finding!("report-clock-bonus"), report.clock_bonus.round()),
            fact(titles::tier(level.tier), format!("× {}", game::score::race_multiplier(level.tier))),
        ]),
        Route::Walk => {}
        Route::Lab if level.controls().is_some() => {
            breakdown = job.run.play().controls().map(super::controls_lab::marks).unwrap_or_default()
        }
        Route::Lab => breakdown = job.run.play().lab().map(super::lab::marks).unwrap_or_default(),
        Route::Field => breakdown = field.map(super::field::marks).unwrap_or_default(),
        Route::Call | Route::Drill => breakdown.push(fact(finding!("report-trips"), report.trips)),
    }
    breakdown.push(fact(finding!("report-accuracy"), format!("{}%", report.accuracy)));
    breakdown.extend(
        progress.level(level.id.as_str()).map(|record| fact(finding!("report-best"), record.best_score)),
    );
    let screen = context.app.global::<Results>();
    screen.set_keys(context.keys(screen.get_keys(), next_call));
    screen.set_header_keys(context.keys(screen.get_header_keys(), sandbox_key(context, job)));
    let heights = report_heights(context, &view.lesson);
    fill(context, view, breakdown, notes, heights);
}

fn sandbox_key(context: &Context<'_>, job: &Job) -> Option<Control> {
    let has_circuit = job.run.results().iter().any(|it| !it.wiring.is_empty() || !it.walls.is_empty());
    let embargo = Embargo::new(&context.roll, context.student, context.saves.now());
    let may_open =
        has_circuit && job.sitting.is_none() && embargo.on_level(job.run.level().id.as_str()).is_none();
    may_open.then(|| {
        Control::new("sandbox", finding!("sandbox-key-take-there"), SandboxIntent::OpenReported)
            .icon(Glyph::Plug)
    })
}

/// Of the card of facts, and of the column of notes beside it.
fn widths(context: &Context<'_>) -> (f64, f64) {
    let screen = context.geometry.screen.width;
    let card = screen * f64::from(context.app.global::<Results>().get_card_share());
    (card - 32.0, screen - card - 48.0)
}

fn report_heights(context: &Context<'_>, lesson: &str) -> Heights {
    const MOST_LESSON_LINES: f64 = 5.0;
    let (theme, height) = (context.theme(), context.geometry.screen.height);
    let (body, heading) = (Face::new(theme.get_body(), 500), Face::new(theme.get_small(), 700));
    let lesson = body.height(lesson, widths(context).1).min(MOST_LESSON_LINES * body.line_height() + 1.0);
    let stars = if theme.get_large_text() { 32.0 } else { 44.0 };
    Heights { facts: height - 235.0 - stars, notes: height - 173.0 - heading.line_height() - lesson }
}

/// Takes out the facts that their card has no room for.
fn left_over(context: &Context<'_>, facts: &mut Vec<Fact>, mut room: f64) -> Vec<Fact> {
    let [name, value] = [500, 700].map(|weight| Face::new(context.theme().get_body(), weight));
    let width = widths(context).0 - 6.0;
    let overflows = |fact: &Fact| {
        room -= name.height(&fact.name, width - value.width(&fact.value)) + 2.0;
        room < -2.0
    };
    let kept = facts.iter().position(overflows).unwrap_or(facts.len());
    facts.split_off(kept)
}

fn fill(
    context: &mut Context<'_>,
    view: ResultsView,
    mut breakdown: Vec<Fact>,
    mut notes: Vec<Remark>,
    heights: Heights,
) {
    for Fact { name, value } in left_over(context, &mut breakdown, heights.facts) {
        notes
            .push(remark(Tone::Plain, finding!("report-fact", name = name.as_str(), value = value.as_str())));
    }
    let mut pages = paginate(context, notes, heights.notes);
    context.page %= pages.len();
    let page = if pages.len() > 1 {
        finding!("report-page", page = context.page + 1, pages = pages.len()).to_string()
    } else {
        String::new()
    };
    let screen = context.app.global::<Results>();
    screen.set_view(ResultsView { page: page.into(), ..view });
    screen.set_breakdown(ui::updated(screen.get_breakdown(), breakdown));
    screen.set_notes(ui::updated(screen.get_notes(), pages.swap_remove(context.page)));
}

fn paginate(context: &Context<'_>, notes: Vec<Remark>, height: f64) -> Vec<Vec<Remark>> {
    const ICON: f64 = 20.0;
    const AROUND_TEXT: f64 = 50.0;
    const PADDING_AND_GAP: f64 = 18.0;
    let (face, width) = (Face::new(context.theme().get_body(), 500), widths(context).1 - AROUND_TEXT);
    let (mut pages, mut page, mut used) = (Vec::new(), Vec::new(), 0.0);
    for note in notes {
        let needed = face.height(&note.text, width).max(ICON) + PADDING_AND_GAP;
        if used + needed > height && !page.is_empty() {
            pages.push(std::mem::take(&mut page));
            used = 0.0;
        }
        page.push(note);
        used += needed;
    }
    pages.push(page);
    pages
}
