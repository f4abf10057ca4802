// Stops the typist at a key that entered nothing, or every later result would land one table early.

import { h } from '../../core/dom.js';
import { focusOn } from '../../core/focus.js';
import { openDialog } from '../../ui/dialogs.js';
import { button } from '../../ui/widgets.js';
import { t } from '../strings.js';

const ID = 'stray-key';
const BUZZ = { hertz: 220, seconds: 0.25, volume: 0.15 };

/** @type {AudioContext | undefined} */
let audio;

/** The typist's eyes are on the paper. */
function buzz() {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: 'square', frequency: BUZZ.hertz });
  tone.connect(new GainNode(audio, { gain: BUZZ.volume })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + BUZZ.seconds);
}

/**
 * Whether a key could have been meant as a result. Without Num Lock, the keypad has no digits.
 * @param {KeyboardEvent} event
 */
export const isTyping = ({ key, code, repeat, ctrlKey, metaKey, altKey }) =>
  !(repeat || ctrlKey || metaKey || altKey) && (/^(\S|Dead)$/.test(key) || /^Numpad\d/.test(code));

/** Takes every key until Escape or its button. @param {string} title @param {string} advice */
export async function stopTypist(title, advice) {
  /** @type {string[]} */
  const ignored = [];
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!isTyping(event)) return;
    ignored.push(event.key);
    buzz();
  }
  /** @param {() => void} close */
  const content = (close) => [
    h('p', { id: `${ID}-advice` }, advice),
    ignored.length > 0 && h('p', {}, t('alsoIgnored', { keys: ignored.join(' ') })),
    h('div', { class: 'row end' }, button(t('goOnTyping'), close, { class: 'primary' })),
  ];
  openDialog(title, content, {
    id: ID,
    class: 'alarm',
    role: 'alertdialog',
    'aria-describedby': `${ID}-advice`,
    tabindex: -1,
    onkeydown,
  });
  buzz();
  // Not on its button, which an Enter that was meant for a table would press.
  await focusOn(ID);
}
