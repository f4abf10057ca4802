//! Lets a client keep an answer, and ask whether it has changed.

use axum::http::header::{CACHE_CONTROL, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, HeaderName};

/// Stands for one version of an answer.
pub struct Tag(String);

impl Tag {
    pub fn new(version: &str) -> Self {
        Self(format!("\"{version}\""))
    }

    /// Whether the request says that the client has this version.
    pub fn is_held(&self, request: &HeaderMap) -> bool {
        let lists = request.get_all(IF_NONE_MATCH).iter().filter_map(|value| value.to_str().ok());
        // A proxy that compresses an answer marks its tag as weak.
        let mut held =
            lists.flat_map(|list| list.split(',')).map(|it| it.trim().trim_start_matches("W/"));
        held.any(|it| it == self.0 || it == "*")
    }

    pub fn into_headers(self) -> [(HeaderName, String); 2] {
        [(ETAG, self.0), (CACHE_CONTROL, "private, no-cache".into())]
    }
}
