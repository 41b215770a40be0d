//! What the circuit canvas draws, over every built-in circuit, on the smallest screen.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use content::{ArtLibrary, Challenge, Screw, Tier, Wire, WireColor};
use game::field::{self, Code};
use ui::screens::PointerPhase;
use ui::workspace::{Act, Canvas, Scene, Spectacle, Tool, WireLook, Wiring, wire_id};
use ui::{Item, Point, Rect, Role, Size, Vec2};

use crate::kiosk::{Kiosk, center, level};

const SMALLEST: Size = Size::new(800.0, 352.0);
/// How far from the best spot a finger may land: a target over 3 mm across on the 7-inch panel.
const FINGER_ERROR: f64 = 9.0;

/// Those of the levels, and those that Field Calls draw on.
static CIRCUITS: LazyLock<BTreeMap<String, Challenge>> = LazyLock::new(|| {
    let sources = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../content"));
    let mut circuits = BTreeMap::new();
    for level in content::source::read_folder(sources, &ArtLibrary::default()).unwrap().levels {
        circuits.extend(level.challenge().map(|it| (level.id.to_string(), it.clone())));
    }
    for tier in [Tier::Easy, Tier::Medium, Tier::Hard, Tier::Expert] {
        for code in (0..200).map(|serial| Code::new(tier, serial)) {
            let name = format!("field {}", field::circuit_name(code).unwrap());
            let challenge = || field::call(&field::job(code).unwrap()).unwrap().challenge.clone();
            circuits.entry(name).or_insert_with(challenge);
        }
    }
    assert!(circuits.len() > 50, "{:?}", circuits.keys());
    circuits
});

fn scene(wires: &[Wire]) -> Scene {
    let look =
        |it: &Wire| WireLook { from: it.from.clone(), to: it.to.clone(), color: it.color, thin_awg: None };
    let wiring = Wiring { wires: wires.iter().map(look).collect(), ..Wiring::default() };
    Scene { wiring, tool: Tool::Wire(None), ..Scene::default() }
}

fn wired(challenge: &Challenge, wires: &[Wire]) -> Canvas {
    let mut canvas = Canvas::new(challenge, SMALLEST, 1.0, true);
    canvas.show(scene(wires), Duration::ZERO);
    canvas
}

/// With its planted faults.
fn as_found(challenge: &Challenge) -> Vec<Wire> {
    let mut wires = challenge.wires.clone();
    for fault in &challenge.faults {
        for [a, b] in &fault.remove {
            wires.retain(|it| (&it.from, &it.to) != (a, b) && (&it.from, &it.to) != (b, a));
        }
        wires.extend(fault.add.iter().cloned());
    }
    wires
}

fn handle(items: &[Item], wire: &Wire) -> Option<Point> {
    Some(items.iter().find(|item| item.id == wire_id(&wire.from, &wire.to))?.area.center())
}

fn tap(canvas: &mut Canvas, at: Point) -> Option<Act> {
    canvas.pointer(PointerPhase::Press, at);
    canvas.pointer(PointerPhase::Release, at)
}

/// What is hidden, shares a screw, or cannot be picked by a finger that is a little off.
fn flaws(canvas: &mut Canvas, wires: &[Wire]) -> Vec<String> {
    let (mut flaws, items) = (canvas.flaws_on_show(), canvas.items());
    for (index, wire) in wires.iter().enumerate() {
        let mut misses = (0..8).map(|step| Vec2::from_angle(TAU * f64::from(step) / 8.0) * FINGER_ERROR);
        let is_picked = |at: Point| misses.all(|miss| tap(canvas, at + miss) == Some(Act::TapWire(index)));
        if !handle(&items, wire).is_some_and(is_picked) {
            flaws.push(format!("a finger cannot pick the wire from {} to {}", wire.from, wire.to));
            tap(canvas, Point::ZERO);
        }
    }
    flaws
}

#[test]
fn every_circuit_is_workable_as_it_is_found_and_when_it_is_finished() {
    let mut all = Vec::new();
    for (name, challenge) in &*CIRCUITS {
        let found = as_found(challenge);
        let mut canvas = wired(challenge, &found);
        all.extend(flaws(&mut canvas, &found).iter().map(|flaw| format!("{name}, as found: {flaw}")));
        if found != challenge.wires {
            canvas.show(scene(&challenge.wires), Duration::ZERO);
            all.extend(
                flaws(&mut canvas, &challenge.wires).iter().map(|flaw| format!("{name}, repaired: {flaw}")),
            );
        }
    }
    assert!(all.is_empty(), "\n{}", all.join("\n"));
}

