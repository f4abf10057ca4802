//! What rooms ask of the log. They share queries on a connection of their own, so that no move
//! waits behind a reader.

use uuid::Uuid;

use super::excerpt::Wanted;
use super::reader::StoredEvent;
use super::{excerpt, reader};
use crate::database::{DedicatedConnection, Lookup};
use crate::prelude::*;

/// Events per match per query, so that a long log does not hold up the other matches.
pub const PAGE: usize = 250;

pub enum RoomRead {
    /// The event at this version, and a page of those after it.
    From(MatchId, u32),
    Excerpt(Wanted),
    /// The event that the request with this key caused, without its body.
    Receipt(MatchId, Uuid),
}

/// The reads of one kind, and the place of each among all the reads.
type Kind<Key> = (Vec<Key>, Vec<i64>);

impl Lookup for RoomRead {
    type Row = StoredEvent;

    async fn find_all(
        reads: &[Self],
        connection: &mut DedicatedConnection,
    ) -> sqlx::Result<Vec<(i64, StoredEvent)>> {
        let (mut pages, mut excerpts, mut receipts) =
            (Kind::default(), Kind::default(), Kind::default());
        for (place, read) in (1..).zip(reads) {
            match read {
                &Self::From(id, version) => pages.extend([((id, version), place)]),
                Self::Excerpt(wanted) => excerpts.extend([(wanted.clone(), place)]),
                &Self::Receipt(id, key) => receipts.extend([((id, key), place)]),
            }
        }
        let mut rows = Vec::new();
        let mut add = |found: Vec<(i64, StoredEvent)>, places: &[i64]| {
            rows.extend(found.into_iter().map(|(asked, row)| (places[asked as usize - 1], row)))
        };
        if !pages.0.is_empty() {
            add(connection.fetch(|| reader::pages(&pages.0, PAGE)).await?, &pages.1);
        }
        if !excerpts.0.is_empty() {
            add(connection.fetch(|| excerpt::statement(&excerpts.0, i32::MAX)).await?, &excerpts.1);
        }
        if !receipts.0.is_empty() {
            add(connection.fetch(|| reader::receipts(&receipts.0)).await?, &receipts.1);
        }
        Ok(rows)
    }
}
