//! Stretches in which no server could take a move. Clocks get that time back.

use crate::time::Time;

/// Start and end, oldest first. An outage lasts until clients have had time to reconnect, so the
/// last may end in the future.
#[derive(Clone, Default)]
pub struct Outages(pub Vec<(Time, Time)>);

impl Outages {
    pub fn last_end(&self) -> Option<Time> {
        self.0.last().map(|&(_, end)| end)
    }

    pub fn lost_since(&self, since: Time) -> i64 {
        let recent = self.0.iter().rev().take_while(|(_, end)| *end > since);
        recent.map(|&(start, end)| end - start.max(since)).sum()
    }
}
