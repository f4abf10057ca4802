// What the package's declarations must accept and refuse. It is compiled, and never run.

import { Edgewise, isProblem, type Api } from 'edgewise';

const server = new Edgewise();

for await (const { match, event } of server.watch('id')) {
  if (match.game === 'slimetrail') match.state.token satisfies string;
  // @ts-expect-error Graphomic has no token.
  else match.state.token;
  if (event?.type === 'move') event.seat satisfies number;
}

const profile = await server.get<Api.Profile>('/players/me');
profile.name satisfies string;

// @ts-expect-error A choice is a move.
await server.runBot(() => 'd4');

// @ts-expect-error There is no such code.
isProblem(new Error(), 'stale_verison');
