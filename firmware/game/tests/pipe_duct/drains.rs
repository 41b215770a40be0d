//! Each test changes a sound drain so that it breaks one rule and no other.

use tradebench_game::pipe_duct::Rule;

use crate::{broken, only};

/// Trap C2, arm D2 and E2, tee F2, all 1½ in.
const LAVATORY: &str = "flow-easy-plumbing-lavatory";
/// Trap C2, tee D2, drop D3 and D4, sweep D5, pipe E5, and a 3 in tee F5.
const KITCHEN: &str = "flow-hard-plumbing-kitchen";
/// Trap H2, six feet from the tee at B2.
const LONG_ARM: &str = "flow-hard-plumbing-long-arm";
/// Drop D3, sweep D4, pipe E4 and F4, tee G4, all 3 in.
const TOILET: &str = "flow-medium-plumbing-toilet";
/// A 2 in branch on row 5 that runs left: sweep G5, combination D5.
const TWO_SINKS: &str = "flow-expert-plumbing-two-sinks";
/// One fixture levels out at C5, and both together at H6.
const SHARED: &str = "fix-expert-plumbing-failed-inspection";

#[test]
fn a_gap_leaks() {
    assert_eq!(broken(LAVATORY, "E2"), only(Rule::Leak, "D2"));
    assert_eq!(broken(LAVATORY, "C2"), only(Rule::Leak, "C1"));
}

#[test]
fn a_loose_pipe_that_leaves_the_picture_is_no_sewer() {
    assert_eq!(broken(TOILET, "G5 pipe 3 down"), only(Rule::Leak, "G5"));
}

#[test]
fn water_does_not_climb() {
    assert_eq!(broken(LAVATORY, "E2 long-sweep 1.5 left up"), only(Rule::Uphill, "E2"));
}

#[test]
fn a_pipe_must_fall_the_way_that_it_flows() {
    assert_eq!(broken(LAVATORY, "E2 pipe 1.5 left"), only(Rule::BackPitch, "E2"));
}

#[test]
fn a_spare_branch_may_not_be_left_open() {
    assert_eq!(broken(KITCHEN, "E5 combination 1.5 right up"), only(Rule::OpenEnd, "E5"));
}

#[test]
fn a_sink_needs_a_trap() {
    assert_eq!(broken(LAVATORY, "C2 long-sweep 1.5 up right"), only(Rule::NoTrap, "C2"));
}

#[test]
fn an_s_trap_fails() {
    let changes =
        "C2 s-trap 1.5; C3 long-sweep 1.5 up right; D2 pipe 1.5 down; D3 sanitary-tee 1.5 down left";
    assert_eq!(broken(KITCHEN, changes), only(Rule::STrap, "C2"));
}

#[test]
fn a_second_trap_fails_and_a_toilet_has_its_first_built_in() {
    assert_eq!(broken(KITCHEN, "D5 p-trap 1.5 right"), only(Rule::DoubleTrap, "D5"));
    assert_eq!(broken(TOILET, "D4 p-trap 3 right"), only(Rule::DoubleTrap, "D4"));
}

#[test]
fn a_trap_may_hang_two_feet_below_its_fixture_and_no_more() {
    let lowered = "C2 pipe 1.5 down; D2 pipe 1.5 down; C3 p-trap 1.5 right; D3 sanitary-tee 1.5 down left";
    assert_eq!(broken(KITCHEN, lowered), []);
    let lower = format!(
        "{lowered}; C3 pipe 1.5 down; D3 pipe 1.5 down; C4 p-trap 1.5 right; D4 sanitary-tee 1.5 down left"
    );
    assert_eq!(broken(KITCHEN, &lower), only(Rule::TrapTooFar, "C4"));
}

#[test]
fn an_arm_may_not_drop_before_its_vent() {
    let changes = "E2 long-sweep 1.5 left down; E3 long-sweep 1.5 up right; F2 pipe 1.5 down; F3 sanitary-tee 1.5 down left";
    assert_eq!(broken(LAVATORY, changes), only(Rule::Unvented, "E2"));
}

