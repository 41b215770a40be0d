//! What the games, tiers, modes and phases are called on a student's screen.

use content::{Activity, Game, Mode, RaceMode, Tier};
use words::{Finding, finding};

pub fn game(game: Game) -> Finding {
    match game {
        Game::CircuitBreaker => finding!("title-circuit-breaker"),
        Game::TradesBuildOff => finding!("title-trades-build-off"),
        Game::FixItFirst => finding!("title-fix-it-first"),
        Game::WiringLab => finding!("title-wiring-lab"),
        Game::ControlsLab => finding!("title-controls-lab"),
    }
}

pub fn tier(tier: Tier) -> Finding {
    match tier {
        Tier::Easy => finding!("title-easy"),
        Tier::Medium => finding!("title-medium"),
        Tier::Hard => finding!("title-hard"),
        Tier::Expert => finding!("title-expert"),
    }
}

pub fn mode(mode: Mode) -> Finding {
    match mode {
        Mode::Build => finding!("title-mode-build"),
        Mode::MatchFix => finding!("title-mode-match-fix"),
        Mode::Diagnose => finding!("title-mode-diagnose"),
    }
}

pub fn race_mode(race_mode: RaceMode) -> Finding {
    match race_mode {
        RaceMode::Diagnosis => finding!("title-race-diagnosis"),
        RaceMode::Regular => finding!("title-race-regular"),
    }
}

pub fn activity(activity: &Activity) -> Finding {
    match activity {
        Activity::GearUp(_) => finding!("title-gear-up"),
        Activity::ToolMatch(_) => finding!("title-tool-match"),
        Activity::SafetyScan(_) => finding!("title-safety-scan"),
        Activity::Circuit(_) => finding!("title-circuit"),
        Activity::SafetyBriefing(_) => finding!("title-safety-briefing"),
        Activity::SpotTheProblem(_) => finding!("title-spot-the-problem"),
        Activity::KnowYourTools(_) => finding!("title-know-your-tools"),
        Activity::ToolCheck(_) => finding!("title-tool-check"),
        Activity::ReadThePlan(_) => finding!("title-read-the-plan"),
        Activity::MeasureCut(_) => finding!("title-measure-cut"),
        Activity::BuildOrder(_) => finding!("title-build-order"),
        Activity::CheckWork(_) => finding!("title-check-work"),
        Activity::FrameUp(_) => finding!("title-frame-up"),
        Activity::PipeDuct(_) => finding!("title-pipe-duct"),
        Activity::Lab(_) => game(Game::WiringLab),
        Activity::Controls(_) => game(Game::ControlsLab),
        Activity::Sandbox(_) => finding!("sandbox-title"),
        Activity::FieldCall(_) => finding!("title-field-call"),
    }
}
