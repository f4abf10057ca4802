//! Analysis of any position, and reviews of finished matches, within the rules of fair play.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use derive_new::new;
use model::analysis::{Finding, Position};
use model::games::GoOn;
use model::ids::MatchId;
use model::json::Raw;
use model::matches::Status;
use model::problem::{Problem, Refusal, Result};
use model::viewer::Viewer;
use tokio::sync::Semaphore;

use crate::fair_play::FairPlay;
use crate::limits::Limits;
use crate::matches::Matches;
use crate::search::Turn;
use crate::{fair_play, history, search};

const ANALYSIS_TIME: Duration = Duration::from_secs(2);
const REVIEW_TIME: Duration = Duration::from_secs(8);
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// Each waiting request holds its body.
static WAITING: Semaphore = Semaphore::const_new(200);

#[derive(Clone, Copy)]
pub struct Asker {
    pub address: IpAddr,
    pub viewer: Viewer,
}

#[derive(new)]
pub struct Analysis {
    limits: Arc<Limits>,
    fair_play: Arc<FairPlay>,
    matches: Arc<Matches>,
}

impl Analysis {
    pub async fn of_position(&self, asker: Asker, position: Position) -> Result<Raw> {
        position.check_form()?;
        self.find(asker, ANALYSIS_TIME, move |go_on| position.analyse(go_on)).await
    }

    /// At its latest version, unless another is given.
    pub async fn of_match(&self, asker: Asker, id: MatchId, version: Option<u32>) -> Result<Raw> {
        let timeline = self.matches.view(asker.viewer, id).await?;
        let state =
            history::version(timeline.clone(), version.unwrap_or(timeline.version())).await?;
        fair_play::check_match(timeline.current())?;
        self.find(asker, ANALYSIS_TIME, move |go_on| Finding::of_match(&timeline, &state, go_on))
            .await
    }

    pub async fn review(&self, asker: Asker, id: MatchId) -> Result<Raw> {
        let timeline = self.matches.view(asker.viewer, id).await?;
        if timeline.current().status != Status::Finished {
            return Err(Refusal::ReviewNotFinished.into());
        }
        self.find(asker, REVIEW_TIME, move |go_on| Finding::review(&timeline, go_on)).await
    }

    async fn find(
        &self,
        asker: Asker,
        time: Duration,
        search: impl FnOnce(GoOn) -> Result<Finding> + Send + 'static,
    ) -> Result<Raw> {
        self.fair_play.require_analysis_on().await?;
        self.limits.charge_analysis(asker.address)?;
        if let Some(player) = asker.viewer.player() {
            self.fair_play.check_player(player).await?;
        }
        let Finding { answer, positions } = turn().await?.search(time, search).await??;
        // Asked last, since a game may have come to the position during the search.
        self.fair_play.check_positions(&positions).await?;
        Ok(answer)
    }
}

async fn turn() -> Result<Turn> {
    let busy = || Problem::from(Refusal::AnalysisBusy);
    let _place = WAITING.try_acquire().map_err(|_| busy())?;
    search::ANALYSIS.turn(LONGEST_WAIT).await.ok_or_else(busy)
}
