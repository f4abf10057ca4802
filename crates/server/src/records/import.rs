//! Records in, for replay.

use model::effects::Effects;
use model::matches::Visibility;
use model::records::Record;
use model::records::replay::Replay;
use store::Appended;

use super::Records;
use crate::compute;
use crate::prelude::*;

/// After this long, an import's replay lets other work have its turn, and stops if its caller has gone.
const SLICE: Duration = Duration::from_millis(20);

impl Records {
    /// Every action is replayed before anything is stored. The match is not public, is over, and in no
    /// feed, history or rating. `path` is where the request came to, which scopes its idempotency key.
    pub async fn import(
        &self,
        importer: PlayerId,
        record: Record,
        path: &'static str,
        key: Option<String>,
    ) -> Result<Arc<Match>> {
        let cost = record.cost();
        let sign = move || (key.map(|key| Receipt::new(importer, path, &key, &record)), record);
        let (receipt, record) = compute::run(cost, sign).await;
        let receipt = receipt.transpose()?;
        if let Some(created) = self.rooms.created_before(importer, receipt).await? {
            return Ok(created.state);
        }
        let version = record.check_form()?;
        let (viewer, mut known) = (importer.into(), record.player_ids());
        let sight = self.access.to_players(&[viewer], &[&known[..], &[importer]].concat()).await?;
        known
            .retain(|&it| sight.people.0.contains_key(&it) && !sight.is_sheltered_from(viewer, it));
        let has_pupil = sight.people.has_pupil(known.iter().copied().chain([importer]));
        let visibility = if has_pupil { Visibility::Private } else { Visibility::Unlisted };
        let now = self.cluster.now();
        let begin =
            move || Replay::begin(record, version, (importer, visibility), &known, now, new_id);
        let (mut replay, guests) = compute::run(Cost::Medium, begin).await?;
        while !replay.is_done() {
            let slice = move || {
                let started = Instant::now();
                replay.play_some(&|| started.elapsed() < SLICE)
            };
            replay = compute::run(Cost::Medium, slice).await?;
        }
        let imported = compute::run(Cost::Short, move || replay.end(receipt)).await?;
        store::players::create_guests(&self.db, guests).await?;

        let state = imported.state.clone();
        let effects = Effects::creating(&state, receipt.map(|receipt| receipt.key), None);
        if self.rooms.import(imported, effects).await? == Appended::Stored {
            return Ok(state);
        }
        let created = self.rooms.created_before(importer, receipt).await?;
        created
            .map(|created| created.state)
            .ok_or_else(|| Problem::internal("an import conflicted"))
    }
}
