//! Brings cached tournaments up to date with their logs.

use model::tournaments::{Change, Family, State};
use store::tournaments;
use store::tournaments::StoredChange;

use super::TournamentLog;
use crate::compute;
use crate::prelude::*;

/// How many ended matches are counted in one commit.
pub const GAMES_AT_ONCE: usize = 1_000;
/// How many changes are read in one query, and replayed in one job, for all tournaments together.
const CHANGES_AT_ONCE: usize = 2_000;
const FEWEST_CHANGES_OF_EACH: usize = 8;

impl TournamentLog {
    /// The family, and some of its matches that have ended but may not be counted yet.
    pub(super) async fn load_with_ended(&self, id: TournamentId) -> Result<(Family, Vec<MatchId>)> {
        // Asked first: a game that is counted meanwhile then shows in both, not in neither.
        let ended = tournaments::ended_games(&self.db, id, GAMES_AT_ONCE).await?;
        Ok((self.load_family(id).await?, ended))
    }

    /// As its logs stand, without counting its ended matches first.
    pub async fn load_family(&self, id: TournamentId) -> Result<Family> {
        let mut state = self.load_one(id).await?;
        loop {
            match self.load(state.children().collect()).await {
                // A group or the final may have been taken back since the event was read.
                Err(gone) if gone.code == Code::UnknownTournament => {
                    let read = std::mem::replace(&mut state, self.load_one(id).await?);
                    if read.revision() == state.revision() {
                        return Err(gone);
                    }
                }
                children => return Ok(Family { children: children?, state }),
            }
        }
    }

    pub async fn load_one(&self, id: TournamentId) -> Result<Arc<State>> {
        Ok(self.load(vec![id]).await?.remove(0))
    }

    async fn load(&self, ids: Vec<TournamentId>) -> Result<Vec<Arc<State>>> {
        let cached: Option<Vec<_>> = ids.iter().map(|id| self.cache.get(id)).collect();
        if let Some(states) = cached
            && self.are_current(&states).await?
        {
            return Ok(states);
        }
        // One reader catches up, and the others then find that done.
        let _turn = self.loads.lock(ids[0]).await;
        let mut states: Vec<_> = ids.iter().map(|id| self.cache.get(id)).collect();
        let most = (CHANGES_AT_ONCE / ids.len()).max(FEWEST_CHANGES_OF_EACH);
        loop {
            let revisions: Vec<_> =
                states.iter().map(|it| it.as_ref().map_or(0, |it| it.revision() as i32)).collect();
            let stored = tournaments::changes_from(&self.db, &ids, &revisions, most).await?;
            let may_have_more =
                stored.chunk_by(|one, next| one.place == next.place).any(|it| it.len() == most);
            let (held, new): (Vec<_>, Vec<_>) =
                stored.into_iter().partition(|it| it.body.is_none());
            if forget_lost(&mut states, &held) {
                continue;
            }
            let (cost, ids) = (replay_cost(&states, &new), ids.clone());
            let replayed = compute::run(cost, move || {
                for change in new {
                    let (id, state) = (ids[change.place], &mut states[change.place]);
                    replay(id, state, change).map_err(|fault| fault.in_stored(id))?;
                }
                Ok::<_, Problem>(states)
            });
            states = replayed.await?;
            if !may_have_more {
                break;
            }
        }
        let found =
            |(state, id): (Option<_>, _)| state.ok_or(Refusal::UnknownTournament { id }.into());
        let states = states.into_iter().zip(ids).map(found).collect::<Result<Vec<_>>>()?;
        // An older state may replace a newer one here, which only costs the next reader some rows.
        states.iter().for_each(|state| self.keep(state.clone()));
        Ok(states)
    }

    async fn are_current(&self, states: &[Arc<State>]) -> Result<bool> {
        if states.is_empty() {
            return Ok(true);
        }
        let ids: Vec<_> = states.iter().map(|state| state.id).collect();
        let held = states.iter().map(|state| state.log.last().map(|last| (last.revision, last.at)));
        Ok(held.eq(tournaments::last_changes(&self.db, &ids).await?))
    }

    pub(super) fn keep(&self, state: Arc<State>) {
        let replaced = self.cache.peek(&state.id);
        match state.is_deleted() {
            true => drop(self.cache.remove(&state.id)),
            false => self.cache.insert(state.id, state),
        }
        compute::discard(replaced);
    }
}

/// A cached state is copied before it is changed.
fn replay_cost(states: &[Option<Arc<State>>], changes: &[StoredChange]) -> Cost {
    let bytes = changes.iter().filter_map(|change| change.body.as_ref()).map(String::len).sum();
    let copied =
        changes.iter().filter_map(|change| states[change.place].as_ref()).map(|it| it.cost());
    match changes {
        [] => Cost::Trivial,
        _ => copied.fold(Cost::of_parsing(bytes).max(Cost::Short), Cost::max),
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
    if let Change::Deleted = entry.change {
        *state = None;
        return Ok(());
    }
    match state {
        Some(state) => Arc::make_mut(state).apply(entry),
        None => State::create(id, entry).map(|created| *state = Some(Arc::new(created))),
    }
}
