//! The thread that backs the private database up each day.

use std::thread;
use std::time::Duration;

use private_postgres::DailyBackups;
use tokio_util::sync::CancellationToken;

use crate::compute::give_way;

/// Short, since a sleep does not count the time for which the machine is suspended.
const BETWEEN_CHECKS: Duration = Duration::from_secs(600);
const LOWEST_PRIORITY: i32 = 19;

/// Runs until the process ends, which abandons a backup in progress.
pub fn start(backups: DailyBackups, shutdown: CancellationToken) {
    let started = thread::Builder::new().name("backups".into()).spawn(move || {
        // `pg_dump` inherits it, and the database works only as fast as `pg_dump` reads.
        give_way(LOWEST_PRIORITY);
        loop {
            check(&backups, &shutdown);
            thread::sleep(BETWEEN_CHECKS);
        }
    });
    if let Err(error) = started {
        tracing::error!(%error, "cannot start the daily backups");
    }
}

fn check(backups: &DailyBackups, shutdown: &CancellationToken) {
    match backups.make_if_due() {
        Ok(Some(file)) => tracing::info!(file = %file.display(), "wrote the daily backup"),
        Ok(None) => {}
        Err(_) if shutdown.is_cancelled() => {
            tracing::info!("the daily backup was cut short, and will be made at the next start");
        }
        Err(error) => tracing::error!(%error, "the daily backup failed"),
    }
    // Even after a failure: an erasure must reach the backups in the time that is promised.
    if let Err(error) = backups.expire() {
        tracing::error!(%error, "cannot delete an old backup");
    }
}
