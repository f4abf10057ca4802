//! Turns a request for a match into its set-up.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use super::command::{SeatChoice, SeatWord};
use super::state::check_seat;
use super::{Match, Setup, Status, TimeControl, Visibility};
use crate::bots;
use crate::games::{Kind, Level, RulesVersion, schemas};
use crate::prelude::*;

const LONGEST_WAIT: i64 = 30 * DAY;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"game": "slimetrail", "rules": {"variant": "rastros"}})))]
pub struct NewMatch {
    game: Kind,
    /// The game's defaults if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<schemas::Rules>)]
    pub rules: Option<Raw>,
    /// A preset's name from `GET /games`, in place of `rules`.
    #[serde(skip_serializing_if = "Option::is_none")]
    preset: Option<String>,
    /// `public` if left out, but a pupil's match is `private` instead. A lobby that is not public gets
    /// a join code.
    #[serde(skip_serializing_if = "Option::is_none")]
    visibility: Option<Visibility>,
    /// The caller's seat; 0 if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<SeatChoice>,
    /// Players to challenge. The lowest free seats are kept for them, in this order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(max_items = 16)]
    invite: Vec<PlayerId>,
    /// Built-in opponents, which take the lowest seats that are still free, in this order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(max_items = 16)]
    pub bots: Vec<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<TimeControl>,
    /// Whether the result counts for the players' ratings.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    rated: bool,
    /// How long the lobby waits to fill: by default an hour, or a day if it is unlisted or a challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1_000, maximum = 2_592_000_000_i64)]
    expires_in_ms: Option<i64>,
    /// Slimetrail only, against a built-in opponent or with `"seat":"all"`: play starts after these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<schemas::Move>, max_items = 1_024)]
    moves: Vec<Raw>,
}

/// What is played, apart from who plays it.
pub struct Terms {
    pub game: Kind,
    pub rules: Option<Raw>,
    pub clock: Option<TimeControl>,
    pub rated: bool,
}

impl Terms {
    /// A public match with empty seats, under today's rules.
    pub fn setup(self) -> Result<Setup> {
        self.setup_version(RulesVersion::LATEST)
    }

    pub fn setup_version(self, version: RulesVersion) -> Result<Setup> {
        let game = self.game.start_version(version, self.rules.as_ref())?;
        Ok(Setup {
            game: self.game,
            rules: game.rules().into(),
            rules_version: version.into(),
            visibility: Visibility::Public,
            rated: self.rated,
            clock: self.clock.map(|control| control.suited_to(&*game)).transpose()?,
            fixed_phases: self.clock.is_some_and(|control| control.fixed),
            creator: None,
            seats: vec![None; game.seats()],
            reserved: vec![None; game.seats()],
            expires_at: None,
            rematch_of: None,
            imported: false,
            tournament: None,
            move_limit_ms: None,
            given_moves: 0,
            moves_to_give: Vec::new(),
        })
    }
}

impl NewMatch {
    pub fn setup(self, creator: PlayerId, now: Time) -> Result<Setup> {
        let rules = self.game.chosen_rules(self.rules, self.preset.as_deref())?;
        let mut setup =
            Terms { game: self.game, rules, clock: self.clock, rated: self.rated }.setup()?;
        setup.creator = Some(creator);
        setup.visibility = self.visibility.unwrap_or_default();
        setup.seat(creator, self.seat.unwrap_or(SeatChoice::Number(0)))?;
        setup.invite(creator, &self.invite)?;
        self.bots.iter().try_for_each(|&level| setup.seat_bot(level))?;
        setup.give_moves(self.moves)?;

        let usual_wait = if setup.is_listed() && self.invite.is_empty() { HOUR } else { DAY };
        let wait = self.expires_in_ms.unwrap_or(usual_wait);
        let (key, least, most) = ("expires_in_ms".into(), SECOND, LONGEST_WAIT);
        refuse_if(
            !(least..=most).contains(&wait),
            Refusal::DurationOutOfRange { key, least, most },
        )?;
        setup.expires_at = setup.has_free_seat().then_some(now + wait);
        Ok(setup)
    }
}

