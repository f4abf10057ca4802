//! Why a move or a resignation was refused.

use std::fmt;

use game_basics::MoveErrorKind;
use serde::Serialize;

use super::SetupError;

/// Why a move or a resignation was refused. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicMoveError))]
#[serde(tag = "reason", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum MoveError {
    // Who may act.
    #[error("the game is over")]
    GameOver,
    #[error("there is no seat {seat}")]
    SeatNotInGame { seat: usize },
    #[error("seat {seat} has already resigned")]
    SeatAlreadyResigned { seat: usize },
    #[error("seat {seat} cannot act now: it is seat {to_move}'s turn")]
    OtherSeatToMove { seat: usize, to_move: usize },
    #[error("seat {seat} cannot act now: it has passed in phase {phase}")]
    SeatHasPassed { seat: usize, phase: u32 },
    #[error("seat {seat} cannot act now: it has no move left in phase {phase}")]
    SeatOutOfMoves { seat: usize, phase: u32 },
    #[error("phase {phase} cannot end yet: seat {seat} can still act")]
    PhaseNotOver { seat: usize, phase: u32 },

    // What any move may name.
    #[error("this game is played without the `{rule}` rule")]
    OptionalRuleOff {
        #[cfg_attr(feature = "openapi", schema(inline))]
        rule: OptionalRule,
    },
    #[error("there is no graph {graph}")]
    NoSuchGraph { graph: usize },
    #[error("there is no entity {entity}: they run from 0 to {most}")]
    NoSuchEntity { entity: usize, most: usize },

    // Adapting.
    #[error("an adaptation adds +1 or -1, not {delta}")]
    AdaptationNotByOne { delta: i32 },
    #[error("{from}→{to} is in your own row or column, which `own_edges` puts out of bounds")]
    OwnEdgeForbidden { from: usize, to: usize },
    #[error("{from}→{to} is already at {weight}, and weights stay within {least}..{most}")]
    WeightAtLimit { from: usize, to: usize, weight: i32, least: i32, most: i32 },

    // Firing.
    #[error("you have already fired in this phase")]
    AlreadyFired,
    #[error("a flood follows every edge, so leave `edges` out")]
    FloodTakesNoEdges,
    /// `best` is a traversal with the highest sum, as `[from, to]` pairs.
    #[error(
        "the firing is ambiguous: there are several traversals, so name one in `edges`; \
         the best is {best:?}"
    )]
    AmbiguousFiring { best: Vec<[usize; 2]> },
    #[error("{from}→{to} is not an edge")]
    PulseEdgeMissing { from: usize, to: usize },
    #[error("{from}→{to} would bring the pulse back to you")]
    PulseReturns { from: usize, to: usize },
    #[error("the pulse would enter entity {entity} twice")]
    PulseEntersTwice { entity: usize },
    #[error("the listed edges do not lead from you to {from}→{to}")]
    PulseEdgeUnreached { from: usize, to: usize },
    #[error("the pulse can reach entity {entity}, so it must enter it")]
    PulseMissesEntity { entity: usize },

    // Advancing the adventurer.
    #[error("your adventurer has already advanced in this phase")]
    AdventurerAlreadyAdvanced,
    #[error("your adventurer advances only before your first adaptation or firing of a phase")]
    AdventurerTooLate,
    #[error("no edge leaves entity {entity}, where your adventurer is")]
    AdventurerHasNoExit { entity: usize },
    #[error(
        "your adventurer must take a highest-weight edge from entity {entity}, to one of {exits:?}"
    )]
    AdventurerNeedsHeaviestEdge { entity: usize, exits: Vec<usize> },

    // Weakening.
    #[error("you have {least} or more positive outgoing edges, and must weaken one first")]
    WeakeningOwed { least: usize },
    #[error("only a player with {least} or more positive outgoing edges weakens one")]
    WeakeningNotOwed { least: usize },
    #[error("you have already weakened an edge in this phase")]
    AlreadyWeakened,
    #[error("{from}→{to} is not a positive edge in graph {graph}")]
    EdgeNotPositive { from: usize, to: usize, graph: usize },

    // Giving, buying and selling items.
    /// The name is not repeated, since it could be of any length.
    #[error("this game has no item of that name")]
    NoSuchItem,
    #[error("{item:?} is held by entity {holder}, not by you")]
    ItemNotYours { item: String, holder: usize },
    #[error("{item:?} is held by entity {holder}, not by the Shop")]
    ItemNotInShop { item: String, holder: usize },
    #[error("{item:?} has already changed hands in this phase")]
    ItemAlreadyMoved { item: String },
    #[error("you cannot give an item to yourself")]
    ItemGivenToSelf,
    #[error("you have no positive path to entity {to}")]
    NoPositivePath { to: usize },
    #[error("you have no positive path to any other entity")]
    NoPositivePathToAny,
    #[error("there is no path from the Shop to you")]
    NoPathFromShop,
    #[error("there is no path from you to the Shop")]
    NoPathToShop,
    #[error("{item:?} costs {price} points, and you have {points}")]
    ItemUnaffordable { item: String, price: i64, points: i64 },

    // Proposing and voting.
    #[error("you have already made a proposal in this phase")]
    AlreadyProposed,
    #[error("the proposal changes nothing")]
    ProposalChangesNothing,
    #[error(
        "a game takes {most} proposals at most, and each item that one lists counts as another"
    )]
    TooManyProposals { most: usize },
    #[error("the open proposals may list {most} items together; wait for one to close")]
    TooManyItemsProposed { most: usize },
    #[error("proposal {proposal} is not open")]
    NoSuchProposal { proposal: u32 },
    #[error("you have already voted on proposal {proposal}, and a vote is final")]
    AlreadyVoted { proposal: u32 },
    /// It serialises as the set-up's own refusal. `skip_deserializing` keeps it out of the schema,
    /// which lists those reasons already.
    #[error("with this proposal, {0}")]
    #[serde(untagged, skip_deserializing)]
    InvalidProposal(Box<SetupError>),
}

impl MoveError {
    /// The broad class.
    ///
    /// ```
    /// use graphomic::{Game, Move, MoveErrorKind, Rules};
    ///
    /// let mut game = Game::new(Rules::default())?;
    /// let refusal = game.play(0, &Move::Advance { to: 1 }).unwrap_err();
    /// assert_eq!(refusal.kind(), MoveErrorKind::Illegal);
    /// assert_eq!(refusal.to_string(), "this game is played without the `adventurer` rule");
    /// assert_eq!(
    ///     serde_json::to_string(&refusal)?,
    ///     r#"{"reason":"optional_rule_off","rule":"adventurer"}"#
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn kind(&self) -> MoveErrorKind {
        match self {
            Self::GameOver => MoveErrorKind::GameOver,
            Self::SeatAlreadyResigned { .. } => MoveErrorKind::AlreadyResigned,
            Self::OtherSeatToMove { .. }
            | Self::SeatHasPassed { .. }
            | Self::SeatOutOfMoves { .. } => MoveErrorKind::NotYourTurn,
            _ => MoveErrorKind::Illegal,
        }
    }
}

/// An optional rule that brings moves of its own. It displays as its key in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicOptionalRule))]
#[serde(rename_all = "snake_case")]
pub enum OptionalRule {
    /// Allows `fire`.
    Points,
    /// Allows `give`.
    Items,
    /// Allows `buy` and `sell`.
    Shop,
    /// Allows `advance`.
    Adventurer,
    /// Allows `weaken`.
    PowerDebuff,
    /// Allows `propose` and `vote`.
    Nomic,
}

impl fmt::Display for OptionalRule {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}
