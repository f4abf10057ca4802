//! Why a wrong move loses.

use serde::Serialize;
use slimetrail::Move;

use crate::cell::{Cell, steps};
use crate::field::Field;

/// How the opponent wins after a wrong move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = PuzzleRefutation))]
pub struct Refutation {
    /// Both sides' moves to the end of the game, the opponent's first. None if the wrong move ended it.
    pub moves: Vec<Move>,
    /// What happens in them.
    pub cause: Cause,
}

/// What happens in a refutation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = PuzzleRefutationCause))]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The wrong move put the token on the opponent's goal.
    EnteredGoal,
    /// The token comes to the opponent's goal.
    GoalReached,
    /// The same, after the wrong move or the reply has cut her own goal off.
    GoalCutOff,
    /// The wrong move shuts the token in with no goal and an odd number of free cells, and the
    /// opponent takes the last.
    OddCells,
    /// She is left with no move in any other way.
    Blocked,
}

impl Refutation {
    /// `before` is the position in which she played `wrong`, and `rest` ends the game.
    pub(crate) fn new(before: Field, wrong: Cell, rest: &[Cell]) -> Self {
        let (after, own_goal) = (before.after(wrong), before.own_goal);
        let cause = match rest {
            [] => Cause::EnteredGoal,
            [reply, .., last] if *last == before.other_goal => {
                let is_cut_off = before.reaches(own_goal) && !after.after(*reply).reaches(own_goal);
                if is_cut_off { Cause::GoalCutOff } else { Cause::GoalReached }
            }
            [only] if *only == before.other_goal => Cause::GoalReached,
            [_, _, ..]
                if !after.reaches_a_goal() && after.free.count_ones() as usize == rest.len() =>
            {
                Cause::OddCells
            }
            _ => Cause::Blocked,
        };
        Self { moves: steps(rest), cause }
    }
}