#[test]
fn the_densest_job_is_workable_after_each_wire_in_any_order() {
    let (challenge, mut all) = (&CIRCUITS["cb-21"], Vec::new());
    let mut canvas = wired(challenge, &[]);
    for seed in 0..4 {
        let mut wires = challenge.wires.clone();
        fastrand::Rng::with_seed(seed).shuffle(&mut wires);
        for count in 0..=wires.len() {
            canvas.show(scene(&wires[..count]), Duration::ZERO);
            all.extend(
                flaws(&mut canvas, &wires[..count]).iter().map(|it| format!("seed {seed}, {count} in: {it}")),
            );
        }
    }
    assert!(all.is_empty(), "\n{}", all.join("\n"));
}

fn pigtails(canvas: &Canvas) -> BTreeSet<String> {
    canvas.items().iter().filter_map(|item| Some(item.id.strip_prefix("pigtail:")?.to_owned())).collect()
}

#[test]
fn a_screw_with_two_wires_has_a_pigtail_and_a_bar_has_holes() {
    for (name, challenge) in &*CIRCUITS {
        let pigtails = pigtails(&wired(challenge, &challenge.wires));
        for (device_name, device) in &challenge.devices {
            for terminal in device.terminals() {
                let id = format!("{device_name}.{}", terminal.name);
                let ends = challenge.wires.iter().flat_map(|wire| [&wire.from, &wire.to]);
                let wires = ends.filter(|end| end.to_string() == id).count();
                let is_bar = !device.breakers.is_empty() && ["neutral", "ground"].contains(&&*terminal.name);
                let has_two_screws = device.facing == content::Facing::Both && terminal.screw != Screw::Green;
                if wires < 2 || is_bar || terminal.screw == Screw::WireNut {
                    assert!(!pigtails.contains(&id), "{name} {id}");
                } else if wires > 2 || !has_two_screws {
                    assert!(pigtails.contains(&id), "{name} {id}");
                }
            }
        }
    }
}

#[test]
fn no_miswiring_puts_two_wires_under_a_screw() {
    let challenge = &CIRCUITS["cb-07"];
    let ends = BTreeSet::from_iter(challenge.wires.iter().flat_map(|wire| [&wire.from, &wire.to]));
    for hub in ["panel.b1", "panel.neutral", "panel.ground", "fan.neutral"] {
        let from = *ends.iter().find(|end| end.to_string() == hub).unwrap();
        let others = ends.iter().filter(|end| end.device != from.device);
        let wires = Vec::from_iter(others.map(|&to| Wire {
            from: from.clone(),
            to: to.clone(),
            ..challenge.wires[0].clone()
        }));
        let canvas = wired(challenge, &wires);
        // There are more wires than a bar has holes.
        assert!(wires.len() > 5 && pigtails(&canvas) == [hub.to_owned()].into(), "{hub}");
        assert!(canvas.flaws_on_show().iter().all(|flaw| !flaw.contains("shares a screw")), "{hub}");
    }
}

#[test]
fn a_pigtail_comes_with_the_second_wire_and_takes_drags_for_its_screw() {
    let mut kiosk = Kiosk::at_circuit("cb-05");
    kiosk.line("drag panel.ground tyler.ground");
    assert!(kiosk.find("pigtail:tyler.ground").is_none());
    kiosk.line("drag tyler.ground jordan.ground");
    let (x, y) = center(&kiosk.item("pigtail:tyler.ground"));
    kiosk.line(&format!("drag {x},{} jordan.neutral", y + 6));
    kiosk.script("tap wire:tyler.ground:jordan.neutral; tap wire:tyler.ground:jordan.ground");
    assert!(kiosk.find("pigtail:tyler.ground").is_none() && kiosk.items("wire").len() == 1);
}

