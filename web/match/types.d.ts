import type { Child, ElementNode } from '../core/dom-types.js';
import type { Advice, Match, MatchEvent } from '../core/types.js';
import type { Analysis } from './analysis.js';
import type { Hint } from './coach/hint.js';
import type { LobbyState } from './lobby.js';
import type { Rematch } from './rematch.js';
import type { Timeline } from './timeline.js';
import type { Turn } from './turn.js';

/** All that the match page knows. */
export interface MatchState {
  timeline: Timeline;
  turn: Turn;
  analysis: Analysis;
  hint: Hint;
  lobby: LobbyState;
  rematch: Rematch;
  presence: { online: boolean[]; spectators: number };
  game: GameViews;
}

/** What a game's table is drawn from. */
export interface Scene<M = Match> {
  /** The version on show, which is not the latest during a replay. */
  match: M;
  isLive: boolean;
  /** The action that led to it, and for a player in the game, all since their own last one. */
  recent: MatchEvent[];
  ownSeats: number[];
  /** A seat's own clock, if it has one. */
  clock(seat: number): Child;
  /** The seat that this browser can move for now. */
  seat?: number;
  legal: any[];
  /** What the server says beside the legal moves. A dialog can ask again for the latest. */
  advice(): Advice;
  /** A move that was sent and is not yet confirmed. */
  pending?: any;
  analysis?: any;
  /** The move of a hint. */
  suggested?: any;
  play(move: object): void;
  /** Plays a move from a form, and so rejects if it is refused. */
  submit(move: object): Promise<void>;
}

/** The parts of the page that differ between the games. */
export interface GameViews<M = Match> {
  table(scene: Scene<M>): Child;
  /** What to say under a player's name. */
  seatDetail(match: M, seat: number): Child;
  /** What to say of the position, from the server's analysis. */
  judgement(match: M, analysis: any): Child;
  /** Depends on the match's rules alone. */
  rulesInForce(match: M): ElementNode;
  /** A card on how the rules have changed in play. */
  rulesHistory?(timeline: Timeline): Child;
}
