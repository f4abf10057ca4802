//! A receiver of webhooks, on loopback.

use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderMap, StatusCode, Uri};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use parking_lot::Mutex;
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::net::TcpListener;
use tokio::sync::mpsc;

use crate::support::PATIENCE;

pub struct Receiver {
    /// With its port.
    pub host: String,
    answer: Arc<Mutex<(StatusCode, HeaderMap)>>,
    pub calls: mpsc::UnboundedReceiver<Call>,
}

impl Receiver {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let host = listener.local_addr().unwrap().to_string();
        let answer = Arc::new(Mutex::new((StatusCode::NO_CONTENT, HeaderMap::new())));
        let ((heard, calls), chosen) = (mpsc::unbounded_channel(), answer.clone());
        let take = async move |uri: Uri, headers: HeaderMap, body: String| {
            let (status, more_headers) = chosen.lock().clone();
            let _the_test_has_ended = heard.send(Call { path: uri.path().into(), headers, body });
            (status, more_headers, [("location", "/moved")])
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(take)).into_future());
        Self { host, answer, calls }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.host)
    }

    pub fn answer_with(&self, status: u16) {
        *self.answer.lock() = (status.try_into().unwrap(), HeaderMap::new());
    }

    /// Adds `Retry-After` to the answer.
    pub fn ask_to_wait(&self, retry_after: &str) {
        self.answer.lock().1.insert("retry-after", retry_after.parse().unwrap());
    }

    pub async fn next(&mut self) -> Call {
        tokio::time::timeout(PATIENCE, self.calls.recv()).await.expect("no call came").unwrap()
    }
}

pub struct Call {
    pub path: String,
    headers: HeaderMap,
    body: String,
}

impl Call {
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    /// The body, checked as Standard Webhooks says. HMAC is spelt out, to share no code with the server.
    pub fn verified(&self, secret: &Value) -> Value {
        let secret = secret.as_str().unwrap().strip_prefix("whsec_").unwrap();
        let mut key = STANDARD.decode(secret).unwrap();
        assert!((24..=64).contains(&key.len()));
        key.resize(64, 0);
        let keyed =
            |pad| Sha256::new_with_prefix(key.iter().map(|it| it ^ pad).collect::<Vec<u8>>());
        let sent_at = self.header("webhook-timestamp");
        let signed = format!("{}.{sent_at}.{}", self.header("webhook-id"), self.body);
        let mac = keyed(0x5c).chain_update(keyed(0x36).chain_update(signed).finalize()).finalize();
        assert_eq!(self.header("webhook-signature"), format!("v1,{}", STANDARD.encode(mac)));
        assert!((chrono::Utc::now().timestamp() - sent_at.parse::<i64>().unwrap()).abs() < 300);
        assert_eq!(self.header("content-type"), "application/json");
        self.unverified()
    }

    pub fn unverified(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}