#[test]
fn power_on_puts_no_current_on_a_ground_and_leaves_every_wire_its_color() {
    for (name, challenge) in &*CIRCUITS {
        let (mut canvas, mut scene) = (wired(challenge, &[]), scene(&challenge.wires));

        // By now the confetti and the terminals' rings are over.
        scene.spectacle = Some((Spectacle::PowerOn, Duration::from_millis(1400)));
        canvas.show(scene, Duration::ZERO);
        let (overlay, items) = (canvas.overlay().unwrap(), canvas.items());
        let (grounds, live): (Vec<_>, Vec<_>) =
            challenge.wires.iter().partition(|it| it.color == WireColor::Green);
        // Three dots to a wire, each with its tail.
        assert_eq!(overlay.discs.len(), 6 * live.len(), "{name}");
        let glow = &overlay.sprites[0];
        let pixels = glow.image.to_rgba8_premultiplied().unwrap();
        let alpha = |at: Point| {
            let (x, y) = ((at.x as f32 - glow.x) as i64, (at.y as f32 - glow.y) as i64);
            let is_inside =
                (0..pixels.width().into()).contains(&x) && (0..pixels.height().into()).contains(&y);
            if is_inside { pixels.as_slice()[(y * i64::from(pixels.width()) + x) as usize].a } else { 0 }
        };
        let glows = |wire: &Wire, farthest: u8| {
            let at = handle(&items, wire).unwrap();
            assert_eq!(alpha(at), 0, "{name}: the glow is over {wire:?}");
            let mut around = (0..8).map(|step| Vec2::from_angle(TAU * f64::from(step) / 8.0));
            around.any(|way| (4..=farthest).any(|reach| alpha(at + way * f64::from(reach)) > 0))
        };
        assert!(!grounds.into_iter().any(|wire| glows(wire, 5)), "{name}");
        // The glow leaves out the color tag, which is where a wire is picked.
        assert!(live.into_iter().any(|wire| glows(wire, 22)), "{name}");
    }
}

#[test]
fn the_mini_map_covers_no_terminal() {
    let (mut views, mut shown) = (0, 0);
    for (name, challenge) in &*CIRCUITS {
        let mut canvas = wired(challenge, &[]);
        canvas.show(Scene { tool: Tool::Probe, ..scene(&[]) }, Duration::ZERO);
        let mut random = fastrand::Rng::with_seed(1);
        for step in 0..40 {
            let slide = Vec2::new(random.f64() - 0.5, random.f64() - 0.5) * 400.0;
            canvas.pinch(SMALLEST.to_rect().center(), if step % 10 == 0 { 1.22 } else { 1.0 }, slide);
            canvas.overlay();
            let items = canvas.items();
            views += 1;
            let Some(map) = items.iter().find(|item| item.id == "mini-map") else { continue };
            shown += 1;
            for terminal in items.iter().filter(|item| item.role == Role::Terminal) {
                let screw = Rect::from_center_size(terminal.area.center(), (44.0, 44.0));
                assert!(!screw.overlaps(map.area), "{name} {}", terminal.id);
            }
        }
    }
    assert_eq!(shown, views);
}

#[test]
fn a_reading_keeps_clear_of_a_notice() {
    let challenge = &CIRCUITS["cb-19"];
    let probes = [&challenge.wires[0].from, &challenge.wires[0].to].map(|end| Some(end.clone()));
    let scene =
        Scene { probes, reading: Some("0.0 V".into()), has_notice: true, reduced_motion: true, ..scene(&[]) };
    let mut canvas = wired(challenge, &[]);
    canvas.show(scene, Duration::ZERO);
    assert!(canvas.items().iter().find(|item| item.id == "reading").unwrap().area.y0 >= 84.0);
}

#[test]
fn a_finished_job_is_pictured_finished_and_one_that_ran_out_of_time_is_not() {
    // The phone's screen is green once it is charging.
    let is_charging = |kiosk: &mut Kiosk| {
        assert_eq!(kiosk.name(), "phase-complete");
        let mut reader = png::Decoder::new(std::io::Cursor::new(kiosk.pixels())).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let samples = reader.next_frame(&mut bytes).unwrap().color_type.samples();
        bytes.chunks(samples).filter(|pixel| pixel[..3] == [0x1F, 0xA3, 0x55]).count() > 150
    };
    let mut kiosk = Kiosk::at_circuit("cb-01");
    kiosk.finish_wiring(&level("cb-01"));
    kiosk.script("tap breaker; wait 3000; tap complete-job");
    assert!(is_charging(&mut kiosk));
    let mut kiosk = Kiosk::at_circuit("cb-01");
    kiosk.line("wait 91000");
    assert!(!is_charging(&mut kiosk));
}

#[test]
fn a_trip_blinks_once_and_not_at_all_with_reduced_motion() {
    let challenge = CIRCUITS.values().next().unwrap();
    for (reduced_motion, expected) in [(false, 2), (true, 0)] {
        let mut canvas = wired(challenge, &[]);
        let mut frames = Vec::new();
        for milliseconds in (100..1200).step_by(16) {
            let spectacle = Some((Spectacle::Trip { wires: vec![0] }, Duration::from_millis(milliseconds)));
            canvas.show(Scene { spectacle, reduced_motion, ..scene(&challenge.wires) }, Duration::ZERO);
            let wire = canvas.overlay().unwrap().sprites[0].image.to_rgba8_premultiplied().unwrap();
            frames.push(wire.as_bytes().to_vec());
        }
        assert_eq!(frames.windows(2).filter(|pair| pair[0] != pair[1]).count(), expected);
    }
}
