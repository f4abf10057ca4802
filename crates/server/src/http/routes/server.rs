//! The server itself: its games, its time, its health and its metrics.

use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use model::games::schemas::rules_schema;
use model::games::{Kind, Preset};
use serde_json::Value;

use super::prelude::*;
use crate::telemetry::METRICS;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_games)).routes(routes!(get_time))
}

/// What sits at the root.
pub fn root() -> Routes {
    Routes::new()
        .routes(routes!(check_health))
        .routes(routes!(check_readiness))
        .routes(routes!(get_metrics))
}

#[derive(Serialize, ToSchema)]
struct Game {
    /// What `game` takes elsewhere.
    name: Kind,
    /// A JSON Schema of the game's `rules`.
    #[schema(value_type = Object)]
    rules_schema: Value,
    #[schema(value_type = Vec<Preset>)]
    presets: &'static [Preset],
}

/// List the games
#[utoipa::path(get, path = "/games", tag = "Server", params(Paging),
    responses((status = 200, description = "The games", body = Page<Game>)))]
async fn list_games(Query(paging): Query<Paging>) -> Result<Json<Page<Raw>>> {
    let game =
        |name: Kind| Game { name, rules_schema: rules_schema(name), presets: name.presets() };
    Ok(Json(paging.page(Kind::ALL.map(game))?))
}

#[derive(Serialize, ToSchema)]
struct ServerTime {
    time: Time,
}

/// Get the time that clocks are judged by
#[utoipa::path(get, path = "/time", tag = "Server", responses((status = 200, description = "The time", body = ServerTime)))]
async fn get_time(app: State) -> Json<ServerTime> {
    Json(ServerTime { time: app.cluster.now() })
}

/// Check that the process is alive
#[utoipa::path(get, path = "/healthz", tag = "Server", responses((status = 200, description = "Alive", body = str)))]
async fn check_health() -> &'static str {
    "ok\n"
}

/// Check that the database takes moves
#[utoipa::path(get, path = "/readyz", tag = "Server", responses((status = 200, description = "Ready", body = str)))]
async fn check_readiness(app: State) -> Result<&'static str> {
    app.cluster.require_readiness().await?;
    Ok("ok\n")
}

/// Get Prometheus metrics
#[utoipa::path(get, path = "/metrics", tag = "Server", responses((status = 200, description = "This node's metrics", body = str)))]
async fn get_metrics() -> impl IntoResponse {
    ([(CONTENT_TYPE, "text/plain; version=0.0.4")], METRICS.exporter.render())
}
