/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** A failure is forgotten, so that the next page tries again. @param {string} path */
const load = (path) =>
  new Promise((settle) => {
    const link = Object.assign(document.createElement('link'), {
      rel: 'stylesheet',
      href: `/assets/${path}`,
      onload: settle,
      onerror: () => settle(stylesheets.delete(path)),
    });
    document.head.append(link);
  });

/** Loads a stylesheet under `web/`, once. @param {string} path */
export function useStyles(path) {
  if (!stylesheets.has(path)) stylesheets.set(path, load(path));
  return stylesheets.get(path);
}
