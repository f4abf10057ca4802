// An organiser invites existing players, and sees what each has answered.

import { Problem, api, everyItem } from '../../core/api.js';
import { classes, h, stateful } from '../../core/dom.js';
import { bind, field, textArea } from '../../ui/fields.js';
import { personName } from '../../ui/names.js';
import { explain } from '../../ui/problems.js';
import { button, form } from '../../ui/widgets.js';
import { playerIdsIn } from '../player-ids.js';
import { t } from '../strings.js';
import { card } from '../widgets.js';

/** @import { Invitee } from '../../core/api-types.js' */
/** @import { LiveEvent } from '../event/live.js' */

const TONES = { waiting: '', accepted: 'good', declined: 'warning' };

/** Only the event as a whole has invitations. @param {LiveEvent} live */
export const mayInvite = (live) => live.isOrganiser && !live.parent;

/** @param {LiveEvent} live @returns {Promise<Invitee[]>} */
export const readInvitees = async (live) =>
  mayInvite(live) ? everyItem(`${live.path}/invitations`) : [];

/** A line with no id is a mistake, or its player would silently be left out. @param {string[]} lines */
function playersIn(lines) {
  const bad = lines.findIndex((line) => line && !playerIdsIn(line).length);
  if (bad >= 0) throw new Error(t('noIdIn', { n: bad + 1, line: lines[bad] }));
  return lines.flatMap(playerIdsIn);
}

/** One player's refusal stops a whole class's list, so it must say whose. @param {unknown} error @param {string[]} lines */
function withItsLine(error, lines) {
  const id = error instanceof Problem && error.params.id;
  const index = id ? lines.findIndex((line) => line.toLowerCase().includes(id)) : -1;
  if (index < 0) return error;
  return new Error(t('refusedLine', { n: index + 1, line: lines[index], why: explain(error) }));
}

export const inviteCard = stateful(() => {
  const state = { typed: '' };
  /** @param {LiveEvent} live */
  async function invite(live) {
    const sent = state.typed;
    const lines = sent.split('\n').map((line) => line.trim());
    await api
      .post(`${live.path}/invitations`, { players: playersIn(lines) })
      .catch((error) => Promise.reject(withItsLine(error, lines)));
    if (state.typed === sent) state.typed = '';
    await live.refresh();
  }
  /** @param {{ live: LiveEvent }} props */
  return ({ live }) => {
    const ids = textArea(bind(state, 'typed'), { rows: 3, required: true, spellcheck: 'false' });
    return card(
      t('invitePlayers'),
      h('p', { class: 'muted' }, t('inviteLead')),
      form(
        { class: 'stack' },
        () => invite(live),
        field(t('invitees'), ids, t('inviteesHint')),
        h('p', {}, h('button', {}, t('invite'))),
      ),
    );
  };
});

/** @param {LiveEvent} live @param {Invitee} invitee */
function inviteeRow(live, { id, status, name }) {
  async function takeBack() {
    await api.delete(`${live.path}/invitations/${id}`);
    await live.refresh();
  }
  const label = t('takeInvitationBack');
  return h(
    'li',
    { key: id },
    h('bdi', {}, personName(name)),
    h(
      'span',
      { class: 'row end' },
      h('span', { class: classes('badge', TONES[status]) }, t(`invitation.${status}`)),
      status !== 'accepted' &&
        button(label, takeBack, { class: 'small', 'aria-label': `${label}: ${personName(name)}` }),
    ),
  );
}

/** @param {LiveEvent} live @param {Invitee[]} invitees */
export const inviteesCard = (live, invitees) =>
  invitees.length > 0 &&
  card(
    t('invitations'),
    h(
      'ul',
      { class: 'list' },
      invitees.map((invitee) => inviteeRow(live, invitee)),
    ),
  );
