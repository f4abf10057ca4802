//! Every refusal that is not an engine's. A variant's name is its public `reason` and its fields
//! are its `params`, so neither may change. Each also needs its Portuguese in `web/ui/refusals`.

use serde::Serialize;
use utoipa::ToSchema;

use super::code::Code;
use super::params::{Quota, Tie, first_names, list_ties};
use crate::ids::{ChampionshipId, MatchId, PlayerId, SeekId, TokenId, TournamentId, WebhookId};

/// Each line is `Reason { params } => Code, "English";`. With `at "key"` after the code, the
/// refusal is about that key of the request.
macro_rules! refusals {
    ($($reason:ident $({ $($param:ident: $type:ty),+ })?
        => $code:ident $(at $key:literal)?, $($english:expr),+;)+) => {
        #[derive(Clone, Debug, Serialize, ToSchema)]
        #[serde(tag = "reason", rename_all = "snake_case")]
        pub enum Refusal {
            $($reason $({ $($param: $type),+ })?,)+
        }

        impl Refusal {
            pub(super) fn code_and_key(&self) -> (Code, Option<&'static str>) {
                match self {
                    $(Self::$reason { .. } => (Code::$code, None$(.or(Some($key)))?),)+
                }
            }
        }

        impl std::fmt::Display for Refusal {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $(Self::$reason $({ $($param),+ })? => write!(f, $($english),+),)+
                }
            }
        }
    };
}

