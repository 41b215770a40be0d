//! A phase: data for one mini-game, and the scene card that leads into it.

use serde::{Deserialize, Serialize};

use crate::check::Checker;
use crate::check_work::CheckList;
use crate::controls::ControlsJob;
use crate::field::FieldCall;
use crate::frame_up::Frame;
use crate::measure::CutList;
use crate::pipe_duct::PipeJob;
use crate::sandbox::Design;
use crate::stock::Stock;
use crate::wall::LabJob;
use crate::{ArtName, CardDeck, Challenge, ItemGrid, LevelId, Page, Quiz, Sequence};

/// Three lines at the head of a work order.
const LONGEST_ORDER_LEAD: usize = 150;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "PhaseTable", into = "PhaseTable")]
pub struct Phase {
    pub scene: Scene,
    pub activity: Activity,
    /// Added to the level's reference packet while this phase is in play.
    pub reference: Vec<Page>,
    /// The pool item that a race drew it from.
    pub drawn_from: Option<LevelId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub heading: String,
    pub text: String,
    pub art: ArtName,
}

/// Each row is a variant, its data, its table in a level file, and its title.
macro_rules! activities {
    ($($variant:ident($data:ty) = $field:ident $keyword:literal $title:literal,)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Activity {
            $($variant($data),)+
            /// Generated, never written.
            FieldCall(Box<FieldCall>),
            /// Free play, which is in no level's file either.
            Sandbox(Box<Design>),
        }

        impl Activity {
            /// Its table's name in a level file, and its name in saves.
            pub fn keyword(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $keyword,)+
                    Self::FieldCall(_) => "field-call",
                    Self::Sandbox(_) => "sandbox",
                }
            }

            pub fn title(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $title,)+
                    Self::FieldCall(_) => "Field Call",
                    Self::Sandbox(_) => "Sandbox",
                }
            }
        }

        /// A phase as it is written. Named tables, unlike a tagged enum, keep line numbers in errors.
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "kebab-case")]
        struct PhaseTable {
            scene: Scene,
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            reference: Vec<Page>,
            $(
                #[serde(skip_serializing_if = "Option::is_none")]
                $field: Option<$data>,
            )+
            #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
            field_call: Option<Box<FieldCall>>,
        }

        impl TryFrom<PhaseTable> for Phase {
            type Error = String;

            fn try_from(PhaseTable { scene, reference, $($field,)+ .. }: PhaseTable) -> Result<Self, String> {
                let mut activities = [$($field.map(Activity::$variant)),+].into_iter().flatten();
                match (activities.next(), activities.next()) {
                    (Some(activity), None) => Ok(Self { reference, ..Self::new(scene, activity) }),
                    _ => Err(format!("a phase needs exactly one of {}", [$($keyword),+].join(", "))),
                }
            }
        }

        impl From<Phase> for PhaseTable {
            fn from(Phase { scene, activity, reference, .. }: Phase) -> Self {
                let mut table = Self { scene, reference, $($field: None,)+ field_call: None };
                match activity {
                    $(Activity::$variant(data) => table.$field = Some(data),)+
                    Activity::FieldCall(call) => table.field_call = Some(call),
                    Activity::Sandbox(_) => {}
                }
                table
            }
        }
    };
}

activities! {
    GearUp(ItemGrid) = gear_up "gear-up" "Gear Up",
    ToolMatch(ItemGrid) = tool_match "tool-match" "Tool Match",
    SafetyScan(CardDeck) = safety_scan "safety-scan" "Safety Scan",
    Circuit(Challenge) = circuit "circuit" "Circuit Challenge",
    SafetyBriefing(Quiz) = safety_briefing "safety-briefing" "Safety Briefing",
    SpotTheProblem(CardDeck) = spot_the_problem "spot-the-problem" "Spot the Problem",
    KnowYourTools(Quiz) = know_your_tools "know-your-tools" "Know Your Tools",
    ToolCheck(ItemGrid) = tool_check "tool-check" "Tool Check",
    ReadThePlan(Quiz) = read_the_plan "read-the-plan" "Read the Plan",
    MeasureCut(CutList) = measure_cut "measure-cut" "Measure & Cut",
    BuildOrder(Sequence) = build_order "build-order" "Build Order",
    CheckWork(CheckList) = check_work "check-work" "Check Your Work",
    FrameUp(Frame) = frame_up "frame-up" "Frame Up",
    PipeDuct(PipeJob) = pipe_duct "pipe-duct" "Pipe & Duct",
    Lab(LabJob) = lab "lab" "Wiring Lab",
    Controls(Box<ControlsJob>) = controls "controls" "Controls Lab",
}

impl Phase {
    pub fn new(scene: Scene, activity: Activity) -> Self {
        Self { scene, activity, reference: Vec::new(), drawn_from: None }
    }

    pub(crate) fn check(&self, checker: &mut Checker, path: &str, stock: Stock<'_>) {
        checker.art(&format!("{path}/scene/art"), &self.scene.art, stock.art);
        crate::figure::check_pages(&self.reference, checker, path, stock);
        if matches!(self.activity, Activity::Controls(_)) {
            checker.text(&format!("{path}/scene"), "text", &self.scene.text, LONGEST_ORDER_LEAD);
        }
        let path = &format!("{path}/{}", self.activity.keyword());
        match &self.activity {
            Activity::GearUp(grid) | Activity::ToolMatch(grid) | Activity::ToolCheck(grid) => {
                grid.check(checker, path, stock)
            }
            Activity::SafetyScan(deck) | Activity::SpotTheProblem(deck) => deck.check(checker, path, stock),
            Activity::SafetyBriefing(quiz) | Activity::KnowYourTools(quiz) | Activity::ReadThePlan(quiz) => {
                quiz.check(checker, path, stock)
            }
            Activity::Circuit(challenge) => checker.challenge(path, challenge),
            Activity::MeasureCut(cuts) => cuts.check(checker, path, stock),
            Activity::BuildOrder(sequence) => sequence.check(checker, path),
            Activity::CheckWork(checks) => checks.check(checker, path, stock),
            Activity::FrameUp(frame) => frame.check(checker, path),
            Activity::PipeDuct(pipe_duct) => pipe_duct.check(checker, path),
            Activity::Lab(job) => job.check(checker, path),
            Activity::Controls(job) => checker.controls(path, job),
            Activity::FieldCall(_) | Activity::Sandbox(_) => {}
        }
    }
}
