//! One evdev touch device: recognising it, reading it, and catching up with the kernel's state.

use std::io::{self, ErrorKind};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::Path;

use evdev::raw_stream::RawDevice;
use evdev::{
    AbsoluteAxisCode as Axis, AttributeSetRef, EventSummary, InputEvent, KeyCode, PropType,
    SynchronizationCode,
};
use rustix::fs::{Mode, OFlags};
use rustix::ioctl::{Opcode, Updater, ioctl, opcode};

use super::fingers::{Decoder, Input, LIFTED, MOST_SLOTS, SlotValues, Snapshot, TouchEvent};

const MT_TOOL_PALM: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Protocol {
    /// Multi-touch protocol B.
    Slots,
    /// One position, touched while this button is down.
    Single(KeyCode),
}

impl Protocol {
    fn of(axes: &AttributeSetRef<Axis>, keys: &AttributeSetRef<KeyCode>, on_a_display: bool) -> Option<Self> {
        let has = |wanted: &[Axis]| wanted.iter().all(|&axis| axes.contains(axis));
        let is_touchpad = keys.contains(KeyCode::BTN_TOOL_FINGER) && !on_a_display;
        if is_touchpad {
            None
        } else if has(&[Axis::ABS_MT_SLOT, Axis::ABS_MT_POSITION_X, Axis::ABS_MT_POSITION_Y]) {
            Some(Self::Slots)
        } else if has(&[Axis::ABS_X, Axis::ABS_Y]) {
            [KeyCode::BTN_TOUCH, KeyCode::BTN_LEFT]
                .into_iter()
                .find(|&key| keys.contains(key))
                .map(Self::Single)
        } else {
            None
        }
    }

    fn position_axes(self) -> (Axis, Axis) {
        match self {
            Self::Slots => (Axis::ABS_MT_POSITION_X, Axis::ABS_MT_POSITION_Y),
            Self::Single(_) => (Axis::ABS_X, Axis::ABS_Y),
        }
    }

    /// A multi-touch device repeats its first finger as single touch, which is passed over.
    fn input(self, event: InputEvent) -> Option<Input> {
        let (x, y) = self.position_axes();
        Some(match (self, event.destructure()) {
            (_, EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _)) => Input::EndOfFrame,
            (_, EventSummary::AbsoluteAxis(_, axis, value)) if axis == x => Input::X(value),
            (_, EventSummary::AbsoluteAxis(_, axis, value)) if axis == y => Input::Y(value),
            (Self::Slots, EventSummary::AbsoluteAxis(_, Axis::ABS_MT_SLOT, slot)) => Input::Slot(slot),
            (Self::Slots, EventSummary::AbsoluteAxis(_, Axis::ABS_MT_TRACKING_ID, id)) => Input::Tracking(id),
            (Self::Slots, EventSummary::AbsoluteAxis(_, Axis::ABS_MT_TOOL_TYPE, tool)) => {
                Input::Palm(tool == MT_TOOL_PALM)
            }
            (Self::Single(button), EventSummary::Key(_, key, value)) if key == button => {
                Input::Tracking(single_tracking(value != 0))
            }
            _ => return None,
        })
    }
}

fn single_tracking(touched: bool) -> i32 {
    if touched { 0 } else { LIFTED }
}

fn tells_of_lost_events(event: InputEvent) -> bool {
    matches!(event.destructure(), EventSummary::Synchronization(_, SynchronizationCode::SYN_DROPPED, _))
}

pub(super) struct TouchDevice {
    /// Raw, because `evdev`'s own recovery from lost events does not know slots.
    device: RawDevice,
    protocol: Protocol,
    decoder: Decoder,
}

impl AsFd for TouchDevice {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.device.as_fd()
    }
}

