//! Points follow the formulas, but stars, grades and marks must also be earned.

use words::{Finding, finding};

use crate::score::Grade;

/// Something that holds a job's result down, whatever its points. The strictest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cap {
    /// A circuit, or a station of a race.
    ScoredNothing,
    /// A Field Call's safety scored 0.
    Unsafe,
    /// A Field Call that did not pass its inspection.
    DidNotPass,
    /// The answers were no better than a guesser's, or a Field Call was done from memory with no meter.
    Guessed,
    OutOfTime,
    /// More sound wires were pulled than there were faults.
    PulledSoundWires,
    /// A fault was named or repaired with no reading on its branch.
    RepairedUnmeasured,
    /// The answers were no better than a very lucky guesser's.
    TooManyWrong,
    /// The student has already worked on this Field Call, and may know its faults.
    SeenBefore,
    /// A hint named a Field Call's fault.
    Coached,
    HazardCalledSafe,
    /// Any, in a Field Call.
    SafetyDeduction,
    /// On Expert.
    MathUnopened,
}

/// The most that a job can earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ceiling {
    pub stars: u8,
    pub grade: Grade,
    /// In the gradebook.
    pub percent: u8,
}

impl Ceiling {
    pub const NONE: Self = Self { stars: 3, grade: Grade::S, percent: 100 };

    pub fn under(caps: &[Cap]) -> Self {
        let mut least = Self::NONE;
        for Self { stars, grade, percent } in caps.iter().map(|cap| cap.ceiling()) {
            least.stars = least.stars.min(stars);
            least.grade = least.grade.max(grade);
            least.percent = least.percent.min(percent);
        }
        least
    }

    /// In a few words.
    pub fn brief(self) -> Finding {
        finding!("cap-ceiling", stars = self.stars, grade = self.grade.letter(), percent = self.percent)
    }
}

impl Cap {
    pub const ALL: [Self; 13] = [
        Self::ScoredNothing,
        Self::Unsafe,
        Self::DidNotPass,
        Self::Guessed,
        Self::OutOfTime,
        Self::PulledSoundWires,
        Self::RepairedUnmeasured,
        Self::TooManyWrong,
        Self::SeenBefore,
        Self::Coached,
        Self::HazardCalledSafe,
        Self::SafetyDeduction,
        Self::MathUnopened,
    ];

    pub fn ceiling(self) -> Ceiling {
        let (stars, grade, percent) = match self {
            Self::ScoredNothing | Self::Unsafe => (0, Grade::D, 0),
            Self::DidNotPass => (0, Grade::C, 60),
            Self::Guessed => (1, Grade::D, 25),
            Self::OutOfTime
            | Self::PulledSoundWires
            | Self::RepairedUnmeasured
            | Self::TooManyWrong
            | Self::SeenBefore
            | Self::Coached => (1, Grade::C, 60),
            Self::HazardCalledSafe | Self::SafetyDeduction | Self::MathUnopened => (2, Grade::B, 85),
        };
        Ceiling { stars, grade, percent }
    }

    /// In a few words.
    pub fn reason(self) -> Finding {
        match self {
            Self::ScoredNothing => finding!("cap-scored-nothing"),
            Self::Unsafe => finding!("cap-unsafe"),
            Self::DidNotPass => finding!("cap-did-not-pass"),
            Self::Guessed => finding!("cap-guessed"),
            Self::OutOfTime => finding!("cap-out-of-time"),
            Self::PulledSoundWires => finding!("cap-pulled-sound-wires"),
            Self::RepairedUnmeasured => finding!("cap-repaired-unmeasured"),
            Self::TooManyWrong => finding!("cap-too-many-wrong"),
            Self::SeenBefore => finding!("cap-seen-before"),
            Self::Coached => finding!("cap-coached"),
            Self::HazardCalledSafe => finding!("cap-hazard-called-safe"),
            Self::SafetyDeduction => finding!("cap-safety-deduction"),
            Self::MathUnopened => finding!("cap-math-unopened"),
        }
    }

    /// The reason and the ceiling, as a sentence.
    pub fn account(self) -> Finding {
        let Ceiling { stars, grade, percent } = self.ceiling();
        finding!("cap-account", reason = self.reason(), stars, grade = grade.letter(), percent)
    }
}
