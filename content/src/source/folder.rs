//! A folder of sources: `pack.toml`, `levels/*.toml`, `devices/*.toml`, `art/GROUP/*.svg` and
//! `translations/LANGUAGE`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::text::{self, has_extension, is_named, stem};
use super::{Diagnostic, LanguageFolder, MAX_KINDS, Prose, SourceError, SourceFile, Sources, read_kind};
use crate::check::Checker;
use crate::kind::Key;
use crate::translation::{MAX_LANGUAGES, is_language_tag};
use crate::wall::MOST_WALLS;
use crate::{Activity, ArtLibrary, ArtName, ArtProblem, Kind, Level, Manifest, Pack, Problem, Variation};

/// All that could be read of a folder, right or wrong.
#[derive(Default)]
pub struct Folder {
    pub manifest: Option<SourceFile<Manifest>>,
    /// Each with its first set of numbers.
    pub levels: Vec<SourceFile<Level>>,
    /// The same files, read with each of their other sets.
    pub variations: Vec<SourceFile<Level>>,
    /// The kinds of device that it adds, of those whose files are sound.
    pub kinds: Vec<Kind>,
    faulty_kinds: Vec<Key>,
    /// False if a level file could not be understood at all, so that its id is unknown.
    pub has_every_level: bool,
    /// The folder's own pictures, over those that it may borrow.
    pub art: ArtLibrary,
    /// The file of each of its own pictures.
    pub pictures: BTreeMap<ArtName, PathBuf>,
    /// False if the guard refused a picture, and then none may be drawn.
    pub has_safe_art: bool,
    /// The texts of its levels and kinds.
    pub prose: Vec<Prose>,
    pub languages: Vec<LanguageFolder>,
    pub problems: Vec<Diagnostic>,
    /// Files that look like sources but are not read.
    pub warnings: Vec<Diagnostic>,
}

impl Folder {
    pub fn read(path: &Path, fallback_art: &ArtLibrary) -> Self {
        let mut folder = Self { has_every_level: true, ..Self::default() };
        let entries = folder.list(path);
        let entry = |name| entries.iter().find(|entry| is_named(entry, name));
        if folder.problems.is_empty()
            && ["levels", "devices", "art", "translations", "pack.toml"].map(entry) == [None; 5]
        {
            let cause =
                "there is no `levels` folder here; `tradebench content new` makes a pack to start from";
            folder.problems.push(Diagnostic::new(path, None, cause));
        }
        if let Some(file) = entry("pack.toml") {
            folder.manifest =
                SourceFile::read(file, &mut folder.problems, |checker, it: &mut Manifest| it.check(checker));
        }
        for file in entries.iter().filter(|it| has_extension(it, "toml") && !is_named(it, "pack.toml")) {
            if !is_named(file, "Cargo.toml") {
                folder.pass_over(file, "a level goes in the `levels` folder");
            }
        }
        for group in entry("art").map(|art| folder.list(art)).unwrap_or_default() {
            folder.read_pictures(&group);
        }
        folder.guard_art(path, fallback_art);
        for file in entry("devices").map(|devices| folder.list(devices)).unwrap_or_default() {
            folder.read_kind(&file);
        }
        for file in entry("levels").map(|levels| folder.list(levels)).unwrap_or_default() {
            folder.read_level(&file);
        }
        for language in entry("translations").map(|all| folder.list(all)).unwrap_or_default() {
            folder.read_language(language);
        }
        folder.lend_walls();
        folder.check_trouble_call_ids();
        folder
    }

    fn list(&mut self, path: &Path) -> Vec<PathBuf> {
        text::entries(path).map_err(|problem| self.problems.push(problem)).unwrap_or_default()
    }

    fn pass_over(&mut self, file: &Path, advice: &str) {
        self.warnings.push(Diagnostic::new(file, None, format!("this is not read; {advice}")));
    }

    fn read_language(&mut self, path: PathBuf) {
        let tag = stem(&path).to_lowercase().replace('_', "-");
        if !path.is_dir() || !is_language_tag(&tag) {
            return self.pass_over(
                &path,
                "a translation is a folder named by its language's tag, such as translations/es",
            );
        }
        let cause = if self.languages.iter().any(|other| other.tag == tag) {
            format!("another folder is also the language `{tag}`; put their files together")
        } else if self.languages.len() == MAX_LANGUAGES {
            format!("a pack may carry at most {MAX_LANGUAGES} languages; take some out")
        } else {
            let files = self.list(&path);
            return self.languages.push(LanguageFolder::read(tag, path, &files, &mut self.problems));
        };
        self.problems.push(Diagnostic::new(&path, None, cause));
    }

    fn read_pictures(&mut self, group: &Path) {
        const ADVICE: &str = "a picture is an SVG file in a folder of `art`, such as art/scenes/shop.svg";
        if !group.is_dir() {
            return self.pass_over(group, ADVICE);
        }
        for file in self.list(group) {
            if !has_extension(&file, "svg") {
                self.pass_over(&file, ADVICE);
                continue;
            }
            let name = ArtName::from(format!("{}/{}", stem(group), stem(&file)));
            if let Some(other) = self.pictures.get(&name) {
                let cause = format!("{} is also named `{name}`; rename one", other.display());
                self.problems.push(Diagnostic::new(&file, None, cause));
                continue;
            }
            match text::read(&file) {
                Ok(svg) => {
                    self.art.files.insert(name.clone(), svg.into());
                    self.pictures.insert(name, file);
                }
                Err(problem) => self.problems.push(problem),
            }
        }
    }

