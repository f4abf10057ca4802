// Fits a Slimetrail graph to a screen: turned the way that suits it, and spread out until no name
// touches another vertex or name. Lengths are in cells, whose side is a little more than a vertex.

/** @typedef {{ name: string, x: number, y: number }} Vertex */

export const NAME_SIZE = 0.3;
export const LINE_HEIGHT = 0.33;
/** From a vertex's centre to its rim, and so to the top of its name. */
export const VERTEX_RADIUS = 0.44;
const LETTERS_IN_A_LINE = 11;
/** Enough of an edge shows between its ends. */
const LEAST_APART = 1.45;
const GAP = 0.12;
/** Given positions may all but coincide, and no scale would part them. */
const WIDEST = 40;
const TURNS = 12;
/** A page scrolls down more readily than sideways, so a graph that is too wide is drawn taller. */
const NARROWINGS = [1, 0.75, 0.5];

/** @param {string} name */
export function nameLines(name) {
  const pieces = name.match(new RegExp(`\\S{1,${LETTERS_IN_A_LINE}} ?`, 'gu')) ?? [];
  const lines = [''];
  for (const piece of pieces) {
    const longer = lines[lines.length - 1] + piece;
    if ([...longer.trimEnd()].length <= LETTERS_IN_A_LINE) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** A generous guess, in ems, that holds in any of the usual fonts. @param {string} letter */
function letterWidth(letter) {
  if (/[ ijl.,'!|:;]/.test(letter)) return 0.38;
  if (/[mwMW@%]|[^\p{Script=Latin}\p{ASCII}]/u.test(letter)) return 1.1;
  return /\p{Lu}/u.test(letter) ? 0.82 : 0.68;
}

/** How far a vertex and its name reach from its centre, to each side and down. @param {string} name */
export function reachOf(name) {
  const lines = nameLines(name);
  const ems = lines.map((line) => [...line].reduce((sum, each) => sum + letterWidth(each), 0));
  return {
    side: Math.max(VERTEX_RADIUS, (Math.max(...ems) * NAME_SIZE) / 2),
    down: VERTEX_RADIUS + lines.length * LINE_HEIGHT,
  };
}

/** @param {number[]} values */
const spanOf = (values) => Math.max(...values) - Math.min(...values);

/** @param {Vertex[]} vertices @param {ReturnType<typeof reachOf>[]} reaches */
function spread(vertices, reaches) {
  let needed = 0;
  vertices.forEach((a, first) => {
    for (let second = 0; second < first; second++) {
      const b = vertices[second];
      const [across, up] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
      if (!across && !up) continue;
      const sideBySide = (reaches[first].side + reaches[second].side + GAP) / across;
      const oneAbove = (reaches[a.y > b.y ? first : second].down + VERTEX_RADIUS + GAP) / up;
      const apart = LEAST_APART / Math.sqrt(across * across + up * up);
      needed = Math.max(needed, apart, Math.min(sideBySide, oneAbove));
    }
  });
  const scale = Math.min(needed, Math.max(WIDEST, 4 * Math.sqrt(vertices.length)));
  return vertices.map(({ name, x, y }) => ({ name, x: x * scale, y: y * scale }));
}

/** Into a square of side 1, since positions come in any unit. @param {Vertex[]} vertices */
function normalised(vertices) {
  // Halved, so that the widest span is still a finite number.
  const [xs, ys] = [vertices.map(({ x }) => x / 2), vertices.map(({ y }) => y / 2)];
  const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
  const extent = Math.max(spanOf(xs), spanOf(ys)) || 1;
  return vertices.map(({ name }, index) => ({
    name,
    x: (xs[index] - left) / extent,
    y: (ys[index] - bottom) / extent,
  }));
}

/** @param {Vertex[]} vertices @param {number} angle */
function turned(vertices, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return vertices.map(({ name, x, y }) => ({ name, x: x * cos - y * sin, y: x * sin + y * cos }));
}

/**
 * @param {Vertex[]} vertices
 * @param {{ shape: number, columns: number }} [room] Its height over its width, and the most cells
 *   that show across it. Without one, the graph is neither turned nor narrowed.
 */
export function fitted(vertices, room) {
  const reaches = vertices.map(({ name }) => reachOf(name));
  const start = normalised(vertices);
  if (!room) return spread(start, reaches);
  const waysBySize = NARROWINGS.flatMap((narrowing) =>
    Array.from({ length: TURNS }, (_, turn) => {
      const narrowed = turned(start, (Math.PI * turn) / TURNS).map((at) => ({
        ...at,
        x: at.x * narrowing,
      }));
      const way = spread(narrowed, reaches);
      const width = spanOf(
        way.flatMap(({ x }, at) => [x - reaches[at].side, x + reaches[at].side]),
      );
      const height = spanOf(way.flatMap(({ y }, at) => [y + VERTEX_RADIUS, y - reaches[at].down]));
      return { way, width, size: Math.max(width, height / room.shape) };
    }).sort((a, b) => a.size - b.size),
  );
  return (waysBySize.find(({ width }) => width <= room.columns) ?? waysBySize[0]).way;
}
