//! How much one client may ask for. Rates are per node.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZero;
use std::time::Duration;

use governor::clock::{Clock, DefaultClock};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, NotUntil, RateLimiter};
use ipnet::IpNet;
use model::ids::PlayerId;
use model::problem::{Problem, Quota, Refusal, Result};

pub const LARGEST_HEADERS: usize = 64 << 10;
pub const LARGEST_BODY: usize = 1 << 20;
pub const LARGEST_FRAME: usize = 64 << 10;
pub const MOST_SUBSCRIPTIONS: usize = 1_000;
pub const MOST_TOURNAMENT_SUBSCRIPTIONS: usize = 20;
pub const MOST_OPEN_LOBBIES: usize = 100;

// A whole school shares one address, so an address answers only for requests without a token,
// and its bursts are sized for 500 pupils at once.
const ANONYMOUS_REQUESTS: Rate =
    Rate { what: Quota::AnonymousRequests, burst: 5_000, per_minute: 30_000 };
const SIGN_UPS: Rate = Rate { what: Quota::SignUps, burst: 2_000, per_minute: 120 };
const ADDRESS_GUESSES: Rate = Rate { what: Quota::AddressGuesses, burst: 2_000, per_minute: 120 };
const PLAYER_REQUESTS: Rate = Rate { what: Quota::PlayerRequests, burst: 500, per_minute: 6_000 };
const PLAYER_GUESSES: Rate = Rate { what: Quota::PlayerGuesses, burst: 10, per_minute: 10 };
const HEAVY_REQUESTS: Rate = Rate { what: Quota::ImportsAndExports, burst: 200, per_minute: 60 };
const BOT_MATCHES: Rate = Rate { what: Quota::BotRequests, burst: 50, per_minute: 10 };
const ANALYSES: Rate = Rate { what: Quota::Analyses, burst: 2_000, per_minute: 600 };
const MESSAGES: Rate = Rate { what: Quota::SocketMessages, burst: 2_000, per_minute: 30_000 };

struct Rate {
    what: Quota,
    burst: u32,
    per_minute: u32,
}

impl Rate {
    fn quota(&self, factor: f64) -> governor::Quota {
        let scaled = |count| {
            NonZero::new((f64::from(count) * factor).round() as u32).unwrap_or(NonZero::<u32>::MIN)
        };
        governor::Quota::per_minute(scaled(self.per_minute)).allow_burst(scaled(self.burst))
    }
}

pub struct Limits {
    /// HTTP connections and sockets together.
    pub most_connections: usize,
    pub most_sockets: usize,
    /// For a request's headers, and again for its body.
    pub read_timeout: Duration,
    pub ping_interval: Duration,
    pub trusted_proxies: Vec<IpNet>,
    /// `None` lifts every per-client quota.
    pub quotas: Option<Quotas>,
}

pub struct Quotas {
    anonymous_requests: Meter<IpAddr>,
    player_requests: Meter<PlayerId>,
    sign_ups: Meter<IpAddr>,
    player_guesses: Meter<PlayerId>,
    address_guesses: Meter<IpAddr>,
    heavy_requests: Meter<Caller>,
    bot_matches: Meter<PlayerId>,
    analyses: Meter<IpAddr>,
    messages: governor::Quota,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Caller {
    Player(PlayerId),
    Address(IpAddr),
}

impl Quotas {
    /// Every rate and burst is multiplied by `factor`.
    pub fn new(factor: f64) -> Self {
        Self {
            anonymous_requests: Meter::new(ANONYMOUS_REQUESTS, factor),
            player_requests: Meter::new(PLAYER_REQUESTS, factor),
            sign_ups: Meter::new(SIGN_UPS, factor),
            player_guesses: Meter::new(PLAYER_GUESSES, factor),
            address_guesses: Meter::new(ADDRESS_GUESSES, factor),
            heavy_requests: Meter::new(HEAVY_REQUESTS, factor),
            bot_matches: Meter::new(BOT_MATCHES, factor),
            analyses: Meter::new(ANALYSES, factor),
            messages: MESSAGES.quota(factor),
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

    /// Bots that play each other need nobody to keep them busy.
    pub fn charge_bots(&self, player: PlayerId) -> Result<()> {
        self.meter(|quotas| quotas.bot_matches.charge(&player))
    }

    pub fn charge_heavy(&self, player: Option<PlayerId>, address: IpAddr) -> Result<()> {
        let caller = player.map_or(Caller::Address(network(address)), Caller::Player);
        self.meter(|quotas| quotas.heavy_requests.charge(&caller))
    }

    pub fn charge_analysis(&self, address: IpAddr) -> Result<()> {
        self.meter(|quotas| quotas.analyses.charge(&network(address)))
    }

    pub fn message_meter(&self) -> MessageMeter {
        MessageMeter(
            self.quotas.as_ref().map(|quotas| Box::new(RateLimiter::direct(quotas.messages))),
        )
    }

    /// Forgets clients whose quotas are full again.
    pub fn tidy(&self) {
        if let Some(quotas) = &self.quotas {
            quotas.anonymous_requests.tidy();
            quotas.analyses.tidy();
            quotas.bot_matches.tidy();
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
        verdict.map_err(|until| refusal(MESSAGES.what, &until))
    }
}

struct Meter<K: Hash + Eq + Clone> {
    limiter: DefaultKeyedRateLimiter<K>,
    what: Quota,
}

impl<K: Hash + Eq + Clone> Meter<K> {
    fn new(rate: Rate, factor: f64) -> Self {
        Self { limiter: RateLimiter::keyed(rate.quota(factor)), what: rate.what }
    }

    fn charge(&self, key: &K) -> Result<()> {
        self.limiter.check_key(key).map_err(|until| refusal(self.what, &until))
    }

    fn tidy(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}

fn refusal(quota: Quota, until: &NotUntil<<DefaultClock as Clock>::Instant>) -> Problem {
    let wait = until.wait_time_from(DefaultClock::default().now());
    let refusal = match quota {
        Quota::PlayerGuesses | Quota::AddressGuesses => Refusal::TooManyGuesses { quota },
        _ => Refusal::RateLimited { quota },
    };
    Problem::from(refusal).retry_after(wait)
}

/// An IPv6 host can use any address in its /64.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guide_states_every_rate() {
        let guide = include_str!("../../../docs/limits.md").replace(',', "").to_lowercase();
        for Rate { what, per_minute, burst } in [
            ANONYMOUS_REQUESTS,
            PLAYER_REQUESTS,
            SIGN_UPS,
            PLAYER_GUESSES,
            ADDRESS_GUESSES,
            HEAVY_REQUESTS,
            BOT_MATCHES,
            ANALYSES,
            MESSAGES,
        ] {
            let row = format!("| {what} | {burst} | {per_minute} |");
            assert!(guide.contains(&row), "docs/limits.md lacks {row}");
        }
    }
}
