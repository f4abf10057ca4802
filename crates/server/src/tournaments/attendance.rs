//! Who has shown up since they were paired. The commit that pairs an entrant adds them to the table
//! `awaited`, and any node that sees them connected, or making a request, strikes them off.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::app::App;
use crate::cluster::Outages;
use crate::db::Promptly;
use crate::ids::{PlayerId, TournamentId};
use crate::problem::Result;
use crate::time::Time;

/// The longest that another node takes to learn of a sighting.
const INTERVAL: Duration = Duration::from_millis(250);

/// The players whom this node has seen lately. Each is kept for two intervals, since a look at the
/// table that is under way may have just missed their pairing.
#[derive(Default)]
pub struct Sightings(Mutex<[HashSet<PlayerId>; 2]>);

impl Sightings {
    pub fn note(&self, player: PlayerId) {
        self.0.lock()[0].insert(player);
    }

    /// What was seen before a pairing does not count for it.
    pub(super) fn forget(&self, players: &[PlayerId]) {
        for seen in self.0.lock().iter_mut() {
            players.iter().for_each(|player| _ = seen.remove(player));
        }
    }

    fn age(&self) {
        let [newer, older] = &mut *self.0.lock();
        *older = std::mem::take(newer);
    }
}

pub async fn run(app: Arc<App>) {
    loop {
        tokio::time::sleep(INTERVAL).await;
        // A failure is logged where it happens, and the sightings are kept for the next try.
        if app.cluster.require_database().is_ok() && report(&app).await.is_ok() {
            app.sightings.age();
        }
    }
}

async fn report(app: &App) -> Result<()> {
    let query = sqlx::query_as("SELECT tournament_id, player_id FROM awaited");
    let mut awaited: Vec<(TournamentId, PlayerId)> =
        query.fetch_all(&app.db.pool).promptly().await?;
    if awaited.is_empty() {
        return Ok(());
    }
    let mut seen: HashSet<_> = app.clients.all().iter().filter_map(|it| it.player()).collect();
    seen.extend(app.sightings.0.lock().iter().flatten());
    awaited.retain(|(_, player)| seen.contains(player));
    if awaited.is_empty() {
        return Ok(());
    }
    let (tournaments, players): (Vec<_>, Vec<_>) = awaited.into_iter().unzip();
    let sql = "DELETE FROM awaited
               WHERE (tournament_id, player_id) IN (SELECT unnest($1::uuid[]), unnest($2::uuid[]))";
    let query = sqlx::query(sql).bind(tournaments).bind(players);
    query.execute(&app.db.pool).promptly().await.map(drop)
}

/// The entrants who have not shown up since they were paired.
pub struct Unseen {
    holds_a_token: HashMap<(TournamentId, PlayerId), bool>,
    outages: Outages,
}

impl Unseen {
    pub async fn in_stages(app: &App, stages: Vec<TournamentId>) -> Result<Self> {
        report(app).await?;
        let sql = "SELECT tournament_id, player_id, EXISTS (SELECT FROM tokens WHERE player_id = a.player_id)
                   FROM awaited a WHERE tournament_id = ANY($1)";
        let rows: Vec<(TournamentId, PlayerId, bool)> =
            sqlx::query_as(sql).bind(stages).fetch_all(&app.db.pool).promptly().await?;
        let rows = rows.into_iter().map(|(stage, player, token)| ((stage, player), token));
        Ok(Self { holds_a_token: rows.collect(), outages: app.cluster.outages() })
    }

    /// When the time to show up ends, which stands still in an outage.
    pub fn due(&self, paired_at: Time, no_show_ms: i64) -> Time {
        paired_at + no_show_ms + self.outages.lost_since(paired_at)
    }

    /// Whether an entrant counts as absent. One who `had_time` must have shown up. One who had not
    /// may be on their way, unless they are signed in nowhere.
    pub fn is_absent(&self, stage: TournamentId, player: PlayerId, had_time: bool) -> bool {
        self.holds_a_token.get(&(stage, player)).is_some_and(|&has_token| had_time || !has_token)
    }
}
