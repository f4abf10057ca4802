// The app's own types, and the API's where the app knows more than `api-types.d.ts` says.

import type * as Api from './api-types.js';
import type { Child } from './dom-types.js';

export type { Game, GameName, Lobby, Player, SlimetrailState, TimeControl } from './api-types.js';
export type Geometry = Api.SlimetrailGeometry;
export type Verdict = Api.SlimetrailVerdict;
export type GraphomicState = Api.GraphomicPosition;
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

/** With the fields that only some kinds of event have. */
export type MatchEvent = Pick<Api.Event, 'version' | 'type' | 'effects'> & {
  seat?: number;
  move?: any;
  forced?: boolean;
  reason?: Api.AbortReason;
};

/** A request may leave rules out, but a match has each of them filled in. */
type Filled<Rules> = { [Name in keyof Rules]-?: NonNullable<Rules[Name]> };

export type SlimetrailRules = Filled<Api.SlimetrailRules>;
export type Grid = Exclude<Api.SlimetrailBoard, { type: 'graph' }>;

/** A rule that is off is null in a match, though a request may also say `false`. */
type Setting<Name extends keyof Api.GraphomicRules> = Exclude<
  Api.GraphomicRules[Name],
  false | null | undefined
>;

export type Item = Setting<'items'>[number];
export interface GraphomicRules extends Filled<
  Omit<Api.GraphomicRules, 'anti_cycle' | 'items' | 'points' | 'start'>
> {
  anti_cycle: Setting<'anti_cycle'> | null;
  items: Item[] | null;
  points: Filled<Setting<'points'>> | null;
  start: Setting<'start'> | null;
}
