//! Several nodes, faults, limits and operating.

mod faults;
mod helpers;
mod limits;
mod neighbours;
mod nodes;
mod operating;
#[path = "../support/mod.rs"]
mod support;
