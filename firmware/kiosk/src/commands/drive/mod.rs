//! `drive`: the real kiosk on virtual time, one command a line in and one JSON line out.

mod answers;
mod line;
mod screen;

use std::io::{BufRead, Read, Write, stdin, stdout};

use anyhow::{Context, Result, anyhow, ensure};
use board::faceplate::{Event, Post};
use board::touch::{Contact, Touch};
use records::{Preference, Saves};
use serde_json::{Value, json};

use self::answers::LastTap;
use self::line::{Line, Target};
use crate::app::{Input, Kiosk};
use crate::commands::options::Options;
use crate::hardware::Hardware;
use crate::installation::Installation;
use crate::model::entry::Keystroke;
use crate::model::library;
use crate::model::parts::Parts;
use crate::player::{Playable, target};

pub const HELP: &str = "\
Commands, one a line. A TARGET is an id, a label (quoted if it has spaces) or X,Y:
  screen                         Lists what can be seen
  lettering [contrast]           The same, and how each text outside a canvas is drawn
  tap TARGET                     Taps with one finger
  drag TARGET TARGET             Drags with one finger
  touch ID down|move|up X,Y      Moves any number of fingers
  wait MS                        Lets time pass
  breaker on|off                 Moves the physical handle
  probe red|black POST|none      Moves a physical lead
  dial vac|loz|ohms|clamp        Turns the physical dial
  button start|stop down|up      Works a physical push button
  type TEXT                      Types it and Enter, as a keyboard or badge reader does
  default SETTING VALUE          Such as `default language es` or `default large-text on`
  shot FILE.png                  Saves the frame";

const LONGEST_LINE: usize = 4096;
/// The finger that `tap` and `drag` use, clear of any that `touch` would name.
const FINGER: u64 = u64::MAX;
const DRAG_STEPS: u32 = 4;

#[derive(clap::Args)]
pub struct DriveArgs {
    /// Starts at this level's dispatch board, even if it is locked
    #[arg(long)]
    pub level: Option<content::LevelId>,
    /// Starts in play at the level's Nth scored phase, saving nothing
    #[arg(long, value_name = "N", requires = "level")]
    pub phase: Option<std::num::NonZeroUsize>,
}

pub fn run(options: &Options, args: &DriveArgs) -> Result<()> {
    let hardware = Hardware::imagined(super::board_config(options)?);
    let data = super::data_folder(options)?;
    let saves = Saves::start(super::store_in(options)?, || {});
    let sync = super::start_sync(&data, &saves, || {});
    let loaded = super::load_content(options)?;
    // A script must not be interrupted by whatever stick happens to be in this machine.
    let updater =
        Some(super::start_updater(options, options.sticks.clone().unwrap_or_default(), &loaded, || {})?);
    let installation = Installation::load(&data, options.system_socket.clone());
    installation.rejoin_wifi();
    let mut kiosk = Kiosk::new(Parts {
        hardware,
        installation,
        updater,
        sync,
        ..super::headless_parts(options, saves, loaded)
    })?;
    if let Some(id) = &args.level {
        let level = library::find(&kiosk.parts.pack, id)?;
        let (phase, phases) = (args.phase.map(|number| number.get() - 1), library::phase_count(&level));
        ensure!(
            phase.is_none_or(|phase| phase < phases),
            "--phase is too high: {id} has {phases} scored phases"
        );
        kiosk.start(level, phase)?;
    }
    let (mut input, mut output) = (stdin().lock(), stdout().lock());
    let mut last_tap = LastTap::default();
    loop {
        let mut bytes = Vec::new();
        if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        let line = if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(anyhow!("a line may be at most {LONGEST_LINE} bytes long"))
        } else {
            line::parse(&String::from_utf8_lossy(&bytes))
        };
        let reply = line.and_then(|line| follow(&mut kiosk, line, &mut last_tap));
        writeln!(
            output,
            "{}",
            reply.unwrap_or_else(|error| json!({ "ok": false, "error": format!("{error:#}") }))
        )?;
    }
}

fn follow(kiosk: &mut Kiosk, line: Line, last_tap: &mut LastTap) -> Result<Value> {
    match line {
        Line::Tap(Target::Named(name)) => {
            let (mut reply, name) = (Value::Null, id_for(kiosk, &name));
            if let Some(opener) = target::opener(kiosk, &name) {
                obey(kiosk, Line::Tap(Target::Named(opener.into())))?;
            }
            for name in last_tap.taps_for(&name, kiosk) {
                reply = obey(kiosk, Line::Tap(Target::Named(name)))?;
            }
            Ok(reply)
        }
        Line::Screen => {
            last_tap.look();
            obey(kiosk, line)
        }
        _ => obey(kiosk, line),
    }
}

