import { cellName, gridGeometry } from '../boards/geometry.js';
import { slimetrailBoard } from '../boards/slimetrail.js';
import { fill, h } from '../core/dom.js';
import { choiceField, lines, numberField, textField, words } from './inputs.js';
import { t } from './strings.js';

/** @import { Grid, SlimetrailRules } from '../core/types.js' */

export const VARIANTS = /** @type {const} */ (['classic', 'rastros', 'strict', 'taylor']);
const BOARDS = /** @type {const} */ (['square', 'orthogonal', 'hex', 'graph']);
const SIDE = { min: 2, max: 26 };

/** The server's defaults, spelled out so that they can be seen and edited. @param {Grid} board */
function onGrid(board) {
  const { width, height } = board;
  const middle = width <= 3 && height <= 3 ? cellName(1, height - 2) : cellName((width + 1) >> 1, (height + 1) >> 1);
  return { board, start: middle, goals: [['a1'], [cellName(width - 1, height - 1)]], slime: [] };
}

const sampleGraph = () => ({
  board: { type: 'graph', edges: ['ab', 'ac', 'bc', 'bd', 'ce', 'de', 'df', 'eg', 'fg', 'fh', 'gh'].map((ends) => [...ends]) },
  start: 'd',
  goals: [['a'], ['h']],
  slime: [],
});

/** @param {Partial<SlimetrailRules>} preset @returns {SlimetrailRules} */
export const slimetrailDraft = (preset) => ({ variant: 'classic', ...onGrid({ type: 'square', width: 7, height: 7 }), ...structuredClone(preset) });

/** @param {Exclude<SlimetrailRules['board'], Grid>} board */
function graphFields(board) {
  const positions = Object.entries(board.positions ?? {}).map((entry) => entry.flat().join(', '));
  /** @param {string[]} row */
  const isPosition = (row) => row.length === 3 && row.slice(1).every((word) => Number.isFinite(Number(word)));
  return h('div', { class: 'fields' },
    textField(t('edges'), 'textarea', { rows: 7, required: true, value: board.edges.map((edge) => edge.join(', ')).join('\n') }, (text) => {
      board.edges = lines(text, (row) => row.length === 2, t('edgesHint'));
    }, t('edgesHint')),
    textField(t('positions'), 'textarea', { rows: 7, value: positions.join('\n') }, (text) => {
      board.positions = Object.fromEntries(lines(text, isPosition, t('positionsHint')).map(([name, ...at]) => [name, at.map(Number)]));
    }, t('positionsHint')));
}

/** @param {SlimetrailRules} rules @param {() => void} redraw */
export function slimetrailFields(rules, redraw) {
  const { board } = rules;
  const preview = h('div', { class: 'rules-preview' });
  const places = h('div', { class: 'fields' });

  function drawPreview() {
    if (rules.board.type === 'graph') return;
    const geometry = gridGeometry(rules.board);
    /** @param {string[]} names */
    const known = (names) => names.map((name) => name.toLowerCase()).filter((name) => geometry.vertices.some((vertex) => vertex.name === name));
    const slime = known(rules.slime);
    const { element, draw } = slimetrailBoard({ board: rules.board, goals: rules.goals.map(known), slime }, geometry);
    draw({ token: rules.start.toLowerCase(), slime });
    fill(preview, element);
  }
  /** @param {string} label @param {string[]} names @param {(names: string[]) => unknown} set */
  const listField = (label, names, set) =>
    textField(label, 'input', { value: names.join(', '), title: t('listHint') }, (text) => set(words(text, board.type !== 'graph')));
  function drawPlaces() {
    fill(places,
      textField(t('start'), 'input', { required: true, value: rules.start }, (text) => (rules.start = text.trim())),
      listField(t('blueGoals'), rules.goals[0], (names) => (rules.goals[0] = names)),
      listField(t('redGoals'), rules.goals[1], (names) => (rules.goals[1] = names)),
      listField(t('slime'), rules.slime, (names) => (rules.slime = names)));
  }
  /** @param {Grid} grid @param {'width' | 'height'} side */
  const sideField = (grid, side) =>
    numberField(t(side), grid[side], SIDE, (length) => {
      grid[side] = length;
      Object.assign(rules, onGrid(grid));
      drawPlaces();
    });
  /** @param {typeof BOARDS[number]} type */
  function setBoard(type) {
    if (type === 'graph') Object.assign(rules, sampleGraph());
    else if (board.type === 'graph') Object.assign(rules, onGrid({ type, width: 7, height: 7 }));
    else board.type = type;
    redraw();
  }

  drawPlaces();
  drawPreview();
  return h('div', { class: 'stack', oninput: drawPreview },
    choiceField(t('variant'), VARIANTS.map((name) => [name, t(`preset.${name}`)]), rules.variant, (variant) => {
      rules.variant = variant;
      redraw();
    }, t.maybe(`variant.${rules.variant}`)),
    h('div', { class: 'fields' },
      choiceField(t('board'), BOARDS.map((type) => [type, t(`board.${type}`)]), board.type, setBoard),
      board.type !== 'graph' && [sideField(board, 'width'), sideField(board, 'height')]),
    board.type === 'graph' && graphFields(board),
    places,
    h('small', {}, t('listHint')),
    board.type !== 'graph' && preview);
}
