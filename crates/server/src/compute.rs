//! Runs long computations off the async workers, a few at a time.

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread::available_parallelism;

use model::cost::Cost;
use tokio::sync::Semaphore;

pub fn cores() -> usize {
    available_parallelism().map_or(1, NonZero::get)
}

static SHORT: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(cores()));
static LONG: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(cores()));

pub async fn run<T: Send + 'static>(cost: Cost, work: impl FnOnce() -> T + Send + 'static) -> T {
    let queue: &'static Semaphore = match cost {
        Cost::Trivial => return work(),
        Cost::Short => &SHORT,
        Cost::Long => &LONG,
    };
    let permit = queue.acquire().await;
    let finished = tokio::task::spawn_blocking(move || {
        // Held by the work itself, which goes on even if its caller has gone.
        let _permit = permit;
        work()
    });
    match finished.await.map_err(|error| error.try_into_panic()) {
        Ok(value) => value,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        Err(Err(_runtime_is_stopping)) => std::future::pending().await,
    }
}
