use super::*;

fn kick(fixture: &mut Fixture) {
    fixture.controls.kick(fixture.now);
    fixture.run(0);
}

#[test]
fn a_kick_is_one_pulse_of_the_length_given() {
    let mut fixture = Fixture::reference();
    kick(&mut fixture);
    fixture.run(79);
    assert!(fixture.is_on(COIL));
    fixture.run(1);
    assert!(!fixture.is_on(COIL));
}

#[test]
fn no_run_of_kicks_holds_the_coil_on_or_cuts_its_rest() {
    let mut fixture = Fixture::started("coil = { line = 27, pulse_ms = 250 }");
    let mut random = fastrand::Rng::with_seed(27);
    let mut on = Vec::new();
    for _ in 0..60_000 {
        if random.u8(..) < 8 {
            kick(&mut fixture);
        }
        on.push(fixture.is_on(COIL));
        fixture.run(1);
    }
    let spells: Vec<_> = on.chunk_by(|a, b| a == b).collect();
    assert!(spells.len() > 40);
    for spell in &spells[1..spells.len() - 1] {
        assert!(if spell[0] { spell.len() <= 250 } else { spell.len() >= 1750 }, "{} ms", spell.len());
    }
}

#[test]
fn a_kick_made_while_the_coil_is_missing_is_not_saved_up() {
    let mut fixture = Fixture::new(BoardConfig::REFERENCE);
    plug(&mut fixture.wires(), Part::Coil, false);
    kick(&mut fixture);
    plug(&mut fixture.wires(), Part::Coil, true);
    for _ in 0..300 {
        fixture.run(10);
        assert!(!fixture.is_on(COIL));
    }
}

#[test]
fn the_coil_is_released_on_time_though_writes_fail() {
    for failing_sets in 1..=3 {
        let mut fixture = Fixture::started("coil = { line = 27 }");
        kick(&mut fixture);
        fixture.wires().failing_sets = failing_sets;
        fixture.run(80);
        assert!(!fixture.is_on(COIL));
    }
}

#[test]
fn the_coil_is_never_on_while_there_is_something_to_report() {
    let mut fixture = Fixture::new("coil = { line = 27 }");
    fixture.controls.kick(fixture.now);
    let (events, _) = fixture.parts[0].step(fixture.now, &fixture.fake, &fixture.controls);
    assert_eq!(events, [Event::Working(Part::Coil)]);
    assert!(!fixture.is_on(COIL));
    assert_eq!(fixture.run(1), []);
    assert!(fixture.is_on(COIL));
}

#[test]
fn everything_goes_off_when_dropped() {
    let mut fixture = Fixture::reference();
    fixture.controls.set_lamp(true);
    kick(&mut fixture);
    assert!(fixture.is_on(COIL) && fixture.is_on(LAMP));
    fixture.parts.clear();
    assert!(fixture.wires().outputs_on.is_empty());
}

#[test]
fn a_lamp_that_returns_shows_what_was_last_asked() {
    let mut fixture = Fixture::reference();
    plug(&mut fixture.wires(), Part::Lamp, false);
    fixture.controls.set_lamp(true);
    fixture.run(100);
    plug(&mut fixture.wires(), Part::Lamp, true);
    fixture.run(2000);
    assert!(fixture.is_on(LAMP));
    fixture.controls.set_lamp(false);
    fixture.run(0);
    assert!(!fixture.is_on(LAMP));
}
