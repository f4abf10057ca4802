//! A match's whole life: invitations, pairing, feeds, clocks, ratings and records.

#[path = "../support/mod.rs"]
mod support;
