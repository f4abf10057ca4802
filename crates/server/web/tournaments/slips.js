// Sign-in slips. The server shows a code only once, so making them is a step of its own.

import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { locale } from '../core/i18n.js';
import { check, empty, field, form } from '../ui/widgets.js';
import { paper } from './paper.js';
import { checkbox, person } from './parts.js';
import { t } from './strings.js';

/** @param {import('../core/types.js').Page} page */
export default async function slips(page) {
  const { live, header, printButton } = await paper(page, t('sheet.slips'));
  if (!live.isOrganiser) throw new Error(t('organisersOnly'));
  const only = page.query.get('entrant');
  const one = only && (await api.get(`${live.path}/entrants/${encodeURIComponent(only)}`));
  const address = h('input', { required: true, value: location.origin });
  const signOut = checkbox();

  async function issue() {
    /** @type {{ items: { entrant: string, code: string }[] }} */
    const { items } = await api.post(`${live.path}/links`, { entrants: only ? [only] : undefined, sign_out: signOut.checked });
    const entrants = await live.entrants(items.map(({ entrant }) => entrant));
    const { compare } = new Intl.Collator(locale, { numeric: true });
    const rows = items.map(({ entrant, code }) => ({ entrant: entrants.get(entrant), code }));
    rows.sort(({ entrant: a }, { entrant: b }) => compare(a?.school ?? '', b?.school ?? '') || compare(a?.name ?? '', b?.name ?? ''));
    const where = `${address.value.trim().replace(/\/+$/, '')}/sign-in`;
    if (!rows.length) return fill(page.root, header(), empty(t('noSlips')));
    fill(page.root, header(printButton),
      h('p', { class: 'notice warning no-print' }, t('printSlipsNow')),
      h('div', { class: 'slips' }, rows.map(({ entrant, code }) =>
        h('div', { class: 'slip' },
          h('small', {}, live.title, entrant && live.groups.length > 0 && ` · ${live.nameOf(entrant.tournament)}`),
          person(entrant),
          h('small', {}, t('slipInstruction', { address: where })),
          h('code', {}, code)))));
  }

  fill(page.root, header(),
    form({ class: 'card stack narrow' }, issue,
      h('p', {}, t('slipsIntro')),
      h('p', { class: 'notice warning' }, one ? t('replacesOne', { name: one.name }) : t('replacesAll')),
      field(t('serverAddress'), address, t('serverAddressHint')),
      check(t('signOut'), signOut, t('signOutHint')),
      h('p', {}, h('button', { class: 'primary' }, t('makeSlips')))));
}
