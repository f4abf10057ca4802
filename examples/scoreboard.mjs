// Prints a match's events as they happen, and then its winners. Usage: scoreboard.mjs MATCH_ID

import { Edgewise } from 'edgewise';

for await (const { match, event } of new Edgewise().watch(process.argv[2], { since: 0 })) {
  const names = match.seats.map((player) => player?.name ?? '?');
  console.log(`${match.version} ${names.join(' v ')} ${event?.type ?? 'snapshot'}`);
  if (match.result)
    console.log('won by', match.result.winners.map((seat) => names[seat]).join(', ') || 'nobody');
}
