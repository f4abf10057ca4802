//! A change of the rules that is put to the vote.

use serde::{Deserialize, Serialize};

use crate::Changes;

/// A change of the rules that is put to the vote.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicProposal))]
#[non_exhaustive]
pub struct Proposal {
    /// Counted from 1, over the whole game.
    #[cfg_attr(feature = "openapi", schema(minimum = 1))]
    pub number: u32,
    /// The seat that made it.
    #[cfg_attr(feature = "openapi", schema(maximum = 15))]
    pub seat: usize,
    /// The new values.
    pub changes: Changes,
    /// The phase at whose end it closes.
    #[cfg_attr(feature = "openapi", schema(minimum = 2, maximum = 10001))]
    pub closes_after: u32,
    /// Each seat's vote, or null if it has cast none. That of a resigned seat does not count.
    #[cfg_attr(feature = "openapi", schema(min_items = 2, max_items = 16))]
    pub votes: Vec<Option<bool>>,
}

/// What became of a proposal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicVerdict))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The rules have its changes.
    Passed,
    /// Too few voted for it.
    Rejected,
    /// It could no longer be put into effect.
    Lapsed,
}
