//! Tournaments' logs, and what is looked up about tournaments without reading those. Their changes
//! are written through [`crate::Log::append_bulk`], in one commit with their matches.

use model::matches::Receipt;
use model::tournaments::{Entry, Family, Status};

use crate::prelude::*;

/// A change in a log, not yet parsed.
pub struct StoredChange {
    /// The tournament's place among those asked for, from 0.
    pub place: usize,
    pub at: Time,
    revision: u32,
    by: Option<PlayerId>,
    /// Left out of the change that is already held.
    pub body: Option<String>,
    receipt: Option<Receipt>,
}

impl StoredChange {
    pub fn parse(self, id: TournamentId) -> Result<Entry> {
        let Self { revision, at, by, body, receipt, .. } = self;
        let change = serde_json::from_str(&body.unwrap_or_default()).map_err(|error| {
            Problem::internal(format_args!("the log of {id} does not replay: {error}"))
        })?;
        Ok(Entry { revision, at, by, change, receipt })
    }
}

/// For each tournament, up to `most` changes from the revision held on, or from the first if that is 0.
pub async fn changes_from(
    db: &Database,
    ids: &[TournamentId],
    held: &[i32],
    most: usize,
) -> Result<Vec<StoredChange>> {
    let query = query! {
        r#"SELECT asked AS "asked!", revision, at, author, request_key, request_fingerprint,
                  CASE WHEN revision > known THEN body END AS body
           FROM unnest($1::uuid[], $2::integer[]) WITH ORDINALITY w (id, known, asked),
           LATERAL (SELECT * FROM tournament_changes
                    WHERE tournament_id = w.id AND revision >= w.known ORDER BY revision LIMIT $3) c
           ORDER BY asked, revision"#,
        &ids.sql(), held, most as i64,
    };
    let query = query.map(|row| StoredChange {
        place: row.asked as usize - 1,
        at: typed(row.at),
        revision: row.revision as u32,
        by: typed(row.author),
        body: row.body,
        receipt: Receipt::stored(row.request_key, row.request_fingerprint),
    });
    query.fetch_all(&db.pool).with_deadline().await
}

/// For each tournament, the revision and the time of its last change.
pub async fn last_changes(db: &Database, ids: &[TournamentId]) -> Result<Vec<Option<(u32, Time)>>> {
    let query = query! {
        r#"SELECT revision AS "revision?", at AS "at?"
           FROM unnest($1::uuid[]) WITH ORDINALITY w (id, asked) LEFT JOIN LATERAL (
               SELECT revision, at FROM tournament_changes WHERE tournament_id = w.id
               ORDER BY revision DESC LIMIT 1
           ) last ON true ORDER BY asked"#,
        &ids.sql(),
    };
    let query = query.map(|row| row.revision.map(|it| it as u32).zip(typed(row.at)));
    query.fetch_all(&db.pool).with_deadline().await
}

/// The tournament that a request with this receipt has created or changed.
pub async fn with_receipt(db: &Database, receipt: Receipt) -> Result<Option<TournamentId>> {
    let query = query_scalar!(
        "SELECT tournament_id FROM tournament_changes WHERE request_key = $1",
        receipt.key
    );
    query.fetch_optional(&db.pool).with_deadline().await.map(typed)
}

/// The matches of a tournament, or of its groups and final, that have ended but are not counted.
pub async fn ended_games(db: &Database, id: TournamentId, most: usize) -> Result<Vec<MatchId>> {
    let query = query_scalar! {
        "SELECT match_id FROM ended_games
         WHERE tournament_id = ANY($1::uuid || ARRAY(SELECT id FROM tournaments WHERE parent_id = $1))
         ORDER BY tournament_id, match_id LIMIT $2",
        id.sql(), most as i64,
    };
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}

