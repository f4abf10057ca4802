import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { answer, eventOf, formDone, press, report, see } from './tournament-steps.mjs';

const ROSTER = 'N.º;Nome;Escola;Turma\n1;ana;;A\n2;Inês;Évora;B\n\nFeito com <b>PairMaster</b>';

test('the desk asks about repeats, and shows what it left out', async () => {
  const { id, organiser } = await eventOf(['Ana', 'Rui']);
  const page = await site.visit(`/tournaments/${id}/entrants`, {
    player: organiser,
    locale: 'pt-PT',
    expectedErrors: /status of 409/,
  });
  async function upload() {
    await page.getByLabel('Ficheiro Excel').setInputFiles({
      name: 'lista.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(`\ufeff${ROSTER}`, 'utf16le'),
    });
    await press(page, 'Importar');
  }
  await upload();
  await page
    .getByRole('dialog')
    .getByText('Já na lista com o mesmo nome e escola (1 de 2): ana.')
    .waitFor();
  await inspect(page, 'roster-repeats');
  await answer(page, 'Sim, adicionar só os outros');
  await see(page, '1 já estava na lista, e ficou de fora.');
  await see(page, /A linha 5 foi ignorada.*Feito com <b>PairMaster<\/b>/);
  await see(page, 'Colunas ignoradas: N.º, Turma');
  await inspect(page, 'roster-left-out');

  await formDone(page);
  await upload();
  await answer(page, 'Cancelar');
  await see(page, 'Ninguém foi adicionado.');
  await page.getByLabel('Nome', { exact: true }).fill('Rui');
  await press(page, 'Adicionar');
  await answer(page, 'Não, adicioná-los também');
  await see(page, /Confirma que são pessoas diferentes/);
  assert.deepEqual(
    (await report(id, 'entrants', organiser)).map(({ name }) => name),
    ['Ana', 'Rui', 'Inês', 'Rui'],
  );
});

test('printed slips are voided only on request', async () => {
  const { id, organiser, call } = await eventOf(['Ana', 'Rui']);
  const {
    items: [{ code }],
  } = await call('POST', '/links', {});
  const page = await site.visit(`/tournaments/${id}/print/slips`, { player: organiser });
  await press(page, 'Make the slips');
  await see(page, /Nobody needs a slip/);
  await inspect(page, 'slips-none');
  await call('POST', '/entrants', [{ name: 'Eva' }]);
  await press(page, 'Make the slips');
  await see(page, 'Eva');
  assert.equal(await page.locator('.slip').count(), 1);
  await site.call('POST', '/sign-in', { code });

  await page.reload();
  await press(page, 'Replace every slip');
  await answer(page, 'Replace every slip');
  await page.locator('.slip').nth(2).waitFor();
  await assert.rejects(site.call('POST', '/sign-in', { code }), /unknown_code/);
});

test('a file that is chosen while the last import’s list loads stays chosen', async () => {
  const { id, organiser } = await eventOf(['Ana']);
  const page = await site.visit(`/tournaments/${id}/entrants`, { player: organiser });
  const input = page.getByLabel('Excel or CSV file');
  const choose = (name) =>
    input.setInputFiles({
      name: `${name}.csv`,
      mimeType: 'text/csv',
      buffer: Buffer.from(`Name\n${name}`),
    });
  await choose('Rui');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/v1/tournaments/${id}`, (route) => released.then(() => route.continue()));
  await press(page, 'Import');
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  await choose('Eva');
  release();
  await formDone(page);
  assert.match(await input.inputValue(), /Eva\.csv$/);
});
