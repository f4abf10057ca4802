//! What the heartbeats have told a node: the time, and the outages that clocks are owed.

use std::time::Instant;

use model::ids::NodeId;
use model::matches::Moment;
use model::outages::Outages;
use model::time::Time;

use super::LONGEST_GAP;

pub struct Pulse {
    /// The database's time at the last beat that found it taking moves, and when this node learnt it.
    pub time: Time,
    pub received: Instant,
    /// False while the database is unreachable, or stalled for good.
    pub is_up: bool,
    pub peers: Vec<NodeId>,
    pub outages: Outages,
}

impl Pulse {
    pub fn new() -> Self {
        let (time, received) = (Time::default(), Instant::now());
        Self { time, received, is_up: false, peers: vec![], outages: Outages::default() }
    }

    pub fn now(&self) -> Time {
        self.time + self.received.elapsed().as_millis() as i64
    }

    /// Now, or the end of an outage that is not over. A match's events never run backwards, so once
    /// one is dated at that end, its clocks stand still until then whoever moves.
    pub fn clocks_run_from(&self) -> Time {
        self.outages.last_end().map_or(self.now(), |end| self.now().max(end))
    }

    /// The moment for a match with a running clock, unless an outage not yet reported could
    /// change the verdict. So a flag falls only once a beat has come after the deadline.
    pub fn certain_moment(&self, since: Time, deadline: Time) -> Option<Moment> {
        let lost_ms = self.outages.lost_since(since);
        let now = if lost_ms > 0 { self.clocks_run_from() } else { self.now() };
        let is_certain = lost_ms > 0 || now < deadline || self.time >= deadline;
        let is_fresh = self.is_up && self.received.elapsed() < LONGEST_GAP;
        (is_fresh && is_certain).then_some(Moment { now, lost_ms })
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn pulse(time_ms: i64, outages: &[(i64, i64)]) -> Pulse {
        let outages = Outages(outages.iter().map(|&(start, end)| (at(start), at(end))).collect());
        Pulse { time: at(time_ms), is_up: true, outages, ..Pulse::new() }
    }

    fn at(ms: i64) -> Time {
        Time::default() + ms
    }

    #[test]
    fn only_the_part_of_an_outage_after_the_last_event_is_lost() {
        let pulse = pulse(100, &[(10, 20), (30, 50), (70, 75)]);
        let lost = [0, 20, 40, 75].map(|since| pulse.outages.lost_since(at(since)));
        assert_eq!(lost, [35, 25, 15, 0]);
    }

    #[test]
    fn a_flag_waits_for_a_beat_after_its_deadline() {
        let mut pulse = pulse(1_000, &[]);
        pulse.received -= Duration::from_millis(20);
        assert!(pulse.certain_moment(at(0), at(1_010)).is_none());
        pulse.is_up = false;
        assert!(pulse.certain_moment(at(0), at(500)).is_none());
    }
}
