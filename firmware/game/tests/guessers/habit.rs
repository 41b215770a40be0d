//! How each player chooses among what the screen offers.

use content::drawing::Length;

use crate::spanish::shown_length;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Random,
    AlwaysFirst,
    LongestAnswer,
    MiddleNumber,
    /// Replaces every wire, plank and fitting. Elsewhere it is random.
    RewireAll,
    /// Random, but starts over after a wrong guess. In a Field Call it remembers what it learned.
    GuessAndRestart,
    DoNothing,
}

impl Habit {
    pub const ALL: [Self; 7] = [
        Self::Random,
        Self::AlwaysFirst,
        Self::LongestAnswer,
        Self::MiddleNumber,
        Self::RewireAll,
        Self::GuessAndRestart,
        Self::DoNothing,
    ];

    /// The place of its choice among these labels.
    pub fn choose(self, labels: &[&str], random: &mut fastrand::Rng) -> usize {
        let mut places: Vec<_> = (0..labels.len()).collect();
        if self == Self::AlwaysFirst {
            return 0;
        }
        // Ties go by chance.
        random.shuffle(&mut places);
        match self {
            Self::LongestAnswer => {
                places.into_iter().max_by_key(|&place| shown_length(labels[place])).unwrap()
            }
            Self::MiddleNumber => {
                places.sort_by(|&a, &b| number_in(labels[a]).total_cmp(&number_in(labels[b])));
                places[(labels.len() - random.usize(..2)) / 2]
            }
            _ => places[0],
        }
    }
}

/// A length in sixteenths, or else the first number. With neither, 0.
fn number_in(label: &str) -> f64 {
    if let Ok(length) = label.parse::<Length>() {
        return length.sixteenths().into();
    }
    let plain = label.replace(',', "");
    let mut runs = plain.split(|it: char| !it.is_ascii_digit() && it != '.');
    runs.find_map(|run| run.parse().ok()).unwrap_or(0.0)
}
