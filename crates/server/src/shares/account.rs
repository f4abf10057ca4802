//! What one client has taken of the node.

use std::future::poll_fn;
use std::pin::pin;

use tokio::sync::Semaphore;

use super::in_transit::InTransit;
use crate::compute;
use crate::compute::{CUSTOMER, Customer};
use crate::pace::Pace;
use crate::prelude::*;

const READS_AT_ONCE: usize = 4;
const CHANGES_AT_ONCE: usize = 16;
pub const MOST_SUBSCRIPTIONS: usize = 20_000;
/// The part of one core that a client's reads may take, and for how long it can be saved up.
const READING_SHARE: f64 = 0.1;
const READING_SAVED: Duration = Duration::from_secs(10);
const REST_SAVED: Duration = Duration::from_secs(1);

pub struct Account {
    /// Bills its work to `reading_time`.
    pub customer: Customer,
    pub reading_time: Arc<Pace>,
    pub read_turns: Semaphore,
    pub change_turns: Arc<Semaphore>,
    pub send_turn: tokio::sync::Mutex<()>,
    /// The rest that is due after a change that stored many rows.
    pub rest: tokio::sync::Mutex<Pace>,
    pub in_transit: Arc<InTransit>,
    pub subscriptions: Arc<Semaphore>,
}

impl Account {
    /// `factor` multiplies its share of time.
    pub fn open(factor: f64) -> Self {
        let reading_time = Arc::new(Pace::new(READING_SAVED));
        let billed = reading_time.clone();
        let bill = move |time: Duration| billed.spend(time.div_f64(READING_SHARE * factor));
        Self {
            customer: Customer { key: rand::random(), bill: Arc::new(bill) },
            reading_time,
            read_turns: Semaphore::new(READS_AT_ONCE),
            change_turns: Arc::new(Semaphore::new(CHANGES_AT_ONCE)),
            send_turn: tokio::sync::Mutex::default(),
            rest: Pace::new(REST_SAVED).into(),
            in_transit: Arc::default(),
            subscriptions: Arc::new(Semaphore::new(MOST_SUBSCRIPTIONS)),
        }
    }

    /// Does some work, and bills the processor time that it and its jobs take.
    pub async fn bill<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(CUSTOMER.scope(self.customer.clone(), work));
        poll_fn(|context| compute::timed(|| work.as_mut().poll(context), &*self.customer.bill))
            .await
    }

    /// Whether it holds nothing and owes nothing.
    pub fn is_settled(&self) -> bool {
        [&self.change_turns, &self.subscriptions].iter().all(|it| Arc::strong_count(it) == 1)
            && self.reading_time.is_rested()
            && self.rest.try_lock().is_ok_and(|rest| rest.is_rested())
            && self.in_transit.is_empty()
    }
}
