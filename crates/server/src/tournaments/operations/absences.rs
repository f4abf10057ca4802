//! Withdrawing, returning and sitting a round out. In an event with groups, each reaches the
//! entrant's group or the final.

use std::sync::Arc;

use tournament::RequestedBye;

use super::{Call, groups};
use crate::app::App;
use crate::db::Promptly;
use crate::ids::PlayerId;
use crate::problem::Result;
use crate::tournaments::change::Change;
use crate::tournaments::draft::Draft;
use crate::tournaments::ledger::{Amendment, Author};
use crate::tournaments::{Family, Status};

pub async fn leave(call: Call<'_>) -> Result<Family> {
    let (entrant, amendment) = (call.player, Amendment::new(call.id, Author::Anyone(call.player)));
    record(call, amendment, entrant, Change::Withdrew { entrant }).await
}

pub async fn withdraw(call: Call<'_>, entrant: PlayerId) -> Result<Family> {
    record(call, call.as_organiser(), entrant, Change::Withdrew { entrant }).await
}

pub async fn reinstate(call: Call<'_>, entrant: PlayerId) -> Result<Family> {
    Ok(call.as_organiser().make(call.app, move |draft| bring_back(draft, entrant)).await?.0)
}

/// Whoever was away when the event was split gets a group now.
pub(super) fn bring_back(draft: &mut Draft, entrant: PlayerId) -> Result<()> {
    let stage = draft.stage_of(entrant);
    stage.record(Change::Returned { entrant })?;
    let entrant = stage.state.entrant(stage.state.index(entrant)?);
    groups::seat_late(stage, vec![entrant])
}

/// With no `kind`, takes the request back.
pub async fn request_bye(
    call: Call<'_>,
    (entrant, round): (PlayerId, usize),
    kind: Option<RequestedBye>,
) -> Result<Family> {
    let change = match kind {
        Some(kind) => Change::ByeRequested { entrant, round, kind },
        None => Change::ByeCancelled { entrant, round },
    };
    record(call, call.as_organiser(), entrant, change).await
}

async fn record(
    call: Call<'_>,
    amendment: Amendment,
    entrant: PlayerId,
    change: Change,
) -> Result<Family> {
    let recorded =
        amendment.make(call.app, move |draft| draft.stage_of(entrant).record(change.clone()));
    Ok(recorded.await?.0)
}

/// For a player who is being erased.
pub async fn leave_all(app: &Arc<App>, entrant: PlayerId) -> Result<()> {
    let sql = "SELECT id FROM tournament_members JOIN tournaments ON id = tournament_id
               WHERE player_id = $1 AND NOT organises AND status <> 'finished' ORDER BY id";
    for id in sqlx::query_scalar(sql).bind(entrant).fetch_all(&app.db.pool).promptly().await? {
        let left = Amendment::new(id, Author::Anyone(entrant)).make(app, move |draft| {
            let stage = draft.stage_of(entrant);
            match stage.state.is_active(entrant) && stage.state.status() != Status::Finished {
                true => stage.record(Change::Withdrew { entrant }),
                false => Ok(()),
            }
        });
        left.await?;
    }
    Ok(())
}
