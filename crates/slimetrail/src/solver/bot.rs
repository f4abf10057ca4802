//! The built-in opponents' choice of move.

use game_basics::Level;

use super::cells::with_words_for;
use super::explore::Favour;
use super::prover::Prover;
use crate::random::Random;
use crate::{Budget, Game, Move, Verdict};

/// Up to the size of the championship board, `best` spends its whole budget on solving.
pub const SOLVED_VERTICES: usize = 49;

/// The most nodes that a level searches for one move. Without any it sees no traps.
fn most_nodes(level: Level) -> u64 {
    match level {
        Level::Beginner | Level::Easy => 0,
        Level::Medium => 4,
        Level::Hard => 1_200,
        Level::Best => u64::MAX,
    }
}

/// How often a level picks at random among the moves that it sees as equal, instead of heading for
/// its goal.
fn random_percent(level: Level) -> u64 {
    match level {
        Level::Beginner => 100,
        Level::Easy => 40,
        Level::Medium => 35,
        Level::Hard => 15,
        Level::Best => 0,
    }
}

/// Picks a legal move for the seat on turn, however small the budget, or `None` if the game is over.
///
/// With one thread, and a budget that its watcher does not cut short, the same arguments give the
/// same move. One seed can serve for a whole game.
///
/// ```
/// use slimetrail::{Budget, Game, Level, Rules, choose_move};
///
/// let mut game = Game::new(Rules::default())?;
/// while let Some(seat) = game.to_move() {
///     let step = choose_move(&game, Level::Easy, 7, &Budget::nodes(1_000)).unwrap();
///     game.play(seat, &step)?;
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_move(game: &Game, level: Level, seed: u64, budget: &Budget) -> Option<Move> {
    game.to_move()?;
    let mut budget = *budget;
    budget.nodes = budget.nodes.min(most_nodes(level));
    budget.book &= level == Level::Best;
    budget.guesses &=
        level == Level::Best && game.setup.topology.vertices().len() > SOLVED_VERTICES;
    let mut random = Random::for_turn(seed, game.position.trail().len());
    with_words_for!(game, N => {
        Prover::<N>::new(game, &budget).choose(game, level, budget.guesses, &mut random)
    })
}

impl<const N: usize> Prover<'_, N> {
    fn choose(
        &self,
        game: &Game,
        level: Level,
        guesses: bool,
        random: &mut Random,
    ) -> Option<Move> {
        let (seat, successors) = (game.next_seat(), game.successors());
        let favours = match guesses {
            true => self.explore(game, &successors, Random::new(random.next())),
            false => vec![Favour::default(); successors.len()],
        };
        let verdicts: Vec<Verdict> = if most_nodes(level) == 0 {
            let at_once = |next: &Game| next.outcome().map(|outcome| Verdict::of(outcome, seat));
            successors.iter().map(|next| at_once(next).unwrap_or(Verdict::Unknown)).collect()
        } else {
            let solved = self.solve(game);
            // If the position is a draw and some move is known to keep it, an unknown move cannot
            // be better, so it is avoided like a loss.
            let has_draw = solved.outcome == Verdict::Draw
                && solved.moves.iter().any(|choice| choice.outcome == Verdict::Draw);
            let judge =
                |found| if has_draw && found == Verdict::Unknown { Verdict::Loss } else { found };
            solved.moves.iter().map(|choice| judge(choice.outcome)).collect()
        };
        let is_random = random.below(100) < random_percent(level);
        let merit = |&index: &usize| {
            let (rank, favour) = match verdicts[index] {
                Verdict::Win => (2, None),
                Verdict::Unknown | Verdict::Draw => (1, Some(favours[index])),
                Verdict::Loss => (0, None),
            };
            let preference = || self.preference(&successors[index], verdicts[index]);
            (rank, favour, (!is_random).then(preference), random.next())
        };
        (0..successors.len()).max_by_key(merit).map(|index| successors[index].last_move())
    }
}
