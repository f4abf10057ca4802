// Choosing which certificates to print, for a tournament or for a whole championship.

import { api } from '../../core/api.js';
import { h, memo } from '../../core/dom.js';
import { formatList, formatNumber, locale } from '../../core/i18n.js';
import { useStyles } from '../../core/styles.js';
import { bind, field, segmented, select, textInput } from '../../ui/fields.js';
import { empty } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { bySchool, compareSchools } from './by-school.js';
import { certificateView, footStyle } from './certificate.js';
import { printButton } from './paper.js';

/** @import { Certificate, Tournament } from '../../core/api-types.js' */
/** @import { Child } from '../../core/dom-types.js' */

/**
 * @typedef {object} Desk
 * @property {Certificate[]} all With every place that could be awarded.
 * @property {string[]} schools In alphabetical order.
 * @property {(typeof KINDS)[number]} kind
 * @property {number} places
 * @property {string | null} school Null for all of them.
 * @property {string} championship Its name, if there is one.
 * @property {string} date
 * @property {string} signatory
 */

const KINDS = /** @type {const} */ (['all', 'place', 'participation']);
const USUAL_PLACES = 3;
const MOST_PLACES = 16;
const MOST_NAMED = 3;

/**
 * @param {string} path of a tournament or a championship @param {URLSearchParams} query
 * @param {string} [championship] its name
 * @returns {Promise<Desk>}
 */
export async function openCertificateDesk(path, query, championship = '') {
  const [{ items }] = await Promise.all([
    api.get(`${path}/certificates?places=${MOST_PLACES}`),
    useStyles('tournaments/print/certificate.css'),
  ]);
  const date = new Date().toLocaleDateString(locale, { dateStyle: 'long' });
  return {
    all: items,
    schools: bySchool(items).map(([{ school }]) => school ?? ''),
    kind: 'all',
    places: USUAL_PLACES,
    school: query.get('school'),
    championship,
    date,
    signatory: t('theOrganisers'),
  };
}

/** @param {Desk} desk */
const chosen = ({ all, kind, places, school }) =>
  all
    .filter((it) => school === null || compareSchools(it, { school }) === 0)
    .map((it) => (it.place && it.place > places ? { ...it, place: null } : it))
    .filter(({ place }) => kind === 'all' || (kind === 'place') === !!place);

/** @param {Desk} desk */
function schoolField(desk) {
  const { schools } = desk;
  const isChosen = (/** @type {string} */ school) =>
    desk.school !== null && compareSchools({ school }, desk) === 0;
  /** @type {[string | null, string][]} */
  const options = schools.map((school) => [school, school || t('noSchool')]);
  const choice = { value: schools.find(isChosen) ?? null, set: bind(desk, 'school').set };
  return field(t('school'), select([[null, t('allSchools')], ...options], choice));
}

/** @param {Desk} desk */
function controls(desk) {
  /** @type {[number, string][]} */
  const places = Array.from({ length: MOST_PLACES }, (_, index) => [index + 1, `${index + 1}`]);
  const line = { maxlength: 60 };
  return h(
    'div',
    { class: 'card stack' },
    segmented(
      t('whichCertificates'),
      KINDS.map((kind) => [kind, t(`certificates.${kind}`)]),
      bind(desk, 'kind'),
    ),
    h(
      'div',
      { class: 'fields' },
      schoolField(desk),
      field(t('placesAwarded'), select(places, bind(desk, 'places'))),
      field(t('placeAndDate'), textInput(bind(desk, 'date'), line)),
      field(t('signedBy'), textInput(bind(desk, 'signatory'), line)),
    ),
  );
}

/** @param {Tournament[]} tournaments */
function unfinishedNotice(tournaments) {
  const names = tournaments.filter(({ status }) => status !== 'finished').map(({ name }) => name);
  return (
    names.length > 0 &&
    h(
      'p',
      { class: 'notice warning' },
      t('placesAwaitFinish', {
        names:
          names.length > MOST_NAMED ? t('tournamentCount', { n: names.length }) : formatList(names),
      }),
    )
  );
}

/**
 * @param {Desk} desk @param {Tournament[]} tournaments
 * @param {(title: string, controls: Child) => Child} header
 */
export function certificateDesk(desk, tournaments, header) {
  const { kind, places, school, championship } = desk;
  const certificates = chosen(desk);
  const n = certificates.length;
  return [
    header(t('sheet.certificates'), n > 0 && printButton()),
    h(
      'div',
      { class: 'stack no-print' },
      unfinishedNotice(tournaments),
      desk.all.length > 0 ? controls(desk) : empty(t('noCertificates')),
      desk.all.length > 0 &&
        h(
          'p',
          { role: 'status' },
          n ? t('certificateCount', { n, count: formatNumber(n) }) : t('noneOfTheseCertificates'),
        ),
    ),
    h(
      'div',
      { style: footStyle(desk) },
      memo({
        shows: [kind, places, school],
        view: () =>
          h(
            'div',
            { class: 'certificates' },
            certificates.map((it) => certificateView(it, championship)),
          ),
      }),
    ),
  ];
}
