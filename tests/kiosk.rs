//! Runs `tradebench`, and talks to `drive` a line at a time.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::other_looks::OtherLooks;

pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tradebench"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    // A passphrase that a backup makes up is kept in the account's own folder.
    command.env("XDG_CONFIG_HOME", env!("CARGO_TARGET_TMPDIR")).env("HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn run(arguments: &[&str]) -> Output {
    command().args(arguments).output().unwrap()
}

#[track_caller]
pub fn json(arguments: &[&str]) -> Value {
    let output = run(arguments);
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
pub fn command_with_input(arguments: &[&str], input: &str) {
    assert!(run_with_input(arguments, input).status.success(), "{arguments:?}");
}

pub fn run_with_input(arguments: &[&str], input: &str) -> Output {
    let piped = Stdio::piped;
    let mut process =
        command().args(arguments).stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    writeln!(process.stdin.take().unwrap(), "{input}").unwrap();
    process.wait_with_output().unwrap()
}

/// The exit code and the message.
pub fn refusal(arguments: &[&str]) -> (i32, String) {
    let output = run(arguments);
    assert_eq!(output.stdout, b"");
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

pub fn level(id: &str) -> Value {
    json(&["content", "show", id, "--json"])
}

pub fn level_ids(game: &str) -> Vec<String> {
    let levels = json(&["content", "list", "--json"]);
    list(&levels)
        .iter()
        .filter(|level| level["game"] == game)
        .map(|level| text(&level["id"]).to_owned())
        .collect()
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

pub fn quoted(label: &Value) -> String {
    format!("\"{}\"", text(label).replace('"', "\\\""))
}

pub fn center(item: &Value) -> (i64, i64) {
    let [x, y, w, h] = ["x", "y", "w", "h"].map(|key| item[key].as_i64().unwrap());
    (x + w / 2, y + h / 2)
}

pub struct Kiosk {
    process: Child,
    replies: BufReader<ChildStdout>,
    /// Looks at the screen after every line.
    pub inspector: Option<fn(&Value)>,
    /// Looks again at each screen that the inspector has not seen before.
    pub other_looks: Option<OtherLooks>,
    scratch: Option<TempDir>,
}

impl Kiosk {
    pub fn with_data(data: &Path, arguments: &str) -> Self {
        let mut drive = command();
        drive.arg("drive").arg("--data").arg(data).args(arguments.split_whitespace());
        let mut process = drive.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self {
            replies: BufReader::new(process.stdout.take().unwrap()),
            process,
            inspector: None,
            other_looks: None,
            scratch: None,
        }
    }

    pub fn new(arguments: &str) -> Self {
        let scratch = TempDir::new().unwrap();
        let mut kiosk = Self::with_data(scratch.path(), arguments);
        kiosk.scratch = Some(scratch);
        kiosk
    }

    pub fn at_circuit(id: &str) -> Self {
        Self::new(&format!("--level {id} --phase 2"))
    }

    pub fn ask(&mut self, line: impl AsRef<[u8]>) -> Value {
        self.process.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        serde_json::from_str(&reply).unwrap()
    }

    #[track_caller]
    pub fn line(&mut self, line: &str) {
        let reply = self.ask(line);
        assert_eq!(reply["ok"], true, "`{line}`: {reply} on {}", self.screen());
        // Another look would lay the canvas out afresh under a finger that is still down.
        if line.trim_start().starts_with("touch") {
            self.other_looks = None;
        }
        if let Some(inspect) = self.inspector {
            let screen = self.screen();
            inspect(&screen);
            if let Some(looks) = self.other_looks {
                looks.inspect(self, &screen);
            }
        }
    }

    /// Lines separated by semicolons.
    #[track_caller]
    pub fn script(&mut self, script: &str) {
        for line in script.split(';') {
            self.line(line);
        }
    }

    pub fn screen(&mut self) -> Value {
        self.ask("screen")
    }

    pub fn name(&mut self) -> String {
        text(&self.screen()["screen"]).to_owned()
    }

    pub fn time_left(&mut self) -> u64 {
        self.screen()["time_left_ms"].as_u64().unwrap()
    }

    pub fn items(&mut self, role: &str) -> Vec<Value> {
        list(&self.screen()["items"]).iter().filter(|item| item["role"] == role).cloned().collect()
    }

    pub fn find(&mut self, id: &str) -> Option<Value> {
        list(&self.screen()["items"]).iter().find(|item| item["id"] == id).cloned()
    }

    #[track_caller]
    pub fn item(&mut self, id: &str) -> Value {
        self.find(id).unwrap_or_else(|| panic!("no `{id}` on {}", self.screen()))
    }

    #[track_caller]
    pub fn label(&mut self, id: &str) -> String {
        text(&self.item(id)["label"]).to_owned()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        list(&self.screen()["items"]).iter().any(|item| text(&item["label"]).contains(words))
    }

    #[track_caller]
    pub fn score(&mut self) -> u32 {
        self.label("score").parse().unwrap()
    }

    pub fn pixels(&mut self) -> Vec<u8> {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("frame.png");
        self.line(&format!("shot \"{}\"", file.display()));
        std::fs::read(file).unwrap()
    }

    /// From the dispatch board to the first scene card, asking questions of these qualities.
    pub fn take_call(&mut self, level: &Value, qualities: [&str; 3]) {
        self.line("tap answer");
        for (index, quality) in qualities.into_iter().enumerate() {
            self.line(&format!("tap {}", quoted(&level["call"]["rounds"][index][quality]["ask"])));
            self.line(if index < 2 { "tap next" } else { "tap \"Head to the Job\"" });
        }
    }

    pub fn count_down(&mut self) {
        self.script("tap Continue; wait 1000; wait 2000");
    }

    /// Plays the prep phase with every pick right.
    pub fn prepare(&mut self, level: &Value) {
        let name = self.name();
        let prep = &level["phases"][0][&name];
        while self.name() == "safety-scan" {
            let shown = self.label("card");
            let card = list(&prep["cards"]).iter().find(|card| card["text"] == *shown).unwrap();
            self.line(if card["hazard"] == true { "tap HAZARD" } else { "tap SAFE" });
        }
        for item in prep["items"].as_array().into_iter().flatten().filter(|item| item["needed"] == true) {
            self.line(&format!("tap {}", quoted(&item["name"])));
        }
        if name == "tool-match" {
            self.line("tap submit");
        }
    }

    pub fn wire(&mut self, wire: &Value) {
        let spool = format!("tray.{}", text(&wire["color"]));
        if self.find(&spool).is_some_and(|spool| spool["selected"] == false) {
            self.line(&format!("tap {spool}"));
        }
        self.line(&format!("drag {} {}", text(&wire["from"]), text(&wire["to"])));
    }

    /// Wires the blueprint or, on a pre-wired level, puts each fault right.
    pub fn finish_wiring(&mut self, level: &Value) {
        let faults = list(&level["faults"]);
        for wire in faults.iter().flat_map(|fault| list(&fault["add"])) {
            self.line(&format!("tap wire:{}:{}", text(&wire["from"]), text(&wire["to"])));
        }
        let removed: Vec<_> = faults.iter().flat_map(|fault| list(&fault["remove"])).map(list).collect();
        for wire in list(&level["wires"]) {
            if faults.is_empty()
                || removed.iter().any(|ends| ends.contains(&wire["from"]) && ends.contains(&wire["to"]))
            {
                self.wire(wire);
            }
        }
    }
}

impl Drop for Kiosk {
    /// Kills it: nothing may depend on a tidy exit.
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
