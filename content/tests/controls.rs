//! Controls Lab's jobs: their ladders, and the mistakes in their files.

use std::fs;

use tempfile::TempDir;
use tradebench_content::controls::Ladder;
use tradebench_content::source::{SourceError, read_sources};
use tradebench_content::{ArtLibrary, Level};

const JOB: &str = include_str!("../levels/mc-04.toml");

fn read(text: &str) -> Result<Vec<Level>, SourceError> {
    let folder = TempDir::new().unwrap();
    for (name, text) in
        [("levels/job.toml", text), ("art/scenes/mc-saw.svg", include_str!("sample/art/parts/dot.svg"))]
    {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    Ok(read_sources(folder.path(), &ArtLibrary::default())?.pack.levels)
}

#[test]
fn a_rung_gives_the_drawing_and_the_numbered_wires() {
    let ladder = Ladder::of(read(JOB).unwrap()[0].controls().unwrap()).unwrap();
    let cells = Vec::from_iter(ladder.parts.iter().map(|it| (it.caption.as_str(), it.column, it.row)));
    assert_eq!(cells, [("STOP", 0, 0), ("START", 1, 0), ("M", 1, 1), ("M", 2, 0), ("OL", 3, 0)]);
    let wire = |([a, b], net): ([_; 2], Option<usize>)| {
        format!("{}: {a} {b}", net.and_then(Ladder::number).unwrap_or(0))
    };
    assert_eq!(
        Vec::from_iter(ladder.wires().into_iter().map(wire)),
        [
            "1: m.l1 stop.nc-1",
            "2: stop.nc-2 start.no-1",
            "2: start.no-1 m.no-1",
            "3: start.no-2 m.no-2",
            "3: m.no-2 m.a1",
            "4: m.a2 ol.nc-1",
            "0: m.l2 ol.nc-2"
        ]
    );
}

#[test]
fn a_jobs_trouble_call_is_a_level_of_its_own() {
    let levels = read(JOB).unwrap();
    let [job, call] = &levels[..] else { panic!("{} levels", levels.len()) };
    assert_eq!((call.id.as_str(), call.title.as_str()), ("mc-t04", "Table Saw Fault"));
    assert!(call.is_trouble_call() && call.is_listed() && !job.is_trouble_call());
    assert_eq!(call.controls().unwrap().opens_after.as_ref(), Some(&job.id));
}

#[test]
fn a_mistake_has_its_line_and_its_cause() {
    for (old, new, words) in [
        ("start.no |", "strat.no |", "there is no device `strat`; did you mean `start`?"),
        ("m.coil", "m.coyl", "`m` has no part `coyl`; did you mean `coil`?"),
        ("m.no)", "m.no", "a `(` that is never closed"),
        ("(start.no | m.no)", "(start.no | )", "a branch with nothing in it"),
        ("m.coil ol.nc", "m.coil stop.nc", "is in two places on the ladder"),
        (
            "{ start = \"pressed\" }",
            "{ start = \"presed\" }",
            "there is no state `presed`; did you mean `pressed`?",
        ),
        ("[\"stop\", \"ol\"]", "[\"stop\", \"m\"]", "`m` is not a button, a switch or an overload"),
        ("id = \"mc-t04\"", "id = \"mc-04\"", "another level has the id `mc-04`"),
        ("\"208y120\"", "\"208y\"", "write 208y120 or 480y277"),
        ("supply = \"208y120\", breakers", "breakers", "only a three-phase panel has a third leg"),
        ("\"OL\", amps = 10 }", "\"OL\" }", "a device of kind overload needs `amps`"),
    ] {
        assert!(JOB.contains(old), "{old}");
        let text = JOB.replacen(old, new, 1);
        let line = text.lines().zip(JOB.lines()).position(|(new, old)| new != old).unwrap() + 1;
        let error = read(&text).unwrap_err();
        assert!(
            error.0.iter().any(|it| it.line == Some(line) && it.cause.contains(words)),
            "{line}: {error}"
        );
    }
}

#[test]
fn a_mangled_job_never_panics() {
    let mut random = fastrand::Rng::with_seed(22);
    for _ in 0..200 {
        let mut words = Vec::from_iter(JOB.split_inclusive([' ', '"', '.', '(']));
        let [from, to] = [(); 2].map(|()| random.usize(..words.len()));
        words[to] = words[from];
        let _ = read(&words.concat());
    }
}
