import { cellName, gridGeometry } from '../boards/geometry.js';
import { slimetrailBoard } from '../boards/slimetrail.js';
import { h } from '../core/dom.js';
import { bind, field, select } from '../ui/fields.js';
import { lines, numberField, textField, words } from './inputs.js';
import { t } from './strings.js';

/** @import { Grid, SlimetrailRules } from '../core/types.js' */

export const VARIANTS = /** @type {const} */ (['classic', 'rastros', 'strict', 'taylor']);
const BOARDS = /** @type {const} */ (['square', 'orthogonal', 'hex', 'graph']);
const SIDE = { min: 2, max: 26 };

/** The server's defaults, spelled out so that they can be seen and edited. @param {Grid} board */
function onGrid(board) {
  const { width, height } = board;
  const middle =
    width <= 3 && height <= 3
      ? cellName(1, height - 2)
      : cellName((width + 1) >> 1, (height + 1) >> 1);
  return { board, start: middle, goals: [['a1'], [cellName(width - 1, height - 1)]], slime: [] };
}

const sampleGraph = () => ({
  board: {
    type: 'graph',
    edges: ['ab', 'ac', 'bc', 'bd', 'ce', 'de', 'df', 'eg', 'fg', 'fh', 'gh'].map((ends) => [
      ...ends,
    ]),
  },
  start: 'd',
  goals: [['a'], ['h']],
  slime: [],
});

/** @param {Partial<SlimetrailRules>} preset @returns {SlimetrailRules} */
export const slimetrailDraft = (preset) => ({
  variant: 'classic',
  ...onGrid({ type: 'square', width: 7, height: 7 }),
  ...structuredClone(preset),
});

/** @param {SlimetrailRules} rules @param {typeof BOARDS[number]} type */
function setBoard(rules, type) {
  if (type === 'graph') Object.assign(rules, sampleGraph());
  else if (rules.board.type === 'graph')
    Object.assign(rules, onGrid({ type, width: 7, height: 7 }));
  else rules.board.type = type;
}

/** @param {SlimetrailRules} rules @param {Grid} grid @param {'width' | 'height'} side */
function sideField(rules, grid, side) {
  /** @param {number} length */
  const set = (length) => Object.assign(rules, onGrid({ ...grid, [side]: length }));
  return numberField(t(side), { value: grid[side], set }, SIDE);
}

/** @param {Exclude<SlimetrailRules['board'], Grid>} board */
function graphFields(board) {
  /** @param {string[]} row */
  const isPosition = (row) =>
    row.length === 3 && row.slice(1).every((word) => Number.isFinite(Number(word)));
  const edges = {
    value: board.edges.map((edge) => edge.join(', ')).join('\n'),
    /** @param {string} text */
    set: (text) => (board.edges = lines(text, (row) => row.length === 2, t('edgesHint'))),
  };
  const positions = {
    value: Object.entries(board.positions ?? {})
      .map((entry) => entry.flat().join(', '))
      .join('\n'),
    /** @param {string} text */
    set(text) {
      const rows = lines(text, isPosition, t('positionsHint'));
      board.positions = Object.fromEntries(rows.map(([name, ...at]) => [name, at.map(Number)]));
    },
  };
  return h(
    'div',
    { class: 'fields' },
    textField(t('edges'), edges, { rows: 7, required: true }, t('edgesHint')),
    textField(t('positions'), positions, { rows: 7 }, t('positionsHint')),
  );
}

/** @param {SlimetrailRules} rules */
function placeFields(rules) {
  /** @param {string} label @param {import('../ui/fields.js').Binding<string[]>} names */
  const listField = (label, { value, set }) =>
    textField(
      label,
      { value: value.join(', '), set: (text) => set(words(text, rules.board.type !== 'graph')) },
      { title: t('listHint') },
    );
  return h(
    'div',
    { class: 'fields' },
    textField(
      t('start'),
      { value: rules.start, set: (text) => (rules.start = text.trim()) },
      { required: true },
    ),
    listField(t('blueGoals'), bind(rules.goals, 0)),
    listField(t('redGoals'), bind(rules.goals, 1)),
    listField(t('slime'), bind(rules, 'slime')),
  );
}

/** @param {SlimetrailRules} rules @param {Grid} board */
function preview(rules, board) {
  const geometry = gridGeometry(board);
  /** @param {string[]} names */
  const known = (names) =>
    names
      .map((name) => name.toLowerCase())
      .filter((name) => geometry.vertices.some((vertex) => vertex.name === name));
  const slime = known(rules.slime);
  const state = { token: rules.start.toLowerCase(), slime };
  return h(
    'div',
    { class: 'rules-preview' },
    slimetrailBoard({ board, goals: rules.goals.map(known), slime }, geometry, state),
  );
}

/** @param {SlimetrailRules} rules */
export function slimetrailFields(rules) {
  const { board } = rules;
  return [
    field(
      t('variant'),
      select(
        VARIANTS.map((name) => [name, t(`preset.${name}`)]),
        bind(rules, 'variant'),
      ),
      t.maybe(`variant.${rules.variant}`),
    ),
    h(
      'div',
      { class: 'fields' },
      field(
        t('board'),
        select(
          BOARDS.map((type) => [type, t(`board.${type}`)]),
          { value: board.type, set: (type) => setBoard(rules, type) },
        ),
      ),
      board.type !== 'graph' && [
        sideField(rules, board, 'width'),
        sideField(rules, board, 'height'),
      ],
    ),
    board.type === 'graph' && graphFields(board),
    placeFields(rules),
    h('small', {}, t('listHint')),
    board.type !== 'graph' && preview(rules, board),
  ];
}