/// For each event, its summary if that is of its latest revision. It stops once they are longer
/// than `most_bytes` together.
pub async fn summaries(
    db: &Database,
    ids: &[TournamentId],
    most_bytes: usize,
) -> Result<Vec<Option<String>>> {
    let query = query_scalar! {
        r#"SELECT summary AS "summary?" FROM (
             SELECT place, summary, sum(octet_length(summary)) OVER (
                 ORDER BY place ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS earlier
             FROM unnest($1::uuid[]) WITH ORDINALITY w (id, place)
             LEFT JOIN LATERAL (SELECT * FROM tournament_summaries WHERE id = w.id OFFSET 0) s ON revision = (
                 SELECT sum((SELECT max(revision) FROM tournament_changes WHERE tournament_id = stage))
                 FROM unnest(w.id || ARRAY(SELECT id FROM tournaments WHERE parent_id = w.id)) stage)
                 AND own_revision = (SELECT max(revision) FROM tournament_changes WHERE tournament_id = w.id)
         ) found WHERE coalesce(earlier, 0) <= $2 ORDER BY place"#,
        &ids.sql(), most_bytes as i64,
    };
    query.fetch_all(&db.pool).with_deadline().await
}

/// Losing it in a crash does no harm.
pub async fn save_summary(db: &Database, family: &Family, summary: &Raw) -> Result<()> {
    let query = query! {
        "INSERT INTO tournament_summaries
         SELECT id, $2, $3, $4 FROM tournaments WHERE id = $1 AND set_config('synchronous_commit', 'off', true) = 'off' FOR KEY SHARE
         ON CONFLICT (id) DO UPDATE
         SET (revision, summary, own_revision) = (excluded.revision, excluded.summary, excluded.own_revision)",
        family.state.id.sql(), family.stored_changes() as i32, summary.text(), family.state.revision() as i32,
    };
    query.execute(&db.pool).with_deadline().await.map(drop)
}

/// Those that have a match to count, or whose break is over.
pub async fn due(db: &Database, now: Time) -> Result<Vec<TournamentId>> {
    let query = query_scalar!(
        r#"SELECT tournament_id AS "id!" FROM ended_games
           UNION SELECT id FROM tournaments WHERE due_at <= $1"#,
        now.sql(),
    );
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}

#[derive(Clone, Copy)]
pub enum Among {
    Public,
    /// Those that this player runs or plays in.
    Own(PlayerId),
    /// For the operator.
    All,
}

#[derive(Clone, Copy)]
pub struct Filter {
    pub status: Option<Status>,
    pub among: Among,
    /// Only ids below this one.
    pub before: Option<TournamentId>,
}

/// Whole events, newest first.
pub async fn find(db: &Database, filter: Filter, limit: usize) -> Result<Vec<TournamentId>> {
    let all = [Status::Open, Status::Playing, Status::Finished];
    let statuses = filter.status.map_or(all.sql(), |status| vec![status.sql()]);
    let (before, limit) = (filter.before.unwrap_or(TournamentId::LAST).sql(), limit as i64);
    let query = match filter.among {
        // Shaped as in `listing::find`, and for the same reason.
        Among::Public => query_scalar! {
            "SELECT found.id FROM unnest($1::text[]) s (status), LATERAL (
                 SELECT id FROM tournaments t
                 WHERE listed AND parent_id IS NULL AND t.status = ANY(ARRAY[s.status]) AND id < $2
                 ORDER BY t.status DESC, id DESC LIMIT $3
             ) found ORDER BY id DESC LIMIT $3",
            &statuses, before, limit,
        },
        Among::Own(member) => query_scalar! {
            r#"SELECT DISTINCT event_id AS "id!" FROM event_members
               WHERE player_id = $4 AND event_id < $2
                 AND (SELECT status FROM tournaments WHERE id = event_id) = ANY($1)
               ORDER BY 1 DESC LIMIT $3"#,
            &statuses, before, limit, member.sql(),
        },
        Among::All => query_scalar! {
            "SELECT id FROM tournaments WHERE parent_id IS NULL AND status = ANY($1) AND id < $2
             ORDER BY id DESC LIMIT $3",
            &statuses, before, limit,
        },
    };
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}

