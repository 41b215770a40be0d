//! The judge's rules, one at a time.

use tradebench_circuit::Outcome::{Incomplete, Trips, Works};
use tradebench_circuit::*;

use crate::job::*;
use crate::jobs::*;

#[track_caller]
fn passes(job: Job) {
    let verdict = job.verdict();
    assert_eq!(verdict.outcome, Works, "{:?}", verdict.findings);
}

/// The last wire is wrong, and no other.
#[track_caller]
fn objects(job: Job, reason: Reason) {
    let verdict = job.verdict();
    assert_eq!(verdict.wrong_wires().collect::<Vec<_>>(), [(job.wires.len() - 1, reason)]);
    assert_eq!(verdict.outcome, Trips);
}

fn bridges(from: Role, to: Role) -> Reason {
    Reason::Bridges { from, to }
}

#[test]
fn a_blueprint_passes_and_needs_every_wire() {
    for job in all() {
        let (verdict, count) = (job.verdict(), job.wires.len());
        assert_eq!((verdict.outcome, verdict.joins_made, verdict.joins_needed), (Works, count, count));
        for left_out in 0..count {
            let mut wires = job.wires.clone();
            let wire = wires.remove(left_out);
            let verdict = judge(&job.blueprint, &wires);
            assert_eq!((verdict.outcome, verdict.joins_made), (Incomplete, count - 1));
            assert_eq!(verdict.missing, [wire]);
            assert!(!verdict.joined(wire.from, wire.to));
        }
    }
}

#[test]
fn pigtails_and_other_grounds_pass() {
    let home_runs = daisy_chain().pull("R1.H R2.H; R1.N R2.N").wire("P.K0 R2.H; P.N R2.N white");
    assert!(home_runs.verdict().joined(home_runs.at("R1.H"), home_runs.at("R2.H")));
    passes(home_runs);
    passes(two_circuits().pull("P.G L.G").wire("R.G L.G green 14"));
    passes(outlet().replace("P.K0 R.H black 10"));
}

#[test]
fn swaps_pass_with_their_colors() {
    passes(fan().exchange("S1.C", "S1.S").exchange("S2.C", "S2.S"));
    passes(fan().exchange("S2.C", "S2.S").replace("S1.C S2.S red 14"));
    passes(three_way().exchange("S2.T1", "S2.T2"));
    passes(three_way().replace("S1.T1 S2.T1 red 14; S1.T2 S2.T2 black 14"));
    passes(three_way_through_a_box().exchange("J.0", "J.1"));
    passes(outlet_240().exchange("P.K0a", "P.K0b"));
    passes(charger().exchange("D.lineA", "D.lineB"));
    passes(charger().exchange("D.loadA", "D.loadB"));
    passes(workshop().exchange("U.MA", "U.MB"));
}

#[test]
fn what_only_looks_like_a_swap_trips() {
    for job in [
        three_way().exchange("S2.C", "S2.T1"),
        three_way().pull("S1.T2 S2.T2").wire("S1.T2 S2.T1 red 14"),
        three_way().replace("S1.T1 S2.T1 red 14"),
        outlet_240().pull("P.K0b R.Y").wire("P.K0a R.Y red 6"),
        charger().exchange("D.lineA", "D.loadA").exchange("D.lineB", "D.loadB"),
        charger().pull("D.loadA R.X").wire("D.lineA R.X black 6"),
        fan().exchange("F.fan", "F.light"),
        switched_light().pull("S.S L.H").wire("S.C L.H black 14"),
    ] {
        assert_eq!(job.verdict().outcome, Trips);
    }
}

#[test]
fn what_is_missing_follows_the_swaps_so_far() {
    let begun = three_way().bare().wire("S1.T1 S2.T2 red 14");
    let missing = begun.verdict().missing;
    let other = missing.iter().find(|wire| wire.connects(begun.at("S1.T2"), begun.at("S2.T1")));
    assert_eq!(other.unwrap().color, Color::Black);
    assert_eq!(begun.verdict().color_at(begun.at("S2.T2")), Some(Color::Red));
    assert_eq!(begun.verdict().color_at(begun.at("P.A")), None);
}

#[test]
fn bridging_nets_is_wrong() {
    objects(outlet().pull("P.G R.G").wire("R.N R.G green"), bridges(Role::Neutral, Role::Ground));
    objects(workshop().wire("U.G U.N green 6"), bridges(Role::Ground, Role::Neutral));
    objects(outlet().pull("P.G R.G").wire("P.N R.G green"), bridges(Role::Neutral, Role::Ground));
    objects(outlet().pull("P.K0 R.H").wire("P.A R.H"), bridges(Role::Unused, Role::Hot));
    objects(charger().pull("P.K0n D.N").wire("P.N D.N white 6"), bridges(Role::Unused, Role::Neutral));
    objects(outlet().wire("R.H R.G black 12 1 loose=5"), bridges(Role::Hot, Role::Ground));
}

