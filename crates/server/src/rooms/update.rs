//! Steps with what their audience will be sent. It is made before the commit, so that nothing can
//! fail between committing and telling.

use model::access::Sight;
use model::matches::Step;

use crate::access::Access;
use crate::compute;
use crate::connections::{Frame, Message};
use crate::prelude::*;

pub struct Update {
    pub before: Arc<Match>,
    pub steps: Vec<Step>,
    /// `None` if they name a pupil, and so differ from one watcher to the next.
    shared_diffs: Option<Vec<Frame>>,
    sight: Sight,
}

impl Update {
    /// `to_name_for` are those who will be told any name, and is empty for most moves.
    pub async fn prepare(
        access: &Access,
        (before, steps): (Arc<Match>, Vec<Step>),
        to_name_for: &[Viewer],
        has_watchers: bool,
    ) -> Result<Self> {
        let mut update = Self { before, steps, shared_diffs: None, sight: Sight::default() };
        if !to_name_for.is_empty() {
            update.sight = Box::pin(access.to_players(to_name_for, &update.players())).await?;
        }
        if !has_watchers || update.sight.people.has_pupil(newcomers(&update.steps)) {
            return Ok(update);
        }
        let shared = compute::play(&update.before.clone(), move || Self {
            shared_diffs: Some(update.make_diffs(Viewer::ANONYMOUS)),
            ..update
        });
        Ok(shared.await)
    }

    pub fn after(&self) -> &Arc<Match> {
        self.steps.last().map_or(&self.before, |step| &step.after)
    }

    pub fn names(&self, viewer: Viewer) -> Names {
        self.sight.names(viewer, self.before.event(), self.players())
    }

    pub fn each_diff(&self, viewer: Viewer, take: impl FnMut(Frame)) {
        match &self.shared_diffs {
            Some(diffs) => diffs.iter().cloned().for_each(take),
            None => self.make_diffs(viewer).into_iter().for_each(take),
        }
    }

    fn make_diffs(&self, viewer: Viewer) -> Vec<Frame> {
        let names = self.sight.names(viewer, self.before.event(), newcomers(&self.steps));
        let befores =
            std::iter::once(&self.before).chain(self.steps.iter().map(|step| &step.after));
        befores
            .zip(&self.steps)
            .map(|(before, step)| Message::diff(Some(before), step, &names).frame())
            .collect()
    }

    fn players(&self) -> Vec<PlayerId> {
        self.before.participants().into_iter().chain(newcomers(&self.steps)).collect()
    }
}

pub fn newcomers(steps: &[Step]) -> impl Iterator<Item = PlayerId> {
    steps.iter().filter_map(|step| step.entry.event.newcomer())
}
