//! Lets watchers and followers into a room, and sends away those who may no longer see its match.

use super::{CHUNK, Room};
use crate::connections::{Client, ClientId, Message};
use crate::prelude::*;
use crate::rooms::{RoomServices, Watcher};
use crate::{compute, history};

/// A subscriber further behind than this gets a snapshot.
const LONGEST_BACKLOG: u64 = 1_000;

pub enum Watched {
    Live,
    /// The client must first be sent this backlog, at its own pace, and then ask again.
    Behind(Arc<Timeline>),
}

impl Room {
    pub(super) async fn watch(
        &mut self,
        services: &RoomServices,
        watcher: Watcher,
        since: Option<u64>,
        asked: Instant,
    ) -> Result<Watched> {
        let (client, viewer, generation) =
            (&watcher.client, watcher.viewer, services.identities.generation());
        self.audience.unwatch(client.id);
        let timeline = self.read(services, asked).await?;
        let state = timeline.current();
        services.access.check_match(viewer, state).await?;
        match since.and_then(|since| u64::from(state.version).checked_sub(since)) {
            Some(0) => {}
            // Sent from here, so that a client cannot trail a busy match for ever.
            Some(missed)
                if missed <= CHUNK as u64
                    && timeline.recent().reaches_back_to(state.version - missed as u32) =>
            {
                let (since, recent) = (state.version - missed as u32, timeline.recent().clone());
                let names = services.access.names(viewer, state.event(), recent.players()).await?;
                let share = client.share();
                let diffs = compute::play(state, move || {
                    share.bill(|| history::diffs(&recent, since, &names))
                });
                diffs.await?.into_iter().for_each(|diff| client.outbox.send_frame(diff));
            }
            Some(..=LONGEST_BACKLOG) => return Ok(Watched::Behind(timeline)),
            _ => {
                let snapshot =
                    Message::Snapshot { r#match: services.access.document(viewer, state).await? };
                client.share().bill(|| client.outbox.send(&snapshot));
            }
        }
        self.audience.watch(watcher, state, generation);
        Ok(Watched::Live)
    }

    pub(super) async fn find_rematch(
        &mut self,
        services: &RoomServices,
        latecomer: ClientId,
        asked: Instant,
    ) -> Result<()> {
        if self.has_watchers_of_result() {
            self.require_database(services, asked)?;
            for (_, rematch) in store::matches::started_rematches(&services.db, &[self.id]).await? {
                self.show_rematch(services, rematch, Some(latecomer), asked).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn show_rematch(
        &mut self,
        services: &RoomServices,
        id: MatchId,
        latecomer: Option<ClientId>,
        asked: Instant,
    ) -> Result<()> {
        let viewers = self.audience.unaware_of(id);
        if !viewers.is_empty() {
            // The result comes first, though another node may have stored it.
            self.read(services, asked).await?;
            self.vet(services, asked).await?;
            let rematch = services.history.latest(id).await?.current().clone();
            let sight =
                services.access.to_matches(&viewers, std::slice::from_ref(&rematch)).await?;
            self.audience.show_rematch(self.id, &rematch, &sight, latecomer);
        }
        Ok(())
    }

    pub(super) async fn follow(
        &mut self,
        services: &RoomServices,
        client: Arc<Client>,
        player: PlayerId,
        asked: Instant,
    ) -> Result<()> {
        let timeline = self.read(services, asked).await?;
        let state = timeline.current();
        services.access.check_match(player.into(), state).await?;
        let names =
            services.access.names(player.into(), state.event(), state.participants()).await?;
        client.share().bill(|| self.audience.follow(client, player, state, &names));
        Ok(())
    }

    /// Sends away the watchers who may no longer see the match, which need not be in memory.
    pub(super) async fn vet(&mut self, services: &RoomServices, asked: Instant) -> Result<()> {
        if self.audience.needs_vetting(services.identities.generation()) {
            let state = self.read(services, asked).await?.current().clone();
            self.vet_against(services, &state).await?;
        }
        Ok(())
    }

    pub(super) async fn vet_against(
        &mut self,
        services: &RoomServices,
        state: &Arc<Match>,
    ) -> Result<()> {
        let generation = services.identities.generation();
        if self.audience.needs_vetting(generation) {
            let (viewers, states) = (self.audience.viewers(true), std::slice::from_ref(state));
            let sight = Box::pin(services.access.to_matches(&viewers, states)).await?;
            self.audience.vet(state, &sight, generation);
        }
        Ok(())
    }
}
