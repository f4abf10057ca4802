import { Problem } from '../core/api.js';
import { reword } from './refusals/reword.js';
import { t } from './refusals/strings.js';

/** The name of a cell keeps its case. @param {string} text */
const sentence = (text) =>
  text
    .replace(/^\p{Ll}(?=\p{Ll}*[ ,:])/u, (first) => first.toUpperCase())
    .replace(/(?<![.?!…])$/, '.');

/** A sentence for the visitor. @param {unknown} error */
export function explain(error) {
  if (error instanceof TypeError || error instanceof ReferenceError) console.error(error);
  if (!(error instanceof Problem))
    return sentence(error instanceof Error ? error.message : String(error));
  return sentence(
    reword(error.message) ?? t.maybe(error.code) ?? t('other', { detail: error.message }),
  );
}
