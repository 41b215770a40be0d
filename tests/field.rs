//! Field Calls through `drive` and `demo`. Scores are worked by hand from docs/scoring.md.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use content::Tier;
use game::field::{self, Code, FaultKind, FieldAction, FieldCall, Pane};
use game::{Event, Run, Setup, Workbench};
use ui::Size;
use ui::workspace::{Canvas, Scene, Tool, WireLook, Wiring, wire_id};

use crate::inspector::{inspected, read_notes, tap_through};
use crate::kiosk::{Kiosk, json, level, refusal};

fn job_where(tier: Tier, wanted: impl Fn(&FieldCall) -> bool) -> String {
    let mut levels = (0..10_000).map(|serial| field::job(Code::new(tier, serial)).unwrap());
    levels.find(|level| wanted(field::call(level).unwrap())).unwrap().id.to_string()
}

fn job_on(circuit: &str, tier: Tier, kind: FaultKind) -> String {
    let circuit_of = |call: &FieldCall| field::circuit_name(call.code.to_string().parse().unwrap()).unwrap();
    job_where(tier, |call| circuit_of(call) == circuit && call.faults[0].kind == kind)
}

/// One receptacle, 40 ft from its breaker.
fn at_the_bathroom_outlet(kind: FaultKind) -> Kiosk {
    let mut kiosk = inspected(&format!("--level {}", job_on("cb-01", Tier::Easy, kind)));
    assert_eq!(kiosk.name(), "complaint");
    kiosk.script("tap start; tap skip");
    kiosk
}

fn read(kiosk: &mut Kiosk, red: &str, black: &str) -> String {
    kiosk.script(&format!("tap {red}; tap {black}; wait 500"));
    kiosk.find("meter").map(|meter| meter["label"].as_str().unwrap()[7..].to_owned()).unwrap_or_default()
}

fn prove_dead(kiosk: &mut Kiosk) {
    kiosk.line("tap lock");
    assert_eq!(read(kiosk, "panel.bus-a", "panel.ground"), "120.0 V");
    for [red, black] in [["hot", "neutral"], ["hot", "ground"], ["neutral", "ground"]] {
        assert_eq!(read(kiosk, &format!("outlet.{red}"), &format!("outlet.{black}")), "0.0 V");
    }
    assert_eq!(kiosk.label("check.live-again"), "Live: to do");
    read(kiosk, "panel.bus-a", "panel.ground");
    assert_eq!(kiosk.label("check.live-again"), "Live: done");
}

fn assert_ends(kiosk: &mut Kiosk, title: &str, reason: &str, score: &str) {
    assert_eq!(kiosk.name(), "debrief");
    assert!(kiosk.shows(title) && kiosk.label("remark").contains(reason), "{}", kiosk.screen());
    kiosk.line("tap continue");
    assert_eq!((kiosk.label("score"), kiosk.label("saved")), (score.into(), "Saved".into()));
    assert_eq!(kiosk.shows("The job did not pass"), title != "Passed");
    read_notes(kiosk);
}

