//! Entering a list of new players.

use super::entrants::{admit, entrant};
use super::latecomers::enter_and_seat;
use crate::players::check_name;
use crate::prelude::*;
use crate::tournaments::change::Entrant;
use crate::tournaments::draft::Draft;
use crate::tournaments::effects::RosterPlayer;
use crate::tournaments::{NewEntrant, Repeats};

/// `bye` seats one latecomer at once, against whoever has the bye in the latest round.
#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Seating {
    Bye,
}

/// A row that has passed its checks, and has an id.
pub struct Newcomer {
    name: String,
    entrant: Entrant,
}

/// Checks every row, and gives `None` for those that are skipped. `is_repeat` marks the rows that
/// are already entered.
pub fn newcomers(
    roster: &[NewEntrant],
    is_repeat: &[bool],
    repeats: Option<Repeats>,
    new_id: NewId,
) -> Result<Vec<Option<Newcomer>>> {
    refuse_if(roster.is_empty(), Refusal::ListEmpty)?;
    let mut newcomers = Vec::new();
    for ((number, row), &is_repeat) in (1..).zip(roster).zip(is_repeat) {
        let checked = check_name(&row.name).and_then(|name| {
            let entrant = entrant(new_id().into(), &row.school, row.rating)?;
            Ok(Newcomer { name: name.into(), entrant })
        });
        let newcomer = checked.map_err(|problem| {
            problem.with_code(Code::InvalidEntrant).at(Place::Entrant { entrant_number: number })
        })?;
        newcomers.push((!is_repeat || repeats == Some(Repeats::Enter)).then_some(newcomer));
    }
    match repeats {
        None if is_repeat.contains(&true) => Err(already_entered(roster, is_repeat)),
        _ => Ok(newcomers),
    }
}

/// Makes a player of each.
pub fn enter(
    draft: &mut Draft,
    newcomers: impl IntoIterator<Item = Newcomer>,
    seating: Option<Seating>,
) -> Result<()> {
    let (entered_in, mut entrants) = (draft.state.root(), Vec::new());
    for Newcomer { name, entrant } in newcomers {
        draft.effects.players.push(RosterPlayer { id: entrant.id, name, entered_in });
        entrants.push(entrant);
    }
    match (entrants.len(), seating) {
        (0, _) => Ok(()),
        (_, None) => admit(draft, entrants),
        (1, Some(Seating::Bye)) => enter_and_seat(draft, entrants.remove(0)),
        (_, Some(Seating::Bye)) => Err(Refusal::SeatOneLatecomer.into()),
    }
}

fn already_entered(roster: &[NewEntrant], is_repeat: &[bool]) -> Problem {
    const NAMES_SHOWN: usize = 5;
    let repeats = roster.iter().zip(is_repeat).filter(|(_, is_repeat)| **is_repeat);
    let names = repeats.clone().take(NAMES_SHOWN).map(|(row, _)| row.name.trim().into()).collect();
    Refusal::AlreadyEntered { count: repeats.count(), listed: roster.len(), names }.into()
}
