// The tables of one round, a group at a time, with results entered from the keyboard.

import { fill, h } from '../core/dom.js';
import { empty } from '../ui/widgets.js';
import { entries, send } from './outbox.js';
import { person, update } from './parts.js';
import { isOpen } from './progress.js';
import { t } from './strings.js';
import { askResult, tableRow } from './table-row.js';
import { resultText } from './words.js';

/** @import { LiveEvent } from './live.js' */
/** @import { Entrant, Result, Round, Table } from './types.js' */
/** @typedef {{ round: Round, table: Table }} Place */

/** @param {Place} place */
const pathOf = ({ round, table }) => `/tournaments/${round.tournament}/rounds/${round.number}/tables/${table.number}`;

export class Desk {
  /** The same round in each stage. @type {Round[]} */
  rounds = [];
  /** @type {Map<string, Entrant>} */
  entrants = new Map();
  /** The last thing typed, in words. */
  echo = h('p', { class: 'echo', role: 'status' });
  #list = h('div', { class: 'tables' });
  #byes = h('ul', { class: 'list' });
  element = h('div', { class: 'stack tight' }, this.#list, this.#byes);
  #drawn = '';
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
    return this.rounds.flatMap((round) => round.tables.map((table) => ({ round, table })));
  }

  /** @param {Place} place */
  isWaiting(place) {
    const entry = entries.get(pathOf(place));
    return entry && entry.state !== 'refused' ? false : isOpen(place.table);
  }

  draw() {
    const { round } = this;
    const wanted = `${this.stage} ${round?.number} ${round?.tables.length}`;
    // Rows last as long as their round is shown, so that they keep the focus.
    if (wanted !== this.#drawn) fill(this.#list, round ? round.tables.map((_, index) => this.#newRow(index)) : empty(t('notPaired')));
    this.#drawn = wanted;
    round?.tables.forEach((table, index) => {
      const [row, entry] = [this.#list.children[index], entries.get(pathOf({ round, table }))];
      const actions = { enter: (/** @type {Result} */ result) => this.#record(this.#placeAt(index), result), more: () => this.#ask(index) };
      row.setAttribute('aria-label', `${this.#label({ round, table })}: ${this.#names(table).join(', ')}`);
      update(row, [table, entry], () => tableRow(this.live, table, this.entrants, entry, actions));
    });
    update(this.#byes, round?.byes ?? [], () =>
      round?.byes.map((id, index) => h('li', {}, person(this.entrants.get(id)), h('span', { class: 'badge' }, t(`bye.${round.bye_kinds[index]}`)))));
  }

  /** @param {Place} place */
  goTo({ round, table }) {
    this.stage = round.tournament;
    this.listeners.onmove();
    /** @type {HTMLElement} */ (this.#list.children[table.number - 1]).focus();
  }

  /** @param {number} index */
  #newRow(index) {
    if (!this.live.isOrganiser) return h('div', { class: 'table-row', role: 'group', tabindex: -1 });
    return h('div', { class: 'table-row', role: 'group', tabindex: 0, onkeydown: (event) => this.#press(index, event), onblur: () => (this.#isForfeit = false) });
  }

  /** @param {number} index @returns {Place} */
  #placeAt(index) {
    const round = /** @type {Round} */ (this.round);
    return { round, table: round.tables[index] };
  }

  /** @param {Table} table */
  #names(table) {
    return table.entrants.map((id) => this.entrants.get(id)?.name ?? '');
  }

  /** @param {Place} place */
  #label({ round, table }) {
    return [this.live.groups.length > 0 && this.live.nameOf(round.tournament), t('tableN', { n: table.number })].filter(Boolean).join(' · ');
  }

  /** @param {number} index */
  #ask(index) {
    const place = this.#placeAt(index);
    askResult(this.#label(place), this.#names(place.table), place.table, (result) => this.#record(place, result));
  }

  /** @param {Place} place @param {Result} result @param {boolean} [movesOn] after a key; under a pointer the tables must stay put */
  #record(place, result, movesOn = false) {
    const wasWaiting = this.isWaiting(place);
    const label = this.#label(place);
    send(pathOf(place), label, result);
    this.echo.textContent = `${label}: ${resultText(result, this.#names(place.table))}${wasWaiting ? '' : ` (${t('corrected')})`}`;
    // A correction stays where it is.
    if (!movesOn || !wasWaiting) return;
    const { places } = this;
    const here = places.findIndex(({ table }) => table === place.table);
    const next = [...places.slice(here), ...places.slice(0, here)].find((each) => this.isWaiting(each));
    if (next) this.goTo(next);
    else this.listeners.ondone();
  }

  /** @param {number} index @param {KeyboardEvent} event */
  #press(index, event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const place = this.#placeAt(index);
    const isQuick = this.live.event.play === 'board' && !event.repeat;
    if (key === 'arrowdown' || key === 'arrowup') {
      const { places } = this;
      const next = places[places.findIndex(({ table }) => table === place.table) + (key === 'arrowdown' ? 1 : -1)];
      if (next) this.goTo(next);
    } else if (key === 'g') this.listeners.onseek();
    else if (key === 'enter' && event.target === event.currentTarget) this.#ask(index);
    else if (isQuick && (key === 'f' || key === 'escape')) {
      this.#isForfeit = key === 'f' && !this.#isForfeit;
      this.echo.textContent = this.#isForfeit ? t('forfeitPrompt') : '';
    } else if (isQuick && /^\d$/.test(key) && Number(key) <= place.table.entrants.length) {
      const forfeit = this.#isForfeit;
      this.#isForfeit = false;
      this.#record(place, { winners: key === '0' ? [] : [Number(key) - 1], forfeit }, true);
    } else return;
    event.preventDefault();
  }
}
