//! Analysis of any position, and reviews of finished matches.

pub mod fair_play;
pub mod switch;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use tokio::sync::Semaphore;
use utoipa::ToSchema;

use crate::app::App;
use crate::games::{Game, Kind, Likeness, schemas};
use crate::ids::PlayerId;
use crate::json::Raw;
use crate::matches::{Event, Match, Status, Timeline};
use crate::problem::{Code, Result};
use crate::search::{self, GoOn, Turn};

const MOST_MOVES: usize = 2_000;
const ANALYSIS_TIME: Duration = Duration::from_secs(2);
const REVIEW_TIME: Duration = Duration::from_secs(8);
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// Each waiting request holds its body.
static WAITING: Semaphore = Semaphore::const_new(200);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"game": "slimetrail", "moves": [{"to": "d4"}]})))]
pub struct Position {
    game: Kind,
    /// The game's defaults if left out.
    #[schema(value_type = Option<schemas::Rules>)]
    rules: Option<Raw>,
    /// A preset's name from `GET /games`, in place of `rules`.
    preset: Option<String>,
    /// Played from the start.
    #[serde(default)]
    #[schema(value_type = Vec<schemas::Move>, max_items = 2_000)]
    moves: Vec<Raw>,
    /// Who played each move. By default it is the lowest seat on turn.
    seats: Option<Vec<usize>>,
}

impl Position {
    /// The game after the moves, and what it looked like before the last.
    fn reach(self, go_on: GoOn) -> Result<(Box<dyn Game>, Option<Likeness>)> {
        let rules = self.game.chosen_rules(self.rules, self.preset.as_deref())?;
        let (mut game, mut before) = (self.game.start(rules.as_ref())?, None);
        for (index, action) in self.moves.iter().enumerate() {
            if !go_on() {
                return Err(Code::TooLarge.because("moves: there is no time to replay so many"));
            }
            before = (index + 1 == self.moves.len()).then(|| game.likeness());
            let given = self.seats.as_ref().map(|seats| seats[index]);
            let seat = given.or(game.to_move().first().copied()).unwrap_or(0);
            game.play(seat, action).map_err(|problem| {
                Code::IllegalMove.because(format_args!("move {}: {problem}", index + 1))
            })?;
        }
        Ok((game, before))
    }
}

#[derive(Clone, Copy)]
pub struct Asker {
    pub address: IpAddr,
    pub player: Option<PlayerId>,
}

/// An answer, with the positions that it would help someone to play.
struct Finding {
    answer: Raw,
    positions: Vec<Likeness>,
}

impl Finding {
    /// It also judges the move that led here, so a player could try each of theirs in turn.
    fn of(game: &dyn Game, before: Option<Likeness>, go_on: GoOn) -> Self {
        let positions = before.into_iter().chain([game.likeness()]).collect();
        Self { answer: game.analyse(go_on), positions }
    }
}

pub async fn of_position(app: &App, asker: Asker, position: Position) -> Result<Raw> {
    if position.moves.len() > MOST_MOVES {
        return Err(Code::TooLarge.because(format_args!("moves: at most {MOST_MOVES} are read")));
    }
    if position.seats.as_ref().is_some_and(|seats| seats.len() != position.moves.len()) {
        return Err(Code::InvalidRequest.because("seats: give one for each move"));
    }
    find(app, asker, ANALYSIS_TIME, move |go_on| {
        let (game, before) = position.reach(go_on)?;
        Ok(Finding::of(&*game, before, go_on))
    })
    .await
}

/// `state` is one of the timeline's versions.
pub async fn of_match(
    app: &App,
    asker: Asker,
    timeline: Arc<Timeline>,
    state: Arc<Match>,
) -> Result<Raw> {
    fair_play::check_match(timeline.current())?;
    find(app, asker, ANALYSIS_TIME, move |go_on| {
        let mut so_far = timeline.entries().iter().take(state.version as usize);
        let last_move = so_far.rfind(|entry| matches!(entry.event, Event::Move { .. }));
        let before = last_move.map(|entry| timeline.at(entry.version - 1)).transpose()?;
        Ok(Finding::of(&*state.game, before.map(|state| state.game.likeness()), go_on))
    })
    .await
}

pub async fn review(app: &App, asker: Asker, timeline: Arc<Timeline>) -> Result<Raw> {
    if timeline.current().status != Status::Finished {
        return Err(Code::MatchNotFinished.because("only a finished match can be reviewed"));
    }
    find(app, asker, REVIEW_TIME, move |go_on| {
        let moves = timeline.entries().iter().filter_map(|entry| match &entry.event {
            Event::Move { action, .. } => Some(action.clone()),
            _ => None,
        });
        let answer = timeline.at(1)?.game.review(&moves.collect::<Vec<_>>(), go_on)?;
        let positions = timeline.steps_after(0).map(|step| Ok(step?.1.after.game.likeness()));
        Ok(Finding { answer, positions: positions.collect::<Result<_>>()? })
    })
    .await
}

async fn find(
    app: &App,
    asker: Asker,
    time: Duration,
    search: impl FnOnce(GoOn) -> Result<Finding> + Send + 'static,
) -> Result<Raw> {
    if !switch::is_on(app).await? {
        return Err(Code::AnalysisOff.because("the server's operator has switched analysis off"));
    }
    app.limits.charge_analysis(asker.address)?;
    if let Some(player) = asker.player {
        fair_play::check_player(app, player).await?;
    }
    let Finding { answer, positions } = turn().await?.search(time, search).await??;
    // Asked last, since a game may have come to the position during the search.
    fair_play::check_positions(app, positions).await?;
    Ok(answer)
}

async fn turn() -> Result<Turn> {
    let busy = || Code::Unavailable.because("too many analyses are waiting; try again");
    let _place = WAITING.try_acquire().map_err(|_| busy())?;
    search::ANALYSIS.turn(LONGEST_WAIT).await.ok_or_else(busy)
}
