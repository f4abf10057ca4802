//! Whether a position is a puzzle of some level.

use slimetrail::{Game, Variant, Verdict};

use crate::cell::{Cell, each};
use crate::field::Field;
use crate::greedy::greedy_moves;
use crate::lengths::Lengths;
use crate::level::Demand;
use crate::{Puzzle, Theme, proof};

/// With two, whoever knows that the greedy move is wrong would have the answer.
const FEWEST_CHOICES: u32 = 3;
const MOST_NODES: u32 = 20_000;

pub(crate) struct Graded {
    pub puzzle: Puzzle,
    /// See [`Demand::least_odds`].
    pub odds: f64,
}

/// The puzzle that stands after these moves, if it is of this level and of a wanted theme.
pub(crate) fn grade(
    level: u8,
    side: u8,
    moves: &[Cell],
    is_wanted: impl Fn(Theme) -> bool,
) -> Option<Graded> {
    let (demand, field) = (Demand::of(level), Field::opening(side).after_all(moves));
    require(demand.sides.contains(&side) && field.moves().count_ones() >= FEWEST_CHOICES)?;
    require(field.free.count_ones() <= demand.most_free)?;
    let greedy = greedy_moves(field);
    require(greedy != field.moves() && !field.own_goal.is_in(greedy))?;

    // Most positions fail one of these, which cost less than the solver does.
    let (mut lengths, most) = (Lengths::with_nodes(MOST_NODES), *demand.moves.end());
    require(!lengths.quickest_win(field, most)?.is_in(greedy))?;
    let solution = lengths.best_line(field, most)?;
    require(demand.moves.contains(&(solution.len().div_ceil(2) as u8)))?;
    let theme = Theme::of_solution(field, &solution).filter(|&theme| is_wanted(theme))?;

    let game = proof::replay(Variant::Rastros, side, moves)?;
    let winning = proof::winning_moves(&game, field)?;
    require(winning == solution[0].alone())?;
    if matches!(theme, Theme::Parity | Theme::Blocking) {
        // Under these rules only a goal wins.
        let for_a_goal = proof::solve(&proof::replay(Variant::Taylor, side, moves)?)?;
        require(for_a_goal.outcome != Verdict::Win)?;
    }
    let odds = odds(game, field, &solution).filter(|&odds| odds >= demand.least_odds)?;
    for wrong in each(field.moves() & !winning & !field.other_goal.alone()) {
        lengths.quickest_win(field.after(wrong), demand.longest_refutation())?;
    }
    Some(Graded { puzzle: Puzzle::new(level, theme, side, moves.to_vec(), solution), odds })
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn odds(mut game: Game, mut field: Field, solution: &[Cell]) -> Option<f64> {
    let (mut choices, mut good_choices) = (1.0, 1.0);
    for (played, &to) in solution.iter().enumerate() {
        if played % 2 == 0 {
            choices *= f64::from(field.moves().count_ones());
            good_choices *= f64::from(proof::winning_moves(&game, field)?.count_ones());
        }
        proof::advance(&mut game, to);
        field = field.after(to);
    }
    Some(choices / good_choices)
}
