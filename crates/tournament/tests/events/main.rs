//! Whole events, driven through the public API.

mod changes;
mod groups;
mod knockout;
mod random;
mod replay;
mod round_robin;
mod support;
mod swiss;
mod tables;
mod tiebreaks;
mod trf;
