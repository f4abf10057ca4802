//! Tests of the solver, the opening book and the opponents.

mod book;
mod bots;
mod budgets;
mod exact;
mod plain;
mod positions;
mod reviews;
mod strategies;
