// Uses the parts of the package that the examples don't. `probe.py` is the same in Python.

import assert from 'node:assert/strict';
import { Edgewise, Problem, isProblem } from 'edgewise';

const server = new Edgewise({ onWarning: ({ message }) => console.error(message) });
const [task, subject, body] = process.argv.slice(2);

/** @type {import('edgewise').Choose} */
async function chooseAfterAnOffer(match, moves) {
  console.log('chose');
  await server.post(`/matches/${match.id}/offer-draw`);
  return moves[0];
}

/** Its first choice is overtaken by a move of seat 1, which is `body`. @type {import('edgewise').Choose} */
async function chooseSlowly(match, moves, seat) {
  console.log(`chose for ${seat}`);
  if (match.to_move.includes(1) && seat === 0) {
    await server.post(`/matches/${match.id}/moves`, { seat: 1, move: JSON.parse(body) });
    return JSON.parse(subject);
  }
  return { type: 'pass' };
}

try {
  if (task === 'post') console.log((await server.post(subject, JSON.parse(body))).id);
  if (task === 'lowercase') await server.request('post', subject, JSON.parse(body));
  if (task === 'slow') await server.runBot(chooseSlowly, { games: 1 });
  if (task === 'meddle')
    await server.runBot(({ id }, [move]) => server.post(`/matches/${id}/moves`, { seat: 1, move }));
  if (task === 'records') {
    const path = `/records?player=${subject}`;
    await assert.rejects(server.get(path), /x-ndjson, not JSON/);
    console.log(`${(await (await server.request('GET', path)).blob()).size} bytes`);
  }
  if (task === 'list') {
    for await (const { id } of server.list('/matches', { player: subject, limit: 2 }))
      console.log(id);
  }
  if (task === 'watch')
    for await (const { match } of server.watch(subject)) console.log(JSON.stringify(match));
  if (task === 'standings') {
    for await (const { leaders } of server.watchTournament(subject)) {
      for (const { name } of leaders) console.log(name);
      if (leaders.length) break;
    }
  }
  if (task === 'bot') {
    await server.runBot(chooseAfterAnOffer, {
      accept: (match) => !match.rated,
      seek: { game: 'slimetrail' },
      games: 1,
      onEnd: (match) => console.log(match.id, match.status),
    });
  }
  if (task === 'cheat') await server.runBot(() => ({ to: 'a1' }));
} catch (error) {
  if (isProblem(error, 'stale_version'))
    console.log(`${error.status} expected ${error.params.expected}`);
  else if (error instanceof Problem) console.log(error.code);
  else throw error;
}
