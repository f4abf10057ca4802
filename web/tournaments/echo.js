// The last thing typed at the desk, in words. It is green only while the server holds just that.

import { classes, h } from '../core/dom.js';
import { sameResult, sameSeats } from './progress.js';
import { t } from './strings.js';
import { resultText } from './words.js';

/** @import { Table } from './types.js' */
/** @import { Entry } from './unsent.js' */
/** @typedef {Omit<Entry, 'key' | 'order'>} Typed */

export class Echo {
  element = h('p', { class: 'echo', role: 'status' });
  /** @type {Typed | null} */
  typed = null;

  /** Shows a prompt instead, or nothing. @param {string} [text] */
  say(text = '') {
    this.typed = null;
    this.#show(text);
  }

  /** @param {Table} table as the server has it @param {string[]} names of its entrants @param {Entry | undefined} entry what is still unsaved there */
  follow(table, names, entry) {
    if (!this.typed) return;
    this.typed = entry ?? this.typed;
    const { label, expected, result } = this.typed;
    const text = `${label}: ${result ? resultText(result, this.typed.names) : t('cleared')}`;
    if (entry)
      return this.#show(
        `${text} · ${t(entry.refusal ? 'notSaved' : 'saving')}`,
        entry.refusal ? 'error' : 'warning',
      );
    if (!sameSeats(table, expected) || !sameResult(table.result, result))
      return this.#show(
        t('nowHolds', { table: label, result: resultText(table.result, names) }),
        'warning',
      );
    this.#show(
      result && expected.result && !sameResult(result, expected.result)
        ? `${text} (${t('corrected')})`
        : text,
      'good',
    );
  }

  /** @param {string} text @param {'good' | 'warning' | 'error'} [tone] */
  #show(text, tone) {
    this.element.className = classes('echo', tone);
    // A screen reader would say it again.
    if (this.element.textContent !== text) this.element.textContent = text;
  }
}
