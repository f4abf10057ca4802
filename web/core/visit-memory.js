// Lets a form be found as it was left, after Back, Forward or a reload. A new visit starts afresh.

import { newKey } from './api.js';
import { me } from './identity.js';
import { tabStorage } from './tab-storage.js';

/** Tells this entry of the browser's history from any other with the same address. */
function historyEntry() {
  if (!history.state?.entry) history.replaceState({ entry: newKey() }, '');
  return history.state.entry;
}

/** @param {string} name of a part of the page */
export function visitMemory(name) {
  const [entry, slot] = [historyEntry(), `visit.${location.pathname}.${name}`];
  const kept = tabStorage(slot).read();
  return {
    /** What was last kept in this visit. @type {any} */
    recalled: kept?.entry === entry ? kept.value : undefined,
    /** An effect, for the element that shows the value. @param {unknown} value */
    keeping: (value) => ({
      // A visitor may sign up on the way out, and what is kept is each player's own.
      when: JSON.stringify([me()?.id, value]),
      run: () => tabStorage(slot).write({ entry, value }),
    }),
  };
}
