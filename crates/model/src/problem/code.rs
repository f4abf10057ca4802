//! The broad kinds of refusal, each with its HTTP status. `docs/errors.md` says what they mean.

use serde::Serialize;

macro_rules! codes {
    ($($status:literal: $($name:ident = $text:literal),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        pub enum Code {
            $($(#[serde(rename = $text)] $name,)+)+
        }

        impl Code {
            pub const ALL: &[Code] = &[$($(Code::$name,)+)+];

            pub fn as_str(self) -> &'static str {
                match self {
                    $($(Code::$name => $text,)+)+
                }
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
    400: InvalidJson = "invalid_json", InvalidText = "invalid_text", InvalidPath = "invalid_path",
        InvalidQuery = "invalid_query", InvalidHeader = "invalid_header",
        NotAWebSocket = "not_a_websocket";
    401: MissingToken = "missing_token", InvalidToken = "invalid_token";
    403: NotSeated = "not_seated", NotYourSeat = "not_your_seat", NotCreator = "not_creator",
        NotInvited = "not_invited", AnalysisOff = "analysis_off",
        AnalysisInPlay = "analysis_in_play",
        SeatReserved = "seat_reserved", NotOrganiser = "not_organiser",
        NotYourEntrant = "not_your_entrant", SignUpClosed = "sign_up_closed",
        HostNotAllowed = "host_not_allowed";
    404: UnknownRoute = "unknown_route", UnknownMatch = "unknown_match",
        UnknownVersion = "unknown_version", UnknownPlayer = "unknown_player",
        UnknownToken = "unknown_token", UnknownCode = "unknown_code", UnknownSeek = "unknown_seek",
        NoBoard = "no_board", NoReview = "no_review",
        NoCode = "no_code", UnknownTournament = "unknown_tournament",
        UnknownEntrant = "unknown_entrant", UnknownRound = "unknown_round",
        UnknownTable = "unknown_table", UnknownBye = "unknown_bye",
        UnknownWebhook = "unknown_webhook";
    405: MethodNotAllowed = "method_not_allowed";
    408: RequestTimeout = "request_timeout";
    409: NotYourTurn = "not_your_turn", StaleVersion = "stale_version", MatchFull = "match_full",
        MatchOver = "match_over", MatchNotStarted = "match_not_started",
        MatchStarted = "match_started", MatchNotFinished = "match_not_finished",
        SeatTaken = "seat_taken", AlreadyResigned = "already_resigned",
        TooLateToAbort = "too_late_to_abort", DrawAlreadyOffered = "draw_already_offered",
        NoDrawOffer = "no_draw_offer", CodeUsed = "code_used", CodeExpired = "code_expired",
        OwnChallenge = "own_challenge", AlreadySeeking = "already_seeking",
        AlreadyPaired = "already_paired", LastToken = "last_token",
        TooManyTokens = "too_many_tokens", AlreadyAuthenticated = "already_authenticated",
        TournamentOver = "tournament_over", TournamentFull = "tournament_full",
        EntryClosed = "entry_closed", Withdrawn = "withdrawn", NotWithdrawn = "not_withdrawn",
        RoundOpen = "round_open", RoundOutOfOrder = "round_out_of_order",
        NoRoundsLeft = "no_rounds_left", RoundsLeft = "rounds_left",
        TooFewEntrants = "too_few_entrants", NoPairing = "no_pairing",
        RoundRobinTooLarge = "round_robin_too_large", TablePlayed = "table_played",
        BracketMovedOn = "bracket_moved_on", SplitIntoGroups = "split_into_groups",
        CannotSplit = "cannot_split", NoGroups = "no_groups", FinalExists = "final_exists",
        TournamentStarted = "tournament_started", TiedAtCut = "tied_at_cut",
        TournamentGame = "tournament_game", TooManyWebhooks = "too_many_webhooks",
        ResultConflict = "result_conflict", AlreadyEntered = "already_entered",
        CursorAhead = "cursor_ahead";
    413: TooLarge = "too_large";
    422: InvalidRequest = "invalid_request", InvalidName = "invalid_name",
        InvalidRules = "invalid_rules", InvalidClock = "invalid_clock",
        InvalidSeat = "invalid_seat", InvalidInvitation = "invalid_invitation",
        InvalidRecord = "invalid_record", IllegalMove = "illegal_move",
        SeatRequired = "seat_required", SelfChallenge = "self_challenge",
        HotSeatUnrated = "hot_seat_unrated", BotsUnrated = "bots_unrated",
        NoMoveList = "no_move_list",
        IdempotencyKeyReused = "idempotency_key_reused", InvalidSettings = "invalid_settings",
        InvalidEntrant = "invalid_entrant", InvalidRoster = "invalid_roster",
        InvalidResult = "invalid_result", InvalidBye = "invalid_bye", InvalidSwap = "invalid_swap",
        NoTrf = "no_trf";
    429: RateLimited = "rate_limited", TooManyGuesses = "too_many_guesses",
        TooManyLobbies = "too_many_lobbies", TooManySubscriptions = "too_many_subscriptions";
    500: Internal = "internal";
    503: Unavailable = "unavailable", TooManySockets = "too_many_sockets",
        ShuttingDown = "shutting_down";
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
