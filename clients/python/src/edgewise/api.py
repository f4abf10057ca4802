# Generated from openapi.yaml by scripts/client-types. Do not edit.

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

AbortReason: TypeAlias = Literal['cancelled', 'abandoned', 'declined', 'expired', 'called_off', 'unfinished', 'no_show', 'overruled']

AccessKey: TypeAlias = str

class Account(TypedDict):
    challenges: bool
    has_recovery_code: bool
    is_on_roster: bool

ActionType: TypeAlias = Literal['move', 'resign', 'timeout', 'draw', 'end_phase', 'take_back']

AnyGame: TypeAlias = Literal['slimetrail', 'graphomic', 'other']

BotLevel: TypeAlias = Literal['beginner', 'easy', 'medium', 'hard', 'best']

ByeKind: TypeAlias = Literal['allocated', 'rest', 'half', 'zero']

ChampionshipId: TypeAlias = str

class ClientMessagePing(TypedDict):
    id: NotRequired[str]
    type: Literal['ping']

class Device(TypedDict):
    browser: str | None
    system: str | None

class EntrantEdits(TypedDict):
    hidden: NotRequired[bool | None]
    name: NotRequired[str | None]
    rating: NotRequired[int | None]
    school: NotRequired[str | None]

class EventBodyDrawDeclined(TypedDict):
    seat: int
    type: Literal['draw_declined']

class EventBodyDrawOffered(TypedDict):
    seat: int
    type: Literal['draw_offered']

class EventBodyLeft(TypedDict):
    seat: int
    type: Literal['left']

class EventBodyPhaseEnded(TypedDict):
    type: Literal['phase_ended']

class EventBodyResigned(TypedDict):
    seat: int
    type: Literal['resigned']

class EventBodyTakeBackAsked(TypedDict):
    seat: int
    type: Literal['take_back_asked']

class EventBodyTakeBackDeclined(TypedDict):
    seat: int
    type: Literal['take_back_declined']

class EventBodyTakenBack(TypedDict):
    moves: int
    seat: int
    type: Literal['taken_back']

class EventBodyTimeReturned(TypedDict):
    ms: int
    type: Literal['time_returned']

class EventBodyTimedOut(TypedDict):
    seat: int
    type: Literal['timed_out']

ExplanationParams: TypeAlias = dict[str, Any]

Feed: TypeAlias = Literal['lobbies', 'me']

class FinalistOrigin(TypedDict):
    group: int
    place: int

class Finishing(TypedDict):
    early: NotRequired[bool]

GameName: TypeAlias = Literal['slimetrail', 'graphomic']

class GameRulesSchema(TypedDict):
    pass

GraphomicAction: TypeAlias = Literal['fire', 'advance', 'give', 'buy', 'sell', 'propose']

class GraphomicAdventurer(TypedDict):
    at: int
    gold: int

GraphomicAntiCycle: TypeAlias = Literal['v1', 'v2']

GraphomicBonus: TypeAlias = Literal['bonus', 'power_bonus', 'sad_bonus']

GraphomicChangesAntiCycle: TypeAlias = Literal['v1', 'v2']

class GraphomicChangesItemsItem(TypedDict):
    holder: NotRequired[int | None]
    name: str
    price: int
    value: NotRequired[int | None]

class GraphomicChangesNomic(TypedDict):
    threshold: NotRequired[Literal['majority', 'unanimous']]

class GraphomicChangesPoints(TypedDict):
    firing: NotRequired[Literal['flood', 'tree']]
    target: NotRequired[int]

GraphomicCrossedEdge = TypedDict('GraphomicCrossedEdge', {
    'crossings': int | None,
    'from': int,
    'on_cycle': bool,
    'to': int,
    'weight': int,})

GraphomicEdge = TypedDict('GraphomicEdge', {
    'from': int,
    'to': int,
    'weight': int,})

class GraphomicEffectFired(TypedDict):
    endless: bool
    points: int
    seat: int
    type: Literal['fired']

class GraphomicEffectGoldDeposited(TypedDict):
    gold: int
    seat: int
    type: Literal['gold_deposited']

class GraphomicEffectGoldGained(TypedDict):
    gold: int
    seat: int
    type: Literal['gold_gained']

class GraphomicEffectLawApplied(TypedDict):
    edges: list[GraphomicEdge]
    graph: int
    law: GraphomicAntiCycle
    type: Literal['law_applied']

class GraphomicEffectPhaseStarted(TypedDict):
    phase: int
    type: Literal['phase_started']

class GraphomicEffectProposalOpened(TypedDict):
    closes_after: int
    proposal: int
    type: Literal['proposal_opened']

class GraphomicEffectTraded(TypedDict):
    item: str
    points: int
    seat: int
    type: Literal['traded']

GraphomicEntity: TypeAlias = Literal['player', 'bonus', 'shop', 'neutral']

GraphomicMoveAdapt = TypedDict('GraphomicMoveAdapt', {
    'delta': Literal[-1, 1],
    'from': int,
    'graph': NotRequired[int],
    'to': int,
    'type': Literal['adapt'],})

class GraphomicMoveAdvance(TypedDict):
    to: int
    type: Literal['advance']

class GraphomicMoveBuy(TypedDict):
    item: str
    type: Literal['buy']

EdgeItem: TypeAlias = int

Edge: TypeAlias = list[EdgeItem]

class GraphomicMoveFire(TypedDict):
    edges: NotRequired[list[Edge] | None]
    graph: NotRequired[int]
    type: Literal['fire']

class GraphomicMoveGive(TypedDict):
    item: str
    to: int
    type: Literal['give']

class GraphomicMovePass(TypedDict):
    type: Literal['pass']

class GraphomicMoveSell(TypedDict):
    item: str
    type: Literal['sell']

GraphomicMoveVote = TypedDict('GraphomicMoveVote', {
    'for': bool,
    'proposal': int,
    'type': Literal['vote'],})

class GraphomicMoveWeaken(TypedDict):
    graph: NotRequired[int]
    to: int
    type: Literal['weaken']

GraphomicOrder: TypeAlias = Literal['free', 'seats']

class GraphomicPlayerState(TypedDict):
    advanced: bool
    bonuses: list[GraphomicBonus]
    fired: bool
    moves_allowed: int
    moves_used: int
    passed: bool
    proposed: NotRequired[bool]
    resigned: bool
    weakened: bool
    weakening_owed: bool

GraphItemItem: TypeAlias = int

GraphItem: TypeAlias = list[GraphItemItem]

Graph: TypeAlias = list[GraphItem]

GraphomicReason: TypeAlias = Literal['paths', 'points', 'resignation', 'phase_limit']

Entity: TypeAlias = int

class GraphomicRepeatedCycle(TypedDict):
    entities: list[Entity]
    times: int

StartItemItemItem: TypeAlias = int

StartItemItem: TypeAlias = list[StartItemItemItem]

StartItem: TypeAlias = list[StartItemItem]

GraphomicRulesAntiCycle: TypeAlias = Literal['v1', 'v2']

class GraphomicRulesItemsItem(TypedDict):
    holder: NotRequired[int | None]
    name: str
    price: int
    value: NotRequired[int | None]

class GraphomicRulesNomic(TypedDict):
    threshold: NotRequired[Literal['majority', 'unanimous']]

class GraphomicRulesPoints(TypedDict):
    firing: NotRequired[Literal['flood', 'tree']]
    target: NotRequired[int]

Graph1ItemItem: TypeAlias = int

Graph1Item: TypeAlias = list[Graph1ItemItem]

Graph1: TypeAlias = list[Graph1Item]

GraphomicStateHolders: TypeAlias = dict[str, int]

GraphomicVerdict: TypeAlias = Literal['passed', 'rejected', 'lapsed']

PathItem: TypeAlias = int

GraphomicWitness = TypedDict('GraphomicWitness', {
    'cycle': NotRequired[GraphomicRepeatedCycle],
    'from': int,
    'graph': int,
    'path': list[PathItem],
    'sum': int,
    'to': int,})

class IgnoredColumn(TypedDict):
    column: str
    header: NotRequired[str | None]

InvitationStatus: TypeAlias = Literal['waiting', 'accepted', 'declined']

class JoinCode(TypedDict):
    join_code: str

class KeyLink(TypedDict):
    key: AccessKey
    link: str

MatchId: TypeAlias = str

class MatchResult(TypedDict):
    reason: str
    winners: list[int]

class Naming(TypedDict):
    name: str

class NewBot(TypedDict):
    level: BotLevel

class NewChampionshipEntrant(TypedDict):
    category: NotRequired[str | None]
    game: str
    name: str
    rating: NotRequired[int | None]
    school: NotRequired[str | None]

class NewEntrant(TypedDict):
    name: str
    rating: NotRequired[int | None]
    school: NotRequired[str | None]

class NewGroups(TypedDict):
    keep_schools_apart: NotRequired[bool | None]
    size: int

class NewRound(TypedDict):
    number: NotRequired[int | None]

class PatchOperationAdd(TypedDict):
    op: Literal['add']
    path: str
    value: Any

class PatchOperationRemove(TypedDict):
    op: Literal['remove']
    path: str

class PatchOperationReplace(TypedDict):
    op: Literal['replace']
    path: str
    value: Any

Play: TypeAlias = Literal['online', 'board']

PlayerId: TypeAlias = str

class Problem(TypedDict):
    code: str
    detail: str
    params: ExplanationParams
    reason: str
    status: int
    title: str
    type: str

class ProfileEdits(TypedDict):
    challenges: NotRequired[bool | None]
    name: NotRequired[str | None]

class PuzzleProgress(TypedDict):
    level: int
    levels: int
    solved: int
    stars: int
    stars_in_a_level: int
    tried: int

PuzzleRefutationCause: TypeAlias = Literal['entered_goal', 'goal_reached', 'goal_cut_off', 'odd_cells', 'blocked']

PuzzleStatus: TypeAlias = Literal['playing', 'solved', 'failed']

PuzzleTheme: TypeAlias = Literal['parity', 'blocking', 'cut_off', 'forcing', 'detour']

class QrCode(TypedDict):
    rows: list[str]

class QrTexts(TypedDict):
    texts: list[str]

class Rating(TypedDict):
    deviation: float
    draws: int
    game: GameName
    losses: int
    rating: float
    score: float
    wins: int

class RecordedPlayer(TypedDict):
    id: NotRequired[PlayerId | None]
    name: str

class Removal(TypedDict):
    entrants: list[PlayerId]

RequestedBye: TypeAlias = Literal['zero', 'half']

ReviewStory: TypeAlias = Literal['let_win_go', 'won_back', 'kept_win', 'stopped_early', 'never_had_win', 'unjudged']

class ReviewSummary(TypedDict):
    after_move: NotRequired[int | None]
    story: ReviewStory

RoundOutcome: TypeAlias = Literal['open', 'win', 'shared_win', 'draw', 'loss', 'forfeit_win', 'forfeit_loss', 'allocated_bye', 'half_bye', 'zero_bye', 'rest', 'absent']

