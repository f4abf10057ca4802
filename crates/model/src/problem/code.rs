//! The broad kinds of refusal, each with its HTTP status. `docs/errors.md` says what they mean.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

macro_rules! codes {
    ($($status:literal: $($name:ident),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
        #[serde(into = "&str")]
        #[strum(serialize_all = "snake_case")]
        pub enum Code {
            $($($name,)+)+
        }

        impl Code {
            pub const ALL: &[Code] = Self::VARIANTS;

            pub fn as_str(self) -> &'static str {
                self.into()
            }

            pub fn status(self) -> u16 {
                match self {
                    $($(Code::$name)|+ => $status,)+
                }
            }
        }
    };
}

codes! {
    400: InvalidJson, InvalidText, InvalidPath, InvalidQuery, InvalidHeader, NotAWebsocket;
    401: MissingToken, InvalidToken;
    403: NotSeated, NotYourSeat, NotCreator, NotInvited, AnalysisOff, AnalysisInPlay, SeatReserved,
        NotOrganiser, NotYourEntrant, SignUpClosed, HostNotAllowed, NotApproachable, NotForPupils,
        Barred, Banned, NoTakeBacks, NoHints;
    404: UnknownRoute, UnknownMatch, UnknownVersion, UnknownPlayer, UnknownToken, UnknownCode,
        UnknownSeek, NoBoard, NoReview, NoCode, UnknownTournament, UnknownEntrant, UnknownRound,
        UnknownTable, UnknownBye, UnknownWebhook, NoKey, UnknownChampionship, NoFinal, NoRematch,
        UnknownPuzzle;
    405: MethodNotAllowed;
    408: RequestTimeout;
    409: NotYourTurn, StaleVersion, MatchFull, MatchOver, MatchNotStarted, MatchStarted,
        MatchNotFinished, SeatTaken, AlreadyResigned, TooLateToAbort, DrawAlreadyOffered,
        NoDrawOffer, CodeUsed, CodeExpired, OwnChallenge, AlreadySeeking, AlreadyPaired, LastToken,
        TooManyTokens, AlreadyAuthenticated, TournamentOver, TournamentFull, EntryClosed, Withdrawn,
        NotWithdrawn, RoundOpen, RoundOutOfOrder, NoRoundsLeft, RoundsLeft, TooFewEntrants,
        NoPairing, RoundRobinTooLarge, TablePlayed, BracketMovedOn, SplitIntoGroups, CannotSplit,
        NoGroups, FinalExists, TournamentStarted, TiedAtCut, TournamentGame, TooManyWebhooks,
        ResultConflict, AlreadyEntered, CursorAhead, TooManyBlocks, SoleOrganiser, TournamentNotOver,
        NothingToTakeBack, TakeBackAlreadyAsked, NoTakeBackAsked;
    413: TooLarge;
    422: InvalidRequest, InvalidName, InvalidRules, InvalidClock, InvalidSeat, InvalidInvitation,
        InvalidRecord, IllegalMove, SeatRequired, SelfChallenge, HotSeatUnrated, BotsUnrated,
        NoMoveList, IdempotencyKeyReused, InvalidSettings, InvalidEntrant, InvalidRoster,
        InvalidResult, InvalidBye, InvalidSwap, NoTrf;
    429: RateLimited, TooManyGuesses, TooManyLobbies, TooManyMatches, TooManySubscriptions;
    500: Internal;
    503: Unavailable, TooManySockets, ShuttingDown;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guide_lists_every_code_under_its_status() {
        let guide = include_str!("../../../../docs/errors.md");
        for code in Code::ALL {
            let row = format!("| {} | `{}` |", code.status(), code.as_str());
            assert!(guide.contains(&row), "docs/errors.md lacks {row}");
        }
    }
}
