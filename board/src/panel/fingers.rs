//! One touch device's stream of changes, decoded into fingers. No I/O.
//!
//! The kernel keeps a *slot* for each finger and sends only the values that differ from the slot's
//! last, even across touches. A single-touch device is treated as having one slot.

use std::ops::RangeInclusive;

use crate::touch::Contact;

pub(super) const MOST_SLOTS: usize = 64;
/// The tracking id of an empty slot.
pub(super) const LIFTED: i32 = -1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TouchEvent {
    /// `finger` is never used again, by any device. `at` goes from 0 to 1 across and down the panel.
    Finger { finger: u64, contact: Contact, at: (f64, f64) },
    /// The finger was lost track of, or was a palm: its press must come to nothing.
    Cancelled { finger: u64 },
    /// How many touch devices there are now.
    Devices(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Input {
    Slot(i32),
    Tracking(i32),
    X(i32),
    Y(i32),
    /// Whether the device takes the contact for a palm.
    Palm(bool),
    EndOfFrame,
}

/// What the kernel holds for a slot.
#[derive(Clone, Copy)]
pub(super) struct SlotValues {
    pub tracking: i32,
    pub at: (i32, i32),
    pub is_palm: bool,
}

/// What the kernel holds for a device.
pub(super) struct Snapshot {
    pub selected: i32,
    pub slots: Vec<SlotValues>,
}

#[derive(Clone, Copy)]
enum Occupant {
    /// Also a palm, or a finger whose landing was not seen. Both are ignored until they lift.
    Nobody,
    Landing,
    Finger {
        id: u64,
        reported_at: (i32, i32),
    },
}

#[derive(Clone, Copy)]
struct Slot {
    values: SlotValues,
    occupant: Occupant,
    /// A finger that left during this frame, and from where.
    lifted: Option<(u64, (i32, i32))>,
}

impl Slot {
    const EMPTY: Self = Self {
        values: SlotValues { tracking: LIFTED, at: (0, 0), is_palm: false },
        occupant: Occupant::Nobody,
        lifted: None,
    };

    fn track(&mut self, tracking: i32) {
        if tracking != self.values.tracking {
            if let Occupant::Finger { id, .. } = self.occupant {
                self.lifted = Some((id, self.values.at));
            }
            self.values.tracking = tracking;
            self.occupant = if tracking < 0 { Occupant::Nobody } else { Occupant::Landing };
        }
    }
}

/// The values that a device gives across and down the panel.
pub(super) type Axes = (RangeInclusive<i32>, RangeInclusive<i32>);

pub(super) struct Decoder {
    axes: Axes,
    slots: [Slot; MOST_SLOTS],
    selected: i32,
    last_finger: u64,
}

impl Decoder {
    /// Decoders with different `serial`s never give the same finger id.
    pub fn new(serial: u32, axes: Axes) -> Self {
        let last_finger = u64::from(serial) << 32;
        Self { axes, slots: [Slot::EMPTY; MOST_SLOTS], selected: 0, last_finger }
    }

    pub fn feed(&mut self, input: Input) -> Vec<TouchEvent> {
        let slot = usize::try_from(self.selected).ok().and_then(|index| self.slots.get_mut(index));
        match (input, slot) {
            (Input::EndOfFrame, _) => return self.end_frame(),
            (Input::Slot(selected), _) => self.selected = selected,
            (Input::Tracking(tracking), Some(slot)) => slot.track(tracking),
            (Input::X(x), Some(slot)) => slot.values.at.0 = x,
            (Input::Y(y), Some(slot)) => slot.values.at.1 = y,
            (Input::Palm(is_palm), Some(slot)) => slot.values.is_palm = is_palm,
            (_, None) => {}
        }
        Vec::new()
    }

    /// Gives up every finger, for when the device is gone or some of its events are.
    pub fn cancel(&mut self) -> Vec<TouchEvent> {
        let mut fingers = Vec::new();
        for slot in &mut self.slots {
            fingers.extend(slot.lifted.take().map(|(id, _)| id));
            if let Occupant::Finger { id, .. } = std::mem::replace(&mut slot.occupant, Occupant::Nobody) {
                fingers.push(id);
            }
        }
        fingers.into_iter().map(|finger| TouchEvent::Cancelled { finger }).collect()
    }

    /// Starts again from what the kernel holds, cancelling any fingers.
    pub fn restart(&mut self, snapshot: &Snapshot) -> Vec<TouchEvent> {
        self.selected = snapshot.selected;
        for (slot, &values) in self.slots.iter_mut().zip(&snapshot.slots) {
            slot.values = values;
        }
        self.cancel()
    }

    fn cancel_palms(&mut self) -> Vec<TouchEvent> {
        let mut cancelled = Vec::new();
        for slot in self.slots.iter_mut().filter(|slot| slot.values.is_palm) {
            // A contact may be found out in the very frame in which it lifts.
            if slot.values.tracking < 0 {
                cancelled.extend(slot.lifted.take().map(|(finger, _)| TouchEvent::Cancelled { finger }));
            }
            if let Occupant::Finger { id, .. } = std::mem::replace(&mut slot.occupant, Occupant::Nobody) {
                cancelled.push(TouchEvent::Cancelled { finger: id });
            }
        }
        cancelled
    }

    fn end_frame(&mut self) -> Vec<TouchEvent> {
        let mut events = self.cancel_palms();
        let lifted = self.slots.iter_mut().filter_map(|slot| slot.lifted.take());
        let mut changes: Vec<_> = lifted.map(|(id, at)| (id, Contact::Up, at)).collect();
        for slot in &mut self.slots {
            let at = slot.values.at;
            let (id, contact) = match slot.occupant {
                Occupant::Landing => {
                    self.last_finger += 1;
                    (self.last_finger, Contact::Down)
                }
                Occupant::Finger { id, reported_at } if reported_at != at => (id, Contact::Move),
                _ => continue,
            };
            slot.occupant = Occupant::Finger { id, reported_at: at };
            changes.push((id, contact, at));
        }
        let event = |(finger, contact, (x, y))| {
            let at = (fraction(x, &self.axes.0), fraction(y, &self.axes.1));
            TouchEvent::Finger { finger, contact, at }
        };
        events.extend(changes.into_iter().map(event));
        events
    }
}

/// Each value stands for the middle of its step, so that a touch at the edge is inside the picture.
fn fraction(value: i32, axis: &RangeInclusive<i32>) -> f64 {
    let least = f64::from(*axis.start());
    let span = (f64::from(*axis.end()) - least).max(0.0);
    ((f64::from(value) - least).clamp(0.0, span) + 0.5) / (span + 1.0)
}

#[cfg(test)]
mod tests {
    use super::Input::{EndOfFrame, Palm, Slot, Tracking, X, Y};
    use super::*;
    use crate::touch::Contact::{Down, Move, Up};

    fn decoder(serial: u32) -> Decoder {
        Decoder::new(serial, (0..=99, 0..=99))
    }

    fn finger(finger: u64, contact: Contact, x: u8, y: u8) -> TouchEvent {
        TouchEvent::Finger {
            finger,
            contact,
            at: ((f64::from(x) + 0.5) / 100.0, (f64::from(y) + 0.5) / 100.0),
        }
    }

    fn frame(decoder: &mut Decoder, inputs: &[Input]) -> Vec<TouchEvent> {
        for &input in inputs {
            assert_eq!(decoder.feed(input), []);
        }
        decoder.feed(EndOfFrame)
    }

    #[test]
    fn two_fingers_keep_to_their_slots() {
        let it = &mut decoder(0);
        assert_eq!(frame(it, &[Tracking(7), X(10), Y(20)]), [finger(1, Down, 10, 20)]);
        assert_eq!(frame(it, &[Slot(1), Tracking(8), X(50), Y(60)]), [finger(2, Down, 50, 60)]);
        assert_eq!(frame(it, &[Y(61), Slot(0), X(11)]), [finger(1, Move, 11, 20), finger(2, Move, 50, 61)]);
        assert_eq!(frame(it, &[Tracking(7)]), []);
        assert_eq!(frame(it, &[Tracking(LIFTED)]), [finger(1, Up, 11, 20)]);
        assert_eq!(frame(it, &[Slot(1), X(55), Tracking(LIFTED)]), [finger(2, Up, 55, 61)]);
    }

    #[test]
    fn a_second_tap_on_the_same_spot_comes_without_coordinates() {
        let it = &mut decoder(0);
        frame(it, &[Tracking(0), X(10), Y(20)]);
        frame(it, &[Tracking(LIFTED)]);
        assert_eq!(frame(it, &[Tracking(0)]), [finger(2, Down, 10, 20)]);
    }

    #[test]
    fn a_new_id_in_a_full_slot_lifts_the_old_finger_where_it_was() {
        let it = &mut decoder(0);
        frame(it, &[Tracking(1), X(10), Y(20)]);
        assert_eq!(frame(it, &[Tracking(2), X(80)]), [finger(1, Up, 10, 20), finger(2, Down, 80, 20)]);
    }

    #[test]
    fn after_lost_events_fingers_are_cancelled_and_the_kernels_values_hold() {
        let it = &mut decoder(0);
        frame(it, &[Tracking(1), X(10), Y(20)]);
        let slots = vec![
            SlotValues { tracking: 5, at: (30, 30), is_palm: false },
            SlotValues { tracking: LIFTED, at: (70, 80), is_palm: false },
        ];
        assert_eq!(it.restart(&Snapshot { selected: 1, slots }), [TouchEvent::Cancelled { finger: 1 }]);
        assert_eq!(frame(it, &[Tracking(6)]), [finger(2, Down, 70, 80)]);
        assert_eq!(frame(it, &[Slot(0), X(31)]), []);
        assert_eq!(frame(it, &[Tracking(LIFTED)]), []);
        assert_eq!(frame(it, &[Tracking(7)]), [finger(3, Down, 31, 30)]);
    }

    #[test]
    fn unplugging_cancels_even_a_lift_that_was_half_reported() {
        let it = &mut decoder(0);
        frame(it, &[Tracking(1), Slot(1), Tracking(2)]);
        it.feed(Tracking(LIFTED));
        assert_eq!(it.cancel(), [1, 2].map(|finger| TouchEvent::Cancelled { finger }));
        assert_eq!(it.cancel(), []);
    }

    #[test]
    fn a_palm_never_presses_and_a_finger_that_becomes_one_is_cancelled() {
        let it = &mut decoder(0);
        frame(it, &[Tracking(1), X(10), Y(20)]);
        assert_eq!(frame(it, &[Slot(1), Tracking(2), Palm(true), X(50)]), []);
        assert_eq!(frame(it, &[Palm(false), X(51), Slot(0), X(11)]), [finger(1, Move, 11, 20)]);
        assert_eq!(frame(it, &[Palm(true)]), [TouchEvent::Cancelled { finger: 1 }]);
        assert_eq!(frame(it, &[Tracking(LIFTED)]), []);
        assert_eq!(frame(it, &[Tracking(3)]), [], "the kernel does not repeat that it is a palm");
        assert_eq!(frame(it, &[Tracking(4), Palm(false)]), [finger(2, Down, 11, 20)]);
        assert_eq!(frame(it, &[Palm(true), Tracking(LIFTED)]), [TouchEvent::Cancelled { finger: 2 }]);
    }

    #[test]
    fn devices_do_not_share_finger_ids() {
        assert_ne!(frame(&mut decoder(0), &[Tracking(1)]), frame(&mut decoder(1), &[Tracking(1)]));
    }

    #[test]
    fn wild_values_stay_in_bounds() {
        let it = &mut decoder(0);
        assert_eq!(frame(it, &[Slot(-1), Tracking(1), Slot(9999), Tracking(2)]), []);
        assert_eq!(frame(it, &[Slot(0), Tracking(3), X(i32::MIN), Y(i32::MAX)]), [finger(1, Down, 0, 99)]);
        assert_eq!(fraction(5, &(0..=0)), 0.5);
        assert_eq!(fraction(-2, &(-2..=1)), 0.125);
    }
}