#[test]
fn a_neutral_stays_with_its_own_circuit() {
    for job in [
        two_circuits().pull("P.N L.N").wire("R.N L.N white"),
        two_circuits().wire("R.N L.N white"),
        workshop().pull("U.N R.N").wire("P.N R.N white"),
        workshop().pull("P.N M.N").wire("U.N M.N white"),
        workshop().pull("P.N U.N").wire("M.N U.N white 6"),
    ] {
        objects(job, Reason::BorrowedNeutral);
    }
    passes(multiwire().pull("J.2 R2.N").wire("R1.N R2.N white"));
}

#[test]
fn wire_must_suit_its_breaker() {
    let thin = |role, breaker_amps| Reason::TooThin { role, breaker_amps };
    objects(outlet().replace("P.K0 R.H black 14"), thin(Role::Hot, 20));
    objects(gfci().replace("F.loadN R.N white 14"), thin(Role::Neutral, 20));
    objects(outlet().replace("P.G R.G green 14"), thin(Role::Ground, 20));
    objects(workshop().replace("P.N U.N white 10"), thin(Role::Neutral, 60));
    objects(workshop().replace("P.G U.G green 12"), thin(Role::Ground, 60));
    objects(charger().replace("D.loadA R.X black 8"), thin(Role::Hot, 50));
}

#[test]
fn a_ground_may_not_ride_on_a_thinner_one() {
    let job = two_circuits().pull("P.G R.G").wire("L.G R.G green 12");
    let (grounded, thin_wire) = (job.at("R.G"), job.index("P.G L.G"));
    objects(job.clone(), Reason::ThinGroundPath { grounded, breaker_amps: 20, thin_wire });
    passes(job.replace("P.G L.G green 12"));
    let feeder = workshop().pull("P.G U.G").wire("M.G U.G green 10");
    assert_eq!(feeder.verdict().outcome, Trips);
}

#[test]
fn a_wrong_color_names_what_forbids_it() {
    let color = |role, expected, forbidden_by| Reason::WrongColor { role, expected, forbidden_by };
    objects(outlet().replace("P.K0 R.H red"), color(Role::Hot, Color::Black, Authority::Drawing));
    objects(outlet().replace("P.K0 R.H white"), color(Role::Hot, Color::Black, Authority::Code));
    objects(outlet().replace("P.N R.N red"), color(Role::Neutral, Color::White, Authority::Code));
    objects(outlet().replace("P.G R.G white"), color(Role::Ground, Color::Green, Authority::Code));
    objects(fan().replace("S2.S F.light black 14"), color(Role::Hot, Color::Red, Authority::Drawing));
}

#[test]
fn redundant_and_unsound_wires_earn_nothing() {
    let wires = "P.K0 R.H; R.H P.K0; P.N R.N white 12 9 broken; P.G R.G green 12 9 loose=1";
    let verdict = outlet().bare().wire(wires).verdict();
    let findings = [Finding::Joins, Finding::Redundant, Finding::Unsound, Finding::Unsound];
    assert_eq!(verdict.findings, findings);
    assert_eq!((verdict.outcome, verdict.joins_made, verdict.missing.len()), (Incomplete, 1, 2));
}

#[test]
fn reversed_line_and_load_is_incomplete_if_nothing_else_is_wrong() {
    let reversed = gfci().exchange("F.lineH", "F.loadH").exchange("F.lineN", "F.loadN");
    let (verdict, gfci_id) = (reversed.verdict(), reversed.id("F"));
    assert_eq!((verdict.outcome, verdict.reversed_gfci), (Incomplete, Some(gfci_id)));
    assert_eq!((verdict.joins_made, verdict.missing.len()), (2, 4));
    let reasons: Vec<_> = verdict.wrong_wires().map(|(_, reason)| reason).collect();
    assert_eq!(reasons, [Reason::LineLoadReversed { gfci: gfci_id }; 4]);
    for job in [reversed.replace("F.G R.G red"), gfci().exchange("F.lineH", "F.loadH")] {
        assert_eq!((job.verdict().outcome, job.verdict().reversed_gfci), (Trips, None));
    }
}

#[test]
fn roles_come_from_the_blueprint() {
    let job = multiwire();
    let roles = ["J.1", "J.2", "J.3", "P.A", "P.B"].map(|name| role(&job.blueprint, job.at(name)));
    assert_eq!(roles, [Role::Hot, Role::Neutral, Role::Ground, Role::Unused, Role::Unused]);
}

#[test]
fn every_switch_of_a_long_chain_may_be_swapped() {
    let names: Vec<_> = (0..14).map(|index| format!("S{index}")).collect();
    let mut devices = vec![("P", panel(&[single(20)])), ("L", LAMP)];
    devices.extend(names.iter().map(|name| (name.as_str(), Kind::Switch)));
    let chain: String = (1..14).map(|index| format!("S{}.S S{index}.C;", index - 1)).collect();
    let job = Job::new(&devices, &format!("P.K0 S0.C; {chain} S13.S L.H; P.N L.N white"));
    let swap = |job: Job, name| job.exchange(&format!("{name}.C"), &format!("{name}.S"));
    passes(names.iter().fold(job.clone(), swap));
    passes(names.iter().step_by(3).fold(job, swap));
}
