//! Keeps the server's own search from helping anyone in a rated or tournament game.

use super::switch;
use crate::app::App;
use crate::db::Promptly;
use crate::games::{Kind, Level, Likeness};
use crate::ids::{MatchId, PlayerId};
use crate::matches::{Action, Command, Match, Status};
use crate::problem::{Code, Problem, Result};

pub(super) fn check_match(state: &Match) -> Result<()> {
    if state.status == Status::Playing && state.setup.is_contested() {
        let cause = "a rated or tournament game cannot be analysed until it is over";
        return Err(Code::AnalysisInPlay.because(cause));
    }
    Ok(())
}

/// Refuses if a rated or tournament game stands in one of these positions.
pub(super) async fn check_positions(app: &App, positions: Vec<Likeness>) -> Result<()> {
    let sql = "SELECT EXISTS (SELECT FROM games_in_play
                              WHERE likeness = ANY($1) AND coalesce(lapses_at > $2, true))";
    let query = sqlx::query_scalar(sql).bind(positions).bind(app.cluster.now());
    if query.fetch_one(&app.db.pool).promptly().await? {
        let cause = "a rated or tournament game stands in this position; try again later";
        return Err(Code::AnalysisInPlay.because(cause));
    }
    Ok(())
}

/// The player's tournament games in play, each with whether a built-in opponent is in it.
async fn tournament_games(app: &App, player: PlayerId) -> Result<Vec<(MatchId, bool)>> {
    let sql = "SELECT match_id, entrants FROM participants JOIN games_in_play USING (match_id)
               WHERE player_id = $1 AND status = 'playing' AND $1 = ANY(entrants)";
    let games: Vec<(MatchId, Vec<PlayerId>)> =
        sqlx::query_as(sql).bind(player).fetch_all(&app.db.pool).promptly().await?;
    let has_bot = |entrants: &[PlayerId]| entrants.iter().any(|&it| Level::of(it).is_some());
    Ok(games.into_iter().map(|(id, entrants)| (id, has_bot(&entrants))).collect())
}

fn busy_playing() -> Problem {
    Code::AnalysisInPlay
        .because("you have a tournament game in play; analysis and bots must wait until it is over")
}

pub(super) async fn check_player(app: &App, player: PlayerId) -> Result<()> {
    tournament_games(app, player).await?.is_empty().then_some(()).ok_or_else(busy_playing)
}

/// For a player who starts a match with these built-in opponents, whose moves could be copied.
pub async fn check_new_opponents(app: &App, player: PlayerId, bots: &[Level]) -> Result<()> {
    check_levels(app, bots).await?;
    check_player(app, player).await
}

/// For a match that built-in opponents are about to play, whose rules can set up any position.
pub async fn check_start(app: &App, state: &Match) -> Result<()> {
    // A Graphomic game can come back to the usual start, which must stay open to everyone.
    if state.setup.game != Kind::Slimetrail {
        return Ok(());
    }
    check_positions(app, vec![state.game.likeness()]).await
}

/// The strong levels are switched off together with analysis.
async fn check_levels(app: &App, bots: &[Level]) -> Result<()> {
    if bots.iter().any(|level| level.is_strong()) && !switch::is_on(app).await? {
        let cause = "the server's operator has switched off analysis, and the bots `hard` and `best` with it";
        return Err(Code::AnalysisOff.because(cause));
    }
    Ok(())
}

/// Refuses a command that would have a built-in opponent show its moves to the wrong player.
pub async fn check_command(app: &App, state: &Match, command: &Command) -> Result<()> {
    let player = command.player;
    match &command.action {
        Action::AddBot(request) => {
            check_new_opponents(app, player, &[request.level]).await?;
            check_start(app, state).await
        }
        Action::Join(_)
            if state.status == Status::Open
                && !state.is_seated(player)
                && !state.bots().is_empty() =>
        {
            check_new_opponents(app, player, &state.bots()).await?;
            check_start(app, state).await
        }
        Action::Move(_) if Level::of(player).is_none() && !state.bots().is_empty() => {
            // Two tournament games against bots would otherwise each forbid the other.
            let is_excused = |&(id, has_bot): &(MatchId, bool)| {
                id == state.id || (has_bot && state.setup.tournament.is_some())
            };
            let games = tournament_games(app, player).await?;
            games.iter().all(is_excused).then_some(()).ok_or_else(busy_playing)
        }
        _ => Ok(()),
    }
}
