//! Several nodes, faults, limits and operating.

#[path = "../support/mod.rs"]
mod support;
