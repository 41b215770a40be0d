use records::PinHolder;
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{self, EntryView, Glyph, Keycap, Screen};
use words::{Finding, finding};

use super::{Context, Control, Presenter, clock, names};
use crate::model::entry::{Entry, Keystroke, Layer, Question};
use crate::model::intent::Intent;
use crate::model::lobby::Lobby;

const MOST_MATCHES: usize = 3;
const DIGITS: [&str; 3] = ["1234567890", ".,_/:#&()", "@+?!*=%"];
/// Of a longer address or password, the end is shown, since that is where the typing is.
const MOST_SHOWN: usize = 36;

/// A key, with its left edge and width in key widths, and its row.
type Cap = (Control, f32, f32, i32);

fn key(id: &str, label: impl ToString, stroke: Keystroke) -> Control {
    Control::new(id, label, Intent::Type(stroke))
}

fn letter(letter: char, upper_case: bool) -> Control {
    let typed = if upper_case { letter.to_uppercase().next().unwrap_or(letter) } else { letter };
    key(&format!("key.{letter}"), typed, Keystroke::Letter(typed))
}

fn backspace() -> Control {
    key("key.backspace", finding!("key-backspace"), Keystroke::Backspace).icon(Glyph::Backspace)
}

fn number_pad(done: Control) -> Vec<Cap> {
    let digits = "123456789".chars().map(|digit| letter(digit, false));
    let keys = digits.chain([backspace(), letter('0', false), done]);
    keys.zip(0..).map(|(control, place)| (control, (place % 3) as f32, 1.0, place / 3)).collect()
}

fn keyboard(entry: &Entry, done: Control) -> Vec<Cap> {
    let (rows, next) = match entry.layer {
        Layer::Letters => (["qwertyuiop", "asdfghjkl", "zxcvbnm"], "123"),
        Layer::Digits if entry.question.is_verbatim() => (DIGITS, "$[~"),
        Layer::Digits => (DIGITS, "àéñ"),
        Layer::Marks => (["$;\"<>[]{}", "\\|^~`", ""], "ABC"),
        Layer::Accents => (["áàâäãåéèêë", "íïîóôöõøú", "üñçýđłš"], "ABC"),
    };
    let mut caps = Vec::new();
    for (line, (row, indent)) in (0..).zip(rows.into_iter().zip([0.0, 0.5, 1.5])) {
        let letters = row.chars().map(|it| letter(it, entry.is_upper_case()));
        caps.extend(
            letters.zip(0u8..).map(|(control, place)| (control, indent + f32::from(place), 1.0, line)),
        );
    }
    caps.extend([
        (
            key("key.shift", finding!("key-shift"), Keystroke::Shift)
                .icon(Glyph::Up)
                .selected(entry.is_upper_case()),
            0.0,
            1.5,
            2,
        ),
        (backspace(), 8.5, 1.5, 2),
        (key("key.layer", next, Keystroke::Layer), 0.0, 1.5, 3),
        (letter('\'', false), 1.5, 1.0, 3),
        (key("key.space", finding!("key-space"), Keystroke::Letter(' ')), 2.5, 4.0, 3),
        (letter('-', false), 6.5, 1.0, 3),
        (done, 7.5, 2.5, 3),
    ]);
    caps
}

fn student_name(context: &Context<'_>) -> Finding {
    names::typed(context.profile().as_ref().map(names::name).unwrap_or_default())
}

