//! What a seat stands to earn from firing, its adventurer and trade, as the graphs are now.

use crate::graph::{EntitySet, Graph, MAX_ENTITIES, Matrix};
use crate::optional::{adventurer, items};
use crate::{Firing, Game};

/// A firing, once any cycles in a flood's way are cleared.
pub(super) struct Pulse {
    pub score: f64,
    /// The adaptations that the clearing takes.
    pub repairs: f64,
}

pub(super) fn pulse(graph: &Graph, seat: usize, firing: Firing) -> Pulse {
    match firing {
        Firing::Tree => Pulse { score: greedy_tree(graph, seat).into(), repairs: 0.0 },
        Firing::Flood => {
            let mut flood = Flood { matrix: graph.matrix(), onward: [None; _], repairs: 0 };
            let score = flood.from(seat, EntitySet::only(seat));
            Pulse { score: score as f64, repairs: flood.repairs.into() }
        }
    }
}

/// Prim's method. It can fall short of the best traversal, but costs far less to find.
fn greedy_tree(graph: &Graph, root: usize) -> i32 {
    let mut best_into = [i8::MIN; MAX_ENTITIES];
    let (mut outside, mut newest, mut sum) = (graph.reachable(root).without(root), root, 0);
    loop {
        for (best, &weight) in best_into.iter_mut().zip(graph.matrix().row(newest)) {
            *best = if weight == 0 { *best } else { weight.max(*best) };
        }
        let Some(next) = outside.into_iter().max_by_key(|&entity| best_into[entity]) else {
            return sum;
        };
        sum += i32::from(best_into[next]);
        (outside, newest) = (outside.without(next), next);
    }
}

/// A depth-first flood that leaves out each edge that would close a cycle.
struct Flood<'a> {
    matrix: &'a Matrix,
    onward: [Option<i64>; MAX_ENTITIES],
    repairs: i32,
}

impl Flood<'_> {
    fn from(&mut self, entity: usize, route: EntitySet) -> i64 {
        if let Some(score) = self.onward[entity] {
            return score;
        }
        let mut score = 0;
        for edge in self.matrix.edges_from(entity) {
            if route.contains(edge.to) {
                self.repairs += edge.weight.abs();
            } else {
                score += i64::from(edge.weight) + self.from(edge.to, route.with(edge.to));
            }
        }
        self.onward[entity] = Some(score);
        score
    }
}

/// Earnings that cost no move.
#[derive(Default)]
pub(super) struct FreeIncome {
    /// Points on their way, discounted so that collecting them is a gain.
    pub pending: f64,
    pub per_phase: f64,
}

/// The adventurer's earnings, and the number of edges in its round trip if it has one.
pub(super) fn adventure(game: &Game, seat: usize) -> (FreeIncome, Option<f64>) {
    if !game.rules().adventurer {
        return (FreeIncome::default(), None);
    }
    let walker = game.position.seats[seat].adventurer;
    let mut pending = 0.0;
    if walker.at != seat {
        let Some((gold, steps)) = way_home(game, walker.at, seat) else {
            return (FreeIncome { pending: walker.gold.max(0) as f64 / 4.0, per_phase: 0.0 }, None);
        };
        pending = (walker.gold as f64 + gold).max(0.0) * (1.0 - steps / 40.0);
    }
    let trip = way_home(game, seat, seat).filter(|&(gold, _)| gold > 0.0);
    let per_phase = trip.map_or(0.0, |(gold, steps)| gold / steps);
    (FreeIncome { pending, per_phase }, trip.map(|(_, steps)| steps))
}

/// The gold and the steps of a walk along the heaviest edges, if it gets home.
fn way_home(game: &Game, mut at: usize, home: usize) -> Option<(f64, f64)> {
    let (mut gold, mut visited) = (0, EntitySet::EMPTY);
    loop {
        visited = visited.with(at);
        let (weight, exits) = adventurer::heaviest_exits(&game.position, at)?;
        gold += weight;
        if exits.contains(home) {
            return Some((gold.into(), visited.len() as f64));
        }
        at = (exits - visited).into_iter().next()?;
    }
}

pub(super) fn trade(game: &Game, seat: usize) -> FreeIncome {
    let Some(shop) = game.position.shop() else {
        return FreeIncome::default();
    };
    let (sells, buys) =
        (game.position.graphs.has_path(seat, shop), game.position.graphs.has_path(shop, seat));
    let held = items::held(&game.position).filter(|&(_, holder)| holder == seat);
    let stock: i64 = held.map(|(item, _)| item.worth()).sum();
    let means = game.position.seats[seat].points + stock;
    let margins: i64 = items::held(&game.position)
        .filter(|&(item, _)| item.price <= means)
        .map(|(item, _)| (item.worth() - item.price).max(0))
        .sum();
    // A purchase and its sale take two phases, and the rivals want the same bargains.
    let access = [0.0, 0.25, 1.0][usize::from(sells) + usize::from(buys)];
    FreeIncome {
        pending: stock as f64 * if sells { 0.97 } else { 0.5 },
        per_phase: access * margins as f64 / 2.0 / game.players() as f64,
    }
}
