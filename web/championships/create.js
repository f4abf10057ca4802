// The form for a new championship.

import { isPupil } from '../core/account.js';
import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { navigate } from '../core/router.js';
import { visitMemory } from '../core/visit-memory.js';
import { formatDraft, formatFields, formatRequest } from '../tournaments/format-fields.js';
import { requireOrganiser } from '../tournaments/new-organiser.js';
import { sendOnce } from '../tournaments/once.js';
import { card } from '../tournaments/widgets.js';
import { bind } from '../ui/fields.js';
import { form } from '../ui/widgets.js';
import { championshipFields } from './fields.js';
import { t } from './strings.js';

/**
 * @typedef {object} State
 * @property {ReturnType<typeof newChoices>} choices
 * @property {ReturnType<typeof visitMemory>} memory
 * @property {ReturnType<typeof sendOnce>} once
 */

const PAIRS = { tableSize: 2 };

const newChoices = () => ({
  name: '',
  schoolLimit: /** @type {number | null} */ (null),
  format: formatDraft('swiss'),
});

/** @param {State} state */
async function submit({ choices: { name, schoolLimit, format }, once }) {
  const body = { name, school_limit: schoolLimit, ...formatRequest(format, PAIRS) };
  if (!(await requireOrganiser(t('recoveryFirst')))) return;
  const { id } = await once(body, (key) => api.post('/championships', body, key));
  await navigate(`/championships/${id}/entrants`);
}

/** @param {State} state */
function view(state) {
  const { choices, memory } = state;
  return form(
    { class: 'narrow stack', effect: memory.keeping(choices) },
    () => submit(state),
    h('h1', {}, t('newChampionship')),
    h('p', { class: 'muted' }, t('championshipPitch')),
    card(t('theEvent'), championshipFields(bind(choices, 'name'), bind(choices, 'schoolLimit'))),
    card(
      t('formatOfEach'),
      formatFields(choices.format, PAIRS),
      h('p', { class: 'notice' }, t('groupsLater')),
    ),
    h(
      'div',
      { class: 'row between' },
      h('small', {}, t('fixedLater')),
      h('button', { class: 'primary' }, t('create')),
    ),
  );
}

export default async function create() {
  if (await isPupil()) throw new Error(t('notForPupils'));
  const memory = visitMemory('choices');
  /** @type {State} */
  const state = { choices: memory.recalled ?? newChoices(), memory, once: sendOnce() };
  return { title: () => t('newChampionship'), view: () => view(state) };
}
