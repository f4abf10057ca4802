// Adding entrants: from a spreadsheet, or one at a time.

import { Problem, api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { formatNumber } from '../core/i18n.js';
import { BOT_LEVELS, botLevelName } from '../ui/names.js';
import { toast } from '../ui/notices.js';
import { explain } from '../ui/problems.js';
import { t as common } from '../ui/strings.js';
import { button, field, form, select } from '../ui/widgets.js';
import { sendOnce } from './once.js';
import { card, numberInput } from './parts.js';
import { askAboutRepeats, leftOut } from './roster-outcome.js';
import { t } from './strings.js';

/** @import { LiveEvent } from './live.js' */
/** @import { Entrant } from './types.js' */

/** @param {Entrant} [entrant] */
export function entrantFields(entrant) {
  const name = h('input', {
    required: true,
    maxlength: 64,
    autocomplete: 'off',
    value: entrant?.name,
  });
  const school = h('input', { maxlength: 120, value: entrant?.school });
  const rating = numberInput(entrant?.rating ?? '', 0, 9999, { required: false });
  return {
    name,
    rating,
    element: h(
      'div',
      { class: 'fields' },
      field(t('name'), name),
      field(t('school'), school),
      field(t('rating'), rating),
    ),
    value: () => ({
      name: name.value,
      school: school.value.trim() || null,
      rating: rating.value ? rating.valueAsNumber : null,
    }),
  };
}

/** @param {LiveEvent} live */
export function rosterForms(live) {
  const outcome = h('div', { class: 'slot stack tight', role: 'status' });
  const once = sendOnce();

  /** @param {unknown} body @param {unknown} identity @param {Record<string, string>} [type] */
  async function enter(body, identity, type) {
    fill(outcome);
    /** @param {string} repeats @returns {Promise<import('./roster-outcome.js').Entered>} */
    const send = (repeats) =>
      once(identity, (key) =>
        api.post(`${live.path}/entrants${repeats && `?repeats=${repeats}`}`, body, {
          ...key,
          ...type,
        }),
      );
    const entered = await send('').catch(async (error) => {
      if (!(error instanceof Problem && error.code === 'already_entered')) throw error;
      const repeats = await askAboutRepeats(error);
      return repeats ? send(repeats) : undefined;
    });
    if (!entered) return fill(outcome, h('p', { class: 'notice' }, t('nobodyAdded')));
    const { items, warnings } = entered;
    async function undo() {
      await api.post(`/tournaments/${live.event.parent ?? live.event.id}/remove-entrants`, {
        entrants: items.map(({ id }) => id),
      });
      fill(outcome, h('p', { class: 'notice' }, t('undone')));
      await live.refresh();
    }
    const added =
      items.length === 1
        ? t('addedOne', { name: items[0].name, where: live.nameOf(items[0].tournament) })
        : t('added', { count: formatNumber(items.length) });
    fill(
      outcome,
      h(
        'div',
        { class: `notice row between ${warnings.length ? 'warning' : ''}` },
        h(
          'span',
          {},
          items.length ? added : t('nobodyAdded'),
          warnings.length > 0 && ` ${t('enteredTwice')}`,
        ),
        h(
          'span',
          { class: 'row' },
          items.length > 0 &&
            live.stages.every(({ round }) => !round) &&
            button(t('undo'), undo, { class: 'small' }),
          h('a', { class: 'button small', href: live.path }, t('nextStep')),
        ),
      ),
      leftOut(entered),
    );
    return live.refresh();
  }

  const file = h('input', {
    type: 'file',
    required: true,
    accept: '.csv,.xlsx,.xls,.ods,.tsv,.txt',
  });
  const charset = select([
    ['', 'UTF-8'],
    ['windows-1252', t('windowsCharset')],
  ]);
  const charsetField = field(t('charset'), charset, t('charsetHint'));
  charsetField.hidden = true;
  async function upload() {
    const chosen = /** @type {File} */ (file.files?.[0]);
    // A browser refuses to read a file that was saved again after it was chosen.
    const bytes = await chosen
      .arrayBuffer()
      .catch(() => Promise.reject(new Error(t('chooseAgain'))));
    try {
      await enter(
        new Blob([bytes]),
        [chosen.name, chosen.lastModified, charset.value],
        charset.value ? { 'Content-Type': `text/csv; charset=${charset.value}` } : {},
      );
    } catch (error) {
      if (error instanceof Problem && error.code === 'invalid_text') charsetField.hidden = false;
      throw error;
    }
    file.value = charset.value = '';
    charsetField.hidden = true;
  }

  const one = entrantFields();
  /** @type {Promise<unknown>} */
  let additions = Promise.resolve();
  /** @param {{ name: string }} entrant */
  function queueEntrant(entrant) {
    additions = additions
      .then(() => enter([entrant], entrant))
      .catch((error) => {
        const again = button(common('tryAgain'), () => (failure.remove(), queueEntrant(entrant)), {
          class: 'small',
        });
        /** @type {HTMLElement} */
        const failure = toast(
          [t('notAdded', { name: entrant.name }), ' ', explain(error), ' ', again],
          { isError: true, isLasting: true },
        );
      });
  }
  /** Does not wait for the server, since the next name is already being typed. */
  function add() {
    queueEntrant(one.value());
    one.name.value = one.rating.value = '';
    one.name.focus();
  }

  const level = select(
    BOT_LEVELS.map((each) => [each, botLevelName(each)]),
    { 'aria-label': t('botLevel') },
  );
  const addBot = () =>
    once(level.value, (key) => api.post(`${live.path}/bots`, { level: level.value }, key)).then(
      () => live.refresh(),
    );

  return h(
    'div',
    { class: 'stack' },
    h(
      'div',
      { class: 'columns' },
      card(
        t('importRoster'),
        form(
          { class: 'stack' },
          upload,
          field(t('rosterFile'), file, t('rosterHint')),
          charsetField,
          h('p', {}, h('button', { class: 'primary' }, t('import'))),
        ),
      ),
      card(
        t('addOne'),
        form({ class: 'stack' }, add, one.element, h('p', {}, h('button', {}, t('add')))),
        live.event.play === 'online' &&
          h('div', { class: 'joined' }, level, button(t('addBot'), addBot)),
      ),
    ),
    outcome,
  );
}
