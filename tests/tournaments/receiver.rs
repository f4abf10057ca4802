//! A receiver of webhooks, on loopback.

use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};

use axum::Router;
use axum::http::{HeaderMap, StatusCode, Uri};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::net::TcpListener;
use tokio::sync::mpsc;

use crate::support::PATIENCE;

pub struct Receiver {
    /// With its port.
    pub host: String,
    status: Arc<AtomicU16>,
    pub calls: mpsc::UnboundedReceiver<Call>,
}

impl Receiver {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (host, status) =
            (listener.local_addr().unwrap().to_string(), Arc::new(AtomicU16::new(204)));
        let ((heard, calls), answer) = (mpsc::unbounded_channel(), status.clone());
        let take = async move |uri: Uri, headers: HeaderMap, body: String| {
            let status = StatusCode::from_u16(answer.load(Ordering::SeqCst)).unwrap();
            let _the_test_has_ended = heard.send(Call { path: uri.path().into(), headers, body });
            (status, [("location", "/moved")])
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(take)).into_future());
        Self { host, status, calls }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.host)
    }

    pub fn answer_with(&self, status: u16) {
        self.status.store(status, Ordering::SeqCst);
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
