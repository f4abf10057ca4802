//! Records in. Every action is replayed before anything is stored, and the match that results is
//! unlisted, over, and in no feed, history or rating.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::size::MOST_PLAYERS;
use super::storage::store;
use super::{ActionType, FORMAT_VERSION, Record, RecordedAction, RecordedPlayer, invalid};
use crate::app::App;
use crate::compute::{self, Cost};
use crate::db::Promptly;
use crate::games::{Outcome, RULES_VERSION};
use crate::ids::PlayerId;
use crate::json::{Raw, to_text};
use crate::lobbies::created_before;
use crate::matches::{
    AbortReason, Entry, Event, Match, Receipt, Status, Step, Terms, Timeline, Visibility,
};
use crate::players::check_name;
use crate::problem::{Code, Problem, Result};
use crate::store::{Appended, Writes};
use crate::time::Time;

/// After this long, a replay lets other work have its turn, and stops if its caller has gone.
const SLICE: Duration = Duration::from_millis(20);

pub async fn import(
    app: &Arc<App>,
    importer: PlayerId,
    record: Record,
    receipt: Option<Receipt>,
) -> Result<Arc<Match>> {
    if let Some(created) = created_before(app, receipt).await? {
        return Ok(created.state);
    }
    check_form(&record)?;
    let ids: Vec<_> = record.players.iter().filter_map(|player| player.id).collect();
    let known: Vec<_> = app.identities.names(ids).await?.0.into_keys().collect();
    let now = app.cluster.now();
    let (mut replay, guests) =
        compute::run(Cost::Long, move || Replay::begin(record, importer, &known, now)).await?;
    while replay.actions.len() > 0 {
        replay = compute::run(Cost::Long, move || replay.play_a_slice()).await?;
    }
    let timeline = replay.end(receipt)?;

    let (ids, names): (Vec<_>, Vec<_>) = guests.into_iter().unzip();
    let query = sqlx::query(
        "INSERT INTO players (id, name, guest) SELECT unnest($1::uuid[]), unnest($2::text[]), true",
    );
    query.bind(ids).bind(names).execute(&app.db.pool).promptly().await?;

    let state = timeline.current().clone();
    match store(app, timeline, Writes::creating(&state, receipt.map(|receipt| receipt.key), None))
        .await?
    {
        Appended::Stored => Ok(state),
        Appended::Conflict => {
            let created = created_before(app, receipt).await?;
            created
                .map(|created| created.state)
                .ok_or_else(|| Problem::internal("an import conflicted"))
        }
    }
}

fn check_form(record: &Record) -> Result<()> {
    let versions = [
        ("format_version", record.format_version, FORMAT_VERSION),
        ("rules_version", record.rules_version, RULES_VERSION),
    ];
    for (key, given, latest) in versions {
        if let Some(given) = given.filter(|given| !(1..=latest).contains(given)) {
            return Err(invalid(format_args!(
                "{key}: this server reads up to {latest}, not {given}"
            )));
        }
    }
    if record.players.len() > MOST_PLAYERS {
        return Err(invalid(format_args!("players: no game has more than {MOST_PLAYERS} seats")));
    }
    Ok(())
}

/// A name in a record that belongs to nobody here.
type Guest = (PlayerId, String);

struct Replay {
    timeline: Timeline,
    /// Those still to play.
    actions: std::iter::Enumerate<std::vec::IntoIter<Raw>>,
    claimed: Option<Outcome>,
}

impl Replay {
    fn begin(
        record: Record,
        importer: PlayerId,
        known: &[PlayerId],
        now: Time,
    ) -> Result<(Self, Vec<Guest>)> {
        let mut setup =
            Terms { game: record.game, rules: record.rules, clock: None, rated: false }.setup()?;
        let guests = seat(&mut setup.seats, record.players, known)?;
        (setup.visibility, setup.creator, setup.imported) =
            (Visibility::Unlisted, Some(importer), true);
        let timeline = Timeline::begin(setup, record.created_at.unwrap_or(now), None)?;
        let actions = record.actions.into_iter().enumerate();
        Ok((Self { timeline, actions, claimed: record.result }, guests))
    }

