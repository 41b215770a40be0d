//! The inspector, on other sound answers and on each thing that always fails.

use content::TerminalName;
use content::controls::{ControlsJob, Ladder, wires_of};
use tradebench_game::controls::{Scheme, Tag};

use crate::{jobs, level, wires};

type Wiring = Vec<[TerminalName; 2]>;

fn job(id: &str) -> &'static ControlsJob {
    level(id).controls().unwrap()
}

/// The job's power side, with these rungs in place of its own.
fn wired_as(job: &ControlsJob, rungs: &[String]) -> Wiring {
    let ladder = Ladder::of(&ControlsJob { rungs: rungs.to_vec(), ..job.clone() }).unwrap();
    wires_of(&job.wired)
        .chain(wires_of(&job.to_wire))
        .chain(ladder.wires().into_iter().map(|(ends, _)| ends))
        .collect()
}

fn tags(job: &ControlsJob, wiring: &Wiring) -> Vec<Tag> {
    Scheme::new(job).unwrap().inspect(wiring).unwrap()
}

#[track_caller]
fn assert_tagged(id: &str, wiring: &Wiring, code: &str) -> String {
    let tags = tags(job(id), wiring);
    let said = Vec::from_iter(tags.iter().map(|tag| tag.fault.to_string()));
    let place = tags.iter().position(|tag| tag.code == code);
    said[place.unwrap_or_else(|| panic!("{id} is not tagged {code}: {said:?}"))].clone()
}

fn answer(id: &str) -> Wiring {
    wired_as(job(id), &job(id).rungs)
}

fn with(id: &str, more: &str) -> Wiring {
    [answer(id), wires(more)].concat()
}

fn without(id: &str, gone: &str) -> Wiring {
    let (mut wiring, gone) = (answer(id), wires(gone));
    let before = wiring.len();
    wiring.retain(|[a, b]| !gone.iter().any(|ends| ends.contains(a) && ends.contains(b)));
    assert_eq!(wiring.len() + gone.len(), before);
    wiring
}

fn rungs(id: &str, rungs: &[&str]) -> Wiring {
    wired_as(job(id), &Vec::from_iter(rungs.iter().map(ToString::to_string)))
}

/// With whatever was on one terminal on the other.
fn swapped(mut wiring: Wiring, pairs: &str) -> Wiring {
    for [a, b] in wires(pairs) {
        for end in wiring.as_flattened_mut().iter_mut().filter(|end| **end == a || **end == b) {
            *end = if *end == a { b.clone() } else { a.clone() };
        }
    }
    wiring
}

#[test]
fn a_differently_wired_sound_answer_passes_in_every_job() {
    let others = [
        wires_of(&job("mc-01").wired).chain(wires("xf.x1 chime.trans; chime.front front.no-2; chime.rear back.no-1; front.no-1 xf.x2; back.no-2 xf.x2")).collect(),
        swapped(answer("mc-02"), "xf.x1 xf.x2; cc.a1 cc.a2"),
        // The lines are rolled, which keeps their order.
        swapped(rungs("mc-03", &["ol.nc m.coil float.no"]), "motor.t1 motor.t2; motor.t1 motor.t3"),
        rungs("mc-04", &["(start.no | m.no) stop.nc ol.nc m.coil"]),
        rungs("mc-05", &["stop.nc (start.no | m.no) (ol.nc m.coil | run.lamp)", "m.nc off.lamp"]),
        rungs("mc-06", &["stop2.nc ol.nc (m.no | start2.no | start1.no) stop1.nc m.coil"]),
        // With no relay: JOG breaks the seal-in before it makes.
        rungs("mc-07", &["stop.nc (start.no | jog.no | jog.nc m.no) m.coil ol.nc"]),
        rungs("mc-08", &["ol.nc (float.no hoa.auto | hoa.hand) (m.coil | run.lamp)"]),
        rungs("mc-09", &["ol.nc stop.nc (r.nc (fwd.no | f.no) f.coil | (rev.no | r.no) r.coil f.nc)"]),
        rungs("mc-10", &["ol1.nc stop.nc (m1.no | start1.no) (ol2.nc (m2.no | start2.no) m2.coil | m1.coil)"]),
        rungs("mc-11", &["ol.nc (start.no | cr.no2) stop.nc (m.nc horn.horn | tr.coil | tr.no m.coil | cr.coil)"]),
        rungs("mc-12", &["ol.nc stop.nc (top.nc d.nc (open.no | u.no) u.coil | u.nc floor.nc close.no d.coil | top.no go.lamp)"]),
    ];
    for (level, other) in jobs().into_iter().zip(others) {
        let job = level.controls().unwrap();
        assert_ne!(other, answer(level.id.as_str()));
        let said = Vec::from_iter(tags(job, &other).iter().map(|tag| tag.fault.to_string()));
        assert!(said.is_empty(), "{}: {said:?}", level.id);
    }
}

#[test]
fn every_job_passes_its_audit() {
    for level in jobs() {
        assert_eq!(tradebench_game::audit::level(level, &|_| true), [], "{}", level.id);
    }
}

