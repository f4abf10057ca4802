//! The one user who tries to slow the others. It minds no refusal, and asks again at once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, try_join_all};
use reqwest::{Method, RequestBuilder, Response, StatusCode};
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use crate::api::{self, Api, text};
use crate::stats::Errors;

/// After a refusal. With none, the load generator would take a core from the server to be refused.
const PAUSE: Duration = Duration::from_millis(100);

/// What the user does while the bystanders are timed. It is cut off when the time is up.
pub type Mischief = Box<dyn FnOnce(Rogue) -> LocalBoxFuture<'static, Result<()>> + Send>;

pub fn mischief(make: impl AsyncFnOnce(&Rogue) -> Result<()> + Send + 'static) -> Mischief {
    Box::new(|rogue| async move { make(&rogue).await }.boxed_local())
}

#[derive(Clone)]
pub struct Rogue {
    pub api: Api,
    pub id: String,
    pub token: String,
    shrink: usize,
    answers: Arc<Mutex<BTreeMap<String, u64>>>,
}

impl Rogue {
    pub async fn sign_up(api: Api, shrink: usize) -> Result<Self> {
        let token = api.sign_up("Neighbour").await?;
        let me = api::send(api.request(Method::GET, "/players/me").bearer_auth(&token)).await?;
        Ok(Self { id: text(&me.json().await?, "id")?, api, token, shrink, answers: Arc::default() })
    }

    /// A size, or less for a quick trial.
    pub fn size(&self, full: usize) -> usize {
        full.div_ceil(self.shrink)
    }

    pub fn count(&self, answer: impl ToString) {
        *self
            .answers
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(answer.to_string())
            .or_default() += 1;
    }

    /// `None` if it is told to slow down. Any other refusal is an error.
    pub async fn try_once(&self, request: RequestBuilder) -> Result<Option<Response>> {
        let response = request.send().await?;
        let status = response.status();
        self.count(status.as_u16());
        if status == StatusCode::TOO_MANY_REQUESTS {
            sleep(PAUSE).await;
            return Ok(None);
        }
        if status.is_client_error() || status.is_server_error() {
            anyhow::bail!("{status}: {}", response.text().await?);
        }
        Ok(Some(response))
    }

    /// Sends a request with the user's token until it gets through.
    pub async fn insist(&self, method: Method, path: &str, body: &Value) -> Result<Value> {
        let request = self.api.request(method, path).bearer_auth(&self.token).json(body);
        loop {
            if let Some(response) =
                self.try_once(request.try_clone().context("a request cannot be repeated")?).await?
            {
                return Ok(response.json().await?);
            }
        }
    }

    pub async fn post(&self, path: &str, body: &Value) -> Result<Value> {
        self.insist(Method::POST, path, body).await
    }

    /// Returns the id of what was created.
    pub async fn create(&self, path: &str, body: &Value) -> Result<String> {
        text(&self.post(path, body).await?, "id")
    }

    /// Each client reads whole answers, one after another, for as long as it is let.
    pub async fn keep_reading(
        &self,
        clients: usize,
        request: impl Fn(usize) -> RequestBuilder,
    ) -> Result<()> {
        let read = async |client: usize| -> Result<()> {
            loop {
                if let Some(mut response) = self.try_once(request(client)).await? {
                    while response.chunk().await?.is_some() {}
                }
            }
        };
        try_join_all((0..clients).map(read)).await.map(drop)
    }

    /// Starts on a thread of its own, at a low priority: a real user's computer would take no time from
    /// the server's, or from the bystanders'. Gives the answers that it got, and its errors.
    pub fn unleash(
        self,
        api: Api,
        mischief: Mischief,
        length: Duration,
    ) -> impl Future<Output = Result<(BTreeMap<String, u64>, Errors)>> {
        let (rogue, (sender, ended)) =
            (Self { api, answers: Arc::default(), ..self }, oneshot::channel());
        let answers = rogue.answers.clone();
        std::thread::spawn(move || {
            if cfg!(target_os = "linux") {
                let _merely_ruder_without = rustix::process::nice(10);
            }
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let run = async { timeout(length, mischief(rogue)).await.unwrap_or(Ok(())) };
            let _ =
                sender.send(runtime.map_err(Into::into).and_then(|runtime| runtime.block_on(run)));
        });
        async move {
            let mut errors = Errors::default();
            ended.await?.unwrap_or_else(|error| errors.count(format!("{error:#}")));
            Ok((answers.lock().unwrap_or_else(PoisonError::into_inner).clone(), errors))
        }
    }
}

pub fn sign_up_many() -> Mischief {
    mischief(async |rogue| {
        let sign_up =
            || rogue.api.request(Method::POST, "/players").json(&json!({"name": "Another"}));
        let client = async |_| -> Result<()> {
            for _ in 0..rogue.size(40) {
                rogue.try_once(sign_up()).await?;
            }
            Ok(())
        };
        try_join_all((0..rogue.size(50)).map(client)).await.map(drop)
    })
}
