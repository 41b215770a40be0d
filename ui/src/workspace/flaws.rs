//! Finds what would make a level's finished wiring hard to read.

use content::{Problem, Screw};
use kurbo::Rect;

use super::Canvas;
use super::camera::READABLE_ZOOM;
use super::landing::Connector;
use super::layout::{Part, Seat};
use super::route::{BERTH, Route};
use super::router;

const ROOM_FOR_WIRES: f64 = 110.0;

impl Canvas {
    /// One line for each flaw in the layout, with the blueprint wired.
    pub fn flaws(&self) -> Vec<String> {
        self.overlaps().into_iter().chain(self.blemishes()).map(|flaw| flaw.cause).collect()
    }

    /// Devices that hide each other. Paths start below the circuit's table.
    pub fn overlaps(&self) -> Vec<Problem> {
        let (parts, size) = (&self.layout.parts, self.camera.lettering_size());
        let areas = |part: &Part| [part.body, part.tag_area(size)];
        let mut overlaps = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            for other in &parts[..index] {
                let cause = if part.body.overlaps(other.body) {
                    let clear = other.body.x1 + ROOM_FOR_WIRES;
                    format!("`{}` overlaps `{}`; move it, say to x = {clear:.0}", part.name, other.name)
                } else if areas(part).iter().any(|a| areas(other).iter().any(|b| a.overlaps(*b))) {
                    let advice = "move them apart, or shorten the label";
                    format!("`{}` overlaps `{}` at a name tag; {advice}", part.name, other.name)
                } else {
                    continue;
                };
                overlaps.push(Problem { path: format!("devices/{}/at", part.name), cause });
            }
        }
        overlaps
    }

    /// What is untidy but can be played. Wires find their own way, so an author can only coax them.
    pub fn blemishes(&self) -> Vec<Problem> {
        let mut blemishes = Vec::new();
        if self.camera.lowest_zoom() < READABLE_ZOOM - 1e-6 {
            let cause = "the devices are spread too wide for their labels to be read; move them closer";
            blemishes.push(Problem { path: "devices".to_owned(), cause: cause.to_owned() });
        }
        for index in 0..self.router.planned.len() {
            blemishes.extend(self.flaws_of_wire(&self.router.planned, index).into_iter().map(|flaw| {
                Problem {
                    path: format!("wires/{index}"),
                    cause: format!("{flaw}; leave more room between the devices, or change their `facing`"),
                }
            }));
        }
        blemishes
    }

    /// One line for each flaw in the wires that are being shown, which need not be the blueprint's.
    pub fn flaws_on_show(&self) -> Vec<String> {
        let routes = &self.harness.routes;
        (0..routes.len()).flat_map(|index| self.flaws_of_wire(routes, index)).collect()
    }

    fn flaws_of_wire(&self, routes: &[Route], index: usize) -> Vec<String> {
        let (route, size, mut flaws) = (&routes[index], self.camera.lettering_size(), Vec::new());
        let title = |route: &Route| format!("the wire from {} to {}", route.look.from, route.look.to);
        let ends = [&route.look.from, &route.look.to];
        let enters = |area: Rect| route.points.iter().any(|&point| area.contains(point));
        for part in &self.layout.parts {
            let is_own = ends.iter().any(|end| end.device == part.name);
            let mut letters = part.letterings.iter().chain([&part.tag]);
            if letters.any(|it| enters(it.area(size).inflate(2.0, 0.0))) || (!is_own && enters(part.body)) {
                flaws.push(format!("runs over {}", part.name));
            }
        }
        let connectors = router::connectors(&self.layout, routes);
        for terminal in self.layout.terminals.iter().filter(|it| it.screw != Screw::TestPoint) {
            if !ends.contains(&&terminal.name) && route.distance(terminal.at) < BERTH {
                flaws.push(format!("touches {}", terminal.name));
            }
            let is_shared = |seat: &Seat| {
                routes[..index].iter().any(|other| other.ends_at(seat.at))
                    || connectors.iter().any(|connector| connector.screw == seat.at)
            };
            if terminal.screw != Screw::WireNut
                && terminal.seats.iter().any(|it| route.ends_at(it.at) && is_shared(it))
            {
                flaws.push(format!("shares a screw at {}", terminal.name));
            }
        }
        for connector in connectors.iter().filter(|connector| route.fouls(connector)) {
            flaws
                .push(format!("touches the connector at {}", self.layout.terminals[connector.terminal].name));
        }
        let is_cut_off =
            |it: &Connector| route.ends_at(it.mouth) && !self.camera.world.contains_rect(it.area());
        if connectors.iter().any(is_cut_off) {
            flaws.push("has a connector that runs off the board".to_owned());
        }
        let under = routes[..index].iter().filter(|other| route.lies_on(other));
        flaws.extend(under.map(|other| format!("lies on {}", title(other))));
        flaws.into_iter().map(|flaw| format!("{} {flaw}", title(route))).collect()
    }
}
