// Chooses a game, its rules and its clock, starting from a preset.

import { api } from '../core/api.js';
import { fill, h, useStyles } from '../core/dom.js';
import { GAMES, gameName } from '../ui/names.js';
import { check, segmented } from '../ui/widgets.js';
import { graphomicDraft, graphomicFields } from './graphomic-fields.js';
import { choiceField, numberField } from './inputs.js';
import { slimetrailDraft, slimetrailFields } from './slimetrail-fields.js';
import { presetName, t } from './strings.js';

/** @import { Game, GameName, TimeControl } from '../core/types.js' */

const EDITORS = {
  slimetrail: { draft: slimetrailDraft, fields: slimetrailFields },
  graphomic: { draft: graphomicDraft, fields: graphomicFields },
};

/** @param {{ game?: GameName, onchange?: () => unknown }} [options] */
export async function rulesForm({ game = 'slimetrail', onchange } = {}) {
  /** @type {[{ items: Game[] }, unknown]} */
  const [games] = await Promise.all([api.get('/games'), useStyles('rules/rules.css')]);
  const presets = () => games.items.find(({ name }) => name === game)?.presets ?? [];
  const time = { isOn: false, minutes: 5, increment: 3, phase: 30 };
  let preset = '';
  let unedited = '';
  /** @type {any} */
  let rules;
  const hasPhases = () => rules.order === 'free';
  const isEdited = () => JSON.stringify(rules) !== unedited;

  const presetField = h('div');
  const fields = h('div');
  const clockFields = h('div', { class: 'fields' });
  /** @type {HTMLInputElement} */
  const clockSwitch = h('input', { type: 'checkbox', oninput: () => setClock(clockSwitch.checked) });
  const clockChoice = check(t('clock'), clockSwitch);
  const details = h('details', { class: 'rules-details' }, h('summary', {}, t('customise')), fields);
  // The browser cannot point at a bad field while it is folded away.
  details.addEventListener('invalid', () => (details.open = true), true);
  details.addEventListener('input', drawPreset);

  function drawPreset() {
    const options = [...presets().map(({ name }) => [name, presetName(name)]), ...(isEdited() ? [['', t('custom')]] : [])];
    fill(presetField, choiceField(t('preset'), options, isEdited() ? '' : preset, usePreset));
  }
  function drawClock() {
    clockFields.hidden = !time.isOn;
    fill(clockFields, time.isOn && (hasPhases()
      ? numberField(t('phaseSeconds'), time.phase, { min: 1 }, (seconds) => (time.phase = seconds))
      : [
          numberField(t('minutes'), time.minutes, { min: 0.1, step: 'any' }, (minutes) => (time.minutes = minutes)),
          numberField(t('increment'), time.increment, { min: 0 }, (seconds) => (time.increment = seconds)),
        ]));
  }
  function redraw() {
    fill(fields, EDITORS[game].fields(rules, redraw));
    drawPreset();
    drawClock();
  }
  /** @param {string} [name] */
  function usePreset(name) {
    const chosen = presets().find((each) => each.name === name) ?? presets()[0];
    preset = chosen.name;
    rules = EDITORS[game].draft(chosen.rules);
    unedited = JSON.stringify(rules);
    redraw();
  }
  /** @param {GameName} chosen */
  function useGame(chosen) {
    game = chosen;
    usePreset();
    onchange?.();
  }
  /** @param {boolean} isOn */
  function setClock(isOn) {
    time.isOn = clockSwitch.checked = isOn;
    drawClock();
  }
  /** @param {boolean} isOffered */
  function offerClock(isOffered) {
    clockChoice.hidden = !isOffered;
    if (!isOffered) setClock(false);
  }
  /** @returns {TimeControl} */
  const clock = () => (hasPhases() ? { phase_ms: time.phase * 1000 } : { initial_ms: Math.round(time.minutes * 60_000), increment_ms: time.increment * 1000 });

  usePreset();
  return {
    element: h('div', { class: 'stack', oninput: () => onchange?.() },
      segmented(t('game'), GAMES.map((name) => [name, gameName(name)]), game, useGame),
      presetField,
      details,
      clockChoice,
      clockFields),
    offerClock,
    value: () => ({ game, rules: structuredClone(rules), clock: time.isOn ? clock() : undefined }),
    /** The preset's name, unless it has been edited. */
    preset: () => (isEdited() ? undefined : preset),
  };
}
