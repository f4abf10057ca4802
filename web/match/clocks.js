import { h } from '../core/dom.js';
import { serverNow } from '../core/socket.js';

const LOW_MS = 10_000;

/** @param {HTMLElement} face @param {number} ms */
function show(face, ms) {
  const total = Math.ceil(Math.max(ms, 0) / 1000);
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  const text = (hours ? [hours, minutes, seconds] : [minutes, seconds]).map((part, index) => String(part).padStart(index ? 2 : 1, '0')).join(':');
  if (face.textContent !== text) face.textContent = text;
  face.classList.toggle('low', ms < LOW_MS);
}

/** A clock that runs down to a deadline, or stands at some milliseconds. @param {string | number} time */
export function clockFace(time) {
  const isRunning = typeof time === 'string';
  const face = h('span', { class: 'clock', role: 'timer', 'data-deadline': isRunning ? Date.parse(time) : null });
  show(face, isRunning ? Date.parse(time) - serverNow() : time);
  return face;
}

export function tickClocks() {
  for (const face of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[data-deadline]'))) {
    show(face, Number(face.dataset.deadline) - serverNow());
  }
}