/// The whole event that a tournament is, or is part of.
pub async fn event_of(db: &Database, id: TournamentId) -> Result<Option<TournamentId>> {
    let query = query_scalar!(
        r#"SELECT coalesce(parent_id, id) AS "id!" FROM tournaments WHERE id = $1"#,
        id.sql()
    );
    query.fetch_optional(&db.pool).with_deadline().await.map(typed)
}

pub async fn count_running(db: &Database) -> Result<i64> {
    let query = query_scalar!(
        r#"SELECT count(*) AS "count!" FROM tournaments WHERE parent_id IS NULL AND status = 'playing'"#
    );
    query.fetch_one(&db.pool).with_deadline().await
}

/// The whole events that any of the players has entered, or is on the roster of.
pub async fn with_entrants(db: &Database, entrants: &[PlayerId]) -> Result<Vec<TournamentId>> {
    let query = query_scalar!(
        r#"SELECT coalesce(parent_id, id) AS "id!" FROM tournament_members JOIN tournaments ON id = tournament_id
           WHERE player_id = ANY($1) AND NOT organises
           UNION SELECT t.id FROM players p JOIN tournaments t ON t.id = entered_in WHERE p.id = ANY($1)"#,
        &entrants.sql(),
    );
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}

pub async fn unfinished_with_entrant(
    db: &Database,
    entrant: PlayerId,
) -> Result<Vec<TournamentId>> {
    let query = query_scalar!(
        "SELECT id FROM tournament_members JOIN tournaments ON id = tournament_id
         WHERE player_id = $1 AND NOT organises AND status <> 'finished' ORDER BY id",
        entrant.sql(),
    );
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}

/// Whether anyone has not shown up since they were paired, in any tournament.
pub async fn is_anyone_awaited(db: &Database) -> Result<bool> {
    let query = query_scalar!(r#"SELECT EXISTS (SELECT FROM awaited) AS "any!""#);
    query.fetch_one(&db.pool).with_deadline().await
}

/// Those of the players who have not shown up since they were paired, in each such tournament.
pub async fn awaited_among(
    db: &Database,
    players: &[PlayerId],
) -> Result<Vec<(TournamentId, PlayerId)>> {
    let query = query!(
        "SELECT tournament_id, player_id FROM awaited WHERE player_id = ANY($1)",
        &players.sql()
    );
    query
        .map(|row| (typed(row.tournament_id), typed(row.player_id)))
        .fetch_all(&db.pool)
        .with_deadline()
        .await
}

/// Those of some stages who have not shown up since they were paired, with whether each entrant holds a token.
pub async fn awaited_in(
    db: &Database,
    stages: &[TournamentId],
) -> Result<Vec<((TournamentId, PlayerId), bool)>> {
    let query = query!(
        r#"SELECT tournament_id, player_id,
                  EXISTS (SELECT FROM tokens WHERE player_id = a.player_id) AS "holds_a_token!"
           FROM awaited a WHERE tournament_id = ANY($1)"#,
        &stages.sql(),
    );
    let query =
        query.map(|row| ((typed(row.tournament_id), typed(row.player_id)), row.holds_a_token));
    query.fetch_all(&db.pool).with_deadline().await
}

pub async fn mark_arrived(db: &Database, arrived: Vec<(TournamentId, PlayerId)>) -> Result<()> {
    let (tournaments, players): (Vec<_>, Vec<_>) = arrived.into_iter().unzip();
    let query = query! {
        "DELETE FROM awaited
         WHERE (tournament_id, player_id) IN (SELECT unnest($1::uuid[]), unnest($2::uuid[]))",
        &tournaments.sql(), &players.sql(),
    };
    query.execute(&db.pool).with_deadline().await.map(drop)
}
