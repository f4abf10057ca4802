//! Analysis of any position, and reviews of finished matches.

pub mod switch;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use tokio::sync::Semaphore;
use utoipa::ToSchema;

use crate::app::App;
use crate::games::{Game, Kind, schemas};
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
    fn reach(self, go_on: GoOn) -> Result<Box<dyn Game>> {
        let rules = self.game.chosen_rules(self.rules, self.preset.as_deref())?;
        let mut game = self.game.start(rules.as_ref())?;
        for (index, action) in self.moves.iter().enumerate() {
            if !go_on() {
                return Err(Code::TooLarge.because("moves: there is no time to replay so many"));
            }
            let given = self.seats.as_ref().map(|seats| seats[index]);
            let seat = given.or(game.to_move().first().copied()).unwrap_or(0);
            game.play(seat, action).map_err(|problem| {
                Code::IllegalMove.because(format_args!("move {}: {problem}", index + 1))
            })?;
        }
        Ok(game)
    }
}

pub async fn of_position(app: &App, address: IpAddr, position: Position) -> Result<Raw> {
    if position.moves.len() > MOST_MOVES {
        return Err(Code::TooLarge.because(format_args!("moves: at most {MOST_MOVES} are read")));
    }
    if position.seats.as_ref().is_some_and(|seats| seats.len() != position.moves.len()) {
        return Err(Code::InvalidRequest.because("seats: give one for each move"));
    }
    let analyse = move |go_on: GoOn| Ok(position.reach(go_on)?.analyse(go_on));
    turn(app, address).await?.search(ANALYSIS_TIME, analyse).await?
}

pub async fn of_match(app: &App, address: IpAddr, state: Arc<Match>) -> Result<Raw> {
    turn(app, address).await?.search(ANALYSIS_TIME, move |go_on| state.game.analyse(go_on)).await
}

pub async fn review(app: &App, address: IpAddr, timeline: Arc<Timeline>) -> Result<Raw> {
    let state = timeline.current();
    if state.status != Status::Finished {
        return Err(Code::MatchNotFinished.because("only a finished match can be reviewed"));
    }
    let review = move |go_on: GoOn| {
        let moves = timeline.entries().iter().filter_map(|entry| match &entry.event {
            Event::Move { action, .. } => Some(action.clone()),
            _ => None,
        });
        timeline.at(1)?.game.review(&moves.collect::<Vec<_>>(), go_on)
    };
    turn(app, address).await?.search(REVIEW_TIME, review).await?
}

async fn turn(app: &App, address: IpAddr) -> Result<Turn> {
    switch::require_on(app).await?;
    app.limits.charge_analysis(address)?;
    let busy = || Code::Unavailable.because("too many analyses are waiting; try again");
    let _place = WAITING.try_acquire().map_err(|_| busy())?;
    search::ANALYSIS.turn(LONGEST_WAIT).await.ok_or_else(busy)
}
