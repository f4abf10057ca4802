// Seating someone who came late against whoever has the bye.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { formatList } from '../../core/i18n.js';
import { openForm } from '../../ui/dialogs.js';
import { bind, field, select } from '../../ui/fields.js';
import { toast } from '../../ui/notices.js';
import { button } from '../../ui/widgets.js';
import { sendOnce } from '../once.js';
import { t } from '../strings.js';
import { dotted } from '../words.js';
import { detailsFields, detailsOf, detailsRequest } from './details.js';

/** @import { Entrant, Round } from '../../core/api-types.js' */
/** @import { LiveEvent } from '../event/live.js' */

/**
 * @typedef {object} Draft
 * @property {string} stage
 * @property {string} entrant Empty for someone new.
 * @property {import('./details.js').Details} details
 */

/** Those who were given a bye, and did not ask for it. @param {Round} round */
const holdersOf = ({ byes, bye_kinds }) =>
  byes.filter((_, index) => ['allocated', 'rest'].includes(bye_kinds[index]));

/** A draw that is fixed has room only in round 1. @param {LiveEvent} live @param {Round} round */
function hasRoom(live, round) {
  const { format, status, table_size, round: latest } = live.stage(round.tournament);
  const isInTime = round.number === latest && (format === 'swiss' || latest === 1);
  return isInTime && status !== 'finished' && table_size === 2 && holdersOf(round).length > 0;
}

/** @param {Entrant[]} entrants @param {Round} round */
function withoutGame(entrants, round) {
  const placed = new Set([...round.tables.flatMap((it) => it.entrants), ...holdersOf(round)]);
  return entrants.filter(
    ({ id, tournament }) => tournament === round.tournament && !placed.has(id),
  );
}

/** @param {LiveEvent} live @param {Round} round */
function opponentName(live, round) {
  const [holder, ...others] = live.namesOf(holdersOf(round));
  const name = others.length ? t('oneWithBye') : holder;
  return dotted(live.groups.length > 0 && live.nameOf(round.tournament), name);
}

/**
 * @param {Draft} draft @param {Round} round @param {Record<string, string>} key
 * @returns {Promise<string>} the entrant's id
 */
async function seat({ entrant, details }, round, key) {
  const path = `/tournaments/${round.tournament}`;
  if (!entrant) {
    return (await api.post(`${path}/entrants?seat=bye`, [detailsRequest(details)], key)).items[0]
      .id;
  }
  await api.post(`${path}/rounds/${round.number}/seat`, { entrant }, key);
  return entrant;
}

/** @param {LiveEvent} live @param {Round} round @param {string} entrant */
async function sayWhere(live, { tournament, number }, entrant) {
  const round = (await live.readRounds(number)).find((it) => it.tournament === tournament);
  const table = round?.tables.find(({ entrants }) => entrants.includes(entrant));
  if (!table) return;
  const group = live.groups.length > 0 && live.nameOf(tournament);
  const where = dotted(group, t('tableN', { n: table.pairing }));
  toast(`${where}: ${formatList(live.namesOf(table.entrants))}`);
}

/** @param {LiveEvent} live @param {Round[]} rounds with room */
async function askLatecomer(live, rounds) {
  /** @type {Entrant[]} */
  const entrants = await live.readReport('entrants');
  /** @type {Draft} */
  const draft = { stage: rounds[0].tournament, entrant: '', details: detailsOf() };
  const chosen = () => rounds.find(({ tournament }) => tournament === draft.stage) ?? rounds[0];
  const once = sendOnce();
  async function submit() {
    const entrant = await once(draft, (key) => seat(draft, chosen(), key));
    await live.refresh();
    // She is seated by now, so a failure to say where must not look like a refusal.
    await sayWhere(live, chosen(), entrant).catch(() => {});
  }
  function fields() {
    /** @type {[string, string][]} */
    const opponents = rounds.map((round) => [round.tournament, opponentName(live, round)]);
    /** @type {[string, string][]} */
    const listed = withoutGame(entrants, chosen()).map((it) => [it.id, dotted(it.name, it.school)]);
    const set = (/** @type {string} */ stage) => Object.assign(draft, { stage, entrant: '' });
    return [
      opponents.length > 1
        ? field(t('latecomerPlays'), select(opponents, { value: draft.stage, set }))
        : h('p', {}, `${t('latecomerPlays')}: `, h('strong', {}, opponents[0][1])),
      listed.length > 0 &&
        field(t('whoCame'), select([['', t('someoneNew')], ...listed], bind(draft, 'entrant'))),
      !draft.entrant && detailsFields(draft.details),
    ];
  }
  openForm({ title: t('seatLatecomer'), action: t('seatAction'), submit, fields });
}

/**
 * Nothing unless a latecomer can be seated in one of the rounds.
 * @param {LiveEvent} live @param {Round[]} all
 */
export function latecomerButton(live, all) {
  const rounds = all.filter((round) => hasRoom(live, round));
  if (!live.isOrganiser || !rounds.length) return null;
  return button(t('seatLatecomer'), () => askLatecomer(live, rounds), { class: 'small' });
}