#[test]
fn a_toilet_needs_a_vent_too() {
    assert_eq!(broken(TOILET, "G1; G2; G3; G4 long-sweep 3 left down"), only(Rule::Unvented, "G4"));
}

#[test]
fn a_combination_may_join_a_stack_but_not_from_a_trap_arm() {
    assert_eq!(broken(LAVATORY, "F2 combination 1.5 down left"), only(Rule::VentBelowWeir, "F2"));
    assert_eq!(broken(KITCHEN, "F5 combination 3 down left"), []);
    assert_eq!(broken(TOILET, "G4 combination 3 down left"), []);
}

#[test]
fn six_feet_is_too_far_for_the_smallest_trap() {
    assert_eq!(broken(LONG_ARM, "H2 p-trap 1.25 left"), only(Rule::VentTooFar, "H2"));
    assert_eq!(broken(LONG_ARM, "H1; H2; G1 lavatory; G2 p-trap 1.25 left"), []);
}

#[test]
fn a_drain_may_grow_but_never_shrink() {
    assert_eq!(broken(LAVATORY, "C2 p-trap 1.25 right; D2 pipe 1.25 right"), []);
    assert_eq!(broken(LAVATORY, "D2 pipe 1.25 right"), only(Rule::Reduced, "D2"));
    assert_eq!(broken(KITCHEN, "C2 p-trap 1.25 right"), only(Rule::Reduced, "C2"));
}

#[test]
fn a_piece_too_large_for_what_follows_takes_the_blame() {
    assert_eq!(broken(LAVATORY, "D2 pipe 2 right"), only(Rule::Reduced, "D2"));
}

#[test]
fn a_tee_may_not_narrow_the_stack() {
    assert_eq!(broken(KITCHEN, "F5 sanitary-tee 1.5 down left"), only(Rule::Reduced, "F5"));
}

#[test]
fn a_tee_must_sweep_with_the_flow() {
    assert_eq!(broken(LAVATORY, "F2 sanitary-tee 1.5 up left"), only(Rule::BackwardFitting, "F2"));
    let building_drain = "fix-hard-plumbing-toilet";
    assert_eq!(broken(building_drain, "G6 combination 4 left up"), only(Rule::BackwardFitting, "G6"));
}

#[test]
fn a_combination_the_wrong_way_round_is_blamed_and_not_the_pipes_beside_it() {
    assert_eq!(broken(TWO_SINKS, "D5 combination 2 right up"), only(Rule::BackwardFitting, "D5"));
}

#[test]
fn a_sanitary_tee_may_not_drain_on_its_back() {
    assert_eq!(broken(TWO_SINKS, "D5 sanitary-tee 2 left up"), only(Rule::TeeOnItsBack, "D5"));
}

#[test]
fn a_quarter_bend_levels_out_only_a_small_fixture_drain() {
    assert_eq!(broken(TWO_SINKS, "G5 quarter-bend 2 up left"), []);
    assert_eq!(broken(SHARED, "H6 quarter-bend 2 up right"), only(Rule::TightTurn, "H6"));
    let bathroom = "flow-expert-plumbing-bathroom";
    assert_eq!(broken(bathroom, "G6 quarter-bend 3 up right"), only(Rule::TightTurn, "G6"));
    assert_eq!(broken(bathroom, "G5 quarter-bend 3 left down"), []);
    assert_eq!(broken(TOILET, "D4 quarter-bend 3 up right"), only(Rule::TightTurn, "D4"));
}

#[test]
fn a_route_that_is_not_the_authors_passes_and_stray_pieces_do_no_harm() {
    let jog = "D3 long-sweep 1.5 up right; E3 quarter-bend 1.5 left down; E4 pipe 1.5 down; E5 long-sweep 1.5 up right";
    assert_eq!(broken(KITCHEN, &format!("{jog}; D4; D5; A6 s-trap 1.5")), []);
}
