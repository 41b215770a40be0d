//! End-to-end tests: they run the real binary, and know only what a script could.

mod inspector;
mod kiosk;

mod authoring;
mod build_off;
mod campaign;
mod canvas;
mod canvas_text;
mod commands;
mod controls;
mod demo;
mod diagnose;
mod faceplate;
mod field;
mod home;
mod kinds;
mod lab;
mod layout;
mod magnifier;
mod meter;
mod packs;
mod pipe_duct;
mod presses;
mod programs;
mod protocol;
mod race;
mod read_aloud;
mod refusals;
mod shop;
mod soak;
mod translating;
mod truth;
mod updates;
mod window;
mod wiring_lab;
mod workspace;
