//! Finds matches by status, game, player and tournament, newest first.

use model::access::Viewer;
use model::games::Kind;
use model::matches::Status;

use crate::Tip;
use crate::prelude::*;

/// Keeps a backlog within a query's deadline.
const RESULTS_PER_BATCH: i64 = 2_000;

#[derive(Clone, Copy, Default)]
pub struct Filter {
    pub status: Option<Status>,
    pub game: Option<Kind>,
    pub player: Option<PlayerId>,
    /// With its groups and final. Games that are not public are found too.
    pub tournament: Option<TournamentId>,
    pub created_from: Option<Time>,
    /// Only ids below this one.
    pub before: Option<MatchId>,
}

/// Moves the matches that have finished to their place in the lists. Doing that in each one's last
/// commit would cost PostgreSQL 3 to 4% more for every move. See `docs/performance.md`.
pub async fn file_results(db: &Database) -> Result<()> {
    let batch = || query_scalar!(r#"SELECT file_results($1) AS "has_more!""#, RESULTS_PER_BATCH);
    while batch().fetch_one(&db.pool).with_deadline().await? {}
    Ok(())
}

/// Each status and game is one short scan of an index, so the cost does not grow with the tables.
pub async fn find(
    db: &Database,
    viewer: Viewer,
    filter: Filter,
    limit: usize,
) -> Result<Vec<MatchId>> {
    if matches!(filter.status, Some(Status::Playing | Status::Finished)) {
        file_results(db).await?;
    }
    let statuses = filter.status.map_or(Status::ALL.sql(), |status| vec![status.sql()]);
    let games = filter.game.map_or(Kind::ALL.sql(), |game| vec![game.sql()]);
    let from = MatchId::boundary(filter.created_from.unwrap_or_default()).sql();
    let (before, limit) = (filter.before.unwrap_or(MatchId::LAST).sql(), limit as i64);
    if let Some(tournament) = filter.tournament {
        // An event with groups has no games of its own, so one of the two scans finds nothing.
        let query = query_scalar!(
            r#"SELECT id AS "id!" FROM (
                   (SELECT id, status, game FROM matches
                    WHERE tournament_id = $6 AND id >= $3 AND id < $4 ORDER BY id DESC)
                   UNION ALL
                   (SELECT id, status, game FROM matches
                    WHERE parent_id = $6 AND id >= $3 AND id < $4 ORDER BY id DESC)
               ) m WHERE status = ANY($1) AND game = ANY($2) AND ($7::uuid IS NULL OR EXISTS (
                   SELECT FROM participants p
                   WHERE (p.player_id, p.status, p.game, p.match_id) = ($7, m.status, m.game, m.id) OFFSET 0))
               ORDER BY id DESC LIMIT $5"#,
            &statuses,
            &games,
            from,
            before,
            limit,
            tournament.sql(),
            filter.player.sql(),
        );
        return query.fetch_all(&db.pool).with_deadline().await.map(typed);
    }
    let query = match filter.player {
        // The one-element array keeps the status in the ordering. Otherwise, once nearly all matches are
        // finished, the planner walks the primary key, and reads it all to find that none is open.
        None => query_scalar!(
            "SELECT found.id FROM unnest($1::text[]) s (status), unnest($2::text[]) g (game), LATERAL (
                 SELECT id FROM matches m
                 WHERE m.listed AND m.status = ANY(ARRAY[s.status]) AND m.game = g.game
                   AND id >= $3 AND id < $4
                 ORDER BY m.status DESC, id DESC LIMIT $5
             ) found ORDER BY id DESC LIMIT $5",
            &statuses, &games, from, before, limit,
        ),
        Some(player) => query_scalar!(
            "SELECT found.match_id FROM unnest($1::text[]) s (status), unnest($2::text[]) g (game), LATERAL (
                 SELECT match_id FROM participants p
                 WHERE p.player_id = $6 AND p.status = s.status AND p.game = g.game
                   AND match_id >= $3 AND match_id < $4 AND (listed OR $7)
                 ORDER BY match_id DESC LIMIT $5
             ) found ORDER BY match_id DESC LIMIT $5",
            &statuses, &games, from, before, limit, player.sql(), viewer.player == Some(player),
        ),
    };
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}

/// The players' open and running matches, and those that are over from the id `over_from` on.
pub async fn current(
    db: &Database,
    players: &[PlayerId],
    over_from: Option<MatchId>,
) -> Result<Vec<(PlayerId, MatchId, Status)>> {
    file_results(db).await?;
    let query = query! {
        r#"SELECT player_id AS "player!", match_id AS "id!", status AS "status!" FROM participants
           WHERE player_id = ANY($1) AND status IN ('open', 'playing')
           UNION ALL
           SELECT player_id, match_id, status FROM participants
           WHERE player_id = ANY($1) AND status IN ('finished', 'aborted')
             AND game = ANY($2) AND match_id >= $3"#,
        &players.sql(), &Kind::ALL.sql(), over_from.unwrap_or(MatchId::LAST).sql(),
    };
    let rows = query.fetch_all(&db.pool).with_deadline().await?.into_iter();
    rows.map(|row| Ok((typed(row.player), typed(row.id), variant(&row.status)?))).collect()
}

/// The newest public lobbies, each with its last event.
pub async fn lobbies(db: &Database, limit: usize) -> Result<Vec<(MatchId, Tip)>> {
    let open = Filter { status: Some(Status::Open), ..Filter::default() };
    let query = query!(
        r#"SELECT id AS "id!", version, at FROM unnest($1::uuid[]) found (id), LATERAL (
               SELECT version, at FROM events WHERE match_id = id ORDER BY version DESC LIMIT 1
           ) last"#,
        &find(db, Viewer::ANONYMOUS, open, limit).await?.sql(),
    );
    let query =
        query.map(|row| (typed(row.id), Tip { version: row.version as u32, at: typed(row.at) }));
    query.fetch_all(&db.pool).with_deadline().await
}
