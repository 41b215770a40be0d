//! The words of the how-to-play pages, the dispatch board's tips and the walkthroughs.

use ui::screens::Tip;

/// A heading, its text, and a picture in `art/help`.
#[derive(Clone, Copy)]
pub struct Page<'a>(pub &'a str, pub &'a str, pub &'a str);

/// The page at `*step`, which is first brought into range.
pub fn turn_to(pages: &[Page<'_>], step: &mut usize) -> Tip {
    *step = (*step).min(pages.len() - 1);
    let Page(heading, text, art) = pages[*step];
    Tip {
        heading: heading.into(),
        text: text.into(),
        art: format!("help/{art}").into(),
        step: *step as i32,
        steps: pages.len() as i32,
    }
}

pub const SERVICE_CALL: Page = Page(
    "Every job starts with a call",
    "A customer has a problem and you are the electrician. Finish one job to open the next.",
    "service-call",
);
pub const QUESTIONS: Page = Page(
    "Ask before you drive",
    "You get three questions. Each one that narrows the problem down earns a better hint on your blueprint.",
    "questions",
);
pub const PREP: Page = Page(
    "Prepare for the job",
    "Pick your gear, load your tools or scan for hazards. Wrong picks cost points and time.",
    "prep",
);
pub const CIRCUIT: Page = Page(
    "Wire it, then flip the breaker",
    "Follow the blueprint. The trainer breaker runs a correct circuit and trips on any wrong wire.",
    "circuit",
);
const SCORE: Page = Page(
    "Beat the clock",
    "Correct wiring is worth 700 points and time left up to 300. Each trip costs seconds. The clock runs until you tap Complete Job.",
    "score",
);
const BREAKER: Page = Page(
    "Flip the breaker to test",
    "All correct: it runs. A wire missing: the load stays off. Any wrong wire: it trips. That is the trainer's rule. A standard breaker trips only on overcurrent, so a miswire can run and still be deadly.",
    "breaker",
);

pub const HOW_TO_PLAY: [Page; 6] = [SERVICE_CALL, QUESTIONS, PREP, CIRCUIT, BREAKER, SCORE];

pub const WIRING: [Page; 6] = [
    Page(
        "Colors have jobs",
        "Black is hot and goes to brass. White is neutral and goes to silver. Green is ground. Easy jobs pick the color for you; later you choose a spool first.",
        "colors",
    ),
    Page(
        "Drag to connect",
        "Drag from one screw to another, or tap one and then the other. Rings show where the wire can land.",
        "drag",
    ),
    Page(
        "Check the blueprint",
        "Blueprint shows the finished circuit and any hint you earned. The clock keeps running while you read.",
        "blueprint",
    ),
    Page(
        "Tap a wire to remove it",
        "Undo takes back your last change. Wires are locked while the breaker is on.",
        "remove",
    ),
    BREAKER,
    SCORE,
];

const MATCH: Page = Page(
    "Compare it with the blueprint",
    "Someone has wired this already, badly. Check every wire's ends and color against Blueprint, and correct what differs.",
    "match",
);

pub const MATCH_AND_FIX: [Page; 3] = [MATCH, WIRING[3], BREAKER];

pub const DIAGNOSE: [Page; 4] = [
    Page(
        "This circuit has a problem",
        "It looks finished, but a broken or loose wire looks like a sound one. Only the meter can tell them apart.",
        "fault",
    ),
    Page(
        "Probe with the multimeter",
        "Pick a function, then tap two terminals. Volts and Clamp need the breaker ON, which is no test while you probe. Ω needs it OFF.",
        "probe",
    ),
    Page(
        "Spot the fault",
        "Readings go into the log under Blueprint. Expect about 120 V from hot to neutral and to ground, and close to 0 V along one sound wire.",
        "log",
    ),
    Page(
        "Fix and test",
        "Switch OFF, tap Fix, and replace the bad wire. Pulling a sound one costs time. Then flip the breaker to test. On a real job, lock out and prove dead before you use ohms or touch a wire.",
        "fix",
    ),
];

pub const BUILD_OFF: [Page; 6] = [
    Page(
        "Walk the site",
        "A job is a row of stations. Tap the yellow sign to walk to the next one. No clock runs while you walk.",
        "walk",
    ),
    Page(
        "Start safe",
        "Answer the briefing, put on the right gear and pick your tools. A wrong pick costs points and seconds, and is always explained.",
        "quiz",
    ),
    Page(
        "Work from the plan",
        "Packet opens the job's drawings and notes at any time. The clock keeps running while you read.",
        "packet",
    ),
    Page(
        "Measure twice, cut once",
        "Slide your mark along the tape, and use the magnifier to land on the right sixteenth. The tolerance tightens as the jobs get harder.",
        "measure",
    ),
    Page(
        "Check your work",
        "Tape, level and square tell you whether it was built as drawn. Not everything that you check will pass.",
        "check-work",
    ),
    Page(
        "Every phase is worth 1,000",
        "Finishing earns 200, accuracy 500 and time left up to 300. Finish one job to open the next.",
        "score",
    ),
];

pub const RACE: [Page; 5] = [
    Page(
        "Three stations, one clock",
        "Frame Up, Circuit, then Pipe & Duct. Build & Install starts from nothing. In Diagnosis the work is done, and some of it is wrong.",
        "relay",
    ),
    Page(
        "Frame Up",
        "Drag planks of the right length into the four sides. From Medium up the drawing gives outside sizes, so allow for the stock.",
        "frame",
    ),
    Page(
        "Circuit",
        "Wire or repair it from the blueprint, then flip the breaker. Here each trip costs points as well as time.",
        "circuit",
    ),
    Page(
        "Pipe & Duct",
        "Place and turn fittings to finish the run, then test it. Any route that keeps the rules passes.",
        "drain",
    ),
    Page(
        "Beat par, and save the clock",
        "Each station scores up to 1,000 against its par. Time left on the shared clock adds up to 500, and harder runs multiply the lot.",
        "score",
    ),
];
