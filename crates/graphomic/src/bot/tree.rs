//! Monte Carlo tree search, with judged positions in place of random playouts.
//!
//! Every seat plays for its own chance of winning. In free order, who acts next is drawn by lot.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Random;
use super::candidates::{Breadth, Candidate, Searcher};
use crate::{Game, Move};

/// The most visits to each of the moves to choose from.
const ROUNDS: u64 = 48;
/// Each round after the first drops the worst move, until this many are left.
const FINALISTS: usize = 3;
const MAX_DEPTH: usize = 8;
const REPLIES: usize = 3;
const EXPLORATION: f64 = 0.1;
/// The weight that a move's first impression keeps beside the results of searching it.
const FIRST_IMPRESSION: f64 = 0.25;

struct Node {
    candidate: Candidate,
    visits: f64,
    /// The sum of the results, for the seat that moved here.
    total: f64,
    /// For each seat that has been drawn to act next, its best-looking moves.
    replies: Vec<(usize, Vec<Node>)>,
}

/// The best of the seat's candidates, which come best-looking first.
pub(super) fn search(searcher: &mut Searcher, seat: usize, ranked: Vec<Candidate>) -> Option<Move> {
    let mut nodes = Vec::from_iter(ranked.into_iter().map(Node::new));
    let depth = nodes.first()?.candidate.next.position.contenders().count().min(MAX_DEPTH);
    'rounds: for round in 1..=ROUNDS {
        if nodes.len() == 1 {
            break;
        }
        // For a fair comparison, every move gets the same random order of players, and an
        // unfinished round is ignored.
        let lots = Random::seed_from_u64(searcher.random.random());
        for node in &mut nodes {
            if node.visit(searcher, seat, depth, &mut lots.clone()).is_none() {
                break 'rounds;
            }
        }
        nodes.sort_by(|a, b| b.estimate().total_cmp(&a.estimate()));
        if round > 1 && nodes.len() > FINALISTS {
            nodes.pop();
        }
    }
    Some(nodes.swap_remove(0).candidate.action)
}

impl Node {
    fn new(candidate: Candidate) -> Self {
        Self { candidate, visits: 0.0, total: 0.0, replies: Vec::new() }
    }

    fn estimate(&self) -> f64 {
        FIRST_IMPRESSION * self.candidate.worth
            + (1.0 - FIRST_IMPRESSION) * self.total / self.visits
    }

    /// Plays on for `depth` moves, and returns each seat's result, unless the budget runs out.
    fn visit(
        &mut self,
        searcher: &mut Searcher,
        mover: usize,
        depth: usize,
        lots: &mut Random,
    ) -> Option<Vec<f64>> {
        let game = &self.candidate.next;
        let results = match next_seat(game, mover, &self.candidate.action, lots) {
            Some(seat) if depth > 0 => {
                let reply = select(self.replies_of(searcher, seat)?)?;
                let depth = depth - usize::from(!is_free(&reply.candidate.action));
                reply.visit(searcher, seat, depth, lots)?
            }
            _ => searcher.meter.take().then(|| searcher.judge.worths(game))?,
        };
        self.visits += 1.0;
        self.total += results[mover];
        Some(results)
    }

    fn replies_of(&mut self, searcher: &mut Searcher, seat: usize) -> Option<&mut Vec<Node>> {
        if !self.replies.iter().any(|&(known, _)| known == seat) {
            let ranked = searcher.rank(&self.candidate.next, seat, Breadth::Narrow);
            self.replies.push((seat, ranked.into_iter().take(REPLIES).map(Self::new).collect()));
        }
        let known = self.replies.iter_mut().find(|(known, _)| *known == seat);
        known.filter(|_| !searcher.meter.has_refused()).map(|(_, replies)| replies)
    }
}

fn is_free(action: &Move) -> bool {
    !matches!(action, Move::Adapt { .. } | Move::Fire { .. } | Move::Pass)
}

/// Who acts next. After a free action the same seat goes on without a draw, so that lines with and
/// without one use the same random numbers.
fn next_seat(game: &Game, mover: usize, action: &Move, lots: &mut Random) -> Option<usize> {
    let seats = game.to_move();
    if is_free(action) && seats.contains(&mover) {
        Some(mover)
    } else {
        seats.choose(lots).copied()
    }
}

/// The reply to visit. Each further one is let in only after a few visits to those before it.
fn select(replies: &mut [Node]) -> Option<&mut Node> {
    let visits: f64 = replies.iter().map(|reply| reply.visits).sum();
    let admitted = (1 + (visits / 3.0).sqrt() as usize).min(replies.len());
    let promise = |reply: &Node| match reply.visits {
        0.0 => f64::INFINITY,
        own => reply.estimate() + EXPLORATION * visits.sqrt() / (1.0 + own),
    };
    first_best(&replies[..admitted], promise).map(|index| &mut replies[index])
}

fn first_best(nodes: &[Node], merit: impl Fn(&Node) -> f64) -> Option<usize> {
    (0..nodes.len()).min_by(|&a, &b| merit(&nodes[b]).total_cmp(&merit(&nodes[a])))
}
