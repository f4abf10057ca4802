// Runs the code blocks of docs/bot-competitions.md as they are written.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { eventually, get, post, signUp, start } from './harness.mjs';
import { checkout } from './installing.mjs';

const STUDENTS = ['ana', 'eva', 'rui'];
const guide = readFileSync(join(checkout, 'docs/bot-competitions.md'), 'utf8');
const blocks = [...guide.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);

async function answerToAClassmate(bot) {
  const classmate = await signUp('Classmate');
  const cup = { name: 'Distraction', game: 'slimetrail', rounds: 1 };
  const path = `/tournaments/${(await post('/tournaments', cup, classmate)).id}/invitations`;
  await post(path, { players: [bot] }, classmate);
  return eventually(async () => {
    const [{ status }] = (await get(path, classmate)).items;
    return status !== 'waiting' && status;
  });
}

/** `bin` has the `python` in which the package is installed. */
export function testCompetitionGuide(bin) {
  /** Someone's own directory, and a shell there that stops at the first failure. */
  function desk(user) {
    const cwd = join(process.env.SCRATCH, `desk-${user}`);
    mkdirSync(cwd);
    const env = { USER: user, PATH: `${bin}:${process.env.PATH}`, no_proxy: '127.0.0.1' };
    const shell = start(['sh', '-eu'], undefined, { cwd, env });
    return {
      shell,
      read: (file) => readFileSync(join(cwd, file), 'utf8'),
      write: (file, text) => writeFileSync(join(cwd, file), text),
      /** Gives the lines that the commands printed. */
      async enter(commands) {
        shell.lines.length = 0;
        shell.type(`${commands}\necho; echo DONE\n`);
        await eventually(() => shell.lines.includes('DONE') || 'status' in shell);
        assert.equal(shell.lines.pop(), 'DONE', shell.errors);
        return shell.lines.filter(Boolean);
      },
    };
  }

  test('the guide to bot competitions works as written', async () => {
    const [prepare, register, bot, runBot, invite, listAnswers, pair, collect, ...others] = blocks;
    assert.deepEqual(others, []);
    const [teacher, ...students] = ['teacher', ...STUDENTS].map(desk);
    const [handOut] = await teacher.enter(prepare);
    for (const student of students) {
      await student.enter(`${register}\n${handOut}`);
      student.write('bot.py', bot);
    }
    const answersAre = async (status) =>
      String((await teacher.enter(listAnswers)).toSorted()) ===
      String(STUDENTS.map((name) => `${status} ${name}'s bot`));

    teacher.write('ids.txt', students.map((student) => student.read('id.txt')).join(''));
    await teacher.enter(invite);
    assert.ok(await answersAre('waiting'));
    // In the shell's place, so that it ends with the test.
    for (const { shell } of students) shell.type(`exec env ${runBot}`);
    await eventually(() => answersAre('accepted'));
    assert.equal(await answerToAClassmate(students[0].read('id.txt').trim()), 'declined');
    await teacher.enter(pair);
    await teacher.enter(collect);

    const matches = JSON.parse(teacher.read('matches.json')).items;
    assert.deepEqual(
      matches.map(({ seats }) => seats.map(({ name }) => name[0]).join('')).toSorted(),
      ['ae', 'ar', 'ea', 'er', 'ra', 're'],
    );
    for (const { status, clock } of matches)
      assert.deepEqual([status, clock.move_ms], ['finished', 10_000]);
    for (const { shell } of students) assert.equal(shell.status, undefined, shell.errors);
    const player = JSON.parse(teacher.read('teacher.json'));
    assert.deepEqual(
      teacher.read('games.ndjson').trimEnd().split('\n').map(JSON.parse),
      await Promise.all(matches.map(({ id }) => get(`/matches/${id}/record`, player))),
    );
    const [titles, ...rows] = teacher.read('standings.csv').trimEnd().split(/\r?\n/);
    const points = titles.toLowerCase().split(',').indexOf('points');
    assert.equal(
      rows.reduce((sum, row) => sum + Number(row.split(',')[points]), 0),
      matches.length,
    );
  });
}
