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

/** @param {LiveEvent} live */
function options(live) {
  const { event } = live;
  const isOnline = event.play === 'online';
  const name = h('input', { required: true, maxlength: 120, value: event.name });
  const [signUp, advances] = [checkbox(event.sign_up), checkbox(event.auto_advance)];
  const pause = numberInput(event.break_ms / MINUTE, 0, MOST_MINUTES, { step: 'any' });
  const noShow = numberInput(event.no_show_ms / MINUTE, 1000 / MINUTE, MOST_MINUTES, { step: 'any' });
  const replays = numberInput(event.replays, 0, 10);
  async function save() {
    await api.patch(live.path, {
      name: name.value,
      sign_up: signUp.checked,
      auto_advance: advances.checked,
      break_ms: Math.round(pause.valueAsNumber * MINUTE),
      no_show_ms: Math.round(noShow.valueAsNumber * MINUTE),
      replays: replays.valueAsNumber,
    });
    await live.refresh();
    toast(t('saved'));
  }
  return card(t('tab.settings'),
    form({ class: 'stack' }, save,
      field(t('eventName'), name),
      !event.parent && check(t('signUp'), signUp),
      check(t('autoAdvance'), advances, t('autoAdvanceHint')),
      h('div', { class: 'fields' }, field(t('pause'), pause), isOnline && field(t('noShow'), noShow), isOnline && event.format === 'knockout' && field(t('replays'), replays)),
      h('p', {}, h('button', { class: 'primary' }, t('save')))));
}

/** @param {LiveEvent} live */
async function helpers(live) {
  const isOwner = live.event.organiser === me()?.id;
  const list = h('ul', { class: 'list' });
  const link = h('input', { required: true, autocomplete: 'off' });
  /** @param {string[]} co_organisers */
  const save = (co_organisers) => api.patch(live.path, { co_organisers }).then(() => live.refresh());
  async function add() {
    const id = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/i.exec(link.value)?.[0];
    if (!id) throw new Error(t('notAProfile'));
    await save([...live.event.co_organisers, id]);
    link.value = '';
  }
  /** @type {Map<string, import('../core/types.js').Player>} */
  const players = new Map();
  await live.show(async () => {
    const ids = [live.event.organiser, ...live.event.co_organisers];
    await Promise.all(ids.filter((id) => !players.has(id)).map(async (id) => players.set(id, await api.get(`/players/${id}`))));
    update(list, ids, () => ids.flatMap((id) => players.get(id) ?? []).map((player, index) =>
      h('li', {}, playerLink(player),
        isOwner && index > 0 && button(t('remove'), () => save(ids.filter((id) => id !== player.id)), { class: 'small', 'aria-label': `${t('remove')}: ${player.name}` }))));
  });
  return card(t('organisers'), h('p', { class: 'muted' }, t('organisersHint')), list,
    isOwner && form({ class: 'stack' }, add, field(t('profileLink'), link, t('profileLinkHint')), h('p', {}, h('button', {}, t('addOrganiser')))));
}

/** @param {import('../core/types.js').Page} page */
export default async function settings(page) {
  const { live, body } = await frame(page, 'settings');
  if (!live.isOrganiser) throw new Error(t('organisersOnly'));
  const early = h('div', { class: 'slot' });
  await live.show(() => {
    const { status, final, groups } = live.event;
    update(early, [status, final], () => status !== 'finished' &&
      card(t('outOfTime'), h('p', { class: 'muted' }, t('outOfTimeHint')),
        h('div', { class: 'row' },
          groups.length > 0 && !final && button(t('setUpFinal'), () => promote(live)),
          button(t('finishEarly'), () => finish(live, true), { class: 'danger' }))));
  });
  fill(body, h('div', { class: 'columns' }, h('div', { class: 'stack' }, options(live), early), await helpers(live)));
}
