//! The classes of refusal.

use super::Error;

/// The class of an [`Error`], for a caller that treats similar refusals alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ErrorKind {
    /// The settings are out of range or contradict each other.
    InvalidSettings,
    /// An entrant's name, school or rating is not allowed.
    InvalidEntrant,
    /// The result is impossible at its table.
    InvalidResult,
    /// The pairing does not place exactly the entrants who are due to play.
    InvalidPairing,
    /// No bye can be asked for in that format or round.
    InvalidBye,
    /// The two entrants cannot change places.
    InvalidSwap,
    /// There is no room for another entrant.
    TournamentFull,
    /// The field is too large for a round robin.
    RoundRobinTooLarge,
    /// The entrant does not exist.
    NoSuchEntrant,
    /// The round has not been paired.
    NoSuchRound,
    /// The table does not exist.
    NoSuchTable,
    /// The bye was not asked for.
    NoSuchBye,
    /// The tournament has finished.
    TournamentOver,
    /// The tournament has not finished.
    TournamentNotOver,
    /// The draw is made, so nobody can join.
    EntryClosed,
    /// The change is only possible before round 1.
    TournamentStarted,
    /// The entrant has withdrawn.
    Withdrawn,
    /// The entrant has not withdrawn.
    NotWithdrawn,
    /// The change is only possible before that round is paired.
    AlreadyPaired,
    /// The latest round still waits for a result.
    RoundOpen,
    /// The table has a result that must stay.
    TablePlayed,
    /// Every round has been paired.
    NoRoundsLeft,
    /// Some rounds have not been played.
    RoundsLeft,
    /// Too few entrants are there to play.
    TooFewEntrants,
    /// Every pairing would repeat a game.
    NoPairing,
    /// A knockout's later rounds depend on the result.
    BracketMovedOn,
    /// FIDE's report format cannot hold the tournament.
    NoTrf,
}

impl Error {
    /// Its class.
    ///
    /// ```
    /// use tournament::{ErrorKind, Settings, Tournament};
    ///
    /// let refusal = Tournament::new(Settings::swiss(0)).unwrap_err();
    /// assert_eq!(refusal.kind(), ErrorKind::InvalidSettings);
    /// assert_eq!(refusal.to_string(), "rounds: a Swiss needs from 1 to 50 rounds");
    /// assert_eq!(
    ///     serde_json::to_string(&refusal)?,
    ///     r#"{"reason":"swiss_rounds_out_of_range","key":"rounds","least":1,"most":50}"#
    /// );
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::SwissRoundsOutOfRange { .. }
            | Self::DoubleNeedsRoundRobin { .. }
            | Self::TableSizeOutOfRange { .. }
            | Self::RoundRobinTableTooLarge { .. }
            | Self::TiebreakRepeated { .. }
            | Self::GamesOutOfRange { .. }
            | Self::TwoGamesNeedTwoSeats { .. }
            | Self::BuchholzInRoundRobin { .. }
            | Self::RoundsNeedSwiss { .. }
            | Self::RoundsFewerThanPaired { .. }
            | Self::GroupTooSmall { .. } => ErrorKind::InvalidSettings,
            Self::EntrantNameMissing { .. }
            | Self::EntrantDetailTooLong { .. }
            | Self::EntrantRatingTooHigh { .. } => ErrorKind::InvalidEntrant,
            Self::ResultSeatUnknown { .. }
            | Self::ResultSeatRepeated { .. }
            | Self::ForfeitWithNobodyAbsent
            | Self::ResultOutNeedsDraw
            | Self::KnockoutNeedsSingleWinner => ErrorKind::InvalidResult,
            Self::PairingHasNoTable
            | Self::PairingTableSize { .. }
            | Self::PairingEntrantUnknown { .. }
            | Self::PairingEntrantRepeated { .. }
            | Self::PairingEntrantNotDue { .. }
            | Self::PairingEntrantLeftOut { .. } => ErrorKind::InvalidPairing,
            Self::ByeNeedsSwiss | Self::ByeRoundOutOfRange { .. } => ErrorKind::InvalidBye,
            Self::SwapNeedsTwoEntrants
            | Self::SwapInRoundRobin
            | Self::SwapEntrantNotPlaying { .. }
            | Self::SwapMakesRematch { .. } => ErrorKind::InvalidSwap,
            Self::TournamentFull { .. } => ErrorKind::TournamentFull,
            Self::RoundRobinTooLarge { .. } => ErrorKind::RoundRobinTooLarge,
            Self::NoSuchEntrant { .. } => ErrorKind::NoSuchEntrant,
            Self::RoundNotPaired { .. } => ErrorKind::NoSuchRound,
            Self::NoSuchTable { .. } => ErrorKind::NoSuchTable,
            Self::ByeNotRequested { .. } | Self::NoByeForLatecomer { .. } => ErrorKind::NoSuchBye,
            Self::TournamentOver => ErrorKind::TournamentOver,
            Self::TournamentNotOver => ErrorKind::TournamentNotOver,
            Self::EntryClosedByDraw => ErrorKind::EntryClosed,
            Self::FirstRoundPaired => ErrorKind::TournamentStarted,
            Self::EntrantWithdrawn { .. } => ErrorKind::Withdrawn,
            Self::EntrantNotWithdrawn { .. } => ErrorKind::NotWithdrawn,
            Self::RoundAlreadyPaired { .. } | Self::LatecomerAlreadyPlaced { .. } => {
                ErrorKind::AlreadyPaired
            }
            Self::RoundStillOpen { .. } => ErrorKind::RoundOpen,
            Self::TableHasResult { .. }
            | Self::LaterRoundPaired { .. }
            | Self::UnpairNeedsLatestRound { .. } => ErrorKind::TablePlayed,
            Self::NoRoundsLeft => ErrorKind::NoRoundsLeft,
            Self::RoundsLeftToPlay { .. } => ErrorKind::RoundsLeft,
            Self::RoundNeedsMoreEntrants { .. } => ErrorKind::TooFewEntrants,
            Self::RematchUnavoidable { .. } => ErrorKind::NoPairing,
            Self::BracketSizeFixed { .. }
            | Self::BracketPairedWithoutWinner { .. }
            | Self::BracketWinnerPlayedOn { .. } => ErrorKind::BracketMovedOn,
            Self::TrfNeedsTwoPlayers
            | Self::TrfTooManyEntrants { .. }
            | Self::TrfScoreTooHigh { .. } => ErrorKind::NoTrf,
        }
    }
}
