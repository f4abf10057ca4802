// Wording a problem: its message is looked up, and filled in with its params.

import { language } from '../../core/i18n.js';
import { personName } from '../names.js';
import { BY_CODE } from './codes.js';
import { FORMATS } from './formats.js';
import { placePrefix, withoutIndices } from './places.js';
import { BY_REASON } from './reasons.js';
import { t } from './strings.js';

/** @import { Problem } from '../../core/api.js' */

/**
 * Portuguese alone, where the server's `detail` is English enough for whoever can meet it.
 * `{round}` inserts a param, and `{seat:side}` writes one in a format of `formats.js`. It has no
 * capital and no full stop, since a place may go before it.
 * @typedef {string | [english: string, portuguese: string]} Message
 */

/**
 * By reason. One under `reason@key` is preferred when the refusal is about that key.
 * @typedef {Record<string, Message>} Messages
 */

/** @param {Problem} problem @returns {Message | undefined} */
function messageOf({ code, reason, params }) {
  if (!reason) return BY_CODE[code];
  return BY_REASON[`${reason}@${withoutIndices(params.key ?? '')}`] ?? BY_REASON[reason];
}

/** @param {string} param @param {unknown} value */
const plain = (param, value) =>
  param === 'name' || param === 'other_name' ? personName(String(value)) : String(value);

/**
 * In one pass, so that braces in a user's text stay as they are.
 * @param {string} template @param {Problem['params']} params
 */
const fill = (template, params) =>
  template.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, format) =>
    format ? FORMATS[format](params[name], params) : plain(name, params[name]),
  );

/** In the visitor's language, unless the app does not know the reason. @param {Problem} problem */
export function wordProblem(problem) {
  const { message: detail, params } = problem;
  const message = messageOf(problem);
  if (!message) return t('unknown', { detail });
  const [english, portuguese] = typeof message === 'string' ? [undefined, message] : message;
  const template = language === 'pt' ? portuguese : english;
  return template ? placePrefix(params) + fill(template, params) : detail;
}
