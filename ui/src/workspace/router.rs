//! Lays all of a circuit's wires. The blueprint's are planned together, so that a finished job is tidy
//! in whatever order it was wired. Any other wire finds its way among those in place, and keeps its shape
//! until a connector comes or goes at its end, or in its path.

use content::Screw;
use kurbo::{Rect, Vec2};

use super::field::Field;
use super::landing::{self, Connector, Landing};
use super::layout::{Layout, Terminal};
use super::route::Route;
use super::scene::WireLook;
use super::shape;

/// How far from its ends a wire that is laid in haste may stray.
const DETOUR: f64 = 130.0;
const HASTE: u32 = 3;

pub struct Router {
    board: Rect,
    /// It looks only near a wire's ends, and takes the first fair way that it finds.
    is_hasty: bool,
    /// In the blueprint's order.
    pub planned: Vec<Route>,
}

impl Router {
    pub fn new(layout: &Layout, board: Rect, blueprint: &[WireLook]) -> Self {
        let (looks, screws) = with_screws(layout, blueprint);
        let mut ends = Vec::from_iter(screws.iter().map(|pair| pair.map(|screw| Landing::on(screw, 0))));
        landing::spread_over_bars(layout, &mut ends);
        landing::splice(&layout.terminals, &mut ends);
        let mut planned = unlaid(&looks, ends);
        let mut field = field(layout, board, &connectors(layout, &planned));
        let mut shortest_first = Vec::from_iter(0..planned.len());
        shortest_first.sort_by_key(|&index| span(layout, &planned[index]));
        // The early wires knew nothing of the later ones, so each gets a second try.
        for &index in shortest_first.iter().chain(&shortest_first) {
            lay(layout, &mut field, &mut planned[index]);
        }
        Self { board, is_hasty: false, planned }
    }

    /// For a board with no blueprint, whose every wire is laid under the student's finger.
    pub fn hasty(board: Rect) -> Self {
        Self { board, is_hasty: true, planned: Vec::new() }
    }

    /// Routes for `wires`, in their order. Those in `known` keep their shape if they can.
    pub fn route(&self, layout: &Layout, wires: &[WireLook], known: &[Route]) -> Vec<Route> {
        let (looks, screws) = with_screws(layout, wires);
        let find = |routes: &[Route]| {
            Vec::from_iter(looks.iter().map(|look| routes.iter().find_map(|route| route.reused_for(look))))
        };
        let (known, planned) = (find(known), find(&self.planned));
        let mut routes = unlaid(&looks, self.landings(layout, &screws, &known, &planned));
        let connectors = connectors(layout, &routes);
        let is_clear = |route: &Route| !connectors.iter().any(|connector| route.fouls(connector));
        for (route, known) in routes.iter_mut().zip(known) {
            if let Some(known) = known.filter(|known| known.ends == route.ends && is_clear(known)) {
                *route = known;
            }
        }
        for (index, planned) in planned.into_iter().enumerate() {
            if !routes[index].points.is_empty() {
                continue;
            }
            let is_free = |planned: &Route| !routes.iter().any(|other| planned.lies_on(other));
            let planned = planned.and_then(|planned| planned.carried_to(layout, routes[index].ends));
            if let Some(planned) = planned.filter(|planned| is_clear(planned) && is_free(planned)) {
                routes[index] = planned;
            }
        }
        if routes.iter().any(|route| route.points.is_empty()) {
            let ends = routes.iter().filter(|route| route.points.is_empty()).flat_map(|route| route.ends);
            let bodies = ends.map(|end| layout.parts[layout.terminals[end.terminal].part].body);
            let near = bodies.reduce(|a, b| a.union(b)).filter(|_| self.is_hasty);
            let area = near.map_or(self.board, |near| near.inflate(DETOUR, DETOUR).intersect(self.board));
            let mut field = field(layout, area, &connectors);
            field.haste = if self.is_hasty { HASTE } else { 1 };
            for route in &routes {
                field.lay(&route.points);
            }
            let mut unlaid = Vec::from_iter(routes.iter_mut().filter(|route| route.points.is_empty()));
            unlaid.sort_by_key(|route| span(layout, route));
            for route in unlaid {
                lay(layout, &mut field, route);
            }
        }
        routes
    }

    /// A wire stays in its hole. A new one takes the hole planned for it, or else one planned for none.
    fn landings(
        &self,
        layout: &Layout,
        screws: &[[usize; 2]],
        known: &[Option<Route>],
        planned: &[Option<Route>],
    ) -> Vec<[Landing; 2]> {
        let mut taken = Vec::from_iter(known.iter().flatten().flat_map(|route| route.ends));
        let mut ends = Vec::new();
        for (index, screws) in screws.iter().enumerate() {
            if let Some(known) = &known[index] {
                ends.push(known.ends);
                continue;
            }
            let new = [0, 1].map(|end| {
                let is_planned = |&seat: &usize| {
                    let mut landings = self.planned.iter().flat_map(|route| route.ends);
                    landings.any(|it| it.shares_seat(Landing::on(screws[end], seat)))
                };
                let mut seats = Vec::from_iter(0..layout.terminals[screws[end]].seats.len());
                seats.sort_by_key(is_planned);
                let own = planned[index].as_ref().map(|route| route.ends[end].seat);
                let own = own.filter(|&seat| seat < seats.len());
                landing::free_seat(screws[end], own.into_iter().chain(seats), &taken)
            });
            taken.extend(new);
            ends.push(new);
        }
        landing::splice(&layout.terminals, &mut ends);
        ends
    }
}

/// One for each seat that wires share.
pub fn connectors(layout: &Layout, routes: &[Route]) -> Vec<Connector> {
    let mut connectors: Vec<Connector> = Vec::new();
    for route in routes {
        for &end in route.ends.iter().filter(|end| end.is_spliced) {
            let connector = Connector::before(layout, end, route.look.color);
            if connectors.iter().all(|other| other.screw != connector.screw) {
                connectors.push(connector);
            }
        }
    }
    connectors
}

/// The wires whose terminals are on the board, and the screws of each.
fn with_screws<'a>(layout: &Layout, wires: &'a [WireLook]) -> (Vec<&'a WireLook>, Vec<[usize; 2]>) {
    wires.iter().filter_map(|look| Some((look, layout.ends(&look.from, &look.to)?))).unzip()
}

/// Routes that have no points yet.
fn unlaid(looks: &[&WireLook], ends: Vec<[Landing; 2]>) -> Vec<Route> {
    looks
        .iter()
        .zip(ends)
        .map(|(&look, ends)| Route { look: look.clone(), ends, points: Vec::new() })
        .collect()
}

/// Wires keep clear of a connector as they do of any terminal.
fn field(layout: &Layout, board: Rect, connectors: &[Connector]) -> Field {
    let mut obstacles = layout.clone();
    obstacles.terminals.extend(connectors.iter().map(|connector| Terminal {
        at: connector.center(),
        outward: Vec2::ZERO,
        screw: Screw::WireNut,
        ..layout.terminals[connector.terminal].clone()
    }));
    Field::new(&obstacles, board.inflate(-6.0, -6.0))
}

fn span(layout: &Layout, route: &Route) -> u32 {
    let [from, to] = route.ends.map(|end| layout.terminals[end.terminal].at);
    from.distance(to) as u32
}

fn lay(layout: &Layout, field: &mut Field, route: &mut Route) {
    field.lift(&route.points);
    route.points = shape::find(layout, field, &route.look, route.ends);
    field.lay(&route.points);
}
