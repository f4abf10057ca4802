//! Matches as self-contained records.

mod export;
mod import;

use store::Log;

use crate::cluster::Cluster;
use crate::history::History;
use crate::identities::Identities;
use crate::matches::Matches;
use crate::prelude::*;
use crate::rooms::Rooms;

#[derive(new)]
pub struct Records {
    db: Database,
    log: Arc<Log>,
    cluster: Arc<Cluster>,
    identities: Arc<Identities>,
    history: Arc<History>,
    rooms: Arc<Rooms>,
    matches: Arc<Matches>,
}
