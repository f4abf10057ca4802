//! A move as it is sent and stored.

use std::fmt;

/// What a player does on their turn. It displays as the vertex's name, or as `swap`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A step of the token to the adjacent vertex of this name. On a grid either letter case will do.
    To(String),
    /// Under the pie rule, an answer to the first move: the players exchange colours.
    Swap,
}

impl Move {
    /// A step to the vertex of this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self::To(name.into())
    }

    /// Where the token goes, unless this is a swap.
    ///
    /// ```
    /// use slimetrail::Move;
    ///
    /// assert_eq!((Move::new("d4").to(), Move::Swap.to()), (Some("d4"), None));
    /// ```
    pub fn to(&self) -> Option<&str> {
        match self {
            Self::To(name) => Some(name),
            Self::Swap => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.to().unwrap_or("swap"))
    }
}
