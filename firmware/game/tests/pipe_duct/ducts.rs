//! Each test changes a sound duct run so that it breaks one rule and no other.

use tradebench_game::pipe_duct::{Rule, judge};

use crate::{broken, changed, item, only};

/// 8 in duct from C3 to E3, and an elbow at F3 up to a 200 CFM register.
const BEDROOM: &str = "flow-easy-hvac-bedroom";
/// On row 4: 10 in duct, a takeoff for 100 CFM at D, a reducer at E, and 8 in from there for 200 CFM.
const TWO_ROOMS: &str = "flow-hard-hvac-two-rooms";
const RETURN: &str = "flow-medium-hvac-return";

#[test]
fn a_spare_takeoff_leaks() {
    assert_eq!(broken(BEDROOM, "D3 takeoff 8x6 down"), only(Rule::OpenDuct, "D3"));
}

#[test]
fn every_register_must_be_reached() {
    assert_eq!(broken(TWO_ROOMS, "D4 duct 10 right"), only(Rule::NotConnected, "D2"));
}

#[test]
fn one_small_fitting_is_blamed_and_not_its_neighbors() {
    assert_eq!(broken(BEDROOM, "F3 elbow 6 left up"), only(Rule::Undersized, "F3"));
    assert_eq!(broken(RETURN, "C4 duct 8 down"), only(Rule::Undersized, "C4"));
}

#[test]
fn a_trunk_carries_the_sum_of_its_registers_so_it_reduces_only_after_the_takeoff() {
    let early = "C4 reducer 10x8 right; D4 takeoff 8x6 up; E4 duct 8 right";
    let faults = judge(&changed(item(TWO_ROOMS).answer(), early)).faults;
    assert!(faults.iter().all(|fault| fault.rule == Rule::Undersized));
    assert_eq!(Vec::from_iter(faults.iter().map(|fault| fault.cell.to_string())), ["D4", "C4"]);
    assert!(
        faults[0].finding.to_string().contains("300 CFM, but 8 in is good for about 230"),
        "{}",
        faults[0].finding
    );
    assert_eq!(broken(TWO_ROOMS, &format!("{early}; G2 register 8 down 130cfm")), []);
    assert_eq!(broken(TWO_ROOMS, &format!("{early}; G2 register 8 down 131cfm")).len(), 2);
}

#[test]
fn a_reducer_tapers_away_from_the_air_handler() {
    assert_eq!(broken(TWO_ROOMS, "E4 reducer 10x8 left"), only(Rule::ReducerBackward, "E4"));
}

#[test]
fn a_return_grows_toward_the_air_handler() {
    let smaller = "C2 grille 8 down 200cfm; C3 duct 8 down";
    assert_eq!(broken(RETURN, &format!("{smaller}; C4 reducer 10x8 up")), []);
    assert_eq!(
        broken(RETURN, &format!("{smaller}; C4 reducer 10x8 down")),
        only(Rule::ReducerBackward, "C4")
    );
}

#[test]
fn sizes_change_only_through_a_reducer() {
    assert_eq!(broken(TWO_ROOMS, "E4 duct 8 right"), only(Rule::SizeMismatch, "E4"));
    assert_eq!(broken(BEDROOM, "F3 elbow 10 left up"), only(Rule::SizeMismatch, "F3"));
}

#[test]
fn a_route_that_is_not_the_authors_passes() {
    assert_eq!(broken(TWO_ROOMS, "E4 duct 10 right; F4 reducer 10x8 right"), []);
    let dip =
        "D3 elbow 8 left down; D4 elbow 8 up right; E3; E4 duct 8 right; F4 elbow 8 left up; F3 duct 8 down";
    assert_eq!(broken(BEDROOM, dip), []);
}

#[test]
fn a_small_branch_starves_its_own_room_and_a_leak_starves_them_all() {
    let starved = |changes| {
        let verdict = judge(&changed(item(TWO_ROOMS).answer(), changes));
        Vec::from_iter(
            verdict
                .routes
                .iter()
                .map(|route| (route.last().unwrap().cell.to_string(), verdict.starves(route))),
        )
    };
    assert_eq!(starved("D2 register 6 down 150cfm"), [("G2".into(), false), ("D2".into(), true)]);
    assert_eq!(starved("G3"), [("G4".into(), true), ("D2".into(), true)]);
}
