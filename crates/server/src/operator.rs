//! What the server's operator can do, through `edgewise admin`. No route leads here.

use model::championships::Championship;
use model::players::{CodeKind, Pass, check_name};
use store::players::Listed;
use store::tournaments::{Among, Filter};
use uuid::Uuid;

use crate::championships::Championships;
use crate::cluster::Cluster;
use crate::erasure::Erasure;
use crate::identities::Identities;
use crate::players::Players;
use crate::prelude::*;
use crate::tournaments::Tournaments;

const PLAYERS_AT_ONCE: usize = 5_000;
const EVENTS_AT_ONCE: usize = 100;
const BYTES_AT_ONCE: usize = 8 << 20;

/// A tournament or a championship.
#[derive(Deserialize)]
pub struct Event {
    pub id: Uuid,
    championship: Option<ChampionshipId>,
    pub name: String,
    pub status: String,
    pub visibility: String,
    pub entrants: usize,
    pub organiser: PlayerId,
    #[serde(skip)]
    pub organiser_name: Arc<str>,
}

#[derive(new)]
pub struct Operator {
    db: Database,
    cluster: Arc<Cluster>,
    identities: Arc<Identities>,
    players: Arc<Players>,
    tournaments: Arc<Tournaments>,
    championships: Arc<Championships>,
    erasure: Arc<Erasure>,
}

impl Operator {
    /// Those whose name, id or roster's id has the text in it, oldest first.
    pub async fn find_players(&self, text: &str) -> Result<Vec<Listed>> {
        let (mut found, mut after) = (Vec::new(), None);
        loop {
            let page = store::players::list(&self.db, after, PLAYERS_AT_ONCE).await?;
            let Some(last) = page.last() else { return Ok(found) };
            after = Some(last.id);
            found.extend(page.into_iter().filter(|it| {
                let roster = it.roster.map(|event| event.to_string()).unwrap_or_default();
                is_named(text, &[&it.name], &[it.id.to_string(), roster])
            }));
        }
    }

    /// Those that have the text in their own name or id, or in their organiser's, newest first.
    pub async fn find_events(&self, text: &str) -> Result<Vec<Event>> {
        let mut events = self.all_tournaments().await?;
        events.extend(self.all_championships(&events).await?);
        events.sort_by_key(|event| std::cmp::Reverse(event.id));
        let mut found = Vec::new();
        for mut event in events {
            event.organiser_name = self.name_of(event.organiser).await?;
            let ids = [event.id.to_string(), event.organiser.to_string()];
            found.extend(
                is_named(text, &[&event.name, &event.organiser_name], &ids).then_some(event),
            );
        }
        Ok(found)
    }

    async fn all_tournaments(&self) -> Result<Vec<Event>> {
        let (mut all, mut filter) =
            (Vec::new(), Filter { status: None, among: Among::All, before: None });
        loop {
            let (page, next) = self.tournaments.page(filter, EVENTS_AT_ONCE, BYTES_AT_ONCE).await?;
            for document in page {
                all.push(document.read(Code::Internal, "event")?);
            }
            if next.is_none() {
                return Ok(all);
            }
            filter.before = next;
        }
    }

    async fn all_championships(&self, tournaments: &[Event]) -> Result<Vec<Event>> {
        let (mut all, mut before) = (Vec::new(), ChampionshipId::LAST);
        loop {
            let page = store::championships::all(&self.db, before, EVENTS_AT_ONCE).await?;
            let Some(last) = page.last() else { return Ok(all) };
            before = last.id;
            all.extend(page.into_iter().map(|Championship { id, name, organiser, .. }| {
                let own = tournaments.iter().filter(|it| it.championship == Some(id));
                Event {
                    id: id.into(),
                    championship: None,
                    name,
                    status: "championship".into(),
                    visibility: "private".into(),
                    entrants: own.map(|it| it.entrants).sum(),
                    organiser,
                    organiser_name: Arc::default(),
                }
            }));
        }
    }

    pub async fn add(&self, name: &str) -> Result<PlayerId> {
        let player = new_id();
        store::players::create(&self.db, player, check_name(name)?, None).await.map(|()| player)
    }

    /// It works once, until the time returned.
    pub async fn issue_pass(&self, player: PlayerId) -> Result<(Pass, Option<Time>)> {
        self.require_player(player).await?;
        self.players.issue_pass(player, CodeKind::Operator).await
    }

    /// Also one who is only a name in an imported record.
    pub async fn rename(&self, player: PlayerId, name: &str) -> Result<()> {
        self.require_person(player).await?;
        self.players.rename(player, check_name(name)?).await
    }

    pub async fn ban(&self, player: PlayerId) -> Result<()> {
        self.set_banned(player, true).await?;
        self.erasure.leave_everything(player).await
    }

    pub async fn unban(&self, player: PlayerId) -> Result<()> {
        self.set_banned(player, false).await
    }

    async fn set_banned(&self, player: PlayerId, is_banned: bool) -> Result<()> {
        self.require_player(player).await?;
        self.cluster
            .await_all_nodes(store::players::set_banned(&self.db, player, is_banned).await?)
            .await;
        Ok(())
    }

    pub async fn erase(&self, player: PlayerId) -> Result<()> {
        self.require_person(player).await?;
        self.erasure.erase(player).await
    }

    pub async fn transfer(&self, event: Uuid, organiser: PlayerId) -> Result<()> {
        self.require_player(organiser).await?;
        self.tournaments.check_fit_to_organise(organiser).await?;
        match store::championships::get(&self.db, event.into()).await? {
            Some(championship) => self.championships.transfer(&championship, organiser).await,
            None => self.tournaments.transfer(event.into(), organiser).await,
        }
    }

    pub async fn delete(&self, event: Uuid) -> Result<()> {
        match store::championships::get(&self.db, event.into()).await? {
            Some(championship) => self.championships.delete(None, championship.id).await,
            None => self.erasure.delete_event(event.into(), None).await,
        }
    }

    async fn name_of(&self, player: PlayerId) -> Result<Arc<str>> {
        let people = self.identities.people(&[player]).await?;
        Ok(people.names([player], None, |_| true).player(player).name)
    }

    async fn require_player(&self, id: PlayerId) -> Result<()> {
        let is_missing = store::players::first_missing(&self.db, &[id]).await?.is_some();
        refuse_if(is_missing, Refusal::UnknownPlayer { id })
    }

    async fn require_person(&self, id: PlayerId) -> Result<()> {
        let has_name = self.identities.people(&[id]).await?.0.values().any(|it| it.name.is_some());
        refuse_if(!has_name || model::bots::level_of(id).is_some(), Refusal::UnknownPlayer { id })
    }
}

/// Case and accents do not matter in a name. An id must be given from its start.
fn is_named(text: &str, names: &[&str], ids: &[String]) -> bool {
    let plain = |text: &str| deunicode::deunicode(text).to_lowercase();
    names.iter().any(|name| plain(name).contains(&plain(text)))
        || ids.iter().any(|id| id.starts_with(text))
}
