//! A bare connection to a node, for what no HTTP client would do.

use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{Client, PATIENCE};

pub struct Wire(pub TcpStream);

impl Wire {
    pub async fn to(node: &Client) -> Self {
        Self(TcpStream::connect(node.url.strip_prefix("http://").unwrap()).await.unwrap())
    }

    pub async fn send(&mut self, text: &str) {
        self.0.write_all(text.as_bytes()).await.unwrap();
    }

    /// What the node sends until the text ends in `end`.
    pub async fn read_until(&mut self, end: &str) -> String {
        let mut bytes = Vec::new();
        while !bytes.ends_with(end.as_bytes()) {
            let byte = tokio::time::timeout(PATIENCE, self.0.read_u8()).await;
            bytes.push(byte.expect("the node went quiet").expect("the node hung up"));
        }
        String::from_utf8(bytes).unwrap()
    }

    /// What the node sends until it hangs up.
    pub async fn rest(&mut self) -> String {
        let mut bytes = Vec::new();
        let ended = tokio::time::timeout(PATIENCE, self.0.read_to_end(&mut bytes)).await;
        let _closed_or_reset = ended.expect("the node kept the connection open");
        String::from_utf8_lossy(&bytes).into()
    }
}

/// A whole request with an idempotency key.
pub fn post_text(path: &str, token: &str, key: &str, body: &Value) -> String {
    let body = body.to_string();
    format!(
        "POST /api/v1{path} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {token}\r\n\
         Idempotency-Key: {key}\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}
