import { h } from '../core/dom.js';
import { bind, check, field, select } from '../ui/fields.js';
import { checkOf, numberField, textField } from './inputs.js';
import { boardPreview } from './preview.js';
import { PLACES, SIDE, VARIANTS, readSlimetrail } from './slimetrail-draft.js';
import { t } from './strings.js';

/** @import { Checks } from './inputs.js' */
/** @import { TypedSlimetrail } from './slimetrail-draft.js' */

const BOARDS = /** @type {const} */ (['square', 'orthogonal', 'hex', 'graph']);
const SIDES = /** @type {const} */ (['width', 'height']);
const GRAPH_TEXTS = /** @type {const} */ (['edges', 'positions']);

/** @param {TypedSlimetrail} typed @param {Checks} checks */
export function slimetrailFields(typed, checks) {
  const { rules, places } = readSlimetrail(typed);
  const isGraph = typed.type === 'graph';
  const board = isGraph ? typed.graph : typed.grid;
  return [
    field(
      t('variant'),
      select(
        VARIANTS.map((name) => [name, t(`preset.${name}`)]),
        bind(typed, 'variant'),
      ),
      t(`variant.${typed.variant}`),
    ),
    check(t('pie'), bind(typed, 'pie'), t('pieHint')),
    h(
      'div',
      { class: 'fields' },
      field(
        t('board'),
        select(
          BOARDS.map((type) => [type, t(`board.${type}`)]),
          bind(typed, 'type'),
        ),
      ),
      !isGraph &&
        SIDES.map((side) =>
          numberField(t(side), bind(typed.grid, side), checkOf(checks, side), SIDE),
        ),
    ),
    isGraph &&
      h(
        'div',
        { class: 'fields' },
        GRAPH_TEXTS.map((name) =>
          textField(
            t(name),
            bind(typed.graph, name),
            checkOf(checks, name),
            { rows: 7 },
            t(`${name}Hint`),
          ),
        ),
      ),
    h(
      'div',
      { class: 'fields' },
      PLACES.map((place) =>
        textField(
          t(place),
          { value: places[place], set: (text) => (board[place] = text) },
          checkOf(checks, place),
        ),
      ),
    ),
    h('small', {}, t('listHint')),
    boardPreview(rules),
  ];
}
