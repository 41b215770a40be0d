//! The built-in campaign against the design's level table.

use std::collections::BTreeSet;

use content::{Game, Mode, Tier, WireColor};

use crate::{PACK, level};

const TABLE: &str = "\
Dead Outlet | Easy | Gear Up | Build | Safety, PPE, Basic Wiring
New Light Switch | Easy | Tool Match | Build | Tool ID, Basic Circuits
Dedicated Microwave Circuit | Easy | Safety Scan | Build | Hazard ID, Basic Theory
Bathroom Fan + Light | Easy | Gear Up | Build | Safety, Basic Circuits
Bedroom Outlet Run | Easy | Tool Match | Build | Tool Use, Basic Wiring
GFCI Kitchen Outlet | Medium | Safety Scan | Build | NEC Code, GFCI
Ceiling Fan Install | Medium | Gear Up | Build | Tool Use, Circuits
Panel Inspection | Medium | Tool Match | Match & Fix | Blueprints, NEC Code
Outdoor Patio Circuit | Medium | Safety Scan | Build | NEC Code, Routing
Kitchen Rewire Check | Medium | Gear Up | Match & Fix | Blueprints, Hazard ID
Three-Way Stairway Switch | Hard | Tool Match | Build | Circuits, Blueprints
Flickering Lights | Hard | Safety Scan | Diagnose | Troubleshooting, Multimeter
EV Charger Install | Hard | Gear Up | Build | NEC Code, 240V, Routing
Handyman Wiring Audit | Hard | Tool Match | Match & Fix | Blueprints, NEC Code
Storm Damage: Dead Circuits | Hard | Safety Scan | Diagnose | Diagnostics, Multimeter
Workshop Sub-Panel | Expert | Gear Up | Build | Circuits, Math, NEC Code
Restaurant Kitchen Audit | Expert | Tool Match | Match & Fix | Commercial, Blueprints
Office Lighting Retrofit | Expert | Safety Scan | Build | Commercial, Routing
Apartment Building Troubleshoot | Expert | Gear Up | Diagnose | Diagnostics, Ohm's Law
Full Service Diagnostic | Expert | Tool Match | Diagnose | Diagnostics, Ohm's Law, Professional
Master Electrician Build-Out | Expert | Safety Scan | Build | Circuits, NEC Code, 240V, GFCI, Professional";

#[test]
fn the_levels_are_those_of_the_table() {
    let campaign = PACK.campaign(Game::CircuitBreaker);
    assert_eq!(campaign.len(), 21);
    for ((index, level), row) in campaign.iter().enumerate().zip(TABLE.lines()) {
        let (prep, mode) = (level.phases[0].activity.title(), level.challenge().unwrap().mode.title());
        assert_eq!([&level.title, level.tier.title(), prep, mode, &level.skills.join(", ")].join(" | "), row);
        assert_eq!(level.id.as_str(), format!("cb-{:02}", index + 1));
        assert_eq!(level.badge, if index == 0 { "Tutorial".into() } else { format!("Level {index}") });
        assert_eq!((level.phases.len(), level.tutorial, level.bonus), (2, index == 0, index == 20));
    }
}

#[test]
fn trays_faults_and_math_follow_the_difficulty_table() {
    for level in PACK.levels.iter().filter(|level| level.game == Game::CircuitBreaker) {
        let (id, challenge) = (&level.id, level.challenge().unwrap());
        assert_eq!(challenge.colors.is_empty(), level.tier == Tier::Easy, "{id}");
        assert_eq!(challenge.thin_awg.is_some(), level.tier >= Tier::Hard, "{id}");
        let faults = match (challenge.mode, level.tier) {
            (Mode::Build, _) => 0..=0,
            (_, Tier::Expert) => 3..=4,
            (Mode::Diagnose, _) => 1..=2,
            (Mode::MatchFix, Tier::Hard) => 2..=3,
            (Mode::MatchFix, _) => 2..=2,
        };
        assert!(faults.contains(&challenge.faults.len()), "{id}");
        assert!(
            !challenge.math.is_empty() || (challenge.mode, level.tier) != (Mode::Diagnose, Tier::Expert),
            "{id}"
        );
    }
}

#[test]
fn the_campaign_uses_every_device_and_the_capstone_every_color() {
    let devices = PACK
        .campaign(Game::CircuitBreaker)
        .into_iter()
        .flat_map(|level| level.challenge().unwrap().devices.values());
    assert_eq!(devices.map(|device| device.kind.name()).collect::<BTreeSet<_>>().len(), 12);
    let colors: BTreeSet<_> =
        level("cb-21").challenge().unwrap().wires.iter().map(|wire| wire.color).collect();
    assert_eq!(colors.len(), WireColor::ALL.len());
}
