//! The gesture recogniser: any number of fingers in, one pointer and a pinch out.
//!
//! The first finger is the pointer. A second one makes a pinch with it and never ends its press,
//! so a hand that comes to rest on the glass cannot drop or commit what is being dragged.

use std::time::Duration;

/// A finger that has stayed this long within this many pixels is taken for a resting hand.
const RESTING: Duration = Duration::from_millis(900);
const STILL: f64 = 14.0;
const MOST_FINGERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Down,
    Move,
    Up,
}

/// `at` is in the display's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: u64,
    pub contact: Contact,
    pub at: (f64, f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Pointer(Contact, (f64, f64)),
    /// The pointer's press comes to nothing.
    Cancel,
    /// Zoom by `factor` about `center`, then slide.
    Pinch {
        center: (f64, f64),
        factor: f64,
        slide: (f64, f64),
    },
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: u64,
    at: (f64, f64),
    landed: ((f64, f64), Duration),
    travelled: bool,
}

#[derive(Debug, Default)]
pub struct Recogniser {
    /// In the order that they landed.
    fingers: Vec<Finger>,
    pointer: Option<u64>,
}

fn distance(a: (f64, f64), b: (f64, f64)) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

impl Recogniser {
    pub fn feed(&mut self, now: Duration, Touch { finger: id, contact, at }: Touch) -> Vec<Gesture> {
        let mut gestures = Vec::new();
        let known = self.fingers.iter().position(|finger| finger.id == id);
        match (contact, known) {
            (Contact::Down, None) if self.fingers.len() < MOST_FINGERS => {
                let rests =
                    |finger: &Finger| !finger.travelled && now.saturating_sub(finger.landed.1) >= RESTING;
                if self.pointer_finger().is_some_and(|finger| rests(&finger)) {
                    gestures.push(Gesture::Cancel);
                    self.pointer = None;
                }
                self.pointer.get_or_insert(id);
                self.fingers.push(Finger { id, at, landed: (at, now), travelled: false });
            }
            (Contact::Move, Some(index)) => {
                let before = self.span();
                let finger = &mut self.fingers[index];
                finger.at = at;
                finger.travelled = finger.travelled || distance(finger.landed.0, at) > STILL;
                if let Some(((center, apart), (moved_to, now_apart))) =
                    before.zip(self.span()).filter(|(old, new)| old != new)
                {
                    let slide = (moved_to.0 - center.0, moved_to.1 - center.1);
                    gestures.push(Gesture::Pinch { center, factor: now_apart / apart, slide });
                }
            }
            (Contact::Up, Some(index)) => {
                self.fingers.remove(index);
            }
            _ => return gestures,
        }
        if self.pointer == Some(id) {
            gestures.push(Gesture::Pointer(contact, at));
            if contact == Contact::Up {
                self.pointer = None;
            }
        }
        gestures
    }

    /// The device lost track of a finger, so whatever it was pressing comes to nothing.
    pub fn lose(&mut self, id: u64) -> Option<Gesture> {
        self.fingers.retain(|finger| finger.id != id);
        self.pointer.take_if(|pointer| *pointer == id).map(|_| Gesture::Cancel)
    }

    /// Whether two fingers are down, so that moving either would pinch.
    pub fn can_pinch(&self) -> bool {
        self.span().is_some()
    }

    fn pointer_finger(&self) -> Option<Finger> {
        self.fingers.iter().copied().find(|finger| Some(finger.id) == self.pointer)
    }

    /// The middle of the pointer and the next finger to land after it, and how far apart they are.
    fn span(&self) -> Option<((f64, f64), f64)> {
        let mut from_pointer = self.fingers.iter().skip_while(|finger| Some(finger.id) != self.pointer);
        let (a, b) = (from_pointer.next()?.at, from_pointer.next()?.at);
        Some(((a.0.midpoint(b.0), a.1.midpoint(b.1)), distance(a, b).max(STILL)))
    }
}

#[cfg(test)]
mod tests {
    use super::Contact::{Down, Move, Up};
    use super::*;

    fn feed(touches: &[(u64, u64, Contact, f64)]) -> Vec<Gesture> {
        let mut recogniser = Recogniser::default();
        let each = |&(ms, finger, contact, x)| {
            recogniser.feed(Duration::from_millis(ms), Touch { finger, contact, at: (x, 0.0) })
        };
        touches.iter().flat_map(each).collect()
    }

    #[test]
    fn spreading_two_fingers_zooms_by_the_ratio() {
        let gestures = feed(&[(0, 1, Down, 100.0), (5, 2, Down, 200.0), (9, 2, Move, 300.0)]);
        assert_eq!(gestures[1..], [Gesture::Pinch { center: (150.0, 0.0), factor: 2.0, slide: (50.0, 0.0) }]);
    }

    #[test]
    fn a_hand_that_lands_during_a_drag_does_not_end_it() {
        let gestures = feed(&[
            (0, 1, Down, 0.0),
            (9, 1, Move, 90.0),
            (2000, 2, Down, 400.0),
            (2100, 2, Up, 400.0),
            (2200, 1, Up, 90.0),
        ]);
        assert_eq!(
            gestures,
            [Down, Move, Up].map(|it| Gesture::Pointer(it, (if it == Down { 0.0 } else { 90.0 }, 0.0)))
        );
    }

    #[test]
    fn a_hand_already_resting_gives_way_to_a_finger() {
        let gestures =
            feed(&[(0, 1, Down, 0.0), (1000, 2, Down, 400.0), (1050, 2, Up, 400.0), (1100, 1, Up, 0.0)]);
        assert_eq!(
            gestures[1..],
            [Gesture::Cancel, Gesture::Pointer(Down, (400.0, 0.0)), Gesture::Pointer(Up, (400.0, 0.0))]
        );
    }
}
