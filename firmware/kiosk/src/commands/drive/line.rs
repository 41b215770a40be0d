//! Parses one line of a `drive` script.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use board::faceplate::{DialPosition, Lead};
use board::touch::Contact;

use records::{Aid, Preference};

use crate::hardware::DIAL;

const LONGEST_WAIT_MS: u64 = 7 * 24 * 3600 * 1000;

#[derive(Debug, PartialEq)]
pub enum Target {
    Named(String),
    At((f64, f64)),
}

#[derive(Debug, PartialEq)]
pub enum Line {
    /// A blank line or a comment.
    Nothing,
    Screen,
    Lettering {
        with_contrast: bool,
    },
    Tap(Target),
    Drag(Target, Target),
    Touch(u64, Contact, Target),
    Wait(Duration),
    Breaker {
        on: bool,
    },
    /// With a post's number or a terminal's id, or with nothing.
    Probe(Lead, Option<String>),
    Dial(DialPosition),
    Button {
        is_stop: bool,
        is_held: bool,
    },
    /// Keys from a keyboard or a badge reader, and then Enter.
    Type(String),
    Shot(PathBuf),
    /// For whoever has not chosen.
    Default(Preference),
}

struct Word {
    text: String,
    quoted: bool,
}

impl Word {
    fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let found = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(&self.text));
        let words: Vec<_> = choices.iter().map(|(word, _)| *word).collect();
        found
            .map(|&(_, value)| value)
            .with_context(|| format!("`{}` is not one of {}", self.text, words.join(", ")))
    }

    fn target(&self) -> Target {
        let point = self.text.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
        match point {
            Some(point) if !self.quoted => Target::At(point),
            _ => Target::Named(self.text.clone()),
        }
    }
}

/// Splits at spaces. Quotes keep spaces, and within them a backslash keeps the quote.
fn words(line: &str) -> Result<Vec<Word>> {
    let (mut words, mut rest) = (Vec::new(), line.chars().peekable());
    while let Some(first) = rest.find(|character| !character.is_whitespace()) {
        let quoted = matches!(first, '"' | '\'');
        let mut text = String::from_iter((!quoted).then_some(first));
        loop {
            match rest.next() {
                Some('\\') if quoted && rest.peek() == Some(&first) => text.extend(rest.next()),
                Some(end) if (quoted && end == first) || (!quoted && end.is_whitespace()) => break,
                Some(character) => text.push(character),
                None if quoted => bail!("a quote is never closed"),
                None => break,
            }
        }
        words.push(Word { text, quoted });
    }
    Ok(words)
}

pub fn parse(line: &str) -> Result<Line> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let words = if line.starts_with('#') { Vec::new() } else { words(line)? };
    let Some((command, arguments)) = words.split_first() else { return Ok(Line::Nothing) };
    let command = command.text.to_lowercase();
    Ok(match (command.as_str(), arguments) {
        ("screen", []) => Line::Screen,
        ("lettering", []) => Line::Lettering { with_contrast: false },
        ("lettering", [option]) => Line::Lettering { with_contrast: option.choice(&[("contrast", true)])? },
        ("tap", [target]) => Line::Tap(target.target()),
        ("drag", [from, to]) => Line::Drag(from.target(), to.target()),
        ("touch", [finger, contact, at]) => Line::Touch(
            finger
                .text
                .parse()
                .with_context(|| format!("a finger's id is a whole number, not `{}`", finger.text))?,
            contact.choice(&[("down", Contact::Down), ("move", Contact::Move), ("up", Contact::Up)])?,
            at.target(),
        ),
        ("wait", [time]) => {
            let milliseconds = time.text.parse().ok().filter(|&it| it <= LONGEST_WAIT_MS);
            let range =
                || format!("wait takes whole milliseconds up to {LONGEST_WAIT_MS}, not `{}`", time.text);
            Line::Wait(Duration::from_millis(milliseconds.with_context(range)?))
        }
        ("breaker", [position]) => Line::Breaker { on: position.choice(&[("on", true), ("off", false)])? },
        ("probe", [lead, post]) => Line::Probe(
            lead.choice(&[("red", Lead::Red), ("black", Lead::Black)])?,
            Some(post.text.clone()).filter(|post| !post.eq_ignore_ascii_case("none")),
        ),
        ("dial", [function]) => {
            Line::Dial(function.choice(&DIAL.map(|(position, it)| (it.keyword(), position)))?)
        }
        ("button", [button, position]) => Line::Button {
            is_stop: button.choice(&[("start", false), ("stop", true)])?,
            is_held: position.choice(&[("down", true), ("up", false)])?,
        },
        ("type", [text]) => Line::Type(text.text.clone()),
        ("default", [setting, tag]) if setting.text.eq_ignore_ascii_case("language") => {
            Line::Default(Preference::Language(tag.text.clone()))
        }
        ("default", [aid, state]) => Line::Default(Preference::Aid(
            aid.choice(&Aid::ALL.map(|it| (it.keyword(), it)))?,
            state.choice(&[("on", true), ("off", false)])?,
        )),
        ("shot", [file]) => Line::Shot(file.text.clone().into()),
        _ => match super::HELP.lines().map(str::trim).find(|usage| usage.split(' ').next() == Some(&command))
        {
            Some(usage) => bail!("usage: {}", usage.split("  ").next().unwrap_or(usage)),
            None => bail!("`{command}` is not a command; see `tradebench drive --help`"),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fuzzer cannot reach this crate without building the screens again.
    #[test]
    fn any_run_of_pieces_is_a_line_or_a_refusal_with_words() {
        let help = super::super::HELP.split_whitespace();
        let pieces =
            Vec::from_iter(help.chain(["\"", "'", "\\", ",", "-1", "1e999", "NaN", "é", "\u{feff}", "#"]));
        let (mut random, mut commands) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..100_000 {
            let mut line = String::new();
            for _ in 0..random.usize(..5) {
                line.extend([pieces[random.usize(..pieces.len())], ["", " ", " ", "\t"][random.usize(..4)]]);
            }
            match parse(&line) {
                Ok(parsed) => commands += usize::from(parsed != Line::Nothing),
                Err(refusal) => assert!(!refusal.to_string().is_empty(), "{line:?}"),
            }
        }
        assert!(commands > 100, "{commands}");
    }
}
