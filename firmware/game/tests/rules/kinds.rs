//! The 4-way switch and the duplex receptacle, which exist only as files in `content/devices`.

use circuit::{Color, Consequence, Function, Outcome, Positions, Reason, Terminal, Verdict, Wire};
use content::CircuitFile;
use tradebench_game::{Netlist, audit};

const PANEL: &str =
    r#"p = { kind = "panel", breakers = [{ id = "b1", amps = 20 }, { id = "b2", amps = 20, leg = "b" }] }"#;

struct Job {
    netlist: Netlist,
    wires: Vec<Wire>,
}

impl Job {
    /// Wires are `FROM TO COLOR`, between semicolons. Every device also gets a ground from the panel.
    fn new(devices: &str, wires: &str) -> Self {
        let file: CircuitFile = toml::from_str(&format!("[devices]\n{PANEL}\n{devices}")).unwrap();
        let grounds = file.devices.keys().skip(1).map(|name| format!("; p.ground {name}.ground green"));
        let mut job = Self { netlist: Netlist::new(&file.devices, &[]).unwrap(), wires: Vec::new() };
        job = job.add(&format!("{wires}{}", String::from_iter(grounds)));
        job.netlist.circuit = job.netlist.circuit.with_wires(&job.wires).unwrap();
        job
    }

    fn at(&self, name: &str) -> Terminal {
        self.netlist.terminal(&name.parse().unwrap()).unwrap()
    }

    fn add(mut self, wires: &str) -> Self {
        for text in wires.split(';') {
            let [from, to, color] = Vec::from_iter(text.split_whitespace())[..] else { panic!("{text}") };
            let table = format!("from = '{from}'\nto = '{to}'\ncolor = '{color}'");
            self.wires.push(self.netlist.wire(&toml::from_str(&table).unwrap()).unwrap());
        }
        self
    }

    fn pull(mut self, from: &str, to: &str) -> Self {
        let (from, to) = (self.at(from), self.at(to));
        self.wires.retain(|wire| !wire.connects(from, to));
        self
    }

    /// Whatever the blueprint lands on each of `drawn` lands on the same place in `actual`.
    fn land(mut self, drawn: &[&str], actual: &[&str]) -> Self {
        let moves = Vec::from_iter(drawn.iter().zip(actual).map(|(from, to)| (self.at(from), self.at(to))));
        for end in self.wires.iter_mut().flat_map(|wire| [&mut wire.from, &mut wire.to]) {
            *end = moves.iter().find(|(from, _)| from == end).map_or(*end, |&(_, to)| to);
        }
        self
    }

    fn exchange(self, a: &str, b: &str) -> Self {
        self.land(&[a, b], &[b, a])
    }

    fn verdict(&self) -> Verdict {
        circuit::judge(&self.netlist.circuit, &self.wires)
    }

    fn consequence(&self) -> Consequence {
        circuit::consequence(&self.netlist.circuit, &self.wires).unwrap()
    }

    #[track_caller]
    fn assert_works(&self) {
        assert_eq!((self.verdict().outcome, self.consequence()), (Outcome::Works, Consequence::RunsNormally));
    }

    fn volts(&self, states: &[(&str, u8)], a: &str, b: &str) -> String {
        let mut positions = Positions::default();
        for &(name, state) in states {
            positions.set_state(self.netlist.device(&name.into()).unwrap().0, state);
        }
        let circuit = &self.netlist.circuit;
        circuit::read(circuit, &positions, Function::Loz, self.at(a), self.at(b)).unwrap().to_string()
    }
}

