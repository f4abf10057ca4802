//! One attempt at a command, by each way that a client can send it.

use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::helpers::post_text;
use crate::support::{Client, PATIENCE};

pub struct Command {
    pub token: String,
    pub path: String,
    pub key: String,
    pub body: Value,
}

impl Command {
    pub fn request(&self, node: &Client) -> RequestBuilder {
        let request = node.with_token(&self.token).request(Method::POST, &self.path);
        request.header("Idempotency-Key", &self.key).json(&self.body)
    }

    /// Sends all but the last `unsent` bytes, and hangs up.
    pub async fn abandon(&self, node: &Client, unsent: usize) -> std::io::Result<()> {
        let text = post_text(&self.path, &self.token, &self.key, &self.body);
        let mut stream = TcpStream::connect(node.url.strip_prefix("http://").unwrap()).await?;
        stream.write_all(&text.as_bytes()[..text.len() - unsent]).await
    }

    pub fn as_move_message(&self, id: &str) -> Value {
        json!({"type": "move", "id": self.key, "match": id, "move": self.body["move"]})
    }
}

/// A socket whose methods give `None` for what a fault may cause.
pub struct Line(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Line {
    pub async fn open(node: &Client, query: &str) -> Option<Self> {
        let url = format!("{}/api/v1/ws{query}", node.url.replacen("http", "ws", 1));
        let opened = connect_async(url).await.inspect_err(|error| {
            if let Error::Http(response) = error {
                assert_eq!(response.status(), 503);
            }
        });
        Some(Self(opened.ok()?.0))
    }

    pub async fn signed_in(node: &Client, token: &str) -> Option<Self> {
        let mut line = Self::open(node, "").await?;
        line.ask(json!({"type": "auth", "token": token})).await?;
        Some(line)
    }

    pub async fn send(&mut self, message: Value) -> Option<()> {
        self.0.send(Message::text(message.to_string())).await.ok()
    }

    pub async fn ask(&mut self, message: Value) -> Option<Value> {
        self.send(message).await?;
        self.next().await
    }

    pub async fn next(&mut self) -> Option<Value> {
        let text = async {
            loop {
                if let Message::Text(text) = self.0.next().await?.ok()? {
                    return Some(text);
                }
            }
        };
        let text = tokio::time::timeout(PATIENCE, text).await.expect("a socket went quiet")?;
        let message: Value = serde_json::from_str(&text).unwrap();
        if message["type"] == "error" {
            assert_eq!(message["code"], "unavailable", "{message}");
            return None;
        }
        Some(message)
    }
}
