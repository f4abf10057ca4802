import { button } from '../../ui/widgets.js';

/** A phone may count each tap of a double tap as the first. */
const DOUBLE_TAP_MS = 400;
const hasTouchScreen = matchMedia('(pointer: coarse)');
let lastClickAt = -Infinity;

/** @param {MouseEvent} click */
function isSecondHalf({ detail, timeStamp }) {
  const isQuick = timeStamp - lastClickAt < DOUBLE_TAP_MS;
  lastClickAt = timeStamp;
  return detail > 1 || (hasTouchScreen.matches && isQuick);
}

/**
 * A button that a double click or a held key presses once. The second press would make another
 * move, perhaps in the next phase or for the next player.
 * @param {import('../../core/dom-types.js').Child} label
 * @param {() => unknown} task
 * @param {import('../../core/dom-types.js').Attributes} [attributes]
 */
export const moveButton = (label, task, attributes) =>
  button(label, (click) => void (isSecondHalf(click) || task()), {
    ...attributes,
    onkeydown: (event) => event.repeat && event.key === 'Enter' && event.preventDefault(),
  });
