/** The API lists the initial rules first, but they are over in two phases. */
const BEST_FIRST_GAME = 'rivals';

/** A game's presets, in the order that the app offers them. @param {import('../core/types.js').Game} game */
export const offeredPresets = ({ presets }) => [
  ...presets.filter(({ name }) => name === BEST_FIRST_GAME),
  ...presets.filter(({ name }) => name !== BEST_FIRST_GAME),
];
