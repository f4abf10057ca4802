# Generated from openapi.yaml by scripts/client-types. Do not edit.
"""A refusal's class for each code."""

from .problem import Problem


class InvalidJson(Problem):
    code = "invalid_json"


class InvalidText(Problem):
    code = "invalid_text"


class InvalidPath(Problem):
    code = "invalid_path"


class InvalidQuery(Problem):
    code = "invalid_query"


class InvalidHeader(Problem):
    code = "invalid_header"


class NotAWebsocket(Problem):
    code = "not_a_websocket"


class MissingToken(Problem):
    code = "missing_token"


class InvalidToken(Problem):
    code = "invalid_token"


class NotSeated(Problem):
    code = "not_seated"


class NotYourSeat(Problem):
    code = "not_your_seat"


class NotCreator(Problem):
    code = "not_creator"


class NotInvited(Problem):
    code = "not_invited"


class AnalysisOff(Problem):
    code = "analysis_off"


class AnalysisInPlay(Problem):
    code = "analysis_in_play"


class SeatReserved(Problem):
    code = "seat_reserved"


class NotOrganiser(Problem):
    code = "not_organiser"


class NotYourEntrant(Problem):
    code = "not_your_entrant"


class SignUpClosed(Problem):
    code = "sign_up_closed"


class HostNotAllowed(Problem):
    code = "host_not_allowed"


class NotApproachable(Problem):
    code = "not_approachable"


class NotForPupils(Problem):
    code = "not_for_pupils"


class Barred(Problem):
    code = "barred"


class Banned(Problem):
    code = "banned"


class NoTakeBacks(Problem):
    code = "no_take_backs"


class NoHints(Problem):
    code = "no_hints"


class UnknownRoute(Problem):
    code = "unknown_route"


class UnknownMatch(Problem):
    code = "unknown_match"


class UnknownVersion(Problem):
    code = "unknown_version"


class UnknownPlayer(Problem):
    code = "unknown_player"


class UnknownToken(Problem):
    code = "unknown_token"


class UnknownCode(Problem):
    code = "unknown_code"


class UnknownSeek(Problem):
    code = "unknown_seek"


class NoBoard(Problem):
    code = "no_board"


class NoReview(Problem):
    code = "no_review"


class NoCode(Problem):
    code = "no_code"


class UnknownTournament(Problem):
    code = "unknown_tournament"


class UnknownEntrant(Problem):
    code = "unknown_entrant"


class UnknownRound(Problem):
    code = "unknown_round"


class UnknownTable(Problem):
    code = "unknown_table"


class UnknownBye(Problem):
    code = "unknown_bye"


class UnknownWebhook(Problem):
    code = "unknown_webhook"


class NoKey(Problem):
    code = "no_key"


class UnknownChampionship(Problem):
    code = "unknown_championship"


class NoFinal(Problem):
    code = "no_final"


class NoRematch(Problem):
    code = "no_rematch"


class UnknownPuzzle(Problem):
    code = "unknown_puzzle"


class MethodNotAllowed(Problem):
    code = "method_not_allowed"


class RequestTimeout(Problem):
    code = "request_timeout"


class NotYourTurn(Problem):
    code = "not_your_turn"


class StaleVersion(Problem):
    code = "stale_version"


class MatchFull(Problem):
    code = "match_full"


class MatchOver(Problem):
    code = "match_over"


class MatchNotStarted(Problem):
    code = "match_not_started"


class MatchStarted(Problem):
    code = "match_started"


class MatchNotFinished(Problem):
    code = "match_not_finished"


class SeatTaken(Problem):
    code = "seat_taken"


class AlreadyResigned(Problem):
    code = "already_resigned"


class TooLateToAbort(Problem):
    code = "too_late_to_abort"


class DrawAlreadyOffered(Problem):
    code = "draw_already_offered"


class NoDrawOffer(Problem):
    code = "no_draw_offer"


class CodeUsed(Problem):
    code = "code_used"


class CodeExpired(Problem):
    code = "code_expired"


class OwnChallenge(Problem):
    code = "own_challenge"


class AlreadySeeking(Problem):
    code = "already_seeking"


class AlreadyPaired(Problem):
    code = "already_paired"


class LastToken(Problem):
    code = "last_token"