class SchoolStanding(TypedDict):
    entrants: int
    points: float
    rank: int
    school: str

class SeatRequest(TypedDict):
    seat: NotRequired[int | None]

SeatWord: TypeAlias = Literal['random', 'all', 'none']

SeekId: TypeAlias = str

class ServerInfo(TypedDict):
    sign_up: str
    version: str

class ServerMessageAuthenticated(TypedDict):
    player: PlayerId
    type: Literal['authenticated']

class ServerMessageError(TypedDict):
    code: str
    detail: str
    id: NotRequired[str | None]
    match: NotRequired[MatchId | None]
    params: ExplanationParams
    reason: str
    retry_after: NotRequired[int | None]
    type: Literal['error']

class ServerMessageLobbyClosed(TypedDict):
    match: MatchId
    type: Literal['lobby_closed']

class ServerMessagePresence(TypedDict):
    match: MatchId
    online: list[bool]
    spectators: int
    type: Literal['presence']

class ServerMessageRematchStarted(TypedDict):
    earlier: bool
    match: MatchId
    rematch: MatchId
    type: Literal['rematch_started']

class ServerMessageSubscribed(TypedDict):
    feed: Feed
    type: Literal['subscribed']

SignInCode: TypeAlias = str

class SignInLink(TypedDict):
    code: SignInCode
    entrant: PlayerId
    link: str
    name: str

SignOutKey: TypeAlias = str

class SignOutOutlook(TypedDict):
    has_recovery_code: bool
    is_on_roster: bool
    key: SignOutKey
    other_tokens: int
    sole_organiser_of: int

class SignUp(TypedDict):
    school: NotRequired[str | None]

SkipReason: TypeAlias = Literal['note', 'already_entered']

class SkippedRow(TypedDict):
    reason: SkipReason
    row: int
    text: str

Edge1Item: TypeAlias = str

Edge1: TypeAlias = list[Edge1Item]

SlimetrailBoardGraphPositions: TypeAlias = dict[str, list[float]]

class SlimetrailBoardHex(TypedDict):
    height: int
    type: Literal['hex']
    width: int

class SlimetrailBoardOrthogonal(TypedDict):
    height: int
    type: Literal['orthogonal']
    width: int

class SlimetrailBoardSquare(TypedDict):
    height: int
    type: Literal['square']
    width: int

Edge2Item: TypeAlias = str

Edge2: TypeAlias = list[Edge2Item]

class SlimetrailMove(TypedDict):
    swap: NotRequired[Literal[True]]
    to: NotRequired[str]

GoalItem: TypeAlias = str

Goal: TypeAlias = list[GoalItem]

SlimeItem: TypeAlias = str

class SlimetrailState(TypedDict):
    slime: list[SlimeItem]
    swapped: NotRequired[bool]
    token: str

SlimetrailVariant: TypeAlias = Literal['classic', 'strict', 'rastros', 'taylor']

SlimetrailVerdict: TypeAlias = Literal['win', 'loss', 'draw', 'unknown']

class SlimetrailVertex(TypedDict):
    name: str
    x: float
    y: float

StallParams: TypeAlias = dict[str, Any]

StandingTiebreaks: TypeAlias = dict[str, float]

class StartedGame(TypedDict):
    match: MatchId
    table: int

Status: TypeAlias = Literal['open', 'playing', 'finished', 'aborted']

class Swap(TypedDict):
    entrants: list[PlayerId]

class TableResult(TypedDict):
    forfeit: NotRequired[bool]
    out: NotRequired[list[int]]
    winners: list[int]

class TakeBackOffer(TypedDict):
    moves: int
    seat: int

class TakeBackRequest(TypedDict):
    expected_version: NotRequired[int | None]
    seat: NotRequired[int | None]

Tiebreak: TypeAlias = Literal['BH', 'BH/C1', 'BH/M1', 'SB', 'DE', 'WIN', 'PS']

TiesAtCut: TypeAlias = Literal['all', 'seed']

Time: TypeAlias = str

class TimeControl(TypedDict):
    fixed: NotRequired[bool]
    increment_ms: NotRequired[int | None]
    initial_ms: NotRequired[int | None]
    move_ms: NotRequired[int | None]
    phase_ms: NotRequired[int | None]

Token: TypeAlias = str

TokenId: TypeAlias = str

class TokenInfo(TypedDict):
    browser: str | None
    created_at: Time
    current: bool
    id: TokenId
    system: str | None