#[test]
fn what_always_fails_is_caught_in_every_job_that_can_have_it() {
    let mut caught = Vec::new();
    for level in jobs() {
        let (id, job) = (level.id.as_str(), level.controls().unwrap());
        let mut expect = |wiring: Wiring, code: &'static str| {
            assert_tagged(id, &wiring, code);
            caught.push(code);
        };
        for (name, device) in &job.devices {
            let jumper = |contact: &str| with(id, &format!("{name}.{contact}-1 {name}.{contact}-2"));
            if device.kind.momentary && device.has_word("color", "red") {
                expect(jumper("nc"), "stop-fails");
            } else if device.kind.momentary
                && ["start", "start1", "fwd", "open"].contains(&name.as_str())
                && id != "mc-11"
            {
                expect(jumper("no"), "restarts");
            } else if device.kind.is_overload() {
                expect(jumper("nc"), "overload-fails");
            } else if device.kind.motor.is_some() {
                let frame = TerminalName::new(name, "ground");
                expect(
                    answer(id).into_iter().filter(|ends| !ends.contains(&frame)).collect(),
                    "ungrounded-frame",
                );
            }
        }
        for [a, b] in &job.interlocked {
            expect(with(id, &format!("{a}.nc-1 {a}.nc-2; {b}.nc-1 {b}.nc-2")), "both-coils");
        }
        // STOP moves from the head of its rung to the tail.
        if let Some((stop, rest)) =
            job.rungs[0].split_once(' ').filter(|(first, _)| first.starts_with("stop") && job.fuse.is_some())
        {
            expect(wired_as(job, &[&[format!("{rest} {stop}")], &job.rungs[1..]].concat()), "grounded-side");
        }
    }
    let count = |code| caught.iter().filter(|&&it| it == code).count();
    assert_eq!(
        ["stop-fails", "restarts", "overload-fails", "ungrounded-frame", "both-coils", "grounded-side"]
            .map(count),
        [9, 7, 11, 12, 2, 7]
    );
    // With its START jumpered, the crusher first sounds its horn by itself.
    assert_tagged("mc-11", &with("mc-11", "start.no-1 start.no-2"), "wrong-behavior");
    assert_tagged("mc-11", &with("mc-11", "start.no-1 start.no-2; tr.no-1 tr.no-2"), "restarts");
}

#[test]
fn a_failure_is_told_as_the_shortest_presses_that_cause_it() {
    let cases = [
        (
            "mc-04",
            rungs("mc-04", &["stop.nc start.no m.coil ol.nc"]),
            "wrong-behavior",
            "Switch on, press START, let go of START. The Saw motor is stopped, but should be running forward.",
        ),
        (
            "mc-04",
            rungs("mc-04", &["(start.no | stop.nc m.no) m.coil ol.nc"]),
            "stop-fails",
            "Switch on, press STOP, press START. The Saw motor runs in spite of STOP.",
        ),
        (
            "mc-09",
            with("mc-09", "f.nc-1 f.nc-2"),
            "both-coils",
            "Switch on, press FWD, press REV. F and R are in together.",
        ),
        (
            "mc-09",
            swapped(answer("mc-09"), "r.t1 r.t3"),
            "wrong-behavior",
            "Switch on, press REV. The Table motor is running forward, but should be running in reverse.",
        ),
        (
            "mc-03",
            without("mc-03", "ol.t2 motor.t2"),
            "wrong-behavior",
            "Switch on, set FS to high. The Pump motor is humming, but should be running forward.",
        ),
        (
            "mc-04",
            rungs("mc-04", &["stop.nc start.no m.nc m.coil ol.nc"]),
            "chatter",
            "Switch on, press START. M chatters.",
        ),
        (
            "mc-11",
            with("mc-11", "tr.nc-1 tr.nc-2"),
            "wrong-behavior",
            "Switch on, press START, wait for the timer. The HORN is on, but should be off.",
        ),
    ];
    for (id, wiring, code, words) in cases {
        assert_eq!(assert_tagged(id, &wiring, code), words);
    }
}

#[test]
fn wiring_that_behaves_may_still_be_unsafe() {
    let cases = [
        ("mc-05", without("mc-05", "xf.x2 panel.ground"), "ungrounded-secondary"),
        ("mc-05", with("mc-05", "xf.x1 fu.load"), "unfused"),
        (
            "mc-05",
            [without("mc-05", "ol.nc-2 off.x2"), wires("off.x2 motor.ground")].concat(),
            "ground-as-conductor",
        ),
        ("mc-03", with("mc-03", "m.t2 motor.t2"), "overload-bypassed"),
        ("mc-01", with("mc-01", "xf.x2 xf.h2"), "windings-joined"),
        (
            "mc-01",
            answer("mc-01")
                .into_iter()
                .filter(|ends| !ends[0].terminal.starts_with('x'))
                .chain(wires("xf.h1 front.no-1; xf.h2 chime.trans"))
                .collect(),
            "overvoltage",
        ),
        ("mc-01", with("mc-01", "xf.x1 xf.x2"), "short"),
        ("mc-06", with("mc-06", "m.a1 m.a2"), "short"),
    ];
    for (id, wiring, code) in cases {
        assert_tagged(id, &wiring, code);
    }
}
