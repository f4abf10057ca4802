//! Each client's share of the node: its turns, its processor time, and its room in memory. Rates
//! count requests, but one request can cost thousands of times another. A client is a player, or an
//! address for whatever comes from it without a token.

mod account;
mod in_transit;

use account::{Account, MOST_SUBSCRIPTIONS};
pub use in_transit::Body;
use in_transit::{Held, InTransit};
use tokio::sync::OwnedSemaphorePermit;

use crate::compute;
use crate::compute::{CUSTOMER, Customer};
use crate::pace::Pace;
use crate::payer::Payer;
use crate::prelude::*;

/// A read that would have to wait longer than this for its share of time is refused.
const LONGEST_DEBT: Duration = Duration::from_secs(2);
const LONGEST_WAIT_FOR_TURN: Duration = Duration::from_secs(10);
const CLIENT_IN_TRANSIT: usize = 32 << 20;
/// Half of it is kept for clients who have nothing in transit yet.
const NODE_IN_TRANSIT: usize = 128 << 20;
/// How fast the node sends reports and large answers, all together, for each of its cores.
const BYTES_A_SECOND: usize = 32 << 20;
const SENDING_SAVED: Duration = Duration::from_millis(20);
/// After a change that stores many entrants or tables, the same player's next such change waits.
const REST_FOR_EACH_ENTRANT: Duration = Duration::from_micros(500);
const LONGEST_REST: Duration = Duration::from_secs(5);

pub struct Shares {
    /// Multiplies time and speed. `None` lifts every limit but the one on the node's memory.
    factor: Option<f64>,
    accounts: Mutex<HashMap<Payer, Arc<Account>>>,
    in_transit: Arc<InTransit>,
    sending: tokio::sync::Mutex<Pace>,
    bytes_a_second: f64,
}

#[derive(Clone)]
pub struct Share {
    node: Arc<Shares>,
    account: Option<Arc<Account>>,
}

/// Gives back what a client has taken, when it is dropped.
pub type Permit = Option<OwnedSemaphorePermit>;

impl Shares {
    /// A factor below 1 lowers the rates, but not these.
    pub fn new(rate_factor: Option<f64>) -> Arc<Self> {
        let factor = rate_factor.map(|factor| factor.max(1.0));
        Arc::new(Self {
            factor,
            accounts: Mutex::default(),
            in_transit: Arc::default(),
            sending: Pace::new(SENDING_SAVED).into(),
            bytes_a_second: (BYTES_A_SECOND * compute::cores()) as f64 * factor.unwrap_or(1.0),
        })
    }

    pub fn of(self: &Arc<Self>, payer: Payer) -> Share {
        let account = self.factor.map(|factor| {
            self.accounts
                .lock()
                .entry(payer)
                .or_insert_with(|| Account::open(factor).into())
                .clone()
        });
        Share { node: self.clone(), account }
    }

    pub fn tidy(&self) {
        self.accounts.lock().retain(|_, it| Arc::strong_count(it) > 1 || !it.is_settled());
    }
}

impl Share {
    /// Does a read in the client's turn, once its earlier reads are paid for.
    pub async fn read<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        let Some(account) = &self.account else { return Ok(work.await) };
        let _turn = in_time(account.read_turns.acquire()).await?;
        match account.reading_time.debt() {
            debt if debt > LONGEST_DEBT => {
                Err(Problem::from(Refusal::TooMuchReading).retry_after(debt))
            }
            _ => Ok(self.read_on(work).await),
        }
    }

    /// For the next part of an answer that has begun, and so can be slowed but not refused.
    pub async fn read_on<T>(&self, work: impl Future<Output = T>) -> T {
        let Some(account) = &self.account else { return work.await };
        account.reading_time.settle().await;
        account.bill(work).await
    }

    /// Bills, as reading, work that another task does for the client.
    pub fn bill<T>(&self, work: impl FnOnce() -> T) -> T {
        match &self.account {
            Some(account) => compute::timed(work, &*account.customer.bill),
            None => work(),
        }
    }

    /// Does a change in the client's turn, which lasts until the permit is dropped.
    pub async fn change<T>(&self, work: impl Future<Output = T>) -> Result<(T, Permit)> {
        let Some(account) = &self.account else { return Ok((work.await, None)) };
        let turn = in_time(account.change_turns.clone().acquire_owned()).await?;
        Ok((self.unbilled(work).await, Some(turn)))
    }

    /// Does some work whose jobs take turns with the client's others, at no charge.
    pub async fn unbilled<T>(&self, work: impl Future<Output = T>) -> T {
        let Some(account) = &self.account else { return work.await };
        CUSTOMER.scope(Customer::unbilled(account.customer.key), work).await
    }

    /// Counts a large body against the client and the node.
    pub fn hold(&self, body: Body, bytes: usize) -> Result<(Option<Held>, Held)> {
        let own = self.account.as_ref().map(|account| &account.in_transit);
        let most =
            if own.is_none_or(|it| it.is_empty()) { NODE_IN_TRANSIT } else { NODE_IN_TRANSIT / 2 };
        let own = own.map(|it| it.hold(body, bytes, CLIENT_IN_TRANSIT)).transpose()?;
        Ok((own, self.node.in_transit.hold(body, bytes, most)?))
    }

    /// Waits until so much of a report or a large answer may be sent. Clients take turns, however many
    /// answers each has, and one that leaves while it waits has spent nothing.
    pub async fn wait_to_send(&self, bytes: usize) {
        if let Some(account) = &self.account {
            let _turn = account.send_turn.lock().await;
            let sending = self.node.sending.lock().await;
            sending.settle().await;
            sending.spend(Duration::from_secs_f64(bytes as f64 / self.node.bytes_a_second));
        }
    }

    /// Does a change that stores rows for each of so many entrants. The database cannot be told to
    /// give way to moves, so one player's such changes take turns, with a rest between.
    pub async fn store_many<T>(&self, entrants: usize, work: impl Future<Output = T>) -> T {
        let Some(account) = &self.account else { return work.await };
        let rest = account.rest.lock().await;
        rest.settle().await;
        // Beforehand, since the commit goes on even if its client hangs up.
        rest.spend(LONGEST_REST.min(REST_FOR_EACH_ENTRANT * entrants as u32));
        work.await
    }

    /// Counts a subscription to a match.
    pub fn subscribe(&self) -> Result<Permit> {
        let permit = self.account.as_ref().map(|it| it.subscriptions.clone().try_acquire_owned());
        permit
            .transpose()
            .map_err(|_| Refusal::TooManySubscriptionsInAll { most: MOST_SUBSCRIPTIONS }.into())
    }
}

async fn in_time<T, Closed>(turn: impl Future<Output = Result<T, Closed>>) -> Result<T> {
    let turn = tokio::time::timeout(LONGEST_WAIT_FOR_TURN, turn).await;
    turn.ok().and_then(Result::ok).ok_or_else(|| Refusal::TooManyRequestsAtOnce.into())
}
