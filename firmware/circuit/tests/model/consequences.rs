//! Each consequence, from a wiring worked by hand.

use tradebench_circuit::Consequence::*;
use tradebench_circuit::{Breaker, Consequence, DeviceId, Protector, TripCause};

use crate::job::*;
use crate::jobs::*;

/// `expected` is given the device `name`. Its figures are to three significant digits.
#[track_caller]
fn leads_to(job: Job, name: &str, expected: impl Fn(DeviceId) -> Consequence) {
    let mut found = job.consequence();
    if let DeadShort { amps: figure, .. }
    | Overload { amps: figure, .. }
    | StrayCurrent { amps: figure, .. }
    | CurrentOnGround { amps: figure, .. }
    | SharedNeutral { amps: figure, .. }
    | MetalLive { volts: figure, .. }
    | WrongVoltage { volts: figure, .. } = &mut found
    {
        *figure = format!("{figure:.2e}").parse().unwrap();
    }
    assert_eq!(found, expected(job.id(name)));
    assert_eq!(found.device(), Some(job.id(name)));
}

#[test]
fn dead_shorts() {
    let short = |breaker, amps, at_once| move |panel| DeadShort { panel, breaker, amps, at_once };
    // 120 V over 100 ft of 12 AWG and the service: 0.233 Ω.
    leads_to(outlet().wire("R.H R.G"), "P", short(Some(0), 515.0, true));
    // Only with one switch flipped: 100 ft of 14 AWG and the service, 0.347 Ω.
    leads_to(three_way().wire("S2.T2 S2.G"), "P", short(Some(0), 346.0, true));
    // 400 ft of 12 AWG and the service, 0.812 Ω, keep it under ten times the rating.
    let far = outlet().replace("P.K0 R.H black 12 200; P.N R.N white 12 200").wire("R.H R.N");
    leads_to(far, "P", short(Some(0), 148.0, false));
    leads_to(outlet().wire("P.A P.B"), "P", short(None, 6000.0, false));
}

#[test]
fn overload_and_stray_current() {
    let overload = |panel| Overload { panel, breaker: 0, amps: 28.3, under_load: false };
    leads_to(outlet().plug("R", 4.0), "P", overload);
    // 120 V over 12.233 Ω.
    let stray = outlet().wire("R.H R.N black 12 0 loose=12");
    leads_to(stray, "P", |panel| StrayCurrent { panel, amps: 9.81 });
}

#[test]
fn gfci_trips() {
    let trips =
        |cause, under_load| move |id| GfciTrips { gfci: Protector::GroundFault(id), cause, under_load };
    leads_to(gfci().wire("R.N R.G"), "F", trips(TripCause::NeutralGroundLoop, false));
    let past_it = gfci().pull("F.loadN R.N").wire("F.lineN R.N white");
    leads_to(past_it, "F", trips(TripCause::Imbalance, true));
    let reversed = gfci().exchange("F.lineH", "F.loadH").exchange("F.lineN", "F.loadN");
    leads_to(reversed, "F", trips(TripCause::FedThroughLoad, false));
    let gfci = Protector::Breaker { panel: MAIN_PANEL, slot: 0 };
    let on_the_bar = charger().pull("P.K0n D.N").wire("P.N D.N white 6");
    leads_to(on_the_bar, "P", |_| GfciTrips { gfci, cause: TripCause::Imbalance, under_load: true });
}

#[test]
fn live_metal() {
    let live = |under_load| move |device| MetalLive { device, volts: 120.0, under_load };
    leads_to(outlet().exchange("R.H", "R.G"), "R", live(false));
    leads_to(outlet().pull("P.N R.N; P.G R.G").wire("R.N R.G"), "R", live(true));
}

#[test]
fn wrong_voltage() {
    let sees = |job: Job, name, volts, rated_volts, under_load| {
        let load = job.load(name);
        leads_to(job, name, |_| WrongVoltage { load, rated_volts, volts, under_load });
    };
    sees(multiwire().pull("J.2 R1.N").wire("J.1 R1.N"), "R1", 240.0, 120.0, true);
    let lost_neutral = multiwire().plug("R1", 12.0).plug("R2", 144.0).pull("P.N J.2");
    sees(lost_neutral, "R2", 221.0, 120.0, false);
    // 120 V × 6 / 6.089.
    sees(outlet_240().plug("R", 6.0).exchange("R.Y", "R.N"), "R", 118.0, 240.0, false);
}

