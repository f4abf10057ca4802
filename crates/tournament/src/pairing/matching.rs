//! Perfect matchings, from the cheapest up.

use std::collections::BTreeMap;

/// Pairs of vertices, the lower first, in order.
pub(super) type Matching = Vec<(usize, usize)>;

/// The cost of a pair that must not be made. No matching of allowed pairs may add up to it.
const FORBIDDEN: i64 = 1 << 56;

/// The cheapest way to pair off an even number of vertices. `cost` is asked about `a < b` only, and
/// answers `None` to forbid the pair.
pub(super) fn cheapest(n: usize, cost: impl Fn(usize, usize) -> Option<i64>) -> Option<Matching> {
    let mut costs = vec![0; n * n];
    for a in 0..n {
        for b in a + 1..n {
            costs[a * n + b] = cost(a, b).unwrap_or(FORBIDDEN);
        }
    }
    let mates = integer_blossom::min_weight_perfect_matching(&costs, n);
    let pairs: Matching = mates.into_iter().enumerate().filter(|(a, b)| a < b).collect();
    pairs.iter().all(|(a, b)| costs[a * n + b] != FORBIDDEN).then_some(pairs)
}

/// The matchings that have all of some pairs and none of others.
#[derive(Clone, Default)]
struct Subset {
    with: Matching,
    without: Matching,
}

impl Subset {
    fn allows(&self, a: usize, b: usize) -> bool {
        let clashes =
            |&(x, y): &(usize, usize)| (x, y) != (a, b) && (x == a || x == b || y == a || y == b);
        !self.without.contains(&(a, b)) && !self.with.iter().any(clashes)
    }
}

/// Every perfect matching in order of cost, each found only when it is asked for (Murty's method).
pub(super) fn by_cost(
    n: usize,
    cost: impl Fn(usize, usize) -> Option<i64>,
) -> impl Iterator<Item = Matching> {
    let mut unsolved = vec![Subset::default()];
    let mut solved = BTreeMap::new();
    std::iter::from_fn(move || {
        for subset in unsolved.drain(..) {
            if let Some(best) = cheapest(n, |a, b| cost(a, b).filter(|_| subset.allows(a, b))) {
                let total: i64 = best.iter().filter_map(|&(a, b)| cost(a, b)).sum();
                solved.insert((total, best), subset);
            }
        }
        let ((_, best), mut rest) = solved.pop_first()?;
        // What remains of its subset splits by the first of its pairs that a matching lacks.
        for &pair in &best {
            if !rest.with.contains(&pair) {
                let mut subset = rest.clone();
                subset.without.push(pair);
                unsolved.push(subset);
                rest.with.push(pair);
            }
        }
        Some(best)
    })
}
