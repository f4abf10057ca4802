//! What a puzzle teaches.

use serde::{Deserialize, Serialize};

use crate::cell::{Cell, Cells, each, widened};
use crate::field::Field;
use crate::lengths::Lengths;

/// The idea that wins a puzzle. If several fit, it is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = PuzzleTheme))]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// She cannot force the token to her goal. After one of her moves the opponent's goal is out of
    /// reach and the free cells pair off as neighbours, so that she has an answer to every move.
    Parity,
    /// She cannot force the token to her goal, and wins by leaving the opponent with no move.
    Blocking,
    /// The opponent's goal is cut off in the first half of the solution, which ends on her own.
    CutOff,
    /// The winning move leaves the opponent one legal move, or one that does not lose at once, and
    /// the solution ends on her goal.
    Forcing,
    /// The winning move takes the token further from her goal, where the solution ends.
    Detour,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 5] =
        [Self::Parity, Self::Blocking, Self::CutOff, Self::Forcing, Self::Detour];

    /// The name that it has in JSON and in a collection.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Parity => "parity",
            Self::Blocking => "blocking",
            Self::CutOff => "cut_off",
            Self::Forcing => "forcing",
            Self::Detour => "detour",
        }
    }

    /// The first that fits the solution. Whether she could force a goal is for the solver to say.
    pub(crate) fn of_solution(start: Field, solution: &[Cell]) -> Option<Self> {
        let (fields, half) = (start.along(solution), solution.len() / 2);
        if solution.last() != Some(&start.own_goal) {
            let is_paired = |field: &Field| {
                let cells = field.free & !start.own_goal.alone();
                let is_early = cells.count_ones() as usize >= half.max(2);
                is_early && !field.reaches(start.other_goal) && can_be_paired(cells)
            };
            let is_parity = fields.iter().skip(1).step_by(2).any(is_paired);
            return Some(if is_parity { Self::Parity } else { Self::Blocking });
        }
        let distance = |from: Cell| from.squared_distance(start.own_goal);
        if start.reaches(start.other_goal) && !fields[half].reaches(start.other_goal) {
            Some(Self::CutOff)
        } else if has_one_way_on(fields[1]) {
            Some(Self::Forcing)
        } else {
            (distance(solution[0]) > distance(start.token)).then_some(Self::Detour)
        }
    }
}

/// Whether there is one legal move, or one that does not lose at once.
fn has_one_way_on(field: Field) -> bool {
    let holds = |&to: &Cell| Lengths::with_nodes(1).is_won_in(field.after(to), 1) == Some(false);
    field.moves().count_ones() == 1 || each(field.moves()).filter(holds).count() == 1
}

/// Whether every cell can have a neighbour for its partner.
fn can_be_paired(cells: Cells) -> bool {
    let Some(first) = each(cells).next() else { return true };
    let rest = cells & !first.alone();
    cells.count_ones().is_multiple_of(2)
        && each(widened(first.alone()) & rest).any(|partner| can_be_paired(rest & !partner.alone()))
}