impl TouchDevice {
    /// `None` for some other kind of input device.
    pub fn open(path: &Path, serial: u32) -> io::Result<Option<Self>> {
        let flags = OFlags::RDONLY | OFlags::CLOEXEC | OFlags::NONBLOCK;
        let mut device = RawDevice::from_fd(rustix::fs::open(path, flags, Mode::empty())?)?;
        let keys = device.supported_keys().unwrap_or_default();
        let axes = device.supported_absolute_axes().unwrap_or_default();
        let on_a_display = device.properties().contains(PropType::DIRECT);
        let Some(protocol) = Protocol::of(axes, keys, on_a_display) else { return Ok(None) };
        // Touch controllers claim a few keys too, but one with letters is a keyboard, read elsewhere.
        if !keys.contains(KeyCode::KEY_A) {
            device.grab()?;
        }
        let state = device.get_abs_state()?;
        let range = |axis: Axis| state[usize::from(axis.0)].minimum..=state[usize::from(axis.0)].maximum;
        let (x, y) = protocol.position_axes();
        let mut opened = Self { device, protocol, decoder: Decoder::new(serial, (range(x), range(y))) };
        opened.catch_up()?;
        Ok(Some(opened))
    }

    /// Reports what is waiting, without blocking. After an error the device is of no more use, and
    /// its fingers have been cancelled.
    pub fn read(&mut self, report: &impl Fn(TouchEvent)) -> io::Result<()> {
        let decoded = self.decode(report);
        if decoded.is_err() {
            for touch in self.decoder.cancel() {
                report(touch);
            }
        }
        decoded
    }

    fn decode(&mut self, report: &impl Fn(TouchEvent)) -> io::Result<()> {
        for event in self.fetch()? {
            if tells_of_lost_events(event) {
                for touch in self.catch_up()? {
                    report(touch);
                }
                break;
            }
            if let Some(input) = self.protocol.input(event) {
                for touch in self.decoder.feed(input) {
                    report(touch);
                }
            }
        }
        Ok(())
    }

    fn fetch(&mut self) -> io::Result<Vec<InputEvent>> {
        match self.device.fetch_events() {
            Err(cause) if matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {
                Ok(Vec::new())
            }
            events => Ok(events?.collect()),
        }
    }

    /// Throws queued events away, until a snapshot is known to be newer than all of them.
    fn catch_up(&mut self) -> io::Result<Vec<TouchEvent>> {
        loop {
            let snapshot = self.snapshot()?;
            if self.fetch()?.is_empty() {
                return Ok(self.decoder.restart(&snapshot));
            }
        }
    }

    fn snapshot(&self) -> io::Result<Snapshot> {
        let state = self.device.get_abs_state()?;
        let value = |axis: Axis| state[usize::from(axis.0)].value;
        let (x, y) = self.protocol.position_axes();
        Ok(match self.protocol {
            Protocol::Slots => {
                let ids = self.slot_values(Axis::ABS_MT_TRACKING_ID)?;
                let places = self.slot_values(x)?.into_iter().zip(self.slot_values(y)?);
                let tools = self.slot_values(Axis::ABS_MT_TOOL_TYPE)?;
                let slots = ids.into_iter().zip(places).zip(tools).map(|((tracking, at), tool)| SlotValues {
                    tracking,
                    at,
                    is_palm: tool == MT_TOOL_PALM,
                });
                Snapshot { selected: value(Axis::ABS_MT_SLOT), slots: slots.collect() }
            }
            Protocol::Single(button) => {
                let tracking = single_tracking(self.device.get_key_state()?.contains(button));
                Snapshot {
                    selected: 0,
                    slots: vec![SlotValues { tracking, at: (value(x), value(y)), is_palm: false }],
                }
            }
        })
    }

