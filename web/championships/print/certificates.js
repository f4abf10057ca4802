// The certificates of all the tournaments.

import { certificateDesk, openCertificateDesk } from '../../tournaments/print/certificate-desk.js';
import { paperHeading } from '../../tournaments/print/paper.js';
import { LiveChampionship } from '../live.js';
import { t } from '../strings.js';

/** @param {import('../../core/types.js').Page} page */
export default async function certificates(page) {
  const live = await LiveChampionship.read(page);
  const desk = await openCertificateDesk(live.path, page.query, live.title);
  return {
    title: () => `${t('sheet.certificates')} · ${live.title}`,
    view: () =>
      certificateDesk(desk, live.event.tournaments, (...parts) => paperHeading(live, ...parts)),
  };
}
