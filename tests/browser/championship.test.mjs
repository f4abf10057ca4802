import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { printed } from './pdf.mjs';
import { brokenWords } from './steps.mjs';
import {
  answer,
  download,
  follow,
  formDone,
  keepRecoveryCode,
  press,
  saved,
  see,
} from './tournament-steps.mjs';

const ROSTER = `Nome;Escola;Ciclo;Jogo;Turma
Ana;Évora;1.º ciclo;Rastros;A
Rui;Aveiro;1.º ciclo;Rastros;A
Inês;Évora;1.º ciclo;Rastros;B
João;Faro;1.º ciclo;Rastros;B
Tiago;Évora;1.º ciclo;Rastros;B
Eva;Aveiro;2.º ciclo;Hex;C
Luís;Évora;2.º ciclo;Hex;C
`;
const [RASTROS, HEX] = ['Rastros · 1.º ciclo', 'Hex · 2.º ciclo'];

async function upload(page, text) {
  await formDone(page);
  const file = { name: 'alunos.csv', mimeType: 'text/csv', buffer: Buffer.from(text) };
  await page.getByLabel('Excel or CSV file').setInputFiles(file);
  await press(page, 'Import');
}

/** Made through the API. `call` takes a path under the championship's. */
async function championshipOf(entrants, settings) {
  const organiser = await site.signUp('Organiser');
  const { id } = await site.call(
    'POST',
    '/championships',
    { name: 'Finals', ...settings },
    organiser,
  );
  const path = `/championships/${id}`;
  const call = (method, rest, body) => site.call(method, path + rest, body, organiser);
  await call('POST', '/entrants', entrants);
  return { path, organiser, call };
}

test('a championship runs from its roster to its certificates', async () => {
  const player = await site.signUp('Organiser');
  const page = await site.visit('/tournaments', { player, expectedErrors: /status of 409/ });
  await follow(page, 'New championship');
  await page.getByLabel('Name of the championship').fill('National finals');
  await page.getByLabel('Most pupils of one school').fill('2');
  await page.getByLabel('Knockout').check();
  await page.getByRole('banner').getByRole('link', { name: 'Tournaments' }).click();
  await page.goBack();
  await press(page, 'Create championship');
  await keepRecoveryCode(page);

  // The wrong file is taken back, with the tournament that it made.
  await upload(page, 'Nome;Jogo\nAna;Ouri\nRui;Ouri');
  await see(page, '2 entrants added, in 1 tournament.');
  await press(page, 'Undo');
  await see(page, /0 tournaments · 0 entrants/);
  await upload(page, ROSTER);
  await see(page, '7 entrants added, in 2 tournaments.');
  assert.deepEqual((await page.locator('.destinations li').allTextContents()).toSorted(), [
    `${HEX}: 2`,
    `${RASTROS}: 5`,
  ]);
  await see(page, 'Columns that were ignored: Turma');
  await see(page, /1 pupil is over the limit of 2/);
  await inspect(page, 'championship-entrants');
  await upload(page, ROSTER);
  await answer(page, 'Yes, add only the others');
  await see(page, '7 were already entered, and left out.');

  await page.getByLabel('Name', { exact: true }).fill('Eva');
  await page.getByLabel('School', { exact: true }).fill('Aveiro');
  await page.getByLabel('Game', { exact: true }).fill('Hex');
  await page.getByLabel('Category', { exact: true }).fill('2.º ciclo');
  await press(page, 'Add');
  await answer(page, 'No, add them too');
  await see(page, /Eva added to Hex.*Check that they are different people/);
  await press(page, 'Undo');
  await see(page, /2 tournaments · 7 entrants/);

  // Tiago was entered last, but the school would rather leave Inês out.
  await press(page, `Choose… Évora · ${RASTROS}`);
  await page.getByRole('dialog').getByLabel('Tiago').uncheck();
  await page.getByRole('dialog').getByLabel('Inês').check();
  await answer(page, 'Take out');
  await see(page, /2 tournaments · 6 entrants/);
  assert.equal(await page.getByText('Over the limit').count(), 0);

  await follow(page, 'Overview');
  for (const [name, rounds] of [
    [HEX, [1]],
    [RASTROS, [2, 1]],
  ]) {
    await follow(page, `Next step: ${name}`);
    for (const [index, tables] of rounds.entries()) {
      await press(page, `Pair round ${index + 1}`);
      if (index === 0) {
        await answer(page, 'Start');
        await follow(page, 'Championship');
        await page.getByRole('region', { name }).locator('.group-tile.waiting').click();
      }
      await see(page, `0 of ${tables} results`);
      await page.locator('.table-row').first().focus();
      await page.keyboard.type('1'.repeat(tables));
      await saved(page, `${tables} of ${tables}`);
    }
    await press(page, 'Finish the tournament');
    await answer(page, 'Finish');
    await see(page, 'Finished');
    await follow(page, 'Championship');
  }
  await see(page, 'Every tournament is finished.');
  const path = new URL(page.url()).pathname;
  const report = async (name) =>
    (await site.call('GET', `${path}/${name}`, undefined, player)).items;

  await follow(page, 'Schools');
  await see(page, 'Faro');
  assert.deepEqual(
    await page.locator('td.entrant').allTextContents(),
    (await report('schools')).map(({ school }) => school),
  );
  await inspect(page, 'championship-schools');
  await follow(page, 'Évora');
  await see(page, /3 entrants · \w+ of 3 schools/);
  assert.deepEqual((await page.locator('td.entrant').allTextContents()).toSorted(), [
    'Ana',
    'Luís',
    'Tiago',
  ]);
  assert.match((await download(page, 'Download for Excel')).name, /\.xlsx$/);
  await follow(page, 'All schools');
  await see(page, 'Faro');
  assert.deepEqual(
    (await printed(page, 'school-sheets')).map(({ has }) => ['Eva', 'Tiago', 'João'].filter(has)),
    [['Eva'], ['Tiago'], ['João']],
  );

  await follow(page, 'National finals');
  await follow(page, 'Certificates');
  await page.getByLabel('Places awarded').selectOption('2');
  await page.getByLabel('Under the signature').fill('The "A\\B" club');
  await see(page, '6 certificates, in order of school.');
  await inspect(page, 'championship-certificates');
  const sheets = await printed(page, 'certificates');
  assert.deepEqual(
    sheets.map(({ has }) => has('The "A\\B" club')),
    Array(6).fill(true),
  );
  for (const { name, school, tournament_name, rank } of await report('standings')) {
    const award = ['for 1st place', 'for 2nd place'][rank - 1] ?? 'for taking part';
    const wording = `awarded to ${name} ${school} ${award} in ${tournament_name}`;
    assert.ok(
      sheets.some(({ has, isLandscape }) => isLandscape && has(wording) && has('National finals')),
      wording,
    );
  }
  await page.getByLabel('Participation').check();
  await see(page, '2 certificates, in order of school.');

  await page.goto('/tournaments');
  await see(page, 'Your championships');
  assert.deepEqual(await page.locator('a.card h3').allTextContents(), ['National finals']);
});

