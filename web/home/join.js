// Joining a match by its code, which a link has after its `#`.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { navigate } from '../core/router.js';
import { bind, field, textInput } from '../ui/fields.js';
import { requirePlayer } from '../ui/sign-up.js';
import { form } from '../ui/widgets.js';
import { t } from './strings.js';

/** @param {{ code: string }} state @param {string} [id] */
export const joinCodeInput = (state, id) =>
  textInput(bind(state, 'code'), {
    id,
    required: true,
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
  });

/** @param {{ code: string }} typed @param {{ replace?: boolean }} [options] */
export async function joinByCode({ code }, options) {
  const match = await api.post('/join', { code });
  await navigate(`/matches/${match.id}`, options);
}

/** It waits for a press, since joining can start a clock. @param {{ code: string }} state */
const view = (state) =>
  h(
    'div',
    { class: 'narrow stack', style: { 'max-width': '28rem' } },
    h('h1', {}, t('joinMatch')),
    form(
      { class: 'card stack' },
      async () => (await requirePlayer()) && joinByCode(state, { replace: true }),
      field(t('matchCode'), joinCodeInput(state)),
      h('button', { class: 'primary' }, t('joinTheMatch')),
    ),
  );

export default function join() {
  const state = { code: location.hash.slice(1) };
  return { title: () => t('joinMatch'), view: () => view(state) };
}
