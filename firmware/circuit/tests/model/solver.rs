//! Odd wirings, the order of trips, and the meter's edges, worked by hand.

use tradebench_circuit::Function::{Clamp, Imbalance, Ohms, Vac};
use tradebench_circuit::*;

use crate::job::*;
use crate::jobs::*;

fn causes(job: &Job) -> Vec<(Protector, TripCause)> {
    job.trips().iter().map(|trip| (trip.protector, trip.cause)).collect()
}

fn breaker(job: &Job, panel: &str, slot: u8) -> Protector {
    Protector::Breaker { panel: job.id(panel), slot }
}

#[test]
fn shorts_at_the_bus_are_limited_by_the_service_alone() {
    // 240 V and 120 V, each over two service conductors of 0.02 Ω.
    outlet().wire("P.A P.B").reads(&[(Clamp, "P.A P.B", "6000 A"), (Vac, "R.H R.N", "0.0 V")]);
    outlet().wire("P.A P.G").reads(&[(Clamp, "P.A P.G", "3000 A"), (Vac, "P.B P.N", "180.0 V")]);
    assert_eq!(outlet().wire("P.A P.B").trips(), []);
}

#[test]
fn contacts_in_parallel_share_a_current() {
    // 120 V over 11.96 Ω and the service is 10 A, split 2 to 1 between one contact and two.
    let job = Job::new(
        &[("P", panel(&[single(20)])), ("R", OUTLET), ("J", splices(1))],
        "P.K0 R.H; P.K0 J.0; J.0 R.H; R.N P.G; R.H R.H; P.N P.G",
    );
    job.plug("R", 11.96).reads(&[
        (Clamp, "P.K0 R.H", "6.67 A"),
        (Clamp, "J.0 R.H", "3.33 A"),
        (Clamp, "R.N P.G", "10.00 A"),
        (Clamp, "R.H R.H", "0.00 A"),
        (Clamp, "P.N P.G", "0.00 A"),
        (Clamp, "P.N R.G", "----"),
    ]);
}

#[test]
fn a_floating_island_keeps_its_resistance_beside_a_tiny_one() {
    let job = Job::new(&[("L", LAMP), ("J", splices(2))], "L.H J.0 black 12 0.001; L.N J.1");
    job.reads(&[(Ohms, "J.0 J.1", "240.0 Ω"), (Ohms, "J.0 L.G", "OL"), (Vac, "J.0 J.1", "0.0 V")]);
}

#[test]
fn two_panels_hang_on_one_transformer() {
    let job = Job::new(&[("P", panel(&[])), ("Q", panel(&[]))], "");
    job.reads(&[(Vac, "P.A Q.B", "240.0 V"), (Vac, "P.A Q.A", "0.0 V"), (Ohms, "P.N Q.G", "0.04 Ω")]);
}

#[test]
fn loads_get_the_volts_across_them() {
    let volts = |job: Job| -> Vec<f64> {
        let loads = load_volts(&job.circuit(), &job.positions).unwrap();
        loads.iter().map(|(_, volts)| volts.round()).collect()
    };
    assert_eq!(volts(fan()), [120.0, 120.0]);
    assert_eq!(volts(fan().flip("S1")), [0.0, 120.0]);
    assert_eq!(volts(gfci().flip("F")), [0.0, 0.0]);
    assert_eq!(volts(outlet_240()), [240.0]);
    assert_eq!(volts(charger().flip("D")), [0.0]);
    assert_eq!(volts(outlet().pull("P.N R.N")), [0.0]);
}

#[test]
fn the_most_overloaded_breaker_opens_first_and_spares_the_feeder() {
    // About 105 A: 175% of the feeder, and five times the branch.
    let job = workshop().plug("R", 0.92);
    assert_eq!(causes(&job), [(breaker(&job, "U", 0), TripCause::Overload)]);
}

#[test]
fn a_gfci_clears_a_ground_fault_before_a_slow_breaker_does() {
    let job = gfci().wire("R.H R.G black 12 0 loose=1");
    assert_eq!(causes(&job), [(Protector::GroundFault(job.id("F")), TripCause::Imbalance)]);
}

#[test]
fn a_bolted_ground_fault_opens_breaker_and_gfci_together() {
    let job = gfci().wire("R.H R.G");
    let gfci = (Protector::GroundFault(job.id("F")), TripCause::Imbalance);
    assert_eq!(causes(&job), [(breaker(&job, "P", 0), TripCause::ShortCircuit), gfci]);
}

