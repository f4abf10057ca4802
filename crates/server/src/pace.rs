//! Spreads work over time: it may come in a burst, and after that no faster than it is paid for.

use crate::prelude::*;

pub struct Pace {
    /// How much unused time can be saved up for a burst.
    most_saved: Duration,
    paid_until: Mutex<Option<Instant>>,
}

impl Pace {
    pub const fn new(most_saved: Duration) -> Self {
        Self { most_saved, paid_until: Mutex::new(None) }
    }

    /// Notes work that takes this long to pay for.
    pub fn spend(&self, time: Duration) {
        let now = Instant::now();
        let earliest = now.checked_sub(self.most_saved).unwrap_or(now);
        let mut paid_until = self.paid_until.lock();
        *paid_until = Some(paid_until.unwrap_or(earliest).max(earliest) + time);
    }

    /// How long it is until all that was spent is paid for.
    pub fn debt(&self) -> Duration {
        let paid_until = *self.paid_until.lock();
        paid_until.map_or(Duration::ZERO, |until| until.saturating_duration_since(Instant::now()))
    }

    pub async fn settle(&self) {
        let debt = self.debt();
        if !debt.is_zero() {
            tokio::time::sleep(debt).await;
        }
    }

    /// Whether it is as good as new.
    pub fn is_rested(&self) -> bool {
        self.paid_until.lock().is_none_or(|until| until.elapsed() >= self.most_saved)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_secs(3_600);

    #[test]
    fn only_what_is_spent_beyond_the_burst_is_owed() {
        let pace = Pace::new(Duration::from_secs(1));
        pace.spend(Duration::from_secs(1));
        assert!(pace.debt().is_zero() && !pace.is_rested());
        pace.spend(HOUR);
        assert!(pace.debt() > HOUR / 2 && pace.debt() <= HOUR);
    }
}
