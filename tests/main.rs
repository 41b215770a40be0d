//! End-to-end tests: they run the real binary, and know only what a script could.

mod inspector;
mod kiosk;
mod other_looks;

mod access;
mod authoring;
mod build_off;
mod campaign;
mod canvas;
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
mod meter;
mod packs;
mod pipe_duct;
mod presses;
mod programs;
mod protocol;
mod race;
mod refusals;
mod shop;
mod soak;
mod translating;
mod truth;
mod updates;
mod window;
mod wiring_lab;
mod workspace;
