/** @import { Route } from '../core/types.js' */

/** @type {Route[]} */
export default [
  ['/tournaments', () => import('./list.js')],
  ['/tournaments/new', () => import('./create.js')],
  ['/tournaments/:id', () => import('./overview.js')],
  ['/tournaments/:id/join', () => import('./join.js')],
  ['/tournaments/:id/entrants', () => import('./entrants/page.js')],
  ['/tournaments/:id/rounds', () => import('./rounds/page.js')],
  ['/tournaments/:id/standings', () => import('./standings.js')],
  ['/tournaments/:id/exports', () => import('./exports.js')],
  ['/tournaments/:id/sharing', () => import('./sharing.js')],
  ['/tournaments/:id/history', () => import('./history.js')],
  ['/tournaments/:id/settings', () => import('./settings.js')],
  ['/tournaments/:id/print/slips', () => import('./print/slips.js')],
  ['/tournaments/:id/print/certificates', () => import('./print/certificates.js')],
  ['/tournaments/:id/print/:sheet', () => import('./print/page.js')],
  ['/tournaments/:id/projector', () => import('./projector.js')],
];
