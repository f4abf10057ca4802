//! Each client's share of the node: its turns, its processor time, and its room in memory. Rates
//! count requests, but one request can cost thousands of times another. A client is a player, or an
//! address for whatever comes from it without a token.

mod in_transit;

use std::future::poll_fn;
use std::pin::pin;

pub use in_transit::Held;
use in_transit::InTransit;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::compute;
use crate::compute::{CUSTOMER, Customer};
use crate::limits::Payer;
use crate::pace::Pace;
use crate::prelude::*;

const READS_AT_ONCE: usize = 4;
const CHANGES_AT_ONCE: usize = 16;
/// The part of one core that a client's reads may take, and for how long it can be saved up.
const READING_SHARE: f64 = 0.1;
const READING_SAVED: Duration = Duration::from_secs(10);
/// A read that would have to wait longer than this for its share is refused.
const LONGEST_DEBT: Duration = Duration::from_secs(2);
const LONGEST_WAIT_FOR_TURN: Duration = Duration::from_secs(10);
const CLIENT_IN_TRANSIT: usize = 32 << 20;
const NODE_IN_TRANSIT: usize = 128 << 20;
/// How fast the node sends reports and large answers, all together, for each of its cores.
const BYTES_A_SECOND: usize = 32 << 20;
const SENDING_SAVED: Duration = Duration::from_millis(20);
/// After a change that stores many entrants or tables, the same player's next such change waits.
const REST_FOR_EACH_ENTRANT: Duration = Duration::from_micros(500);
const LONGEST_REST: Duration = Duration::from_secs(5);
const MOST_SUBSCRIPTIONS: usize = 20_000;

pub struct Shares {
    /// Multiplies the rates. `None` lifts every limit but the one on the node's memory.
    factor: Option<f64>,
    accounts: Mutex<HashMap<Payer, Arc<Account>>>,
    in_transit: Arc<InTransit>,
    sending: Pace,
    bytes_a_second: f64,
}

struct Account {
    /// For work that is billed as reading, and for the rest.
    reader: Customer,
    changer: Customer,
    reads: Semaphore,
    changes: Arc<Semaphore>,
    reading: Arc<Pace>,
    in_transit: Arc<InTransit>,
    sends: tokio::sync::Mutex<()>,
    storing: tokio::sync::Mutex<Pace>,
    subscriptions: Arc<Semaphore>,
}

#[derive(Clone)]
pub struct Share {
    node: Arc<Shares>,
    account: Option<Arc<Account>>,
}

/// Gives back what a client has taken, when it is dropped.
pub type Permit = Option<OwnedSemaphorePermit>;

impl Shares {
    pub fn new(factor: Option<f64>) -> Arc<Self> {
        let in_transit = Arc::new(InTransit::new(NODE_IN_TRANSIT));
        Arc::new(Self {
            factor,
            accounts: Mutex::default(),
            in_transit,
            sending: Pace::new(SENDING_SAVED),
            bytes_a_second: (BYTES_A_SECOND * compute::cores()) as f64
                * factor.unwrap_or(1.0).max(1.0),
        })
    }

    pub fn of(self: &Arc<Self>, payer: Payer) -> Share {
        let account = self.factor.map(|factor| {
            self.accounts.lock().entry(payer).or_insert_with(|| Account::open(factor)).clone()
        });
        Share { node: self.clone(), account }
    }

    /// Forgets the clients who hold nothing and owe nothing.
    pub fn tidy(&self) {
        self.accounts.lock().retain(|_, account| {
            let holds_a_permit = [&account.changes, &account.subscriptions]
                .iter()
                .any(|it| Arc::strong_count(it) > 1);
            let is_idle = Arc::strong_count(account) == 1
                && account.reading.is_rested()
                && account.storing.try_lock().is_ok_and(|it| it.is_rested());
            holds_a_permit || !is_idle || !account.in_transit.is_empty()
        });
    }
}

impl Account {
    fn open(factor: f64) -> Arc<Self> {
        let (key, reading) = (rand::random(), Arc::new(Pace::new(READING_SAVED)));
        let billed = reading.clone();
        let bill =
            move |time: Duration| billed.spend(time.div_f64(READING_SHARE * factor.max(1.0)));
        Arc::new(Self {
            reader: Customer { key, bill: Arc::new(bill) },
            changer: Customer { key, bill: Arc::new(|_| ()) },
            reads: Semaphore::new(READS_AT_ONCE),
            changes: Arc::new(Semaphore::new(CHANGES_AT_ONCE)),
            reading,
            in_transit: Arc::new(InTransit::new(CLIENT_IN_TRANSIT)),
            sends: tokio::sync::Mutex::default(),
            storing: Pace::new(Duration::from_secs(1)).into(),
            subscriptions: Arc::new(Semaphore::new(MOST_SUBSCRIPTIONS)),
        })
    }

    async fn bill<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(CUSTOMER.scope(self.reader.clone(), work));
        poll_fn(|context| compute::timed(|| work.as_mut().poll(context), &*self.reader.bill)).await
    }
}

impl Share {
    /// Does a read in the client's turn, once its earlier reads are paid for.
    pub async fn read<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        let Some(account) = &self.account else { return Ok(work.await) };
        let _turn = in_time(account.reads.acquire()).await?;
        match account.reading.debt() {
            debt if debt > LONGEST_DEBT => {
                Err(Problem::from(Refusal::TooMuchReading).retry_after(debt))
            }
            _ => Ok(self.read_on(work).await),
        }
    }

    /// For the next part of an answer that has begun, and so can be slowed but not refused.
    pub async fn read_on<T>(&self, work: impl Future<Output = T>) -> T {
        let Some(account) = &self.account else { return work.await };
        account.reading.settle().await;
        account.bill(work).await
    }

    /// Does a change in the client's turn, which lasts until the permit is dropped.
    pub async fn change<T>(&self, work: impl Future<Output = T>) -> Result<(T, Permit)> {
        let Some(account) = &self.account else { return Ok((work.await, None)) };
        let turn = in_time(account.changes.clone().acquire_owned()).await?;
        Ok((CUSTOMER.scope(account.changer.clone(), work).await, Some(turn)))
    }

    /// Counts a large body, known by its address in memory, against the client and the node.
    pub fn hold(&self, address: usize, bytes: usize) -> Result<(Option<Held>, Held)> {
        let own = self.account.as_ref().map(|it| it.in_transit.hold(address, bytes)).transpose()?;
        Ok((own, self.node.in_transit.hold(address, bytes)?))
    }

    /// Waits until so much of a report or a large answer may be sent. Clients take turns, however many answers each has.
    pub async fn wait_to_send(&self, bytes: usize) {
        if let Some(account) = &self.account {
            let _turn = account.sends.lock().await;
            self.node
                .sending
                .spend(Duration::from_secs_f64(bytes as f64 / self.node.bytes_a_second));
            self.node.sending.settle().await;
        }
    }

    /// Does a change that stores rows for each of an event's entrants. The database cannot be told to
    /// give way to moves, so one player's such changes take turns, with a rest between.
    pub async fn store_many<T>(
        &self,
        work: impl Future<Output = Result<T>>,
        entrants: impl FnOnce(&T) -> usize,
    ) -> Result<T> {
        let Some(account) = &self.account else { return work.await };
        let storing = account.storing.lock().await;
        storing.settle().await;
        work.await.inspect(|done| {
            storing.spend(LONGEST_REST.min(REST_FOR_EACH_ENTRANT * entrants(done) as u32))
        })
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
