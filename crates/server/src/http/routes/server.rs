//! The server itself: its games, its time, its health and its metrics.

use std::time::Duration;

use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use model::games::schemas::rules_schema;
use model::games::{Kind, Preset};
use serde_json::Value;

use super::prelude::*;
use crate::http::admission::bearer_token;
use crate::telemetry::METRICS;

/// Metrics matter most while the database is silent, so they do not wait long for its counts.
const COUNTING_TIME: Duration = Duration::from_secs(1);

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_games)).routes(routes!(get_time)).routes(routes!(get_server))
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

#[derive(Serialize, ToSchema)]
struct ServerInfo {
    version: &'static str,
    /// `open`, or `closed` if only those with a sign-in code get in.
    sign_up: &'static str,
}

/// Get the server's version, and whether anyone may sign up
#[utoipa::path(get, path = "/server", tag = "Server", responses((status = 200, description = "The server", body = ServerInfo)))]
async fn get_server(app: State) -> Json<ServerInfo> {
    let sign_up = if app.policy.is_closed { "closed" } else { "open" };
    Json(ServerInfo { version: env!("CARGO_PKG_VERSION"), sign_up })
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
///
/// The token is the server's `--metrics-token`. Without one, this path does not exist.
#[utoipa::path(get, path = "/metrics", tag = "Server", security(("token" = [])),
    responses((status = 200, description = "This node's metrics", body = str)))]
async fn get_metrics(app: State, headers: HeaderMap) -> Result<impl IntoResponse> {
    let wanted = app.policy.metrics_token.ok_or(Refusal::MetricsOff)?;
    refuse_if(
        bearer_token(&headers).and_then(|it| it.ok()) != Some(wanted),
        Refusal::MetricsTokenWrong,
    )?;
    let count = async {
        app.cluster.require_database()?;
        METRICS.matches_running.set(app.matches.count_running().await? as f64);
        METRICS.tournaments_running.set(app.tournaments.count_running().await? as f64);
        Ok::<_, Problem>(())
    };
    let _or_the_last_counts_stand = tokio::time::timeout(COUNTING_TIME, count).await;
    Ok(([(CONTENT_TYPE, "text/plain; version=0.0.4")], METRICS.exporter.render()))
}
