// The server's picture of one position, to look at and to save.

import { request } from '../core/api.js';
import { h, stateful } from '../core/dom.js';
import { saveFile } from '../core/files.js';
import { language } from '../core/i18n.js';
import { redraw } from '../core/redraw.js';
import { failureNotice } from '../ui/dead-ends.js';
import { check } from '../ui/fields.js';
import { button } from '../ui/widgets.js';
import { fileStem } from './files.js';
import { t } from './strings.js';

/** `step` counts the actions that led to it. @typedef {{ match: import('../core/types.js').Match, step: number }} Position */

const SVG = 'image/svg+xml';

/** Not an `img` with the API's address, which would go without the token. @param {Position} position @param {boolean} names */
async function readPicture({ match: { id, version } }, names) {
  const query = `version=${version}&language=${language}&names=${names}`;
  return (await request('GET', `/matches/${id}/image?${query}`)).text();
}

export const picturePanel = stateful((/** @type {Position} */ position) => {
  const { match, step } = position;
  /** @type {{ hasNames: boolean, picture?: string, failure?: unknown }} */
  const state = { hasNames: true };

  /** @param {boolean} hasNames */
  async function show(hasNames) {
    state.hasNames = hasNames;
    const outcome = await readPicture(position, hasNames).then(
      (picture) => ({ picture, failure: undefined }),
      (failure) => ({ picture: undefined, failure }),
    );
    if (state.hasNames === hasNames) Object.assign(state, outcome);
    redraw();
  }
  async function save() {
    const picture = await readPicture(position, state.hasNames);
    saveFile(new Blob([picture], { type: SVG }), `${fileStem(match)}-${step}.svg`);
  }
  show(true);

  const caption = step ? t('pictureAfter', { step }) : t('pictureAtStart');
  return () =>
    h(
      'div',
      { class: 'stack tight' },
      h('p', {}, caption, ' ', h('small', {}, t('pictureHint'))),
      state.picture &&
        h('img', {
          class: 'position-picture',
          alt: caption,
          src: `data:${SVG},${encodeURIComponent(state.picture)}`,
        }),
      Boolean(state.failure) && failureNotice(state.failure),
      check(t('pictureNames'), { value: state.hasNames, set: show }),
      h('div', {}, button(t('savePicture'), save)),
    );
});
