//! Quick pairing. Seeks wait in the database, so any node can pair them; the commit that creates
//! a match also claims its seeks, so none is paired twice.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;
use utoipa::ToSchema;

use super::{begin, store};
use crate::app::App;
use crate::db::Promptly;
use crate::games::Kind;
use crate::ids::{ClaimId, MatchId, PlayerId, SeekId};
use crate::json::to_text;
use crate::matches::{Receipt, Setup, Terms, TimeControl};
use crate::problem::{Code, Problem, Result};
use crate::store::Writes;
use crate::time::{DAY, MINUTE, Time};

const WAIT: i64 = 5 * MINUTE;
/// A stranger who walks away keeps the others waiting for this long at most.
const MOVE_LIMIT: i64 = 5 * MINUTE;

/// Players who ask for the same game, preset, clock and rating are paired in the order they ask.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSeek {
    game: Kind,
    /// A preset's name from `GET /games`; the first one if left out.
    preset: Option<String>,
    clock: Option<TimeControl>,
    #[serde(default)]
    rated: bool,
}

impl NewSeek {
    fn setup(&self) -> Result<Setup> {
        let rules = self.game.chosen_rules(None, self.preset.as_deref())?;
        let mut setup =
            Terms { game: self.game, rules, clock: self.clock, rated: self.rated }.setup()?;
        setup.limit_moves(MOVE_LIMIT);
        Ok(setup)
    }

    /// The same text for every way of asking for the same match.
    fn pool(mut self) -> Result<String> {
        self.preset.get_or_insert_with(|| self.game.presets()[0].name.into());
        self.clock = self.setup()?.clock;
        Ok(to_text(&self))
    }
}

#[derive(Serialize, Deserialize, ToSchema, sqlx::FromRow)]
pub struct Seek {
    pub id: SeekId,
    /// `waiting`, `paired` or `expired`.
    status: String,
    /// Null until paired.
    #[serde(rename = "match")]
    pub match_id: Option<MatchId>,
    /// When the seek is given up, if it is still waiting.
    expires_at: Time,
}

/// Asking again for the same while waiting renews the seek. A socket gives a `claim`, with which
/// it can later withdraw the seek, unless another request has taken the seek over by then.
pub async fn seek(
    app: &Arc<App>,
    player: PlayerId,
    claim: Option<ClaimId>,
    request: NewSeek,
    key: Option<&str>,
) -> Result<Seek> {
    let receipt = key.map(|key| Receipt::new(player, "seeks", key, &request)).transpose()?;
    let pool = request.pool()?;
    let (id, first_answer) = enter(app, player, claim, &pool, receipt).await?;
    let answer = match (first_answer, receipt) {
        (Some(first_answer), _) => first_answer,
        (None, receipt) => {
            pair(app, &pool).await?;
            let seek = find(app, player, id).await?;
            let Some(receipt) = receipt else { return Ok(seek) };
            let sql = "UPDATE seek_receipts SET first_answer = coalesce(first_answer, $2)
                       WHERE request_key = $1 RETURNING first_answer";
            let query = sqlx::query_scalar(sql).bind(receipt.key).bind(to_text(&seek));
            query.fetch_one(&app.db.pool).promptly().await?
        }
    };
    serde_json::from_str(&answer).map_err(Problem::internal)
}

/// Returns the seek, with the answer that this request got before if it is a retry.
async fn enter(
    app: &App,
    player: PlayerId,
    claim: Option<ClaimId>,
    pool: &str,
    receipt: Option<Receipt>,
) -> Result<(SeekId, Option<String>)> {
    let now = app.cluster.now();
    let mut transaction = app.db.begin().await?;
    let query = sqlx::query("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE").bind(player);
    query.execute(&mut *transaction).promptly().await?;

    if let Some(receipt) = receipt {
        let sql = "SELECT request_fingerprint, seek_id, first_answer FROM seek_receipts WHERE request_key = $1";
        let earlier = sqlx::query_as(sql).bind(receipt.key).fetch_optional(&mut *transaction);
        if let Some((fingerprint, id, first_answer)) = earlier.promptly().await? {
            receipt.confirm(fingerprint)?;
            let query =
                sqlx::query("UPDATE seeks SET claim = $2 WHERE id = $1").bind(id).bind(claim);
            let exists = query.execute(&mut *transaction).promptly().await?.rows_affected() > 0;
            if exists || claim.is_none() {
                transaction.commit().promptly().await?;
                return Ok((id, first_answer));
            }
            // The seek went with the socket that lost its answer, so the retry asks anew.
            let query = sqlx::query("DELETE FROM seek_receipts WHERE request_key = $1");
            query.bind(receipt.key).execute(&mut *transaction).promptly().await?;
        }
    }

    let sql = "DELETE FROM seeks WHERE player_id = $1 AND match_id IS NULL AND expires_at <= $2";
    sqlx::query(sql).bind(player).bind(now).execute(&mut *transaction).promptly().await?;
    let sql =
        "INSERT INTO seeks (id, player_id, pool, expires_at, claim) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (player_id) WHERE match_id IS NULL
               DO UPDATE SET expires_at = excluded.expires_at, claim = excluded.claim
               WHERE seeks.pool = excluded.pool
               RETURNING id";
    let query = sqlx::query_scalar(sql)
        .bind(SeekId::generate())
        .bind(player)
        .bind(pool)
        .bind(now + WAIT)
        .bind(claim);
    let id = query.fetch_optional(&mut *transaction).promptly().await?.ok_or_else(|| {
        Code::AlreadySeeking
            .because("you are waiting for a different match; withdraw that seek first")
    })?;
    if let Some(Receipt { key, fingerprint }) = receipt {
        let query = sqlx::query("INSERT INTO seek_receipts VALUES ($1, $2, $3, $4)");
        let query = query.bind(key).bind(fingerprint).bind(id).bind(now);
        query.execute(&mut *transaction).promptly().await?;
    }
    transaction.commit().promptly().await?;
    Ok((id, None))
}

