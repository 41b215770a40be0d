//! The application: it joins the content, the rules, the records and the screens.

mod app;
mod commands;
mod hardware;
mod hosts;
mod installation;
mod instructor;
mod model;
mod packs;
mod player;
mod programs;
mod screens;
mod words;

pub use commands::cli::Cli;
pub use commands::run;
