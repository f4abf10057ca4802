//! Request bodies: bounded in size and time, and read as UTF-8 whatever `Content-Type` says,
//! since `curl -d` calls everything a form.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::header::EXPECT;
use http_body_util::BodyExt;
use model::json;
use model::prelude::*;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::answer::{Failure, Result};
use crate::app::App;
use crate::compute;
use crate::limits::LARGEST_BODY;

const MOST_DISCARDED: usize = 64 << 20;

pub struct Bytes<const LIMIT: usize>(pub Vec<u8>);

impl<const LIMIT: usize> FromRequest<Arc<App>> for Bytes<LIMIT> {
    type Rejection = Failure;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        let mut upload = Upload::begin(request, app.limits.read_timeout, LIMIT)?;
        upload.read_past(LIMIT).await?;
        Ok(Self(upload.bytes))
    }
}

/// A body that is read in stages.
pub struct Upload {
    pub bytes: Vec<u8>,
    body: Body,
    limit: usize,
    patience: Duration,
}

impl Upload {
    pub fn begin(request: Request, patience: Duration, limit: usize) -> Result<Self> {
        let waits_for_consent = request.headers().contains_key(EXPECT);
        let mut upload = Self { bytes: Vec::new(), body: request.into_body(), limit, patience };
        if upload.body.size_hint().lower() <= limit as u64 {
            return Ok(upload);
        }
        Err(upload.refuse(!waits_for_consent))
    }

    /// Reads until there is more than `size`, in the time that one body has. False if it ends first.
    pub async fn read_past(&mut self, size: usize) -> Result<bool> {
        let room = size.min(self.limit).saturating_sub(self.bytes.len());
        let reading = read(&mut self.body, room, |chunk| self.bytes.extend_from_slice(chunk));
        let has_ended = timeout(self.patience, reading)
            .await
            .map_err(|_| Problem::from(Refusal::BodyTooSlow))??;
        if self.bytes.len() > self.limit { Err(self.refuse(true)) } else { Ok(!has_ended) }
    }

    /// Makes room for the rest at once, since growing a large body by copying takes twice the memory.
    pub fn reserve_rest(&mut self) {
        let room = self.limit - self.bytes.len();
        self.bytes.reserve_exact(self.body.size_hint().exact().map_or(room, |rest| rest as usize));
    }

    fn refuse(&mut self, is_being_sent: bool) -> Failure {
        // Closing on a client that is still sending would reset it before it reads the answer.
        if is_being_sent {
            let mut body = std::mem::take(&mut self.body);
            let discard = async move { read(&mut body, MOST_DISCARDED, |_| ()).await };
            tokio::spawn(timeout(self.patience, discard));
        }
        Failure::from(Refusal::BodyTooLarge { most_mib: self.limit >> 20 })
    }
}

pub struct Text<const LIMIT: usize = LARGEST_BODY>(pub String);

impl<const LIMIT: usize> FromRequest<Arc<App>> for Text<LIMIT> {
    type Rejection = Failure;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        text(Bytes::<LIMIT>::from_request(request, app).await?.0).map(Self)
    }
}

pub fn text(bytes: Vec<u8>) -> Result<String> {
    String::from_utf8(bytes)
        .map_err(|error| Failure::from(Refusal::BodyNotUtf8 { cause: error.to_string() }))
}

/// Passes the body to `take`, and says whether it ended within the limit.
async fn read(body: &mut Body, mut limit: usize, mut take: impl FnMut(&[u8])) -> Result<bool> {
    while let Some(frame) = body.frame().await {
        let frame = frame
            .map_err(|error| Problem::from(Refusal::BodyBrokeOff { cause: error.to_string() }))?;
        let chunk = frame.into_data().unwrap_or_default();
        take(&chunk);
        let Some(left) = limit.checked_sub(chunk.len()) else { return Ok(false) };
        limit = left;
    }
    Ok(true)
}

/// A JSON object. No body at all counts as `{}`.
pub struct JsonBody<T, const LIMIT: usize = LARGEST_BODY>(pub T);

impl<T: DeserializeOwned + Send + 'static, const LIMIT: usize> FromRequest<Arc<App>>
    for JsonBody<T, LIMIT>
{
    type Rejection = Failure;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        let Text::<LIMIT>(text) = Text::from_request(request, app).await?;
        let cost = Cost::of_parsing(text.len());
        let parse = move || match text.trim_start_matches('\u{feff}') {
            blank if blank.trim_ascii().is_empty() => json::parse("{}"),
            text => json::parse(text),
        };
        Ok(Self(compute::run(cost, parse).await?))
    }
}
