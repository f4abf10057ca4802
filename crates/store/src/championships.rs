//! Championships. Their tournaments are written as any others are.

use model::championships::Championship;
use model::matches::Receipt;

use crate::prelude::*;

fn parse(body: String) -> Result<Championship> {
    serde_json::from_str(&body).map_err(Problem::internal)
}

/// A retry gets the one that the first request made, as it is now.
pub async fn create(
    db: &Database,
    new: Championship,
    receipt: Option<Receipt>,
) -> Result<Championship> {
    let query = query! {
        "WITH stored AS (
             INSERT INTO championships VALUES ($1, $2, $3, $4)
             ON CONFLICT (request_key) DO UPDATE SET request_key = $3 RETURNING *
         ), members AS (
             INSERT INTO championship_organisers SELECT unnest($5::uuid[]), id FROM stored WHERE id = $1
         ) SELECT body, request_fingerprint FROM stored",
        new.id.sql(), to_text(&new), receipt.map(|it| it.key), receipt.map(|it| it.fingerprint),
        &Vec::from_iter(new.organisers()).sql(),
    };
    let stored = query.fetch_one(&db.pool).with_deadline().await?;
    receipt.zip(stored.request_fingerprint).map_or(Ok(()), |(it, first)| it.confirm(first))?;
    parse(stored.body)
}

pub async fn update(db: &Database, championship: &Championship) -> Result<()> {
    let query = query! {
        "WITH stored AS (UPDATE championships SET body = $2 WHERE id = $1 RETURNING id),
              gone AS (DELETE FROM championship_organisers
                       WHERE championship_id = (SELECT id FROM stored) AND player_id <> ALL($3))
         INSERT INTO championship_organisers SELECT unnest($3::uuid[]), id FROM stored ON CONFLICT DO NOTHING",
        championship.id.sql(), to_text(championship), &Vec::from_iter(championship.organisers()).sql(),
    };
    query.execute(&db.pool).with_deadline().await.map(drop)
}

pub async fn get(db: &Database, id: ChampionshipId) -> Result<Option<Championship>> {
    let query = query_scalar!("SELECT body FROM championships WHERE id = $1", id.sql());
    query.fetch_optional(&db.pool).with_deadline().await?.map(parse).transpose()
}

/// Newest first.
pub async fn run_by(
    db: &Database,
    organiser: PlayerId,
    before: ChampionshipId,
    limit: usize,
) -> Result<Vec<Championship>> {
    let query = query_scalar! {
        "SELECT body FROM championship_organisers JOIN championships ON id = championship_id
         WHERE player_id = $1 AND championship_id < $2 ORDER BY championship_id DESC LIMIT $3",
        organiser.sql(), before.sql(), limit as i64,
    };
    query.fetch_all(&db.pool).with_deadline().await?.into_iter().map(parse).collect()
}

/// Newest first.
pub async fn all(db: &Database, before: ChampionshipId, limit: usize) -> Result<Vec<Championship>> {
    let query = query_scalar! {
        "SELECT body FROM championships WHERE id < $1 ORDER BY id DESC LIMIT $2",
        before.sql(), limit as i64,
    };
    query.fetch_all(&db.pool).with_deadline().await?.into_iter().map(parse).collect()
}

/// By game, and then by category.
pub async fn tournaments(db: &Database, id: ChampionshipId) -> Result<Vec<TournamentId>> {
    let query = query_scalar!(
        "SELECT id FROM tournaments WHERE championship_id = $1 ORDER BY section",
        id.sql()
    );
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}

/// Returns false, and leaves it, if it still has a tournament.
pub async fn delete_if_empty(db: &Database, id: ChampionshipId) -> Result<bool> {
    let query = query_scalar! {
        r#"WITH state AS (SELECT NOT EXISTS (SELECT FROM tournaments WHERE championship_id = $1) AS is_empty),
                gone AS (DELETE FROM championships USING state WHERE id = $1 AND is_empty)
           SELECT is_empty AS "is_empty!" FROM state"#,
        id.sql(),
    };
    query.fetch_one(&db.pool).with_deadline().await
}
