// A small worked picture for each of Graphomic's rules. Its caption is `example.NAME`.

import { signed } from '../boards/entities.js';
import { edgeKeys, graphDrawing } from '../boards/graph.js';
import { matrixOf, weightClass } from '../boards/matrix.js';
import { classes, h } from '../core/dom.js';
import { tally } from './proposals.js';
import { t } from './strings/lessons.js';

/** @type {Record<string, string>} */
const KINDS = { A: 'player', B: 'player', C: 'player', '★': 'bonus', $: 'shop' };

/**
 * @param {string} signs One for each entity, players first. Small letters are neutrals.
 * @param {string} edges Such as `AB+2 BC-1`. A `!` after one lights it, and a `~` shows it as worn.
 */
function position(signs, edges) {
  const matrix = [...signs].map(() => [...signs].map(() => 0));
  const parsed = edges.split(' ').map((edge) => {
    const [from, to] = [signs.indexOf(edge[0]), signs.indexOf(edge[1])];
    matrix[from][to] = parseInt(edge.slice(2));
    return { ends: [from, to], mark: edge.at(-1) };
  });
  /** @param {string} wanted */
  const marked = (wanted) =>
    edgeKeys(parsed.filter(({ mark }) => mark === wanted).map(({ ends }) => ends));
  const entities = [...signs].map((sign) => KINDS[sign] ?? 'neutral');
  return { state: { graphs: [matrix], entities }, lit: marked('!'), worn: marked('~') };
}

/** @param {string} signs @param {string} edges @param {{ at: number }[]} [adventurers] */
function drawing(signs, edges, adventurers) {
  const { state, ...marks } = position(signs, edges);
  return graphDrawing({ ...state, adventurers }, marks);
}

/** @param {string} signs @param {string} edges @param {number} [barredFor] */
function table(signs, edges, barredFor) {
  const { graphs, entities } = position(signs, edges).state;
  return matrixOf(t('title.matrix'), entities, (from, to) => {
    const weight = graphs[0][from][to];
    const isBarred = from === barredFor || to === barredFor;
    return h(
      'span',
      { class: classes('entry', weightClass(weight), isBarred && 'barred') },
      signed(weight),
    );
  });
}

/** @param {string} before @param {string} after */
const change = (before, after) => [drawing('AB', before), h('span', {}, '⇒'), drawing('AB', after)];

export const EXAMPLES = {
  paths: () => drawing('ABC', 'AB+2! BC-1!'),
  points: () => drawing('Amn', 'Am+2! mn+3!'),
  matrix: () => [table('ABC', 'AB+2 BC-1'), drawing('ABC', 'AB+2 BC-1')],
  moves: () => change('AB-2', 'AB-1!'),
  laps: () => drawing('ABn', 'An-3 nn+1! nB+1'),
  nomic: () => tally([true, false, true]),
  own_edges: () => table('ABC', 'BC+1', 0),
  bonus: () => drawing('An★', 'An+2! n★-1!'),
  power_bonus: () => drawing('Amn', 'Am-1 mn+2! nm-1!'),
  sad_bonus: () => drawing('An', 'An+1 nn-1!'),
  flood: () => drawing('Amno', 'Am+1! An+2! mn+1! no+3!'),
  endless: () => drawing('An', 'An+5 nn+1~'),
  tree: () => drawing('Amno', 'Am+1! An+2! mn+1 no+3!'),
  items: () => drawing('AB', 'AB+1! BA-1'),
  shop: () => drawing('AB$', '$A-1! B$+1!'),
  v1: () => change('AB+2 BA-1', 'AB+1~ BA0~'),
  v2: () => change('AB+2 BA-1', 'AB+1~ BA-2~'),
  adventurer: () => drawing('Amn', 'Am+3! An+1 mA-1', [{ at: 1 }]),
  power_debuff: () => drawing('ABCmno', 'AB+1 AC+2 Am+1 An+3 Ao+1'),
  graphs: () => [drawing('ABC', 'AB+1'), drawing('ABC', 'BC+1')],
};
