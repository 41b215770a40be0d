//! What is said of a screen, and in what order.

use board::speech::Script;
use content::Figure;
use game::MiniGame;
use ui::screens::Screen;
use ui::{Item, Role};
use words::{Argument, Pronouncer, finding, translated};

use super::job::Job;
use super::overlay::Overlay;

pub const KEY: &str = "read-aloud-now";
/// In logical pixels. A key whose middle is above this is in the top bar.
const TOP_BAR: f64 = 52.0;

/// Of something on a canvas. The labels that scripts have for the rest may tell more than the picture does.
pub fn is_lettered(item: &Item) -> bool {
    matches!(item.role, Role::Text { .. })
        || ["plank.", "part.", "box."].iter().any(|it| item.id.starts_with(it))
}

/// What is written on the drawing of a question, a card or a `page` of the packet. It is all one picture.
pub fn on_drawings(job: &Job, screen: Screen, page: usize) -> Vec<String> {
    let figures = match (screen, &job.run.play().game) {
        (Screen::Quiz, MiniGame::Quiz(quiz)) => vec![quiz.questions[quiz.place()].picture.clone()],
        (Screen::Scan, MiniGame::Cards(cards)) => {
            let card = &cards.deck[cards.place()];
            vec![card.plan.clone(), Some(card.art.clone())]
        }
        (Screen::Viewer, _) if job.overlay == Overlay::Packet => {
            vec![game::packet(&job.run).get(page).map(|page| page.picture.clone())]
        }
        _ => Vec::new(),
    };
    let mut lines = Vec::new();
    for figure in figures.into_iter().flatten() {
        let (Figure::Plan(name) | Figure::Built(name)) = figure else { continue };
        let Some(drawing) = job.run.level().drawings.get(&name) else { continue };
        lines.push(translated(&drawing.title));
        lines.extend(drawing.labels.iter().map(|label| translated(&label.text)));
        lines.extend(drawing.dimensions.iter().filter(|it| !it.hidden).map(|it| translated(&it.text)));
        lines.push(translated(&drawing.note));
    }
    lines
}

/// Items come in the order in which the screen is laid out. The top bar's keys are put last, since they are
/// the same on screen after screen. While `is_typing`, the letters of the keyboard are left out.
pub fn lines(items: &[Item], on_drawings: Vec<String>, is_typing: bool) -> Vec<String> {
    let (mut lines, mut top_keys) = (Vec::new(), Vec::new());
    let mut items = items.iter().peekable();
    while let Some(item) = items.next() {
        if item.role == Role::Button {
            let is_on_it = |next: &&Item| next.role != Role::Button && item.area.contains(next.area.center());
            let line = button(item, std::iter::from_fn(|| items.next_if(is_on_it)));
            match item.id.as_str() {
                KEY | "english" => {}
                _ if is_typing && item.label.chars().count() == 1 => {}
                _ if item.area.center().y < TOP_BAR => top_keys.push(line),
                _ => lines.push(line),
            }
        } else if item.id == "timer" {
            lines.push(finding!("aloud-timer", clock = &item.label).to_string());
        } else if item.label.contains(char::is_numeric) || !lines.contains(&item.label) {
            // A stamp such as HOT is on part after part, but each figure belongs to its own heading.
            lines.push(item.label.clone());
        }
    }
    lines.extend(on_drawings);
    lines.extend(top_keys);
    lines
}

/// A choice's letter comes before it, and whatever else is on the button after.
fn button<'a>(button: &Item, on_it: impl Iterator<Item = &'a Item>) -> String {
    let mut line =
        if button.label == "?" { finding!("aloud-help").to_string() } else { button.label.clone() };
    for Item { label, .. } in on_it {
        if label.len() == 1 && label.starts_with(char::is_uppercase) {
            let (mark, label) = (Argument::Verbatim(label.clone()), Argument::Verbatim(line));
            line = finding!("aloud-labeled", mark, label).to_string();
        } else if label.contains(&line) {
            line.clone_from(label);
        } else if !line.contains(label) && label != "?" {
            line = format!("{}, {label}", line.trim_end_matches('.'));
        }
    }
    if button.selected {
        finding!("aloud-chosen", label = Argument::Verbatim(line)).to_string()
    } else {
        line
    }
}

/// In the language in use. Each line is a sentence, so that the engine pauses after it.
pub fn script(lines: &[String]) -> Script {
    let pronouncer = Pronouncer::in_use();
    let mut sentences = Vec::new();
    for line in lines {
        let said = pronouncer.spoken(line);
        let said = said.trim_end_matches([',', ':', ' ']);
        if said.contains(char::is_alphanumeric) {
            sentences.push(if said.ends_with(['.', '?', '!']) {
                said.to_owned()
            } else {
                format!("{said}.")
            });
        }
    }
    Script { voice: words::voice(), text: sentences.join(" ") }
}
