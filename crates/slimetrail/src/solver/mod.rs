//! Perfect play. `docs/solver.md` explains the method.

mod analysis;
mod arena;
mod book;
mod bot;
mod budget;
mod cells;
mod estimate;
mod keys;
mod matching;
mod node;
mod prover;
mod reduce;
mod review;
mod search;
mod strategy;
mod table;
mod team;

pub use analysis::{AnalysedMove, Analysis, Verdict, analyse, solve};
pub use book::build_book;
pub use bot::choose_move;
pub use budget::Budget;
pub use review::{ReviewedMove, review};
pub use strategy::{StrategyError, write_strategy};
