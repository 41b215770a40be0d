//! Coils that close and open contacts, and circuits that never come to rest.

use tradebench_circuit::Function::Loz;
use tradebench_circuit::*;

use crate::job::*;
use crate::power_jobs::start_stop;

fn is_in(job: &Job, relay: &str) -> bool {
    job.positions.state(job.id(relay)) == 1
}

fn relays(wires: &str) -> Job {
    let relay = |name| (name, Kind::Relay);
    Job::new(&[("P", panel(&[single(15)])), relay("J"), relay("K"), relay("M")], wires)
}

fn chattering(job: &Job) -> Vec<DeviceId> {
    match settle(&job.circuit(), &mut job.positions.clone()) {
        Err(CircuitError::Chatter(chatter)) => chatter.devices().collect(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_relay_seals_in_until_it_is_stopped_or_loses_power() {
    start_stop().settled().reads(&[(Loz, "L.H L.N", "0.0 V")]);
    let running = start_stop().flip("START").settled().flip("START").settled();
    running.reads(&[(Loz, "L.H L.N", "120.0 V")]);
    assert!(!is_in(&running.clone().flip("STOP").settled().flip("STOP").settled(), "K"));
    let mut restored = running.handle_off().settled();
    restored.positions.set_breaker(restored.id("P"), 0, true);
    assert!(!is_in(&restored.settled(), "K"));
}

#[test]
fn a_coil_pulls_in_at_85_percent_and_lets_go_under_half() {
    // The coil is 1,000 Ω, so these joints leave it 85.5%, 84.4%, 50.5% and 49.5%.
    let through = |job: Job, ohms: u32| job.replace(&format!("P.K0 K.A1 black 12 0 loose={ohms}")).settled();
    let out = || relays("P.K0 K.A1; K.A2 P.N");
    assert!(is_in(&through(out(), 170), "K") && !is_in(&through(out(), 185), "K"));
    assert!(is_in(&through(out().settled(), 980), "K") && !is_in(&through(out().settled(), 1020), "K"));
}

#[test]
fn of_two_that_lock_each_other_out_one_gets_in() {
    let job = relays("P.K0 K.NC1; K.NC2 J.A1; J.A2 P.N; P.K0 J.NC1; J.NC2 K.A1; K.A2 P.N").settled();
    assert!(is_in(&job, "J") && !is_in(&job, "K"));
}

#[test]
fn chatter_names_the_coils_that_keep_moving() {
    let buzzer = relays("P.K0 J.A1; J.A2 P.N; P.K0 K.NC1; K.NC2 K.A1; K.A2 P.N");
    assert_eq!(chattering(&buzzer), [buzzer.id("K")]);
    assert_eq!(buzzer.handle_off().trips(), []);
    let ring = relays("P.K0 M.NC1; M.NC2 J.A1; J.A2 P.N; P.K0 J.NO1; J.NO2 M.A1; M.A2 P.N");
    assert_eq!(chattering(&ring), [ring.id("J"), ring.id("M")]);
    assert!(matches!(consequence(&ring.blueprint, &ring.wires), Err(CircuitError::Chatter(_))));
}

#[test]
fn a_contact_that_closes_on_a_short_trips_the_breaker_and_drops_out() {
    let job = relays("P.K0 K.A1; K.A2 P.N; P.K0 K.NO1; K.NO2 P.G black 12 10");
    assert_eq!(Vec::from_iter(job.trips().iter().map(|trip| trip.cause)), [TripCause::ShortCircuit]);
    assert!(!is_in(&job.settled(), "K"));
}

#[test]
fn a_coil_sheds_an_overload_before_the_breaker_has_time_to() {
    // 30 A on a 15 A breaker, until the relay opens its normally closed contact.
    assert_eq!(relays("P.K0 K.A1; K.A2 P.N; P.K0 K.NC1; K.NC2 P.N black 12 0 loose=4").trips(), []);
}

#[test]
fn a_load_that_a_relay_should_feed_is_missed() {
    let job = Job::new(
        &[("P", panel(&[single(15)])), ("K", Kind::Relay), ("L", LAMP)],
        "P.K0 K.A1; K.A2 P.N white; P.K0 K.NO1; K.NO2 L.H; L.N P.N white; L.G P.G green",
    );
    assert_eq!(job.consequence(), Consequence::RunsNormally);
    assert_eq!(job.clone().pull("P.K0 K.A1").consequence(), Consequence::LoadDead { load: job.load("L") });
}
