// The tournaments that wait for the player's answer, as their own feed tells on any page.

import { h } from '../core/dom.js';
import { onLeaving } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { onNavigation } from '../core/router.js';
import { onConnection } from '../core/socket.js';
import { playerName } from './names.js';
import { toast } from './notices.js';
import { t } from './strings.js';

/** @import { Invitation } from '../core/api-types.js' */

/** By the tournament's id. @type {Map<string, Invitation>} */
const waiting = new Map();
/** How to dismiss each one's toast. It stays here, so that each is shown once. @type {Map<string, () => void>} */
const offered = new Map();

export const waitingInvitations = () => [...waiting.values()];

/** @param {string} tournament */
export const invitationTo = (tournament) => waiting.get(tournament);

/** @param {string} tournament */
export const answerPage = (tournament) => `/tournaments/${tournament}/join`;

/** @param {Invitation} invitation */
export const invitationText = ({ by, name }) => t('invited', { name: playerName(by), event: name });

/** @param {Invitation} invitation */
function offer(invitation) {
  const href = answerPage(invitation.tournament);
  if (offered.has(invitation.tournament) || location.pathname === href) return;
  const content = [invitationText(invitation), ' ', h('a', { href }, t('open'))];
  offered.set(invitation.tournament, toast(content, { isLasting: true }));
}

/** @param {{ type: string, invitation: Invitation, tournament: string }} notice */
export function noteInvitations({ type, invitation, tournament }) {
  if (type === 'invited') {
    waiting.set(invitation.tournament, invitation);
    offer(invitation);
  } else if (type === 'invitation_closed') {
    waiting.delete(tournament);
    offered.get(tournament)?.();
    offered.delete(tournament);
  } else return;
  redraw();
}

onNavigation(() =>
  offered.forEach((dismiss, id) => location.pathname === answerPage(id) && dismiss()),
);
// A new subscription begins with those that still wait.
onConnection((isConnected) => isConnected && waiting.clear());
onLeaving(() => [waiting, offered].forEach((each) => each.clear()));
