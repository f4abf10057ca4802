//! Erases a player, and takes them out of play so that nobody waits for them for ever.

use std::sync::Arc;

use derive_new::new;
use model::ids::{MatchId, PlayerId};
use model::matches::{Action, Command, Match, SeatRequest, Status};
use model::problem::{Result, if_readable};
use store::{Database, listing};

use crate::cluster::Cluster;
use crate::rooms::Rooms;
use crate::tournaments::Tournaments;

#[derive(new)]
pub struct Erasure {
    db: Database,
    cluster: Arc<Cluster>,
    rooms: Arc<Rooms>,
    tournaments: Arc<Tournaments>,
}

impl Erasure {
    pub async fn erase(&self, player: PlayerId) -> Result<()> {
        // First, so that a failure leaves the player a token to try again with.
        self.leave_everything(player).await?;
        self.cluster.await_revision(store::players::erase(&self.db, player).await?).await;
        // Again, for whatever began while the tokens still worked. The erasure stands either way.
        let _logged = self.leave_everything(player).await;
        Ok(())
    }

    async fn leave_everything(&self, player: PlayerId) -> Result<()> {
        store::seeks::withdraw(&self.db, player, None).await?;
        // Before any resignation, which could complete a round and have the next one paired.
        self.tournaments.withdraw_everywhere(player).await?;
        // A lobby's creator need not have a seat in it.
        let created = store::matches::open_lobbies_of(&self.db, player).await?;
        let active = listing::current(&self.db, &[player], None).await?;
        for id in created.into_iter().chain(active.into_iter().map(|(_, id, _)| id)) {
            self.leave(player, id).await?;
        }
        Ok(())
    }

    async fn leave(&self, player: PlayerId, id: MatchId) -> Result<()> {
        while let Some(timeline) = if_readable(self.rooms.read(id).await)?
            && let Some(action) = way_out(timeline.current(), player)
        {
            match self.rooms.execute(id, Command::new(player, action, None)?).await {
                // The match moved on meanwhile, so another way out is needed, or none.
                Err(problem) if problem.code.status() == 409 => {}
                left => drop(left?),
            }
        }
        Ok(())
    }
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
