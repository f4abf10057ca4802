//! Short codes that lead to an unlisted lobby.

use std::net::IpAddr;
use std::sync::Arc;

use model::codes;
use model::ids::{MatchId, PlayerId};
use model::lobbies::JoinByCode;
use model::matches::{Action, Command, JoinRequest, Match};
use model::problem::{Code, Refusal, Result};
use model::viewer::{Subject, Viewer};

use super::Lobbies;
use crate::history;

const LENGTH: usize = 6;

pub fn generate() -> String {
    codes::random(LENGTH)
}

impl Lobbies {
    pub async fn join_by_code(
        &self,
        player: PlayerId,
        address: IpAddr,
        request: JoinByCode,
        key: Option<&str>,
    ) -> Result<Arc<Match>> {
        self.limits.charge_guess(player, address)?;
        let code = codes::as_meant(&request.code);
        let length = code.chars().count();
        if length != LENGTH {
            return Err(Refusal::JoinCodeLength { wanted: LENGTH, length }.into());
        }
        let id = store::matches::with_join_code(&self.db, &code)
            .await?
            .ok_or(Refusal::UnknownJoinCode)?;
        let command = Command::new(player, Action::Join(JoinRequest { seat: request.seat }), key)?;
        match self.rooms.execute(id, command).await {
            Err(problem) if matches!(problem.code, Code::MatchFull | Code::MatchOver) => {
                let has_filled =
                    self.rooms.read(id).await?.current().occupants().all(|seat| seat.is_some());
                Err(match has_filled {
                    true => Refusal::JoinCodeUsed.into(),
                    false => Refusal::JoinCodeExpired.into(),
                })
            }
            Ok(joined) => history::version(joined.timeline, joined.version).await,
            Err(problem) => Err(problem),
        }
    }

    pub async fn join_code(&self, viewer: Viewer, id: MatchId) -> Result<String> {
        viewer.check(Subject::JoinCode(self.rooms.read(id).await?.current()))?;
        store::matches::join_code(&self.db, id).await?.ok_or(Refusal::NoJoinCode.into())
    }
}
