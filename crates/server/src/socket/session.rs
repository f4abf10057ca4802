//! One socket from open to close: reads its frames in order, and tidies up after it.

use std::net::IpAddr;
use std::pin::pin;

use futures_util::StreamExt;
use tokio::sync::Semaphore;
use tokio_tungstenite::tungstenite::{Error, Message as Frame};

use super::link::Frames;
use super::lobby_queue::LobbyQueue;
use super::protocol;
use super::protocol::{Envelope, Request};
use crate::app::App;
use crate::connections::{Client, Closing, Message, Outbox};
use crate::limits::MessageMeter;
use crate::prelude::*;
use crate::subscriptions::Subscription;

/// With this many commands unanswered, the socket is not read until one is.
const MOST_IN_FLIGHT: usize = 256;
/// How long the client has to answer a close. Hanging up sooner could reset the connection
/// before the close frame is read.
const CLOSING_TIME: Duration = Duration::from_secs(1);

pub struct Session {
    pub app: Arc<App>,
    pub client: Arc<Client>,
    pub in_flight: Arc<Semaphore>,
    pub lobby_queue: LobbyQueue,
    meter: MessageMeter,
}

pub async fn run(
    app: Arc<App>,
    address: IpAddr,
    mut frames: Frames,
    outbox: Arc<Outbox>,
    first: Option<(MatchId, Subscription)>,
) {
    let (client, meter) =
        (app.subscriptions.clients.add(address, outbox.clone()), app.limits.message_meter());
    let mut session = Session {
        app,
        client,
        in_flight: Arc::new(Semaphore::new(MOST_IN_FLIGHT)),
        lobby_queue: LobbyQueue::default(),
        meter,
    };
    if session.app.tasks.shutdown.is_cancelled() {
        outbox.close(Closing::ShuttingDown);
    }
    // Work is boxed where it starts, so that an idle socket does not carry room for it.
    if let Some((id, subscription)) = first {
        let envelope = Envelope { id: None, r#match: Some(id) };
        Box::pin(session.answer(envelope, Ok(Request::Subscribe(id, subscription)))).await;
    }
    let mut closed = pin!(outbox.closed());
    let closing = loop {
        let frame = tokio::select! {
            biased;
            () = &mut closed => break None,
            frame = frames.next() => frame,
        };
        session.client.heard_from();
        match frame {
            Some(Ok(Frame::Text(text))) => Box::pin(session.read(&text)).await,
            Some(Ok(Frame::Binary(_))) => {
                outbox.send(&Message::error(None, None, Problem::from(Refusal::BinaryFrame)));
            }
            Some(Ok(Frame::Ping(_) | Frame::Pong(_) | Frame::Frame(_))) => {}
            Some(Ok(Frame::Close(_)) | Err(Error::Io(_))) | None => break Some(Closing::Normal),
            Some(Err(Error::Capacity(_))) => break Some(Closing::TooLarge),
            Some(Err(Error::Utf8(_))) => break Some(Closing::NotText),
            Some(Err(_)) => break Some(Closing::ProtocolError),
        }
        // A client that sends faster than it reads, pings too, is not read until it catches up.
        if outbox.is_stalled() {
            Box::pin(outbox.ready()).await;
        }
    };
    closing.into_iter().for_each(|why| outbox.close(why));
    drop(session);
    if closing != Some(Closing::Normal) {
        Box::pin(linger(frames, &outbox)).await;
    }
}

async fn linger(frames: Frames, outbox: &Outbox) {
    let mut link = frames.into_inner();
    outbox.drained().await;
    let _ = tokio::time::timeout(CLOSING_TIME, tokio::io::copy(&mut link, &mut tokio::io::sink()))
        .await;
}

impl Session {
    async fn read(&mut self, text: &str) {
        let mut envelope = Envelope::default();
        let request = protocol::parse(text, &mut envelope);
        // One pupil's flood must not keep the school's others from signing in.
        let charged = self.meter.charge().and_then(|()| match request {
            Ok(Request::Auth(_)) => Ok(()),
            _ => self.app.limits.charge(Quota::ClientMessages, self.client.payer()),
        });
        self.answer(envelope, charged.and(request)).await;
    }

    async fn answer(&mut self, envelope: Envelope, request: Result<Request>) {
        let handled = match request {
            Ok(request) => self.handle(&envelope, request).await,
            Err(problem) => Err(problem),
        };
        if let Err(problem) = handled {
            self.client.outbox.send(&Message::error(envelope.id, envelope.r#match, problem));
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.app.subscriptions.disconnect(&self.client);
        self.app.pairing.release(&self.client);
    }
}
