//! The `key` parameter, which opens a private event or match. It is taken out of the query here,
//! so that no handler has to know of it.

use axum::extract::{MatchedPath, Request};
use axum::http::{Method, Uri};
use model::access::AccessKey;

use super::API;

/// `path` is a route's, as the OpenAPI document has it.
pub fn is_taken_by(method: &Method, path: &str) -> bool {
    let path = path.strip_prefix(API).unwrap_or_default();
    let is_about_one = path.starts_with("/matches/{id}") || path.starts_with("/tournaments/{id}");
    let is_for_keepers =
        ["-key", "/join-code", "/bars", "/invitations"].iter().any(|end| path.ends_with(end));
    match method.is_safe() {
        true => {
            is_about_one && !is_for_keepers
                || ["/matches", "/records", "/results", "/ws"].contains(&path)
        }
        false => path == "/tournaments/{id}/join",
    }
}

pub fn take(request: &mut Request) -> Option<AccessKey> {
    let (uri, route) = (request.uri(), request.extensions().get::<MatchedPath>()?);
    let query = uri.query().filter(|_| is_taken_by(request.method(), route.as_str()))?;
    let mut pairs: Vec<_> = query.split('&').collect();
    let given = pairs.remove(pairs.iter().position(|pair| pair.starts_with("key="))?);
    let key = given["key=".len()..].to_owned().into();
    let rest: Uri = format!("{}?{}", uri.path(), pairs.join("&")).parse().ok()?;
    *request.uri_mut() = rest;
    Some(key)
}
