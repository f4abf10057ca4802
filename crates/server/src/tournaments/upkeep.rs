//! What happens to tournaments with nobody asking: ended matches count, and rounds advance.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::ledger::{Amendment, Author};
use super::operations::rounds;
use crate::app::App;
use crate::compute::Cost;
use crate::db::Promptly;
use crate::ids::TournamentId;
use crate::problem::Result;

/// The longest that a break overruns, or that another node's crash delays a result.
const POLL: Duration = Duration::from_secs(1);
const AT_ONCE: usize = 4;

pub async fn run(app: Arc<App>) {
    loop {
        let _or_time_has_passed = tokio::time::timeout(POLL, app.game_ended.notified()).await;
        // A failure is logged where it happens, and the next round tries again.
        let attend = |id| {
            let app = app.clone();
            async move {
                let amendment =
                    Amendment { cost: Cost::Long, ..Amendment::new(id, Author::Server) };
                let _ = amendment.make(&app, rounds::advance).await;
            }
        };
        stream::iter(due(&app).await.unwrap_or_default())
            .for_each_concurrent(AT_ONCE, attend)
            .await;
    }
}

async fn due(app: &App) -> Result<Vec<TournamentId>> {
    app.cluster.require_database()?;
    let sql =
        "SELECT tournament_id FROM ended_games UNION SELECT id FROM tournaments WHERE due_at <= $1";
    sqlx::query_scalar(sql).bind(app.cluster.now()).fetch_all(&app.db.pool).promptly().await
}
