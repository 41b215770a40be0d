//! `inspect`: the inspector's verdict on a wall file.

use std::io::{Write, stdout};

use anyhow::{Context, Result, ensure};
use content::source::read_wall;
use game::wall::{Tag, inspect};
use serde_json::json;

use super::options::Options;
use super::setup::read_with_kinds;
use crate::words::counted;

#[derive(clap::Args)]
pub struct InspectArgs {
    /// A wall file
    pub file: std::path::PathBuf,
    /// Prints the verdict as JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(options: &Options, args: &InspectArgs) -> Result<()> {
    let (wall, file) = (read_with_kinds(options, &args.file, read_wall)?, args.file.display());
    let tags = inspect(&wall).with_context(|| file.to_string())?;
    let mut output = stdout().lock();
    if args.json {
        let finding = |tag: &Tag| json!({ "code": tag.rule.code(), "box": tag.place, "text": tag.account().to_string() });
        let findings: Vec<_> = tags.iter().map(finding).collect();
        writeln!(output, "{}", json!({ "passed": tags.is_empty(), "findings": findings }))?;
    } else if tags.is_empty() {
        writeln!(output, "Passed.")?;
    } else {
        for tag in &tags {
            writeln!(output, "{}: {}: {}", tag.place, tag.rule.code(), tag.account())?;
        }
    }
    ensure!(tags.is_empty(), "{file} fails inspection, with {}", counted(tags.len(), "finding"));
    Ok(())
}
