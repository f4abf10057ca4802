//! A WebSocket client of the public API.

use std::collections::VecDeque;

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use super::PATIENCE;

pub struct Socket {
    pub frames: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// Messages that [`Self::next_of`] passed over, in order.
    unread: VecDeque<Value>,
}

impl Socket {
    pub async fn connect(url: &str) -> Self {
        Self { frames: connect_async(url).await.unwrap().0, unread: VecDeque::new() }
    }

    pub async fn send(&mut self, message: Value) {
        self.frames.send(Message::text(message.to_string())).await.unwrap();
    }

    pub async fn next(&mut self) -> Value {
        match self.unread.pop_front() {
            Some(message) => message,
            None => {
                self.receive().await.unwrap_or_else(|close| panic!("the socket closed: {close:?}"))
            }
        }
    }

    /// The next message of this type. Others stay unread.
    pub async fn next_of(&mut self, kind: &str) -> Value {
        loop {
            if let Some(found) = self.unread.iter().position(|message| message["type"] == kind) {
                return self.unread.remove(found).unwrap();
            }
            let message = self
                .receive()
                .await
                .unwrap_or_else(|close| panic!("closed before a {kind}: {close:?}"));
            self.unread.push_back(message);
        }
    }

    /// The next message but for time given back, which any stall of the machine adds to a match
    /// with a deadline.
    pub async fn next_despite_stalls(&mut self) -> Value {
        loop {
            let message = self.next().await;
            if message["event"]["type"] != "time_returned" {
                return message;
            }
        }
    }

    /// Everything that the server had sent before it read a ping.
    pub async fn drain(&mut self) -> Vec<Value> {
        self.send(serde_json::json!({"type": "ping"})).await;
        self.next_of("pong").await;
        self.unread.drain(..).collect()
    }

    /// Reads to the end, and returns the messages with the close's code and reason.
    pub async fn until_closed(&mut self) -> (Vec<Value>, Option<(u16, String)>) {
        loop {
            match self.receive().await {
                Ok(message) => self.unread.push_back(message),
                Err(close) => return (self.unread.drain(..).collect(), close),
            }
        }
    }

    async fn receive(&mut self) -> Result<Value, Option<(u16, String)>> {
        // One deadline for all frames, or the server's pings would put it off for ever.
        let deadline = tokio::time::Instant::now() + PATIENCE;
        loop {
            let frame = tokio::time::timeout_at(deadline, self.frames.next()).await;
            match frame.unwrap_or_else(|_| panic!("no message came; unread: {:?}", self.unread)) {
                Some(Ok(Message::Text(text))) => return Ok(serde_json::from_str(&text).unwrap()),
                Some(Ok(Message::Close(close))) => {
                    return Err(close.map(|close| (close.code.into(), close.reason.to_string())));
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return Err(None),
            }
        }
    }
}
