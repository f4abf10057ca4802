//! Why a set of rules was refused.

use serde::Serialize;

use crate::seats::colour;

/// Why [`Game::new`](crate::Game::new) refused a set of rules: which key, and what is wrong with it.
///
/// ```
/// use slimetrail::{Game, Rules, SetupFault};
///
/// let mut rules = Rules::default();
/// rules.start = Some("z9".into());
/// let error = Game::new(rules).unwrap_err();
/// assert_eq!(error.key(), "start");
/// assert_eq!(error.fault(), &SetupFault::VertexNotOnBoard { vertex: "z9".into() });
/// assert_eq!(error.to_string(), r#"start: "z9" is not on the board"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{key}: {fault}")]
pub struct SetupError {
    key: &'static str,
    #[serde(flatten)]
    fault: SetupFault,
}

impl SetupError {
    /// The key of the rules that is at fault, such as `goals` or `board.width`.
    pub fn key(&self) -> &str {
        self.key
    }

    /// What is wrong with that key.
    pub fn fault(&self) -> &SetupFault {
        &self.fault
    }
}

/// What is wrong with one key of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailSetupFault))]
#[serde(tag = "reason", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum SetupFault {
    // The board.
    #[error("must be from {least} to {most}, not {value}")]
    OutOfRange { least: i64, most: i64, value: i64 },
    #[error("a graph has from {least} to {most} edges, not {count}")]
    EdgeCountOutOfRange { least: usize, most: usize, count: usize },
    #[error("a graph has at most {most} vertices")]
    TooManyVertices { most: usize },
    #[error("the name {vertex:?} must have from {least} to {most} characters")]
    VertexNameLength { vertex: String, least: usize, most: usize },
    #[error("the name {vertex:?} holds a control character")]
    VertexNameControlCharacter { vertex: String },
    #[error("{vertex:?} is joined to itself")]
    VertexJoinedToItself { vertex: String },
    #[error("{vertex:?} and {other_vertex:?} are joined twice")]
    VerticesJoinedTwice { vertex: String, other_vertex: String },
    #[error("the graph is not connected: no path joins {vertex:?} to {other_vertex:?}")]
    GraphNotConnected { vertex: String, other_vertex: String },
    #[error("{vertex:?} needs finite coordinates")]
    CoordinatesNotFinite { vertex: String },

    // The goals, the start and the slime.
    #[error("must be given on a graph")]
    RequiredOnGraph,
    #[error("needs {expected} lists, one for each seat, not {count}")]
    GoalListCount { expected: usize, count: usize },
    #[error("{} (seat {seat}) has no goal", colour(*.seat))]
    SeatWithoutGoal { seat: usize },
    #[error("must be given, because the default, {vertex:?}, is a goal")]
    DefaultStartIsGoal { vertex: String },
    #[error("{vertex:?} is not on the board")]
    VertexNotOnBoard { vertex: String },
    #[error("{vertex:?} is already {}'s goal", colour(*.seat))]
    VertexAlreadyGoal { vertex: String, seat: usize },
    #[error("{vertex:?} is already the start")]
    VertexAlreadyStart { vertex: String },
    #[error("{vertex:?} is already slimed")]
    VertexAlreadySlimed { vertex: String },
    #[error("no goal can be reached from the start, {start:?}")]
    NoGoalReachable { start: String },
    #[error("Blue (seat 0) has no legal move from {start:?}")]
    NoFirstMove { start: String },
}

impl SetupFault {
    pub(crate) fn at(self, key: &'static str) -> SetupError {
        SetupError { key, fault: self }
    }
}
