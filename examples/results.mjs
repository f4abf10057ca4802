// Appends each result to a file, once, going on where it stopped. Usage: results.mjs FILE

import { appendFileSync, readFileSync } from 'node:fs';
import { Edgewise } from 'edgewise';

const file = process.argv[2];
const last = readFileSync(file, { encoding: 'utf8', flag: 'a+' }).trimEnd().split('\n').pop();
const after = last ? JSON.parse(last).cursor : undefined;
for await (const { result, cursor } of new Edgewise().results({ after }))
  appendFileSync(file, `${JSON.stringify({ result, cursor })}\n`);
