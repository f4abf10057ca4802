//! Playing again. The first player to ask creates a challenge, and the others accept by asking.

use model::matches::JoinRequest;

use super::{Lobbies, MOST_ATTEMPTS};
use crate::prelude::*;

pub struct Rematch {
    pub state: Arc<Match>,
    /// Whether this request created it.
    pub is_new: bool,
}

impl Lobbies {
    pub async fn rematch(
        &self,
        player: PlayerId,
        original: MatchId,
        key: Option<&str>,
    ) -> Result<Rematch> {
        let path = format!("{original}/rematch");
        let receipt = key.map(|key| Receipt::new(player, &path, key, &())).transpose()?;
        let _turn = self.creator_turn(player).await;
        if let Some(created) = self.rooms.created_before(player, receipt).await? {
            return Ok(Rematch { state: created.state, is_new: true });
        }
        let accept = Command::new(player, Action::Join(JoinRequest::default()), key)?;
        if let Some(state) = self.accepted_before(original, accept.receipt).await? {
            return Ok(Rematch { state, is_new: false });
        }
        let played = self.rooms.read(original).await?.current().clone();
        self.access.check_match(player.into(), &played).await?;
        let (setup, bots) = (played.rematch(player, self.cluster.now())?, played.bots());
        if !bots.is_empty() {
            self.limits.charge(Quota::BotRequests, player)?;
            self.fair_play.check_new_opponents(player, &bots).await?;
        }
        let are_friends = !played.setup.is_listed()
            && store::matches::began_with_code(&self.db, original).await?;
        let setup = self.admit(setup, are_friends).await?;
        for _ in 0..MOST_ATTEMPTS {
            if let Some(id) = store::matches::rematch_of(&self.db, original).await? {
                let joined = match self.rooms.execute(id, accept.clone()).await {
                    // The offer was withdrawn meanwhile, so this request makes a new one.
                    Err(problem) if problem.code == Code::MatchOver => continue,
                    joined => joined?,
                };
                return Ok(Rematch { state: joined, is_new: false });
            }
            if let Some(created) = self.open(player, setup.clone(), receipt).await? {
                return Ok(Rematch { state: created.state, is_new: true });
            }
        }
        Err(Refusal::RematchBusy.into())
    }

    /// The first answer to an acceptance, if this is a retry. That rematch may have been aborted since.
    async fn accepted_before(
        &self,
        original: MatchId,
        receipt: Option<Receipt>,
    ) -> Result<Option<Arc<Match>>> {
        let Some(receipt) = receipt else { return Ok(None) };
        let found = store::matches::accepted_rematch(&self.db, original, receipt).await?;
        let Some((id, version)) = found else { return Ok(None) };
        self.rooms.read_version(id, version).await.map(Some)
    }
}
