//! A match at one version, and how an event takes it to the next. Stored matches replay through
//! this file, so what an existing event does must never change.

use uuid::Uuid;

use super::clock::Clock;
use super::{Entry, Event, Receipt, Setup};
use crate::bots;
use crate::games::{Consequences, Game, Level, Outcome};
use crate::prelude::*;

/// A bot that has not moved by then may have lost its node.
const BOT_TAKEOVER: i64 = 2 * SECOND;

/// A lobby is a match that is `open`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Open,
    Playing,
    Finished,
    Aborted,
}

impl Status {
    pub const ALL: [Status; 4] = [Status::Open, Status::Playing, Status::Finished, Status::Aborted];

    pub fn is_over(self) -> bool {
        matches!(self, Status::Finished | Status::Aborted)
    }
}

#[serde_with::apply(
    bool => #[serde(default, skip_serializing_if = "std::ops::Not::not")],
    Option => #[serde(default, skip_serializing_if = "Option::is_none")],
)]
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Seat {
    pub player: Option<PlayerId>,
    pub has_moved: bool,
    pub has_resigned: bool,
    pub offers_draw: bool,
    /// Has made an offer since the last move, whether or not it still stands.
    pub has_offered_draw: bool,
    /// Its request to take its last move back was declined or withdrawn.
    pub was_refused_take_back: bool,
    /// The server has had to move for it, at a phase's deadline.
    pub has_missed_a_turn: bool,
    /// When its next move is due, if it is waited for under a time limit.
    pub expected_by: Option<Time>,
}