#[test]
fn polarity() {
    leads_to(outlet().exchange("R.H", "R.N"), "R", |device| ReversedPolarity { device });
    leads_to(switched_light().exchange("L.H", "L.N"), "L", |device| LampShellLive { device });
    leads_to(outlet().bare().wire("P.K0 R.N"), "R", |device| HotOnNeutral { device });
}

#[test]
fn neutrals_that_do_not_get_home() {
    let switched =
        switched_light().pull("P.K0 S.C; S.S L.H; P.N L.N").wire("P.K0 L.H; L.N S.C white; S.S P.N white");
    leads_to(switched, "L", |device| SwitchedNeutral { device });
    let open = |under_load| move |device| OpenNeutral { device, under_load };
    leads_to(switched_light().pull("P.N L.N"), "L", open(false));
    leads_to(outlet().pull("P.N R.N"), "R", open(true));
    leads_to(charger().pull("D.N R.N"), "R", open(true));
    let balanced = multiwire().plug("R1", 144.0).plug("R2", 144.0).pull("P.N J.2");
    leads_to(balanced, "R1", |device| LoadsInSeries { device });
}

#[test]
fn grounds() {
    // The lamp's 0.4997 A, split between feeder neutral and ground as 1.21 to 0.491.
    let bonded = workshop().wire("U.N U.G");
    leads_to(bonded, "U", |device| CurrentOnGround { device, amps: 0.144, under_load: false });
    // The test lamp's 120 V over 144.233 Ω, all on the green wire.
    let crossed = outlet().exchange("R.N", "R.G");
    leads_to(crossed, "R", |device| CurrentOnGround { device, amps: 0.832, under_load: true });
    leads_to(outlet().pull("P.G R.G").wire("R.N R.G"), "R", |device| BootlegGround { device });
    leads_to(outlet().pull("P.G R.G"), "R", |device| OpenGround { device });
    let switch_only = switched_light().pull("P.G S.G; S.G L.G").wire("P.G L.G green");
    leads_to(switch_only, "S", |device| OpenGround { device });
}

#[test]
fn protection() {
    leads_to(outlet().pull("P.K0 R.H").wire("P.A R.H"), "R", |device| NoBreaker { device });
    let thin = |wire, breaker_amps| move |device| ThinWire { device, wire, breaker_amps };
    leads_to(outlet().replace("P.K0 R.H black 14"), "R", thin(2, 20));
    leads_to(workshop().replace("P.N U.N white 12"), "U", thin(14, 60));
    leads_to(two_circuits().exchange("P.K0", "P.K1"), "L", thin(3, 20));
    let riding = two_circuits().pull("P.G R.G").wire("L.G R.G green");
    leads_to(riding, "R", |device| ThinGround { device, wire: 4, breaker_amps: 20 });
    let on_the_spare = two_circuits()
        .pull("P.K0 R.H; P.N R.N; P.G R.G")
        .wire("P.K2 R.H black 10; P.N R.N white 10; P.G R.G green 10");
    leads_to(on_the_spare, "R", |device| OversizedBreaker { device, breaker_amps: 30 });
    leads_to(workshop().wire("R.H M.H"), "R", |device| FedTwice { device });
    let on_line = gfci().pull("F.loadH R.H; F.loadN R.N").wire("F.lineH R.H; F.lineN R.N white");
    leads_to(on_line, "R", |device| NoGfciProtection { device });
    let loose = outlet().replace("P.N R.N white 12 50 loose=1");
    leads_to(loose, "R", |device| LooseJoint { device, wire: 2 });
}

#[test]
fn borrowed_neutrals() {
    let borrowed = |device| BorrowedNeutral { device };
    let on_two_legs = Job::new(
        &[("P", panel(&[single(20), on_leg_b(20)])), ("R", OUTLET), ("L", LAMP)],
        "P.K0 R.H; P.N R.N white; P.G R.G green; P.K1 L.H; P.N L.N white; P.G L.G green",
    );
    leads_to(on_two_legs.pull("P.N L.N").wire("R.N L.N white"), "L", borrowed);
    leads_to(two_circuits().wire("R.N L.N white"), "R", borrowed);
    leads_to(workshop().pull("P.N M.N").wire("U.N M.N white"), "M", borrowed);
    let past_it = workshop().pull("U.N R.N").wire("P.N R.N white");
    leads_to(past_it, "R", |device| NeutralAtWrongPanel { device });
}

/// Two outlets on these breaker screws, each 50 ft from the panel, with one neutral between them.
fn one_neutral(breakers: &[Breaker], [first, second]: [&str; 2]) -> Job {
    let wires = format!(
        "P.N R1.N white 12 50; R1.N R2.N white; P.G R1.G green 12 50; R1.G R2.G green;
         P.{first} R1.H black 12 50; P.{second} R2.H red 12 50"
    );
    Job::new(&[("P", panel(breakers)), ("R1", OUTLET), ("R2", OUTLET)], &wires)
}

