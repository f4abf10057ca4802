// Handing the visitor a file.

import { request } from './api.js';

/** Long enough for the browser to have started saving. */
const KEEP_MS = 60_000;

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Not a plain link, which would go without the token. @param {string} path of the API @param {string} [otherwise] a name, if the server gives none */
export async function download(path, otherwise = '') {
  const response = await request('GET', path);
  const name = /filename="(.+?)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  saveFile(await response.blob(), name ?? otherwise);
}
