use super::*;
use crate::faceplate::fake::KEY;

/// Chatters for up to a third of a second, loses some edges, and comes to rest at `high`.
fn bounce(fixture: &mut Fixture, random: &mut fastrand::Rng, line: Line, high: bool) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..random.usize(0..16) {
        fixture.wires().move_line(line, random.bool());
        events.extend(fixture.run(random.u64(0..20)));
    }
    fixture.wires().move_line(line, high);
    if random.bool() {
        fixture.wires().edges.clear();
    }
    events.extend(fixture.run(100));
    events
}

#[test]
fn any_bounce_settles_to_the_true_level_in_exactly_one_event() {
    let handles = [
        ("handle = { line = 17 }", HANDLE, false),
        ("handle = { line = 17, active = 'high' }", HANDLE, true),
        ("handle = { device = 'Encoder', key = 'KEY_B' }", KEY, true),
    ];
    for (text, line, high_when_on) in handles {
        let mut fixture = Fixture::started(text);
        let mut random = fastrand::Rng::with_seed(17);
        let mut on = false;
        for _ in 0..2000 {
            let was_on = std::mem::replace(&mut on, random.bool());
            let expected = Vec::from_iter((on != was_on).then_some(Event::Handle { on }));
            assert_eq!(bounce(&mut fixture, &mut random, line, on == high_when_on), expected, "{text}");
        }
    }
}

#[test]
fn a_change_that_wakes_nobody_is_still_found() {
    let mut fixture = Fixture::started("handle = { line = 17 }");
    let (_, due) = fixture.parts[0].step(fixture.now, &fixture.fake, &fixture.controls);
    assert!(due - fixture.now < Duration::from_millis(500));
    fixture.wires().high.insert(HANDLE, false);
    fixture.now = due;
    assert_eq!(fixture.run(100), [Event::Handle { on: true }]);
}

#[test]
fn a_handle_that_returns_says_where_it_is() {
    let mut fixture = Fixture::reference();
    plug(&mut fixture.wires(), Part::Handle, false);
    assert_eq!(fixture.run(100), [Event::Failed(Part::Handle, "line gone".into())]);
    plug(&mut fixture.wires(), Part::Handle, true);
    assert_eq!(fixture.run(2000), [Event::Working(Part::Handle), Event::Handle { on: false }]);
}

#[test]
fn the_dial_keeps_its_position_between_detents() {
    let mut fixture = Fixture::reference();
    let mut random = fastrand::Rng::with_seed(4);
    let mut turn = |index: usize, closed: bool| bounce(&mut fixture, &mut random, DIAL[index], !closed);
    assert_eq!(turn(0, true), [Event::Dial(DialPosition::Vac)]);
    assert_eq!(turn(0, false), [], "no contact");
    assert_eq!(turn(0, true), [], "back in the same detent");
    assert_eq!(turn(1, true), [], "two contacts");
    assert_eq!(turn(0, false), [Event::Dial(DialPosition::LoZ)]);
    assert_eq!([turn(1, false), turn(2, true)].concat(), [Event::Dial(DialPosition::Ohms)]);
    assert_eq!([turn(2, false), turn(3, true)].concat(), [Event::Dial(DialPosition::Clamp)]);
}

#[test]
fn start_and_stop_are_held_together_and_stop_is_normally_closed() {
    let held = |start, stop| [Event::Buttons { start, stop }];
    let mut fixture = Fixture::new("buttons = { start = 20, stop = 21 }");
    fixture.wires().move_line(STOP, false);
    assert_eq!(fixture.run(100), [&[Event::Working(Part::Buttons)][..], &held(false, false)].concat());
    fixture.wires().move_line(START, false);
    assert_eq!(fixture.run(20), held(true, false));
    fixture.wires().move_line(STOP, true);
    assert_eq!(fixture.run(20), held(true, true));

    plug(&mut fixture.wires(), Part::Buttons, false);
    assert_eq!(fixture.run(300)[..1], held(false, false), "a button that is lost is let go of");

    let mut fixture = Fixture::started("buttons = { start = 20, stop = 21, stop_contact = 'NO' }");
    fixture.wires().move_line(STOP, false);
    assert_eq!(fixture.run(20), held(false, true));
}