#[test]
fn an_open_neutral_is_found_named_and_repaired() {
    let mut kiosk = at_the_bathroom_outlet(FaultKind::OpenNeutral);
    kiosk.script("tap help");
    tap_through(&mut kiosk, "next");
    kiosk.script("tap got-it; tap tool.repair");
    assert_eq!(kiosk.label("notice"), "Name the fault before you repair it.");
    kiosk.script("tap breaker; tap hint");
    assert!(kiosk.label("notice").starts_with("Read V~"));
    kiosk.line("tap notice");
    assert_eq!(read(&mut kiosk, "outlet.hot", "outlet.neutral"), "0.0 V");
    assert_eq!(read(&mut kiosk, "outlet.hot", "outlet.ground"), "120.0 V");
    kiosk.script("tap notes; tap log; tap back; tap name-fault; tap kind.open-hot; tap place.1");
    assert!(kiosk.label("notice").starts_with("That is not the fault"));
    kiosk.script("tap name-fault; tap kind.open-neutral; tap place.1; tap notice; tap breaker");
    // The hint said what that reading would mean. The cap's banner lies over the ticks for a while.
    assert!(kiosk.shows("A hint named the fault"));
    kiosk.line("wait 10000");
    assert_eq!(kiosk.item("wire:panel.neutral:outlet.neutral")["selected"], true);
    prove_dead(&mut kiosk);
    kiosk.line("tap tool.repair");
    for bar in ["neutral", "ground"] {
        kiosk.script(&format!("tap wire:panel.{bar}:outlet.{bar}; drag panel.{bar} outlet.{bar}"));
    }
    kiosk.script("tap lock; tap breaker; wait 500000; tap finish");
    kiosk.script("tap yours; tap next");
    assert_eq!(kiosk.label("standing"), "Your reading 2 of 2: 120.0 V");
    assert!(kiosk.label("remark").starts_with("Ruled out open hot from Main panel to Bathroom outlet."));
    kiosk.script("tap coachs; tap next");
    assert_eq!(kiosk.label("standing"), "Coach's reading 2 of 2: 0.0 V");
    // The reading floats on the drawing, by the leads, and shows on the meter.
    assert_eq!((kiosk.label("reading"), kiosk.label("meter")), ("0.0 V".into(), "Meter: 0.0 V".into()));
    assert_eq!(kiosk.item("wire:panel.neutral:outlet.neutral")["selected"], true);
    tap_through(&mut kiosk, "previous");
    // Safety 300. Diagnosis 400, less 25 for a hint and 100 for a wrong name. Readings 200. Parts 100,
    // less 50 for the sound ground wire.
    assert_ends(&mut kiosk, "Passed", "Everything works", "825");
}

#[test]
fn the_ticks_say_which_circuit_is_proved() {
    let mut kiosk = inspected("--level field-49194");
    kiosk.script("tap start; tap skip; tap lock");
    let [bus, hot, neutral, ground] = ["panel.bus-a", "light.hot", "light.neutral", "light.ground"];
    for [red, black] in
        [[bus, "panel.ground"], [hot, neutral], [hot, ground], [neutral, ground], [bus, "panel.ground"]]
    {
        assert!(!kiosk.shows("proved dead"));
        read(&mut kiosk, red, black);
    }
    assert_eq!(kiosk.label("check.live-again"), "B1 proved dead: done");
    assert_eq!(kiosk.label("check.unproved"), "B2 not proved: to do");
    assert_eq!(
        kiosk.label("notice"),
        "Circuit B1 is proved dead: Front switch, Back switch and Kitchen lights."
    );
    kiosk.script("tap dial.ohms; tap gfci.load-hot");
    assert_eq!(kiosk.label("check.dead"), "B2 dead: to do");
    kiosk.script("tap mixer.hot; wait 1600");
    assert!(kiosk.label("notice").starts_with("Circuit B2 is not proved dead."));
}

#[test]
fn a_job_says_that_its_breaker_is_off() {
    let mut kiosk = inspected("--level field-13833");
    kiosk.script("tap start; tap skip");
    assert!(kiosk.label("check.off").starts_with("The breaker is OFF"));
    assert_eq!(read(&mut kiosk, "tyler.hot", "tyler.neutral"), "0.0 V");
    assert_eq!(kiosk.label("notice"), "The breaker is OFF, so 0 V says nothing about the fault.");
    kiosk.line("tap breaker");
    assert!(!kiosk.shows("The breaker is OFF"));
}

#[test]
fn the_coach_names_each_suspect_and_leaves_the_reading_in_view() {
    let mut kiosk = inspected("--level field-13833");
    kiosk.script("tap start; tap skip; tap breaker");
    let shown = read(&mut kiosk, "tyler.hot", "tyler.neutral");
    kiosk.line("tap hint");
    let advice = kiosk.label("advice");
    for wire in ["Main panel to Tyler's outlet", "Tyler's outlet to Jordan's outlet"] {
        assert!(advice.contains(&format!("open ground from {wire}")), "{advice}");
    }
    assert_eq!(kiosk.label("meter"), format!("Meter: {shown}"));
    kiosk.line("tap why");
    assert!(kiosk.name() == "suspects" && kiosk.shows("Reversed polarity at Jordan's outlet"));
    kiosk.line("tap close");
    assert_eq!(kiosk.label("advice"), advice);
}

