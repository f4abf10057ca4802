// One table of a round: its seats, its result, and the dialogs that change either.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { seatMark } from '../ui/names.js';
import { check, field, select } from '../ui/widgets.js';
import { sendOnce } from './once.js';
import { ask, checkbox, person } from './parts.js';
import { isOpen } from './progress.js';
import { t } from './strings.js';
import { byeText, causeOf, score } from './words.js';

/** @import { Place } from './desk.js' */
/** @import { LiveEvent } from './live.js' */
/** @import { Entrant, Result, Round, Table } from './types.js' */

/**
 * @param {LiveEvent} live @param {Place} place @param {Map<string, Entrant>} entrants
 * @param {{ enter: (result: Result) => void, clear: (() => void) | false, more: () => void }} actions
 */
export function tableRow(live, { table, entry, shown: result }, entrants, { enter, clear, more }) {
  const isSaving = entry && !entry.refusal;
  const { game, play } = live.event;
  // Online, one stray click would end a running match.
  const isQuick = live.isOrganiser && play === 'board';
  const seats = table.entrants.map((id, seat) => {
    const hasWon = !!result?.winners.includes(seat);
    const content = [
      isQuick && seat < 9 && h('kbd', { 'aria-hidden': true }, seat + 1),
      seatMark(game, seat),
      person(entrants.get(id)),
      hasWon && !isSaving && h('span', { class: 'tick', 'aria-hidden': true }, '✓'),
    ];
    if (!isQuick) return h('div', { class: `side ${hasWon ? 'won' : ''}` }, content);
    return h(
      'button',
      {
        class: 'side',
        tabindex: -1,
        'aria-pressed': hasWon,
        'data-key': `seat-${seat}`,
        onclick: () => enter({ winners: [seat] }),
      },
      content,
    );
  });
  const isDraw = !!result && !result.winners.length && !result.forfeit;
  return [
    h('span', { class: 'table-number' }, table.number),
    h('div', { class: 'sides' }, seats),
    h(
      'div',
      { class: 'table-result' },
      h(
        'span',
        { class: 'score' },
        h('strong', {}, result ? score(result, seats.length) : ''),
        h(
          'small',
          {},
          isSaving
            ? t('notSavedYet')
            : !result
              ? t('noResult')
              : table.undecided
                ? t('undecided')
                : result.forfeit && t('forfeit'),
        ),
      ),
      isQuick &&
        h(
          'button',
          {
            class: 'small',
            tabindex: -1,
            'aria-pressed': isDraw,
            'data-key': 'draw',
            onclick: () => enter({ winners: [] }),
          },
          t('draw'),
        ),
      table.matches.length > 0 &&
        h(
          'a',
          { class: 'button small', href: `/matches/${table.matches.at(-1)}`, 'data-key': 'match' },
          t(isOpen(table) ? 'watch' : 'replay'),
        ),
      live.isOrganiser &&
        clear &&
        h(
          'button',
          { class: 'small', tabindex: -1, disabled: !result, 'data-key': 'clear', onclick: clear },
          t('clear'),
        ),
      live.isOrganiser &&
        h('button', { class: 'small', tabindex: -1, 'data-key': 'more', onclick: more }, t('more')),
    ),
    entry?.refusal &&
      h(
        'p',
        { class: 'notice error row between' },
        h('span', {}, t('notSaved'), ' ', causeOf(entry.refusal)),
        h(
          'button',
          {
            class: 'small',
            'data-key': 'review',
            onclick: () => document.getElementById(`choice-${entry.key}`)?.focus(),
          },
          t('review'),
        ),
      ),
  ];
}

/** Any result, shared wins and forfeits included. @param {string} title @param {string[]} names @param {Table} table @param {(result: Result) => void} enter */
export function askResult(title, names, table, enter) {
  const winners = names.map((_, seat) => checkbox(table.result?.winners.includes(seat)));
  const forfeit = checkbox(table.result?.forfeit);
  const out = names.map((_, seat) => checkbox(table.result?.out?.includes(seat)));
  const outField = h(
    'fieldset',
    { class: 'stack tight' },
    h('legend', {}, t('whoIsOut')),
    names.map((name, seat) => check(name, out[seat])),
    h('small', {}, t('whoIsOutHint')),
  );
  /** @param {HTMLInputElement[]} boxes */
  const ticked = (boxes) => boxes.flatMap((box, seat) => (box.checked ? [seat] : []));
  const offerOut = () =>
    (outField.hidden = names.length < 3 || forfeit.checked || ticked(winners).length > 0);
  [...winners, forfeit].forEach((box) => box.addEventListener('change', offerOut));
  offerOut();
  function submit() {
    const result = { winners: ticked(winners), forfeit: forfeit.checked };
    if (outField.hidden) return enter(result);
    if (names.length - ticked(out).length < 2) throw new Error(t('drawNeedsTwo'));
    enter({ ...result, out: ticked(out) });
  }
  ask(
    title,
    t('saveResult'),
    submit,
    h(
      'fieldset',
      { class: 'stack tight' },
      h('legend', {}, t('whoWon')),
      names.map((name, seat) => check(name, winners[seat])),
      h('small', {}, t('whoWonHint')),
    ),
    check(t('forfeit'), forfeit, t('forfeitHint')),
    names.length > 2 && outField,
    table.matches.length > 0 &&
      isOpen(table) &&
      h('p', { class: 'notice warning' }, t('overrules')),
  );
}

/** @param {LiveEvent} live @param {Round} round @param {Map<string, Entrant>} entrants */
export function askSwap(live, round, entrants) {
  const seated = round.tables
    .filter(({ result }) => !result)
    .flatMap((table) => table.entrants.map((id) => [id, t('tableN', { n: table.number })]));
  const free = round.byes
    .filter((_, index) => round.bye_kinds[index] === 'allocated')
    .map((id) => [id, byeText('allocated', live.event)]);
  const options = [
    ['', ''],
    ...[...seated, ...free].map(([id, where]) => [id, `${where}: ${entrants.get(id)?.name}`]),
  ];
  const [one, other] = [select(options, { required: true }), select(options, { required: true })];
  const once = sendOnce();
  async function submit() {
    const body = { entrants: [one.value, other.value] };
    await once(body, (key) =>
      api.post(`/tournaments/${round.tournament}/rounds/${round.number}/swap`, body, key),
    );
    await live.refresh();
  }
  ask(t('swap'), t('swapAction'), submit, field(t('swapOne'), one), field(t('swapOther'), other));
}
