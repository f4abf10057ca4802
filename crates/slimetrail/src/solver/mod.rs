//! Perfect play, and good play where that is out of reach. `docs/solver.md` explains the method.

mod analysis;
mod arena;
mod baseline;
mod book;
mod book_builder;
mod bot;
mod budget;
mod cells;
mod chances;
mod estimate;
mod explore;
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
mod tree;
mod verdict;

pub use analysis::{AnalysedMove, Analysis, analyse, solve};
pub use baseline::{BASELINE_DEPTH, baseline_move};
pub use book_builder::build_book;
pub use bot::{SOLVED_VERTICES, choose_move};
pub use budget::Budget;
pub use review::{ReviewedMove, review};
pub use strategy::{StrategyError, write_strategy};
pub use verdict::Verdict;
