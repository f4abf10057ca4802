//! One puzzle.

use sha2::{Digest, Sha256};
use slimetrail::{Game, Move, Variant};

use crate::cell::{Cell, each, steps};
use crate::field::Field;
use crate::lengths::Lengths;
use crate::{Theme, proof};

const ID_BYTES: usize = 4;
/// Endings with no more free cells than this come up in game after game.
const COMMON_ENDING: u8 = 6;

/// A position in which exactly one move wins.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Made from the position alone, so a puzzle keeps it in any collection.
    pub id: String,
    /// From 1 to [`LEVELS`](crate::LEVELS).
    pub level: u8,
    /// What it teaches.
    pub theme: Theme,
    pub(crate) side: u8,
    pub(crate) moves: Vec<Cell>,
    pub(crate) solution: Vec<Cell>,
}

impl Puzzle {
    pub(crate) fn new(
        level: u8,
        theme: Theme,
        side: u8,
        moves: Vec<Cell>,
        solution: Vec<Cell>,
    ) -> Self {
        let shape = Field::opening(side).after_all(&moves).shape();
        let digest = Sha256::digest(shape.map(u64::to_be_bytes).as_flattened());
        Self { id: hex::encode(&digest[..ID_BYTES]), level, theme, side, moves, solution }
    }

    /// The game, with the pupil to move.
    pub fn game(&self) -> Game {
        proof::replay(Variant::Rastros, self.side, &self.moves).expect("its moves were checked")
    }

    /// The moves that lead to the position from the start of a game.
    pub fn moves(&self) -> Vec<Move> {
        steps(&self.moves)
    }

    /// The quickest win against the longest defence: both sides' moves, to the end of the game.
    pub fn solution(&self) -> Vec<Move> {
        steps(&self.solution)
    }

    /// How many of the solution's moves are the pupil's.
    pub fn moves_to_win(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    /// The positions that the solution would help someone to play.
    pub fn revealed_by_solution(&self) -> Vec<Game> {
        self.revealed_by(&self.solution)
    }

    pub(crate) fn field(&self) -> Field {
        Field::opening(self.side).after_all(&self.moves)
    }

    pub(crate) fn revealed_by(&self, line: &[Cell]) -> Vec<Game> {
        let (mut game, mut revealed) = (self.game(), Vec::new());
        for (field, &to) in self.field().along(line).into_iter().zip(line) {
            if is_worth_knowing(field) {
                revealed.push(game.clone());
            }
            proof::advance(&mut game, to);
        }
        revealed
    }
}

/// A forced move tells nothing, and neither does a common ending in which all moves are as good.
/// If those counted, one rated game that was left standing there would close most puzzles.
fn is_worth_knowing(field: Field) -> bool {
    if field.free.count_ones() > COMMON_ENDING.into() {
        return field.moves().count_ones() > 1;
    }
    let mut lengths = Lengths::with_nodes(u32::MAX);
    let results: Vec<_> =
        each(field.moves()).map(|to| lengths.is_won_in(field.after(to), COMMON_ENDING)).collect();
    results.iter().any(|result| *result != results[0])
}