    /// One axis of every slot. Slots that the device lacks read as `LIFTED`.
    #[allow(unsafe_code, reason = "`evdev` does not wrap EVIOCGMTSLOTS")]
    fn slot_values(&self, axis: Axis) -> io::Result<[i32; MOST_SLOTS]> {
        #[repr(C)]
        struct Request {
            axis: u32,
            values: [i32; MOST_SLOTS],
        }
        const EVIOCGMTSLOTS: Opcode = opcode::read::<Request>(b'E', 0x0A);
        let mut request = Request { axis: axis.0.into(), values: [LIFTED; MOST_SLOTS] };
        // SAFETY: this is the kernel's layout, and it writes no more than the size in the opcode.
        unsafe { ioctl(&self.device, Updater::<EVIOCGMTSLOTS, _>::new(&mut request)) }?;
        Ok(request.values)
    }
}

#[cfg(test)]
mod tests {
    use evdev::AttributeSet;

    use super::*;
    use crate::touch::Contact;

    const PLAIN: [Axis; 2] = [Axis::ABS_X, Axis::ABS_Y];
    const SLOTTED: [Axis; 3] = [Axis::ABS_MT_SLOT, Axis::ABS_MT_POSITION_X, Axis::ABS_MT_POSITION_Y];

    fn protocol(axes: &[Axis], keys: &[KeyCode], on_a_display: bool) -> Option<Protocol> {
        let (axes, keys): (AttributeSet<Axis>, AttributeSet<KeyCode>) =
            (axes.iter().collect(), keys.iter().collect());
        Protocol::of(&axes, &keys, on_a_display)
    }

    /// Events are the kernel's type, code and value.
    fn decode(protocol: Protocol, events: &[(u16, u16, i32)]) -> Vec<TouchEvent> {
        let mut decoder = Decoder::new(0, (0..=1, 0..=1));
        let inputs = events
            .iter()
            .filter_map(|&(kind, code, value)| protocol.input(InputEvent::new(kind, code, value)));
        inputs.flat_map(|input| decoder.feed(input)).collect()
    }

    #[test]
    fn touchscreens_are_told_from_other_devices() {
        assert_eq!(protocol(&SLOTTED, &[], true), Some(Protocol::Slots));
        let (touch, left) = (KeyCode::BTN_TOUCH, KeyCode::BTN_LEFT);
        assert_eq!(protocol(&PLAIN, &[left, touch], false), Some(Protocol::Single(touch)));
        assert_eq!(protocol(&PLAIN, &[left], false), Some(Protocol::Single(left)));
        assert_eq!(protocol(&SLOTTED, &[touch, KeyCode::BTN_TOOL_FINGER], false), None, "a touchpad");
        assert_eq!(protocol(&PLAIN, &[KeyCode::BTN_TRIGGER], false), None, "an arcade encoder");
        assert_eq!(protocol(&[], &[left, KeyCode::KEY_A], false), None, "a keyboard with a mouse");
    }

    #[test]
    fn the_kernels_palm_is_no_touch() {
        let contact = |tool| decode(Protocol::Slots, &[(3, 0x39, 44), (3, 0x37, tool), (0, 0, 0)]).len();
        assert_eq!([0, 1, 2].map(contact), [1, 1, 0], "a finger, a pen and a palm");
    }

    #[test]
    fn each_protocol_reads_its_own_half_of_a_tap() {
        let slotted = [(3, 0x2F, 2), (3, 0x39, 44), (3, 0x35, 1), (3, 0x36, 0)];
        let single = [(1, 0x14A, 1), (3, 0, 0), (3, 1, 1), (0, 0, 0)];
        let events = [&slotted[..], &single, &[(3, 0x39, -1), (1, 0x14A, 0), (0, 0, 0)]].concat();
        let tap =
            |at| [Contact::Down, Contact::Up].map(|contact| TouchEvent::Finger { finger: 1, contact, at });
        assert_eq!(decode(Protocol::Slots, &events), tap((0.75, 0.25)));
        assert_eq!(decode(Protocol::Single(KeyCode::BTN_TOUCH), &events), tap((0.25, 0.75)));
        assert!(
            events
                .iter()
                .all(|&(kind, code, value)| !tells_of_lost_events(InputEvent::new(kind, code, value)))
        );
        assert!(tells_of_lost_events(InputEvent::new(0, 3, 0)));
    }
}
