// Adding entrants: the state of the forms that do it, and their requests.

import { Problem, api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { focusOn } from '../../core/focus.js';
import { redraw } from '../../core/redraw.js';
import { cancelOr, openDialog } from '../../ui/dialogs.js';
import { BOT_LEVELS } from '../../ui/names.js';
import { toast } from '../../ui/notices.js';
import { explain } from '../../ui/problems.js';
import { t as common } from '../../ui/strings.js';
import { button } from '../../ui/widgets.js';
import { sendOnce } from '../once.js';
import { t } from '../strings.js';
import { detailsOf } from './details.js';

/** @import { Entrant, NewEntrant, NewEntrants } from '../../core/api-types.js' */
/** @import { LiveEvent } from '../event/live.js' */
/** @import { Details } from './details.js' */

/** A tournament or a championship. @typedef {Pick<LiveEvent, 'path' | 'refresh'>} Host */

/**
 * @template {Host} [Live=LiveEvent]
 * @typedef {object} Roster
 * @property {Live} live
 * @property {Details} typed The next entrant.
 * @property {string} botLevel
 * @property {string | null} charset Null until a file has been refused for its encoding.
 * @property {number} filesImported
 * @property {NewEntrants | 'nobodyAdded' | 'undone' | null} outcome Of the last request.
 * @property {Promise<unknown>} lastAddition
 * @property {ReturnType<typeof sendOnce>} once
 */

/** @template {Host} Live @param {Live} live @returns {Roster<Live>} */
export const newRoster = (live) => ({
  live,
  typed: detailsOf(),
  botLevel: BOT_LEVELS[0],
  charset: null,
  filesImported: 0,
  outcome: null,
  lastAddition: Promise.resolve(),
  once: sendOnce(),
});

/** Gives `skip`, `enter`, or nothing if the organiser cancels. @param {Problem} refusal */
async function askAboutRepeats(refusal) {
  let answer = '';
  /** @param {string} chosen */
  function choose(chosen) {
    answer = chosen;
    dialog.close();
  }
  /** @param {() => void} close */
  const content = (close) => [
    h('p', {}, explain(refusal)),
    cancelOr(close, [
      button(t('enterRepeats'), () => choose('enter')),
      button(t('skipRepeats'), () => choose('skip'), { class: 'primary' }),
    ]),
  ];
  const dialog = openDialog(t('repeatsQuestion'), content, { id: 'repeats', tabindex: -1 });
  // It can open in the middle of typing, and the next Enter must not press one of its buttons.
  await focusOn('repeats');
  await dialog.closed;
  return answer;
}

/**
 * @param {Roster<Host>} roster @param {Blob | NewEntrant[]} body
 * @param {unknown} identity equal for requests that are the same
 * @param {Record<string, string>} [headers]
 */
async function enter(roster, body, identity, headers) {
  const { live, once } = roster;
  const send = (query = '') =>
    once(identity, (key) =>
      api.post(`${live.path}/entrants${query}`, body, { ...key, ...headers }),
    );
  roster.outcome = null;
  redraw();
  roster.outcome = await send().catch(async (error) => {
    if (!(error instanceof Problem && error.code === 'already_entered')) throw error;
    const repeats = await askAboutRepeats(error);
    return repeats ? send(`?repeats=${repeats}`) : 'nobodyAdded';
  });
  redraw();
}

/** @param {Roster<Host>} roster */
async function showAdded({ outcome, live }) {
  if (outcome !== 'nobodyAdded') await live.refresh();
}

/** @param {Roster<Host>} roster @param {File} file */
export async function importFile(roster, file) {
  const { charset } = roster;
  // A browser refuses to read a file that was saved again after it was chosen.
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error(t('chooseAgain'))));
  const headers = charset ? { 'Content-Type': `text/csv; charset=${charset}` } : undefined;
  try {
    await enter(roster, new Blob([bytes]), [file.name, file.lastModified, charset], headers);
  } catch (error) {
    if (error instanceof Problem && error.code === 'invalid_text') roster.charset ??= '';
    throw error;
  }
  // Before the list is read again, since the next file may be chosen meanwhile.
  roster.charset = null;
  roster.filesImported += 1;
  redraw();
  await showAdded(roster);
}

/**
 * Returns at once, since the next name is already being typed. Names are sent in their order.
 * @param {Roster<Host>} roster @param {NewEntrant} entrant
 */
export function queueEntrant(roster, entrant) {
  /** @param {unknown} error */
  function offerRetry(error) {
    const text = `${t('notAdded', { name: entrant.name })} ${explain(error)} `;
    const again = button(common('tryAgain'), retry, { class: 'small' });
    const dismiss = toast([text, again], { isError: true, isLasting: true });
    function retry() {
      dismiss();
      queueEntrant(roster, entrant);
    }
  }
  roster.lastAddition = roster.lastAddition
    .then(() => enter(roster, [entrant], entrant))
    .then(() => showAdded(roster))
    .catch(offerRetry);
}

/** @param {Roster} roster */
export async function addBot({ live, botLevel: level, once }) {
  await once(level, (key) => api.post(`${live.path}/bots`, { level }, key));
  await live.refresh();
}

/**
 * From the whole event, even on the page of one of its groups.
 * @param {LiveEvent} live @param {Entrant[]} entrants
 */
export const removeEntrants = ({ event }, entrants) =>
  api.post(`/tournaments/${event.parent ?? event.id}/remove-entrants`, {
    entrants: entrants.map(({ id }) => id),
  });
