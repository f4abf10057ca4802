// The app's own types, and the API's where the app knows more than `api-types.d.ts` says.

import type { BonusChange } from '../match/graphomic/bonuses.js';
import type * as Api from './api-types.js';
import type { Child } from './dom-types.js';

export type { Game, GameName, Lobby, Player, SlimetrailState, TimeControl } from './api-types.js';
export type Geometry = Api.SlimetrailGeometry;
export type Verdict = Api.SlimetrailVerdict;
export type GraphomicState = Omit<Api.GraphomicPosition, 'proposals'> & { proposals?: Proposal[] };
export type Witness = Api.GraphomicWitness;

/** What the router gives to a page. */
export interface Page {
  params: Record<string, string>;
  query: URLSearchParams;
  /** Aborted when the visitor leaves the page. */
  signal: AbortSignal;
}

/** What a page gives back. Both functions are called at each redraw. */
export interface Screen {
  title?(): string;
  view(): Child;
}

/** A page that sends the visitor elsewhere gives no screen. */
export type Route = [
  pattern: string,
  load: () => Promise<{ default(page: Page): Screen | Promise<Screen | void> }>,
];

/** The player that this browser is signed in as. */
export type Identity = Pick<Api.NewPlayer, 'id' | 'name' | 'token'>;

/** The signed-in player's profile, with what only they can see. */
export type Account = Api.Profile & Api.Account;

export type List<Item> = Omit<Api.Page_Match, 'items'> & { items: Item[] };

/** A match of either game, unless its rules and state are given. */
export type Match<Rules = any, State = any> = Omit<Api.Match, 'rules' | 'state'> & {
  rules: Rules;
  state: State;
};
export type SlimetrailMatch = Match<SlimetrailRules, Api.SlimetrailState>;
export type GraphomicMatch = Match<GraphomicRules, GraphomicState>;

type Effect =
  | Exclude<Api.Effect, { type: 'proposal_closed' }>
  | (Proposal & { type: 'proposal_closed'; result: Api.GraphomicVerdict });

/** With the fields that only some kinds of event have. */
export type MatchEvent = Pick<Api.Event, 'version' | 'type'> & {
  effects?: Effect[] | null;
  seat?: number;
  move?: any;
  forced?: boolean;
  reason?: Api.AbortReason;
  /** The opening rules, in the first event. */
  rules?: any;
  /** The page adds these, once it has the versions on either side. */
  bonuses?: BonusChange[];
};

/** A request may leave rules out, but a match has each of them filled in. */
type Filled<Rules> = { [Name in keyof Rules]-?: NonNullable<Rules[Name]> };

export type SlimetrailRules = Filled<Omit<Api.SlimetrailRules, 'pie'>> & { pie?: boolean };
export type Graph = Extract<Api.SlimetrailBoard, { type: 'graph' }>;
export type Grid = Exclude<Api.SlimetrailBoard, { type: 'graph' }>;

/** A rule that is off is null in a match, though a request may also say `false`. */
type Setting<Name extends keyof Api.GraphomicRules> = Exclude<
  Api.GraphomicRules[Name],
  false | null | undefined
>;

export type Item = Setting<'items'>[number];
export interface GraphomicRules extends Filled<
  Omit<Api.GraphomicRules, 'anti_cycle' | 'items' | 'nomic' | 'points' | 'start'>
> {
  anti_cycle: Setting<'anti_cycle'> | null;
  items: Item[] | null;
  nomic: Filled<Setting<'nomic'>> | null;
  points: Filled<Setting<'points'>> | null;
  start: Setting<'start'> | null;
}

/** A match writes a proposal's changes as it does its own rules. */
export type Proposal = Omit<Api.GraphomicProposal, 'changes'> & {
  changes: Partial<GraphomicRules>;
};

/** What the server says beside the legal moves: each firing's score, and why an action is not legal. */
export interface Advice {
  firings?: Firing[];
  unavailable?: Api.UnavailableAction[];
}
export type Firing = Omit<Api.GraphomicForecast, 'move'> & { move: { graph?: number } };
