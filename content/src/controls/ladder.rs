//! A job's rungs, laid out on a grid. The drawing and the wires of the job's own answer both come from
//! this, so they cannot disagree.

use super::ControlsJob;
use super::rung::Run;
use crate::kind::face::LadderSymbol;
use crate::kind::{Key, Pair, Response};
use crate::{Device, Problem, TerminalName, suggest};

/// What fits on half of the smallest screen.
const MOST_COLUMNS: usize = 6;
const MOST_ROWS: usize = 6;

/// A *net* is what one wire number stands for. The rails are the first two.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder {
    /// As they are written.
    pub parts: Vec<Part>,
    pub lines: Vec<Line>,
    pub rails: Vec<TerminalName>,
    /// Its end at the source first.
    pub fuse: Option<[TerminalName; 2]>,
    pub columns: usize,
    pub rows: usize,
    nets: usize,
}

/// A contact, a coil or a load, in one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// Its device's place in the job.
    pub device: usize,
    pub caption: String,
    pub role: Role,
    /// Left, then right.
    pub ends: [TerminalName; 2],
    pub nets: [usize; 2],
    pub column: usize,
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Contact,
    Coil,
    /// By its place among its kind's loads.
    Load(usize),
}

/// Each end is a column's left edge, and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub net: usize,
    pub from: [usize; 2],
    pub to: [usize; 2],
}

impl Part {
    pub fn is_closed(&self, device: &Device, state: usize) -> bool {
        device.kind.is_closed(state, [&self.ends[0].terminal, &self.ends[1].terminal].map(String::as_str))
    }
}

impl Ladder {
    pub const LEFT: usize = 0;
    pub const RIGHT: usize = 1;

    /// A problem's path is within the job's table.
    pub fn of(job: &ControlsJob) -> Result<Self, Problem> {
        let in_rung = |index: usize| move |cause| Problem::new(format!("rungs/{index}"), cause);
        let mut rungs = Vec::new();
        for (index, text) in job.rungs.iter().enumerate() {
            rungs.push(Run::parse(text).map_err(in_rung(index))?);
        }
        let columns = rungs.iter().map(Run::columns).max().unwrap_or(0);
        let rows: usize = rungs.iter().map(Run::rows).sum();
        if columns > MOST_COLUMNS || rows > MOST_ROWS {
            let room = format!("there is room for {MOST_COLUMNS} by {MOST_ROWS}");
            return Err(Problem::new(
                "rungs",
                format!("the ladder is {columns} parts wide and {rows} high; {room}"),
            ));
        }
        let mut ladder =
            Self { rails: job.rails.to_vec(), fuse: fuse_of(job)?, columns, nets: 2, ..Self::default() };
        for (index, rung) in rungs.iter().enumerate() {
            ladder
                .place(job, rung, [0, columns], ladder.rows, [Self::LEFT, Self::RIGHT])
                .map_err(in_rung(index))?;
            ladder.rows += rung.rows();
        }
        ladder.number_in_reading_order();
        Ok(ladder)
    }

    fn number_in_reading_order(&mut self) {
        let mut order = vec![Self::LEFT, Self::RIGHT];
        for part in &self.parts {
            if !order.contains(&part.nets[1]) {
                order.push(part.nets[1]);
            }
        }
        let of_parts = self.parts.iter_mut().flat_map(|part| &mut part.nets);
        for net in of_parts.chain(self.lines.iter_mut().map(|line| &mut line.net)) {
            *net = order.iter().position(|old| old == net).unwrap_or(*net);
        }
    }

    pub fn net_count(&self) -> usize {
        self.nets
    }

    /// The left rail is wire 1. The right rail goes by its terminal's name.
    pub fn number(net: usize) -> Option<usize> {
        (net != Self::RIGHT).then_some(net.max(1))
    }

    /// In the order that a wire visits them.
    pub fn terminals_on(&self, net: usize) -> Vec<&TerminalName> {
        let mut terminals = match (net, &self.fuse) {
            (Self::LEFT, Some([_, fused])) => vec![fused],
            (Self::LEFT | Self::RIGHT, _) => vec![&self.rails[net]],
            _ => Vec::new(),
        };
        for (end, &on) in self.parts.iter().flat_map(|part| part.ends.iter().zip(&part.nets)) {
            if on == net && !terminals.contains(&end) {
                terminals.push(end);
            }
        }
        terminals
    }

    /// The ends of each wire, with its net. The one ahead of the fuse is on none.
    pub fn wires(&self) -> Vec<([TerminalName; 2], Option<usize>)> {
        let mut wires =
            Vec::from_iter(self.fuse.iter().map(|[line, _]| ([self.rails[0].clone(), line.clone()], None)));
        for net in [Self::LEFT].into_iter().chain(2..self.nets).chain([Self::RIGHT]) {
            for ends in self.terminals_on(net).windows(2) {
                wires.push(([ends[0].clone(), ends[1].clone()], Some(net)));
            }
        }
        wires
    }

