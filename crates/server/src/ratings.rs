//! Profiles, rating histories and leaderboards. Each first counts any results still waiting, so
//! that a player sees the match that they have just finished.

use model::games::Kind;
use model::players::unmistakable;
use model::ratings::{Leader, Profile, RatingChange, RatingView};
use store::ratings;

use crate::access::Access;
use crate::cluster::Cluster;
use crate::prelude::*;

#[derive(new)]
pub struct Ratings {
    db: Database,
    cluster: Arc<Cluster>,
    access: Arc<Access>,
}

impl Ratings {
    pub async fn profile(&self, viewer: Viewer, id: PlayerId) -> Result<Profile> {
        let company =
            self.access.company(&Vec::from_iter(viewer.player.into_iter().chain([id]))).await?;
        let identity = company.people.0.get(&id).filter(|_| company.may_look_up(viewer.player, id));
        let erased = identity.ok_or(Refusal::UnknownPlayer { id })?.name.is_none();
        let name = self.access.names(viewer, None, vec![id]).await?.player(id).name.to_string();
        let created_at = store::players::created_at(&self.db, id).await?;
        ratings::catch_up(&self.db).await?;
        let stored = ratings::of_player(&self.db, id).await?.into_iter();
        Ok(Profile {
            id,
            erased,
            name,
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
        game: Kind,
        after_rank: i64,
        limit: usize,
    ) -> Result<Vec<Leader>> {
        ratings::catch_up(&self.db).await?;
        let now = self.cluster.now();
        let leaders = ratings::leaders(&self.db, game, now, after_rank, limit).await?;
        let leaders = leaders.into_iter().zip(1..).map(|((name, stored), place)| Leader {
            rank: after_rank + place,
            player: stored.player_id,
            name: unmistakable(stored.player_id, name),
            rating: RatingView::at(stored, now),
        });
        Ok(leaders.collect())
    }
}
