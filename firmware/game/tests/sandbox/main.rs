//! The Sandbox: its edits, what it reveals, and the jobs that are made in it. Figures are worked by hand.

#[path = "../built_in/mod.rs"]
mod built_in;
mod monkey;

use std::time::Duration;

use content::sandbox::{Design, MOST_PARTS, drawer};
use content::source::{parse_design, parse_job};
use content::{Activity, CircuitFile, Kind};
use tradebench_game::live::CircuitAction;
use tradebench_game::sandbox::{self, Edit, Piece, Reveal, Sandbox, SandboxAction, jobs};
use tradebench_game::{Action, Event, Run, Setup, Workbench};

use crate::built_in::PACK;

/// A 12 Ω heater at the end of 100 ft of 14 AWG.
const HEATER: &str = r#"
wires = [
    { from = "panel.b1", to = "r1.hot", color = "black", awg = 14, feet = 100 },
    { from = "r1.neutral", to = "panel.neutral", color = "white", awg = 14, feet = 100 },
    { from = "r1.ground", to = "panel.ground", color = "green", awg = 14, feet = 100 },
]
[devices]
panel = { kind = "panel", breakers = [{ id = "b1", amps = 15 }] }
r1 = { kind = "outlet", load_ohms = 12 }
"#;

fn read(text: &str) -> Design {
    parse_design("test".as_ref(), text, &[]).unwrap_or_else(|problems| panic!("{problems}\n{text}"))
}

struct Bench {
    run: Run,
    now: Duration,
}

impl Bench {
    fn with(design: Design) -> Self {
        let setup = Setup { start_in: Some(0), ..Setup::default() };
        Self { run: Run::new(sandbox::level(design), setup, Duration::ZERO).unwrap(), now: Duration::ZERO }
    }

    fn sandbox(&self) -> &Sandbox {
        self.run.play().sandbox().unwrap()
    }

    fn act(&mut self, action: impl Into<Action>) {
        self.now += Duration::from_millis(700);
        self.run.update(self.now, Event::Play(action.into()));
    }

    fn notice(&self) -> &'static str {
        self.sandbox().notice().map_or("", |notice| notice.text.code)
    }

    fn revealed(&mut self, reveal: Reveal) -> Vec<(usize, f64)> {
        self.act(SandboxAction::Reveal(reveal));
        self.sandbox().revealed().unwrap().wires
    }
}

#[test]
fn every_kind_in_the_drawer_goes_on_the_board_and_is_kept() {
    let kinds = drawer(&[]);
    assert_eq!(kinds.len(), Kind::built_in().len());
    let three_phase = r#"wires = []
        devices.panel = { kind = "panel", supply = "208y120", breakers = [{ id = "b1", amps = 20, poles = 3 }] }"#;
    for kind in kinds.iter().filter(|kind| kind.supply.is_none()) {
        let mut bench = Bench::with(read(three_phase));
        bench.act(Edit::Add(kind.clone()));
        let design = bench.sandbox().design();
        assert_eq!(design.devices().len(), 2, "{}: {}", kind.name(), bench.notice());
        assert_eq!(read(&design.to_toml().unwrap()), *design);
    }
}

#[test]
fn a_full_board_says_so_and_a_live_one_cannot_be_changed() {
    let (mut bench, switch) = (Bench::with(sandbox::empty_board()), drawer(&[]).remove(0));
    bench.act(CircuitAction::Flip);
    bench.act(Edit::Add(switch.clone()));
    assert_eq!(bench.notice(), "sandbox-switch-off-first");
    bench.act(CircuitAction::Flip);
    for _ in 0..MOST_PARTS {
        bench.act(Edit::Add(switch.clone()));
    }
    assert_eq!((bench.sandbox().design().devices().len(), bench.notice()), (16, "sandbox-too-many-parts"));
}

#[test]
fn the_views_show_what_is_live_what_flows_and_what_is_lost() {
    let mut bench = Bench::with(read(HEATER));
    assert_eq!(bench.revealed(Reveal::Live), []);
    bench.act(CircuitAction::Flip);
    let is_near = |found: &[(usize, f64)], wanted: &[(usize, f64)], within: f64| {
        found.len() == wanted.len()
            && found.iter().zip(wanted).all(|(a, b)| a.0 == b.0 && (a.1 - b.1).abs() < within)
    };
    let live = bench.revealed(Reveal::Live);
    assert!(is_near(&live, &[(0, 120.0)], 1.0), "{live:?}");
    // 14 AWG copper is 0.25 to 0.31 Ω in 100 ft, cold to hot: 120 / 12.56 = 9.55 A, and 2.7 V in each wire.
    let (current, drop) = (bench.revealed(Reveal::Current), bench.revealed(Reveal::Drop));
    assert!(is_near(&current, &[(0, 9.55), (1, 9.55)], 0.1), "{current:?}");
    assert!(is_near(&drop, &[(0, 2.7), (1, 2.7)], 0.3), "{drop:?}");
}

#[test]
fn the_inspector_tags_a_missing_ground_and_no_job_is_made_of_it() {
    let mut bench = Bench::with(read(HEATER));
    bench.act(SandboxAction::CallInspector);
    assert_eq!(bench.notice(), "sandbox-passed");
    bench.act(Edit::Delete(Piece::Wire(2)));
    bench.act(SandboxAction::CallInspector);
    assert_eq!(bench.sandbox().tags().len(), 1);
    let offer = jobs::offer(bench.sandbox().design());
    assert!(offer.build.is_err() && offer.trouble.is_err());
}

#[test]
fn a_job_is_kept_as_a_level_file() {
    let lab = PACK.level(&"lab-03".into()).unwrap();
    let Activity::Lab(job) = &lab.phases[0].activity else { panic!("lab-03 has no wall") };
    for design in [read(HEATER), Design::Wall(job.walls[0].clone())] {
        let offer = jobs::offer(&design);
        for level in [offer.build.unwrap(), offer.trouble.unwrap().with(&[0])] {
            assert_eq!(parse_job(&level.to_toml().unwrap(), &[]), Some(level));
        }
    }
}

#[test]
fn every_built_in_circuit_and_wall_opens() {
    for level in &PACK.levels {
        for phase in &level.phases {
            let designs = match &phase.activity {
                Activity::Circuit(it) => {
                    vec![Design::Loose(CircuitFile { devices: it.devices.clone(), wires: it.wires.clone() })]
                }
                Activity::Controls(_) => {
                    let mut run = Run::new(
                        level.clone(),
                        Setup { start_in: Some(0), ..Setup::default() },
                        Duration::ZERO,
                    )
                    .unwrap();
                    let mut now = Duration::ZERO;
                    while let (Some(event), true) =
                        (run.next_move(), run.results().is_empty() && now.as_secs() < 2000)
                    {
                        now += Duration::from_secs(1);
                        run.update(now, event);
                    }
                    let controls = run.play().controls().unwrap();
                    let wires = controls.wires().iter().map(|it| it.wire.clone()).collect();
                    vec![Design::Loose(CircuitFile { devices: controls.challenge().devices.clone(), wires })]
                }
                Activity::Lab(job) => job.walls.iter().cloned().map(Design::Wall).collect(),
                _ => Vec::new(),
            };
            for design in designs {
                let text = design.to_toml().unwrap();
                let design =
                    parse_design(level.id.as_str().as_ref(), &text, &[]).unwrap_or_else(|it| panic!("{it}"));
                Bench::with(design).act(CircuitAction::Flip);
            }
        }
    }
}
