//! Quick pairing. Seeks wait in the database, so any node can pair them; the commit that creates
//! a match also claims its seeks, so none is paired twice.

use model::effects::Effects;
use model::lobbies::{NewSeek, Seek};
use model::matches::Setup;
use store::seeks;
use tokio::sync::Mutex;

use crate::access::Access;
use crate::cluster::Cluster;

use crate::connections::Client;
use crate::prelude::*;
use crate::rooms::Rooms;
use crate::subscriptions::Feeds;

const WAIT: i64 = 5 * MINUTE;
/// How many are tried with a newcomer, when those at the head of the queue cannot play each other.
const MOST_CANDIDATES: usize = 50;

/// Seeks, and the match that they make.
type Table = (Vec<SeekId>, Setup);

#[derive(new)]
pub struct Pairing {
    db: Database,
    cluster: Arc<Cluster>,
    access: Arc<Access>,
    rooms: Arc<Rooms>,
    feeds: Arc<Feeds>,
    /// Tasks of one node would only race each other for the same oldest seeks.
    #[new(default)]
    turn: Mutex<()>,
}

impl Pairing {
    /// Asking again for the same while waiting renews the seek. A socket gives a `claim`, with which
    /// it can later withdraw the seek, unless another request has taken the seek over by then.
    pub async fn seek(
        &self,
        player: PlayerId,
        claim: Option<ClaimId>,
        request: NewSeek,
        key: Option<&str>,
    ) -> Result<Seek> {
        let receipt = key.map(|key| Receipt::new(player, "seeks", key, &request)).transpose()?;
        let (pool, now) = (&request.pool()?, self.cluster.now());
        let asked =
            seeks::Asked { id: new_id(), player, pool, claim, receipt, expires_at: now + WAIT };
        let (id, first_answer) = seeks::enter(&self.db, asked, now).await?;
        if let Some(first_answer) = first_answer {
            return Ok(first_answer);
        }
        self.pair(pool, player).await?;
        let seek = self.find(player, id).await?;
        match receipt {
            Some(receipt) => seeks::keep_first_answer(&self.db, receipt, &seek).await,
            None => Ok(seek),
        }
    }

    /// Makes matches from a pool for as long as enough seeks are waiting.
    async fn pair(&self, pool: &str, newcomer: PlayerId) -> Result<()> {
        let _turn = self.turn.lock().await;
        self.cluster.require_database()?;
        let setup = serde_json::from_str::<NewSeek>(pool).map_err(Problem::internal)?.setup()?;
        while let Some((seeks, setup)) = self.next_table(pool, newcomer, &setup).await? {
            let (state, given) = self.rooms.begin(setup).await?;
            let effects = Effects::pairing(&state, &seeks);
            // After a conflict another node has paired some of them, and the next look shows which.
            self.rooms.create(state, given, None, effects).await?;
        }
        Ok(())
    }

    /// The longest waiting seeks whose players may meet, and their match. Those who were already waiting
    /// could not, so beyond the head of the queue only a newcomer can complete a table.
    async fn next_table(
        &self,
        pool: &str,
        newcomer: PlayerId,
        empty: &Setup,
    ) -> Result<Option<Table>> {
        let (seats, now) = (empty.seats.len(), self.cluster.now());
        let head = seeks::longest_waiting(&self.db, pool, seats, now).await?;
        if head.len() < seats {
            return Ok(None);
        }
        if let Some(table) = self.table_among(head, empty).await? {
            return Ok(Some(table));
        }
        self.table_among(
            seeks::waiting_for(&self.db, (pool, newcomer), MOST_CANDIDATES, now).await?,
            empty,
        )
        .await
    }

    async fn table_among(
        &self,
        waiting: Vec<(SeekId, PlayerId)>,
        empty: &Setup,
    ) -> Result<Option<Table>> {
        let players: Vec<_> = waiting.iter().map(|&(_, player)| player).collect();
        let company = self.access.company(&players).await?;
        let Some(places) = company.first_table(&players, empty.seats.len()) else {
            return Ok(None);
        };
        let (seeks, players): (_, Vec<_>) = places.into_iter().map(|it| waiting[it]).unzip();
        let mut setup = empty.clone();
        setup.seat_all(&players);
        company.admit(&mut setup, false).map(|()| Some((seeks, setup)))
    }

    /// One of the player's own seeks.
    pub async fn find(&self, player: PlayerId, id: SeekId) -> Result<Seek> {
        seeks::find(&self.db, player, id, self.cluster.now()).await
    }

    pub async fn withdraw(&self, player: PlayerId, id: SeekId) -> Result<()> {
        if seeks::withdraw(&self.db, player, id).await? {
            return Ok(());
        }
        self.find(player, id).await?;
        Err(Refusal::SeekAlreadyPaired.into())
    }

    /// Ends the seek of a socket that has closed, unless it has been renewed elsewhere.
    pub fn release(&self, client: &Client) {
        let claim = client.interests.lock().seek.take();
        if let Some((claim, player)) = claim.zip(client.player()) {
            let db = self.db.clone();
            // If this fails, the seek expires by itself.
            tokio::spawn(async move { seeks::release(&db, player, claim).await });
        }
    }

    /// Renews the seeks of players whose feed is on, pairs those whose node failed before it could,
    /// and forgets old ones.
    pub async fn sweep(&self) -> Result<()> {
        let now = self.cluster.now();
        let expiring = seeks::expiring(&self.db, now, now + (WAIT - MINUTE)).await?;
        for (id, _) in expiring.into_iter().filter(|&(_, player)| self.feeds.is_on(player)) {
            seeks::renew(&self.db, id, now + WAIT).await?;
        }
        for (pool, newcomer) in seeks::sweep(&self.db, now, now + -DAY).await? {
            self.pair(&pool, newcomer).await?;
        }
        Ok(())
    }
}
