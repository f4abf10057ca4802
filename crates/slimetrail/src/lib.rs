//! The rules of Slimetrail, Bill Taylor's game for two players and one token.
//!
//! Blue (seat 0) and Red (seat 1) take turns to move the token along an edge. The vertex it leaves
//! is slimed and can never be entered again. When it lands on a goal, that goal's owner wins,
//! whoever moved it.
//!
//! ```
//! use slimetrail::{Game, Move, Reason, Rules};
//!
//! // A 7×7 board with the token on e5, Blue's goal on a1 and Red's on g7.
//! let mut game = Game::new(Rules::default())?;
//! game.play(0, &Move::new("f6"))?;
//! game.play(1, &Move::new("g7"))?;
//!
//! let outcome = game.outcome().expect("the token is on a goal");
//! assert_eq!(outcome.winners, [1]);
//! assert_eq!(outcome.reason, Reason::Goal);
//! assert_eq!(game.state().slime, ["e5", "f6"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`presets`] lists the usual set-ups. For any other, read [`Rules`] from JSON or change the default:
//!
//! ```
//! use slimetrail::{Board, Game, Rules, Variant};
//!
//! let mut rules = Rules::default();
//! rules.variant = Variant::Rastros;
//! rules.board = Board::Hex { width: 5, height: 5 };
//! rules.slime = vec!["C3".into()];
//!
//! let game = Game::new(rules)?;
//! assert_eq!(game.rules().start.as_deref(), Some("d4"));
//! assert_eq!(game.rules().slime, ["c3"]);
//! # Ok::<(), slimetrail::SetupError>(())
//! ```
//!
//! [`solve`], [`analyse`] and [`review`] say who wins with perfect play, within a [`Budget`], and
//! [`choose_move`] plays at a [`Level`].
//!
//! The feature `openapi` adds `utoipa` schemas to the types that travel as JSON.

mod board;
mod checkpoint;
mod error;
mod game;
mod geometry;
mod layout;
mod limits;
mod moves;
mod outcome;
mod pie;
mod playfield;
mod position;
mod presets;
mod random;
mod rules;
#[cfg(feature = "openapi")]
mod schema;
mod seats;
mod setup;
mod solver;
mod topology;
mod vertex;
mod wire;

pub use board::Board;
pub use checkpoint::Checkpoint;
pub use error::{MoveError, SetupError, SetupFault};
pub use game::{Game, State};
pub use game_basics::{Level, MoveErrorKind, RulesVersion};
pub use geometry::{Geometry, Vertex};
pub use moves::Move;
pub use outcome::{Outcome, Reason};
pub use playfield::{Playfield, Role};
pub use presets::{Preset, presets};
pub use rules::{Rules, Variant};
pub use solver::{
    AnalysedMove, Analysis, BASELINE_DEPTH, Budget, ReviewedMove, SOLVED_VERTICES, StrategyError,
    Verdict, analyse, baseline_move, build_book, choose_move, review, solve, write_strategy,
};
