import { redraw } from './redraw.js';

/** Focuses an element once the page shows the current state. @param {string} id */
export async function focusOn(id) {
  await redraw();
  document.getElementById(id)?.focus();
}

/**
 * Returns a function to call after a change. If the focused control is gone or disabled by then,
 * the nearest ancestor with a `tabindex` takes the focus, so that the keyboard keeps its place.
 */
export function rememberFocus() {
  const focused = document.activeElement;
  /** @type {HTMLElement[]} */
  const ancestors = [];
  for (let each = focused?.parentElement; each; each = each.parentElement) ancestors.push(each);
  return () => {
    const isLost = focused && (!focused.isConnected || focused.matches(':disabled'));
    const hasMovedOn =
      document.activeElement !== focused && document.activeElement !== document.body;
    if (!isLost || hasMovedOn) return;
    ancestors
      .find((each) => each.isConnected && each.hasAttribute('tabindex'))
      ?.focus({ preventScroll: true });
  };
}
