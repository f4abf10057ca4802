//! Time controls, and the arithmetic of a running clock.

use crate::games::Game;
use crate::prelude::*;
use crate::time::HOUR;

const LONGEST: i64 = 30 * DAY;
/// With more than this for each player, a game is not played at one sitting.
const LONGEST_SITTING: i64 = 3 * HOUR;

/// For Slimetrail and for Graphomic in seat order, `initial_ms` with `increment_ms`, or `move_ms`.
/// For Graphomic in free order, `phase_ms`.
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
    /// The time for each move. What a move leaves of it is not kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 100, maximum = 2_592_000_000_i64)]
    move_ms: Option<i64>,
    /// The length of each phase.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 100, maximum = 2_592_000_000_i64)]
    pub(super) phase_ms: Option<i64>,
    /// With `phase_ms`: a phase lasts until its deadline, even when everyone has acted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) fixed: bool,
}

impl TimeControl {
    /// How long the clock lets a player stay away before a move, if it is one that expects that.
    pub fn time_away(self) -> Option<i64> {
        self.phase_ms.or(self.move_ms).or(self.initial_ms.filter(|&ms| ms > LONGEST_SITTING))
    }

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
        match (
            game.is_simultaneous(),
            self.initial_ms,
            self.increment_ms,
            self.move_ms,
            self.phase_ms,
        ) {
            (true, None, None, None, Some(ms)) => {
                Ok(Self { phase_ms: within("phase_ms", ms, SECOND / 10)?, ..self })
            }
            (false, None, None, Some(ms), None) if !self.fixed => {
                Ok(Self { move_ms: within("move_ms", ms, SECOND / 10)?, ..self })
            }
            (false, Some(initial), increment, None, None) if !self.fixed => Ok(Self {
                initial_ms: within("initial_ms", initial, 1)?,
                increment_ms: within("increment_ms", increment.unwrap_or(0), 0)?,
                ..self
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
    move_ms: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    phase_ms: Option<i64>,
    /// Present if each phase lasts until its deadline.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    fixed: bool,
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
        let TimeControl { initial_ms, increment_ms, move_ms, phase_ms, fixed } = control;
        let remaining_ms = initial_ms.or(move_ms).map(|ms| vec![ms; seats]).unwrap_or_default();
        Self {
            initial_ms,
            increment_ms,
            move_ms,
            phase_ms,
            fixed,
            remaining_ms,
            running: None,
            deadline: None,
            phase: None,
        }
    }

    /// Whether time that one move leaves unused is there for the next.
    pub fn carries_over(&self) -> bool {
        self.move_ms.is_none()
    }

    /// Under `move_ms`, the next move is timed afresh even if it is of the same turn. Stopping
    /// the clock here is also how a move goes without its increment.
    pub(super) fn note_move(&mut self, at: Time, seat: usize, earns_increment: bool) {
        if !(self.carries_over() && earns_increment) && self.running == Some(seat) {
            self.stop(at, 0);
        }
    }

    /// Keeps up with play after an event. A turn lasts while the phase and the seat to move stay
    /// the same, however many actions it takes.
    pub(super) fn follow(&mut self, at: Time, to_move: &[usize], phase: Option<u32>) {
        let running = to_move.first().copied().filter(|_| self.phase_ms.is_none());
        if self.deadline.is_some() && (running, phase) == (self.running, self.phase) {
            return;
        }
        let start = self.fixed_start(at).unwrap_or(at);
        self.stop(at, self.increment_ms.unwrap_or(0));
        let allowed = self.phase_ms.or(running.map(|seat| self.remaining_ms[seat]));
        self.deadline = allowed.map(|ms| start + ms);
        (self.running, self.phase) = (running, phase);
    }

    /// A fixed phase is timed from the last one's deadline, so that small delays do not add up.
    /// After a long delay, that would leave the players too little of it.
    fn fixed_start(&self, at: Time) -> Option<Time> {
        let (deadline, phase_ms) = self.deadline.zip(self.phase_ms).filter(|_| self.fixed)?;
        (at - deadline <= phase_ms / 4).then_some(deadline)
    }

    pub(super) fn stop(&mut self, at: Time, increment_ms: i64) {
        if let (Some(deadline), Some(seat)) = (self.deadline.take(), self.running.take()) {
            let left = self.move_ms.unwrap_or(deadline - at + increment_ms);
            self.remaining_ms[seat] = if at < deadline { left } else { 0 };
        }
    }

    pub(super) fn give_back(&mut self, ms: i64) {
        self.deadline = self.deadline.map(|deadline| deadline + ms);
    }
}