/// A lamp on two 3-ways, with the 4-ways `x1`, `x2` and so on between them.
fn hallway(four_ways: usize) -> Job {
    let mut devices =
        "a.kind = 'three-way'\nb.kind = 'three-way'\nl = { kind = 'light', load_ohms = 240 }\n".to_owned();
    let mut wires = "p.b1 a.common black; b.common l.hot black; p.neutral l.neutral white".to_owned();
    let mut from = "a.traveler".to_owned();
    for n in 1..=four_ways {
        devices += &format!("x{n}.kind = 'four-way'\n");
        wires += &format!("; {from}-1 x{n}.in-1 black; {from}-2 x{n}.in-2 red");
        from = format!("x{n}.out");
    }
    Job::new(&devices, &format!("{wires}; {from}-1 b.traveler-1 black; {from}-2 b.traveler-2 red"))
}

const SCREWS: [&str; 4] = ["x1.in-1", "x1.in-2", "x1.out-1", "x1.out-2"];

#[test]
fn each_of_three_switches_changes_the_lamp() {
    let job = hallway(1);
    for setting in 0..8_u8 {
        let states = [("a", setting & 1), ("x1", setting >> 1 & 1), ("b", setting >> 2)];
        // Five 25 ft lengths of 12 AWG and the service are 0.281 Ω, before 240 Ω and the meter's 3 kΩ.
        let expected = if setting.count_ones() % 2 == 0 { "119.8 V" } else { "0.0 V" };
        assert_eq!(job.volts(&states, "l.hot", "l.neutral"), expected, "{states:?}");
    }
    assert_eq!(audit::hazards(&job.netlist, &job.wires).unwrap(), []);
}

#[test]
fn of_the_24_ways_to_land_a_four_way_the_8_that_keep_its_pairs_pass() {
    let mut passed = 0;
    for code in 0..256_usize {
        let order = [0, 2, 4, 6].map(|shift| code >> shift & 3);
        if (0..4).any(|screw| !order.contains(&screw)) {
            continue;
        }
        let job = hallway(1).land(&SCREWS, &order.map(|screw| SCREWS[screw]));
        if order[0] / 2 == order[1] / 2 {
            job.assert_works();
            passed += 1;
        } else {
            assert_eq!(job.verdict().outcome, Outcome::Trips, "{order:?}");
            assert_ne!(job.consequence(), Consequence::RunsNormally, "{order:?}");
        }
    }
    assert_eq!(passed, 8);
}

#[test]
fn a_missing_traveler_is_shown_where_the_swaps_put_it() {
    let turned = ["x1.out-2", "x1.out-1", "x1.in-1", "x1.in-2"];
    let mut job = hallway(1).pull("x1.out-2", "b.traveler-2").land(&SCREWS, &turned);
    let [missing] = job.verdict().missing[..] else { panic!("{:?}", job.verdict()) };
    assert!(missing.connects(job.at("x1.in-2"), job.at("b.traveler-2")) && missing.color == Color::Red);
    job.wires.push(missing);
    job.assert_works();
}

#[test]
fn eleven_switches_are_judged_with_every_four_way_turned_round() {
    let mut job = hallway(9);
    for n in 1..=9 {
        let [a, b, c, d] = ["in-1", "in-2", "out-1", "out-2"].map(|screw| format!("x{n}.{screw}"));
        job = job.land(&[&a, &b, &c, &d], &[&d, &c, &a, &b]);
    }
    job.assert_works();
    let broken = job.exchange("x5.in-2", "x5.out-1");
    assert_eq!(broken.verdict().outcome, Outcome::Trips);
    assert!(matches!(broken.consequence(), Consequence::SwitchWorksSometimes { .. }));
}

/// A duplex that feeds an outlet through its tabs.
fn feed_through() -> Job {
    let wires = "p.b1 d.hot-top black; p.neutral d.neutral-top white; \
                 d.hot-bottom o.hot black; d.neutral-bottom o.neutral white";
    Job::new("d.kind = 'duplex'\no.kind = 'outlet'", wires)
}

