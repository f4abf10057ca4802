//! The rated and tournament games in play, and the operator's switch for analysis.

use anyhow::Context;
use model::games::Likeness;
use model::ids::{MatchId, PlayerId};
use model::problem::Result;
use model::time::Time;
use sqlx::{ConnectOptions, Connection, query, query_scalar};

use crate::columns::{ToSql, typed};
use crate::database::{Database, WithDeadline, connect_options, or_time_out};

pub async fn is_any_in_play(db: &Database, positions: &[Likeness], now: Time) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT EXISTS (SELECT FROM games_in_play
                          WHERE likeness = ANY($1) AND coalesce(lapses_at > $2, true)) AS "any!""#,
        &positions.iter().map(|position| position.0).collect::<Vec<_>>(),
        now.sql(),
    );
    query.fetch_one(&db.pool).with_deadline().await
}

/// The player's tournament games in play, each with those who are still in it.
pub async fn tournament_games(
    db: &Database,
    player: PlayerId,
) -> Result<Vec<(MatchId, Vec<PlayerId>)>> {
    let query = query!(
        "SELECT match_id, entrants FROM participants JOIN games_in_play USING (match_id)
         WHERE player_id = $1 AND status = 'playing' AND $1 = ANY(entrants)",
        player.sql(),
    );
    query
        .map(|row| (typed(row.match_id), typed(row.entrants)))
        .fetch_all(&db.pool)
        .with_deadline()
        .await
}

pub async fn is_analysis_on(db: &Database) -> Result<bool> {
    query_scalar!("SELECT analysis FROM cluster").fetch_one(&db.pool).with_deadline().await
}

/// For the command line, which must not migrate the database of a server that is running.
pub async fn switch_analysis(url: &str, is_on: bool) -> anyhow::Result<()> {
    let options = connect_options(url)?;
    let switched = or_time_out(async {
        let mut connection = options.connect().await?;
        query!("UPDATE cluster SET analysis = $1", is_on).execute(&mut connection).await?;
        connection.close().await
    });
    switched.await.context("cannot reach the server's database")
}
