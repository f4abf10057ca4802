//! Time controls, and the arithmetic of a running clock.

use crate::games::Game;
use crate::prelude::*;

const LONGEST: i64 = 30 * DAY;

/// Either `initial_ms` with `increment_ms`, for Slimetrail and for Graphomic in seat order, or
/// `phase_ms`, for Graphomic in free order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    /// Each player's time at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 2_592_000_000_i64)]
    initial_ms: Option<i64>,
    /// Added to a player's time when their turn ends. 0 if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 2_592_000_000_i64)]
    increment_ms: Option<i64>,
    /// The length of each phase.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 100, maximum = 2_592_000_000_i64)]
    pub(super) phase_ms: Option<i64>,
}

impl TimeControl {
    /// This control with its default filled in, if it suits the game.
    pub fn suited_to(self, game: &dyn Game) -> Result<Self> {
        let within = |key: &str, ms: i64, least: i64| {
            (least..=LONGEST).contains(&ms).then_some(Some(ms)).ok_or_else(|| {
                Problem::from(Refusal::DurationOutOfRange {
                    key: format!("clock.{key}"),
                    least,
                    most: LONGEST,
                })
                .with_code(Code::InvalidClock)
            })
        };
        match (game.is_simultaneous(), self.initial_ms, self.increment_ms, self.phase_ms) {
            (true, None, None, Some(ms)) => {
                Ok(Self { phase_ms: within("phase_ms", ms, SECOND / 10)?, ..self })
            }
            (false, Some(initial), increment, None) => Ok(Self {
                initial_ms: within("initial_ms", initial, 1)?,
                increment_ms: within("increment_ms", increment.unwrap_or(0), 0)?,
                phase_ms: None,
            }),
            (true, ..) => Err(Refusal::ClockNeedsPhases.into()),
            (false, ..) => Err(Refusal::ClockNeedsTurns.into()),
        }
    }
}

/// The time at which a command is judged.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Time,
    /// How long no server could take a move, since the match's last event.
    pub lost_ms: i64,
}

/// What a client needs to draw a clock: `deadline` minus the server's time is what is left.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Clock {
    #[serde(skip_serializing_if = "Option::is_none")]
    initial_ms: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    increment_ms: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    phase_ms: Option<i64>,
    /// Each seat's time; for the running seat, as it was when the turn began.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remaining_ms: Vec<i64>,
    /// The seat whose own time is running.
    pub running: Option<usize>,
    /// When the running seat's time, or the phase, runs out. Null unless playing.
    pub deadline: Option<Time>,
    #[serde(skip)]
    phase: Option<u32>,
}

/// What events change in a clock.
#[derive(Serialize, Deserialize)]
pub(super) struct Reading {
    remaining_ms: Vec<i64>,
    running: Option<usize>,
    deadline: Option<Time>,
    phase: Option<u32>,
}

impl Clock {
    pub(super) fn reading(&self) -> Reading {
        let Self { remaining_ms, running, deadline, phase, .. } = self.clone();
        Reading { remaining_ms, running, deadline, phase }
    }

    pub(super) fn set_to(
        self,
        Reading { remaining_ms, running, deadline, phase }: Reading,
    ) -> Self {
        Self { remaining_ms, running, deadline, phase, ..self }
    }

    pub fn new(control: TimeControl, seats: usize) -> Self {
        let TimeControl { initial_ms, increment_ms, phase_ms } = control;
        let remaining_ms = initial_ms.map(|ms| vec![ms; seats]).unwrap_or_default();
        Self {
            initial_ms,
            increment_ms,
            phase_ms,
            remaining_ms,
            running: None,
            deadline: None,
            phase: None,
        }
    }

    /// Keeps up with play after an event. A turn lasts while the phase and the seat to move stay
    /// the same, however many actions it takes.
    pub(super) fn follow(&mut self, at: Time, to_move: &[usize], phase: Option<u32>) {
        let Some(&first) = to_move.first() else { return self.stop(at, 0) };
        let running = self.phase_ms.is_none().then_some(first);
        if self.deadline.is_some() && (running, phase) == (self.running, self.phase) {
            return;
        }
        self.stop(at, self.increment_ms.unwrap_or(0));
        self.deadline = Some(at + self.phase_ms.unwrap_or_else(|| self.remaining_ms[first]));
        (self.running, self.phase) = (running, phase);
    }

    fn stop(&mut self, at: Time, increment_ms: i64) {
        if let (Some(deadline), Some(seat)) = (self.deadline.take(), self.running.take()) {
            self.remaining_ms[seat] = if at < deadline { deadline - at + increment_ms } else { 0 };
        }
    }

    pub(super) fn give_back(&mut self, ms: i64) {
        self.deadline = self.deadline.map(|deadline| deadline + ms);
    }
}
