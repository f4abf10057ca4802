//! Brings cached tournaments up to date with their logs.

use model::tournaments::{Family, State};
use store::tournaments;
use store::tournaments::StoredChange;

use super::TournamentLog;
use crate::compute;
use crate::prelude::*;

impl TournamentLog {
    /// The family, and those of its matches that have ended but may not be counted yet.
    pub(super) async fn load_family(&self, id: TournamentId) -> Result<(Family, Vec<MatchId>)> {
        // Asked first: a game that is counted meanwhile then shows in both, not in neither.
        let ended = tournaments::ended_games(&self.db, id).await?;
        Ok((self.load_families(vec![id]).await?.remove(0), ended))
    }

    /// As their logs stand, without counting their ended matches first.
    pub async fn load_families(&self, ids: Vec<TournamentId>) -> Result<Vec<Family>> {
        let mut families = Vec::new();
        for state in self.load(ids).await? {
            families.push(Family { children: self.load(state.children().collect()).await?, state });
        }
        Ok(families)
    }

    pub(super) async fn load_one(&self, id: TournamentId) -> Result<Arc<State>> {
        Ok(self.load(vec![id]).await?.remove(0))
    }

    async fn load(&self, ids: Vec<TournamentId>) -> Result<Vec<Arc<State>>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let mut states: Vec<_> = ids.iter().map(|id| self.cache.get(id)).collect();
        let changes = loop {
            let revisions =
                states.iter().map(|state| state.as_ref().map_or(0, |it| it.revision() as i32));
            let stored =
                tournaments::changes_from(&self.db, &ids, &revisions.collect::<Vec<_>>()).await?;
            let (held, new): (Vec<_>, Vec<_>) =
                stored.into_iter().partition(|it| it.body.is_none());
            if !forget_lost(&mut states, &held) {
                break new;
            }
        };

        let cost = if changes.is_empty() { Cost::Trivial } else { Cost::Short };
        let states = compute::run(cost, move || {
            for change in changes {
                let (id, state) = (ids[change.place], &mut states[change.place]);
                replay(id, state, change).map_err(|fault| fault.in_stored(id))?;
            }
            let found =
                |(state, id): (Option<_>, _)| state.ok_or(Refusal::UnknownTournament { id }.into());
            states.into_iter().zip(ids).map(found).collect::<Result<Vec<_>>>()
        });
        let states = states.await?;
        // An older state may replace a newer one here, which only costs the next reader some rows.
        states.iter().for_each(|state| self.cache.insert(state.id, state.clone()));
        Ok(states)
    }
}

/// Drops the states whose last change is no longer in the log, and says whether there were any.
fn forget_lost(states: &mut [Option<Arc<State>>], stored: &[StoredChange]) -> bool {
    let mut times = vec![None; states.len()];
    stored.iter().for_each(|row| times[row.place] = Some(row.at));
    let lost = states.iter_mut().zip(times).filter_map(|(state, stored)| {
        state.take_if(|state| state.log.last().map(|entry| entry.at) != stored)
    });
    lost.count() > 0
}

fn replay(id: TournamentId, state: &mut Option<Arc<State>>, change: StoredChange) -> Result<()> {
    let entry = Arc::new(change.parse(id)?);
    match state {
        Some(state) => Arc::make_mut(state).apply(entry),
        None => State::create(id, entry).map(|created| *state = Some(Arc::new(created))),
    }
}
