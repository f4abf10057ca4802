//! How much one client may ask for. Rates are per node.

use std::num::NonZero;

use governor::clock::{Clock, DefaultClock};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, NotUntil, RateLimiter};
use ipnet::IpNet;

use crate::payer::Payer;
use crate::prelude::*;
use crate::shares::Shares;

pub const LARGEST_HEADERS: usize = 64 << 10;
pub const LARGEST_BODY: usize = 1 << 20;
pub const LARGEST_FRAME: usize = 64 << 10;
pub const MOST_SUBSCRIPTIONS: usize = 1_000;
pub const MOST_TOURNAMENT_SUBSCRIPTIONS: usize = model::championships::MOST_TOURNAMENTS;
/// Sockets of one player that have their own feed on.
pub const MOST_FEEDS: usize = 100;
/// Of the invitations to tournaments that wait for one player.
pub const MOST_INVITATIONS_SHOWN: usize = 100;
/// Of the matches that one player has created: lobbies, all that are not over, and those ones' rules.
pub const MOST_OPEN_LOBBIES: usize = 100;
pub const MOST_UNFINISHED: usize = 2_000;
pub const MOST_UNFINISHED_RULES: usize = 32 << 20;
/// Longer rules take as much work and disk as an import does.
pub const ORDINARY_RULES: usize = 16 << 10;

/// Each quota's burst, and its rate a minute. A whole school shares one address, so an address
/// answers only for requests without a token, and its bursts are sized for 500 pupils at once.
const RATES: [(Quota, u32, u32); 10] = [
    (Quota::AnonymousRequests, 5_000, 30_000),
    (Quota::PlayerRequests, 500, 6_000),
    (Quota::SignUps, 2_000, 120),
    (Quota::PlayerGuesses, 10, 10),
    (Quota::AddressGuesses, 2_000, 120),
    (Quota::ImportsAndExports, 200, 60),
    (Quota::BotRequests, 50, 10),
    (Quota::Analyses, 2_000, 600),
    (Quota::SocketMessages, 2_000, 30_000),
    (Quota::ClientMessages, 10_000, 30_000),
];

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
    pub shares: Arc<Shares>,
}

pub struct Quotas(HashMap<Quota, (governor::Quota, DefaultKeyedRateLimiter<Payer>)>);

impl Quotas {
    /// Every rate and burst is multiplied by `factor`.
    pub fn new(factor: f64) -> Self {
        let scaled = |count| {
            NonZero::new((f64::from(count) * factor).round() as u32).unwrap_or(NonZero::<u32>::MIN)
        };
        let meter = |(quota, burst, per_minute)| {
            let rate = governor::Quota::per_minute(scaled(per_minute)).allow_burst(scaled(burst));
            (quota, (rate, RateLimiter::keyed(rate)))
        };
        Self(RATES.map(meter).into())
    }
}

impl Limits {
    /// For a node that takes no clients.
    pub fn none() -> Self {
        Self {
            most_connections: 0,
            most_sockets: 0,
            read_timeout: Duration::ZERO,
            ping_interval: Duration::from_secs(60),
            trusted_proxies: Vec::new(),
            quotas: None,
            shares: Shares::new(None),
        }
    }

    pub fn charge(&self, quota: Quota, payer: impl Into<Payer>) -> Result<()> {
        let Some(Quotas(meters)) = &self.quotas else { return Ok(()) };
        meters[&quota].1.check_key(&payer.into()).map_err(|until| refusal(quota, &until))
    }

    pub fn message_meter(&self) -> MessageMeter {
        let rate = self.quotas.as_ref().map(|Quotas(meters)| meters[&Quota::SocketMessages].0);
        MessageMeter(rate.map(|rate| Box::new(RateLimiter::direct(rate))))
    }

    /// Forgets clients whose quotas are full again.
    pub fn tidy(&self) {
        self.shares.tidy();
        for (_, meter) in self.quotas.iter().flat_map(|Quotas(meters)| meters.values()) {
            meter.retain_recent();
            meter.shrink_to_fit();
        }
    }
}

/// The rate of one socket's messages.
pub struct MessageMeter(Option<Box<DefaultDirectRateLimiter>>);

impl MessageMeter {
    pub fn charge(&self) -> Result<()> {
        let verdict = self.0.as_ref().map_or(Ok(()), |limiter| limiter.check());
        verdict.map_err(|until| refusal(Quota::SocketMessages, &until))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guide_states_every_rate() {
        let guide = include_str!("../../../docs/limits.md").replace(',', "").to_lowercase();
        for (what, burst, per_minute) in RATES {
            let row = format!("| {what} | {burst} | {per_minute} |");
            assert!(guide.contains(&row), "docs/limits.md lacks {row}");
        }
    }
}
