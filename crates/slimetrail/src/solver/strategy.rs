//! Writes out a winning strategy, in the format of `docs/solver.md`.
//!
//! The checker knows nothing of pockets or mirror images, so this walks real positions, and asks
//! the search only which move to play.

use std::collections::HashSet;
use std::io::{self, Write};

use super::cells::{Cells, with_words_for};
use super::matching::Matching;
use super::node::{Node, WAITER};
use super::prover::Prover;
use crate::seats::opponent;
use crate::{Analysis, Budget, Game, Move, Variant, Verdict};

/// Why no complete strategy was written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StrategyError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The position is a draw.
    #[error("the position is a draw, so neither player has a winning strategy")]
    Drawn,
    /// The rules have `pie`.
    #[error(
        "a strategy is written without the pie rule: the second player takes its winner's side"
    )]
    Pie,
    /// The budget ran out.
    #[error("the search was stopped before the strategy was complete")]
    OutOfBudget,
    /// The writer failed.
    #[error(transparent)]
    Write(#[from] io::Error),
}

/// Solves a position as [`solve`](crate::solve) does, and writes the winner's strategy against
/// every reply. Each position that it lists counts as a node.
///
/// ```
/// use slimetrail::{Board, Budget, Game, Rules, Verdict, write_strategy};
///
/// let mut rules = Rules::default();
/// rules.board = Board::Square { width: 4, height: 4 };
/// let mut proof = Vec::new();
/// let solved = write_strategy(&Game::new(rules)?, &Budget::nodes(10_000), &mut proof)?;
/// assert_eq!(solved.outcome, Verdict::Win);
/// assert!(String::from_utf8(proof)?.contains(r#""winner":0"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_strategy(
    game: &Game,
    budget: &Budget,
    out: &mut dyn Write,
) -> Result<Analysis, StrategyError> {
    let mover = game.to_move().ok_or(StrategyError::GameOver)?;
    if game.rules().pie {
        return Err(StrategyError::Pie);
    }
    with_words_for!(game, N => {
        let prover = Prover::<N>::new(game, &budget.without_book());
        let mut solved = prover.solve(game);
        let winner = match solved.outcome {
            Verdict::Win => mover,
            Verdict::Loss => opponent(mover),
            Verdict::Draw => return Err(StrategyError::Drawn),
            Verdict::Unknown => return Err(StrategyError::OutOfBudget),
        };
        write_header(game, winner, out)?;
        let matching = Matching::new(&prover.shared.arena);
        Writer { prover: &prover, winner, matching, written: HashSet::new(), out }.expand(game)?;
        solved.nodes = prover.shared.meter.spent();
        Ok(solved)
    })
}

fn write_header(game: &Game, winner: usize, out: &mut dyn Write) -> io::Result<()> {
    let (rules, state) = (game.rules(), game.state());
    let visited = state.slime.into_iter().chain([state.token]);
    let moves: Vec<_> = visited.skip(rules.slime.len() + 1).map(Move::new).collect();
    let header = serde_json::json!({"format": 1, "rules": rules, "moves": moves, "winner": winner});
    writeln!(out, "{header}")
}

/// The token, the seat to move, and the cells and goals that the token can reach.
type Situation<const N: usize> = (usize, usize, Cells<N>);

/// A reason to say no more about a position.
enum Ending {
    Over,
    Seen,
    Sealed,
    Pairs(Vec<usize>),
}

struct Writer<'a, const N: usize> {
    prover: &'a Prover<'a, N>,
    winner: usize,
    matching: Matching<N>,
    written: HashSet<Situation<N>>,
    out: &'a mut dyn Write,
}

