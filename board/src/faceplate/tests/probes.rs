use super::*;

fn scanning() -> Fixture {
    let fixture = Fixture::reference();
    fixture.controls.set_scanning(true);
    fixture
}

fn touch(fixture: &mut Fixture, touches: &[(Line, u8)]) -> Vec<Event> {
    fixture.wires().touches = touches.iter().map(|&(lead, post)| (lead, pin(post))).collect();
    red_first(fixture.run(150))
}

fn red_first(mut events: Vec<Event>) -> Vec<Event> {
    events.sort_by_key(|event| !matches!(event, Event::Lead(Lead::Red, _)));
    events
}

fn red(post: impl Into<Option<u8>>) -> Event {
    Event::Lead(Lead::Red, post.into().map(Post))
}

fn black(post: impl Into<Option<u8>>) -> Event {
    Event::Lead(Lead::Black, post.into().map(Post))
}

fn check_every_pair(mut fixture: Fixture, pins: &[PostPin]) {
    fixture.controls.set_scanning(true);
    for (first, &first_pin) in (1..).zip(pins) {
        for (second, &second_pin) in (1..).zip(pins) {
            fixture.wires().touches = vec![(RED, first_pin), (BLACK, second_pin)];
            assert_eq!(red_first(fixture.run(150)), [red(first), black(second)]);
            assert_eq!(touch(&mut fixture, &[]), [red(None), black(None)]);
        }
    }
}

#[test]
fn every_pair_of_posts_is_read_even_one_post_twice() {
    check_every_pair(Fixture::reference(), &Vec::from_iter((1..=14).map(pin)));
}

#[test]
fn posts_are_numbered_as_written_across_lines_and_expanders() {
    let text = "probes = { red = 23, black = 24, posts = [
        { expander = 0x21, pins = ['GPB6', 'GPA0'] }, { lines = [16, 12] }, { expander = 0x20, pins = ['GPA0'] }] }";
    let second = |bit| PostPin::Expander { address: Address(0x21), bit };
    let pins = [second(14), second(0), PostPin::Line(Line(16)), PostPin::Line(Line(12)), pin(1)];
    check_every_pair(Fixture::started(text), &pins);
}

#[test]
fn pin_7_of_each_port_is_never_an_input() {
    assert_eq!(Fixture::reference().wires().expanders[&EXPANDER].directions(), [0b0111_1111; 2]);
}

#[test]
fn a_brush_shorter_than_a_scan_is_no_touch() {
    let mut fixture = scanning();
    for _ in 0..40 {
        fixture.wires().touches = vec![(RED, pin(3))];
        assert_eq!(fixture.run(30), []);
        assert_eq!(touch(&mut fixture, &[]), []);
        fixture.run(1);
    }
}

#[test]
fn a_stuck_post_gives_no_reading_and_spares_the_rest() {
    let mut fixture = scanning();
    fixture.wires().grounded = vec![pin(5)];
    assert_eq!(touch(&mut fixture, &[]), []);
    assert_eq!(touch(&mut fixture, &[(RED, 5), (BLACK, 9)]), [black(9)]);
    fixture.wires().grounded.clear();
    assert_eq!(fixture.run(150), [red(5)]);
}

#[test]
fn a_lead_across_two_posts_gives_no_reading() {
    let mut fixture = scanning();
    assert_eq!(touch(&mut fixture, &[(RED, 7), (RED, 8), (BLACK, 1)]), [black(1)]);
    assert_eq!(touch(&mut fixture, &[(RED, 8), (BLACK, 1)]), [red(8)]);
    assert_eq!(touch(&mut fixture, &[(RED, 8), (BLACK, 1), (BLACK, 2)]), [black(None)]);
}

#[test]
fn stopping_lifts_the_leads_and_lets_go_of_them() {
    for delay in 0..40 {
        let mut fixture = scanning();
        touch(&mut fixture, &[(RED, 2), (BLACK, 3)]);
        fixture.run(delay);
        fixture.controls.set_scanning(false);
        assert_eq!(fixture.run(1000), [red(None), black(None)]);
        assert!(!fixture.is_on(RED) && !fixture.is_on(BLACK));
        fixture.controls.set_scanning(true);
        assert_eq!(fixture.run(150), [red(2), black(3)]);
    }
}

#[test]
fn a_bus_error_at_any_transfer_is_never_a_reading() {
    let probes_only =
        "probes = { red = 23, black = 24, posts = [{ expander = 0x20, pins = ['GPA0', 'GPA1', 'GPA2'] }] }";
    let failed = Event::Failed(Part::Probes, "bus error".into());
    let found = [Event::Working(Part::Probes), red(2), black(3)];
    let mut failures_while_touching = 0;
    for transfer in 1..=40 {
        let mut fixture = Fixture::new(probes_only);
        fixture.controls.set_scanning(true);
        fixture.wires().touches = vec![(RED, pin(2)), (BLACK, pin(3))];
        fixture.wires().failing_transfer = Some(transfer);
        let events = fixture.run(3000);
        let at = events.iter().position(|event| *event == failed).unwrap();
        let (before, after) = (&events[..at], &events[at + 1..]);
        if before.len() > 1 {
            failures_while_touching += 1;
            assert_eq!(before, [&found[..], &[red(None), black(None)]].concat());
        } else {
            assert!(found.starts_with(before), "{events:?}");
        }
        assert_eq!(after, found);
    }
    assert!(failures_while_touching > 0);
}

#[test]
fn an_expander_that_resets_is_noticed_and_set_up_again() {
    for delay in 0..40 {
        let mut fixture = scanning();
        touch(&mut fixture, &[(RED, 2)]);
        fixture.run(delay);
        fixture.wires().expanders.insert(EXPANDER, Mcp23017::default());
        let events = fixture.run(2000);
        assert!(matches!(events[1], Event::Failed(Part::Probes, _)), "{events:?}");
        assert_eq!([&events[..1], &events[2..]].concat(), [red(None), Event::Working(Part::Probes), red(2)]);
    }
}