#[test]
fn finishing_with_a_named_fault_unrepaired_asks_first() {
    let mut kiosk = at_the_bathroom_outlet(FaultKind::OpenHot);
    kiosk.line("tap breaker");
    read(&mut kiosk, "outlet.hot", "outlet.ground");
    kiosk.script("tap name-fault; tap kind.open-hot; tap place.1; tap finish");
    assert!(kiosk.name() == "finish-early" && kiosk.shows("not repaired"));
}

#[test]
fn each_shortcut_on_safety_fails_the_job_with_its_reason() {
    const TOUCH: &str = "tap tool.lift; tap wire:panel.b1:outlet.hot";
    let shortcuts = [
        (format!("tap breaker; {TOUCH}"), "with the breaker on"),
        (TOUCH.into(), "no lock"),
        (format!("tap lock; {TOUCH}"), "not proved dead"),
        ("tap breaker; tap dial.ohms; tap outlet.hot; tap outlet.ground; wait 500".into(), "ohms on a live"),
    ];
    for (script, reason) in shortcuts {
        let mut kiosk = at_the_bathroom_outlet(FaultKind::OpenGround);
        kiosk.script(&script);
        assert_ends(&mut kiosk, "Failed on safety", reason, "0");
    }
}

#[test]
fn a_job_left_as_it_was_found_ends_as_a_real_one_would() {
    let endings = [
        ("cb-01", Tier::Easy, FaultKind::ReversedPolarity, "Runs, but fails inspection", "Bathroom outlet"),
        ("cb-01", Tier::Easy, FaultKind::OpenHot, "Dead or partly working", "Bathroom outlet"),
        ("cb-01", Tier::Easy, FaultKind::ShortToGround, "The breaker trips", "short"),
        ("cb-06", Tier::Medium, FaultKind::NeutralOnGround, "The GFCI trips", "Sink GFCI"),
    ];
    for (source, tier, kind, title, reason) in endings {
        let mut kiosk = inspected(&format!("--size 1280x720 --level {}", job_on(source, tier, kind)));
        kiosk.script("tap start; tap skip; tap finish");
        assert_eq!(kiosk.name(), "finish-early");
        kiosk.line("tap finish");
        assert_ends(&mut kiosk, title, reason, "0");
    }
}

#[test]
fn the_handle_probes_and_dial_isolate_a_short() {
    let mut kiosk = at_the_bathroom_outlet(FaultKind::ShortToGround);
    kiosk.script("breaker on; wait 5000");
    assert_eq!(kiosk.screen()["breaker"], "tripped");
    kiosk.script("breaker off; tap lock; breaker on");
    assert!(kiosk.shows("Switch the breaker OFF"));
    kiosk.script("breaker off; dial vac");
    let mut probe = |script: &str, red: &str, black: &str| {
        kiosk.script(&format!("{script}; probe red {red}; probe black {black}; wait 500"));
        let shown = kiosk.screen()["reading"]["value"].as_f64();
        kiosk.script("probe red none; probe black none");
        shown
    };
    let [bus, hot, neutral, ground] = ["panel.bus-a", "outlet.hot", "outlet.neutral", "outlet.ground"];
    for [red, black] in
        [[bus, "panel.ground"], [hot, neutral], [hot, ground], [neutral, ground], [bus, "panel.ground"]]
    {
        probe("wait 0", red, black);
    }
    // Back along 40 ft of ground and out along 40 ft of neutral, at 1.93 Ω per 1000 ft.
    assert!((probe("dial ohms", hot, neutral).unwrap() - 0.154).abs() < 0.01);
    let lift = "tap tool.lift; tap wire:panel.neutral:outlet.neutral; tap tool.meter";
    assert_eq!(probe(lift, hot, neutral), None);
    assert_eq!(probe("wait 0", hot, ground), Some(0.0));
    assert_eq!(kiosk.name(), "field-call");
}

#[test]
fn the_test_load_draws_ten_amps() {
    let mut kiosk = at_the_bathroom_outlet(FaultKind::OpenGround);
    kiosk.script("tap tool.load; tap outlet; tap tool.meter; tap breaker; tap dial.clamp; tap wire:panel.b1:outlet.hot");
    // 120 V over 12 Ω, 80 ft of wire and two service conductors.
    assert_eq!(kiosk.label("meter"), "Meter: 9.84 A");
}

