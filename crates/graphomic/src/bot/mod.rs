//! The built-in opponents. `docs/graphomic.md` explains the method.

mod candidates;
mod income;
mod judge;
mod need;
mod paths;
mod politics;
mod race;
mod style;
mod tree;

use game_basics::Level;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::budget::Meter;
use crate::{Budget, Game, Move};
use candidates::{Breadth, Searcher};
use judge::Judge;
use style::Style;

type Random = Xoshiro256PlusPlus;

/// Picks a legal move for a seat, however small the budget, or `None` if the seat may not act.
///
/// A seat may have several actions in a row, so call again while it is in [`Game::to_move`].
/// Unless the budget's watcher cuts the search short, the same arguments give the same move. One
/// seed can serve for a whole game.
///
/// ```
/// use graphomic::{Budget, Game, Level, Move, Rules, choose_move};
///
/// let mut game = Game::new(Rules::default())?;
/// game.play(0, &Move::Adapt { from: 0, to: 1, delta: 1, graph: 0 })?;
///
/// let reply = choose_move(&game, 2, Level::Best, 7, &Budget::nodes(u64::MAX)).unwrap();
/// game.play(2, &reply)?;
/// assert_eq!(game.outcome().unwrap().winners, [2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_move(
    game: &Game,
    seat: usize,
    level: Level,
    seed: u64,
    budget: &Budget,
) -> Option<Move> {
    choose(game, seat, level, seed, budget, false)
}

/// As [`choose_move`], but never a move that ends the game, if the seat has any other.
///
/// ```
/// use graphomic::{Budget, Game, Level, Move, Rules, choose_quiet_move};
///
/// let mut game = Game::new(Rules::default())?;
/// game.play(0, &Move::Adapt { from: 0, to: 1, delta: 1, graph: 0 })?;
///
/// let reply = choose_quiet_move(&game, 2, Level::Best, 7, &Budget::nodes(u64::MAX)).unwrap();
/// game.play(2, &reply)?;
/// assert_eq!(game.to_move(), [1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_quiet_move(
    game: &Game,
    seat: usize,
    level: Level,
    seed: u64,
    budget: &Budget,
) -> Option<Move> {
    choose(game, seat, level, seed, budget, true)
}

fn choose(
    game: &Game,
    seat: usize,
    level: Level,
    seed: u64,
    budget: &Budget,
    is_quiet: bool,
) -> Option<Move> {
    let fallback = game.default_move(seat)?;
    // A search looks past the end of the phase, whenever that will come.
    let mut unheld = game.clone();
    unheld.holds_phases = false;
    let game = &unheld;
    let style = Style::of(level);
    let moves_used = game.position.seats[seat].this_phase.moves_used;
    let turn = u64::from(game.phase()) << 16 | (seat << 8 | moves_used) as u64;
    // A seat that may not start its own paths often has no move that helps it, only ones that help
    // its rivals. A level that does not watch them cannot tell which those are.
    let depends_on_others = !game.rules().own_edges && game.rules().points.is_none();
    let mut searcher = Searcher {
        judge: Judge::new(game, style.watches_rivals),
        meter: Meter::new(budget, style.nodes),
        random: Random::seed_from_u64(Random::seed_from_u64(seed).random::<u64>() ^ turn),
        is_quiet,
        passes_when_idle: style.passes_when_idle && depends_on_others,
    };
    let mut ranked = searcher.rank(game, seat, Breadth::Wide);
    if !ranked.first().is_some_and(|best| best.wins_for(seat)) {
        if let Some(action) = politics::choose(game, seat, &mut searcher.random) {
            return Some(action);
        }
        if searcher.random.random_ratio(style.random_percent, 100)
            && let Some(action) = random_move(game, seat, &mut searcher.random)
            && !(is_quiet && game.after(seat, &action)?.outcome().is_some())
        {
            return Some(action);
        }
    }
    // The replies may end the game, whatever this move may do.
    searcher.is_quiet = false;
    ranked.truncate(style.shortlist);
    Some(tree::search(&mut searcher, seat, ranked).unwrap_or(fallback))
}

fn random_move(game: &Game, seat: usize, random: &mut Random) -> Option<Move> {
    let mut moves = game.legal_moves(seat);
    moves.retain(|action| !matches!(action, Move::Propose { .. } | Move::Vote { .. }));
    moves.choose(random).cloned()
}
