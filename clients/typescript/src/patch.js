/**
 * Applies the three operations of RFC 6902 that the server's diffs use, to a copy.
 * @template T
 * @param {T} document
 * @param {{ op: string, path: string, value?: unknown }[]} patch
 * @returns {T}
 */
export function patched(document, patch) {
  const holder = { document: structuredClone(document) };
  for (const { op, path, value } of patch) {
    const keys = `document${path}`
      .split('/')
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const last = /** @type {string} */ (keys.pop());
    const parent = keys.reduce(ownValue, holder);
    if (Array.isArray(parent)) {
      parent.splice(
        last === '-' ? parent.length : Number(last),
        op === 'add' ? 0 : 1,
        ...(op === 'remove' ? [] : [value]),
      );
    } else if (op === 'remove') delete parent[last];
    // Players name Graphomic's items, and so some keys. Assigning would lose one called `__proto__`.
    else Object.defineProperty(parent, last, { value, ...ORDINARY });
  }
  return holder.document;
}

const ORDINARY = { configurable: true, enumerable: true, writable: true };

/** @param {any} node @param {string} key */
const ownValue = (node, key) => (Object.hasOwn(node, key) ? node[key] : undefined);
