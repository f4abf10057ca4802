// What can still be changed about a tournament, and who helps to run it.

import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { playerLink } from '../ui/names.js';
import { toast } from '../ui/notices.js';
import { button, check, field, form } from '../ui/widgets.js';
import { frame } from './frame.js';
import { card, checkbox, numberInput, update } from './parts.js';
import { promote } from './promotion.js';
import { finish } from './steps.js';
import { t } from './strings.js';

/** @import { LiveEvent } from './live.js' */

const MINUTE = 60_000;
const MOST_MINUTES = 30 * 24 * 60;

/** Durations are shown in minutes. @param {string} key */
const unitOf = (key) => (key.endsWith('_ms') ? MINUTE : 1);

/** @param {string} key @param {HTMLInputElement} input */
const readField = (key, input) =>
  input.type === 'checkbox'
    ? input.checked
    : input.type === 'number'
      ? Math.round(input.valueAsNumber * unitOf(key))
      : input.value;

/** @param {string} key @param {HTMLInputElement} input @param {unknown} value */
function writeField(key, input, value) {
  if (typeof value === 'boolean') input.checked = value;
  else input.value = String(typeof value === 'number' ? value / unitOf(key) : value);
}

/** Saves only the fields that were edited here. The others follow what colleagues save. @param {LiveEvent} live */
async function options(live) {
  const { event } = live;
  const isOnline = event.play === 'online';
  const inputs = {
    name: h('input', { required: true, maxlength: 120 }),
    sign_up: checkbox(),
    auto_advance: checkbox(),
    break_ms: numberInput('', 0, MOST_MINUTES, { step: 'any' }),
    no_show_ms: numberInput('', 1000 / MINUTE, MOST_MINUTES, { step: 'any' }),
    replays: numberInput('', 0, 10),
  };
  const fields = /** @type {[keyof typeof inputs, HTMLInputElement][]} */ (Object.entries(inputs));
  /** What each field held when it last agreed with the server. @type {Record<string, unknown>} */
  const agreed = {};
  /** @param {[string, HTMLInputElement]} field */
  const isEdited = ([key, input]) => key in agreed && readField(key, input) !== agreed[key];
  await live.show(() => {
    for (const [key, input] of fields.filter((each) => !isEdited(each))) {
      if (agreed[key] !== live.event[key]) writeField(key, input, live.event[key]);
      agreed[key] = readField(key, input);
    }
  });
  async function save() {
    const edits = Object.fromEntries(
      fields.filter(isEdited).map(([key, input]) => [key, readField(key, input)]),
    );
    await api.patch(live.path, edits);
    Object.assign(agreed, edits);
    await live.refresh();
    toast(t('saved'));
  }
  return card(
    t('tab.settings'),
    form(
      { class: 'stack' },
      save,
      field(t('eventName'), inputs.name),
      !event.parent && check(t('signUp'), inputs.sign_up),
      check(t('autoAdvance'), inputs.auto_advance, t('autoAdvanceHint')),
      field(t('pause'), inputs.break_ms),
      isOnline && field(t('noShow'), inputs.no_show_ms, t('noShowHint')),
      isOnline &&
        [event, live.final].some((it) => it?.format === 'knockout') &&
        field(t('replays'), inputs.replays, t('replaysHint')),
      h('p', {}, h('button', { class: 'primary' }, t('save'))),
    ),
  );
}

/** @param {LiveEvent} live */
async function helpers(live) {
  const isOwner = live.event.organiser === me()?.id;
  const list = h('ul', { class: 'list' });
  const link = h('input', { required: true, autocomplete: 'off' });
  /** The list is sent whole, so it is read afresh: this page's may be out of date. @param {(ids: string[]) => string[]} change */
  async function saveList(change) {
    await api.patch(live.path, { co_organisers: change((await api.get(live.path)).co_organisers) });
    await live.refresh();
  }
  /** One at a time, or the second of two quick changes would undo the first. @param {(ids: string[]) => string[]} change */
  const save = (change) => (saving = saving.catch(() => {}).then(() => saveList(change)));
  let saving = Promise.resolve();
  async function add() {
    const id = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/i.exec(link.value)?.[0];
    if (!id) throw new Error(t('notAProfile'));
    await save((ids) => [...ids, id]);
    link.value = '';
  }
  /** @type {Map<string, import('../core/types.js').Player>} */
  const players = new Map();
  await live.show(async () => {
    const ids = [live.event.organiser, ...live.event.co_organisers];
    await Promise.all(
      ids
        .filter((id) => !players.has(id))
        .map(async (id) => players.set(id, await api.get(`/players/${id}`))),
    );
    update(list, ids, () =>
      ids
        .flatMap((id) => players.get(id) ?? [])
        .map((player, index) =>
          h(
            'li',
            {},
            playerLink(player),
            isOwner &&
              index > 0 &&
              button(t('remove'), () => save((now) => now.filter((id) => id !== player.id)), {
                class: 'small',
                'aria-label': `${t('remove')}: ${player.name}`,
              }),
          ),
        ),
    );
  });
  return card(
    t('organisers'),
    h('p', { class: 'muted' }, t('organisersHint')),
    list,
    isOwner &&
      form(
        { class: 'stack' },
        add,
        field(t('profileLink'), link, t('profileLinkHint')),
        h('p', {}, h('button', {}, t('addOrganiser'))),
      ),
  );
}

/** @param {import('../core/types.js').Page} page */
export default async function settings(page) {
  const { live, body } = await frame(page, 'settings');
  if (!live.isOrganiser) throw new Error(t('organisersOnly'));
  const early = h('div', { class: 'slot' });
  await live.show(() => {
    const { status, final, groups } = live.event;
    update(
      early,
      [status, final],
      () =>
        status !== 'finished' &&
        card(
          t('outOfTime'),
          h('p', { class: 'muted' }, t('outOfTimeHint')),
          h(
            'div',
            { class: 'row' },
            groups.length > 0 && !final && button(t('setUpFinal'), () => promote(live)),
            button(t('finishEarly'), () => finish(live, true), { class: 'danger' }),
          ),
        ),
    );
  });
  fill(
    body,
    h(
      'div',
      { class: 'columns' },
      h('div', { class: 'stack' }, await options(live), early),
      await helpers(live),
    ),
  );
}
