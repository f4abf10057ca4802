//! The built-in collection against the engine alone, attempts at it, and a pupil's progress.

mod attempts;
mod collection;
mod progress;
mod support;
