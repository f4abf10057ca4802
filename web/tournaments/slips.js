// Sign-in slips. The server shows a code only once, so making them is a step of its own.

import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { locale } from '../core/i18n.js';
import { button, check, confirm, empty, field, form } from '../ui/widgets.js';
import { paper } from './paper.js';
import { card, checkbox, person } from './parts.js';
import { t } from './strings.js';

/** @param {import('../core/types.js').Page} page */
export default async function slips(page) {
  const { live, header, printButton } = await paper(page, t('sheet.slips'));
  if (!live.isOrganiser) throw new Error(t('organisersOnly'));
  const only = page.query.get('entrant');
  const one = only && (await api.get(`${live.path}/entrants/${encodeURIComponent(only)}`));
  const address = h('input', { required: true, value: location.origin });
  const signOut = checkbox();
  const nothingNew = h('div', { class: 'slot', role: 'status' });

  /** @param {object} whose empty for those who have no slip */
  async function issue(whose) {
    /** @type {{ items: { entrant: string, code: string }[] }} */
    const { items } = await api.post(`${live.path}/links`, whose);
    if (!items.length) return fill(nothingNew, empty(t('noSlips')));
    const entrants = await live.entrants(items.map(({ entrant }) => entrant));
    const { compare } = new Intl.Collator(locale, { numeric: true });
    const rows = items.map(({ entrant, code }) => ({ entrant: entrants.get(entrant), code }));
    rows.sort(
      ({ entrant: a }, { entrant: b }) =>
        compare(a?.school ?? '', b?.school ?? '') || compare(a?.name ?? '', b?.name ?? ''),
    );
    const where = `${address.value.trim().replace(/\/+$/, '')}/sign-in`;
    return fill(
      page.root,
      header(printButton),
      h('p', { class: 'notice warning no-print' }, t('printSlipsNow')),
      h(
        'div',
        { class: 'slips' },
        rows.map(({ entrant, code }) =>
          h(
            'div',
            { class: 'slip' },
            h(
              'small',
              {},
              live.title,
              entrant && live.groups.length > 0 && ` · ${live.nameOf(entrant.tournament)}`,
            ),
            person(entrant),
            h('small', {}, t('slipInstruction', { address: where })),
            h('code', {}, code),
          ),
        ),
      ),
    );
  }

  async function replaceAll() {
    if (
      address.reportValidity() &&
      (await confirm(t('replaceAllQuestion'), t('replaceAll'), t('replacesAll')))
    )
      await issue({ all: true, sign_out: signOut.checked });
  }

  const signOutField = check(t('signOut'), signOut, t('signOutHint'));
  fill(
    page.root,
    header(),
    h(
      'div',
      { class: 'stack narrow' },
      form(
        { class: 'card stack' },
        () => issue(one ? { entrants: [one.id], sign_out: signOut.checked } : {}),
        h('p', {}, t('slipsIntro')),
        one
          ? h('p', { class: 'notice warning' }, t('replacesOne', { name: one.name }))
          : h('p', {}, t('onlyNewSlips')),
        field(t('serverAddress'), address, t('serverAddressHint')),
        one && signOutField,
        h('p', {}, h('button', { class: 'primary' }, t('makeSlips'))),
        nothingNew,
      ),
      !one &&
        card(
          t('lostSlips'),
          h('p', {}, t('replacesAll')),
          signOutField,
          h('p', {}, button(t('replaceAll'), replaceAll, { class: 'danger' })),
        ),
    ),
  );
}
