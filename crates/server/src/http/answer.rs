//! The shapes that all answers share: problems and pages.

use axum::Json;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, SEC_WEBSOCKET_VERSION, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use model::prelude::*;
use model::problem::Explanation;
use utoipa::IntoParams;

use crate::{compute, socket};

pub const PROBLEM_JSON: &str = "application/problem+json";
const LARGEST_PAGE: usize = 1_000;

/// A problem on its way to being an HTTP answer.
#[derive(Clone)]
pub struct Failure(pub Problem);

pub type Result<T> = std::result::Result<T, Failure>;

impl<P: Into<Problem>> From<P> for Failure {
    fn from(problem: P) -> Self {
        Self(problem.into())
    }
}

/// An RFC 9457 problem document.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemDocument {
    /// Always `about:blank`: `code` tells problems apart.
    r#type: &'static str,
    title: &'static str,
    status: u16,
    #[serde(flatten)]
    explanation: Explanation,
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let Problem { code, retry_after, .. } = self.0;
        let status = StatusCode::from_u16(code.status()).expect("codes have real statuses");
        let title = status.canonical_reason().unwrap_or_default();
        let document = ProblemDocument {
            r#type: "about:blank",
            title,
            status: code.status(),
            explanation: self.0.explain(),
        };
        let mut response = (status, [(CONTENT_TYPE, PROBLEM_JSON)], Json(document)).into_response();
        response.headers_mut().extend(retry_after.map(|seconds| (RETRY_AFTER, seconds.into())));
        if status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        if code == Code::NotAWebsocket {
            response
                .headers_mut()
                .insert(SEC_WEBSOCKET_VERSION, HeaderValue::from_static(socket::PROTOCOL_VERSION));
        }
        response.extensions_mut().insert(code);
        response
    }
}

/// An answer that has been written out as JSON.
pub struct Written(pub Bytes);

impl Written {
    /// For an answer that can be too large to make, or to free, on the thread that serves the sockets.
    pub async fn by<T: Serialize>(
        cost: Cost,
        make: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<Self> {
        compute::run(cost, || Ok(Self(to_text(&make()?).into()))).await
    }
}

impl IntoResponse for Written {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, HeaderValue::from_static("application/json"))], self.0).into_response()
    }
}

#[derive(Serialize, ToSchema)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// Pass it as `after` for the next page. Null at the end.
    #[schema(required)]
    pub next: Option<String>,
}

impl<T> Page<T> {
    /// A page from up to `limit + 1` items: the extra one shows that there are more.
    pub fn cut<C: ToString>(mut items: Vec<T>, limit: usize, cursor: impl Fn(&T) -> C) -> Self {
        let next = (items.len() > limit).then(|| cursor(&items[limit - 1]).to_string());
        items.truncate(limit);
        Self { items, next }
    }
}

/// Pages through a list that is ordered by a number.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The `next` of the page before.
    pub after: Option<u64>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    pub limit: Option<u64>,
}

impl Paging {
    pub fn read(&self) -> Result<(Option<i64>, usize)> {
        let after = self.after.map(|after| after.try_into().unwrap_or(i64::MAX));
        Ok((after, page_size(self.limit, 100)?))
    }

    /// For a list that is short enough to be read whole, in which `after` counts the items to skip.
    pub fn page(&self, all: impl IntoIterator<Item = impl Serialize>) -> Result<Page<Raw>> {
        let (after, limit) = self.read()?;
        let skipped = after.unwrap_or(0) as usize;
        let (mut rest, mut room) = (all.into_iter().skip(skipped).peekable(), page_bytes(limit));
        let mut items = Vec::new();
        while let Some(item) = rest.next_if(|_| items.len() < limit && room > 0) {
            let item = Raw::of(&item);
            room = room.saturating_sub(item.text().len());
            items.push(item);
        }
        Ok(Page { next: rest.peek().map(|_| (skipped + items.len()).to_string()), items })
    }
}

/// A page ends early once it is this large, so that nobody's huge items make it slow for everyone.
pub fn page_bytes(limit: usize) -> usize {
    (limit * (4 << 10)).max(256 << 10)
}

pub fn page_size(limit: Option<u64>, default: usize) -> Result<usize> {
    let size = limit.map_or(default, |limit| limit.try_into().unwrap_or(usize::MAX));
    (1..=LARGEST_PAGE).contains(&size).then_some(size).ok_or_else(|| {
        Refusal::NumberOutOfRange { key: "limit".into(), least: 1, most: LARGEST_PAGE as i64 }
            .into()
    })
}
