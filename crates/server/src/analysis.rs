//! Analysis of any position, hints, and reviews of finished matches, within the rules of fair play.

use std::net::IpAddr;

use model::analysis::{Finding, Hint, HintRequest, Position, Review};
use model::games::GoOn;
use model::matches::Status;

use crate::fair_play::FairPlay;
use crate::history::History;
use crate::keyed_locks::KeyedLocks;
use crate::limits::Limits;
use crate::matches::Matches;
use crate::payer::Payer;
use crate::prelude::*;
use crate::search::Turn;
use crate::shares::Share;
use crate::{fair_play, search};

const ANALYSIS_TIME: Duration = Duration::from_secs(2);
/// What a hint spends of that on looking for a proof. The rest is for a guess.
const PROOF_TIME: Duration = Duration::from_secs(1);
const REVIEW_TIME: Duration = Duration::from_secs(8);
const LONGEST_WAIT: Duration = Duration::from_secs(10);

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
    history: Arc<History>,
    /// An address has one search waiting at a time, so that it cannot fill the queue.
    #[new(default)]
    addresses: KeyedLocks,
}

impl Analysis {
    pub async fn of_position(&self, asker: Asker, position: Position) -> Result<Raw> {
        position.check_form()?;
        self.find(asker, ANALYSIS_TIME, move |go_on| position.analyse(go_on)).await
    }

    /// At its latest version, unless another is given.
    pub async fn of_match(&self, asker: Asker, id: MatchId, version: Option<u32>) -> Result<Raw> {
        let timeline = self.matches.view(asker.viewer, id).await?;
        let version = version.unwrap_or(timeline.version());
        let read = async {
            let state = self.history.version(&timeline, version).await?;
            Ok::<_, Problem>((self.history.before_last_move(&timeline, &state).await?, state))
        };
        let (before, state) = self.share_of(asker).read(read).await??;
        fair_play::check_match(timeline.current())?;
        let search =
            move |go_on: GoOn| Ok(Finding::of_game(before.as_deref(), &*state.game, go_on));
        self.find(asker, ANALYSIS_TIME, search).await
    }

    pub async fn hint(&self, address: IpAddr, player: PlayerId, id: MatchId) -> Result<Hint> {
        let asker = Asker { address, viewer: player.into() };
        let state = self.matches.view(asker.viewer, id).await?.current().clone();
        let (request, seed) = (HintRequest::new(state, player)?, rand::random());
        let search = move |go_on: GoOn| {
            let until = Instant::now() + PROOF_TIME;
            request.answer(seed, &|| Instant::now() < until && go_on(), go_on)
        };
        self.find(asker, ANALYSIS_TIME, search).await
    }

    pub async fn review(&self, asker: Asker, id: MatchId) -> Result<Review> {
        let timeline = self.matches.view(asker.viewer, id).await?;
        refuse_if(timeline.current().status != Status::Finished, Refusal::ReviewNotFinished)?;
        refuse_if(!timeline.current().game.has_reviews(), Refusal::NoReview)?;
        let log =
            self.share_of(asker).read(self.history.stretch(&timeline, 0, usize::MAX)).await??;
        self.find(asker, REVIEW_TIME, move |go_on| Review::of(timeline.current(), &log, go_on))
            .await
    }

    fn share_of(&self, asker: Asker) -> Share {
        self.limits.shares.of(Payer::of(asker.viewer.player, asker.address))
    }

    async fn find<Answer: Send + 'static>(
        &self,
        asker: Asker,
        time: Duration,
        search: impl FnOnce(GoOn) -> Result<Finding<Answer>> + Send + 'static,
    ) -> Result<Answer> {
        self.fair_play.require_analysis_on().await?;
        self.limits.charge(Quota::Analyses, asker.address)?;
        self.fair_play.check_viewer(asker.viewer).await?;
        let Finding { answer, positions } = self.turn(asker).await?.search(time, search).await??;
        // Asked last, since a game may have come to the position during the search.
        self.fair_play.check_positions(&positions).await?;
        Ok(answer)
    }

    async fn turn(&self, asker: Asker) -> Result<Turn> {
        let turn = tokio::time::timeout(LONGEST_WAIT, async {
            let _first_of_address = self.addresses.lock(Payer::from(asker.address)).await;
            search::ANALYSIS.turn(LONGEST_WAIT).await
        });
        turn.await.ok().flatten().ok_or_else(|| Refusal::AnalysisBusy.into())
    }
}
