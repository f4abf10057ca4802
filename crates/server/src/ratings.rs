//! Profiles, rating histories and leaderboards. Each first counts any results still waiting, so
//! that a player sees the match that they have just finished.

use std::sync::Arc;

use derive_new::new;
use model::games::Kind;
use model::ids::PlayerId;
use model::players::ERASED_NAME;
use model::problem::{Refusal, Result};
use model::ratings::{Leader, Profile, RatingChange, RatingView};
use model::viewer::{Subject, Viewer};
use store::{Database, ratings};

use crate::cluster::Cluster;

#[derive(new)]
pub struct Ratings {
    db: Database,
    cluster: Arc<Cluster>,
}

impl Ratings {
    pub async fn profile(&self, viewer: Viewer, id: PlayerId) -> Result<Profile> {
        viewer.check(Subject::Player(id))?;
        let found = store::players::name_and_creation(&self.db, id).await?;
        let (name, created_at) = found.ok_or(Refusal::UnknownPlayer { id })?;
        ratings::catch_up(&self.db).await?;
        let stored = ratings::of_player(&self.db, id).await?.into_iter();
        Ok(Profile {
            id,
            erased: name.is_none(),
            name: name.unwrap_or_else(|| ERASED_NAME.into()),
            created_at,
            ratings: stored.map(|rating| RatingView::at(rating, self.cluster.now())).collect(),
        })
    }

    /// Newest first.
    pub async fn history(
        &self,
        viewer: Viewer,
        (player, game): (PlayerId, Kind),
        before: Option<i64>,
        limit: usize,
    ) -> Result<Vec<RatingChange>> {
        self.profile(viewer, player).await?;
        ratings::history(&self.db, viewer, (player, game), before, limit).await
    }

    pub async fn leaderboard(
        &self,
        viewer: Viewer,
        game: Kind,
        after_rank: i64,
        limit: usize,
    ) -> Result<Vec<Leader>> {
        viewer.check(Subject::Leaderboard)?;
        ratings::catch_up(&self.db).await?;
        let now = self.cluster.now();
        let leaders = ratings::leaders(&self.db, game, now, after_rank, limit).await?;
        let leaders = leaders.into_iter().zip(1..).map(|((name, stored), place)| Leader {
            rank: after_rank + place,
            player: stored.player_id,
            name,
            rating: RatingView::at(stored, now),
        });
        Ok(leaders.collect())
    }
}
