// What every printable page has around its sheets.

import { h, useStyles } from '../core/dom.js';
import { button } from '../ui/widgets.js';
import { LiveEvent } from './live.js';
import { t } from './strings.js';
import { unsavedPanel } from './unsaved-panel.js';

/** @import { Child } from '../core/dom.js' */

/** @param {import('../core/types.js').Page} page @param {string} title */
export async function paper({ params, signal, setTitle }, title) {
  const [live] = await Promise.all([
    LiveEvent.follow(params.id, signal),
    useStyles('tournaments/paper.css'),
  ]);
  setTitle(`${title} · ${live.title}`);
  const unsaved = await unsavedPanel(live, signal);
  /** @param {Child[]} controls */
  const header = (...controls) =>
    h(
      'div',
      { class: 'stack no-print' },
      h(
        'header',
        { class: 'row between' },
        h(
          'div',
          { class: 'stack tight' },
          h('a', { href: live.path }, live.title),
          h('h1', {}, title),
        ),
        h('div', { class: 'row' }, ...controls),
      ),
      unsaved,
    );
  return { live, header, printButton: button(t('print'), () => print(), { class: 'primary' }) };
}