#[test]
fn the_largest_job_has_room_for_its_words() {
    let id = job_where(Tier::Expert, |call| call.faults.len() == 3 && call.complaint.len() > 280);
    for size in ["800x480", "1280x720"] {
        let mut kiosk = inspected(&format!("--size {size} --level {id}"));
        kiosk.script("tap start; tap skip; tap hint; tap name-fault; tap kind.loose-joint");
        tap_through(&mut kiosk, "next");
        kiosk.script("tap back; tap back; tap finish; tap finish");
        tap_through(&mut kiosk, "next");
        kiosk.line("tap continue");
        read_notes(&mut kiosk);
    }
}

#[test]
fn the_demo_makes_each_sort_of_repair_by_touch() {
    use FaultKind::*;
    let kinds =
        [LooseJoint, SwitchedNeutral, BootlegGround, NeutralOnGround, LineLoadSwapped, MiswiredThreeWay];
    for (index, kind) in kinds.into_iter().enumerate() {
        let id = job_where(Tier::Expert, |call| call.faults.len() < 3 && call.faults[0].kind == kind);
        let result =
            json(&["demo", &id, "--headless", "--json", "--size", ["800x480", "1280x720"][index % 2]]);
        assert!(result["score"] == 1000 && result["stars"] == 3 && result["grade"] == "S", "{result}");
    }
}

#[test]
fn the_wires_of_each_fault_can_be_tapped_on_the_smallest_screen() {
    let (mut seen, mut canvases, mut hidden) = (HashSet::new(), HashMap::new(), Vec::new());
    for code in
        [Tier::Medium, Tier::Expert].into_iter().flat_map(|tier| (0..1500).map(move |it| Code::new(tier, it)))
    {
        let level = field::job(code).unwrap();
        let call = field::call(&level).unwrap().clone();
        let (circuit, fault) = (format!("{:?}", call.challenge.devices), &call.faults[0]);
        if !seen.insert((circuit.clone(), fault.kind, fault.place.clone())) {
            continue;
        }
        let mut run = Run::new(level, Setup::default(), Duration::ZERO).unwrap();
        let place = run
            .play()
            .field()
            .unwrap()
            .places(fault.kind)
            .iter()
            .position(|it| it.title().to_string() == fault.place);
        let naming = [FieldAction::Open(Pane::Places(fault.kind)), FieldAction::Name(place.unwrap())];
        for event in [Event::AcceptJob].into_iter().chain(naming.map(Event::from)) {
            run.update(Duration::ZERO, event);
        }
        let job = run.play().field().unwrap();
        let look = |it: content::Wire| WireLook::from(&it);
        let wiring =
            Wiring { wires: job.live().wires().into_iter().map(look).collect(), ..Wiring::default() };
        let canvas = canvases
            .entry(circuit)
            .or_insert_with(|| Canvas::new(&call.challenge, Size::new(800.0, 352.0), 1.0, true));
        canvas.show(
            Scene { wiring, tool: Tool::Wire(None), jumpers: true, ..Scene::default() },
            Duration::ZERO,
        );
        let (items, wires) = (canvas.items(), job.live().wires());
        assert!(!job.condemned().is_empty(), "{code}");
        let ids = job.condemned().into_iter().map(|index| wire_id(&wires[index].from, &wires[index].to));
        hidden.extend(
            ids.filter(|id| items.iter().all(|item| item.id != *id)).map(|id| format!("{code} {id}")),
        );
    }
    assert!(hidden.is_empty() && seen.len() > 300, "{hidden:?} of {}", seen.len());
}

#[test]
fn a_code_is_shown_or_refused() {
    let shown = level("FIELD-21734");
    assert_eq!((&shown["id"], &shown["difficulty"]), (&"field-21734".into(), &"medium".into()));
    assert_eq!(shown, level("field-21734"));
    assert_eq!(shown["phases"][0]["field-call"]["faults"].as_array().unwrap().len(), 1);
    for id in ["field-51734", "field-2173", "field-", "field-+2173"] {
        assert!(refusal(&["content", "show", id]).1.contains("five digits"), "{id}");
    }
}
