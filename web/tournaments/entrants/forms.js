// The forms that add entrants: from a spreadsheet, one at a time, or by invitation.

import { h } from '../../core/dom.js';
import { focusOn } from '../../core/focus.js';
import { bind, select } from '../../ui/fields.js';
import { BOT_LEVELS, botLevelName } from '../../ui/names.js';
import { button, form } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { card } from '../widgets.js';
import { detailsFields, detailsOf, detailsRequest } from './details.js';
import { fileForm } from './file-form.js';
import { inviteCard, mayInvite } from './invitations.js';
import { outcomeNotices } from './outcome.js';
import { addBot, queueEntrant } from './roster.js';

/** @import { Roster } from './roster.js' */

const NAME_ID = 'entrant-name';

/** @param {Roster} roster */
function entrantForm(roster) {
  function add() {
    queueEntrant(roster, detailsRequest(roster.typed));
    // The next one is likely to be from the same school.
    roster.typed = { ...detailsOf(), school: roster.typed.school };
    focusOn(NAME_ID);
  }
  return form(
    { class: 'stack' },
    add,
    detailsFields(roster.typed, NAME_ID),
    h('p', {}, h('button', {}, t('add'))),
  );
}

/** @param {Roster} roster */
const botPicker = (roster) =>
  h(
    'div',
    { class: 'joined' },
    select(
      BOT_LEVELS.map((level) => [level, botLevelName(level)]),
      bind(roster, 'botLevel'),
      { 'aria-label': t('botLevel') },
    ),
    button(t('addBot'), () => addBot(roster)),
  );

/** @param {Roster} roster */
export const rosterForms = (roster) =>
  h(
    'div',
    { class: 'stack' },
    h(
      'div',
      { class: 'columns' },
      card(t('importRoster'), fileForm(roster)),
      card(
        t('addOne'),
        entrantForm(roster),
        roster.live.event.play === 'online' && botPicker(roster),
      ),
      mayInvite(roster.live) && inviteCard({ live: roster.live }),
    ),
    h('div', { class: 'slot stack tight', role: 'status' }, outcomeNotices(roster)),
  );
