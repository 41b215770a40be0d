//! Finds the ladder in a circuit's wires. Each contact, coil and load joins two nets, and these are merged in
//! series and in parallel until what lies between two rails is a list of rungs.

use content::controls::{ControlsJob, Role, parts_of};
use content::kind::{self, Side};
use content::{CircuitFile, DeviceName, TerminalName};
use disjoint::DisjointSet;

use crate::controls::is_fuse;

/// As the checks of a job allow.
const LONGEST_CHAIN: usize = 6;

/// The terminals that have a wire, and which of them the wires join.
struct Nets<'a> {
    terminals: Vec<&'a TerminalName>,
    sets: DisjointSet,
}

impl<'a> Nets<'a> {
    fn of(circuit: &'a CircuitFile) -> Self {
        let mut terminals = Vec::new();
        for end in circuit.wires.iter().flat_map(|wire| [&wire.from, &wire.to]) {
            if !terminals.contains(&end) {
                terminals.push(end);
            }
        }
        let mut nets = Self { sets: DisjointSet::with_len(terminals.len()), terminals };
        for wire in &circuit.wires {
            if let (Some(from), Some(to)) = (nets.at(&wire.from), nets.at(&wire.to)) {
                nets.sets.join(from, to);
            }
        }
        nets
    }

    fn at(&self, terminal: &TerminalName) -> Option<usize> {
        self.terminals.iter().position(|&it| it == terminal).map(|index| self.sets.root_of(index))
    }

    fn across(&self, device: &DeviceName, [a, b]: &kind::Pair) -> Option<[usize; 2]> {
        let at = |key: &kind::Key| self.at(&TerminalName::new(device, key.as_str()));
        Some([at(a)?, at(b)?])
    }

    fn on(&self, net: usize) -> impl Iterator<Item = &'a TerminalName> {
        self.terminals.iter().copied().filter(move |terminal| self.at(terminal) == Some(net))
    }
}

#[derive(Clone)]
enum Run {
    Part { name: String, role: Role, ends: [TerminalName; 2], is_backward: bool },
    Series(Vec<Run>),
    Parallel(Vec<Run>),
}

impl Run {
    fn reversed(self) -> Self {
        match self {
            Self::Part { name, role, ends, is_backward } => {
                Self::Part { name, role, ends, is_backward: !is_backward }
            }
            Self::Series(runs) => Self::Series(runs.into_iter().rev().map(Self::reversed).collect()),
            Self::Parallel(runs) => Self::Parallel(runs.into_iter().map(Self::reversed).collect()),
        }
    }

    fn parts(&self) -> Vec<(Role, &[TerminalName; 2], bool)> {
        match self {
            Self::Part { role, ends, is_backward, .. } => vec![(*role, ends, *is_backward)],
            Self::Series(runs) | Self::Parallel(runs) => runs.iter().flat_map(Self::parts).collect(),
        }
    }

    /// As a level's `rungs` has it.
    fn text(&self) -> String {
        match self {
            Self::Part { name, .. } => name.clone(),
            Self::Series(runs) => Vec::from_iter(runs.iter().map(Self::text)).join(" "),
            Self::Parallel(runs) => format!("({})", Vec::from_iter(runs.iter().map(Self::text)).join(" | ")),
        }
    }

    fn beside(self, other: Self) -> Self {
        let branches = |run| if let Self::Parallel(runs) = run { runs } else { vec![run] };
        Self::Parallel([branches(self), branches(other)].concat())
    }
}

/// A run from its first net to its second.
#[derive(Clone)]
struct Branch {
    nets: [usize; 2],
    run: Run,
}

impl Branch {
    fn starting_at(self, net: usize) -> Self {
        let Self { nets: [first, second], run } = self;
        if first == net {
            Self { nets: [first, second], run }
        } else {
            Self { nets: [second, first], run: run.reversed() }
        }
    }
}

/// Where a ladder could be fed from.
struct Feed {
    /// The left rail's is ahead of any fuse.
    sources: [usize; 2],
    /// With the net beyond it.
    fuse: Option<(DeviceName, usize)>,
}