impl<const N: usize> Writer<'_, N> {
    /// Writes the winner's move or all of the loser's, each followed by what comes of it.
    fn expand(&mut self, game: &Game) -> Result<(), StrategyError> {
        if self.prover.shared.meter.take(1, u64::MAX) == 0 {
            return Err(StrategyError::OutOfBudget);
        }
        let mut successors = game.successors();
        if game.position.mover() == self.winner {
            let index = self.choose(game, &successors).ok_or(StrategyError::OutOfBudget)?;
            successors = vec![successors.swap_remove(index)];
        }
        for next in &successors {
            write!(self.out, "{}", next.last_move())?;
            match self.ending(next) {
                Some(ending) => self.write_ending(game, &ending)?,
                None => {
                    writeln!(self.out)?;
                    self.expand(next)?;
                }
            }
        }
        self.written.insert(self.situation(game).0);
        Ok(())
    }

    fn write_ending(&mut self, game: &Game, ending: &Ending) -> io::Result<()> {
        match ending {
            Ending::Over => {}
            Ending::Seen => write!(self.out, "\tseen")?,
            Ending::Sealed => write!(self.out, "\tsealed")?,
            Ending::Pairs(cells) => {
                write!(self.out, "\tpairs")?;
                for &cell in cells {
                    write!(self.out, "\t{}", game.setup.topology.name(cell as u16))?;
                }
            }
        }
        writeln!(self.out)
    }

    /// The winning move that promises the least writing.
    fn choose(&mut self, game: &Game, successors: &[Game]) -> Option<usize> {
        if let Some(index) = successors.iter().position(|next| self.ending(next).is_some()) {
            return Some(index);
        }
        let (prover, loser) = (self.prover, opponent(self.winner));
        let cost = |(index, next): (usize, &Game)| {
            let numbers = next.to_move().map(|_| prover.look_up(prover.node(next, loser)))?.numbers;
            let ((_, _, reached), _) = self.situation(next);
            (numbers.mover_wins() == Some(false)).then_some((numbers.work, reached.len(), index))
        };
        let known = successors.iter().enumerate().filter_map(cost).min().map(|(.., index)| index);
        known.or_else(|| prover.solve(game).moves.iter().position(|it| it.outcome == Verdict::Win))
    }

    fn situation(&self, game: &Game) -> (Situation<N>, Node<N>) {
        let (arena, node) = (&self.prover.shared.arena, self.prover.node(game, self.winner));
        let goals = arena.goals[0] | arena.goals[1];
        let (mut front, mut reached) = (Cells::only(node.token), Cells::EMPTY);
        while !front.is_empty() {
            front = (arena.around(front - goals) & (node.open | goals)) - reached;
            reached |= front;
        }
        ((node.token, game.position.mover(), reached), node)
    }

    /// Finds an ending only in a position that the winner does win.
    fn ending(&mut self, game: &Game) -> Option<Ending> {
        if let Some(outcome) = game.outcome() {
            return (outcome.winners == [self.winner]).then_some(Ending::Over);
        }
        let (situation @ (_, mover, reached), node) = self.situation(game);
        let variant = game.rules().variant;
        let losers_goals = self.prover.shared.arena.goals[opponent(self.winner)];
        if self.written.contains(&situation) {
            Some(Ending::Seen)
        } else if variant.keeps_a_goal_reachable() && !reached.meets(losers_goals) {
            Some(Ending::Sealed)
        } else if variant == Variant::Rastros && mover != self.winner {
            self.pairs(&node, reached & node.open, losers_goals).map(Ending::Pairs)
        } else {
            None
        }
    }

    /// A partner for each cell that the loser can come to, other than those that score.
    fn pairs(&mut self, node: &Node<N>, cells: Cells<N>, banned: Cells<N>) -> Option<Vec<usize>> {
        let (arena, scoring) = (&self.prover.shared.arena, node.scoring[WAITER]);
        self.matching.pair_up(arena, cells, cells & scoring);
        let (mut pending, mut entered, mut pairs) = (vec![node.token], scoring, Vec::new());
        while let Some(from) = pending.pop() {
            if arena.neighbours[from].meets(banned) {
                return None;
            }
            for cell in ((arena.neighbours[from] & cells) - entered).iter() {
                let partner = self.matching.partner(cell)?;
                if !(entered - scoring).contains(partner) {
                    pairs.extend([cell, partner]);
                }
                entered = entered.with(cell);
                pending.push(partner);
            }
        }
        Some(pairs)
    }
}
