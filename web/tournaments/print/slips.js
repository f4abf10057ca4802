// Sign-in slips. The server shows a code only once, so making them is a step of its own.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { locale } from '../../core/i18n.js';
import { confirm } from '../../ui/dialogs.js';
import { bind, check, field, textInput } from '../../ui/fields.js';
import { explain } from '../../ui/problems.js';
import { drawQrCodes } from '../../ui/qr-code.js';
import { t as common } from '../../ui/strings.js';
import { button, empty, form } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { card, person } from '../widgets.js';
import { dotted } from '../words.js';
import { followForPaper, paperHeader, printButton } from './paper.js';

/** @import { Entrant, NewLinks, SignInLink } from '../../core/api-types.js' */
/** @import { ElementNode } from '../../core/dom-types.js' */
/** @import { LiveEvent } from '../event/live.js' */

/**
 * @typedef {object} State
 * @property {LiveEvent} live
 * @property {Entrant | null} only The one entrant who needs a new slip, if it is not for everyone.
 * @property {string} address Of the server, as the pupils will type it.
 * @property {boolean} signsOut
 * @property {SignInLink[] | null} slips Null until they have been asked for.
 * @property {ElementNode[]} qrCodes One for each slip, once they have been drawn.
 * @property {string} qrFailure
 */

const ADDRESS_ID = 'server-address';

/** @param {State} state */
const siteOf = ({ address }) => address.trim().replace(/\/+$/, '');

/**
 * A failure must not cost the slips, whose codes cannot be shown again.
 * @param {State} state @param {SignInLink[]} slips
 */
async function addQrCodes(state, slips) {
  // A camera opens an address only if it has a scheme.
  const site = siteOf(state).replace(/^(?!https?:\/\/)/i, `${location.protocol}//`);
  try {
    state.qrCodes = await drawQrCodes(slips.map(({ link }) => site + link));
    state.qrFailure = '';
  } catch (error) {
    state.qrFailure = explain(error);
  }
}

/** @param {State} state @param {NewLinks} whose empty for those who have no slip */
async function makeSlips(state, whose) {
  const { live } = state;
  /** @type {SignInLink[]} */
  const slips = (await api.post(`${live.path}/links`, whose)).items;
  await live.entrants.learn(slips.map(({ entrant }) => entrant));
  const { compare } = new Intl.Collator(locale, { numeric: true });
  /** @param {SignInLink} slip */
  const schoolOf = ({ entrant }) => live.entrants.get(entrant)?.school ?? '';
  slips.sort((a, b) => compare(schoolOf(a), schoolOf(b)) || compare(a.name, b.name));
  await addQrCodes(state, slips);
  state.slips = slips;
}

/** @param {State} state */
async function replaceAll(state) {
  const address = /** @type {HTMLInputElement} */ (document.getElementById(ADDRESS_ID));
  if (!address.reportValidity()) return;
  if (!(await confirm(t('replaceAllQuestion'), t('replaceAll'), t('replacesAll')))) return;
  await makeSlips(state, { all: true, sign_out: state.signsOut });
}

/** @param {State} state */
function forms(state) {
  const { only, slips } = state;
  const make = () =>
    makeSlips(state, only ? { entrants: [only.id], sign_out: state.signsOut } : {});
  const address = textInput(bind(state, 'address'), { id: ADDRESS_ID, required: true });
  const signOut = check(t('signOut'), bind(state, 'signsOut'), t('signOutHint'));
  return h(
    'div',
    { class: 'stack narrow' },
    form(
      { class: 'card stack' },
      make,
      h('p', {}, t('slipsIntro')),
      only
        ? h('p', { class: 'notice warning' }, t('replacesOne', { name: only.name }))
        : h('p', {}, t('onlyNewSlips')),
      field(t('serverAddress'), address, t('serverAddressHint')),
      only && signOut,
      h('p', {}, h('button', { class: 'primary' }, t('makeSlips'))),
      h('div', { class: 'slot', role: 'status' }, slips && empty(t('noSlips'))),
    ),
    !only &&
      card(
        t('lostSlips'),
        h('p', {}, t('replacesAll')),
        signOut,
        h(
          'p',
          {},
          button(t('replaceAll'), () => replaceAll(state), { class: 'danger' }),
        ),
      ),
  );
}

/** @param {State} state @param {SignInLink} slip @param {ElementNode} [qrCode] */
function slipView(state, slip, qrCode) {
  const { live } = state;
  const entrant = live.entrants.get(slip.entrant);
  const group = entrant && live.groups.length > 0 && live.nameOf(entrant.tournament);
  return h(
    'div',
    { class: 'slip' },
    h(
      'div',
      { class: 'holder' },
      h(
        'div',
        { class: 'stack tight' },
        h('small', {}, dotted(live.title, group)),
        person(entrant),
      ),
      qrCode,
    ),
    h(
      'small',
      {},
      t(qrCode ? 'slipInstructionQr' : 'slipInstruction', { address: `${siteOf(state)}/sign-in` }),
    ),
    h('code', {}, slip.code),
  );
}

/** @param {State} state */
function view(state) {
  const { live, slips } = state;
  if (!slips?.length) return [paperHeader(live, t('sheet.slips')), forms(state)];
  return [
    paperHeader(live, t('sheet.slips'), printButton()),
    h('p', { class: 'notice warning no-print' }, t('printSlipsNow')),
    state.qrFailure &&
      h(
        'p',
        { class: 'notice error no-print' },
        `${t('noQrCodes')} ${state.qrFailure} `,
        button(common('tryAgain'), () => addQrCodes(state, slips), { class: 'small' }),
      ),
    h(
      'div',
      { class: 'slips' },
      slips.map((slip, index) => slipView(state, slip, state.qrCodes[index])),
    ),
  ];
}

/** @param {import('../../core/types.js').Page} page */
export default async function slips(page) {
  const live = await followForPaper(page);
  if (!live.isOrganiser) throw new Error(t('organisersOnly'));
  const id = page.query.get('entrant');
  const only = id ? await api.get(`${live.path}/entrants/${encodeURIComponent(id)}`) : null;
  /** @type {State} */
  const state = {
    live,
    only,
    address: location.origin,
    signsOut: false,
    slips: null,
    qrCodes: [],
    qrFailure: '',
  };
  return { title: () => `${t('sheet.slips')} · ${live.title}`, view: () => view(state) };
}
