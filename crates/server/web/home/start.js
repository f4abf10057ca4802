// The ways into a match.

import { Problem, api } from '../core/api.js';
import { h } from '../core/dom.js';
import { navigate } from '../core/router.js';
import { command, onConnection, subscribe } from '../core/socket.js';
import { report, toast } from '../ui/notices.js';
import { explain } from '../ui/problems.js';
import { button, dialog } from '../ui/widgets.js';
import { t } from './strings.js';

/** @typedef {'bot' | 'friend' | 'lobby' | 'pairing' | 'screen' | 'challenge'} Mode */

/** The seek is made on the socket, so it ends if the tab is closed. @param {object} wanted */
function seekOpponent(wanted) {
  const search = new AbortController();
  const { signal } = search;
  const element = dialog(t('seeking'), h('p', {}, t('seekingDetail')), h('progress', { 'aria-label': t('seeking') }), button(t('stopSeeking'), () => element.close()));
  let isPaired = false;
  /** @type {Promise<string | undefined>} */
  let seek;

  /** @param {unknown} error */
  function fail(error) {
    report(error);
    element.close();
    return undefined;
  }
  const ask = () => (seek = command({ type: 'seek', ...wanted }).then((ack) => ack.seek, fail));
  /** The feed also repeats matches that were already running, so only the seek can say. */
  async function check() {
    const id = await seek;
    const { match, status } = id ? await api.get(`/seeks/${id}`) : { match: null, status: null };
    if (isPaired || !match) return status;
    isPaired = true;
    navigate(`/matches/${match}`);
    return status;
  }
  async function resume() {
    const status = await check();
    if (status !== 'waiting' && !isPaired && !signal.aborted) ask().then(check);
  }

  ask().then(check).catch(fail);
  subscribe({ feed: 'me' }, ({ type }) => type === 'match_started' && check().catch(fail), signal);
  onConnection((isConnected) => isConnected && resume().catch(fail), signal);
  element.addEventListener('close', async () => {
    search.abort();
    const id = await seek;
    if (id && !isPaired) command({ type: 'withdraw_seek', seek: id }).catch(check).catch(report);
  });
}

/**
 * @param {Mode} mode
 * @param {{ game: string, preset?: string, rules?: object, clock?: object }} setup
 * @param {{ players: number, level: string, seat?: number | string, rated?: boolean, invite?: string }} options
 */
export async function start(mode, setup, { players, level, seat, rated, invite }) {
  if (mode === 'pairing') {
    if (!setup.preset) throw new Error(t('presetsOnly'));
    return seekOpponent({ ...setup, rated });
  }
  const seating = {
    bot: { seat, bots: Array(players - 1).fill(level) },
    friend: { seat, rated, visibility: 'unlisted' },
    lobby: { seat, rated },
    screen: { seat: 'all', visibility: 'unlisted' },
    challenge: { seat, rated, invite: [invite] },
  }[mode];
  const match = await api.post('/matches', { ...setup, ...seating });
  for (const warning of match.warnings ?? []) toast(explain(new Problem(warning)), { isLasting: true });
  return navigate(`/matches/${match.id}`);
}
