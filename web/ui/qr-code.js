// QR codes. The server works out the pattern, and the app draws it.

import { api } from '../core/api.js';
import { h, stateful, svg } from '../core/dom.js';
import { redraw } from '../core/redraw.js';
import { explain } from './problems.js';
import { t } from './strings.js';

/** @import { ElementNode } from '../core/dom-types.js' */

const TEXTS_PER_REQUEST = 200;
/** The blank border that a camera needs, in modules. */
const QUIET_ZONE = 4;

/** @param {string[]} rows `1` is a dark module */
function drawing(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) =>
        `M${index + QUIET_ZONE} ${y + QUIET_ZONE}h${length}v1h-${length}z`,
    ),
  );
  return svg(
    'svg',
    { class: 'qr-code', viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': t('qrCode') },
    svg('rect', { width: size, height: size }),
    svg('path', { d: runs.join('') }),
  );
}

/** A drawing of each text, in their order. @param {string[]} texts */
export async function drawQrCodes(texts) {
  const drawings = [];
  for (let from = 0; from < texts.length; from += TEXTS_PER_REQUEST) {
    /** @type {{ items: { rows: string[] }[] }} */
    const { items } = await api.post('/qr-codes', {
      texts: texts.slice(from, from + TEXTS_PER_REQUEST),
    });
    drawings.push(...items.map(({ rows }) => drawing(rows)));
  }
  return drawings;
}

const fetched = stateful((/** @type {{ text: string }} */ { text }) => {
  /** @type {ElementNode} */
  let shown = h('div', { class: 'qr-code' });
  drawQrCodes([text])
    .then(([code]) => (shown = code))
    .catch((error) => (shown = h('small', {}, `${t('qrCode')}: ${explain(error)}`)))
    .finally(redraw);
  return () => h('div', {}, shown);
});

/** One code, fetched when it appears. @param {string} text */
export const qrCode = (text) => fetched({ key: text, text });
