//! Why a set-up or an action was refused.

use crate::vertex::MAX_NAME_CHARS;

/// Why [`Game::new`](crate::Game::new) refused a set of rules.
///
/// ```
/// use slimetrail::{Game, Rules};
///
/// let mut rules = Rules::default();
/// rules.start = Some("z9".into());
/// let error = Game::new(rules).unwrap_err();
/// assert_eq!(error.key(), "start");
/// assert_eq!(error.to_string(), r#"start: "z9" is not on the board"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {cause}")]
pub struct SetupError {
    key: &'static str,
    cause: String,
}

impl SetupError {
    pub(crate) fn new(key: &'static str, cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self { key, cause }
    }

    /// The key of the rules that is at fault, such as `goals` or `board.width`.
    pub fn key(&self) -> &str {
        self.key
    }
}

/// Why a move or a resignation was refused. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The other player is to move.
    #[error("it is {}'s turn (seat {to_move})", colour(*.to_move))]
    #[non_exhaustive]
    NotYourTurn {
        /// The seat whose turn it is.
        to_move: usize,
    },
    /// The seat is neither 0 nor 1.
    #[error("there is no seat {seat}: Blue is seat 0 and Red is seat 1")]
    #[non_exhaustive]
    NoSuchSeat {
        /// The seat that was asked for.
        seat: usize,
    },
    /// The move names no vertex.
    #[error("{to:?} is not on the board")]
    #[non_exhaustive]
    NotOnBoard {
        /// The name given, cut short if no vertex could have one so long.
        to: String,
    },
    /// The move names the token's own vertex.
    #[error("the token is already on {to} and has to move")]
    #[non_exhaustive]
    AlreadyThere {
        /// The token's vertex.
        to: String,
    },
    /// No edge leads from the token to the destination.
    #[error("{to} is not next to the token on {token}")]
    #[non_exhaustive]
    NotAdjacent {
        /// The destination.
        to: String,
        /// The token's vertex.
        token: String,
    },
    /// The destination is slimed.
    #[error("{to} is slimed")]
    #[non_exhaustive]
    Slimed {
        /// The destination.
        to: String,
    },
    /// The destination is the opponent's goal, under [`Variant::Strict`](crate::Variant::Strict).
    #[error("{to} is your opponent's goal, which the strict variant does not let you enter")]
    #[non_exhaustive]
    OpponentsGoal {
        /// The destination.
        to: String,
    },
    /// No goal could be reached afterwards, in a variant that forbids this.
    #[error("{to} would cut off both goals")]
    #[non_exhaustive]
    CutsOffGoals {
        /// The destination.
        to: String,
    },
}

pub(crate) fn colour(seat: usize) -> &'static str {
    if seat == 0 { "Blue" } else { "Red" }
}

/// As much of an unchecked name as an error may repeat.
pub(crate) fn excerpt(name: &str) -> String {
    match name.char_indices().nth(MAX_NAME_CHARS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}
