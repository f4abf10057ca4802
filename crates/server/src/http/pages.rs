//! The web app, the page that other sites embed, and their files, served from the binary.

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

/// The app holds a token, so a page runs only its own files and talks only to this server.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
    img-src 'self' data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";

/// The addresses that `web/app.js` has a view for.
const PAGES: [&str; 16] = [
    "/",
    "/account",
    "/championships",
    "/championships/{*rest}",
    "/join",
    "/leaderboards",
    "/matches/{id}",
    "/new",
    "/players/{id}",
    "/puzzles",
    "/puzzles/{id}",
    "/rules",
    "/rules/lesson",
    "/sign-in",
    "/tournaments",
    "/tournaments/{*rest}",
];

/// The addresses of `web/embed.html`, which never acts as a player, so any site may frame them.
const EMBEDS: [&str; 2] = ["/embed/matches/{id}", "/embed/tournaments/{id}"];

#[derive(Clone, Copy)]
enum Framing {
    Refused,
    Allowed,
}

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

/// The client package, which the app imports by its path in the checkout.
#[derive(Embed)]
#[folder = "../../clients/typescript/src"]
struct ClientFiles;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let app = get(async |request| file::<Files>("index.html", Framing::Refused, &request));
    let embed = get(async |request| file::<Files>("embed.html", Framing::Allowed, &request));
    let pages = PAGES.map(|path| (path, &app)).into_iter().chain(EMBEDS.map(|path| (path, &embed)));
    pages
        .fold(Router::new(), |router, (path, page)| router.route(path, page.clone()))
        .route("/assets/{*path}", get(asset::<Files>))
        .route("/clients/typescript/src/{*path}", get(asset::<ClientFiles>))
}

async fn asset<Folder: Embed>(Path(path): Path<String>, request: HeaderMap) -> Response {
    file::<Folder>(&path, Framing::Refused, &request)
}

fn file<Folder: Embed>(path: &str, framing: Framing, request: &HeaderMap) -> Response {
    let kind = MEDIA_TYPES.into_iter().find(|(suffix, _)| path.ends_with(suffix));
    let Some(((_, media_type), file)) = kind.zip(Folder::get(path)) else {
        return Failure::from(Refusal::UnknownAsset).into_response();
    };
    let tag = Tag::new(&hex::encode(file.metadata.sha256_hash()));
    let policy = match framing {
        Framing::Refused => &format!("frame-ancestors 'none'; {POLICY}"),
        Framing::Allowed => POLICY,
    };
    let headers = [
        (CONTENT_TYPE, media_type),
        (CONTENT_SECURITY_POLICY, policy),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "no-referrer"),
    ];
    if tag.is_held(request) {
        return (StatusCode::NOT_MODIFIED, headers, tag.into_headers()).into_response();
    }
    (headers, tag.into_headers(), file.data).into_response()
}
