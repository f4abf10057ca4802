//! Plays the built-in opponents' moves, as commands like anyone else's.
//!
//! The node that commits a bot's turn starts on it. The same commit sets the match's timer, so if
//! that node dies another takes over. If two think at once, `expected_version` lets one move.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::app::App;
use crate::compute::{self, Cost};
use crate::games::Level;
use crate::ids::{MatchId, PlayerId};
use crate::json::Raw;
use crate::matches::{Action, Command, Match, MoveRequest};
use crate::problem::{Problem, Result};
use crate::search;

/// The part of the time left that a move may wait for its turn to search, and then search for.
const SHARE_OF_CLOCK: u32 = 20;
/// With no clock, a bot waits this long for its turn to search before it moves on instinct.
const PATIENCE: Duration = Duration::from_secs(600);

/// The matches that this node is playing in, each with whether it has changed meanwhile.
#[derive(Default)]
pub struct Bots(Mutex<HashMap<MatchId, bool>>);

/// Has the match's bots move, if any is on turn.
pub fn prompt(app: &Arc<App>, state: &Match) {
    if state.bot_on_turn().is_some() && app.bots.0.lock().insert(state.id, true).is_none() {
        tokio::spawn(attend(app.clone(), state.id));
    }
}

async fn attend(app: Arc<App>, id: MatchId) {
    loop {
        app.bots.0.lock().insert(id, false);
        // After a failure, which is logged where it happens, the timer prompts again.
        let _ = play(&app, id).await;
        let mut playing = app.bots.0.lock();
        if playing.get(&id) != Some(&true) || app.shutdown.is_cancelled() {
            playing.remove(&id);
            return;
        }
    }
}

async fn play(app: &Arc<App>, id: MatchId) -> Result<()> {
    let state = app.rooms.read(app, id).await?.current().clone();
    let Some((seat, player, level)) = state.bot_on_turn() else { return Ok(()) };
    let expected_version = Some(state.version.into());
    let Some(action) = choose(app, state, seat, level).await? else { return Ok(()) };
    let request = MoveRequest { action, seat: Some(seat), expected_version, expected_phase: None };
    app.rooms.execute(app, id, Command::new(player, Action::Move(request), None)?).await.map(drop)
}

/// `None` if the match moved on while the bot waited to think.
async fn choose(
    app: &Arc<App>,
    state: Arc<Match>,
    seat: usize,
    level: Level,
) -> Result<Option<Raw>> {
    let allowance = state.deadline().map(|deadline| {
        let left = Duration::from_millis((deadline - app.cluster.now()).max(0) as u64);
        // In a free phase, every bot on turn shares the one deadline.
        left / SHARE_OF_CLOCK / state.to_move.len() as u32
    });
    let is_person = |player: Option<PlayerId>| player.and_then(Level::of).is_none();
    let has_company = state.seats.iter().any(|seat| is_person(seat.player) && !seat.has_resigned);
    let queue = if has_company { &search::BOTS } else { &search::BOTS_ALONE };
    let turn = queue.turn(allowance.unwrap_or(PATIENCE)).await;
    if app.rooms.read(app, state.id).await?.version() != state.version {
        return Ok(None);
    }
    let (usual, seed) = (state.game.thinking_time(), rand::random());
    let think = move |go_on: search::GoOn| state.game.choose(seat, level, seed, go_on);
    let chosen = match turn {
        Some(turn) => turn.search(allowance.map_or(usual, |it| it.min(usual)), think).await?,
        None => compute::run(Cost::Short, move || think(&|| false)).await,
    };
    chosen.map(Some).ok_or_else(|| Problem::internal("a bot on turn found no move"))
}
