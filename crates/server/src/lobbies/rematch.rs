//! Playing again. The first player to ask creates a challenge, and the others accept by asking.

use std::sync::Arc;

use super::{MOST_ATTEMPTS, created_before, creator_turn, open};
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
    let setup =
        app.rooms.read(app, original).await?.current().rematch(player, app.cluster.now())?;
    for _ in 0..MOST_ATTEMPTS {
        let query = sqlx::query_scalar(
            "SELECT id FROM matches WHERE rematch_of = $1 AND status <> 'aborted'",
        );
        if let Some(id) = query.bind(original).fetch_optional(&app.db.pool).promptly().await? {
            let command = Command::new(player, Action::Join(JoinRequest::default()), key)?;
            let joined = match app.rooms.execute(app, id, command).await {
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
