/** @import { Route } from '../core/types.js' */

/** @type {Route[]} */
export default [
  ['/leaderboards', () => import('./leaderboards.js')],
  ['/players/:id', () => import('./profile.js')],
];
