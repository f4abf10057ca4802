//! Crashes and broken connections: one at a time, and at random under load.

mod commits;
mod load;
mod outages;
mod restores;
mod stalls;
