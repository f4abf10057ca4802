//! Tests of the public API.

mod boll;
mod geometry;
mod json;
mod pie;
mod play;
mod properties;
mod refusals;
#[cfg(feature = "openapi")]
mod schemas;
mod setup;
mod support;
mod vectors;
