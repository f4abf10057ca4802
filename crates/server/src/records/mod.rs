//! Matches as self-contained records.

mod export;
mod import;

use store::Log;

use crate::access::Access;
use crate::cluster::Cluster;
use crate::history::History;

use crate::matches::Matches;
use crate::prelude::*;
use crate::rooms::Rooms;

#[derive(new)]
pub struct Records {
    db: Database,
    log: Arc<Log>,
    cluster: Arc<Cluster>,
    access: Arc<Access>,
    history: Arc<History>,
    rooms: Arc<Rooms>,
    matches: Arc<Matches>,
}
