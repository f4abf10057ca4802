//! Carries out what a socket asks for.

use super::lobby_queue::Requester;
use super::protocol::{Envelope, LobbyRequest, Request, TournamentSubscription, WhichMoves};
use super::session::Session;
use crate::connections::{Ack, Feed, Message};
use crate::matches;
use crate::prelude::*;

impl Session {
    pub async fn handle(&mut self, envelope: &Envelope, request: Request) -> Result<()> {
        self.app.tasks.require_running()?;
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
        self.app.matches.submit(id, command, move |result| {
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
        let requester = Requester { app, client };
        self.lobby_queue.push(requester, envelope, request, permit);
        Ok(())
    }

    /// Nor does this wait. The search stops if the socket closes.
    async fn hint(&self, id: Option<String>, r#match: MatchId) -> Result<()> {
        let player = self.player().await?;
        let permit = self.in_flight.clone().acquire_owned().await.map_err(Problem::internal)?;
        let (analysis, client) = (self.app.analysis.clone(), self.client.clone());
        tokio::spawn(async move {
            let found = tokio::select! {
                found = analysis.hint(client.address, player, r#match) => found,
                () = client.outbox.closed() => return,
            };
            client.outbox.send(&match found {
                Ok(hint) => Message::Hint { id, r#match, hint },
                Err(problem) => Message::error(id, Some(r#match), problem),
            });
            drop(permit);
        });
        Ok(())
    }

    async fn handle_rare(&mut self, envelope: &Envelope, request: Request) -> Result<()> {
        let app = &self.app.clone();
        // A shutdown waits for this, so that the answer comes before the close.
        let _in_flight = app.tasks.in_flight.token();
        let (client, subscriptions) = (&self.client.clone(), &app.subscriptions);
        match request {
            Request::Command(id, action) => self.command(envelope.clone(), id, action).await?,
            Request::Lobby(request) => self.queue(envelope.clone(), request).await?,
            Request::Hint(id) => self.hint(envelope.id.clone(), id).await?,
            Request::Subscribe(id, wanted) => subscriptions.watch_match(client, id, wanted).await?,
            Request::Unsubscribe(id) => subscriptions.unwatch_match(client, id).await?,
            Request::SubscribeFeed(Feed::Lobbies) => subscriptions.lobby_list.subscribe(client),
            Request::SubscribeFeed(Feed::Me) => {
                subscriptions.feeds.subscribe(client, self.player().await?)?
            }
            Request::UnsubscribeFeed(Feed::Lobbies) => {
                subscriptions.lobby_list.unsubscribe(client.id)
            }
            Request::UnsubscribeFeed(Feed::Me) => subscriptions.feeds.unsubscribe(client),
            Request::SubscribeTournament(TournamentSubscription { tournament, key }) => {
                subscriptions.watch_tournament(client, tournament, key).await?
            }
            Request::UnsubscribeTournament(id) => subscriptions.unwatch_tournament(client, id),
            Request::Auth(token) => {
                let player = app.admission.authenticate(client, token.hash()).await?;
                client.outbox.send(&Message::Authenticated { player });
            }
            Request::Ping => client.outbox.send(&Message::Pong { time: app.cluster.now() }),
            Request::LegalMoves(id, WhichMoves { seat, key }) => {
                let state =
                    app.matches.view(client.viewer().with_key(key), id).await?.current().clone();
                let version = state.version;
                let (seat, moves) =
                    client.share().read(matches::legal_moves(state, seat)).await??;
                client.outbox.send(&Message::LegalMoves { r#match: id, version, seat, moves });
            }
        }
        Ok(())
    }

    async fn player(&self) -> Result<PlayerId> {
        self.app.admission.player_of(&self.client).await
    }
}