#[test]
fn a_gfci_trips_at_five_milliamps_and_ignores_overload() {
    let leak = |ohms: u32| gfci().wire(&format!("R.H R.G black 12 0 loose={ohms}"));
    assert_eq!(leak(25_000).reads(&[(Imbalance, "F.lineN F.lineH", "4.8 mA")]).trips(), []);
    assert_eq!(leak(23_000).trips().len(), 1);
    let job = gfci().plug("F", 4.0);
    assert_eq!(causes(&job), [(breaker(&job, "P", 0), TripCause::Overload)]);
    job.reads(&[(Imbalance, "R.H R.N", "----")]);
}

#[test]
fn a_neutral_ground_loop_trips_only_a_powered_gfci() {
    assert_eq!(gfci().wire("R.N R.G").handle_off().trips(), []);
    assert_eq!(gfci().wire("R.N R.G white 12 0 loose=2").trips(), []);
    let job = charger().wire("R.N R.G");
    assert_eq!(causes(&job), [(breaker(&job, "P", 0), TripCause::NeutralGroundLoop)]);
}

#[test]
fn a_gfci_breaker_sums_both_poles_and_its_neutral() {
    assert_eq!(charger().reads(&[(Imbalance, "P.K0a P.K0n", "0.0 mA")]).trips(), []);
    let job = charger().wire("R.Y R.G black 12 0 loose=12000");
    assert_eq!(causes(&job), [(breaker(&job, "P", 0), TripCause::Imbalance)]);
}

#[test]
fn test_and_reset_need_power_on_line() {
    let has_power = |job: Job| gfci_has_power(&job.circuit(), &job.positions, job.id("F")).unwrap();
    assert!(has_power(gfci()) && has_power(gfci().flip("F")));
    assert!(!has_power(gfci().handle_off()));
    assert!(!has_power(gfci().pull("P.N F.lineN")));
    assert!(!has_power(gfci().exchange("F.lineH", "F.loadH").exchange("F.lineN", "F.loadN")));
    for half in [["F.lineH", "F.loadH"], ["F.lineN", "F.loadN"]] {
        assert_eq!(gfci().exchange(half[0], half[1]).trips()[0].cause, TripCause::FedThroughLoad);
    }
}

#[test]
fn ohms_need_a_lockout_and_only_of_the_circuit_under_test() {
    outlet().handle_off().reads(&[(Ohms, "P.A P.G", "LIVE"), (Ohms, "P.N P.G", "0.00 Ω")]);
    switched_light().flip("S").reads(&[(Ohms, "L.H L.N", "LIVE")]);
    gfci().flip("F").reads(&[(Ohms, "R.H R.N", "LIVE")]);
    outlet().replace("P.K0 R.H black 12 50 broken").reads(&[(Ohms, "R.N R.G", "LIVE")]);
    charger().flip("D").reads(&[(Ohms, "R.X R.Y", "6.00 Ω"), (Ohms, "D.lineA R.X", "LIVE")]);
    let one_off = two_circuits().breaker_off("P", 0);
    one_off.reads(&[(Ohms, "R.N R.G", "0.19 Ω"), (Ohms, "R.N L.N", "LIVE")]);
    one_off.pull("P.N L.N").wire("L.N R.N white 14 5").reads(&[(Ohms, "R.N R.G", "LIVE")]);
    workshop().flip("S").reads(&[(Ohms, "U.N U.G", "LIVE"), (Ohms, "P.G U.G", "LIVE")]);
    workshop().breaker_off("P", 0).reads(&[(Ohms, "P.G U.G", "0.12 Ω")]);
}

#[test]
fn the_display_changes_range_and_the_beeper_stops() {
    let ohms = |value| Reading::Value(value, Unit::Ohms);
    for (value, shown) in [(99.996, "100.0 Ω"), (999.96, "1.00 kΩ"), (2.5e7, "25.00 MΩ")] {
        assert_eq!(ohms(value).to_string(), shown);
    }
    assert!(ohms(12.19).beeps());
    assert!(!ohms(144.0).beeps() && !Reading::OverRange.beeps() && !Reading::Live.beeps());
    assert!(!Reading::Value(0.0, Unit::Volts).beeps());
    assert_eq!(Reading::OverRange.unit().symbol(), "Ω");
}
