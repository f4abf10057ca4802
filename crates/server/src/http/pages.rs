//! The web app: one page and its files, served from the binary.

use axum::Router;
use axum::extract::Path;
use axum::http::header::{
    CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use model::problem::Refusal;
use rust_embed::Embed;

use super::answer::Failure;
use super::caching::Tag;

/// The page holds a token, so it runs only its own files and talks only to this server.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
    img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

/// The addresses that `web/app.js` has a view for.
const PAGES: [&str; 11] = [
    "/",
    "/account",
    "/join",
    "/leaderboards",
    "/matches/{id}",
    "/new",
    "/players/{id}",
    "/rules",
    "/sign-in",
    "/tournaments",
    "/tournaments/{*rest}",
];

/// Files of any other kind are for developers, and are not served.
const MEDIA_TYPES: [(&str, &str); 4] = [
    (".css", "text/css; charset=utf-8"),
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
];

/// A debug build reads these from the checkout, so an edit needs only a reload.
#[derive(Embed)]
#[folder = "../../web"]
struct Files;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let page = get(async |request: HeaderMap| file("index.html", &request));
    let asset = get(async |Path(path): Path<String>, request: HeaderMap| file(&path, &request));
    PAGES
        .into_iter()
        .fold(Router::new(), |router, path| router.route(path, page.clone()))
        .route("/assets/{*path}", asset)
}

fn file(path: &str, request: &HeaderMap) -> Response {
    let kind = MEDIA_TYPES.into_iter().find(|(suffix, _)| path.ends_with(suffix));
    let Some(((_, media_type), file)) = kind.zip(Files::get(path)) else {
        return Failure::from(Refusal::UnknownAsset).into_response();
    };
    let tag = Tag::new(&hex::encode(file.metadata.sha256_hash()));
    let headers = [
        (CONTENT_TYPE, media_type),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "no-referrer"),
    ];
    if tag.is_held(request) {
        return (StatusCode::NOT_MODIFIED, headers, tag.into_headers()).into_response();
    }
    (headers, tag.into_headers(), file.data).into_response()
}
