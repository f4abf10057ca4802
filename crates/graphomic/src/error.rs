//! Why a set-up or an action was refused.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// Rules that no game can be played under. The message starts with the offending key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{key}` {problem}")]
pub struct SetupError {
    key: String,
    problem: String,
}

impl SetupError {
    /// The offending key, such as `players` or `items[2].holder`.
    pub fn key(&self) -> &str {
        &self.key
    }

    pub(crate) fn new(key: impl Display, problem: impl Into<String>) -> Self {
        Self { key: key.to_string(), problem: problem.into() }
    }

    pub(crate) fn unless_within<T: PartialOrd + Display>(
        key: impl Display,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        Err(Self::new(key, format!("must be from {least} to {most}, not {value}")))
    }
}

/// A refused action. The game is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The seat cannot act now, but may later.
    #[error("seat {seat} cannot act now: {why}")]
    #[non_exhaustive]
    NotYourTurn {
        /// The seat that tried.
        seat: usize,
        /// What stops it, in a player's terms.
        why: String,
    },
    /// The seat has left the game.
    #[error("seat {seat} has already resigned")]
    #[non_exhaustive]
    AlreadyResigned {
        /// The seat that tried.
        seat: usize,
    },
    /// The game has fewer seats than that.
    #[error("there is no seat {seat}")]
    #[non_exhaustive]
    NoSuchSeat {
        /// The seat that was named.
        seat: usize,
    },
    /// A tree firing named no traversal where there are several.
    #[error(
        "the firing is ambiguous: there are several traversals, so name one in `edges`; the best is {best:?}"
    )]
    #[non_exhaustive]
    AmbiguousFiring {
        /// A traversal with the highest sum, as `[from, to]` pairs.
        best: Vec<[usize; 2]>,
    },
    /// The seat may act, but not like this.
    #[error("{why}")]
    #[non_exhaustive]
    Illegal {
        /// The rule that the move breaks, in a player's terms.
        why: String,
    },
}

impl MoveError {
    pub(crate) fn illegal(why: impl Into<String>) -> Self {
        Self::Illegal { why: why.into() }
    }

    pub(crate) fn rule_off(key: &str) -> Self {
        Self::illegal(format!("this game is played without the `{key}` rule"))
    }
}

/// Refuses the move with the formatted reason unless the condition holds.
macro_rules! require {
    ($condition:expr, $($why:tt)+) => {
        if !$condition {
            return Err($crate::MoveError::illegal(format!($($why)+)));
        }
    };
}
pub(crate) use require;