impl Seat {
    pub fn is_person(&self) -> bool {
        self.player.and_then(bots::level_of).is_none()
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct TakeBacks {
    pub count: u32,
    /// The seat that waits for the other's consent.
    pub asked_by: Option<usize>,
    /// The highest number of any move that has been taken back.
    pub(super) furthest_move: u32,
}

impl TakeBacks {
    pub(super) fn is_unused(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone)]
pub struct Match {
    pub id: MatchId,
    pub setup: Arc<Setup>,
    pub version: u32,
    pub created_at: Time,
    pub updated_at: Time,
    pub status: Status,
    pub seats: Vec<Seat>,
    pub to_move: Vec<usize>,
    /// How many moves have been played, less those taken back.
    pub moves: u32,
    pub take_backs: TakeBacks,
    /// The last phase in which a person moved, or a bot if no person is in the game. 0 before that.
    pub last_active_phase: u32,
    /// As they stand at this version. The set-up has those that the match began with.
    pub rules: Raw,
    pub game: Box<dyn Game>,
    pub clock: Option<Clock>,
    pub result: Option<Outcome>,
}

impl Match {
    /// The match at version 1.
    pub fn create(id: MatchId, at: Time, setup: Arc<Setup>) -> Result<Self> {
        let mut created = Self {
            id,
            version: 1,
            created_at: at,
            updated_at: at,
            status: Status::Open,
            seats: setup.seats.iter().map(|&player| Seat { player, ..Seat::default() }).collect(),
            to_move: Vec::new(),
            moves: 0,
            take_backs: TakeBacks::default(),
            last_active_phase: 0,
            rules: setup.rules.clone().into(),
            game: setup.start()?,
            clock: setup.clock.map(|control| Clock::new(control, setup.seats.len())),
            result: None,
            setup,
        };
        if created.setup.fixed_phases {
            created.game.hold_phases();
        }
        created.settle();
        Ok(created)
    }

    /// The first entry of the match's log.
    pub fn creation(&self, receipt: Option<Receipt>) -> Entry {
        Entry { receipt, ..Entry::new(1, self.created_at, Event::Created(self.setup.clone())) }
    }

    /// Moves on by an entry of its own log, which must be the next.
    pub fn replay(&mut self, entry: &Entry) -> Result<()> {
        if entry.version != self.version + 1 {
            return Err(Problem::internal(format_args!("the log of {} has a gap", self.id)));
        }
        self.apply(entry.at, &entry.event).map(drop).map_err(|fault| fault.in_stored(self.id))
    }

    /// Moves on by one event. Only the game can refuse it, and then nothing has changed.
    pub fn apply(&mut self, at: Time, event: &Event) -> Result<Consequences> {
        let mut consequences = Consequences::default();
        match *event {
            Event::Created(_) => return Err(Problem::internal("a match was created twice")),
            Event::Joined { seat, player } => self.seats[seat].player = Some(player),
            Event::Left { seat } => self.seats[seat].player = None,
            Event::Aborted { .. } => self.status = Status::Aborted,
            Event::Move { seat, ref action, forced } => {
                let phase = self.game.phase();
                let counts = self.seats[seat].is_person() || !self.has_people();
                consequences = self.game.play(seat, action)?;
                if let Some(phase) = phase.filter(|_| !forced && counts) {
                    self.last_active_phase = phase;
                }
                self.result = self.game.outcome();
                self.note_move(seat, forced);
                let is_paid = self.has_earned_increment();
                self.clock.iter_mut().for_each(|clock| clock.note_move(at, seat, is_paid));
            }
            Event::Resigned { seat } | Event::TimedOut { seat } => {
                consequences = self.game.resign(seat)?;
                self.result = self.game.outcome();
                self.seats[seat].has_resigned = true;
                self.clear_draw_offers();
                self.allow_new_draw_offers();
                if let (Event::TimedOut { .. }, Some(result)) = (event, &mut self.result)
                    && result.reason == "resignation"
                {
                    result.reason = "timeout".into();
                }
            }
            Event::DrawOffered { seat } => {
                self.seats[seat].offers_draw = true;
                self.seats[seat].has_offered_draw = true;
                if self.seats.iter().all(|seat| seat.offers_draw || seat.has_resigned) {
                    self.result = Some(Outcome::new(&[], "agreement"));
                }
            }
            Event::DrawDeclined { .. } => self.clear_draw_offers(),
            Event::TakeBackAsked { seat } => self.take_backs.asked_by = Some(seat),
            Event::TakeBackDeclined { .. } => self.refuse_take_back(),
            Event::TakenBack { moves, .. } => {
                self.undo(at, moves)?;
                self.clear_draw_offers();
            }
            Event::PhaseEnded => {
                consequences = self.game.end_phase()?;
                self.result = self.game.outcome();
            }
            Event::TimeReturned { ms } => {
                self.clock.iter_mut().for_each(|clock| clock.give_back(ms));
                let limits = self.seats.iter_mut().filter_map(|seat| seat.expected_by.as_mut());
                limits.for_each(|limit| *limit = *limit + ms);
            }
        }
        if let Some(rules) = &consequences.rules {
            self.rules = rules.clone();
        }
        self.version += 1;
        self.updated_at = at;
        self.settle();
        Ok(consequences)
    }

    fn note_move(&mut self, seat: usize, forced: bool) {
        self.moves += 1;
        self.take_backs.asked_by = None;
        let mover = &mut self.seats[seat];
        mover.was_refused_take_back = false;
        if forced {
            mover.has_missed_a_turn = true;
        } else {
            (mover.has_moved, mover.expected_by) = (true, None);
        }
        // Playing on declines the others' offers.
        if !self.seats[seat].offers_draw {
            self.clear_draw_offers();
        }
        self.allow_new_draw_offers();
    }

    fn allow_new_draw_offers(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.has_offered_draw = false);
    }

    fn clear_draw_offers(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.offers_draw = false);
    }

    /// Works out the status, the turn and the clock from the rest.
    fn settle(&mut self) {
        if self.result.is_some() {
            self.status = Status::Finished;
            self.clear_draw_offers();
        } else if self.status == Status::Open && self.seats.iter().all(|seat| seat.player.is_some())
        {
            self.status = Status::Playing;
        }
        if self.status.is_over() {
            self.take_backs.asked_by = None;
        }
        self.to_move =
            if self.status == Status::Playing { self.game.to_move() } else { Vec::new() };
        match (&mut self.clock, self.status) {
            (Some(clock), Status::Playing) => {
                clock.follow(self.updated_at, &self.to_move, self.game.phase())
            }
            (Some(clock), _) => clock.stop(self.updated_at, 0),
            (None, _) => {}
        }
        self.expect_seats();
    }

    /// When the running clock, or the time limit for a move, runs out.
    pub fn deadline(&self) -> Option<Time> {
        let flag = self.clock.as_ref().and_then(|clock| clock.deadline);
        flag.into_iter().chain(self.no_show_at()).min()
    }

    pub fn expires_at(&self) -> Option<Time> {
        self.setup.expires_at.filter(|_| self.status == Status::Open)
    }

    /// When the match changes by itself, unless someone acts first.
    pub fn due_at(&self) -> Option<Time> {
        self.deadline().or(self.expires_at())
    }

