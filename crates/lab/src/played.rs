//! What is kept of each game.

use model::games::Outcome;

/// One finished game.
pub(crate) struct Played {
    pub ending: Outcome,
    pub phases: Option<u64>,
    /// How many seats on from its first each bot sat.
    pub shift: usize,
    pub actions: u64,
    /// How many of them changed the rules.
    pub rule_changes: u64,
    /// Equal for games with the same actions.
    pub fingerprint: u64,
}
