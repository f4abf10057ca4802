//! Requests for quick pairing. Seeks that want the same match share a pool.

use model::lobbies::Seek;
use model::matches::Receipt;

use crate::players::begin_for;
use crate::prelude::*;

pub struct Asked<'a> {
    /// For the seek, unless one is waiting already.
    pub id: SeekId,
    pub player: PlayerId,
    pub pool: &'a str,
    pub claim: Option<ClaimId>,
    pub receipt: Option<Receipt>,
    pub expires_at: Time,
}

/// Makes or renews the player's seek. Returns it, with its first answer if this request is a retry.
pub async fn enter(db: &Database, asked: Asked<'_>, now: Time) -> Result<(SeekId, Option<Seek>)> {
    let Asked { id, player, pool, claim, receipt, expires_at } = asked;
    let mut transaction = begin_for(db, player).await?;
    if let Some(receipt) = receipt {
        let earlier = query!(
            "SELECT request_fingerprint, seek_id, first_answer FROM seek_receipts WHERE request_key = $1",
            receipt.key
        );
        if let Some(earlier) = earlier.fetch_optional(&mut *transaction).with_deadline().await? {
            receipt.confirm(earlier.request_fingerprint)?;
            let take_over =
                query!("UPDATE seeks SET claim = $2 WHERE id = $1", earlier.seek_id, claim.sql());
            let exists =
                take_over.execute(&mut *transaction).with_deadline().await?.rows_affected() > 0;
            if exists || claim.is_none() {
                transaction.commit().with_deadline().await?;
                return Ok((
                    typed(earlier.seek_id),
                    earlier.first_answer.map(read_answer).transpose()?,
                ));
            }
            // The seek went with the socket that lost its answer, so the retry asks anew.
            let forget = query!("DELETE FROM seek_receipts WHERE request_key = $1", receipt.key);
            forget.execute(&mut *transaction).with_deadline().await?;
        }
    }

    let expired = query! {
        "DELETE FROM seeks WHERE player_id = $1 AND match_id IS NULL AND expires_at <= $2",
        player.sql(), now.sql(),
    };
    expired.execute(&mut *transaction).with_deadline().await?;
    let query = query_scalar! {
        "INSERT INTO seeks (id, player_id, pool, expires_at, claim) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player_id) WHERE match_id IS NULL
         DO UPDATE SET expires_at = excluded.expires_at, claim = excluded.claim
         WHERE seeks.pool = excluded.pool
         RETURNING id",
        id.sql(), player.sql(), pool, expires_at.sql(), claim.sql(),
    };
    let id = query
        .fetch_optional(&mut *transaction)
        .with_deadline()
        .await?
        .ok_or(Refusal::AlreadySeeking)?;
    if let Some(Receipt { key, fingerprint }) = receipt {
        let query = query! {
            "INSERT INTO seek_receipts VALUES ($1, $2, $3, $4)",
            key, fingerprint, id, now.sql(),
        };
        query.execute(&mut *transaction).with_deadline().await?;
    }
    transaction.commit().with_deadline().await?;
    Ok((typed(id), None))
}

/// Keeps an answer for retries, and returns it. If another try has kept one, that is returned instead.
pub async fn keep_first_answer(db: &Database, receipt: Receipt, answer: &Seek) -> Result<Seek> {
    let query = query_scalar! {
        r#"UPDATE seek_receipts SET first_answer = coalesce(first_answer, $2)
           WHERE request_key = $1 RETURNING first_answer AS "answer!""#,
        receipt.key, to_text(answer),
    };
    read_answer(query.fetch_one(&db.pool).with_deadline().await?)
}

fn read_answer(json: String) -> Result<Seek> {
    serde_json::from_str(&json).map_err(Problem::internal)
}

pub async fn find(db: &Database, player: PlayerId, id: SeekId, now: Time) -> Result<Seek> {
    let query = query! {
        r#"SELECT match_id, expires_at,
               CASE WHEN match_id IS NOT NULL THEN 'paired' WHEN expires_at > $3 THEN 'waiting'
                    ELSE 'expired' END AS "status!"
           FROM seeks WHERE id = $1 AND player_id = $2"#,
        id.sql(), player.sql(), now.sql(),
    };
    let found =
        query.fetch_optional(&db.pool).with_deadline().await?.ok_or(Refusal::UnknownSeek { id })?;
    Ok(Seek {
        id,
        status: found.status,
        match_id: typed(found.match_id),
        expires_at: typed(found.expires_at),
    })
}

