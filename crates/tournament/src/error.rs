//! Why a change or a request was refused.

use crate::{MAX_ENTRANTS, MAX_ROUND_ROBIN_ENTRANTS};

/// A refusal, in an organiser's words. The tournament is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("{key}: {cause}")]
    InvalidSettings { key: &'static str, cause: String },
    #[error("{key}: {cause}")]
    InvalidEntrant { key: &'static str, cause: String },
    #[error("{cause}")]
    InvalidResult { cause: String },
    #[error("the pairing does not fit the tournament as it stands: {cause}")]
    InvalidPairing { cause: String },
    #[error("{cause}")]
    InvalidBye { cause: String },
    #[error("{cause}")]
    InvalidSwap { cause: String },
    #[error("a tournament takes at most {MAX_ENTRANTS} entrants")]
    Full,
    #[error(
        "a round robin takes at most {MAX_ROUND_ROBIN_ENTRANTS} entrants, not {entrants}: \
         split them into groups, or play a Swiss"
    )]
    RoundRobinTooLarge { entrants: usize },
    #[error("there is no entrant {entrant}")]
    NoSuchEntrant { entrant: usize },
    #[error("round {round} has not been paired")]
    NoSuchRound { round: usize },
    #[error("round {round} has no table {table}")]
    NoSuchTable { round: usize, table: usize },
    #[error("{name} has not asked for a bye in round {round}")]
    NoSuchBye { name: String, round: usize },
    #[error("the tournament is over")]
    Finished,
    #[error(
        "the draw is made: nobody can join a round robin or a knockout after round 1 is paired"
    )]
    EntryClosed,
    #[error("round 1 is paired, so an entrant can be withdrawn but not removed")]
    Started,
    #[error("{name} has withdrawn")]
    Withdrawn { name: String },
    #[error("{name} has not withdrawn")]
    NotWithdrawn { name: String },
    #[error("round {round} is already paired")]
    AlreadyPaired { round: usize },
    #[error("round {round} is still waiting for a result at {}", list(tables))]
    RoundOpen { round: usize, tables: Vec<usize> },
    #[error("table {table} of round {round} already has a result")]
    TablePlayed { round: usize, table: usize },
    #[error(
        "a later round is paired, so a result of round {round} can be corrected but not cleared"
    )]
    LaterRoundPaired { round: usize },
    #[error("every round has been paired")]
    NoRoundsLeft,
    #[error("only {paired} of {planned} rounds have been played: play on, or finish early")]
    RoundsLeft { paired: usize, planned: usize },
    #[error("a round needs at least 2 entrants, and this one would have {present}")]
    TooFewEntrants { present: usize },
    #[error(
        "round {round} cannot be paired: however its {present} entrants are seated, two would \
         meet again. Add an entrant, or finish early"
    )]
    NoPairing { round: usize, present: usize },
    #[error("this would change who went through, and {cause}")]
    BracketMovedOn { cause: String },
    #[error("TRF cannot hold this tournament: {cause}")]
    NoTrf { cause: &'static str },
}

/// The broad class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The request names something that does not exist.
    NotFound,
    /// The request does not fit the state that the tournament is in.
    WrongMoment,
    /// The request is wrong in itself.
    Invalid,
}

impl Error {
    /// A stable `snake_case` name.
    pub fn code(&self) -> &'static str {
        self.classify().0
    }

    /// The broad class.
    pub fn kind(&self) -> ErrorKind {
        self.classify().1
    }

    fn classify(&self) -> (&'static str, ErrorKind) {
        use ErrorKind::{Invalid, NotFound, WrongMoment};
        match self {
            Self::InvalidSettings { .. } => ("invalid_settings", Invalid),
            Self::InvalidEntrant { .. } => ("invalid_entrant", Invalid),
            Self::InvalidResult { .. } => ("invalid_result", Invalid),
            Self::InvalidPairing { .. } => ("invalid_pairing", WrongMoment),
            Self::InvalidBye { .. } => ("invalid_bye", Invalid),
            Self::InvalidSwap { .. } => ("invalid_swap", Invalid),
            Self::Full => ("tournament_full", WrongMoment),
            Self::RoundRobinTooLarge { .. } => ("round_robin_too_large", WrongMoment),
            Self::NoSuchEntrant { .. } => ("no_such_entrant", NotFound),
            Self::NoSuchRound { .. } => ("no_such_round", NotFound),
            Self::NoSuchTable { .. } => ("no_such_table", NotFound),
            Self::NoSuchBye { .. } => ("no_such_bye", NotFound),
            Self::Finished => ("tournament_over", WrongMoment),
            Self::EntryClosed => ("entry_closed", WrongMoment),
            Self::Started => ("tournament_started", WrongMoment),
            Self::Withdrawn { .. } => ("withdrawn", WrongMoment),
            Self::NotWithdrawn { .. } => ("not_withdrawn", WrongMoment),
            Self::AlreadyPaired { .. } => ("already_paired", WrongMoment),
            Self::RoundOpen { .. } => ("round_open", WrongMoment),
            Self::TablePlayed { .. } | Self::LaterRoundPaired { .. } => {
                ("table_played", WrongMoment)
            }
            Self::NoRoundsLeft => ("no_rounds_left", WrongMoment),
            Self::RoundsLeft { .. } => ("rounds_left", WrongMoment),
            Self::TooFewEntrants { .. } => ("too_few_entrants", WrongMoment),
            Self::NoPairing { .. } => ("no_pairing", WrongMoment),
            Self::BracketMovedOn { .. } => ("bracket_moved_on", WrongMoment),
            Self::NoTrf { .. } => ("no_trf", Invalid),
        }
    }
}

fn list(tables: &[usize]) -> String {
    const SHOWN: usize = 10;
    let numbers: Vec<_> = tables.iter().take(SHOWN).map(usize::to_string).collect();
    let numbers = numbers.join(", ");
    match tables.len() {
        1 => format!("table {numbers}"),
        ..=SHOWN => format!("tables {numbers}"),
        all => format!("tables {numbers} and {} more", all - SHOWN),
    }
}
