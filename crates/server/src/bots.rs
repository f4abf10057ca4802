//! Plays the built-in opponents' moves, as commands like anyone else's.
//!
//! The node that commits a bot's turn starts on it. The same commit sets the match's timer, so if
//! that node dies another takes over. If two think at once, `expected_version` lets one move.

use model::games::{GoOn, Level};
use model::matches::MoveRequest;

use crate::cluster::Cluster;
use crate::errands::Errands;
use crate::pace::Pace;
use crate::prelude::*;
use crate::rooms::Rooms;
use crate::tasks::Tasks;
use crate::{compute, search};

/// The part of the time left that a move may wait for its turn to search, and then search for.
const SHARE_OF_CLOCK: u32 = 20;
/// The same where each move has its own time, so that none need be saved.
const SHARE_OF_MOVE: u32 = 3;
/// With no clock, a bot waits this long for its turn to search before it moves without searching.
const PATIENCE: Duration = Duration::from_secs(600);
/// Bots that play only each other would otherwise fill the disk as fast as it takes their moves. This
/// is for all such matches together.
const BETWEEN_MOVES_ALONE: Duration = Duration::from_millis(10);

#[derive(new)]
pub struct Bots {
    cluster: Arc<Cluster>,
    rooms: Arc<Rooms>,
    tasks: Tasks,
    #[new(default)]
    playing: Errands<MatchId>,
    #[new(value = "Pace::new(Duration::from_secs(1))")]
    playing_alone: Pace,
}

impl Bots {
    /// Has the match's bots move, for as long as one is on turn.
    pub fn prompt(self: &Arc<Self>, id: MatchId) {
        let bots = self.clone();
        self.playing.start(id, move || {
            let bots = bots.clone();
            // After a failure, which is logged where it happens, the timer prompts again.
            async move { drop(bots.play(id).await) }
        });
    }

    async fn play(&self, id: MatchId) -> Result<()> {
        self.tasks.require_running()?;
        let state = self.rooms.read(id).await?.current().clone();
        let Some((seat, player, level)) = state.bot_on_turn() else { return Ok(()) };
        let expected_version = Some(state.version.into());
        let Some(action) = self.choose(state, seat, level).await? else { return Ok(()) };
        let request =
            MoveRequest { action, seat: Some(seat), expected_version, expected_phase: None };
        self.rooms.execute(id, Command::new(player, Action::Move(request), None)?).await.map(drop)
    }

    /// `None` if the match moved on while the bot waited to think.
    async fn choose(&self, state: Arc<Match>, seat: usize, level: Level) -> Result<Option<Raw>> {
        if !state.has_people() && state.setup.tournament.is_none() {
            self.playing_alone.spend(BETWEEN_MOVES_ALONE);
            self.playing_alone.settle().await;
        }
        let allowance = state.deadline().map(|deadline| {
            let left = Duration::from_millis((deadline - self.cluster.now()).max(0) as u64);
            let must_save = state.clock.as_ref().is_none_or(|clock| clock.carries_over());
            let share = if must_save { SHARE_OF_CLOCK } else { SHARE_OF_MOVE };
            // In a free phase, every bot on turn shares the one deadline.
            left / share / state.to_move.len() as u32
        });
        let queue = if state.has_people() { &search::BOTS } else { &search::BOTS_ALONE };
        let turn = queue.turn(allowance.unwrap_or(PATIENCE)).await;
        if self.rooms.read(state.id).await?.version() != state.version {
            return Ok(None);
        }
        let (usual, seed) = (state.game.thinking_time(), rand::random());
        let think = move |go_on: GoOn| match state.awaits_a_first_turn() {
            true => state.game.choose_quietly(seat, level, seed, go_on),
            false => state.game.choose(seat, level, seed, u64::MAX, go_on),
        };
        let chosen = match turn {
            Some(turn) => turn.search(allowance.map_or(usual, |it| it.min(usual)), think).await?,
            None => compute::run(Cost::Short, move || think(&|| false)).await,
        };
        chosen.map(Some).ok_or_else(|| Problem::internal("a bot on turn found no move"))
    }
}
