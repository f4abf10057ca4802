//! A tournament's reports are made once for all who read them, until it changes or someone is renamed.

use bytes::Bytes;
use model::tournaments::Family;
use model::tournaments::reports::Named;
use model::weighted_cache::{WeightedCache, weighted_cache};
use quick_cache::sync::Cache;

use super::{Edition, Tournaments};
use crate::compute;

use crate::prelude::*;
use crate::telemetry::METRICS;

const MOST_TAGS: usize = 10_000;
const MOST_BYTES: usize = 48 << 20;

#[derive(new)]
pub struct Reports {
    tournaments: Arc<Tournaments>,

    #[new(value = "Cache::new(MOST_TAGS)")]
    tags: Cache<Edition, String>,
    /// By tournament, tag and kind.
    #[new(value = "weighted_cache(MOST_BYTES, |report| 200 + report.len())")]
    made: WeightedCache<(TournamentId, String, String), Bytes>,
}

/// A tournament as one reader finds it.
pub struct Reading<'a> {
    reports: &'a Reports,
    family: Family,
    edition: Edition,
    /// Stands for the version of all its reports.
    pub tag: String,
}

impl Reports {
    pub async fn read(&self, viewer: Viewer, id: TournamentId) -> Result<Reading<'_>> {
        let (family, mut editions) = self.tournaments.editions(&[viewer], id).await?;
        let edition = editions.remove(&viewer).ok_or(Refusal::UnknownTournament { id })?;
        let make_tag = async {
            let named = self.tournaments.named_as(family.clone(), &edition).await?;
            Ok::<_, Problem>(compute::run(family.cost(), move || named.tag()).await)
        };
        let tag = self.tags.get_or_insert_async(&edition, make_tag).await?;
        Ok(Reading { reports: self, family, edition, tag })
    }
}

impl Reading<'_> {
    /// `kind` tells a tournament's reports apart. `make` costs at least `least`.
    pub async fn report(
        &self,
        kind: String,
        least: Cost,
        make: impl FnOnce(&Named) -> Result<Vec<u8>> + Send + 'static,
    ) -> Result<Bytes> {
        let Self { reports, family, edition, tag } = self;
        let key = (family.state.id, tag.clone(), kind);
        let unmade = match reports.made.get_value_or_guard_async(&key).await {
            Ok(made) => return Ok(made),
            Err(unmade) => unmade,
        };
        METRICS.reports_made.increment(1);
        let named = reports.tournaments.named_as(family.clone(), edition).await?;
        let made = compute::run(family.cost().max(least), move || {
            make(&named).map(|report| (Bytes::from(report.into_boxed_slice()), named.tag()))
        });
        let (report, made_tag) = made.await?;
        // Otherwise someone was renamed meanwhile, and could take their old name back.
        if made_tag == *tag {
            let _unless_it_was_evicted = unmade.insert(report.clone());
        }
        Ok(report)
    }
}
