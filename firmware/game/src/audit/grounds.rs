//! Every device is grounded, except where the code lets a GFCI stand in on an old two-wire circuit.

use circuit::{Role, Side, Terminal, Wire};
use content::{Challenge, Problem};

use super::safety::device_path;
use crate::Netlist;

pub(super) fn ungrounded(challenge: &Challenge, netlist: &Netlist) -> Vec<Problem> {
    let blueprint = &netlist.circuit;
    let is_service = |it: &Terminal| blueprint.device(it.device).is_some_and(|it| it.supply.is_some());
    let mut problems = Vec::new();
    for &ground in blueprint.terminals().iter().filter(|it| it.pin.is(Role::Ground) && !is_service(it)) {
        let is_wired = blueprint.wires().iter().any(|wire: &Wire| wire.from == ground || wire.to == ground);
        if is_wired && circuit::role(blueprint, ground) == Role::Ground {
            continue;
        }
        // NEC 406.4(D)(2). A feeder has no such exception.
        let may_go_without = !is_wired && ground.pin.side() != Side::Bar;
        let has_gfci = circuit::has_gfci_protection(blueprint, ground.device);
        let otherwise = match (may_go_without, challenge.existing, has_gfci) {
            (true, true, true) => continue,
            (true, true, false) => ", or protect it with a GFCI",
            (true, false, true) => ", or write existing = true if this is an old two-wire circuit",
            (true, false, false) | (false, ..) => "",
        };
        let name = netlist.name(ground);
        let cause = format!("{name} is not grounded; run a green wire to it from the panel{otherwise}");
        problems.push(Problem::new(device_path(netlist, ground.device), cause));
    }
    problems
}
