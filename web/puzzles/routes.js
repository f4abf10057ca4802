/** @type {import('../core/types.js').Route[]} */
export default [
  ['/puzzles', () => import('./page.js')],
  ['/puzzles/worksheet', () => import('./worksheet.js')],
  ['/puzzles/:id', () => import('./page.js')],
  ['/rules/lesson', () => import('./lesson.js')],
];