/// Its title, its subtitle, and what an empty line shows.
fn wording(context: &Context<'_>, question: &Question) -> (Finding, Finding, Finding) {
    let name = |id| names::typed(context.roll.profile(id).as_ref().map(names::name).unwrap_or_default());
    match question {
        Question::Search => (
            finding!("account-search-title"),
            finding!("account-search-subtitle"),
            finding!("account-search-hint"),
        ),
        Question::GivenName => (
            finding!("account-name-title"),
            finding!("account-given-subtitle"),
            finding!("account-given-hint"),
        ),
        Question::FamilyName { .. } => (
            finding!("account-name-title"),
            finding!("account-family-subtitle"),
            finding!("account-family-hint"),
        ),
        Question::Pin(PinHolder::Instructor) => (
            finding!("account-instructor"),
            finding!("account-instructor-pin-subtitle"),
            finding!("account-pin-hint"),
        ),
        &Question::Pin(PinHolder::Student(id)) => {
            (name(id), finding!("account-own-pin-subtitle"), finding!("account-own-pin-hint"))
        }
        Question::NewPin { first: None } => (
            finding!("account-new-pin-title"),
            finding!("account-new-pin-subtitle"),
            finding!("account-new-pin-hint"),
        ),
        Question::NewPin { .. } => (
            finding!("account-new-pin-title"),
            finding!("account-pin-again-subtitle"),
            finding!("account-pin-again-hint"),
        ),
        &Question::Badge(id) => {
            (name(id), finding!("account-badge-subtitle"), finding!("account-badge-hint"))
        }
        Question::Section { .. } => (
            finding!("account-section-title"),
            finding!("account-section-subtitle"),
            finding!("account-section-hint"),
        ),
        Question::JobCode | Question::ExamJobCode => (
            finding!("account-job-code-title"),
            finding!("account-job-code-subtitle"),
            finding!("account-job-code-hint"),
        ),
        Question::ExamPin(PinHolder::Instructor, _) => {
            (student_name(context), finding!("account-vouch-subtitle"), finding!("account-instructors-pin"))
        }
        Question::ExamPin(PinHolder::Student(_), _) => {
            (student_name(context), finding!("account-exam-pin-subtitle"), finding!("account-own-pin-hint"))
        }
        Question::NewPassphrase => (
            finding!("account-new-passphrase-title"),
            finding!("account-new-passphrase-subtitle"),
            finding!("account-new-passphrase-hint"),
        ),
        Question::Passphrase { .. } => (
            finding!("account-passphrase-title"),
            finding!("account-passphrase-subtitle"),
            finding!("account-passphrase-hint"),
        ),
        Question::Field(field) => field.wording().map(Finding::written).into(),
        Question::Desk(question) => question.wording().map(Finding::written).into(),
        Question::CircuitName(_) | Question::PartName => (
            finding!("sandbox-key-rename"),
            finding!("sandbox-rename-subtitle", part = *question == Question::PartName),
            finding!("sandbox-rename-hint"),
        ),
        Question::TermName => {
            (finding!("account-term-title"), finding!("account-term-subtitle"), finding!("account-term-hint"))
        }
    }
}

pub fn presenter(entry: &Entry) -> Presenter<'_> {
    let name = if entry.question.is_secret() { "pin" } else { "keyboard" };
    Presenter::new(Screen::Entry, name, |context| show(context, entry))
}

fn shown_text(entry: &Entry) -> String {
    let hidden = entry.text.chars().count().saturating_sub(MOST_SHOWN);
    if entry.question.is_secret() {
        "●".repeat(entry.text.len())
    } else if (entry.question.is_verbatim() || matches!(entry.question, Question::Desk(_))) && hidden > 0 {
        ['…'].into_iter().chain(entry.text.chars().skip(hidden)).collect()
    } else {
        entry.text.clone()
    }
}

fn show(context: &mut Context<'_>, entry: &Entry) {
    let (screen, question) = (context.app.global::<screens::Entry>(), &entry.question);
    let wait = match *question {
        Question::Pin(holder) | Question::ExamPin(holder, _) => context.saves.pin_wait(holder, context.now),
        _ => Default::default(),
    };
    let problem = if wait.is_zero() {
        words::translated(&entry.problem)
    } else {
        finding!("account-wait", time = clock(wait)).to_string()
    };
    if !wait.is_zero() {
        context.tick_toward(wait);
    }
    let (title, subtitle, hint) = wording(context, question);
    screen.set_view(EntryView {
        title: title.to_shared_string(),
        subtitle: subtitle.to_shared_string(),
        back: context.key(Control::new("back", finding!("key-back"), Intent::Back)),
        text: shown_text(entry).into(),
        hint: hint.to_shared_string(),
        across: if question.is_numeric() { 3.0 } else { 10.0 },
        narrow: question.is_numeric(),
        problem: problem.as_str().into(),
    });
    let about = (*question == Question::Pin(PinHolder::Instructor))
        .then(|| Control::new("about", finding!("key-about"), Lobby::About));
    screen.set_header_keys(context.keys(screen.get_header_keys(), about));
    let is_searching = *question == Question::Search && !entry.text.trim().is_empty() && problem.is_empty();
    let mut found = if is_searching { context.roll.search(&entry.text) } else { Vec::new() };
    let typed = entry.text.trim().to_lowercase();
    found.sort_by_key(|it| {
        ![&it.given, &it.family].iter().any(|name| name.to_lowercase().starts_with(&typed))
    });
    let matches = found.iter().zip(names::listed(&found, 20)).take(MOST_MATCHES).map(|(profile, label)| {
        Control::new(names::student_id(profile), label, Intent::SignIn(profile.student()))
    });
    screen.set_matches(context.keys(screen.get_matches(), matches));
    let done = key("done", finding!("key-done"), Keystroke::Enter)
        .primary(true)
        .enabled(wait.is_zero() && entry.checking.is_none());
    let caps = if question.is_numeric() { number_pad(done) } else { keyboard(entry, done) };
    let caps = caps.into_iter().map(|(control, left, width, line)| Keycap {
        key: context.key(control),
        left,
        width,
        line,
    });
    screen.set_keycaps(ui::updated(screen.get_keycaps(), caps));
}