test('a co-organiser’s Undo takes back the tournaments that her roster made', async () => {
  const player = await site.signUp('Colleague');
  const { path } = await championshipOf([{ name: 'Ana', game: 'Hex' }], {
    co_organisers: [player.id],
  });
  const page = await site.visit(`${path}/entrants`, { player });
  await upload(page, 'Nome;Jogo\nRui;Hex\nEva;Ouri');
  await see(page, /2 tournaments · 3 entrants/);
  await press(page, 'Undo');
  await see(page, /1 tournament · 1 entrant/);
});

test('the overview follows every room, through groups to a final', async () => {
  const entrants = [...'ABCDEFGH'].map((letter) => ({ name: `Pupil ${letter}`, game: 'Hex' }));
  const { path, organiser, call } = await championshipOf(entrants, { rounds: 1 });
  const [{ id }] = (await call('GET', '')).tournaments;
  const post = (rest, body) => site.call('POST', `/tournaments/${id}${rest}`, body, organiser);
  const win = (stage, table) =>
    site.call(
      'PUT',
      `/tournaments/${stage}/rounds/1/tables/${table}/result`,
      { winners: [0] },
      organiser,
    );
  await post('/groups', { size: 4 });
  await post('/groups/rounds', { number: 1 });
  const [first, second] = (await call('GET', '/rooms')).items;

  const page = await site.visit(path, { player: organiser });
  await see(page, 'Round 1: 4 games have no result yet.');
  await Promise.all([win(first.stage, 1), win(first.stage, 2), win(second.stage, 1)]);
  await see(page, 'Round 1: 1 game has no result yet.');
  assert.deepEqual(await page.locator('.group-tile .state').allTextContents(), [
    'complete',
    'Table 2',
  ]);
  await inspect(page, 'championship-overview');
  await page.getByLabel('Open tables').check();
  await see(page, second.open_tables[1].entrants.map(({ name }) => name).join(' and '));
  await page.getByLabel('All rooms').check();

  await win(second.stage, 2);
  await see(page, 'The groups are over. Set up the final.');
  await post('/final', { promote: 1, ties: 'seed', format: 'knockout' });
  await see(page, 'Final. Round 1 is ready to be paired.');
  await follow(page, 'Next step: Hex');
  await page.getByRole('heading', { name: 'Final', exact: true }).waitFor();
});