    /// Stretches `run` across `span`. Contacts keep to the left, and loads to the right.
    fn place(
        &mut self,
        job: &ControlsJob,
        run: &Run,
        span: [usize; 2],
        row: usize,
        nets: [usize; 2],
    ) -> Result<(), String> {
        let [left, right] = span;
        match run {
            Run::Part(name) => {
                let mut part = Part { nets, row, ..find_part(job, name)? };
                for (end, net) in part.ends.iter().zip(nets) {
                    if (0..self.nets).any(|other| other != net && self.terminals_on(other).contains(&end)) {
                        return Err(format!("{end} is in two places on the ladder; use each contact once"));
                    }
                }
                let (column, slack) = match part.role {
                    Role::Contact => (left, Line { net: nets[1], from: [left + 1, row], to: [right, row] }),
                    Role::Coil | Role::Load(_) => {
                        (right - 1, Line { net: nets[0], from: [left, row], to: [right - 1, row] })
                    }
                };
                part.column = column;
                self.parts.push(part);
                if slack.from != slack.to {
                    self.lines.push(slack);
                }
            }
            Run::Series(runs) => {
                let is_load = |name: &str| find_part(job, name).is_ok_and(|part| part.role != Role::Contact);
                let stretched = runs.iter().position(|run| run.has_part(&is_load)).unwrap_or(runs.len() - 1);
                let (slack, mut from, mut net) = (right - left - run.columns(), left, nets[0]);
                for (index, run) in runs.iter().enumerate() {
                    let to = from + run.columns() + if index == stretched { slack } else { 0 };
                    let next = if index + 1 == runs.len() { nets[1] } else { self.new_net() };
                    self.place(job, run, [from, to], row, [net, next])?;
                    (from, net) = (to, next);
                }
            }
            Run::Parallel(runs) => {
                let (mut next, mut last) = (row, row);
                for run in runs {
                    self.place(job, run, span, next, nets)?;
                    (last, next) = (next, next + run.rows());
                }
                for (column, net) in span.into_iter().zip(nets) {
                    self.lines.push(Line { net, from: [column, row], to: [column, last] });
                }
            }
        }
        Ok(())
    }

    fn new_net(&mut self) -> usize {
        self.nets += 1;
        self.nets - 1
    }
}

fn fuse_of(job: &ControlsJob) -> Result<Option<[TerminalName; 2]>, Problem> {
    let Some(name) = &job.fuse else { return Ok(None) };
    let rating = job.devices.get(name).and_then(|device| device.kind.overcurrent.as_ref());
    match rating.filter(|it| it.acts_as == Response::Fuse).and_then(|it| it.senses.first()) {
        Some(ends) => Ok(Some(ends.each_ref().map(|end| TerminalName::new(name, end.as_str())))),
        None => Err(Problem::new("fuse", format!("`{name}` is not a fuse among the `devices`; name one"))),
    }
}

/// The name of each part that a device has, what it is, and its terminals. A contact between `no-1` and
/// `no-2` is `no`, and one between `r` and `g` is `r:g`.
pub fn parts_of(device: &Device) -> Vec<(String, Role, &Pair)> {
    let kind = &device.kind;
    let mut parts =
        Vec::from_iter(kind.coil.iter().map(|coil| ("coil".to_owned(), Role::Coil, &coil.across)));
    for (index, (name, load)) in kind.loads.iter().enumerate() {
        parts.push((name.to_string(), Role::Load(index), &load.across));
    }
    for pair @ [a, b] in kind.states.values().flat_map(|state| &state.closed) {
        let name = match (a.as_str().strip_suffix("-1"), b.as_str().strip_suffix("-2")) {
            (Some(stem), Some(same)) if stem == same => stem.to_owned(),
            _ => format!("{a}:{b}"),
        };
        if parts.iter().all(|(known, ..)| *known != name) {
            parts.push((name, Role::Contact, pair));
        }
    }
    parts
}

/// With no place on the ladder yet.
fn find_part(job: &ControlsJob, text: &str) -> Result<Part, String> {
    let (device, name) = text
        .split_once('.')
        .ok_or_else(|| format!("`{text}` is not a part; write device.part, such as start.no"))?;
    let Some((index, device, source)) = job.devices.get_full(&crate::DeviceName::from(device)) else {
        return Err(format!(
            "there is no device `{device}`; {}",
            suggest(device, job.devices.keys().map(|it| it.as_str()))
        ));
    };
    let (name, parts) = (Key::from(name), parts_of(source));
    let Some((_, role, pair)) = parts.iter().find(|(known, ..)| known == name.as_str()) else {
        if parts.is_empty() {
            return Err(format!("`{device}` has no contact, coil or load; take it off the ladder"));
        }
        return Err(format!(
            "`{device}` has no part `{name}`; {}",
            suggest(name.as_str(), parts.iter().map(|it| it.0.as_str()))
        ));
    };
    let title = source.title(device);
    let is_plain = *role == Role::Coil
        || parts.len() == 1
        || ["no", "nc"].contains(&name.as_str().trim_end_matches(char::is_numeric));
    let own = name.as_str().replace(':', "-").to_uppercase();
    let caption = match source.kind.face.ladder {
        _ if is_plain => title,
        LadderSymbol::Selector => own,
        _ => format!("{title} {own}"),
    };
    Ok(Part {
        device: index,
        caption,
        role: *role,
        ends: pair.each_ref().map(|end| TerminalName::new(device, end.as_str())),
        nets: [0; 2],
        column: 0,
        row: 0,
    })
}
