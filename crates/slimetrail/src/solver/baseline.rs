//! A plain alpha-beta player, against which the built-in opponents are measured. It knows the rules,
//! distances and parity, and none of the solver's reductions.

use super::arena::Arena;
use super::cells::{Cells, with_words_for};
use crate::random::Random;
use crate::seats::opponent;
use crate::{Game, Move, Variant};

/// The depth at which the rules lab and the measurements use [`baseline_move`].
pub const BASELINE_DEPTH: u32 = 9;

const WIN: i32 = 1_000_000;
/// When only one player's goals can be reached.
const CUT_OFF: i32 = 10_000;
/// When none can, and the number of cells left suggests who moves last.
const PARITY: i32 = 1_000;

/// The move that a search `depth` moves deep prefers, or `None` if the game is over. The seed
/// chooses among equals. No budget stops it, and its time grows steeply with the depth.
///
/// ```
/// use slimetrail::{Game, Move, Rules, baseline_move};
///
/// let mut game = Game::new(Rules::default())?;
/// game.play(0, &Move::new("f6"))?;
/// assert_eq!(baseline_move(&game, 3, 0), Some(Move::new("g7")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn baseline_move(game: &Game, depth: u32, seed: u64) -> Option<Move> {
    let seat = game.to_move()?;
    let mut random = Random::for_turn(seed, game.position.trail().len());
    let mut successors = game.successors();
    successors.sort_by_cached_key(|_| random.next());
    with_words_for!(game, N => {
        let search = AlphaBeta::<N> { arena: Arena::new(&game.setup), variant: game.rules().variant };
        let (mut best, mut highest) = (None, -i32::MAX);
        for next in &successors {
            let score = search.judge(next, seat, depth.saturating_sub(1), highest);
            if score > highest {
                (best, highest) = (Some(next.last_move()), score);
            }
        }
        best
    })
}

#[derive(Clone, Copy)]
struct Spot<const N: usize> {
    token: usize,
    /// Goals included.
    free: Cells<N>,
    /// A side.
    mover: usize,
}

struct AlphaBeta<const N: usize> {
    arena: Arena<N>,
    variant: Variant,
}

impl<const N: usize> AlphaBeta<N> {
    /// The score of the seat that has just moved. It is exact only if above `floor`.
    fn judge(&self, game: &Game, seat: usize, depth: u32, floor: i32) -> i32 {
        if let Some(outcome) = game.outcome() {
            let sign =
                outcome.winners.first().map_or(0, |&winner| if winner == seat { 1 } else { -1 });
            return sign * 2 * WIN;
        }
        let position = &game.position;
        let (token, mover) = (usize::from(position.token()), position.mover());
        let slime: Cells<N> = position.trail().iter().map(|&cell| usize::from(cell)).collect();
        let board: Cells<N> = (0..self.arena.neighbours.len()).collect();
        let spot = Spot { token, free: (board - slime).without(token), mover };
        if game.may_swap() {
            return -self.score(spot, depth, -i32::MAX, i32::MAX).abs();
        }
        -self.score(spot, depth, -i32::MAX, -floor)
    }

    /// For the mover. Sooner wins score more.
    fn score(&self, spot: Spot<N>, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        let Spot { token, free, mover } = spot;
        let (Arena { neighbours, goals, .. }, win) = (&self.arena, WIN + depth as i32);
        if neighbours[token].meets(goals[mover]) {
            return win;
        }
        if depth == 0 {
            return self.estimate(spot);
        }
        let mut steps = neighbours[token] & free;
        if steps.is_empty() && self.variant.draws_when_blocked() {
            return 0;
        }
        steps -= goals[opponent(mover)];
        if self.variant.keeps_a_goal_reachable() {
            let layers = self.layers(goals[0] | goals[1], free);
            steps = steps & layers.fold(Cells::EMPTY, |all, layer| all | layer);
        }
        let mut best = -win;
        for to in steps.iter() {
            let next = Spot { token: to, free: free.without(to), mover: opponent(mover) };
            best = best.max(-self.score(next, depth - 1, -beta, -alpha));
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
        }
        best
    }

    fn estimate(&self, Spot { token, free, mover }: Spot<N>) -> i32 {
        let (mut distances, mut cells) = ([None; 2], 0);
        for (distance, layer) in (0..).zip(self.layers(Cells::only(token), free)) {
            for side in [0, 1].into_iter().filter(|&side| layer.meets(self.arena.goals[side])) {
                distances[side].get_or_insert(distance);
            }
            cells += layer.len();
            if !distances.contains(&None) {
                break;
            }
        }
        match (distances[mover], distances[opponent(mover)]) {
            (Some(own), Some(other)) => other - own,
            (Some(own), None) => CUT_OFF - own,
            (None, Some(other)) => other - CUT_OFF,
            (None, None) if self.variant.draws_when_blocked() => 0,
            // The token's own cell is among them.
            (None, None) if cells % 2 == 0 => PARITY,
            (None, None) => -PARITY,
        }
    }

    /// The cells at each distance from `start`, which is the first.
    fn layers(&self, start: Cells<N>, free: Cells<N>) -> impl Iterator<Item = Cells<N>> {
        let mut unseen = free - start;
        std::iter::successors(Some(start), move |&layer| {
            let next = self.arena.around(layer) & unseen;
            unseen -= next;
            (!next.is_empty()).then_some(next)
        })
    }
}
