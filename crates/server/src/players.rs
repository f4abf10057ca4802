//! Signing up, in and out, tokens and renaming. A change returns once every node has heard of it.

use model::players::{Pass, Secret, SignOutKey, SignOutOutlook, Token, TokenHash, TokenInfo};
use store::players;
use store::players::{codes, tokens};

use crate::cluster::Cluster;
use crate::news::Hint;
use crate::prelude::*;

const OWN_CODE_LIFE: i64 = 15 * MINUTE;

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
}

impl Players {
    pub async fn sign_up(&self, name: &str) -> Result<(PlayerId, Token)> {
        let (player, token) = (new_id(), Token::generate());
        players::create(&self.db, player, name, (new_id(), token.hash())).await?;
        Ok((player, token))
    }

    /// Returns the player's name too.
    pub async fn sign_in(&self, secret: &Secret) -> Result<(PlayerId, String, Token)> {
        let (token, now) = (Token::generate(), self.cluster.now());
        let signed_in = codes::sign_in(&self.db, secret, (new_id(), token.hash()), now).await?;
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
        let (id, token) = (new_id(), Token::generate());
        tokens::add(&self.db, player, (id, token.hash())).await?;
        Ok((id, token))
    }

    pub async fn revoke_token(&self, player: PlayerId, id: TokenId) -> Result<()> {
        self.cluster.await_all_nodes(tokens::revoke(&self.db, player, id).await?).await;
        Ok(())
    }

    /// A short-lived pass with which a player signs in on one other device.
    pub async fn issue_own_pass(&self, player: PlayerId) -> Result<(Pass, Time)> {
        let (pass, expires_at) = (Pass::generate(player), self.cluster.now() + OWN_CODE_LIFE);
        codes::save(&self.db, std::slice::from_ref(&pass), Some(expires_at), true).await?;
        Ok((pass, expires_at))
    }

    /// Passes whose codes last until they are replaced.
    pub async fn issue_lasting_passes(
        &self,
        players: &[PlayerId],
        existing: Existing,
    ) -> Result<Vec<Pass>> {
        let mut passes: Vec<_> = players.iter().copied().map(Pass::generate).collect();
        let saved = codes::save(&self.db, &passes, None, existing != Existing::Keep).await?;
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

    pub async fn rename_entrant(&self, player: PlayerId, name: &str) -> Result<()> {
        self.cluster.await_all_nodes(players::rename_entrant(&self.db, player, name).await?).await;
        self.cluster.announce(Hint::Lobbies);
        Ok(())
    }

    /// Erases those of the players who came from this event's roster and never signed in.
    pub async fn erase_unused(&self, event: TournamentId, entrants: &[PlayerId]) -> Result<()> {
        self.cluster.await_all_nodes(players::erase_unused(&self.db, event, entrants).await?).await;
        Ok(())
    }
}
