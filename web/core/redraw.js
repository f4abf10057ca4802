// Asking for the page to be drawn again from its state.

/** @type {(() => void)[]} */
const painters = [];
/** @type {Promise<void> | undefined} */
let due;

/** @param {() => void} paint */
export const onRedraw = (paint) => void painters.push(paint);

/**
 * Draws once the running code has finished, and so before the next key or click is handled. Calls
 * until then share that one drawing, and resolve when it is on the page.
 */
export function redraw() {
  return (due ??= Promise.resolve().then(() => {
    due = undefined;
    for (const paint of painters) paint();
  }));
}
