//! Carries out what a socket asks for.

use super::lobby_queue::Asker;
use super::protocol::{Envelope, LobbyRequest, Request, Subscription};
use super::require_running;
use super::session::Session;
use crate::ids::{MatchId, PlayerId, TournamentId};
use crate::limits::{MOST_SUBSCRIPTIONS, MOST_TOURNAMENT_SUBSCRIPTIONS};
use crate::live::{Ack, Closing, Feed, Message, Watched, history};
use crate::matches::{Action, Command};
use crate::players::Token;
use crate::problem::{Code, Problem, Result};
use crate::tournaments;

impl Session {
    pub async fn handle(&mut self, envelope: &Envelope, request: Request) -> Result<()> {
        require_running(&self.app)?;
        match request {
            Request::Command(id, action) => self.command(envelope.clone(), id, action).await,
            // Boxed, so that a move does not pay for the size of the rest.
            request => Box::pin(self.handle_rare(envelope, request)).await,
        }
    }

    /// Does not wait for the commit, so that one socket can play many matches at once.
    async fn command(&self, envelope: Envelope, id: MatchId, action: Action) -> Result<()> {
        let command = Command::new(self.player().await?, action, envelope.id.as_deref())?;
        let permit = self.in_flight.clone().acquire_owned().await.map_err(Problem::internal)?;
        let outbox = self.client.outbox.clone();
        self.app.rooms.command(&self.app, id, command, move |result| {
            outbox.send(&match result {
                Ok(confirmed) => Message::Ack(Ack {
                    id: envelope.id,
                    version: Some(confirmed.version),
                    ..Ack::default()
                }),
                Err(problem) => Message::error(envelope.id, Some(id), problem),
            });
            drop(permit);
        });
        Ok(())
    }

    /// Does not wait either.
    async fn queue(&mut self, envelope: Envelope, request: LobbyRequest) -> Result<()> {
        self.player().await?;
        let permit = self.in_flight.clone().acquire_owned().await.map_err(Problem::internal)?;
        let (app, client) = (self.app.clone(), self.client.clone());
        let asker = Asker { app, client, address: self.address };
        self.lobby_queue.push(asker, envelope, request, permit);
        Ok(())
    }

    async fn handle_rare(&mut self, envelope: &Envelope, request: Request) -> Result<()> {
        let app = &self.app.clone();
        // A shutdown waits for this, so that the answer comes before the close.
        let _in_flight = app.in_flight.token();
        let answer = match request {
            Request::Command(id, action) => {
                return self.command(envelope.clone(), id, action).await;
            }
            Request::Lobby(request) => return self.queue(envelope.clone(), request).await,
            Request::Subscribe(id, subscription) => return self.subscribe(id, subscription).await,
            Request::Unsubscribe(id) => return self.unsubscribe(id).await,
            Request::SubscribeFeed(feed) => return self.subscribe_feed(feed).await,
            Request::UnsubscribeFeed(feed) => {
                self.unsubscribe_feed(feed);
                return Ok(());
            }
            Request::SubscribeTournament(id) => return self.subscribe_tournament(id).await,
            Request::UnsubscribeTournament(id) => {
                self.tournaments.retain(|&other| other != id);
                app.watchers.unsubscribe(id, self.client.id);
                return Ok(());
            }
            Request::Auth(token) => {
                Message::Authenticated { player: self.authenticate(&token).await? }
            }
            Request::Ping => Message::Pong { time: app.cluster.now() },
            Request::LegalMoves(id, seat) => {
                let state = app.rooms.read(app, id).await?.current().clone();
                let version = state.version;
                let (seat, items) = history::legal_moves(state, seat).await?;
                Message::LegalMoves { r#match: id, version, seat, items }
            }
        };
        self.client.outbox.send(&answer);
        Ok(())
    }

    async fn player(&self) -> Result<PlayerId> {
        self.client.signed_in(&self.app).await
    }

    async fn authenticate(&self, token: &Token) -> Result<PlayerId> {
        let (app, token) = (&self.app, token.hash());
        app.cluster.require_database()?;
        if app.identities.known_holder(token).is_none() {
            app.limits.charge_anonymous(self.address)?;
        }
        let player = app.identities.holder(token).await?;
        if self.client.player().is_some_and(|current| current != player) {
            return Err(Code::AlreadyAuthenticated
                .because("this socket belongs to another player; open a new one"));
        }
        self.client.interests.lock().identity = Some((player, token));
        // A revocation between the look-up and the line above would not have found this socket.
        let confirmed = app.identities.holder(token).await;
        confirmed.inspect_err(|_| self.client.outbox.close(Closing::TokenRevoked))
    }

    async fn subscribe(&self, id: MatchId, subscription: Subscription) -> Result<()> {
        {
            let watching = &mut self.client.interests.lock().watching;
            if watching.len() >= MOST_SUBSCRIPTIONS && !watching.contains_key(&id) {
                return Err(Code::TooManySubscriptions.because(format_args!(
                    "a socket can subscribe to {MOST_SUBSCRIPTIONS} matches at most"
                )));
            }
            watching.insert(id, subscription.presence);
        }
        let watched = self.watch(id, subscription).await;
        watched.inspect_err(|_| _ = self.client.interests.lock().watching.remove(&id))
    }

    async fn watch(
        &self,
        id: MatchId,
        Subscription { mut since, presence }: Subscription,
    ) -> Result<()> {
        let (app, outbox) = (&self.app, &self.client.outbox);
        while let Watched::Behind(timeline) =
            app.rooms.watch(app, id, self.client.clone(), since, presence).await?
        {
            let names = app.identities.names(timeline.players()).await?;
            let mut sent = since.unwrap_or_default() as u32;
            while sent < timeline.version() {
                for diff in history::diffs(&timeline, sent, names.clone()).await? {
                    outbox.send_frame(diff);
                    outbox.ready().await;
                    sent += 1;
                }
                if outbox.is_closed() {
                    return Ok(());
                }
                // Its pongs go unread meanwhile, but taking diffs shows as much.
                self.client.heard_from();
                tokio::task::yield_now().await;
            }
            since = Some(sent.into());
        }
        Ok(())
    }

    async fn unsubscribe(&self, id: MatchId) -> Result<()> {
        let was_watching = self.client.interests.lock().watching.remove(&id).is_some();
        if was_watching {
            self.app.rooms.unwatch(&self.app, id, self.client.id).await
        } else {
            Ok(())
        }
    }

    async fn subscribe_tournament(&mut self, id: TournamentId) -> Result<()> {
        if !self.tournaments.contains(&id) {
            if self.tournaments.len() >= MOST_TOURNAMENT_SUBSCRIPTIONS {
                return Err(Code::TooManySubscriptions.because(format_args!(
                    "a socket can subscribe to {MOST_TOURNAMENT_SUBSCRIPTIONS} tournaments at most"
                )));
            }
            tournaments::read(&self.app, id).await?;
            self.tournaments.push(id);
        }
        self.app.watchers.subscribe(id, &self.client);
        Ok(())
    }

    async fn subscribe_feed(&self, feed: Feed) -> Result<()> {
        match feed {
            Feed::Lobbies => self.app.lobby_list.subscribe(&self.client),
            Feed::Me => self.app.feeds.subscribe(&self.app, &self.client, self.player().await?),
        }
        Ok(())
    }

    fn unsubscribe_feed(&self, feed: Feed) {
        match feed {
            Feed::Lobbies => self.app.lobby_list.unsubscribe(self.client.id),
            Feed::Me => self.app.feeds.unsubscribe(&self.app, &self.client),
        }
    }
}
