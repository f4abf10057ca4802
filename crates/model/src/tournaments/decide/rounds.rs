//! Pairing rounds, and changing their seating.

use std::collections::{BTreeSet, HashMap, HashSet};

use tournament::Pairing;

use super::{close, require_unsplit, within};
use crate::prelude::*;
use crate::tournaments::Absentees;
use crate::tournaments::change::Change;
use crate::tournaments::draft::Draft;
use crate::tournaments::state::State;

#[serde_with::skip_serializing_none]
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRound {
    /// The round meant. If it exists it is returned, and not paired again.
    pub number: Option<usize>,
}

/// Does nothing if the round with that `number` is already paired. Online, it needs `absentees`.
pub fn pair_round(
    draft: &mut Draft,
    number: Option<usize>,
    absentees: Option<&Absentees>,
) -> Result<()> {
    require_unsplit(draft)?;
    let round = draft.state.round() + 1;
    match number {
        Some(number) if (1..round).contains(&number) => return Ok(()),
        Some(number) if number != round => {
            return Err(Refusal::RoundOutOfOrder { next: round, given: number }.into());
        }
        _ => {}
    }
    if round == 1 {
        separate_group_mates(draft)?;
    }
    draft.record(next_round(draft, absentees)?)
}

fn next_round(Draft { state, now, .. }: &Draft, absentees: Option<&Absentees>) -> Result<Change> {
    let no_shows = absentees.map(|it| state.no_shows(it, *now)).unwrap_or_default();
    // If the others cannot play among themselves, the round waits for everyone.
    let (Pairing { tables, byes }, left_out) = match pair_without(state, &no_shows) {
        Some(pairing) => (pairing, no_shows),
        None => (state.event.pair_next()?, Vec::new()),
    };
    if state.setup.game.kind().is_some() {
        let sizes: BTreeSet<_> = tables.iter().map(Vec::len).collect();
        sizes.into_iter().try_for_each(|size| state.setup.table(size).map(drop))?;
    }
    let mut tables: Vec<_> = tables.iter().map(|table| state.ids(table)).collect();
    take_turns_to_start(state, &mut tables);
    Ok(Change::Paired { round: state.round() + 1, tables, byes: state.ids(&byes), left_out })
}

fn pair_without(state: &State, no_shows: &[PlayerId]) -> Option<Pairing> {
    let mut event = (!no_shows.is_empty()).then(|| state.event.clone())?;
    for &player in no_shows {
        event.withdraw(state.index(player).ok()?).ok()?;
    }
    event.active().nth(1)?;
    event.pair_next().ok()
}

/// Where two finalists have met in their group, the one who did not start their last game starts.
fn take_turns_to_start(state: &State, tables: &mut [Vec<PlayerId>]) {
    let met = state.latest(|entry| match &entry.change {
        Change::Seeded { met, .. } => Some(met),
        _ => None,
    });
    let mut last_games: HashSet<_> = met.into_iter().flatten().copied().collect();
    if last_games.is_empty() {
        return;
    }
    for (_, table) in (1..=state.round()).flat_map(|round| state.event.tables(round)) {
        if let [first, second] = state.ids(&table.entrants)[..]
            && last_games.remove(&[second, first])
        {
            last_games.insert([first, second]);
        }
    }
    tables.iter_mut().filter(|table| last_games.contains(&table[..])).for_each(|it| it.reverse());
}

/// In a split event, it is for the groups that are still playing.
pub(super) fn change_number(draft: &mut Draft, rounds: usize) -> Result<()> {
    let change = |stage: &mut Draft| match stage.state.event.settings().rounds == Some(rounds) {
        true => Ok(()),
        false => stage.record(Change::RoundsChanged { rounds }),
    };
    refuse_if(draft.state.r#final.is_some(), Refusal::GroupsFinished)?;
    change(draft)?;
    let mut groups = draft.children.iter_mut().filter(|group| !group.state.event.is_finished());
    groups.try_for_each(|group| change(group).map_err(|problem| within(group, problem)))
}

/// Pairs the next round of a tournament that is due, or finishes it after its last.
pub fn advance(draft: &mut Draft, absentees: Option<&Absentees>) -> Result<()> {
    if draft.state.due_at().is_none_or(|due| due > draft.now) {
        return Ok(());
    }
    if draft.state.event.rounds_left() == 0 {
        return close(draft, false);
    }
    draft.record(
        next_round(draft, absentees).unwrap_or_else(|problem| Change::Stalled(problem.into())),
    )
}

pub fn swap(draft: &mut Draft, round: usize, entrants: [PlayerId; 2]) -> Result<()> {
    require_unsplit(draft)?;
    draft.state.event.round(round)?;
    refuse_if(round != draft.state.round(), Refusal::RoundPlayed { round })?;
    draft.record(Change::Swapped { round, entrants })
}

/// Reorders a final's seeds just before its draw, when it is known who plays.
fn separate_group_mates(draft: &mut Draft) -> Result<()> {
    let state = &draft.state;
    let seeded = state.latest(|entry| match &entry.change {
        Change::Seeded { entrants, origins, met, .. } => Some((entrants.iter().zip(origins), met)),
        _ => None,
    });
    let Some((origins, met)) = seeded else { return Ok(()) };
    let origins: HashMap<_, _> = origins.collect();
    let field = state.ids(&state.event.seeds());
    let origins: Vec<_> = field.iter().map_while(|it| origins.get(it).copied().copied()).collect();
    let order = tournament::separate_group_mates(state.event.settings(), field.len(), &origins);
    if order.is_sorted() {
        return Ok(());
    }
    let (entrants, origins) = order.into_iter().map(|seed| (field[seed], origins[seed])).unzip();
    draft.record(Change::Seeded { entrants, origins, rounds: None, met: met.clone() })
}
