//! Finds whole events, newest first.

use std::sync::Arc;

use super::ledger::states;
use super::{Family, Status};
use crate::app::App;
use crate::db::Promptly;
use crate::ids::{PlayerId, TournamentId};
use crate::problem::Result;
use crate::store::if_readable;

/// Shaped as in `store::listing`, and for the same reason.
const LISTED: &str = "
    SELECT found.id FROM unnest($1::text[]) s (status), LATERAL (
        SELECT id FROM tournaments t
        WHERE listed AND parent_id IS NULL AND t.status = ANY(ARRAY[s.status]) AND id < $2
        ORDER BY t.status DESC, id DESC LIMIT $3
    ) found ORDER BY id DESC LIMIT $3";

const OF_MEMBER: &str = "
    SELECT DISTINCT coalesce(parent_id, id) AS root
    FROM tournament_members JOIN tournaments t ON t.id = tournament_id
    WHERE player_id = $4 AND coalesce(parent_id, id) < $2
      AND (SELECT status FROM tournaments WHERE id = coalesce(t.parent_id, t.id)) = ANY($1)
    ORDER BY root DESC LIMIT $3";

/// The public events or, with a `member`, all that this player runs or plays in.
pub async fn find(
    app: &Arc<App>,
    status: Option<Status>,
    member: Option<PlayerId>,
    before: Option<TournamentId>,
    limit: usize,
) -> Result<Vec<Family>> {
    let statuses =
        status.map_or(vec![Status::Open, Status::Playing, Status::Finished], |status| vec![status]);
    let query = sqlx::query_scalar(if member.is_some() { OF_MEMBER } else { LISTED })
        .bind(statuses)
        .bind(before.unwrap_or(TournamentId::LAST))
        .bind(limit as i64);
    let query = member.into_iter().fold(query, |query, member| query.bind(member));
    let ids: Vec<TournamentId> = query.fetch_all(&app.db.pool).promptly().await?;
    if let Some(all) = if_readable(families(app, ids.clone()).await)? {
        return Ok(all);
    }
    let mut readable = Vec::new();
    for &id in &ids {
        readable.extend(if_readable(families(app, vec![id]).await)?.into_iter().flatten());
    }
    // Callers take a short list for the last one, so the gaps are filled from further on.
    if let Some(&last) = ids.get(limit - 1).filter(|_| readable.len() < limit) {
        let rest = find(app, status, member, Some(last), limit - readable.len());
        readable.extend(Box::pin(rest).await?);
    }
    Ok(readable)
}

async fn families(app: &App, ids: Vec<TournamentId>) -> Result<Vec<Family>> {
    let mut families = Vec::new();
    for state in states(app, ids).await? {
        families.push(Family { children: states(app, state.children().collect()).await?, state });
    }
    Ok(families)
}
