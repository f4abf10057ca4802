//! Why a change or a request was refused.

mod kind;
mod names;

use serde::Serialize;

pub use kind::ErrorKind;

use crate::Tiebreak;

const UNFIT_PAIRING: &str = "the pairing does not fit the tournament as it stands";
const WINNER_CHANGES: &str = "this would change who went through";
const NO_TRF: &str = "TRF cannot hold this tournament";

/// Why a change or a request was refused. The tournament is as it was.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = TournamentError))]
#[serde(tag = "reason", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    // Settings. `key` is the one at fault.
    #[error("{key}: a Swiss needs from {least} to {most} rounds")]
    SwissRoundsOutOfRange { key: &'static str, least: usize, most: usize },
    #[error("{key}: only a round robin can be double")]
    DoubleNeedsRoundRobin { key: &'static str },
    #[error("{key}: a table has from {least} to {most} seats")]
    TableSizeOutOfRange { key: &'static str, least: usize, most: usize },
    #[error("{key}: a round robin has tables of {most}: play a Swiss for larger ones")]
    RoundRobinTableTooLarge { key: &'static str, most: usize },
    #[error("{key}: {tiebreak} is listed twice")]
    TiebreakRepeated { key: &'static str, tiebreak: Tiebreak },
    #[error("{key}: a group needs at least {least} entrants")]
    GroupTooSmall { key: &'static str, least: usize },
    #[error("{key}: a pairing has 1 or 2 games")]
    GamesOutOfRange { key: &'static str },
    #[error("{key}: two games with seats exchanged need tables of two")]
    TwoGamesNeedTwoSeats { key: &'static str },
    #[error(
        "{key}: FIDE does not allow {tiebreak} in a round robin, where all have the same opponents"
    )]
    BuchholzInRoundRobin { key: &'static str, tiebreak: Tiebreak },
    #[error("{key}: only a Swiss has a number of rounds to change")]
    RoundsNeedSwiss { key: &'static str },
    #[error("{key}: {paired} are already paired")]
    RoundsFewerThanPaired { key: &'static str, paired: usize },

    // An entrant's details. `key` is the one at fault.
    #[error("{key}: an entrant needs a name")]
    EntrantNameMissing { key: &'static str },
    #[error("{key}: longer than {most} characters")]
    EntrantDetailTooLong { key: &'static str, most: usize },
    #[error("{key}: {rating} is above the highest, {most}")]
    EntrantRatingTooHigh { key: &'static str, rating: u32, most: u32 },

    // Entering and leaving.
    #[error("there is no entrant {entrant}")]
    NoSuchEntrant { entrant: usize },
    #[error("a tournament takes at most {most} entrants")]
    TournamentFull { most: usize },
    #[error(
        "the draw is made: nobody can join a round robin or a knockout after round 1 is paired"
    )]
    EntryClosedByDraw,
    #[error("round 1 is paired, so an entrant can be withdrawn but not removed")]
    FirstRoundPaired,
    #[error("{name} has withdrawn")]
    EntrantWithdrawn { name: String },
    #[error("{name} has not withdrawn")]
    EntrantNotWithdrawn { name: String },

    // Requested byes.
    #[error("only a Swiss has requested byes: enter a forfeit instead")]
    ByeNeedsSwiss,
    #[error("there is no round {round}: rounds go from {least} to {most}")]
    ByeRoundOutOfRange { round: usize, least: usize, most: usize },
    #[error("round {round} is already paired")]
    RoundAlreadyPaired { round: usize },
    #[error("{name} has not asked for a bye in round {round}")]
    ByeNotRequested { name: String, round: usize },

    // Pairing a round.
    #[error("round {round} is still waiting for a result at {}", list(tables))]
    RoundStillOpen { round: usize, tables: Vec<usize> },
    #[error("every round has been paired")]
    NoRoundsLeft,
    #[error("a round needs at least {least} entrants, and this one would have {present}")]
    RoundNeedsMoreEntrants { least: usize, present: usize },
    #[error(
        "a round robin takes at most {most} entrants, not {entrants}: \
         split them into groups, or play a Swiss"
    )]
    RoundRobinTooLarge { most: usize, entrants: usize },
    #[error(
        "round {round} cannot be paired: however its {present} entrants are seated, two would \
         meet again. Add an entrant, or finish early"
    )]
    RematchUnavoidable { round: usize, present: usize },

    // Taking a round back, and seating a latecomer.
    #[error("only the latest round, {latest}, can be unpaired")]
    UnpairNeedsLatestRound { latest: usize },
    #[error("{name} already has a place in round {round}")]
    LatecomerAlreadyPlaced { name: String, round: usize },
    #[error("nobody has a bye in round {round} to play a latecomer")]
    NoByeForLatecomer { round: usize },

    // A pairing that is given.
    #[error("{UNFIT_PAIRING}: it has no table")]
    PairingHasNoTable,
    #[error("{UNFIT_PAIRING}: a table cannot seat {count}")]
    PairingTableSize { count: usize },
    #[error("{UNFIT_PAIRING}: there is no entrant {entrant}")]
    PairingEntrantUnknown { entrant: usize },
    #[error("{UNFIT_PAIRING}: {name} is placed twice")]
    PairingEntrantRepeated { name: String },
    #[error("{UNFIT_PAIRING}: {name} is not due to play")]
    PairingEntrantNotDue { name: String },
    #[error("{UNFIT_PAIRING}: {name} is left out")]
    PairingEntrantLeftOut { name: String },

    // Swapping two entrants.
    #[error("a swap needs two different entrants")]
    SwapNeedsTwoEntrants,
    #[error("a round robin follows a fixed schedule")]
    SwapInRoundRobin,
    #[error("{name} is not playing in round {round}")]
    SwapEntrantNotPlaying { name: String, round: usize },
    #[error("{name} and {other_name} already met in round {round}")]
    SwapMakesRematch { name: String, other_name: String, round: usize },
    #[error("table {table} of round {round} already has a result")]
    TableHasResult { round: usize, table: usize },

    // Results.
    #[error("round {round} has not been paired")]
    RoundNotPaired { round: usize },
    #[error("round {round} has no table {table}")]
    NoSuchTable { round: usize, table: usize },
    #[error("there is no seat {seat}: this table has seats 0 to {most}")]
    ResultSeatUnknown { seat: usize, most: usize },
    #[error("seat {seat} is listed twice")]
    ResultSeatRepeated { seat: usize },
    #[error("in a forfeit someone is absent, so not every seat can win")]
    ForfeitWithNobodyAbsent,
    #[error("`out` is only for a draw, which at least two seats share")]
    ResultOutNeedsDraw,
    #[error(
        "a later round is paired, so a result of round {round} can be corrected but not cleared"
    )]
    LaterRoundPaired { round: usize },

    // Correcting a knockout that has moved on.
    #[error("the knockout has moved on, so this table needs a single winner")]
    KnockoutNeedsSingleWinner,
    #[error("{WINNER_CHANGES}, and round {round} is paired for that number of entrants")]
    BracketSizeFixed { round: usize },
    #[error("{WINNER_CHANGES}, and round {round} is paired without {name}")]
    BracketPairedWithoutWinner { name: String, round: usize },
    #[error("{WINNER_CHANGES}, and {name} already has a result in round {round}")]
    BracketWinnerPlayedOn { name: String, round: usize },

    // Finishing.
    #[error("only {paired} of {planned} rounds have been played: play on, or finish early")]
    RoundsLeftToPlay { paired: usize, planned: usize },
    #[error("the tournament is over")]
    TournamentOver,
    #[error("the tournament has not finished")]
    TournamentNotOver,

    // Writing a FIDE report.
    #[error("{NO_TRF}: it is for games of two players")]
    TrfNeedsTwoPlayers,
    #[error("{NO_TRF}: its start numbers end at {most}")]
    TrfTooManyEntrants { most: usize },
    #[error("{NO_TRF}: its scores end at {most}")]
    TrfScoreTooHigh { most: f64 },
}

/// "table 3" or "tables 1, 4", cut short if there are many.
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
