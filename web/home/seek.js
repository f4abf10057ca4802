// Quick pairing. The seek is made on the socket, so it ends if the tab is closed.

import { Problem, api } from '../core/api.js';
import { h } from '../core/dom.js';
import { navigate } from '../core/router.js';
import { command, onConnection, subscribe } from '../core/socket.js';
import { every } from '../core/timers.js';
import { openDialog } from '../ui/dialogs.js';
import { report } from '../ui/notices.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';

const CHECK_MS = 5000;

/** @param {object} wanted @param {boolean} [isPupil] */
export function seekOpponent(wanted, isPupil) {
  const search = new AbortController();
  const { signal } = search;
  const dialog = openDialog(t('seeking'), (close) => [
    h('p', {}, t('seekingDetail')),
    isPupil && h('p', {}, t('seekingClassmates')),
    h('progress', { 'aria-label': t('seeking') }),
    button(t('stopSeeking'), close),
  ]);
  /** @type {string | undefined} */
  let seek;
  let isPaired = false;
  /** One step at a time, so that each knows the current seek. @type {Promise<unknown>} */
  let steps = Promise.resolve();

  /** @param {() => unknown} step */
  function next(step) {
    steps = steps
      .then(() => isPaired || step())
      .catch((error) => {
        // The seek is made again on reconnecting, or at the next check.
        if (error instanceof Problem && (error.isPassing || error.code === 'unknown_seek')) return;
        report(error);
        dialog.close();
      });
  }
  /** Asks the seek for its match, since the feed also names matches that were already running. */
  async function check() {
    const match = seek && (await api.get(`/seeks/${seek}`)).match;
    isPaired = Boolean(match);
    if (match) navigate(`/matches/${match}`);
  }
  async function place() {
    if (signal.aborted) return;
    seek = (await command({ type: 'seek', ...wanted })).seek;
    await check();
  }
  const checkOrPlace = () =>
    check().catch((error) => (error.code === 'unknown_seek' ? place() : Promise.reject(error)));
  const withdraw = () => seek && command({ type: 'withdraw_seek', seek }).catch(check);

  next(place);
  subscribe({ feed: 'me' }, ({ type }) => type === 'match_started' && next(check), signal);
  // The old socket's seek is gone, or will be when the server misses that socket.
  onConnection((isConnected) => isConnected && [withdraw, place].forEach(next), signal);
  // The same player's search in another tab is the same seek, and may have been stopped.
  every(CHECK_MS, () => next(checkOrPlace), signal);
  dialog.closed.then(() => {
    search.abort();
    next(withdraw);
  });
}
