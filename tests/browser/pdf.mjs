// Reads back what Chromium prints.

import { inflateSync } from 'node:zlib';

const reference = (text, key) => new RegExp(`/${key} (\\d+) 0 R`).exec(text)?.[1];

function streamOf(object) {
  const length = Number(/\/Length (\d+)/.exec(object)[1]);
  const start = object.indexOf('stream\n') + 'stream\n'.length;
  return inflateSync(Buffer.from(object.slice(start, start + length), 'latin1')).toString('latin1');
}

/** A font's text for each of its glyphs. */
function glyphsOf(unicodeMap) {
  const glyphs = new Map();
  const text = (hex) => Buffer.from(hex, 'hex').swap16().toString('utf16le');
  const entries = unicodeMap.slice(unicodeMap.indexOf('endcodespacerange'));
  for (const [, first, second, third] of entries.matchAll(/^<(\w+)> <(\w+)>(?: <(\w+)>)?$/gm)) {
    const [from, to, code] = [first, second, third].map((hex) => parseInt(hex, 16));
    if (!third) glyphs.set(from, text(second));
    for (let glyph = from; third && glyph <= to; glyph += 1)
      glyphs.set(glyph, String.fromCharCode(code + glyph - from));
  }
  return glyphs;
}

/** Prints a page on A4. Gives each sheet's `isLandscape`, and `has(text)`, which ignores spaces and case. */
export async function printed(page, name) {
  const { SCREENSHOTS } = process.env;
  const path = SCREENSHOTS && `${SCREENSHOTS}/${name}.pdf`;
  const file = (await page.pdf({ format: 'A4', preferCSSPageSize: true, path })).toString('latin1');
  const objects = new Map(
    [...file.matchAll(/^(\d+) 0 obj\n(.*?)\nendobj$/gms)].map(([, id, body]) => [id, body]),
  );
  const plain = (text) => text.normalize('NFKC').replace(/\s/g, '').toLowerCase();

  function textOf(sheet) {
    let [text, glyphs, digits] = ['', null, 4];
    const content = streamOf(objects.get(reference(sheet, 'Contents')));
    for (const [, name, hex] of content.matchAll(/\/(F\d+) [\d.]+ Tf|<(\w+)> Tj/g)) {
      if (name) {
        const font = objects.get(reference(sheet, name));
        glyphs = glyphsOf(streamOf(objects.get(reference(font, 'ToUnicode'))));
        digits = font.includes('/Type3') ? 2 : 4;
      } else {
        for (const glyph of hex.match(new RegExp(`.{${digits}}`, 'g')))
          text += glyphs.get(parseInt(glyph, 16)) ?? '';
      }
    }
    return plain(text);
  }
  return [...objects.values()]
    .filter((object) => /^<<\/Type \/Page\b/.test(object))
    .map((sheet) => {
      const [, width, height] = /\/MediaBox \[0 0 (\S+) (\S+)\]/.exec(sheet).map(Number);
      const text = textOf(sheet);
      return { isLandscape: width > height, has: (wanted) => text.includes(plain(wanted)) };
    });
}
