// Generated from openapi.yaml by scripts/web-types. Do not edit.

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
export type ActionType = "move" | "resign" | "timeout" | "draw";
export type Analysis = SlimetrailAnalysis | GraphomicAnalysis;
export type BotLevel = "beginner" | "easy" | "medium" | "hard" | "best";
export type BotRequest = {
    level: BotLevel;
    seat?: SeatChoice | null;
};
export type ByeKind = "allocated" | "rest" | "half" | "zero";
export type ByeRequest = {
    kind: RequestedBye;
};
export type Clearing = {
    expected?: ExpectedTable | null;
};
export type ClientMessage = {
    id?: string;
    token: Token;
    type: "auth";
} | {
    id?: string;
    type: "ping";
} | {
    id?: string;
    key?: AccessKey | null;
    match: MatchId;
    presence?: boolean;
    since?: number | null;
    type: "subscribe";
} | {
    id?: string;
    match: MatchId;
    type: "unsubscribe";
} | {
    feed: Feed;
    id?: string;
    type: "subscribe";
} | {
    feed: Feed;
    id?: string;
    type: "unsubscribe";
} | {
    id?: string;
    key?: AccessKey | null;
    tournament: TournamentId;
    type: "subscribe";
} | {
    id?: string;
    tournament: TournamentId;
    type: "unsubscribe";
} | {
    id?: string;
    key?: AccessKey | null;
    match: MatchId;
    seat?: number | null;
    type: "legal_moves";
} | {
    expected_phase?: number | null;
    expected_version?: number | null;
    id?: string;
    match: MatchId;
    move: Move;
    seat?: number | null;
    type: "move";
} | {
    id?: string;
    match: MatchId;
    seat?: number | null;
    type: "resign";
} | {
    id?: string;
    match: MatchId;
    type: "abort";
} | {
    id?: string;
    match: MatchId;
    seat?: number | null;
    type: "offer_draw";
} | {
    id?: string;
    match: MatchId;
    seat?: number | null;
    type: "decline_draw";
} | {
    bots?: BotLevel[];
    clock?: TimeControl | null;
    expires_in_ms?: number | null;
    game: GameName;
    id?: string;
    invite?: PlayerId[];
    preset?: string | null;
    rated?: boolean;
    rules?: Rules | null;
    seat?: SeatChoice | null;
    type: "create";
    visibility?: Visibility | null;
} | {
    id?: string;
    match: MatchId;
    seat?: SeatChoice | null;
    type: "join";
} | {
    code: string;
    id?: string;
    seat?: SeatChoice | null;
    type: "join";
} | {
    id?: string;
    level: BotLevel;
    match: MatchId;
    seat?: SeatChoice | null;
    type: "add_bot";
} | {
    id?: string;
    match: MatchId;
    type: "leave";
} | {
    id?: string;
    match: MatchId;
    type: "cancel";
} | {
    id?: string;
    match: MatchId;
    type: "decline";
} | {
    id?: string;
    match: MatchId;
    type: "rematch";
} | {
    clock?: TimeControl | null;
    game: GameName;
    id?: string;
    preset?: string | null;
    rated?: boolean;
    type: "seek";
} | {
    id?: string;
    seek: SeekId;
    type: "withdraw_seek";
};
export type Clock = {
    deadline?: Time | null;
    increment_ms?: number | null;
    initial_ms?: number | null;
    phase_ms?: number | null;
    remaining_ms?: number[];
    running?: number | null;
};
export type ComingBye = {
    kind: RequestedBye;
    round: number;
};
export type CreatedMatch = Match & {
    join_code?: string | null;
    warnings?: Warning[];
};
export type CreatedWebhook = Webhook & {
    secret: string;
};
export type CrosstableCell = {
    opponents: PlayerId[];
    outcome: RoundOutcome;
    points: number;
    seat?: number | null;
    table?: number | null;
};
export type CrosstableRow = Standing & {
    line: number;
    rounds: CrosstableCell[];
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
export type Entrant = {
    byes: ComingBye[];
    hidden: boolean;
    id: PlayerId;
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
export type Event = EventBody & {
    at: Time;
    effects?: Effect[] | null;
    version: number;
};
export type EventBody = (Setup & {
    type: "created";
}) | {
    player: PlayerId;
    seat: number;
    type: "joined";
} | {
    seat: number;
    type: "left";
} | {
    player?: PlayerId | null;
    reason: AbortReason;
    type: "aborted";
} | {
    forced?: boolean;
    move: Move;
    seat: number;
    type: "move";
} | {
    seat: number;
    type: "resigned";
} | {
    seat: number;
    type: "timed_out";
} | {
    seat: number;
    type: "draw_offered";
} | {
    seat: number;
    type: "draw_declined";
} | {
    ms: number;
    type: "time_returned";
};
export type ExpectedTable = {
    entrants: PlayerId[];
    result: TableResult | null;
};
export type Explanation = {
    code: string;
    detail: string;
    params: {
        [key: string]: unknown;
    };
    reason: string;
};
export type Feed = "lobbies" | "me";
export type FinalistOrigin = {
    group: number;
    place: number;
};
export type Finishing = {
    early?: boolean;
};
export type Game = {
    name: GameName;
    presets: Preset[];
    rules_schema: globalThis.Record<string, never>;
};
export type GameName = "slimetrail" | "graphomic";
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
export type GraphomicEdge = {
    from: number;
    to: number;
    weight: number;
};
export type GraphomicEffect = {
    edges: GraphomicEdge[];
    graph: number;
    law: GraphomicAntiCycle;
    type: "law_applied";
} | {
    endless: boolean;
    points: number;
    seat: number;
    type: "fired";
} | {
    gold: number;
    seat: number;
    type: "gold_gained";
} | {
    gold: number;
    seat: number;
    type: "gold_deposited";
} | {
    item: string;
    points: number;
    seat: number;
    type: "traded";
} | {
    phase: number;
    type: "phase_started";
};
export type GraphomicEntity = "player" | "bonus" | "shop" | "neutral";
export type GraphomicMove = {
    delta: -1 | 1;
    from: number;
    graph?: number;
    to: number;
    type: "adapt";
} | {
    type: "pass";
} | {
    edges?: number[][] | null;
    graph?: number;
    type: "fire";
} | {
    to: number;
    type: "advance";
} | {
    graph?: number;
    to: number;
    type: "weaken";
} | {
    item: string;
    to: number;
    type: "give";
} | {
    item: string;
    type: "buy";
} | {
    item: string;
    type: "sell";
};
export type GraphomicOrder = "free" | "seats";
export type GraphomicPlayerState = {
    advanced: boolean;
    bonuses: GraphomicBonus[];
    fired: boolean;
    moves_allowed: number;
    moves_used: number;
    passed: boolean;
    resigned: boolean;
    weakened: boolean;
    weakening_owed: boolean;
};
export type GraphomicPosition = GraphomicState & {
    witnesses?: GraphomicWitness[];
};
export type GraphomicReason = "paths" | "points" | "resignation" | "phase_limit";
export type GraphomicRepeatedCycle = {
    entities: number[];
    times: number;
};
export type GraphomicRules = {
    adventurer?: boolean | null;
    anti_cycle?: ("v1" | "v2") | null | false;
    bonus?: boolean | null;
    graphs?: number | null | false;
    items?: {
        holder?: number | null;
        name: string;
        price: number;
        value?: number | null;
    }[] | null | false;
    max_phases?: number;
    neutrals?: number;
    order?: GraphomicOrder;
    own_edges?: boolean;
    players?: number;
    points?: {
        firing?: "flood" | "tree";
        target?: number;
    } | null | false;
    power_bonus?: boolean | null;
    power_debuff?: boolean | null;
    sad_bonus?: boolean | null;
    shop?: boolean | null;
    start?: number[][][] | null;
};
export type GraphomicState = {
    adventurers?: GraphomicAdventurer[];
    entities: GraphomicEntity[];
    graphs: number[][][];
    holders?: {
        [key: string]: number;
    };
    moved_items?: string[];
    phase: number;
    players: GraphomicPlayerState[];
    points: number[];
};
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
export type IgnoredColumn = {
    column: string;
    header?: string | null;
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
export type Leader = Rating & {
    name: string;
    player: PlayerId;
    rank: number;
};
export type LegalMoves = {
    items: Move[];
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
export type Match = {
    clock?: Clock | null;
    created_at: Time;
    creator?: PlayerId | null;
    draw_offers: number[];
    expires_at?: Time | null;
    game: GameName;
    id: MatchId;
    imported: boolean;
    move_limit?: MoveLimit | null;
    rated: boolean;
    rematch_of?: MatchId | null;
    reserved: (Player | null)[];
    result?: MatchResult | null;
    rules: Rules;
    seats: (Player | null)[];
    state: State;
    status: Status;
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
export type MatchVenue = Placement & {
    no_show_at?: Time | null;
};
export type Move = SlimetrailMove | GraphomicMove;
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
export type NewLinks = {
    all?: boolean;
    entrants?: PlayerId[] | null;
    sign_out?: boolean;
};
export type NewMatch = {
    bots?: BotLevel[];
    clock?: TimeControl | null;
    expires_in_ms?: number | null;
    game: GameName;
    invite?: PlayerId[];
    preset?: string | null;
    rated?: boolean;
    rules?: Rules | null;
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
export type NewTournament = {
    auto_advance?: boolean | null;
    break_ms?: number | null;
    clock?: TimeControl | null;
    co_organisers?: PlayerId[] | null;
    double?: boolean | null;
    format?: TournamentFormat | null;
    full_names?: boolean | null;
    game: GameName;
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
export type NewWebhook = {
    events?: WebhookEvent[] | null;
    tournament?: TournamentId | null;
    url: string;
};
export type OwnLink = {
    code: SignInCode;
    expires_at: Time;
    link: string;
};
export type OwnProfile = Profile & Account;
export type Page_Delivery = {
    items: {
        at: Time;
        attempts: number;
        failure?: string | null;
        id: string;
        next_attempt_at?: Time | null;
        type: WebhookEvent;
    }[];
    next: string | null;
};
export type Page_Event = {
    items: (EventBody & {
        at: Time;
        effects?: Effect[] | null;
        version: number;
    })[];
    next: string | null;
};
export type Page_Game = {
    items: {
        name: GameName;
        presets: Preset[];
        rules_schema: globalThis.Record<string, never>;
    }[];
    next: string | null;
};
export type Page_Leader = {
    items: (Rating & {
        name: string;
        player: PlayerId;
        rank: number;
    })[];
    next: string | null;
};
export type Page_Match = {
    items: {
        clock?: Clock | null;
        created_at: Time;
        creator?: PlayerId | null;
        draw_offers: number[];
        expires_at?: Time | null;
        game: GameName;
        id: MatchId;
        imported: boolean;
        move_limit?: MoveLimit | null;
        rated: boolean;
        rematch_of?: MatchId | null;
        reserved: (Player | null)[];
        result?: MatchResult | null;
        rules: Rules;
        seats: (Player | null)[];
        state: State;
        status: Status;
        to_move: number[];
        tournament?: MatchVenue | null;
        version: number;
        visibility: Visibility;
    }[];
    next: string | null;
};
export type Page_Player = {
    items: {
        bot?: BotLevel | null;
        id: PlayerId;
        name: string;
    }[];
    next: string | null;
};
export type Page_QrCode = {
    items: {
        rows: string[];
    }[];
    next: string | null;
};
export type Page_RatingChange = {
    items: {
        at: Time;
        change: number;
        deviation: number;
        entry: number;
        match?: MatchId | null;
        rating: number;
    }[];
    next: string | null;
};
export type Page_ResultEntry = {
    items: (Venue & {
        entry: number;
        finished_at: Time;
        game: GameName;
        match: MatchId | null;
        rated: boolean;
        result: MatchResult;
        seats: Player[];
    })[];
    next: string | null;
};
export type Page_Round = {
    items: {
        bye_kinds: ByeKind[];
        byes: PlayerId[];
        number: number;
        tables: Table[];
        tournament: TournamentId;
    }[];
    next: string | null;
};
export type Page_SignInLink = {
    items: {
        code: SignInCode;
        entrant: PlayerId;
        link: string;
        name: string;
    }[];
    next: string | null;
};
export type Page_TokenInfo = {
    items: (Device & {
        created_at: Time;
        current: boolean;
        id: TokenId;
    })[];
    next: string | null;
};
export type Page_Tournament = {
    items: (TournamentOptions & {
        advances_at?: Time | null;
        clock?: TimeControl | null;
        created_at: Time;
        double: boolean;
        entrants: number;
        final?: TournamentId | null;
        format: TournamentFormat;
        full_names: boolean;
        game: GameName;
        groups: TournamentId[];
        id: TournamentId;
        keep_schools_apart: boolean;
        open_tables: number[];
        organiser: PlayerId;
        parent?: TournamentId | null;
        play: Play;
        rated: boolean;
        revision: number;
        round: number;
        rounds: number;
        rules: Rules;
        stalled?: Stall | null;
        status: TournamentStatus;
        table_size: number;
        tiebreaks: Tiebreak[];
        visibility: Visibility;
    })[];
    next: string | null;
};
export type Page_TournamentChange = {
    items: (TournamentChangeBody & {
        at: Time;
        by?: PlayerId | null;
        revision: number;
    })[];
    next: string | null;
};
export type Page_Webhook = {
    items: {
        created_at: Time;
        disabled_at?: Time | null;
        events: WebhookEvent[];
        id: WebhookId;
        tournament?: TournamentId | null;
        url: string;
    }[];
    next: string | null;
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
export type Position = {
    game: GameName;
    moves?: Move[];
    preset?: string | null;
    rules?: Rules | null;
    seats?: number[] | null;
};
export type Preset = {
    description: string;
    name: string;
    rules: Rules;
};
export type Problem = Explanation & {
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
export type Record = {
    actions: RecordedAction[];
    clock?: TimeControl | null;
    created_at?: Time | null;
    format_version?: number | null;
    game: GameName;
    id?: MatchId | null;
    players?: RecordedPlayer[];
    rated?: boolean | null;
    result?: MatchResult | null;
    rules?: Rules | null;
    rules_version?: number | null;
};
export type RecordedAction = {
    at?: Time | null;
    forced?: boolean;
    move?: Move | null;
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
export type Report_CrosstableRow = {
    items: (Standing & {
        line: number;
        rounds: CrosstableCell[];
    })[];
    revision: number;
};
export type Report_Entrant = {
    items: {
        byes: ComingBye[];
        hidden: boolean;
        id: PlayerId;
        name: string;
        on_roster: boolean;
        rating?: number | null;
        school?: string | null;
        tournament: TournamentId;
        withdrawn: boolean;
    }[];
    revision: number;
};
export type Report_Round = {
    items: {
        bye_kinds: ByeKind[];
        byes: PlayerId[];
        number: number;
        tables: Table[];
        tournament: TournamentId;
    }[];
    revision: number;
};
export type Report_SchoolStanding = {
    items: {
        entrants: number;
        points: number;
        rank: number;
        school: string;
    }[];
    revision: number;
};
export type Report_Standing = {
    items: {
        entrant: PlayerId;
        name: string;
        points: number;
        rank: number;
        school?: string | null;
        tiebreaks: {
            [key: string]: number;
        };
        tournament: TournamentId;
        withdrawn: boolean;
    }[];
    revision: number;
};
export type Report_TournamentGame = {
    items: {
        matches: MatchId[];
        result: TableResult;
        round: number;
        seats: Player[];
        table: number;
        tournament: TournamentId;
    }[];
    revision: number;
};
export type RequestedBye = "zero" | "half";
export type ResultEntry = Venue & {
    entry: number;
    finished_at: Time;
    game: GameName;
    match: MatchId | null;
    rated: boolean;
    result: MatchResult;
    seats: Player[];
};
export type Review = {
    items: SlimetrailReviewedMove[];
};
export type Round = {
    bye_kinds: ByeKind[];
    byes: PlayerId[];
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
export type ServerMessage = {
    match: Match;
    type: "snapshot";
} | {
    event: Event;
    match: MatchId;
    patch: globalThis.Record<string, never>[];
    type: "diff";
    version: number;
} | {
    player: PlayerId;
    type: "authenticated";
} | (Ack & {
    type: "ack";
}) | (Explanation & {
    id?: string | null;
    match?: MatchId | null;
    retry_after?: number | null;
} & {
    type: "error";
}) | {
    items: Move[];
    match: MatchId;
    seat?: number | null;
    type: "legal_moves";
    version: number;
} | {
    time: Time;
    type: "pong";
} | {
    match: MatchId;
    online: boolean[];
    spectators: number;
    type: "presence";
} | {
    feed: Feed;
    type: "subscribed";
} | {
    match: Match;
    type: "challenged";
} | {
    match: Match;
    type: "match_started";
} | {
    match: Match;
    seats: number[];
    type: "your_turn";
} | {
    match: Match;
    type: "match_ended";
} | {
    items: Lobby[];
    type: "lobbies";
} | {
    lobby: Lobby;
    type: "lobby";
} | {
    match: MatchId;
    type: "lobby_closed";
} | {
    leaders: Standing[];
    tournament: Tournament;
    type: "tournament";
};
export type ServerTime = {
    time: Time;
};
export type Setup = {
    clock?: TimeControl | null;
    creator?: PlayerId | null;
    expires_at?: Time | null;
    game: GameName;
    imported: boolean;
    move_limit_ms?: number | null;
    rated: boolean;
    rematch_of?: MatchId | null;
    reserved: (PlayerId | null)[];
    rules: Rules;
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
export type SlimetrailBoard = {
    height: number;
    type: "square";
    width: number;
} | {
    height: number;
    type: "orthogonal";
    width: number;
} | {
    height: number;
    type: "hex";
    width: number;
} | {
    edges: string[][];
    positions?: {
        [key: string]: number[];
    };
    type: "graph";
};
export type SlimetrailGeometry = {
    edges: string[][];
    vertices: SlimetrailVertex[];
};
export type SlimetrailMove = {
    to: string;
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
    slime?: string[];
    start?: string | null;
    variant?: SlimetrailVariant;
};
export type SlimetrailState = {
    slime: string[];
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
    params?: {
        [key: string]: unknown;
    } | null;
    reason?: string | null;
};
export type Standing = {
    entrant: PlayerId;
    name: string;
    points: number;
    rank: number;
    school?: string | null;
    tiebreaks: {
        [key: string]: number;
    };
    tournament: TournamentId;
    withdrawn: boolean;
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
    matches: MatchId[];
    number: number;
    result?: TableResult | null;
    undecided: boolean;
};
export type TableResult = {
    forfeit?: boolean;
    out?: number[];
    winners: number[];
};
export type Tiebreak = "BH" | "BH/C1" | "BH/M1" | "SB" | "DE" | "WIN" | "PS";
export type TiesAtCut = "all" | "seed";
export type Time = string;
export type TimeControl = {
    increment_ms?: number | null;
    initial_ms?: number | null;
    phase_ms?: number | null;
};
export type Token = string;
export type TokenId = string;
export type TokenInfo = Device & {
    created_at: Time;
    current: boolean;
    id: TokenId;
};
export type Tournament = TournamentOptions & {
    advances_at?: Time | null;
    clock?: TimeControl | null;
    created_at: Time;
    double: boolean;
    entrants: number;
    final?: TournamentId | null;
    format: TournamentFormat;
    full_names: boolean;
    game: GameName;
    groups: TournamentId[];
    id: TournamentId;
    keep_schools_apart: boolean;
    open_tables: number[];
    organiser: PlayerId;
    parent?: TournamentId | null;
    play: Play;
    rated: boolean;
    revision: number;
    round: number;
    rounds: number;
    rules: Rules;
    stalled?: Stall | null;
    status: TournamentStatus;
    table_size: number;
    tiebreaks: Tiebreak[];
    visibility: Visibility;
};
export type TournamentAdjustments = {
    auto_advance?: boolean | null;
    break_ms?: number | null;
    co_organisers?: PlayerId[] | null;
    full_names?: boolean | null;
    name?: string | null;
    no_show_ms?: number | null;
    organiser?: PlayerId | null;
    replays?: number | null;
    sign_up?: boolean | null;
    visibility?: Visibility | null;
};
export type TournamentChange = TournamentChangeBody & {
    at: Time;
    by?: PlayerId | null;
    revision: number;
};
export type TournamentChangeBody = {
    charter: TournamentCharter;
    options: TournamentOptions;
    type: "created";
} | {
    options: TournamentOptions;
    type: "adjusted";
} | {
    full_names: boolean;
    type: "visibility_changed";
    visibility: Visibility;
} | {
    organiser: PlayerId;
    type: "handed_over";
} | {
    player: PlayerId;
    type: "barred";
} | {
    player: PlayerId;
    type: "unbarred";
} | {
    entrants: PlayerId[];
    type: "schools_erased";
} | {
    entrants: EnteredPlayer[];
    type: "entered";
} | {
    entrants: PlayerId[];
    type: "removed";
} | {
    entrant: EnteredPlayer;
    type: "entrant_edited";
} | {
    entrant: PlayerId;
    type: "withdrew";
} | {
    entrant: PlayerId;
    type: "returned";
} | {
    entrant: PlayerId;
    kind: RequestedBye;
    round: number;
    type: "bye_requested";
} | {
    entrant: PlayerId;
    round: number;
    type: "bye_cancelled";
} | {
    entrant: PlayerId;
    round: number;
    type: "bye_missed";
} | {
    entrants: PlayerId[];
    origins: FinalistOrigin[];
    rounds?: number | null;
    type: "seeded";
} | {
    byes: PlayerId[];
    round: number;
    tables: PlayerId[][];
    type: "paired";
} | {
    entrants: PlayerId[];
    round: number;
    type: "swapped";
} | {
    games: StartedGame[];
    type: "games_started";
} | {
    match?: MatchId | null;
    result: TableResult;
    round: number;
    table: number;
    type: "result";
} | {
    round: number;
    table: number;
    type: "result_cleared";
} | (Stall & {
    type: "stalled";
}) | {
    groups: TournamentId[];
    type: "split";
} | {
    round: number;
    type: "groups_paired";
} | {
    final: TournamentId;
    type: "promoted";
} | {
    type: "finished";
} | {
    type: "deleted";
};
export type TournamentCharter = {
    clock?: TimeControl | null;
    full_names?: boolean;
    game: GameName;
    organiser: PlayerId;
    parent?: TournamentId | null;
    play: Play;
    rated: boolean;
    rules: Rules;
    settings: TournamentSettings;
    visibility: Visibility;
};
export type TournamentFormat = "swiss" | "round_robin" | "knockout";
export type TournamentGame = {
    matches: MatchId[];
    result: TableResult;
    round: number;
    seats: Player[];
    table: number;
    tournament: TournamentId;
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
export type TournamentSettings = {
    double: boolean;
    format: TournamentFormat;
    keep_schools_apart: boolean;
    rounds?: number | null;
    table_size: number;
    tiebreaks: Tiebreak[];
};
export type TournamentStatus = "open" | "playing" | "finished";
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
export type WebhookEvent = "match.finished" | "round.finished" | "tournament.finished";
export type WebhookId = string;
