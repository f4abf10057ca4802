//! Keeps the server's own search from helping anyone in a rated or tournament game.

use std::sync::Arc;

use derive_new::new;
use model::bots;
use model::games::{Kind, Level, Likeness};
use model::ids::{MatchId, PlayerId};
use model::matches::{Action, Command, Match, Status};
use model::problem::{Refusal, Result};
use store::Database;

use crate::cluster::Cluster;

#[derive(new)]
pub struct FairPlay {
    db: Database,
    cluster: Arc<Cluster>,
}

impl FairPlay {
    pub async fn require_analysis_on(&self) -> Result<()> {
        if store::fair_play::is_analysis_on(&self.db).await? {
            Ok(())
        } else {
            Err(Refusal::AnalysisOff.into())
        }
    }

    /// Refuses if a rated or tournament game stands in one of these positions.
    pub async fn check_positions(&self, positions: &[Likeness]) -> Result<()> {
        let is_in_play =
            store::fair_play::is_any_in_play(&self.db, positions, self.cluster.now()).await?;
        if is_in_play { Err(Refusal::PositionInPlay.into()) } else { Ok(()) }
    }

    pub async fn check_player(&self, player: PlayerId) -> Result<()> {
        store::fair_play::tournament_games(&self.db, player)
            .await?
            .is_empty()
            .then_some(())
            .ok_or(Refusal::OwnGameInPlay.into())
    }

    /// For a player who starts a match with these built-in opponents, whose moves could be copied.
    pub async fn check_new_opponents(&self, player: PlayerId, levels: &[Level]) -> Result<()> {
        self.check_levels(levels).await?;
        self.check_player(player).await
    }

    /// For a match that built-in opponents are about to play, whose rules can set up any position.
    pub async fn check_start(&self, state: &Match) -> Result<()> {
        // A Graphomic game can come back to the usual start, which must stay open to everyone.
        if state.setup.game != Kind::Slimetrail {
            return Ok(());
        }
        self.check_positions(&[state.game.likeness()]).await
    }

    /// The strong levels are switched off together with analysis.
    async fn check_levels(&self, levels: &[Level]) -> Result<()> {
        if levels.iter().any(|&level| bots::is_strong(level))
            && !store::fair_play::is_analysis_on(&self.db).await?
        {
            return Err(Refusal::StrongBotsOff.into());
        }
        Ok(())
    }

    /// Refuses a command that would have a built-in opponent show its moves to the wrong player.
    pub async fn check_command(&self, state: &Match, command: &Command) -> Result<()> {
        let player = command.player;
        match &command.action {
            Action::AddBot(request) => {
                self.check_new_opponents(player, &[request.level]).await?;
                self.check_start(state).await
            }
            Action::Join(_)
                if state.status == Status::Open
                    && !state.is_seated(player)
                    && !state.bots().is_empty() =>
            {
                self.check_new_opponents(player, &state.bots()).await?;
                self.check_start(state).await
            }
            Action::Move(_) if bots::level_of(player).is_none() && !state.bots().is_empty() => {
                // Two tournament games against bots would otherwise each forbid the other.
                let is_excused = |(id, entrants): &(MatchId, Vec<PlayerId>)| {
                    let has_bot = entrants.iter().any(|&it| bots::level_of(it).is_some());
                    *id == state.id || (has_bot && state.setup.tournament.is_some())
                };
                let games = store::fair_play::tournament_games(&self.db, player).await?;
                games.iter().all(is_excused).then_some(()).ok_or(Refusal::OwnGameInPlay.into())
            }
            _ => Ok(()),
        }
    }
}

pub fn check_match(state: &Match) -> Result<()> {
    if state.status == Status::Playing && state.setup.is_contested() {
        return Err(Refusal::MatchInPlay.into());
    }
    Ok(())
}
