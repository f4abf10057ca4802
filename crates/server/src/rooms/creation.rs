//! Stores matches that have no room yet: new ones, imported ones, and those of a tournament.

use model::effects::Effects;
use model::matches::{Entry, Setup, Step};
use model::records::replay::Imported;
use model::tournaments::TournamentEffects;
use store::{Appended, BulkAppend};

use super::Rooms;
use crate::compute;
use crate::prelude::*;

/// Few enough to commit well within a query's deadline.
const EVENTS_PER_IMPORT_COMMIT: usize = 2_000;

/// A match as its creation left it.
pub struct Created {
    pub state: Arc<Match>,
    pub join_code: Option<String>,
}

impl Rooms {
    /// A new match after any moves that it is given, with their entries, not yet stored.
    pub async fn begin(&self, setup: Setup) -> Result<(Arc<Match>, Vec<Entry>)> {
        let (cost, now) = (setup.opening_cost(), self.services.cluster.now());
        compute::run(cost, move || Match::open(new_id(), now, Arc::new(setup))).await
    }

    pub async fn create(
        self: &Arc<Self>,
        state: Arc<Match>,
        given: Vec<Entry>,
        receipt: Option<Receipt>,
        effects: Effects,
    ) -> Result<Appended> {
        let (rooms, entries) = (self.clone(), state.first_entries(given, receipt));
        let stored = self.tasks.finish(async move {
            let entries: Vec<_> = entries.iter().collect();
            let appended = rooms.services.commit(None, &state, &entries, effects).await?;
            if appended == Appended::Stored {
                rooms.hold(state);
            }
            Ok(appended)
        });
        stored.await
    }

    /// The first answer to a creation, if this is a retry.
    pub async fn created_before(
        self: &Arc<Self>,
        creator: PlayerId,
        receipt: Option<Receipt>,
    ) -> Result<Option<Created>> {
        let Some(receipt) = receipt else { return Ok(None) };
        let Some((id, join_code)) = self.services.log.find_creation(creator, receipt.key).await?
        else {
            return Ok(None);
        };
        let version = self.services.log.recall(id, receipt).await?;
        let version = version.ok_or_else(|| Problem::internal("a creation has no receipt"))?;
        Ok(Some(Created { state: self.read_version(id, version).await?, join_code }))
    }

    /// Stores a match of any length, in commits that hold up no move. Nothing leads to it until the
    /// last, which has the effects.
    pub async fn import(
        self: &Arc<Self>,
        imported: Imported,
        effects: Effects,
    ) -> Result<Appended> {
        let (rooms, id) = (self.clone(), imported.state.id);
        let stored = self.tasks.finish(async move {
            // After an error the last commit may yet land, so the events before it must stay.
            let appended = rooms.append_in_parts(id, imported.entries, effects).await?;
            if appended == Appended::Conflict {
                let _harmless_if_left = rooms.services.log.discard(id).await;
            }
            Ok(appended)
        });
        stored.await
    }

    async fn append_in_parts(
        &self,
        id: MatchId,
        entries: Vec<Entry>,
        effects: Effects,
    ) -> Result<Appended> {
        let (mut entries, mut effects) = (entries.into_iter(), Some(effects));
        while entries.len() > 0 {
            let part: Vec<_> = entries.by_ref().take(EVENTS_PER_IMPORT_COMMIT).collect();
            let matches = effects.take_if(|_| entries.len() == 0).unwrap_or_default();
            let effects = TournamentEffects { matches, ..TournamentEffects::default() };
            let prepare = move || BulkAppend::new(part.iter().map(|entry| (id, entry)), &effects);
            let append = compute::run(Cost::Short, prepare).await;
            let started = Instant::now();
            if self.services.log.append_bulk(append).await? == Appended::Conflict {
                return Ok(Appended::Conflict);
            }
            // The database cannot be told to give way to moves.
            if entries.len() > 0 {
                tokio::time::sleep(started.elapsed()).await;
            }
        }
        Ok(Appended::Stored)
    }

    /// Commits a tournament's changes with the matches that they start, and with the steps that call
    /// others off.
    pub async fn commit_with_tournament(
        self: &Arc<Self>,
        cost: Cost,
        started: Vec<Match>,
        aborted: Vec<(Arc<Match>, Step)>,
        mut effects: TournamentEffects,
    ) -> Result<Appended> {
        let prepared = compute::run(cost, move || {
            for (before, step) in &aborted {
                effects.matches.append(&mut Effects::overruling(before, &step.after));
            }
            let creations: Vec<_> =
                started.iter().map(|game| (game.id, game.creation(None))).collect();
            let entries = (creations.iter().map(|(id, entry)| (*id, entry)))
                .chain(aborted.iter().map(|(before, step)| (before.id, &step.entry)));
            (BulkAppend::new(entries, &effects), started, aborted)
        });
        let (append, started, aborted) = prepared.await;
        let appended = self.services.log.append_bulk(append).await?;
        if appended == Appended::Stored {
            for game in started {
                self.services.spread_news(None, &game);
                // A large round takes turns with the sockets.
                tokio::task::consume_budget().await;
            }
            for (before, step) in &aborted {
                self.heard_of(before.id, step.after.version);
                self.services.spread_news(Some(before), &step.after);
            }
        }
        Ok(appended)
    }
}