/// Makes matches from a pool for as long as enough seeks are waiting.
async fn pair(app: &Arc<App>, pool: &str) -> Result<()> {
    // Tasks of one node would only race each other for the same oldest seeks.
    static PAIRING: Mutex<()> = Mutex::const_new(());
    let _turn = PAIRING.lock().await;
    app.cluster.require_database()?;
    let setup = serde_json::from_str::<NewSeek>(pool).map_err(Problem::internal)?.setup()?;
    let seats = setup.seats.len();
    loop {
        let sql = "SELECT id, player_id FROM seeks WHERE pool = $1 AND match_id IS NULL AND expires_at > $2
                   ORDER BY id LIMIT $3";
        let query = sqlx::query_as(sql).bind(pool).bind(app.cluster.now()).bind(seats as i64);
        let waiting: Vec<(SeekId, PlayerId)> = query.fetch_all(&app.db.pool).promptly().await?;
        if waiting.len() < seats {
            return Ok(());
        }
        let (seeks, players): (Vec<_>, Vec<_>) = waiting.into_iter().unzip();
        let mut setup = setup.clone();
        setup.seat_all(&players);
        let timeline = begin(app, setup, None).await?;
        let mut writes = Writes::creating(timeline.current(), None, None);
        writes.pair(&seeks, timeline.current().id);
        // After a conflict another node has paired some of them, and the next look shows which.
        store(app, timeline, writes).await?;
    }
}

pub async fn find(app: &App, player: PlayerId, id: SeekId) -> Result<Seek> {
    let sql = "SELECT id, match_id, expires_at,
                   CASE WHEN match_id IS NOT NULL THEN 'paired' WHEN expires_at > $3 THEN 'waiting'
                        ELSE 'expired' END AS status
               FROM seeks WHERE id = $1 AND player_id = $2";
    let query = sqlx::query_as(sql).bind(id).bind(player).bind(app.cluster.now());
    let seek = query.fetch_optional(&app.db.pool).promptly().await?;
    seek.ok_or_else(|| Code::UnknownSeek.because(format_args!("you have no seek {id}")))
}

/// Withdraws the player's waiting seek, if there is one and, where `only` is given, it is that one.
pub async fn withdraw_waiting(app: &App, player: PlayerId, only: Option<SeekId>) -> Result<bool> {
    let sql =
        "DELETE FROM seeks WHERE player_id = $1 AND match_id IS NULL AND id = coalesce($2, id)";
    Ok(sqlx::query(sql)
        .bind(player)
        .bind(only)
        .execute(&app.db.pool)
        .promptly()
        .await?
        .rows_affected()
        > 0)
}

/// Withdraws the player's waiting seek, if this is still the latest claim to it.
pub async fn release(app: &App, player: PlayerId, claim: ClaimId) -> Result<()> {
    let sql = "DELETE FROM seeks WHERE player_id = $1 AND match_id IS NULL AND claim = $2";
    sqlx::query(sql).bind(player).bind(claim).execute(&app.db.pool).promptly().await.map(drop)
}

pub async fn withdraw(app: &App, player: PlayerId, id: SeekId) -> Result<()> {
    if withdraw_waiting(app, player, Some(id)).await? {
        return Ok(());
    }
    find(app, player, id).await?;
    Err(Code::AlreadyPaired.because("the seek has been paired; abort the match instead"))
}

/// Renews the seeks of players whose feed is on, so that they can wait without asking again.
async fn renew_attended(app: &App) -> Result<()> {
    let now = app.cluster.now();
    let sql = "SELECT id, player_id FROM seeks
               WHERE match_id IS NULL AND expires_at > $1 AND expires_at < $2";
    let query = sqlx::query_as(sql).bind(now).bind(now + (WAIT - MINUTE));
    let ageing: Vec<(SeekId, PlayerId)> = query.fetch_all(&app.db.pool).promptly().await?;
    for (id, _) in ageing.into_iter().filter(|&(_, player)| app.feeds.is_on(player)) {
        let query = sqlx::query("UPDATE seeks SET expires_at = $2 WHERE id = $1");
        query.bind(id).bind(now + WAIT).execute(&app.db.pool).promptly().await?;
    }
    Ok(())
}

/// Renews seeks, pairs those whose node failed before it could, and forgets old ones.
pub async fn sweep(app: &Arc<App>) -> Result<()> {
    renew_attended(app).await?;
    let now = app.cluster.now();
    let sql = "WITH forgotten AS (DELETE FROM seeks WHERE expires_at < $2),
                    unneeded AS (DELETE FROM seek_receipts WHERE at < $2)
               SELECT pool FROM seeks WHERE match_id IS NULL AND expires_at > $1
               GROUP BY pool HAVING count(*) > 1";
    let pools: Vec<String> = sqlx::query_scalar(sql)
        .bind(now)
        .bind(now + -DAY)
        .fetch_all(&app.db.pool)
        .promptly()
        .await?;
    for pool in pools {
        pair(app, &pool).await?;
    }
    Ok(())
}
