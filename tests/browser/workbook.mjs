// The smallest xlsx file that the server reads as a roster.

import { gzipSync } from 'node:zlib';

/** Little-endian. Each field is a value and its size in bytes. */
const pack = (...fields) =>
  Buffer.from(
    fields.flatMap(([value, size]) =>
      Array.from({ length: size }, (_, byte) => Math.floor(value / 256 ** byte)),
    ),
  );

/** Uncompressed, from a text for each path. */
function zip(files) {
  let [entries, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [name, content] of Object.entries(files).map((pair) =>
    pair.map((text) => Buffer.from(text)),
  )) {
    const checksum = gzipSync(content).subarray(-8).readUInt32LE();
    const header = pack(
      [20, 2],
      [0, 8],
      [checksum, 4],
      [content.length, 4],
      [content.length, 4],
      [name.length, 2],
      [0, 2],
    );
    const position = pack([0, 10], [entries.length, 4]);
    directory = Buffer.concat([directory, Buffer.from('PK\x01\x02\x14\0'), header, position, name]);
    entries = Buffer.concat([entries, Buffer.from('PK\x03\x04'), header, name, content]);
  }
  const count = Object.keys(files).length;
  const end = pack(
    [0, 4],
    [count, 2],
    [count, 2],
    [directory.length, 4],
    [entries.length, 4],
    [0, 2],
  );
  return new Uint8Array(Buffer.concat([entries, directory, Buffer.from('PK\x05\x06'), end]));
}

const cell = (value) =>
  typeof value === 'boolean'
    ? `<c t="b"><v>${Number(value)}</v></c>`
    : `<c t="inlineStr"><is><t>${value}</t></is></c>`;

/** One sheet, whose cells are booleans or texts that need no escaping. */
export function workbook(sheetName, rows) {
  const types = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const link = (type, target) =>
    `<Relationships><Relationship Id="a" Type="${types}/${type}" Target="${target}"/></Relationships>`;
  const sheetData = rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('');
  return zip({
    '_rels/.rels': link('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': `<workbook xmlns:r="${types}"><sheets><sheet name="${sheetName}" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': link('worksheet', 'worksheets/sheet.xml'),
    'xl/worksheets/sheet.xml': `<worksheet><sheetData>${sheetData}</sheetData></worksheet>`,
  });
}
