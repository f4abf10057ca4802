//! The HTTP transport: routes and their OpenAPI description, registered together.

mod access_key;
mod admission;
mod answer;
mod body;
mod caching;
mod extract;
mod listener;
mod observe;
mod openapi;
mod pages;
mod routes;
mod sharing;
mod stray_query;

use std::any::Any;
use std::sync::LazyLock;
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::{from_fn, from_fn_with_state, map_request_with_state};
use axum::response::IntoResponse;
use axum::routing::get;
pub(crate) use listener::accept;
use model::prelude::*;
pub use openapi::yaml as openapi_yaml;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, CorsLayer};
use utoipa_swagger_ui::{Config, SwaggerUi};

use crate::app::App;

const API: &str = "/api/v1";

fn router(app: Arc<App>) -> Router {
    let (api, description) = routes::api().split_for_parts();
    let api = api.route_layer((
        from_fn_with_state(app.clone(), admission::admit),
        map_request_with_state(stray_query::Queryless::among(description), stray_query::refuse),
    ));
    // Made when it is first asked for, so that no start waits for it. In a static, it would also
    // make the unit tests compile every handler.
    let spec = Arc::new(LazyLock::new(|| Bytes::from(openapi_yaml())));
    let spec = get(async move || ([(CONTENT_TYPE, "application/yaml")], Bytes::clone(&spec)));
    // No validator: it would send the document to another site, and `/docs` must work offline.
    let docs = SwaggerUi::new("/docs").config(Config::from("/openapi.yaml").validator_url("none"));
    // Browsers do not let `*` stand for `Authorization`.
    let cors = CorsLayer::permissive()
        .allow_headers(AllowHeaders::mirror_request())
        .max_age(Duration::from_secs(7_200));
    Router::from(routes::root())
        .nest(API, api)
        .route("/openapi.yaml", spec)
        .merge(docs)
        .merge(pages::routes())
        .layer((
            cors,
            from_fn(observe::observe),
            CatchPanicLayer::custom(|_: Box<dyn Any + Send>| {
                answer::Failure(Problem::internal("a handler panicked")).into_response()
            }),
        ))
        .with_state(app)
}