test('a championship is renamed, shared, handed over and deleted', async () => {
  const { path, organiser, call } = await championshipOf([{ name: 'Ana', game: 'Hex' }]);
  const colleague = await site.signUp('Colleague');
  const page = await site.visit(`${path}/settings`, { player: organiser });
  await page.getByLabel('Name of the championship').fill('Regionals');
  await page.getByLabel('Most pupils of one school').fill('3');
  await press(page, 'Save');
  await page.getByRole('heading', { name: 'Regionals' }).waitFor();
  await page.getByLabel('Link to their profile').fill(`${site.url}/players/${colleague.id}`);
  await press(page, 'Add co-organiser');
  await press(page, 'Hand over: Colleague');
  await answer(page, 'Hand over');
  await page
    .getByRole('button', { name: 'Delete the championship' })
    .waitFor({ state: 'detached' });
  const { school_limit, organiser: owner, co_organisers } = await call('GET', '');
  assert.deepEqual([school_limit, owner, co_organisers], [3, colleague.id, [organiser.id]]);

  // One of the page's readings can fall between the deletion and its leaving.
  const heir = await site.visit(`${path}/settings`, {
    player: colleague,
    expectedErrors: /status of 404/,
  });
  await page.close();
  await press(heir, 'Delete the championship');
  await heir.getByLabel('Type its name to confirm').fill('Regionals');
  await answer(heir, 'Delete for good');
  await heir.waitForURL('/tournaments');
  await assert.rejects(call('GET', ''), /unknown_championship/);
});

test('a pupil over the limit is withdrawn once play has begun, by an organiser who signs in', async () => {
  const entrants = ['Ana', 'Rui'].map((name) => ({ name, school: 'Faro', game: 'Hex' }));
  const { path, organiser, call } = await championshipOf(entrants, { rounds: 1, school_limit: 1 });
  const [{ id }] = (await call('GET', '')).tournaments;
  await site.call('POST', `/tournaments/${id}/rounds`, {}, organiser);
  const { code } = await site.call('POST', '/players/me/recovery-code', undefined, organiser);

  const page = await site.visit(`${path}/entrants`);
  await follow(page, 'Sign in');
  await page.getByPlaceholder('XXXX').fill(code);
  await page.keyboard.press('Enter');
  await press(page, 'Take out all those named');
  await answer(page, 'Take out');
  await see(page, 'Withdrawn');
  assert.deepEqual(
    (await call('GET', '/entrants')).items.map(({ withdrawn }) => withdrawn),
    [false, true],
  );
});

test('its pages fit a phone in Portuguese with the longest names, and its files are in Portuguese', async () => {
  const long = (first, length) => first.padEnd(length, 'w');
  const entrants = ['A', 'B'].map((first) => ({
    name: long(first, 64),
    school: long('S', 120),
    game: long('G', 58),
    category: long('C', 58),
  }));
  const { path, organiser, call } = await championshipOf(entrants, {
    name: long('N', 120),
    rounds: 1,
    school_limit: 1,
  });
  const event = `/tournaments/${(await call('GET', '')).tournaments[0].id}`;
  await site.call('POST', `${event}/rounds`, {}, organiser);
  await site.call('PUT', `${event}/rounds/1/tables/1/result`, { winners: [0] }, organiser);

  const sections = [
    '',
    '/entrants',
    '/schools',
    '/settings',
    '/print/schools',
    '/print/school-sheets',
    '/exports',
    '/print/certificates',
  ];
  const page = await site.visit(`${path}/exports`, {
    player: organiser,
    locale: 'pt-PT',
    phone: true,
  });
  assert.match((await download(page, 'Classificação, CSV')).buffer.toString(), /;Nome;Escola;/);
  const faults = await page.evaluate(
    async (paths) => {
      const { navigate } = await import('/assets/core/router.js');
      const found = [];
      for (const path of paths) {
        await navigate(path);
        if (document.documentElement.scrollWidth > innerWidth)
          found.push(`${path} scrolls sideways`);
        const stray = /undefined|NaN|\bnull\b|\{\w+\}|Não é possível mostrar/.exec(
          document.body.innerText,
        );
        if (stray) found.push(`${path} says ${stray}`);
      }
      return found;
    },
    ['/championships/new', ...sections.map((section) => path + section)],
  );
  assert.deepEqual(faults, []);
  const overflow = await page
    .locator('.certificate .wording')
    .first()
    .evaluate((text) => text.scrollHeight - text.clientHeight);
  assert.equal(overflow, 0);
});

test('the schools’ names keep their words whole on a small phone', async () => {
  const schools = ['Agrupamento de Escolas Bartolomeu Albuquerque', 'Colégio Internacional'];
  const { path, organiser } = await championshipOf(
    schools.map((school, index) => ({ name: `Pupil ${index}`, school, game: 'Hex' })),
  );
  const page = await site.visit(`${path}/schools`, {
    player: organiser,
    locale: 'pt-PT',
    viewport: { width: 340, height: 740 },
  });
  await see(page, schools[0]);
  assert.deepEqual(await brokenWords(page.getByRole('table')), []);
  const scroller = page.locator('.scroll');
  assert.equal(await scroller.evaluate((box) => box.scrollWidth - box.clientWidth), 0);
});
