//! Where each of a level's strings is shown, and the room that it has there at 800x480.

pub enum Only {
    Always,
    /// If the string's table also has this key.
    With(&'static str),
    Without(&'static str),
    /// If the string's table is one of a list of at least this many.
    Among(usize),
}

pub struct Place {
    /// `*` is any one step, and `a|b` either.
    pub path: &'static str,
    pub screen: &'static str,
    pub width: f32,
    pub lines: usize,
    pub size: f32,
    pub weight: u16,
    /// Spaced lettering is shown in capitals.
    pub letter_spacing: f32,
    pub only: Only,
    /// The words that the screen puts around it.
    pub shown_as: &'static str,
    /// The whole of its list is shown together, with this between the entries.
    pub joined_by: Option<&'static str>,
}

/// A size and a weight.
type Lettering = (f64, u16);

const TINY: Lettering = (text_size::TINY, 500);
const SMALL: Lettering = (text_size::SMALL, 500);
const CHIP: Lettering = (text_size::SMALL, 600);
const BODY: Lettering = (text_size::BODY, 500);
const TILE: Lettering = (text_size::BODY, 600);
const BOLD: Lettering = (text_size::BODY, 700);
const LEAD: Lettering = (text_size::LEAD, 500);
const TASK: Lettering = (text_size::LEAD, 600);
const TITLE: Lettering = (text_size::LEAD, 700);
const HEADING: Lettering = (text_size::HEADING, 700);

/// Two em spaces, which are about as wide as the padding and gap between two chips.
const BETWEEN_CHIPS: &str = "\u{2003}\u{2003}";

const fn place(
    path: &'static str,
    screen: &'static str,
    width: u16,
    lines: usize,
    lettering: Lettering,
) -> Place {
    let (size, weight, width) = (lettering.0 as f32, lettering.1, width as f32);
    let (only, shown_as, joined_by) = (Only::Always, "{}", None);
    Place { path, screen, width, lines, size, weight, letter_spacing: 0.0, only, shown_as, joined_by }
}

impl Place {
    const fn only(self, only: Only) -> Self {
        Self { only, ..self }
    }

    const fn shown_as(self, shown_as: &'static str) -> Self {
        Self { shown_as, ..self }
    }

    const fn joined_by(self, joint: &'static str) -> Self {
        Self { joined_by: Some(joint), ..self }
    }
}

use crate::text_size;
use Only::{Among, With, Without};

/// A string must fit every row that matches it.
#[rustfmt::skip]
pub const PLACES: &[Place] = &[
    place("title", "the top bar", 350, 1, TITLE),
    place("title", "the dispatch board", 488, 1, HEADING).only(With("call")),
    place("title", "the job's card", 134, 3, BOLD).only(Without("relay")),
    place("phases/*/controls/trouble_call/title", "the job's card", 134, 3, BOLD),
    place("phases/*/controls/trouble_call/title", "the top bar", 350, 1, TITLE),
    Place { letter_spacing: 1.0, ..place("badge", "the job's card", 134, 1, (12.0, 700)) },
    place("skills/0", "the job's card", 134, 3, TINY).joined_by(" · ").only(Without("relay")),
    place("skills/0", "the dispatch board", 470, 1, CHIP).joined_by(BETWEEN_CHIPS).only(With("call")),
    place("skills/0", "the story", 446, 1, CHIP).joined_by(BETWEEN_CHIPS).only(With("story")),
    place("teaches", "the report", 480, 3, BODY),

    place("call/customer", "the portrait", 264, 1, TITLE),
    place("call/setting", "the portrait", 264, 1, SMALL),
    place("call/problem", "the dispatch board", 488, 3, BODY).shown_as("“{}”"),
    place("call/hints/*", "the blueprint", 350, 3, BODY),
    place("call/rounds/*/says", "the call", 440, 5, LEAD),
    place("call/rounds/*/*/reply", "the call", 440, 5, LEAD),
    place("call/rounds/*/*/ask", "the call", 408, 3, LEAD),

    place("story/intro", "the story", 464, 6, LEAD),
    place("story/completion_title", "the report", 600, 1, TITLE),
    place("story/summary", "the report", 480, 3, BODY),
    place("story/outcomes/*", "the report", 430, 4, BODY),
    place("reference/*/title", "the packet", 540, 1, BOLD),
    place("reference/*/caption", "the packet", 540, 3, BODY),
    place("phases/*/reference/*/title", "the packet", 540, 1, BOLD),
    place("phases/*/reference/*/caption", "the packet", 540, 3, BODY),
    place("drawings/*/title", "the packet", 540, 1, BOLD),
    place("drawings/*/note", "the packet", 540, 3, BODY),

    place("phases/*/scene/heading", "the scene card", 560, 1, HEADING),
    place("phases/*/scene/text", "the scene card", 560, 3, BODY),
    place("phases/*/*/task", "the phase's screen", 768, 2, TASK),

    place("phases/*/*/items/*/name", "its tile", 139, 2, TILE).only(Among(9)),
    place("phases/*/*/items/*/name", "its tile", 178, 2, TILE).only(Among(7)),
    place("phases/*/*/items/*/name", "its tile", 242, 2, TILE),
    place("phases/*/*/items/*/why", "the bottom bar", 718, 2, BODY),
    place("phases/*/*/cards/*/text", "its card", 333, 5, LEAD).only(Without("plan")),
    place("phases/*/*/cards/*/text", "its card", 480, 3, BODY).only(With("plan")),
    place("phases/*/*/cards/*/why", "the bottom bar", 718, 2, BODY).shown_as("This one is a hazard. {}"),

    place("phases/*/*/questions/*/prompt", "the quiz", 324, 4, TASK).only(With("picture")),
    place("phases/*/*/questions/*/prompt", "the quiz", 640, 3, (20.0, 600)).only(Without("picture")),
    place("phases/*/*/questions/*/choices/*", "the quiz", 266, 3, BODY).only(With("picture")),
    place("phases/*/*/questions/*/choices/*", "the quiz", 582, 2, LEAD).only(Without("picture")),
    place("phases/*/*/questions/*/why", "the bottom bar", 610, 2, BODY),
    place("phases/*/build-order/steps/*/text", "its card", 326, 2, BODY).only(Among(6)),
    place("phases/*/build-order/steps/*/text", "its card", 326, 3, BODY),
    place("phases/*/build-order/steps/*/why", "the bottom bar", 718, 2, BODY).shown_as("Too early. {}"),

    place("phases/*/controls/order/*", "the work order", 456, 2, BODY),
    place("phases/*/circuit/note", "the blueprint", 252, 5, SMALL),
    place("phases/*/circuit/note", "the blueprint", 252, 5, SMALL).only(With("existing"))
        .shown_as("{} Label each ungrounded outlet “GFCI Protected” and “No Equipment Ground.”"),
    place("phases/*/circuit/devices/*/label", "its name tag", 200, 1, BOLD),
    place("phases/*/circuit/faults/*/text", "the report", 430, 4, BODY).shown_as("Not repaired. {}"),
    place("phases/*/circuit/math/*/question", "the math card", 640, 3, HEADING),
    place("phases/*/circuit/math/*/answer", "the math card", 568, 1, LEAD),
    place("phases/*/circuit/math/*/wrong/*", "the math card", 568, 1, LEAD),
    place("phases/*/circuit/math/*/working", "the math card", 590, 3, BODY).shown_as("The answer is {answer}. {}"),
    place("phases/*/circuit/math/*/clue", "the meter log", 254, 5, SMALL),
];
