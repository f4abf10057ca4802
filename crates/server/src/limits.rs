//! How much one client may ask for. Rates are per node.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZero;
use std::time::Duration;

use governor::clock::{Clock, DefaultClock};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, NotUntil, Quota, RateLimiter};
use ipnet::IpNet;

use crate::ids::PlayerId;
use crate::problem::{Code, Problem, Result};

pub const LARGEST_BODY: usize = 1 << 20;
pub const LARGEST_RECORD: usize = 4 << 20;
pub const LARGEST_FRAME: usize = 64 << 10;
pub const MOST_SUBSCRIPTIONS: usize = 1_000;
pub const MOST_OPEN_LOBBIES: i64 = 100;

pub struct Limits {
    pub most_sockets: usize,
    /// For a request's headers, and again for its body.
    pub read_timeout: Duration,
    pub ping_interval: Duration,
    pub trusted_proxies: Vec<IpNet>,
    /// `None` lifts every per-client quota.
    pub quotas: Option<Quotas>,
}

/// A whole school shares one address, so an address answers only for requests without a token,
/// and its bursts are sized for 500 pupils at once.
pub struct Quotas {
    anonymous_requests: Meter<IpAddr>,
    player_requests: Meter<PlayerId>,
    sign_ups: Meter<IpAddr>,
    player_guesses: Meter<PlayerId>,
    address_guesses: Meter<IpAddr>,
    heavy_requests: Meter<Caller>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Caller {
    Player(PlayerId),
    Address(IpAddr),
}

impl Quotas {
    pub fn new() -> Self {
        let limited = Code::RateLimited;
        Self {
            anonymous_requests: Meter::new(
                limited,
                "requests without a token from this address",
                30_000,
                5_000,
            ),
            player_requests: Meter::new(limited, "requests by this player", 6_000, 500),
            sign_ups: Meter::new(limited, "sign-ups from this address", 120, 2_000),
            player_guesses: Meter::new(
                Code::TooManyGuesses,
                "join codes tried by this player",
                10,
                10,
            ),
            address_guesses: Meter::new(
                Code::TooManyGuesses,
                "join codes tried from this address",
                120,
                2_000,
            ),
            heavy_requests: Meter::new(limited, "imports and exports", 60, 200),
        }
    }
}

impl Limits {
    fn meter(&self, charge: impl FnOnce(&Quotas) -> Result<()>) -> Result<()> {
        self.quotas.as_ref().map_or(Ok(()), charge)
    }

    pub fn charge_anonymous(&self, address: IpAddr) -> Result<()> {
        self.meter(|quotas| quotas.anonymous_requests.charge(&network(address)))
    }

    pub fn charge_player(&self, player: PlayerId) -> Result<()> {
        self.meter(|quotas| quotas.player_requests.charge(&player))
    }

    pub fn charge_sign_up(&self, address: IpAddr) -> Result<()> {
        self.meter(|quotas| quotas.sign_ups.charge(&network(address)))
    }

    /// Every try counts, right or wrong, so that guesses sent together cannot outrun the limit.
    pub fn charge_guess(&self, player: PlayerId, address: IpAddr) -> Result<()> {
        self.meter(|quotas| {
            quotas.player_guesses.charge(&player)?;
            quotas.address_guesses.charge(&network(address))
        })
    }

    pub fn charge_heavy(&self, player: Option<PlayerId>, address: IpAddr) -> Result<()> {
        let caller = player.map_or(Caller::Address(network(address)), Caller::Player);
        self.meter(|quotas| quotas.heavy_requests.charge(&caller))
    }

    pub fn message_meter(&self) -> MessageMeter {
        MessageMeter(
            self.quotas.as_ref().map(|_| Box::new(RateLimiter::direct(quota(30_000, 2_000)))),
        )
    }

    /// Forgets clients whose quotas are full again.
    pub fn tidy(&self) {
        if let Some(quotas) = &self.quotas {
            quotas.anonymous_requests.tidy();
            quotas.player_requests.tidy();
            quotas.sign_ups.tidy();
            quotas.player_guesses.tidy();
            quotas.address_guesses.tidy();
            quotas.heavy_requests.tidy();
        }
    }
}

/// The rate of one socket's messages.
pub struct MessageMeter(Option<Box<DefaultDirectRateLimiter>>);

impl MessageMeter {
    pub fn charge(&self) -> Result<()> {
        let verdict = self.0.as_ref().map_or(Ok(()), |limiter| limiter.check());
        verdict.map_err(|until| refusal(Code::RateLimited, "messages on this socket", &until))
    }
}

struct Meter<K: Hash + Eq + Clone> {
    limiter: DefaultKeyedRateLimiter<K>,
    code: Code,
    what: &'static str,
}

impl<K: Hash + Eq + Clone> Meter<K> {
    fn new(code: Code, what: &'static str, per_minute: u32, burst: u32) -> Self {
        Self { limiter: RateLimiter::keyed(quota(per_minute, burst)), code, what }
    }

    fn charge(&self, key: &K) -> Result<()> {
        self.limiter.check_key(key).map_err(|until| refusal(self.code, self.what, &until))
    }

    fn tidy(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}

fn quota(per_minute: u32, burst: u32) -> Quota {
    let positive = |count| NonZero::new(count).expect("quotas are above zero");
    Quota::per_minute(positive(per_minute)).allow_burst(positive(burst))
}

fn refusal(code: Code, what: &str, until: &NotUntil<<DefaultClock as Clock>::Instant>) -> Problem {
    let wait = until.wait_time_from(DefaultClock::default().now());
    code.because(format_args!("too many {what}; slow down")).retry_after(wait)
}

/// An IPv6 host can use any address in its /64.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
