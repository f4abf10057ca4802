// Puzzles on paper for a class, with the answers on pages of their own.

import { withQuery } from '../../clients/typescript/src/http.js';
import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { useStyles } from '../core/styles.js';
import { paperHeading, printButton } from '../tournaments/print/paper.js';
import { field, select } from '../ui/fields.js';
import { seatMark } from '../ui/names.js';
import { button } from '../ui/widgets.js';
import { explainRefusal } from './play.js';
import { boardAfter, cellsOf, positionOf } from './position.js';
import { LEVELS } from './progress.js';
import { t } from './strings.js';
import { THEMES, THEME_OPTIONS, levelOptions, sides } from './words.js';

/** @import { PuzzleWithSolution } from '../core/api-types.js' */
/** @import { Child } from '../core/dom-types.js' */
/** @typedef {{ level: number, theme: string, count: number, seed: number }} Choice */
/**
 * @typedef {object} Worksheet
 * @property {Choice} choice
 * @property {Choice} shown The choice that `items` answer.
 * @property {PuzzleWithSolution[]} items
 * @property {string} problem
 * @property {AbortSignal} signal
 */

const COUNTS = [2, 4, 6, 12, 18, 24];
const [PUZZLES_ON_A_PAGE, ANSWERS_ON_A_PAGE] = [6, 12];

/** @param {Worksheet} sheet @param {Choice} choice */
async function choose(sheet, choice) {
  sheet.choice = choice;
  const path = withQuery('/puzzles/worksheet', { ...choice, theme: choice.theme || undefined });
  const found = await api.get(path).then(
    ({ items }) => ({ items, problem: '' }),
    (error) => ({ items: [], problem: explainRefusal(error) }),
  );
  if (sheet.choice !== choice || sheet.signal.aborted) return;
  Object.assign(sheet, found, { shown: choice });
  // The page has the request's address, so a link to it gives the same sheet.
  history.replaceState(null, '', path);
}

/** @param {PuzzleWithSolution} item @param {number} number */
function question({ puzzle }, number) {
  const position = positionOf(puzzle);
  const task = t('sheetTask', { ...sides(position), n: puzzle.moves_to_win });
  return h(
    'figure',
    { key: puzzle.id },
    h(
      'figcaption',
      {},
      h('strong', {}, `${number}.`),
      ' ',
      seatMark('slimetrail', puzzle.seat),
      ' ',
      task,
    ),
    boardAfter(position, []),
    h(
      'p',
      { class: 'row between' },
      h('span', { class: 'blank' }, t('yourMove')),
      h('small', {}, puzzle.id),
    ),
  );
}

/** @param {PuzzleWithSolution} item @param {number} number */
function answer({ puzzle, solution }, number) {
  const [position, line] = [positionOf(puzzle), cellsOf(solution)];
  return h(
    'figure',
    { key: puzzle.id },
    h(
      'figcaption',
      {},
      h('strong', {}, `${number}. ${line[0]}`),
      ` · ${t(`theme.${puzzle.theme}`)}`,
    ),
    boardAfter(position, line),
    h('small', {}, line.join(' ')),
  );
}

/**
 * @param {PuzzleWithSolution[]} items
 * @param {number} size how many fit on a page
 * @param {(item: PuzzleWithSolution, number: number) => Child} figure
 */
function inPages(items, size, figure) {
  const figures = items.map((item, index) => figure(item, index + 1));
  const pages = Array.from({ length: Math.ceil(items.length / size) });
  return pages.map((_, page) => figures.slice(page * size, (page + 1) * size));
}

/** @param {Worksheet} sheet */
function papers({ items, shown }) {
  const theme = shown.theme && t.maybe(`theme.${shown.theme}`);
  const about = [t('levelN', { n: items[0]?.puzzle.level }), theme].filter(Boolean).join(' · ');
  /** @param {string} kind @param {string} title @param {Child} corner @param {Child} note @param {Child} figures */
  const paper = (kind, title, corner, note, figures) =>
    h(
      'section',
      { class: `sheet worksheet ${kind}` },
      h('div', { class: 'masthead' }, h('h2', {}, `${title} · ${about}`), corner),
      h('div', { class: 'note' }, note),
      h('div', { class: 'figures' }, figures),
    );
  const ideas = THEMES.filter((name) => items.some(({ puzzle }) => puzzle.theme === name)).map(
    (name) => h('p', {}, h('strong', {}, t(`theme.${name}`), ': '), t(`idea.${name}`)),
  );
  const nameLine = h('span', { class: 'blank' }, t('name'));
  return [
    inPages(items, PUZZLES_ON_A_PAGE, question).map((figures) =>
      paper('questions', t('sheetTitle'), nameLine, t('sheetRules'), figures),
    ),
    inPages(items, ANSWERS_ON_A_PAGE, answer).map((figures) =>
      paper('answers', t('answers'), null, ideas, figures),
    ),
  ];
}

/** How the sheet differs from what was asked for. @param {Worksheet} sheet */
function shortfall({ items, shown }) {
  const level = items[0]?.puzzle.level;
  if (!level) return '';
  if (level !== shown.level) return t('otherLevel', { level });
  return items.length < shown.count ? t('onlySoMany', { n: items.length }) : '';
}

/** @param {Worksheet} sheet */
function view(sheet) {
  const { choice } = sheet;
  /**
   * @template {keyof Choice} Name
   * @param {Name} name @returns {import('../ui/fields.js').Binding<Choice[Name]>}
   */
  const chosen = (name) => ({
    value: choice[name],
    set: (value) => choose(sheet, { ...choice, [name]: value }),
  });
  const counts = COUNTS.map((count) => /** @type {const} */ ([count, String(count)]));
  const shuffle = button(t('otherPuzzles'), () => chosen('seed').set(choice.seed + 1));
  return [
    paperHeading({ path: '/puzzles', title: t('title') }, t('worksheet'), shuffle, printButton()),
    h(
      'div',
      { class: 'fields no-print' },
      field(t('level'), select(levelOptions(LEVELS), chosen('level'))),
      field(t('theme'), select(THEME_OPTIONS, chosen('theme'))),
      field(t('howMany'), select(counts, chosen('count'))),
    ),
    h('p', { class: 'notice error no-print', role: 'alert' }, sheet.problem),
    h('p', { class: 'notice no-print', role: 'status' }, shortfall(sheet)),
    h('div', { class: 'sheets on-paper' }, papers(sheet)),
  ];
}

/** @param {import('../core/types.js').Page} page */
export default async function worksheetPage({ query, signal }) {
  const choice = {
    level: Number(query.get('level')) || 1,
    theme: THEMES.find((theme) => theme === query.get('theme')) ?? '',
    count: COUNTS.find((count) => count === Number(query.get('count'))) ?? PUZZLES_ON_A_PAGE,
    seed: Number(query.get('seed')) || 0,
  };
  /** @type {Worksheet} */
  const sheet = { choice, shown: choice, items: [], problem: '', signal };
  await Promise.all([
    choose(sheet, choice),
    useStyles('tournaments/print/paper.css'),
    useStyles('puzzles/worksheet.css'),
  ]);
  return { title: () => t('worksheet'), view: () => view(sheet) };
}
