//! Waiting for what sends no notice.

use std::time::{Duration, Instant};

use crate::Error;

const INTERVAL: Duration = Duration::from_millis(10);

/// Asks until the answer is yes, and returns false if `limit` passes first.
pub(crate) fn until(
    limit: Duration,
    mut condition: impl FnMut() -> Result<bool, Error>,
) -> Result<bool, Error> {
    let deadline = Instant::now() + limit;
    while !condition()? {
        if Instant::now() >= deadline {
            return Ok(false);
        }
        std::thread::sleep(INTERVAL);
    }
    Ok(true)
}
