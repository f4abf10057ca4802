//! The classes of refused action that are the same in every game.

/// The broad class of a refused move or resignation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveErrorKind {
    /// The game has ended.
    GameOver,
    /// The seat cannot act now, but may later.
    NotYourTurn,
    /// The seat has left a game that the others play on.
    AlreadyResigned,
    /// The action breaks a rule, or names something that the game does not have.
    Illegal,
}
