//! Check Your Work: checks of a built assembly against its plan.

mod assessment;

use serde::{Deserialize, Serialize};

use crate::check::Checker;
use crate::drawing::{DimensionName, DrawingName, Drawings, Length, PartName};
use crate::keyword::keywords;
use crate::stock::Stock;
pub use assessment::{Assessment, Observation, SQUARE_TONGUE, Whereabouts};

keywords! {
    Tool { Tape = "tape", Level = "level", Square = "square", Plan = "plan" }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CheckList {
    pub task: String,
    pub plan: DrawingName,
    pub built: DrawingName,
    pub checks: Vec<Check>,
}

/// It takes exactly one of the keys from `tape` to `locate`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Check {
    pub prompt: String,
    pub tape: Option<DimensionName>,
    pub diagonals: Option<PartName>,
    pub level: Option<PartName>,
    /// The upright part, and the flat one.
    pub square: Option<[PartName; 2]>,
    pub count: Option<PartName>,
    pub locate: Option<PartName>,
    pub tolerance: Option<Length>,
    pub at_least: Option<Length>,
    pub at_most: Option<Length>,
    /// Why it matters, whichever way it comes out.
    pub why: String,
    /// In place of the list's.
    pub plan: Option<DrawingName>,
    pub built: Option<DrawingName>,
}

impl CheckList {
    /// The plan and the built work that `check` compares.
    pub fn compared<'a>(&'a self, check: &'a Check) -> [&'a DrawingName; 2] {
        [check.plan.as_ref().unwrap_or(&self.plan), check.built.as_ref().unwrap_or(&self.built)]
    }

    pub(crate) fn check(&self, checker: &mut Checker, path: &str, stock: Stock<'_>) {
        checker.count(path, "checks", self.checks.len(), 2..=6);
        let mut verdicts = Vec::new();
        for (index, check) in self.checks.iter().enumerate().take(6) {
            let path = &format!("{path}/checks/{index}");
            checker.text(path, "prompt", &check.prompt, 90);
            checker.text(path, "why", &check.why, 110);
            let drawings = self.compared(check).map(|name| stock.drawing(checker, path, name));
            if let [Some(plan), Some(built)] = drawings {
                match check.assessment(plan, built) {
                    Ok(assessment) => verdicts.push(assessment.passes()),
                    Err(cause) => checker.report(path, cause),
                }
            }
        }
        if verdicts.len() == self.checks.len() && verdicts.len() > 1 && !verdicts.contains(&!verdicts[0]) {
            let all = if verdicts[0] { "passes" } else { "fails" };
            checker.report(
                &format!("{path}/built"),
                format!("every check {all}; change the built drawing so that some pass and some fail"),
            );
        }
    }

    /// The answers, a line each, for `content show`.
    pub fn outline(&self, drawings: &Drawings) -> Vec<String> {
        let line = |check: &Check| {
            let [plan, built] = self.compared(check).map(|name| drawings.get(name));
            let verdict = if check.assessment(plan?, built?).ok()?.passes() { "passes" } else { "fails" };
            Some(format!("{} By the {}, it {verdict}.", check.prompt, check.tool()))
        };
        self.checks.iter().filter_map(line).collect()
    }

    /// What the reference packet adds.
    pub fn drawings(&self) -> Vec<&DrawingName> {
        let names: indexmap::IndexSet<_> = self.checks.iter().map(|check| self.compared(check)[0]).collect();
        names.into_iter().collect()
    }
}

impl Check {
    pub fn tool(&self) -> Tool {
        match self {
            Self { level: Some(_), .. } => Tool::Level,
            Self { square: Some(_), .. } => Tool::Square,
            Self { count: None, locate: None, .. } => Tool::Tape,
            _ => Tool::Plan,
        }
    }
}
