// The state of the rules form. It holds what was typed, for each game and for the clock, and the
// rules are read from that whenever they are needed.

import { Problem, api } from '../core/api.js';
import { useStyles } from '../core/styles.js';
import { visitMemory } from '../core/visit-memory.js';
import { explain } from '../ui/problems.js';
import { readClock, typedClock } from './clock.js';
import { graphomicFieldOf, readGraphomic, typedGraphomic } from './graphomic-draft.js';
import { offeredPresets } from './presets.js';
import { readSlimetrail, slimetrailFieldOf, typedSlimetrail } from './slimetrail-draft.js';

/** @import { Game, GameName } from '../core/types.js' */
/** @import { Faults } from './reading.js' */

/**
 * @typedef {object} Sheet One game's part of the form.
 * @property {string} origin The preset that it began as.
 * @property {any} typed
 * @property {Sheet} [custom] The host's own rules, while a preset is on show.
 */

/**
 * @type {Record<GameName, { fromPreset(rules: any): object,
 *   read(typed: any): { rules: any, mistakes: Faults },
 *   fieldOf(typed: any, params: Record<string, any>): string }>}
 */
const GAMES = {
  slimetrail: { fromPreset: typedSlimetrail, read: readSlimetrail, fieldOf: slimetrailFieldOf },
  graphomic: { fromPreset: typedGraphomic, read: readGraphomic, fieldOf: graphomicFieldOf },
};

export class RulesDraft {
  /** Counts the times that all the fields were replaced. */
  edition = 0;
  #games;
  #memory = visitMemory('rules');
  /** @type {{ game: GameName, sheets: Record<string, Sheet>, clock: ReturnType<typeof typedClock> }} */
  #form;
  /** @type {{ about: string, faults: Faults } | undefined} */
  #refusal;

  /** @param {Game[]} games @param {GameName} game */
  constructor(games, game) {
    this.#games = games;
    this.#form = this.#memory.recalled ?? { game, sheets: {}, clock: typedClock() };
    this.useGame(this.#form.game);
  }

  /** @param {GameName} [game] */
  static async load(game = 'slimetrail') {
    const [games] = await Promise.all([api.get('/games'), useStyles('rules/rules.css')]);
    return new RulesDraft(games.items, game);
  }

  get game() {
    return this.#form.game;
  }

  get #sheet() {
    return this.#form.sheets[this.game];
  }

  get typed() {
    return this.#sheet.typed;
  }

  get typedClock() {
    return this.#form.clock;
  }

  /** The effect by which the form outlasts Back. */
  get keeping() {
    return this.#memory.keeping(this.#form);
  }

  get presets() {
    return this.#games.filter(({ name }) => name === this.game).flatMap(offeredPresets);
  }

  /** The preset's name, unless its rules have been edited. */
  get preset() {
    const { origin, typed } = this.#sheet;
    const [now, then] = [typed, this.#newSheet(origin).typed].map((each) => {
      const { rules, mistakes } = GAMES[this.game].read(each);
      return JSON.stringify([rules, mistakes]);
    });
    return now === then ? origin : undefined;
  }

  get hasKeptRules() {
    return Boolean(this.#sheet.custom);
  }

  /** While its field holds a mistake, the nearest number that would do. @returns {number} */
  get players() {
    return GAMES[this.game].read(this.typed).rules.players ?? 2;
  }

  get hasPhases() {
    return this.typed.order === 'free';
  }

  /** @returns {import('./inputs.js').Checks} */
  get checks() {
    const isRefused = this.#refusal?.about === JSON.stringify(this.typed);
    const { mistakes } = GAMES[this.game].read(this.typed);
    return { mistakes, refusals: (isRefused && this.#refusal?.faults) || {} };
  }

  /** What a request needs. It throws while the rules hold a mistake, which no guess may replace. */
  value() {
    const { rules, mistakes } = GAMES[this.game].read(this.typed);
    const [mistake] = Object.values(mistakes);
    if (mistake) throw new Error(mistake);
    return { game: this.game, rules, clock: readClock(this.typedClock, this.hasPhases) };
  }

  /** Shows the server's refusal beside its field, until the rules are edited. @param {unknown} error */
  noteRefusal(error) {
    if (!(error instanceof Problem && error.params.key)) return;
    const field = GAMES[this.game].fieldOf(this.typed, error.params);
    this.#refusal = { about: JSON.stringify(this.typed), faults: { [field]: explain(error) } };
  }

  /** @param {GameName} game */
  useGame(game) {
    this.#form.game = game;
    this.#form.sheets[game] ??= this.#newSheet();
    this.edition += 1;
  }

  /** @param {string | undefined} name Without one, it goes back to the host's own rules. */
  usePreset(name) {
    const { custom: earlier, ...shown } = this.#sheet;
    const isUntouched = JSON.stringify(shown) === JSON.stringify(this.#newSheet(shown.origin));
    const custom = isUntouched ? earlier : shown;
    this.#form.sheets[this.game] = name ? { ...this.#newSheet(name), custom } : (custom ?? shown);
    this.edition += 1;
  }

  /** @param {string} [name] of a preset, the first by default @returns {Sheet} */
  #newSheet(name) {
    const preset = this.presets.find((each) => each.name === name) ?? this.presets[0];
    return { origin: preset.name, typed: GAMES[this.game].fromPreset(preset.rules) };
  }
}
