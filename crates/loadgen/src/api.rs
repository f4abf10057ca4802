//! The HTTP half of the API.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use reqwest::{Method, RequestBuilder, Response, Url};
use serde::Deserialize;
use serde_json::{Value, json};

/// The longest wait for any one answer.
pub const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Api {
    /// `HOST:PORT`.
    pub address: String,
    http: reqwest::Client,
}

#[derive(Deserialize)]
struct Problem {
    code: String,
    detail: String,
}

impl Api {
    pub fn new(url: &str) -> Result<Self> {
        let url = Url::parse(url).ok().filter(|url| url.scheme() == "http" && url.path() == "/");
        let url = url.context("--url must look like http://HOST:PORT")?;
        let host = url.host_str().context("--url names no host")?;
        let http = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build()?;
        Ok(Self { address: format!("{host}:{}", url.port().unwrap_or(80)), http })
    }

    /// The body is left unparsed, so that timing this call times the server.
    pub async fn get(&self, path: &str) -> Result<String> {
        Ok(send(self.http.get(self.url(path))).await?.text().await?)
    }

    pub async fn post(&self, path: &str, token: &str, body: Value) -> Result<Value> {
        let request = self.http.post(self.url(path)).bearer_auth(token).json(&body);
        Ok(send(request).await?.json().await?)
    }

    /// Returns the new player's token.
    pub async fn sign_up(&self, name: &str) -> Result<String> {
        let request = self.http.post(self.url("/players")).json(&json!({"name": name}));
        text(&send(request).await?.json().await?, "token")
    }

    /// A request to send as it is, whatever the answer.
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, self.url(path))
    }

    fn url(&self, path: &str) -> String {
        format!("http://{}/api/v1{path}", self.address)
    }
}

/// Fails unless the request succeeds.
pub async fn send(request: RequestBuilder) -> Result<Response> {
    let response = request.send().await?;
    let status = response.status();
    if status.is_success() {
        return Ok(response);
    }
    let Problem { code, detail } = response.json().await.context(status)?;
    ensure!(code != "rate_limited", "{code}: start the server with --no-rate-limits");
    bail!("{code}: {detail}")
}

pub fn text(answer: &Value, key: &str) -> Result<String> {
    answer[key].as_str().map(Into::into).with_context(|| format!("an answer lacks `{key}`"))
}
