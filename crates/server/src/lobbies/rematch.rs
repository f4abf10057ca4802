//! Playing again. The first player to ask creates a challenge, and the others accept by asking.

use std::sync::Arc;

use super::{MOST_ATTEMPTS, created_before, creator_turn, open};
use crate::analysis::fair_play;
use crate::app::App;
use crate::db::Promptly;
use crate::ids::{MatchId, PlayerId};
use crate::live::history;
use crate::matches::{Action, Command, JoinRequest, Match, Receipt};
use crate::problem::{Code, Result};

pub struct Rematch {
    pub state: Arc<Match>,
    /// Whether this request created it.
    pub is_new: bool,
}

pub async fn rematch(
    app: &Arc<App>,
    player: PlayerId,
    original: MatchId,
    key: Option<&str>,
) -> Result<Rematch> {
    let receipt = key.map(|key| Receipt::for_rematch(player, original, key)).transpose()?;
    let _turn = creator_turn(app, player).await;
    if let Some(created) = created_before(app, receipt).await? {
        return Ok(Rematch { state: created.state, is_new: true });
    }
    let accept = Command::new(player, Action::Join(JoinRequest::default()), key)?;
    if let Some(state) = accepted_before(app, original, accept.receipt).await? {
        return Ok(Rematch { state, is_new: false });
    }
    let played = app.rooms.read(app, original).await?.current().clone();
    let (setup, bots) = (played.rematch(player, app.cluster.now())?, played.bots());
    if !bots.is_empty() {
        app.limits.charge_bots(player)?;
        fair_play::check_new_opponents(app, player, &bots).await?;
    }
    for _ in 0..MOST_ATTEMPTS {
        let query = sqlx::query_scalar(
            "SELECT id FROM matches WHERE rematch_of = $1 AND status <> 'aborted'",
        );
        if let Some(id) = query.bind(original).fetch_optional(&app.db.pool).promptly().await? {
            let joined = match app.rooms.execute(app, id, accept.clone()).await {
                // The offer was withdrawn meanwhile, so this request makes a new one.
                Err(problem) if problem.code == Code::MatchOver => continue,
                joined => joined?,
            };
            return Ok(Rematch {
                state: history::version(joined.timeline, joined.version).await?,
                is_new: false,
            });
        }
        if let Some(created) = open(app, setup.clone(), receipt).await? {
            return Ok(Rematch { state: created.state, is_new: true });
        }
    }
    Err(Code::Unavailable.because("rematches are being offered and withdrawn too fast; try again"))
}

/// The first answer to an acceptance, if this is a retry. That rematch may have been aborted since.
async fn accepted_before(
    app: &Arc<App>,
    original: MatchId,
    receipt: Option<Receipt>,
) -> Result<Option<Arc<Match>>> {
    let Some(receipt) = receipt else { return Ok(None) };
    let sql = "SELECT id, version FROM matches JOIN events ON match_id = id
               WHERE rematch_of = $1 AND request_key = $2";
    let query = sqlx::query_as(sql).bind(original).bind(receipt.key);
    let found: Option<(MatchId, i32)> = query.fetch_optional(&app.db.pool).promptly().await?;
    let Some((id, version)) = found else { return Ok(None) };
    history::version(app.rooms.read(app, id).await?, version as u32).await.map(Some)
}