impl Setup {
    pub fn has_free_seat(&self) -> bool {
        self.seats.contains(&None)
    }

    /// Fills every seat, in random order.
    pub fn seat_all(&mut self, players: &[PlayerId]) {
        self.seats = players.iter().copied().map(Some).collect();
        self.seats.shuffle(&mut rand::rng());
    }

    fn seat(&mut self, player: PlayerId, choice: SeatChoice) -> Result<()> {
        let seats = self.seats.len();
        match choice {
            SeatChoice::Number(seat) => self.seats[check_seat(seat, seats)?] = Some(player),
            SeatChoice::Word(SeatWord::Random) => {
                self.seats[rand::random_range(0..seats)] = Some(player)
            }
            SeatChoice::Word(SeatWord::All) if self.rated => {
                return Err(Refusal::HotSeatUnrated.into());
            }
            SeatChoice::Word(SeatWord::All) => self.seats.fill(Some(player)),
            SeatChoice::Word(SeatWord::None) => {}
        }
        Ok(())
    }

    /// A bot of this level that has no seat yet.
    pub(super) fn bot(
        &self,
        level: Level,
        is_seated: impl Fn(PlayerId) -> bool,
    ) -> Result<PlayerId> {
        refuse_if(self.rated, Refusal::BotsUnrated)?;
        bots::free_player(level, is_seated).ok_or_else(|| Refusal::MatchFull.into())
    }

    fn seat_bot(&mut self, level: Level) -> Result<()> {
        let is_free = |&seat: &usize| self.seats[seat].or(self.reserved[seat]).is_none();
        let seat = (0..self.seats.len()).find(is_free);
        let seat = seat.ok_or(Refusal::MoreBotsThanSeats)?;
        self.seats[seat] = Some(self.bot(level, |bot| self.seats.contains(&Some(bot)))?);
        Ok(())
    }

    fn invite(&mut self, creator: PlayerId, invited: &[PlayerId]) -> Result<()> {
        refuse_if(invited.contains(&creator), Refusal::SelfChallenge)?;
        let free: Vec<_> =
            (0..self.seats.len()).filter(|&seat| self.seats[seat].is_none()).collect();
        let (players, seats) = (invited.len(), free.len());
        refuse_if(players > seats, Refusal::MoreInvitedThanSeats { players, seats })?;
        let mut seen = HashSet::new();
        for (&seat, &player) in free.iter().zip(invited) {
            refuse_if(!seen.insert(player), Refusal::InvitedTwice { id: player })?;
            self.reserved[seat] = Some(player);
        }
        Ok(())
    }
}

impl Match {
    /// A challenge to the same players on the same terms, each moved one seat down and seat 0
    /// to the last.
    pub fn rematch(&self, asker: PlayerId, now: Time) -> Result<Setup> {
        refuse_if(!self.is_seated(asker) || self.setup.imported, Refusal::RematchNotYours)?;
        refuse_if(self.status != Status::Finished, Refusal::RematchNotFinished)?;
        let mut players: Vec<_> = self.occupants().collect();
        players.rotate_left(1);
        let agrees = |player| player == asker || bots::level_of(player).is_some();
        let mut setup = Setup {
            rules_version: RulesVersion::LATEST.into(),
            creator: Some(asker),
            seats: players.iter().map(|seat| seat.filter(|&player| agrees(player))).collect(),
            reserved: players.iter().map(|seat| seat.filter(|&player| !agrees(player))).collect(),
            rematch_of: Some(self.id),
            tournament: None,
            move_limit_ms: self.setup.move_limit_ms.filter(|_| self.setup.tournament.is_none()),
            given_moves: 0,
            moves_to_give: Vec::new(),
            ..Setup::clone(&self.setup)
        };
        setup.expires_at = setup.has_free_seat().then_some(now + DAY);
        Ok(setup)
    }
}
