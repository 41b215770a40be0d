//! Generated from `slint/`. It is a crate of its own because it compiles slowly.

// The generated item tables use `unsafe`.
#![allow(unsafe_code)]

slint::include_modules!();
