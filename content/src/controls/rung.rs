//! Reads a rung. Parts side by side are in series, and `(a | b)` puts two runs in parallel.

use std::iter::Peekable;
use std::str::SplitWhitespace;

const MOST_DEPTH: usize = 6;

#[derive(Debug, PartialEq)]
pub(super) enum Run {
    Part(String),
    Series(Vec<Run>),
    Parallel(Vec<Run>),
}

type Words<'a> = Peekable<SplitWhitespace<'a>>;

impl Run {
    pub fn parse(text: &str) -> Result<Self, String> {
        let spaced = text.replace('(', " ( ").replace(')', " ) ").replace('|', " | ");
        let words = &mut spaced.split_whitespace().peekable();
        let run = parallel(words, 0)?;
        match words.next() {
            Some(_) => Err("this rung has a `)` with no `(`; take it out".into()),
            None => Ok(run),
        }
    }

    pub fn columns(&self) -> usize {
        match self {
            Self::Part(_) => 1,
            Self::Series(runs) => runs.iter().map(Self::columns).sum(),
            Self::Parallel(runs) => runs.iter().map(Self::columns).max().unwrap_or(0),
        }
    }

    pub fn rows(&self) -> usize {
        match self {
            Self::Part(_) => 1,
            Self::Series(runs) => runs.iter().map(Self::rows).max().unwrap_or(0),
            Self::Parallel(runs) => runs.iter().map(Self::rows).sum(),
        }
    }

    pub fn has_part(&self, is_meant: &impl Fn(&str) -> bool) -> bool {
        match self {
            Self::Part(name) => is_meant(name),
            Self::Series(runs) | Self::Parallel(runs) => runs.iter().any(|run| run.has_part(is_meant)),
        }
    }
}

fn parallel(words: &mut Words<'_>, depth: usize) -> Result<Run, String> {
    if depth > MOST_DEPTH {
        return Err(format!("this rung has brackets more than {MOST_DEPTH} deep; split it into two rungs"));
    }
    let mut branches = vec![series(words, depth)?];
    while words.next_if_eq(&"|").is_some() {
        branches.push(series(words, depth)?);
    }
    Ok(if branches.len() == 1 { branches.remove(0) } else { Run::Parallel(branches) })
}

fn series(words: &mut Words<'_>, depth: usize) -> Result<Run, String> {
    let mut runs = Vec::new();
    while let Some(word) = words.next_if(|&word| word != "|" && word != ")") {
        if word != "(" {
            runs.push(Run::Part(word.to_owned()));
            continue;
        }
        runs.push(parallel(words, depth + 1)?);
        if words.next().is_none() {
            return Err("this rung has a `(` that is never closed; add a `)`".into());
        }
    }
    match runs.len() {
        0 => Err("this rung has a branch with nothing in it; name a part, such as start.no".into()),
        1 => Ok(runs.remove(0)),
        _ => Ok(Run::Series(runs)),
    }
}
