// A bot for both games. It plays as EDGEWISE_TOKEN, at random until you rewrite `choose`.

import { Edgewise } from 'edgewise';

/** @type {import('edgewise').Choose} */
function choose(match, moves) {
  return moves[Math.floor(Math.random() * moves.length)];
}

await new Edgewise().runBot(choose, { onEnd: (match) => console.log(match.id, match.status) });
