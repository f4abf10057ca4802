//! The rules of Graphomic, a game played on the weights of a directed graph.
//!
//! Players take turns to nudge one edge up or down, and win on having a path with a positive
//! sum to every opponent. [`Rules`] switches on the optional rules, in any combination. The
//! crate does no I/O and reads no clock, so the same actions always give the same game.
//!
//! ```
//! use graphomic::{Game, Move, Reason, Rules};
//!
//! let mut game = Game::new(Rules::default())?;
//! game.play(0, &Move::Adapt { from: 0, to: 1, delta: 1, graph: 0 })?;
//! game.play(2, &Move::Adapt { from: 2, to: 0, delta: 1, graph: 0 })?;
//!
//! // Seat 2 reaches seat 0 directly, and seat 1 by the edge that seat 0 made.
//! let outcome = game.outcome().expect("the game is over");
//! assert_eq!((&outcome.winners[..], outcome.reason), (&[2][..], Reason::Paths));
//! assert_eq!(outcome.witnesses[1].path, [2, 0, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`choose_move`] plays at a [`Level`], and [`analyse`] finds the moves that win at once. Both
//! keep within a [`Budget`].
//!
//! The feature `openapi` derives `utoipa::ToSchema` for the types that travel as JSON.

mod analysis;
mod bot;
mod budget;
mod effect;
mod error;
mod foresight;
mod game;
mod graph;
mod json;
mod limits;
mod moves;
mod optional;
mod outcome;
mod position;
mod proposal;
mod rules;
#[cfg(feature = "openapi")]
mod schema;
mod state;
mod warnings;
mod witness;

pub use analysis::{Analysis, WinningMove, analyse};
pub use bot::{choose_move, choose_quiet_move};
pub use budget::Budget;
pub use effect::Effect;
pub use error::{MoveError, OptionalRule, SetupError, SetupFault};
pub use foresight::{Action, CrossedEdge, Forecast, Unavailable};
pub use game::{Checkpoint, Game};
pub use game_basics::{Level, MoveErrorKind, RulesVersion};
pub use graph::Edge;
pub use moves::Move;
pub use outcome::{Outcome, Reason};
pub use proposal::{Proposal, Verdict};
pub use rules::{
    AntiCycle, Changes, Entity, Firing, Item, Nomic, Order, Points, Preset, Rules, Threshold,
    presets,
};
pub use state::{Adventurer, Bonus, PlayerState, State};
pub use warnings::Warning;
pub use witness::{RepeatedCycle, Witness};