/// With no rules yet. None unless every coil is on the ladder.
pub(super) fn job_of(circuit: &CircuitFile) -> Option<ControlsJob> {
    let nets = Nets::of(circuit);
    let branches = branches(circuit, &nets);
    let ladders = feeds(circuit, &nets).into_iter().map(|feed| {
        let left = feed.fuse.as_ref().map_or(feed.sources[0], |fuse| fuse.1);
        (rungs(branches.clone(), [left, feed.sources[1]]), feed)
    });
    let count = |rungs: &[Run], is_counted: fn(Role, bool) -> bool| {
        rungs
            .iter()
            .flat_map(Run::parts)
            .filter(|&(role, _, is_backward)| is_counted(role, is_backward))
            .count()
    };
    let coils = |rungs: &[Run]| count(rungs, |role, _| role == Role::Coil);
    let (rungs, feed) = ladders.max_by_key(|(rungs, feed)| {
        let is_right_grounded = nets
            .on(feed.sources[1])
            .any(|it| role_of(circuit, it) != Some(kind::Role::Hot) && !is_breaker(circuit, it));
        let starts_with_a_contact = rungs.iter().filter(|rung| rung.parts()[0].0 == Role::Contact).count();
        let loads = count(rungs, |role, _| role != Role::Contact);
        (
            coils(rungs),
            loads,
            is_right_grounded,
            count(rungs, |_, is_backward| !is_backward),
            starts_with_a_contact,
        )
    })?;
    if rungs.is_empty()
        || coils(&rungs) < circuit.devices.values().filter(|it| it.kind.coil.is_some()).count()
    {
        return None;
    }
    let fuse = feed.fuse.map(|(name, _)| name);
    let on_ladder = Vec::from_iter(rungs.iter().flat_map(Run::parts).flat_map(|(_, ends, _)| ends));
    let others = |net| {
        let others = nets.on(net).filter(|it| !on_ladder.contains(it) && Some(&it.device) != fuse.as_ref());
        let mut others = Vec::from_iter(others.cloned());
        // A breaker's screw holds one wire, so it must be at the end of its chain.
        others.sort_by_key(|it| !is_breaker(circuit, it) && !is_bar(circuit, it));
        others.into_iter().partition::<Vec<_>, _>(|it| role_of(circuit, it) == Some(kind::Role::Ground))
    };
    let [left, right] = feed.sources.map(|net| others(net).1.pop());
    let mut job = ControlsJob::bare(circuit.devices.clone(), [left?, right?]);
    for net in (0..nets.terminals.len()).filter(|&index| nets.sets.root_of(index) == index) {
        let (grounds, mut live) = others(net);
        if let (Some(bar), false) = (grounds.first(), live.is_empty()) {
            live.insert(0, bar.clone());
        }
        job.wired.extend(chains(&grounds).chain(chains(&live)));
    }
    job.rungs = rungs.iter().map(Run::text).collect();
    job.fuse = fuse;
    Some(job)
}

fn chains(terminals: &[TerminalName]) -> impl Iterator<Item = Vec<TerminalName>> {
    let starts = (0..terminals.len().saturating_sub(1)).step_by(LONGEST_CHAIN - 1);
    starts.map(|start| terminals[start..terminals.len().min(start + LONGEST_CHAIN)].to_vec())
}

fn own_terminal<'a>(circuit: &'a CircuitFile, name: &TerminalName) -> Option<&'a kind::Terminal> {
    circuit.devices.get(&name.device)?.kind.terminals.get(name.terminal.as_str())
}

fn role_of(circuit: &CircuitFile, name: &TerminalName) -> Option<kind::Role> {
    own_terminal(circuit, name).map(|terminal| terminal.role)
}

fn is_bar(circuit: &CircuitFile, name: &TerminalName) -> bool {
    own_terminal(circuit, name).is_some_and(|terminal| terminal.side == Side::Bar)
}

fn is_breaker(circuit: &CircuitFile, name: &TerminalName) -> bool {
    own_terminal(circuit, name).is_none()
        && circuit.devices.get(&name.device).is_some_and(|it| !it.breakers.is_empty())
}