pub async fn longest_waiting(
    db: &Database,
    pool: &str,
    most: usize,
    now: Time,
) -> Result<Vec<(SeekId, PlayerId)>> {
    let query =
        query!(
        "SELECT id, player_id FROM seeks WHERE pool = $1 AND match_id IS NULL AND expires_at > $2
         ORDER BY id LIMIT $3",
        pool, now.sql(), most as i64,
    );
    query.map(|row| (typed(row.id), typed(row.player_id))).fetch_all(&db.pool).with_deadline().await
}

/// The same, but only this player's and those that no pupil's shelter keeps from it.
pub async fn waiting_for(
    db: &Database,
    (pool, player): (&str, PlayerId),
    most: usize,
    now: Time,
) -> Result<Vec<(SeekId, PlayerId)>> {
    let query = query! {
        r#"SELECT id AS "id!", player_id AS "player!" FROM (
               SELECT s.id, s.player_id FROM seeks s JOIN players p ON p.id = s.player_id
               WHERE pool = $1 AND match_id IS NULL AND expires_at > $3 AND (
                   p.entered_in IS NULL AND (SELECT entered_in FROM players WHERE id = $2) IS NULL
                   OR ARRAY(SELECT event_id FROM circles WHERE player_id = p.id)
                      && ARRAY(SELECT event_id FROM circles WHERE player_id = $2)
                   OR p.id = $2)
               ORDER BY p.id = $2 DESC, s.id LIMIT $4
           ) found ORDER BY id"#,
        pool, player.sql(), now.sql(), most as i64,
    };
    query.map(|row| (typed(row.id), typed(row.player))).fetch_all(&db.pool).with_deadline().await
}

/// Says whether the player had this seek waiting.
pub async fn withdraw(db: &Database, player: PlayerId, id: SeekId) -> Result<bool> {
    let query = query! {
        "DELETE FROM seeks WHERE player_id = $1 AND match_id IS NULL AND id = $2",
        player.sql(), id.sql(),
    };
    Ok(query.execute(&db.pool).with_deadline().await?.rows_affected() > 0)
}

pub async fn withdraw_all(db: &Database, players: &[PlayerId]) -> Result<()> {
    let query =
        query!("DELETE FROM seeks WHERE player_id = ANY($1) AND match_id IS NULL", &players.sql());
    query.execute(&db.pool).with_deadline().await.map(drop)
}

/// Withdraws the player's waiting seek, if this is still the latest claim to it.
pub async fn release(db: &Database, player: PlayerId, claim: ClaimId) -> Result<()> {
    let query = query! {
        "DELETE FROM seeks WHERE player_id = $1 AND match_id IS NULL AND claim = $2",
        player.sql(), claim.sql(),
    };
    query.execute(&db.pool).with_deadline().await.map(drop)
}

pub async fn expiring(db: &Database, now: Time, before: Time) -> Result<Vec<(SeekId, PlayerId)>> {
    let query = query! {
        "SELECT id, player_id FROM seeks WHERE match_id IS NULL AND expires_at > $1 AND expires_at < $2",
        now.sql(), before.sql(),
    };
    query.map(|row| (typed(row.id), typed(row.player_id))).fetch_all(&db.pool).with_deadline().await
}

pub async fn renew(db: &Database, id: SeekId, until: Time) -> Result<()> {
    let query = query!("UPDATE seeks SET expires_at = $2 WHERE id = $1", id.sql(), until.sql());
    query.execute(&db.pool).with_deadline().await.map(drop)
}

/// Forgets old seeks and receipts, and returns the pools in which several are waiting, each with its newcomer.
pub async fn sweep(
    db: &Database,
    now: Time,
    forget_before: Time,
) -> Result<Vec<(String, PlayerId)>> {
    let query = query! {
        r#"WITH forgotten AS (DELETE FROM seeks WHERE expires_at < $2),
              unneeded AS (DELETE FROM seek_receipts WHERE at < $2)
         SELECT pool, (array_agg(player_id ORDER BY id DESC))[1] AS "newcomer!"
         FROM seeks WHERE match_id IS NULL AND expires_at > $1 GROUP BY pool HAVING count(*) > 1"#,
        now.sql(), forget_before.sql(),
    };
    query.map(|row| (row.pool, typed(row.newcomer))).fetch_all(&db.pool).with_deadline().await
}
