//! Keeps the server's own search from helping anyone in a rated or tournament game.

use model::bots;
use model::games::{Kind, Level, Likeness};
use model::matches::Status;
use store::fair_play::{is_analysis_on, is_any_in_play, tournament_games};

use crate::cluster::Cluster;
use crate::prelude::*;

#[derive(new)]
pub struct FairPlay {
    db: Database,
    cluster: Arc<Cluster>,
}

impl FairPlay {
    pub async fn require_analysis_on(&self) -> Result<()> {
        refuse_if(!is_analysis_on(&self.db).await?, Refusal::AnalysisOff)
    }

    /// Refuses if a rated or tournament game stands in one of these positions.
    pub async fn check_positions(&self, positions: &[Likeness]) -> Result<()> {
        let is_in_play = is_any_in_play(&self.db, positions, self.cluster.now()).await?;
        refuse_if(is_in_play, Refusal::PositionInPlay)
    }

    pub async fn check_player(&self, player: PlayerId) -> Result<()> {
        refuse_if(!tournament_games(&self.db, player).await?.is_empty(), Refusal::OwnGameInPlay)
    }

    pub async fn check_viewer(&self, viewer: Viewer) -> Result<()> {
        match viewer.player {
            Some(player) => self.check_player(player).await,
            None => Ok(()),
        }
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
        let is_strong = levels.iter().any(|&level| bots::is_strong(level));
        refuse_if(is_strong && !is_analysis_on(&self.db).await?, Refusal::StrongBotsOff)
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
                let games = tournament_games(&self.db, player).await?;
                refuse_if(!games.iter().all(is_excused), Refusal::OwnGameInPlay)
            }
            _ => Ok(()),
        }
    }
}

pub fn check_match(state: &Match) -> Result<()> {
    refuse_if(state.status == Status::Playing && state.setup.is_contested(), Refusal::MatchInPlay)
}
