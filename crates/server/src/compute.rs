//! Runs long computations off the async workers. Each cost has threads and a queue of its own, and
//! all but moves run at a low priority. A [`Customer`] has one job in a queue at a time, so that
//! nobody waits behind another's hundred.

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread::available_parallelism;

use rustix::time::{ClockId, clock_gettime};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;

use crate::keyed_locks::KeyedLocks;
use crate::prelude::*;

pub fn cores() -> usize {
    available_parallelism().map_or(1, NonZero::get)
}

static MOVE: LazyLock<Queue> = LazyLock::new(|| Queue::new("moves", cores(), 0));
static SHORT: LazyLock<Queue> = LazyLock::new(|| Queue::new("short-work", cores(), 5));
static MEDIUM: LazyLock<Queue> =
    LazyLock::new(|| Queue::new("medium-work", cores().div_ceil(2), 10));
static LONG: LazyLock<Queue> = LazyLock::new(|| Queue::new("long-work", cores().div_ceil(2), 10));

tokio::task_local! {
    /// Whom the running task works for, if it is a client's request.
    pub static CUSTOMER: Customer;
}

#[derive(Clone)]
pub struct Customer {
    /// Tells customers apart.
    pub key: u64,
    /// Is told the processor time that each job takes.
    pub bill: Arc<dyn Fn(Duration) + Send + Sync>,
}

impl Customer {
    pub fn unbilled(key: u64) -> Self {
        Self { key, bill: Arc::new(|_| ()) }
    }
}

pub async fn run<T: Send + 'static>(cost: Cost, work: impl FnOnce() -> T + Send + 'static) -> T {
    let queue: &'static Queue = match cost {
        Cost::Trivial => return work(),
        Cost::Move => &MOVE,
        Cost::Short => &SHORT,
        Cost::Medium => &MEDIUM,
        Cost::Long => &LONG,
    };
    let Ok(Customer { key, bill }) = CUSTOMER.try_with(Customer::clone) else {
        return queue.run(work).await;
    };
    let _turn = queue.turns.lock(key).await;
    queue.run(move || timed(work, &*bill)).await
}

/// For work on a match that its players are waiting for. The matches of one creator, or of one
/// tournament, take turns.
pub fn play<T: Send + 'static, F: FnOnce() -> T + Send + 'static>(
    state: &Match,
    work: F,
) -> impl Future<Output = T> + use<T, F> {
    let (cost, owner) = (state.game.cost(), state.owner());
    async move {
        if cost == Cost::Trivial {
            return work();
        }
        Box::pin(async {
            let _turn = MOVE.turns.lock(owner).await;
            MOVE.run(work).await
        })
        .await
    }
}

/// Frees something large without holding up the sockets.
pub fn discard(value: impl Send + 'static) {
    MEDIUM.threads.spawn_blocking(move || drop(value));
}

/// Does some work on this thread, and bills the processor time that it took.
pub fn timed<T>(work: impl FnOnce() -> T, bill: &dyn Fn(Duration)) -> T {
    let used = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default();
    let (before, value) = (used(), work());
    bill(used().saturating_sub(before));
    value
}

struct Queue {
    /// Only its pool for blocking work is used.
    threads: Runtime,
    free_threads: Semaphore,
    turns: KeyedLocks,
}

impl Queue {
    fn new(name: &str, threads: usize, niceness: i32) -> Self {
        let mut pool = Builder::new_current_thread();
        pool.thread_name(name)
            .max_blocking_threads(threads)
            .on_thread_start(move || give_way(niceness));
        Self {
            threads: pool.build().expect("a runtime without drivers needs nothing of the system"),
            free_threads: Semaphore::new(threads),
            turns: KeyedLocks::default(),
        }
    }

    async fn run<T: Send + 'static>(&'static self, work: impl FnOnce() -> T + Send + 'static) -> T {
        // Waiting here, a job whose caller has gone never starts. One that has started goes on.
        let permit = self.free_threads.acquire().await;
        let finished = self.threads.spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        finished.await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
    }
}

/// Lowers this thread's priority for good. Only on Linux is a priority one thread's own.
pub fn give_way(niceness: i32) {
    if cfg!(target_os = "linux") {
        let _merely_ruder_without = rustix::process::nice(niceness);
    }
}
