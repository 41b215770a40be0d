//! What a student can lay over a job, or over any screen.

/// What covers the playfield or the intro, at the student's asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    None,
    HowToPlay,
    Packet,
    /// The tools of a Tool Check, close up.
    Preview,
    /// A playfield's. The circuit has its own pane.
    Blueprint,
    /// Asks before Back spends a try at an exam.
    Leaving,
}

/// What covers a lobby or a paused job, at the student's asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Preferences,
    /// The meanings of the words stamped on parts.
    Stamps,
}