#[test]
fn a_neutral_shared_on_one_leg_carries_the_sum() {
    let shared = |wire, amps, most_amps| move |device| SharedNeutral { device, wire, amps, most_amps };
    let loaded = |job: Job| job.plug("R1", 8.0).plug("R2", 8.0);
    // 120 V over two branches of 8.0965 Ω in parallel, the neutral's 0.0965 Ω and the service's 0.04 Ω.
    leads_to(loaded(one_neutral(&[single(20), single(20)], ["K0", "K1"])), "R1", shared(0, 28.7, 40));
    leads_to(loaded(one_neutral(&[double(20), on_leg_b(20)], ["K0b", "K1"])), "R1", shared(0, 28.7, 40));
    // The lamp's 120 V over 240.2 Ω, on the outlet's neutral.
    let borrowed = two_circuits().pull("P.N L.N").wire("R.N L.N white 12 1").consequence();
    assert!(matches!(borrowed, SharedNeutral { amps, most_amps: 35, .. } if (amps - 0.4995).abs() < 0.001));
    let empty = one_neutral(&[single(20), single(15)], ["K0", "K1"]).consequence();
    assert!(matches!(empty, SharedNeutral { amps, most_amps: 35, .. } if amps < 0.001), "{empty:?}");
    for job in
        [one_neutral(&[double(20)], ["K0a", "K0b"]), one_neutral(&[single(20), on_leg_b(20)], ["K0", "K1"])]
    {
        assert_eq!(loaded(job).consequence(), RunsNormally);
    }
}

#[test]
fn so_does_the_neutral_of_a_sub_panel_with_both_lugs_on_one_leg() {
    let job = Job::new(
        &[
            ("P", panel(&[single(60), single(60)])),
            ("U", sub_panel(&[single(20), on_leg_b(20)])),
            ("R1", OUTLET),
            ("R2", OUTLET),
        ],
        "P.N U.N white 6 100; P.K0 U.MA black 6 100; P.K1 U.MB red 6 100; P.G U.G green 10 100;
         U.K0 R1.H; U.N R1.N white; U.G R1.G green; U.K1 R2.H; U.N R2.N white; U.G R2.G green",
    );
    // Two branches of 8.0491 Ω in parallel, the neutral's 0.0491 Ω and the service's 0.04 Ω.
    let shared = |device| SharedNeutral { device, wire: 0, amps: 29.2, most_amps: 120 };
    leads_to(job.plug("R1", 8.0).plug("R2", 8.0), "U", shared);
}

#[test]
fn switches() {
    let load = switched_light().load("L");
    let bypassed = switched_light().wire("S.C S.S");
    leads_to(bypassed, "S", |switch| SwitchDoesNothing { switch, load });
    let load = three_way().load("L");
    let on_a_traveler = three_way().exchange("S2.C", "S2.T1");
    leads_to(on_a_traveler, "S1", |switch| SwitchWorksSometimes { switch, load });
    let load = workshop().load("R");
    let switched_outlet = workshop().pull("U.K0 R.H").wire("S.S R.H");
    leads_to(switched_outlet, "S", |switch| WrongSwitch { switch, load });
}

#[test]
fn a_dead_load_is_not_said_to_run() {
    for (job, name) in [
        (outlet().bare(), "R"),
        (outlet().pull("P.K0 R.H; P.G R.G"), "R"),
        (switched_light().pull("S.S L.H; P.G S.G"), "L"),
        (outlet_240().pull("P.K0b R.Y").wire("P.K0a R.Y red 6"), "R"),
        (outlet_240().plug("R", 24.0).pull("P.K0a R.X"), "R"),
    ] {
        let load = job.load(name);
        leads_to(job, name, |_| LoadDead { load });
    }
}

#[test]
fn what_only_breaks_the_drawing_runs_normally() {
    let unlisted_lamp = Job::new(
        &[("P", panel(&[single(15)])), ("L", Kind::Light { load_ohms: None })],
        "P.K0 L.H; P.N L.N white; P.G L.G green",
    );
    let wirings = [
        outlet().replace("P.K0 R.H red; P.N R.N green"),
        outlet().pull("P.G R.G").wire("P.N R.G green"),
        three_way().exchange("S2.T1", "S2.T2"),
        unlisted_lamp,
    ];
    for job in wirings.into_iter().chain(all()) {
        assert_eq!(job.consequence(), RunsNormally);
    }
}
