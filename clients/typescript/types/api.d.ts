// Generated from openapi.yaml by scripts/client-types. Do not edit.

export type AbortReason = "cancelled" | "abandoned" | "declined" | "expired" | "called_off" | "unfinished" | "no_show" | "overruled";
export type AccessKey = string;
export type Account = {
    challenges: boolean;
    has_recovery_code: boolean;
    is_on_roster: boolean;
};
export type Ack = {
    id?: string | null;
    join_code?: string | null;
    match?: MatchId | null;
    seek?: SeekId | null;
    version?: number | null;
    warnings?: Warning[];
};
export type ActionType = "move" | "resign" | "timeout" | "draw" | "end_phase" | "take_back";
export type Analysis = SlimetrailAnalysis | GraphomicAnalysis;
export type AnyGame = "slimetrail" | "graphomic" | "other";
export type BotLevel = "beginner" | "easy" | "medium" | "hard" | "best";
export type BotRequest = {
    level: BotLevel;
    seat?: SeatChoice | null;
};
export type ByeKind = "allocated" | "rest" | "half" | "zero";
export type ByeRequest = {
    kind: RequestedBye;
};
export type Certificate = {
    entrant: PlayerId;
    name: string;
    place?: number | null;
    school?: string | null;
    tournament: TournamentId;
    tournament_name: string;
};
export type Championship = {
    co_organisers: PlayerId[];
    created_at: Time;
    double: boolean;
    format: TournamentFormat;
    games: number;
    id: ChampionshipId;
    keep_schools_apart: boolean;
    name: string;
    organiser: PlayerId;
    over_limit: OverLimit[];
    rounds?: number | null;
    school_limit?: number | null;
    tiebreaks: Tiebreak[];
    tournaments: Tournament[];
};
export type ChampionshipAdjustments = {
    co_organisers?: PlayerId[] | null;
    name?: string | null;
    organiser?: PlayerId | null;
    school_limit?: number | null;
};
export type ChampionshipEntrant = {
    byes: ComingBye[];
    event: TournamentId;
    hidden: boolean;
    id: PlayerId;
    left_out: boolean;
    name: string;
    on_roster: boolean;
    rating?: number | null;
    school?: string | null;
    stage_name?: string | null;
    tournament: TournamentId;
    tournament_name: string;
    withdrawn: boolean;
};
export type ChampionshipId = string;
export type ChampionshipInBrief = {
    created_at: Time;
    id: ChampionshipId;
    name: string;
};
export type ChampionshipReport_Certificate = {
    items: Certificate[];
};
export type ChampionshipReport_ChampionshipEntrant = {
    items: ChampionshipEntrant[];
};
export type ChampionshipReport_ChampionshipStanding = {
    items: ChampionshipStanding[];
};
export type ChampionshipReport_Room = {
    items: Room[];
};
export type ChampionshipReport_SchoolStanding = {
    items: SchoolStanding[];
};
export type ChampionshipStage = {
    event: TournamentId;
    stage_name?: string | null;
    tournament_name: string;
};
export type ChampionshipStanding = {
    annulled: boolean;
    entrant: PlayerId;
    event: TournamentId;
    name: string;
    played: number;
    points: number;
    rank: number;
    school?: string | null;
    stage_name?: string | null;
    tiebreaks: StandingTiebreaks;
    tournament: TournamentId;
    tournament_name: string;
    withdrawn: boolean;
};
export type Choices = {
    firings?: GraphomicForecast[];
    items: Move[];
    unavailable?: UnavailableAction[];
};
export type Clearing = {
    expected?: ExpectedTable | null;
};
export type ClientMessage = ClientMessageAuth | ClientMessagePing | ClientMessageSubscribe | ClientMessageUnsubscribe | ClientMessageLegalMoves | ClientMessageHint | ClientMessageMove | ClientMessageResign | ClientMessageAbort | ClientMessageOfferDraw | ClientMessageDeclineDraw | ClientMessageTakeBack | ClientMessageAcceptTakeBack | ClientMessageDeclineTakeBack | ClientMessageCreate | ClientMessageJoin | ClientMessageAddBot | ClientMessageLeave | ClientMessageCancel | ClientMessageDecline | ClientMessageRematch | ClientMessageSeek | ClientMessageWithdrawSeek;
export type ClientMessageAbort = {
    id?: string;
    match: MatchId;
    type: "abort";
};
export type ClientMessageAcceptTakeBack = {
    expected_version?: number | null;
    id?: string;
    match: MatchId;
    seat?: number | null;
    type: "accept_take_back";
};
export type ClientMessageAddBot = {
    id?: string;
    level: BotLevel;
    match: MatchId;
    seat?: SeatChoice | null;
    type: "add_bot";
};
export type ClientMessageAuth = {
    id?: string;
    token: Token;
    type: "auth";
};
export type ClientMessageCancel = {
    id?: string;
    match: MatchId;
    type: "cancel";
};
export type ClientMessageCreate = {
    type: "create";
} & (ClientMessageCreateSlimetrail | ClientMessageCreateGraphomic);
export type ClientMessageCreateGraphomic = {
    bots?: BotLevel[];
    clock?: TimeControl | null;
    expires_in_ms?: number | null;
    game: "graphomic";
    id?: string;
    invite?: PlayerId[];
    moves?: GraphomicMove[];
    preset?: string | null;
    rated?: boolean;
    rules?: GraphomicRules | null;
    seat?: SeatChoice | null;
    type: "create";
    visibility?: Visibility | null;
};
export type ClientMessageCreateSlimetrail = {
    bots?: BotLevel[];
    clock?: TimeControl | null;
    expires_in_ms?: number | null;
    game: "slimetrail";
    id?: string;
    invite?: PlayerId[];
    moves?: SlimetrailMove[];
    preset?: string | null;
    rated?: boolean;
    rules?: SlimetrailRules | null;
    seat?: SeatChoice | null;
    type: "create";
    visibility?: Visibility | null;
};
export type ClientMessageDecline = {
    id?: string;
    match: MatchId;
    type: "decline";
};
export type ClientMessageDeclineDraw = {
    id?: string;
    match: MatchId;
    seat?: number | null;
    type: "decline_draw";
};
export type ClientMessageDeclineTakeBack = {
    expected_version?: number | null;
    id?: string;
    match: MatchId;
    seat?: number | null;
    type: "decline_take_back";
};
export type ClientMessageHint = {
    id?: string;
    match: MatchId;
    type: "hint";
};
export type ClientMessageJoin = {
    type: "join";
} & (ClientMessageJoinMatch | ClientMessageJoinCode);
export type ClientMessageJoinCode = {
    code: string;
    id?: string;
    seat?: SeatChoice | null;
    type: "join";
};
export type ClientMessageJoinMatch = {
    id?: string;
    match: MatchId;
    seat?: SeatChoice | null;
    type: "join";
};
export type ClientMessageLeave = {
    id?: string;
    match: MatchId;
    type: "leave";
};
export type ClientMessageLegalMoves = {
    id?: string;
    key?: AccessKey | null;
    match: MatchId;
    seat?: number | null;
    type: "legal_moves";
};
export type ClientMessageMove = {
    expected_phase?: number | null;
    expected_version?: number | null;
    id?: string;
    match: MatchId;
    move: Move;
    seat?: number | null;
    type: "move";
};
export type ClientMessageOfferDraw = {
    id?: string;
    match: MatchId;
    seat?: number | null;
    type: "offer_draw";
};
export type ClientMessagePing = {
    id?: string;
    type: "ping";
};
export type ClientMessageRematch = {
    id?: string;
    match: MatchId;
    type: "rematch";
};
export type ClientMessageResign = {
    id?: string;
    match: MatchId;
    seat?: number | null;
    type: "resign";
};
export type ClientMessageSeek = {
    clock?: TimeControl | null;
    game: GameName;
    id?: string;
    preset?: string | null;
    rated?: boolean;
    type: "seek";
};
export type ClientMessageSubscribe = {
    type: "subscribe";
} & (ClientMessageSubscribeMatch | ClientMessageSubscribeFeed | ClientMessageSubscribeTournament);
export type ClientMessageSubscribeFeed = {
    feed: Feed;
    id?: string;
    type: "subscribe";
};
export type ClientMessageSubscribeMatch = {
    id?: string;
    key?: AccessKey | null;
    match: MatchId;
    presence?: boolean;
    since?: number | null;
    spectator?: boolean | null;
    type: "subscribe";
};
export type ClientMessageSubscribeTournament = {
    id?: string;
    key?: AccessKey | null;
    tournament: TournamentId;
    type: "subscribe";
};
export type ClientMessageTakeBack = {
    expected_version?: number | null;
    id?: string;
    match: MatchId;
    seat?: number | null;
    type: "take_back";
};
export type ClientMessageUnsubscribe = {
    type: "unsubscribe";
} & (ClientMessageUnsubscribeMatch | ClientMessageUnsubscribeFeed | ClientMessageUnsubscribeTournament);
export type ClientMessageUnsubscribeFeed = {
    feed: Feed;
    id?: string;
    type: "unsubscribe";
};
export type ClientMessageUnsubscribeMatch = {
    id?: string;
    match: MatchId;
    type: "unsubscribe";
};
export type ClientMessageUnsubscribeTournament = {
    id?: string;
    tournament: TournamentId;
    type: "unsubscribe";
};
export type ClientMessageWithdrawSeek = {
    id?: string;
    seek: SeekId;
    type: "withdraw_seek";
};
export type Clock = {
    deadline?: Time | null;
    fixed?: boolean;
    increment_ms?: number | null;
    initial_ms?: number | null;
    move_ms?: number | null;
    phase_ms?: number | null;
    remaining_ms?: number[];
    running?: number | null;
};
export type ComingBye = {
    kind: RequestedBye;
    round: number;
};
export type CreatedMatch = CreatedMatchSlimetrail | CreatedMatchGraphomic;
export type CreatedMatchGraphomic = {
    clock?: Clock | null;
    created_at: Time;
    creator?: PlayerId | null;
    draw_offers: number[];
    expires_at?: Time | null;
    game: "graphomic";
    given_moves?: number | null;
    id: MatchId;
    imported: boolean;
    join_code?: string | null;
    move_limit?: MoveLimit | null;
    rated: boolean;
    rematch_of?: MatchId | null;
    reserved: (Player | null)[];
    result?: MatchResult | null;
    rules: GraphomicRules;
    seats: (Player | null)[];
    state: GraphomicPosition;
    status: Status;
    take_back?: TakeBackOffer | null;
    to_move: number[];
    tournament?: MatchVenue | null;
    version: number;
    visibility: Visibility;
    warnings?: Warning[];
};
export type CreatedMatchSlimetrail = {
    clock?: Clock | null;
    created_at: Time;
    creator?: PlayerId | null;
    draw_offers: number[];
    expires_at?: Time | null;
    game: "slimetrail";
    given_moves?: number | null;
    id: MatchId;
    imported: boolean;
    join_code?: string | null;
    move_limit?: MoveLimit | null;
    rated: boolean;
    rematch_of?: MatchId | null;
    reserved: (Player | null)[];
    result?: MatchResult | null;
    rules: SlimetrailRules;
    seats: (Player | null)[];
    state: SlimetrailState;
    status: Status;
    take_back?: TakeBackOffer | null;
    to_move: number[];
    tournament?: MatchVenue | null;
    version: number;
    visibility: Visibility;
    warnings?: Warning[];
};
export type CreatedWebhook = {
    created_at: Time;
    disabled_at?: Time | null;
    events: WebhookEvent[];
    id: WebhookId;
    secret: string;
    tournament?: TournamentId | null;
    url: string;
};
export type CrosstableCell = {
    annulled: boolean;
    game: number;
    opponents: PlayerId[];
    outcome: RoundOutcome;
    points: number;
    round: number;
    seat?: number | null;
    table?: number | null;
};
export type CrosstableRow = {
    annulled: boolean;
    entrant: PlayerId;
    line: number;
    name: string;
    played: number;
    points: number;
    rank: number;
    rounds: CrosstableCell[];
    school?: string | null;
    tiebreaks: StandingTiebreaks;
    tournament: TournamentId;
    withdrawn: boolean;
};
export type Delivery = {
    at: Time;
    attempts: number;
    failure?: string | null;
    id: string;
    next_attempt_at?: Time | null;
    type: WebhookEvent;
};
export type Device = {
    browser: string | null;
    system: string | null;
};
export type Effect = GraphomicEffect;
export type EnteredPlayer = {
    id: PlayerId;
    rating?: number | null;
    school?: string | null;
};
export type EnteredResult = {
    entered_by?: PlayerId | null;
    entrants: PlayerId[];
    game: number;
    matches: MatchId[];
    number: number;
    pairing: number;
    result?: TableResult | null;
    undecided: boolean;
    warnings?: TournamentWarning[];
};
export type Entrant = {
    byes: ComingBye[];
    hidden: boolean;
    id: PlayerId;
    left_out: boolean;
    name: string;
    on_roster: boolean;
    rating?: number | null;
    school?: string | null;
    tournament: TournamentId;
    withdrawn: boolean;
};
export type EntrantEdits = {
    hidden?: boolean | null;
    name?: string | null;
    rating?: number | null;
    school?: string | null;
};
export type Event = EventCreated | EventJoined | EventLeft | EventAborted | EventMove | EventResigned | EventTimedOut | EventDrawOffered | EventDrawDeclined | EventTakeBackAsked | EventTakeBackDeclined | EventTakenBack | EventPhaseEnded | EventTimeReturned;
export type EventAborted = {
    at: Time;
    effects?: Effect[] | null;
    player?: PlayerId | null;
    reason: AbortReason;
    type: "aborted";
    version: number;
};
export type EventBody = EventBodyCreated | EventBodyJoined | EventBodyLeft | EventBodyAborted | EventBodyMove | EventBodyResigned | EventBodyTimedOut | EventBodyDrawOffered | EventBodyDrawDeclined | EventBodyTakeBackAsked | EventBodyTakeBackDeclined | EventBodyTakenBack | EventBodyPhaseEnded | EventBodyTimeReturned;
export type EventBodyAborted = {
    player?: PlayerId | null;
    reason: AbortReason;
    type: "aborted";
};
export type EventBodyCreated = {
    type: "created";
} & (EventBodyCreatedSlimetrail | EventBodyCreatedGraphomic);
export type EventBodyCreatedGraphomic = {
    clock?: TimeControl | null;
    creator?: PlayerId | null;
    expires_at?: Time | null;
    fixed_phases?: boolean;
    game: "graphomic";
    given_moves?: number;
    imported: boolean;
    move_limit_ms?: number | null;
    rated: boolean;
    rematch_of?: MatchId | null;
    reserved: (PlayerId | null)[];
    rules: GraphomicRules;
    rules_version: number;
    seats: (PlayerId | null)[];
    tournament?: Placement | null;
    type: "created";
    visibility: Visibility;
};
export type EventBodyCreatedSlimetrail = {
    clock?: TimeControl | null;
    creator?: PlayerId | null;
    expires_at?: Time | null;
    fixed_phases?: boolean;
    game: "slimetrail";
    given_moves?: number;
    imported: boolean;
    move_limit_ms?: number | null;
    rated: boolean;
    rematch_of?: MatchId | null;
    reserved: (PlayerId | null)[];
    rules: SlimetrailRules;
    rules_version: number;
    seats: (PlayerId | null)[];
    tournament?: Placement | null;
    type: "created";
    visibility: Visibility;
};
export type EventBodyDrawDeclined = {
    seat: number;
    type: "draw_declined";
};
export type EventBodyDrawOffered = {
    seat: number;
    type: "draw_offered";
};
export type EventBodyJoined = {
    player: PlayerId;
    seat: number;
    type: "joined";
};
export type EventBodyLeft = {
    seat: number;
    type: "left";
};
export type EventBodyMove = {
    forced?: boolean;
    move: Move;
    seat: number;
    type: "move";
};
export type EventBodyPhaseEnded = {
    type: "phase_ended";
};
export type EventBodyResigned = {
    seat: number;
    type: "resigned";
};
export type EventBodyTakeBackAsked = {
    seat: number;
    type: "take_back_asked";
};
export type EventBodyTakeBackDeclined = {
    seat: number;
    type: "take_back_declined";
};
export type EventBodyTakenBack = {
    moves: number;
    seat: number;
    type: "taken_back";
};
export type EventBodyTimeReturned = {
    ms: number;
    type: "time_returned";
};
export type EventBodyTimedOut = {
    seat: number;
    type: "timed_out";
};
export type EventCreated = {
    type: "created";
} & (EventCreatedSlimetrail | EventCreatedGraphomic);
export type EventCreatedGraphomic = {
    at: Time;
    clock?: TimeControl | null;
    creator?: PlayerId | null;
    effects?: GraphomicEffect[] | null;
    expires_at?: Time | null;
    fixed_phases?: boolean;
    game: "graphomic";
    given_moves?: number;
    imported: boolean;
    move_limit_ms?: number | null;
    rated: boolean;
    rematch_of?: MatchId | null;
    reserved: (PlayerId | null)[];
    rules: GraphomicRules;
    rules_version: number;
    seats: (PlayerId | null)[];
    tournament?: Placement | null;
    type: "created";
    version: number;
    visibility: Visibility;
};
export type EventCreatedSlimetrail = {
    at: Time;
    clock?: TimeControl | null;
    creator?: PlayerId | null;
    effects?: Effect[] | null;
    expires_at?: Time | null;
    fixed_phases?: boolean;
    game: "slimetrail";
    given_moves?: number;
    imported: boolean;
    move_limit_ms?: number | null;
    rated: boolean;
    rematch_of?: MatchId | null;
    reserved: (PlayerId | null)[];
    rules: SlimetrailRules;
    rules_version: number;
    seats: (PlayerId | null)[];
    tournament?: Placement | null;
    type: "created";
    version: number;
    visibility: Visibility;
};
export type EventDrawDeclined = {
    at: Time;
    effects?: Effect[] | null;
    seat: number;
    type: "draw_declined";
    version: number;
};
export type EventDrawOffered = {
    at: Time;
    effects?: Effect[] | null;
    seat: number;
    type: "draw_offered";
    version: number;
};
export type EventJoined = {
    at: Time;
    effects?: Effect[] | null;
    player: PlayerId;
    seat: number;
    type: "joined";
    version: number;
};
export type EventLeft = {
    at: Time;
    effects?: Effect[] | null;
    seat: number;
    type: "left";
    version: number;
};
export type EventMove = {
    at: Time;
    effects?: Effect[] | null;
    forced?: boolean;
    move: Move;
    seat: number;
    type: "move";
    version: number;
};
export type EventPhaseEnded = {
    at: Time;
    effects?: Effect[] | null;
    type: "phase_ended";
    version: number;
};
export type EventResigned = {
    at: Time;
    effects?: Effect[] | null;
    seat: number;
    type: "resigned";
    version: number;
};
export type EventTakeBackAsked = {
    at: Time;
    effects?: Effect[] | null;
    seat: number;
    type: "take_back_asked";
    version: number;
};
export type EventTakeBackDeclined = {
    at: Time;
    effects?: Effect[] | null;
    seat: number;
    type: "take_back_declined";
    version: number;
};
export type EventTakenBack = {
    at: Time;
    effects?: Effect[] | null;
    moves: number;
    seat: number;
    type: "taken_back";
    version: number;
};
export type EventTimeReturned = {
    at: Time;
    effects?: Effect[] | null;
    ms: number;
    type: "time_returned";
    version: number;
};
export type EventTimedOut = {
    at: Time;
    effects?: Effect[] | null;
    seat: number;
    type: "timed_out";
    version: number;
};
export type ExpectedTable = {
    entrants: PlayerId[];
    result: TableResult | null;
};
export type Explanation = {
    code: string;
    detail: string;
    params: ExplanationParams;
    reason: string;
};
export type ExplanationParams = {
    [key: string]: unknown;
};
export type Feed = "lobbies" | "me";
export type FinalistOrigin = {
    group: number;
    place: number;
};
export type Finishing = {
    early?: boolean;
};
export type Game = GameSlimetrail | GameGraphomic;
export type GameGraphomic = {
    name: "graphomic";
    presets: PresetGraphomic[];
    rules_schema: GameRulesSchema;
};
export type GameName = "slimetrail" | "graphomic";
export type GameRulesSchema = {
    [key: string]: unknown;
};
export type GameSlimetrail = {
    name: "slimetrail";
    presets: PresetSlimetrail[];
    rules_schema: GameRulesSchema;
};
export type GraphomicAction = "fire" | "advance" | "give" | "buy" | "sell" | "propose";
export type GraphomicAdventurer = {
    at: number;
    gold: number;
};
export type GraphomicAnalysis = {
    complete: boolean;
    missing_paths: number[][];
    winning_moves: GraphomicWinningMove[];
};
export type GraphomicAntiCycle = "v1" | "v2";
export type GraphomicBonus = "bonus" | "power_bonus" | "sad_bonus";
export type GraphomicChanges = {
    adventurer?: boolean | null;
    anti_cycle?: GraphomicChangesAntiCycle | null | false;
    bonus?: boolean | null;
    graphs?: number | null | false;
    items?: GraphomicChangesItemsItem[] | null | false;
    max_phases?: number;
    nomic?: GraphomicChangesNomic | null | false;
    own_edges?: boolean;
    points?: GraphomicChangesPoints | null | false;
    power_bonus?: boolean | null;
    power_debuff?: boolean | null;
    sad_bonus?: boolean | null;
    shop?: boolean | null;
};
export type GraphomicChangesAntiCycle = "v1" | "v2";
export type GraphomicChangesItemsItem = {
    holder?: number | null;
    name: string;
    price: number;
    value?: number | null;
};
export type GraphomicChangesNomic = {
    threshold?: "majority" | "unanimous";
};
export type GraphomicChangesPoints = {
    firing?: "flood" | "tree";
    target?: number;
};
export type GraphomicCrossedEdge = {
    crossings: number | null;
    from: number;
    on_cycle: boolean;
    to: number;
    weight: number;
};
export type GraphomicEdge = {
    from: number;
    to: number;
    weight: number;
};
export type GraphomicEffect = GraphomicEffectLawApplied | GraphomicEffectFired | GraphomicEffectGoldGained | GraphomicEffectGoldDeposited | GraphomicEffectTraded | GraphomicEffectProposalOpened | GraphomicEffectProposalClosed | GraphomicEffectPhaseStarted;
export type GraphomicEffectFired = {
    endless: boolean;
    points: number;
    seat: number;
    type: "fired";
};
export type GraphomicEffectGoldDeposited = {
    gold: number;
    seat: number;
    type: "gold_deposited";
};
export type GraphomicEffectGoldGained = {
    gold: number;
    seat: number;
    type: "gold_gained";
};
export type GraphomicEffectLawApplied = {
    edges: GraphomicEdge[];
    graph: number;
    law: GraphomicAntiCycle;
    type: "law_applied";
};
export type GraphomicEffectPhaseStarted = {
    phase: number;
    type: "phase_started";
};
export type GraphomicEffectProposalClosed = {
    changes: GraphomicChanges;
    closes_after: number;
    number: number;
    result: GraphomicVerdict;
    seat: number;
    type: "proposal_closed";
    votes: (boolean | null)[];
};
export type GraphomicEffectProposalOpened = {
    closes_after: number;
    proposal: number;
    type: "proposal_opened";
};
export type GraphomicEffectTraded = {
    item: string;
    points: number;
    seat: number;
    type: "traded";
};
export type GraphomicEntity = "player" | "bonus" | "shop" | "neutral";
export type GraphomicForecast = {
    edges: GraphomicCrossedEdge[];
    endless: boolean;
    move: GraphomicMove;
    points: number;
};
export type GraphomicMove = GraphomicMoveAdapt | GraphomicMovePass | GraphomicMoveFire | GraphomicMoveAdvance | GraphomicMoveWeaken | GraphomicMoveGive | GraphomicMoveBuy | GraphomicMoveSell | GraphomicMovePropose | GraphomicMoveVote;
export type GraphomicMoveAdapt = {
    delta: -1 | 1;
    from: number;
    graph?: number;
    to: number;
    type: "adapt";
};
export type GraphomicMoveAdvance = {
    to: number;
    type: "advance";
};
export type GraphomicMoveBuy = {
    item: string;
    type: "buy";
};
export type GraphomicMoveFire = {
    edges?: number[][] | null;
    graph?: number;
    type: "fire";
};
export type GraphomicMoveGive = {
    item: string;
    to: number;
    type: "give";
};
export type GraphomicMovePass = {
    type: "pass";
};
export type GraphomicMovePropose = {
    changes: GraphomicChanges;
    type: "propose";
};
export type GraphomicMoveSell = {
    item: string;
    type: "sell";
};
export type GraphomicMoveVote = {
    for: boolean;
    proposal: number;
    type: "vote";
};
export type GraphomicMoveWeaken = {
    graph?: number;
    to: number;
    type: "weaken";
};
export type GraphomicOrder = "free" | "seats";
export type GraphomicPlayerState = {
    advanced: boolean;
    bonuses: GraphomicBonus[];
    fired: boolean;
    moves_allowed: number;
    moves_used: number;
    passed: boolean;
    proposed?: boolean;
    resigned: boolean;
    weakened: boolean;
    weakening_owed: boolean;
};
export type GraphomicPosition = {
    adventurers?: GraphomicAdventurer[];
    entities: GraphomicEntity[];
    graphs: number[][][];
    holders?: GraphomicStateHolders;
    moved_items?: string[];
    phase: number;
    players: GraphomicPlayerState[];
    points: number[];
    proposals?: GraphomicProposal[];
    votes_needed?: number;
    witnesses?: GraphomicWitness[];
};
export type GraphomicProposal = {
    changes: GraphomicChanges;
    closes_after: number;
    number: number;
    seat: number;
    votes: (boolean | null)[];
};
export type GraphomicReason = "paths" | "points" | "resignation" | "phase_limit";
export type GraphomicRepeatedCycle = {
    entities: number[];
    times: number;
};
export type GraphomicRules = {
    adventurer?: boolean | null;
    anti_cycle?: GraphomicRulesAntiCycle | null | false;
    bonus?: boolean | null;
    graphs?: number | null | false;
    items?: GraphomicRulesItemsItem[] | null | false;
    max_phases?: number;
    neutrals?: number;
    nomic?: GraphomicRulesNomic | null | false;
    order?: GraphomicOrder;
    own_edges?: boolean;
    players?: number;
    points?: GraphomicRulesPoints | null | false;
    power_bonus?: boolean | null;
    power_debuff?: boolean | null;
    sad_bonus?: boolean | null;
    shop?: boolean | null;
    start?: number[][][] | null;
};
export type GraphomicRulesAntiCycle = "v1" | "v2";
export type GraphomicRulesItemsItem = {
    holder?: number | null;
    name: string;
    price: number;
    value?: number | null;
};
export type GraphomicRulesNomic = {
    threshold?: "majority" | "unanimous";
};
export type GraphomicRulesPoints = {
    firing?: "flood" | "tree";
    target?: number;
};
export type GraphomicState = {
    adventurers?: GraphomicAdventurer[];
    entities: GraphomicEntity[];
    graphs: number[][][];
    holders?: GraphomicStateHolders;
    moved_items?: string[];
    phase: number;
    players: GraphomicPlayerState[];
    points: number[];
    proposals?: GraphomicProposal[];
    votes_needed?: number;
};
export type GraphomicStateHolders = {
    [key: string]: number;
};
export type GraphomicVerdict = "passed" | "rejected" | "lapsed";
export type GraphomicWinningMove = {
    move: GraphomicMove;
    reason: GraphomicReason;
    seats: number[];
    winners: number[];
};
export type GraphomicWitness = {
    cycle?: GraphomicRepeatedCycle;
    from: number;
    graph: number;
    path: number[];
    sum: number;
    to: number;
};
export type GroupChange = {
    group: TournamentId;
};
export type Hint = {
    move: Move;
    outcome: SlimetrailVerdict;
    seat: number;
    version: number;
};
export type IgnoredColumn = {
    column: string;
    header?: string | null;
};
export type Invitation = {
    by: Player;
    game: AnyGame;
    name: string;
    tournament: TournamentId;
};
export type InvitationStatus = "waiting" | "accepted" | "declined";
export type Invitee = {
    id: PlayerId;
    name: string;
    status: InvitationStatus;
};
export type JoinByCode = {
    code: string;
    seat?: SeatChoice | null;
};
export type JoinCode = {
    join_code: string;
};
export type JoinRequest = {
    seat?: SeatChoice | null;
};
export type KeyLink = {
    key: AccessKey;
    link: string;
};
export type Latecomer = {
    entrant: PlayerId;
};
export type Leader = {
    deviation: number;
    draws: number;
    game: GameName;
    losses: number;
    name: string;
    player: PlayerId;
    rank: number;
    rating: number;
    score: number;
    wins: number;
};
export type LegalMoves = {
    firings?: GraphomicForecast[];
    items: Move[];
    unavailable?: UnavailableAction[];
    version: number;
};
export type Lobby = {
    clock?: TimeControl | null;
    created_at: Time;
    expires_at?: Time | null;
    game: GameName;
    id: MatchId;
    preset?: string | null;
    rated: boolean;
    reserved: (Player | null)[];
    seats: (Player | null)[];
    version: number;
};
export type Match = MatchSlimetrail | MatchGraphomic;
export type MatchGraphomic = {
    clock?: Clock | null;
    created_at: Time;
    creator?: PlayerId | null;
    draw_offers: number[];
    expires_at?: Time | null;
    game: "graphomic";
    given_moves?: number | null;
    id: MatchId;
    imported: boolean;
    move_limit?: MoveLimit | null;
    rated: boolean;
    rematch_of?: MatchId | null;
    reserved: (Player | null)[];
    result?: MatchResult | null;
    rules: GraphomicRules;
    seats: (Player | null)[];
    state: GraphomicPosition;
    status: Status;
    take_back?: TakeBackOffer | null;
    to_move: number[];
    tournament?: MatchVenue | null;
    version: number;
    visibility: Visibility;
};
export type MatchId = string;
export type MatchResult = {
    reason: string;
    winners: number[];
};
export type MatchSlimetrail = {
    clock?: Clock | null;
    created_at: Time;
    creator?: PlayerId | null;
    draw_offers: number[];
    expires_at?: Time | null;
    game: "slimetrail";
    given_moves?: number | null;
    id: MatchId;
    imported: boolean;
    move_limit?: MoveLimit | null;
    rated: boolean;
    rematch_of?: MatchId | null;
    reserved: (Player | null)[];
    result?: MatchResult | null;
    rules: SlimetrailRules;
    seats: (Player | null)[];
    state: SlimetrailState;
    status: Status;
    take_back?: TakeBackOffer | null;
    to_move: number[];
    tournament?: MatchVenue | null;
    version: number;
    visibility: Visibility;
};
export type MatchVenue = {
    id: TournamentId;
    no_show_at?: Time | null;
    no_show_ms: number;
    parent?: TournamentId | null;
    replaces_result?: boolean;
    round: number;
    table: number;
};
export type Move = GraphomicMove | SlimetrailMove;
export type MoveLimit = {
    deadline?: Time | null;
    ms: number;
};
export type MoveRequest = {
    expected_phase?: number | null;
    expected_version?: number | null;
    move: Move;
    seat?: number | null;
};
export type Naming = {
    name: string;
};
export type NewBot = {
    level: BotLevel;
};
export type NewChampionship = {
    co_organisers?: PlayerId[] | null;
    double?: boolean | null;
    format?: TournamentFormat | null;
    games?: number | null;
    keep_schools_apart?: boolean | null;
    name: string;
    rounds?: number | null;
    school_limit?: number | null;
    tiebreaks?: Tiebreak[] | null;
};
export type NewChampionshipEntrant = {
    category?: string | null;
    game: string;
    name: string;
    rating?: number | null;
    school?: string | null;
};
export type NewEntrant = {
    name: string;
    rating?: number | null;
    school?: string | null;
};
export type NewEntrants = {
    ignored_columns: IgnoredColumn[];
    items: Entrant[];
    next: string | null;
    skipped: SkippedRow[];
    warnings: string[];
};
export type NewFinal = {
    double?: boolean | null;
    early?: boolean | null;
    format?: TournamentFormat | null;
    games?: number | null;
    keep_schools_apart?: boolean | null;
    promote: number;
    reseat?: boolean | null;
    rounds?: number | null;
    tie_winners?: PlayerId[] | null;
    tiebreaks?: Tiebreak[] | null;
    ties?: TiesAtCut | null;
};
export type NewGroups = {
    keep_schools_apart?: boolean | null;
    size: number;
};
export type NewInvitations = {
    players: PlayerId[];
};
export type NewLinks = {
    all?: boolean;
    entrants?: PlayerId[] | null;
    sign_out?: boolean;
};
export type NewMatch = NewMatchSlimetrail | NewMatchGraphomic;
export type NewMatchGraphomic = {
    bots?: BotLevel[];
    clock?: TimeControl | null;
    expires_in_ms?: number | null;
    game: "graphomic";
    invite?: PlayerId[];
    moves?: GraphomicMove[];
    preset?: string | null;
    rated?: boolean;
    rules?: GraphomicRules | null;
    seat?: SeatChoice | null;
    visibility?: Visibility | null;
};
export type NewMatchSlimetrail = {
    bots?: BotLevel[];
    clock?: TimeControl | null;
    expires_in_ms?: number | null;
    game: "slimetrail";
    invite?: PlayerId[];
    moves?: SlimetrailMove[];
    preset?: string | null;
    rated?: boolean;
    rules?: SlimetrailRules | null;
    seat?: SeatChoice | null;
    visibility?: Visibility | null;
};
export type NewPlayer = {
    id: PlayerId;
    name: string;
    token: Token;
};
export type NewResult = {
    expected?: ExpectedTable | null;
    forfeit?: boolean;
    out?: number[];
    winners: number[];
};
export type NewRound = {
    number?: number | null;
};
export type NewSeek = {
    clock?: TimeControl | null;
    game: GameName;
    preset?: string | null;
    rated?: boolean;
};
export type NewToken = {
    id: TokenId;
    token: Token;
};
export type NewTournament = NewTournamentSlimetrail | NewTournamentGraphomic | NewTournamentOther;
export type NewTournamentGraphomic = {
    auto_advance?: boolean | null;
    break_ms?: number | null;
    clock?: TimeControl | null;
    co_organisers?: PlayerId[] | null;
    double?: boolean | null;
    format?: TournamentFormat | null;
    full_names?: boolean | null;
    game: "graphomic";
    game_name?: string | null;
    games?: number | null;
    keep_schools_apart?: boolean | null;
    name: string;
    no_show_ms?: number | null;
    play?: Play | null;
    preset?: string | null;
    rated?: boolean | null;
    replays?: number | null;
    rounds?: number | null;
    rules?: GraphomicRules | null;
    sign_up?: boolean | null;
    table_size?: number | null;
    tiebreaks?: Tiebreak[] | null;
    visibility?: Visibility | null;
};
export type NewTournamentOther = {
    auto_advance?: boolean | null;
    break_ms?: number | null;
    clock?: TimeControl | null;
    co_organisers?: PlayerId[] | null;
    double?: boolean | null;
    format?: TournamentFormat | null;
    full_names?: boolean | null;
    game: "other";
    game_name?: string | null;
    games?: number | null;
    keep_schools_apart?: boolean | null;
    name: string;
    no_show_ms?: number | null;
    play?: Play | null;
    preset?: string | null;
    rated?: boolean | null;
    replays?: number | null;
    rounds?: number | null;
    rules?: Rules | null;
    sign_up?: boolean | null;
    table_size?: number | null;
    tiebreaks?: Tiebreak[] | null;
    visibility?: Visibility | null;
};
export type NewTournamentSlimetrail = {
    auto_advance?: boolean | null;
    break_ms?: number | null;
    clock?: TimeControl | null;
    co_organisers?: PlayerId[] | null;
    double?: boolean | null;
    format?: TournamentFormat | null;
    full_names?: boolean | null;
    game: "slimetrail";
    game_name?: string | null;
    games?: number | null;
    keep_schools_apart?: boolean | null;
    name: string;
    no_show_ms?: number | null;
    play?: Play | null;
    preset?: string | null;
    rated?: boolean | null;
    replays?: number | null;
    rounds?: number | null;
    rules?: SlimetrailRules | null;
    sign_up?: boolean | null;
    table_size?: number | null;
    tiebreaks?: Tiebreak[] | null;
    visibility?: Visibility | null;
};
export type NewWebhook = {
    events?: WebhookEvent[] | null;
    tournament?: TournamentId | null;
    url: string;
};
export type OpenTable = {
    entrants: Player[];
    game: number;
    number: number;
    pairing: number;
};
export type OverLimit = {
    entrants: number;
    over: Player[];
    school: string;
    tournament: TournamentId;
    tournament_name: string;
};
export type OwnLink = {
    code: SignInCode;
    expires_at: Time;
    link: string;
};
export type OwnProfile = {
    challenges: boolean;
    created_at: Time;
    erased: boolean;
    has_recovery_code: boolean;
    id: PlayerId;
    is_on_roster: boolean;
    name: string;
    ratings: Rating[];
};
export type Page_ChampionshipInBrief = {
    items: ChampionshipInBrief[];
    next: string | null;
};
export type Page_Delivery = {
    items: Delivery[];
    next: string | null;
};
export type Page_Event = {
    items: Event[];
    next: string | null;
};
export type Page_Game = {
    items: Game[];
    next: string | null;
};
export type Page_Invitation = {
    items: Invitation[];
    next: string | null;
};
export type Page_Invitee = {
    items: Invitee[];
    next: string | null;
};
export type Page_Leader = {
    items: Leader[];
    next: string | null;
};
export type Page_Match = {
    items: Match[];
    next: string | null;
};
export type Page_Player = {
    items: Player[];
    next: string | null;
};
export type Page_QrCode = {
    items: QrCode[];
    next: string | null;
};
export type Page_RatingChange = {
    items: RatingChange[];
    next: string | null;
};
export type Page_ResultEntry = {
    items: ResultEntry[];
    next: string | null;
};
export type Page_SignInLink = {
    items: SignInLink[];
    next: string | null;
};
export type Page_TokenInfo = {
    items: TokenInfo[];
    next: string | null;
};
export type Page_Tournament = {
    items: Tournament[];
    next: string | null;
};
export type Page_TournamentChange = {
    items: TournamentChange[];
    next: string | null;
};
export type Page_Webhook = {
    items: Webhook[];
    next: string | null;
};
export type PairedGroups = {
    items: Round[];
    next: string | null;
    warnings?: TournamentWarning[];
};
export type PairedRound = {
    bye_kinds: ByeKind[];
    byes: PlayerId[];
    left_out: PlayerId[];
    number: number;
    tables: Table[];
    tournament: TournamentId;
    warnings?: TournamentWarning[];
};
export type PatchOperation = PatchOperationAdd | PatchOperationRemove | PatchOperationReplace;
export type PatchOperationAdd = {
    op: "add";
    path: string;
    value: unknown;
};
export type PatchOperationRemove = {
    op: "remove";
    path: string;
};
export type PatchOperationReplace = {
    op: "replace";
    path: string;
    value: unknown;
};
export type Placement = {
    id: TournamentId;
    no_show_ms: number;
    parent?: TournamentId | null;
    replaces_result?: boolean;
    round: number;
    table: number;
};
export type Play = "online" | "board";
export type Player = {
    bot?: BotLevel | null;
    id: PlayerId;
    name: string;
};
export type PlayerId = string;
export type Position = PositionSlimetrail | PositionGraphomic;
export type PositionGraphomic = {
    game: "graphomic";
    moves?: GraphomicMove[];
    preset?: string | null;
    rules?: GraphomicRules | null;
    seats?: number[] | null;
};
export type PositionSlimetrail = {
    game: "slimetrail";
    moves?: SlimetrailMove[];
    preset?: string | null;
    rules?: SlimetrailRules | null;
    seats?: number[] | null;
};
export type Preset = {
    description: string;
    name: string;
    rules: Rules;
};
export type PresetGraphomic = {
    description: string;
    name: string;
    rules: GraphomicRules;
};
export type PresetSlimetrail = {
    description: string;
    name: string;
    rules: SlimetrailRules;
};
export type Problem = {
    code: string;
    detail: string;
    params: ExplanationParams;
    reason: string;
    status: number;
    title: string;
    type: string;
};
export type Profile = {
    created_at: Time;
    erased: boolean;
    id: PlayerId;
    name: string;
    ratings: Rating[];
};
export type ProfileEdits = {
    challenges?: boolean | null;
    name?: string | null;
};
export type Puzzle = {
    id: string;
    level: number;
    moves: SlimetrailMove[];
    moves_to_win: number;
    rules: SlimetrailRules;
    seat: number;
    theme: PuzzleTheme;
};
export type PuzzleAttempt = {
    line: SlimetrailMove[];
    progress: PuzzleProgress | null;
    refutation: PuzzleRefutation | null;
    status: PuzzleStatus;
};
export type PuzzleMoves = {
    moves: SlimetrailMove[];
};
export type PuzzleProgress = {
    level: number;
    levels: number;
    solved: number;
    stars: number;
    stars_in_a_level: number;
    tried: number;
};
export type PuzzleRefutation = {
    cause: PuzzleRefutationCause;
    moves: SlimetrailMove[];
};
export type PuzzleRefutationCause = "entered_goal" | "goal_reached" | "goal_cut_off" | "odd_cells" | "blocked";
export type PuzzleStatus = "playing" | "solved" | "failed";
export type PuzzleTheme = "parity" | "blocking" | "cut_off" | "forcing" | "detour";
export type PuzzleWithSolution = {
    puzzle: Puzzle;
    solution: SlimetrailMove[];
};
export type PuzzleWorksheet = {
    items: PuzzleWithSolution[];
};
export type QrCode = {
    rows: string[];
};
export type QrTexts = {
    texts: string[];
};
export type Rating = {
    deviation: number;
    draws: number;
    game: GameName;
    losses: number;
    rating: number;
    score: number;
    wins: number;
};
export type RatingChange = {
    at: Time;
    change: number;
    deviation: number;
    entry: number;
    match?: MatchId | null;
    rating: number;
};
export type Record = RecordSlimetrail | RecordGraphomic;
export type RecordGraphomic = {
    actions: RecordedActionGraphomic[];
    clock?: TimeControl | null;
    created_at?: Time | null;
    fixed_phases?: boolean;
    format_version?: number | null;
    game: "graphomic";
    given_moves?: number | null;
    id?: MatchId | null;
    players?: RecordedPlayer[];
    rated?: boolean | null;
    result?: MatchResult | null;
    rules?: GraphomicRules | null;
    rules_version?: number | null;
};
export type RecordSlimetrail = {
    actions: RecordedActionSlimetrail[];
    clock?: TimeControl | null;
    created_at?: Time | null;
    fixed_phases?: boolean;
    format_version?: number | null;
    game: "slimetrail";
    given_moves?: number | null;
    id?: MatchId | null;
    players?: RecordedPlayer[];
    rated?: boolean | null;
    result?: MatchResult | null;
    rules?: SlimetrailRules | null;
    rules_version?: number | null;
};
export type RecordedAction = {
    at?: Time | null;
    forced?: boolean;
    move?: Move | null;
    seat?: number | null;
    type?: ActionType;
};
export type RecordedActionGraphomic = {
    at?: Time | null;
    forced?: boolean;
    move?: GraphomicMove | null;
    seat?: number | null;
    type?: ActionType;
};
export type RecordedActionSlimetrail = {
    at?: Time | null;
    forced?: boolean;
    move?: SlimetrailMove | null;
    seat?: number | null;
    type?: ActionType;
};
export type RecordedPlayer = {
    id?: PlayerId | null;
    name: string;
};
export type RecoveryCode = {
    code: SignInCode;
    link: string;
};
export type Removal = {
    entrants: PlayerId[];
};
export type Report_Certificate = {
    items: Certificate[];
    revision: number;
};
export type Report_CrosstableRow = {
    items: CrosstableRow[];
    revision: number;
};
export type Report_Entrant = {
    items: Entrant[];
    revision: number;
};
export type Report_Round = {
    items: Round[];
    revision: number;
};
export type Report_SchoolStanding = {
    items: SchoolStanding[];
    revision: number;
};
export type Report_Standing = {
    items: Standing[];
    revision: number;
};
export type Report_TournamentGame = {
    items: TournamentGame[];
    revision: number;
};
export type RequestedBye = "zero" | "half";
export type ResultEntry = {
    entry: number;
    finished_at: Time;
    game: AnyGame;
    match: MatchId | null;
    out?: number[] | null;
    parent?: TournamentId | null;
    rated: boolean;
    result: MatchResult;
    round?: number | null;
    seats: Player[];
    supersedes?: number | null;
    table?: number | null;
    tournament?: TournamentId | null;
};
export type Review = {
    items: SlimetrailReviewedMove[];
    summaries: ReviewSummary[];
    unjudged_moves: number;
};
export type ReviewStory = "let_win_go" | "won_back" | "kept_win" | "stopped_early" | "never_had_win" | "unjudged";
export type ReviewSummary = {
    after_move?: number | null;
    story: ReviewStory;
};
export type Room = {
    entrants: number;
    open_tables: OpenTable[];
    round: number;
    rounds: number;
    stage: TournamentId;
    stage_name?: string | null;
    status: TournamentStatus;
    tables: number;
    tournament: TournamentId;
    tournament_name: string;
};
export type Round = {
    bye_kinds: ByeKind[];
    byes: PlayerId[];
    left_out: PlayerId[];
    number: number;
    tables: Table[];
    tournament: TournamentId;
};
export type RoundOutcome = "open" | "win" | "shared_win" | "draw" | "loss" | "forfeit_win" | "forfeit_loss" | "allocated_bye" | "half_bye" | "zero_bye" | "rest" | "absent";
export type Rules = SlimetrailRules | GraphomicRules;
export type SchoolStanding = {
    entrants: number;
    points: number;
    rank: number;
    school: string;
};
export type SeatChoice = number | SeatWord;
export type SeatRequest = {
    seat?: number | null;
};
export type SeatWord = "random" | "all" | "none";
export type Seek = {
    expires_at: Time;
    id: SeekId;
    match?: MatchId | null;
    status: string;
};
export type SeekId = string;
export type ServerInfo = {
    sign_up: string;
    version: string;
};
export type ServerMessage = ServerMessageSnapshot | ServerMessageDiff | ServerMessageAuthenticated | ServerMessageAck | ServerMessageError | ServerMessageLegalMoves | ServerMessageHint | ServerMessagePong | ServerMessagePresence | ServerMessageRematchStarted | ServerMessageSubscribed | ServerMessageChallenged | ServerMessageMatchStarted | ServerMessageYourTurn | ServerMessageMatchEnded | ServerMessageInvited | ServerMessageInvitationClosed | ServerMessageLobbies | ServerMessageLobby | ServerMessageLobbyClosed | ServerMessageTournament;
export type ServerMessageAck = {
    id?: string | null;
    join_code?: string | null;
    match?: MatchId | null;
    seek?: SeekId | null;
    type: "ack";
    version?: number | null;
    warnings?: Warning[];
};
export type ServerMessageAuthenticated = {
    player: PlayerId;
    type: "authenticated";
};
export type ServerMessageChallenged = {
    match: Match;
    type: "challenged";
};
export type ServerMessageDiff = {
    event: Event;
    match: MatchId;
    patch: PatchOperation[];
    type: "diff";
    version: number;
};
export type ServerMessageError = {
    code: string;
    detail: string;
    id?: string | null;
    match?: MatchId | null;
    params: ExplanationParams;
    reason: string;
    retry_after?: number | null;
    type: "error";
};
export type ServerMessageHint = {
    id?: string | null;
    match: MatchId;
    move: Move;
    outcome: SlimetrailVerdict;
    seat: number;
    type: "hint";
    version: number;
};
export type ServerMessageInvitationClosed = {
    tournament: TournamentId;
    type: "invitation_closed";
};
export type ServerMessageInvited = {
    invitation: Invitation;
    type: "invited";
};
export type ServerMessageLegalMoves = {
    firings?: GraphomicForecast[];
    items: Move[];
    match: MatchId;
    seat?: number | null;
    type: "legal_moves";
    unavailable?: UnavailableAction[];
    version: number;
};
export type ServerMessageLobbies = {
    items: Lobby[];
    type: "lobbies";
};
export type ServerMessageLobby = {
    lobby: Lobby;
    type: "lobby";
};
export type ServerMessageLobbyClosed = {
    match: MatchId;
    type: "lobby_closed";
};
export type ServerMessageMatchEnded = {
    match: Match;
    type: "match_ended";
};
export type ServerMessageMatchStarted = {
    match: Match;
    type: "match_started";
};
export type ServerMessagePong = {
    time: Time;
    type: "pong";
};
export type ServerMessagePresence = {
    match: MatchId;
    online: boolean[];
    spectators: number;
    type: "presence";
};
export type ServerMessageRematchStarted = {
    earlier: boolean;
    match: MatchId;
    rematch: MatchId;
    type: "rematch_started";
};
export type ServerMessageSnapshot = {
    match: Match;
    type: "snapshot";
};
export type ServerMessageSubscribed = {
    feed: Feed;
    type: "subscribed";
};
export type ServerMessageTournament = {
    leaders: Standing[];
    tournament: Tournament;
    type: "tournament";
};
export type ServerMessageYourTurn = {
    match: Match;
    seats: number[];
    type: "your_turn";
};
export type ServerTime = {
    time: Time;
};
export type Setup = SetupSlimetrail | SetupGraphomic;
export type SetupGraphomic = {
    clock?: TimeControl | null;
    creator?: PlayerId | null;
    expires_at?: Time | null;
    fixed_phases?: boolean;
    game: "graphomic";
    given_moves?: number;
    imported: boolean;
    move_limit_ms?: number | null;
    rated: boolean;
    rematch_of?: MatchId | null;
    reserved: (PlayerId | null)[];
    rules: GraphomicRules;
    rules_version: number;
    seats: (PlayerId | null)[];
    tournament?: Placement | null;
    visibility: Visibility;
};
export type SetupSlimetrail = {
    clock?: TimeControl | null;
    creator?: PlayerId | null;
    expires_at?: Time | null;
    fixed_phases?: boolean;
    game: "slimetrail";
    given_moves?: number;
    imported: boolean;
    move_limit_ms?: number | null;
    rated: boolean;
    rematch_of?: MatchId | null;
    reserved: (PlayerId | null)[];
    rules: SlimetrailRules;
    rules_version: number;
    seats: (PlayerId | null)[];
    tournament?: Placement | null;
    visibility: Visibility;
};
export type SignIn = {
    code?: SignInCode | null;
    link?: SignInCode | null;
};
export type SignInCode = string;
export type SignInLink = {
    code: SignInCode;
    entrant: PlayerId;
    link: string;
    name: string;
};
export type SignOut = {
    key?: SignOutKey | null;
};
export type SignOutKey = string;
export type SignOutOutlook = {
    has_recovery_code: boolean;
    is_on_roster: boolean;
    key: SignOutKey;
    other_tokens: number;
    sole_organiser_of: number;
};
export type SignUp = {
    school?: string | null;
};
export type SkipReason = "note" | "already_entered";
export type SkippedRow = {
    reason: SkipReason;
    row: number;
    text: string;
};
export type SlimetrailAnalysedMove = {
    move: SlimetrailMove;
    outcome: SlimetrailVerdict;
};
export type SlimetrailAnalysis = {
    best?: SlimetrailMove | null;
    moves: SlimetrailAnalysedMove[];
    outcome: SlimetrailVerdict;
};
export type SlimetrailBoard = SlimetrailBoardSquare | SlimetrailBoardOrthogonal | SlimetrailBoardHex | SlimetrailBoardGraph;
export type SlimetrailBoardGraph = {
    edges: string[][];
    positions?: SlimetrailBoardGraphPositions;
    type: "graph";
};
export type SlimetrailBoardGraphPositions = {
    [key: string]: number[];
};
export type SlimetrailBoardHex = {
    height: number;
    type: "hex";
    width: number;
};
export type SlimetrailBoardOrthogonal = {
    height: number;
    type: "orthogonal";
    width: number;
};
export type SlimetrailBoardSquare = {
    height: number;
    type: "square";
    width: number;
};
export type SlimetrailGeometry = {
    edges: string[][];
    vertices: SlimetrailVertex[];
};
export type SlimetrailMove = {
    swap?: true;
    to?: string;
};
export type SlimetrailReviewedMove = {
    after: SlimetrailVerdict;
    before: SlimetrailVerdict;
    better?: SlimetrailMove | null;
    move: SlimetrailMove;
    seat: number;
    threw_away_win: boolean;
};
export type SlimetrailRules = {
    board?: SlimetrailBoard;
    goals?: string[][] | null;
    pie?: boolean;
    slime?: string[];
    start?: string | null;
    variant?: SlimetrailVariant;
};
export type SlimetrailState = {
    slime: string[];
    swapped?: boolean;
    token: string;
};
export type SlimetrailVariant = "classic" | "strict" | "rastros" | "taylor";
export type SlimetrailVerdict = "win" | "loss" | "draw" | "unknown";
export type SlimetrailVertex = {
    name: string;
    x: number;
    y: number;
};
export type Stall = {
    code: string;
    detail: string;
    params?: StallParams | null;
    reason?: string | null;
};
export type StallParams = {
    [key: string]: unknown;
};
export type Standing = {
    annulled: boolean;
    entrant: PlayerId;
    name: string;
    played: number;
    points: number;
    rank: number;
    school?: string | null;
    tiebreaks: StandingTiebreaks;
    tournament: TournamentId;
    withdrawn: boolean;
};
export type StandingTiebreaks = {
    [key: string]: number;
};
export type StartedGame = {
    match: MatchId;
    table: number;
};
export type State = SlimetrailState | GraphomicPosition;
export type Status = "open" | "playing" | "finished" | "aborted";
export type Swap = {
    entrants: PlayerId[];
};
export type Table = {
    entered_by?: PlayerId | null;
    entrants: PlayerId[];
    game: number;
    matches: MatchId[];
    number: number;
    pairing: number;
    result?: TableResult | null;
    undecided: boolean;
};
export type TableResult = {
    forfeit?: boolean;
    out?: number[];
    winners: number[];
};
export type TakeBackOffer = {
    moves: number;
    seat: number;
};
export type TakeBackRequest = {
    expected_version?: number | null;
    seat?: number | null;
};
export type Tiebreak = "BH" | "BH/C1" | "BH/M1" | "SB" | "DE" | "WIN" | "PS";
export type TiesAtCut = "all" | "seed";
export type Time = string;
export type TimeControl = {
    fixed?: boolean;
    increment_ms?: number | null;
    initial_ms?: number | null;
    move_ms?: number | null;
    phase_ms?: number | null;
};
export type Token = string;
export type TokenId = string;
export type TokenInfo = {
    browser: string | null;
    created_at: Time;
    current: boolean;
    id: TokenId;
    system: string | null;
};
export type Tournament = TournamentSlimetrail | TournamentGraphomic | TournamentOther;
export type TournamentAdjustments = {
    auto_advance?: boolean | null;
    break_ms?: number | null;
    co_organisers?: PlayerId[] | null;
    full_names?: boolean | null;
    name?: string | null;
    no_show_ms?: number | null;
    organiser?: PlayerId | null;
    replays?: number | null;
    rounds?: number | null;
    sign_up?: boolean | null;
    visibility?: Visibility | null;
};
export type TournamentChange = TournamentChangeCreated | TournamentChangeAdjusted | TournamentChangeVisibilityChanged | TournamentChangeHandedOver | TournamentChangeBarred | TournamentChangeUnbarred | TournamentChangeInvited | TournamentChangeDeclined | TournamentChangeUninvited | TournamentChangeSchoolsErased | TournamentChangeEntered | TournamentChangeRemoved | TournamentChangeEntrantEdited | TournamentChangeWithdrew | TournamentChangeReturned | TournamentChangeByeRequested | TournamentChangeByeCancelled | TournamentChangeByeMissed | TournamentChangeSeeded | TournamentChangeRoundsChanged | TournamentChangePaired | TournamentChangeUnpaired | TournamentChangeSeated | TournamentChangeSwapped | TournamentChangeGamesStarted | TournamentChangeResult | TournamentChangeResultCleared | TournamentChangeTableReplayed | TournamentChangeStalled | TournamentChangeSplit | TournamentChangeMoved | TournamentChangeGroupsPaired | TournamentChangeGroupsUnpaired | TournamentChangePromoted | TournamentChangeFinalWithdrawn | TournamentChangeFinished | TournamentChangeReopened | TournamentChangeDeleted;
export type TournamentChangeAdjusted = {
    at: Time;
    by?: PlayerId | null;
    options: TournamentOptions;
    revision: number;
    type: "adjusted";
};
export type TournamentChangeBarred = {
    at: Time;
    by?: PlayerId | null;
    player: PlayerId;
    revision: number;
    type: "barred";
};
export type TournamentChangeBody = TournamentChangeBodyCreated | TournamentChangeBodyAdjusted | TournamentChangeBodyVisibilityChanged | TournamentChangeBodyHandedOver | TournamentChangeBodyBarred | TournamentChangeBodyUnbarred | TournamentChangeBodyInvited | TournamentChangeBodyDeclined | TournamentChangeBodyUninvited | TournamentChangeBodySchoolsErased | TournamentChangeBodyEntered | TournamentChangeBodyRemoved | TournamentChangeBodyEntrantEdited | TournamentChangeBodyWithdrew | TournamentChangeBodyReturned | TournamentChangeBodyByeRequested | TournamentChangeBodyByeCancelled | TournamentChangeBodyByeMissed | TournamentChangeBodySeeded | TournamentChangeBodyRoundsChanged | TournamentChangeBodyPaired | TournamentChangeBodyUnpaired | TournamentChangeBodySeated | TournamentChangeBodySwapped | TournamentChangeBodyGamesStarted | TournamentChangeBodyResult | TournamentChangeBodyResultCleared | TournamentChangeBodyTableReplayed | TournamentChangeBodyStalled | TournamentChangeBodySplit | TournamentChangeBodyMoved | TournamentChangeBodyGroupsPaired | TournamentChangeBodyGroupsUnpaired | TournamentChangeBodyPromoted | TournamentChangeBodyFinalWithdrawn | TournamentChangeBodyFinished | TournamentChangeBodyReopened | TournamentChangeBodyDeleted;
export type TournamentChangeBodyAdjusted = {
    options: TournamentOptions;
    type: "adjusted";
};
export type TournamentChangeBodyBarred = {
    player: PlayerId;
    type: "barred";
};
export type TournamentChangeBodyByeCancelled = {
    entrant: PlayerId;
    round: number;
    type: "bye_cancelled";
};
export type TournamentChangeBodyByeMissed = {
    entrant: PlayerId;
    round: number;
    type: "bye_missed";
};
export type TournamentChangeBodyByeRequested = {
    entrant: PlayerId;
    kind: RequestedBye;
    round: number;
    type: "bye_requested";
};
export type TournamentChangeBodyCreated = {
    charter: TournamentCharter;
    options: TournamentOptions;
    type: "created";
};
export type TournamentChangeBodyDeclined = {
    player: PlayerId;
    type: "declined";
};
export type TournamentChangeBodyDeleted = {
    type: "deleted";
};
export type TournamentChangeBodyEntered = {
    entrants: EnteredPlayer[];
    late?: boolean;
    type: "entered";
};
export type TournamentChangeBodyEntrantEdited = {
    entrant: EnteredPlayer;
    type: "entrant_edited";
};
export type TournamentChangeBodyFinalWithdrawn = {
    dropped_revisions: number;
    type: "final_withdrawn";
};
export type TournamentChangeBodyFinished = {
    type: "finished";
};
export type TournamentChangeBodyGamesStarted = {
    games: StartedGame[];
    type: "games_started";
};
export type TournamentChangeBodyGroupsPaired = {
    round: number;
    type: "groups_paired";
};
export type TournamentChangeBodyGroupsUnpaired = {
    round: number;
    type: "groups_unpaired";
};
export type TournamentChangeBodyHandedOver = {
    organiser: PlayerId;
    type: "handed_over";
};
export type TournamentChangeBodyInvited = {
    players: PlayerId[];
    type: "invited";
};
export type TournamentChangeBodyMoved = {
    entrant: PlayerId;
    group: TournamentId;
    type: "moved";
};
export type TournamentChangeBodyPaired = {
    byes: PlayerId[];
    left_out?: PlayerId[];
    round: number;
    tables: PlayerId[][];
    type: "paired";
};
export type TournamentChangeBodyPromoted = {
    final: TournamentId;
    tied_out?: PlayerId[];
    type: "promoted";
};
export type TournamentChangeBodyRemoved = {
    entrants: PlayerId[];
    type: "removed";
};
export type TournamentChangeBodyReopened = {
    type: "reopened";
};
export type TournamentChangeBodyResult = {
    match?: MatchId | null;
    result: TableResult;
    round: number;
    table: number;
    type: "result";
};
export type TournamentChangeBodyResultCleared = {
    round: number;
    table: number;
    type: "result_cleared";
};
export type TournamentChangeBodyReturned = {
    entrant: PlayerId;
    type: "returned";
};
export type TournamentChangeBodyRoundsChanged = {
    rounds: number;
    type: "rounds_changed";
};
export type TournamentChangeBodySchoolsErased = {
    entrants: PlayerId[];
    type: "schools_erased";
};
export type TournamentChangeBodySeated = {
    entrant: PlayerId;
    opponent: PlayerId;
    round: number;
    starts: boolean;
    type: "seated";
};
export type TournamentChangeBodySeeded = {
    entrants: PlayerId[];
    met?: PlayerId[][];
    origins: FinalistOrigin[];
    rounds?: number | null;
    type: "seeded";
};
export type TournamentChangeBodySplit = {
    dropped_revisions?: number | null;
    groups: TournamentId[];
    type: "split";
};
export type TournamentChangeBodyStalled = {
    code: string;
    detail: string;
    params?: StallParams | null;
    reason?: string | null;
    type: "stalled";
};
export type TournamentChangeBodySwapped = {
    entrants: PlayerId[];
    round: number;
    type: "swapped";
};
export type TournamentChangeBodyTableReplayed = {
    round: number;
    table: number;
    type: "table_replayed";
};
export type TournamentChangeBodyUnbarred = {
    player: PlayerId;
    type: "unbarred";
};
export type TournamentChangeBodyUninvited = {
    player: PlayerId;
    type: "uninvited";
};
export type TournamentChangeBodyUnpaired = {
    round: number;
    type: "unpaired";
};
export type TournamentChangeBodyVisibilityChanged = {
    full_names: boolean;
    type: "visibility_changed";
    visibility: Visibility;
};
export type TournamentChangeBodyWithdrew = {
    entrant: PlayerId;
    type: "withdrew";
};
export type TournamentChangeByeCancelled = {
    at: Time;
    by?: PlayerId | null;
    entrant: PlayerId;
    revision: number;
    round: number;
    type: "bye_cancelled";
};
export type TournamentChangeByeMissed = {
    at: Time;
    by?: PlayerId | null;
    entrant: PlayerId;
    revision: number;
    round: number;
    type: "bye_missed";
};
export type TournamentChangeByeRequested = {
    at: Time;
    by?: PlayerId | null;
    entrant: PlayerId;
    kind: RequestedBye;
    revision: number;
    round: number;
    type: "bye_requested";
};
export type TournamentChangeCreated = {
    at: Time;
    by?: PlayerId | null;
    charter: TournamentCharter;
    options: TournamentOptions;
    revision: number;
    type: "created";
};
export type TournamentChangeDeclined = {
    at: Time;
    by?: PlayerId | null;
    player: PlayerId;
    revision: number;
    type: "declined";
};
export type TournamentChangeDeleted = {
    at: Time;
    by?: PlayerId | null;
    revision: number;
    type: "deleted";
};
export type TournamentChangeEntered = {
    at: Time;
    by?: PlayerId | null;
    entrants: EnteredPlayer[];
    late?: boolean;
    revision: number;
    type: "entered";
};
export type TournamentChangeEntrantEdited = {
    at: Time;
    by?: PlayerId | null;
    entrant: EnteredPlayer;
    revision: number;
    type: "entrant_edited";
};
export type TournamentChangeFinalWithdrawn = {
    at: Time;
    by?: PlayerId | null;
    dropped_revisions: number;
    revision: number;
    type: "final_withdrawn";
};
export type TournamentChangeFinished = {
    at: Time;
    by?: PlayerId | null;
    revision: number;
    type: "finished";
};
export type TournamentChangeGamesStarted = {
    at: Time;
    by?: PlayerId | null;
    games: StartedGame[];
    revision: number;
    type: "games_started";
};
export type TournamentChangeGroupsPaired = {
    at: Time;
    by?: PlayerId | null;
    revision: number;
    round: number;
    type: "groups_paired";
};
export type TournamentChangeGroupsUnpaired = {
    at: Time;
    by?: PlayerId | null;
    revision: number;
    round: number;
    type: "groups_unpaired";
};
export type TournamentChangeHandedOver = {
    at: Time;
    by?: PlayerId | null;
    organiser: PlayerId;
    revision: number;
    type: "handed_over";
};
export type TournamentChangeInvited = {
    at: Time;
    by?: PlayerId | null;
    players: PlayerId[];
    revision: number;
    type: "invited";
};
export type TournamentChangeMoved = {
    at: Time;
    by?: PlayerId | null;
    entrant: PlayerId;
    group: TournamentId;
    revision: number;
    type: "moved";
};
export type TournamentChangePaired = {
    at: Time;
    by?: PlayerId | null;
    byes: PlayerId[];
    left_out?: PlayerId[];
    revision: number;
    round: number;
    tables: PlayerId[][];
    type: "paired";
};
export type TournamentChangePromoted = {
    at: Time;
    by?: PlayerId | null;
    final: TournamentId;
    revision: number;
    tied_out?: PlayerId[];
    type: "promoted";
};
export type TournamentChangeRemoved = {
    at: Time;
    by?: PlayerId | null;
    entrants: PlayerId[];
    revision: number;
    type: "removed";
};
export type TournamentChangeReopened = {
    at: Time;
    by?: PlayerId | null;
    revision: number;
    type: "reopened";
};
export type TournamentChangeResult = {
    at: Time;
    by?: PlayerId | null;
    match?: MatchId | null;
    result: TableResult;
    revision: number;
    round: number;
    table: number;
    type: "result";
};
export type TournamentChangeResultCleared = {
    at: Time;
    by?: PlayerId | null;
    revision: number;
    round: number;
    table: number;
    type: "result_cleared";
};
export type TournamentChangeReturned = {
    at: Time;
    by?: PlayerId | null;
    entrant: PlayerId;
    revision: number;
    type: "returned";
};
export type TournamentChangeRoundsChanged = {
    at: Time;
    by?: PlayerId | null;
    revision: number;
    rounds: number;
    type: "rounds_changed";
};
export type TournamentChangeSchoolsErased = {
    at: Time;
    by?: PlayerId | null;
    entrants: PlayerId[];
    revision: number;
    type: "schools_erased";
};
export type TournamentChangeSeated = {
    at: Time;
    by?: PlayerId | null;
    entrant: PlayerId;
    opponent: PlayerId;
    revision: number;
    round: number;
    starts: boolean;
    type: "seated";
};
export type TournamentChangeSeeded = {
    at: Time;
    by?: PlayerId | null;
    entrants: PlayerId[];
    met?: PlayerId[][];
    origins: FinalistOrigin[];
    revision: number;
    rounds?: number | null;
    type: "seeded";
};
export type TournamentChangeSplit = {
    at: Time;
    by?: PlayerId | null;
    dropped_revisions?: number | null;
    groups: TournamentId[];
    revision: number;
    type: "split";
};
export type TournamentChangeStalled = {
    at: Time;
    by?: PlayerId | null;
    code: string;
    detail: string;
    params?: StallParams | null;
    reason?: string | null;
    revision: number;
    type: "stalled";
};
export type TournamentChangeSwapped = {
    at: Time;
    by?: PlayerId | null;
    entrants: PlayerId[];
    revision: number;
    round: number;
    type: "swapped";
};
export type TournamentChangeTableReplayed = {
    at: Time;
    by?: PlayerId | null;
    revision: number;
    round: number;
    table: number;
    type: "table_replayed";
};
export type TournamentChangeUnbarred = {
    at: Time;
    by?: PlayerId | null;
    player: PlayerId;
    revision: number;
    type: "unbarred";
};
export type TournamentChangeUninvited = {
    at: Time;
    by?: PlayerId | null;
    player: PlayerId;
    revision: number;
    type: "uninvited";
};
export type TournamentChangeUnpaired = {
    at: Time;
    by?: PlayerId | null;
    revision: number;
    round: number;
    type: "unpaired";
};
export type TournamentChangeVisibilityChanged = {
    at: Time;
    by?: PlayerId | null;
    full_names: boolean;
    revision: number;
    type: "visibility_changed";
    visibility: Visibility;
};
export type TournamentChangeWithdrew = {
    at: Time;
    by?: PlayerId | null;
    entrant: PlayerId;
    revision: number;
    type: "withdrew";
};
export type TournamentCharter = TournamentCharterSlimetrail | TournamentCharterGraphomic | TournamentCharterOther;
export type TournamentCharterGraphomic = {
    category?: string | null;
    championship?: ChampionshipId | null;
    clock?: TimeControl | null;
    full_names?: boolean;
    game: "graphomic";
    game_name?: string | null;
    organiser: PlayerId;
    parent?: TournamentId | null;
    play: Play;
    rated: boolean;
    rules: GraphomicRules;
    settings: TournamentSettings;
    visibility: Visibility;
};
export type TournamentCharterOther = {
    category?: string | null;
    championship?: ChampionshipId | null;
    clock?: TimeControl | null;
    full_names?: boolean;
    game: "other";
    game_name?: string | null;
    organiser: PlayerId;
    parent?: TournamentId | null;
    play: Play;
    rated: boolean;
    rules: Rules;
    settings: TournamentSettings;
    visibility: Visibility;
};
export type TournamentCharterSlimetrail = {
    category?: string | null;
    championship?: ChampionshipId | null;
    clock?: TimeControl | null;
    full_names?: boolean;
    game: "slimetrail";
    game_name?: string | null;
    organiser: PlayerId;
    parent?: TournamentId | null;
    play: Play;
    rated: boolean;
    rules: SlimetrailRules;
    settings: TournamentSettings;
    visibility: Visibility;
};
export type TournamentFormat = "swiss" | "round_robin" | "knockout";
export type TournamentGame = {
    game: number;
    matches: MatchId[];
    pairing: number;
    result: TableResult;
    round: number;
    seats: Player[];
    table: number;
    tournament: TournamentId;
};
export type TournamentGraphomic = {
    advances_at?: Time | null;
    annuls_quitters: boolean;
    auto_advance: boolean;
    break_ms: number;
    category?: string | null;
    championship?: ChampionshipId | null;
    clock?: TimeControl | null;
    co_organisers: PlayerId[];
    created_at: Time;
    double: boolean;
    entrants: number;
    final?: TournamentId | null;
    format: TournamentFormat;
    full_names: boolean;
    game: "graphomic";
    game_name?: string | null;
    games: number;
    groups: TournamentId[];
    id: TournamentId;
    keep_schools_apart: boolean;
    name: string;
    no_show_ms: number;
    open_tables: number[];
    organiser: PlayerId;
    parent?: TournamentId | null;
    paused: boolean;
    play: Play;
    rated: boolean;
    replays: number;
    revision: number;
    round: number;
    rounds: number;
    rules: GraphomicRules;
    sign_up: boolean;
    stalled?: Stall | null;
    status: TournamentStatus;
    table_size: number;
    tiebreaks: Tiebreak[];
    visibility: Visibility;
    warnings: TournamentWarning[];
};
export type TournamentId = string;
export type TournamentOptions = {
    auto_advance: boolean;
    break_ms: number;
    co_organisers: PlayerId[];
    name: string;
    no_show_ms: number;
    replays: number;
    sign_up: boolean;
};
export type TournamentOther = {
    advances_at?: Time | null;
    annuls_quitters: boolean;
    auto_advance: boolean;
    break_ms: number;
    category?: string | null;
    championship?: ChampionshipId | null;
    clock?: TimeControl | null;
    co_organisers: PlayerId[];
    created_at: Time;
    double: boolean;
    entrants: number;
    final?: TournamentId | null;
    format: TournamentFormat;
    full_names: boolean;
    game: "other";
    game_name?: string | null;
    games: number;
    groups: TournamentId[];
    id: TournamentId;
    keep_schools_apart: boolean;
    name: string;
    no_show_ms: number;
    open_tables: number[];
    organiser: PlayerId;
    parent?: TournamentId | null;
    paused: boolean;
    play: Play;
    rated: boolean;
    replays: number;
    revision: number;
    round: number;
    rounds: number;
    rules: Rules;
    sign_up: boolean;
    stalled?: Stall | null;
    status: TournamentStatus;
    table_size: number;
    tiebreaks: Tiebreak[];
    visibility: Visibility;
    warnings: TournamentWarning[];
};
export type TournamentSettings = {
    annuls_quitters?: boolean;
    double: boolean;
    format: TournamentFormat;
    games?: number;
    keep_schools_apart: boolean;
    rounds?: number | null;
    table_size: number;
    tiebreaks: Tiebreak[];
};
export type TournamentSlimetrail = {
    advances_at?: Time | null;
    annuls_quitters: boolean;
    auto_advance: boolean;
    break_ms: number;
    category?: string | null;
    championship?: ChampionshipId | null;
    clock?: TimeControl | null;
    co_organisers: PlayerId[];
    created_at: Time;
    double: boolean;
    entrants: number;
    final?: TournamentId | null;
    format: TournamentFormat;
    full_names: boolean;
    game: "slimetrail";
    game_name?: string | null;
    games: number;
    groups: TournamentId[];
    id: TournamentId;
    keep_schools_apart: boolean;
    name: string;
    no_show_ms: number;
    open_tables: number[];
    organiser: PlayerId;
    parent?: TournamentId | null;
    paused: boolean;
    play: Play;
    rated: boolean;
    replays: number;
    revision: number;
    round: number;
    rounds: number;
    rules: SlimetrailRules;
    sign_up: boolean;
    stalled?: Stall | null;
    status: TournamentStatus;
    table_size: number;
    tiebreaks: Tiebreak[];
    visibility: Visibility;
    warnings: TournamentWarning[];
};
export type TournamentStatus = "open" | "playing" | "finished";
export type TournamentWarning = TournamentWarningTooManyRounds | TournamentWarningFinalOutdated;
export type TournamentWarningCause = TournamentWarningCauseTooManyRounds | TournamentWarningCauseFinalOutdated;
export type TournamentWarningCauseFinalOutdated = {
    code: "final_outdated";
    entering: PlayerId[];
    leaving: PlayerId[];
};
export type TournamentWarningCauseTooManyRounds = {
    code: "too_many_rounds";
    entrants: number;
    most_rounds: number;
    rounds: number;
};
export type TournamentWarningFinalOutdated = {
    code: "final_outdated";
    detail: string;
    entering: PlayerId[];
    leaving: PlayerId[];
    tournament: TournamentId;
};
export type TournamentWarningTooManyRounds = {
    code: "too_many_rounds";
    detail: string;
    entrants: number;
    most_rounds: number;
    rounds: number;
    tournament: TournamentId;
};
export type UnavailableAction = {
    code: string;
    detail: string;
    item?: string | null;
    params: ExplanationParams;
    reason: string;
    type: GraphomicAction;
};
export type Venue = {
    out?: number[] | null;
    parent?: TournamentId | null;
    round?: number | null;
    supersedes?: number | null;
    table?: number | null;
    tournament?: TournamentId | null;
};
export type Visibility = "public" | "unlisted" | "private";
export type Warning = {
    code: string;
    detail: string;
};
export type Webhook = {
    created_at: Time;
    disabled_at?: Time | null;
    events: WebhookEvent[];
    id: WebhookId;
    tournament?: TournamentId | null;
    url: string;
};
export type WebhookEvent = "match.finished" | "round.finished" | "tournament.finished" | "match.your_turn";
export type WebhookId = string;
