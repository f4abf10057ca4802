//! Brings cached tournaments up to date with their logs.

use std::sync::Arc;

use uuid::Uuid;

use super::Family;
use crate::app::App;
use crate::compute::{self, Cost};
use crate::db::Promptly;
use crate::ids::{MatchId, PlayerId, TournamentId};
use crate::matches::Receipt;
use crate::problem::{Code, Problem, Result};
use crate::time::Time;
use crate::tournaments::change::Entry;
use crate::tournaments::state::State;

#[derive(sqlx::FromRow)]
struct ChangeRow {
    /// The tournament's place in the query, from 1.
    asked: i64,
    revision: i32,
    at: Time,
    author: Option<PlayerId>,
    /// Left out of the change that is already held.
    body: Option<String>,
    request_key: Option<Uuid>,
    request_fingerprint: Option<i64>,
}

/// The family, and those of its matches that have ended but may not be counted yet.
pub async fn family(app: &App, id: TournamentId) -> Result<(Family, Vec<MatchId>)> {
    // Asked first: a game that is counted meanwhile then shows in both, not in neither.
    let sql = "SELECT match_id FROM ended_games JOIN tournaments t ON t.id = tournament_id
               WHERE $1 IN (t.id, t.parent_id) ORDER BY match_id";
    let ended = sqlx::query_scalar(sql).bind(id).fetch_all(&app.db.pool).promptly().await?;
    let state = state(app, id).await?;
    let children = states(app, state.children().collect()).await?;
    Ok((Family { state, children }, ended))
}

pub async fn state(app: &App, id: TournamentId) -> Result<Arc<State>> {
    states(app, vec![id]).await.map(|mut found| found.remove(0))
}

/// The tournament that a request created, if it has been made before.
pub async fn creation(app: &App, receipt: Receipt) -> Result<Option<Family>> {
    let sql = "SELECT tournament_id FROM tournament_changes WHERE request_key = $1";
    let query = sqlx::query_scalar(sql).bind(receipt.key);
    let Some(id) = query.fetch_optional(&app.db.pool).promptly().await? else { return Ok(None) };
    super::recall(&family(app, id).await?.0, Some(receipt)).await
}

pub async fn states(app: &App, ids: Vec<TournamentId>) -> Result<Vec<Arc<State>>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let mut states: Vec<_> = ids.iter().map(|id| app.ledger.cache.get(id)).collect();
    let rows = loop {
        let (held, news): (Vec<_>, Vec<_>) =
            changes_from(app, &ids, &states).await?.into_iter().partition(|row| row.body.is_none());
        if !forget_lost(&mut states, &held) {
            break news;
        }
    };

    let cost = if rows.is_empty() { Cost::Trivial } else { Cost::Short };
    let states = compute::run(cost, move || {
        for row in rows {
            let place = row.asked as usize - 1;
            replay(ids[place], &mut states[place], row).map_err(|fault| {
                Problem::internal(format_args!(
                    "the log of {} does not replay: {fault}",
                    ids[place]
                ))
            })?;
        }
        let unknown = |id| Code::UnknownTournament.because(format!("there is no tournament {id}"));
        let states =
            states.into_iter().zip(ids).map(|(state, id)| state.ok_or_else(|| unknown(id)));
        states.collect::<Result<Vec<_>>>()
    });
    let states = states.await?;
    // An older state may replace a newer one here, which only costs the next reader some rows.
    states.iter().for_each(|state| app.ledger.cache.insert(state.id, state.clone()));
    Ok(states)
}

/// For each tournament, its changes from the last one held on.
async fn changes_from(
    app: &App,
    ids: &[TournamentId],
    held: &[Option<Arc<State>>],
) -> Result<Vec<ChangeRow>> {
    let revision = |state: &Option<Arc<State>>| state.as_ref().map_or(0, |it| it.revision() as i32);
    let sql = "SELECT asked, revision, at, author, request_key, request_fingerprint,
                      CASE WHEN revision > known THEN body END AS body
               FROM unnest($1::uuid[], $2::integer[]) WITH ORDINALITY w (id, known, asked),
               LATERAL (SELECT * FROM tournament_changes
                        WHERE tournament_id = w.id AND revision >= w.known ORDER BY revision) c
               ORDER BY asked, revision";
    let query = sqlx::query_as(sql).bind(ids).bind(held.iter().map(revision).collect::<Vec<_>>());
    query.fetch_all(&app.db.pool).promptly().await
}

/// Drops the states whose last change is no longer in the log, and says whether there were any.
fn forget_lost(states: &mut [Option<Arc<State>>], stored: &[ChangeRow]) -> bool {
    let mut times = vec![None; states.len()];
    stored.iter().for_each(|row| times[row.asked as usize - 1] = Some(row.at));
    let lost = states.iter_mut().zip(times).filter_map(|(state, stored)| {
        state.take_if(|state| state.log.last().map(|entry| entry.at) != stored)
    });
    lost.count() > 0
}

fn replay(id: TournamentId, state: &mut Option<Arc<State>>, row: ChangeRow) -> Result<()> {
    let receipt = row.request_key.zip(row.request_fingerprint);
    let entry = Arc::new(Entry {
        revision: row.revision as u32,
        at: row.at,
        by: row.author,
        change: serde_json::from_str(&row.body.unwrap_or_default())
            .map_err(|error| Code::Internal.because(error))?,
        receipt: receipt.map(|(key, fingerprint)| Receipt { key, fingerprint }),
    });
    match state {
        Some(state) => Arc::make_mut(state).apply(entry),
        None => State::create(id, entry).map(|created| *state = Some(Arc::new(created))),
    }
}
