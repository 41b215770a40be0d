//! The physical controls on the reference faceplate, which has fewer posts than the densest circuits.

use serde_json::Value;
use tempfile::TempDir;

use crate::kiosk::{Kiosk, level, list, refusal, text};

fn on_the_reference_faceplate(arguments: &str) -> (Kiosk, TempDir) {
    let data = TempDir::new().unwrap();
    std::fs::write(data.path().join("board.toml"), include_str!("../board/reference.toml")).unwrap();
    (Kiosk::with_data(data.path(), arguments), data)
}

fn posts(kiosk: &mut Kiosk) -> Vec<(String, Value)> {
    kiosk.items("terminal").iter().map(|it| (text(&it["id"]).to_owned(), it["post"].clone())).collect()
}

#[test]
fn full_service_is_diagnosed_with_the_probes_dial_and_handle() {
    let ((mut kiosk, _data), level) = (on_the_reference_faceplate("--level cb-20 --phase 2"), level("cb-20"));
    kiosk.line("breaker on");
    for reading in list(&level["phases"][1]["circuit"]["readings"]) {
        let ends = ["red", "black"].map(|lead| text(&reading[lead]));
        let device = ends.iter().map(|end| end.split('.').next().unwrap()).find(|&device| device != "panel");
        kiosk.line(&format!("tap {}", device.unwrap()));
        let [red, black] = ends.map(|end| kiosk.item(end)["post"].as_u64().unwrap());
        assert!(red <= 14 && black <= 14);
        kiosk.script(&format!("dial {}; probe red {red}; probe black {black}", text(&reading["function"])));
        // A loose joint wanders, and the listed value is its worst.
        let shown: Vec<f64> = (0..12)
            .map(|_| {
                kiosk.line("wait 250");
                kiosk.screen()["reading"]["value"].as_f64().unwrap()
            })
            .collect();
        assert!(
            shown.iter().any(|value| (value - reading["value"].as_f64().unwrap()).abs() <= 0.1),
            "{reading}: {shown:?}"
        );
        kiosk.script("probe red none; probe black none");
    }
    kiosk.script("breaker off; tap Fix");
    kiosk.finish_wiring(&level);
    kiosk.script("breaker on; tap \"Complete Job\"");
    // Seven readings of 3 s: 700 + 300 × 159/180.
    assert_eq!(kiosk.label("score"), "965");
}

#[test]
fn the_panel_keeps_its_posts_and_none_changes_under_a_lead() {
    let (mut kiosk, _data) = on_the_reference_faceplate("--level cb-20 --phase 2");
    let before = posts(&mut kiosk);
    assert!(kiosk.item("desk.hot")["post"].is_null());
    kiosk.script("probe red 8; tap desk");
    assert_eq!(posts(&mut kiosk), before);
    kiosk.line("probe red none");
    assert_eq!(kiosk.item("desk.hot")["post"], 8);
    let panels = |posts: Vec<(String, Value)>| {
        Vec::from_iter(posts.into_iter().filter(|it| it.0.starts_with("panel.")))
    };
    assert_eq!(panels(posts(&mut kiosk)), panels(before));
}

#[test]
fn a_lead_lifted_during_a_pause_is_gone_afterwards() {
    let (mut kiosk, _data) = on_the_reference_faceplate("--level cb-20 --phase 2");
    kiosk.script("probe red 1; probe black 7; tap Pause; probe red none; tap Resume");
    assert!(kiosk.screen()["reading"].is_null());
}

#[test]
fn the_screen_mirrors_the_handle_until_it_is_given_the_breaker() {
    let (mut kiosk, _data) = on_the_reference_faceplate("");
    let into_the_circuit = "tap practice; tap practice-circuit; tap breaker";
    kiosk.script(into_the_circuit);
    assert_eq!(kiosk.screen()["breaker"], "off");
    kiosk.script(
        "tap Pause; tap Quit; tap Back; tap Settings; tap board-check; breaker on; dial loz; probe black 12",
    );
    for line in ["Breaker handle: ON", "Function dial: LoZ", "red lifted, black on post 12"] {
        assert!(kiosk.shows(line), "{line}");
    }
    kiosk.line("tap corner.4");
    assert_eq!(["corner.1", "corner.4"].map(|id| kiosk.item(id)["selected"] == true), [false, true]);
    // The handle is stuck on, and no longer counts.
    kiosk.script(&format!("tap screen-breaker; tap Done; tap Back; {into_the_circuit}; breaker off"));
    assert_eq!(kiosk.screen()["breaker"], "on");
}

#[test]
fn board_check_names_a_mistake_or_a_missing_chip() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("board.toml");
    let arguments = ["board", "check", "--data", folder.path().to_str().unwrap(), "--seconds", "1"];
    std::fs::write(&file, "[handle]\nline = 17\n[lamp]\nline = 17\n").unwrap();
    let (code, message) = refusal(&arguments);
    assert!(code == 1 && message.contains("board.toml:4"), "{message}");
    std::fs::write(&file, "[gpio]\nchip = \"no-such-chip\"\n[handle]\nline = 17\n").unwrap();
    let output = crate::kiosk::run(&arguments);
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.code() == Some(1) && said.contains("breaker handle: FAILED"), "{said}");
}
