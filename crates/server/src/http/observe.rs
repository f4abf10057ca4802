//! Gives each request an id and a log line, and makes every error a problem document.

use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::header::ALLOW;
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use model::players::TOKEN_PREFIX;
use model::problem::{Code, Problem, Refusal};
use tracing::Instrument;

use super::answer::Failure;
use crate::telemetry::METRICS;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub async fn observe(request: Request, next: Next) -> Response {
    let (started, method, uri) = (Instant::now(), request.method().clone(), request.uri().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let id = request_id(&request);
    let request_id = id.to_str().unwrap_or_default();

    let mut response =
        next.run(request).instrument(tracing::error_span!("request", request_id)).await;
    if response.status().as_u16() >= 400 && response.extensions().get::<Code>().is_none() {
        response = explain(&response, method.as_str());
    }
    let code = response.extensions().get::<Code>().copied();
    code.inspect(|&code| METRICS.refused(code));

    // A path that was refused could hold anything, a token included, so only its route is logged.
    let path =
        if code.is_none() { uri.path() } else { route.as_ref().map_or("", MatchedPath::as_str) };
    let (status, ms) = (response.status().as_u16(), started.elapsed().as_micros() as f64 / 1_000.0);
    if path.starts_with(super::API) || code.is_some() {
        let (method, code) = (method.as_str(), code.map(Code::as_str));
        tracing::info!(request_id, method, path, status, code, ms, "request");
    }
    response.headers_mut().insert(REQUEST_ID, id);
    response
}

/// A proxy's own id is kept, so that the two logs can be joined.
fn request_id(request: &Request) -> HeaderValue {
    let is_plain = |id: &str| {
        (1..=64).contains(&id.len())
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
            && !id.contains(TOKEN_PREFIX)
    };
    let given = request.headers().get(REQUEST_ID).filter(|id| id.to_str().is_ok_and(is_plain));
    given.cloned().unwrap_or_else(|| {
        hex::encode(rand::random::<[u8; 12]>()).parse().expect("hex suits a header")
    })
}

/// Words the errors that the framework gives by itself.
fn explain(bare: &Response, method: &str) -> Response {
    let problem = match bare.status() {
        StatusCode::METHOD_NOT_ALLOWED => {
            Problem::from(Refusal::MethodNotAllowed { method: method.into() })
        }
        status if status.is_client_error() => Problem::from(Refusal::UnknownRoute),
        status => Problem::internal(status),
    };
    let mut response = Failure(problem).into_response();
    response.headers_mut().extend(bare.headers().get(ALLOW).map(|allow| (ALLOW, allow.clone())));
    response
}
