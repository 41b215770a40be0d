use super::*;

fn kick(bench: &mut Bench) {
    bench.controls.kick(bench.now);
    bench.run(0);
}

#[test]
fn a_kick_is_one_pulse_of_the_length_given() {
    let mut bench = Bench::reference();
    kick(&mut bench);
    bench.run(79);
    assert!(bench.is_on(COIL));
    bench.run(1);
    assert!(!bench.is_on(COIL));
}

#[test]
fn no_run_of_kicks_holds_the_coil_on_or_cuts_its_rest() {
    let mut bench = Bench::started("coil = { line = 27, pulse_ms = 250 }");
    let mut random = fastrand::Rng::with_seed(27);
    let mut on = Vec::new();
    for _ in 0..60_000 {
        if random.u8(..) < 8 {
            kick(&mut bench);
        }
        on.push(bench.is_on(COIL));
        bench.run(1);
    }
    let spells: Vec<_> = on.chunk_by(|a, b| a == b).collect();
    assert!(spells.len() > 40);
    for spell in &spells[1..spells.len() - 1] {
        assert!(if spell[0] { spell.len() <= 250 } else { spell.len() >= 1750 }, "{} ms", spell.len());
    }
}

#[test]
fn a_kick_made_while_the_coil_is_missing_is_not_saved_up() {
    let mut bench = Bench::new(BoardConfig::REFERENCE);
    plug(&mut bench.wires(), Part::Coil, false);
    kick(&mut bench);
    plug(&mut bench.wires(), Part::Coil, true);
    for _ in 0..300 {
        bench.run(10);
        assert!(!bench.is_on(COIL));
    }
}

#[test]
fn the_coil_is_released_on_time_though_writes_fail() {
    for failing_sets in 1..=3 {
        let mut bench = Bench::started("coil = { line = 27 }");
        kick(&mut bench);
        bench.wires().failing_sets = failing_sets;
        bench.run(80);
        assert!(!bench.is_on(COIL));
    }
}

#[test]
fn the_coil_is_never_on_while_there_is_something_to_report() {
    let mut bench = Bench::new("coil = { line = 27 }");
    bench.controls.kick(bench.now);
    let (events, _) = bench.parts[0].step(bench.now, &bench.fake, &bench.controls);
    assert_eq!(events, [Event::Working(Part::Coil)]);
    assert!(!bench.is_on(COIL));
    assert_eq!(bench.run(1), []);
    assert!(bench.is_on(COIL));
}

#[test]
fn everything_goes_off_when_dropped() {
    let mut bench = Bench::reference();
    bench.controls.set_lamp(true);
    kick(&mut bench);
    assert!(bench.is_on(COIL) && bench.is_on(LAMP));
    bench.parts.clear();
    assert!(bench.wires().outputs_on.is_empty());
}

#[test]
fn a_lamp_that_returns_shows_what_was_last_asked() {
    let mut bench = Bench::reference();
    plug(&mut bench.wires(), Part::Lamp, false);
    bench.controls.set_lamp(true);
    bench.run(100);
    plug(&mut bench.wires(), Part::Lamp, true);
    bench.run(2000);
    assert!(bench.is_on(LAMP));
    bench.controls.set_lamp(false);
    bench.run(0);
    assert!(!bench.is_on(LAMP));
}
