//! What a finger can mean, and where each such thing is.

use content::{DeviceName, TerminalName};
use kurbo::{Point, Rect};

use super::{ControlsCanvas, REMARK_HEIGHT};

/// How far from a screw a finger may land.
const REACH: f64 = 28.0;
const FINGER: f64 = 44.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Screw(TerminalName),
    /// A terminal, where the ladder shows it.
    Point(TerminalName),
    /// The part of a switch, a button or an overload that is worked by hand.
    Operator(DeviceName),
    /// Any other device, or the name of any device on the ladder.
    Body(DeviceName),
}

impl Target {
    pub fn device(&self) -> &DeviceName {
        match self {
            Self::Screw(name) | Self::Point(name) => &name.device,
            Self::Operator(device) | Self::Body(device) => device,
        }
    }
}

impl ControlsCanvas {
    /// Whatever is touched anywhere within an area. The ladder's switches work only while it is alone.
    fn areas(&self) -> Vec<(Target, Rect)> {
        let name = |device: usize| self.job.devices.keys()[device].clone();
        let is_input = |device: usize| self.job.devices[device].kind.is_input();
        let mut faces = Vec::from_iter(self.tiles().map(|tile| (tile.device, tile.area)));
        faces.extend(self.board.iter().flat_map(|board| &board.devices).map(|it| (it.device, it.face)));
        let mut names = Vec::new();
        match (&self.sheet, &self.board) {
            (Some(sheet), None) => {
                let switches = self.job.ladder.parts.iter().filter(|part| is_input(part.device));
                faces.extend(switches.map(|part| (part.device, sheet.symbol_area(part))));
            }
            (Some(sheet), Some(_)) if self.is_close_up() => names = sheet.names(&self.job),
            (_, _) => {}
        }
        let face = |(device, area)| {
            (if is_input(device) { Target::Operator(name(device)) } else { Target::Body(name(device)) }, area)
        };
        let names = names.into_iter().map(|(device, area)| (Target::Body(name(device)), area));
        faces.into_iter().map(face).chain(names).collect()
    }

    pub fn target_at(&self, at: Point) -> Option<Target> {
        if at.y > self.surface.size.height - REMARK_HEIGHT {
            return None;
        }
        if let Some((target, _)) = self.areas().into_iter().find(|(_, area)| area.contains(at)) {
            return Some(target);
        }
        if let Some(sheet) = self.sheet.as_ref().filter(|sheet| sheet.area.contains(at)) {
            return nearest(sheet.points.iter().map(|(name, point)| (name, *point)), at).map(Target::Point);
        }
        nearest(self.board.as_ref()?.screws().map(|screw| (&screw.name, screw.at)), at).map(Target::Screw)
    }

    /// Everything that can be touched, once, each with an area in whose middle a tap finds it.
    pub fn targets(&self) -> Vec<(Target, Rect)> {
        let areas = self.areas().into_iter().map(|(target, area)| (target, area.center()));
        let screws = self.board.iter().flat_map(|board| board.screws());
        let points = self.sheet.iter().flat_map(|sheet| &sheet.points);
        let mut targets: Vec<(Target, Rect)> = Vec::new();
        for (target, at) in areas
            .chain(screws.map(|screw| (Target::Screw(screw.name.clone()), screw.at)))
            .chain(points.map(|(name, at)| (Target::Point(name.clone()), *at)))
        {
            if targets.iter().all(|(known, _)| *known != target) {
                targets.push((target, Rect::from_center_size(at, (FINGER, FINGER))));
            }
        }
        targets
    }
}

fn nearest<'a>(spots: impl Iterator<Item = (&'a TerminalName, Point)>, at: Point) -> Option<TerminalName> {
    let distances = spots.map(|(name, spot)| (name, spot.distance(at)));
    distances
        .filter(|&(_, distance)| distance <= REACH)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(name, _)| name.clone())
}
