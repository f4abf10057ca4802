//! Why a move or a resignation was refused.

use game_basics::MoveErrorKind;
use serde::Serialize;

use crate::seats::colour;

/// Why a move or a resignation was refused. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailMoveError))]
#[serde(tag = "reason", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum MoveError {
    #[error("the game is over")]
    GameOver,
    #[error("it is {}'s turn (seat {to_move})", colour(*.side))]
    OpponentToMove { to_move: usize, side: usize },
    #[error("there is no seat {seat}: Blue is seat 0 and Red is seat 1")]
    SeatNeitherBlueNorRed { seat: usize },
    #[error("{to:?} is not on the board")]
    DestinationNotOnBoard { to: String },
    #[error("the token is already on {to} and has to move")]
    TokenAlreadyThere { to: String },
    #[error("{to} is not next to the token on {token}")]
    DestinationNotAdjacent { to: String, token: String },
    #[error("{to} is slimed")]
    DestinationSlimed { to: String },
    #[error("{to} is your opponent's goal, which the strict variant does not let you enter")]
    OpponentsGoalClosed { to: String },
    #[error("{to} would cut off both goals")]
    MoveCutsOffGoals { to: String },
    #[error("a swap needs the pie rule, which this game does not have")]
    SwapWithoutPie,
    #[error("a swap can only answer the first move")]
    SwapOutOfPlace,
}

impl MoveError {
    /// The broad class.
    ///
    /// ```
    /// use slimetrail::{Game, Move, MoveErrorKind, Rules};
    ///
    /// let mut game = Game::new(Rules::default())?;
    /// let refusal = game.play(1, &Move::new("d4")).unwrap_err();
    /// assert_eq!(refusal.kind(), MoveErrorKind::NotYourTurn);
    /// assert_eq!(refusal.to_string(), "it is Blue's turn (seat 0)");
    /// assert_eq!(serde_json::to_value(&refusal)?["reason"], "opponent_to_move");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn kind(&self) -> MoveErrorKind {
        match self {
            Self::GameOver => MoveErrorKind::GameOver,
            Self::OpponentToMove { .. } => MoveErrorKind::NotYourTurn,
            _ => MoveErrorKind::Illegal,
        }
    }
}
