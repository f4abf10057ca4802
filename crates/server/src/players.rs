//! Signing up, in and out, tokens and renaming. A change returns once every node has heard of it.

use model::players::{
    Account, CodeKind, Device, Pass, Secret, SignOutKey, SignOutOutlook, Token, TokenHash,
    TokenInfo,
};
use store::players;
use store::players::tokens::NewToken;
use store::players::{codes, rosters, tokens};
use tokio::sync::Semaphore;

use crate::cluster::Cluster;
use crate::news::Hint;
use crate::prelude::*;

/// Those without a token have no share of the node, so a crowd of them could take every connection.
const MOST_ARRIVING: usize = 3;

/// What issuing lasting codes does about those that players already have.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    /// Those players get nothing.
    Keep,
    Replace,
    ReplaceAndSignOut,
}

#[derive(new)]
pub struct Players {
    db: Database,
    cluster: Arc<Cluster>,
    #[new(value = "Semaphore::new(MOST_ARRIVING)")]
    arrivals: Semaphore,
}

impl Players {
    /// Stores a sign-up or a sign-in in its turn.
    async fn arrive<T>(&self, store: impl Future<Output = Result<T>>) -> Result<T> {
        let _turn = self.arrivals.acquire().await.map_err(Problem::internal)?;
        self.cluster.require_database()?;
        store.await
    }

    pub async fn sign_up(&self, name: &str, device: Device) -> Result<(PlayerId, Token)> {
        let (player, token) = (new_id(), Token::generate());
        self.arrive(players::create(&self.db, player, name, Some(stored(&token, device)))).await?;
        Ok((player, token))
    }

    /// Returns the player's name too.
    pub async fn sign_in(
        &self,
        secret: &Secret,
        device: Device,
    ) -> Result<(PlayerId, String, Token)> {
        let (token, now) = (Token::generate(), self.cluster.now());
        let signed_in =
            self.arrive(codes::sign_in(&self.db, secret, stored(&token, device), now)).await?;
        if let Some(revocation) = signed_in.revocation {
            self.cluster.await_all_nodes(revocation).await;
        }
        Ok((signed_in.player, signed_in.name, token))
    }

    pub async fn sign_out_outlook(&self, token: TokenHash) -> Result<SignOutOutlook> {
        tokens::sign_out_outlook(&self.db, token).await
    }

    /// Signing out twice changes nothing.
    pub async fn sign_out(&self, player: PlayerId, token: TokenHash) -> Result<()> {
        match tokens::sign_out(&self.db, player, token).await {
            Err(problem) if problem.code == Code::InvalidToken => {}
            signed_out => self.cluster.await_all_nodes(signed_out?).await,
        }
        Ok(())
    }

    pub async fn sign_out_with_key(&self, key: SignOutKey) -> Result<()> {
        match tokens::with_sign_out_key(&self.db, key).await? {
            Some((player, token)) => self.sign_out(player, token).await,
            None => Ok(()),
        }
    }

    pub async fn tokens(&self, player: PlayerId, current: TokenHash) -> Result<Vec<TokenInfo>> {
        tokens::list(&self.db, player, current).await
    }

    pub async fn add_token(&self, player: PlayerId) -> Result<(TokenId, Token)> {
        let token = Token::generate();
        let new @ NewToken { id, .. } = stored(&token, Device::default());
        tokens::add(&self.db, player, new).await?;
        Ok((id, token))
    }

    pub async fn revoke_token(&self, player: PlayerId, id: TokenId) -> Result<()> {
        self.cluster.await_all_nodes(tokens::revoke(&self.db, player, id).await?).await;
        Ok(())
    }

    /// It replaces the player's last of that kind. Returns when it expires too, if it does.
    pub async fn issue_pass(
        &self,
        player: PlayerId,
        kind: CodeKind,
    ) -> Result<(Pass, Option<Time>)> {
        let (pass, expires_at) =
            (Pass::generate(player), kind.life().map(|life| self.cluster.now() + life));
        codes::save(&self.db, std::slice::from_ref(&pass), kind, expires_at, true).await?;
        Ok((pass, expires_at))
    }

    pub async fn issue_slips(&self, players: &[PlayerId], existing: Existing) -> Result<Vec<Pass>> {
        let mut passes: Vec<_> = players.iter().copied().map(Pass::generate).collect();
        let saved =
            codes::save(&self.db, &passes, CodeKind::Slip, None, existing != Existing::Keep)
                .await?;
        let saved: HashSet<_> = saved.into_iter().collect();
        passes.retain(|pass| saved.contains(&pass.player));
        if existing == Existing::ReplaceAndSignOut {
            self.cluster.await_all_nodes(tokens::revoke_all(&self.db, players).await?).await;
        }
        Ok(passes)
    }

    pub async fn rename_self(&self, player: PlayerId, name: &str) -> Result<()> {
        self.cluster.await_all_nodes(players::rename_self(&self.db, player, name).await?).await;
        self.cluster.announce(Hint::Lobbies);
        Ok(())
    }

    pub async fn rename(&self, player: PlayerId, name: &str) -> Result<()> {
        self.cluster.await_all_nodes(players::rename(&self.db, player, name).await?).await;
        self.cluster.announce(Hint::Lobbies);
        Ok(())
    }

    pub async fn account(&self, player: PlayerId) -> Result<Account> {
        players::account(&self.db, player).await
    }

    pub async fn set_challenges(&self, player: PlayerId, are_on: bool) -> Result<()> {
        self.cluster
            .await_all_nodes(players::set_challenges(&self.db, player, are_on).await?)
            .await;
        Ok(())
    }

    pub async fn set_hidden(
        &self,
        event: TournamentId,
        player: PlayerId,
        is_hidden: bool,
    ) -> Result<()> {
        self.cluster
            .await_all_nodes(rosters::set_hidden(&self.db, event, player, is_hidden).await?)
            .await;
        Ok(())
    }

    /// Erases those of the players who came from this event's roster and never signed in.
    pub async fn erase_unused(&self, event: TournamentId, entrants: &[PlayerId]) -> Result<()> {
        self.cluster.await_all_nodes(rosters::erase_unused(&self.db, event, entrants).await?).await;
        Ok(())
    }
}

fn stored(token: &Token, device: Device) -> NewToken {
    NewToken { id: new_id(), hash: token.hash(), device }
}
