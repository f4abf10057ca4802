//! Slimetrail puzzles, under the championship's rules (`rastros`). `docs/puzzles.md` is the manual.
//!
//! In a [`Puzzle`] exactly one move wins, and it is not the one that heads for the goal. The solver
//! proves that. A search of this crate's own then finds the quickest win against the longest
//! defence, from which the puzzle gets its level and its [`Theme`].
//!
//! ```
//! use puzzles::{Collection, Status};
//!
//! let puzzle = &Collection::built_in().puzzles()[0];
//! let own_moves: Vec<_> = puzzle.solution().into_iter().step_by(2).collect();
//! assert_eq!(puzzle.judge(&own_moves)?.status, Status::Solved);
//! # Ok::<(), puzzles::AttemptError>(())
//! ```
//!
//! [`generate`] makes a collection from a seed, and [`Progress`] says which puzzle a pupil gets next.
//!
//! The feature `openapi` adds `utoipa` schemas to the types that travel as JSON.

mod attempt;
mod cell;
mod choice;
mod collection;
mod field;
mod generate;
mod grade;
mod greedy;
mod lengths;
mod level;
mod progress;
mod proof;
mod puzzle;
mod refutation;
mod theme;

pub use attempt::{Attempt, AttemptError, Status};
pub use choice::Wish;
pub use collection::{Collection, CollectionError};
pub use generate::generate;
pub use level::LEVELS;
pub use progress::{Progress, STARS_IN_A_LEVEL, Try};
pub use puzzle::Puzzle;
pub use refutation::{Cause, Refutation};
pub use theme::Theme;
