import type { Child } from '../core/dom-types.js';
import type { Match, MatchEvent } from '../core/types.js';
import type { Analysis } from './analysis.js';
import type { LobbyState } from './lobby.js';
import type { Timeline } from './timeline.js';
import type { Turn } from './turn.js';

/** All that the match page knows. */
export interface MatchState {
  timeline: Timeline;
  turn: Turn;
  analysis: Analysis;
  lobby: LobbyState;
  presence: { online: boolean[]; spectators: number };
  game: GameViews;
}

/** What a game's table is drawn from. */
export interface Scene<M = Match> {
  /** The version on show, which is not the latest during a replay. */
  match: M;
  /** The action that led to it. */
  event?: MatchEvent;
  /** The seat that this browser can move for now. */
  seat?: number;
  legal: any[];
  /** A move that was sent and is not yet confirmed. */
  pending?: any;
  analysis?: any;
  play(move: object): void;
}

/** The parts of the page that differ between the games. */
export interface GameViews<M = Match> {
  table(scene: Scene<M>): Child;
  /** What to say under a player's name. */
  seatDetail(match: M, seat: number): Child;
  /** What to say of the position, from the server's analysis. */
  judgement(match: M, analysis: any): Child;
  /** The rules in force, as terms and their meanings. */
  rulesInForce(match: M): string[][];
}
