// The tables of one round, a group at a time, with results entered from the keyboard.

import { fill, h } from '../core/dom.js';
import { report } from '../ui/notices.js';
import { confirm, empty } from '../ui/widgets.js';
import { Echo } from './echo.js';
import { delivered, entryAt, pathOf, send } from './outbox.js';
import { person, update } from './parts.js';
import { isOpen, sameSeats } from './progress.js';
import { t } from './strings.js';
import { askResult, tableRow } from './table-row.js';
import { byeText } from './words.js';

/** @import { LiveEvent } from './live.js' */
/** @import { Entrant, Result, Round, Table } from './types.js' */
/** @import { Entry } from './unsent.js' */

/**
 * A table at one moment.
 * @typedef {object} Place
 * @property {string} path
 * @property {Round} round
 * @property {Table} table As the server has it.
 * @property {Entry | undefined} entry What this organiser typed there, while it is not saved.
 * @property {Result | null} shown The entry's result while it is on its way, and otherwise the server's.
 */

/** @param {Round} round @param {Table} read @returns {Place} */
function placeOf(round, read) {
  const path = pathOf({ stage: round.tournament, round: round.number, table: read.number });
  const [table, entry] = [delivered.get(path)?.table ?? read, entryAt(path)];
  return {
    path,
    round,
    table,
    entry,
    shown:
      entry && !entry.refusal && sameSeats(table, entry.expected) ? entry.result : table.result,
  };
}

/** Whether it has still to be typed. @param {Place} place */
export const isWaiting = ({ table, entry, shown }) =>
  entry ? !entry.refusal && !shown : isOpen(table);

/** @param {Place} place */
export const isEntered = ({ table, entry }) => !entry && !isOpen(table);

