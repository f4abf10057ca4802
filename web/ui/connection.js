// Says when the connection to the server is lost.

import { h } from '../core/dom.js';
import { redraw } from '../core/redraw.js';
import { onBan, onConnection } from '../core/socket.js';
import { announce } from './notices.js';
import { t } from './strings.js';

let isOffline = false;

export const connectionBanner = () =>
  h('div', { class: 'connection no-print', role: 'status' }, isOffline && t('offline'));

onConnection((isConnected) => {
  if (isConnected && isOffline) announce(t('online'));
  isOffline = !isConnected;
  redraw();
});
// The server has answered, and will not be asked again.
onBan(() => (isOffline = false));
