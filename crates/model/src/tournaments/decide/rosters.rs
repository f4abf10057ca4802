//! Entering a list of new players.

use super::entrants::{admit, entrant};
use crate::players::check_name;
use crate::problem::{Code, Place, Problem, Refusal, Result};
use crate::tournaments::draft::Draft;
use crate::tournaments::effects::RosterPlayer;
use crate::tournaments::{NewEntrant, Repeats};

/// Makes a player for each row, or for none. `is_repeat` marks the rows that are already entered.
pub fn enter(
    draft: &mut Draft,
    roster: &[NewEntrant],
    is_repeat: &[bool],
    repeats: Option<Repeats>,
) -> Result<()> {
    crate::problem::refuse_if(roster.is_empty(), Refusal::ListEmpty)?;
    let mut entrants = Vec::new();
    for ((number, row), &is_repeat) in (1..).zip(roster).zip(is_repeat) {
        let checked = check_name(&row.name).and_then(|name| {
            Ok((name, entrant((draft.new_id)().into(), &row.school, row.rating)?))
        });
        let (name, entrant) = checked.map_err(|problem| {
            problem.with_code(Code::InvalidEntrant).at(Place::Entrant { entrant_number: number })
        })?;
        if !is_repeat || repeats == Some(Repeats::Enter) {
            let (id, entered_in) = (entrant.id, draft.state.root());
            draft.effects.players.push(RosterPlayer { id, name: name.into(), entered_in });
            entrants.push(entrant);
        }
    }
    match repeats {
        None if entrants.len() < roster.len() => Err(already_entered(roster, is_repeat)),
        _ if entrants.is_empty() => Ok(()),
        _ => admit(draft, entrants),
    }
}

fn already_entered(roster: &[NewEntrant], is_repeat: &[bool]) -> Problem {
    const NAMES_SHOWN: usize = 5;
    let repeats = roster.iter().zip(is_repeat).filter(|(_, is_repeat)| **is_repeat);
    let names = repeats.clone().take(NAMES_SHOWN).map(|(row, _)| row.name.trim().into()).collect();
    Refusal::AlreadyEntered { count: repeats.count(), listed: roster.len(), names }.into()
}
