//! Stores matches that have no room yet: new ones, imported ones, and those of a tournament.

use std::sync::Arc;

use model::cost::Cost;
use model::effects::Effects;
use model::games::setup_cost;
use model::matches::{Match, Receipt, Setup, Step, Timeline};
use model::problem::{Problem, Result};
use model::tournaments::TournamentEffects;
use store::{Appended, BulkAppend};

use super::Rooms;
use crate::ids::new_id;
use crate::{compute, history};

/// Few enough to commit well within a query's deadline.
const EVENTS_PER_IMPORT_COMMIT: usize = 2_000;

/// A match as its creation left it.
pub struct Created {
    pub state: Arc<Match>,
    pub join_code: Option<String>,
}

impl Rooms {
    /// A new match, not yet stored.
    pub async fn begin(&self, setup: Setup, receipt: Option<Receipt>) -> Result<Timeline> {
        let (cost, now) = (setup_cost(Some(&setup.rules)), self.services.cluster.now());
        compute::run(cost, move || Timeline::begin(new_id(), setup, now, receipt)).await
    }

    pub async fn create(
        self: &Arc<Self>,
        timeline: Timeline,
        effects: Effects,
    ) -> Result<Appended> {
        let rooms = self.clone();
        let stored = self.tasks.finish(async move {
            let entries: Vec<_> = timeline.entries().iter().collect();
            let appended =
                rooms.services.commit(None, timeline.current(), &entries, effects).await?;
            if appended == Appended::Stored {
                rooms.hold(Arc::new(timeline));
            }
            Ok(appended)
        });
        stored.await
    }

    /// The first answer to a creation, if this is a retry.
    pub async fn created_before(
        self: &Arc<Self>,
        receipt: Option<Receipt>,
    ) -> Result<Option<Created>> {
        let Some(receipt) = receipt else { return Ok(None) };
        let Some((id, join_code)) = self.services.log.find_creation(receipt.key).await? else {
            return Ok(None);
        };
        let timeline = self.read(id).await?;
        let version = timeline
            .recall(receipt)?
            .ok_or_else(|| Problem::internal("a creation has no receipt"))?;
        Ok(Some(Created { state: history::version(timeline, version).await?, join_code }))
    }

    /// Stores a match of any length, in commits that hold up no move. Nothing leads to it until the
    /// last, which has the effects.
    pub async fn import(
        self: &Arc<Self>,
        timeline: Timeline,
        effects: Effects,
    ) -> Result<Appended> {
        let (rooms, timeline) = (self.clone(), Arc::new(timeline));
        let stored = self.tasks.finish(async move {
            // After an error the last commit may yet land, so the events before it must stay.
            let appended = rooms.append_in_parts(&timeline, effects).await?;
            match appended {
                Appended::Stored => rooms.hold(timeline),
                Appended::Conflict => {
                    let _harmless_if_left = rooms.services.log.discard(timeline.current().id).await;
                }
            }
            Ok(appended)
        });
        stored.await
    }

    async fn append_in_parts(&self, timeline: &Timeline, effects: Effects) -> Result<Appended> {
        let id = timeline.current().id;
        let (mut parts, mut effects) =
            (timeline.entries().chunks(EVENTS_PER_IMPORT_COMMIT), Some(effects));
        while let Some(part) = parts.next() {
            let matches = effects.take_if(|_| parts.len() == 0).unwrap_or_default();
            let effects = TournamentEffects { matches, ..TournamentEffects::default() };
            let append = BulkAppend::new(part.iter().map(|entry| (id, entry)), &effects);
            if self.services.log.append_bulk(append).await? == Appended::Conflict {
                return Ok(Appended::Conflict);
            }
        }
        Ok(Appended::Stored)
    }

    /// Commits a tournament's changes with the matches that they start, and with the steps that call
    /// others off.
    pub async fn commit_with_tournament(
        self: &Arc<Self>,
        started: Vec<Timeline>,
        aborted: Vec<(Arc<Match>, Step)>,
        mut effects: TournamentEffects,
    ) -> Result<Appended> {
        let prepared = compute::run(Cost::Short, move || {
            for (before, step) in &aborted {
                effects.matches.append(&mut Effects::overruling(before, &step.after));
            }
            let entries = (started.iter().map(|game| (game.current().id, &game.entries()[0])))
                .chain(aborted.iter().map(|(before, step)| (before.id, &step.entry)));
            (BulkAppend::new(entries, &effects), started, aborted)
        });
        let (append, started, aborted) = prepared.await;
        let appended = self.services.log.append_bulk(append).await?;
        if appended == Appended::Stored {
            started.iter().for_each(|game| self.services.spread_news(None, game.current()));
            for (before, step) in &aborted {
                self.heard_of(before.id, step.after.version);
                self.services.spread_news(Some(before), &step.after);
            }
        }
        Ok(appended)
    }
}
