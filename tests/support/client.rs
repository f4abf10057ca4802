//! An HTTP client of the public API.

use std::ops::Deref;
use std::sync::LazyLock;
use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use super::{PATIENCE, Socket};

static REASONS: LazyLock<Value> = LazyLock::new(|| {
    let document: Value = yaml_serde::from_str(include_str!("../../openapi.yaml")).unwrap();
    document["x-reasons"].clone()
});

/// Paths are under `/api/v1`, except that one starting with `//` is at the root.
#[derive(Clone)]
pub struct Client {
    pub url: String,
    token: Option<String>,
    http: reqwest::Client,
}

impl Client {
    pub fn new(url: &str) -> Self {
        // Shorter than the server's wait, or a request could meet a connection as it is closed.
        let http = reqwest::Client::builder().pool_idle_timeout(Duration::from_secs(5));
        let http = http.no_proxy().timeout(PATIENCE).build().unwrap();
        Self { url: url.into(), token: None, http }
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.into()), ..self.clone() }
    }

    pub fn anonymous(&self) -> Self {
        Self { token: None, ..self.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let url = match path.strip_prefix("//") {
            Some(path) => format!("{}/{path}", self.url),
            None => format!("{}/api/v1{path}", self.url),
        };
        let request = self.http.request(method, url);
        self.token.iter().fold(request, RequestBuilder::bearer_auth)
    }

    pub async fn get(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::GET, path)).await
    }

    pub async fn delete(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::DELETE, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn put(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::PUT, path)).await
    }

    pub async fn patch(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::PATCH, path).json(&body)).await
    }

    pub async fn post_with_key(&self, path: &str, key: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::POST, path).header("Idempotency-Key", key).json(&body))
            .await
    }

    pub async fn post_bytes(&self, path: &str, body: impl Into<reqwest::Body>) -> Answer {
        Answer::to(self.request(Method::POST, path).body(body)).await
    }

    /// The match as it stands.
    pub async fn look(&self, id: &str) -> Value {
        self.get(&format!("/matches/{id}")).await.ok()
    }

    /// Every item of a list, page by page.
    pub async fn all(&self, path: &str) -> Vec<Value> {
        let (mut items, mut after) = (Vec::new(), String::new());
        loop {
            let separator = if path.contains('?') { '&' } else { '?' };
            let page = self.get(&format!("{path}{separator}after={after}")).await.ok();
            items.extend(page["items"].as_array().unwrap().iter().cloned());
            match page["next"].as_str() {
                Some(next) if next != after => after = next.into(),
                _ => return items,
            }
        }
    }

    pub async fn player(&self, name: &str) -> Player {
        self.as_player(&self.post("/players", json!({"name": name})).await.created())
    }

    /// From the answer to signing up or in.
    pub fn as_player(&self, player: &Value) -> Player {
        let (id, token) =
            (player["id"].as_str().unwrap().into(), player["token"].as_str().unwrap());
        Player { id, token: token.into(), client: self.with_token(token) }
    }

    /// Creates a match, and fills it with new players, returned in seat order.
    pub async fn started(&self, request: Value) -> (String, Vec<Player>) {
        let mut players = vec![self.player("Player 0").await];
        let created = players[0].post("/matches", request).await.created();
        let id = created["id"].as_str().unwrap().to_owned();
        for seat in 1..created["seats"].as_array().unwrap().len() {
            players.push(self.player(&format!("Player {seat}")).await);
            players[seat].act(&id, "join").await.ok();
        }
        (id, players)
    }

    /// `query` is empty, or starts with `?`. A client with a token signs the socket in.
    pub async fn socket(&self, query: &str) -> Socket {
        let mut socket =
            Socket::connect(&format!("{}/api/v1/ws{query}", self.url.replacen("http", "ws", 1)))
                .await;
        if let Some(token) = &self.token {
            socket.send(json!({"type": "auth", "token": token})).await;
            socket.next_of("authenticated").await;
        }
        socket
    }
}

/// Derefs to a client with the player's token.
#[derive(Clone)]
pub struct Player {
    pub id: String,
    pub token: String,
    client: Client,
}

impl Player {
    /// The same player, talking to another node.
    pub fn on(&self, node: &Client) -> Self {
        Self { client: node.with_token(&self.token), ..self.clone() }
    }

    /// Creates a match, and returns its id.
    pub async fn create(&self, request: Value) -> String {
        self.post("/matches", request).await.created()["id"].as_str().unwrap().into()
    }

    /// A command with no keys, such as `join` or `resign`.
    pub async fn act(&self, id: &str, command: &str) -> Answer {
        self.post(&format!("/matches/{id}/{command}"), json!({})).await
    }

    pub async fn play(&self, id: &str, action: Value) -> Answer {
        self.post(&format!("/matches/{id}/moves"), json!({"move": action})).await
    }

    /// A Slimetrail move.
    pub async fn go(&self, id: &str, to: &str) -> Answer {
        self.play(id, json!({"to": to})).await
    }
}

impl Deref for Player {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> Self {
        Self::try_to(request).await.unwrap()
    }

    pub async fn try_to(request: RequestBuilder) -> reqwest::Result<Self> {
        let response = request.send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Ok(Self { status, headers, text: response.text().await? })
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json()
    }

    #[track_caller]
    pub fn created(&self) -> Value {
        assert_eq!(self.status, 201, "{}", self.text);
        self.json()
    }

    #[track_caller]
    pub fn done(&self) {
        assert_eq!(self.status, 204, "{}", self.text);
    }

    /// Checks that this is a problem document with this status and code, and with a listed reason and
    /// its params. Returns its detail.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        let problem = self.json();
        assert_eq!((self.status, problem["code"].as_str()), (status, Some(code)), "{}", self.text);
        assert_eq!(self.headers["content-type"], "application/problem+json");
        assert_eq!(self.headers.contains_key("retry-after"), matches!(status, 429 | 503));
        let listed = REASONS[problem["reason"].as_str().unwrap()].as_array();
        let params = listed.unwrap_or_else(|| panic!("its reason is not listed: {problem}"));
        for param in params {
            assert!(problem["params"].get(param.as_str().unwrap()).is_some(), "{problem}");
        }
        problem["detail"].as_str().unwrap().into()
    }
}