    fn play_a_slice(mut self) -> Result<Self> {
        let started = Instant::now();
        for (index, action) in self.actions.by_ref() {
            let action = action.read(Code::InvalidRecord, "");
            let played = action.and_then(|action| play(&mut self.timeline, action));
            played.map_err(|problem| invalid(format_args!("move {}: {problem}", index + 1)))?;
            if started.elapsed() > SLICE {
                break;
            }
        }
        Ok(self)
    }

    fn end(self, receipt: Option<Receipt>) -> Result<Timeline> {
        let Self { mut timeline, claimed, .. } = self;
        let reached = &timeline.current().result;
        if claimed.is_some() && claimed != *reached {
            let (claimed, reached) = (to_text(&claimed), to_text(reached));
            return Err(invalid(format_args!(
                "result: the record says {claimed}, but its moves lead to {reached}"
            )));
        }
        if timeline.current().status != Status::Finished {
            let unfinished = Event::Aborted { reason: AbortReason::Unfinished, player: None };
            append(&mut timeline, None, unfinished)?;
        }
        timeline.sign_last(receipt);
        Ok(timeline)
    }
}

/// Players of this server keep their ids, so that a rename or an erasure reaches the copy too.
fn seat(
    seats: &mut [Option<PlayerId>],
    mut players: Vec<RecordedPlayer>,
    known: &[PlayerId],
) -> Result<Vec<Guest>> {
    if players.is_empty() {
        players.extend(
            (1..=seats.len())
                .map(|number| RecordedPlayer { id: None, name: format!("Player {number}") }),
        );
    }
    if players.len() != seats.len() {
        return Err(invalid(format_args!(
            "players: the rules have {} seats, not {}",
            seats.len(),
            players.len()
        )));
    }
    let mut guests = Vec::new();
    for (index, (seat, player)) in seats.iter_mut().zip(players).enumerate() {
        let name = check_name(&player.name)
            .map_err(|problem| invalid(format_args!("players[{index}].{problem}")))?;
        *seat = player.id.filter(|id| known.contains(id));
        if seat.is_none() {
            guests.push((*seat.insert(PlayerId::generate()), name.to_owned()));
        }
    }
    Ok(guests)
}

fn play(timeline: &mut Timeline, action: RecordedAction) -> Result<()> {
    let state = timeline.current().clone();
    if state.status.is_over() {
        return Err(invalid("the game is already over"));
    }
    let seat = || match (action.seat, state.to_move.as_slice()) {
        (Some(seat), _) => state.check_seat(seat),
        (None, &[seat]) if action.r#type == ActionType::Move => Ok(seat),
        (None, _) => Err(invalid("`seat` is needed")),
    };
    let event = match (action.r#type, action.r#move.clone()) {
        (ActionType::Move, Some(played)) => {
            Event::Move { seat: seat()?, action: played, forced: action.forced }
        }
        (ActionType::Move, None) => return Err(invalid("`move` is needed")),
        (_, Some(_)) => return Err(invalid("only a move has `move`")),
        (ActionType::Resign, None) => Event::Resigned { seat: seat()? },
        (ActionType::Timeout, None) => Event::TimedOut { seat: seat()? },
        (ActionType::Draw, None) => {
            let mut playing =
                (0..state.seats.len()).filter(|&seat| !state.seats[seat].has_resigned);
            return playing
                .try_for_each(|seat| append(timeline, action.at, Event::DrawOffered { seat }));
        }
    };
    append(timeline, action.at, event)
}

fn append(timeline: &mut Timeline, at: Option<Time>, event: Event) -> Result<()> {
    let state = timeline.current();
    let at = at.unwrap_or_default().max(state.updated_at);
    let step = Step::take(state, Entry { version: state.version + 1, at, event, receipt: None })?;
    timeline.push(step);
    Ok(())
}
