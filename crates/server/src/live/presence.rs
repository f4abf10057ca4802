//! Who is connected to each match. It is counted afresh from the open sockets twice a second, so
//! no missed departure can leave it wrong.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::Message;
use crate::app::App;
use crate::db::Promptly;
use crate::ids::{MatchId, NodeId, PlayerId};
use crate::json::to_text;
use crate::problem::Result;

const INTERVAL: Duration = Duration::from_millis(500);

#[derive(Clone, PartialEq, Serialize)]
pub struct Attendance {
    #[serde(rename = "match_id")]
    pub id: MatchId,
    /// Subscribed sockets that have not authenticated.
    anonymous: i32,
    watching: BTreeSet<PlayerId>,
    /// Players who hear of the match through their own feed.
    following: BTreeSet<PlayerId>,
}

impl Attendance {
    fn new(id: MatchId) -> Self {
        Self { id, anonymous: 0, watching: BTreeSet::new(), following: BTreeSet::new() }
    }

    /// A player counts once however many sockets they have, so a reconnect never counts double.
    pub(super) fn message(&self, seats: &[Option<PlayerId>]) -> Message {
        let is_online =
            |player: PlayerId| self.watching.contains(&player) || self.following.contains(&player);
        let unseated = self.watching.iter().filter(|&&player| !seats.contains(&Some(player)));
        Message::Presence {
            r#match: self.id,
            online: seats.iter().map(|seat| seat.is_some_and(is_online)).collect(),
            spectators: self.anonymous as usize + unseated.count(),
        }
    }
}

type Census = HashMap<MatchId, Attendance>;

pub async fn publish(app: Arc<App>) {
    // What the database holds for this node, and the peers that it was written for.
    let mut reported: Option<(Vec<NodeId>, Census)> = None;
    loop {
        tokio::time::sleep(INTERVAL).await;
        let (peers, wanted) = (app.cluster.peers(), wanted(&app));
        if peers.is_empty() && wanted.is_empty() {
            continue;
        }
        let Ok(elsewhere) = read_peers(&app, &peers, &wanted).await else {
            reported = None;
            continue;
        };
        // Nothing is awaited between counting and telling, so a new socket's first count has it in.
        let census = count(&app);
        show(&app, &wanted, &census, elsewhere);
        if !peers.is_empty() {
            // The table is unlogged, so after a failure or a change of peers it is written whole.
            let known = reported.take().filter(|(known_peers, _)| *known_peers == peers);
            if report(&app, known.map(|(_, census)| census), &census).await.is_ok() {
                reported = Some((peers, census));
            }
        }
    }
}

fn show(app: &Arc<App>, wanted: &[MatchId], here: &Census, elsewhere: Vec<Attendance>) {
    let mut totals: Census =
        wanted.iter().filter_map(|id| Some((*id, here.get(id)?.clone()))).collect();
    for part in elsewhere {
        if let Some(total) = totals.get_mut(&part.id) {
            total.anonymous += part.anonymous;
            total.watching.extend(part.watching);
            total.following.extend(part.following);
        }
    }
    totals.into_values().for_each(|total| app.rooms.show_presence(app, total));
}

fn wanted(app: &App) -> Vec<MatchId> {
    let mut wanted = HashSet::new();
    for client in app.clients.all() {
        wanted.extend(
            client.interests.lock().watching.iter().filter(|(_, wants)| **wants).map(|(id, _)| *id),
        );
    }
    wanted.into_iter().collect()
}

fn count(app: &App) -> Census {
    let mut census = Census::new();
    for client in app.clients.all().iter().filter(|client| !client.outbox.is_closed()) {
        let (player, interests) = (client.player(), client.interests.lock());
        for &id in interests.watching.keys() {
            let attendance = census.entry(id).or_insert_with(|| Attendance::new(id));
            attendance.anonymous += i32::from(player.is_none());
            attendance.watching.extend(player);
        }
        for &id in interests.following.iter().flatten() {
            census.entry(id).or_insert_with(|| Attendance::new(id)).following.extend(player);
        }
    }
    census
}

async fn report(app: &App, known: Option<Census>, census: &Census) -> Result<()> {
    app.cluster.require_database()?;
    let is_whole = known.is_none();
    let known = known.unwrap_or_default();
    let gone: Vec<_> = known.keys().filter(|id| !census.contains_key(id)).copied().collect();
    let changed: Vec<_> = census.values().filter(|now| known.get(&now.id) != Some(now)).collect();
    if is_whole || !gone.is_empty() {
        let sql = "DELETE FROM presence WHERE node_id = $1 AND ($2 OR match_id = ANY($3))";
        sqlx::query(sql)
            .bind(app.cluster.node)
            .bind(is_whole)
            .bind(gone)
            .execute(&app.db.pool)
            .promptly()
            .await?;
    }
    if !changed.is_empty() {
        let sql = "INSERT INTO presence
                   SELECT match_id, $1, anonymous, watching, following
                   FROM jsonb_populate_recordset(NULL::presence, $2::jsonb)
                   ON CONFLICT (match_id, node_id) DO UPDATE SET anonymous = excluded.anonymous,
                       watching = excluded.watching, following = excluded.following";
        sqlx::query(sql)
            .bind(app.cluster.node)
            .bind(to_text(&changed))
            .execute(&app.db.pool)
            .promptly()
            .await?;
    }
    Ok(())
}

async fn read_peers(app: &App, peers: &[NodeId], wanted: &[MatchId]) -> Result<Vec<Attendance>> {
    if peers.is_empty() || wanted.is_empty() {
        return Ok(Vec::new());
    }
    app.cluster.require_database()?;
    let sql = "SELECT match_id, anonymous, watching, following FROM presence
               WHERE match_id = ANY($1) AND node_id = ANY($2)";
    let rows: Vec<(MatchId, i32, Vec<PlayerId>, Vec<PlayerId>)> =
        sqlx::query_as(sql).bind(wanted).bind(peers).fetch_all(&app.db.pool).promptly().await?;
    let attendances = rows.into_iter().map(|(id, anonymous, watching, following)| Attendance {
        id,
        anonymous,
        watching: watching.into_iter().collect(),
        following: following.into_iter().collect(),
    });
    Ok(attendances.collect())
}
