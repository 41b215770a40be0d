//! Random edits, with the power thrown on and the inspector called in between.

use content::sandbox::{Design, drawer};
use content::wall::Wall;
use content::{Kind, TerminalName};
use fastrand::Rng;
use tradebench_game::Workbench;
use tradebench_game::lab::{LabAction, Spot};
use tradebench_game::live::{CircuitAction, Control};
use tradebench_game::sandbox::{self, Edit, Piece, Reveal, SPOOLS, SandboxAction};

use crate::{Bench, read};

/// Then everything is undone, and the monkey starts on a new board or wall.
const EDITS_A_BOARD: usize = 400;

fn pick<T>(random: &mut Rng, all: impl IntoIterator<Item = T>) -> Option<T> {
    random.choice(Vec::from_iter(all))
}

fn any_piece(random: &mut Rng, design: &Design) -> Option<Piece> {
    match (design, random.bool()) {
        (Design::Loose(circuit), true) => pick(random, 0..circuit.wires.len()).map(Piece::Wire),
        (Design::Loose(circuit), false) => pick(random, circuit.devices.keys().cloned()).map(Piece::Device),
        (Design::Wall(wall), true) => pick(random, wall.cables.keys().cloned()).map(Piece::Cable),
        (Design::Wall(wall), false) => pick(random, wall.enclosures()).map(Piece::Box),
    }
}

fn work_in_a_box(bench: &mut Bench, random: &mut Rng, wall: &Wall) -> Option<()> {
    let place = pick(random, wall.enclosures())?;
    let ends = Vec::from_iter(wall.ends_in(&place).iter().map(|end| end.name()));
    let (end, other) = (pick(random, &ends)?.clone(), pick(random, &ends)?.clone());
    let screw = pick(random, wall.screws_in(&place)).map_or(Spot::Connector(0), Spot::Screw);
    bench.act(LabAction::OpenBox(place));
    bench.act(match random.u8(..8) {
        0 => LabAction::TakeOff(end),
        1 => LabAction::Cap(end),
        2 => LabAction::Tape(end),
        3 => LabAction::Join(Spot::Connector(random.usize(..3)), screw),
        4 | 5 => LabAction::Join(Spot::End(end), Spot::End(other)),
        _ => LabAction::Join(Spot::End(end), screw),
    });
    bench.act(LabAction::CloseBox);
    Some(())
}

fn edit(bench: &mut Bench, random: &mut Rng, kinds: &[Kind]) -> Option<()> {
    let design = bench.sandbox().design().clone();
    match (random.u8(..100), &design) {
        (0..14, _) => bench.act(Edit::Add(pick(random, kinds)?.clone())),
        (14..20, _) => bench.act(Edit::Delete(any_piece(random, &design)?)),
        (20..32, _) => {
            bench.act(SandboxAction::Select(any_piece(random, &design)?));
            let choice = pick(random, bench.sandbox().choices())?;
            bench.act(choice.edit);
        }
        (32..37, _) => bench.act(SandboxAction::Undo),
        (37..40, _) => bench.act(SandboxAction::Redo),
        (40..48, Design::Loose(circuit)) => {
            let to = [(); 2].map(|()| f64::from(random.i32(-300..1500)));
            bench.act(Edit::Move(pick(random, circuit.devices.keys())?.clone(), to));
        }
        (_, Design::Loose(circuit)) => {
            let mut screw = || {
                let (name, device) = pick(random, &circuit.devices)?;
                Some(TerminalName::new(name, &pick(random, device.terminals())?.name))
            };
            bench.act(CircuitAction::Connect(screw()?, screw()?));
        }
        (40..44, Design::Wall(wall)) => {
            bench.act(Edit::Shift(pick(random, wall.enclosures())?, random.usize(..8)))
        }
        (44..56, Design::Wall(wall)) => {
            let (from, to) = (pick(random, wall.enclosures())?, pick(random, wall.enclosures())?);
            bench.act(Edit::RunCable(from, to, pick(random, SPOOLS)?));
        }
        (_, Design::Wall(wall)) => work_in_a_box(bench, random, wall)?,
    }
    Some(())
}

fn try_it_out(bench: &mut Bench, random: &mut Rng) {
    let design = bench.sandbox().design().clone();
    let text = design.to_toml().unwrap();
    assert_eq!(read(&text), design, "{text}");
    bench.act(CircuitAction::Flip);
    for reveal in [Reveal::Live, Reveal::Drop] {
        let device = pick(random, design.devices().keys()).unwrap().clone();
        bench.act(CircuitAction::Operate(device, Control::Toggle));
        bench.act(SandboxAction::Reveal(reveal));
        bench.sandbox().revealed().unwrap_or_else(|cause| panic!("{cause}\n{text}"));
    }
    for _ in 0..2 {
        if bench.sandbox().live().breaker() != tradebench_game::live::Breaker::Off {
            bench.act(CircuitAction::Flip);
        }
    }
    if random.u8(..10) == 0 {
        bench.act(SandboxAction::CallInspector);
    }
}

fn monkey(edits: usize) {
    let (mut random, kinds) = (Rng::with_seed(23), drawer(&[]));
    for board in 0..edits / EDITS_A_BOARD {
        let empty = if board % 2 == 0 { sandbox::empty_board() } else { sandbox::empty_wall() };
        let (mut bench, mut made) = (Bench::with(empty.clone()), 0);
        while made < EDITS_A_BOARD {
            made += usize::from(edit(&mut bench, &mut random, &kinds).is_some());
            if random.u8(..40) == 0 {
                try_it_out(&mut bench, &mut random);
            }
        }
        for _ in 0..EDITS_A_BOARD {
            bench.act(SandboxAction::Undo);
        }
        assert!(!bench.sandbox().can_undo() && bench.sandbox().can_redo(), "board {board}");
        assert_eq!(*bench.sandbox().design(), empty, "board {board}");
    }
}

#[test]
fn random_edits_are_all_undone() {
    monkey(2_400);
}

#[test]
#[ignore = "takes minutes in a debug build"]
fn a_hundred_thousand_random_edits_are_all_undone() {
    monkey(100_000);
}
