//! The pages of How to Play, the dispatch board's tips and the walkthroughs.

use slint::ToSharedString;
use ui::screens::Tip;
use words::{Finding, finding};

/// A heading, its text, and a picture in `art/help`.
pub struct Page(pub Finding, pub Finding, pub &'static str);

/// The page at `*step`, which is first brought into range.
pub fn turn_to(pages: &[Page], step: &mut usize) -> Tip {
    *step = (*step).min(pages.len() - 1);
    let Page(heading, text, art) = &pages[*step];
    Tip {
        heading: heading.to_shared_string(),
        text: text.to_shared_string(),
        art: format!("help/{art}").into(),
        step: *step as i32,
        steps: pages.len() as i32,
    }
}

pub const SERVICE_CALL: Page =
    Page(finding!("tip-service-call-heading"), finding!("tip-service-call"), "service-call");
pub const QUESTIONS: Page = Page(finding!("tip-questions-heading"), finding!("tip-questions"), "questions");
pub const PREP: Page = Page(finding!("tip-prep-heading"), finding!("tip-prep"), "prep");
pub const CIRCUIT: Page = Page(finding!("tip-circuit-heading"), finding!("tip-circuit"), "circuit");
const SCORE: Page = Page(finding!("tip-score-heading"), finding!("tip-score"), "score");
const REMOVE: Page = Page(finding!("tip-remove-heading"), finding!("tip-remove"), "remove");
const BREAKER: Page = Page(finding!("tip-breaker-heading"), finding!("tip-breaker"), "breaker");

pub static HOW_TO_PLAY: [Page; 6] = [SERVICE_CALL, QUESTIONS, PREP, CIRCUIT, BREAKER, SCORE];

pub static WIRING: [Page; 6] = [
    Page(finding!("tip-colors-heading"), finding!("tip-colors"), "colors"),
    Page(finding!("tip-drag-heading"), finding!("tip-drag"), "drag"),
    Page(finding!("tip-blueprint-heading"), finding!("tip-blueprint"), "blueprint"),
    REMOVE,
    BREAKER,
    SCORE,
];

const MATCH: Page = Page(finding!("tip-match-heading"), finding!("tip-match"), "match");

pub static MATCH_AND_FIX: [Page; 3] = [MATCH, REMOVE, BREAKER];

pub static DIAGNOSE: [Page; 4] = [
    Page(finding!("tip-fault-heading"), finding!("tip-fault"), "fault"),
    Page(finding!("tip-probe-heading"), finding!("tip-probe"), "probe"),
    Page(finding!("tip-log-heading"), finding!("tip-log"), "log"),
    Page(finding!("tip-fix-heading"), finding!("tip-fix"), "fix"),
];

pub static BUILD_OFF: [Page; 6] = [
    Page(finding!("tip-walk-heading"), finding!("tip-walk"), "walk"),
    Page(finding!("tip-start-safe-heading"), finding!("tip-start-safe"), "quiz"),
    Page(finding!("tip-packet-heading"), finding!("tip-packet"), "packet"),
    Page(finding!("tip-measure-heading"), finding!("tip-measure"), "measure"),
    Page(finding!("tip-check-work-heading"), finding!("tip-check-work"), "check-work"),
    Page(finding!("tip-phase-score-heading"), finding!("tip-phase-score"), "score"),
];

pub static RACE: [Page; 5] = [
    Page(finding!("tip-race-heading"), finding!("tip-race"), "relay"),
    Page(finding!("tip-frame-up-heading"), finding!("tip-frame-up"), "frame"),
    Page(finding!("tip-race-circuit-heading"), finding!("tip-race-circuit"), "circuit"),
    Page(finding!("tip-pipe-duct-heading"), finding!("tip-pipe-duct"), "drain"),
    Page(finding!("tip-race-score-heading"), finding!("tip-race-score"), "score"),
];

pub static LAB: [Page; 7] = [
    Page(finding!("tip-lab-order-heading"), finding!("tip-lab-order"), "lab-order"),
    Page(finding!("tip-lab-cable-heading"), finding!("tip-lab-cable"), "lab-cable"),
    Page(finding!("tip-lab-lockout-heading"), finding!("tip-lab-lockout"), "lockout"),
    Page(finding!("tip-lab-land-heading"), finding!("tip-lab-land"), "lab-land"),
    Page(finding!("tip-lab-pigtail-heading"), finding!("tip-lab-pigtail"), "lab-pigtail"),
    Page(finding!("tip-lab-finish-heading"), finding!("tip-lab-finish"), "lab-finish"),
    Page(finding!("tip-lab-inspector-heading"), finding!("tip-lab-inspector"), "lab-inspector"),
];

pub static CONTROLS: [Page; 6] = [
    Page(finding!("tip-controls-ladder-heading"), finding!("tip-controls-ladder"), "controls-ladder"),
    Page(finding!("tip-controls-lockout-heading"), finding!("tip-controls-lockout"), "lockout"),
    Page(finding!("tip-controls-wire-heading"), finding!("tip-controls-wire"), "controls-wire"),
    Page(finding!("tip-controls-buttons-heading"), finding!("tip-controls-buttons"), "controls-buttons"),
    Page(finding!("tip-controls-inspector-heading"), finding!("tip-controls-inspector"), "lab-inspector"),
    Page(finding!("tip-controls-trouble-heading"), finding!("tip-controls-trouble"), "controls-trouble"),
];
