//! Keeps art from reading files, or taking unbounded memory or time. It follows every reference as
//! a renderer would, counting the work, and stops as soon as a limit is passed.

use std::collections::BTreeMap;
use std::fmt;

use super::markup::MOST_DEPTH;
use super::outline::{Element, Inherited, Kind, Outline};
use super::{ArtLibrary, ArtName, part_name};

/// In plain shapes.
const MOST_WORK: f64 = 20_000.0;
const LAYER_WORK: f64 = 40.0;
const DASH_WORK: f64 = 0.1;
const MOST_LAYERS: usize = 4;
const MOST_BYTES_WITH_PARTS: usize = 1 << 20;
/// The side of a pattern's tile, in pixels, when the picture covers a screen this wide.
const LARGEST_TILE: f64 = 4096.0;
const SCREEN: f64 = 1920.0;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct ArtProblem {
    pub name: ArtName,
    pub line: Option<usize>,
    pub cause: String,
}

impl fmt::Display for ArtProblem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(out, "art/{}.svg{line}: {}", self.name, self.cause)
    }
}

impl ArtLibrary {
    /// What is unsafe in these pictures when they lie over `beneath`, which is taken to be safe
    /// except where they replace its parts. With no problem, every picture of both may be drawn.
    pub fn guard(&self, beneath: &Self) -> Vec<ArtProblem> {
        let mut all = beneath.clone();
        all.files.extend(self.files.clone());
        let mut guard = Guard { all: &all, outlines: BTreeMap::new(), problems: Vec::new() };
        let replaces_parts =
            self.names().any(|it| it.as_str().starts_with("parts/") && beneath.files.contains_key(it));
        for name in if replaces_parts { all.names() } else { self.names() } {
            guard.picture(name);
        }
        guard.problems
    }
}

struct Guard<'a> {
    all: &'a ArtLibrary,
    /// None for a file that has been refused.
    outlines: BTreeMap<ArtName, Option<Outline>>,
    problems: Vec<ArtProblem>,
}

impl Guard<'_> {
    fn refuse(&mut self, name: &ArtName, offset: usize, cause: String) {
        let before = self.all.files[name].bytes().take(offset);
        let line = Some(before.filter(|&byte| byte == b'\n').count() + 1);
        self.problems.push(ArtProblem { name: name.clone(), line, cause });
    }

    fn open(&mut self, name: &ArtName) {
        const MOST_REPORTED: usize = 20;
        if !self.outlines.contains_key(name) {
            let outline = Outline::of(&self.all.files[name]).map_err(|refusals| {
                refusals.into_iter().take(MOST_REPORTED).for_each(|(at, cause)| self.refuse(name, at, cause));
            });
            self.outlines.insert(name.clone(), outline.ok());
        }
    }

    fn picture(&mut self, name: &ArtName) {
        self.open(name);
        let source = &self.all.files[name];
        let parts = match self.all.parts(source) {
            Ok(parts) => parts,
            Err((part, cause)) => {
                return self.refuse(name, source.find(&format!("#part-{part}")).unwrap_or(0), cause);
            }
        };
        if parts.iter().map(|(_, source)| source.len()).sum::<usize>() > MOST_BYTES_WITH_PARTS {
            return self.refuse(name, 0, "its parts come to over 1 MiB; use fewer".to_owned());
        }
        let files = parts.iter().map(|(part, _)| (Some(*part), part_name(part)));
        let files = Vec::from_iter([(None, name.clone())].into_iter().chain(files));
        for (_, name) in &files {
            self.open(name);
        }
        let files = files.iter().map(|(part, name)| Some((*part, self.outlines[name].as_ref()?)));
        let Some(files) = files.collect() else { return };
        let mut walk = Walk { files, trail: Vec::new(), work: 0.0, offset: 0 };
        if let Err(cause) = walk.all() {
            let offset = walk.offset;
            self.refuse(name, offset, cause);
        }
    }
}

/// A file of the walk, and an element of it.
type Spot = (usize, usize);

#[derive(Clone, Default)]
struct State<'a> {
    /// False among definitions, which are copied but not drawn.
    is_drawn: bool,
    zoom: f64,
    layers: usize,
    inherited: Inherited<'a>,
}

impl<'a> State<'a> {
    fn inherit(&mut self, from: &'a Element) {
        self.inherited.paints.extend(from.paints.iter().map(String::as_str));
        self.inherited.dashes_per_unit = self.inherited.dashes_per_unit.max(from.dashes_per_unit);
    }
}

