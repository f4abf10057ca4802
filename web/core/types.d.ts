// The parts of `openapi.yaml` that the app reads, and the router's contract with a page.

import type { Child } from './dom-types.js';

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

export interface List<T> {
  items: T[];
  next: string | null;
}
export interface Player {
  id: string;
  name: string;
  bot?: string;
}
export interface Identity {
  id: string;
  name: string;
  token: string;
}
export type GameName = 'slimetrail' | 'graphomic';
export interface Game {
  name: GameName;
  presets: { name: string; rules: any }[];
}
export interface TimeControl {
  initial_ms?: number;
  increment_ms?: number;
  phase_ms?: number;
}
export interface Clock extends TimeControl {
  remaining_ms?: number[];
  running?: number | null;
  deadline?: string | null;
}

export interface Lobby {
  id: string;
  game: GameName;
  preset?: string | null;
  seats: (Player | null)[];
  reserved: (Player | null)[];
  clock?: Clock | null;
  rated: boolean;
}

export interface Match<Rules = any, State = any> extends Lobby {
  rules: Rules;
  state: State;
  status: 'open' | 'playing' | 'finished' | 'aborted';
  version: number;
  to_move: number[];
  draw_offers: number[];
  result: { winners: number[]; reason: string } | null;
  creator: string | null;
  visibility: 'public' | 'unlisted';
  imported: boolean;
  created_at: string;
  rematch_of?: string | null;
  tournament?: { id: string; round: number; table: number; no_show_at?: string | null } | null;
  move_limit?: { ms: number; deadline: string | null };
}

export interface MatchEvent {
  version: number;
  type: string;
  seat?: number;
  move?: any;
  forced?: boolean;
  reason?: string;
  effects?: any[];
}

export type Verdict = 'win' | 'loss' | 'draw' | 'unknown';
export interface Geometry {
  vertices: { name: string; x: number; y: number }[];
  edges: string[][];
}
export interface Grid {
  type: 'square' | 'orthogonal' | 'hex';
  width: number;
  height: number;
}
export interface SlimetrailRules {
  variant: string;
  board: Grid | { type: 'graph'; edges: string[][]; positions?: Record<string, number[]> };
  start: string;
  goals: string[][];
  slime: string[];
}
export interface SlimetrailState {
  token: string;
  slime: string[];
}

export interface Item {
  name: string;
  price: number;
  value?: number;
  holder?: number | null;
}
export interface GraphomicRules {
  players: number;
  order: 'free' | 'seats';
  neutrals: number;
  max_phases: number;
  graphs: number;
  own_edges: boolean;
  bonus: boolean;
  power_bonus: boolean;
  sad_bonus: boolean;
  shop: boolean;
  adventurer: boolean;
  power_debuff: boolean;
  anti_cycle: 'v1' | 'v2' | null;
  points: { target: number; firing: 'flood' | 'tree' } | null;
  items: Item[] | null;
  start: number[][][] | null;
}
export interface GraphomicPlayer {
  moves_used: number;
  moves_allowed: number;
  bonuses: string[];
  weakening_owed: boolean;
  passed: boolean;
  resigned: boolean;
}
export interface Witness {
  from: number;
  to: number;
  graph: number;
  path: number[];
  cycle?: { entities: number[]; times: number };
  sum: number;
}
export interface GraphomicState {
  phase: number;
  graphs: number[][][];
  points: number[];
  entities: string[];
  players: GraphomicPlayer[];
  adventurers?: { at: number; gold: number }[];
  holders?: Record<string, number>;
  witnesses?: Witness[];
}
export type GraphomicMatch = Match<GraphomicRules, GraphomicState>;
