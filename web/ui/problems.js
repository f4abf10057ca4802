import { Problem } from '../core/api.js';
import { wordProblem } from './refusals/message.js';

/** The name of a cell keeps its case. @param {string} text */
const sentence = (text) =>
  text
    .replace(/^\p{Ll}(?=\p{Ll}*[ ,:])/u, (first) => first.toUpperCase())
    .replace(/(?<![.?!…])$/, '.');

/** A sentence for the visitor. @param {unknown} error */
export function explain(error) {
  if (error instanceof TypeError || error instanceof ReferenceError) console.error(error);
  if (error instanceof Problem) return sentence(wordProblem(error));
  return sentence(error instanceof Error ? error.message : String(error));
}
