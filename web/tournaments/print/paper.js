// What every printable page has around its sheets.

import { h } from '../../core/dom.js';
import { useStyles } from '../../core/styles.js';
import { button } from '../../ui/widgets.js';
import { LiveEvent } from '../event/live.js';
import { unsavedPanel } from '../event/unsaved-panel.js';
import { t } from '../strings.js';

/** @import { Child } from '../../core/dom-types.js' */

/** @param {import('../../core/types.js').Page} page */
export async function followForPaper(page) {
  const [live] = await Promise.all([
    LiveEvent.follow(page),
    useStyles('tournaments/print/paper.css'),
  ]);
  return live;
}

export const printButton = () => button(t('print'), () => print(), { class: 'primary' });

/**
 * It is on the screen only.
 * @param {{ path: string, title: string }} above the page to go back to
 * @param {string} title @param {Child[]} controls
 */
export const paperHeading = (above, title, ...controls) =>
  h(
    'header',
    { class: 'row between no-print' },
    h(
      'div',
      { class: 'stack tight' },
      h('a', { href: above.path }, above.title),
      h('h1', {}, title),
    ),
    h('div', { class: 'row' }, controls),
  );

/** @param {LiveEvent} live @param {string} title @param {Child[]} controls */
export const paperHeader = (live, title, ...controls) =>
  h('div', { class: 'stack no-print' }, paperHeading(live, title, controls), unsavedPanel(live));
