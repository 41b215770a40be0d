//! End-to-end tests: they run the real binary, and know only what a script could.

mod kiosk;

mod commands;
mod demo;
mod diagnose;
mod faceplate;
mod flow;
mod layout;
mod meter;
mod protocol;
mod window;
mod workspace;