/// Every part that has a wire at both ends, but for fuses and the contacts that switch a motor's own leads.
fn branches(circuit: &CircuitFile, nets: &Nets<'_>) -> Vec<Branch> {
    let mut motor_side = Vec::new();
    for (name, device) in &circuit.devices {
        let leads = device.kind.motor.iter().flat_map(|motor| &motor.leads);
        motor_side.extend(leads.filter_map(|lead| nets.at(&TerminalName::new(name, lead.as_str()))));
    }
    for (name, device) in &circuit.devices {
        let heaters = device.links().filter_map(|link| nets.across(name, &link.joins));
        let in_line = Vec::from_iter(heaters.filter(|ends| ends.iter().any(|net| motor_side.contains(net))));
        motor_side.extend(in_line.into_iter().flatten());
    }
    let mut branches = Vec::new();
    for (device, source) in circuit.devices.iter().filter(|(_, source)| !is_fuse(source)) {
        for (part, role, pair) in parts_of(source) {
            let Some(across) = nets.across(device, pair) else { continue };
            if across.iter().all(|net| !motor_side.contains(net)) {
                let ends = pair.each_ref().map(|end| TerminalName::new(device, end.as_str()));
                let run = Run::Part { name: format!("{device}.{part}"), role, ends, is_backward: false };
                branches.push(Branch { nets: across, run });
            }
        }
    }
    branches
}

/// Each secondary and each two of the panel's lines, either way round, and through any fuse on the left.
fn feeds(circuit: &CircuitFile, nets: &Nets<'_>) -> Vec<Feed> {
    let is_line = |it: &TerminalName| {
        is_breaker(circuit, it) || (is_bar(circuit, it) && role_of(circuit, it) == Some(kind::Role::Neutral))
    };
    let lines = Vec::from_iter(nets.terminals.iter().filter(|it| is_line(it)).filter_map(|it| nets.at(it)));
    let mut pairs =
        Vec::from_iter(lines.iter().flat_map(|&left| lines.iter().map(move |&right| [left, right])));
    for (name, device) in &circuit.devices {
        if let Some([a, b]) = device.kind.windings.get(1).and_then(|it| nets.across(name, &it.across)) {
            pairs.extend([[a, b], [b, a]]);
        }
    }
    let mut feeds = Vec::new();
    for sources in pairs.into_iter().filter(|[left, right]| left != right) {
        feeds.push(Feed { sources, fuse: None });
        for (name, device) in circuit.devices.iter().filter(|(_, device)| is_fuse(device)) {
            let ends =
                device.kind.overcurrent.iter().flat_map(|it| &it.senses).find_map(|it| nets.across(name, it));
            let beyond = ends
                .filter(|ends| ends.contains(&sources[0]))
                .and_then(|it| it.into_iter().find(|&net| net != sources[0]));
            feeds.extend(beyond.map(|beyond| Feed { sources, fuse: Some((name.clone(), beyond)) }));
        }
    }
    feeds
}

fn rungs(mut branches: Vec<Branch>, rails: [usize; 2]) -> Vec<Run> {
    let spans = |branch: &Branch, [a, b]: [usize; 2]| branch.nets == [a, b] || branch.nets == [b, a];
    loop {
        branches.retain(|branch| branch.nets[0] != branch.nets[1]);
        let touching =
            |net: usize| Vec::from_iter((0..branches.len()).filter(|&it| branches[it].nets.contains(&net)));
        let mut inner = branches.iter().flat_map(|branch| branch.nets).filter(|net| !rails.contains(net));
        let junction = inner.find(|&net| touching(net).len() <= 2).map(|net| (net, touching(net)));
        let twins = (0..branches.len()).filter(|&it| !spans(&branches[it], rails)).find_map(|first| {
            let second =
                (first + 1..branches.len()).find(|&it| spans(&branches[it], branches[first].nets))?;
            Some([first, second])
        });
        match (twins, junction) {
            (Some([first, second]), _) => {
                let (other, Branch { nets, run }) = (branches.remove(second), branches.remove(first));
                branches.insert(first, Branch { nets, run: run.beside(other.starting_at(nets[0]).run) });
            }
            (None, Some((net, ends))) => {
                let last = branches.remove(ends[ends.len() - 1]).starting_at(net);
                // With only one, it leads nowhere.
                if let [first, _] = ends[..] {
                    let Branch { nets: [_, start], run } = branches.remove(first).starting_at(net);
                    let run = Run::Series(vec![run.reversed(), last.run]);
                    branches.insert(first, Branch { nets: [start, last.nets[1]], run });
                }
            }
            (None, None) => break,
        }
    }
    let rungs = branches.into_iter().filter(|branch| spans(branch, rails));
    rungs.map(|branch| branch.starting_at(rails[0]).run).collect()
}
