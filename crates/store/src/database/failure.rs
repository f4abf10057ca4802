//! The deadline that every query has, and what a query's failure means.

use std::io;
use std::time::Duration;

use model::problem::{Problem, Refusal, Result};

pub const QUERY_TIMEOUT: Duration = Duration::from_secs(5);

/// The constraints that stop the slower of two writers. Breaking any other is a fault.
pub const RACED_CONSTRAINTS: [&str; 8] = [
    "events_pkey",
    "matches_by_creation_key",
    "matches_by_join_code",
    "matches_by_original",
    "seeks_still_waiting",
    "tournament_changes_pkey",
    "tournament_changes_by_request",
    "tournaments_by_section",
];
/// Raised by `append_events`, for an append that builds on something lost or old.
const SERIALIZATION_FAILURE: &str = "40001";
const DEADLOCK_DETECTED: &str = "40P01";

pub async fn or_time_out<T>(query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(QUERY_TIMEOUT, query)
        .await
        .unwrap_or_else(|_| Err(io::Error::from(io::ErrorKind::TimedOut).into()))
}

pub trait WithDeadline<T>: Future<Output = sqlx::Result<T>> + Sized + Send {
    /// Answers in time even if the database has gone silent, and reports a failure.
    fn with_deadline(self) -> impl Future<Output = Result<T>> + Send {
        async { or_time_out(self).await.map_err(report) }
    }
}

impl<T, F: Future<Output = sqlx::Result<T>> + Send> WithDeadline<T> for F {}

/// `states` are SQLSTATE codes, or the first two characters of a class of them.
fn has_state(error: &sqlx::Error, states: &[&str]) -> bool {
    let state = error.as_database_error().and_then(|error| error.code());
    state.is_some_and(|state| states.iter().any(|wanted| state.starts_with(wanted)))
}

/// Another writer came first, so the caller should look again and judge afresh.
pub fn is_lost_race(error: &sqlx::Error) -> bool {
    let constraint = error.as_database_error().and_then(|error| error.constraint());
    constraint.is_some_and(|name| RACED_CONSTRAINTS.contains(&name))
        || has_state(error, &[SERIALIZATION_FAILURE, DEADLOCK_DETECTED])
}

/// The statement itself was refused, so it stored nothing and the connection is sound.
pub fn is_refusal(error: &sqlx::Error) -> bool {
    has_state(error, &["21", "22", "23", "40", "42", "54"])
}

/// Besides refusals: the statement was cancelled, or ran out of time for a lock or of disk.
pub fn leaves_connection_sound(error: &sqlx::Error) -> bool {
    is_refusal(error) || has_state(error, &["57014", "55P03", "53100"])
}

/// Logs a failure, and gives the problem that the client is told.
pub fn report(error: sqlx::Error) -> Problem {
    use sqlx::Error::{ColumnDecode, ColumnNotFound, Decode, Encode, RowNotFound};
    let our_fault = matches!(
        error,
        ColumnDecode { .. } | ColumnNotFound(_) | Decode(_) | Encode(_) | RowNotFound
    );
    if our_fault || is_refusal(&error) {
        return Problem::internal(error);
    }
    tracing::warn!(target: "edgewise::store", %error, "a query failed");
    Refusal::DatabaseUnavailable.into()
}
