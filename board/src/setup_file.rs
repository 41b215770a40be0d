//! Finds a setup file and reads its lines, as Notepad or TextEdit saves them. It is TOML, but quotes may be
//! curly or left out. No message quotes a line, since a secret may be on any of them.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use text::document::{self, Node, Shape};
use text::suggest::suggest;

const MAX_BYTES: usize = 64 << 10;
const KEYS: [&str; 8] = ["name", "pin", "time_zone", "rotation", "trust", "restore", "passphrase", "board"];
pub const SECRET_KEYS: [&str; 2] = ["pin", "passphrase"];
const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

#[derive(Clone)]
pub struct Problem {
    /// `None` when it is the file as a whole.
    pub line: Option<usize>,
    pub cause: String,
}

/// One value that is not empty. Only `trust` may have several.
pub struct Value {
    pub key: &'static str,
    pub line: usize,
    pub text: String,
}

pub struct SetupFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub values: Vec<Value>,
    /// The lines that gave no value.
    pub problems: Vec<Problem>,
}

impl SetupFile {
    /// Editors add an ending that the desktop then hides, and may leave the blank original beside it.
    pub fn find(named: &Path) -> Result<Option<Self>, (PathBuf, Vec<Problem>)> {
        let whole = |path: &Path, cause| (path.to_owned(), vec![Problem { line: None, cause }]);
        let mut names = vec![named.to_owned()];
        if named.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt")) {
            names.extend(["txt.txt", "txt.rtf", "rtf"].map(|ending| named.with_extension(ending)));
        }
        let paths = names.iter().filter_map(|name| in_any_case(name));
        let mut files = Vec::new();
        for path in paths {
            files.push(Self::read(&path).map_err(|cause| whole(&path, cause))?);
        }
        files.sort_by_key(Self::is_blank);
        if let [first, second, ..] = &files[..]
            && !second.is_blank()
        {
            let other = second.path.file_name().unwrap_or_default().display();
            return Err(whole(&first.path, format!("{other} has settings too; delete one of the two files")));
        }
        Ok(files.into_iter().next())
    }

    fn read(path: &Path) -> Result<Self, String> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|cause| cause.to_string())?;
        if bytes.len() > MAX_BYTES {
            return Err(format!("the file is over the limit of {} KiB", MAX_BYTES >> 10));
        }
        let text = document::tidy(&text::decode(&bytes));
        if text.starts_with("{\\rtf") {
            return Err(
                "the file is rich text (RTF). In TextEdit, choose Format > Make Plain Text, save it as \
                        tradebench.txt, and delete any other copy"
                    .into(),
            );
        }
        if text.contains('\0') {
            return Err("the file is not plain text; save it again from Notepad or TextEdit, as UTF-8".into());
        }
        let (values, problems) = parse(&text);
        Ok(Self { path: path.into(), bytes, values, problems })
    }

    pub fn is_blank(&self) -> bool {
        self.values.is_empty() && self.problems.is_empty()
    }

    pub fn has_secrets(&self) -> bool {
        self.values.iter().any(|value| SECRET_KEYS.contains(&value.key))
    }

    pub fn value(&self, key: &str) -> Option<&Value> {
        self.values.iter().find(|value| value.key == key)
    }

    /// The file that a value names, from this file's folder.
    pub fn beside(&self, value: &Value) -> Option<PathBuf> {
        in_any_case(&self.path.with_file_name(&value.text))
    }
}

/// The file of that name, or else of that name in another letter case.
fn in_any_case(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return Some(path.into());
    }
    let (name, folder) = (path.file_name()?, std::path::absolute(path).ok()?.parent()?.to_owned());
    let found =
        folder.read_dir().ok()?.flatten().find(|entry| entry.file_name().eq_ignore_ascii_case(name))?;
    Some(path.with_file_name(found.file_name()))
}

fn parse(text: &str) -> (Vec<Value>, Vec<Problem>) {
    let mut mistakes = Vec::new();
    let mut lines = Vec::new();
    for (line, number) in text.split('\n').zip(1..) {
        lines.push(as_toml(line).unwrap_or_else(|cause| {
            mistakes.push((number, cause.into()));
            String::new()
        }));
    }
    let mut values = Vec::new();
    if let Some((root, _)) = document::parse(&lines.join("\n"), &mut mistakes) {
        for node in &root.children {
            if let Err(cause) = take(node, &mut values) {
                mistakes.push((node.line, cause));
            }
        }
    }
    (values, mistakes.into_iter().map(|(line, cause)| Problem { line: Some(line), cause }).collect())
}

fn take(node: &Node, values: &mut Vec<Value>) -> Result<(), String> {
    let Some(key) = KEYS.into_iter().find(|key| *key == node.key) else {
        return Err(format!("unknown setting `{}`; {}", node.key, suggest(&node.key, KEYS)));
    };
    let is_list = key == "trust" && node.shape == Shape::List;
    for item in if is_list { &node.children[..] } else { std::slice::from_ref(node) } {
        if matches!(item.shape, Shape::List | Shape::Table) {
            return Err(format!("`{key}` takes one value, in quotes"));
        }
        let text = item.text.trim();
        if !text.is_empty() {
            values.push(Value { key, line: item.line, text: text.into() });
        }
    }
    Ok(())
}

/// A line with no value becomes an empty one, so that a setting can be added below the blank form.
fn as_toml(line: &str) -> Result<String, &'static str> {
    let line = line.trim();
    if line.is_empty() || line.starts_with('#') {
        return Ok(String::new());
    }
    let Some((key, value)) = line.split_once('=') else {
        let continues_a_list = line.starts_with(QUOTES) || line.starts_with([']', ',']);
        return if continues_a_list {
            Ok(straightened(line))
        } else {
            Err("write a setting as name = \"value\", or start the line with #")
        };
    };
    let (key, value) = (key.trim().to_lowercase().replace([' ', '-'], "_"), value.trim());
    if value.starts_with("\"\"\"") || value.starts_with("'''") {
        return Err("write the value on one line, with one quote at each end");
    }
    let before_comment = value.split('#').next().unwrap_or_default().trim();
    if ["", "\"\"", "''", "[]"].contains(&straightened(before_comment).as_str()) {
        return Ok(String::new());
    }
    if value.starts_with(QUOTES) || value.starts_with('[') {
        let written = format!("{key} = {value}");
        let mut mistakes = Vec::new();
        document::parse(&written, &mut mistakes);
        return Ok(if mistakes.is_empty() { written } else { format!("{key} = {}", straightened(value)) });
    }
    if value.contains('#') && ["name", "passphrase"].contains(&key.as_str()) {
        return Err("put the value in \"quotes\", since a # would start a comment");
    }
    if value.contains(['"', '“', '”']) && !value.contains('#') {
        return Err("put the whole value between two quotes");
    }
    // As text, so that a PIN keeps its leading zeros.
    Ok(format!("{key} = \"{}\"", before_comment.replace('\\', "\\\\").replace('"', "\\\"")))
}

/// A single curly quote inside double ones is an apostrophe.
fn straightened(text: &str) -> String {
    let text = text.replace(['“', '”', '„'], "\"");
    if text.contains('"') { text } else { text.replace(['‘', '’'], "'") }
}
