//! What players have made of puzzles, and which puzzles must wait for a game in play.

use model::games::Likeness;
use model::puzzles::Try;

use crate::prelude::*;

/// Oldest first. There is at most one for each puzzle.
pub async fn tries(db: &Database, player: PlayerId) -> Result<Vec<Try>> {
    let query = query!(
        "SELECT puzzle, level, is_right_first_time, is_solved FROM puzzle_tries
         WHERE player_id = $1 ORDER BY number",
        player.sql(),
    );
    let query = query.map(|row| Try {
        puzzle: row.puzzle,
        level: row.level as u8,
        is_right_first_time: row.is_right_first_time,
        is_solved: row.is_solved,
    });
    query.fetch_all(&db.pool).with_deadline().await
}

/// Only the first ending of a puzzle counts. A later one can do no more than mark it as solved.
pub async fn record(
    db: &Database,
    player: PlayerId,
    puzzle: &str,
    level: u8,
    is_solved: bool,
) -> Result<()> {
    // The lock makes this and an erasure take turns, so that no row outlives the player.
    let query = query! {
        "INSERT INTO puzzle_tries (player_id, puzzle, level, is_right_first_time, is_solved)
         SELECT id, $2, $3, $4, $4 FROM players WHERE id = $1 AND name IS NOT NULL FOR SHARE
         ON CONFLICT (player_id, puzzle) DO UPDATE SET is_solved = true WHERE excluded.is_solved",
        player.sql(), puzzle, i16::from(level), is_solved,
    };
    query.execute(&db.pool).with_deadline().await.map(drop)
}

/// Those of the positions in which a rated or tournament game stands.
pub async fn in_play(db: &Database, positions: &[Likeness], now: Time) -> Result<Vec<Likeness>> {
    let query = query_scalar! {
        r#"SELECT DISTINCT likeness AS "likeness!" FROM games_in_play
           WHERE likeness = ANY($1) AND coalesce(lapses_at > $2, true)"#,
        &positions.iter().map(|position| position.0).collect::<Vec<_>>(), now.sql(),
    };
    let found = query.fetch_all(&db.pool).with_deadline().await?;
    Ok(found.into_iter().map(Likeness).collect())
}
