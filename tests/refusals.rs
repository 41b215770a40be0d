//! A drag that runs no wire says why, in the trainer and in Field Calls.

use content::Tier;
use game::field::{self, Code, FaultKind};

use crate::kiosk::{Kiosk, center};

/// The notice that `script` leaves, which must have changed no wire and cost no time.
#[track_caller]
fn refusal(kiosk: &mut Kiosk, script: &str) -> String {
    let state = |kiosk: &mut Kiosk| (kiosk.items("wire").len(), kiosk.screen()["time_left_ms"].clone());
    let before = state(kiosk);
    kiosk.script(script);
    assert_eq!(state(kiosk), before, "{script}");
    let notice = kiosk.item("notice");
    assert!(notice["h"].as_u64().unwrap() < 30, "more than one line: {notice}");
    let text = kiosk.label("notice");
    kiosk.line("tap notice");
    text
}

#[test]
fn a_wire_that_cannot_be_run_says_why() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    kiosk.line("drag panel.b1 outlet.hot");
    for (script, words) in [
        ("drag outlet.hot outlet.ground", "on one device"),
        ("drag outlet.hot panel.b1", "already joins"),
        ("drag panel.neutral 400,390", "one screw or connector to another"),
        ("drag 400,390 outlet.ground", "one screw or connector to another"),
    ] {
        let notice = refusal(&mut kiosk, script);
        assert!(notice.contains(words), "{script}: {notice}");
    }
    kiosk.line("drag 400,390 450,390");
    assert!(kiosk.find("notice").is_none());
}

#[test]
fn a_hand_on_the_wires_is_told_of_the_breaker() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    kiosk.script("drag panel.b1 outlet.hot; breaker on; tap notice");
    for script in ["drag panel.ground outlet.ground", "tap outlet.ground", "tap wire:panel.b1:outlet.hot"] {
        assert!(refusal(&mut kiosk, script).starts_with("The breaker is on."), "{script}");
    }
    kiosk.script("breaker off; drag panel.b1 outlet.ground; breaker on; wait 3000; tap notice");
    assert!(refusal(&mut kiosk, "drag panel.ground outlet.ground").contains("Move its handle to OFF"));
}

#[test]
fn a_drag_with_the_meter_in_hand_points_to_fix_but_a_pan_says_nothing() {
    let mut kiosk = Kiosk::at_circuit("cb-19");
    assert!(refusal(&mut kiosk, "drag sub.b1 living.neutral").contains("tap Fix"));
    kiosk.script("tap zoom-in; drag sub.b1 living.neutral");
    assert!(kiosk.find("notice").is_none());
}

#[test]
fn a_field_call_names_the_tool_that_runs_wire() {
    let mut kiosk = Kiosk::new("--level field-13833");
    kiosk.script("tap start; tap skip");
    let [from, to] = ["panel.b1", "panel.ground"].map(|id| center(&kiosk.item(id)));
    for tool in ["meter", "lift", "load"] {
        kiosk.line(&format!("tap tool.{tool}"));
        let script = format!("drag {},{} {},{}", from.0, from.1, to.0, to.1);
        assert!(refusal(&mut kiosk, &script).starts_with("Only the Repair tool runs wire"), "{tool}");
    }
}

#[test]
fn a_field_call_says_why_a_repair_ran_no_wire() {
    let is_open_neutral = |&code: &Code| {
        let level = field::job(code).unwrap();
        field::circuit_name(code).unwrap() == "cb-01"
            && field::call(&level).unwrap().faults[0].kind == FaultKind::OpenNeutral
    };
    let code = (0..10_000).map(|serial| Code::new(Tier::Easy, serial)).find(is_open_neutral).unwrap();
    let mut kiosk = Kiosk::new(&format!("--level field-{code}"));
    kiosk.script("tap start; tap skip; tap name-fault; tap kind.open-neutral; tap place.1; tap tool.repair");
    assert!(refusal(&mut kiosk, "drag outlet.hot panel.b1").contains("already joins"));
    assert!(refusal(&mut kiosk, "drag outlet.hot 400,390").contains("one screw or connector to another"));
}
