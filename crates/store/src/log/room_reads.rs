//! What rooms ask of the log. They share queries on a connection of their own, so that no move
//! waits behind a reader.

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
}

impl Lookup for RoomRead {
    type Row = StoredEvent;

    async fn find_all(
        reads: &[Self],
        connection: &mut DedicatedConnection,
    ) -> sqlx::Result<Vec<(i64, StoredEvent)>> {
        let (mut pages, mut page_places) = (Vec::new(), Vec::new());
        let (mut excerpts, mut excerpt_places) = (Vec::new(), Vec::new());
        for (place, read) in (1..).zip(reads) {
            match read {
                &Self::From(id, version) => {
                    pages.push((id, version));
                    page_places.push(place);
                }
                Self::Excerpt(wanted) => {
                    excerpts.push(wanted.clone());
                    excerpt_places.push(place);
                }
            }
        }
        let mut rows = Vec::new();
        let mut add = |found: Vec<(i64, StoredEvent)>, places: &[i64]| {
            rows.extend(found.into_iter().map(|(asked, row)| (places[asked as usize - 1], row)))
        };
        if !pages.is_empty() {
            add(connection.fetch(|| reader::pages(&pages, PAGE)).await?, &page_places);
        }
        if !excerpts.is_empty() {
            let found = connection.fetch(|| excerpt::statement(&excerpts, i32::MAX)).await?;
            add(found, &excerpt_places);
        }
        Ok(rows)
    }
}
