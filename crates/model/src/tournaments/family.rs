//! A tournament together with its groups and its final.

use std::collections::HashSet;

use super::draft::Draft;
use super::state::{State, cost_of};
use crate::matches::Receipt;
use crate::prelude::*;

/// A tournament with its groups and final, if it has any.
#[derive(Clone)]
pub struct Family {
    pub state: Arc<State>,
    pub children: Vec<Arc<State>>,
}

impl Family {
    /// Rises with every change to any of them.
    pub fn revision(&self) -> u32 {
        self.stored_changes() + self.state.dropped_revisions
    }

    /// How many changes their logs hold together.
    pub fn stored_changes(&self) -> u32 {
        self.state.revision() + self.children.iter().map(|child| child.revision()).sum::<u32>()
    }

    /// See [`State::cost`].
    pub fn cost(&self) -> Cost {
        cost_of([&self.state].into_iter().chain(&self.children).map(|state| &**state))
    }

    /// Those in which games are played.
    pub fn stages(&self) -> &[Arc<State>] {
        if self.children.is_empty() { std::slice::from_ref(&self.state) } else { &self.children }
    }

    pub fn groups(&self) -> impl Iterator<Item = &State> {
        self.children.iter().map(|it| &**it).filter(|it| Some(it.id) != self.state.r#final)
    }

    pub fn final_stage(&self) -> Option<&State> {
        self.children.last().map(|it| &**it).filter(|it| Some(it.id) == self.state.r#final)
    }

    /// Every entrant once, in order of entry.
    pub fn players(&self) -> Vec<PlayerId> {
        let (all, mut seen) = ([&self.state].into_iter().chain(&self.children), HashSet::new());
        all.flat_map(|state| &state.players).copied().filter(|&it| seen.insert(it)).collect()
    }

    /// The furthest that an entrant has got, with their index there.
    pub fn stage_of(&self, player: PlayerId) -> Result<(&State, usize)> {
        let stage = self.children.iter().rfind(|child| child.has_entered(player));
        let stage = stage.unwrap_or(&self.state);
        Ok((stage, stage.index(player)?))
    }

    /// One time serves all of them, by which [`Self::recall`] finds the children's part of a change.
    pub fn draft(&self, now: Time, by: Option<PlayerId>, new_id: NewId) -> Draft {
        let draft = |state: &Arc<State>| Draft::new(state.clone(), now, by, new_id);
        let mut whole = draft(&self.state);
        whole.children = self.children.iter().map(draft).collect();
        whole
    }

    /// The family as a draft leaves it.
    pub fn after(draft: &Draft) -> Self {
        let children = draft.children.iter().map(|child| child.state.clone()).collect();
        Self { state: draft.state.clone(), children }
    }

    /// The revision that the same request led to before, if this is a retry.
    pub fn recall(&self, receipt: Receipt) -> Result<Option<u32>> {
        let signed = self.state.log.iter().find_map(|entry| {
            entry.receipt.filter(|stored| stored.key == receipt.key).map(|it| (entry.revision, it))
        });
        signed
            .map(|(revision, stored)| receipt.confirm(stored.fingerprint).map(|()| revision))
            .transpose()
    }

    /// As it was at an earlier revision of the whole event.
    pub fn at(&self, revision: u32) -> Result<Self> {
        let state = self.state.at(revision)?;
        let then = state.log[revision as usize - 1].at;
        let ids: HashSet<_> = state.children().collect();
        let children = self.children.iter().filter(|child| ids.contains(&child.id)).map(|child| {
            let revision = child.log.partition_point(|entry| entry.at <= then).max(1);
            child.at(revision as u32).map(Arc::new)
        });
        Ok(Self { children: children.collect::<Result<_>>()?, state: Arc::new(state) })
    }
}
