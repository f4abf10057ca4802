//! Finds puzzles in random games.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::iter::once;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::cell::{Cell, each};
use crate::field::Field;
use crate::grade::{Graded, grade};
use crate::level::Demand;
use crate::{Collection, LEVELS, Puzzle, Theme};

/// A small board has only so many puzzles of a theme. Its level ends after this many games without one.
const MOST_BARREN_GAMES: u32 = 200_000;
/// Up to this level the pupil is always Blue, so that her goal stays in one corner.
const LAST_LEVEL_AS_BLUE: u8 = 2;
/// Every game passes through the same few early positions.
const FEWEST_MOVES_PLAYED: usize = 4;
/// A few short solutions fit many positions, and would crowd the others out.
const MOST_ALIKE: u32 = 4;

/// Each puzzle comes with how many, counting itself, had its theme and pattern when it was found.
type Found = BTreeMap<Theme, Vec<(u32, Graded)>>;

/// Makes up to `each` puzzles of every level and theme. The same seed gives the same collection.
/// `on_level` is given each level's puzzles as soon as they are made, with their median odds.
pub fn generate(seed: u64, each: usize, mut on_level: impl FnMut(&[Puzzle], f64)) -> Collection {
    let (mut random, mut puzzles) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
    for level in 1..=LEVELS {
        let found = find(level, each, &mut random);
        let mut odds: Vec<_> = found.values().flatten().map(|(_, graded)| graded.odds).collect();
        odds.sort_by(f64::total_cmp);
        let ordered = easiest_first(found);
        on_level(&ordered, odds.get(odds.len() / 2).copied().unwrap_or_default());
        puzzles.extend(ordered);
    }
    Collection::of(puzzles)
}

fn find(level: u8, each: usize, random: &mut Xoshiro256PlusPlus) -> Found {
    let mut found = BTreeMap::from(Theme::ALL.map(|theme| (theme, Vec::new())));
    let (mut seen, mut patterns, mut barren_games) = (HashSet::new(), HashMap::new(), 0);
    while barren_games < MOST_BARREN_GAMES && found.values().any(|it| it.len() < each) {
        let side = random.random_range(Demand::of(level).sides.clone());
        let moves = random_game(side, random);
        let fields = Field::opening(side).along(&moves);
        // One from each game, since its other positions would have much the same answer.
        let graded = (FEWEST_MOVES_PLAYED..moves.len())
            .filter(|played| level > LAST_LEVEL_AS_BLUE || played % 2 == 0)
            .filter(|&played| seen.insert(fields[played].shape()))
            .find_map(|played| {
                let graded = grade(level, side, &moves[..played], |it| found[&it].len() < each)?;
                let alike =
                    patterns.entry((graded.puzzle.theme, pattern(&graded.puzzle))).or_insert(0);
                *alike += 1;
                (*alike <= MOST_ALIKE).then_some((*alike, graded))
            });
        barren_games = if graded.is_some() { 0 } else { barren_games + 1 };
        if let Some((copy, graded)) = graded {
            found.entry(graded.puzzle.theme).or_default().push((copy, graded));
        }
    }
    found
}

/// Neither side hands the other a goal, so that the game looks like one that people played. Both
/// prefer open ground, which makes long trails with pockets between them.
fn random_game(side: u8, random: &mut Xoshiro256PlusPlus) -> Vec<Cell> {
    let (mut field, mut moves) = (Field::opening(side), Vec::new());
    loop {
        let is_safe = |&to: &Cell| {
            let next = field.after(to);
            !next.is_on_a_goal() && !next.own_goal.is_in(next.moves())
        };
        let safe: Vec<_> = each(field.moves()).filter(is_safe).collect();
        let weight = |&to: &Cell| (2 * field.after(to).moves().count_ones() + 1).pow(5);
        let Ok(&to) = safe.choose_weighted(random, weight) else { return moves };
        moves.push(to);
        field = field.after(to);
    }
}

/// The solution's path as seen from the pupil's goal, the same in a mirror.
fn pattern(puzzle: &Puzzle) -> Vec<[i32; 2]> {
    let field = puzzle.field();
    let path = || once(&field.token).chain(&puzzle.solution).map(|it| it.offsets(field.own_goal));
    path().collect::<Vec<_>>().min(path().map(|[across, up]| [up, across]).collect())
}

/// The themes take turns, so that a pupil meets them all, and repeats of a pattern come last.
fn easiest_first(found: Found) -> Vec<Puzzle> {
    let mut ranked = Vec::new();
    for mut of_theme in found.into_values() {
        of_theme.sort_by_key(|(copy, Graded { puzzle, odds })| {
            (*copy, puzzle.moves_to_win(), puzzle.side, *odds as u64)
        });
        ranked.extend(of_theme.into_iter().enumerate());
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, (_, graded))| graded.puzzle).collect()
}