fn obey(kiosk: &mut Kiosk, line: Line) -> Result<Value> {
    let touch = |finger, contact, at| Input::Touch(Touch { finger, contact, at });
    let mut now = kiosk.now();
    if matches!(line, Line::Tap(_) | Line::Drag(..)) {
        kiosk.expect_deliberate_press();
    }
    let inputs = match line {
        Line::Nothing => Vec::new(),
        Line::Screen => return Ok(screen::describe(kiosk)),
        Line::Lettering { with_contrast } => return Ok(screen::with_lettering(kiosk, with_contrast)),
        Line::Tap(target) => {
            let at = spot(kiosk, &target)?;
            vec![touch(FINGER, Contact::Down, at), touch(FINGER, Contact::Up, at)]
        }
        Line::Drag(from, to) => {
            let (from, to) = (spot(kiosk, &from)?, spot(kiosk, &to)?);
            let moves = target::glide(from, to, DRAG_STEPS).map(|at| touch(FINGER, Contact::Move, at));
            [touch(FINGER, Contact::Down, from)]
                .into_iter()
                .chain(moves)
                .chain([touch(FINGER, Contact::Up, to)])
                .collect()
        }
        Line::Touch(finger, contact, at) => vec![touch(finger, contact, spot(kiosk, &at)?)],
        Line::Wait(time) => {
            now += time;
            Vec::new()
        }
        Line::Breaker { on } => vec![Input::Board(Event::Handle { on })],
        Line::Probe(lead, post) => {
            vec![Input::Board(Event::Lead(lead, post.map(|post| find_post(kiosk, &post)).transpose()?))]
        }
        Line::Dial(position) => vec![Input::Board(Event::Dial(position))],
        Line::Button { is_stop, is_held } => {
            let [start, stop] = kiosk.parts.hardware.buttons;
            vec![Input::Board(if is_stop {
                Event::Buttons { start, stop: is_held }
            } else {
                Event::Buttons { start: is_held, stop }
            })]
        }
        Line::Type(text) => {
            text.chars().map(Keystroke::Letter).chain([Keystroke::Enter]).map(Input::Key).collect()
        }
        Line::Default(preference) => {
            kiosk.parts.defaults.set(match preference {
                Preference::Language(written) => {
                    Preference::Language(kiosk.parts.languages.understand(&written)?)
                }
                aid => aid,
            });
            Vec::new()
        }
        Line::Shot(file) => {
            kiosk.display.save_png(&file).with_context(|| file.display().to_string())?;
            Vec::new()
        }
    };
    for input in inputs {
        kiosk.step(now, input);
    }
    // One answer may start more work, as a right PIN starts saving an exam's try.
    for _ in 0..2 {
        kiosk.settle();
        kiosk.step(now, Input::Tick);
    }
    Ok(json!({ "ok": true }))
}

fn spot(kiosk: &mut Kiosk, target: &Target) -> Result<(f64, f64)> {
    let ui::PixelSize { width, height } = kiosk.display.size();
    match *target {
        Target::Named(ref name) => {
            let id = id_for(kiosk, name);
            target::locate(kiosk, &id)
        }
        Target::At((x, y))
            if (0.0..f64::from(width)).contains(&x) && (0.0..f64::from(height)).contains(&y) =>
        {
            Ok((x, y))
        }
        Target::At((x, y)) => Err(anyhow!("{x},{y} is off the {width}x{height} screen")),
    }
}

/// The id of what has this label in English, if nothing is so called in the language on the screen.
fn id_for(kiosk: &mut Kiosk, name: &str) -> String {
    if words::language_tag() == words::ENGLISH || target::find(kiosk, name).is_ok() {
        return name.to_owned();
    }
    let in_english = |kiosk: &Kiosk| match kiosk.folds().find(name) {
        Some((_, key)) => Some(key.id.to_string()),
        None => target::find(kiosk, name).ok().map(|item| item.id),
    };
    kiosk.as_in_english(in_english).unwrap_or_else(|| name.to_owned())
}

/// By its number, or by the terminal that is on it.
fn find_post(kiosk: &Kiosk, name: &str) -> Result<Post> {
    let terminals = kiosk.posts();
    let posts = 1..=kiosk.parts.hardware.posts().unwrap_or(terminals.len());
    let by_terminal = || Some(terminals.iter().position(|it| name.parse().as_ref() == Ok(it))? + 1);
    let number = name.parse().ok().filter(|number| posts.contains(number)).or_else(by_terminal);
    number
        .map(|number| Post(number as u8))
        .with_context(|| format!("`{name}` is not a post, or a terminal on one"))
}