    fn guard_art(&mut self, path: &Path, fallback_art: &ArtLibrary) {
        let refused = self.art.guard(fallback_art);
        self.has_safe_art = refused.is_empty();
        for ArtProblem { name, line, cause } in refused {
            self.problems.push(match self.pictures.get(&name) {
                Some(file) => Diagnostic::new(file, line, cause),
                None => {
                    let cause = format!("with the parts here, in the built-in picture `{name}`, {cause}");
                    Diagnostic::new(&path.join("art"), None, cause)
                }
            });
        }
        let own = std::mem::replace(&mut self.art, fallback_art.clone());
        self.art.files.extend(own.files);
    }

    fn read_kind(&mut self, path: &Path) {
        if !has_extension(path, "toml") {
            return self
                .pass_over(path, "a kind is devices/NAME.toml, and its picture is art/devices/NAME.svg");
        }
        let name = Key::from(stem(path));
        let text = text::read(path).map_err(|problem| self.problems.push(problem)).ok();
        let tree = text.as_ref().and_then(|text| ::text::document::parse(text, &mut Vec::new()));
        self.prose.extend(tree.map(|(root, _)| Prose::of_kind(path, &root)));
        let Some(kind) = text.and_then(|text| read_kind(path, name.clone(), text, &mut self.problems)) else {
            return self.faulty_kinds.push(name);
        };
        // An unchanged copy, as in the folder of the built-in content itself.
        if kind.is_built_in() {
            return;
        }
        let cause = if self.kinds.iter().any(|other| other.name() == kind.name()) {
            format!("another file is also the kind `{name}`; rename one")
        } else if self.kinds.len() == MAX_KINDS {
            format!("a pack may add at most {MAX_KINDS} kinds; take some out")
        } else if self.art.picture(&format!("devices/{name}").into()).is_err() {
            format!("this kind has no picture; add art/devices/{name}.svg")
        } else {
            return self.kinds.push(kind);
        };
        self.problems.push(Diagnostic::new(path, Some(1), cause));
        self.faulty_kinds.push(name);
    }

    fn read_level(&mut self, path: &Path) {
        if !has_extension(path, "toml") {
            return self.pass_over(path, "the name of a level's file ends in .toml");
        }
        let check = |checker: &mut Checker, level: &mut Level| {
            level.bind_kinds(&self.kinds);
            checker.kinds = self.kinds.clone();
            checker.faulty_kinds = self.faulty_kinds.clone();
            checker.level(level, &self.art);
        };
        let mut sets = SourceFile::read_level(path, &mut self.problems, &mut self.prose, check).into_iter();
        let Some(file) = sets.next() else {
            self.has_every_level = false;
            return;
        };
        self.variations.extend(sets);
        if let Some(other) = self.levels.iter().find(|other| other.value.id == file.value.id) {
            let (id, other) = (&file.value.id, other.path.display());
            let cause = format!("another level has the id `{id}`; change it here or in {other}");
            self.problems.extend(file.locate(Problem::new("id", cause)));
        }
        self.levels.push(file);
    }

    /// Gives each lab job the walls of the jobs in its `walls_of`.
    fn lend_walls(&mut self) {
        let own_walls =
            |file: &SourceFile<Level>| Some((file.value.id.clone(), file.value.lab()?.walls.clone()));
        let lent: BTreeMap<_, _> = self.levels.iter().filter_map(own_walls).collect();
        for file in self.levels.iter_mut().chain(&mut self.variations) {
            let Some(Activity::Lab(job)) = file.value.phases.first_mut().map(|it| &mut it.activity) else {
                continue;
            };
            let mut causes = Vec::new();
            for id in std::mem::take(&mut job.walls_of) {
                match lent.get(&id).filter(|walls| !walls.is_empty()) {
                    Some(walls) => job.walls.extend(walls.iter().cloned()),
                    None => causes.push(format!("this folder has no lab job `{id}` with walls of its own")),
                }
            }
            if job.walls.len() > MOST_WALLS {
                causes.push(format!("that makes {} walls, and a job may have {MOST_WALLS}", job.walls.len()));
            }
            for cause in causes {
                self.problems.extend(file.locate(Problem::new("phases/0/lab/walls_of", cause)));
            }
        }
    }

    fn check_trouble_call_ids(&mut self) {
        let mut taken: BTreeSet<_> = self.levels.iter().map(|file| &file.value.id).collect();
        for file in &self.levels {
            let Some(call) = file.value.controls().and_then(|job| job.trouble_call.as_ref()) else {
                continue;
            };
            if !taken.insert(&call.id) {
                let cause = format!("another level has the id `{}`; give the trouble call its own", call.id);
                self.problems.extend(file.locate(Problem::new("phases/0/controls/trouble_call/id", cause)));
            }
        }
    }

    /// Fails if there is any problem.
    pub fn finish(mut self) -> Result<Sources, SourceError> {
        if !self.problems.is_empty() {
            return Err(SourceError::sorted(self.problems));
        }
        let mut levels = Vec::new();
        for SourceFile { path, value: level, .. } in self.levels {
            let others = self.variations.iter().filter(|other| other.path == path);
            let variations: Result<_, _> =
                others.map(|other| Variation::between(&level, &other.value)).collect();
            let variations =
                variations.map_err(|cause| SourceError(vec![Diagnostic::new(&path, None, cause)]))?;
            levels.extend(level.trouble_call());
            levels.push(Level { variations, ..level });
        }
        levels.sort_by(|a, b| a.id.cmp(&b.id));
        self.art.files.retain(|name, _| self.pictures.contains_key(name));
        let translations =
            self.languages.into_iter().map(|it| (it.tag.clone(), it.finish(&self.prose))).collect();
        Ok(Sources {
            manifest: self.manifest.map(|file| file.value),
            pack: Pack { levels, art: self.art, kinds: self.kinds, translations, ..Pack::default() },
        })
    }
}