/// The top half is switched, and the bottom is always live.
fn half_switched(broken_tabs: &str) -> Job {
    let wires = "p.b1 s.common black; s.switched d.hot-top red; s.common d.hot-bottom black; \
                 p.neutral d.neutral-top white";
    Job::new(&format!("s.kind = 'switch'\nd = {{ kind = 'duplex', broken_tabs = {broken_tabs} }}"), wires)
}

/// Each half on its own leg, with its own neutral.
fn two_circuits() -> Job {
    let wires = "p.b1 d.hot-top black; p.b2 d.hot-bottom red; \
                 p.neutral d.neutral-top white; p.neutral d.neutral-bottom white";
    Job::new("d = { kind = 'duplex', broken_tabs = ['hot', 'neutral'] }", wires)
}

#[test]
fn a_tab_makes_two_screws_one_until_it_is_broken() {
    assert_eq!(feed_through().volts(&[], "o.hot", "o.neutral"), "120.0 V");
    let halves = |job: &Job| {
        ["top", "bottom"]
            .map(|half| job.volts(&[("s", 1)], &format!("d.hot-{half}"), &format!("d.neutral-{half}")))
    };
    assert_eq!(halves(&half_switched("['hot']")), ["0.0 V", "120.0 V"]);
    assert_eq!(halves(&half_switched("[]")), ["120.0 V", "120.0 V"]);
    assert_eq!(halves(&half_switched("['hot', 'neutral']")), ["0.0 V", "0.0 V"]);
    assert_eq!(two_circuits().volts(&[], "d.hot-top", "d.hot-bottom"), "240.0 V");
}

#[test]
fn either_screw_of_a_whole_tab_will_do() {
    // Four conductors and two grounds: the tabs are no joins of the student's.
    assert_eq!(feed_through().verdict().joins_needed, 6);
    feed_through().assert_works();
    feed_through().exchange("d.hot-top", "d.hot-bottom").assert_works();
    feed_through().land(&["d.neutral-top"], &["d.neutral-bottom"]).assert_works();
    feed_through().pull("d.hot-bottom", "o.hot").add("p.b1 o.hot black").assert_works();
    assert_eq!(feed_through().add("d.hot-top d.hot-bottom black").verdict().joins_made, 6);
    let reversed =
        feed_through().exchange("d.hot-top", "d.neutral-top").exchange("d.hot-bottom", "d.neutral-bottom");
    assert_eq!(reversed.verdict().outcome, Outcome::Trips);
    assert!(matches!(reversed.consequence(), Consequence::ReversedPolarity { .. }));
}

#[test]
fn either_half_may_be_the_switched_one() {
    let job = || half_switched("['hot']");
    job().assert_works();
    job().exchange("d.hot-top", "d.hot-bottom").assert_works();
    job().exchange("d.neutral-top", "d.neutral-bottom").assert_works();
    let bridged = job().add("d.hot-top d.hot-bottom black");
    assert_eq!(bridged.verdict().outcome, Outcome::Trips);
    assert!(matches!(bridged.consequence(), Consequence::SwitchDoesNothing { .. }));
    let half_fed = job().pull("s.common", "d.hot-bottom");
    assert_eq!(half_fed.verdict().outcome, Outcome::Incomplete);
    assert!(matches!(half_fed.consequence(), Consequence::LoadDead { .. }));
}

#[test]
fn halves_on_two_circuits_keep_their_own_neutrals() {
    two_circuits().assert_works();
    two_circuits().exchange("d.hot-top", "d.hot-bottom").assert_works();
    let shared =
        two_circuits().pull("p.neutral", "d.neutral-bottom").add("d.neutral-top d.neutral-bottom white");
    assert_eq!(Vec::from_iter(shared.verdict().wrong_wires().map(|it| it.1)), [Reason::BorrowedNeutral]);
    let shorted = two_circuits().land(&["d.hot-bottom"], &["d.hot-top"]);
    assert_eq!(shorted.verdict().outcome, Outcome::Trips);
    assert!(matches!(shorted.consequence(), Consequence::DeadShort { .. }));
}