    /// When some node must look at the match, if no event comes first.
    pub fn wake_at(&self) -> Option<Time> {
        let takeover = self.bot_on_turn().map(|_| self.updated_at + BOT_TAKEOVER);
        self.due_at().into_iter().chain(takeover).min()
    }

    /// The first seat on turn that a built-in opponent holds.
    pub fn bot_on_turn(&self) -> Option<(usize, PlayerId, Level)> {
        self.to_move.iter().find_map(|&seat| {
            let player = self.seats[seat].player?;
            Some((seat, player, bots::level_of(player)?))
        })
    }

    /// The levels of the built-in opponents that are seated.
    pub fn bots(&self) -> Vec<Level> {
        self.occupants().flatten().filter_map(bots::level_of).collect()
    }

    /// Whether anyone but built-in opponents is still in the game.
    pub fn has_people(&self) -> bool {
        self.seats.iter().any(|seat| seat.is_person() && !seat.has_resigned)
    }

    pub fn has_person_other_than(&self, player: PlayerId) -> bool {
        self.seats.iter().any(|seat| seat.is_person() && seat.player != Some(player))
    }

    /// Whether a person in the game has yet to have a first turn. Until then no bot ends it.
    pub fn awaits_a_first_turn(&self) -> bool {
        let has_had_one = |seat: &Seat| seat.has_moved || seat.has_missed_a_turn;
        self.seats.iter().any(|seat| seat.is_person() && !seat.has_resigned && !has_had_one(seat))
    }

    /// The seats whose turn has begun since an earlier version, or since before the match.
    pub fn new_turns(&self, before: Option<&Match>) -> impl Iterator<Item = usize> {
        let stage = |state: &Match| (state.game.phase(), state.take_backs.count);
        let before = before.filter(|before| stage(before) == stage(self));
        let is_new = move |seat: &usize| before.is_none_or(|before| !before.to_move.contains(seat));
        self.to_move.iter().copied().filter(is_new)
    }

    /// Whom its work is put down to: its creator, or else its tournament, or else itself.
    pub fn owner(&self) -> Uuid {
        let tournament = self.setup.tournament.map(|table| table.id.into());
        self.setup.creator.map(Uuid::from).or(tournament).unwrap_or(self.id.into())
    }

    /// Who sits in each seat.
    pub fn occupants(&self) -> impl Iterator<Item = Option<PlayerId>> {
        self.seats.iter().map(|seat| seat.player)
    }

    pub fn seats_of(&self, player: PlayerId) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(move |&seat| self.seats[seat].player == Some(player))
    }

    pub fn seats_on_turn(&self, player: PlayerId) -> Vec<usize> {
        self.seats_of(player).filter(|seat| self.to_move.contains(seat)).collect()
    }

    pub fn is_seated(&self, player: PlayerId) -> bool {
        self.seats_of(player).next().is_some()
    }

    pub fn seat_reserved_for(&self, player: PlayerId) -> Option<usize> {
        self.setup.reserved.iter().position(|&invited| invited == Some(player))
    }

    /// Everyone who is seated or invited, each once.
    pub fn participants(&self) -> Vec<PlayerId> {
        let mut players: Vec<_> =
            self.occupants().chain(self.setup.reserved.iter().copied()).flatten().collect();
        players.sort_unstable();
        players.dedup();
        players
    }

    /// The participants, and the creator.
    pub fn people(&self) -> Vec<PlayerId> {
        let mut people = self.participants();
        people.extend(self.setup.creator.filter(|creator| !people.contains(creator)));
        people
    }

    /// Whether the player is among [`Self::people`].
    pub fn involves(&self, player: PlayerId) -> bool {
        self.is_seated(player)
            || self.setup.creator == Some(player)
            || self.seat_reserved_for(player).is_some()
    }

    /// The whole event, if it is a tournament's game.
    pub fn event(&self) -> Option<TournamentId> {
        self.setup.tournament.map(|table| table.parent.unwrap_or(table.id))
    }

    pub fn draw_offers(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].offers_draw)
    }

    pub fn check_seat(&self, seat: usize) -> Result<usize> {
        check_seat(seat, self.seats.len())
    }
}

pub(super) fn check_seat(seat: usize, seats: usize) -> Result<usize> {
    (seat < seats)
        .then_some(seat)
        .ok_or_else(|| Refusal::SeatOutOfRange { seat, last: seats - 1 }.into())
}
