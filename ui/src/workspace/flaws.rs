//! Finds what would make a level's finished wiring hard to read.

use content::Screw;
use kurbo::Rect;

use super::Canvas;
use super::camera::READABLE_ZOOM;
use super::route::Route;

impl Canvas {
    /// One line for each flaw in the layout, with the blueprint wired.
    pub fn flaws(&self) -> Vec<String> {
        let (parts, routes, size) = (&self.layout.parts, &self.router.planned, self.camera.lettering_size());
        let mut flaws = Vec::new();
        if self.camera.lowest_zoom() < READABLE_ZOOM - 1e-6 {
            flaws.push("the devices are spread too wide for their labels to be read".to_owned());
        }
        for (index, part) in parts.iter().enumerate() {
            let areas = |part: &super::layout::Part| [part.body, part.tag_area(size)];
            let meets = |other| areas(part).iter().any(|a| areas(other).iter().any(|b| a.overlaps(*b)));
            let crowded = parts[..index].iter().filter(|other| meets(other));
            flaws.extend(crowded.map(|other| format!("{} overlaps {}", part.name, other.name)));
        }
        let title = |route: &Route| format!("the wire from {} to {}", route.look.from, route.look.to);
        for (index, route) in routes.iter().enumerate() {
            let ends = [&route.look.from, &route.look.to];
            let enters = |area: Rect| route.points.iter().any(|&point| area.contains(point));
            for part in parts {
                let is_own = ends.iter().any(|end| end.device == part.name);
                let mut letters = part.letterings.iter().chain([&part.tag]);
                if letters.any(|it| enters(it.area(size).inflate(2.0, 0.0))) || (!is_own && enters(part.body))
                {
                    flaws.push(format!("{} runs over {}", title(route), part.name));
                }
            }
            let others = self
                .layout
                .terminals
                .iter()
                .filter(|it| it.screw != Screw::TestPoint && !ends.contains(&&it.name));
            let hidden = others.filter(|terminal| route.distance(terminal.at) < 14.0);
            flaws.extend(hidden.map(|terminal| format!("{} touches {}", title(route), terminal.name)));
            let under = routes[..index].iter().filter(|other| route.lies_on(other));
            flaws.extend(under.map(|other| format!("{} lies on {}", title(route), title(other))));
        }
        flaws
    }
}
