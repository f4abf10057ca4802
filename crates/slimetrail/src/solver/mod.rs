//! Perfect play. `docs/solver.md` explains the method.

mod analysis;
mod arena;
mod bot;
mod budget;
mod cells;
mod estimate;
mod keys;
mod matching;
mod node;
mod prover;
mod reduce;
mod search;
mod table;
mod team;

pub use analysis::{AnalysedMove, Analysis, ReviewedMove, Verdict, analyse, review, solve};
pub use bot::{Level, choose_move};
pub use budget::Budget;
