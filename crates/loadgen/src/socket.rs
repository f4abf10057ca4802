//! The WebSocket half of the API.

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::api::{Api, PATIENCE};

/// The library's default of 128 KiB would be 2 GB for 15,000 sockets.
const READ_BUFFER: usize = 4 << 10;

pub struct Socket(WebSocketStream<TcpStream>);

/// The few keys of a server's message that matter here, read without copying.
#[derive(Deserialize)]
pub struct Heard<'a> {
    pub r#type: &'a str,
    pub id: Option<&'a str>,
    pub version: Option<usize>,
    pub code: Option<&'a str>,
    /// An id in an ack, and a whole document in a snapshot.
    pub r#match: Option<&'a RawValue>,
}

impl<'a> Heard<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        serde_json::from_str(text).context("an unreadable message")
    }
}

impl Socket {
    /// Returns once the server has sent the snapshot.
    pub async fn spectator(api: &Api, id: &str) -> Result<Self> {
        Self::open(api, &format!("?match={id}")).await?.expect("snapshot").await
    }

    /// A socket signed in as a new player.
    pub async fn player(api: &Api, name: &str) -> Result<Self> {
        Self::signed_in(api, &api.sign_up(name).await?).await
    }

    pub async fn signed_in(api: &Api, token: &str) -> Result<Self> {
        let mut socket = Self::open(api, "").await?;
        socket.send(json!({"type": "auth", "token": token}).to_string()).await?;
        socket.expect("authenticated").await
    }

    async fn open(api: &Api, query: &str) -> Result<Self> {
        let opening = async {
            let stream = TcpStream::connect(&api.address).await?;
            stream.set_nodelay(true)?;
            let url = format!("ws://{}/api/v1/ws{query}", api.address);
            let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
            Ok(Self(client_async_with_config(url, stream, Some(config)).await?.0))
        };
        timeout(PATIENCE, opening).await.context("a socket did not open in time")?
    }

    pub async fn expect(mut self, expected: &str) -> Result<Self> {
        let text = timeout(PATIENCE, self.next()).await.context("a new socket stayed silent")??;
        let heard = Heard::parse(&text)?;
        ensure!(heard.r#type == expected, "{}", heard.code.unwrap_or(heard.r#type));
        Ok(self)
    }

    /// Nothing is sent before [`Self::flush`].
    pub async fn queue(&mut self, message: String) -> Result<()> {
        Ok(self.0.feed(Message::text(message)).await?)
    }

    pub async fn send(&mut self, message: String) -> Result<()> {
        self.queue(message).await?;
        self.flush().await
    }

    pub async fn flush(&mut self) -> Result<()> {
        Ok(self.0.flush().await?)
    }

    /// The next text frame. Pings are answered meanwhile.
    pub async fn next(&mut self) -> Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("a socket closed")?? {
                return Ok(text);
            }
        }
    }
}
