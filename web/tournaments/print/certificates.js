// One tournament's certificates.

import { api, nullIfNotFound } from '../../core/api.js';
import { t } from '../strings.js';
import { certificateDesk, openCertificateDesk } from './certificate-desk.js';
import { followForPaper, paperHeader } from './paper.js';

/** @import { LiveEvent } from '../event/live.js' */

/** Only its own organisers can read it. @param {LiveEvent} live */
async function championshipName({ whole: { championship } }) {
  if (!championship) return '';
  return (await api.get(`/championships/${championship}`).catch(nullIfNotFound))?.name;
}

/** @param {import('../../core/types.js').Page} page */
export default async function certificates(page) {
  const live = await followForPaper(page);
  if (!live.isOrganiser) throw new Error(t('organisersOnly'));
  const desk = await openCertificateDesk(live.wholePath, page.query, await championshipName(live));
  // As they were when the certificates were read.
  const tournaments = [live.whole];
  return {
    title: () => `${t('sheet.certificates')} · ${live.title}`,
    view: () => certificateDesk(desk, tournaments, (...parts) => paperHeader(live, ...parts)),
  };
}
