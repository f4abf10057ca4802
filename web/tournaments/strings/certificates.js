// Certificates, and the page that prints them.

/** @satisfies {Record<string, [string, string]>} */
export const certificates = {
  'sheet.certificates': ['Certificates', 'Diplomas'],
  'sheetHint.certificates': [
    'Of place and of participation, one to a page.',
    'De classificação e de participação, um por página.',
  ],
  whichCertificates: ['Which certificates', 'Que diplomas'],
  'certificates.all': ['All', 'Todos'],
  'certificates.place': ['Places', 'Classificação'],
  'certificates.participation': ['Participation', 'Participação'],
  placesAwarded: ['Places awarded', 'Lugares premiados'],
  allSchools: ['All schools', 'Todas as escolas'],
  placeAndDate: ['Town and date', 'Local e data'],
  signedBy: ['Under the signature', 'Sob a assinatura'],
  theOrganisers: ['The organisers', 'A organização'],
  certificateCount: [
    '{count} {n|certificate|certificates}, in order of school.',
    '{count} {n|diploma|diplomas}, por ordem de escola.',
  ],
  noCertificates: ['There is nobody to give one to.', 'Não há ninguém a quem dar um diploma.'],
  noneOfTheseCertificates: [
    'No certificate fits that choice.',
    'Nenhum diploma corresponde à escolha.',
  ],
  placesAwaitFinish: [
    'Until a tournament is finished it awards no places, and everyone in it has a certificate of participation. Not finished yet: {names}.',
    'Até terminar, um torneio não atribui lugares, e todos têm diploma de participação. Por terminar: {names}.',
  ],
  certificateOfPlace: ['Certificate of Merit', 'Diploma de Mérito'],
  certificateOfParticipation: ['Certificate of Participation', 'Diploma de Participação'],
  awardedTo: ['awarded to', 'atribuído a'],
  forPlace: ['for {place} place in', 'pelo {place} lugar em'],
  forTakingPart: ['for taking part in', 'pela participação em'],
  'ordinal.one': ['{n}st', '{n}.º'],
  'ordinal.two': ['{n}nd', '{n}.º'],
  'ordinal.few': ['{n}rd', '{n}.º'],
  'ordinal.other': ['{n}th', '{n}.º'],
};
