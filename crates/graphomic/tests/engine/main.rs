//! Tests of the engine through its public API, in one binary to keep builds short.

mod analysis;
mod bots;
mod brute_force;
mod foresight;
mod initial_rules;
mod json;
mod nomic;
mod optional;
mod presets;
mod random_play;
mod refusals;
#[cfg(feature = "openapi")]
mod schemas;
mod setups;
mod support;
mod vectors;
mod witnesses;
