//! The real threads on fake wiring. These wait for things to happen, and assert no durations.

use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Instant;

use super::*;
use crate::faceplate::Faceplate;

const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn an_empty_config_starts_nothing() {
    let faceplate = Faceplate::open(&BoardConfig::default(), |_| {});
    assert!(faceplate.threads.is_empty());
    faceplate.scan_probes(true);
    faceplate.kick_coil();
    faceplate.set_lamp(true);
    faceplate.show_meter(&oled::noise(0));
}

#[test]
fn a_hung_display_and_a_frozen_kiosk_hold_up_nothing_else() {
    let fake = fitted_fake();
    let kiosk = Arc::new(Mutex::new(()));
    let (sender, events) = mpsc::channel();
    let listening = kiosk.clone();
    let report = move |event| {
        drop(listening.lock());
        let _ = sender.send(event);
    };
    let faceplate =
        Faceplate::start(&config(BoardConfig::REFERENCE), Arc::new(fake.clone()), Arc::new(report));
    let mut heard = Vec::new();
    let mut expect = |event| {
        wait_until(|| {
            heard.extend(events.try_iter());
            heard.contains(&event)
        });
    };
    for part in PARTS {
        expect(Event::Working(part));
    }

    let hung = fake.oled_gate.lock();
    faceplate.show_meter(&oled::noise(0));
    faceplate.scan_probes(true);
    fake.wires().move_line(HANDLE, false);
    fake.wires().touches = vec![(RED, pin(14))];
    expect(Event::Handle { on: true });
    expect(Event::Lead(Lead::Red, Some(Post(14))));

    let frozen = kiosk.lock();
    wait_until(|| {
        faceplate.kick_coil();
        fake.wires().outputs_on.contains(&COIL)
    });
    wait_until(|| !fake.wires().outputs_on.contains(&COIL));
    faceplate.set_lamp(true);
    wait_until(|| fake.wires().outputs_on.contains(&LAMP));

    drop((hung, frozen));
    wait_until(|| fake.wires().oled.as_ref().is_some_and(|oled| oled.data_bytes >= 2 * 1024));
    drop(faceplate);
    assert!(fake.wires().outputs_on.is_empty());
}
