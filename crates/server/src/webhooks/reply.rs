//! What a receiver's answer asks of the sender, as Standard Webhooks reads it.

use std::time::{Duration, SystemTime};

use hyper::header::RETRY_AFTER;
use hyper::{HeaderMap, StatusCode};
use model::time::{DAY, SECOND};

/// For a receiver that is overloaded, and does not say for how long.
const USUAL_QUIET: i64 = 5 * SECOND;
const LONGEST_QUIET: i64 = DAY;

#[derive(Default)]
pub struct Reply {
    pub failure: Option<String>,
    /// The receiver wants no more deliveries.
    pub is_gone: bool,
    /// For how long the receiver wants none.
    pub quiet_ms: Option<i64>,
}

impl Reply {
    pub fn of(status: StatusCode, headers: &HeaderMap) -> Self {
        if status.is_success() {
            return Self::default();
        }
        let is_overloaded = matches!(status.as_u16(), 429 | 502 | 504);
        Self {
            failure: Some(format!("the receiver answered {status}")),
            is_gone: status == StatusCode::GONE,
            quiet_ms: retry_after(headers).or(is_overloaded.then_some(USUAL_QUIET)),
        }
    }

    pub fn missing(cause: anyhow::Error) -> Self {
        Self { failure: Some(format!("{cause:#}")), ..Self::default() }
    }
}

/// The header is a number of seconds or a date.
fn retry_after(headers: &HeaderMap) -> Option<i64> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?;
    let wait = match text.parse() {
        Ok(seconds) => Duration::from_secs(seconds),
        Err(_) => httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok()?,
    };
    Some(wait.as_millis().min(LONGEST_QUIET as u128) as i64)
}