export class Desk {
  /** The same round in each stage. @type {Round[]} */
  rounds = [];
  /** @type {Map<string, Entrant>} */
  entrants = new Map();
  echo = new Echo();
  #list = h('div', { class: 'tables' });
  #byes = h('ul', { class: 'list' });
  element = h('div', { class: 'stack tight' }, this.#list, this.#byes);
  #drawn = '';
  /** What each row shows, and so what the organiser has seen. @type {Place[]} */
  #onShow = [];
  #isForfeit = false;

  /** @param {LiveEvent} live @param {string} stage @param {{ onmove: () => void, ondone: () => void, onseek: () => void }} listeners */
  constructor(live, stage, listeners) {
    this.live = live;
    this.stage = stage;
    this.listeners = listeners;
  }

  get round() {
    return this.rounds.find(({ tournament }) => tournament === this.stage);
  }

  /** @returns {Place[]} */
  get places() {
    return this.rounds.flatMap((round) => round.tables.map((table) => placeOf(round, table)));
  }

  draw() {
    const { round, places } = this;
    const wanted = `${this.stage} ${round?.number} ${round?.tables.length}`;
    // Rows last as long as their round is shown, so that they keep the focus.
    if (wanted !== this.#drawn)
      fill(
        this.#list,
        round ? round.tables.map((_, index) => this.#newRow(index)) : empty(t('notPaired')),
      );
    this.#drawn = wanted;
    this.#onShow = places.filter((place) => place.round === round);
    this.#onShow.forEach((place, index) => {
      const { table, entry } = place;
      const [row, canClear] = [this.#list.children[index], this.#canClear(place)];
      const actions = {
        enter: (/** @type {Result} */ result) => this.#record(place, result),
        clear: canClear && (() => this.#clear(place)),
        more: () => this.#ask(place),
      };
      row.setAttribute('aria-label', `${this.#label(place)}: ${this.#names(table).join(', ')}`);
      row.classList.toggle('unsent', !!entry && !entry.refusal);
      update(row, [table, entry, canClear], () =>
        tableRow(this.live, place, this.entrants, actions),
      );
    });
    const { typed } = this.echo;
    const last = typed && places.find(({ path }) => path === pathOf(typed));
    if (last) this.echo.follow(last.table, this.#names(last.table), last.entry);
    update(this.#byes, round?.byes ?? [], () =>
      round?.byes.map((id, index) =>
        h(
          'li',
          {},
          person(this.entrants.get(id)),
          h('span', { class: 'badge' }, byeText(round.bye_kinds[index], this.live.event)),
        ),
      ),
    );
  }

  /** @param {Place} place */
  goTo({ round, table }) {
    this.stage = round.tournament;
    this.listeners.onmove();
    /** @type {HTMLElement} */ (this.#list.children[table.number - 1]).focus();
  }

  /** @param {number} index */
  #newRow(index) {
    if (!this.live.isOrganiser)
      return h('div', { class: 'table-row', role: 'group', tabindex: -1 });
    return h('div', {
      class: 'table-row',
      role: 'group',
      tabindex: 0,
      onkeydown: (event) => this.#press(index, event),
      onblur: () => (this.#isForfeit = false),
    });
  }

  /** @param {Table} table */
  #names(table) {
    return table.entrants.map((id) => this.entrants.get(id)?.name ?? '');
  }

  /** @param {Place} place */
  #label({ round, table }) {
    return [
      this.live.groups.length > 0 && this.live.nameOf(round.tournament),
      t('tableN', { n: table.number }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  /** @param {Place} place */
  #ask(place) {
    askResult(
      this.#label(place),
      this.#names(place.table),
      { ...place.table, result: place.shown },
      (result) => this.#record(place, result),
    );
  }

  /** @param {Place} place */
  #canClear({ round }) {
    return this.live.stages.some(
      (stage) =>
        stage.id === round.tournament &&
        stage.round === round.number &&
        stage.status !== 'finished',
    );
  }

  /** @param {Place} place */
  async #clear(place) {
    if (!place.shown) return;
    if (!this.#canClear(place)) return this.echo.say(t('tooLateToClear'));
    if (
      this.live.event.play === 'online' &&
      !(await confirm(
        t('clearQuestion', { table: this.#label(place) }),
        t('clear'),
        t('clearRestarts'),
      ))
    )
      return;
    this.#record(place, null);
    // Its button is now disabled, and would drop the focus.
    if (place.round.tournament === this.stage) this.goTo(place);
  }

  /**
   * @param {Place} place as the organiser saw it
   * @param {Result | null} result
   * @param {boolean} [movesOn] after a key; under a pointer the tables must stay put
   */
  #record(place, result, movesOn = false) {
    const { round, table, shown } = place;
    const { id, parent } = this.live.event;
    const typed = {
      event: parent ?? id,
      stage: round.tournament,
      round: round.number,
      table: table.number,
      label: this.#label(place),
      names: this.#names(table),
      expected: { entrants: table.entrants, result: shown },
      result,
    };
    this.echo.typed = typed;
    try {
      send(typed);
    } catch (error) {
      // Signed out meanwhile, or the browser's storage is full.
      this.echo.say();
      return report(error);
    }
    // A correction stays where it is.
    if (!movesOn || !isWaiting(place)) return;
    const { places } = this;
    const here = places.findIndex(({ path }) => path === place.path);
    const next = [...places.slice(here), ...places.slice(0, here)].find(isWaiting);
    if (next) this.goTo(next);
    else this.listeners.ondone();
  }

  /** @param {number} index @param {KeyboardEvent} event */
  #press(index, event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const place = this.#onShow[index];
    const isQuick = this.live.event.play === 'board' && !event.repeat;
    if (key === 'arrowdown' || key === 'arrowup') {
      const { places } = this;
      const next =
        places[
          places.findIndex(({ path }) => path === place.path) + (key === 'arrowdown' ? 1 : -1)
        ];
      if (next) this.goTo(next);
    } else if (key === 'g') this.listeners.onseek();
    else if (key === 'enter' && event.target === event.currentTarget) this.#ask(place);
    else if ((key === 'delete' || key === 'backspace') && !event.repeat) this.#clear(place);
    else if (isQuick && (key === 'f' || key === 'escape')) {
      this.#isForfeit = key === 'f' && !this.#isForfeit;
      this.echo.say(this.#isForfeit ? t('forfeitPrompt') : '');
    } else if (isQuick && /^\d$/.test(key) && Number(key) <= place.table.entrants.length) {
      const forfeit = this.#isForfeit;
      this.#isForfeit = false;
      this.#record(place, { winners: key === '0' ? [] : [Number(key) - 1], forfeit }, true);
    } else return;
    event.preventDefault();
  }
}
