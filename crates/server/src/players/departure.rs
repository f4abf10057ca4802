//! Takes a player who is being erased out of play, so that nobody waits for them for ever.

use std::sync::Arc;

use crate::app::App;
use crate::db::Promptly;
use crate::ids::{MatchId, PlayerId};
use crate::lobbies::pairing;
use crate::matches::{Action, Command, Match, SeatRequest, Status};
use crate::problem::Result;
use crate::store::{if_readable, listing};
use crate::tournaments::operations::absences;

pub async fn leave_everything(app: &Arc<App>, player: PlayerId) -> Result<()> {
    pairing::withdraw_waiting(app, player, None).await?;
    // Before any resignation, which could complete a round and have the next one paired.
    absences::leave_all(app, player).await?;
    // A lobby's creator need not have a seat in it.
    let sql = "SELECT id FROM matches WHERE creator = $1 AND status = 'open'";
    let created: Vec<MatchId> =
        sqlx::query_scalar(sql).bind(player).fetch_all(&app.db.pool).promptly().await?;
    let active = listing::current(&app.db.pool, &[player], None).await?;
    for id in created.into_iter().chain(active.into_iter().map(|(_, id, _)| id)) {
        leave(app, player, id).await?;
    }
    Ok(())
}

async fn leave(app: &Arc<App>, player: PlayerId, id: MatchId) -> Result<()> {
    while let Some(timeline) = if_readable(app.rooms.read(app, id).await)?
        && let Some(action) = way_out(timeline.current(), player)
    {
        match app.rooms.execute(app, id, Command::new(player, action, None)?).await {
            // The match moved on meanwhile, so another way out is needed, or none.
            Err(problem) if problem.code.status() == 409 => {}
            left => drop(left?),
        }
    }
    Ok(())
}

fn way_out(state: &Match, player: PlayerId) -> Option<Action> {
    let seat = state.seats_of(player).find(|&seat| !state.seats[seat].has_resigned);
    match state.status {
        Status::Open if state.setup.creator == Some(player) => Some(Action::Cancel),
        Status::Open if state.seat_reserved_for(player).is_some() => Some(Action::Decline),
        Status::Open => seat.map(|_| Action::Leave),
        Status::Playing => seat.map(|_| Action::Resign(SeatRequest { seat })),
        Status::Finished | Status::Aborted => None,
    }
}
