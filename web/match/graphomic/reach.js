/**
 * Whether each entity has a positive path to each other. A path may repeat edges, so one that can
 * touch a positive cycle has any sum.
 * @param {number[][]} matrix
 */
export function positivePaths(matrix) {
  const best = matrix.map((row) => row.map((weight) => weight || -Infinity));
  const all = [...matrix.keys()];
  for (const via of all)
    for (const from of all)
      for (const to of all)
        best[from][to] = Math.max(best[from][to], best[from][via] + best[via][to]);
  const cycling = all.filter((via) => best[via][via] > 0);
  return best.map((row) =>
    row.map((sum, to) => sum > 0 || cycling.some((via) => row[via] + best[via][to] > -Infinity)),
  );
}

/**
 * The entities at the end of any path from one, and that one.
 * @param {number[][]} matrix
 * @param {number} from
 */
export function reachable(matrix, from) {
  const found = new Set([from]);
  for (const entity of found) matrix[entity].forEach((weight, to) => weight && found.add(to));
  return [...found];
}
