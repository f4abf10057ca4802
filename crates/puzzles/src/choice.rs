//! Choosing puzzles for a pupil, or for a worksheet.

use std::collections::{HashMap, HashSet};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::{Collection, Progress, Puzzle, Theme, Try};

/// Her next puzzle is any of the easiest so many, so that a class does not work in step.
const VARIETY: usize = 10;

/// What a pupil asks for.
#[derive(Clone, Debug, Default)]
pub struct Wish {
    /// In place of her own.
    pub level: Option<u8>,
    /// Only of this theme.
    pub theme: Option<Theme>,
    /// The ids of puzzles that she has seen lately.
    pub except: HashSet<String>,
}

impl Collection {
    /// Every puzzle of the wished theme, from the one that suits her best. Her level's new
    /// puzzles come first, then those that she missed there, then harder ones.
    pub fn for_pupil(&self, wish: &Wish, tries: &[Try], seed: u64) -> Vec<&Puzzle> {
        let level = wish.level.unwrap_or(Progress::after(tries).level);
        let solved: HashMap<_, _> = tries.iter().map(|it| (&it.puzzle, it.is_solved)).collect();
        let unfitness = |puzzle: &Puzzle| {
            let is_not_as_wished = wish.level.is_some_and(|wished| wished != puzzle.level);
            let is_solved = solved.get(&puzzle.id).copied();
            let staleness = (wish.except.contains(&puzzle.id), is_solved == Some(true));
            let distance = (puzzle.level < level, puzzle.level.abs_diff(level));
            (is_not_as_wished, staleness, distance, is_solved.is_some())
        };
        let mut puzzles: Vec<_> = self.of_theme(wish.theme).collect();
        puzzles.sort_by_cached_key(|puzzle| unfitness(puzzle));
        let equals = puzzles.partition_point(|puzzle| unfitness(puzzle) == unfitness(puzzles[0]));
        puzzles[..equals.min(VARIETY)].shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        puzzles
    }

    /// Every puzzle of a level and theme, shuffled by the seed. The themes take turns. A theme
    /// that the level lacks comes from the nearest level that has it.
    pub fn for_worksheet(&self, level: u8, theme: Option<Theme>, seed: u64) -> Vec<&Puzzle> {
        let nearest = self.of_theme(theme).map(|it| it.level).min_by_key(|it| it.abs_diff(level));
        let mut puzzles: Vec<_> =
            self.of_theme(theme).filter(|it| Some(it.level) == nearest).collect();
        puzzles.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut turns = HashMap::new();
        let mut ranked: Vec<(usize, _)> = (puzzles.into_iter())
            .map(|it| (*turns.entry(it.theme).and_modify(|turn| *turn += 1).or_default(), it))
            .collect();
        ranked.sort_by_key(|(turn, _)| *turn);
        ranked.into_iter().map(|(_, puzzle)| puzzle).collect()
    }

    fn of_theme(&self, theme: Option<Theme>) -> impl Iterator<Item = &Puzzle> {
        self.puzzles().iter().filter(move |puzzle| theme.is_none_or(|it| it == puzzle.theme))
    }
}
