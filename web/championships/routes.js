/** @import { Route } from '../core/types.js' */

/** @type {Route[]} */
export default [
  ['/championships', () => import('../tournaments/list.js')],
  ['/championships/new', () => import('./create.js')],
  ['/championships/:id', () => import('./overview.js')],
  ['/championships/:id/entrants', () => import('./entrants.js')],
  ['/championships/:id/schools', () => import('./schools.js')],
  ['/championships/:id/exports', () => import('./exports.js')],
  ['/championships/:id/settings', () => import('./settings.js')],
  ['/championships/:id/print/schools', () => import('./print/ranking.js')],
  ['/championships/:id/print/school-sheets', () => import('./print/school-sheets.js')],
  ['/championships/:id/print/certificates', () => import('./print/certificates.js')],
];
