//! Replays an imported record into a match, refusing the first action that is not legal.

use super::size::MOST_PLAYERS;
use super::{ActionType, FORMAT_VERSION, Record, RecordedAction, RecordedPlayer, in_move};
use crate::games::{GoOn, Outcome, RulesVersion};
use crate::matches::{AbortReason, Entry, Event, Match, Receipt, Status, Step, Terms, Visibility};
use crate::players::{LONGEST_NAME, check_text};
use crate::prelude::*;

impl Record {
    /// Returns the version of the rules that the record was played under.
    pub fn check_form(&self) -> Result<RulesVersion> {
        let unknown = |key, latest, given| {
            Problem::from(Refusal::RecordVersionUnknown { latest, given }).at_key(key)
        };
        if let Some(given) =
            self.format_version.filter(|given| !(1..=FORMAT_VERSION).contains(given))
        {
            return Err(unknown("format_version", FORMAT_VERSION, given));
        }
        let latest = RulesVersion::LATEST.into();
        let given = self.rules_version.unwrap_or(latest);
        let version =
            RulesVersion::try_from(given).map_err(|_| unknown("rules_version", latest, given))?;
        let has_too_many = self.players.len() > MOST_PLAYERS;
        refuse_if(has_too_many, Refusal::RecordHasTooManyPlayers { most: MOST_PLAYERS })?;
        let actions = self.actions.len();
        let gives_too_many = self.given_moves.is_some_and(|given| given as usize > actions);
        refuse_if(gives_too_many, Refusal::RecordGivesTooManyMoves { actions })?;
        Ok(version)
    }
}

/// A name in a record that belongs to nobody here.
pub type Guest = (PlayerId, String);

/// A match with its whole log.
pub struct Imported {
    pub state: Arc<Match>,
    pub entries: Vec<Entry>,
}

pub struct Replay {
    so_far: Imported,
    /// Those still to play.
    actions: std::iter::Enumerate<std::vec::IntoIter<Raw>>,
    claimed: Option<Outcome>,
}

impl Replay {
    /// `known` are those of the record's players whom the importer can name on this server.
    pub fn begin(
        record: Record,
        version: RulesVersion,
        (importer, visibility): (PlayerId, Visibility),
        known: &[PlayerId],
        now: Time,
        new_id: NewId,
    ) -> Result<(Self, Vec<Guest>)> {
        let terms = Terms { game: record.game, rules: record.rules, clock: None, rated: false };
        let mut setup = terms.setup_version(version)?;
        let guests = seat(&mut setup.seats, record.players, known, new_id)?;
        (setup.visibility, setup.creator, setup.imported) = (visibility, Some(importer), true);
        setup.fixed_phases = record.fixed_phases;
        setup.given_moves = record.given_moves.unwrap_or(0);
        let created_at = record.created_at.unwrap_or(now);
        let state = Arc::new(Match::create(new_id().into(), created_at, Arc::new(setup))?);
        let so_far = Imported { entries: vec![state.creation(None)], state };
        let actions = record.actions.into_iter().enumerate();
        Ok((Self { so_far, actions, claimed: record.result }, guests))
    }

    pub fn is_done(&self) -> bool {
        self.actions.len() == 0
    }

    /// Plays at least one action, and more for as long as it is told to go on.
    pub fn play_some(mut self, go_on: GoOn) -> Result<Self> {
        for (index, action) in self.actions.by_ref() {
            let action = action.read(Code::InvalidRecord, "");
            let played = action.and_then(|action| play(&mut self.so_far, action));
            played.map_err(|problem| in_move(index + 1, problem))?;
            if !go_on() {
                break;
            }
        }
        Ok(self)
    }

    pub fn end(self, receipt: Option<Receipt>) -> Result<Imported> {
        let Self { mut so_far, claimed, .. } = self;
        let reached = &so_far.state.result;
        if claimed.is_some() && claimed != *reached {
            let (claimed, reached) = (to_text(&claimed), to_text(reached));
            return Err(Refusal::RecordResultDiffers { claimed, reached }.into());
        }
        if so_far.state.status != Status::Finished {
            let unfinished = Event::Aborted { reason: AbortReason::Unfinished, player: None };
            append(&mut so_far, None, unfinished)?;
        }
        so_far.entries.last_mut().into_iter().for_each(|last| last.receipt = receipt);
        Ok(so_far)
    }
}

/// Players of this server keep their ids, so that a rename or an erasure reaches the copy too.
fn seat(
    seats: &mut [Option<PlayerId>],
    mut players: Vec<RecordedPlayer>,
    known: &[PlayerId],
    new_id: NewId,
) -> Result<Vec<Guest>> {
    if players.is_empty() {
        players.extend(
            (1..=seats.len())
                .map(|number| RecordedPlayer { id: None, name: format!("Player {number}") }),
        );
    }
    let miscounted =
        Refusal::RecordPlayersMiscounted { seats: seats.len(), players: players.len() };
    refuse_if(players.len() != seats.len(), miscounted)?;
    let mut guests = Vec::new();
    for (index, (seat, player)) in seats.iter_mut().zip(players).enumerate() {
        let name = check_text(&format!("players[{index}].name"), &player.name, LONGEST_NAME)
            .map_err(|problem| problem.with_code(Code::InvalidRecord))?;
        *seat = player.id.filter(|id| known.contains(id));
        if seat.is_none() {
            guests.push((*seat.insert(new_id().into()), name.to_owned()));
        }
    }
    Ok(guests)
}

fn play(so_far: &mut Imported, action: RecordedAction) -> Result<()> {
    let state = so_far.state.clone();
    refuse_if(state.status.is_over(), Refusal::ActionAfterEnd)?;
    let seat = || match (action.seat, state.to_move.as_slice()) {
        (Some(seat), _) => state.check_seat(seat),
        (None, &[seat]) if action.r#type == ActionType::Move => Ok(seat),
        (None, _) => Err(Refusal::ActionNeedsSeat.into()),
    };
    let event = match (action.r#type, action.r#move.clone()) {
        (ActionType::Move, Some(played)) => {
            Event::Move { seat: seat()?, action: played, forced: action.forced }
        }
        (ActionType::Move, None) => return Err(Refusal::ActionNeedsMove.into()),
        (_, Some(_)) => return Err(Refusal::ActionTakesNoMove.into()),
        (ActionType::Resign, None) => Event::Resigned { seat: seat()? },
        (ActionType::Timeout, None) => Event::TimedOut { seat: seat()? },
        (ActionType::TakeBack, None) => state.taking_back(seat()?)?,
        (ActionType::EndPhase, None) => Event::PhaseEnded,
        (ActionType::Draw, None) => {
            let mut playing =
                (0..state.seats.len()).filter(|&seat| !state.seats[seat].has_resigned);
            return playing
                .try_for_each(|seat| append(so_far, action.at, Event::DrawOffered { seat }));
        }
    };
    append(so_far, action.at, event)
}

fn append(so_far: &mut Imported, at: Option<Time>, event: Event) -> Result<()> {
    let state = &so_far.state;
    let at = at.unwrap_or_default().max(state.updated_at);
    let Step { entry, after, .. } = Step::take(state, Entry::new(state.version + 1, at, event))?;
    so_far.entries.push(Entry { checkpoint: after.checkpoint_if_due(state.version), ..entry });
    so_far.state = after;
    Ok(())
}