struct Walk<'a> {
    /// The picture, and then each part with its name.
    files: Vec<(Option<&'a str>, &'a Outline)>,
    trail: Vec<Spot>,
    work: f64,
    /// How far the walk has come in the picture's own file.
    offset: usize,
}

impl<'a> Walk<'a> {
    fn element(&self, (file, index): Spot) -> &'a Element {
        &self.files[file].1.elements[index]
    }

    fn all(&mut self) -> Result<(), String> {
        let size = self.element((0, 0)).size.filter(|size| size.iter().all(|&side| side > 0.0));
        let [width, height] =
            size.ok_or("the picture has no size; give its <svg> a viewBox, width and height")?;
        self.visit((0, 0), State { is_drawn: true, zoom: SCREEN / width.min(height), ..State::default() })?;
        (1..self.files.len()).try_for_each(|file| self.visit((file, 0), State::default()))
    }

    fn visit(&mut self, spot: Spot, mut state: State<'a>) -> Result<(), String> {
        let element = self.element(spot);
        if spot.0 == 0 {
            self.offset = element.offset;
        }
        if self.trail.contains(&spot) {
            return Err("this draws itself, without end; take out the reference that loops".to_owned());
        }
        state.inherit(element);
        state.zoom *= element.zoom;
        self.charge(element, &mut state)?;
        self.trail.push(spot);
        if state.is_drawn || element.kind == Kind::Use {
            for id in &element.links {
                self.follow(id, &state)?;
            }
        }
        if state.is_drawn && element.kind == Kind::Shape {
            state.inherited.paints.iter().try_for_each(|id| self.follow(id, &state))?;
        }
        state.zoom *= element.inner_zoom;
        for &child in &element.children {
            let is_set_aside = matches!(self.element((spot.0, child)).kind, Kind::Definition | Kind::Pattern);
            self.visit(
                (spot.0, child),
                State { is_drawn: state.is_drawn && !is_set_aside, ..state.clone() },
            )?;
        }
        self.trail.pop();
        Ok(())
    }

    fn charge(&mut self, element: &Element, state: &mut State<'_>) -> Result<(), String> {
        self.work += element.weight;
        if state.is_drawn && (element.is_layer || element.kind == Kind::Pattern) {
            self.work += LAYER_WORK;
            state.layers += 1;
        }
        if state.is_drawn && element.kind == Kind::Shape && state.inherited.dashes_per_unit > 0.0 {
            self.work += element.reach * state.inherited.dashes_per_unit * DASH_WORK;
        }
        let fits = |size: [f64; 2]| size.iter().all(|side| side * state.zoom <= LARGEST_TILE);
        if state.is_drawn && element.kind == Kind::Pattern && !element.size.is_some_and(fits) {
            Err("this pattern's tile is too large as it is drawn; make it smaller".to_owned())
        } else if state.layers > MOST_LAYERS {
            Err(format!(
                "over {MOST_LAYERS} translucent, clipped or masked groups are inside one another; \
                 use fill-opacity on the shapes instead"
            ))
        } else if self.trail.len() > MOST_DEPTH {
            Err(format!("groups and references go over {MOST_DEPTH} deep; simplify the picture"))
        } else if self.work > MOST_WORK || self.work.is_nan() {
            Err("the picture is too much to draw, counting every copy and dash; simplify it".to_owned())
        } else {
            Ok(())
        }
    }

    /// Visits every element with this id, since renderers differ on which of several they take.
    fn follow(&mut self, id: &str, state: &State<'a>) -> Result<(), String> {
        let (mut spots, part) = (Vec::new(), id.strip_prefix("part-"));
        for (file, (name, outline)) in self.files.iter().enumerate() {
            if part.is_some() && *name == part {
                spots.push((file, 0));
            }
            spots.extend(outline.ids.get(id).into_iter().flatten().map(|&index| (file, index)));
        }
        for spot in spots {
            let mut state = state.clone();
            let target = self.element(spot);
            let is_used = self.trail.last().is_some_and(|&from| self.element(from).kind == Kind::Use);
            // A pattern, clip or mask inherits from where it is written, not from what it is put on.
            if matches!(target.kind, Kind::Definition | Kind::Pattern) {
                if !is_used || target.kind == Kind::Pattern {
                    state.inherited = Inherited::default();
                }
                let above = std::iter::successors(target.parent, |&it| self.element((spot.0, it)).parent);
                above.for_each(|index| state.inherit(self.element((spot.0, index))));
                state.inherit(self.element((0, 0)));
            }
            self.visit(spot, state)?;
        }
        Ok(())
    }
}