class TooManyTokens(Problem):
    code = "too_many_tokens"


class AlreadyAuthenticated(Problem):
    code = "already_authenticated"


class TournamentOver(Problem):
    code = "tournament_over"


class TournamentFull(Problem):
    code = "tournament_full"


class EntryClosed(Problem):
    code = "entry_closed"


class Withdrawn(Problem):
    code = "withdrawn"


class NotWithdrawn(Problem):
    code = "not_withdrawn"


class RoundOpen(Problem):
    code = "round_open"


class RoundOutOfOrder(Problem):
    code = "round_out_of_order"


class NoRoundsLeft(Problem):
    code = "no_rounds_left"


class RoundsLeft(Problem):
    code = "rounds_left"


class TooFewEntrants(Problem):
    code = "too_few_entrants"


class NoPairing(Problem):
    code = "no_pairing"


class RoundRobinTooLarge(Problem):
    code = "round_robin_too_large"


class TablePlayed(Problem):
    code = "table_played"


class BracketMovedOn(Problem):
    code = "bracket_moved_on"


class SplitIntoGroups(Problem):
    code = "split_into_groups"


class CannotSplit(Problem):
    code = "cannot_split"


class NoGroups(Problem):
    code = "no_groups"


class FinalExists(Problem):
    code = "final_exists"


class TournamentStarted(Problem):
    code = "tournament_started"


class TiedAtCut(Problem):
    code = "tied_at_cut"


class TournamentGame(Problem):
    code = "tournament_game"


class TooManyWebhooks(Problem):
    code = "too_many_webhooks"


class ResultConflict(Problem):
    code = "result_conflict"


class AlreadyEntered(Problem):
    code = "already_entered"


class CursorAhead(Problem):
    code = "cursor_ahead"


class TooManyBlocks(Problem):
    code = "too_many_blocks"


class SoleOrganiser(Problem):
    code = "sole_organiser"


class TournamentNotOver(Problem):
    code = "tournament_not_over"


class NothingToTakeBack(Problem):
    code = "nothing_to_take_back"


class TakeBackAlreadyAsked(Problem):
    code = "take_back_already_asked"


class NoTakeBackAsked(Problem):
    code = "no_take_back_asked"


class TooLarge(Problem):
    code = "too_large"


class InvalidRequest(Problem):
    code = "invalid_request"


class InvalidName(Problem):
    code = "invalid_name"


class InvalidRules(Problem):
    code = "invalid_rules"


class InvalidClock(Problem):
    code = "invalid_clock"


class InvalidSeat(Problem):
    code = "invalid_seat"


class InvalidInvitation(Problem):
    code = "invalid_invitation"


class InvalidRecord(Problem):
    code = "invalid_record"


class IllegalMove(Problem):
    code = "illegal_move"


class SeatRequired(Problem):
    code = "seat_required"


class SelfChallenge(Problem):
    code = "self_challenge"


class HotSeatUnrated(Problem):
    code = "hot_seat_unrated"


class BotsUnrated(Problem):
    code = "bots_unrated"


class NoMoveList(Problem):
    code = "no_move_list"


class IdempotencyKeyReused(Problem):
    code = "idempotency_key_reused"


class InvalidSettings(Problem):
    code = "invalid_settings"


class InvalidEntrant(Problem):
    code = "invalid_entrant"


class InvalidRoster(Problem):
    code = "invalid_roster"


class InvalidResult(Problem):
    code = "invalid_result"


class InvalidBye(Problem):
    code = "invalid_bye"


class InvalidSwap(Problem):
    code = "invalid_swap"


class NoTrf(Problem):
    code = "no_trf"


class RateLimited(Problem):
    code = "rate_limited"


class TooManyGuesses(Problem):
    code = "too_many_guesses"


class TooManyLobbies(Problem):
    code = "too_many_lobbies"


class TooManyMatches(Problem):
    code = "too_many_matches"


class TooManySubscriptions(Problem):
    code = "too_many_subscriptions"


class Internal(Problem):
    code = "internal"


class Unavailable(Problem):
    code = "unavailable"


class TooManySockets(Problem):
    code = "too_many_sockets"


class ShuttingDown(Problem):
    code = "shutting_down"
