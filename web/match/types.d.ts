import type { Child } from '../core/dom.js';
import type { Match, MatchEvent } from '../core/types.js';

/** Everything that a game's view draws. */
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
}

export interface View<M = Match> {
  element: Element;
  draw(scene: Scene<M>): void;
  /** What to say under a player's name. */
  seatDetail(match: M, seat: number): Child;
  /** What to say of the position, from the server's analysis. */
  judgement(match: M, analysis: any): Child;
  /** The rules in force, as terms and their meanings. */
  rules: string[][];
}

export interface Controls {
  play(move: object): void;
}
