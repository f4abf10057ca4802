//! Perfect play. `docs/solver.md` explains the method.

mod analysis;
mod arena;
mod book;
mod book_builder;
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
mod verdict;

pub use analysis::{AnalysedMove, Analysis, analyse, solve};
pub use book_builder::build_book;
pub use bot::choose_move;
pub use budget::Budget;
pub use review::{ReviewedMove, review};
pub use strategy::{StrategyError, write_strategy};
pub use verdict::Verdict;
