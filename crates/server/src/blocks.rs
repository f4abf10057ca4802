//! Blocking players. The model's `Company` says what a block stops.

use model::matches::{PlayerView, Status};
use store::players::blocks;

use crate::access::Access;
use crate::cluster::Cluster;
use crate::prelude::*;
use crate::rooms::Rooms;
use crate::tournaments::Tournaments;

#[derive(new)]
pub struct Blocks {
    db: Database,
    cluster: Arc<Cluster>,
    access: Arc<Access>,
    rooms: Arc<Rooms>,
    tournaments: Arc<Tournaments>,
}

impl Blocks {
    pub async fn list(&self, player: PlayerId) -> Result<Vec<PlayerView>> {
        let blocked = blocks::by(&self.db, player).await?;
        let names = self.access.names_by_id(player.into(), &blocked).await?;
        Ok(blocked.into_iter().map(|id| names.player(id)).collect())
    }

    /// Their challenges and invitations that are waiting are declined.
    pub async fn block(&self, player: PlayerId, other: PlayerId) -> Result<()> {
        refuse_if(player == other, Refusal::SelfBlock)?;
        let is_unknown = store::players::first_missing(&self.db, &[other]).await?.is_some();
        refuse_if(is_unknown, Refusal::UnknownPlayer { id: other })?;
        self.cluster.await_all_nodes(blocks::add(&self.db, player, other).await?).await;
        let current = store::listing::current(&self.db, &[player], None).await?;
        let theirs = store::matches::open_lobbies_of(&self.db, &[other]).await?;
        for (_, id) in
            theirs.into_iter().filter(|(_, id)| current.contains(&(player, *id, Status::Open)))
        {
            match self.rooms.execute(id, Command::new(player, Action::Decline, None)?).await {
                // It was no challenge, or it has moved on meanwhile.
                Err(problem) if problem.code.status() < 500 => {}
                declined => drop(declined?),
            }
        }
        self.tournaments.decline_all(player, Some(other)).await
    }

    pub async fn unblock(&self, player: PlayerId, other: PlayerId) -> Result<()> {
        blocks::remove(&self.db, player, other).await
    }
}
