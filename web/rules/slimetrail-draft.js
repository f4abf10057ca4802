// Slimetrail's rules as they are typed, and what they mean. A grid and a graph each keep their own
// places, so that trying one loses nothing of the other.

import { cellName, gridGeometry } from '../boards/geometry.js';
import { formatList } from '../core/i18n.js';
import { Reading, numberIn, words } from './reading.js';
import { t } from './strings.js';

/** @import { Graph, Grid, SlimetrailRules } from '../core/types.js' */
/** @typedef {Record<typeof PLACES[number], string>} Places */

/**
 * @typedef {object} TypedSlimetrail
 * @property {SlimetrailRules['variant']} variant
 * @property {boolean} pie
 * @property {SlimetrailRules['board']['type']} type
 * @property {{ width: string, height: string } & Partial<Places>} grid A place that was never
 *   typed is missing, and follows the grid's size.
 * @property {{ edges: string, positions: string } & Places} graph
 */

export const VARIANTS = /** @type {const} */ (['classic', 'rastros', 'strict', 'taylor']);
export const PLACES = /** @type {const} */ (['start', 'blueGoals', 'redGoals', 'slime']);
export const SIDE = { min: 2, max: 26 };
const MOST_NAMED = 5;

const SAMPLE_GRAPH = {
  edges: 'a, b\na, c\nb, c\nb, d\nc, e\nd, e\nd, f\ne, g\nf, g\nf, h\ng, h',
  positions: '',
  start: 'd',
  blueGoals: 'a',
  redGoals: 'h',
  slime: '',
};

/** The server's defaults, spelled out so that they can be seen. @param {Grid} grid @returns {Places} */
const usualPlaces = ({ width, height }) => ({
  start:
    width <= 3 && height <= 3
      ? cellName(1, height - 2)
      : cellName((width + 1) >> 1, (height + 1) >> 1),
  blueGoals: 'a1',
  redGoals: cellName(width - 1, height - 1),
  slime: '',
});

/** Every preset is a grid with the usual places. @param {SlimetrailRules} preset @returns {TypedSlimetrail} */
export function typedSlimetrail({ variant, board, pie = false }) {
  const { type, width, height } = /** @type {Grid} */ (board);
  const grid = { width: String(width), height: String(height) };
  return { variant, pie, type, grid, graph: { ...SAMPLE_GRAPH } };
}

/** @param {TypedSlimetrail['graph']} typed @param {Reading} reading @returns {Graph} */
function readGraph(typed, reading) {
  /** @param {string[]} row */
  const isPosition = ([, ...at]) => at.length === 2 && at.map(numberIn).every(Number.isFinite);
  const edges = reading.lines('edges', typed.edges, (row) => row.length === 2);
  if (!edges.length) reading.mistakes.edges ??= t('required');
  const rows = reading.lines('positions', typed.positions, isPosition);
  const positions = Object.fromEntries(rows.map(([name, ...at]) => [name, at.map(numberIn)]));
  return { type: 'graph', edges, ...(rows.length > 0 && { positions }) };
}

/** @param {TypedSlimetrail} typed @param {Reading} reading */
function readBoard({ type, grid, graph }, reading) {
  if (type === 'graph') {
    const board = readGraph(graph, reading);
    return { board, places: graph, vertices: new Set(board.edges.flat()) };
  }
  const board = {
    type,
    width: reading.wholeNumber('width', grid.width, SIDE),
    height: reading.wholeNumber('height', grid.height, SIDE),
  };
  const vertices = new Set(gridGeometry(board).vertices.map(({ name }) => name));
  return { board, places: { ...usualPlaces(board), ...grid }, vertices };
}

/** `places` is the text that each of those fields shows. @param {TypedSlimetrail} typed */
export function readSlimetrail(typed) {
  const reading = new Reading();
  const { mistakes } = reading;
  const { board, places, vertices } = readBoard(typed, reading);
  const isGrid = board.type !== 'graph';
  const [[start = ''], blue, red, slime] = PLACES.map((place) => {
    const text = isGrid ? places[place].toLowerCase() : places[place];
    // On a graph, a name may have spaces.
    const names = place === 'start' ? [text.trim()].filter(Boolean) : words(text, isGrid);
    const strays = names.filter((name) => !vertices.has(name)).slice(0, MOST_NAMED);
    if (!names.length && place !== 'slime') mistakes[place] = t('required');
    if (strays.length)
      mistakes[place] = t('offBoard', { names: formatList(strays), n: strays.length });
    return names.filter((name) => vertices.has(name));
  });
  const { variant, pie } = typed;
  const rules = { variant, board, start, goals: [blue, red], slime, ...(pie && { pie }) };
  return { rules, mistakes, places };
}

/** The field that a refusal is about. @param {TypedSlimetrail} typed @param {Record<string, any>} params */
export function slimetrailFieldOf(typed, { key, vertex }) {
  if (key !== 'goals') return key.replace('board.', '');
  return readSlimetrail(typed).rules.goals[1].includes(vertex) ? 'redGoals' : 'blueGoals';
}
