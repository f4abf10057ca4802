//! The body of a delivery, made from the ids in the outbox when it is sent.

use std::sync::Arc;

use serde_json::json;

use super::Topic;
use crate::app::App;
use crate::ids::TournamentId;
use crate::json::{to_text, to_value};
use crate::problem::{Problem, Result};
use crate::time::Time;
use crate::tournaments::reports::{Document, rounds};
use crate::{results, tournaments};

#[derive(sqlx::FromRow)]
pub struct Cause {
    r#type: Topic,
    at: Time,
    entry: Option<i64>,
    tournament_id: Option<TournamentId>,
    round: Option<i32>,
}

pub async fn body(app: &Arc<App>, cause: &Cause) -> Result<String> {
    let data = match (cause.entry, cause.tournament_id, cause.round) {
        (Some(entry), ..) => to_value(&results::entry(app, entry).await?),
        (_, Some(id), Some(round)) => {
            to_value(&rounds::round(&tournaments::read(app, id).await?.state, round as usize)?)
        }
        (_, Some(id), None) => to_value(&Document::of(&tournaments::read(app, id).await?)),
        (None, None, _) => return Err(Problem::internal("a delivery has no cause")),
    };
    Ok(to_text(&json!({"type": cause.r#type, "timestamp": cause.at, "data": data})))
}
