//! Short codes that lead to a lobby that is not public.

use std::net::IpAddr;

use model::codes;
use model::lobbies::JoinByCode;
use model::matches::JoinRequest;

use super::Lobbies;
use crate::prelude::*;

pub(super) const LENGTH: usize = 6;

impl Lobbies {
    pub async fn join_by_code(
        &self,
        player: PlayerId,
        address: IpAddr,
        request: JoinByCode,
        key: Option<&str>,
    ) -> Result<Arc<Match>> {
        // Every try counts, right or wrong, so that guesses sent together cannot outrun the limit.
        self.limits.charge(Quota::PlayerGuesses, player)?;
        self.limits.charge(Quota::AddressGuesses, address)?;
        let code = codes::as_meant(&request.code);
        let length = code.chars().count();
        refuse_if(length != LENGTH, Refusal::JoinCodeLength { wanted: LENGTH, length })?;
        let id = store::matches::with_join_code(&self.db, &code)
            .await?
            .ok_or(Refusal::UnknownJoinCode)?;
        let command = Command::new(player, Action::Join(JoinRequest { seat: request.seat }), key)?;
        match self.rooms.execute(id, Command { has_code: true, ..command }).await {
            Err(problem) if matches!(problem.code, Code::MatchFull | Code::MatchOver) => {
                let has_filled =
                    self.rooms.read(id).await?.current().occupants().all(|seat| seat.is_some());
                Err(match has_filled {
                    true => Refusal::JoinCodeUsed.into(),
                    false => Refusal::JoinCodeExpired.into(),
                })
            }
            Ok(joined) => Ok(joined),
            Err(problem) => Err(problem),
        }
    }

    pub async fn join_code(&self, player: PlayerId, id: MatchId) -> Result<String> {
        let lobby = self.rooms.read(id).await?.current().clone();
        self.access.check_match(player.into(), &lobby).await?;
        let is_theirs = lobby.setup.creator == Some(player) || lobby.is_seated(player);
        refuse_if(!is_theirs, Refusal::JoinCodeNotYours)?;
        store::matches::join_code(&self.db, id).await?.ok_or(Refusal::NoJoinCode.into())
    }
}
