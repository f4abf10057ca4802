//! What is asked of the engine and its solver.

use slimetrail::{Analysis, Board, Budget, Game, Rules, Variant, Verdict};

use crate::cell::{Cell, Cells, each};
use crate::field::Field;

/// The hardest known position of 7×7 takes under a tenth of this.
const MOST_NODES: u64 = 1_000_000;
const MEMORY: usize = 256 << 10;

fn budget() -> Budget<'static> {
    Budget::nodes(MOST_NODES).memory(MEMORY).without_book()
}

/// The game after these moves, unless one is illegal.
pub(crate) fn replay(variant: Variant, side: u8, moves: &[Cell]) -> Option<Game> {
    let mut rules = Rules::default();
    rules.variant = variant;
    rules.board = Board::Square { width: side.into(), height: side.into() };
    let mut game = Game::new(rules).ok()?;
    for to in moves {
        game.play(game.to_move()?, &to.step()).ok()?;
    }
    Some(game)
}

/// For a move that the game's field allows.
pub(crate) fn advance(game: &mut Game, to: Cell) {
    let seat = game.to_move().expect("a field has moves only while its game does");
    game.play(seat, &to.step()).expect("a field allows only what its game does");
}

/// `None` if the budget runs out.
pub(crate) fn solve(game: &Game) -> Option<Analysis> {
    Some(slimetrail::solve(game, &budget())).filter(|found| found.outcome != Verdict::Unknown)
}

/// `None` if the budget runs out.
pub(crate) fn winning_moves(game: &Game, field: Field) -> Option<Cells> {
    let mut winning = 0;
    let judged = slimetrail::analyse(game, &budget()).moves;
    for to in each(field.moves()) {
        match judged.iter().find(|choice| choice.step == to.step())?.outcome {
            Verdict::Win => winning |= to.alone(),
            Verdict::Unknown => return None,
            Verdict::Loss | Verdict::Draw => {}
        }
    }
    Some(winning)
}