refusals! {
    // Requests that cannot be read. A `cause` is a parser's own English.
    UnreadableJson { cause: String } => InvalidJson, "the JSON is unreadable: {cause}";
    WrongShape { cause: String } => InvalidRequest, "{cause}";
    NotAnObject => InvalidRequest, "expected a JSON object";
    NotAList => InvalidRequest, "expected a JSON list";
    MissingField { field: &'static str } => InvalidRequest, "missing field `{field}`";
    MessageAboutNoMatch => InvalidRequest, "unknown field `match`: this type of message is about no match";
    NumberOutOfRange { key: String, least: i64, most: i64 } => InvalidRequest, "{key} must be from {least} to {most}";
    DurationOutOfRange { key: String, least: i64, most: i64 } => InvalidRequest, "{key} must be from {least} to {most} (30 days)";
    NoneNamed => InvalidRequest, "name at least one";
    BodyNotUtf8 { cause: String } => InvalidText, "the body is not UTF-8 ({cause}); save or send it as UTF-8";
    BodyBrokeOff { cause: String } => InvalidText, "the body broke off: {cause}";
    BodyTooSlow => RequestTimeout, "the body was too slow to arrive";
    BodyTooLarge { most_mib: usize } => TooLarge, "the body is larger than {most_mib} MiB";
    BinaryFrame => InvalidText, "send JSON in text frames, not binary ones";
    UnreadablePath { cause: String } => InvalidPath, "{cause}";
    UnreadableQuery { cause: String } => InvalidQuery, "{cause}";
    SubscriptionNeedsMatch => InvalidQuery, "`since`, `presence` and `spectator` need `match`";
    ParameterForOtherReport => InvalidQuery, "`round` is only for the pairings, `best` for the ranking by school, and `places` for certificates";
    DayOutOfRange => InvalidQuery, "the year must be from 1970 to 9999";
    NotAMediaType => InvalidHeader, "Content-Type is not a media type";
    IdempotencyKeyNotUtf8 => InvalidHeader, "Idempotency-Key must be UTF-8";
    IdempotencyKeyLength { most: usize } => InvalidRequest, "an idempotency key must be 1 to {most} bytes long";
    IdempotencyKeyReused => IdempotencyKeyReused, "this idempotency key was already used for a different request";
    NotAHandshake { version: &'static str, cause: String } => NotAWebsocket, "this path takes a WebSocket handshake of version {version}: {cause}";
    UnknownRoute => UnknownRoute, "nothing is at this path; /docs lists the routes";
    UnknownAsset => UnknownRoute, "the web app has no such file";
    MethodNotAllowed { method: String } => MethodNotAllowed, "this path does not take {method}";

    // Limits and faults.
    RateLimited { quota: Quota } => RateLimited, "too many {quota}; slow down";
    TooManyGuesses { quota: Quota } => TooManyGuesses, "too many {quota}; slow down";
    TooManyLobbies { most: usize } => TooManyLobbies, "you have {most} open lobbies; cancel one first";
    TooManyUnfinished { most: usize } => TooManyMatches, "you have created {most} matches that are not over; end one first";
    UnfinishedRulesTooLarge { most_mib: usize } => TooManyMatches, "your matches that are not over would have more than {most_mib} MiB of rules; end one first";
    TooMuchReading => RateLimited, "your reading has had its share of the server's time; slow down";
    TooManyRequestsAtOnce => RateLimited, "too many of your requests are still waiting; slow down";
    TooMuchInTransit => RateLimited, "too many large requests or answers are still being sent; try again";
    TooManySubscriptionsInAll { most: usize } => TooManySubscriptions, "your sockets together can subscribe to {most} matches at most";
    TooManyFeeds { most: usize } => TooManySubscriptions, "your feed can be on in {most} sockets at most";
    TooManyMatchSubscriptions { most: usize } => TooManySubscriptions, "a socket can subscribe to {most} matches at most";
    TooManyTournamentSubscriptions { most: usize } => TooManySubscriptions, "a socket can subscribe to {most} tournaments at most";
    TooManySockets { most: usize } => TooManySockets, "this node holds its limit of {most} sockets";
    ShuttingDown => ShuttingDown, "the server is shutting down; send this again after reconnecting";
    MatchBusy => Unavailable, "the match is changing too fast; try again";
    RematchBusy => Unavailable, "rematches are being offered and withdrawn too fast; try again";
    TournamentBusy => Unavailable, "the tournament is changing too fast; try again";
    AnalysisBusy => Unavailable, "too many analyses are waiting; try again";
    DatabaseUnavailable => Unavailable, "the database cannot be reached, and a change may or may not have been stored; retry with the same idempotency key";
    ServerFault => Internal, "the server failed; its log has the cause";

    // Players and their tokens.
    MissingToken => MissingToken, "send `Authorization: Bearer TOKEN`; POST /api/v1/players gives one";
    SocketNotAuthenticated => MissingToken, "send `auth` with a token first";
    NotABearerToken => InvalidToken, "the Authorization header must be `Bearer TOKEN`";
    TokenUnknownOrRevoked => InvalidToken, "the token is unknown or revoked";
    SignedOutOrErased => InvalidToken, "the player has signed out or been erased";
    AlreadyAuthenticated => AlreadyAuthenticated, "this socket belongs to another player; open a new one";
    TooManyTokens { most: i64 } => TooManyTokens, "a player holds at most {most} tokens; revoke one";
    UnknownToken { id: TokenId } => UnknownToken, "you have no token {id}";
    LastToken => LastToken, "this is your only token; add another first, sign out, or erase the player";
    CodeOrLink => InvalidRequest, "give either `code` or `link`";
    UnknownSignInCode => UnknownCode, "this sign-in code is mistyped, has been used, has expired or was replaced";
    UnknownPlayer { id: PlayerId } => UnknownPlayer, "there is no player {id}";
    NameOnRoster => NotOrganiser, "your name is on a tournament's roster; ask its organiser to change it";
    TextHasControlCharacter { code_point: u32 } => InvalidName, "control characters are not allowed, and it has U+{code_point:04X}";
    TextLength { most: usize, length: usize } => InvalidName, "must be 1 to {most} characters long, not {length}";
    TextInvisible => InvalidName, "must have a visible character";
    NameOfABot => InvalidName at "name", "this looks like the name of a built-in opponent";
    ServerSignUpClosed => SignUpClosed, "this server takes no new players; ask your teacher or its operator for a sign-in code";
    Banned => Banned, "the server's operator has banned this player";
    SoleOrganiser { count: i64 } => SoleOrganiser, "nobody else organises {count} of this player's events; hand those over or delete them first";
    SelfBlock => InvalidRequest, "you cannot block yourself";
    TooManyBlocks { most: i64 } => TooManyBlocks, "you have blocked {most} players; unblock one, or turn challenges off";
    QrTextsOutOfRange { most: usize, most_bytes: usize } => InvalidRequest at "texts", "give 1 to {most} texts of up to {most_bytes} bytes";
    MetricsOff => UnknownRoute, "metrics are served only if the operator sets --metrics-token";
    MetricsTokenWrong => InvalidToken, "send `Authorization: Bearer TOKEN` with the server's --metrics-token";

    // Setting a match up.
    UnknownPreset { preset: String, choices: Vec<&'static str> } => InvalidRules at "preset", "there is no `{preset}`; choose from {}", choices.join(", ");
    RulesAndPreset => InvalidRules, "give `rules` or `preset`, not both";
    ClockNeedsPhases => InvalidClock at "clock", "players act in any order in this game, so give `phase_ms`, and at most `fixed` beside it";
    ClockNeedsTurns => InvalidClock at "clock", "players take turns in this game, so give either `initial_ms` and `increment_ms`, or `move_ms`";
    SeatOutOfRange { seat: usize, last: usize } => InvalidSeat, "there is no seat {seat}: seats run from 0 to {last}";
    HotSeatUnrated => HotSeatUnrated, "a match in which one player holds every seat cannot be rated";
    BotsUnrated => BotsUnrated, "a match with a built-in opponent cannot be rated";
    MoreBotsThanSeats => InvalidSeat at "bots", "more bots than free seats";
    SelfChallenge => SelfChallenge at "invite", "you cannot challenge yourself";
    MoreInvitedThanSeats { players: usize, seats: usize } => InvalidInvitation at "invite", "more players ({players}) than free seats ({seats})";
    InvitedTwice { id: PlayerId } => InvalidInvitation at "invite", "{id} is named twice";
    RematchPlayerErased { id: PlayerId } => InvalidInvitation, "player {id} has been erased, so there can be no rematch";
    RematchNotYours => NotSeated, "only the match's players can ask for a rematch";
    RematchNotFinished => MatchNotFinished, "only a finished match can have a rematch";
    NoRematch => NoRematch, "the match has no rematch that you can watch";
    ChallengeNotTaken { id: PlayerId } => NotApproachable, "player {id} cannot be challenged to this match";

    // Lobbies and seeks.
    MatchFull => MatchFull, "every seat is taken";
    LobbyWornOut => MatchFull, "too many have come and gone; open a new lobby";
    SeatWordNotForJoining => InvalidSeat at "seat", "to join, give a seat's number or \"random\"";
    InvitedToOtherSeat { seat: usize } => InvalidSeat, "you are invited to seat {seat}";
    SeatTaken { seat: usize } => SeatTaken, "seat {seat} is taken";
    SeatReserved { seat: usize } => SeatReserved, "seat {seat} is kept for an invited player";
    AllSeatsReserved => SeatReserved, "every free seat is kept for an invited player";
    OnlyCreatorSeatsBots => NotCreator, "only the lobby's creator can seat a bot";
    OnlyCreatorCancels => NotCreator, "only the lobby's creator can cancel it";
    OwnChallenge => OwnChallenge, "this is your own challenge; cancel it instead";
    NotInvited => NotInvited, "you are not invited to this match";
    TooLateForBot => MatchStarted, "the match has started; it has no seat for a bot";
    TooLateToLeave => MatchStarted, "the match has started; resign or abort instead";
    TooLateToCancel => MatchStarted, "the match has started; it can no longer be cancelled";
    TooLateToDecline => MatchStarted, "the match has started; it can no longer be declined";
    JoinCodeLength { wanted: usize, length: usize } => UnknownCode, "a code has {wanted} letters and digits, and this has {length}";
    UnknownJoinCode => UnknownCode, "no lobby has this code; check how it is spelt";
    JoinCodeUsed => CodeUsed, "this code has been used: its lobby is full";
    JoinCodeExpired => CodeExpired, "this code's lobby was closed before it filled";
    JoinCodeNotYours => NotSeated, "only a lobby's creator and players can see its code";
    NoJoinCode => NoCode, "only an unlisted or private lobby with a seat for anyone has a code";
    LobbyNotForYou => NotApproachable, "you cannot join this lobby; if a friend made it, ask for its code";
    PupilInPublicLobby => NotForPupils, "a pupil cannot join a public lobby; play a bot, a classmate, or a friend by a code";
    AlreadySeeking => AlreadySeeking, "you are waiting for a different match; withdraw that seek first";
    UnknownSeek { id: SeekId } => UnknownSeek, "you have no seek {id}";
    SeekAlreadyPaired => AlreadyPaired, "the seek has been paired; abort the match instead";

    // Playing and watching.
    UnknownMatch { id: MatchId } => UnknownMatch, "there is no match {id}";
    NoKey => NoKey, "there is no such key yet; POST makes one";
    WatchKeyNotYours => NotSeated, "only a match's creator and players can have its watch key";
    GameHasEventsKey => TournamentGame, "a tournament's game is opened by its event's watch key";
    UnknownPuzzle => UnknownPuzzle, "there is no such puzzle";
    UnknownVersion { latest: u32 } => UnknownVersion, "the match has versions 1 to {latest}";
    NotSeated => NotSeated, "you have no seat in this match";
    NotYourSeat { seat: usize } => NotYourSeat, "seat {seat} is not yours";
    SeveralOwnSeats => SeatRequired, "you hold several seats that could act; say which with `seat`";
    SeveralSeatsOnTurn => SeatRequired, "several seats can act; say which with `seat`";
    MatchNotStarted => MatchNotStarted, "the match has not started: a seat is still free";
    NoPhaseToEnd => IllegalMove, "this game has no phases to end";
    MatchOver => MatchOver, "the match is over";
    StaleVersion { version: u32, expected: u64 } => StaleVersion, "the match is at version {version}, not {expected}";
    StalePhase { phase: u32, expected: u64 } => StaleVersion, "the match is in phase {phase}, not {expected}";
    GameHasNoPhases => InvalidRequest at "expected_phase", "this game has no phases";
    SeatHasResigned { seat: usize } => AlreadyResigned, "seat {seat} has resigned";
    TooLateToAbort => TooLateToAbort, "everyone has had a turn; resign or offer a draw instead";
    TournamentGameNotAborted => TournamentGame, "a tournament's game cannot be aborted; resign instead";
    DrawAlreadyOffered => DrawAlreadyOffered, "you have already offered a draw";
    NoDrawOffer => NoDrawOffer, "nobody is offering a draw";
    NoBoard => NoBoard, "this game has no board; its graphs are in the match's state";

    // Take-backs, hints and given moves.
    GameHasNoTakeBacks => NoTakeBacks, "only in Slimetrail can a move be taken back";
    ContestedGameHasNoTakeBacks => NoTakeBacks, "no move can be taken back in a rated or tournament game";
    TooManyTakeBacks { most: u32 } => NoTakeBacks, "a match can have {most} take-backs at most";
    NothingToTakeBack => NothingToTakeBack, "the seat has no move to take back";
    TakeBackAlreadyAsked => TakeBackAlreadyAsked, "you have already asked to take this move back";
    TakeBackRefused => TakeBackAlreadyAsked, "your request was declined or withdrawn; you can ask again after your next move";
    TakeBackAwaitsAnswer => TakeBackAlreadyAsked, "your opponent has asked to take a move back; accept or decline that first";
    NoTakeBackAsked => NoTakeBackAsked, "nobody is asking to take a move back";
    OwnTakeBack => NoTakeBackAsked, "only your opponent can accept your request";
    HintNeedsBots => NoHints, "hints are only for games against built-in opponents, outside tournaments";
    HintOutOfTurn => NotYourTurn, "a hint is given only on your turn";
    GameTakesNoGivenMoves => InvalidRequest at "moves", "only a Slimetrail match can start after given moves";
    GivenMovesNeedBots => InvalidRequest at "moves", "every seat must be yours or a built-in opponent's";
    TooManyGivenMoves { most: usize } => TooLarge at "moves", "no game has more than {most}";
    GivenMovesEndTheGame => InvalidRequest at "moves", "these end the game; leave the last one out";

    // Analysis and fair play.
    AnalysisOff => AnalysisOff, "the server's operator has switched analysis off";
    StrongBotsOff => AnalysisOff, "the server's operator has switched off analysis, and the bots `hard` and `best` with it";
    MatchInPlay => AnalysisInPlay, "a rated or tournament game cannot be analysed until it is over";
    PositionInPlay => AnalysisInPlay, "a rated or tournament game stands in this position; try again later";
    OwnGameInPlay => AnalysisInPlay, "you have a tournament game in play; analysis and bots must wait until it is over";
    TooManyMovesToAnalyse { most: usize } => TooLarge at "moves", "at most {most} are read";
    NoTimeToReplay => TooLarge at "moves", "there is no time to replay so many";
    SeatForEachMove => InvalidRequest at "seats", "give one for each move";
    ReviewNotFinished => MatchNotFinished, "only a finished match can be reviewed";
    NoReview => NoReview, "this game has no reviews; analyse its positions instead";

    // Records, move lists and the results feed.
    NoRecordYet => MatchNotStarted, "the match has not started, so it has no record";
    RecordVersionUnknown { latest: u32, given: u32 } => InvalidRecord, "this server reads up to {latest}, not {given}";
    RecordGivesTooManyMoves { actions: usize } => InvalidRecord at "given_moves",
        "the record has only {actions} actions";
    RecordHasTooManyPlayers { most: usize } => InvalidRecord at "players", "no game has more than {most} seats";
    RecordPlayersMiscounted { seats: usize, players: usize } => InvalidRecord at "players", "the rules have {seats} seats, not {players}";
    RecordResultDiffers { claimed: String, reached: String } => InvalidRecord at "result", "the record says {claimed}, but its moves lead to {reached}";
    ActionAfterEnd => InvalidRecord, "the game is already over";
    ActionNeedsSeat => InvalidRecord, "`seat` is needed";
    ActionNeedsMove => InvalidRecord, "`move` is needed";
    ActionTakesNoMove => InvalidRecord, "only a move has `move`";
    RecordHeaderTooLarge { most_mib: usize } => TooLarge, "a record may have {most_mib} MiB beside its actions";
    RecordHasTooManyActions { most: usize } => TooLarge, "a record may have {most} actions at most";
    ActionTooLarge { number: usize, most_kib: usize } => TooLarge, "move {number} is larger than {most_kib} KiB";
    NoMoveList => NoMoveList, "only Slimetrail on a grid has a move list; use a JSON record";
    MoveListEmpty => InvalidRecord, "the move list has no moves";
    NotACell { word: String } => InvalidRecord, "`{word}` is not a cell such as d4";
    WordAfterScore { word: String } => InvalidRecord, "`{word}` comes after the score";
    ScoreDiffers { reached: &'static str } => InvalidRecord, "the score is wrong: the moves lead to {reached}";
    CursorAhead => CursorAhead, "the feed has no such entry, as happens when the database is restored; read on from an earlier cursor, or from the start";

    // Tournaments. A `name` holds a player's id until `Problem::with_names` replaces it.
    UnknownTournament { id: TournamentId } => UnknownTournament, "there is no tournament {id}";
    NotOrganiser => NotOrganiser, "only the tournament's organisers can do this";
    OnlyFounderNamesOrganisers => NotOrganiser, "only the organiser can name co-organisers, or hand the event over";
    OnlyFounderDeletes => NotOrganiser, "only the organiser can delete the event";
    CannotBeOrganiser { id: PlayerId } => InvalidSettings, "player {id} cannot be made an organiser";
    PupilRunsNoEvent => NotForPupils, "a pupil cannot create a tournament";
    WholeEventOnly => SplitIntoGroups, "do this in the whole event, not in a group or the final";
    Barred => Barred, "the organisers have barred you from this event";
    EntrantBarred { name: String } => Withdrawn, "{name} is barred from this event; lift the bar first";
    InvitationNotTaken { id: PlayerId } => NotApproachable, "player {id} cannot be invited to this tournament";
    TooManyInvitations { most: usize } => TooLarge at "players", "a tournament can have {most} invitations waiting at most";
    NotInvitedToTournament => NotInvited, "no invitation to this tournament is waiting for you";
    OrganiserNotBarred => InvalidRequest, "an organiser cannot be barred";
    TooManyCoOrganisers { most: usize } => InvalidSettings, "the number of co_organisers must be from 0 to {most}";
    OnlyOnlineRated => InvalidSettings at "rated", "only online games can be rated";
    SlimetrailSeatsTwo => InvalidSettings at "table_size", "Slimetrail is for 2 players";
    NotEntered { name: String } => UnknownEntrant, "{name} is not in this tournament";
    NotYourEntrant { id: PlayerId } => NotYourEntrant, "{id} signed up by themselves or has been erased, so organisers cannot name them, sign them in or erase them";
    SignUpClosed => SignUpClosed, "only an organiser can enter you";
    SignOutWhom => InvalidRequest at "sign_out", "say whom, with `entrants` or `all`";
    ListEmpty => InvalidEntrant, "the list has no entrants";
    ListTooLong { most: usize } => TooLarge, "the list has over {most} entrants";
    AlreadyEntered { count: usize, listed: usize, names: Vec<String> } => AlreadyEntered, "already entered with the same name and school, {count} of {listed}: {}; send ?repeats=skip to leave them out, or ?repeats=enter if they are other people", first_names(names, *count);
    BotOnBoard => InvalidEntrant, "a bot can only play online";
    BotInRatedTournament => BotsUnrated, "a rated tournament cannot have built-in opponents";
    AllBotsEntered => TournamentFull, "every bot of this level has entered";
    RoundOutOfOrder { next: usize, given: usize } => RoundOutOfOrder at "number", "the next round is {next}, not {given}";
    RoundPlayed { round: usize } => TablePlayed, "round {round} has been played";
    PlayHasBegun { id: MatchId } => MatchStarted, "play has begun in match {id}";
    TableReseated { round: usize, table: usize } => ResultConflict, "table {table} of round {round} seats other entrants than `expected`; read it again";
    TableHasOtherResult { round: usize, table: usize } => ResultConflict, "table {table} of round {round} has another result than `expected`; read it again";
    ResultByColleague { name: String, round: usize, table: usize } => ResultConflict, "{name} has entered a result at table {table} of round {round}; to replace it, send the table as it stands in `expected`";
    TournamentWornOut { most: usize } => TournamentFull, "the tournament has had the {most} changes that its size allows; it can only be played to its end";
    CannotSplit => CannotSplit, "only a whole event that has not started can be split into groups";
    TooManyGroups { most: usize } => InvalidSettings at "size", "an event has at most {most} groups";
    SplitIntoGroups => SplitIntoGroups, "this event is split into groups; do this in a group or in the final";
    RemoveInWholeEvent => SplitIntoGroups, "remove entrants in the whole event";
    NoGroups => NoGroups, "this tournament has not been split into groups";
    GroupsFinished => EntryClosed, "the groups have finished";
    FinalExists => FinalExists, "this event already has its final; send `reseat` to seat it afresh";
    FinalStarted => TournamentStarted, "the final has started";
    FinalTooSmall => InvalidSettings at "promote", "a final needs at least 2 entrants";
    FinalSettingsFixed => InvalidSettings at "reseat", "the final's settings cannot change";
    NotTiedAtCut { name: String } => InvalidSettings at "tie_winners", "{name} is not tied at a group's cut";
    TiedAtCut { count: usize, ties: Vec<Tie> } => TiedAtCut, "equal ranks straddle the cut in {count} of the groups; name who goes on in `tie_winners`, or set `ties` to \"all\" or \"seed\". {}", list_ties(ties);
    TrfOfSplitEvent => NoTrf, "TRF holds one tournament: ask a group or the final for it";
    OtherGameNeedsName => InvalidSettings at "game_name", "say which game it is";
    GameNameNeedsOther => InvalidSettings at "game_name", "only the game `other` takes a name";
    OtherGameOnBoards => InvalidSettings, "another game is played by two on a board, so it takes no rules, preset, clock, other table size or online play";
    TooManyUndos { most: usize } => TournamentFull, "a tournament can be unpaired or split afresh {most} times at most";
    GroupsHaveBegun { round: usize } => TournamentStarted, "round {round} is paired; unpair it first";
    NotAGroup => InvalidRequest at "group", "this is not one of the event's groups";
    NotInAGroup { name: String } => Withdrawn, "{name} was away for the split; bring them back first";
    SeatOneLatecomer => InvalidRequest, "`seat=bye` takes one entrant at a time";
    ReplayNeedsOnline => InvalidRequest, "only an online table is played again; on a board, clear its result";
    NoFinal => NoFinal, "this event has no final";
    ReopenWholeEvent => TournamentOver, "the whole event has finished; reopen that";
    GroupUnderFinal => FinalExists, "the final is seated; take it back to reopen the groups";

    // Championships.
    UnknownChampionship { id: ChampionshipId } => UnknownChampionship, "there is no championship {id}";
    HandOverChampionship => InvalidSettings at "organiser", "this tournament is part of a championship; hand that over";
    TooManyTournaments { most: usize } => TooLarge, "a championship has at most {most} tournaments, one for each game and category";
    ChampionshipTooLarge { most: usize } => TooLarge, "a championship has at most {most} entrants";
    RosterHasNoGames => InvalidRoster, "a championship's roster needs a column for the game, headed Game or Jogo";
    SectionColumnsAmbiguous { column: String, other_column: String } => InvalidRoster, "columns {column} and {other_column} could both be the game, or both the category; rename one";
    EntrantHasNoGame { name: String } => InvalidRoster, "{name} has no game";
    EntrantHasSeveralGames { name: String } => InvalidRoster, "{name} seems to have several games; give each a row of its own";
    EntrantHasNoCategory { name: String } => InvalidRoster, "{name} has no category, though others in the same game have one";
    TrfOfChampionship => NoTrf, "TRF holds one tournament: ask one of the championship's for it";


    // Webhooks.
    NotAWebhookUrl { most: usize } => InvalidRequest at "url", "expected an http or https URL with no user name, of up to {most} bytes";
    HostNotAllowed { host: String } => HostNotAllowed at "url", "the server's operator has not allowed webhooks to {host}";
    EventNeedsTournament => InvalidRequest at "events", "without a `tournament` there are only match.finished and match.your_turn";
    EventNotForTournament => InvalidRequest at "events", "match.your_turn is about your own matches, so leave `tournament` out";
    TooManyWebhooks { most: i64 } => TooManyWebhooks, "you have {most} webhooks; delete one";
    UnknownWebhook { id: WebhookId } => UnknownWebhook, "you have no webhook {id}";
}

impl Refusal {
    /// The params that stand for players.
    pub(super) fn names_mut(&mut self) -> Vec<&mut String> {
        match self {
            Self::NotEntered { name }
            | Self::ResultByColleague { name, .. }
            | Self::NotInAGroup { name }
            | Self::NotTiedAtCut { name } => vec![name],
            Self::TiedAtCut { ties, .. } => {
                ties.iter_mut().flat_map(|tie| &mut tie.names).collect()
            }
            _ => Vec::new(),
        }
    }
}
