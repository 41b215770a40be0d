//! A short run of the monkey.

use crate::kiosk::run;

#[test]
fn the_monkey_finds_no_panic_and_no_screen_without_a_way_out() {
    let output = run(&["soak", "--events", "6000", "--seed", "1"]);
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{report}{}", String::from_utf8_lossy(&output.stderr));
    let (_, screens) = report.rsplit_once("Found the way out of: ").unwrap();
    let screens = Vec::from_iter(screens.split_whitespace());
    assert!(
        screens.len() >= 25
            && ["circuit", "box", "instructor", "sandbox", "parts"].iter().all(|it| screens.contains(it)),
        "{report}"
    );
}
