// Where someone lands who signs in with no page in mind.

import { isPupil } from '../core/account.js';
import { firstItems } from '../core/api.js';

/** @import { Tournament } from '../core/api-types.js' */

const MOST_EVENTS = 20;

/** A pupil's slip is for an event: her newest that is not over, or else her newest. */
async function pupilsEvent() {
  if (!(await isPupil())) return undefined;
  /** @type {Tournament[]} */
  const events = await firstItems('/players/me/tournaments', MOST_EVENTS);
  return events.find(({ status }) => status !== 'finished') ?? events[0];
}

export async function landingAddress() {
  // The sign-in has succeeded, whatever becomes of this.
  const event = await pupilsEvent().catch(() => undefined);
  return event ? `/tournaments/${event.id}` : '/';
}