class TournamentChangeBarred(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    player: PlayerId
    revision: int
    type: Literal['barred']

class TournamentChangeBodyBarred(TypedDict):
    player: PlayerId
    type: Literal['barred']

class TournamentChangeBodyByeCancelled(TypedDict):
    entrant: PlayerId
    round: int
    type: Literal['bye_cancelled']

class TournamentChangeBodyByeMissed(TypedDict):
    entrant: PlayerId
    round: int
    type: Literal['bye_missed']

class TournamentChangeBodyByeRequested(TypedDict):
    entrant: PlayerId
    kind: RequestedBye
    round: int
    type: Literal['bye_requested']

class TournamentChangeBodyDeclined(TypedDict):
    player: PlayerId
    type: Literal['declined']

class TournamentChangeBodyDeleted(TypedDict):
    type: Literal['deleted']

class TournamentChangeBodyFinalWithdrawn(TypedDict):
    dropped_revisions: int
    type: Literal['final_withdrawn']

class TournamentChangeBodyFinished(TypedDict):
    type: Literal['finished']

class TournamentChangeBodyGamesStarted(TypedDict):
    games: list[StartedGame]
    type: Literal['games_started']

class TournamentChangeBodyGroupsPaired(TypedDict):
    round: int
    type: Literal['groups_paired']

class TournamentChangeBodyGroupsUnpaired(TypedDict):
    round: int
    type: Literal['groups_unpaired']

class TournamentChangeBodyHandedOver(TypedDict):
    organiser: PlayerId
    type: Literal['handed_over']

class TournamentChangeBodyInvited(TypedDict):
    players: list[PlayerId]
    type: Literal['invited']

class TournamentChangeBodyPaired(TypedDict):
    byes: list[PlayerId]
    left_out: NotRequired[list[PlayerId]]
    round: int
    tables: list[list[PlayerId]]
    type: Literal['paired']

class TournamentChangeBodyRemoved(TypedDict):
    entrants: list[PlayerId]
    type: Literal['removed']

class TournamentChangeBodyReopened(TypedDict):
    type: Literal['reopened']

class TournamentChangeBodyResult(TypedDict):
    match: NotRequired[MatchId | None]
    result: TableResult
    round: int
    table: int
    type: Literal['result']

class TournamentChangeBodyResultCleared(TypedDict):
    round: int
    table: int
    type: Literal['result_cleared']

class TournamentChangeBodyReturned(TypedDict):
    entrant: PlayerId
    type: Literal['returned']

class TournamentChangeBodyRoundsChanged(TypedDict):
    rounds: int
    type: Literal['rounds_changed']

class TournamentChangeBodySchoolsErased(TypedDict):
    entrants: list[PlayerId]
    type: Literal['schools_erased']

class TournamentChangeBodySeated(TypedDict):
    entrant: PlayerId
    opponent: PlayerId
    round: int
    starts: bool
    type: Literal['seated']

class TournamentChangeBodySeeded(TypedDict):
    entrants: list[PlayerId]
    met: NotRequired[list[list[PlayerId]]]
    origins: list[FinalistOrigin]
    rounds: NotRequired[int | None]
    type: Literal['seeded']

class TournamentChangeBodyStalled(TypedDict):
    code: str
    detail: str
    params: NotRequired[StallParams | None]
    reason: NotRequired[str | None]
    type: Literal['stalled']

class TournamentChangeBodySwapped(TypedDict):
    entrants: list[PlayerId]
    round: int
    type: Literal['swapped']

class TournamentChangeBodyTableReplayed(TypedDict):
    round: int
    table: int
    type: Literal['table_replayed']

class TournamentChangeBodyUnbarred(TypedDict):
    player: PlayerId
    type: Literal['unbarred']

class TournamentChangeBodyUninvited(TypedDict):
    player: PlayerId
    type: Literal['uninvited']

class TournamentChangeBodyUnpaired(TypedDict):
    round: int
    type: Literal['unpaired']

class TournamentChangeBodyWithdrew(TypedDict):
    entrant: PlayerId
    type: Literal['withdrew']

class TournamentChangeByeCancelled(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrant: PlayerId
    revision: int
    round: int
    type: Literal['bye_cancelled']

class TournamentChangeByeMissed(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrant: PlayerId
    revision: int
    round: int
    type: Literal['bye_missed']

class TournamentChangeByeRequested(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrant: PlayerId
    kind: RequestedBye
    revision: int
    round: int
    type: Literal['bye_requested']

class TournamentChangeDeclined(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    player: PlayerId
    revision: int
    type: Literal['declined']

class TournamentChangeDeleted(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    revision: int
    type: Literal['deleted']

class TournamentChangeFinalWithdrawn(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    dropped_revisions: int
    revision: int
    type: Literal['final_withdrawn']

class TournamentChangeFinished(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    revision: int
    type: Literal['finished']

class TournamentChangeGamesStarted(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    games: list[StartedGame]
    revision: int
    type: Literal['games_started']

class TournamentChangeGroupsPaired(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    revision: int
    round: int
    type: Literal['groups_paired']

class TournamentChangeGroupsUnpaired(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    revision: int
    round: int
    type: Literal['groups_unpaired']

class TournamentChangeHandedOver(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    organiser: PlayerId
    revision: int
    type: Literal['handed_over']

class TournamentChangeInvited(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    players: list[PlayerId]
    revision: int
    type: Literal['invited']

class TournamentChangePaired(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    byes: list[PlayerId]
    left_out: NotRequired[list[PlayerId]]
    revision: int
    round: int
    tables: list[list[PlayerId]]
    type: Literal['paired']

class TournamentChangeRemoved(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrants: list[PlayerId]
    revision: int
    type: Literal['removed']

class TournamentChangeReopened(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    revision: int
    type: Literal['reopened']

class TournamentChangeResult(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    match: NotRequired[MatchId | None]
    result: TableResult
    revision: int
    round: int
    table: int
    type: Literal['result']

class TournamentChangeResultCleared(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    revision: int
    round: int
    table: int
    type: Literal['result_cleared']

class TournamentChangeReturned(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrant: PlayerId
    revision: int
    type: Literal['returned']

class TournamentChangeRoundsChanged(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    revision: int
    rounds: int
    type: Literal['rounds_changed']

class TournamentChangeSchoolsErased(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrants: list[PlayerId]
    revision: int
    type: Literal['schools_erased']

class TournamentChangeSeated(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrant: PlayerId
    opponent: PlayerId
    revision: int
    round: int
    starts: bool
    type: Literal['seated']

class TournamentChangeSeeded(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrants: list[PlayerId]
    met: NotRequired[list[list[PlayerId]]]
    origins: list[FinalistOrigin]
    revision: int
    rounds: NotRequired[int | None]
    type: Literal['seeded']

class TournamentChangeStalled(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    code: str
    detail: str
    params: NotRequired[StallParams | None]
    reason: NotRequired[str | None]
    revision: int
    type: Literal['stalled']

class TournamentChangeSwapped(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrants: list[PlayerId]
    revision: int
    round: int
    type: Literal['swapped']

class TournamentChangeTableReplayed(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    revision: int
    round: int
    table: int
    type: Literal['table_replayed']

class TournamentChangeUnbarred(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    player: PlayerId
    revision: int
    type: Literal['unbarred']

class TournamentChangeUninvited(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    player: PlayerId
    revision: int
    type: Literal['uninvited']

class TournamentChangeUnpaired(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    revision: int
    round: int
    type: Literal['unpaired']

class TournamentChangeWithdrew(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrant: PlayerId
    revision: int
    type: Literal['withdrew']

TournamentFormat: TypeAlias = Literal['swiss', 'round_robin', 'knockout']

TournamentId: TypeAlias = str

class TournamentOptions(TypedDict):
    auto_advance: bool
    break_ms: int
    co_organisers: list[PlayerId]
    name: str
    no_show_ms: int
    replays: int
    sign_up: bool

class TournamentSettings(TypedDict):
    annuls_quitters: NotRequired[bool]
    double: bool
    format: TournamentFormat
    games: NotRequired[int]
    keep_schools_apart: bool
    rounds: NotRequired[int | None]
    table_size: int
    tiebreaks: list[Tiebreak]

TournamentStatus: TypeAlias = Literal['open', 'playing', 'finished']

class TournamentWarningCauseFinalOutdated(TypedDict):
    code: Literal['final_outdated']
    entering: list[PlayerId]
    leaving: list[PlayerId]

class TournamentWarningCauseTooManyRounds(TypedDict):
    code: Literal['too_many_rounds']
    entrants: int
    most_rounds: int
    rounds: int

class TournamentWarningFinalOutdated(TypedDict):
    code: Literal['final_outdated']
    detail: str
    entering: list[PlayerId]
    leaving: list[PlayerId]
    tournament: TournamentId

class TournamentWarningTooManyRounds(TypedDict):
    code: Literal['too_many_rounds']
    detail: str
    entrants: int
    most_rounds: int
    rounds: int
    tournament: TournamentId

class UnavailableAction(TypedDict):
    code: str
    detail: str
    item: NotRequired[str | None]
    params: ExplanationParams
    reason: str
    type: GraphomicAction

class Venue(TypedDict):
    out: NotRequired[list[int] | None]
    parent: NotRequired[TournamentId | None]
    round: NotRequired[int | None]
    supersedes: NotRequired[int | None]
    table: NotRequired[int | None]
    tournament: NotRequired[TournamentId | None]

Visibility: TypeAlias = Literal['public', 'unlisted', 'private']

class Warning(TypedDict):
    code: str
    detail: str

WebhookEvent: TypeAlias = Literal['match.finished', 'round.finished', 'tournament.finished', 'match.your_turn']

WebhookId: TypeAlias = str

class Ack(TypedDict):
    id: NotRequired[str | None]
    join_code: NotRequired[str | None]
    match: NotRequired[MatchId | None]
    seek: NotRequired[SeekId | None]
    version: NotRequired[int | None]
    warnings: NotRequired[list[Warning]]

class ByeRequest(TypedDict):
    kind: RequestedBye

class Certificate(TypedDict):
    entrant: PlayerId
    name: str
    place: NotRequired[int | None]
    school: NotRequired[str | None]
    tournament: TournamentId
    tournament_name: str

class ChampionshipAdjustments(TypedDict):
    co_organisers: NotRequired[list[PlayerId] | None]
    name: NotRequired[str | None]
    organiser: NotRequired[PlayerId | None]
    school_limit: NotRequired[int | None]

class ChampionshipInBrief(TypedDict):
    created_at: Time
    id: ChampionshipId
    name: str

class ChampionshipReportCertificate(TypedDict):
    items: list[Certificate]

class ChampionshipReportSchoolStanding(TypedDict):
    items: list[SchoolStanding]

class ChampionshipStage(TypedDict):
    event: TournamentId
    stage_name: NotRequired[str | None]
    tournament_name: str

class ChampionshipStanding(TypedDict):
    annulled: bool
    entrant: PlayerId
    event: TournamentId
    name: str
    played: int
    points: float
    rank: int
    school: NotRequired[str | None]
    stage_name: NotRequired[str | None]
    tiebreaks: StandingTiebreaks
    tournament: TournamentId
    tournament_name: str
    withdrawn: bool

class ClientMessageAbort(TypedDict):
    id: NotRequired[str]
    match: MatchId
    type: Literal['abort']

class ClientMessageAcceptTakeBack(TypedDict):
    expected_version: NotRequired[int | None]
    id: NotRequired[str]
    match: MatchId
    seat: NotRequired[int | None]
    type: Literal['accept_take_back']

class ClientMessageAuth(TypedDict):
    id: NotRequired[str]
    token: Token
    type: Literal['auth']

class ClientMessageCancel(TypedDict):
    id: NotRequired[str]
    match: MatchId
    type: Literal['cancel']

class ClientMessageDecline(TypedDict):
    id: NotRequired[str]
    match: MatchId
    type: Literal['decline']

class ClientMessageDeclineDraw(TypedDict):
    id: NotRequired[str]
    match: MatchId
    seat: NotRequired[int | None]
    type: Literal['decline_draw']

class ClientMessageDeclineTakeBack(TypedDict):
    expected_version: NotRequired[int | None]
    id: NotRequired[str]
    match: MatchId
    seat: NotRequired[int | None]
    type: Literal['decline_take_back']

class ClientMessageHint(TypedDict):
    id: NotRequired[str]
    match: MatchId
    type: Literal['hint']

class ClientMessageLeave(TypedDict):
    id: NotRequired[str]
    match: MatchId
    type: Literal['leave']

class ClientMessageLegalMoves(TypedDict):
    id: NotRequired[str]
    key: NotRequired[AccessKey | None]
    match: MatchId
    seat: NotRequired[int | None]
    type: Literal['legal_moves']

class ClientMessageOfferDraw(TypedDict):
    id: NotRequired[str]
    match: MatchId
    seat: NotRequired[int | None]
    type: Literal['offer_draw']

class ClientMessageRematch(TypedDict):
    id: NotRequired[str]
    match: MatchId
    type: Literal['rematch']

class ClientMessageResign(TypedDict):
    id: NotRequired[str]
    match: MatchId
    seat: NotRequired[int | None]
    type: Literal['resign']

class ClientMessageSeek(TypedDict):
    clock: NotRequired[TimeControl | None]
    game: GameName
    id: NotRequired[str]
    preset: NotRequired[str | None]
    rated: NotRequired[bool]
    type: Literal['seek']

class ClientMessageSubscribeFeed(TypedDict):
    feed: Feed
    id: NotRequired[str]
    type: Literal['subscribe']

class ClientMessageSubscribeMatch(TypedDict):
    id: NotRequired[str]
    key: NotRequired[AccessKey | None]
    match: MatchId
    presence: NotRequired[bool]
    since: NotRequired[int | None]
    spectator: NotRequired[bool | None]
    type: Literal['subscribe']

class ClientMessageSubscribeTournament(TypedDict):
    id: NotRequired[str]
    key: NotRequired[AccessKey | None]
    tournament: TournamentId
    type: Literal['subscribe']

class ClientMessageTakeBack(TypedDict):
    expected_version: NotRequired[int | None]
    id: NotRequired[str]
    match: MatchId
    seat: NotRequired[int | None]
    type: Literal['take_back']

class ClientMessageUnsubscribeFeed(TypedDict):
    feed: Feed
    id: NotRequired[str]
    type: Literal['unsubscribe']

class ClientMessageUnsubscribeMatch(TypedDict):
    id: NotRequired[str]
    match: MatchId
    type: Literal['unsubscribe']

class ClientMessageUnsubscribeTournament(TypedDict):
    id: NotRequired[str]
    tournament: TournamentId
    type: Literal['unsubscribe']

class ClientMessageWithdrawSeek(TypedDict):
    id: NotRequired[str]
    seek: SeekId
    type: Literal['withdraw_seek']

class Clock(TypedDict):
    deadline: NotRequired[Time | None]
    fixed: NotRequired[bool]
    increment_ms: NotRequired[int | None]
    initial_ms: NotRequired[int | None]
    move_ms: NotRequired[int | None]
    phase_ms: NotRequired[int | None]
    remaining_ms: NotRequired[list[int]]
    running: NotRequired[int | None]

class ComingBye(TypedDict):
    kind: RequestedBye
    round: int

class CreatedWebhook(TypedDict):
    created_at: Time
    disabled_at: NotRequired[Time | None]
    events: list[WebhookEvent]
    id: WebhookId
    secret: str
    tournament: NotRequired[TournamentId | None]
    url: str

class CrosstableCell(TypedDict):
    annulled: bool
    game: int
    opponents: list[PlayerId]
    outcome: RoundOutcome
    points: float
    round: int
    seat: NotRequired[int | None]
    table: NotRequired[int | None]

class CrosstableRow(TypedDict):
    annulled: bool
    entrant: PlayerId
    line: int
    name: str
    played: int
    points: float
    rank: int
    rounds: list[CrosstableCell]
    school: NotRequired[str | None]
    tiebreaks: StandingTiebreaks
    tournament: TournamentId
    withdrawn: bool

class Delivery(TypedDict):
    at: Time
    attempts: int
    failure: NotRequired[str | None]
    id: str
    next_attempt_at: NotRequired[Time | None]
    type: WebhookEvent

class EnteredPlayer(TypedDict):
    id: PlayerId
    rating: NotRequired[int | None]
    school: NotRequired[str | None]

class Entrant(TypedDict):
    byes: list[ComingBye]
    hidden: bool
    id: PlayerId
    left_out: bool
    name: str
    on_roster: bool
    rating: NotRequired[int | None]
    school: NotRequired[str | None]
    tournament: TournamentId
    withdrawn: bool

class EventBodyAborted(TypedDict):
    player: NotRequired[PlayerId | None]
    reason: AbortReason
    type: Literal['aborted']

class EventBodyJoined(TypedDict):
    player: PlayerId
    seat: int
    type: Literal['joined']

class ExpectedTable(TypedDict):
    entrants: list[PlayerId]
    result: TableResult | None

class Explanation(TypedDict):
    code: str
    detail: str
    params: ExplanationParams
    reason: str

class GraphomicChanges(TypedDict):
    adventurer: NotRequired[bool | None]
    anti_cycle: NotRequired[GraphomicChangesAntiCycle | Literal[False] | None]
    bonus: NotRequired[bool | None]
    graphs: NotRequired[int | Literal[False] | None]
    items: NotRequired[list[GraphomicChangesItemsItem] | Literal[False] | None]
    max_phases: NotRequired[int]
    nomic: NotRequired[GraphomicChangesNomic | Literal[False] | None]
    own_edges: NotRequired[bool]
    points: NotRequired[GraphomicChangesPoints | Literal[False] | None]
    power_bonus: NotRequired[bool | None]
    power_debuff: NotRequired[bool | None]
    sad_bonus: NotRequired[bool | None]
    shop: NotRequired[bool | None]

class GraphomicEffectProposalClosed(TypedDict):
    changes: GraphomicChanges
    closes_after: int
    number: int
    result: GraphomicVerdict
    seat: int
    type: Literal['proposal_closed']
    votes: list[bool | None]

class GraphomicMovePropose(TypedDict):
    changes: GraphomicChanges
    type: Literal['propose']

class GraphomicProposal(TypedDict):
    changes: GraphomicChanges
    closes_after: int
    number: int
    seat: int
    votes: list[bool | None]

class GraphomicRules(TypedDict):
    adventurer: NotRequired[bool | None]
    anti_cycle: NotRequired[GraphomicRulesAntiCycle | Literal[False] | None]
    bonus: NotRequired[bool | None]
    graphs: NotRequired[int | Literal[False] | None]
    items: NotRequired[list[GraphomicRulesItemsItem] | Literal[False] | None]
    max_phases: NotRequired[int]
    neutrals: NotRequired[int]
    nomic: NotRequired[GraphomicRulesNomic | Literal[False] | None]
    order: NotRequired[GraphomicOrder]
    own_edges: NotRequired[bool]
    players: NotRequired[int]
    points: NotRequired[GraphomicRulesPoints | Literal[False] | None]
    power_bonus: NotRequired[bool | None]
    power_debuff: NotRequired[bool | None]
    sad_bonus: NotRequired[bool | None]
    shop: NotRequired[bool | None]
    start: NotRequired[list[StartItem] | None]

class GraphomicState(TypedDict):
    adventurers: NotRequired[list[GraphomicAdventurer]]
    entities: list[GraphomicEntity]
    graphs: list[Graph1]
    holders: NotRequired[GraphomicStateHolders]
    moved_items: NotRequired[list[str]]
    phase: int
    players: list[GraphomicPlayerState]
    points: list[int]
    proposals: NotRequired[list[GraphomicProposal]]
    votes_needed: NotRequired[int]

class GroupChange(TypedDict):
    group: TournamentId

class Invitee(TypedDict):
    id: PlayerId
    name: str
    status: InvitationStatus

class Latecomer(TypedDict):
    entrant: PlayerId

class Leader(TypedDict):
    deviation: float
    draws: int
    game: GameName
    losses: int
    name: str
    player: PlayerId
    rank: int
    rating: float
    score: float
    wins: int

class MatchVenue(TypedDict):
    id: TournamentId
    no_show_at: NotRequired[Time | None]
    no_show_ms: int
    parent: NotRequired[TournamentId | None]
    replaces_result: NotRequired[bool]
    round: int
    table: int

class MoveLimit(TypedDict):
    deadline: NotRequired[Time | None]
    ms: int

class NewChampionship(TypedDict):
    co_organisers: NotRequired[list[PlayerId] | None]
    double: NotRequired[bool | None]
    format: NotRequired[TournamentFormat | None]
    games: NotRequired[int | None]
    keep_schools_apart: NotRequired[bool | None]
    name: str
    rounds: NotRequired[int | None]
    school_limit: NotRequired[int | None]
    tiebreaks: NotRequired[list[Tiebreak] | None]

class NewEntrants(TypedDict):
    ignored_columns: list[IgnoredColumn]
    items: list[Entrant]
    next: str | None
    skipped: list[SkippedRow]
    warnings: list[str]

class NewFinal(TypedDict):
    double: NotRequired[bool | None]
    early: NotRequired[bool | None]
    format: NotRequired[TournamentFormat | None]
    games: NotRequired[int | None]
    keep_schools_apart: NotRequired[bool | None]
    promote: int
    reseat: NotRequired[bool | None]
    rounds: NotRequired[int | None]
    tie_winners: NotRequired[list[PlayerId] | None]
    tiebreaks: NotRequired[list[Tiebreak] | None]
    ties: NotRequired[TiesAtCut | None]

class NewInvitations(TypedDict):
    players: list[PlayerId]

class NewLinks(TypedDict):
    all: NotRequired[bool]
    entrants: NotRequired[list[PlayerId] | None]
    sign_out: NotRequired[bool]

class NewPlayer(TypedDict):
    id: PlayerId
    name: str
    token: Token

class NewResult(TypedDict):
    expected: NotRequired[ExpectedTable | None]
    forfeit: NotRequired[bool]
    out: NotRequired[list[int]]
    winners: list[int]

class NewSeek(TypedDict):
    clock: NotRequired[TimeControl | None]
    game: GameName
    preset: NotRequired[str | None]
    rated: NotRequired[bool]

class NewToken(TypedDict):
    id: TokenId
    token: Token

class NewTournamentGraphomic(TypedDict):
    auto_advance: NotRequired[bool | None]
    break_ms: NotRequired[int | None]
    clock: NotRequired[TimeControl | None]
    co_organisers: NotRequired[list[PlayerId] | None]
    double: NotRequired[bool | None]
    format: NotRequired[TournamentFormat | None]
    full_names: NotRequired[bool | None]
    game: Literal['graphomic']
    game_name: NotRequired[str | None]
    games: NotRequired[int | None]
    keep_schools_apart: NotRequired[bool | None]
    name: str
    no_show_ms: NotRequired[int | None]
    play: NotRequired[Play | None]
    preset: NotRequired[str | None]
    rated: NotRequired[bool | None]
    replays: NotRequired[int | None]
    rounds: NotRequired[int | None]
    rules: NotRequired[GraphomicRules | None]
    sign_up: NotRequired[bool | None]
    table_size: NotRequired[int | None]
    tiebreaks: NotRequired[list[Tiebreak] | None]
    visibility: NotRequired[Visibility | None]

class NewWebhook(TypedDict):
    events: NotRequired[list[WebhookEvent] | None]
    tournament: NotRequired[TournamentId | None]
    url: str

class OwnLink(TypedDict):
    code: SignInCode
    expires_at: Time
    link: str

class OwnProfile(TypedDict):
    challenges: bool
    created_at: Time
    erased: bool
    has_recovery_code: bool
    id: PlayerId
    is_on_roster: bool
    name: str
    ratings: list[Rating]

class PageChampionshipInBrief(TypedDict):
    items: list[ChampionshipInBrief]
    next: str | None

class PageDelivery(TypedDict):
    items: list[Delivery]
    next: str | None

class PageInvitee(TypedDict):
    items: list[Invitee]
    next: str | None

class PageLeader(TypedDict):
    items: list[Leader]
    next: str | None

class PageQrCode(TypedDict):
    items: list[QrCode]
    next: str | None

class PageSignInLink(TypedDict):
    items: list[SignInLink]
    next: str | None

class PageTokenInfo(TypedDict):
    items: list[TokenInfo]
    next: str | None

PatchOperation: TypeAlias = PatchOperationAdd | PatchOperationRemove | PatchOperationReplace

class Placement(TypedDict):
    id: TournamentId
    no_show_ms: int
    parent: NotRequired[TournamentId | None]
    replaces_result: NotRequired[bool]
    round: int
    table: int

class Player(TypedDict):
    bot: NotRequired[BotLevel | None]
    id: PlayerId
    name: str

class PresetGraphomic(TypedDict):
    description: str
    name: str
    rules: GraphomicRules

class Profile(TypedDict):
    created_at: Time
    erased: bool
    id: PlayerId
    name: str
    ratings: list[Rating]

class PuzzleMoves(TypedDict):
    moves: list[SlimetrailMove]

class PuzzleRefutation(TypedDict):
    cause: PuzzleRefutationCause
    moves: list[SlimetrailMove]

class RatingChange(TypedDict):
    at: Time
    change: float
    deviation: float
    entry: int
    match: NotRequired[MatchId | None]
    rating: float

class RecordedActionSlimetrail(TypedDict):
    at: NotRequired[Time | None]
    forced: NotRequired[bool]
    move: NotRequired[SlimetrailMove | None]
    seat: NotRequired[int | None]
    type: NotRequired[ActionType]

class RecoveryCode(TypedDict):
    code: SignInCode
    link: str

class ReportCertificate(TypedDict):
    items: list[Certificate]
    revision: int

class ReportCrosstableRow(TypedDict):
    items: list[CrosstableRow]
    revision: int

class ReportEntrant(TypedDict):
    items: list[Entrant]
    revision: int

class ReportSchoolStanding(TypedDict):
    items: list[SchoolStanding]
    revision: int

class ResultEntry(TypedDict):
    entry: int
    finished_at: Time
    game: AnyGame
    match: MatchId | None
    out: NotRequired[list[int] | None]
    parent: NotRequired[TournamentId | None]
    rated: bool
    result: MatchResult
    round: NotRequired[int | None]
    seats: list[Player]
    supersedes: NotRequired[int | None]
    table: NotRequired[int | None]
    tournament: NotRequired[TournamentId | None]

SeatChoice: TypeAlias = int | SeatWord

class Seek(TypedDict):
    expires_at: Time
    id: SeekId
    match: NotRequired[MatchId | None]
    status: str

class ServerMessageAck(TypedDict):
    id: NotRequired[str | None]
    join_code: NotRequired[str | None]
    match: NotRequired[MatchId | None]
    seek: NotRequired[SeekId | None]
    type: Literal['ack']
    version: NotRequired[int | None]
    warnings: NotRequired[list[Warning]]

class ServerMessageInvitationClosed(TypedDict):
    tournament: TournamentId
    type: Literal['invitation_closed']

class ServerMessagePong(TypedDict):
    time: Time
    type: Literal['pong']

class ServerTime(TypedDict):
    time: Time

class SetupGraphomic(TypedDict):
    clock: NotRequired[TimeControl | None]
    creator: NotRequired[PlayerId | None]
    expires_at: NotRequired[Time | None]
    fixed_phases: NotRequired[bool]
    game: Literal['graphomic']
    given_moves: NotRequired[int]
    imported: bool
    move_limit_ms: NotRequired[int | None]
    rated: bool
    rematch_of: NotRequired[MatchId | None]
    reserved: list[PlayerId | None]
    rules: GraphomicRules
    rules_version: int
    seats: list[PlayerId | None]
    tournament: NotRequired[Placement | None]
    visibility: Visibility

class SignIn(TypedDict):
    code: NotRequired[SignInCode | None]
    link: NotRequired[SignInCode | None]

class SignOut(TypedDict):
    key: NotRequired[SignOutKey | None]

class SlimetrailAnalysedMove(TypedDict):
    move: SlimetrailMove
    outcome: SlimetrailVerdict

class SlimetrailAnalysis(TypedDict):
    best: NotRequired[SlimetrailMove | None]
    moves: list[SlimetrailAnalysedMove]
    outcome: SlimetrailVerdict

class SlimetrailBoardGraph(TypedDict):
    edges: list[Edge1]
    positions: NotRequired[SlimetrailBoardGraphPositions]
    type: Literal['graph']

class SlimetrailGeometry(TypedDict):
    edges: list[Edge2]
    vertices: list[SlimetrailVertex]

class SlimetrailReviewedMove(TypedDict):
    after: SlimetrailVerdict
    before: SlimetrailVerdict
    better: NotRequired[SlimetrailMove | None]
    move: SlimetrailMove
    seat: int
    threw_away_win: bool

class Stall(TypedDict):
    code: str
    detail: str
    params: NotRequired[StallParams | None]
    reason: NotRequired[str | None]

class Standing(TypedDict):
    annulled: bool
    entrant: PlayerId
    name: str
    played: int
    points: float
    rank: int
    school: NotRequired[str | None]
    tiebreaks: StandingTiebreaks
    tournament: TournamentId
    withdrawn: bool

class Table(TypedDict):
    entered_by: NotRequired[PlayerId | None]
    entrants: list[PlayerId]
    game: int
    matches: list[MatchId]
    number: int
    pairing: int
    result: NotRequired[TableResult | None]
    undecided: bool

class TournamentAdjustments(TypedDict):
    auto_advance: NotRequired[bool | None]
    break_ms: NotRequired[int | None]
    co_organisers: NotRequired[list[PlayerId] | None]
    full_names: NotRequired[bool | None]
    name: NotRequired[str | None]
    no_show_ms: NotRequired[int | None]
    organiser: NotRequired[PlayerId | None]
    replays: NotRequired[int | None]
    rounds: NotRequired[int | None]
    sign_up: NotRequired[bool | None]
    visibility: NotRequired[Visibility | None]

class TournamentChangeAdjusted(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    options: TournamentOptions
    revision: int
    type: Literal['adjusted']

class TournamentChangeBodyAdjusted(TypedDict):
    options: TournamentOptions
    type: Literal['adjusted']

class TournamentChangeBodyEntered(TypedDict):
    entrants: list[EnteredPlayer]
    late: NotRequired[bool]
    type: Literal['entered']

class TournamentChangeBodyEntrantEdited(TypedDict):
    entrant: EnteredPlayer
    type: Literal['entrant_edited']

class TournamentChangeBodyMoved(TypedDict):
    entrant: PlayerId
    group: TournamentId
    type: Literal['moved']

class TournamentChangeBodyPromoted(TypedDict):
    final: TournamentId
    tied_out: NotRequired[list[PlayerId]]
    type: Literal['promoted']

class TournamentChangeBodySplit(TypedDict):
    dropped_revisions: NotRequired[int | None]
    groups: list[TournamentId]
    type: Literal['split']

class TournamentChangeBodyVisibilityChanged(TypedDict):
    full_names: bool
    type: Literal['visibility_changed']
    visibility: Visibility

class TournamentChangeEntered(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrants: list[EnteredPlayer]
    late: NotRequired[bool]
    revision: int
    type: Literal['entered']

class TournamentChangeEntrantEdited(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrant: EnteredPlayer
    revision: int
    type: Literal['entrant_edited']

class TournamentChangeMoved(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    entrant: PlayerId
    group: TournamentId
    revision: int
    type: Literal['moved']

class TournamentChangePromoted(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    final: TournamentId
    revision: int
    tied_out: NotRequired[list[PlayerId]]
    type: Literal['promoted']

class TournamentChangeSplit(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    dropped_revisions: NotRequired[int | None]
    groups: list[TournamentId]
    revision: int
    type: Literal['split']

class TournamentChangeVisibilityChanged(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    full_names: bool
    revision: int
    type: Literal['visibility_changed']
    visibility: Visibility

class TournamentCharterGraphomic(TypedDict):
    category: NotRequired[str | None]
    championship: NotRequired[ChampionshipId | None]
    clock: NotRequired[TimeControl | None]
    full_names: NotRequired[bool]
    game: Literal['graphomic']
    game_name: NotRequired[str | None]
    organiser: PlayerId
    parent: NotRequired[TournamentId | None]
    play: Play
    rated: bool
    rules: GraphomicRules
    settings: TournamentSettings
    visibility: Visibility

class TournamentGame(TypedDict):
    game: int
    matches: list[MatchId]
    pairing: int
    result: TableResult
    round: int
    seats: list[Player]
    table: int
    tournament: TournamentId

TournamentWarning: TypeAlias = TournamentWarningTooManyRounds | TournamentWarningFinalOutdated

TournamentWarningCause: TypeAlias = TournamentWarningCauseTooManyRounds | TournamentWarningCauseFinalOutdated

class Webhook(TypedDict):
    created_at: Time
    disabled_at: NotRequired[Time | None]
    events: list[WebhookEvent]
    id: WebhookId
    tournament: NotRequired[TournamentId | None]
    url: str

class BotRequest(TypedDict):
    level: BotLevel
    seat: NotRequired[SeatChoice | None]

class ChampionshipEntrant(TypedDict):
    byes: list[ComingBye]
    event: TournamentId
    hidden: bool
    id: PlayerId
    left_out: bool
    name: str
    on_roster: bool
    rating: NotRequired[int | None]
    school: NotRequired[str | None]
    stage_name: NotRequired[str | None]
    tournament: TournamentId
    tournament_name: str
    withdrawn: bool

class ChampionshipReportChampionshipEntrant(TypedDict):
    items: list[ChampionshipEntrant]

class ChampionshipReportChampionshipStanding(TypedDict):
    items: list[ChampionshipStanding]

class Clearing(TypedDict):
    expected: NotRequired[ExpectedTable | None]

class ClientMessageAddBot(TypedDict):
    id: NotRequired[str]
    level: BotLevel
    match: MatchId
    seat: NotRequired[SeatChoice | None]
    type: Literal['add_bot']

class ClientMessageJoinCode(TypedDict):
    code: str
    id: NotRequired[str]
    seat: NotRequired[SeatChoice | None]
    type: Literal['join']

class ClientMessageJoinMatch(TypedDict):
    id: NotRequired[str]
    match: MatchId
    seat: NotRequired[SeatChoice | None]
    type: Literal['join']

class ClientMessageSubscribe1(ClientMessageSubscribeMatch):
    type: Literal['subscribe']

class ClientMessageSubscribe2(ClientMessageSubscribeFeed):
    type: Literal['subscribe']

class ClientMessageSubscribe3(ClientMessageSubscribeTournament):
    type: Literal['subscribe']

ClientMessageSubscribe: TypeAlias = ClientMessageSubscribe1 | ClientMessageSubscribe2 | ClientMessageSubscribe3

class ClientMessageUnsubscribe1(ClientMessageUnsubscribeMatch):
    type: Literal['unsubscribe']

class ClientMessageUnsubscribe2(ClientMessageUnsubscribeFeed):
    type: Literal['unsubscribe']

class ClientMessageUnsubscribe3(ClientMessageUnsubscribeTournament):
    type: Literal['unsubscribe']

ClientMessageUnsubscribe: TypeAlias = ClientMessageUnsubscribe1 | ClientMessageUnsubscribe2 | ClientMessageUnsubscribe3

class EnteredResult(TypedDict):
    entered_by: NotRequired[PlayerId | None]
    entrants: list[PlayerId]
    game: int
    matches: list[MatchId]
    number: int
    pairing: int
    result: NotRequired[TableResult | None]
    undecided: bool
    warnings: NotRequired[list[TournamentWarning]]

class EventBodyCreatedGraphomic(TypedDict):
    clock: NotRequired[TimeControl | None]
    creator: NotRequired[PlayerId | None]
    expires_at: NotRequired[Time | None]
    fixed_phases: NotRequired[bool]
    game: Literal['graphomic']
    given_moves: NotRequired[int]
    imported: bool
    move_limit_ms: NotRequired[int | None]
    rated: bool
    rematch_of: NotRequired[MatchId | None]
    reserved: list[PlayerId | None]
    rules: GraphomicRules
    rules_version: int
    seats: list[PlayerId | None]
    tournament: NotRequired[Placement | None]
    type: Literal['created']
    visibility: Visibility

class GameGraphomic(TypedDict):
    name: Literal['graphomic']
    presets: list[PresetGraphomic]
    rules_schema: GameRulesSchema

GraphomicEffect: TypeAlias = GraphomicEffectLawApplied | GraphomicEffectFired | GraphomicEffectGoldGained | GraphomicEffectGoldDeposited | GraphomicEffectTraded | GraphomicEffectProposalOpened | GraphomicEffectProposalClosed | GraphomicEffectPhaseStarted

GraphomicMove: TypeAlias = GraphomicMoveAdapt | GraphomicMovePass | GraphomicMoveFire | GraphomicMoveAdvance | GraphomicMoveWeaken | GraphomicMoveGive | GraphomicMoveBuy | GraphomicMoveSell | GraphomicMovePropose | GraphomicMoveVote

class GraphomicPosition(TypedDict):
    adventurers: NotRequired[list[GraphomicAdventurer]]
    entities: list[GraphomicEntity]
    graphs: list[Graph]
    holders: NotRequired[GraphomicStateHolders]
    moved_items: NotRequired[list[str]]
    phase: int
    players: list[GraphomicPlayerState]
    points: list[int]
    proposals: NotRequired[list[GraphomicProposal]]
    votes_needed: NotRequired[int]
    witnesses: NotRequired[list[GraphomicWitness]]

class GraphomicWinningMove(TypedDict):
    move: GraphomicMove
    reason: GraphomicReason
    seats: list[int]
    winners: list[int]

class Invitation(TypedDict):
    by: Player
    game: AnyGame
    name: str
    tournament: TournamentId

class JoinByCode(TypedDict):
    code: str
    seat: NotRequired[SeatChoice | None]

class JoinRequest(TypedDict):
    seat: NotRequired[SeatChoice | None]

class Lobby(TypedDict):
    clock: NotRequired[TimeControl | None]
    created_at: Time
    expires_at: NotRequired[Time | None]
    game: GameName
    id: MatchId
    preset: NotRequired[str | None]
    rated: bool
    reserved: list[Player | None]
    seats: list[Player | None]
    version: int

class MatchGraphomic(TypedDict):
    clock: NotRequired[Clock | None]
    created_at: Time
    creator: NotRequired[PlayerId | None]
    draw_offers: list[int]
    expires_at: NotRequired[Time | None]
    game: Literal['graphomic']
    given_moves: NotRequired[int | None]
    id: MatchId
    imported: bool
    move_limit: NotRequired[MoveLimit | None]
    rated: bool
    rematch_of: NotRequired[MatchId | None]
    reserved: list[Player | None]
    result: NotRequired[MatchResult | None]
    rules: GraphomicRules
    seats: list[Player | None]
    state: GraphomicPosition
    status: Status
    take_back: NotRequired[TakeBackOffer | None]
    to_move: list[int]
    tournament: NotRequired[MatchVenue | None]
    version: int
    visibility: Visibility

Move: TypeAlias = GraphomicMove | SlimetrailMove

class MoveRequest(TypedDict):
    expected_phase: NotRequired[int | None]
    expected_version: NotRequired[int | None]
    move: Move
    seat: NotRequired[int | None]

class NewMatchGraphomic(TypedDict):
    bots: NotRequired[list[BotLevel]]
    clock: NotRequired[TimeControl | None]
    expires_in_ms: NotRequired[int | None]
    game: Literal['graphomic']
    invite: NotRequired[list[PlayerId]]
    moves: NotRequired[list[GraphomicMove]]
    preset: NotRequired[str | None]
    rated: NotRequired[bool]
    rules: NotRequired[GraphomicRules | None]
    seat: NotRequired[SeatChoice | None]
    visibility: NotRequired[Visibility | None]

class OpenTable(TypedDict):
    entrants: list[Player]
    game: int
    number: int
    pairing: int

class OverLimit(TypedDict):
    entrants: int
    over: list[Player]
    school: str
    tournament: TournamentId
    tournament_name: str

class PageInvitation(TypedDict):
    items: list[Invitation]
    next: str | None

class PagePlayer(TypedDict):
    items: list[Player]
    next: str | None

class PageRatingChange(TypedDict):
    items: list[RatingChange]
    next: str | None

class PageResultEntry(TypedDict):
    items: list[ResultEntry]
    next: str | None

class PageWebhook(TypedDict):
    items: list[Webhook]
    next: str | None

class PairedRound(TypedDict):
    bye_kinds: list[ByeKind]
    byes: list[PlayerId]
    left_out: list[PlayerId]
    number: int
    tables: list[Table]
    tournament: TournamentId
    warnings: NotRequired[list[TournamentWarning]]

class PositionGraphomic(TypedDict):
    game: Literal['graphomic']
    moves: NotRequired[list[GraphomicMove]]
    preset: NotRequired[str | None]
    rules: NotRequired[GraphomicRules | None]
    seats: NotRequired[list[int] | None]

class PuzzleAttempt(TypedDict):
    line: list[SlimetrailMove]
    progress: PuzzleProgress | None
    refutation: PuzzleRefutation | None
    status: PuzzleStatus

class RecordedAction(TypedDict):
    at: NotRequired[Time | None]
    forced: NotRequired[bool]
    move: NotRequired[Move | None]
    seat: NotRequired[int | None]
    type: NotRequired[ActionType]

class RecordedActionGraphomic(TypedDict):
    at: NotRequired[Time | None]
    forced: NotRequired[bool]
    move: NotRequired[GraphomicMove | None]
    seat: NotRequired[int | None]
    type: NotRequired[ActionType]

class ReportStanding(TypedDict):
    items: list[Standing]
    revision: int

class ReportTournamentGame(TypedDict):
    items: list[TournamentGame]
    revision: int

class Review(TypedDict):
    items: list[SlimetrailReviewedMove]
    summaries: list[ReviewSummary]
    unjudged_moves: int

class Room(TypedDict):
    entrants: int
    open_tables: list[OpenTable]
    round: int
    rounds: int
    stage: TournamentId
    stage_name: NotRequired[str | None]
    status: TournamentStatus
    tables: int
    tournament: TournamentId
    tournament_name: str

class Round(TypedDict):
    bye_kinds: list[ByeKind]
    byes: list[PlayerId]
    left_out: list[PlayerId]
    number: int
    tables: list[Table]
    tournament: TournamentId

class ServerMessageHint(TypedDict):
    id: NotRequired[str | None]
    match: MatchId
    move: Move
    outcome: SlimetrailVerdict
    seat: int
    type: Literal['hint']
    version: int

class ServerMessageInvited(TypedDict):
    invitation: Invitation
    type: Literal['invited']

class ServerMessageLobbies(TypedDict):
    items: list[Lobby]
    type: Literal['lobbies']

class ServerMessageLobby(TypedDict):
    lobby: Lobby
    type: Literal['lobby']

SlimetrailBoard: TypeAlias = SlimetrailBoardSquare | SlimetrailBoardOrthogonal | SlimetrailBoardHex | SlimetrailBoardGraph

class SlimetrailRules(TypedDict):
    board: NotRequired[SlimetrailBoard]
    goals: NotRequired[list[Goal] | None]
    pie: NotRequired[bool]
    slime: NotRequired[list[SlimeItem]]
    start: NotRequired[str | None]
    variant: NotRequired[SlimetrailVariant]

State: TypeAlias = SlimetrailState | GraphomicPosition

class TournamentCharterSlimetrail(TypedDict):
    category: NotRequired[str | None]
    championship: NotRequired[ChampionshipId | None]
    clock: NotRequired[TimeControl | None]
    full_names: NotRequired[bool]
    game: Literal['slimetrail']
    game_name: NotRequired[str | None]
    organiser: PlayerId
    parent: NotRequired[TournamentId | None]
    play: Play
    rated: bool
    rules: SlimetrailRules
    settings: TournamentSettings
    visibility: Visibility

class TournamentGraphomic(TypedDict):
    advances_at: NotRequired[Time | None]
    annuls_quitters: bool
    auto_advance: bool
    break_ms: int
    category: NotRequired[str | None]
    championship: NotRequired[ChampionshipId | None]
    clock: NotRequired[TimeControl | None]
    co_organisers: list[PlayerId]
    created_at: Time
    double: bool
    entrants: int
    final: NotRequired[TournamentId | None]
    format: TournamentFormat
    full_names: bool
    game: Literal['graphomic']
    game_name: NotRequired[str | None]
    games: int
    groups: list[TournamentId]
    id: TournamentId
    keep_schools_apart: bool
    name: str
    no_show_ms: int
    open_tables: list[int]
    organiser: PlayerId
    parent: NotRequired[TournamentId | None]
    paused: bool
    play: Play
    rated: bool
    replays: int
    revision: int
    round: int
    rounds: int
    rules: GraphomicRules
    sign_up: bool
    stalled: NotRequired[Stall | None]
    status: TournamentStatus
    table_size: int
    tiebreaks: list[Tiebreak]
    visibility: Visibility
    warnings: list[TournamentWarning]

class TournamentSlimetrail(TypedDict):
    advances_at: NotRequired[Time | None]
    annuls_quitters: bool
    auto_advance: bool
    break_ms: int
    category: NotRequired[str | None]
    championship: NotRequired[ChampionshipId | None]
    clock: NotRequired[TimeControl | None]
    co_organisers: list[PlayerId]
    created_at: Time
    double: bool
    entrants: int
    final: NotRequired[TournamentId | None]
    format: TournamentFormat
    full_names: bool
    game: Literal['slimetrail']
    game_name: NotRequired[str | None]
    games: int
    groups: list[TournamentId]
    id: TournamentId
    keep_schools_apart: bool
    name: str
    no_show_ms: int
    open_tables: list[int]
    organiser: PlayerId
    parent: NotRequired[TournamentId | None]
    paused: bool
    play: Play
    rated: bool
    replays: int
    revision: int
    round: int
    rounds: int
    rules: SlimetrailRules
    sign_up: bool
    stalled: NotRequired[Stall | None]
    status: TournamentStatus
    table_size: int
    tiebreaks: list[Tiebreak]
    visibility: Visibility
    warnings: list[TournamentWarning]

class ChampionshipReportRoom(TypedDict):
    items: list[Room]

class ClientMessageCreateGraphomic(TypedDict):
    bots: NotRequired[list[BotLevel]]
    clock: NotRequired[TimeControl | None]
    expires_in_ms: NotRequired[int | None]
    game: Literal['graphomic']
    id: NotRequired[str]
    invite: NotRequired[list[PlayerId]]
    moves: NotRequired[list[GraphomicMove]]
    preset: NotRequired[str | None]
    rated: NotRequired[bool]
    rules: NotRequired[GraphomicRules | None]
    seat: NotRequired[SeatChoice | None]
    type: Literal['create']
    visibility: NotRequired[Visibility | None]

class ClientMessageCreateSlimetrail(TypedDict):
    bots: NotRequired[list[BotLevel]]
    clock: NotRequired[TimeControl | None]
    expires_in_ms: NotRequired[int | None]
    game: Literal['slimetrail']
    id: NotRequired[str]
    invite: NotRequired[list[PlayerId]]
    moves: NotRequired[list[SlimetrailMove]]
    preset: NotRequired[str | None]
    rated: NotRequired[bool]
    rules: NotRequired[SlimetrailRules | None]
    seat: NotRequired[SeatChoice | None]
    type: Literal['create']
    visibility: NotRequired[Visibility | None]

class ClientMessageJoin1(ClientMessageJoinMatch):
    type: Literal['join']

class ClientMessageJoin2(ClientMessageJoinCode):
    type: Literal['join']

ClientMessageJoin: TypeAlias = ClientMessageJoin1 | ClientMessageJoin2

class ClientMessageMove(TypedDict):
    expected_phase: NotRequired[int | None]
    expected_version: NotRequired[int | None]
    id: NotRequired[str]
    match: MatchId
    move: Move
    seat: NotRequired[int | None]
    type: Literal['move']

class CreatedMatchGraphomic(TypedDict):
    clock: NotRequired[Clock | None]
    created_at: Time
    creator: NotRequired[PlayerId | None]
    draw_offers: list[int]
    expires_at: NotRequired[Time | None]
    game: Literal['graphomic']
    given_moves: NotRequired[int | None]
    id: MatchId
    imported: bool
    join_code: NotRequired[str | None]
    move_limit: NotRequired[MoveLimit | None]
    rated: bool
    rematch_of: NotRequired[MatchId | None]
    reserved: list[Player | None]
    result: NotRequired[MatchResult | None]
    rules: GraphomicRules
    seats: list[Player | None]
    state: GraphomicPosition
    status: Status
    take_back: NotRequired[TakeBackOffer | None]
    to_move: list[int]
    tournament: NotRequired[MatchVenue | None]
    version: int
    visibility: Visibility
    warnings: NotRequired[list[Warning]]

class CreatedMatchSlimetrail(TypedDict):
    clock: NotRequired[Clock | None]
    created_at: Time
    creator: NotRequired[PlayerId | None]
    draw_offers: list[int]
    expires_at: NotRequired[Time | None]
    game: Literal['slimetrail']
    given_moves: NotRequired[int | None]
    id: MatchId
    imported: bool
    join_code: NotRequired[str | None]
    move_limit: NotRequired[MoveLimit | None]
    rated: bool
    rematch_of: NotRequired[MatchId | None]
    reserved: list[Player | None]
    result: NotRequired[MatchResult | None]
    rules: SlimetrailRules
    seats: list[Player | None]
    state: SlimetrailState
    status: Status
    take_back: NotRequired[TakeBackOffer | None]
    to_move: list[int]
    tournament: NotRequired[MatchVenue | None]
    version: int
    visibility: Visibility
    warnings: NotRequired[list[Warning]]

Effect: TypeAlias = GraphomicEffect

class EventAborted(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    player: NotRequired[PlayerId | None]
    reason: AbortReason
    type: Literal['aborted']
    version: int

class EventBodyCreated2(EventBodyCreatedGraphomic):
    type: Literal['created']

class EventBodyCreatedSlimetrail(TypedDict):
    clock: NotRequired[TimeControl | None]
    creator: NotRequired[PlayerId | None]
    expires_at: NotRequired[Time | None]
    fixed_phases: NotRequired[bool]
    game: Literal['slimetrail']
    given_moves: NotRequired[int]
    imported: bool
    move_limit_ms: NotRequired[int | None]
    rated: bool
    rematch_of: NotRequired[MatchId | None]
    reserved: list[PlayerId | None]
    rules: SlimetrailRules
    rules_version: int
    seats: list[PlayerId | None]
    tournament: NotRequired[Placement | None]
    type: Literal['created']
    visibility: Visibility

class EventBodyMove(TypedDict):
    forced: NotRequired[bool]
    move: Move
    seat: int
    type: Literal['move']

class EventCreatedGraphomic(TypedDict):
    at: Time
    clock: NotRequired[TimeControl | None]
    creator: NotRequired[PlayerId | None]
    effects: NotRequired[list[GraphomicEffect] | None]
    expires_at: NotRequired[Time | None]
    fixed_phases: NotRequired[bool]
    game: Literal['graphomic']
    given_moves: NotRequired[int]
    imported: bool
    move_limit_ms: NotRequired[int | None]
    rated: bool
    rematch_of: NotRequired[MatchId | None]
    reserved: list[PlayerId | None]
    rules: GraphomicRules
    rules_version: int
    seats: list[PlayerId | None]
    tournament: NotRequired[Placement | None]
    type: Literal['created']
    version: int
    visibility: Visibility

class EventCreatedSlimetrail(TypedDict):
    at: Time
    clock: NotRequired[TimeControl | None]
    creator: NotRequired[PlayerId | None]
    effects: NotRequired[list[Effect] | None]
    expires_at: NotRequired[Time | None]
    fixed_phases: NotRequired[bool]
    game: Literal['slimetrail']
    given_moves: NotRequired[int]
    imported: bool
    move_limit_ms: NotRequired[int | None]
    rated: bool
    rematch_of: NotRequired[MatchId | None]
    reserved: list[PlayerId | None]
    rules: SlimetrailRules
    rules_version: int
    seats: list[PlayerId | None]
    tournament: NotRequired[Placement | None]
    type: Literal['created']
    version: int
    visibility: Visibility

class EventDrawDeclined(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    seat: int
    type: Literal['draw_declined']
    version: int

class EventDrawOffered(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    seat: int
    type: Literal['draw_offered']
    version: int

class EventJoined(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    player: PlayerId
    seat: int
    type: Literal['joined']
    version: int

class EventLeft(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    seat: int
    type: Literal['left']
    version: int

class EventMove(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    forced: NotRequired[bool]
    move: Move
    seat: int
    type: Literal['move']
    version: int

class EventPhaseEnded(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    type: Literal['phase_ended']
    version: int

class EventResigned(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    seat: int
    type: Literal['resigned']
    version: int

class EventTakeBackAsked(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    seat: int
    type: Literal['take_back_asked']
    version: int

class EventTakeBackDeclined(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    seat: int
    type: Literal['take_back_declined']
    version: int

class EventTakenBack(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    moves: int
    seat: int
    type: Literal['taken_back']
    version: int

class EventTimeReturned(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    ms: int
    type: Literal['time_returned']
    version: int

class EventTimedOut(TypedDict):
    at: Time
    effects: NotRequired[list[Effect] | None]
    seat: int
    type: Literal['timed_out']
    version: int

class GraphomicAnalysis(TypedDict):
    complete: bool
    missing_paths: list[list[int]]
    winning_moves: list[GraphomicWinningMove]

class GraphomicForecast(TypedDict):
    edges: list[GraphomicCrossedEdge]
    endless: bool
    move: GraphomicMove
    points: int

class Hint(TypedDict):
    move: Move
    outcome: SlimetrailVerdict
    seat: int
    version: int

class LegalMoves(TypedDict):
    firings: NotRequired[list[GraphomicForecast]]
    items: list[Move]
    unavailable: NotRequired[list[UnavailableAction]]
    version: int

class MatchSlimetrail(TypedDict):
    clock: NotRequired[Clock | None]
    created_at: Time
    creator: NotRequired[PlayerId | None]
    draw_offers: list[int]
    expires_at: NotRequired[Time | None]
    game: Literal['slimetrail']
    given_moves: NotRequired[int | None]
    id: MatchId
    imported: bool
    move_limit: NotRequired[MoveLimit | None]
    rated: bool
    rematch_of: NotRequired[MatchId | None]
    reserved: list[Player | None]
    result: NotRequired[MatchResult | None]
    rules: SlimetrailRules
    seats: list[Player | None]
    state: SlimetrailState
    status: Status
    take_back: NotRequired[TakeBackOffer | None]
    to_move: list[int]
    tournament: NotRequired[MatchVenue | None]
    version: int
    visibility: Visibility

class NewMatchSlimetrail(TypedDict):
    bots: NotRequired[list[BotLevel]]
    clock: NotRequired[TimeControl | None]
    expires_in_ms: NotRequired[int | None]
    game: Literal['slimetrail']
    invite: NotRequired[list[PlayerId]]
    moves: NotRequired[list[SlimetrailMove]]
    preset: NotRequired[str | None]
    rated: NotRequired[bool]
    rules: NotRequired[SlimetrailRules | None]
    seat: NotRequired[SeatChoice | None]
    visibility: NotRequired[Visibility | None]

class NewTournamentSlimetrail(TypedDict):
    auto_advance: NotRequired[bool | None]
    break_ms: NotRequired[int | None]
    clock: NotRequired[TimeControl | None]
    co_organisers: NotRequired[list[PlayerId] | None]
    double: NotRequired[bool | None]
    format: NotRequired[TournamentFormat | None]
    full_names: NotRequired[bool | None]
    game: Literal['slimetrail']
    game_name: NotRequired[str | None]
    games: NotRequired[int | None]
    keep_schools_apart: NotRequired[bool | None]
    name: str
    no_show_ms: NotRequired[int | None]
    play: NotRequired[Play | None]
    preset: NotRequired[str | None]
    rated: NotRequired[bool | None]
    replays: NotRequired[int | None]
    rounds: NotRequired[int | None]
    rules: NotRequired[SlimetrailRules | None]
    sign_up: NotRequired[bool | None]
    table_size: NotRequired[int | None]
    tiebreaks: NotRequired[list[Tiebreak] | None]
    visibility: NotRequired[Visibility | None]

class PairedGroups(TypedDict):
    items: list[Round]
    next: str | None
    warnings: NotRequired[list[TournamentWarning]]

class PositionSlimetrail(TypedDict):
    game: Literal['slimetrail']
    moves: NotRequired[list[SlimetrailMove]]
    preset: NotRequired[str | None]
    rules: NotRequired[SlimetrailRules | None]
    seats: NotRequired[list[int] | None]

class PresetSlimetrail(TypedDict):
    description: str
    name: str
    rules: SlimetrailRules

class Puzzle(TypedDict):
    id: str
    level: int
    moves: list[SlimetrailMove]
    moves_to_win: int
    rules: SlimetrailRules
    seat: int
    theme: PuzzleTheme

class PuzzleWithSolution(TypedDict):
    puzzle: Puzzle
    solution: list[SlimetrailMove]

class PuzzleWorksheet(TypedDict):
    items: list[PuzzleWithSolution]

class RecordGraphomic(TypedDict):
    actions: list[RecordedActionGraphomic]
    clock: NotRequired[TimeControl | None]
    created_at: NotRequired[Time | None]
    fixed_phases: NotRequired[bool]
    format_version: NotRequired[int | None]
    game: Literal['graphomic']
    given_moves: NotRequired[int | None]
    id: NotRequired[MatchId | None]
    players: NotRequired[list[RecordedPlayer]]
    rated: NotRequired[bool | None]
    result: NotRequired[MatchResult | None]
    rules: NotRequired[GraphomicRules | None]
    rules_version: NotRequired[int | None]

class RecordSlimetrail(TypedDict):
    actions: list[RecordedActionSlimetrail]
    clock: NotRequired[TimeControl | None]
    created_at: NotRequired[Time | None]
    fixed_phases: NotRequired[bool]
    format_version: NotRequired[int | None]
    game: Literal['slimetrail']
    given_moves: NotRequired[int | None]
    id: NotRequired[MatchId | None]
    players: NotRequired[list[RecordedPlayer]]
    rated: NotRequired[bool | None]
    result: NotRequired[MatchResult | None]
    rules: NotRequired[SlimetrailRules | None]
    rules_version: NotRequired[int | None]

class ReportRound(TypedDict):
    items: list[Round]
    revision: int

Rules: TypeAlias = SlimetrailRules | GraphomicRules

class ServerMessageLegalMoves(TypedDict):
    firings: NotRequired[list[GraphomicForecast]]
    items: list[Move]
    match: MatchId
    seat: NotRequired[int | None]
    type: Literal['legal_moves']
    unavailable: NotRequired[list[UnavailableAction]]
    version: int

class SetupSlimetrail(TypedDict):
    clock: NotRequired[TimeControl | None]
    creator: NotRequired[PlayerId | None]
    expires_at: NotRequired[Time | None]
    fixed_phases: NotRequired[bool]
    game: Literal['slimetrail']
    given_moves: NotRequired[int]
    imported: bool
    move_limit_ms: NotRequired[int | None]
    rated: bool
    rematch_of: NotRequired[MatchId | None]
    reserved: list[PlayerId | None]
    rules: SlimetrailRules
    rules_version: int
    seats: list[PlayerId | None]
    tournament: NotRequired[Placement | None]
    visibility: Visibility

class TournamentCharterOther(TypedDict):
    category: NotRequired[str | None]
    championship: NotRequired[ChampionshipId | None]
    clock: NotRequired[TimeControl | None]
    full_names: NotRequired[bool]
    game: Literal['other']
    game_name: NotRequired[str | None]
    organiser: PlayerId
    parent: NotRequired[TournamentId | None]
    play: Play
    rated: bool
    rules: Rules
    settings: TournamentSettings
    visibility: Visibility

class TournamentOther(TypedDict):
    advances_at: NotRequired[Time | None]
    annuls_quitters: bool
    auto_advance: bool
    break_ms: int
    category: NotRequired[str | None]
    championship: NotRequired[ChampionshipId | None]
    clock: NotRequired[TimeControl | None]
    co_organisers: list[PlayerId]
    created_at: Time
    double: bool
    entrants: int
    final: NotRequired[TournamentId | None]
    format: TournamentFormat
    full_names: bool
    game: Literal['other']
    game_name: NotRequired[str | None]
    games: int
    groups: list[TournamentId]
    id: TournamentId
    keep_schools_apart: bool
    name: str
    no_show_ms: int
    open_tables: list[int]
    organiser: PlayerId
    parent: NotRequired[TournamentId | None]
    paused: bool
    play: Play
    rated: bool
    replays: int
    revision: int
    round: int
    rounds: int
    rules: Rules
    sign_up: bool
    stalled: NotRequired[Stall | None]
    status: TournamentStatus
    table_size: int
    tiebreaks: list[Tiebreak]
    visibility: Visibility
    warnings: list[TournamentWarning]

Analysis: TypeAlias = SlimetrailAnalysis | GraphomicAnalysis

class Choices(TypedDict):
    firings: NotRequired[list[GraphomicForecast]]
    items: list[Move]
    unavailable: NotRequired[list[UnavailableAction]]

class ClientMessageCreate1(ClientMessageCreateSlimetrail):
    type: Literal['create']

class ClientMessageCreate2(ClientMessageCreateGraphomic):
    type: Literal['create']

ClientMessageCreate: TypeAlias = ClientMessageCreate1 | ClientMessageCreate2

CreatedMatch: TypeAlias = CreatedMatchSlimetrail | CreatedMatchGraphomic

class EventBodyCreated1(EventBodyCreatedSlimetrail):
    type: Literal['created']

EventBodyCreated: TypeAlias = EventBodyCreated1 | EventBodyCreated2

class EventCreated1(EventCreatedSlimetrail):
    type: Literal['created']

class EventCreated2(EventCreatedGraphomic):
    type: Literal['created']

EventCreated: TypeAlias = EventCreated1 | EventCreated2

class GameSlimetrail(TypedDict):
    name: Literal['slimetrail']
    presets: list[PresetSlimetrail]
    rules_schema: GameRulesSchema

Match: TypeAlias = MatchSlimetrail | MatchGraphomic

NewMatch: TypeAlias = NewMatchSlimetrail | NewMatchGraphomic

class NewTournamentOther(TypedDict):
    auto_advance: NotRequired[bool | None]
    break_ms: NotRequired[int | None]
    clock: NotRequired[TimeControl | None]
    co_organisers: NotRequired[list[PlayerId] | None]
    double: NotRequired[bool | None]
    format: NotRequired[TournamentFormat | None]
    full_names: NotRequired[bool | None]
    game: Literal['other']
    game_name: NotRequired[str | None]
    games: NotRequired[int | None]
    keep_schools_apart: NotRequired[bool | None]
    name: str
    no_show_ms: NotRequired[int | None]
    play: NotRequired[Play | None]
    preset: NotRequired[str | None]
    rated: NotRequired[bool | None]
    replays: NotRequired[int | None]
    rounds: NotRequired[int | None]
    rules: NotRequired[Rules | None]
    sign_up: NotRequired[bool | None]
    table_size: NotRequired[int | None]
    tiebreaks: NotRequired[list[Tiebreak] | None]
    visibility: NotRequired[Visibility | None]

class PageMatch(TypedDict):
    items: list[Match]
    next: str | None

Position: TypeAlias = PositionSlimetrail | PositionGraphomic

class Preset(TypedDict):
    description: str
    name: str
    rules: Rules

Record: TypeAlias = RecordSlimetrail | RecordGraphomic

class ServerMessageChallenged(TypedDict):
    match: Match
    type: Literal['challenged']

class ServerMessageMatchEnded(TypedDict):
    match: Match
    type: Literal['match_ended']

class ServerMessageMatchStarted(TypedDict):
    match: Match
    type: Literal['match_started']

class ServerMessageSnapshot(TypedDict):
    match: Match
    type: Literal['snapshot']

class ServerMessageYourTurn(TypedDict):
    match: Match
    seats: list[int]
    type: Literal['your_turn']

Setup: TypeAlias = SetupSlimetrail | SetupGraphomic

Tournament: TypeAlias = TournamentSlimetrail | TournamentGraphomic | TournamentOther

TournamentCharter: TypeAlias = TournamentCharterSlimetrail | TournamentCharterGraphomic | TournamentCharterOther

class Championship(TypedDict):
    co_organisers: list[PlayerId]
    created_at: Time
    double: bool
    format: TournamentFormat
    games: int
    id: ChampionshipId
    keep_schools_apart: bool
    name: str
    organiser: PlayerId
    over_limit: list[OverLimit]
    rounds: NotRequired[int | None]
    school_limit: NotRequired[int | None]
    tiebreaks: list[Tiebreak]
    tournaments: list[Tournament]

ClientMessage: TypeAlias = ClientMessageAuth | ClientMessagePing | ClientMessageSubscribe | ClientMessageUnsubscribe | ClientMessageLegalMoves | ClientMessageHint | ClientMessageMove | ClientMessageResign | ClientMessageAbort | ClientMessageOfferDraw | ClientMessageDeclineDraw | ClientMessageTakeBack | ClientMessageAcceptTakeBack | ClientMessageDeclineTakeBack | ClientMessageCreate | ClientMessageJoin | ClientMessageAddBot | ClientMessageLeave | ClientMessageCancel | ClientMessageDecline | ClientMessageRematch | ClientMessageSeek | ClientMessageWithdrawSeek

Event: TypeAlias = EventCreated | EventJoined | EventLeft | EventAborted | EventMove | EventResigned | EventTimedOut | EventDrawOffered | EventDrawDeclined | EventTakeBackAsked | EventTakeBackDeclined | EventTakenBack | EventPhaseEnded | EventTimeReturned

EventBody: TypeAlias = EventBodyCreated | EventBodyJoined | EventBodyLeft | EventBodyAborted | EventBodyMove | EventBodyResigned | EventBodyTimedOut | EventBodyDrawOffered | EventBodyDrawDeclined | EventBodyTakeBackAsked | EventBodyTakeBackDeclined | EventBodyTakenBack | EventBodyPhaseEnded | EventBodyTimeReturned

Game: TypeAlias = GameSlimetrail | GameGraphomic

NewTournament: TypeAlias = NewTournamentSlimetrail | NewTournamentGraphomic | NewTournamentOther

class PageEvent(TypedDict):
    items: list[Event]
    next: str | None

class PageGame(TypedDict):
    items: list[Game]
    next: str | None

class PageTournament(TypedDict):
    items: list[Tournament]
    next: str | None

class ServerMessageDiff(TypedDict):
    event: Event
    match: MatchId
    patch: list[PatchOperation]
    type: Literal['diff']
    version: int

class ServerMessageTournament(TypedDict):
    leaders: list[Standing]
    tournament: Tournament
    type: Literal['tournament']

class TournamentChangeBodyCreated(TypedDict):
    charter: TournamentCharter
    options: TournamentOptions
    type: Literal['created']

class TournamentChangeCreated(TypedDict):
    at: Time
    by: NotRequired[PlayerId | None]
    charter: TournamentCharter
    options: TournamentOptions
    revision: int
    type: Literal['created']

ServerMessage: TypeAlias = ServerMessageSnapshot | ServerMessageDiff | ServerMessageAuthenticated | ServerMessageAck | ServerMessageError | ServerMessageLegalMoves | ServerMessageHint | ServerMessagePong | ServerMessagePresence | ServerMessageRematchStarted | ServerMessageSubscribed | ServerMessageChallenged | ServerMessageMatchStarted | ServerMessageYourTurn | ServerMessageMatchEnded | ServerMessageInvited | ServerMessageInvitationClosed | ServerMessageLobbies | ServerMessageLobby | ServerMessageLobbyClosed | ServerMessageTournament

TournamentChange: TypeAlias = TournamentChangeCreated | TournamentChangeAdjusted | TournamentChangeVisibilityChanged | TournamentChangeHandedOver | TournamentChangeBarred | TournamentChangeUnbarred | TournamentChangeInvited | TournamentChangeDeclined | TournamentChangeUninvited | TournamentChangeSchoolsErased | TournamentChangeEntered | TournamentChangeRemoved | TournamentChangeEntrantEdited | TournamentChangeWithdrew | TournamentChangeReturned | TournamentChangeByeRequested | TournamentChangeByeCancelled | TournamentChangeByeMissed | TournamentChangeSeeded | TournamentChangeRoundsChanged | TournamentChangePaired | TournamentChangeUnpaired | TournamentChangeSeated | TournamentChangeSwapped | TournamentChangeGamesStarted | TournamentChangeResult | TournamentChangeResultCleared | TournamentChangeTableReplayed | TournamentChangeStalled | TournamentChangeSplit | TournamentChangeMoved | TournamentChangeGroupsPaired | TournamentChangeGroupsUnpaired | TournamentChangePromoted | TournamentChangeFinalWithdrawn | TournamentChangeFinished | TournamentChangeReopened | TournamentChangeDeleted

TournamentChangeBody: TypeAlias = TournamentChangeBodyCreated | TournamentChangeBodyAdjusted | TournamentChangeBodyVisibilityChanged | TournamentChangeBodyHandedOver | TournamentChangeBodyBarred | TournamentChangeBodyUnbarred | TournamentChangeBodyInvited | TournamentChangeBodyDeclined | TournamentChangeBodyUninvited | TournamentChangeBodySchoolsErased | TournamentChangeBodyEntered | TournamentChangeBodyRemoved | TournamentChangeBodyEntrantEdited | TournamentChangeBodyWithdrew | TournamentChangeBodyReturned | TournamentChangeBodyByeRequested | TournamentChangeBodyByeCancelled | TournamentChangeBodyByeMissed | TournamentChangeBodySeeded | TournamentChangeBodyRoundsChanged | TournamentChangeBodyPaired | TournamentChangeBodyUnpaired | TournamentChangeBodySeated | TournamentChangeBodySwapped | TournamentChangeBodyGamesStarted | TournamentChangeBodyResult | TournamentChangeBodyResultCleared | TournamentChangeBodyTableReplayed | TournamentChangeBodyStalled | TournamentChangeBodySplit | TournamentChangeBodyMoved | TournamentChangeBodyGroupsPaired | TournamentChangeBodyGroupsUnpaired | TournamentChangeBodyPromoted | TournamentChangeBodyFinalWithdrawn | TournamentChangeBodyFinished | TournamentChangeBodyReopened | TournamentChangeBodyDeleted

class PageTournamentChange(TypedDict):
    items: list[TournamentChange]
    next: str | None
