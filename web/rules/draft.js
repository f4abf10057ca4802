// The state of the rules form: a game, its rules as edited from a preset, and a clock.

import { api } from '../core/api.js';
import { useStyles } from '../core/styles.js';
import { graphomicDraft } from './graphomic-fields.js';
import { slimetrailDraft } from './slimetrail-fields.js';

/** @import { Game, GameName, TimeControl } from '../core/types.js' */

/** @type {Record<GameName, (preset: any) => object>} */
const DRAFTS = { slimetrail: slimetrailDraft, graphomic: graphomicDraft };

export class RulesDraft {
  /** @type {any} */
  rules;
  time = { isOn: false, minutes: 5, incrementSeconds: 3, phaseSeconds: 30 };
  presetsUsed = 0;
  #games;
  #origin = { preset: '', json: '' };

  /** @param {Game[]} games @param {GameName} game */
  constructor(games, game) {
    this.#games = games;
    this.game = game;
    this.usePreset();
  }

  /** @param {GameName} [game] */
  static async load(game = 'slimetrail') {
    const [games] = await Promise.all([api.get('/games'), useStyles('rules/rules.css')]);
    return new RulesDraft(games.items, game);
  }

  get presets() {
    return this.#games.find(({ name }) => name === this.game)?.presets ?? [];
  }

  /** The preset's name, unless its rules have been edited. */
  get preset() {
    return JSON.stringify(this.rules) === this.#origin.json ? this.#origin.preset : undefined;
  }

  get hasPhases() {
    return this.rules.order === 'free';
  }

  /** @returns {TimeControl | undefined} */
  get clock() {
    const { isOn, minutes, incrementSeconds, phaseSeconds } = this.time;
    if (!isOn) return undefined;
    if (this.hasPhases) return { phase_ms: phaseSeconds * 1000 };
    return { initial_ms: Math.round(minutes * 60_000), increment_ms: incrementSeconds * 1000 };
  }

  /** What a request needs. */
  value() {
    return { game: this.game, rules: structuredClone(this.rules), clock: this.clock };
  }

  /** @param {GameName} game */
  useGame(game) {
    this.game = game;
    this.usePreset();
  }

  /** @param {string} [name] the game's first by default */
  usePreset(name) {
    const preset = this.presets.find((each) => each.name === name) ?? this.presets[0];
    this.rules = DRAFTS[this.game](preset.rules);
    this.#origin = { preset: preset.name, json: JSON.stringify(this.rules) };
    this.presetsUsed += 1;
  }
}
